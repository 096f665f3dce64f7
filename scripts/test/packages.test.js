// The packages as a user gets them. Installing needs the network, so `npm test` leaves this out.
import { globSync } from "node:fs";
import { copyFile, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { packAll } from "../pack.js";
import { published, readJson, root } from "../published.js";
import { createConsumer } from "./consumer.js";
import { exampleIn } from "./readme.js";

const [transcript] = globSync(join(root, "fixtures/recordings/edit/transcript/*.jsonl"));
const specifiers = published.flatMap(({ entries }) => entries.map(({ specifier }) => specifier));
const nodeTypes = readJson(join(root, "node_modules/@types/node/package.json")).version;

/** What the assistant said in the transcript. */
async function spokenIn(path) {
  const lines = (await readFile(path, "utf8")).trim().split("\n");
  return lines
    .map((line) => JSON.parse(line))
    .filter(({ type }) => type === "assistant")
    .flatMap(({ message }) => message.content.flatMap(({ text }) => text ?? []));
}

/** Installs in a new project, and states what must hold however the packages got there. */
function describeInstallation(install) {
  let consumer;
  const write = (name, text) => writeFile(join(consumer.directory, name), text);

  beforeAll(async () => {
    consumer = await createConsumer();
    await install(consumer);
    await consumer.install(`npm install --save-dev --no-audit @types/node@${nodeTypes}`);
    await copyFile(transcript, join(consumer.directory, "chat.jsonl"));
  });
  afterAll(() => consumer?.remove());

  it("shares a real transcript on the emulator", async () => {
    const run = await consumer.computer();
    const shared = await run(
      "delta-bridge",
      "share",
      "chat.jsonl",
      "--emulator",
      "--yes",
      "--json",
    );
    const { url } = JSON.parse(shared.stdout);
    const { stdout } = await run("delta-bridge", "watch", url, "--emulator", "--once", "--json");

    const spoken = await spokenIn(transcript);
    expect(spoken).not.toEqual([]);
    for (const text of spoken) expect(stdout).toContain(JSON.stringify(text));
  });

  it("imports and type-checks every package and subpath", async () => {
    const imports = specifiers.map((name, n) => `import * as m${n} from "${name}";`);
    const counts = specifiers.map((_, n) => `Object.keys(m${n}).length`);
    await write("all.ts", `${imports.join("\n")}\nconsole.log(JSON.stringify([${counts}]));`);
    const run = await consumer.computer();

    const exported = JSON.parse((await run("node", "all.ts")).stdout);
    expect(specifiers.filter((_, n) => exported[n] > 0)).toEqual(specifiers);

    const flags = "--noEmit --strict --module nodenext --lib es2024 --types node".split(" ");
    await run("node", join(root, "node_modules/typescript/bin/tsc"), ...flags, "all.ts");
  });

  return {
    /** Runs a README's example on a new computer, with a transcript as its argument. */
    async runExample({ language, code }, computer) {
      const file = `example.${language}`;
      await write(file, code);
      const run = await consumer.computer(computer);
      const interpreter = language === "sh" ? ["sh", "-e"] : ["node"];
      const { stdout } = await run(...interpreter, file, "chat.jsonl");
      return { stdout, run };
    },
  };
}

describe("installed from tarballs", () => {
  const { runExample } = describeInstallation(async (consumer) => {
    await packAll();
    await consumer.install('npm install --no-audit "$DIST"/*.tgz', { DIST: join(root, "dist") });
  });

  for (const { manifest, directory } of published) {
    it(`runs the example of ${manifest.name}`, async () => {
      const { stdout } = await runExample(exampleIn(directory));
      expect(stdout).not.toBe("");
    });
  }

  it("records a thread with the example in the main README", async () => {
    const { stdout, run } = await runExample(exampleIn(root, "Connect your agent"), {
      hasDelta: false,
    });
    const thread = await run(...stdout.trim().replace("npx ", "").split(" "), "--once");
    expect(thread.stdout).toContain("Hello, Delta.");
  });
});

// A clone holds what is committed, so this half does not see changes in the working tree.
describe("installed from a Git URL, as the README says", () => {
  let clone;
  describeInstallation((consumer) => {
    const { code } = exampleIn(root, "Install the packages");
    clone = join(consumer.directory, "delta-bridge");
    return consumer.install(code, { REPOSITORY: pathToFileURL(root).href });
  });

  it("fetches none of the agents that the tests run", () => {
    const fetched = globSync("{.,fixtures/agents}/node_modules/.pnpm/*", { cwd: clone });
    expect(fetched).toContainEqual(expect.stringContaining("tsup"));
    expect(fetched.filter((name) => /claude|codex|gemini|opencode/.test(name))).toEqual([]);
  });
});
