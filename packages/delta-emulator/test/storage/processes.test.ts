import { spawn } from "node:child_process";
import { expect, it } from "vitest";
import { Ledger } from "../../src/storage/ledger.ts";
import { exclusively, isZombie } from "../../src/storage/processes.ts";
import { temporaryFolder } from "../support.ts";

const startChild = () => spawn(process.execPath, ["-e", "process.stdin.resume()"]);

it("takes the lock of a child that it has just killed", () => {
  const folder = temporaryFolder();
  const child = startChild();
  new Ledger(folder).commit(() => ({ state: child.pid }));
  child.kill("SIGKILL");
  expect(exclusively(folder, () => "done")).toBe("done");
});

it("tells a killed child from a live one in macOS's way", { tags: "signals" }, () => {
  const child = startChild();
  expect(isZombie(child.pid, "darwin")).toBe(false);
  child.kill("SIGKILL");
  // This loop never yields, so Node cannot collect the child meanwhile.
  const giveUpAt = Date.now() + 30_000;
  while (!isZombie(child.pid, "darwin") && Date.now() < giveUpAt);
  expect(isZombie(child.pid, "darwin")).toBe(true);
});
