export type { CatchUp } from "@delta-bridge/session";
