import { LIMITS, requireWithin } from "../limits.ts";

/** One thing that the CLI printed. `json` is undefined when `text` is not JSON. */
export interface Message {
  text: string;
  json: unknown;
}

type Chunks = AsyncIterable<string> | Iterable<string>;

/**
 * Reads JSON Lines, among which a pretty-printed value may take many lines. Those that arrive
 * together are yielded together, as a promise for each would cost about as much as parsing it.
 */
export async function* readMessages(chunks: Chunks): AsyncGenerator<Message[]> {
  let pretty = "";
  for await (const lines of readLines(chunks)) {
    const messages: Message[] = [];
    for (const line of lines) {
      const begun = pretty !== "";
      if (!begun && !/^[{[]\s*$/.test(withinLimit(line))) {
        if (line.trim() !== "") messages.push(toMessage(line));
        continue;
      }
      pretty = withinLimit(`${pretty}${line}\n`);
      // Only the bracket that closes the whole value is not indented.
      if (begun && /^\S/.test(line)) {
        messages.push(toMessage(pretty));
        pretty = "";
      }
    }
    yield messages;
  }
  if (pretty !== "") yield [toMessage(pretty)];
}

export const isJson = ({ json }: Message) => json !== undefined;

/** The lines that each chunk completes. Not `readline`, which also splits on a raw U+2028. */
async function* readLines(chunks: Chunks): AsyncGenerator<string[]> {
  let rest = "";
  for await (const chunk of chunks) {
    const lines = chunk.split("\n");
    lines[0] = `${rest}${lines[0] ?? ""}`;
    rest = lines.pop() ?? "";
    yield lines;
    withinLimit(rest);
  }
  if (rest !== "") yield [rest];
}

function withinLimit(text: string): string {
  requireWithin("lineLength", text.length);
  return text;
}

/** Comes before parsing, which would spend far more time and memory on such a line. */
function checkStructure(text: string): void {
  let depth = 0;
  let commas = 0;
  let inString = false;
  for (let index = 0; index < text.length; index++) {
    const character = text[index];
    if (character === '"') inString = !inString;
    else if (character === "\\") index++;
    else if (inString) continue;
    else if (character === "{" || character === "[") requireWithin("nesting", ++depth);
    else if (character === "}" || character === "]") depth--;
    else if (character === ",") requireWithin("values", ++commas + 1);
  }
}

function toMessage(text: string): Message {
  // Each level takes two brackets, so a short line is within every limit.
  if (text.length > 2 * LIMITS.nesting && /^\s*[{[]/.test(text)) checkStructure(text);
  try {
    return { text, json: JSON.parse(text) };
  } catch {
    return { text, json: undefined };
  }
}
