import { readdirSync } from "node:fs";
import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { DeltaCliError } from "@delta-bridge/delta-cli";
import { expect, it, onTestFinished, vi } from "vitest";
import { probeDelta, probeText } from "../../src/index.ts";
import { createWorld } from "../world.ts";

const NEWEST = { min: 8, max: 13 };

/** `before` names what to do as a question begins. */
async function probe(settings, { before = {}, wrap = (delta) => delta, ...options } = {}) {
  const world = createWorld({ syncAfterExitMs: 0, ...settings });
  const temporary = join(world.directory, "tmp");
  await mkdir(temporary);
  for (const name of ["TMPDIR", "TEMP"]) vi.stubEnv(name, temporary);
  onTestFinished(() => vi.unstubAllEnvs());

  const stopping = new AbortController();
  const report = await probeDelta(wrap(world.cli("ada")), {
    settleMs: 100,
    signal: stopping.signal,
    onQuestion: ({ id }) => before[id]?.(world.ada, stopping),
    ...options,
  });

  expect(world.running()).toEqual([]);
  expect(readdirSync(temporary)).toEqual([]);
  const outcomes = report.findings.map((each) => [
    each.id,
    each.status === "answered" ? each.answer : `${each.status}: ${each.code ?? each.why}`,
  ]);
  return { ...world, report, answers: Object.fromEntries(outcomes) };
}

const INVALID = "rejected (invalid_record)";
const UNPROVEN =
  "pending cancelled deleteKind locations deleteDiff fileLink obsidianLink maxTokens requiresAction";
const unproven = (answer) => Object.fromEntries(UNPROVEN.split(" ").map((id) => [id, answer]));

/** The settings whose value is also the probe's answer. */
const DEFAULTS = {
  accountLogin: "reported",
  personalField: "omitted",
  resendEquality: "bytes",
  fencedResend: "duplicate",
  supersededIdle: "fenced",
  unopenedTurn: "recorded",
  stopStatus: "superseded",
  firstTurnFrame: "after-live",
  resendFrame: "item.append",
  messagesClose: "next-item",
  messageIdScope: "producer",
  ownerDeathStatus: "finished",
  emptyMount: "accepted",
  reattach: "accepted",
  prepareScript: "runs",
  untrackedFolders: "skipped",
  remount: "overwrites-local",
};
const OTHERS = {
  accountLogin: "omitted",
  personalField: "reported",
  resendEquality: "value",
  fencedResend: "fenced",
  supersededIdle: "recorded",
  unopenedTurn: "fenced",
  unknownFields: "ignored",
  stopStatus: "finished",
  firstTurnFrame: "before-live",
  resendFrame: "item",
  messagesClose: "turn-end",
  messageIdScope: "turn",
  ownerDeathStatus: "superseded",
  prepareScript: "skipped",
  untrackedFolders: "synced",
  remount: "keeps-local",
};

it("finds the emulator's default answers on one private thread, and reports nothing personal", async () => {
  const { report, answers, emulator, ada, directory } = await probe({ contract: NEWEST });
  expect(answers).toMatchObject({
    ...DEFAULTS,
    ...unproven("accepted"),
    appendBeforeUpload: "inconclusive",
    unknownFields: INVALID,
    reusedNumber: INVALID,
    chunk: INVALID,
    refusedNumber: "yes",
    image: "no",
    plansInWatch: "absent",
    notice: "absent",
    noRemote: "rejected (invalid_reference)",
    syncAfterExit: "no",
  });
  expect(report.findings.filter(({ status }) => status !== "answered")).toEqual([]);
  expect(report).toMatchObject({ ok: true, isStopped: false, contract: 13 });
  expect(report.remains.join(" ")).toMatch(/^One private thread stays.*folder is deleted\.$/);

  const left = { visibility: "private", invited: [], worktrees: [], runningTurn: null };
  expect(emulator.threads()).toMatchObject([{ ...left, title: "Delta Bridge probe" }]);
  const [{ threadId, url }] = emulator.threads();
  const said = JSON.stringify(report) + probeText(report, "a test");
  for (const personal of [threadId, url, directory]) expect(said).not.toContain(personal);
  expect(said).not.toMatch(/\bada\b|org_|[/\\@]|[0-9a-f]{8}/i);
  const named = ada.invocations().filter(({ argv }) => /^(append|watch|stop)$/.test(argv[2]));
  expect(named.length).toBeGreaterThan(50);
  expect(named.filter(({ argv }) => !argv.includes(threadId))).toEqual([]);
});

