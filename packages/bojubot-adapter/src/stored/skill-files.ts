import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { type HostSettings, savedSettings, settingsSchema } from "../host/settings.ts";
import { vaultsAround } from "../host/vaults.ts";
import { skillOf, type Skill } from "../text/skills.ts";
import { orNone } from "./files.ts";

const MAX_SKILL_BYTES = 1024 * 1024;

/** The skills folder under its set and default names. */
export function skillFolders(vault: string, { commandsFolder, brand }: HostSettings): string[] {
  const defaults = ["_BojuBot Skills", `_${brand?.name || "BojuBot"}/Skills`];
  const folders = [...defaults, commandsFolder].flatMap((path) =>
    path ? [resolve(vault, path)] : [],
  );
  return [...new Set(folders)];
}

/** The skills of a vault, given BojuBot's settings. Synchronous, since a prompt cannot wait. */
export function readSkills(vault: string, settings: unknown): Skill[] {
  return skillFolders(vault, settingsSchema.safeParse(settings).data ?? {}).flatMap((folder) =>
    orNone(() => readdirSync(folder).sort()).flatMap((name) => orNone(() => read(folder, name))),
  );
}

/** The skills when no panel is open, from the saved settings of the vaults that contain a folder. */
export function readSavedSkills(directory: string, configDir: string): Skill[] {
  return orNone(() => vaultsAround(directory, configDir)).flatMap((place) => {
    const saved = orNone(() => savedSettings(join(place.vault, place.configDir)));
    return (saved.length > 0 ? saved : [{}]).flatMap((each) => readSkills(place.vault, each));
  });
}

/** A skill is `NAME.md` or `NAME/SKILL.md`. */
function read(folder: string, name: string): Skill[] {
  const path = name.endsWith(".md") ? join(folder, name) : join(folder, name, "SKILL.md");
  const stats = statSync(path);
  if (!stats.isFile() || stats.size > MAX_SKILL_BYTES) return [];
  return [skillOf(basename(name, ".md"), readFileSync(path, "utf8"))];
}
