import type { Settings } from "../computer/settings.ts";
import type { CommandError } from "../errors.ts";

const write = (stream: NodeJS.WriteStream, data: string | Uint8Array) =>
  new Promise<void>((resolve) => stream.write(data, () => resolve()));

async function writeText(stream: NodeJS.WriteStream, text: string, { splitLines }: Settings) {
  if (!splitLines) return write(stream, text);
  const bytes = Buffer.from(text);
  const insideCharacter = bytes.findIndex((byte) => byte >= 0x80) + 1;
  const cut = insideCharacter || Math.floor(bytes.length / 2);
  await write(stream, bytes.subarray(0, cut));
  // Without a pause the reader would get both pieces in one chunk.
  await new Promise((resolve) => setTimeout(resolve, 10));
  await write(stream, bytes.subarray(cut));
}

/** Prints each value as one line of JSON. */
export async function printLines(values: object[], settings: Settings): Promise<void> {
  if (values.length === 0) return;
  const text = values.map((value) => `${JSON.stringify(value)}\n`).join("");
  await writeText(process.stdout, text, settings);
}

export async function printPretty(value: object, settings: Settings): Promise<void> {
  await writeText(process.stdout, `${JSON.stringify(value, null, 2)}\n`, settings);
}

export async function printEnvelope(error: CommandError, settings: Settings): Promise<void> {
  const text = JSON.stringify(error.envelope, null, settings.errorFormat === "pretty" ? 2 : 0);
  await writeText(process[settings.errorStream], `${text}\n`, settings);
}
