import { existsSync } from "node:fs";
import type { Command } from "../cli/command.ts";
import type { Context } from "../computer/context.ts";
import { CommandError, UsageError } from "../errors.ts";
import { listFolder } from "../storage/files.ts";
import { canSee, isOnComputer } from "../thread/access.ts";
import { withInherited } from "../thread/family.ts";
import { canonicalId, parseReference, shareId } from "../thread/ids.ts";
import { isUploaded, threadLedger, threadsFolder, type ThreadState } from "../thread/state.ts";
import { replay } from "../watch/replay.ts";

const DEFAULT_LIMIT = 10;

/** The threads on this computer that the user can see, children included. */
const threadsHere = (context: Context): ThreadState[] =>
  listFolder(threadsFolder(context.server))
    .flatMap((key) => threadLedger(context.server, key).read() ?? [])
    .map((state) => withInherited(context.server, state))
    .filter((state) => isOnComputer(context, state) && canSee(context, state));

export const threadList: Command = {
  pretty: true,
  run: (context) =>
    threadsHere(context)
      .filter((state) => !state.parent)
      .map((state) => ({
        id: canonicalId(state.key),
        name: state.title,
        join_id: isUploaded(state) ? shareId(state.key) : null,
        archived: state.home !== context.home && context.settings.fetchedThreads === "archived",
      })),
};

const messagesOf = ({ server }: Context, { key }: ThreadState) =>
  replay(threadLedger(server, key))
    .items.flatMap(({ content: { text } }) => (typeof text === "string" ? text : []))
    .join("\n");

export const threadSearch: Command = {
  positionals: ["TERM..."],
  options: { scope: ["messages"], limit: "text" },
  flags: ["case-sensitive"],
  pretty: true,
  run(context, args) {
    const limit = args.optional("limit") ?? String(DEFAULT_LIMIT);
    if (!/^\d+$/.test(limit)) throw new UsageError(`--limit must be a number; got '${limit}'`);
    const { searchedThreads, unscopedSearch } = context.settings;
    const fold = (text: string) => (args.has("case-sensitive") ? text : text.toLowerCase());
    const terms = args.positionals.map((term) => fold(term).split("|"));
    const matches = (text: string) =>
      terms.every((choices) => choices.some((choice) => fold(text).includes(choice)));

    const threads = threadsHere(context).filter(
      ({ parent }) => !parent || searchedThreads === "children-too",
    );
    const byMessages = () => threads.filter((state) => matches(messagesOf(context, state)));
    const byTitle = threads.filter(({ title }) => matches(title ?? ""));
    const goesOn = byTitle.length === 0 && unscopedSearch === "then-messages";
    const found = args.has("scope") || goesOn ? byMessages() : byTitle;
    return found.slice(0, Number(limit)).map(({ key }) => ({ id: canonicalId(key) }));
  },
};

/**
 * Checks only the argument's form. There is no window to open, and access is checked by Delta's
 * app.
 */
export const open: Command = {
  positionals: ["LINK_OR_PATH"],
  anonymous: true,
  plain: true,
  run(_, args) {
    const target = args.get("LINK_OR_PATH");
    const isLink = target.includes("://") && parseReference(target) !== undefined;
    if (isLink || existsSync(target)) return undefined;
    throw new CommandError("invalid_reference", `no such file or directory: ${target}`);
  },
};
