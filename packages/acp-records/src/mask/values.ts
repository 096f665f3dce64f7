const placeholders = [
  // $NAME, ${name}, $(command), %NAME%, <name>, {{ name }}, [name]
  /^(?:\$(?:[A-Z_][A-Z_\d]*|[a-z_:]+|env:\w+)$|\$[{(]|%\w+%$|<[\w -]+(?:>|$)|\{[{\w ]*(?:\}|$)|\[[a-z]+[\]: ]|\[[a-z]*$)/,
  // {{ .Env.NAME }}, {% … %}, <%= name %>, #{name}, %(name)s, [YOUR-KEY]
  /^(?:\{\{-?\s*[.$]?[A-Za-z_][\w.-]*(?:[\s|([]|\}\}|$)|\{%[ -]|<%[= -]|[#%]\{[\w.:[\]]+\}?$|%\(\w+(?:\)s)?$|\[[A-Z][A-Z_ -]*(?:\]|$))/,
  // What another tool has hidden already.
  /^[[(<*_]+(?:redacted|filtered|hidden|masked|removed|omitted|sensitive)[a-z _-]*[\])>*]*$/i,
  /^(?:[*x•.…_#-]+|[\w-]{0,16}[_-](?:\.{3}|…))$/i,
  /^(?:your|insert|replace|example|placeholder|change[-_]?(?:me|this))[a-z _-]*$/i,
  /^(?:(?:my|the|new|old)[-_]?)?(?:pass(?:word)?|secret|token|api[-_]?key)$/i,
  /^(?:true|false|null|none|undefined|string|uint8array|required|optional|redacted|todo)$/i,
  // The name of a variable, not its value.
  /^(?:[A-Z]+_)+(?:KEY|TOKEN|SECRET|PASSWORD|HERE)$/,
];

/** Whether a value only shows where a secret would go. */
export const isPlaceholder = (value: string): boolean =>
  placeholders.some((placeholder) => placeholder.test(value));

/** Whether a value is unlike a word or a name in code. */
export function looksRandom(value: string): boolean {
  const hasDigit = /\d/.test(value) && /[a-z]/i.test(value);
  return hasDigit || value.length >= 32 || hasMixedCase(value);
}

/** Whether capitals come more often than at the start of each word. */
export const hasMixedCase = (value: string): boolean =>
  /[a-z][A-Z]{2,8}[a-z]|[a-z][A-Z][a-z][A-Z]/.test(value);

/** Whether a value is words that name a credential, as in `vendorAPIKey` and `s3_secret`. */
export function isVariableName(value: string): boolean {
  if (!/^[A-Za-z_]\w{0,79}$/.test(value)) return false;
  const terms =
    /(?:[Bb]ase64|(?:sha|SHA|Sha)\d{1,3}|[Oo][Aa]uth2|[Aa]uth0|[Ss]3|[Kk]8s|[Vv]\d)(?![a-z\d])/g;
  const words = value.replaceAll(terms, "_term_").match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d/g) ?? [];
  const credential =
    /^(?:(?:api)?key|token|secret|pass(?:word|wd|phrase)?|pwd|cred(?:ential)?s?)$/i;
  const isWord = (word: string) =>
    /^(?:[A-Z]{2,6}|[a-z]{2,3}|[A-Z]?[a-z]*[AEIOUaeiouy][a-z]*|[A-Z][a-z]{1,2})$/.test(word);
  return words.length > 1 && words.every(isWord) && words.some((word) => credential.test(word));
}

/** Whether a value is a link or a path with nothing random in it: it says where a secret is. */
export function isLocation(value: string): boolean {
  if (!/^(?:https?:\/\/|~\/|\.\.?\/|\/[a-z]+\/|[A-Z]:\\)[\w./\\:#~-]*$/.test(value)) return false;
  return value.split(/[\W_]/).every((word) => word.length < 8 || !looksRandom(word));
}

/** Whether an unquoted value reads as code that fetches a secret, such as `process.env.KEY`. */
export function isExpression(value: string): boolean {
  const call = /^[A-Za-z_$][A-Za-z_$.:]*(?:\d{1,3}[a-z]*)?(?:[([]|<[A-Za-z])/;
  const member = /^[A-Za-z_$]+(?:(?:[?!]?\.|::|->)[A-Za-z_$]\w{0,40})+!?$/;
  return call.test(value) || member.test(value) || /^[([{]|^\/[(:[\\^]/.test(value);
}
