import type { Services } from "../services.ts";

export function registerPeople({ commands }: Services): void {
  commands.defineForChat("invite", ({ origin, chat }) => commands.run("share", origin, chat));
}
