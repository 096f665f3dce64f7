import type { Usage } from "../host/api.ts";
import { Listeners, type OnError } from "./listeners.ts";

/**
 * Adds up a chat's tokens. BojuBot repeats a request's figures for each block of its reply, and
 * names no request. So within a turn, reports of the same input are taken for one request.
 */
export class UsageMeter {
  readonly changes: Listeners<Usage>;
  total: Usage = { inputTokens: 0, cacheReadTokens: 0, outputTokens: 0 };
  readonly #outputs = new Map<string, number>();

  constructor(onError: OnError) {
    this.changes = new Listeners(onError);
  }

  startTurn(): void {
    this.#outputs.clear();
  }

  add({ inputTokens, cacheReadTokens, outputTokens }: Usage): void {
    const request = `${inputTokens}:${cacheReadTokens}`;
    const counted = this.#outputs.get(request);
    if (counted !== undefined && outputTokens <= counted) return;
    this.#outputs.set(request, outputTokens);
    const isNew = counted === undefined;
    this.total = {
      inputTokens: this.total.inputTokens + (isNew ? inputTokens : 0),
      cacheReadTokens: this.total.cacheReadTokens + (isNew ? cacheReadTokens : 0),
      outputTokens: this.total.outputTokens + outputTokens - (counted ?? 0),
    };
    this.changes.emit(this.total);
  }
}
