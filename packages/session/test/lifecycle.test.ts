import { describe, expect, it } from "vitest";
import { isStopPending, transition, wanted } from "../src/lifecycle.ts";

const fresh = {
  externalId: "p1",
  role: "owner",
  mode: "sharing",
  visibility: "private",
  invited: [],
};
const live = { ...fresh, mode: "recording", threadId: "t", isUploaded: true };
const open = {
  ...live,
  visibility: "organization",
  folder: { id: "f", directory: "/v", reference: "w#t=1" },
};
const stop = { type: "stopped", nextProducerId: "p2" };
const stopped = transition(open, stop);
const organization = { type: "audience_wished", organization: true, invite: [] };
const paused = { type: "paused", isLive: true };
const ending = [{ producerId: "p1", childrenUnder: "p1" }];

describe("transition", () => {
  it.each([
    [
      "keeps the past out of an unfinished share",
      fresh,
      paused,
      { mode: "sharing", isPastClosed: true },
    ],
    [
      "lets a stored chat finish its export",
      fresh,
      { ...paused, isLive: false },
      { isPastClosed: undefined },
    ],
    [
      "dates a new thread",
      fresh,
      { type: "thread_created", threadId: "t", atMs: 5 },
      { createdAtMs: 5 },
    ],
    [
      "does not date it again",
      live,
      { type: "thread_created", threadId: "t", atMs: 9 },
      { createdAtMs: undefined },
    ],
    [
      "begins to record",
      fresh,
      { type: "recording_began", isLive: true },
      { mode: "recording", isLive: true },
    ],
    ["pauses", live, { ...paused, by: "why" }, { mode: "paused", pausedBy: "why" }],
    ["does not pause what has stopped", stopped, paused, { mode: "off" }],
    [
      "resumes",
      { ...live, mode: "paused", pausedBy: "why" },
      { type: "resumed" },
      { mode: "recording", pausedBy: undefined },
    ],
    [
      "stops, and claims nothing yet",
      open,
      stop,
      {
        mode: "off",
        visibility: "organization",
        producerId: "p2",
        folder: { id: "f", directory: "/v" },
        detaching: ["w#t=1"],
        ending,
      },
    ],
    [
      "drops wishes on a stop",
      { ...live, isAudiencePending: true, inviting: ["a"] },
      stop,
      { isAudiencePending: undefined, inviting: [] },
    ],
    [
      "owes nothing for a thread that was never made",
      fresh,
      stop,
      { isUnsharePending: undefined, ending: [] },
    ],
    [
      "becomes private on Delta's word",
      stopped,
      { type: "made_private" },
      { visibility: "private", isUnsharePending: undefined },
    ],
    [
      "lets a later wish overrule a pending stop",
      stopped,
      organization,
      { isUnsharePending: undefined, isAudiencePending: true },
    ],
    [
      "keeps a folder that is chosen again",
      stopped,
      { type: "folder_chosen", folder: { reference: "w" } },
      { detaching: [] },
    ],
    [
      "overstates a pending audience",
      live,
      organization,
      { visibility: "organization", isAudiencePending: true },
    ],
    [
      "does not narrow an audience",
      { ...live, visibility: "unlisted" },
      organization,
      { visibility: "unlisted", isAudiencePending: undefined },
    ],
    [
      "follows Delta's audience",
      open,
      { type: "audience_seen", visibility: "private" },
      { visibility: "private" },
    ],
    [
      "not while one is pending",
      transition(live, organization),
      { type: "audience_seen", visibility: "private" },
      { visibility: "organization" },
    ],
    [
      "lists nobody as invited yet",
      live,
      { ...organization, invite: ["a"] },
      { invited: [], inviting: ["a"] },
    ],
    [
      "lists whom Delta answered for",
      { ...live, inviting: ["A", "b", "c"] },
      {
        type: "invitations_answered",
        asked: ["A", "b"],
        invited: ["a"],
        refused: [{ email: "b" }],
      },
      { invited: ["a"], refused: [{ email: "b" }], inviting: ["c"] },
    ],
    [
      "keeps subagents under their old id",
      live,
      { type: "renewed", producerId: "p2", keepsSubagents: true },
      { producerId: "p2", childrenUnder: "p1", threadId: "t", formerProducers: ["p1"] },
    ],
    [
      "forgets the old thread",
      open,
      { type: "renewed", producerId: "p2", isNewThread: true },
      { creatorId: "p2", threadId: undefined, visibility: "private", formerProducers: [] },
    ],
    [
      "joins",
      { ...live, mode: "off" },
      { type: "joined", workspace: "w" },
      { mode: "recording", workspace: "w" },
    ],
    ["leaves", live, { type: "left" }, { mode: "off" }],
  ])("%s", (_, before, event, expected) => {
    const after = transition(Object.freeze(before), event);
    expect(Object.fromEntries(Object.keys(expected).map((key) => [key, after[key]]))).toEqual(
      expected,
    );
  });
});

describe("wanted", () => {
  it.each([
    ["owner", "sharing", true, ["delivers"]],
    ["owner", "recording", false, ["records", "delivers", "syncsFiles"]],
    ["owner", "recording", true, ["records", "delivers", "watches", "syncsFiles"]],
    ["owner", "paused", true, ["delivers"]],
    ["owner", "off", true, []],
    ["member", "recording", true, ["records", "delivers", "watches", "syncsFiles"]],
    ["member", "paused", true, ["delivers"]],
    ["member", "off", true, ["delivers"]],
  ])("for an %s that is %s (uploaded: %s) runs %j", (role, mode, isUploaded, running) => {
    const wants = wanted({ ...live, role, mode, isUploaded });
    expect(Object.keys(wants).filter((key) => wants[key] === true)).toEqual(running);
  });

  it("takes access away first, and invites ten at a time", () => {
    const invite = Array.from({ length: 11 }, (_, n) => `p${n}`);
    const again = transition(stopped, { type: "audience_wished", organization: false, invite });
    expect(wanted(again).owed).toEqual([
      { to: "make private" },
      { to: "detach", reference: "w#t=1" },
      { to: "end turns", ...ending[0] },
      { to: "invite", emails: invite.slice(0, 10) },
      { to: "invite", emails: ["p10"] },
    ]);
    expect([again, transition(live, organization)].map(isStopPending)).toEqual([true, false]);
  });
});
