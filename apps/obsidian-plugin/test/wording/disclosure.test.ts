import { describe, expect, it } from "vitest";
import { beforeSharing, beforeStopping } from "../../src/wording/disclosure.ts";

const choices = { visibility: "private", invite: [], history: true, files: false };
const thread = { id: "t", url: null, visibility: "private", invited: [], directory: null };
const said = (facts) => facts.map(({ text }) => text).join("\n");

describe("before sharing", () => {
  it("says that a private share reaches nobody else and uploads no files", () => {
    const text = said(beforeSharing(choices, null));
    expect(text).toContain("Only you can open the thread.");
    expect(text).toContain("The vault itself is not uploaded.");
  });

  it("names people who were invited earlier, once, beside the new ones", () => {
    const earlier = { ...thread, invited: ["a@x.org"] };
    const text = said(beforeSharing({ ...choices, invite: ["a@x.org", "b@x.org"] }, earlier));
    expect(text).toContain("Only you, a@x.org, and b@x.org can open");
  });

  it("never calls a thread private that the organization can already open", () => {
    const text = said(beforeSharing(choices, { ...thread, visibility: "organization" }));
    expect(text).toContain("Everyone in your Delta organization");
    expect(text).not.toContain("Only");
  });

  it("names the organization, and says when it has nobody in it", () => {
    const open = { ...choices, visibility: "organization" };
    const personal = { id: "o", name: "Mine", isPersonal: true };
    expect(said(beforeSharing(open, null, personal))).toContain("This reaches nobody");
    expect(said(beforeSharing({ ...open, invite: ["a@x.org"] }, null, personal))).toContain(
      "Everyone in “Mine” and a@x.org can open",
    );
  });

  it("says that a thread without files may be refused", () => {
    expect(said(beforeSharing(choices, null))).toContain("Claude Code plugin may refuse");
    expect(said(beforeSharing({ ...choices, files: true }, null))).not.toContain("may refuse");
  });

  it("says whether the past is included", () => {
    const without = { ...choices, history: false };
    expect(said(beforeSharing(choices, null))).toContain("past and future");
    expect(said(beforeSharing(without, null))).toContain("from now on");
    expect(said(beforeSharing(without, thread))).toContain("keeps what it has");
  });

  it("warns that files bring the Git history and open other threads' files", () => {
    const cautions = beforeSharing({ ...choices, files: true }, null).filter(
      (fact) => fact.caution,
    );
    expect(said(cautions)).toMatch(/Git history.*other Delta threads/s);
  });

  it("says that files from an earlier share stay in the thread", () => {
    expect(said(beforeSharing(choices, { ...thread, directory: "/vault" }))).toContain(
      "uploaded before",
    );
  });
});

describe("before stopping", () => {
  it("says who loses access, who keeps it, and that nothing is deleted", () => {
    const text = said(
      beforeStopping({ ...thread, visibility: "organization", invited: ["a@x.org"] }),
    );
    expect(text).toContain("your organization loses access");
    expect(text).toMatch(/a@x\.org.*can still open it/);
    expect(text).toContain("Nothing is deleted.");
  });
});
