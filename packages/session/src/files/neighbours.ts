import type { Binding } from "../device/binding.ts";
import { holdsFolder } from "../device/binding.ts";
import type { Folder } from "../device/folders.ts";
import { inertLine, someOf } from "../render/inert.ts";
import { union } from "../union.ts";

const EVERYONE = {
  private: [],
  organization: ["the organization"],
  unlisted: ["anyone with the link"],
};

/** Who can open a chat's thread. */
export const peopleOf = ({ visibility, invited }: Binding): string[] => [
  ...EVERYONE[visibility],
  ...invited,
];

/** Who has or had a folder. */
export const peopleWith = ({ people }: Folder, chats: Binding[]) =>
  union(people, chats.flatMap(peopleOf));

/**
 * A folder has one worktree, so syncing it for one chat feeds every thread that it is attached to,
 * paused and closed ones too. Gives a sentence for each of those that other people can open.
 */
export const neighbourNotices = ({ id }: Folder, others: Binding[]): string[] =>
  others
    .filter((other) => holdsFolder(other, id) && peopleOf(other).length > 0)
    .map((other) => {
      const name = other.title ? `"${inertLine(other.title)}"` : (other.url ?? "another chat");
      return `This folder is also in the thread of ${name}, so ${someOf(peopleOf(other))} will get its changes and can write to it, until you stop sharing that chat.`;
    });
