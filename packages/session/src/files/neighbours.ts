import { realpath } from "node:fs/promises";
import type { Context } from "../context.ts";
import type { Binding } from "../device/binding.ts";
import { inertLine, someOf } from "../render/inert.ts";

function audienceOf({ visibility, invited }: Binding) {
  const everyone = {
    private: [],
    organization: ["the organization"],
    unlisted: ["anyone with the link"],
  };
  const people = [...everyone[visibility], ...invited];
  return people.length > 0 ? someOf(people) : undefined;
}

/**
 * A folder has one worktree, so syncing it for one chat feeds every thread that it is attached to,
 * paused and closed ones too. Gives a sentence for each of those that other people can open.
 */
export async function neighbourNotices({ bindings }: Context, folder: string, own?: Binding) {
  const directory = await realpath(folder);
  const notices: string[] = [];
  for (const id of await bindings.ids()) {
    // A binding that cannot be read is reported where its own chat opens.
    const other = await bindings.read(id).catch(() => undefined);
    if (id === own?.externalId || other?.checkout?.directory !== directory) continue;
    const audience = audienceOf(other);
    const name = other.title ? `"${inertLine(other.title)}"` : (other.url ?? "another chat");
    if (audience)
      notices.push(
        `This folder is also in the thread of ${name}, so ${audience} will get its changes and can write to it, until you stop sharing that chat.`,
      );
  }
  return notices;
}
