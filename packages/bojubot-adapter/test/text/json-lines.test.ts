import { expect, it } from "vitest";
import { DAMAGED, JsonLines } from "../../src/text/json-lines.ts";

it("reads the same lines when chunks split characters", () => {
  const lines = new JsonLines();
  const bytes = Buffer.from('{"a":"猫\u2028"}\n{"torn\n{"b":1}');
  const parsed = [...bytes].flatMap((byte) => lines.push(Uint8Array.of(byte)));
  expect([...parsed, ...lines.end()]).toEqual([{ a: "猫\u2028" }, DAMAGED, { b: 1 }]);
});
