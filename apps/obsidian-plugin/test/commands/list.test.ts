import { expect, it } from "vitest";
import { offeredFor, curesFor } from "../../src/commands/list.ts";
import { threadActions, worthListing } from "../../src/my-threads/text.ts";
import { diagnostics, setupFacts } from "../../src/setup/text.ts";
import { statusOf } from "../../src/status/text.ts";

const thread = { id: "t", url: "link", title: "SECRET", invited: ["SECRET"], role: "owner" };
const live = { kind: "live", thread, unsent: 0, upload: "uploaded", files: { kind: "none" } };
const problem = (code) => ({ code, cause: "SECRET", cure: "SECRET" });

it.for([
  [{ people: ["Grace", "Bo", "Bo"] }, "Live with 2 people"],
  [{ people: ["Grace"], upload: "uploading" }, "Live with 1 person, upload pending"],
  [{ upload: "failed" }, "Upload failed, trying again"],
  [{ kind: "offline", upload: "queued" }, "Offline, upload pending"],
])("says of %o: %s", ([fields, line]) => {
  expect(statusOf({ ...live, ...fields }).text).toBe(line);
});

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

it("says what a missing capability costs, and keeps names and paths out of diagnostics", () => {
  const setup = {
    bojubot: { capabilities: { stop: false } },
    delta: [
      { name: "cli", status: "ok", detail: "/home/SECRET/delta" },
      { name: "account", status: "failed", problem: problem("access_denied") },
    ],
    git: "found",
  };
  expect(setupFacts(setup).map(({ text }) => text)).toContain("A takeover cannot stop your agent.");
  const report = diagnostics(setup, {}, [{ ...live, kind: "stalled", problem: problem("EROFS") }]);
  expect(report).toMatch(/access_denied.*EROFS/s);
  expect(report).not.toContain("SECRET");
});

it("lists a thread once, and offers only what its role allows", () => {
  const listed = (id, role, status = "connected") => ({ thread: { ...thread, id, role }, status });
  const all = [listed("a", "owner"), listed("a", "follower"), listed("b", "follower")];
  expect(worthListing([...all, listed("c", "member", "ended")]).map(threadActions)).toEqual([
    ["open", "copy-link", "pause", "stop-sharing"],
    ["open", "copy-link", "leave"],
  ]);
});
