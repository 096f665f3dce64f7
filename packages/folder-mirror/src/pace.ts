import { setImmediate } from "node:timers/promises";

const SLICE_MS = 8;

/**
 * Keeps long work from blocking the event loop. Synchronous disk calls cost a fraction of the CPU
 * of asynchronous ones, so the mirror makes them in short slices: `if (pace.due) await pace.rest()`.
 */
export class Pace {
  #since = performance.now();

  get due(): boolean {
    return performance.now() - this.#since > SLICE_MS;
  }

  async rest(): Promise<void> {
    await setImmediate();
    this.#since = performance.now();
  }

  async each<Item>(items: Iterable<Item>, visit: (item: Item) => void): Promise<void> {
    for (const item of items) {
      visit(item);
      if (this.due) await this.rest();
    }
  }
}
