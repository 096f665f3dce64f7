import { requireWithin } from "../limits.ts";

/** One thing that the CLI printed. `json` is undefined when `text` is not JSON. */
export interface Message {
  text: string;
  json: unknown;
}

type Chunks = AsyncIterable<string> | Iterable<string>;

/** Reads JSON Lines, among which a pretty-printed value may take many lines. */
export async function* readMessages(chunks: Chunks): AsyncGenerator<Message> {
  let pretty = "";
  for await (const line of readLines(chunks)) {
    const begun = pretty !== "";
    if (!begun && !/^[{[]\s*$/.test(line)) {
      if (line.trim() !== "") yield toMessage(line);
      continue;
    }
    pretty = withinLimit(`${pretty}${line}\n`);
    // Only the bracket that closes the whole value is not indented.
    if (begun && /^\S/.test(line)) {
      yield toMessage(pretty);
      pretty = "";
    }
  }
  if (pretty !== "") yield toMessage(pretty);
}

// Not `readline`, which also splits on U+2028: JSON strings may hold that raw.
async function* readLines(chunks: Chunks): AsyncGenerator<string> {
  let line = "";
  for await (const chunk of chunks) {
    const [continued = "", ...begun] = chunk.split("\n");
    line = withinLimit(line + continued);
    for (const next of begun) {
      yield line;
      line = withinLimit(next);
    }
  }
  if (line !== "") yield line;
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
  if (/^\s*[{[]/.test(text)) checkStructure(text);
  try {
    return { text, json: JSON.parse(text) };
  } catch {
    return { text, json: undefined };
  }
}
