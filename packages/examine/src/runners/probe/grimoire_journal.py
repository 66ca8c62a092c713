"""What the probes in Python share."""

import json
import os
import sys
import time

HERE = os.path.dirname(os.path.abspath(__file__))
PROBES = os.path.dirname(HERE)
MESSAGE_LENGTH = 2000


class Journal:
    def __init__(self, runner):
        name = "%s@%d-%d.jsonl" % (runner, time.time() * 1000, os.getpid())
        self.file = open(os.path.join(PROBES, "journals", name), "a", buffering=1)
        self.start = {"cwd": os.getcwd(), "env": dict(os.environ)}

    def record(self, **event):
        self.file.write(json.dumps(event) + "\n")

    def close(self, code, argv=None):
        if argv:
            self.record(type="launch", argv=argv, imports=import_roots(), **self.start)
            self.record(type="state", running=False)
        self.record(type="exit", code=code)
        self.file.close()


def is_watched():
    """We are gone from the environment in a run that a test starts, and in the workers of xdist."""
    return HERE in os.environ.get("PYTHONPATH", "")


def leave_environment():
    """Gives the function that puts us back."""
    with open(os.path.join(PROBES, "added.txt"), encoding="utf-8") as file:
        added = [line.partition(" ") for line in file.read().splitlines()]
    before = {name: os.environ[name] for name, _, _ in added if name in os.environ}
    for name, _, words in added:
        value = os.environ.get(name, "")
        foreign = os.pathsep.join(entry for entry in value.split(os.pathsep) if not entry.startswith(PROBES))
        change(name, value.replace(words, "").strip() if words else foreign)
    ours = [entry for entry in sys.path if entry.startswith(PROBES)]
    sys.path[:] = [entry for entry in sys.path if entry not in ours]

    def restore():
        os.environ.update(before)
        sys.path.extend(ours)

    return restore


def change(name, value):
    if value:
        os.environ[name] = value
    else:
        os.environ.pop(name, None)


def import_roots():
    """The folders that packages came from, which for an editable install is the checkout itself."""
    specs = [vars(module).get("__spec__") for name, module in list(sys.modules.items()) if is_top_level(name, module)]
    packages = [path for spec in specs for path in getattr(spec, "submodule_search_locations", None) or []]
    return sorted({os.path.realpath(os.path.dirname(path)) for path in packages} | set(map(os.path.realpath, sys.path)))


def is_top_level(name, module):
    return "." not in name and type(module) is type(sys)
