import { styleText } from "node:util";
import type { ModelScript } from "@delta-bridge/fixtures";
import { createStage } from "./stage.ts";
import { watchInTerminal } from "./terminal.ts";

const FIRST_PROMPT = "What does my garden note cover?";
const SECOND_PROMPT = "Fix the typo in it.";

const spoken = (text: string) => ({ text: text.split(/(?<= )/), paceMs: 60 });

const script: ModelScript = {
  [FIRST_PROMPT]: [
    { tools: [{ name: "Read", input: { file_path: "Notes/Garden.md" } }] },
    "When to plant, and what grows in each bed. It also has a typo.",
  ],
  [SECOND_PROMPT]: [
    {
      thinking: 'The note says "tomatos".',
      tools: [
        {
          name: "Edit",
          input: { file_path: "Notes/Garden.md", old_string: "tomatos", new_string: "tomatoes" },
        },
      ],
    },
    spoken('Done: [[Garden]] now says "tomatoes". I left the beds and the links as they were.'),
  ],
};

const narrate = (text: string) => console.log(`\n${styleText(["bold", "cyan"], `» ${text}`)}`);

/** The main job, through the real packages and the real Claude Code. */
export async function walkThrough(): Promise<void> {
  console.log(
    "Claude Code and Delta Bridge are real here. Delta, BojuBot and the model are stand-ins.",
  );
  await using stage = await createStage(script);
  const ada = await stage.desk("ada");

  narrate(`Ada asks BojuBot: ${FIRST_PROMPT}`);
  await ada.view.type(FIRST_PROMPT);

  narrate("She shares the chat with her organization.");
  const { url } = await ada.session.share({ visibility: "organization" });
  if (url === null) throw new Error("The emulator gave no link");
  await ada.session.flush();
  console.log(url);

  narrate("On another computer, Bo runs `delta-bridge watch` with the link, and sees:");
  const watch = watchInTerminal(stage, "bo", url);
  await watch.shown("It also has a typo.");

  narrate("Ada asks for more. Bo sees it as it streams:");
  await ada.view.type(SECOND_PROMPT);
  await watch.shown("The turn ended");

  narrate("To use it in your own vault: npm start -- --vault DIR");
}
