import { describe, expect, it } from "vitest";
import { createDrafts } from "../../src/record/drafts.ts";
import { draft } from "../world.ts";

function setup() {
  let timers = [];
  const state = { now: 0, idle: true, sent: [] };
  const drafts = createDrafts({
    clock: {
      now: () => state.now,
      sleep: (ms) => new Promise((wake) => timers.push({ at: state.now + ms, wake })),
    },
    isDeliveryIdle: () => state.idle,
    send: ({ text }) => state.sent.push(text),
  });
  async function advance(ms) {
    state.now += ms;
    for (const { at, wake } of timers) if (at <= state.now) wake();
    timers = timers.filter(({ at }) => at > state.now);
    await Promise.resolve();
  }
  return { drafts, state, advance };
}

describe("drafts", () => {
  it("wait a quarter of a second, and longer for a long text", async () => {
    const { drafts, state, advance } = setup();
    drafts.offer(draft("a", "Hi"));
    await advance(249);
    expect(state.sent).toHaveLength(0);
    await advance(1);
    expect(state.sent).toHaveLength(1);

    drafts.offer(draft("a", "x".repeat(80_000)));
    await advance(9999);
    expect(state.sent).toHaveLength(1);
    await advance(1);
    expect(state.sent).toHaveLength(2);
  });

  it("wait for delivery to be idle, and then send only the latest", async () => {
    const { drafts, state, advance } = setup();
    state.idle = false;
    for (const text of ["a", "ab", "abc"]) {
      drafts.offer(draft("a", text));
      await advance(1000);
    }
    expect(state.sent).toEqual([]);
    state.idle = true;
    drafts.sendDue();
    drafts.sendDue();
    expect(state.sent).toEqual(["abc"]);
  });

  it("never follow the finished text", async () => {
    const { drafts, state, advance } = setup();
    drafts.offer(draft("a", "Hi"));
    drafts.drop("a");
    await advance(1000);
    expect(state.sent).toEqual([]);
  });
});
