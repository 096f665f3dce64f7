import { createRequire } from "node:module";
import { posix, win32 } from "node:path";
import type { ValidateFunction } from "ajv";
import * as z from "zod/mini";
import type { Settings } from "../computer/settings.ts";
import type { Block, Update } from "./record.ts";

let validators: Record<string, ValidateFunction> | undefined;

/**
 * The validator for one kind of ACP v2 update. They are loaded on first use, as only appends need
 * them.
 */
function validatorFor(kind: string): ValidateFunction | undefined {
  const require = createRequire(import.meta.url);
  validators ??= require("#acp-validators") as typeof validators & {};
  return Object.hasOwn(validators, kind) ? validators[kind] : undefined;
}

const firstContractWithPlans = 10;

export const isPlanOrNotice = ({ sessionUpdate }: Update): boolean =>
  sessionUpdate === "plan_update" || sessionUpdate === "notice";

/** Why Delta would refuse this update, if it would. */
export function updateProblem(update: Update, settings: Settings): string | undefined {
  const kind = update.sessionUpdate;
  if (kind.endsWith("_chunk")) return `${kind} is not supported; send the whole message instead`;
  const validate = validatorFor(kind);
  if (!validate || (isPlanOrNotice(update) && settings.contract.max < firstContractWithPlans)) {
    return `${kind} is not a supported update`;
  }
  return (
    schemaProblem(update, validate) ??
    blocksOf(update).map(blockProblem).find(Boolean) ??
    metaProblem(update) ??
    (settings.unprovenValues === "rejected" ? unprovenProblem(update) : undefined)
  );
}

function schemaProblem(update: unknown, validate: ValidateFunction): string | undefined {
  if (validate(update)) return undefined;
  // Every variant of a union reports an error. Prefer one, such as a missing field, that says more
  // than a mismatched tag.
  const errors = validate.errors ?? [];
  const error = errors.find(({ keyword }) => keyword !== "const") ?? errors[0];
  return `not ACP v2: update${error?.instancePath ?? ""} ${error?.message ?? "is invalid"}`;
}

function blocksOf({ sessionUpdate, content }: Update): Block[] {
  const hasBlocks = /_(message|thought)$|^tool_call_update$/.test(sessionUpdate);
  if (!hasBlocks || !content) return [];
  return content.map((block) =>
    block.type === "content" && block.content ? block.content : block,
  );
}

function blockProblem({ type, data, resource, changes }: Block): string | undefined {
  const encoded = type === "image" || type === "audio" ? data : resource?.blob;
  if (encoded !== undefined && Buffer.from(encoded, "base64").toString("base64") !== encoded) {
    return `the ${type} block is not canonical, padded base64`;
  }
  const isRelative = (path = "/") => !posix.isAbsolute(path) && !win32.isAbsolute(path);
  if (type === "diff" && changes?.some(({ path }) => isRelative(path))) {
    return "the path of a diff must be absolute";
  }
  return undefined;
}

let metaSchema: z.ZodMiniType | undefined;

function metaProblem({ _meta }: Update): string | undefined {
  if (!_meta) return undefined;
  metaSchema ??= z.object({
    delta: z.optional(
      z.object({
        producer_version: z.optional(z.string().check(z.regex(/^(?=.{5,32}$)\d+\.\d+\.\d+$/))),
        execution_location: z.optional(z.literal(["local", "remote"])),
      }),
    ),
  });
  const issue = metaSchema.safeParse(_meta).error?.issues[0];
  return issue && `_meta.${issue.path.join(".")} is invalid`;
}

const provenValues = {
  kind: ["read", "edit", "search", "execute", "fetch", "think", "other"],
  status: ["in_progress", "completed", "failed"],
  state: ["running", "idle"],
  stopReason: ["end_turn", "cancelled", "refusal", "error"],
};

function unprovenProblem(update: Update): string | undefined {
  for (const [field, proven] of Object.entries(provenValues)) {
    const value = update[field];
    if (typeof value === "string" && !proven.includes(value))
      return `unsupported ${field} ${value}`;
  }
  if (update.locations) return "locations are not supported";
  for (const { uri, changes = [] } of blocksOf(update)) {
    if (uri !== undefined && !/^https?:/.test(uri)) return `unsupported link ${uri}`;
    const change = changes.find(({ operation }) => operation !== "add" && operation !== "modify");
    if (change) return `unsupported diff operation ${change.operation}`;
  }
  return undefined;
}
