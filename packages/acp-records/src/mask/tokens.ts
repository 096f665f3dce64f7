import { secretlintSpans } from "./secretlint.ts";
import { spansOf, type Span } from "./spans.ts";
import { isPlaceholder, looksRandom } from "./values.ts";

// Unlike secretlint's rules, these ask for no exact length: a token that is cut off is found too.
const prefixes = [
  String.raw`sk-(?:ant-[a-z]+\d\d|or-v1|proj|svcacct|admin)-|sk-(?=[A-Za-z\d]{20})`,
  String.raw`gh[pousr]_|github_pat_|glpat-|xox[abeoprs]-|xapp-|[sr]k_(?:live|test)_|whsec_`,
  String.raw`AIza|ya29\.|GOCSPX-|AGE-SECRET-KEY-|pypi-AgE|A[KS]IA(?=[A-Z]{0,15}\d)`,
  String.raw`(?:gsk|hf|npm|ntn|lin_api|shp(?:at|ca|pa|ss))_(?=[A-Za-z\d]{16})|dckr_pat_|figd_`,
];
const prefixed = new RegExp(String.raw`(?<![A-Za-z\d])(?:${prefixes.join("|")})[\w-]{6,}`, "dg");
const webToken = /(?<![\w-])eyJ[\w-]{8,}\.[\w.-]*[\w-]/dg;
const bearer = /\bBearer[ \t]{1,8}([\w.~+/=-]{7,}[\w=])/dgi;
const authorization =
  /authorization\\?["']?[ \t]?[:=][ \t\\"']{0,8}(?:\w{1,12} )?([\w.~+/=-]{8,})/dgi;
const cookie = /\bcookie: ?([\w.-]{1,64}=[^\n"']*)/dgi;
const urlPassword = /:\/\/[^\s:/]{0,256}:(?!\d+[?#])([^\s/"<>]{3,256})@(?=[\w[])/dg;
const curlPassword = /\bcurl\b.{0,256}? (?:-u|--user)[ =]["']?[^\s:]{1,128}:([^\s"']{4,})/dg;

/** Secrets that their own shape gives away, or the header or URL that they stand in. */
export function tokenSpans(text: string): Span[] {
  const spaced = withClearEdges(text);
  const isReal = (value: string) => !isPlaceholder(value);
  const isRandom = (value: string) => isReal(value) && looksRandom(value);
  const isToken = (value: string) => value.length >= 32 || !/your|example|x{4}/i.test(value);
  return [
    ...secretlintSpans(spaced).filter(({ start, end }) => isToken(text.slice(start, end))),
    ...spansOf(spaced, prefixed, "API key", isToken),
    ...spansOf(spaced, webToken, "web token"),
    ...spansOf(spaced, bearer, "bearer token", isRandom),
    ...spansOf(text, authorization, "authorization header", isRandom),
    ...spansOf(text, cookie, "cookie", (cookies) => /=[^\s;$<{]{8}/.test(cookies)),
    ...spansOf(text, urlPassword, "password", isReal),
    ...spansOf(text, curlPassword, "password", isReal),
  ];
}

/** Rules want a token to stand apart, which it does not after `\n`, `%20`, a colour or `鍵`. */
function withClearEdges(text: string): string {
  const edges = /[\u0080-\uffff]+|\\[nrt]|%[23][\dA-F]|\[[\d;]{1,16}m/g;
  return text.replaceAll(edges, (edge) => " ".repeat(edge.length));
}
