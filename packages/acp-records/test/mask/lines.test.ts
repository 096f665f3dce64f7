import { describe, expect, it } from "vitest";
import { maskText } from "../../src/index.ts";
import { settledPart } from "../../src/mask/unfinished.ts";
import { leaks, noise, secretsOf } from "../support/secrets.ts";

const [one, two] = [`${noise(1, 19)}7`, `${noise(2, 19)}7`];
const lineCount = (text) => text.split("\n").length;

async function expectHidden(text, hidden) {
  const masked = await maskText(text);
  expect(leaks(masked, hidden), text).toEqual([]);
  expect(lineCount(masked)).toBe(lineCount(text));
  // The text may be cut anywhere while it streams. Most cuts give the same draft as the one before.
  const drafts = Array.from({ length: text.length }, (_, n) => settledPart(text.slice(0, n + 1)));
  for (const draft of new Set(drafts)) {
    expect(leaks(await maskText(draft), hidden), draft).toEqual([]);
  }
  return masked;
}

describe("YAML", () => {
  const layouts = [
    (lines) => lines.join("\n"),
    (lines) => lines.join("\r\n"),
    (lines) => lines.map((line, n) => `${String(n + 8).padStart(6)}→${line}`).join("\n"),
    (lines) => lines.map((line, n) => `${n + 8}\t${line}`).join("\n"),
    (lines) => lines.map((line, n) => `k8s/a-1.yaml${n ? `-${n + 8}-` : ":8:"}${line}`).join("\n"),
    (lines) => lines.map((line, n) => `${n + 8}-${line}`).join("\n"),
    (lines) => lines.map((line) => `+${line}`).join("\n"),
    (lines) => lines.map((line) => `> ${line}`).join("\n"),
    (lines) => lines.map((line) => line.padEnd(80)).join("\n"),
  ];

  it.each([
    ...["|", ">-", "|+2", "|2-", "!!binary |", "&db > # old"].map(
      (header) => `password: ${header}\n  ${one}\n\n  ${two}`,
    ),
    `db:\n  "api_key":\n    ${one}`,
    `secret: # rotated\n  # in May\n  "${one}"`,
    `token:\n  '${one}\n  ${two}'`,
    `api_key: "${one}\\\n  ${two}"`,
    `api_key: ${one}\n  ${two}`,
    `password: &db ${one}`,
    `password:\n  tangerinequilt`,
    `password: |\n  tangerinequilt and jam`,
    `- client_secret: >\n    ${one}\n  user: ada`,
    `api_key:\n  - ${one}\n  - ${two}`,
    `private_key: |\n  {\n    "d": "${one}"\n  }`,
    `env:\n  - name: DB_PASSWORD\n    value: tangerinequilt`,
    `- name: "API_KEY"\n  type: text\n  value: |\n    ${one}`,
    `- value: ${one}\n  name: API_KEY`,
    `- { name: API_KEY, value: ${one} }`,
    `{\n  "key": "API_KEY",\n  "value": "${one}"\n}`,
  ])("masks the value in %j, however it is shown", async (yaml) => {
    for (const layout of layouts) {
      const text = layout([...yaml.split("\n"), "port: 5432"]);
      const masked = await expectHidden(text, [one, two, "tangerinequilt"]);
      expect(masked).toContain("port: 5432");
      expect(await maskText(masked)).toBe(masked);
    }
  });

  it("keeps the names and the indentation", async () => {
    expect(await maskText(`db:\n  password: |\n    ${one}\n  api_key: >-\n    ${two}\n`)).toBe(
      "db:\n  password: |\n    [masked: password]\n  api_key: >-\n    [masked: secret value]\n",
    );
  });

  it("masks it inside a JSON string", async () => {
    await expectHidden(JSON.stringify({ file: `password: |\n  ${one}\nport: 1` }), [one]);
  });

  it.each([
    "password:\n  type: string\n  minLength: 12",
    "password:\nuser: ada1234567",
    "password: |\n  {{ .Values.password | b64enc }}",
    "api_key: >-\n  ${API_KEY}",
    "- name: DB_PASSWORD\n  valueFrom:\n    secretKeyRef:\n      name: db-secret\n      key: password\n- name: HOST\n  value: db1.internal",
    "- name: HOST\n  value: db1-internal\n- name: API_KEY\n  value: $(KEY)",
    "if not token:\n    return None1",
    "Args:\n    password:\n        What the user typed.\n    token:\n        The next word",
    'connect({\n  password:\n    process.env.PASS ?? "",\n  apiKey:\n    vendorAPIKey\n});',
    "secret: |\n  Tell nobody about the party",
  ])("leaves %j as it is", async (text) => {
    expect(await maskText(text)).toBe(text);
  });
});

describe("wrapped lines", () => {
  const wrap = (line, width) => line.match(new RegExp(`.{1,${width}}`, "g"));
  const secrets = Object.entries(secretsOf(1)).filter(([, { text }]) => /^[ -~]+$/.test(text));

  it.each(secrets)("masks a %s wherever column 80 falls in it", async (_, { text, hidden }) => {
    for (let before = 1; before < Math.min(text.length, 79); before++) {
      const lines = wrap(`${"log ".repeat(20).slice(0, 79 - before)} ${text}`, 80);
      const shown = [...lines, "Done"]
        .map((line) => line.padEnd(80))
        .join(before % 2 ? "\n" : "\r\n");
      const masked = await (before % 16 === 3 ? expectHidden(shown, hidden) : maskText(shown));
      expect(leaks(masked, hidden), shown).toEqual([]);
      expect(lineCount(masked)).toBe(lineCount(shown));
      if (lines.at(-1).length < 79) expect(masked).toContain("Done");
    }
  });

  it.each([40, 72, 100])("masks a long token that is wrapped at %i columns", async (width) => {
    const value = noise(3, 230);
    const lines = wrap("Your key is sk-ant-" + `api03-${value}`, width);
    await expectHidden(`${lines.join("\n")}\nDone`, [value]);
    await expectHidden(lines.map((line, n) => `     ${n + 1}→${line}`).join("\n"), [value]);
  });

  it("masks a wrapped match of the user's pattern", async () => {
    const text = `${" ".repeat(76)}Blue\nbird flies`;
    expect((await maskText(text, { patterns: ["Bluebird"] })).trim()).toBe(
      "[masked: custom pattern]\n[masked] flies",
    );
  });

  it.each(["and so on", "K8S_HOST=db", "2027-01-15T08:00 ready", "s3cmd.txt", "getHTTPClient()"])(
    "leaves %j after a line that ends in a token",
    async (next) => {
      const text = `Token ${secretsOf(1)["GitHub token"].text}\n${next}`;
      expect((await maskText(text)).split("\n")[1]).toBe(next);
    },
  );
});
