export { HostSettingsError } from "./host/settings.ts";
export { TranscriptError, type TranscriptErrorCode } from "./stored/errors.ts";
export {
  listTranscripts,
  transcriptsFolder,
  type ListedTranscript,
  type ListOptions,
} from "./stored/list.ts";
export { openTranscript, type Transcript, type TranscriptOptions } from "./stored/open.ts";
