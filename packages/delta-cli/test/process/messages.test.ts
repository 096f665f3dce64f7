import * as fc from "fast-check";
import { expect, it } from "vitest";
import { LIMITS } from "../../src/index.ts";
import { readMessages } from "../../src/process/messages.ts";

const read = async (chunks) =>
  (await Array.fromAsync(readMessages(chunks))).flat().map(({ json }) => json);

it("reads the same values however they are indented, ended or cut into chunks", async () => {
  const printed = fc.tuple(fc.jsonValue({ stringUnit: "binary" }), fc.constantFrom(0, 2, 4));
  const ending = fc.constantFrom("\n", "\r\n");
  const size = fc.integer({ min: 1, max: 40 });
  await fc.assert(
    fc.asyncProperty(fc.array(printed), ending, size, async (values, ending, size) => {
      const texts = values.map(([value, indent]) => JSON.stringify(value, null, indent));
      const output = texts.join("\n").replaceAll("\n", ending);
      const chunks = output.match(new RegExp(`[^]{1,${size}}`, "g")) ?? [];
      expect(await read(chunks)).toEqual(texts.map((text) => JSON.parse(text)));
    }),
    { seed: 1 },
  );
});

it("does not let a stray bracket swallow the rest of a stream", async () => {
  expect(await read(['{\n{"a":1}\n{"b":2}\n'])).toEqual([undefined, { b: 2 }]);
});

it("refuses a line that never ends, at the stated limit", async () => {
  const chunk = "x".repeat(2 ** 20);
  let given = 0;
  function* endless() {
    for (;;) {
      given += chunk.length;
      yield chunk;
    }
  }
  await expect(read(endless())).rejects.toThrow("longer than 64 MiB");
  expect(given).toBe(LIMITS.lineLength + chunk.length);
});
