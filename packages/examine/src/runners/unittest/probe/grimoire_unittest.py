"""Reads the result of unittest's own runner, which Django's builds on."""

import os
import sys

from grimoire_journal import MESSAGE_LENGTH, Journal, is_watched, leave_environment


def watch(runner_class):
    run = runner_class.run

    def run_and_record(runner, suite):
        if not is_watched():
            return run(runner, suite)
        restore = leave_environment()
        journal = Journal("unittest")
        journal.record(type="state", running=True)
        started = []
        make_result = runner._makeResult
        runner._makeResult = lambda: noting_starts(make_result(), started)
        try:
            result = run(runner, suite)
        finally:
            restore()
        record(journal, started, result)
        journal.close(0 if result.wasSuccessful() else 1, command_line())
        return result

    runner_class.run = run_and_record


def noting_starts(result, started):
    start_test = result.startTest

    def note(test):
        started.append(test)
        start_test(test)

    result.startTest = note
    return result


def record(journal, started, result):
    outcomes = {place_of(test): {"outcome": "passed"} for test in started}
    for test, _ in result.skipped + result.expectedFailures:
        if not hasattr(test, "test_case"):
            outcomes[place_of(test)] = {"outcome": "skipped"}
    surprises = [(test, "It was expected to fail.") for test in result.unexpectedSuccesses]
    for test, trace in result.failures + result.errors + surprises:
        # A subtest fails its test.
        outcomes[place_of(getattr(test, "test_case", test))] = failure_in(trace)

    for (file, titles), said in outcomes.items():
        if file:
            journal.record(type="test", file=file, titles=titles, **said)
        elif said["outcome"] == "failed":
            journal.record(type="failure", message="%s: %s" % (titles[0], said["message"]))


def place_of(test):
    """A test's file and titles. A module that does not load, or a failed setUpClass, has no file."""
    kind = type(test)
    if kind.__module__ == "doctest":
        return os.path.abspath(test._dt_test.filename or "."), (test.id(),)
    file = getattr(sys.modules.get(kind.__module__), "__file__", None)
    if not file or kind.__module__ in ("unittest.loader", "unittest.suite"):
        return None, (str(test),)
    return os.path.abspath(file), (kind.__name__, test.id().rpartition(kind.__name__ + ".")[2])


def failure_in(trace):
    """Its message is the traceback without the frames."""
    lines = [line for line in trace.splitlines() if not line.startswith(("  ", "Traceback"))]
    failure = {"outcome": "failed", "message": "\n".join(lines)[:MESSAGE_LENGTH]}
    return {**failure, "kind": "setup"} if ", in setUp\n" in trace else failure


def command_line():
    module = getattr(sys.modules["__main__"].__spec__, "name", "").replace(".__main__", "")
    return [sys.executable, *(["-m", module] if module else sys.argv[:1]), *sys.argv[1:]]
