import { readFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import * as z from "zod/mini";
import { listFolder } from "./files.ts";

const id = z.catch(z.optional(z.string()), undefined);
const metaSchema = z.object({ toolUseId: id, parentAgentId: id });

/** A subagent's transcript. Those of a whole conversation, nested ones too, share one folder. */
export interface SubagentFile {
  path: string;
  /** The call that started it. Older versions of Claude Code do not say. */
  callId: string | undefined;
  /** Missing if the main agent started it. */
  parentPath: string | undefined;
}

export async function findSubagentFiles(transcript: string): Promise<SubagentFile[]> {
  const folder = join(dirname(transcript), basename(transcript, ".jsonl"), "subagents");
  const files: SubagentFile[] = [];
  for (const path of listFolder(folder).filter((path) => path.endsWith(".jsonl"))) {
    const { toolUseId, parentAgentId } = await readMeta(path.replace(/jsonl$/, "meta.json"));
    const parentPath = parentAgentId && join(folder, `agent-${parentAgentId}.jsonl`);
    files.push({ path, callId: toolUseId, parentPath });
  }
  return files;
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
    // Its tool calls then show among its parent's.
    return {};
  }
}
