"""A plugin that tox finds by its entry point. It hands the probes on to the commands, whatever tox passes or sets."""

import os

from grimoire_journal import PROBES

try:
    from tox.plugin import impl
except ImportError:
    pass  # tox 3 has other hooks, and must still start.
else:

    @impl
    def tox_before_run_commands(tox_env):
        ours = [entry for entry in os.environ.get("PYTHONPATH", "").split(os.pathsep) if entry.startswith(PROBES)]
        theirs = tox_env.environment_variables.get("PYTHONPATH", "").split(os.pathsep)
        entries = [entry for entry in theirs if entry and entry not in ours] + ours
        tox_env.conf["set_env"].update({"PYTHONPATH": os.pathsep.join(entries)})
