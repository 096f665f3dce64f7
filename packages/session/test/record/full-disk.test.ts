import { systemDisk } from "@delta-bridge/outbox";
import { expect, it, vi } from "vitest";
import { createContext } from "../../src/context.ts";
import { createNumbering } from "../../src/record/numbering.ts";
import { NO_PROGRESS } from "../../src/record/progress.ts";
import { createAgent, createWorld, end, reply, start } from "../world.ts";

it("still closes the turn once memory is full too, and then says what is missing", async () => {
  const saved = [];
  const outbox = {
    nextSequence: 1,
    isFull: false,
    append: async ({ lines }) =>
      void (outbox.nextSequence = saved.push(...lines.map(JSON.parse)) + 1),
  };
  const context = createContext({ agent: createAgent(), source: "test" });
  const numbering = createNumbering(context, { outbox, progress: NO_PROGRESS });

  await numbering.write(() => [start, reply("held")]);
  outbox.isFull = true;
  await numbering.write(() => [reply("one"), reply("two"), end]);
  outbox.isFull = false;
  await numbering.write(() => [reply("after")]);

  expect(saved.map(({ update }) => update.state ?? update.content[0].text)).toEqual([
    ...["running", "held", "idle"],
    expect.stringContaining("2 updates are missing"),
    "after",
  ]);
});

it("does not move the cursor past history that the outbox refused", async () => {
  const outbox = { nextSequence: 1, append: () => Promise.reject(new Error("Full")) };
  const context = createContext({ agent: createAgent(), source: "test" });
  const numbering = createNumbering(context, { outbox, progress: NO_PROGRESS });
  const writing = numbering.write(() => [reply("one")], { live: false, cursor: "1" });
  await expect(writing).rejects.toThrow("Full");
  expect(numbering.progress.cursor).toBeUndefined();
});

it("says not to repeat a post that waits in memory, and sends it once", async () => {
  const world = createWorld();
  const { session } = await world.share();
  await session.flush();
  using write = vi.spyOn(systemDisk, "writeAndSync");
  write.mockRejectedValueOnce(Object.assign(new Error("EIO"), { code: "EIO" }));
  await expect(session.post("hi")).rejects.toThrow("do not post it again");
  await session.retry();
  await session.flush();
  expect(world.outline()).toEqual(["hi"]);
});
