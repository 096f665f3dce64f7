import * as z from "zod/mini";
import { inertExcerpt } from "../../render/inert.ts";
import type { Inspection } from "./inspect.ts";
import type { TrustItem } from "./types.ts";

const ITEMS_SHOWN = 50;
const EFFECTS_SHOWN = 30;
const CHARACTERS_SHOWN = 500;

export const trustedFiles = z.array(
  z.object({ path: z.string(), fingerprint: z.string(), restricts: z.boolean() }),
);

type Trusted = z.infer<typeof trustedFiles>;

export const toTrusted = ({ files }: Inspection): Trusted =>
  files.map(({ path, fingerprint, restricts = false }) => ({ path, fingerprint, restricts }));

function bounded({ path, change, effects }: TrustItem): TrustItem {
  const shown = effects.slice(0, EFFECTS_SHOWN).map((line) => inertExcerpt(line, CHARACTERS_SHOWN));
  const left = effects.length - shown.length;
  if (left > 0) shown.push(`And ${left} more, not shown: read the file before you trust it`);
  if (shown.length === 0) shown.push("Sets nothing");
  return { path: inertExcerpt(path, CHARACTERS_SHOWN), change, effects: shown };
}

const aboutTheFolder = (effect: string): TrustItem => ({
  path: ".",
  change: "new",
  effects: [effect],
});

const executes = ({ effects }: TrustItem) =>
  Number(/^(Runs on|Runs as|Starts)/.test(effects[0] ?? ""));

/** What the user has not agreed to, inert and bounded, with what runs by itself first. */
export function untrustedItems({ files, flood }: Inspection, trusted: Trusted): TrustItem[] {
  const known = new Map(trusted.map(({ path, fingerprint }) => [path, fingerprint]));
  const present = new Set(files.map(({ path }) => path));
  const changed = files
    .filter(({ path, fingerprint }) => known.get(path) !== fingerprint)
    .map(({ path, effects }): TrustItem => ({
      path,
      change: known.has(path) ? "changed" : "new",
      effects,
    }));
  const deleted = trusted
    .filter(({ path, restricts }) => restricts && !flood && !present.has(path))
    .map(({ path }): TrustItem => ({
      path,
      change: "changed",
      effects: ["Was deleted, and with it the limits that it set on the agent"],
    }));

  const all = [...deleted, ...changed].sort((a, b) => executes(b) - executes(a));
  const items = all.slice(0, ITEMS_SHOWN).map(bounded);
  const left = all.length - items.length;
  if (left > 0) items.push(aboutTheFolder(`And ${left} more files, not shown`));
  if (flood) items.unshift(aboutTheFolder(`Has ${flood}: too many to check, so anything may run`));
  return items;
}
