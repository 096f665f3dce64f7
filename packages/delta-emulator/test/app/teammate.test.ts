import { expect, it } from "vitest";
import { as, running, said, setupShared } from "../support.ts";

it("takes over, answers, edits and removes, as a watch sees it live and in a snapshot", async () => {
  const { emulator, ada, id } = await setupShared();
  await ada.append(id, [running(1), said(2, 1)]);
  const watch = await ada.watch(id, ...as("ada"));
  const bo = emulator.teammate("bo");
  expect(() => bo.reply(id, "Too soon")).toThrow("no running turn");

  const prompt = bo.send(id, "My turn");
  const call = bo.toolCall(id, { toolCallId: "c", title: "Read", open: true });
  expect(bo.toolCall(id, { toolCallId: "c" })).toBe(call);
  const reply = bo.reply(id, "Do", { open: true });
  bo.edit(id, reply, "Done");
  bo.finish(id);
  bo.remove(id, call);
  await watch.until({ type: "remove", id: call });

  expect(watch.frames("producer.turn")).toMatchObject([{ sequence: 1, status: "superseded" }]);
  expect(watch.frames("item.append")).toMatchObject([{ id: reply, text: "ne" }]);
  expect(watch.frames("turn").slice(-2)).toMatchObject([
    { user: { name: "Bo" } },
    { state: "idle" },
  ]);
  expect(await ada.append(id, [said(3, 1)])).toEqual(["fenced"]);
  expect(emulator.items(id).slice(1)).toMatchObject([
    { id: prompt, kind: "user_message", author: { name: "Bo" }, content: { text: "My turn" } },
    { id: reply, after_id: prompt, open: false, content: { text: "Done" } },
  ]);
  expect(() => bo.edit(id, call, "Gone")).toThrow("no such item");
});

it("delivers comments with what they point at, without taking the turn", async () => {
  const { emulator, ada, id } = await setupShared({ firstTurnFrame: "before-live" });
  await ada.append(id, [running(1), said(2, 1)]);
  const bo = emulator.teammate("bo");
  const root = bo.comment(id, { text: "Why?", quote: "text 2" });
  const answer = bo.comment(id, { text: "I see", replyTo: root });
  bo.comment(id, { text: "Typo", path: "a.md", firstLine: 2, lastLine: 3, lines: ["x", "y"] });

  const watch = await ada.watch(id);
  const [quoted, carrier] = emulator.items(id);
  const types = watch.lines().map(({ type }) => type);
  expect(types.join(" ")).toContain("item comment comment comment turn live");
  expect(watch.frames("turn")).toMatchObject([{ user: { name: "Ada" } }]);
  expect(carrier.content).toEqual({});
  expect(watch.frames("comment").map(({ comment }) => comment)).toMatchObject([
    { chain: root, delivered_with: carrier.id, target: { item_id: quoted.id, quote: "text 2" } },
    { chain: root, after_id: root, target: null },
    { target: { path: "a.md", regions: [{ first_line: 2, last_line: 3, text: "x\ny" }] } },
  ]);

  bo.edit(id, root, "How?");
  bo.remove(id, answer);
  await watch.until({ type: "comment.remove", id: answer });
  expect(watch.frames("comment").at(-1).comment).toMatchObject({ id: root, text: "How?" });
});

it("follows the access rules, as a library and as commands", async () => {
  const { emulator, ada, bo, id, url } = await setupShared();
  const sent = await bo.run("app", "send", url, "--", "--hello");
  await bo.run("app", "comment", url, "Mine", "--item", sent.id);
  const watch = await bo.watch(url);
  expect(watch.frames("item")[0].item).toMatchObject({ id: sent.id, content: { text: "--hello" } });
  expect(watch.frames("comment")[0].comment.target.item_id).toBe(sent.id);

  expect(() => emulator.teammate("bo").revoke(id, "ada")).toThrow("only the owner");
  await ada.run("app", "revoke", id, "bo");
  await watch.exited;
  expect(watch.lines().at(-1).error).toMatchObject({ code: "not_visible", retryable: false });
  expect(() => emulator.teammate("bo").send(id, "Let me in")).toThrow("no access");
});
