export interface KnownProvider {
  id: string;
  aliases: readonly string[];
  type: "hosted" | "local";
  capabilities: readonly string[];
  /** A starting value for `default_models`. */
  model: string;
  executable: string;
  variables: readonly string[];
}

export const KNOWN_PROVIDERS: readonly KnownProvider[] = [
  {
    id: "github-copilot",
    aliases: ["copilot", "github"],
    type: "hosted",
    capabilities: ["chat", "code", "review"],
    model: "auto",
    executable: "gh",
    variables: ["GITHUB_COPILOT_TOKEN", "GITHUB_TOKEN", "VSCODE_PID"],
  },
  {
    id: "openai",
    aliases: ["codex"],
    type: "hosted",
    capabilities: ["chat", "code", "reasoning", "review", "embeddings"],
    model: "gpt-5",
    executable: "codex",
    variables: ["OPENAI_API_KEY", "OPENAI_BASE_URL"],
  },
  {
    id: "anthropic",
    aliases: ["claude"],
    type: "hosted",
    capabilities: ["chat", "code", "reasoning", "review"],
    model: "sonnet",
    executable: "claude",
    variables: ["ANTHROPIC_API_KEY"],
  },
  {
    id: "google-gemini",
    aliases: ["gemini", "google"],
    type: "hosted",
    capabilities: ["chat", "code", "reasoning", "review", "multimodal"],
    model: "gemini-2.5-pro",
    executable: "gemini",
    variables: ["GEMINI_API_KEY", "GOOGLE_API_KEY"],
  },
  {
    id: "local",
    aliases: ["ollama"],
    type: "local",
    capabilities: ["chat", "code", "embeddings"],
    model: "qwen3-coder",
    executable: "ollama",
    variables: ["OLLAMA_HOST"],
  },
];
