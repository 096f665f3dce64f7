export { TranscriptError, type TranscriptErrorCode } from "./stored/errors.ts";
export { openTranscript, type Transcript, type TranscriptOptions } from "./stored/open.ts";
