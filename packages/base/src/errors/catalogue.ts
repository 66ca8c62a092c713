/** Grimoire looked, and the answer is no. */
const REFUSALS = {
  move_refused: "The task cannot make that move, or someone else holds it.",
  task_exists: "A task already has that id.",
  pipeline_exists: "Another file stands where the pipeline would go.",
  no_ledger: "The board is the only record of the tasks, so it is not rebuilt.",
  proof_unresolved: "The proof names a file or a line that is not there.",
  nothing_to_excuse: "The gate lists nothing that a reason could cover.",
  quarantine_refused: "The test does not fail, or does not fail on the base.",
  not_pinned: "There is no pin to check the server against.",
  dispatch_refused: "No provider could be called for the task, or none is needed.",
  "untrusted.authority_refused": "A message that the user did not write claims to approve or instruct.",
};

/** Grimoire could not do what was asked. */
const FAILURES = {
  usage: "An argument or a flag is missing, or is not what the command takes.",
  invalid_option: "An option of a knowledge command is out of range.",
  invalid_since: "--since is not a number of days or hours.",
  invalid_task_id: "The text cannot be a task id.",
  invalid_payload: "An event's payload is too large, or is not JSON.",
  invalid_declaration: "The declaration of an MCP server is incomplete, or contradicts itself.",
  invalid_file: "A file that the command needs cannot be understood. The message has its line.",
  invalid_profile_map: "The map of custom profiles is missing or faulty.",
  invalid_attestation: "The file is not a signed statement of the gate, or not about that commit.",
  invalid_public_key: "The text or the file is not an Ed25519 public key.",
  not_attestable: "There is no commit to attest, or the working tree differs from it.",
  root_not_found: "The root is not a folder.",
  not_enrolled: "The folder has no manifest.",
  sparse_checkout: "A sparse checkout leaves out the project's policies or its tasks.",
  no_test_command: "No test command is declared or detected.",
  no_sandbox: "There is no safe place for the examination's runs, so none was made. The message has the cause.",
  checkout_changed: "A file of the checkout was edited during the examination, so its result is void.",
  launcher_missing: "The package manager that starts the tests is not installed.",
  registry_missing: "The project has no tool registry.",
  server_unreachable: "An MCP server is not configured here, or did not list its tools.",
  trace_missing: "The task has no decision trace.",
  path_outside_root: "A write would have left the project, as through a symbolic link.",
  io_error: "A file could not be read or written.",
  locked: "Another command held the project's lock for too long.",
  interrupted: "The caller's signal stopped the work.",
  internal_error: "A fault of Grimoire itself. --debug shows the trace.",
  signing_key_invalid: "The signing key is not an Ed25519 private key.",
  signing_key_unwritable: "There is no signing key, and none can be stored.",
  unknown_archetype: "No archetype has that name.",
  unknown_base: "git cannot compare the project with that ref.",
  unknown_category: "No category of patterns has that name.",
  unknown_check: "No check has that id.",
  unknown_criterion: "The task has no criterion with that id.",
  unknown_format: "No report format has that name.",
  unknown_host: "There are no hooks for that host.",
  unknown_pattern: "No pattern has that id.",
  unknown_phase: "No phase of rules has that name.",
  unknown_profile: "No profile has that name.",
  unknown_provider: "No known provider has that name.",
  unknown_provider_policy: "No provider policy has that name.",
  unknown_server: "The tool registry has no MCP server with that name in scope.",
  unknown_source: "The registry has no knowledge source with that id.",
  unknown_state: "No task state has that name.",
  unknown_task: "The project has no task with that id.",
  "mediation.invalid_root": "The root given to MCP discovery is not a folder.",
  "untrusted.invalid_argument": "An option of the fetch or of the envelope is not valid.",
  "untrusted.invalid_origin": "An event's origin is not user, agent or external.",
};

/** The `code` of each `GrimoireError` that Grimoire throws. */
export type ErrorCode = keyof typeof REFUSALS | keyof typeof FAILURES;

/** Every `code` that an error of Grimoire can carry. A refusal is an answer; any other is a failure to evaluate. */
export const listErrors = (): { code: string; refusal: boolean; explanation: string }[] =>
  Object.entries({ ...REFUSALS, ...FAILURES }).map(([code, explanation]) => ({
    code,
    refusal: code in REFUSALS,
    explanation,
  }));
