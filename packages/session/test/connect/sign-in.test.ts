import { createDeltaCli } from "@delta-bridge/delta-cli";
import { expect, it } from "vitest";
import { checkSetup, signIn } from "../../src/index.ts";
import { createWorld, quickClock } from "../world.ts";

const TERMS = "https://example.com/terms";

function signedOut(login) {
  const { ada } = createWorld({ signedOut: true, login });
  const delta = createDeltaCli(ada.inProcess);
  const shown = [];
  const opened = [];
  function openUrl(url, { hasTab } = {}) {
    shown.push(url);
    if (!hasTab) opened.push(url);
  }
  return {
    ...{ ada, delta, shown },
    start: (options) => signIn(delta, { openUrl, clock: quickClock, ...options }),
    tabs: () => [...ada.openedTabs(), ...opened],
    runs: (word) => ada.invocations().filter(({ argv }) => argv.includes(word)).length,
  };
}

it("opens one tab, and none for someone who is signed in", async () => {
  const { start, tabs, shown } = signedOut("approved");
  expect(await start()).toBe("ada");
  expect(await start()).toBe("ada");
  expect(tabs()).toEqual([expect.stringContaining("/login/")]);
  expect(shown).toEqual(tabs());
});

it("says when the sign-in expires", async () => {
  await expect(signedOut("expired").start()).rejects.toThrow("The sign-in expired.");
});

it("waits through the terms page and an outage, still with one tab", async () => {
  const { ada, start, tabs, shown, runs } = signedOut("access_denied");
  ada.failNext("auth status", { code: "app_unavailable", retryable: true });
  const signingIn = start();
  await expect.poll(() => runs("status")).toBeGreaterThan(2);
  ada.configure({ login: "approved" });
  expect(await signingIn).toBe("ada");
  expect(shown).toEqual([expect.stringContaining("/login/"), TERMS]);
  expect(tabs()).toHaveLength(1);
});

it("outlasts a restart of the Delta app", async () => {
  const { ada, start, tabs, runs } = signedOut("pending");
  ada.failNext("auth wait", { code: "app_unavailable", retryable: true });
  const signingIn = start();
  await expect.poll(() => runs("status")).toBeGreaterThan(1);
  ada.configure({ login: "approved" });
  expect(await signingIn).toBe("ada");
  expect(tabs()).toHaveLength(1);
});

it.each([
  ["pending", "wait"],
  ["access_denied", "status"],
])("leaves nothing running when it is cancelled while %s", async (login, command) => {
  const { ada, start, runs } = signedOut(login);
  const cancel = new AbortController();
  const failure = start({ signal: cancel.signal }).catch(({ problem }) => problem);
  await expect.poll(() => runs(command)).toBeGreaterThan(0);
  cancel.abort();
  expect((await failure).code).toBe("cancelled");
  expect(ada.running()).toEqual([]);
});

it("gives up on the terms after 15 minutes, and opens them at the next try", async () => {
  const { delta, start, tabs } = signedOut("access_denied");
  let nowMs = 0;
  const clock = { now: () => nowMs, sleep: async () => void (nowMs += 5 * 60_000) };
  const problem = { code: "terms_not_accepted", cure: expect.stringContaining(TERMS) };
  await expect(start({ clock })).rejects.toMatchObject({ problem });
  expect(nowMs).toBe(15 * 60_000);
  expect((await checkSetup(delta))[2]).toMatchObject({ problem });
  await expect(start({ clock })).rejects.toMatchObject({ problem });
  expect(tabs().slice(1)).toEqual([TERMS]);
});

it.each([
  [{ reason: "terms_not_accepted", url: "file:///terms.exe" }, "bad_login_url"],
  [{ reason: "suspended", url: TERMS }, "access_denied"],
])("neither opens nor waits for %j", async (denial, code) => {
  const delta = { authLogin: async () => ({ status: "access_denied", ...denial }) };
  const openUrl = () => expect.unreachable();
  await expect(signIn(delta, { openUrl })).rejects.toMatchObject({ problem: { code } });
});
