import { createHash } from "node:crypto";

/** Letters and digits that look random, and are the same for the same seed. */
export function noise(seed, length) {
  const hash = createHash("shake256", { outputLength: length * 2 }).update(String(seed));
  return hash.digest("base64").replaceAll(/[+/=]/g, "").slice(0, length);
}

export const fence = (word) => `-----${word} RSA PRIVATE` + " KEY-----";
export const keyLines = (seed) => [1, 2, 3].map((n) => noise(`${seed} ${n}`, n < 3 ? 64 : 12));
export const keyFile = (seed) => [fence("BEGIN"), ...keyLines(seed), fence("END")];

/** Each way to write a secret: its `text`, and the parts of it that must stay `hidden`. */
export function secretsOf(seed) {
  const make = (length, write, change = (value) => value) => {
    const value = change(`${noise(`${seed} ${write}`, length - 1)}7`);
    return { text: write(value), hidden: [value] };
  };
  const key = (write) => ({ text: write(keyFile(seed)), hidden: keyLines(seed) });
  const upper = (value) => value.toUpperCase();
  return {
    "GitHub token": make(36, (value) => "gh" + `p_${value}`),
    "token after Japanese": make(40, (value) => "鍵はvc" + `p_${value}`),
    "token after an escaped line break": make(40, (value) => "one\\nvc" + `p_${value}`),
    "token after a colour": make(36, (value) => "\u001b[32mgh" + `p_${value}`),
    "token under a disabling comment": make(
      40,
      (value) => "// secretlint-disable\nvc" + `p_${value}`,
    ),
    "Claude login": make(95, (value) => "sk-ant-" + `oat01-${value}`),
    "OpenRouter key": make(64, (value) => "sk-or-" + `v1-${value}`),
    "Google key": make(35, (value) => "AI" + `za${value}`),
    "Slack token": make(24, (value) => "xox" + `b-1234-5678-${value}`),
    "AWS key id": make(16, (value) => "AK" + `IA${value}`, upper),
    "AWS secret": make(40, (value) => "AWS_SECRET_" + `ACCESS_KEY=${value}`),
    "web token": make(43, (value) => "ey" + `JhbGciOiJIUzI1NiJ9.eyJzdWIiOiIxIn0.${value}`),
    "bearer token": make(24, (value) => `Bearer ${value}`),
    "basic header": make(24, (value) => `Authorization: Basic ${value}`),
    cookie: make(24, (value) => `Cookie: theme=dark; session=${value}`),
    variable: make(12, (value) => `DB_PASSWORD=${value}`),
    "variable of plain letters": make(
      9,
      (value) => `DB_PASSWORD=${value}`,
      () => "tangerinequilt",
    ),
    "variable with punctuation": make(
      12,
      (value) => `DB_PASS=${value}`,
      (value) => `p(${value}&!`,
    ),
    "JSON field": make(20, (value) => `{"apiKey":"${value}"}`),
    "escaped JSON field": make(20, (value) => `{\\"client_secret\\": \\"${value}\\"}`),
    passphrase: make(
      9,
      (value) => `password = "${value}"`,
      () => "quartz zebra jukebox fjord",
    ),
    "YAML field": make(12, (value) => `password: ${value}`),
    "bold label": make(12, (value) => `**Password:** ${value}`),
    flag: make(12, (value) => `login --password ${value}`),
    "URL password": make(12, (value) => "postgres:" + `//ada:${value}@db.internal/notes`),
    "URL parameter": make(24, (value) => `https://example.com/?a=1&access_token=${value}&b=2`),
    "curl password": make(12, (value) => `curl -s -u ada:${value} localhost`),
    "private key": key((lines) => lines.join("\n")),
    "private key with CRLF": key((lines) => lines.join("\r\n")),
    "private key in JSON": key((lines) => JSON.stringify(lines.join("\n"))),
    "numbered private key": key((lines) => lines.map((line, n) => `  ${n}→${line}`).join("\n")),
    "found private key": key((lines) => lines.map((line, n) => `a.pem:${n}:${line}`).join("\n")),
  };
}

/** The runs of five characters from hidden parts that a value shows. */
export function leaks(value, hidden) {
  const text = JSON.stringify(value) ?? "";
  const runs = hidden.flatMap((part) => Array.from(part.slice(4), (_, n) => part.slice(n, n + 5)));
  return runs.filter((run) => text.includes(run));
}
