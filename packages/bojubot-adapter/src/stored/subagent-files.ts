import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import * as z from "zod/mini";
import { listFolder, readLines, snapshot } from "./files.ts";

const id = z.catch(z.optional(z.string()), undefined);
const metaSchema = z.object({ toolUseId: id, parentAgentId: id });
const firstLine = z.object({
  type: z.literal("user"),
  message: z.object({ content: z.string() }),
  timestamp: z.catch(z.string(), ""),
});

/** A subagent's transcript. Those of a whole conversation, nested ones too, share one folder. */
export interface SubagentFile {
  path: string;
  /** The call that started it. Older versions of Claude Code do not say. */
  callId: string | undefined;
  /** Identifies the call in those versions: the digest of its prompt, and when it began. */
  start?: { prompt: string; time: string } | undefined;
  /** Missing if the main agent started it. */
  parentPath: string | undefined;
}

export async function findSubagentFiles(transcript: string): Promise<SubagentFile[]> {
  const folder = join(dirname(transcript), basename(transcript, ".jsonl"), "subagents");
  const files: SubagentFile[] = [];
  for (const path of listFolder(folder).filter((path) => path.endsWith(".jsonl"))) {
    const { toolUseId, parentAgentId } = await readMeta(path.replace(/jsonl$/, "meta.json"));
    const parentPath = parentAgentId && join(folder, `agent-${parentAgentId}.jsonl`);
    const start = toolUseId === undefined ? await readStart(path) : undefined;
    files.push({ path, callId: toolUseId, start, parentPath });
  }
  // Calls with the same prompt take their files in order.
  return files.sort((a, b) => (a.start?.time ?? "").localeCompare(b.start?.time ?? ""));
}

export const digestOf = (prompt: string): string => createHash("sha1").update(prompt).digest("hex");

async function readStart(path: string): Promise<SubagentFile["start"]> {
  for await (const input of readLines(snapshot(path))) {
    const line = firstLine.safeParse(input).data;
    return line && { prompt: digestOf(line.message.content), time: line.timestamp };
  }
  return undefined;
}

/** A subagent's file, and those of all that it started, however deep. */
export function familyOf(file: SubagentFile, all: SubagentFile[]): Set<SubagentFile> {
  const family = new Set([file]);
  for (const { path } of family) {
    for (const other of all) if (other.parentPath === path && other.callId) family.add(other);
  }
  return family;
}

async function readMeta(path: string): Promise<z.infer<typeof metaSchema>> {
  try {
    return metaSchema.parse(JSON.parse(await readFile(path, "utf8")));
  } catch {
    // Its call is then found by its prompt.
    return {};
  }
}
