/**
 * Tells a stand-in for a credential from a credential. Each sign is one that a random string shows about once in a
 * million times at most, whatever its alphabet: a short word counts only where it stands apart from its neighbours.
 */
export function isPlaceholder(value: string): boolean {
  return (
    TEMPLATE.test(value) ||
    MASK.test(value) ||
    LONG_WORD.test(value) ||
    SEPARATE_WORDS.test(value) ||
    isMostlyPattern(value) ||
    REPEATED_UNIT.test(value.slice(-64))
  );
}

const TEMPLATE =
  /^(?:<[\w .:/|'-]+>|\[[\w .:-]+\]|\{[\w .:-]+\}|%[\w.]+%|@[\w.]+@|__[A-Za-z_]+__)$|\$\{[\w.]{3,60}[}:]|\{\{[\w .$|"'-]{3,80}\}\}|<[a-z]{2,20}[_ -][a-z_ -]{2,40}>/i;

const MASK =
  /\*{4}|\.{3}$|\[\.{3}\]|\.{4}|^[\w-]{0,20}\.{3}[\w-]{0,12}$|[…•●]|x{6}|X{6}|(?:^|[-_.:])(?:x{4,5}|X{4,5})(?:$|[-_.:])|^[xX*#?.-]+$/;

const LONG_WORD = new RegExp(
  [
    "EXAMPLE|[Ee]xample|REDACTED|[Rr]edacted",
    ...[
      "place_?holder",
      "(?:change|replace)_?(?:this|with|me_)",
      "changeme|replaceme|changeit",
      "your_?(?:api|secret|token|access|private|client|password|personal)",
      "(?:token|secret|password|apikey|goes)_?here",
      "not_?a?_?real_?(?:key|token|secret|pass)",
      "(?:fake|dummy|sample|mock)_?(?:token|secret|apikey|password)",
      "qwertyuiop|asdfghjkl|loremipsum|deadbeef_?deadbeef|^(?:0x)?deadbeef$|[.]payload[.]",
    ].map((words) =>
      words.replaceAll("_", "[-_ ]").replace(/[a-z]/g, (letter) => `[${letter}${letter.toUpperCase()}]`),
    ),
  ].join("|"),
);

const STAND_INS = "your|fake|dummy|sample|mock|insert|paste|enter|replace|invalid|removed|masked|hidden";
const SEPARATE = `(?:^|[-_. ])(?:${STAND_INS})[-_. ][a-z]{2}|[-_. ](?:here|fake|dummy|sample)$|^(?:${STAND_INS}|todo|fixme)$`;
const SEPARATE_WORDS = new RegExp(`${SEPARATE}|${SEPARATE.toUpperCase()}`);

/** A unit of up to eight characters, typed again and again to fill the last sixteen or more. */
const REPEATED_UNIT = /(.{1,2})\1{7}$|(.{3,4})\2{3}.{0,3}$|(.{5,8})\3{2}.{0,7}$/;

/** Whether repeating ("0000"), counting ("1234", "aBcD") or alternating ("a1b2c3") fills half of the value, or a long stretch. */
function isMostlyPattern(value: string): boolean {
  const text = value.toLowerCase();
  let predictable = 0;
  let stretch = 0;
  let counting = 0;
  let alternating = 0;
  for (let i = 1; i < text.length; i++) {
    const step = text.charCodeAt(i) - text.charCodeAt(i - 1);
    // Zero and 0xff bytes make runs of "A" and "/" in real base64.
    const repeats = step === 0 && value[i] !== "A" && value[i] !== "/";
    const counts = step === 1 || (step === -9 && text[i] === "0");
    stretch = repeats || counts ? stretch + 1 : 0;
    counting = counts ? counting + 1 : 0;
    alternating = text.charCodeAt(i) - text.charCodeAt(i - 2) === 1 ? alternating + 1 : 0;
    if (stretch >= 2) predictable += stretch === 2 ? 2 : 1;
    if (counting >= 8 || alternating >= 8 || stretch >= 12) return true;
  }
  return predictable >= 9 && predictable * 2 >= text.length;
}
