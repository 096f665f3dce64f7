import type { Services } from "../services.ts";
import { ThreadsDialog } from "./dialog.ts";

export function registerMyThreads(services: Services): void {
  services.commands.define("my-threads", ({ open }) => open(new ThreadsDialog(services)));
}
