# The command that an agent runs for each need. From governed, `verify` checks that web pages come wrapped.
capabilities:
  web-browsing:
    entrypoint: grimoire web fetch
