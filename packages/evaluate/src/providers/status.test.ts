import { expect, test } from "vitest";
import { enrolled } from "#testing/enrolled.ts";
import { provider, REGISTRY, registry, standIn } from "#testing/providers.ts";
import { coolDownProvider } from "./cooldown.ts";
import { providersStatus } from "./status.ts";

const STATE = "_grimoire-output/providers-state.json";
const at = (minute) => () => new Date(Date.UTC(2026, 2, 1, 0, minute));
const PROVIDERS = [
  provider("a", { small: "cheap", large: "strong" }),
  provider("b", { tiny: "cheap" }, { invocation: "absent-tool --api-key canary-12345678 {prompt}" }),
  provider("c", { medium: "mid" }, { enabled: false }),
];

test("a cooldown moves the choice on until it expires", async () => {
  const project = await enrolled("starter", registry(PROVIDERS));
  standIn(project, {});
  await coolDownProvider({ ...project.options, provider: "a", now: at(0) });

  const during = await providersStatus({ ...project.options, now: at(4) });
  expect(during.next_choice).toEqual({ cheap: "b", mid: null, strong: null });
  expect(during.providers[0]).toMatchObject({ cooling_down: true, installed: true, failure_count: 1 });
  expect(during.providers[1].installed).toBe(false);
  expect(JSON.stringify(during)).not.toContain("canary");
  const after = await providersStatus({ ...project.options, now: at(5) });
  expect(after.next_choice).toEqual({ cheap: "a", mid: null, strong: "a" });
  expect(after.providers[0]).toMatchObject({ cooling_down: false, failure_count: 1 });
});

test("failures at once are all counted, and double the rest up to an hour", async () => {
  const project = await enrolled("starter", { ...registry(PROVIDERS), [STATE]: "{ torn" });
  const results = await Promise.all(
    Array.from({ length: 6 }, () => coolDownProvider({ ...project.options, provider: "a", now: at(0) })),
  );
  const minutes = results.map(({ cooldown_until }) => (Date.parse(cooldown_until) - at(0)()) / 60_000);
  expect(minutes.sort((a, b) => a - b)).toEqual([5, 10, 20, 40, 60, 60]);
});

test("an unknown provider or reason is recorded with a notice, and other keys stay", async () => {
  const state = JSON.stringify({ providers: { a: { available: false, probe_note: "offline" } } });
  const project = await enrolled("starter", { ...registry(PROVIDERS), [STATE]: state });
  const { notices } = await coolDownProvider({ ...project.options, provider: "__proto__", reason: "tired" });
  expect(notices).toHaveLength(2);
  const { providers, next_choice } = await providersStatus(project.options);
  expect(providers[0]).toMatchObject({ available: false, probe_note: "offline" });
  expect(next_choice.cheap).toBe("b");
});

test("a registry that is wrong or lost is not ok", async () => {
  const project = await enrolled("controlled");
  project.write(registry([provider("a", { small: "tiny" })]));
  expect(await providersStatus(project.options)).toMatchObject({
    ok: false,
    checks: [{ id: "providers.model_tier_invalid" }],
  });
  project.remove(REGISTRY);
  expect(await providersStatus(project.options)).toMatchObject({ ok: false, checks: [{ id: "artifact.missing" }] });
});
