"""Python runs this as it starts. It watches for unittest to be imported, and runs the sitecustomize that it hides."""

import os
import sys
from importlib.machinery import PathFinder
from importlib.util import module_from_spec

from grimoire_unittest import watch


class UnittestWatcher:
    def find_spec(self, name, path=None, target=None):
        if name != "unittest.runner":
            return None
        spec = PathFinder.find_spec(name, path)
        execute = spec.loader.exec_module

        def execute_and_watch(module):
            execute(module)
            watch(module.TextTestRunner)

        spec.loader.exec_module = execute_and_watch
        return spec


sys.meta_path.insert(0, UnittestWatcher())

here = os.path.dirname(os.path.abspath(__file__))
hidden = PathFinder.find_spec("sitecustomize", [entry for entry in sys.path if os.path.abspath(entry) != here])
if hidden:
    sys.modules["sitecustomize"] = module_from_spec(hidden)
    hidden.loader.exec_module(sys.modules["sitecustomize"])
