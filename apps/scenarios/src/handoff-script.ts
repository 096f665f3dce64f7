import type { ModelScript } from "@delta-bridge/fixtures";

export const PROMPTS = {
  fix: "Fix the typo in my garden note.",
  check: "What does the garden note say now?",
  plan: "Write a plan for the whole year.",
  add: "Add garlic to the north bed.",
  recap: "What did I miss?",
};

/** What the model says while two people pass one note back and forth. The tools really run. */
export function handoffScript({ paceMs = 0, note = "Notes/Garden.md" } = {}): ModelScript {
  const read = { name: "Read", input: { file_path: note } };
  const edit = (old_string: string, new_string: string) => ({
    name: "Edit",
    input: { file_path: note, old_string, new_string },
  });
  const spoken = (text: string, ...then: Promise<unknown>[]) => ({
    text: [...text.split(/(?<= )/), ...then],
    paceMs,
  });
  const never = new Promise(() => undefined);
  return {
    [PROMPTS.fix]: [
      { tools: [read] },
      { thinking: 'The note says "tomatos".', tools: [edit("tomatos", "tomatoes")] },
      spoken('Done: [[Garden]] now says "tomatoes".'),
    ],
    [PROMPTS.check]: [{ tools: [read] }, spoken("Plant tomatoes in May: Ada has fixed the typo.")],
    [PROMPTS.plan]: [spoken("January is for ordering seeds. February is for ", never)],
    [PROMPTS.add]: [
      { tools: [edit("lettuce and chard", "lettuce, chard and garlic")] },
      spoken("Garlic is in the north bed."),
    ],
    [PROMPTS.recap]: [spoken("Bo had garlic added to the north bed.")],
  };
}
