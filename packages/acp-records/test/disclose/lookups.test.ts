import { posix } from "node:path";
import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { coversPath } from "../../src/disclose/globs.ts";
import { createOutgoing } from "../../src/index.ts";
import { wayDown } from "../../src/paths.ts";
import { call, everything, result, textOf } from "../support/outgoing.ts";
import { directory, vaultThread } from "../support/vault.ts";

const namesOf = (...names) => fc.array(fc.constantFrom(...names), { maxLength: 4 });
const seeded = { seed: 1, numRuns: 1000 };

describe("a view of the disk that events share", () => {
  it("lets out the same as reading the disk for each event", async () => {
    const notes = ["Local", "Marked", "Alias", "Door", "Journal/May", ".trash/Old", "Gone"];
    const paths = [...notes.map((note) => `${note}.md`), ".env", "Notes", `${directory}/code.ts`];
    const path = fc.constantFrom(...paths);
    const use = fc.oneof(
      path.map((file_path) => call("Read", { file_path })),
      path.map((file) => call("Bash", { command: `cat ${file}` })),
    );
    const uses = fc.array(fc.tuple(use, path), { maxLength: 8 });
    await fc.assert(
      fc.asyncProperty(uses, async (pairs) => {
        const events = pairs.flatMap(([made, listed], index) =>
          [made, result(`${listed}: text`)].map((event) => ({ ...event, id: `${index}` })),
        );
        const send = (diskView) => vaultThread(everything, { live: false, diskView })(...events);
        expect(await send(Symbol())).toEqual(await send(undefined));
      }),
      { seed: 1, numRuns: 100 },
    );
  });

  it("ends with another symbol, or with a change of the settings", async () => {
    const privacy = { ...everything, privatePaths: [] };
    let start = "# Open";
    const outgoing = createOutgoing({
      settings: () => ({ privacy, directory }),
      disk: {
        inspect: async () => ({ kind: "file", start, isWhole: true }),
        isSynced: async () => false,
      },
    });
    async function read(file_path, id, diskView) {
      await outgoing.prepare(call("Read", { file_path }, { id }), { live: false, diskView });
      return textOf(await outgoing.prepare(result("text", { id }), { live: false, diskView }));
    }
    const view = Symbol();
    expect(await read("code.ts", "1", view)).toBe("text");
    privacy.privatePaths.push("code.ts");
    expect(await read("code.ts", "2", view)).toContain("withheld");
    expect(await read("Note.md", "3", view)).toBe("text");
    start = "---\nprivate: true\n---\n";
    expect(await read("Note.md", "4", Symbol())).toContain("withheld");
  });
});

it("finds a private path at the end of a long listing", async () => {
  const listing = Array.from({ length: 500 }, (_, n) => `src/${n}.ts:1:text\n`).join("");
  const send = vaultThread(everything);
  const [, update] = await send(call("Bash", { command: "ls" }), result(`${listing}Alias.md:1:x`));
  expect(textOf({ update })).toBe("[withheld: private path]");
});

it("finds the way down from a folder as Node does", async () => {
  const path = namesOf("a", "b", ".a", ".", "..", "").map((names) => `/${names.join("/")}`);
  await fc.assert(
    fc.asyncProperty(path, path, async (folder, rest) => {
      const way = posix.relative(folder, folder + rest);
      expect(wayDown(folder, folder + rest)).toBe(
        /^\.\.(?:\/|$)/.test(way) ? undefined : way || ".",
      );
    }),
    seeded,
  );
});

it("matches a glob as a regular expression would", async () => {
  const sources = { "**": "(?:[^/]+/)*", "*": "[^/]+/", "a?": "a[^/]/" };
  const globs = namesOf("a", "ab", "**", "*", "a?");
  await fc.assert(
    fc.asyncProperty(globs, namesOf("a", "ab", "**", "*", "a?"), async (glob, path) => {
      const plain = new RegExp(`^${glob.map((name) => sources[name] ?? `${name}/`).join("")}`);
      expect(coversPath(glob, path)).toBe(plain.test(path.map((name) => `${name}/`).join("")));
    }),
    seeded,
  );
});
