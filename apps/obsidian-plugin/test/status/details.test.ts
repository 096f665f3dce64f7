import { expect, it } from "vitest";
import { notesOf, stillSyncing } from "../../src/status/details.ts";
import { state } from "../states.ts";

const said = (facts) => facts.map(({ text }) => text).join(" ");

it("names each person once, and does not claim that files have arrived", () => {
  const notes = said(notesOf(state({ people: ["Ada", "Grace", "Ada"] })));
  expect(notes).toContain("Here now: Ada and Grace.");
  expect(notes).toContain("may still be on their way");
});

it.for(["paused", "unshared"])("says, when %s, through which chats files still sync", (kind) => {
  const kept = state({ kind, files: { kind: "stopped", keptBy: ["Garden"] } });
  expect(stillSyncing(kept)).toMatch(/“Garden”.*people in this thread still receive/);
  expect(stillSyncing({ ...kept, files: { kind: "stopped", keptBy: [] } })).toBeUndefined();
  expect(stillSyncing({ ...kept, kind: "live" })).toBeUndefined();
});
