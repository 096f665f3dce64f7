import type { Context } from "../computer/context.ts";
import { CommandError } from "../errors.ts";

export const emailOf = (user: string): string => `${user}@example.com`.toLowerCase();

export const accountIdOf = (user: string): string => `user_${user}`;

/** A user as watch frames show one: `ada` is named Ada. */
export const personOf = (user: string) => ({
  user_id: accountIdOf(user),
  name: user.charAt(0).toUpperCase() + user.slice(1),
  actor_id: `actor_${user}`,
});

export type Invitation =
  | { status: "invited"; email: string }
  | { status: "failed"; email: string; reason: string; message: string };

export function requireFewEnough({ settings: { inviteLimit } }: Context, emails: string[]): void {
  if (inviteLimit === null || emails.length <= inviteLimit) return;
  throw new CommandError("invalid_invocation", `invite at most ${inviteLimit} people at a time`);
}

/** Adds addresses to those that have access, with a result for each. */
export function invite(members: string[], emails: string[]) {
  const all = new Set(members);
  const results = emails.map((email): Invitation => {
    if (!/^[^\s@]+@[^\s@]+$/.test(email)) {
      return { status: "failed", email, reason: "invalid_email", message: "not an email address" };
    }
    if (all.has(email.toLowerCase())) {
      return { status: "failed", email, reason: "already_member", message: "already a member" };
    }
    all.add(email.toLowerCase());
    return { status: "invited", email };
  });
  return { members: [...all], results };
}
