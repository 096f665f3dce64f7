import { stat } from "node:fs/promises";
import { defineBenchmark } from "../benchmark.ts";

const BUNDLE = new URL("../../../../obsidian-plugin/dist/main.js", import.meta.url);

export default defineBenchmark({
  targets: { bundle: 1000 },
  async measure() {
    const { size } = await stat(BUNDLE);
    return { bundle: { value: size / 1000, detail: `${size.toLocaleString("en")} bytes` } };
  },
});
