import { describe, expect, it } from "vitest";
import { problemOf } from "../../src/chats/state.ts";
import { offeredFor, curesFor } from "../../src/commands/list.ts";
import { notesOf, stillSyncing } from "../../src/status/details.ts";
import { statusOf } from "../../src/status/text.ts";

const problem = { code: "failed", cause: "The mount ended.", cure: "Retry." };
const owned = {
  id: "t",
  url: null,
  invited: [],
  directory: "/vault",
  role: "owner",
  refused: [],
  pending: { stop: false, organization: false, invitations: [] },
};
const joined = { ...owned, role: "member" };
const state = (fields) => ({
  ...{ kind: "live", thread: owned, unsent: 0, files: { kind: "syncing", held: [] } },
  ...{ takeover: null, people: [], working: null, ...fields },
});
const said = (facts) => facts.map(({ text }) => text).join(" ");

describe("the status", () => {
  it.for([
    [{ takeover: { by: "Grace" }, working: "Grace" }, "Grace took over, finished actions stand"],
    [{ takeover: { by: null } }, "Stopped from Delta, finished actions stand"],
    [{ working: "Gr\u202eace\nHopper" }, "Grace Hopper is working, sending takes over"],
    [{ working: "x".repeat(500) }, `${"x".repeat(32)}… is working, sending takes over`],
    [{ files: { kind: "starting" } }, "Starting file sync…"],
    [{ files: { kind: "needs_approval", problem } }, "File sync has halted"],
    [{ files: { kind: "outdated", problem } }, "Live, files stopped"],
    [{ files: { kind: "syncing", held: [{ ticket: "t" }, {}] } }, "Live, 1 file held back"],
    [{ kind: "unshared", thread: joined }, "Left the thread"],
  ])("of case %# is one truthful line", ([fields, line]) => {
    expect(statusOf(state(fields)).text).toBe(line);
  });

  it("gives a failed mount its cause, its cure and a retry", () => {
    const failed = state({ files: { kind: "failed", problem, retrying: false } });
    expect(statusOf(failed)).toMatchObject({ text: "Files not syncing", tone: "error" });
    expect(problemOf(failed)).toBe(problem);
    expect(offeredFor(failed)).toContain("retry");
  });

  it("names each person once, and does not claim that files have arrived", () => {
    const notes = said(notesOf(state({ people: ["Ada", "Grace", "Ada"] })));
    expect(notes).toContain("Here now: Ada and Grace.");
    expect(notes).toContain("may still be on their way");
  });

  it.for(["paused", "unshared"])("says, when %s, through which chats files still sync", (kind) => {
    const kept = state({ kind, files: { kind: "stopped", keptBy: ["Garden"] } });
    expect(stillSyncing(kept)).toMatch(/“Garden”.*people in this thread still receive/);
    expect(statusOf(kept).text).toContain("files still sync");
    expect(stillSyncing({ ...kept, files: { kind: "stopped", keptBy: [] } })).toBeUndefined();
    expect(stillSyncing({ ...kept, kind: "live" })).toBeUndefined();
  });

  it.for([
    ["halted", owned, "folder_gone", "retry"],
    ["halted", owned, "folder_state_lost", "share-again"],
    ["needs_approval", owned, "branch_changed", "continue-sync"],
    ["outdated", owned, "files_outdated", "share-again"],
    ["outdated", joined, "files_outdated", "join-again"],
  ])("offers the way on for stopped files, case %#", ([kind, thread, code, cure]) => {
    expect(curesFor(state({ thread, files: { kind, problem: { code } } }))).toEqual([cure]);
  });
});

it("lets only the owner share or stop sharing, and only the others leave", () => {
  expect(offeredFor(state())).not.toContain("leave");
  for (const role of ["member", "follower"]) {
    for (const kind of ["live", "paused", "stalled", "unshared"]) {
      const offered = offeredFor(state({ kind, thread: { ...owned, role } }));
      expect(offered.filter((id) => id.includes("shar"))).toEqual([]);
      expect(offered.includes("leave")).toBe(kind !== "unshared");
    }
  }
});
