import { expect, it } from "vitest";
import { isRecording, problemOf } from "../../src/chats/state.ts";
import { curesFor, offeredFor } from "../../src/commands/list.ts";
import { joined, owned, problem, state } from "../states.ts";

it.for([
  [{ kind: "unshared" }, "share"],
  [{ kind: "unshared", thread: { ...owned, pending: { stop: true } }, problem }, "retry"],
  [{ kind: "unfinished", problem }, "share"],
  [{ kind: "live" }, "copy-link"],
  [{ kind: "offline", problem }, "retry"],
  [{ kind: "stalled", problem }, "retry"],
  [{ kind: "paused", problem: null }, "resume"],
  [{ kind: "unavailable", problem }, "retry"],
])("offers a way on in case %#", ([fields, way]) => {
  expect(offeredFor(state(fields))).toContain(way);
});

it("can pause and stop whenever the chat is being recorded", () => {
  const kinds = ["unshared", "unfinished", "live", "offline", "stalled", "paused", "unavailable"];
  const recording = kinds.map((kind) => state({ kind })).filter(isRecording);
  expect(recording.map(({ kind }) => kind)).toEqual(["live", "offline", "stalled"]);
  for (const state of recording) {
    expect(offeredFor(state)).toEqual(expect.arrayContaining(["pause", "stop-sharing"]));
  }
});

it("gives a failed mount its cause, its cure and a retry", () => {
  const failed = state({ files: { kind: "failed", problem, retrying: false } });
  expect(problemOf(failed)).toBe(problem);
  expect(offeredFor(failed)).toContain("retry");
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
