import { join, resolve } from "node:path";
import * as z from "zod/mini";
import { exists, namesBelow, realNamesBelow } from "./paths.ts";

const name = z.string().check(z.regex(/^[^\\/:.\0][^\\/:\0]*$/));
const path = z.string();

/** All that a confined chat may ask for. An action that BojuBot adds later is refused. */
const allowed = z.union([
  z.looseObject({ action: z.enum(["show-notice", "set-label", "thanked"]) }),
  z.object({
    action: z.enum(["open-file", "open-file-split", "open-file-new-tab", "delete-file"]),
    path,
  }),
  z.object({ action: z.literal("navigate-heading"), path, heading: z.optional(z.string()) }),
  z.object({ action: z.literal("rename-file"), path, newName: name }),
  z.object({ action: z.literal("move-file"), path, newPath: path }),
]);

const named = z.object({
  action: z.enum([
    ...(["open-file", "open-file-split", "open-file-new-tab", "navigate-heading"] as const),
    ...([
      "delete-file",
      "rename-file",
      "move-file",
      "run-command",
      "open-settings",
      "focus-search",
    ] as const),
  ]),
});

/** What to call an action in a notice. The agent's own words are not repeated. */
export function describeAction(action: unknown): string {
  const known = named.safeParse(action).data?.action;
  return known === undefined ? "an action" : `the action ${known}`;
}

/** A path that the agent gave, as Obsidian names it. Undefined unless it is a plain one inside. */
function inVault(given: string, vault: string, folder: string): string | undefined {
  const whole = resolve(folder, given.replaceAll("\\", "/"));
  const top = namesBelow(vault, folder) ?? realNamesBelow(vault, folder);
  const names = realNamesBelow(folder, whole);
  if (!top || !names?.length || names.some((each) => each.startsWith("."))) return undefined;
  // A symbolic link would make the action affect a different file from the one that was named.
  const written = namesBelow(folder, whole) ?? names;
  if (written.join("/").toLowerCase() !== names.join("/").toLowerCase()) return undefined;
  return [...top, ...names].join("/");
}

/**
 * An action as BojuBot may carry it out, or undefined if it may not. The agent names paths from its
 * own folder, and BojuBot from the top of the vault. With no `folder`, no path is allowed.
 */
export function confineAction(given: unknown, vault: string, folder: string | undefined): unknown {
  const action = allowed.safeParse(given).data;
  if (action === undefined) return undefined;
  if (["show-notice", "set-label", "thanked"].includes(action.action)) return action;
  const locate = (each: unknown) =>
    typeof each === "string" && folder !== undefined ? inVault(each, vault, folder) : undefined;

  const path = locate(action.path);
  if (path === undefined || !exists(join(vault, path))) return undefined;
  if (action.action !== "move-file") return { ...action, path };
  const newPath = locate(action.newPath);
  return newPath === undefined ? undefined : { ...action, path, newPath };
}
