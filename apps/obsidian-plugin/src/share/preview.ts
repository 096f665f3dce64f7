import { type Leaving, previewText, type SharePreview } from "@delta-bridge/session";
import { inertLine } from "@delta-bridge/session/render";
import { drawFold, drawLongList } from "../ui/long-list.ts";
import { count, size } from "../ui/words.ts";
import { entriesSummary } from "./text.ts";

/** Draws exactly what would be sent, in a closed fold, and then the minor notices. */
export function drawPreview(
  el: HTMLElement,
  { entries, notices, cautions }: SharePreview,
  messagesFold: { isOpen: boolean },
): void {
  if (entries.some(({ update }) => update.sessionUpdate !== "session_info_update")) {
    drawFold(
      el,
      `Preview ${entriesSummary(entries)}`,
      (foldEl) =>
        drawLongList(foldEl, entries, (rowEl, entry) => {
          const { heading, body } = previewText(entry);
          rowEl.createDiv({
            cls: body ? "delta-bridge-author" : "delta-bridge-activity",
            text: heading,
          });
          rowEl.createDiv({ text: body });
        }).addClass("mod-messages"),
      messagesFold,
    );
  }
  const smallPrint = notices.filter((notice) => !cautions.includes(notice));
  el.createDiv({ cls: "delta-bridge-note", text: smallPrint.join(" ") });
}

/** Which files of a folder would go and which would stay, each folded away. */
export function drawFileLists(el: HTMLElement, { files, bytes, deleting, staying }: Leaving): void {
  drawFold(el, `Will be sent: ${count(files.length, "file")}, ${size(bytes)}`, (foldEl) =>
    drawLongList(foldEl, files, (rowEl, file) =>
      rowEl.setText(`${inertLine(file.path)} (${size(file.bytes)})`),
    ),
  );
  const lists = [
    ["Will be deleted from the thread", deleting],
    ["Stays on this computer", staying],
  ] as const;
  for (const [heading, paths] of lists.filter(([, paths]) => paths.length > 0)) {
    drawFold(el, `${heading}: ${count(paths.length, "item")}`, (foldEl) =>
      drawLongList(foldEl, paths, (rowEl, path) => rowEl.setText(inertLine(path))),
    );
  }
}
