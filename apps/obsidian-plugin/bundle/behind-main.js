/**
 * An esbuild plugin that puts the finished bundle of `start.ts` behind `main.ts`, which checks the
 * installer before it imports anything. In a single pass, esbuild would make each of the hundreds
 * of modules lazy by itself, and those wrappers weigh about 40 KB.
 */
export const behindMain = ({ banner }) => ({
  name: "behind-main",
  setup({ esbuild, initialOptions, onEnd }) {
    const { format, platform, target, minify, charset } = initialOptions;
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
        ...{ format, platform, target, minify, charset },
        entryPoints: ["src/main.ts"],
        bundle: true,
        external: ["obsidian", "electron"],
        banner: { js: banner },
        plugins: [bundledStart],
        write: false,
      });
      script.contents = whole.outputFiles[0].contents;
    });
  },
});
