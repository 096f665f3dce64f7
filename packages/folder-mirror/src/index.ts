export type * from "./api.ts";
export { MirrorError, type MirrorErrorCode } from "./errors.ts";
export { openMirror } from "./mirror.ts";
export { previewFolder } from "./preview.ts";
export { readStatus, saveDecisions } from "./state/exchange.ts";
export { openVersions } from "./versions.ts";
