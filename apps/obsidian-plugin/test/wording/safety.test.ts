import { expect, it } from "vitest";
import { problemOf } from "../../src/chats/state.ts";
import { actionsFor } from "../../src/wording/actions.ts";
import {
  canShare,
  entriesSummary,
  findingsOf,
  flaggedRows,
  size,
} from "../../src/wording/preview.ts";
import { aboutAutomatic, aboutPolicy, aboutTrust } from "../../src/wording/questions.ts";
import { statusOf } from "../../src/wording/status.ts";

const said = (facts) => facts.map(({ text }) => text).join("\n");
const problem = { code: "x", cause: "The cause.", cure: "The cure." };
const ready = (...paths) => ({
  masked: [],
  files: { kind: "ready", warnings: [problem], flagged: paths.map((path) => ({ path })) },
});

it("gives sizes as a file manager does", () => {
  expect([0, 999, 1500, 2e6, 5e12].map(size)).toEqual([
    "0 B",
    "999 B",
    "1.5 KB",
    "2 MB",
    "5,000 GB",
  ]);
});

it("counts a tool call once, however many records it has", () => {
  const updates = [
    { state: "running" },
    { messageId: "m" },
    { toolCallId: "t" },
    { toolCallId: "t" },
  ];
  expect(entriesSummary(updates.map((update) => ({ update })))).toBe("1 message and 1 tool call");
});

it("lists a note with a secret above a crowd of config files", () => {
  const config = ["a", "b"].map((path) => ({ path, reason: "Config" }));
  const rows = flaggedRows([...config, { path: "Keys.md", reason: "Secret" }]);
  expect(rows.map(({ text }) => text)).toEqual(["Secret", "Keys.md", "Config", "a", "b"]);
});

it("lets an override cover only the files that were on show", () => {
  const choices = { files: true, allowFlagged: ["a"], invite: [], inviteText: "" };
  expect(canShare(ready("a"), choices)).toBe(true);
  expect(canShare(ready("a", "b"), choices)).toBe(false);
  expect(canShare({ files: { kind: "unavailable", problem } }, choices)).toBe(false);
});

it("tells what was masked, and of flagged files that a wider audience would get", () => {
  const preview = { ...ready("a"), masked: [{ kind: "password", count: 2 }] };
  expect(said(findingsOf(preview, { files: false }))).toMatch(
    /password\s\(2\).*The cause\. The cure\..*1 file flagged/s,
  );
});

it("keeps a folder's text from posing as another file in the trust prompt", () => {
  const items = [{ path: ".mcp.json", change: "new", effects: ["Runs a\nsafe.json (new)"] }];
  const { quoted, isRisky } = aboutTrust({ directory: "/folder", items });
  expect(quoted.split("\n")).toEqual([".mcp.json (new)", expect.stringContaining("Runs a")]);
  expect(isRisky).toBe(true);
});

it("says who gets automatically recorded chats, and that private still uploads", () => {
  const sends = { thoughts: false, toolOutput: "edits", shellOutput: false };
  expect(said(aboutAutomatic("private", sends).facts)).toContain("still uploads");
  const policy = { mode: "organization", organization: "org_1" };
  expect(said(aboutPolicy(policy, sends, "Survey").facts)).toContain("Everyone in “Survey”");
  expect(said(aboutPolicy(policy, sends).facts)).toContain("Everyone in “org_1”");
});

it("shows why automatic recording did not start", () => {
  const state = { kind: "unshared", thread: null, problem };
  expect(statusOf(state)).toMatchObject({
    text: "Automatic recording did not start",
    tone: "warning",
  });
  expect(problemOf(state)).toBe(problem);
});

it("offers a review of the files that block a sync", () => {
  const state = { kind: "live", thread: { role: "owner" }, unsent: 0, files: { kind: "blocked" } };
  expect(statusOf(state).text).toBe("Private files stopped the sync");
  expect(actionsFor(state)).toContain("review-files");
});
