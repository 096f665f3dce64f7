import { describe, expect, it } from "vitest";
import * as disclosure from "../../src/share/disclosure.ts";

const { beforeStopping, isEverything } = disclosure;
const usual = { thoughts: false, toolOutput: "edits", shellOutput: false };
const all = { thoughts: true, toolOutput: "all", shellOutput: true };
const choices = { visibility: "private", invite: [], history: true };
const thread = {
  id: "t",
  visibility: "private",
  invited: [],
  directory: null,
  sends: usual,
  refused: [],
  pending: { stop: false, organization: false, invitations: [] },
};
const said = (facts) => facts.map(({ text }) => text).join("\n");
const beforeSharing = (choices, thread, organization) =>
  disclosure.beforeSharing(choices, thread, { settings: {}, organization });

describe("what is sent", () => {
  function told(everything, circumstances, earlier = null) {
    const facts = disclosure.beforeSharing({ ...choices, everything }, earlier, circumstances);
    const [sent, kept] = facts.find(({ columns }) => columns).columns.map((c) => c.items.join());
    return { sent, kept, text: said(facts) };
  }

  it("moves thoughts, reads and commands from kept to sent with everything", () => {
    const [before, after] = [false, true].map((choice) => told(choice, { settings: {} }));
    for (const part of [/thoughts/, /reads/, /commands/]) {
      expect([before.kept, after.sent]).toEqual(Array(2).fill(expect.stringMatching(part)));
      expect(before.sent + after.kept).not.toMatch(part);
    }
    expect(before.text + after.text).not.toContain("differs");
  });

  it("says so when a setting wins over the choice", () => {
    const never = told(true, { settings: { thoughts: false } });
    expect(never.kept).toContain("thoughts");
    expect(never.text).toMatch(/differs from “Everything.*under Settings/);
    const always = told(false, { settings: { shellOutput: true } });
    expect(always.sent).toContain("commands");
    expect(always.text).toMatch(/differs from “Conversation and edits”.*under Settings/);
  });

  it("goes by the preview, which knows what the thread remembers", () => {
    const sends = { ...usual, toolOutput: "none" };
    const { kept, text } = told(false, { settings: {}, sends }, thread);
    expect(kept).toContain("lines that the agent changes");
    expect(text).toContain("the thread keeps an earlier");
  });

  it("preselects what a thread was shared with, apart from the settings", () => {
    const shown = (sends, settings) => isEverything({}, { ...thread, sends }, settings);
    expect(shown(usual, {})).toBe(false);
    expect(shown(all, {})).toBe(true);
    expect(shown({ ...all, thoughts: false }, { thoughts: false })).toBe(true);
    expect(shown({ ...usual, shellOutput: true }, { shellOutput: true })).toBe(false);
  });
});

describe("before sharing", () => {
  it("says that a private share invites nobody and uploads no files", () => {
    const text = said(beforeSharing(choices, null));
    expect(text).toContain("The thread is private, and nobody is invited.");
    expect(text).toContain("No folder is uploaded.");
  });

  it("names people who were invited earlier, once, beside the new ones", () => {
    const earlier = { ...thread, invited: ["a@x.org"] };
    const text = said(beforeSharing({ ...choices, invite: ["a@x.org", "b@x.org"] }, earlier));
    expect(text).toContain("you, a@x.org, b@x.org, and anyone who was given access in Delta");
  });

  it("never calls a thread private that the organization can already open", () => {
    const text = said(beforeSharing(choices, { ...thread, visibility: "organization" }));
    expect(text).toContain("Everyone in the thread's Delta organization");
    expect(text).not.toContain("private:");
  });

  it("names the organization, and says when it has nobody in it", () => {
    const open = { ...choices, visibility: "organization" };
    const personal = { id: "o", name: "Mine", isPersonal: true };
    expect(said(beforeSharing(open, null, personal))).toContain("This reaches nobody");
    expect(said(beforeSharing({ ...open, invite: ["a@x.org"] }, null, personal))).toContain(
      "Everyone in “Mine” and a@x.org can open",
    );
  });

  it("says when no folder is uploaded", () => {
    expect(said(beforeSharing(choices, null))).toContain("No folder is uploaded.");
    expect(said(beforeSharing({ ...choices, folder: "/vault/Notes" }, null))).not.toContain(
      "No folder is uploaded.",
    );
  });

  it("says whether the past is included", () => {
    const without = { ...choices, history: false };
    expect(said(beforeSharing(choices, null))).toContain("past and future");
    expect(said(beforeSharing(without, null))).toContain("from now on");
    expect(said(beforeSharing(without, thread))).toContain("keeps what it has");
  });

  it("says that files from an earlier share stay in the thread", () => {
    expect(said(beforeSharing(choices, { ...thread, directory: "/vault" }))).toContain(
      "uploaded before",
    );
  });
});

describe("before stopping", () => {
  it("says who may keep access, what is still sent, and that nothing is deleted", () => {
    const text = said(
      beforeStopping({ ...thread, visibility: "organization", invited: ["a@x.org"] }),
    );
    expect(text).toMatch(/nobody new gets in.*may keep their access/);
    expect(text).toMatch(/never sent.*may still upload/);
    expect(text).toMatch(/a@x\.org.*can still open it/);
    expect(text).toContain("Nothing is deleted.");
  });
});
