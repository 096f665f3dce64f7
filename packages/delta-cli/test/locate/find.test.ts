import { existsSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { basename, delimiter, dirname, join, relative } from "node:path";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { whichCommandSync } from "which-command";
import { createDeltaCli, findDelta } from "../../src/index.ts";
import { usualFolders } from "../../src/locate/folders.ts";
import {
  contract,
  failureOf,
  HANG,
  isRunning,
  PID,
  print,
  scriptedDelta,
  temporaryFolder,
  writeScript,
} from "../support/scripts.ts";

const refusing = (help) =>
  `if [ "$1" = --help ]; then printf '${help}'; else echo "error: unexpected argument" >&2; exit 2; fi`;
const PAGER = refusing("A viewer for git and diff output");

/** A computer with nothing installed and no login shell. */
function computer() {
  const home = temporaryFolder();
  // Windows finds a script's `sh` only on the PATH.
  const shell = process.platform === "win32" ? [dirname(whichCommandSync("sh"))] : [];
  const PATH = [join(home, "first"), join(home, "second"), ...shell].join(delimiter);
  const env = {
    HOME: home,
    LOCALAPPDATA: home,
    PATH,
    SHELL: "",
    FLATPAK_ID: "",
    SNAP: "",
    SNAP_NAME: "",
  };
  const install = (file, body = contract(8, 11)) => writeScript(join(home, file), body);
  const loginShell = (folder) =>
    install("shell", `printf Welcome; PATH=${join(home, folder)}; eval "$2"`);
  return { home, env, install, loginShell };
}

describe("the search", () => {
  it(
    "passes over the pager and an old Delta to reach one that works",
    { tags: "unix-install" },
    async () => {
      const { env, install } = computer();
      install("first/delta", PAGER);
      install("second/delta", contract(5, 7));
      const path = install(".local/bin/delta");
      expect(await findDelta({ env })).toEqual({ path, contract: 11 });
    },
  );

  it(
    "asks the login shell, and gives Delta that shell's PATH",
    { tags: "unix-install" },
    async () => {
      const { home, env, install, loginShell } = computer();
      install("tools/delta", `echo "$GIVEN_PATH" > "$HERE/path"; ${contract(8, 8)}`);
      const delta = createDeltaCli({ env: { ...env, SHELL: loginShell("tools") } });
      await delta.locate();
      rmSync(join(home, "tools/path"));
      await delta.stopThread("t");
      expect(readFileSync(join(home, "tools/path"), "utf8")).toBe(`${home}/tools:${env.PATH}\n`);
    },
  );

  it(
    "runs a given script whose interpreter only the login shell knows",
    { tags: "unix-install" },
    async () => {
      const { home, env, loginShell } = computer();
      mkdirSync(join(home, "tools"));
      symlinkSync("/bin/sh", join(home, "tools/interpreter"));
      const path = join(home, "script");
      writeFileSync(path, `#!/usr/bin/env interpreter\n${contract(8, 9)}`, { mode: 0o755 });
      const found = await findDelta({ path, env: { ...env, SHELL: loginShell("tools") } });
      expect(found).toEqual({ path, contract: 9 });
    },
  );

  it(
    "goes on to the usual folders when the login shell hangs",
    { tags: "unix-install" },
    async () => {
      const { home, env, install } = computer();
      const path = install(".local/bin/delta");
      const SHELL = install("shell", `echo > "$HERE/started"; ${HANG}`);
      vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
      onTestFinished(() => vi.useRealTimers());
      const found = findDelta({ env: { ...env, SHELL } });
      await expect.poll(() => existsSync(join(home, "started"))).toBe(true);
      vi.advanceTimersByTime(5_000);
      expect((await found).path).toBe(path);
    },
  );

  it("never runs a delta from a relative PATH entry", async () => {
    const { home, env, install } = computer();
    install("checkout/delta");
    const PATH = relative(process.cwd(), join(home, "checkout"));
    expect((await failureOf(findDelta({ env: { ...env, PATH } }))).code).toBe("not_found");
  });

  it("reads a setting as people type it", async () => {
    const { env, install } = computer();
    const onPath = install("first/delta");
    const inHome = install("my apps/delta");
    expect((await findDelta({ path: ` ~/my apps/${basename(inHome)}\n`, env })).path).toBe(inHome);
    expect((await findDelta({ path: `"${inHome}"`, env })).path).toBe(inHome);
    expect((await findDelta({ path: "", env })).path).toBe(onPath);
  });

  it("knows the folders of macOS and Windows", () => {
    expect(usualFolders("darwin", { HOME: "/Users/ada" })).toEqual([
      "/Users/ada/.local/bin",
      "/Users/ada/Applications/Delta.app/Contents/MacOS",
      "/Applications/Delta.app/Contents/MacOS",
    ]);
    expect(usualFolders("win32", { LOCALAPPDATA: "C:\\Local" })).toEqual([
      "C:\\Local\\Programs\\Delta\\bin",
    ]);
  });
});

describe("a failed search", () => {
  it.each([
    ["the pager", PAGER, "not_delta", /git-delta pager/],
    ["another program", "echo hello", "not_delta", /does not answer as Delta/],
    ["a Delta without contracts", refusing("Commands:\\n  thread"), "delta_too_old", /too old/],
    ["an old contract", contract(1, 7), "delta_too_old", /contract 7 at most/],
    ["a future contract", contract(14, 15), "delta_too_new", /contract 14 or later/],
  ])("names %s, and never swaps a given path for another", async (_, body, code, message) => {
    const { env, install } = computer();
    install("first/delta");
    const path = install("given/delta", body);
    const error = await failureOf(findDelta({ path, env }));
    expect(error).toMatchObject({ code, retryable: false });
    expect(error.message).toMatch(message);
    expect(error.message).toContain(path);
  });

  it.each(["missing", "first"])("says that the given path %s is no program", async (name) => {
    const { home, env, install } = computer();
    install("first/delta");
    const error = await failureOf(findDelta({ path: join(home, name), env }));
    expect(error.code).toBe("not_found");
    expect(error.message).toContain(join(home, name));
  });

  it("blames an old Delta before a pager", async () => {
    const { env, install } = computer();
    install("first/delta", PAGER);
    install("second/delta", contract(1, 7));
    expect((await failureOf(findDelta({ env }))).code).toBe("delta_too_old");
  });

  it.each([
    ["Flatpak", { FLATPAK_ID: "md.obsidian.Obsidian" }],
    ["Snap", { SNAP_NAME: "obsidian" }],
  ])("names a %s sandbox", async (name, marker) => {
    const error = await failureOf(findDelta({ env: { ...computer().env, ...marker } }));
    expect(error.message).toContain(name);
  });
});

describe("the client", () => {
  it.each([
    [8, 8, 8],
    [3, 12, 12],
    [13, 20, 13],
  ])("agrees with a Delta of contracts %i to %i on %i", async (min, max, agreed) => {
    const { env, install } = computer();
    install("first/delta", contract(min, max));
    expect((await findDelta({ env })).contract).toBe(agreed);
  });

  it("searches once, even when the caller who began it gives up", async () => {
    const { delta, lines } = scriptedDelta(print([]));
    const controller = new AbortController();
    const impatient = failureOf(delta.listThreads({ signal: controller.signal }));
    const patient = Promise.all([delta.listThreads(), delta.locate()]);
    controller.abort();
    expect((await impatient).code).toBe("cancelled");
    await patient;
    await delta.listThreads();
    expect(lines("probes")).toHaveLength(1);
  });

  it("stops the search when its last caller gives up", async () => {
    const { home, env, install } = computer();
    install("first/delta", `echo ${PID} > "$HERE/pid"; ${HANG}`);
    const pid = () => Number(readFileSync(join(home, "first/pid"), "utf8"));
    const controller = new AbortController();
    const failure = failureOf(findDelta({ env, signal: controller.signal }));
    await expect.poll(pid).toBeGreaterThan(0);
    controller.abort();
    expect((await failure).code).toBe("cancelled");
    expect(isRunning(pid())).toBe(false);
  });

  it("finds a Delta that is installed, then moved, while it lives", async () => {
    const { env, install } = computer();
    const delta = createDeltaCli({ env });
    expect((await failureOf(delta.locate())).code).toBe("not_found");
    const first = install("first/delta");
    expect((await delta.locate()).path).toBe(first);
    rmSync(first);
    const second = install("second/delta");
    expect((await failureOf(delta.listThreads())).code).toBe("not_found");
    expect((await delta.locate()).path).toBe(second);
  });
});

describe("Windows' registry", { tags: "unix-install" }, () => {
  const KEY = "Software\\Zed Industries\\Delta";
  const quoted = (folder) => `"InstallFolder"="${folder.replaceAll("\\", "\\\\")}"`;

  /** A `reg.exe` that exports these hives' values as the real one does: in UTF-16, with CRLF. */
  function windows(hivesIn, reg = undefined) {
    const { home, env, install } = computer();
    const exporting = `[ "$1 \${2#*\\\\} $4 $5" = 'export ${KEY} /y /reg:64' ] && /bin/cp "${home}/\${2%%\\\\*}" "$3"`;
    install("Windows/System32/reg.exe", reg ?? exporting);
    install("first/reg.exe", "exit 1");
    for (const [hive, values] of Object.entries(hivesIn(home))) {
      const text = `\ufeffWindows Registry Editor Version 5.00\n\n[${hive}\\${KEY}]\n${values}\n\n`;
      writeFileSync(join(home, hive), text.replaceAll("\n", "\r\n"), "utf16le");
    }
    return { home, install, env: { ...env, SYSTEMROOT: join(home, "Windows") } };
  }

  it("gives the user's install in any alphabet, and the computer's once that is gone", async () => {
    const { env, install } = windows((home) => ({
      HKCU: `"Version"="1"\n${quoted(`${home}/Zoë 李\\Delta`)}`,
      HKLM: quoted(`${home}/Program Files/`),
    }));
    const own = install("Zoë 李\\Delta/bin/delta");
    const shared = install("Program Files/bin/delta");
    expect((await findDelta({ env })).path).toBe(own);
    rmSync(own);
    expect((await findDelta({ env })).path).toBe(shared);
  });

  it("expands variables, and reads no subkey", async () => {
    const bytes = Buffer.from("%Home%/Apps\0", "utf16le").toString("hex").match(/../g);
    const { env, install } = windows((home) => ({
      HKCU: `\n[HKCU\\${KEY}\\Old]\n${quoted(`${home}/Old`)}`,
      HKLM: `"InstallFolder"=hex(2):${bytes.slice(0, 9)},\\\n  ${bytes.slice(9)}`,
    }));
    install("Old/bin/delta");
    const path = install("Apps/bin/delta");
    expect((await findDelta({ env })).path).toBe(path);
  });

  it("goes on to the usual folders when it is refused, or reg.exe is missing", async () => {
    const { home, env, install } = windows(() => ({}), "echo 'ERROR: Access is denied.'; exit 1");
    const path = install(".local/bin/delta");
    expect((await findDelta({ env })).path).toBe(path);
    rmSync(join(home, "Windows"), { recursive: true });
    expect((await findDelta({ env })).path).toBe(path);
  });
});
