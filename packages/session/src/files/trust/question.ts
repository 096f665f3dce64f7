import { inertExcerpt } from "../../render/inert.ts";
import type { HeldFile } from "../../state.ts";
import type { SharedFolder } from "../api.ts";
import { readConfig } from "./effects.ts";
import type { TrustItem, TrustQuestion } from "./types.ts";

const ITEMS_SHOWN = 50;
const EFFECTS_SHOWN = 30;
const CHARACTERS_SHOWN = 500;
const READ_BYTES = 1_000_000;

function bounded({ path, change, effects }: TrustItem): TrustItem {
  const shown = effects.slice(0, EFFECTS_SHOWN).map((line) => inertExcerpt(line, CHARACTERS_SHOWN));
  const left = effects.length - shown.length;
  if (left > 0) shown.push(`And ${left} more, not shown: read the file before you trust it`);
  if (shown.length === 0) shown.push("Sets nothing");
  return { path: inertExcerpt(path, CHARACTERS_SHOWN), change, effects: shown };
}

const executes = ({ effects }: TrustItem) =>
  Number(/^(Runs on|Runs as|Starts)/.test(effects[0] ?? ""));

async function itemFor(folder: SharedFolder, { path, reason, codes }: HeldFile) {
  const bytes = await folder.readIncoming(path);
  const effects =
    bytes && bytes.length <= READ_BYTES
      ? readConfig(path, new TextDecoder().decode(bytes)).effects
      : ["Is too large or unreadable, so what it would run is not known"];
  const why = codes.includes("instructions") ? [] : [reason];
  return bounded({ path, change: "new", effects: [...why, ...effects] });
}

/**
 * Describes what these held files would do, escaped and shortened. Whatever runs automatically
 * comes first.
 */
export async function questionAbout(
  folder: SharedFolder,
  held: readonly HeldFile[],
): Promise<TrustQuestion> {
  const all: TrustItem[] = [];
  for (const file of held) all.push(await itemFor(folder, file));
  const items = all.sort((a, b) => executes(b) - executes(a)).slice(0, ITEMS_SHOWN);
  const left = all.length - items.length;
  if (left > 0)
    items.push({ path: ".", change: "new", effects: [`And ${left} more files, not shown`] });
  return { directory: folder.directory, items };
}
