import {
  type Session,
  trackUnread,
  type UnreadThread,
  type UnreadTracker,
} from "@delta-bridge/session";
import type { App } from "obsidian";
import * as z from "zod/mini";
import type { Device } from "../settings/device.ts";

/** The unread items of this vault's threads, shared by every part of the UI that shows them. */
export class Unread {
  readonly tracker: UnreadTracker;
  readonly #device: Device;
  readonly #listeners = new Set<() => void>();
  #isOn = false;
  #isClosed = false;

  constructor({ app, vault, device }: { app: App; vault: string; device: Device }) {
    this.#device = device;
    this.tracker = trackUnread({
      scope: vault,
      delta: device.delta,
      // The first release kept its read marks in local storage.
      lastSeen: (id) => z.string().safeParse(app.loadLocalStorage(`delta-bridge-seen:${id}`)).data,
      onChange: () => this.#changed(),
    });
  }

  /** The threads with something new. None while the setting is off. */
  get threads(): UnreadThread[] {
    return this.#isOn ? this.tracker.threads.filter(({ unread }) => unread.length > 0) : [];
  }

  readonly onSession = (session: Session): (() => void) => this.tracker.attach(session);

  /** Returns a function that unsubscribes. */
  onChange(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Starts or stops looking for news, as the setting says. */
  followSetting(): void {
    this.#switch(this.#device.settings.notify && !this.#isClosed);
  }

  close(): Promise<void> {
    this.#isClosed = true;
    this.#switch(false);
    this.#listeners.clear();
    return this.tracker.close();
  }

  #switch(isOn: boolean): void {
    if (isOn === this.#isOn) return;
    this.#isOn = isOn;
    this.tracker.setActive(isOn);
    this.#changed();
  }

  #changed(): void {
    for (const listener of [...this.#listeners]) listener();
  }
}
