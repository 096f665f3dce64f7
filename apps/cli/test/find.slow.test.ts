import { createDeltaCli } from "@delta-bridge/delta-cli";
import { expect, it } from "vitest";
import { setup } from "./setup.ts";

it("finds a thread by a term that looks like an option, prints its title as text, and opens it", async () => {
  const { run, json, ada, emulator } = await setup();
  const delta = createDeltaCli(ada.inProcess);
  const producer = { source: "test", externalId: "one" };
  const { thread_id: id } = await delta.createThread(producer);
  const { url, share_id: shareId } = await delta.shareThread(id);
  const update = { sessionUpdate: "session_info_update", title: "Push\x1b]0;owned\x07\nnow" };
  await delta.append(id, [JSON.stringify({ schemaVersion: 1, sequence: 1, update })], producer);
  emulator.teammate("bo").send(url, "Never use --force on main");

  const flags = ["--delta", ada.path];
  const found = await run(["search", ...flags, "--", "--force", "on main"]);
  expect(found).toMatchObject({
    exitCode: 0,
    stdout: `Push\uFFFD]0;owned\uFFFD now\n  ${shareId}`,
  });
  expect(await json(["search", "main on", ...flags])).toMatchObject({ exitCode: 0, threads: [] });

  expect(await json(["open", shareId, ...flags])).toMatchObject({ exitCode: 0, link: url });
  expect(ada.invocations().at(-1).argv).toEqual(["open", url]);
  const refused = await run(["open", ".", ...flags]);
  expect(refused).toMatchObject({ exitCode: 1, stderr: expect.stringContaining("Unknown thread") });
});

it("names a teammate's subthread in a watch, once, by a reference that can be watched", async () => {
  const { run, json, ada, emulator } = await setup();
  const delta = createDeltaCli(ada.inProcess);
  const { thread_id: id } = await delta.createThread({ source: "test", externalId: "one" });
  const { url } = await delta.shareThread(id);
  const bo = emulator.teammate("bo");
  const child = bo.createChild(url, "Tide\ntables");
  const { seen } = run(["watch", url, "--delta", ada.path]);
  await expect.poll(() => seen.stdout).toContain(`── Subthread: Tide tables\n  ${child}\n`);

  bo.send(child, "Find the tides");
  bo.send(url, "Meanwhile");
  await expect.poll(() => seen.stdout).toContain("Meanwhile");
  expect(seen.stdout.match(/Subthread/g)).toHaveLength(1);
  const { items } = await json(["watch", child, "--once", "--delta", ada.path]);
  expect(items).toMatchObject([{ content: { text: "Find the tides" } }]);
});
