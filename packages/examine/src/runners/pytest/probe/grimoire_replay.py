"""Tries each mutant in a fork of pytest as it was after collection, on the tests that were seen to reach it."""

import json
import os
import select
import signal
import sys
import time

import pytest
from _pytest.runner import runtestprotocol


class Attempt:
    """What the runtime in the instrumented modules asks."""

    def __init__(self, mutant=None, limit=float("inf")):
        self.mutant, self.limit, self.count, self.reached = mutant, limit, 0, set()

    def on(self, mark):
        self.reached.add(mark)
        self.count += 1
        if self.count > self.limit:
            os._exit(1)
        return mark == self.mutant


def in_fork(work):
    """Gives the child's id, and the pipe that it writes to."""
    reader, writer = os.pipe()
    child = os.fork()
    if child == 0:
        try:
            work(writer)
        finally:
            os._exit(0)
    os.close(writer)
    return child, reader


def leave():
    sys.grimoire_replay = None


class Replay:
    def __init__(self, folder, identify):
        self.folder, self.identify = folder, identify
        with open(os.path.join(folder, "replay.json"), encoding="utf-8") as file:
            self.plan = json.load(file)
        self.runs, self.failed = {}, set()
        # What a process does that a test forks is for the runtime itself to report.
        os.register_at_fork(after_in_child=leave)

    @pytest.hookimpl(hookwrapper=True)
    def pytest_runtestloop(self, session):
        self.items = {item.nodeid: item for item in session.items}
        orders, sender = os.pipe()

        def wait_for_runs(_):
            os.close(sender)
            self.try_mutants(json.load(os.fdopen(orders)))

        untouched, _ = in_fork(wait_for_runs)
        os.close(orders)
        yield
        with os.fdopen(sender, "w") as pipe:
            json.dump([{**run, "passed": name not in self.failed} for name, run in self.runs.items()], pipe)
        os.waitpid(untouched, 0)

    @pytest.hookimpl(hookwrapper=True)
    def pytest_runtest_protocol(self, item):
        attempt = sys.grimoire_replay = Attempt()
        started = time.monotonic()
        yield
        leave()
        if attempt.reached:
            costs = {"count": attempt.count, "seconds": time.monotonic() - started}
            said = {"reached": list(attempt.reached), "killed": [], "spared": []}
            self.runs[item.nodeid] = {"name": item.nodeid, **self.identify(item.nodeid), **costs, **said}

    def pytest_runtest_logreport(self, report):
        if report.outcome != "passed":
            self.failed.add(report.nodeid)

    def try_mutants(self, runs):
        only = self.plan.get("only")
        asked = [run for run in runs if run["passed"] and (only is None or run["titles"][-1] in only)]
        for mutant in self.plan["mutants"]:
            reaching = [run for run in asked if mutant in run["reached"]]
            if reaching and time.time() * 1000 < self.plan["until"]:
                self.try_mutant(mutant, reaching)
        for run in asked:
            if run["titles"][-1] in self.plan["graded"]:
                for mutant in set(self.plan["telling"]) & set(run["reached"]) - set(run["spared"]):
                    if not run["killed"] and time.time() * 1000 < self.plan["until"]:
                        self.try_mutant(mutant, [run])
        with open(os.path.join(self.folder, "log", "replays.jsonl"), "a", encoding="utf-8") as log:
            log.writelines(json.dumps(run) + "\n" for run in runs)

    def try_mutant(self, mutant, runs):
        passed, was_reached = self.count_passing(mutant, runs)
        if passed == len(runs):
            for run in runs if was_reached else []:
                run["spared"].append(mutant)
            return
        # The control is the test alone, so it must also fail alone.
        killer = runs[passed : passed + 1]
        if self.count_passing(None, killer)[0] and (passed == 0 or not self.count_passing(mutant, killer)[0]):
            killer[0]["killed"].append(mutant)

    def count_passing(self, mutant, runs):
        """How many of the tests pass before the first that does not, and whether the mutant was reached."""

        def run_all(pipe):
            items = [self.items[run["name"]] for run in runs]
            for run, item, following in zip(runs, items, [*items[1:], None]):  # noqa: B905
                attempt = sys.grimoire_replay = Attempt(mutant, 1e5 + 50 * run["count"])
                if not all(report.passed for report in runtestprotocol(item, log=False, nextitem=following)):
                    return item.session._setupstate.teardown_exact(None)
                os.write(pipe, b"+" if mutant in attempt.reached else b".")

        child, pipe = in_fork(run_all)
        # Any of the tests may be the one that sets a shared fixture up.
        patience = 1 + 10 * max(run["seconds"] for run in runs)
        signs = b""
        while select.select([pipe], [], [], patience)[0]:
            sign = os.read(pipe, 4096)
            signs += sign
            if not sign:
                break
        os.kill(child, signal.SIGKILL)
        os.waitpid(child, 0)
        os.close(pipe)
        return len(signs), b"+" in signs
