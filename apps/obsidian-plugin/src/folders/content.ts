import { extname } from "node:path";
import { inertText } from "@delta-bridge/session/render";
import { structuredPatch } from "diff";
import type { Line } from "../ui/lines.ts";

export const MAX_SHOWN_BYTES = 20_000_000;
const MAX_TEXT_BYTES = 1_000_000;
/** Limits the cost of a diff, which is computed on the UI thread. */
const MAX_EDITS = 1000;

/** SVG is left out so that it shows as text: it can hold a script, which the user should see. */
const IMAGE_TYPES = new Map([
  ...["png", "gif", "webp", "bmp", "avif", "jpeg"].map((name) => [name, `image/${name}`] as const),
  ["jpg", "image/jpeg"],
]);

/** A file's bytes, as far as they can be shown. */
export type Content =
  | { kind: "text"; text: string }
  | { kind: "image"; type: string; bytes: Uint8Array }
  | { kind: "other"; bytes: number }
  | { kind: "missing" };

export function contentOf(path: string, bytes: Uint8Array | undefined): Content {
  if (!bytes) return { kind: "missing" };
  const type = IMAGE_TYPES.get(extname(path).slice(1).toLowerCase());
  if (type && bytes.length <= MAX_SHOWN_BYTES) return { kind: "image", type, bytes };
  return bytes.length > MAX_TEXT_BYTES || bytes.includes(0)
    ? { kind: "other", bytes: bytes.length }
    : { kind: "text", text: new TextDecoder().decode(bytes) };
}

function textOf(content: Content): string | undefined {
  if (content.kind === "missing") return "";
  return content.kind === "text" ? content.text.replaceAll("\r\n", "\n") : undefined;
}

/**
 * The lines that differ, with some context. Undefined unless both are text and differ by at most
 * `MAX_EDITS` lines.
 */
export function differences(before: Content, after: Content): Line[] | undefined {
  const [one, other] = [textOf(before), textOf(after)];
  if (one === undefined || other === undefined) return undefined;
  const patch = structuredPatch("", "", one, other, "", "", { maxEditLength: MAX_EDITS });
  return patch?.hunks.flatMap(({ lines }, index): Line[] => [
    ...(index > 0 ? [{ kind: "gap", text: "⋯" } as const] : []),
    ...lines
      .filter((line) => !line.startsWith("\\"))
      .map((line): Line => {
        const kind = line.startsWith("+") ? "added" : line.startsWith("-") ? "removed" : "plain";
        return { kind, text: inertText(line.slice(1)) };
      }),
  ]);
}
