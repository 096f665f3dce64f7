export { HostSettingsError } from "./host/settings.ts";
export { TranscriptError, type TranscriptErrorCode } from "./stored/errors.ts";
export { listTranscripts, type ListedTranscript, type ListOptions } from "./stored/list.ts";
export { openTranscript, type Transcript, type TranscriptOptions } from "./stored/open.ts";
