import type { CommandError } from "../errors.ts";
import type { CommandContext } from "./command.ts";

export type Printer = Pick<CommandContext, "process" | "settings">;

async function writeText(
  stream: "stdout" | "stderr",
  text: string,
  { process, settings }: Printer,
) {
  if (!settings.splitLines) return process.write(stream, text);
  const bytes = Buffer.from(text);
  const insideCharacter = bytes.findIndex((byte) => byte >= 0x80) + 1;
  const cut = insideCharacter || Math.floor(bytes.length / 2);
  await process.write(stream, bytes.subarray(0, cut));
  await process.pause();
  await process.write(stream, bytes.subarray(cut));
}

export const toLines = (values: object[]): string =>
  values.map((value) => `${JSON.stringify(value)}\n`).join("");

/** Prints each value as one line of JSON. */
export async function printLines(values: object[], printer: Printer): Promise<void> {
  if (values.length > 0) await writeText("stdout", toLines(values), printer);
}

export async function printPretty(value: object, printer: Printer): Promise<void> {
  await writeText("stdout", `${JSON.stringify(value, null, 2)}\n`, printer);
}

export async function printEnvelope(error: CommandError, printer: Printer): Promise<void> {
  const { errorFormat, errorStream } = printer.settings;
  const text = JSON.stringify(error.envelope, null, errorFormat === "pretty" ? 2 : 0);
  await writeText(errorStream, `${text}\n`, printer);
}
