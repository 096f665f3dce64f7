import type { Services } from "../services.ts";
import { PeopleDialog } from "./dialog.ts";

export function registerPeople({ plugin, commands }: Services): void {
  commands.defineForChat("invite", ({ chat, session, open }) =>
    open(new PeopleDialog(plugin.app, chat.title, session)),
  );
}
