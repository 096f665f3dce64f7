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
