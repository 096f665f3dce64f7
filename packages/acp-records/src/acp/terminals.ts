/** A server that runs for days must not fill the memory. Far less than this is ever sent. */
const maxBytes = 16 * 1024 * 1024;

/** What the agent's terminals have printed. */
export class Terminals {
  readonly #printed = new Map<string, { chunks: Buffer[]; bytes: number }>();

  append(id: string, chunk: Buffer): void {
    const printed = this.#printed.get(id) ?? { chunks: [], bytes: 0 };
    this.#printed.set(id, printed);
    if (printed.bytes < maxBytes) printed.chunks.push(chunk);
    printed.bytes += chunk.length;
  }

  replace(id: string, output: Buffer): void {
    this.#printed.delete(id);
    this.append(id, output);
  }

  outputOf(id: string): string {
    const chunks = this.#printed.get(id)?.chunks ?? [];
    return Buffer.concat(chunks).toString().replaceAll("\r\n", "\n");
  }

  forget(ids: string[]): void {
    for (const id of ids) this.#printed.delete(id);
  }
}
