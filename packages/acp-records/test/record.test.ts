import { expect, it } from "vitest";
import { encodeRecord } from "../src/index.ts";

const running = { sessionUpdate: "state_update", state: "running" };
const title = { sessionUpdate: "session_info_update", title: "Two\nlines" };

it("writes one line, without a turn outside a turn", () => {
  expect(encodeRecord({ sequence: 3, turnSequence: undefined, update: title })).toBe(
    '{"schemaVersion":1,"sequence":3,"update":{"sessionUpdate":"session_info_update","title":"Two\\nlines"}}',
  );
});

it("lets a turn's start name itself, and later records name the start", () => {
  expect(encodeRecord({ sequence: 2, turnSequence: 2, update: running })).toContain(
    '"sequence":2,"turnSequence":2',
  );
  expect(encodeRecord({ sequence: 3, turnSequence: 2, update: title })).toContain(
    '"sequence":3,"turnSequence":2',
  );
});

it.each([
  [{ sequence: 0, update: title }, "sequence"],
  [{ sequence: 2, turnSequence: 1, update: running }, "turnSequence"],
  [{ sequence: 2, turnSequence: 2, update: title }, "turnSequence"],
  [{ sequence: 1, update: { sessionUpdate: "agent_message_chunk" } }, "sessionUpdate"],
])("refuses %j and names the field", (record, field) => {
  expect(() => encodeRecord(record)).toThrow(field);
});
