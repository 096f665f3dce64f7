import type { Services } from "../services.ts";
import { SetupDialog } from "./dialog.ts";

export function registerSetup(services: Services): void {
  const { commands } = services;
  commands.define("check-setup", ({ open }) => open(new SetupDialog(services, "check")));
  // Only a click on our own button opens the browser at once. Otherwise, show the check first.
  commands.defineForChat("sign-in", ({ origin, open }) =>
    open(new SetupDialog(services, origin === "click" ? "sign-in" : "check")),
  );
}
