import { rules } from "@secretlint/secretlint-rule-preset-recommend";
import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { isSecretName, mayHaveSecretKey } from "../../src/mask/assignments.ts";
import { runRules, secretlintSpans } from "../../src/mask/secretlint.ts";
import { rowsOf } from "../../src/mask/yaml-entries.ts";
import { noise } from "../support/secrets.ts";

const any = (length) => noise(length, length);
const letters = (length) => any(length).replaceAll(/\d/g, "q");
const hex = (length) => "".padEnd(length, "3fa9");
const each = (prefixes, rest) => prefixes.split(" ").map((prefix) => prefix + rest);
const operator = Buffer.from(JSON.stringify({ key: any(120) })).toString("base64");

/** Every form of token that the rules in use know. */
const TOKENS = [
  ...each("A3TX AKIA AGPA AIDA AROA AIPA ANPA ANVA ASIA", any(16).toUpperCase()),
  ...each("SECRET_ACCESS_KEY= secretAccessKey: aws_secret_access_key=", any(40)),
  ...each("npm_ ghp_ gho_ ghu_ ghs_ ghr_", any(36)),
  ...each("xoxb xoxp xapp xoxa xoxo xoxr", `-1234-5678-${any(24)}`),
  ...each("https://hooks.slack.com https://Hooks.Slack.com", `/services/T1/B2/${any(24)}`),
  ...each("sk-", `${any(20)}T3Blbk${"FJ"}${any(20)}`),
  ...each("sk-ant-", `api03-${any(93)}AA`),
  ...each("gsk_", any(52)),
  ...each("hf_", letters(34)),
  ...each("lin_api_ shppa_ shpca_ shpat_ shpss_ glpat- glc_ figd_", any(40)),
  ...each("sk_live_ sk_test_ rk_live_ rk_test_ vcp_ vci_ vca_ vcr_ vck_", any(40)),
  ...each("ntn_", `12345678901${any(35)}`),
  ...each("SG.", `${any(22)}.${any(43)}`),
  ...each("github_pat_", any(82)),
  ...each("glsa_", `${any(32)}_${hex(8)}`),
  ...each("ops_", operator),
  ...each("hvs. hvr.", any(95)),
  ...each("hvb.", any(140)),
  ...each("dapi", hex(32)),
  ...each("dckr_pat_", any(27)),
  ...each("cfk_ cfut_ cfat_", any(40) + hex(8)),
  ...each("tskey-", `auth-${any(12)}-${any(32)}`),
];

const textOf = (...pieces) =>
  fc.array(fc.oneof(...pieces), { maxLength: 8 }).map((parts) => parts.join(""));

describe("the clues that decide which of secretlint's rules run", () => {
  it("are tried on a token for every rule in use", () => {
    const kinds = TOKENS.map((token) => secretlintSpans(token)[0]?.kind);
    expect(TOKENS.filter((_, index) => kinds[index] === undefined)).toEqual([]);
    // Five are skipped.
    expect(new Set(kinds).size).toBe(rules.length - 5);
  });

  it("change nothing that is found", async () => {
    const token = fc.constantFrom(...TOKENS);
    const cut = fc.tuple(token, fc.nat(8)).map(([text, start]) => text.slice(start));
    const text = textOf(token, cut, fc.constantFrom(" ", "\n", '"', "="), fc.string());
    await fc.assert(
      fc.asyncProperty(text, async (content) => {
        expect(secretlintSpans(content)).toEqual(runRules(content));
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});

it("reads as YAML every text with a key that could give a secret away", async () => {
  const part = (...choices) => fc.constantFrom(...choices);
  const row = fc.tuple(
    part("", "  - ", "12\t", "a.yml:", "+ "),
    part("", '"', "'"),
    part("password", "db.PWD", "api-key2", "SECRET_KEY_BASE", "Value", "x_token_12", "title"),
    part("", '"', "'"),
    part(":", " :", ": |", ": x", "="),
  );
  await fc.assert(
    fc.asyncProperty(row, async (parts) => {
      const text = `${parts.join("")}\n`;
      const [{ key = "" }] = rowsOf(text);
      fc.pre(isSecretName(key) || key.toLowerCase() === "value");
      expect(mayHaveSecretKey(text)).toBe(true);
    }),
    { seed: 1, numRuns: 300 },
  );
});
