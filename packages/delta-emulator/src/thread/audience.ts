import { existsSync } from "node:fs";
import { join } from "node:path";
import { emailOf } from "../account/people.ts";
import type { Context } from "../computer/context.ts";
import { CommandError } from "../errors.ts";
import { listFolder, replaceFile } from "../storage/files.ts";
import { isUploaded, type ThreadState, type Visibility } from "./state.ts";

// Outside the thread's ledger, so that opening a thread does not count as changing it.
const visitorsFolder = ({ server }: Context, { key, parent }: ThreadState) =>
  join(server, "visitors", parent?.rootKey ?? key);

/** Remembers that someone other than the owner has opened the thread, or one of its children. */
export function noteVisit(context: Context, state: ThreadState): void {
  if (context.user === state.owner) return;
  const mark = join(visitorsFolder(context, state), encodeURIComponent(emailOf(context.user)));
  if (!existsSync(mark)) replaceFile(mark, "");
}

/** Changes who may open the thread in `state`. No watch is told. */
export function changeAudience(context: Context, state: ThreadState, visibility: Visibility): void {
  if (!state.upload || !isUploaded(state)) {
    throw new CommandError("not_shared", "the thread has not been uploaded");
  }
  state.upload.visibility = visibility;
  state.visitors =
    context.settings.visitorsAfterUnshare === "stay"
      ? listFolder(visitorsFolder(context, state)).map(decodeURIComponent)
      : [];
}
