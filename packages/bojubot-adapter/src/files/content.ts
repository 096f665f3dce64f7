import * as z from "zod/mini";
import { spellingsOf } from "./spellings.ts";
import { BASE_TRIGGERS, NOTE_TRIGGERS, type Trigger } from "./triggers.ts";

const text = z.catch(z.optional(z.string()), undefined);
const card = z.catch(z.object({ text, label: text, url: text }), {});
const cards = z.catch(z.array(card), []);
const canvas = z.object({ nodes: cards, edges: cards });

/** Each card as a note. A card with an address is an embedded page. */
function notesInCanvas(json: string): string[] {
  try {
    const { nodes, edges } = canvas.parse(JSON.parse(json));
    return [...nodes, ...edges].flatMap(({ text, label, url }) =>
      [text, label, url && `<iframe src="${url.replaceAll('"', "%22")}">`].flatMap((s) => s ?? []),
    );
  } catch {
    // Obsidian's parser may forgive more than this one.
    return [json];
  }
}

function gains({ find }: Trigger, now: string[], before: string[]): boolean {
  const found = now.flatMap(find);
  if (found.length === 0) return false;
  const known = new Map<string, number>();
  for (const block of before.flatMap(find)) known.set(block, (known.get(block) ?? 0) + 1);
  return found.some((block) => {
    const left = known.get(block) ?? 0;
    known.set(block, left - 1);
    return left <= 0;
  });
}

/** Why a note, canvas or base is held: it has something that runs, and did not have it before. */
export function gainedTrigger(name: string, text: string, before = ""): string | undefined {
  const kind = /\.(md|markdown|mdx|canvas|base)$/.exec(name)?.[1];
  if (kind === undefined) return undefined;
  const read = (file: string) =>
    (kind === "canvas" ? notesInCanvas(file) : [file]).flatMap(spellingsOf);
  const [now, earlier] = [read(text), read(before)];
  const triggers = kind === "base" ? BASE_TRIGGERS : NOTE_TRIGGERS;
  return triggers.find((trigger) => gains(trigger, now, earlier))?.reason;
}
