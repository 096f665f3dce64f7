import type { DeltaErrorCode } from "@delta-bridge/delta-cli";
import type { OutboxErrorCode } from "@delta-bridge/outbox";

/**
 * The code of a `Problem`: one of ours, the outbox's or Delta's, or a system code such as `ENOSPC`.
 */
export type ProblemCode =
  // The call was wrong, or does not fit the chat's state.
  | "cannot_hold"
  | "cannot_join"
  | "empty_message"
  | "invalid_event"
  | "invalid_option"
  | "is_owner"
  | "is_shared"
  | "no_conflict"
  | "no_dead_end"
  | "no_link"
  | "not_owner"
  // Signing in, and teams.
  | "access_denied"
  | "bad_login_url"
  | "invalid_team"
  | "login_ended"
  | "terms_not_accepted"
  // Recording and delivery.
  | "interrupted"
  | "not_saved"
  | "not_saved_yet"
  | "not_uploaded"
  | "offline"
  | "other_conversation"
  | "sequence_mismatch"
  | "turn_held"
  // This device's saved state.
  | "locked"
  | "state_damaged"
  | "state_lost"
  | "state_too_new"
  // Files.
  | "address_has_credentials"
  | "branch_changed"
  | "changes_set_aside"
  | "files_flagged"
  | "files_outdated"
  | "folder_emptied"
  | "folder_replaced"
  | "folder_gone"
  | "folder_in_use"
  | "folder_locked"
  | "folder_not_empty"
  | "folder_state_lost"
  | "folders_overlap"
  | "git_failed"
  | "invalid_address"
  | "invalid_path"
  | "mount_failed"
  | "no_folder"
  | "no_git"
  | "no_remote"
  | "not_trusted"
  | "other_sync"
  | "remote_in_use"
  | "remote_not_empty"
  | "remote_unreachable"
  | "several_worktrees"
  | "sync_failed"
  | "worktree_removed"
  // Privacy and automatic recording.
  | "invalid_policy"
  | "kept_out_before"
  | "manual_policy"
  | "unmatched_private_path"
  | OutboxErrorCode
  // This includes any other string, since a newer Delta may add codes.
  | DeltaErrorCode;
