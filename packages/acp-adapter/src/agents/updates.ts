import * as z from "zod/mini";
import { plainError } from "../messages.ts";

const text = z.catch(z.optional(z.string()), undefined);
const textBlock = z.object({ type: z.literal("text"), text: z.string() });
const textContent = z.object({ type: z.literal("content"), content: textBlock });

/** The fields of an update that are looked at here. The others pass as they are. */
export const updateSchema = z.looseObject({
  sessionUpdate: z.string(),
  ...{ toolCallId: text, title: text, kind: text, status: text },
});

type Update = z.infer<typeof updateSchema>;

/** Gives the update in plain ACP, or nothing for one that is no part of the conversation. */
export type Adapt = (update: Update) => object | undefined;

const chunkOf = (update: Update, kind: "message" | "thought") =>
  update.sessionUpdate === `agent_${kind}_chunk`
    ? textBlock.safeParse(update.content).data?.text
    : undefined;

const saying = (update: Update, said: string) => ({
  ...update,
  content: { type: "text", text: said },
});

const outputOf = ({ content }: Update) =>
  z.tuple([textContent]).safeParse(content).data?.[0].content.text;

const asOutput = (output: string) => [{ type: "content", content: { type: "text", text: output } }];

const asDiff = (change: object, patch: string) => ({
  type: "diff",
  changes: [change],
  patch: { text: patch },
});

const claudeHunk = z.object({
  ...{ oldStart: z.int(), oldLines: z.int(), newStart: z.int(), newLines: z.int() },
  lines: z.array(z.string()),
});
const claudeEdit = z.object({
  claudeCode: z.object({
    toolResponse: z.object({
      filePath: z.string(),
      structuredPatch: z.array(claudeHunk).check(z.minLength(1)),
    }),
  }),
});

/** Its v1 diffs are excerpts, and the true patch is in `_meta`. */
export const adaptClaude: Adapt = (update) => {
  const edit = claudeEdit.safeParse(update._meta).data?.claudeCode.toolResponse;
  if (!edit) return update;
  const path = edit.filePath;
  const lines = edit.structuredPatch.flatMap((hunk) => [
    `@@ -${hunk.oldStart},${hunk.oldLines} +${hunk.newStart},${hunk.newLines} @@`,
    ...hunk.lines,
  ]);
  const patch = [`--- ${path}`, `+++ ${path}`, ...lines, ""].join("\n");
  return { ...update, content: [asDiff({ operation: "modify", path }, patch)] };
};

const exitCodeAlone = z.strictObject({ exit_code: z.unknown() });

/** This agent sends a model's error as a JSON message, and an exit code as a command's output. */
export const adaptCodex: Adapt = (update) => {
  const said = chunkOf(update, "message");
  if (said?.endsWith("}\n\n")) return saying(update, plainError(said));
  return exitCodeAlone.safeParse(update.rawOutput).success ? { ...update, rawOutput: "" } : update;
};

const geminiCommand =
  /^\[(?:current working directory .*?|in (.*?))\](?: \(([^]*)\))?(?: \[\w+\])?$/;

export const adaptGemini: Adapt = (update) => {
  const { toolCallId, kind, status, title } = update;
  if (chunkOf(update, "message")?.startsWith("[MODE_UPDATE] ")) return undefined;
  // Each chunk of a thought is a whole paragraph.
  const thought = chunkOf(update, "thought");
  if (thought) return saying(update, `\n\n${thought}`);
  // It tells only how many to-dos there are.
  if (toolCallId?.startsWith("write_todos__")) return undefined;

  const output = outputOf(update);
  if (kind !== "execute" || output === undefined) return update;
  if (status === "pending" || status === "in_progress") {
    // A command's folder and description come as its first output.
    const [found, cwd, description] = geminiCommand.exec(output) ?? [];
    if (!found) return update;
    return { ...update, content: [], rawInput: { command: title, description, cwd } };
  }
  const lines = output.split("\n").map((line) => line.trimEnd());
  const isCancelled = output.startsWith("Command cancelled by user.");
  return {
    ...update,
    content: asOutput(lines.join("\n")),
    status: isCancelled ? "failed" : status,
  };
};

const openCodeFile = z.object({
  ...{ filePath: z.string(), type: z.string(), patch: z.catch(z.string(), "") },
  movePath: text,
});
const openCodeResult = z.object({
  metadata: z.partial(
    z.object({
      todos: z.array(z.unknown()),
      files: z.array(openCodeFile),
      filediff: z.object({ file: z.string(), patch: z.string() }),
      filepath: z.string(),
      exists: z.boolean(),
      exit: z.nullable(z.number()),
    }),
  ),
});
const openCodeNames = new Map([
  ["grep", "Grep"],
  ["glob", "Glob"],
  ["webfetch", "WebFetch"],
]);
const openCodeTags =
  /^<task [^>]*>\n<task_result>\n|\n<\/task_result>\n<\/task>$|^<\/?shell_metadata>\n?/gm;

/** A call's first title is its tool's name. Its last is a summary, and the facts are in `metadata`. */
export const adaptOpenCode: Adapt = (update) => {
  const { title = "", kind, status } = update;
  if (update.toolCallId === undefined) return update;
  if (status !== "completed") {
    if (title === "todowrite" && kind === "other") return undefined;
    const isName = /^[a-z_]+$/.test(title) && (kind !== "execute" || status === "pending");
    return isName ? { ...update, name: openCodeNames.get(title) ?? title, title: null } : update;
  }
  const facts = openCodeResult.safeParse(update.rawOutput).data?.metadata ?? {};
  if (facts.todos) return { sessionUpdate: "plan", entries: facts.todos };
  const output = outputOf(update)?.replaceAll(openCodeTags, "");
  const diffs = openCodeDiffs(facts);
  return {
    ...update,
    title: null,
    status: facts.exit === undefined || facts.exit === 0 ? status : "failed",
    content: diffs ?? (output === undefined ? update.content : asOutput(output)),
    rawOutput: "",
  };
};

function openCodeDiffs(facts: z.infer<typeof openCodeResult>["metadata"]) {
  const { files, filediff, filepath, exists } = facts;
  if (filediff) return [asDiff({ operation: "modify", path: filediff.file }, filediff.patch)];
  // The text of a new file is in the call's input.
  if (filepath && exists === false) return [asDiff({ operation: "add", path: filepath }, "")];
  return files?.map(({ filePath, movePath, type, patch }) =>
    movePath
      ? asDiff({ operation: "move", oldPath: filePath, path: movePath }, patch)
      : asDiff({ operation: type, path: filePath }, patch),
  );
}
