import { existsSync } from "node:fs";
import { basename, delimiter, isAbsolute, join, resolve } from "node:path";
import { whichCommand } from "which-command";
import { DeltaCliError } from "../error.ts";
import type { Executable } from "../process/child.ts";
import type { Environment } from "../process/launch.ts";
import type { DeltaLocation } from "../types/client.ts";
import type { FindOptions } from "../types/options.ts";
import { homeOf, loginShellPath, sandboxOf, usualFolders } from "./folders.ts";
import { probe } from "./probe.ts";
import { registeredFolders } from "./registry.ts";

export type FoundDelta = DeltaLocation & Executable;

/** The first usable Delta, with the environment in which it answered. */
export async function search(options: FindOptions, signal: AbortSignal): Promise<FoundDelta> {
  const env = { ...process.env, ...options.env };
  const wanted = readSetting(options.path ?? "", env) || "delta";
  if (!isName(wanted) && !existsSync(wanted)) throw blameSandbox(notFound(wanted), env);
  const failures = new Map<string, DeltaCliError>();
  for await (const candidate of candidates(wanted, env, signal)) {
    // A script may only have lacked its interpreter, which the login shell's PATH can supply.
    const earlier = failures.get(candidate.path);
    if (earlier && (earlier.code !== "not_delta" || candidate.env === env)) continue;
    try {
      const executable = { ...candidate, launch: options.launch };
      return { ...executable, contract: await probe(executable, signal) };
    } catch (error) {
      signal.throwIfAborted();
      if (!(error instanceof DeltaCliError)) throw error;
      failures.set(candidate.path, error);
    }
  }
  signal.throwIfAborted();
  // Report a real Delta's problem ahead of that of another program called `delta`.
  const found = [...failures.values()];
  const failure = found.find(({ code }) => code !== "not_delta") ?? found[0] ?? notFound(wanted);
  throw blameSandbox(failure, env);
}

/** Cheapest first: the login shell and the registry are asked only if the inherited PATH was not enough. */
async function* candidates(wanted: string, env: Environment, signal: AbortSignal) {
  async function* within(folders: string[], childEnv: Environment): AsyncGenerator<Executable> {
    // A relative PATH entry could run a teammate's file from the working directory.
    const files = isName(wanted)
      ? folders.filter((folder) => isAbsolute(folder)).map((folder) => join(folder, wanted))
      : [resolve(wanted)];
    for (const file of new Set(files)) {
      const path = await whichCommand(file);
      if (path) yield { path, env: childEnv };
    }
  }

  // Windows spells it "Path", and a copy of `process.env` is case-sensitive.
  const inherited = (env.PATH ?? env.Path ?? "").split(delimiter);
  yield* within(inherited, env);
  const login = (await loginShellPath(env, signal))?.split(delimiter) ?? [];
  const PATH = [...new Set([...login, ...inherited])].filter(Boolean).join(delimiter);
  const registered = await registeredFolders(env, signal);
  const folders = [...login, ...registered, ...usualFolders(process.platform, env)];
  yield* within(folders, login.length > 0 ? { ...env, PATH } : env);
}

/** A path as people type or paste it. Windows' "Copy as path" puts it in quotes. */
const readSetting = (path: string, env: Environment) =>
  path
    .trim()
    .replace(/^"(.*)"$/, "$1")
    .replace(/^~(?=[/\\])/, () => homeOf(env));

const isName = (wanted: string) => basename(wanted) === wanted;

function notFound(wanted: string): DeltaCliError {
  const message = isName(wanted)
    ? `No program called ${wanted} was found on the PATH or in Delta's usual folders`
    : `There is no executable file at ${wanted}`;
  return new DeltaCliError(message, { code: "not_found" });
}

function blameSandbox(error: DeltaCliError, env: Environment): DeltaCliError {
  const sandbox = sandboxOf(env);
  if (!sandbox || !["not_found", "not_delta"].includes(error.code)) return error;
  const message = `${error.message}. This app runs in a ${sandbox} sandbox, which can hide programs installed outside it`;
  return new DeltaCliError(message, { code: error.code, cause: error.cause });
}
