const placeholders = [
  // $NAME, ${name}, $(command), %NAME%, <name>, {{ name }}, [name]
  /^(?:\$(?:[A-Z_][A-Z_\d]*|[a-z_:]+|env:\w+)$|\$[{(]|%\w+%$|<[\w -]+(?:>|$)|\{[{\w ]*(?:\}|$)|\[[a-z]+[\]: ]|\[[a-z]*$)/,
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
  return hasDigit || value.length >= 32 || /[a-z][A-Z]{2,8}[a-z]|[a-z][A-Z][a-z][A-Z]/.test(value);
}

/** Whether an unquoted value reads as code that fetches a secret, such as `process.env.KEY`. */
export function isExpression(value: string): boolean {
  const call = /^[A-Za-z_$][A-Za-z_$.:]*(?:\d{1,3}[a-z]*)?(?:[([]|<[A-Za-z])/;
  const member = /^[A-Za-z_$]+(?:(?:[?!]?\.|::|->)[A-Za-z_$]\w{0,40})+!?$/;
  return call.test(value) || member.test(value) || /^[([{]|^\/[(:[\\^]/.test(value);
}
