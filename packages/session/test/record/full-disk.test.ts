import { expect, it } from "vitest";
import { createContext } from "../../src/context.ts";
import { createJournal } from "../../src/record/journal.ts";
import { NO_PROGRESS } from "../../src/record/progress.ts";
import { createAgent, end, reply, start } from "../world.ts";

it("still closes the turn once memory is full too, and then says what is missing", async () => {
  const saved = [];
  const outbox = {
    nextSequence: 1,
    isFull: false,
    append: async ({ lines }) =>
      void (outbox.nextSequence = saved.push(...lines.map(JSON.parse)) + 1),
  };
  const context = createContext({ agent: createAgent(), source: "test" });
  const journal = createJournal(context, { outbox, progress: NO_PROGRESS });

  await journal.write(() => [start, reply("held")]);
  outbox.isFull = true;
  await journal.write(() => [reply("one"), reply("two"), end]);
  outbox.isFull = false;
  await journal.write(() => [reply("after")]);

  expect(saved.map(({ update }) => update.state ?? update.content[0].text)).toEqual([
    ...["running", "held", "idle"],
    expect.stringContaining("2 updates are missing"),
    "after",
  ]);
});
