import { expandBraces } from "../shared/patterns.js";

export const escapeRegex = (text: string): string => text.replaceAll(/[\\^$.*+?()[\]{}|]/g, "\\$&");

// Gemini CLI rejects a quantified group that holds a quantifier, so "optional" is spelled with an empty alternative.
const ANY_FOLDERS = String.raw`(?:[^"]*[/\\]|)`;

const GLOB_PARTS: Record<string, string> = {
  "**/": ANY_FOLDERS,
  "**": '[^"]*',
  "*": String.raw`[^"/\\]*`,
  "?": String.raw`[^"/\\]`,
  "/": String.raw`[/\\]+`,
};

/**
 * A pattern over a file tool's JSON arguments. Paths arrive relative or absolute and the root is unknown, so a rooted
 * glob matches at any depth, unless it has to be `exact`: then it matches relative paths only.
 */
export function argsPatternFor(glob: string, exact = false): string {
  const isAnywhere = !exact || glob.startsWith("**/");
  const body = glob
    .replace(/^(?:\*\*|~)\//, "")
    .replaceAll(/\*\*\/?|\[!?[^\]]+\]|./gs, (part) =>
      part.length > 2 && part.startsWith("[") ? part.replace("[!", "[^") : (GLOB_PARTS[part] ?? escapeRegex(part)),
    );
  return `"file_path":"${isAnywhere ? ANY_FOLDERS : String.raw`(?:\./|)`}${body}"`;
}

const REGEX_PARTS: Record<string, string> = { "(": "{", "(?:": "{", "(?i)": "", "|": ",", ")": "}", ")?": ",}" };

/** Roughly the paths that a pattern matches, as globs. They only suggest samples, which the real pattern then judges. */
export function globsLike(argsPattern: string): string[] {
  const braced = argsPattern.replaceAll(
    /\(\?(?::|i\))|\)\?|(?:\[[^\]]*\]|\\[wSd]|\.)[*+]\??|\[[^\]]*\]|\\.|./gs,
    (part) => {
      if (part in REGEX_PARTS) return REGEX_PARTS[part] ?? "";
      if (part.startsWith("[/")) return "/";
      if (part.length === 2 && part.startsWith("\\")) return part.slice(1);
      return part.length > 1 ? "*" : part.replace(/[$^?]/, "");
    },
  );
  return expandBraces(`{${braced}}`).map((text) => `${text.replace(/^.*file_path":"/, "")}*`.replace(/".*/, ""));
}
