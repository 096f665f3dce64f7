import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { conflictPath, isForbidden } from "../src/paths.ts";
import { afterSending, planPath, type Situation } from "../src/plan/plan.ts";

const SETTINGS = { seed: 20_000, numRuns: 1_000 };

const digest = fc.constantFrom(null, "a", "b", "c", "d", "a+x");
const pair = fc.record({ folder: digest, checkout: digest });
const same = digest.map((both) => ({ folder: both, checkout: both }));
const situation = fc.record({
  now: pair,
  agreed: fc.oneof({ arbitrary: same, weight: 4 }, { arbitrary: pair, weight: 1 }),
  doubt: fc.option(fc.record({ base: digest, since: fc.array(digest, { maxLength: 3 }) }), {
    nil: undefined,
    freq: 2,
  }),
});
const path = fc.array(fc.constantFrom("x", "y", "z"), { minLength: 1, maxLength: 3 });
const trees = fc.dictionary(
  path.map((names) => names.join("/")),
  situation,
);

/** Applies the plan as the executor does. A merge has both inputs in its name. */
function applyOnce(before: Situation): Situation {
  const step = planPath(before);
  const { folder, checkout } = before.now;
  if (step.kind === "merge") {
    const now = { folder: `${folder}&${checkout}`, checkout };
    return { now, agreed: { folder: checkout, checkout } };
  }
  if (step.kind === "none" || step.kind === "agree") return { now: before.now, agreed: before.now };
  const source = step.direction === "out" ? folder : checkout;
  expect(source === null).toBe(step.kind === "remove");
  const now = { folder: source, checkout: source };
  return { now, agreed: now };
}

const forEachPath = (check: (before: Situation, after: Situation) => void) =>
  fc.assert(
    fc.property(trees, (tree) => {
      for (const before of Object.values(tree)) check(before, applyOnce(applyOnce(before)));
    }),
    SETTINGS,
  );

const has = ({ now }: Situation, digest: string) => now.folder?.split("&").includes(digest);

describe("the planner, on random trees", () => {
  it("converges in two rounds, and leaves alone what has not changed", async () => {
    await forEachPath(({ now, agreed }, after) => {
      expect(planPath(after)).toEqual({ kind: "none" });
      const isUnchanged = now.folder === agreed.folder && now.checkout === agreed.checkout;
      if (isUnchanged) expect(after.now).toEqual(now);
      else expect(after.now.folder).toBe(after.now.checkout);
    });
  });

  it("never drops an edit of the folder's, nor any file of its that is in doubt", async () => {
    await forEachPath(({ now, agreed, doubt }, after) => {
      if (now.folder === null || (now.folder === agreed.folder && !doubt)) return;
      expect(has(after, now.folder)).toBe(true);
    });
  });

  it("drops an edit of the checkout's only if it is a version that we came after", async () => {
    await forEachPath(({ now, agreed, doubt }, after) => {
      if (now.checkout === null || now.checkout === agreed.checkout) return;
      const isOlder = doubt && [doubt.base, ...doubt.since].includes(now.checkout);
      if (isOlder) expect(after.now.checkout).toBe(now.folder);
      else expect(has(after, now.checkout)).toBe(true);
    });
  });

  it("carries a change that only one side made", async () => {
    await forEachPath(({ now, agreed, doubt }, after) => {
      if (now.checkout === agreed.checkout) expect(after.now.folder).toBe(now.folder);
      if (now.folder === agreed.folder && !doubt) expect(after.now.checkout).toBe(now.checkout);
    });
  });

  it("keeps the last of a run of edits, whichever of them a remount brings back", async () => {
    const run = fc.array(digest, { minLength: 2, maxLength: 60 });
    await fc.assert(
      fc.property(run, fc.nat(), (versions, index) => {
        let doubt: Situation["doubt"];
        versions.slice(1).forEach((next, at) => (doubt = afterSending(doubt, versions[at]!, next)));
        const last = versions.at(-1)!;
        const now = { folder: last, checkout: versions[index % versions.length]! };
        const after = applyOnce({ now, agreed: { folder: last, checkout: last }, doubt });
        expect(after.now).toEqual({ folder: last, checkout: last });
      }),
      SETTINGS,
    );
  });
});

it("knows the names that Windows forbids", () => {
  const names = ["a:b", "a\\b", "nul.md", "x/COM1", "end.", "end /a", "GIT~1/config", "a\u0001"];
  expect(names.filter((name) => !isForbidden(name, "win32"))).toEqual([]);
  expect(names.filter((name) => isForbidden(name, "linux"))).toEqual([]);
  expect(["console.md", "猫 🐈.md"].some((name) => isForbidden(name, "win32"))).toBe(false);
  expect(["../a", "/a", ".g\u200cit/x"].every((name) => isForbidden(name, "linux"))).toBe(true);
});

it("names a teammate's copy before the extension", () => {
  expect(conflictPath("v1.0/Plan.md", 1)).toBe("v1.0/Plan (teammate's version).md");
  expect(conflictPath("v1.0/.env", 2)).toBe("v1.0/.env (teammate's version 2)");
});
