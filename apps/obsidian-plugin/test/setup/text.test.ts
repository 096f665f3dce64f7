import { expect, it } from "vitest";
import { diagnostics, setupFacts } from "../../src/setup/text.ts";

const thread = { id: "t", url: "link", title: "SECRET", invited: ["SECRET"], role: "owner" };
const live = { kind: "live", thread, unsent: 0, upload: "uploaded", files: { kind: "none" } };
const problem = (code) => ({ code, cause: "SECRET", cure: "SECRET" });

it("says what a missing capability costs, and keeps names and paths out of diagnostics", () => {
  const setup = {
    bojubot: { capabilities: { stop: false } },
    delta: [
      { name: "cli", status: "ok", detail: "/home/SECRET/delta" },
      { name: "account", status: "failed", problem: problem("access_denied") },
    ],
    git: "found",
  };
  expect(setupFacts(setup).map(({ text }) => text)).toContain(
    "Your agent is not stopped when a teammate takes over.",
  );
  const report = diagnostics(setup, {}, [{ ...live, kind: "stalled", problem: problem("EROFS") }]);
  expect(report).toMatch(/access_denied.*EROFS/s);
  expect(report).not.toContain("SECRET");
});
