import { expect, it } from "vitest";
import { checkPrivacy, findSecrets, maskText } from "../../src/index.ts";
import { call, message, result, textOf, thread } from "../support/outgoing.ts";
import { fence, keyFile, keyLines, leaks, noise, secretsOf } from "../support/secrets.ts";

it.each(Object.entries(secretsOf(1)))("masks, once and for all: %s", async (_, secret) => {
  const masked = await maskText(`Before\n${secret.text}\nand after.`);
  expect(leaks(masked, secret.hidden)).toEqual([]);
  expect(masked).toMatch(/^Before\n[^]*\[masked: [^]*\nand after\.$/);
  expect(await findSecrets(secret.text)).toHaveLength(1);
  expect(await maskText(masked)).toBe(masked);
});

it.each([
  ["end", keyFile(1).slice(0, -1)],
  ["start", keyFile(1).slice(1)],
])("masks a private key that lacks its %s, behind any prefix", async (_, lines) => {
  for (const prefix of ["", "+", "-", "> ", "    12\t", "12→", "keys/a.pem-12-"]) {
    const masked = await maskText(`It reads:\n${prefix}${lines.join(`\n${prefix}`)}\nThat is all.`);
    expect(leaks(masked, keyLines(1))).toEqual([]);
    expect(masked).toMatch(/^It reads:\n[^]*\nThat is all\.$/);
  }
});

const ordinary = [
  "I forgot my password again. The secret is to keep a token of thanks: flowers.",
  "Password: required. Secret: well-known. Token: none. The bearer instrument was lost.",
  "The secret: consistency. **Password:** see the safe. Set `password:` and then `token:`.",
  "Basic authentication needs an Authorization: header, or Bearer tokens.",
  "# 日記\n今日はパスワードを変えた。🍅 Crème brûlée, [[Garden#Beds]] and #tags/like-this.",
  "commit 3f786850e387550fdab836ed7e6dc881de23001b, id 6782b6a9-e8d2-41f0-bc0e-23101e6620c4",
  `sha256: ${"9f86d081884c7d65".repeat(4)}\nintegrity: sha512-${noise(1, 86)}==`,
  'cache_key: "9f86d081884c7d659a2feaa0c55ad015", primary_key=True, account_id = 123456789012',
  "https://example.com:8080/a/b?q=token&page=2#top, git@github.com:ada/notes.git",
  "http://localhost:3000?mail=ada@example.com ssh://git@example.com:22/notes mailto:ada@example.com",
  `![](data:image/png;base64,${Buffer.from(noise(2, 60_000), "base64").toString("base64")})`,
  `-----BEGIN CERTIFICATE-----\n${noise(3, 64)}\n-----END CERTIFICATE-----`,
  `A key starts with ${fence("BEGIN")} and ends with ${fence("END")}, as a rule.\nKeep it safe.`,
  "const client = new Client({ apiKey: process.env.KEY, token: await getToken(), password });",
  'api_key = os.environ["OPENAI_API_KEY"]\nconnect(password=password, api_key=key)',
  "interface Login { password: string; accessToken?: string; secret: Uint8Array }",
  'if (password === confirmation) token = lexer.next(); const t = { token: "identifier" };',
  '{ "password": "Enter your password", "max_tokens": 4096, "apiKey": "", "secret": null }',
  "API_KEY=your-api-key-here\nTOKEN=<token>\nPASSWORD=${DB_PASSWORD}\nSECRET=changeme\nDB_PASS=****",
  "GITHUB_TOKEN=$(gh auth token) token: ${{ secrets.GITHUB_TOKEN }} PWD=/home/ada API_KEY=",
  'curl -H "Authorization: Bearer $TOKEN" -u ada:$PASSWORD postgres://user:password@localhost/db',
  "Keys look like sk-ant-api03-... or ghp_xxxxxxxx or xoxb-your-token; use sk-learn and npm_config_cache.",
  "ANTHROPIC_API_KEY=sk-ant-... and a task-management-system-for-everyone in ASIAPACIFIC.",
];

it.each(ordinary.map((text) => [text.slice(0, 50), text]))(
  "leaves %j as it is",
  async (_, text) => {
    const prepare = thread();
    await prepare(call("Read", { file_path: "Note.md" }));
    for (const event of [message(text), result(text)]) {
      const prepared = await prepare(event);
      expect([textOf(prepared), prepared.findings]).toEqual([text, []]);
    }
  },
);

it.each([
  'password: "{{.Env.SIGN_PASSWORD}}"\nAPIKey: VendorAPIKey,\napiKey = vendorAPIKey\nGet a personal API key: https://example.com/docs/api/overview\napi_key = "[REDACTED]"',
  'secret: "{{- .Values.db1.secret -}}", password: "<%= ENV[:PW] %>", api_key: "#{key}"',
  'password = "%(db_password)s" API_KEY=[YOUR-API-KEY] secret="***REDACTED***" DB_PASS=(hidden)',
  "accessToken: oauth2Token, secret = s3_secret, password: defaultDBPassword;",
  "private_key: ~/.ssh/id_ed25519\nSIGNING_KEY=/run/secrets/v2/signing.pem",
])("takes no template, variable, link or path for a secret in %j", async (text) => {
  expect(await maskText(text)).toBe(text);
});

it.each([
  "password: SuperSecret123",
  "password: hunter2",
  'password: "vendorAPIKey"',
  "DB_PASSWORD=myDBSecretWord",
  `api_key: ${noise(4, 24).replaceAll(/\d/g, "q")}Key`,
  `secret: https://hooks.example.com/${noise(5, 20)}`,
  `secret: /ab/${noise(6, 30)}`,
  'password: "{{x9!kQ2"',
  'password: "[A7xk2]"',
])("still masks %j", async (text) => {
  expect(await findSecrets(text)).toHaveLength(1);
});

// Time that grew with the square of the length would take these far past the test's limit.
it("gets through long runs of whatever its rules start with", async () => {
  const starts = ["a", " ", "\n", "-", "token=", 'token="', "password: ", "eyJ", "sk-", "://a:"];
  const more = [
    "Bearer ",
    "curl ",
    "xoxb-",
    "token: |\n ",
    "- value: a\n",
    `${"a1".repeat(40)}\n`,
    "cookie:a=",
    "\\",
    fence("BEGIN"),
    `${fence("END")}\n`,
  ];
  for (const unit of [...starts, ...more, `${secretsOf(1)["AWS key id"].text} `]) {
    const text = `Start ${unit.repeat(300_000 / unit.length)} end.`;
    expect(textOf(await thread()(message(text, { partial: true })))).toMatch(/^Start /);
  }
});

it("masks the user's patterns, with or without flags", async () => {
  const patterns = [String.raw`ACME\-\d+`, "/bluebird/i", String.raw`^Dear \p{L}+`];
  expect(await maskText("ACME-12, BlueBird\nDear Zoë", { patterns })).toBe(
    "[masked: custom pattern], [masked: custom pattern]\n[masked: custom pattern]",
  );
});

it.each([
  ["(", "is not a regular expression: unterminated group"],
  ...["", "a*", "a|", String.raw`\b`, "(?=x)"].map((pattern) => [pattern, "can match empty text"]),
  [String.raw`(["']).*?\1`, String.raw`refers back to a group with \1`],
  [String.raw`(?<word>\w+) \k<word>`, String.raw`refers back to a group with \k<word>`],
  ["((a+b){100}){100}", "is too large to match quickly"],
  ["a+(?:){999999999}", "is too large to match quickly"],
])("refuses the pattern %j, and masks everything while it is set", async (pattern, why) => {
  const privacy = { patterns: ["fine", pattern] };
  expect(() => checkPrivacy(privacy)).toThrow(`The pattern "${pattern}" ${why}`);
  expect(textOf(await thread({ privacy })(message("Anything")))).toBe("[masked: invalid pattern]");
});

it("accepts the patterns that people write", () => {
  const patterns = [/(\d{4}[ -]?){3}\d{4}/, /[\w.+]+@corp\.(com|org)/, /(?:ab)+/, /\(a+\)+/];
  expect(() => checkPrivacy({ patterns: patterns.map(({ source }) => source) })).not.toThrow();
});
