/**
 * `share --files` can confirm an upload only where a mount can be asked to stop.
 * @module-tag signals
 */
import { readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { expect, it } from "vitest";
import { setup, transcriptOf } from "../setup.ts";

const plain = transcriptOf("plain");
const PRIVATE = "---\nprivate: true\n---\nPay";

it("shares any folder, says what leaves, stays and is held, and takes flags for the held", async () => {
  const { run, share, json, save, home, emulator } = await setup();
  await save("Launch/Notes/Plan.md", "Hello");
  await save("Launch/.env", "GREETING=hello");
  await save("Launch/Ada.md", PRIVATE);
  await save("Launch/Bo.md", PRIVATE);
  const command = ["share", plain, "--emulator", "--files", "Launch"];

  const { stdout, stderr } = await run([...command, "--yes"]);
  expect(stderr).toMatch(
    /Files: +1 file.*\nStays: +\.env\nHeld: +Ada\.md: .*\n +Bo\.md: .*\nGit: +No history/,
  );
  expect(stdout).toContain(`Uploaded ${join(home, "Launch")}, but for 2 held files.`);
  expect(stdout).toMatch(/Held: Ada\.md \(not sent\).*marked private/);
  const link = stdout.split("\n").at(-1);
  expect(emulator.files(link)).toEqual({ "Notes/Plan.md": "Hello" });

  await save("Launch/New.md", "New");
  const dry = await run([...command, "--dry-run"]);
  expect(dry.stdout).toMatch(/kB {2}New\.md[^]*held {2}Ada\.md[^]*stays {2}\.env/);
  expect(emulator.files(link)).not.toHaveProperty(["New.md"]);

  const flags = ["--files", "Launch", "--exclude-flagged", "--allow", "Ada.md"];
  expect(await share(plain, flags)).toMatchObject({ exitCode: 0, held: [] });
  expect(Object.keys(emulator.files(link)).sort()).toEqual(["Ada.md", "New.md", "Notes/Plan.md"]);
  expect((await json(["files", "--emulator"])).folders).toMatchObject([{ keptOut: ["Bo.md"] }]);
  expect(await readdir(join(home, "Launch"))).not.toContain(".git");
});

it("says whether history goes, and refuses one that looks private", async () => {
  const { run, spawn, save, home, emulator } = await setup();
  await save("code/Pay.md", PRIVATE);
  await save("code/main.js", "1");
  const script = `git init -q && git init -q --bare ../remote && git init -q --bare ../empty &&
    git remote add origin "$HOME/remote" && git add . &&
    git -c user.name=Ada -c user.email=ada@example.com commit -qm Start && git push -qu origin HEAD`;
  await spawn("sh", ["-c", script], { cwd: join(home, "code"), reject: true });
  const share = (...flags) =>
    run(["share", plain, "--emulator", "-y", "--files", "code", ...flags]);

  const refused = await share();
  expect(refused.exitCode).toBe(1);
  expect(refused.stderr).toMatch(/pushed history of .*remote goes[^]*Pay\.md.*\nAdd --no-remote/);
  expect((await share("--no-remote", "--dry-run")).stdout).toContain("No history goes.");
  expect(emulator.threads()).toEqual([]);

  const shared = await share("--remote", "empty");
  expect(shared.stderr).toContain(`No history goes. Teammates join through ${join(home, "empty")}`);
  expect(emulator.files(shared.stdout.split("\n").at(-1))).toEqual({ "main.js": "1" });
});

it("holds many deletions until their folder is allowed", async () => {
  const { share, save, home, emulator } = await setup();
  await save("Launch/Plan.md", "Plan");
  for (let note = 0; note < 26; note++) await save(`Launch/Old/${note}.md`, `${note}`);
  const { url } = await share(plain, ["--files", "Launch"]);
  await rm(join(home, "Launch/Old"), { recursive: true });
  expect((await share(plain, ["--files", "Launch", "--allow", "Ol"])).held).toHaveLength(26);
  expect((await share(plain, ["--files", "Launch", "--allow", "Old"])).held).toEqual([]);
  expect(emulator.files(url)).toEqual({ "Plan.md": "Plan" });
});

it("fails while Delta cannot upload the files, and finishes when run again", async () => {
  const { share, save, ada, emulator } = await setup();
  await save("Launch/Plan.md", "First");
  const { url } = await share(plain, ["--files", "Launch"]);

  await save("Launch/Plan.md", "Second");
  ada.configure({ fileUploads: "fail" });
  const impatient = { env: { ...ada.env, DELTA_BRIDGE_WAIT_SECONDS: "0" } };
  expect(await share(plain, ["--files", "Launch"], impatient)).toMatchObject({
    exitCode: 1,
    error: { code: "files_not_uploaded" },
  });
  ada.configure({ fileUploads: "succeed", remount: "resets-local" });
  expect(await share(plain, ["--files", "Launch"])).toMatchObject({ exitCode: 0, url });
  expect(emulator.files(url)).toEqual({ "Plan.md": "Second" });
});
