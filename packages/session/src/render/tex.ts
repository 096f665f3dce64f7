/** MathJax's commands that link, style, load, or define something for every later formula. */
const ACTIVE_COMMANDS = String.raw`href url style class cssId data bbox enclose unicode mmlToken
  require autoload setOptions mathtoolsset toggle mathtip texttip label ref eqref csname
  [gex]?def let global begingroup\w* endgroup (?:re)?new(?:command|environment|tagform|columntype)
  providecommand usetagform Newextarrow Declare[A-Za-z]+ definecolor`.split(/\s+/);

/** These take styles too, so they pass only with a plain colour, or with no options. */
const STYLED = String.raw`(?:text|f|row|cell|column)?color(?:box)?(?![a-z]|\{#?\w+\})|fcolorbox|[bx]?cancel(?:to)?\s*\[`;

/** Matches the backslash of a TeX command that does more than draw. */
export const ACTIVE_TEX = new RegExp(
  String.raw`\\(?=(?:${ACTIVE_COMMANDS.join("|")})(?![A-Za-z])|${STYLED})`,
);

const MAX_FORMULA_LENGTH = 4000;

/** Whether a formula may be handed to MathJax. */
export const isPlainTex = (tex: string): boolean =>
  tex.length <= MAX_FORMULA_LENGTH && !ACTIVE_TEX.test(tex) && !tex.includes("<tex-html");
