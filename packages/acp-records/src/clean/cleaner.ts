import { updateSchema, type Update } from "../update.ts";
import { capBlocks, capToolContent } from "./content.ts";
import { capJson } from "./json.ts";
import { capId, capLine, capText } from "./text.ts";

/** Caps for one update, in characters. Each can be lowered from its default, but not raised. */
export interface CleanerOptions {
  /** The text of a message or thought. Default: 1,048,576. */
  maxMessageChars?: number;
  /** A tool's input, its output, and a turn's error. Default: 131,072 each. */
  maxToolChars?: number;
  /** All patches together. Default: 262,144. */
  maxPatchChars?: number;
  /** The base64 of all images together. Default: 7,340,032, which holds 5 MB. */
  maxImageChars?: number;
}

export interface Cleaner {
  /** Gives a copy that fits Delta's limits, with every cut marked. Rejects what is no `Update`. */
  clean(update: Update): Promise<Update>;
}

type Limits = Required<CleanerOptions>;

// JSON can spend six bytes on a character. Even then these stay under Delta's 16 MiB for a line.
const ceilings: Limits = {
  maxMessageChars: 1024 * 1024,
  maxToolChars: 128 * 1024,
  maxPatchChars: 256 * 1024,
  maxImageChars: 7 * 1024 * 1024,
};

/** The stage that every update passes before it is numbered: a refused record blocks the rest. */
export function createCleaner(options: CleanerOptions = {}): Cleaner {
  const limit = (name: keyof Limits) => {
    const value = options[name] ?? ceilings[name];
    if (Number.isInteger(value) && value >= 0 && value <= ceilings[name]) return value;
    throw new RangeError(
      `${name} must be a whole number from 0 to ${ceilings[name]}; got ${value}`,
    );
  };
  const limits: Limits = {
    maxMessageChars: limit("maxMessageChars"),
    maxToolChars: limit("maxToolChars"),
    maxPatchChars: limit("maxPatchChars"),
    maxImageChars: limit("maxImageChars"),
  };
  return { clean: async (update) => updateSchema.parseAsync(cap(update, limits)) };
}

function cap(update: Update, limits: Limits): Update {
  const budgets = (textChars: number) => ({
    text: { left: textChars },
    images: { left: limits.maxImageChars },
    patches: { left: limits.maxPatchChars },
  });

  switch (update.sessionUpdate) {
    case "user_message":
    case "agent_message":
    case "agent_thought": {
      const content = capBlocks(update.content, budgets(limits.maxMessageChars));
      return { ...update, messageId: capId(update.messageId), content };
    }
    case "tool_call_update": {
      const { name, title, rawInput, content } = update;
      return {
        ...update,
        toolCallId: capId(update.toolCallId),
        ...(name !== undefined && { name: capLine(name) || "tool" }),
        ...(title !== undefined && { title: capLine(title) || "Tool" }),
        ...(rawInput !== undefined && {
          rawInput: capJson(rawInput, { left: limits.maxToolChars }),
        }),
        ...(content && { content: capToolContent(content, budgets(limits.maxToolChars)) }),
      };
    }
    case "state_update": {
      if (update.state === "running" || !update.error) return update;
      const message = capText(update.error.message, { left: limits.maxToolChars });
      return { ...update, error: { ...update.error, message } };
    }
    case "session_info_update":
      return { ...update, title: capLine(update.title) || "Untitled" };
    default:
      // Left for the schema to refuse by name.
      return update;
  }
}
