import { contentOf } from "../detect/content.js";
import type { CustomRule, Finding, Kind } from "../detect/finding.js";
import { createScanner, redact } from "../detect/scan.lazy.js";

export type Mask = (text: string) => string;

/** Masks the values that a scan with these rules would report. */
export function maskOf(kinds: Kind[], rules: CustomRule[], disable: string[]): Mask {
  const maskAll: Mask = (text) => redact(text, kinds, rules);
  if (disable.length === 0) return maskAll;
  const disabled = new Set(disable.map((id) => id.toLowerCase()));
  return (text) => {
    const masked = maskAll(text);
    if (masked === text) return text;
    const findings = createScanner(kinds, rules)(contentOf(Buffer.from(text)), { path: "" });
    const wanted = findings.filter(({ rule }) => !disabled.has(rule.toLowerCase()));
    // A scan passes over more of a text that looks binary. Masking too much is then the safer mistake.
    return without(text, findings) === masked ? without(text, wanted) : masked;
  };
}

/** `findings` are in the order of the text. */
function without(text: string, findings: Finding[]): string {
  const lineStarts = [text.startsWith("\uFEFF") ? 1 : 0];
  for (const match of text.matchAll(/\r\n?|\n/g)) lineStarts.push(match.index + match[0].length);
  const offsetOf = (line: number, column: number): number => (lineStarts[line - 1] ?? 0) + column - 1;
  let result = "";
  let copied = 0;
  for (const { line, column, endLine, endColumn } of findings) {
    const start = offsetOf(line, column);
    if (start >= copied) result += `${text.slice(copied, start)}[REDACTED]`;
    copied = Math.max(copied, offsetOf(endLine, endColumn));
  }
  return result + text.slice(copied);
}
