import type { Visibility } from "@delta-bridge/session";
import type { CommonOptions } from "../environment.ts";
import type { FolderFlags } from "../files/options.ts";
import type { PrivacyFlags } from "../share/privacy.ts";
import type { JoinFlags } from "./join.ts";

export interface AcpFlags extends CommonOptions, PrivacyFlags, FolderFlags, JoinFlags {
  share?: boolean;
  visibility: Visibility;
  join?: string;
}
