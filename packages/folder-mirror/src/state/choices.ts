import * as z from "zod/mini";
import type { Decision, Reason } from "../api.ts";
import { foldersAbove } from "../paths.ts";
import type { Ledger } from "./ledger.ts";

export const DELETION_TICKET = "delete";
/** A file can need one ticket for its size and one for its bytes. This leaves room to spare. */
const MAX_INCOMING_TICKETS = 4;

const path = z.string().check(
  z.overwrite((text) => text.replace(/\/$/, "")),
  z.refine((text) => text.split("/").every((name) => !["", ".", ".."].includes(name)), {
    error: "A decision's path must be relative to the folder, and inside it.",
  }),
);

export const decisionsSchema: z.ZodMiniType<Decision[]> = z.array(
  z.union([
    z.object({
      kind: z.literal("release"),
      path,
      direction: z.enum(["out", "in"]),
      ticket: z.string(),
    }),
    z.object({ kind: z.enum(["allow", "keep_out", "put_back", "forget"]), path }),
  ]),
);

const keyOf = ({ code, fingerprint = "" }: Reason) =>
  `${encodeURIComponent(code)}:${encodeURIComponent(fingerprint)}`;

export const outgoingTicket = (reasons: readonly Reason[]) => reasons.map(keyOf).join(" ");

/** Those of `reasons` for which the user has not let `path` leave. */
export function unreleased(ledger: Ledger, path: string, reasons: readonly Reason[]): Reason[] {
  const choice = ledger.choices.get(path);
  return choice?.allowed ? [] : reasons.filter((reason) => !choice?.out?.includes(keyOf(reason)));
}

export const isAccepted = (ledger: Ledger, path: string, ticket: string) =>
  ledger.choices.get(path)?.in?.includes(ticket) ?? false;

export function isKeptOut({ choices }: Ledger, path: string): boolean {
  if (choices.rows.size === 0) return false;
  return [path, ...foldersAbove(path)].some((at) => choices.get(at)?.keptOut);
}

export function applyDecision({ choices, deletions }: Ledger, decision: Decision): void {
  const { path } = decision;
  const choice = choices.get(path);
  const deletion = deletions.get(path);
  switch (decision.kind) {
    case "allow": {
      choices.set(path, { ...choice, allowed: true, keptOut: false });
      return;
    }
    case "keep_out": {
      choices.set(path, { keptOut: true });
      return;
    }
    case "forget": {
      choices.delete(path);
      return;
    }
    case "put_back":
      if (deletion) deletions.set(path, { ...deletion, answer: "put_back" });
      return;
    case "release": {
      const { ticket, direction } = decision;
      if (ticket === DELETION_TICKET) {
        if (deletion?.direction !== direction) return;
        deletions.set(path, { ...deletion, answer: "release" });
      } else if (direction === "out") {
        const out = [...new Set([...(choice?.out ?? []), ...ticket.split(" ")])];
        choices.set(path, { ...choice, out });
      } else {
        const tickets = [...(choice?.in ?? []), ticket].slice(-MAX_INCOMING_TICKETS);
        choices.set(path, { ...choice, in: tickets });
      }
    }
  }
}
