import { readFileSync } from "node:fs";
import { join } from "node:path";

/** The first script in a README, or under one of its headings, that is more than `npm install`. */
export function exampleIn(directory, heading) {
  const path = join(directory, "README.md");
  const page = readFileSync(path, "utf8");
  const text = heading ? page.split(/^## /m).find((part) => part.startsWith(`${heading}\n`)) : page;
  for (const [, language, code] of text?.matchAll(/^```(js|ts|sh)\n([^]*?)^```/gm) ?? []) {
    if (!/^npm install .*\n$/.test(code)) return { language, code };
  }
  throw new Error(`${path} has no example${heading ? ` under "${heading}"` : ""}`);
}
