import type { Context } from "../context.ts";
import type { Binding } from "../device/binding.ts";

// The bindings of this process's open sessions, which are newer than those on disk. The keeper
// reads
// them, so that a pause stops a folder's sync at once.

type Device = Pick<Context, "stateDirectory">;
type Listener = (stateDirectory: string, binding: Binding) => void;

const open = new Map<string, { readonly value: Binding }>();
const listeners = new Set<Listener>();

const keyOf = ({ stateDirectory }: Device, id: string) => JSON.stringify([stateDirectory, id]);

/** Call it when a chat opens, when it may have started or stopped syncing, and when it has closed. */
export function announceChat(device: Device, binding: { value: Binding }, isOpen: boolean): void {
  const key = keyOf(device, binding.value.externalId);
  if (isOpen) open.set(key, binding);
  else if (open.get(key) === binding) open.delete(key);
  for (const listener of listeners) listener(device.stateDirectory, binding.value);
}

export const openChat = (device: Device, id: string) => open.get(keyOf(device, id))?.value;

export function onChat(device: Device, hear: (binding: Binding) => void): () => void {
  const listener: Listener = (stateDirectory, binding) => {
    if (stateDirectory === device.stateDirectory) hear(binding);
  };
  listeners.add(listener);
  return () => void listeners.delete(listener);
}
