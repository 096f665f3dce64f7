import * as fs from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import type { Gate, Verdict } from "../../src/index.ts";

export type Files = Record<string, string>;

/** A real directory, changed as a person or another program would. */
export class Root {
  path: string;

  constructor(path: string) {
    this.path = path;
    fs.mkdirSync(path, { recursive: true });
  }

  at = (path: string) => join(this.path, path);
  has = (path: string) => fs.existsSync(this.at(path));
  read = (path: string) => fs.readFileSync(this.at(path), "utf8");
  remove = (path: string) => fs.rmSync(this.at(path), { recursive: true, force: true });

  write(files: Record<string, string | Uint8Array>): void {
    for (const [path, content] of Object.entries(files)) {
      fs.mkdirSync(dirname(this.at(path)), { recursive: true });
      fs.writeFileSync(this.at(path), content);
    }
  }

  /** Saves as many editors do, so that the file is a new one. */
  replace(path: string, content: string): void {
    this.write({ [`${path}.tmp`]: content });
    this.rename(`${path}.tmp`, path);
  }

  rename(from: string, to: string): void {
    fs.mkdirSync(dirname(this.at(to)), { recursive: true });
    fs.renameSync(this.at(from), this.at(to));
  }

  files(): Files {
    if (!fs.existsSync(this.path)) return {};
    const paths = fs
      .readdirSync(this.path, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => relative(this.path, join(entry.parentPath, entry.name)).replaceAll(sep, "/"));
    return Object.fromEntries(paths.sort().map((path) => [path, this.read(path)]));
  }
}

export const PASS: Verdict = { kind: "pass" };
export const hold = (code: string, fingerprint?: string): Verdict => ({
  kind: "hold",
  reasons: [{ code, message: `Held for ${code}.`, fingerprint }],
});

export const openGate: Gate = {
  byPath: (_, paths) => paths.map(() => PASS),
  byContent: () => PASS,
};

/** `ignored/` and dot-paths stay, `private/` and SECRET are held going out, RUN coming in. */
export const gate: Gate = {
  byPath: (direction, queries) =>
    queries.map(({ path, agreed }) => {
      if (direction === "in") return path === "AGENTS.md" ? hold("instructions") : PASS;
      if (path.startsWith("ignored/") || (path.startsWith(".") && !agreed)) return { kind: "stay" };
      return path.startsWith("private/") ? hold("private") : PASS;
    }),
  byContent(direction, { bytes, before }) {
    const text = Buffer.from(bytes).toString();
    const secret = /SECRET.*/.exec(text)?.[0];
    if (direction === "out") return secret ? hold("secret", String(secret.length)) : PASS;
    const gains = text.includes("RUN") && !Buffer.from(before ?? []).includes("RUN");
    return gains ? hold("runs") : PASS;
  },
};

/** A generator of numbers in [0, 1) that depends only on `seed`. */
export function seeded(seed: number): () => number {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    const mixed = Math.imul(state ^ (state >>> 16), 0x45d9f3b);
    return ((mixed ^ (mixed >>> 16)) >>> 0) / 2 ** 32;
  };
}
