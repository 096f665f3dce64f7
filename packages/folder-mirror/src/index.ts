export type * from "./api.ts";
export { MirrorError, type MirrorErrorCode } from "./errors.ts";
