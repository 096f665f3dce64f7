import { around } from "monkey-around";
import childProcess from "node:child_process";
import { syncBuiltinESMExports } from "node:module";
import type { Method } from "./members.ts";

const isTurn = (args: unknown): args is unknown[] =>
  Array.isArray(args) && args.includes("--print") && args.includes("stream-json");

/**
 * BojuBot has no way to add an argument. So Node's `spawn` is wrapped while `start` runs, which is
 * synchronous, and only the first Claude Code that it starts is changed. Says whether one was.
 */
export function withClaudeArguments(extra: string[], start: () => void): boolean {
  let wasAdded = false;
  const remove = around(childProcess as unknown as Record<string, Method>, {
    spawn: (next) =>
      function (command, args, ...rest) {
        // Claude Code takes only one `--settings`, and BojuBot's own may restrict the agent.
        if (wasAdded || !isTurn(args) || args.includes("--settings")) {
          return next.call(this, command, args, ...rest);
        }
        wasAdded = true;
        return next.call(this, command, [...args, ...extra], ...rest);
      },
  });
  syncBuiltinESMExports();
  try {
    start();
  } finally {
    remove();
    syncBuiltinESMExports();
  }
  return wasAdded;
}
