import { expect, it, vi } from "vitest";
import { OpenChat } from "../../src/chats/chat.ts";

it.for([
  [{ stop: true }, 1],
  [{ organization: true }, 1],
  [{ invitations: ["a@x.org"] }, 1],
  [{}, 0],
])("is unfinished on closing only while something is pending: %j", async ([wish, times]) => {
  const thread = { pending: { stop: false, organization: false, invitations: [], ...wish } };
  const session = {
    state: { kind: "unshared", thread },
    subscribe() {},
    close: async () => ({ unsent: 0 }),
  };
  const onUnfinished = vi.fn();
  await new OpenChat({}, { open: async () => session, onChange() {}, onUnfinished }).close();
  expect(onUnfinished).toHaveBeenCalledTimes(times);
});
