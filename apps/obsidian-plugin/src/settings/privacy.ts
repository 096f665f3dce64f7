import { unmatchedPrivatePaths } from "@delta-bridge/session";
import { inertLine } from "@delta-bridge/session/render";
import type { Setting, SettingDefinitionItem } from "obsidian";
import { list } from "../ui/words.ts";
import type { Device } from "./device.ts";
import { drawListSetting } from "./list-setting.ts";
import { acceptPatterns, lines, type Rule, type Settings } from "./schema.ts";

type Item = SettingDefinitionItem<keyof Settings>;

const RULES: Record<Rule, string> = {
  chosen: "As chosen when sharing",
  always: "Always",
  never: "Never",
};

const REMEMBERED =
  "Adding one affects every thread from now on. Removing one affects new threads only.";

const WHAT_IS_SENT: Item = {
  type: "group",
  heading: "What threads get",
  items: [
    {
      name: "Conversation and edits",
      desc: "Every thread gets your prompts, the agent's replies, plans and questions, and a title for each step. By default it also gets the lines that the agent changes in its folder. “Everything” in the share dialog adds the three below. “Always” and “Never” win over that dialog, in every thread. A thread can keep such a rule after you change it back: its share dialog shows what applies.",
    },
    {
      name: "Send what the agent reads",
      desc: "Notes, images and whole files in its folder, unless they are private. By default, only those that the thread syncs. “Never” also keeps back edits and all output.",
      control: { type: "dropdown", key: "toolOutput", options: RULES },
    },
    {
      name: "Send commands and searches",
      desc: "Their input and output, and that of web fetches and other tools. Output can show any file, even a private one. By default, only the output's size, and a command's program and description.",
      control: { type: "dropdown", key: "shellOutput", options: RULES },
    },
    {
      name: "Send the agent's thinking",
      desc: "Also what subagents are told and say. It can quote any note, and BojuBot's memory file. Not sent by default.",
      control: { type: "dropdown", key: "thoughts", options: RULES },
    },
  ],
};

const drawPrivatePaths = (setting: Setting, device: Device, vault: string) =>
  drawListSetting(setting, {
    text: device.settings.privatePaths,
    placeholder: "Journal\n[[Salary]]",
    save(text) {
      device.set("privatePaths", text);
      return undefined;
    },
    async check(signal) {
      const privatePaths = lines(device.settings.privatePaths);
      const unmatched = await unmatchedPrivatePaths({ privatePaths, root: vault, signal });
      const names = unmatched.map((entry) => `“${inertLine(entry)}”`);
      return names.length > 0 ? `No file or folder matches ${list(names)} yet.` : undefined;
    },
  });

const drawPatterns = (setting: Setting, device: Device) =>
  drawListSetting(setting, {
    text: device.settings.patterns,
    placeholder: "ACME-\\d+",
    save(typed) {
      const { text, error } = acceptPatterns(typed, device.settings.patterns);
      device.set("patterns", text);
      return error;
    },
    check() {
      const { patterns } = device.settings;
      return Promise.resolve(acceptPatterns(patterns, patterns).error);
    },
  });

/** The two groups of settings that decide what leaves this computer. */
export const privacySettings = (device: Device, vault: string): Item[] => [
  WHAT_IS_SENT,
  {
    type: "group",
    heading: "What stays private",
    items: [
      {
        name: "Private paths",
        desc: `Notes, folders or globs, one on each line. A step that names one sends no details, though a reply can still quote it. In a shared folder, it is held back. Private without an entry: notes marked “private: true”, .env files, hidden files that the thread does not sync, and BojuBot's memory, exports, log and exclusions. ${REMEMBERED}`,
        render: (setting) => drawPrivatePaths(setting, device, vault),
      },
      {
        name: "Patterns to mask",
        desc: `Regular expressions, one on each line. Common keys and passwords are masked without any. Synced files and images are never masked. With a pattern, replies are sent only once finished. ${REMEMBERED}`,
        render: (setting) => drawPatterns(setting, device),
      },
    ],
  },
];
