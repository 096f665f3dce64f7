import type { FilesState, HeldFile } from "@delta-bridge/session";
import { canRelease, describeHeld, howToAllow } from "../files/held.ts";
import { few } from "../words.ts";

function haltOf(files: FilesState): string | undefined {
  if (!("problem" in files)) return undefined;
  const next =
    files.kind === "needs_approval"
      ? "Your next prompt asks whether to go on."
      : files.problem.cure;
  return `The files are not syncing. ${files.problem.cause} ${next}`;
}

const describeAll = (held: HeldFile[]) =>
  [
    `Held: ${few(held.map(describeHeld)).join(" ")}`,
    ...howToAllow(held),
    held.some(canRelease("in")) && "Your next prompt asks whether to accept those that came in.",
  ]
    .filter(Boolean)
    .join(" ");

/** Tells when a folder starts and stops syncing, and each file as it comes to be held. */
export function reportFolder(say: (text: string) => void): (files: FilesState) => void {
  let standing: string | undefined;
  const told = new Set<string>();

  return (files) => {
    if (files.kind === "none" || files.kind === "starting") return;
    const now =
      files.kind === "syncing" ? `${files.directory} is syncing with the thread.` : haltOf(files);
    if (now !== undefined && now !== standing) say(now);
    standing = now;

    const fresh = files.held.filter((file) => !told.has(describeHeld(file)));
    told.clear();
    for (const file of files.held) told.add(describeHeld(file));
    if (fresh.length > 0) say(describeAll(fresh));
  };
}
