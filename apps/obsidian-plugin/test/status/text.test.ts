import { expect, it } from "vitest";
import { isRecording, problemOf } from "../../src/chats/state.ts";
import { offeredFor } from "../../src/commands/list.ts";
import { statusOf } from "../../src/status/text.ts";

const problem = { code: "timeout", cause: "Delta did not answer.", cure: "Try again." };
const thread = {
  id: "t",
  url: null,
  visibility: "private",
  invited: [],
  directory: null,
  refused: [],
  pending: { stop: false, organization: false, invitations: [] },
};
const files = { kind: "none" };
const cases = [
  [{ kind: "unshared", thread }, "Not shared", "share"],
  [
    { kind: "unshared", thread: { ...thread, pending: { stop: true } }, problem },
    "Stop pending in Delta",
    "retry",
  ],
  [
    { kind: "unavailable", problem: { ...problem, code: "locked" } },
    "Thread in use elsewhere",
    "retry",
  ],
  [{ kind: "unfinished", problem }, "Share unfinished", "share"],
  [{ kind: "live", thread, files, unsent: 2 }, "Live in Delta", "copy-link"],
  [{ kind: "offline", thread, files, unsent: 1200, problem }, "Offline, 1,200 waiting", "retry"],
  [{ kind: "stalled", thread, files, unsent: 0, problem }, "Stalled", "retry"],
  [
    { kind: "paused", thread, files, unsent: 1, problem: null },
    "Sharing paused, 1 waiting",
    "resume",
  ],
  [{ kind: "unavailable", problem }, "Sharing unavailable", "retry"],
].map(([state, line, way]) => ({ state, line, way }));

it.for(cases)("shows $line, and offers $way", ({ state, line, way }) => {
  expect(statusOf(state).text).toBe(line);
  expect(offeredFor(state)).toContain(way);
});

it("can pause and stop whenever the chat is being recorded", () => {
  const recording = cases.map(({ state }) => state).filter(isRecording);
  expect(recording.map(({ kind }) => kind)).toEqual(["live", "offline", "stalled"]);
  for (const state of recording) {
    expect(offeredFor(state)).toEqual(expect.arrayContaining(["pause", "stop-sharing"]));
  }
});

it("warns of a pause that the user did not ask for", () => {
  const paused = { kind: "paused", thread, files, unsent: 0 };
  expect(statusOf({ ...paused, problem }).tone).toBe("warning");
  expect(statusOf({ ...paused, problem: null }).tone).toBe("quiet");
});

it.for([
  [{ people: ["Grace", "Bo", "Bo"] }, "Live with 2 people"],
  [{ people: ["Grace"], upload: "uploading" }, "Live with 1 person, upload pending"],
  [{ upload: "failed" }, "Upload failed, trying again"],
  [{ kind: "offline", upload: "queued" }, "Offline, upload pending"],
])("says of %o: %s", ([fields, line]) => {
  expect(
    statusOf({ kind: "live", thread, files, unsent: 0, upload: "uploaded", ...fields }).text,
  ).toBe(line);
});

it("shows why automatic recording did not start", () => {
  const state = { kind: "unshared", thread: null, problem };
  expect(statusOf(state)).toMatchObject({
    text: "Automatic recording did not start",
    tone: "warning",
  });
  expect(problemOf(state)).toBe(problem);
});
