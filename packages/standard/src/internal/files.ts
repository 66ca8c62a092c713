export { dayOf } from "../files/day.ts";
export { appendJsonLines, readJsonLines, readLastJsonLines } from "../files/json-lines.ts";
export { BOOTSTRAP, PATHS, TASK_ID, taskPaths, validTaskId } from "../files/layout.ts";
export { editText, withLock } from "../files/lock.ts";
export { enrolledRoot, findRoot, isEnrolled } from "../files/root.ts";
export { withRules } from "../files/rules-file.ts";
export { fold, term } from "../files/terms.ts";
export { writeInside, writeText } from "../files/write.ts";
export { toYaml } from "../files/yaml.ts";
