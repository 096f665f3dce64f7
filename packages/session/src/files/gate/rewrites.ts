import type { ContentQuery } from "@delta-bridge/folder-mirror";
import { textOf } from "./content.ts";

const OPENCODE_SETTINGS = /(^|\/)opencode\.jsonc?$/;
const WITH_SCHEMA = '{\n  "$schema": "https://opencode.ai/config.json",';

/**
 * OpenCode adds a `$schema` line to its settings as it starts. If that were sent, every teammate
 * would be asked to trust a change that nobody made.
 */
export const isRewrite = ({ path, bytes, before }: ContentQuery) =>
  before !== undefined &&
  OPENCODE_SETTINGS.test(path) &&
  textOf(bytes) === textOf(before).replace(/^\s*\{/, () => WITH_SCHEMA);
