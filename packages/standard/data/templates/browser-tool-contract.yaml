# What a browser tool must capture, and where it may go.
$schema: grimoire-agentic-standard-browser-tool-contract/v1
metadata: {project: {{project}}}
require_dom: true
require_screenshot: true
require_console_logs: true
allowed_domains: [localhost]
