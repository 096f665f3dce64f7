import { previewText, type SharePreview } from "@delta-bridge/session";
import { inertLine } from "@delta-bridge/session/render";
import { entriesSummary, size } from "../wording/preview.ts";
import { count } from "../wording/words.ts";
import { drawFold, drawLongList } from "./long-list.ts";

/** Exactly what would go out, folded away, and then the small print. */
export function drawPreview(
  el: HTMLElement,
  { entries, files, notices, cautions }: SharePreview,
  messagesFold: { isOpen: boolean },
): void {
  if (entries.length > 0) {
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
  if (files?.kind === "ready") {
    drawFold(el, `Preview ${count(files.files.length, "file")}, ${size(files.bytes)}`, (foldEl) =>
      drawLongList(foldEl, files.files, (rowEl, { path, bytes }) =>
        rowEl.setText(`${inertLine(path)} (${size(bytes)})`),
      ),
    );
  }
  const smallPrint = notices.filter((notice) => !cautions.includes(notice));
  el.createDiv({ cls: "delta-bridge-note", text: smallPrint.join(" ") });
}
