import { expect, it } from "vitest";
import { audienceLabel, audienceNow, peopleOf } from "../../src/people/text.ts";
import { summaryOf, worthListing } from "../../src/my-threads/text.ts";
import { notesOf } from "../../src/status/details.ts";
import { aboutStartingOver } from "../../src/chats/text.ts";
import { emptyOf } from "../../src/thread/text.ts";

const sends = { thoughts: false, toolOutput: "edits", shellOutput: false };
const threadWith = (fields, pending) => ({
  ...{ id: "t", role: "owner", visibility: "private", invited: [], refused: [], sends, ...fields },
  pending: { stop: false, organization: false, invitations: [], ...pending },
});
const said = (facts) => facts.map(({ text }) => text).join("\n");

it("never shows a thread that anyone with the link can open as private", () => {
  const thread = threadWith({ visibility: "unlisted" });
  expect(audienceLabel(thread)).toEqual({ icon: "globe", audience: "Anyone with the link" });
  expect(audienceNow(thread)).toMatchObject({ icon: "globe", caution: true });
  expect(said(aboutStartingOver(thread).facts)).toContain("private, and nobody is invited");
});

it("sets what Delta has not confirmed apart from what it has", () => {
  const thread = threadWith(
    { visibility: "organization", invited: ["a@x.org"], refused: [{ email: "c@x.org" }] },
    { organization: true, invitations: ["b@x.org"] },
  );
  expect(audienceLabel(thread).audience).toBe(
    "Organization (pending), 1 invited, 1 invitation pending",
  );
  expect(said(notesOf({ kind: "offline", thread, unsent: 0 }))).toMatch(
    /not confirmed yet.*Not invited yet: b@x.org.*would not invite c@x.org/s,
  );
});

it("shows a pending stop in the menu, the panel and the list", () => {
  const thread = threadWith({ visibility: "organization" }, { stop: true });
  const state = { kind: "unshared", thread };
  const open = "your organization may still open the thread";
  expect(said(notesOf(state))).toContain(open);
  expect(emptyOf({ state, isFollowed: false }).text).toContain(open);
  expect(worthListing([{ thread, status: "ended", unsent: 0 }]).map(summaryOf)).toEqual([
    "Organization · Stop pending in Delta",
  ]);
});

it("lists who is here first, and each address once as it stands now", () => {
  const refused = [{ email: "b@x.org", message: "No such user" }];
  const thread = threadWith({ invited: ["a@x.org"], refused }, { invitations: ["B@x.org"] });
  const rows = peopleOf(thread, ["Grace"], ["c@x.org"]);
  expect(rows.map(({ name, label }) => `${name}: ${label}`)).toEqual([
    "Grace: Here now",
    "a@x.org: Invited",
    "B@x.org: Pending",
    "c@x.org: Inviting…",
  ]);
});
