import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { privatePhrase } from "@delta-bridge/fixtures";
import { describe, expect, it } from "vitest";
import { createStage } from "../src/stage.ts";
import { watchAs } from "./watching.ts";

const tool = (name, input) => ({ name, input });
const garden = { file_path: "Notes/Garden.md" };
const forever = new Promise(() => {});

const script = {
  "Fix the typo": [
    { thinking: "Read it first.", text: "Let me look.", tools: [tool("Read", garden)] },
    { tools: [tool("Edit", { ...garden, old_string: "tomatos", new_string: "tomatoes" })] },
    { tools: [tool("Read", { file_path: "Notes/Missing.md" })] },
    'Fixed.\n@@BOJU {"action":"show-notice","message":"Done"}',
  ],
  "Thank you": ["Any time."],
  "Tell a story": [{ text: ["Once upon ", "a time ", forever] }],
};

describe.each(["release", "next"])(
  "a chat on the real Claude Code, in BojuBot %s",
  (generation) => {
    it("reaches a teammate as it streams: thinking, tools, a failure, a second turn, a stop", async () => {
      await using stage = await createStage(script);
      const ada = await stage.desk("ada", { generation });
      const { url, threadId } = await ada.session.share({
        visibility: "organization",
        everything: true,
      });
      const bo = watchAs(stage, "bo", url);

      ada.bojubot.openNotes("Journal/2026-04-12.md");
      await ada.view.type("Fix the typo");
      await ada.view.type("Thank you");
      const story = ada.view.type("Tell a story");
      await expect.poll(() => bo.lines().at(-1)).toMatch(/^agent_message: Once upon a time/);
      await expect
        .poll(() => bo.view.turn)
        .toMatchObject({ state: "running", user: { name: "Ada" } });
      ada.view.pressStop();
      await story;
      await expect.poll(() => bo.view.turn.state).toBe("idle");

      expect(bo.lines().map((line) => line.trimEnd())).toEqual([
        "user_message: Fix the typo",
        "agent_thought: Read it first.",
        "agent_message: Let me look.",
        "Read Notes/Garden.md [completed]",
        "Edit Notes/Garden.md [completed]",
        "Read Notes/Missing.md [failed]",
        "agent_message: Fixed.",
        "user_message: Thank you",
        "agent_message: Any time.",
        "user_message: Tell a story",
        "agent_message: Once upon a time",
      ]);
      const diff = bo.view.items()[4].content.content.find(({ type }) => type === "diff");
      expect(diff.patch.text).toMatch(/^--- a\/Notes\/Garden\.md$[^]*^\+Plant tomatoes in May/m);
      expect(await readFile(join(ada.vault, "Notes/Garden.md"), "utf8")).toContain("tomatoes");

      const records = stage.emulator.records(threadId);
      expect(records.flatMap(({ update }) => update.stopReason ?? [])).toEqual([
        "end_turn",
        "end_turn",
        "cancelled",
      ]);
      expect(stage.emulator.threads()).toMatchObject([{ title: "Fix the typo" }]);
      expect(stage.model.requests[0].prompt).toContain(privatePhrase);
      expect(JSON.stringify(records)).not.toMatch(new RegExp(`${privatePhrase}|Journal/|@@BOJU`));
      expect(ada.bojubot.uncaught).toEqual([]);
    });
  },
);

it.each(["release", "documented"])(
  "shares in mid-turn with no gap or overlap, and carries on after a restart (%s)",
  async (generation) => {
    const { promise: shared, resolve: goOn } = Promise.withResolvers();
    const { promise: halfway, resolve: reached } = Promise.withResolvers();
    await using stage = await createStage({
      One: ["First."],
      Two: [
        { text: "Looking.", tools: [tool("Read", garden)] },
        { text: ["Sec", reached, shared, "ond."] },
      ],
      Three: ["Third."],
    });
    const ada = await stage.desk("ada", { generation });
    await ada.view.type("One");
    const second = ada.view.type("Two");
    await halfway;
    const { url } = await ada.session.share({ invite: ["bo@example.com"] });
    goOn();
    await second;
    await ada.session.flush();
    await ada.close();

    const restarted = await ada.openPanel();
    await restarted.view.type("Three");
    await restarted.session.flush();

    // The documented API does not tell what was typed, though the transcript does.
    const typed = (text) =>
      generation === "release"
        ? `user_message: ${text}`
        : expect.stringMatching(/^user_message: \W/);
    await expect
      .poll(watchAs(stage, "bo", url).lines)
      .toEqual([
        "user_message: One",
        "agent_message: First.",
        typed("Two"),
        "agent_message: Looking.",
        "Read Notes/Garden.md [completed]",
        "agent_message: Second.",
        typed("Three"),
        "agent_message: Third.",
      ]);
    expect(JSON.stringify(stage.emulator.records(url))).not.toContain(privatePhrase);
  },
);
