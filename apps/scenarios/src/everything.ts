import type { Privacy } from "@delta-bridge/session";

/** What `--everything` sets. Campaigns and benchmarks use it, since it gives the most to deliver. */
export const EVERYTHING: Privacy = { thoughts: true, toolOutput: true, shellOutput: true };
