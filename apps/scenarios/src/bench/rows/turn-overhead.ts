import assert from "node:assert/strict";
import { createStage } from "../../stage.ts";
import { defineBenchmark, ratio } from "../benchmark.ts";
import { prose } from "../material.ts";
import { interleave, timed } from "../sample.ts";

const REPLY = prose(5000);

export default defineBenchmark({
  targets: { "turn-overhead": 1.03 },
  async measure() {
    const pieces = REPLY.match(/[^]{1,20}/g) ?? [];
    await using stage = await createStage({ "": [{ text: pieces, paceMs: 20 }] });
    const [ada, bo] = [await stage.desk("ada"), await stage.desk("bo")];
    await ada.session.share({ visibility: "organization" });

    async function turnAt({ view, session }: typeof ada) {
      const ms = await timed(() => view.type("What is the plan?"));
      assert.equal(view.messages.at(-1)?.text.trim(), REPLY.trim());
      await session.flush();
      return ms;
    }
    const { shared, alone } = await interleave(7, {
      shared: () => turnAt(ada),
      alone: () => turnAt(bo),
    });
    return { "turn-overhead": ratio(shared, alone) };
  },
});
