import { expect, it } from "vitest";
import { offeredFor, curesFor } from "../../src/commands/list.ts";

const thread = { id: "t", url: "link", invited: [], role: "owner" };
const live = { kind: "live", thread, unsent: 0, upload: "uploaded", files: { kind: "none" } };
const problem = (code) => ({ code, cause: "The cause.", cure: "The cure." });

it.for([
  ["stalled", "reload_required", ["fork", "discard"]],
  ["stalled", "authentication_required", ["sign-in"]],
  ["stalled", "sequence_mismatch", ["start-over"]],
  ["unavailable", "state_lost", ["start-over"]],
  ["unavailable", "locked", ["retry"]],
  ["paused", "conversation_changed", ["resume"]],
])("cures %s with %s by %o", ([kind, code, cures]) => {
  const state = { ...live, kind, problem: problem(code) };
  expect(curesFor(state)).toEqual(cures);
  expect(offeredFor(state)).toEqual(expect.arrayContaining(cures));
});
