import { expect, it } from "vitest";
import { setup, transcriptOf } from "../setup.ts";

const share = ["share", transcriptOf("plain"), "--emulator", "--yes"];

it("counts the same records before and after, and says when --new-thread makes none", async () => {
  const { run, emulator } = await setup();
  const first = await run([...share, "--new-thread"]);
  expect(first.stderr).toContain("What:   4 records and the title");
  expect(first.stdout).toContain("Shared 4 records.");
  expect(first.stderr).not.toContain("No new thread");
  expect((await run([...share, "--new-thread"])).stderr).toContain("No new thread was made");
  expect(emulator.threads()).toHaveLength(1);
});

it("reports an invitation as Delta answered it in the end", async () => {
  const { json, ada } = await setup();
  ada.failNext("thread share", { code: "app_unavailable", retryable: true });
  const { invitations } = await json([...share, "--invite", "bo@example.com", "ada@example.com"]);
  expect(invitations.map(({ status }) => status)).toEqual(["invited", "failed"]);
});

it("says when anyone with the link can open the thread", async () => {
  const { run, json, emulator } = await setup();
  emulator.teammate("ada").setAudience((await json(share)).url, "unlisted");
  const again = await run(share);
  expect(again.stdout).toContain("open to anyone who has the link");
  expect((await run([...share, "--dry-run"])).stdout).toMatch(/^Who: +anyone who has the link/m);
  expect((await run(["status", "--emulator"])).stdout).toContain("shared, anyone with the link,");
});
