import type { Direction, HeldFile, MirrorReasonCode, Reason } from "../api.ts";

const MESSAGES: Record<MirrorReasonCode, string> = {
  too_large: "It is larger than the limit for shared files.",
  many_deletions: "It is one of many files that were deleted at once.",
  missing_from_checkout: "The shared copy no longer has it.",
  renamed_private: "It may be a private file under another name.",
  private_here: "Its path is private or ignored on this computer.",
  link: "A link or a special file is in its place, or above it.",
  placeholder: "It is in iCloud, and has not been downloaded.",
  unreadable: "It cannot be read.",
  unwritable: "It cannot be written.",
  name_collision: "Another file or folder has its name, or one that differs only in case or form.",
  forbidden_name: "This computer does not allow its name.",
};

export const reason = (code: MirrorReasonCode): Reason => ({ code, message: MESSAGES[code] });

/** A held file that the user cannot release, since it cannot be copied. */
export const stuck = (path: string, direction: Direction, code: MirrorReasonCode): HeldFile[] => [
  { path, direction, change: "write", reasons: [reason(code)] },
];
