import { showInDelta } from "../my-threads/open.ts";
import type { Services } from "../services.ts";
import { PeopleDialog } from "./dialog.ts";

export function registerPeople(services: Services): void {
  const { plugin, commands } = services;
  commands.defineForChat("invite", ({ chat, session, open }) =>
    open(new PeopleDialog(plugin.app, chat.title, session, (link) => showInDelta(services, link))),
  );
}
