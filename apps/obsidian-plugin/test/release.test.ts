import { readdirSync, readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { runInNewContext } from "node:vm";
import { describe, expect, it } from "vitest";

const path = (name) => new URL(`../${name}`, import.meta.url);
const read = (name) => readFileSync(path(name), "utf8");

describe("the manifest keeps the rules of Obsidian's directory", () => {
  const manifest = JSON.parse(read("manifest.json"));

  it("has a permitted id and name", () => {
    expect(manifest.id).toBe("delta-bridge");
    expect(manifest.name).toMatch(/^[A-Za-z\d +()-]+$/);
    expect(manifest.name).not.toMatch(/obsi|sidian|plugin/i);
  });

  it("has a short description that ends in a period, and an author", () => {
    expect(manifest.description).toMatch(/^[ -~]{1,249}\.$/);
    expect(manifest.author).toMatch(/\w/);
  });

  it("has the package's version, and asks for a desktop", () => {
    expect(manifest.version).toBe(JSON.parse(read("package.json")).version);
    expect(manifest.version).toMatch(/^\d+\.\d+\.\d+$/);
    expect(manifest.minAppVersion).toMatch(/^\d+\.\d+\.\d+$/);
    expect(manifest.isDesktopOnly).toBe(true);
  });
});

describe("the build", () => {
  it("is the three files that Obsidian installs, and the notices", () => {
    const files = ["THIRD-PARTY-NOTICES.txt", "main.js", "manifest.json", "styles.css"];
    expect(readdirSync(path("dist")).sort()).toEqual(files);
  });

  it("credits the libraries that it bundles", () => {
    expect(read("dist/main.js").split("\n")[0]).toContain("THIRD-PARTY-NOTICES.txt");
    expect(read("dist/THIRD-PARTY-NOTICES.txt")).toMatch(
      /^zod \(MIT\) Copyright[^]*Permission is/m,
    );
  });

  it("stays under 1 MB", () => {
    expect(Buffer.byteLength(read("dist/main.js"))).toBeLessThan(1_000_000);
  });

  it("uses none of the colour variables that Obsidian has deprecated", () => {
    const built = read("dist/styles.css") + read("dist/main.js");
    expect(built.match(/--color-[\w-]+-rgb/g)).toBeNull();
  });

  it("says what to update on an old installer, before it loads anything else", async () => {
    const [notices, required, module] = [[], [], { exports: {} }];
    const obsidian = {
      Plugin: class {},
      Notice: function (text) {
        notices.push(text);
      },
    };
    const require = (name) => (required.push(name), obsidian);
    const process = { versions: { electron: "28.2.3" } };
    runInNewContext(read("dist/main.js"), { module, exports: module.exports, require, process });
    await new module.exports.default().onload();
    expect(notices).toEqual([expect.stringContaining("installer 1.7 or later")]);
    expect(required).toEqual(["obsidian"]);
  });

  it("needs nothing but Obsidian and Node", () => {
    const required = read("dist/main.js").matchAll(/\brequire\(["']([^"']+)["']\)/g);
    const foreign = [...required].map(([, name]) => name).filter((name) => !isBuiltin(name));
    expect(new Set(foreign)).toEqual(new Set(["obsidian"]));
  });
});
