import { expect, it } from "vitest";
import { threadActions, worthListing } from "../../src/my-threads/text.ts";

const thread = { url: "link", invited: [] };

it("lists a thread once, and offers only what its role allows", () => {
  const listed = (id, role, status = "connected") => ({ thread: { ...thread, id, role }, status });
  const all = [listed("a", "owner"), listed("a", "follower"), listed("b", "follower")];
  expect(worthListing([...all, listed("c", "member", "ended")]).map(threadActions)).toEqual([
    ["open", "copy-link", "pause", "stop-sharing"],
    ["open", "copy-link", "leave"],
  ]);
});
