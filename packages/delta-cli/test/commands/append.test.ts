import { expect, it } from "vitest";
import {
  envelope,
  failureOf,
  HANG,
  message,
  print,
  producer,
  record,
  scriptedDelta,
} from "../support/scripts.ts";

const options = { ...producer, producerName: "Agent" };
const batch = [record(4), record(5, message("m", "猫\u2028")), record(6)];
const receipt = (sequence, disposition = "recorded") => ({
  thread_id: "t",
  sequence,
  next_sequence: sequence + 1,
  duplicate: disposition === "duplicate",
  disposition,
  turn_sequence: null,
  version: "v",
});

it("sends a batch unchanged to one process, closes stdin and returns every receipt", async () => {
  const receipts = [receipt(4, "duplicate"), receipt(5), receipt(6, "fenced")];
  const { delta, read, pids } = scriptedDelta(`cat > "$HERE/stdin"; ${print(...receipts)}`);
  expect(await delta.append("t", batch, options)).toEqual(receipts);
  expect(read("stdin")).toBe(`${batch.join("\n")}\n`);
  expect(pids()).toHaveLength(1);
});

it.each([
  ["an error", `${print(envelope("sequence_gap", false))}; exit 1`, "sequence_gap"],
  ["a kill in mid-line", `printf '{"sequence":5'; kill -KILL $$`, "bad_output"],
  ["a quiet exit", "true", "bad_output"],
  ["a skipped receipt", print(receipt(6)), "bad_output"],
  ["a repeated receipt", print(receipt(4), receipt(5)), "bad_output"],
  ["an unknown disposition", print(receipt(5, "deferred"), receipt(6)), "bad_output"],
])("confirms only what came before %s", async (_, rest, code) => {
  const { delta } = scriptedDelta(`${print(receipt(4))}; ${rest}`);
  const error = await failureOf(delta.append("t", batch, options));
  expect(error).toMatchObject({ code, receipts: [receipt(4)] });
});

it("keeps the receipts that came before a cancellation", async () => {
  const { delta, read } = scriptedDelta(`${print(receipt(4))}; echo > "$HERE/sent"; ${HANG}`);
  const controller = new AbortController();
  const failure = failureOf(delta.append("t", batch, { ...options, signal: controller.signal }));
  await expect.poll(() => read("sent")).toBe("\n");
  controller.abort();
  expect(await failure).toMatchObject({ code: "cancelled", receipts: [receipt(4)] });
});

it("reports Delta's error, not the broken pipe, when a large batch goes unread", async () => {
  const { delta } = scriptedDelta(`${print(envelope("not_shared", false))}; exit 1`);
  const large = record(1, message("m", "x".repeat(4 * 2 ** 20)));
  expect((await failureOf(delta.append("t", [large], options))).code).toBe("not_shared");
});

it.each(['{"sequence":\n2}', "{}", "not JSON"])("sends nothing of a batch with %j", async (bad) => {
  const { delta, pids } = scriptedDelta("true");
  const error = await failureOf(delta.append("t", [record(1), bad], options));
  expect(error).toMatchObject({
    code: "invalid_record",
    message: expect.stringMatching(/^Record 2/),
  });
  expect(pids()).toEqual([]);
});

it("holds the receipts to a first sequence number that it is given", async () => {
  const { delta } = scriptedDelta(print(receipt(4)));
  const append = (firstSequence) => delta.append("t", [record(4)], { ...options, firstSequence });
  expect(await append(4)).toMatchObject([{ sequence: 4 }]);
  expect(await failureOf(append(5))).toMatchObject({ code: "bad_output", receipts: [] });
});

it("spawns nothing for an empty batch", async () => {
  const { delta, lines } = scriptedDelta("true");
  expect(await delta.append("t", [], options)).toEqual([]);
  expect(lines("probes")).toEqual([]);
});
