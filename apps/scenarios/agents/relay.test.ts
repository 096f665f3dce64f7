import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { privatePhrase } from "@delta-bridge/fixtures";
import { codex, gemini } from "@delta-bridge/fixtures/acp";
import { expect, it } from "vitest";
import { createStage } from "../src/stage.ts";
import { acpDesk } from "../test/acp-desk.ts";
import { runningOn, watchAs } from "../test/watching.ts";

const claude = {
  read: (file_path) => ({ name: "Read", input: { file_path } }),
  replaceLine: (file_path, old_string, new_string) => ({
    name: "Edit",
    input: { file_path, old_string, new_string },
  }),
};

const bed = (crop) => `- North bed: lettuce and ${crop}`;

/** Each edit can succeed only on the file as the one before left it. */
const LEGS = [
  { user: "ada", agent: claude, from: "chard", to: "leeks" },
  { user: "bo", agent: codex, from: "leeks", to: "garlic" },
  { user: "cy", agent: gemini, from: "garlic", to: "onions" },
  { user: "ada", agent: claude, from: "onions", to: "beans" },
].map((leg) => ({ ...leg, prompt: `Sow ${leg.to}, please.`, reply: `The ${leg.to} are in.` }));

const RECAP = "What happened?";

const script = Object.fromEntries([
  [RECAP, ["A lot."]],
  ...LEGS.map(({ agent, from, to, prompt, reply }) => [
    prompt,
    [
      { tools: [agent.read("Garden.md")] },
      { tools: [agent.replaceLine("Garden.md", bed(from), bed(to))] },
      reply,
    ],
  ]),
]);

it("passes a folder from BojuBot to Codex to Gemini and back, and tells each agent once", async () => {
  await using stage = await createStage(script);
  const ada = await stage.desk("ada");
  const folderOf = (user) => join(stage.directory, user, user === "ada" ? "vault/Notes" : "Notes");
  const session = await ada.startIn(folderOf("ada"));
  const { url } = await session.share({ visibility: "organization", files: folderOf("ada") });
  const di = watchAs(stage, "di", url);

  const desks = [];
  const speakers = { ada: (text) => ada.view.type(text) };
  async function arrive(user, { launch }) {
    const desk = await acpDesk(stage, user, ["--join", url, "--into", folderOf(user)], { launch });
    const id = await desk.open(desk.home);
    desks.push(desk);
    speakers[user] = (text) => desk.prompt(id, text);
  }
  const noteOf = (user) => readFile(join(folderOf(user), "Garden.md"), "utf8");
  /** Resolves once Delta has the whole turn. */
  async function say(user, text, reply) {
    const before = di.lines().length;
    await speakers[user](text);
    await expect.poll(() => di.lines().slice(before)).toContain(`agent_message: ${reply}`);
    await expect.poll(() => di.view.turn.state).toBe("idle");
  }

  for (const { user, agent, from, prompt, reply } of LEGS) {
    if (!speakers[user]) await arrive(user, agent);
    await expect.poll(() => noteOf(user)).toContain(bed(from));
    await expect.poll(() => session.state.working).toBeNull();
    await say(user, prompt, reply);
  }

  // A conversation holds an agent's own words once too, so more than once is a repeat either way.
  for (const user of ["bo", "cy", "ada"]) {
    await expect.poll(() => noteOf(user)).toContain(bed("beans"));
    // News that is still on its way to this computer goes with the next prompt.
    const recap = async () => {
      await say(user, RECAP, "A lot.");
      return JSON.stringify(stage.model.requests.at(-1).messages);
    };
    await expect.poll(recap).toContain(LEGS.at(-1).reply);
    const conversation = await recap();
    const timesTold = (text) => conversation.split(text).length - 1;
    for (const { user: author, prompt, reply, to } of LEGS) {
      const times = { prompt: timesTold(prompt), reply: timesTold(reply) };
      expect(times, `${user}, of the ${to}`).toEqual({ prompt: 1, reply: 1 });
      if (author !== user) expect(timesTold(`> +${bed(to)}`), `${user}, of the ${to}`).toBe(1);
    }
    if (user !== "ada") expect(conversation).not.toContain(privatePhrase);
  }

  for (const desk of desks) expect((await desk.quit()).exitCode).toBe(0);
  await session.close();
  expect(["ada", "bo", "cy"].flatMap((user) => runningOn(stage, user))).toEqual([]);
});
