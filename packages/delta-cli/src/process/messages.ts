import { limitExceeded, LIMITS, requireWithin, type Limit } from "../limits.ts";
import { Outline } from "./outline.ts";

/** One thing that the CLI printed. `json` is undefined when `text` is not JSON. */
export interface Message {
  text: string;
  json: unknown;
  /** The line was past a limit, and this is its outline. */
  isOutline?: true;
}

export interface ReadOptions {
  /** A line that is past a limit gives its outline, in place of an error. */
  outlines?: boolean;
}

type Line = string | Outline;
type Chunks = AsyncIterable<string> | Iterable<string>;

/**
 * Reads JSON Lines, among which a pretty-printed value may take many lines. Those that arrive
 * together are yielded together, as a promise for each would cost about as much as parsing it.
 */
export async function* readMessages(
  chunks: Chunks,
  options: ReadOptions = {},
): AsyncGenerator<Message[]> {
  let pretty = "";
  for await (const lines of readLines(chunks, options)) {
    const messages: Message[] = [];
    for (const line of lines) {
      if (line instanceof Outline) {
        messages.push(fromOutline(line));
        continue;
      }
      const begun = pretty !== "";
      if (!begun && !/^[{[]\s*$/.test(line)) {
        if (line.trim() !== "") messages.push(toMessage(line, options));
        continue;
      }
      pretty = withinLimit(`${pretty}${line}\n`);
      // Only the bracket that closes the whole value is not indented.
      if (begun && /^\S/.test(line)) {
        messages.push(toMessage(pretty, options));
        pretty = "";
      }
    }
    yield messages;
  }
  if (pretty !== "") yield [toMessage(pretty, options)];
}

export const isJson = ({ json }: Message) => json !== undefined;

/** The lines that each chunk completes. Not `readline`, which also splits on a raw U+2028. */
async function* readLines(chunks: Chunks, options: ReadOptions): AsyncGenerator<Line[]> {
  let rest: Line = "";
  for await (const chunk of chunks) {
    const lines: Line[] = [];
    for (const [index, piece] of chunk.split("\n").entries()) {
      if (index > 0) lines.push(rest);
      rest = extend(index > 0 ? "" : rest, piece, options);
    }
    yield lines;
  }
  if (rest !== "") yield [rest];
}

function extend(line: Line, piece: string, { outlines }: ReadOptions): Line {
  if (line instanceof Outline) return line.add(piece);
  if (line.length + piece.length <= LIMITS.lineLength) return line + piece;
  if (!outlines) throw limitExceeded("lineLength");
  return new Outline().add(line).add(piece);
}

function withinLimit(text: string): string {
  requireWithin("lineLength", text.length);
  return text;
}

/** Comes before parsing, which would spend far more time and memory on such a line. */
function excessIn(text: string): Limit | undefined {
  // Each level takes two brackets, so a short line is within every limit.
  if (text.length <= 2 * LIMITS.nesting || !/^\s*[{[]/.test(text)) return undefined;
  let depth = 0;
  let commas = 0;
  let inString = false;
  for (let index = 0; index < text.length; index++) {
    const character = text[index];
    if (character === '"') inString = !inString;
    else if (character === "\\") index++;
    else if (inString) continue;
    else if (character === "{" || character === "[") depth++;
    else if (character === "}" || character === "]") depth--;
    else if (character === ",") commas++;
    if (depth > LIMITS.nesting) return "nesting";
    if (commas >= LIMITS.values) return "values";
  }
  return undefined;
}

function toMessage(text: string, { outlines }: ReadOptions): Message {
  const excess = excessIn(text);
  if (!excess) return parse(text);
  if (!outlines) throw limitExceeded(excess);
  return fromOutline(new Outline().add(text));
}

const fromOutline = ({ text }: Outline): Message => ({ ...parse(text), isOutline: true });

function parse(text: string): Message {
  try {
    return { text, json: JSON.parse(text) };
  } catch {
    return { text, json: undefined };
  }
}
