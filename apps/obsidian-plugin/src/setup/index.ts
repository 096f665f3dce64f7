import type { Services } from "../services.ts";
import { SetupDialog } from "./dialog.ts";

export function registerSetup(services: Services): void {
  const { commands } = services;
  commands.define("check-setup", ({ open }) => open(new SetupDialog(services, "check")));
  // Only a click opens the browser at once.
  commands.defineForChat("sign-in", ({ origin, open }) =>
    open(new SetupDialog(services, origin === "click" ? "sign-in" : "check")),
  );
}
