export type Queue = <T>(task: () => Promise<T> | T) => Promise<T>;

/** Runs tasks one at a time, in the order given. A task that fails does not affect later ones. */
export function createQueue(): Queue {
  let tail: Promise<unknown> = Promise.resolve();
  return (task) => {
    const result = tail.then(task);
    tail = result.catch(() => undefined);
    return result;
  };
}
