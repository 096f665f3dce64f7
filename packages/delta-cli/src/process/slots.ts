import { cancellation, onAbort } from "./deadline.ts";

/** The most short-lived commands that run at once, and the most of those in the background. */
const MAX_RUNNING = 8;
const MAX_IN_BACKGROUND = 5;

interface Lane {
  running: number;
  /** Starts each command that waits, oldest first. */
  waiting: Set<() => void>;
}

// The limit protects the computer, so these belong to the process and not to a client.
const foreground: Lane = { running: 0, waiting: new Set() };
const background: Lane = { running: 0, waiting: new Set() };

function admit(): void {
  while (foreground.running + background.running < MAX_RUNNING) {
    const yields = foreground.waiting.size > 0 || background.running >= MAX_IN_BACKGROUND;
    const lane = yields ? foreground : background;
    const [start] = lane.waiting;
    if (!start) return;
    lane.waiting.delete(start);
    lane.running++;
    start();
  }
}

/** Waits for a command's turn to run. Resolves to the function that frees its slot: call it once. */
export async function takeSlot(
  task: string,
  { signal, isBackground }: { signal?: AbortSignal; isBackground?: boolean },
): Promise<() => void> {
  const lane = isBackground ? background : foreground;
  const { promise, resolve, reject } = Promise.withResolvers<undefined>();
  const start = () => resolve(undefined);
  lane.waiting.add(start);
  const forget = onAbort(signal, () => {
    if (lane.waiting.delete(start)) reject(cancellation(task, signal));
  });
  admit();
  await promise.finally(forget);
  return () => {
    lane.running--;
    admit();
  };
}
