import { spawn } from "node:child_process";
import { expect, it } from "vitest";
import { Ledger } from "../../src/storage/ledger.ts";
import { exclusively } from "../../src/storage/processes.ts";
import { temporaryFolder } from "../support.ts";

it.runIf(process.platform === "linux")("takes the lock of a child that it has just killed", () => {
  const folder = temporaryFolder();
  const child = spawn("sleep", ["60"]);
  new Ledger(folder).commit(() => ({ state: child.pid }));
  child.kill("SIGKILL");
  expect(exclusively(folder, () => "done")).toBe("done");
});
