import { library } from "../../tsup.base.js";

export default {
  ...library("src/main.ts"),
  dts: false,
  // One file starts several times as fast as hundreds. The emulator has an executable to point at.
  noExternal: [/^(?!node:|@delta-bridge\/delta-emulator)/],
  // Some of the libraries are CommonJS.
  banner: {
    js: [
      'import { createRequire as requireFrom } from "node:module";',
      "const require = requireFrom(import.meta.url);",
      "const __filename = import.meta.filename;",
    ].join("\n"),
  },
};
