import { Masker } from "../mask/masker.ts";
import { updateSchema, type Update } from "../update.ts";
import { cleanBlocks, cleanToolContent } from "./content.ts";
import { cleanJson } from "./json.ts";
import { cleanId, cleanLine, cleanText, leftOut } from "./text.ts";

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

/** Masks, caps and validates updates. */
export interface Cleaner {
  /** Gives a masked copy that fits Delta's limits, every cut marked. Rejects what is no `Update`. */
  clean(update: Update): Promise<Update>;
}

type Steps = Extract<Update, { plan: unknown }>["plan"]["entries"];

const maxSteps = 100;

type Limits = Required<CleanerOptions>;

// JSON can spend six bytes on a character. Even then these stay under Delta's 16 MiB for a line.
export const ceilings: Limits = {
  maxMessageChars: 1024 * 1024,
  maxToolChars: 128 * 1024,
  maxPatchChars: 256 * 1024,
  maxImageChars: 7 * 1024 * 1024,
};

/** Masks and caps updates that are made already. For an agent's events, use `createOutgoing`. */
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
  return {
    clean: (update) => new Promise((resolve) => resolve(cleanUpdate(update, new Masker(), limits))),
  };
}

/** Every update passes here before it is numbered: a record that Delta refuses blocks the rest. */
export function cleanUpdate(update: Update, masker: Masker, limits = ceilings): Update {
  return updateSchema.parse(cleanFields(update, masker, limits));
}

/** One line for each step. A last step stands for those that do not fit. */
function cleanSteps(steps: Steps, masker: Masker): Steps {
  const kept = steps
    .slice(0, maxSteps)
    .map((step) => ({ ...step, content: cleanLine(step.content, masker) || "Step" }));
  const rest = steps.slice(maxSteps);
  if (rest.length === 0) return kept;
  const status = rest.every((step) => step.status === "completed") ? "completed" : "pending";
  return [...kept, { content: leftOut(rest.length, "steps", masker), priority: "medium", status }];
}

function cleanFields(update: Update, masker: Masker, limits: Limits): Update {
  const budgets = (textChars: number) => ({
    text: { left: textChars },
    images: { left: limits.maxImageChars },
    patches: { left: limits.maxPatchChars },
  });

  switch (update.sessionUpdate) {
    case "user_message":
    case "agent_message":
    case "agent_thought": {
      const content = cleanBlocks(update.content, budgets(limits.maxMessageChars), masker);
      return { ...update, messageId: cleanId(update.messageId), content };
    }
    case "tool_call_update": {
      const { name, title, rawInput, content } = update;
      return {
        ...update,
        toolCallId: cleanId(update.toolCallId),
        ...(name !== undefined && { name: cleanLine(name, masker) || "tool" }),
        ...(title !== undefined && { title: cleanLine(title, masker) || "Tool" }),
        ...(rawInput !== undefined && {
          rawInput: cleanJson(rawInput, { left: limits.maxToolChars }, masker),
        }),
        ...(content && {
          content: cleanToolContent(content, budgets(limits.maxToolChars), masker),
        }),
      };
    }
    case "state_update": {
      if (update.state === "running" || !update.error) return update;
      const message = cleanText(update.error.message, { left: limits.maxToolChars }, masker);
      return { ...update, error: { ...update.error, message } };
    }
    case "session_info_update":
      return { ...update, title: cleanLine(update.title, masker) || "Untitled" };
    case "plan_update":
      return {
        ...update,
        plan: { ...update.plan, entries: cleanSteps(update.plan.entries, masker) },
      };
    case "notice": {
      const { title, description } = update;
      return {
        ...update,
        title: cleanLine(title, masker) || "Notice",
        ...(description !== undefined && {
          description: cleanText(description, { left: limits.maxToolChars }, masker),
        }),
      };
    }
    default:
      // Left for the schema to refuse by name.
      return update;
  }
}
