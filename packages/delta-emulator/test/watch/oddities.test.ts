import { expect, it } from "vitest";
import { setupShared } from "../support.ts";

it("shows odd items oddly, live and in a snapshot, and leaves their neighbours alone", async () => {
  const { emulator, ada, bo, id, url } = await setupShared();
  const live = await ada.watch(id);
  const teammate = emulator.teammate("bo");
  await bo.run("app", "add-oddity", url, "text-date");
  teammate.addOddity(url, "malformed-comment");
  const lost = teammate.addOddity(url, "item-without-id");
  expect(emulator.threads()[0].runningTurn).toBeNull();
  teammate.send(url, "Hello");
  await expect.poll(() => live.frames("item")).toHaveLength(4);

  for (const watch of [live, await ada.watch(id)]) {
    const [dated, , nameless, next] = watch.frames("item").map(({ item }) => item);
    expect(dated.created_at).toBeTypeOf("string");
    expect(nameless).not.toHaveProperty("id");
    expect(next).toMatchObject({ after_id: lost, content: { text: "Hello" } });
    expect(watch.frames("comment")[0].comment.text).toBeTypeOf("object");
  }
});
