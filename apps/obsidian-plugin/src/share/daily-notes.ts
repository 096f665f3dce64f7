import { type App, normalizePath } from "obsidian";
import * as z from "zod/mini";
import type { Device } from "../settings/device.ts";
import { entriesFor, withPath } from "../settings/private-paths.ts";
import { readVaultFile } from "../settings/vault-file.ts";
import { button } from "../ui/dom.ts";
import { drawFacts } from "../ui/facts.ts";
import { DAILY_NOTES } from "./text.ts";

const dailyNotesSchema = z.object({ folder: z.string() });

/** The folder of Obsidian's Daily notes, if it is not private and the user has not been asked. */
export async function dailyNotesToOffer({ vault }: App, device: Device, root: string) {
  if (device.settings.wereDailyNotesOffered) return undefined;
  const saved = await readVaultFile(root, `${vault.configDir}/daily-notes.json`, dailyNotesSchema);
  const wanted = normalizePath(saved?.folder.trim() ?? "").toLowerCase();
  const folder = vault.getAllFolders().find(({ path }) => path.toLowerCase() === wanted)?.path;
  if (folder === undefined) return undefined;
  const entries = await entriesFor(device.settings.privatePaths, folder, root);
  return entries.length > 0 ? undefined : folder;
}

/** Offers to make the daily notes folder private. After either answer, it is not offered again. */
export function drawDailyNotesOffer(
  el: HTMLElement,
  { folder, device, onPrivate }: { folder: string; device: Device; onPrivate: () => unknown },
): void {
  const offerEl = el.createDiv("delta-bridge-offer");
  const factsEl = offerEl.createDiv();
  const buttonsEl = offerEl.createDiv("delta-bridge-offer-buttons");
  drawFacts(factsEl, [DAILY_NOTES.offer(folder)]);
  button(buttonsEl, "Make private", () => {
    device.set("privatePaths", withPath(device.settings.privatePaths, folder));
    device.set("wereDailyNotesOffered", true);
    buttonsEl.remove();
    drawFacts(factsEl, [DAILY_NOTES.accepted(folder)]);
    onPrivate();
  });
  button(buttonsEl, "No thanks", () => {
    device.set("wereDailyNotesOffered", true);
    offerEl.remove();
  });
}
