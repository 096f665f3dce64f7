import { PRIVATE_PROPERTIES } from "@delta-bridge/bojubot-adapter";
import {
  isMarkedPrivate,
  type PostOptions,
  privateReasons,
  SessionError,
} from "@delta-bridge/session";
import type { Editor, TFile } from "obsidian";
import { readHostPaths } from "../chats/host-paths.ts";
import type { Services } from "../services.ts";
import { size } from "../ui/words.ts";

/** A note, a selection, an attachment or a call's output, as it was when the user chose it. */
export interface Snapshot extends Required<PostOptions> {
  kind: "note" | "selection" | "attachment" | "output";
  text: string;
  /** The kinds of secret that are already masked in `text`. Posting masks the rest. */
  masked?: string[];
  /** Why the file is normally kept out of threads, if it is. */
  privateReason: string | undefined;
}

/** The formats that agents can read. */
const IMAGE = /^(?:png|jpe?g|gif|webp)$/i;
const MAX_BYTES = { image: 5_000_000, text: 1_000_000 };

const refuse = (cause: string, cure: string) =>
  new SessionError({ code: "cannot_post", cause, cure });

export function kindOf(file: TFile, editor?: Editor): Snapshot["kind"] {
  if (editor?.getSelection()) return "selection";
  return file.extension === "md" ? "note" : "attachment";
}

function checkSize(bytes: number, limit: number): void {
  if (bytes <= limit) return;
  const cause = `That is ${size(bytes)}, and a post can hold ${size(limit)}.`;
  throw refuse(cause, "Post a selection or a smaller file.");
}

function decode(bytes: ArrayBuffer): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    const cure = "Post a UTF-8 text file, or a PNG, JPEG, GIF or WebP image.";
    throw refuse("That kind of file cannot be posted.", cure);
  }
}

/** Prefers the editor's text to the file's, since the latest edits may not be saved yet. */
export async function takeSnapshot(
  { plugin, panels, device, vault: directory }: Services,
  file: TFile,
  editor?: Editor,
): Promise<Snapshot> {
  const { vault } = plugin.app;
  const kind = kindOf(file, editor);
  const hostPaths = [
    ...(panels.current?.agent.privatePaths ?? []),
    ...(await readHostPaths({ vault: directory, configDir: vault.configDir })),
  ];
  const reasonFor = privateReasons(directory, { privacy: device.privacy(), hostPaths });
  const facts = { kind, privateReason: reasonFor(file.path) };
  const heading = `${kind === "selection" ? "Selection from" : "Snapshot of"} ${file.path}`;

  if (IMAGE.test(file.extension)) {
    checkSize(file.stat.size, MAX_BYTES.image);
    const data = Buffer.from(await vault.readBinary(file)).toString("base64");
    const mimeType = `image/${file.extension.toLowerCase().replace("jpg", "jpeg")}`;
    return { ...facts, text: heading, images: [{ data, mimeType }] };
  }
  const typed = editor && (editor.getSelection() || editor.getValue());
  checkSize(typed === undefined ? file.stat.size : Buffer.byteLength(typed), MAX_BYTES.text);
  const text = typed ?? decode(await vault.readBinary(file));
  // A selection is private if its note is.
  if (file.extension === "md" && isMarkedPrivate(editor?.getValue() ?? text, PRIVATE_PROPERTIES)) {
    facts.privateReason ??= "Marked as private, or as a BojuBot chat, in its properties";
  }
  return { ...facts, text: `${heading}:\n\n${text}`, images: [] };
}
