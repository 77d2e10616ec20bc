import type { Source } from "../../detector.js";

const CODE =
  /\.(?:[cm]?[jt]sx?|map|vue|svelte|py[iw]?|rb|php|java|kts?|scala|groovy|gradle|go|rs|cs|vb|fs|swift|mm?|[ch](?:pp|xx|h)?|cc|ino|dart|exs?|erl|lua|p[lm]|r|jl|hs|clj|sol|zig|tf|ps1|sql|css|scss|less)$/i;
const TRANSLATIONS =
  /(?:^|[/._-])(?:i18n|l10n|locales?|langs?|languages?|translations?|messages|strings)[/._-]|\.(?:pot?|arb|xlf|xliff|resx|strings|ftl)$|(?:^|\/)[a-z]{2}(?:[-_][A-Z]{2})?\.(?:json|ya?ml|[jt]s)$/i;

export interface FileKind {
  /** A word without quotes is a variable here, not a value. */
  isCode: boolean;
  /** Words here are more likely a label in some language than a passphrase. */
  isTranslation: boolean;
}

export function fileKind({ path }: Source): FileKind {
  return { isCode: CODE.test(path), isTranslation: TRANSLATIONS.test(path) };
}
