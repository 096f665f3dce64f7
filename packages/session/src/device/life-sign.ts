import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { connect, createServer } from "node:net";
import { execa } from "execa";
import { nameFor } from "./stored.ts";

const MARK_LENGTH = 16;
const ANSWER_WITHIN_MS = 2000;

/**
 * How a lock's holder shows that it is alive. A sign does not depend on the time of day, and a
 * later process with the same id does not inherit it.
 */
export interface LifeSign {
  /**
   * Starts showing that this process is alive. `mark` is the sign's id in hex, or undefined on
   * failure.
   */
  show(): Promise<{ mark: string | undefined; end(): void }>;
  /** Whether the running process `pid` is the one that showed `mark`. True when in doubt. */
  isShown(pid: number, mark: string): Promise<boolean>;
}

/** When a process started, as the system recorded it. Undefined if it has ended. Rejects if unknown. */
type ReadBirth = (pid: number) => Promise<string | undefined>;

/** Linux gives a start time in ticks since boot, so the boot's id is part of it. */
const birthFromProc: ReadBirth = async (pid) => {
  const boot = await readFile("/proc/sys/kernel/random/boot_id", "utf8");
  const stat = await readFile(`/proc/${pid}/stat`, "utf8");
  // These follow the program's name, which may itself hold spaces and brackets.
  const [state, ...fields] = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
  return state === "Z" ? undefined : `${boot} ${fields[18]}`;
};

/** On macOS, a process's start time stays the same when the clock is changed. */
export const birthFromPs: ReadBirth = async (pid) => {
  const { stdout } = await execa("/bin/ps", ["-o", "state=", "-o", "lstart=", "-p", `${pid}`], {
    env: { TZ: "UTC", LC_ALL: "C" },
    stdin: "ignore",
    timeout: ANSWER_WITHIN_MS,
  });
  const [state, ...began] = stdout.trim().split(/\s+/);
  return state?.startsWith("Z") ? undefined : began.join(" ");
};

/** Uses the process's start time as the sign. It writes nothing to disk and keeps nothing open. */
export function birthSign(readBirth: ReadBirth): LifeSign {
  let own: string | undefined;
  async function markOf(pid: number) {
    const birth = await readBirth(pid);
    return birth === undefined ? undefined : nameFor(birth, MARK_LENGTH);
  }
  return {
    async show() {
      own ??= await markOf(process.pid).catch(() => undefined);
      return { mark: own, end: () => undefined };
    },
    isShown: async (pid, mark) => (await markOf(pid).catch(() => mark)) === mark,
  };
}

/** The sign is a listening pipe, which the system closes when the process ends. */
export function pipeSign(prefix: string): LifeSign {
  return {
    async show() {
      const mark = nameFor(randomUUID(), MARK_LENGTH);
      const server = createServer((caller) => caller.destroy()).unref();
      // A failure to accept a connection must not crash the process.
      server.on("error", () => undefined).listen(prefix + mark);
      const shown = await once(server, "listening").catch(() => undefined);
      return { mark: shown && mark, end: () => void server.close() };
    },
    isShown: (_pid, mark) =>
      new Promise((resolve) => {
        const answer = (isShown: boolean) => {
          socket.destroy();
          resolve(isShown);
        };
        const socket = connect(prefix + mark, () => answer(true))
          .setTimeout(ANSWER_WITHIN_MS, () => answer(true))
          .on("error", ({ code }: NodeJS.ErrnoException) =>
            answer(code !== "ENOENT" && code !== "ECONNREFUSED"),
          );
      }),
  };
}

/**
 * A socket would not do outside Windows: its file stops the state folder from being copied, is
 * cleaned out of a temporary folder by age, and without a file it is hidden by a network namespace.
 */
export const systemSign: LifeSign =
  process.platform === "win32"
    ? pipeSign("\\\\.\\pipe\\delta-bridge-")
    : birthSign(process.platform === "darwin" ? birthFromPs : birthFromProc);
