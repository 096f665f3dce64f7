// The user and a teammate. Each line that they write is unique, so that it can be traced.
import type { Files, Root } from "../support/files.ts";

const NAMES = ["a.md", "b.md", "c.bin", "x/a.md", "x/d.md", "x/y/e.md", "z/f.md"];
/** Only the user changes these, so the mirror never has a reason to. */
const SOLO_NAMES = ["solo/a.md", "solo/b.md", "solo/c.bin"];

export const isPrivate = (text: string) => text.includes("PRIVATE");
export const linesOf = (text: string) => text.split("\n").filter((line) => /\d/.test(line));

export class People {
  /** Lines that somebody wrote and nobody has removed. */
  readonly wanted = new Set<string>();
  /** Lines of private files that a finished pass has seen. Only those can be followed. */
  readonly seenPrivate = new Set<string>();
  readonly #random: () => number;
  readonly #log: (event: string) => void;
  #count = 0;

  constructor(random: () => number, log: (event: string) => void) {
    this.#random = random;
    this.#log = log;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[Math.floor(this.#random() * items.length)]!;
  }

  /** One change by the user. */
  user(folder: Root): void {
    if (this.#random() < 0.2) return this.#private(folder);
    const before = folder.files();
    const shared = Object.entries(before).filter(([, text]) => !isPrivate(text));
    const isSolo = this.#random() < 0.3;
    const own = shared.filter(([path]) => path.startsWith("solo/") === isSolo);
    const mark = this.#random() < 0.12 ? "SECRET" : "user";
    const changes = this.change(Object.fromEntries(own), isSolo ? SOLO_NAMES : NAMES, mark);
    const [gone, added] = Object.keys(changes);
    if (gone && added) return folder.rename(gone, added);
    for (const [path, text] of Object.entries(changes)) {
      if (text === undefined) folder.remove(path);
      else if (this.#random() < 0.5) folder.replace(path, text);
      else folder.write({ [path]: text });
    }
  }

  /** One change by a teammate to `files`, as the new text of each path that it touches. */
  teammate(files: Files): Partial<Files> {
    const theirs = Object.entries(files).filter(([path]) => !path.startsWith("solo/"));
    return this.change(Object.fromEntries(theirs), NAMES, this.#random() < 0.12 ? "RUN" : "mate");
  }

  change(files: Files, names: readonly string[], mark: string): Partial<Files> {
    const path = this.pick([...names, ...Object.keys(files)].filter((name) => name !== "anchor"));
    const lines = linesOf(files[path] ?? "");
    const free = names.filter((name) => !(name in files));
    const roll = path in files ? this.#random() : 1;
    const changes: Partial<Files> = {};
    if (roll < 0.15) {
      for (const line of lines) this.wanted.delete(line);
      changes[path] = undefined;
    } else if (roll < 0.3 && free.length > 0) {
      changes[path] = undefined;
      changes[this.pick(free)] = files[path];
    } else {
      const at = Math.floor(this.#random() * (lines.length + 1));
      const added = roll < 0.4 ? [] : [this.#line(mark)];
      if (!(path in files)) added.push(this.#line(mark), this.#line(mark));
      for (const line of lines.splice(at, roll < 0.55 ? 1 : 0, ...added)) this.wanted.delete(line);
      changes[path] = [...(path.endsWith(".bin") ? ["\0"] : []), ...lines, ""].join("\n");
    }
    this.#log(`${mark} ${JSON.stringify(changes, (_, value: unknown) => value ?? null)}`);
    return changes;
  }

  #line(mark: string): string {
    const line = `${mark}${++this.#count}`;
    if (mark !== "SECRET" && mark !== "RUN") this.wanted.add(line);
    return line;
  }

  /** Writes a private file, or renames one or its folder, and perhaps edits it then. */
  #private(folder: Root): void {
    const files = Object.entries(folder.files()).filter(([, text]) => isPrivate(text));
    const isSeen = ([, text]: [string, string]) => this.seenPrivate.has(linesOf(text)[0]!);
    const number = ++this.#count;
    if (!files.some(isSeen) || this.#random() < 0.3) {
      const path = `${this.pick(["private", "ignored"])}/${number}.md`;
      this.#log(`private ${path}`);
      return folder.write({ [path]: `${this.#line("PRIVATE")}\n` });
    }
    const [from, text] = this.pick(files.filter(isSeen));
    const [top = ""] = from.split("/");
    const inside = files.filter(([path]) => path.startsWith(`${top}/`));
    const movesFolder = from.includes("/") && inside.every(isSeen) && this.#random() < 0.4;
    const to = movesFolder ? from.replace(top, `moved${number}`) : `renamed${number}.md`;
    if (movesFolder) folder.rename(top, `moved${number}`);
    else folder.rename(from, to);
    const edit = this.pick(["none", "in place", "anew"]);
    if (edit === "in place") folder.write({ [to]: `${text}${this.#line("PRIVATE")}\n` });
    if (edit === "anew") folder.replace(to, `${text}${this.#line("PRIVATE")}\n`);
    this.#log(`private ${from} to ${to}, folder: ${movesFolder}, edit: ${edit}`);
  }
}
