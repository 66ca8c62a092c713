import { fieldsOf, isRecord, parseJson } from "@grimoire/base";

interface Tokens {
  /** Cached tokens included. */
  input: number;
  cached: number;
  output: number;
}

/** What a provider's CLI said about its own run. Its answer is not read: the gate judges the work. */
export interface Reply {
  /** Set when it reported a failure, or exited with one. */
  failure: string | undefined;
  rateLimited: boolean;
  costUsd: number | undefined;
  tokens: Tokens | undefined;
}

export interface Output {
  stdout: string;
  stderr: string;
  exitCode: number | null;
}

type Message = Record<string, unknown>;

const RATE_LIMIT =
  /rate[ _-]?limit|usage limit|hit your limit|quota|too many requests|resource[ _]exhausted|(?<![\w.:/-])429(?![\w/-]|:\d)/i;
const LONGEST_FAILURE = 500;
/** A line of a stack trace, which says where the CLI is installed and nothing of the cause. */
const FRAME = /^[ \t]+at .*(?::\d+:\d+|<anonymous>|index \d+)\)?(?: \{)?\r?$\n?|^(?:file:\/\/)?\/\S+:\d+\r?$\n?/gm;

/** Reads the headless output of Claude Code, Codex, Gemini CLI, Copilot, OpenCode and Ollama, by its shape. */
export function readReply({ stdout, stderr, exitCode }: Output): Reply {
  // Gemini CLI prints its last document on stderr when it fails.
  const messages = messagesOf(stdout.trim() || exitCode === 0 ? stdout : stderr);
  // The last message that ends a run decides: an error before a completed turn was retried.
  const ending = messages.findLast((message) => failureIn(message) !== undefined || isCompletion(message));
  const reported = ending && failureIn(ending);
  // Prose is read only after a failure, and JSON never as prose, because an answer may well discuss rate limits.
  const prose = (stderr.trim() || (messages.length === 0 ? stdout : ""))
    .replace(FRAME, "")
    .trim()
    .slice(-LONGEST_FAILURE);
  const exited = `It exited with ${exitCode ?? "a signal"}. ${prose}`.trim();
  const failure = reported?.replace(FRAME, "").slice(0, LONGEST_FAILURE) ?? (exitCode === 0 ? undefined : exited);
  return {
    failure,
    rateLimited: failure !== undefined && (RATE_LIMIT.test(reported ?? prose) || messages.some(isRejection)),
    costUsd: costIn(messages.findLast((message) => "total_cost_usd" in message)) ?? costOfSteps(messages),
    tokens: sum(messages.flatMap(tokensIn)) ?? ollamaTokens(stderr),
  };
}

const LAST_DOCUMENT = /^\{\r?$(?![\s\S]*^\{\r?$)/m;

/** One document, which may follow a banner; a list of them; or one a line. */
function messagesOf(stdout: string): Message[] {
  const whole = parseJson(stdout) ?? parseJson(stdout.slice(Math.max(0, stdout.search(LAST_DOCUMENT))));
  const lines = () => stdout.split("\n").flatMap((line) => (line.startsWith("{") ? [parseJson(line)] : []));
  return (whole === undefined ? lines() : [whole].flat()).filter(isRecord);
}

const at = (value: unknown, ...keys: string[]): unknown =>
  keys.reduce((parent, key) => (isRecord(parent) ? parent[key] : undefined), value);

const valuesOf = (value: unknown): unknown[] => (isRecord(value) ? Object.values(value) : []);

const amount = (value: unknown): number | undefined =>
  typeof value === "number" && Number.isFinite(value) && value >= 0 ? value : undefined;

function failureIn(message: Message): string | undefined {
  const { type, error, data } = message;
  const say = (...parts: unknown[]) =>
    parts
      .flat()
      .filter((part) => part && typeof part !== "object")
      .join(": ") || "It reported an error.";
  if (message.is_error === true)
    return say(message.api_error_status, message.result ?? message.errors ?? message.subtype);
  if (type === "session.error") return say(at(data, "errorType"), at(data, "message"));
  if (type === "error" && isRecord(error))
    return say(at(error, "data", "statusCode"), at(error, "data", "message") ?? error.message ?? error.name);
  if (type === "error" && message.severity !== "warning") return say(message.message);
  const isFailed = type === "turn.failed" || message.status === "error" || (type === undefined && isRecord(error));
  return isFailed ? say(at(error, "code"), at(error, "message")) : undefined;
}

const isCompletion = ({ type }: Message): boolean => type === "turn.completed" || type === "step_finish";

const isRejection = (message: Message): boolean => at(message, "rate_limit_info", "status") === "rejected";

/** A price that the CLI admits to having guessed is not known. */
function costIn(result: Message | undefined): number | undefined {
  const isGuess = valuesOf(result?.modelUsage).some((model) => at(model, "costBasis") === "unknown");
  return isGuess ? undefined : amount(result?.total_cost_usd);
}

/** OpenCode prices each step, and says zero for a model whose price it does not know. */
const costOfSteps = (messages: Message[]): number | undefined =>
  messages
    .filter(({ type }) => type === "step_finish")
    .reduce((total, { part }) => total + (amount(at(part, "cost")) ?? 0), 0) || undefined;

function tokensIn({ type, usage, stats, modelUsage, part }: Message): Tokens[] {
  const count = (holder: unknown, ...keys: string[]) =>
    keys.reduce((total, key) => total + Math.round(amount(at(holder, key)) ?? 0), 0);
  const read = (holders: unknown[], input: string[], cached: string[], output: string[]) =>
    holders
      .map((one) => ({ input: count(one, ...input), cached: count(one, ...cached), output: count(one, ...output) }))
      .filter((tokens) => tokens.input + tokens.output > 0);

  if (isRecord(modelUsage)) {
    const input = ["inputTokens", "cacheReadInputTokens", "cacheCreationInputTokens"];
    return read(valuesOf(modelUsage), input, ["cacheReadInputTokens"], ["outputTokens"]);
  }
  if (type === "step_finish") {
    const tokens = { ...fieldsOf(at(part, "tokens")), ...fieldsOf(at(part, "tokens", "cache")) };
    return read([tokens], ["input", "read", "write"], ["read"], ["output", "reasoning"]);
  }
  if (type === "result" || type === "turn.completed") {
    const input = ["input_tokens", "cache_read_input_tokens", "cache_creation_input_tokens"];
    return read(
      [usage ?? stats],
      input,
      ["cached_input_tokens", "cache_read_input_tokens", "cached"],
      ["output_tokens"],
    );
  }
  const models = valuesOf(at(stats, "models")).map((model) => at(model, "tokens"));
  return read(models, ["prompt"], ["cached"], ["candidates", "thoughts"]);
}

function ollamaTokens(stderr: string): Tokens | undefined {
  const [input, output] = [/^prompt eval count: +(\d+)/m, /^eval count: +(\d+)/m].map((line) => line.exec(stderr)?.[1]);
  return input && output ? { input: Number(input), cached: 0, output: Number(output) } : undefined;
}

function sum(all: Tokens[]): Tokens | undefined {
  const total = (key: keyof Tokens) => all.reduce((count, tokens) => count + tokens[key], 0);
  return all.length === 0 ? undefined : { input: total("input"), cached: total("cached"), output: total("output") };
}