it("finds each of the emulator's other answers", async () => {
  const refusing = { unprovenValues: "rejected", emptyMount: "rejected", reattach: "rejected" };
  const { report, answers } = await probe(
    { ...OTHERS, ...refusing, holdUploads: true, appendBeforeUpload: "not_visible" },
    {
      before: {
        upload: (ada) => ada.configure({ holdUploads: false }),
        syncAfterExit: (ada) => ada.configure({ syncAfterExitMs: 3_600_000 }),
        remount: (ada) => ada.configure({ syncAfterExitMs: 0 }),
      },
    },
  );
  expect(answers).toMatchObject({
    ...OTHERS,
    ...unproven(INVALID),
    appendBeforeUpload: "rejected (not_visible)",
    emptyMount: "rejected (failed)",
    reattach: expect.stringMatching(/^rejected/),
    syncAfterExit: "yes",
    plansInWatch: "skipped: it needs contract 10",
  });
  expect(report.ok).toBe(true);
});

it.each([
  [
    { contract: NEWEST, plansInWatch: "items" },
    { plansInWatch: "plan", notice: "notice" },
  ],
  [
    { remount: "resets-local", unopenedTurn: "rejected" },
    { remount: "resets-local", unopenedTurn: INVALID },
  ],
  [
    { remount: "refused", slowThreads: { commands: 4, error: "not_visible" } },
    { remount: "rejected (failed)", upload: "private" },
  ],
  [{ linkDelayMs: 3_600_000 }, { appendBeforeUpload: "accepted" }],
])("finds the answers of %j", async (settings, expected) => {
  expect((await probe(settings, { only: Object.keys(expected) })).answers).toMatchObject(expected);
});

it("loses only the question that fails or hangs, and repeats none of Delta's words", async () => {
  const secret = "/home/ada/Diary";
  const error = { code: secret, message: secret, reason: secret, retryable: false };
  const { report, answers } = await probe(
    {},
    {
      only: ["upload", "resend", "resendEquality", "reusedNumber", "gap"],
      timeoutMs: 1500,
      before: {
        resend: (ada) => ada.failNextAppend({ error }),
        resendEquality: (ada) => ada.failNextAppend({ kind: "hang" }),
        reusedNumber: (ada) => ada.failNextAppend({ error: { code: "app_unavailable" } }),
      },
      wrap: (delta) => ({
        ...delta,
        status: async (...args) => ({ ...(await delta.status(...args)), visibility: secret }),
      }),
    },
  );
  expect(answers).toMatchObject({
    upload: "other",
    resend: "failed: other",
    resendEquality: "failed: timeout",
    reusedNumber: INVALID,
    gap: "rejected (sequence_gap)",
  });
  expect(JSON.stringify(report)).not.toContain("Diary");
  expect(report.ok).toBe(false);
  expect(probeText(report, "a test")).toContain(
    "- The same record again: no answer (other), EXPECTED duplicate\n",
  );
});

it("stops with both folders mounted, and clears up", async () => {
  let stopping;
  const { report, answers, emulator } = await probe(
    {},
    {
      only: ["takeover", "prepareScript", "sync"],
      before: { prepareScript: (_, controller) => (stopping = controller) },
      wrap: (delta) => ({
        ...delta,
        mountThread: (...args) => delta.mountThread(...args).finally(() => stopping?.abort()),
      }),
    },
  );
  expect(report.isStopped).toBe(true);
  expect(answers).toMatchObject({ takeover: "superseded", sync: "skipped: the probe was stopped" });
  expect(emulator.threads()).toMatchObject([{ worktrees: [], runningTurn: null }]);
});

it("says so when Delta keeps its copy of the folder", async () => {
  let computer;
  const failUploads = () => computer.configure({ fileUploads: "fail-silently" });
  const { report } = await probe(
    {},
    {
      only: ["prepareScript"],
      before: { prepareScript: (ada) => (computer = ada) },
      wrap: (delta) => ({
        ...delta,
        mountThread: (...args) => delta.mountThread(...args).finally(failUploads),
      }),
    },
  );
  expect(report.remains).toContainEqual(expect.stringContaining("Delta kept a copy"));
});

it("asks nothing more without a thread", async () => {
  const createThread = () => Promise.reject(new DeltaCliError("No", { code: "failed" }));
  const { report, answers } = await probe({}, { wrap: (delta) => ({ ...delta, createThread }) });
  expect(new Set(Object.values(answers))).toEqual(
    new Set(["failed: failed", "skipped: there is no thread"]),
  );
  expect(report.remains).toEqual([expect.stringContaining("did not confirm")]);
});

it("makes nothing when nobody is signed in", async () => {
  const { cli, emulator } = createWorld({ signedOut: true });
  await expect(probeDelta(cli("ada"))).rejects.toThrow("not signed in");
  expect(emulator.threads()).toEqual([]);
});
