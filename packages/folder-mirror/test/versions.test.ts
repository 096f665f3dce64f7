import * as fs from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { openVersions } from "../src/index.ts";
import { kept, setup } from "./support/setup.ts";

async function withVersions(...texts: string[]) {
  const world = await setup({ other: "" });
  for (const text of texts) {
    world.checkout.write({ "sub/a.md": text });
    await world.mirror.sync();
  }
  await world.mirror.close();
  const versions = openVersions(world.options);
  const list = await versions.list();
  const fileOf = (index: number) => join(world.options.versionsDirectory, list[index]!.id);
  return { ...world, versions, list, fileOf };
}

it("lists and restores after the share has ended, and keeps what it replaces", async () => {
  const { folder, options, versions, list } = await withVersions("1", "2", "3");
  fs.rmSync(options.stateDirectory, { recursive: true });
  expect(list).toMatchObject(Array(2).fill({ path: "sub/a.md", side: "folder", size: 1 }));
  await versions.restore(list[1]!.id, folder.path);
  expect([folder.read("sub/a.md"), await kept({ versions })]).toEqual(["1", ["3", "2", "1"]]);
  folder.remove("sub");
  await versions.restore(list[0]!.id, folder.path);
  expect(folder.files()).toEqual({ other: "", "sub/a.md": "2" });
});

it("refuses an unknown id, damaged bytes, a missing folder and a folder in the way", async () => {
  const { folder, versions, list, fileOf } = await withVersions("1", "2", "3");
  const { id } = list[0]!;
  await expect(versions.read("../state")).rejects.toMatchObject({ code: "unknown_version" });
  await expect(versions.restore(id, folder.at("x"))).rejects.toMatchObject({ code: "vanished" });
  folder.remove("sub");
  folder.write({ "sub/a.md/b": "b" });
  await expect(versions.restore(id, folder.path)).rejects.toMatchObject({ code: "obstructed" });
  fs.appendFileSync(fileOf(0), "x");
  await expect(versions.read(id)).rejects.toMatchObject({ code: "damaged" });
});

it("keeps versions for 30 days, and leaves one of a newer format alone", async () => {
  const { options, versions, reopen, fileOf } = await withVersions("1", "2", "3");
  const dated = (days: number) => {
    const time = (Date.now() - days * 86_400_000).toString(36).padStart(9, "0");
    return join(options.versionsDirectory, `${time}-000000000`);
  };
  fs.renameSync(fileOf(0), dated(29));
  fs.renameSync(fileOf(1), dated(31));
  const newer = dated(40);
  fs.writeFileSync(newer, '{"format":2}\n');
  await (await reopen()).sync();
  await expect(versions.list()).rejects.toMatchObject({ code: "newer_format" });
  fs.rmSync(newer);
  expect(await kept({ versions })).toEqual(["2"]);
});

it("stays within its size, dropping large versions before old notes", async () => {
  const { versions, reopen } = await withVersions("1", "2", "x".repeat(1_100_000), "4", "5");
  await (await reopen({ maxVersionsBytes: 400 })).sync();
  expect(await kept({ versions })).toEqual(["4", "2"]);
});
