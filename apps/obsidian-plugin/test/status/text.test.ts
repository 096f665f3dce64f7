import { expect, it } from "vitest";
import { problemOf } from "../../src/chats/state.ts";
import { statusOf, withoutFolder } from "../../src/status/text.ts";
import { joined, owned, problem, state } from "../states.ts";

it.for([
  [{ takeover: { by: "Grace" }, working: "Grace" }, "Grace took over, nothing was undone"],
  [{ takeover: { by: null } }, "Stopped from Delta, nothing was undone"],
  [{ working: "Gr\u202eace\nHopper" }, "Grace Hopper is working, a prompt takes over"],
  [{ working: "x".repeat(500) }, `${"x".repeat(32)}… is working, a prompt takes over`],
  [{ files: { kind: "starting" } }, "Starting file sync…"],
  [{ files: { kind: "needs_approval", problem } }, "File sync has halted"],
  [{ files: { kind: "outdated", problem } }, "Live, files stopped"],
  [{ files: { kind: "syncing", held: [{ ticket: "t" }, {}] } }, "Live, 1 file held back"],
  [{ kind: "unshared", thread: joined }, "Left the thread"],
  [{}, "Live in Delta"],
  [{ files: { kind: "halted", problem: { code: "folder_gone" } } }, "Live, shared folder is gone"],
  [{ kind: "unshared" }, "Not shared, files still sync"],
  [{ kind: "unshared", files: { kind: "none" } }, "Not shared"],
  [{ kind: "unshared", thread: { ...owned, pending: { stop: true } } }, "Stop pending in Delta"],
  [{ kind: "unavailable", problem: { code: "locked" } }, "Thread in use elsewhere"],
  [{ kind: "unavailable", problem }, "Sharing unavailable"],
  [{ kind: "unfinished" }, "Share unfinished"],
  [{ kind: "offline", unsent: 1200 }, "Offline, 1,200 waiting"],
  [{ kind: "stalled", problem }, "Stalled"],
  [{ kind: "paused", unsent: 1, files: { kind: "none" } }, "Sharing paused, 1 waiting"],
  [{ kind: "paused", files: { kind: "stopped", keptBy: ["Garden"] } }, "Paused, files still sync"],
])("the status of case %# is one truthful line", ([fields, line]) => {
  expect(statusOf(state(fields)).text).toBe(line);
});

it("shows a mount that has failed for good as an error", () => {
  const failed = state({ files: { kind: "failed", problem, retrying: false } });
  expect(statusOf(failed)).toMatchObject({ text: "Files not syncing", tone: "error" });
});

it("warns of a pause that the user did not ask for", () => {
  expect(statusOf(state({ kind: "paused", problem })).tone).toBe("warning");
  expect(statusOf(state({ kind: "paused", problem: null })).tone).toBe("quiet");
});

it("says that a chat's folder is gone, without hiding that the chat is live or stalled", () => {
  expect(withoutFolder(state()).text).toBe("Live, chat's folder is gone");
  expect(withoutFolder({ kind: "unshared", thread: null }).text).toBe("Chat's folder is gone");
  expect(withoutFolder(state({ kind: "stalled", problem }))).toBeUndefined();
});

it.for([
  [{ people: ["Grace", "Bo", "Bo"] }, "Live with 2 people"],
  [{ people: ["Grace"], upload: "uploading" }, "Live with 1 person, upload pending"],
  [{ upload: "failed" }, "Upload failed, trying again"],
  [{ kind: "offline", upload: "queued" }, "Offline, upload pending"],
])("says of %o: %s", ([fields, line]) => {
  expect(statusOf(state(fields)).text).toBe(line);
});

it("shows why automatic recording did not start", () => {
  const failed = { kind: "unshared", thread: null, problem };
  expect(statusOf(failed)).toMatchObject({
    text: "Automatic recording did not start",
    tone: "warning",
  });
  expect(problemOf(failed)).toBe(problem);
});
