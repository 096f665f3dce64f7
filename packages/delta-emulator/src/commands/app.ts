import type { Teammate } from "../app/api.ts";
import type { NewComment } from "../app/comments.ts";
import { createTeammate } from "../app/teammate.ts";
import type { Arguments, Syntax } from "../cli/arguments.ts";
import type { Command } from "../cli/command.ts";
import { UsageError } from "../errors.ts";
import { oddities } from "../thread/events.ts";
import { visibilities } from "../thread/state.ts";

/** Returns the fields that it adds to the answer, if any. */
type Act = (teammate: Teammate, thread: string, args: Arguments) => unknown;

const verb = (positionals: string[], act: Act, syntax: Syntax = {}): Command => ({
  ...syntax,
  positionals: ["THREAD", ...positionals],
  run(context, args) {
    const teammate = createTeammate(() => context);
    return Object.assign({ operation: "done" }, act(teammate, args.get("THREAD"), args));
  },
});

function lineNumber(args: Arguments, name: string): number {
  const text = args.get(name);
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new UsageError(`--${name} must be a line number; got '${text}'`);
}

function commentFrom(args: Arguments): NewComment {
  const text = args.get("TEXT");
  if (args.has("reply-to")) return { text, replyTo: args.get("reply-to") };
  if (!args.has("path")) {
    return { text, quote: args.optional("quote"), itemId: args.optional("item") };
  }
  const [firstLine, lastLine] = [lineNumber(args, "first-line"), lineNumber(args, "last-line")];
  return { text, path: args.get("path"), firstLine, lastLine, lines: args.get("lines") };
}

function choice<Word extends string>(args: Arguments, name: string, words: readonly Word[]): Word {
  const chosen = words.find((word) => word === args.get(name));
  if (chosen) return chosen;
  throw new UsageError(`${name} must be one of ${words.join(", ")}; got '${args.get(name)}'`);
}

const textOptions = (...names: string[]) =>
  Object.fromEntries(names.map((name) => [name, "text" as const]));

/** What a teammate does in the Delta app. The real CLI has none of these. */
export const appVerbs: Record<string, Command> = {
  send: verb(["TEXT"], (app, thread, args) => ({ id: app.send(thread, args.get("TEXT")) })),
  reply: verb(
    ["TEXT"],
    (app, thread, args) => ({
      id: app.reply(thread, args.get("TEXT"), { open: args.has("open") }),
    }),
    { flags: ["open"] },
  ),
  "tool-call": verb(
    ["TITLE"],
    (app, thread, args) => ({
      id: app.toolCall(thread, {
        title: args.get("TITLE"),
        toolCallId: args.optional("id"),
        kind: args.optional("kind"),
        rawOutput: args.optional("output"),
        open: args.has("open"),
      }),
    }),
    { options: textOptions("id", "kind", "output"), flags: ["open"] },
  ),
  finish: verb([], (app, thread) => app.finish(thread)),
  stop: verb([], (app, thread) => app.stop(thread)),
  comment: verb(["TEXT"], (app, thread, args) => ({ id: app.comment(thread, commentFrom(args)) }), {
    options: textOptions("quote", "item", "path", "first-line", "last-line", "lines", "reply-to"),
  }),
  "add-oddity": verb(["KIND"], (app, thread, args) => ({
    id: app.addOddity(thread, choice(args, "KIND", oddities)),
  })),
  edit: verb(["ID", "TEXT"], (app, thread, args) =>
    app.edit(thread, args.get("ID"), args.get("TEXT")),
  ),
  remove: verb(["ID"], (app, thread, args) => app.remove(thread, args.get("ID"))),
  "attach-worktree": verb(["DIR"], (app, thread, args) => ({
    reference: app.attachWorktree(thread, args.get("DIR")),
  })),
  "detach-worktree": verb(["REF"], (app, thread, args) =>
    app.detachWorktree(thread, args.get("REF")),
  ),
  "create-child": verb(["NAME"], (app, thread, args) => ({
    reference: app.createChild(thread, args.get("NAME")),
  })),
  "remove-child": verb(["CHILD"], (app, thread, args) =>
    app.removeChild(thread, args.get("CHILD")),
  ),
  "set-audience": verb(["VISIBILITY"], (app, thread, args) =>
    app.setAudience(thread, choice(args, "VISIBILITY", visibilities)),
  ),
  revoke: verb(["USER"], (app, thread, args) => app.revoke(thread, args.get("USER"))),
};
