import { badOutput } from "../error.ts";

/** Four times Delta's limit on a record, as a frame merges several records of one tool call. */
export const MAX_MESSAGE_LENGTH = 64 * 1024 * 1024;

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
  if (text.length <= MAX_MESSAGE_LENGTH) return text;
  throw badOutput(`Delta printed a line longer than ${MAX_MESSAGE_LENGTH / 2 ** 20} MiB`);
}

function toMessage(text: string): Message {
  try {
    return { text, json: JSON.parse(text) };
  } catch {
    return { text, json: undefined };
  }
}
