import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { isAbsolute, join } from "node:path";
import { capture } from "../process/child.ts";
import { startDeadline } from "../process/deadline.ts";
import type { Environment } from "../process/launch.ts";

const KEYS = ["HKCU", "HKLM"].map((hive) => `${hive}\\Software\\Zed Industries\\Delta`);
const REGISTRY_TIMEOUT_MS = 5_000;

/** Windows ignores the case of a variable's name, but a copy of `process.env` does not. */
const variable = (env: Environment, name: string) =>
  Object.entries(env).findLast(([key]) => key.toLowerCase() === name.toLowerCase())?.[1];

/** The value in an exported key: quoted text, or the bytes of text with `%VARIABLES%` in it. */
function installFolderIn(exported: string, env: Environment): string | undefined {
  // Subkeys follow, each under its own heading.
  const values = exported.replace(/\\\r\n */g, "").split(/^\[/m)[1] ?? "";
  const [, text, hex] = /^"InstallFolder"=(?:"(.*)"|hex\(2\):(.*))$/im.exec(values) ?? [];
  if (hex === undefined) return text?.replace(/\\(.)/g, "$1");
  return Buffer.from(hex.replaceAll(",", ""), "hex")
    .toString("utf16le")
    .replace(/\0$/, "")
    .replace(/%([^%]+)%/g, (whole, name: string) => variable(env, name) ?? whole);
}

/**
 * Where Windows' registry says that Delta's CLI is: the user's install, then the computer's. Other
 * systems have no `SystemRoot`, and so none. A key that is missing or cannot be read is passed over.
 */
export async function registeredFolders(env: Environment, outer: AbortSignal): Promise<string[]> {
  const root = variable(env, "SystemRoot");
  if (!root || !isAbsolute(root)) return [];
  // By its bare name, Windows would run a `reg.exe` in the current folder first.
  const reg = { path: join(root, "System32", "reg.exe"), env };
  const scratch = await mkdtemp(join(tmpdir(), "delta-registry-"));
  const { signal, release } = startDeadline("The registry", REGISTRY_TIMEOUT_MS, outer);

  // `reg query` prints in the console's code page, which garbles a folder such as C:\Users\Zoë.
  async function read(key: string, index: number) {
    const file = join(scratch, `${index}.reg`);
    await capture(reg, ["export", key, file, "/y", "/reg:64"], { signal });
    const folder = installFolderIn(await readFile(file, "utf16le"), env);
    return folder ? [join(folder, "bin")] : [];
  }

  const results = await Promise.allSettled(KEYS.map(read));
  release();
  await rm(scratch, { recursive: true, force: true });
  return results.flatMap((result) => (result.status === "fulfilled" ? result.value : []));
}
