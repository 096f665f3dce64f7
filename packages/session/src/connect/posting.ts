import { randomUUID } from "node:crypto";
import type { UserMessageEvent } from "@delta-bridge/acp-records";
import type { PostOptions } from "../api.ts";
import type { Context } from "../context.ts";
import { outgoingFor } from "../privacy/outgoing.ts";
import { explain, refusal } from "../problems.ts";
import { requireConnected, type Control } from "./controls.ts";

function messageOf(text: string, { images = [] }: PostOptions): UserMessageEvent {
  if (text.trim() || images.length > 0)
    return { type: "user_message", id: `post:${randomUUID()}`, text, images };
  throw refusal("empty_message", "The message is empty.", "Write something first.");
}

export async function previewPost(context: Context, text: string, options: PostOptions) {
  const { update, findings } = await outgoingFor(context).prepare(messageOf(text, options), {
    live: true,
  });
  const blocks = update?.sessionUpdate === "user_message" ? update.content : [];
  return {
    text: blocks.flatMap((block) => (block.type === "text" ? block.text : [])).join("\n"),
    masked: findings,
  };
}

export async function post({ connection }: Control, text: string, options: PostOptions) {
  requireConnected(connection);
  const message = messageOf(text, options);
  const { numbering } = await connection.writing.settled();
  const written = await numbering
    .write(() => [message], { outsideTurn: true })
    .catch((error: unknown) => {
      if (!numbering.isWaitingOn(error)) throw error;
      const cure = "It waits in memory and is posted once saving works, so do not post it again.";
      throw refusal("not_saved_yet", `The message is not saved yet. ${explain(error).cause}`, cure);
    });
  if (written > 0) return;
  throw refusal(
    "not_saved",
    "The message could not be saved.",
    "Free some disk space, then post it again.",
  );
}
