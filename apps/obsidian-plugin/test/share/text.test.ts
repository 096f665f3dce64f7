import { expect, it } from "vitest";
import * as text from "../../src/share/text.ts";
import { size } from "../../src/ui/words.ts";

const said = (facts) => facts.map(({ text }) => text).join("\n");
const problem = { code: "x", cause: "The cause.", cure: "The cure." };
const ready = (fields) => ({
  ...{ kind: "ready", warnings: [problem], flagged: [], people: [] },
  ...{ repository: { kind: "address" }, ...fields },
});

it("gives sizes as a file manager does", () => {
  expect([0, 999, 1500, 2e6, 5e12].map(size).join("; ")).toBe("0 B; 999 B; 1.5 KB; 2 MB; 5,000 GB");
});

it("counts a tool call once, however many records it has", () => {
  const updates = [
    { state: "running" },
    { messageId: "m" },
    { toolCallId: "t" },
    { toolCallId: "t" },
  ];
  expect(text.entriesSummary(updates.map((update) => ({ update })))).toBe("1 message and 1 step");
});

it("lists a note with a secret above a crowd of config files", () => {
  const config = ["a", "b"].map((path) => ({ path, reason: "Config" }));
  const rows = text.flaggedRows([...config, { path: "Keys.md", reason: "Secret" }]);
  expect(rows.map(({ text }) => text)).toEqual(["Secret", "Keys.md", "Config", "a", "b"]);
});

it("blocks only on flagged history, and lets an override cover only what was on show", () => {
  const choices = { folder: "/notes", allowFlagged: ["a"], invite: [], inviteText: "" };
  const canShare = (isTracked, ...paths) =>
    text.canShare(
      { files: ready({ flagged: paths.map((path) => ({ path, isTracked })) }) },
      choices,
    );
  expect(canShare(true, "a")).toBe(true);
  expect(canShare(true, "a", "b")).toBe(false);
  expect(canShare(false, "a", "b")).toBe(true);
  expect(text.canShare({ files: { kind: "unavailable", problem } }, choices)).toBe(false);
});

it("tells what was masked, and each warning once", () => {
  const masked = [{ kind: "password", count: 2 }];
  expect(said(text.findingsOf({ masked }))).toMatch(/password\s\(2\)/);
  const preview = { cautions: ["The cause. The cure."], files: ready() };
  expect(said(text.cautionsOf(preview))).toBe("The cause. The cure.");
});

it.for([
  [{ isVault: true }, "The whole vault is uploaded"],
  [{ chat: "outside" }, "can reach all your notes"],
  [{ files: ready({ repository: { kind: "own" } }) }, "pushed with Git"],
  [{ files: ready({ people: ["bo@example.com"] }) }, "also shared with bo@example.com"],
  [{ confinement: { actions: false, parentFiles: [] } }, "anywhere in your vault"],
])("warns of a folder's wider reach, case %#", ([fields, warning]) => {
  const usual = { name: "Launch", isVault: false, chat: "new", files: ready() };
  const cautions = (about) => said(text.folderFacts(about).filter(({ caution }) => caution));
  expect(cautions(usual)).toBe("");
  expect(cautions({ ...usual, ...fields })).toContain(warning);
});
