import { expect, it } from "vitest";
import { setup } from "./setup.ts";

it("passes a working Delta", async () => {
  const { run, ada } = await setup();
  const { exitCode, stdout } = await run(["doctor", "--delta", ada.path]);
  expect(exitCode).toBe(0);
  expect(stdout).toMatch(/✓ Contract: version 8\n✓ Account: ada\n✓ Organization: .+\n\nReady/);
});

it("gives the first failure's cause and cure, as text and as JSON", async () => {
  const { run, json } = await setup({ signedOut: true });
  const { exitCode, stdout } = await run(["doctor", "--emulator"]);
  expect(exitCode).toBe(1);
  expect(stdout).toMatch(
    /✗ Account: .*not signed in.*\n.*auth login.*\n- Organization: not checked$/,
  );

  expect(await json(["doctor", "--emulator"])).toMatchObject({
    exitCode: 1,
    ok: false,
    error: { code: "authentication_required" },
    checks: ["ok", "ok", "failed", "skipped"].map((status) => ({ status })),
  });
});

it("probes only with consent", async () => {
  const { run, emulator } = await setup();
  const { exitCode, stdout, stderr } = await run(["doctor", "--probe", "--emulator"]);
  expect([exitCode, stdout]).toEqual([1, ""]);
  expect(stderr).toMatch(/keeps a thread for ever.*Add --yes to probe/s);
  expect(emulator.threads()).toEqual([]);
});

it(
  "stops a probe at Ctrl-C, prints the answers so far, and says what remains",
  { tags: "signals" },
  async () => {
    const { run, ada } = await setup({ holdUploads: true });
    const probe = run(["doctor", "--probe", "--yes", "--delta", ada.path]);
    // The second status is the wait for a link, which never comes.
    const statuses = () =>
      ada.invocations().filter(({ argv }) => argv.includes("status") && argv.includes("thread"));
    await expect.poll(() => statuses().length, { timeout: 20_000 }).toBeGreaterThan(1);
    probe.kill("SIGINT");
    const { exitCode, stdout, stderr } = await probe;
    expect(exitCode).toBe(1);
    expect(stdout).toMatch(
      /^Probe of Delta by delta-bridge .*Stopped\..*private thread: accepted/s,
    );
    expect(stdout).not.toMatch(/\bada\b|\//);
    expect(stderr).toContain("One private thread stays in Delta");
    expect(ada.running()).toEqual([]);
  },
);
