import { minify } from "@swc/core";

/**
 * An esbuild plugin that puts the finished bundle of `start.ts` behind `main.ts`, which checks the
 * installer before it imports anything. In a single pass, esbuild would make each of the hundreds
 * of modules lazy by itself, and those wrappers weigh about 40 KB. SWC then minifies it
 * once more, which saves another 25 KB.
 */
export const behindMain = ({ banner }) => ({
  name: "behind-main",
  setup({ esbuild, initialOptions, onEnd }) {
    const { format, platform, target, charset } = initialOptions;
    onEnd(async ({ outputFiles = [] }) => {
      const script = outputFiles.find(({ path }) => path.endsWith(".js"));
      if (!script) return;
      const bundledStart = {
        name: "bundled-start",
        setup({ onResolve, onLoad }) {
          onResolve({ filter: /^\.\/start\.ts$/ }, () => ({ path: "start", namespace: "bundled" }));
          onLoad({ filter: /^start$/, namespace: "bundled" }, () => ({ contents: script.text }));
        },
      };
      const whole = await esbuild.build({
        ...{ format, platform, target, charset },
        minify: true,
        entryPoints: ["src/main.ts"],
        bundle: true,
        external: ["obsidian", "electron"],
        plugins: [bundledStart],
        write: false,
      });
      const { code } = await minify(whole.outputFiles[0].text, { ecma: 2022, toplevel: true });
      script.contents = Buffer.from(`${banner}\n${code}\n`);
    });
  },
});
