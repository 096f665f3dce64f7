import { createEmulator } from "@delta-bridge/delta-emulator";
import { execa } from "execa";
import { createCheckout } from "../support/checkout.ts";
import { message, record } from "../support/scripts.ts";

/**
 * Brings the emulator into each state that the samples show, and returns what it printed, by
 * command. It is run directly, because the client would hide extra and missing fields.
 */
export async function collectEmulatorOutput(directory, errorCodes) {
  const emulator = createEmulator({ directory });
  const computer = emulator.computer("ada", { stopStatus: "finished" });
  const printed = {};
  const children = [];

  function start(command, operands = [], input = "") {
    const args = ["--json", ...command.split(" "), ...operands];
    const child = execa(computer.path, args, { env: computer.env, input, reject: false });
    children.push(child);
    const lines = child[Symbol.asyncIterator]();
    /** Reads up to the first value that passes, or to the end, and returns the last one read. */
    return async (until = (value) => value === undefined) => {
      const values = (printed[command] ??= []);
      for (let line = await lines.next(); !line.done; line = await lines.next()) {
        values.push(JSON.parse(line.value));
        if (until(values.at(-1))) break;
      }
      return values.at(-1);
    };
  }
  const run = (...args) => start(...args)();

  try {
    const ids = ["--source", "test", "--external-id", "session"];
    await run("thread contract");
    const { thread_id: thread } = await run("thread create", ids);
    await run("thread status", [thread, ...ids]);
    await run("thread share", [thread, "--visibility", "organization"]);
    await run("thread invite", [thread, "bo@example.com", "bo@example.com", "nonsense"]);
    await run("thread status", [thread, ...ids]);

    const checkout = createCheckout(directory);
    const { reference } = await run("worktree create", [checkout]);
    await run("worktree attach", [reference, "--thread", thread]);
    await start("worktree mount", [reference, checkout, "--existing-checkout"])(() => true);
    await start("thread mount", [thread, "--owner", "session"])(() => true);

    const append = (...lines) => run("thread append", [thread, ...ids], `${lines.join("\n")}\n`);
    const running = record(1, { sessionUpdate: "state_update", state: "running" }, 1);
    await append(running, record(2, message("m", "Hello"), 1));
    const teammate = start("thread watch", [thread]);
    const own = start("thread watch", [thread, ...ids]);
    await Promise.all([teammate, own].map((watch) => watch(({ type }) => type === "live")));
    await append(running, record(3, message("m", "Hello world"), 1));
    await teammate(({ type }) => type === "item.append");
    await run("thread stop", [thread]);
    await own(({ type }) => type === "producer.turn");
    await own(({ type }) => type === "turn");
    await append(record(4, message("m", "Too late"), 1));

    const bo = emulator.teammate("bo");
    const subthread = bo.createChild(thread, "Investigation");
    const childIds = ["--source", "test", "--external-id", "child"];
    const child = await run("thread create", [...childIds, "--parent", thread, "--name", "Scout"]);
    await run("thread append", [child.reference, ...childIds], `${running}\n`);
    const prompt = bo.send(thread, "Hello");
    computer.configure({ anonymousTurns: true, worktreesUnavailable: true });
    const later = start("thread watch", [thread]);
    await later(({ type }) => type === "children");
    const idle = record(2, { sessionUpdate: "state_update", state: "idle" }, 1);
    await run("thread append", [child.reference, ...childIds], `${idle}\n`);
    bo.remove(thread, bo.comment(thread, { text: "Why this?", quote: "Hello" }));
    bo.remove(thread, prompt);
    bo.removeChild(thread, subthread);
    await later(({ type }) => type === "child.remove");
    const unshared = await run("thread create", childIds);
    await run("thread status", [unshared.thread_id, ...childIds]);

    computer.interruptWatches();
    await teammate();

    for (const code of errorCodes) computer.failNext("org list", { code });
    await Promise.all(errorCodes.map(() => run("org list")));

    computer.configure({ offline: true, offlineDetach: "accepted" });
    await run("worktree list");
    await run("worktree detach", [reference, "--thread", thread]);
    return printed;
  } finally {
    for (const child of children) child.kill();
    await Promise.all(children);
  }
}
