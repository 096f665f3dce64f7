import type { OpenChat } from "../chats/chat.ts";
import type { Services } from "../services.ts";
import { reported } from "../ui/problem.ts";
import { ask } from "./ask.ts";
import { handOffDialog } from "./hand-off.ts";
import { save } from "./save.ts";

export const saveAsNote = (services: Services, chat: OpenChat): Promise<void> =>
  reported(save(services, chat));

export const askPrivately = (services: Services, chat: OpenChat): Promise<void> =>
  reported(ask(services, chat));

export const handOff = (services: Services, chat: OpenChat): Promise<void> =>
  reported(handOffDialog(services, chat).then((dialog) => services.dialogs.open(dialog)));
