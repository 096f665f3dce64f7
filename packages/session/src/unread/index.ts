export type * from "./api.ts";
export { trackUnread } from "./tracker.ts";
