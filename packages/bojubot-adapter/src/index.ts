export { PLUGIN_IDS, VIEW_TYPES } from "./host/names.ts";
export type { Usage } from "./host/api.ts";
export { EVERY_PATH, PRIVATE_PROPERTIES, savedPrivatePaths } from "./host/private-paths.ts";
export { HostSettingsError } from "./host/settings.ts";
export type { Capabilities } from "./host/probe.ts";
export type { Chat } from "./live/chat.ts";
export { FreshStartError, type FreshStartErrorCode } from "./live/fresh-start.ts";
export { attachPanel, type Panel, type PanelOptions } from "./live/panel.ts";
export { TranscriptError, type TranscriptErrorCode } from "./stored/errors.ts";
