import assert from "node:assert/strict";
import type { Emulator } from "@delta-bridge/delta-emulator";
import type { Audience, SessionState, ShareOptions } from "@delta-bridge/session";
import type { Run } from "../run.ts";

/** Tracks whom Ada wants in her thread, and checks Delta and the session's state against that. */
export function createWishes(emulator: Emulator, { count }: Run) {
  /** More than one only where a request failed, died in a crash, or crossed another. */
  let audiences = new Set<Audience>(["private"]);
  /** What may still hold if the latest stop never reaches the disk. */
  let beforeStop: Audience[] = [];
  const asked = new Set<string>();
  const owed = new Set<string>();
  const offered: string[] = [];
  let stops = 0;
  let changesInApp = 0;

  return {
    /** Returns what to call if the share succeeds. */
    onShare({ visibility, invite = [] }: ShareOptions) {
      const before = { stops, changesInApp };
      if (visibility === "organization") audiences.add(visibility);
      for (const email of invite) asked.add(email);
      return () => {
        if (stops !== before.stops) return;
        for (const email of invite) owed.add(email);
        // Sharing never narrows the audience, so `unlisted` may stay.
        if (visibility === "organization" && changesInApp === before.changesInApp) {
          audiences.delete("private");
          beforeStop = [];
        }
      };
    },
    onInvite: (emails: string[]) => void offered.push(...emails),
    onStop() {
      stops++;
      beforeStop.push(...audiences);
      audiences = new Set(["private"]);
      owed.clear();
    },
    /** A wish that Delta has not heard yet comes after the change, and may undo it. */
    onChangedInApp(audience: Audience, { isWishPending }: { isWishPending: boolean }) {
      changesInApp++;
      audiences = new Set(isWishPending ? [...audiences, audience] : [audience]);
    },
    onSettled: () => void (beforeStop = []),
    onCrash: () => beforeStop.forEach((audience) => audiences.add(audience)),

    check(state: SessionState) {
      const held = emulator.threads()[0];
      assert(held && "thread" in state && state.thread, `No thread: ${JSON.stringify(state)}`);
      const { visibility, invited, refused, pending } = state.thread;
      assert(
        [...audiences].some((audience) => audience === held.visibility),
        `Delta has the audience ${held.visibility}, and the wish was ${[...audiences].join(" or ")}`,
      );
      assert(visibility === held.visibility, `Shown as ${visibility}, but is ${held.visibility}`);
      assert.deepEqual(pending, { stop: false, organization: false, invitations: [] });
      for (const email of owed) {
        assert(held.invited.includes(email), `Never invited: ${email}`);
        // Delta refuses to invite someone again, which is all that we hear if its answer was lost.
        const isRepeated = offered.indexOf(email) !== offered.lastIndexOf(email);
        const isRefused = isRepeated && refused.some((each) => each.email === email);
        assert(invited.includes(email) || isRefused, `Invited, but not listed: ${email}`);
      }
      for (const email of invited) assert(held.invited.includes(email), `Only listed: ${email}`);
      for (const email of held.invited) assert(asked.has(email), `Invited unasked: ${email}`);
      count("invitations", held.invited.length);
      if (audiences.size === 1) count("endings with one right audience");
    },
  };
}
