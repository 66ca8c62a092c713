"""A plugin that pytest finds by its entry point.

Named with -p, it would break every run that resets PYTHONPATH out of our sight;
and --junitxml would displace the project's own.
"""

import os
import sys

import pytest
from grimoire_journal import MESSAGE_LENGTH, Journal, is_watched, leave_environment
from grimoire_replay import Replay

USAGE_ERROR = 4
NOTHING_COLLECTED = 5


@pytest.hookimpl(tryfirst=True)
def pytest_load_initial_conftests(early_config):
    if is_watched():
        early_config.add_cleanup(leave_environment())
        listener = Listener(early_config)
        early_config.pluginmanager.register(listener)
        if os.environ.get("GRIMOIRE_REPLAY") and hasattr(os, "fork"):
            early_config.pluginmanager.register(Replay(os.environ["GRIMOIRE_REPLAY"], listener.identify))


def titles_in(title):
    """The classes, then the function. The id of a case may have anything in it."""
    path, bracket, case = title.partition("[")
    *classes, function = path.split("::")
    return [*classes, function + bracket + case] if title else []


class Listener:
    def __init__(self, config):
        self.journal = Journal("pytest")
        self.record = self.journal.record
        self.config = config
        self.results = {}
        self.session = None
        self.configured = False
        config.add_cleanup(self.close)

    def path_of(self, file):
        return os.path.join(str(getattr(self.config, "rootpath", None) or self.config.rootdir), file)

    def identify(self, nodeid):
        file, _, title = nodeid.partition("::")
        return {"file": self.path_of(file), "titles": titles_in(title)}

    def pytest_configure(self):
        self.configured = True

    def pytest_sessionstart(self, session):
        self.session = session
        self.record(type="state", running=True)

    def pytest_collectreport(self, report):
        if report.failed:
            message = report.longreprtext[-MESSAGE_LENGTH // 2 :]
            self.record(type="failure", file=self.path_of(report.nodeid), message=message)

    def pytest_runtest_logreport(self, report):
        result = self.results.setdefault(report.nodeid, {"outcome": "skipped"})
        if result["outcome"] == "failed":
            return
        if report.outcome == "rerun":
            result["retried"] = True
        elif report.failed:
            crash = getattr(report.longrepr, "reprcrash", None)
            message = crash.message if crash else report.longreprtext
            result.update(outcome="failed", message=message[:MESSAGE_LENGTH])
            if report.when == "setup":
                result["kind"] = "setup"
        elif report.when == "call":
            result["outcome"] = "passed" if report.passed and not hasattr(report, "wasxfail") else "skipped"

    def pytest_keyboard_interrupt(self, excinfo):
        if not self.session or not self.session.testsfailed:
            self.record(type="failure", message="interrupted: %s" % excinfo.value)

    def close(self):
        for nodeid, result in self.results.items():
            self.record(type="test", **self.identify(nodeid), **result)
        if self.session:
            options = [str(arg) for arg in self.config.invocation_params.args if str(arg) not in self.config.args]
            code = int(self.session.exitstatus)
            self.journal.close(0 if code == NOTHING_COLLECTED else code, [sys.executable, "-m", "pytest", *options])
        else:
            # Options such as --markers and --version end well without a session.
            started = self.configured or getattr(self.config.option, "version", 0)
            self.journal.close(0 if started else USAGE_ERROR)
