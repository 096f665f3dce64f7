import { checkPrivacy, type Privacy } from "@delta-bridge/acp-records";
import { union } from "../union.ts";

// Combines the privacy settings that a session is given with those that its thread remembers.

const SWITCHES = ["thoughts", "toolOutput", "shellOutput"] as const;

/** A pattern that cannot be used masks all text, which must end once the user has corrected it. */
function isUsable(pattern: string): boolean {
  try {
    checkPrivacy({ patterns: [pattern] });
    return true;
  } catch {
    return false;
  }
}

function withSwitches(
  privacy: Privacy,
  valueOf: (name: (typeof SWITCHES)[number]) => boolean | undefined,
): Privacy {
  const { patterns = [], privatePaths = [], root } = privacy;
  const result: Privacy = { patterns, privatePaths, ...(root !== undefined && { root }) };
  for (const name of SWITCHES) if (valueOf(name) !== undefined) result[name] = valueOf(name);
  return result;
}

/** What applies now. A switch that is given wins, and no private path or pattern is ever dropped. */
export function inForce(remembered: Privacy = {}, given: Privacy): Privacy {
  const lists = {
    patterns: union(remembered.patterns?.filter(isUsable), given.patterns),
    privatePaths: union(remembered.privatePaths, given.privatePaths),
    root: given.root ?? remembered.root,
  };
  return withSwitches(lists, (name) => given[name] ?? remembered[name]);
}

/** What a thread remembers once it is shared or joined. See `ShareOptions.everything`. */
export function chosen(remembered: Privacy = {}, given: Privacy, everything?: boolean): Privacy {
  const before = withSwitches(remembered, (name) => {
    if (everything === undefined) return remembered[name];
    return everything || (remembered[name] === false ? false : undefined);
  });
  return inForce(before, given);
}

/** What a thread remembers between shares: each change that is stricter, and none that is looser. */
export const tightened = (remembered: Privacy = {}, given: Privacy): Privacy =>
  withSwitches(inForce(remembered, given), (name) =>
    given[name] === false ? false : remembered[name],
  );
