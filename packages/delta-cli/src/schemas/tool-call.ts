import * as z from "zod/mini";
import type { ToolCall } from "../types/item.ts";
import { lenientIfPresent, openEnum, type Schema } from "./common.ts";

// Any teammate's agent may have written a tool call, so a part that we cannot read is set aside
// instead of failing the watch.
const unknownPart = z.pipe(
  z.unknown(),
  z.transform((value) => ({ type: "unknown" as const, value })),
);

const contentBlock = z.union([
  z.object({ type: z.literal("text"), text: z.string() }),
  z.object({ type: z.enum(["image", "audio"]), data: z.string(), mimeType: z.string() }),
  z.object({ type: z.literal("resource_link"), uri: z.string(), name: z.string() }),
  z.object({
    type: z.literal("resource"),
    resource: z.object({ uri: z.string(), text: z.nullish(z.string()) }),
  }),
  unknownPart,
]);

const toolContent = z.union([
  z.object({ type: z.literal("content"), content: contentBlock }),
  z.object({
    type: z.literal("diff"),
    changes: z.array(z.object({ operation: openEnum<"add" | "modify">(), path: z.string() })),
    patch: z.nullish(z.object({ format: z.string(), text: z.string() })),
  }),
  z.object({ type: z.literal("terminal"), terminalId: z.string() }),
  unknownPart,
]);

export const toolCall = z.object({
  toolCallId: lenientIfPresent(z.string()),
  name: lenientIfPresent(z.string()),
  title: lenientIfPresent(z.string()),
  kind: lenientIfPresent(
    openEnum<"read" | "edit" | "search" | "execute" | "fetch" | "think" | "other">(),
  ),
  status:
    lenientIfPresent(openEnum<"pending" | "in_progress" | "completed" | "failed" | "cancelled">()),
  content: lenientIfPresent(z.array(toolContent)),
  locations: lenientIfPresent(
    z.array(z.object({ path: z.string(), line: lenientIfPresent(z.number()) })),
  ),
  rawInput: z.optional(z.unknown()),
  rawOutput: z.optional(z.unknown()),
}) satisfies Schema<ToolCall>;
