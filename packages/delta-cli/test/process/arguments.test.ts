import { parseArgs } from "node:util";
import * as fc from "fast-check";
import { expect, it } from "vitest";
import { toArguments } from "../../src/process/arguments.ts";

it("lets no value be read as a flag", async () => {
  const value = fc.oneof(fc.string(), fc.constantFrom("--force", "--", "-", "-h", "--name=x"));
  const options = { json: { type: "boolean" }, name: { type: "string" } } as const;
  await fc.assert(
    fc.property(fc.array(value), value, fc.array(value), (operands, name, text) => {
      const args = toArguments({ name: "thread fork", operands, flags: { name }, text });
      expect(parseArgs({ args, options, allowPositionals: true })).toEqual({
        values: { json: true, name },
        positionals: ["thread", "fork", ...operands, ...text],
      });
    }),
    { seed: 1, numRuns: 500 },
  );
});
