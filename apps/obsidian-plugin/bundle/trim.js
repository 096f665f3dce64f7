// Leaves out of main.js the parts of libraries that a bundler cannot tell are unused. No masking
// rule and no validation is among them. If a library has changed shape, the build fails.
import { readFile } from "node:fs/promises";

const absent = (name) => `() => { throw new Error("${name} is not in Delta Bridge's bundle"); }`;

/** Gives an imported function another body. By default, one that says what is missing. */
const instead = (name, body = absent(name)) => [
  new RegExp(`^import \\{${name}\\} .*`, "m"),
  `const ${name} = ${body};`,
];

/** Replaces one of the lodash modules that secretlint carries for its lists of allowed values. */
const lodash = (name, equivalent) => [
  new RegExp(`__importDefault\\(requireLodash_${name}\\(\\)\\)`, "g"),
  `{ default: ${equivalent} }`,
];

/** For each file, by the end of its path, pairs of a pattern and its replacement. */
const EDITS = {
  "secretlint-rule-preset-recommend/module/index.js": [
    lodash("uniq", "(all) => [...new Set(all)]"),
    lodash(
      "uniqwith",
      "(all, same) => all.filter((a, i) => all.findIndex((b) => same(a, b)) === i)",
    ),
    lodash("sortby", "(all, [j, k]) => all.toSorted((a, b) => a[j] - b[j] || a[k] - b[k])"),
    // The sentences about findings, which quote the secret and so are never used.
    [/^const (messages\S*) = \{\n[^]*?^\};/gm, "const $1 = {};"],
  ],
  // Reaching one helper through a namespace inside a namespace keeps all of them.
  "zod/v4/mini/schemas.js": [[/core\.util\./g, "util."]],
  // We start children and read their stdio. We use no IPC, piping, stream wrappers or sync calls.
  "execa/lib/methods/create.js": [instead("execaCoreSync")],
  "execa/lib/methods/main-async.js": [instead("pipeToSubprocess")],
  "execa/lib/convert/add.js": [
    "createReadable",
    "createWritable",
    "createDuplex",
    "createIterable",
  ].map((name) => instead(name)),
  "execa/lib/ipc/methods.js": [
    "sendMessage",
    "getOneMessage",
    "getEachMessage",
    "getCancelSignal",
  ].map((name) => instead(name)),
  "execa/lib/terminate/graceful.js": [instead("sendAbort")],
  // Nor its debug log.
  "execa/lib/verbose/log.js": [instead("defaultVerboseFunction", "() => undefined")],
  "execa/lib/return/reject.js": [instead("logResult", "() => undefined")],
};

export const trim = {
  name: "trim",
  setup(build) {
    for (const [file, edits] of Object.entries(EDITS)) {
      const filter = new RegExp(`${file.replaceAll("/", "[\\\\/]")}$`);
      build.onLoad({ filter }, async ({ path }) => {
        let contents = await readFile(path, "utf8");
        for (const [pattern, replacement] of edits) {
          if (contents.search(pattern) < 0) throw new Error(`${file} no longer has ${pattern}`);
          contents = contents.replace(pattern, replacement);
        }
        return { contents };
      });
    }
    // One library requires it and another imports it, which would bring in both of its builds.
    build.onResolve({ filter: /^signal-exit$/ }, ({ path, kind, resolveDir }) =>
      kind === "require-call"
        ? build.resolve(path, { kind: "import-statement", resolveDir })
        : undefined,
    );
  },
};
