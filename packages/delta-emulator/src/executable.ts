import { fileURLToPath } from "node:url";

/** The absolute path of the executable. */
export const emulatorPath = fileURLToPath(new URL("../bin/delta-emulator.js", import.meta.url));
