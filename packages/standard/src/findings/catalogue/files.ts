import { SCHEMA_FAMILIES } from "../../generated/families.ts";
import type { Entries } from "../entry.ts";

const SCHEMA_ENTRY = {
  severity: "error",
  explanation: "The file does not have the shape of its schema: a key is missing, or a value is of the wrong kind.",
  message: "{problem}",
  remedy: "Correct the value on this line.",
} as const;

export type SchemaCheckId = `${(typeof SCHEMA_FAMILIES)[number]}.schema`;

const schemaEntries = Object.fromEntries(SCHEMA_FAMILIES.map((family) => [`${family}.schema`, SCHEMA_ENTRY]));

export const FILE_CHECKS = {
  ...(schemaEntries as Record<SchemaCheckId, typeof SCHEMA_ENTRY>),
  "artifact.missing": {
    severity: "error",
    explanation: "A file that the profile or the manifest requires is not there.",
    message: "{path} is required and missing.",
    remedy: "grimoire standard fix {root} --apply",
  },
  "artifact.empty": {
    severity: "error",
    explanation: "A Markdown artifact holds no labelled bullet and no table. Emptying a file never makes it pass.",
    message: "{path} is empty, or holds only a placeholder.",
    remedy: "Restore it from git, or delete it and run: grimoire standard fix {root} --apply",
  },
  "artifact.unreadable": {
    severity: "error",
    explanation: "A file is too large, is not UTF-8 or UTF-16 text, or holds a merge conflict, so it cannot be judged.",
    message: "{reason}",
    remedy: "Correct the file at this line, or restore it from git.",
  },
  "yaml.invalid": {
    severity: "error",
    explanation: "A YAML file does not parse, so nothing in it can be judged.",
    message: "{reason}",
    remedy: "Correct the file at this line, or restore it from git.",
  },
  "yaml.empty": {
    severity: "error",
    explanation: "A YAML file has no content. Emptying a file never makes it pass.",
    message: "{path} is empty.",
    remedy: "Restore it from git, or delete it and run: grimoire standard fix {root} --apply",
  },
  "manifest.profile_mismatch": {
    severity: "error",
    explanation: "The project was verified against another profile than the one that its manifest declares.",
    message: "The manifest declares the profile {declared}, not {profile}.",
    remedy: "grimoire standard init {root} --profile {profile}",
  },
  "manifest.key_unknown": {
    severity: "warning",
    explanation:
      "Grimoire ignores this key. One that differs from a known key only by its case or its dashes is an error.",
    message: "{key} is not a key that Grimoire reads.",
    remedy: "{advice}",
  },
  "manifest.project_missing": {
    severity: "warning",
    explanation: "The manifest does not name the project, so reports and templates fall back to the folder's name.",
    message: "The manifest names no project.",
    remedy: "grimoire standard init {root}",
  },
  "manifest.required_artifacts_mismatch": {
    severity: "warning",
    explanation: "The manifest's list of artifacts is not the profile's. The profile's list is the one that applies.",
    message: "required_artifacts differs from the list of the profile {profile}.",
    remedy: "grimoire standard init {root} --profile {profile}",
  },
} as const satisfies Entries;
