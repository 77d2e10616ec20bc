import { readFileSync } from "node:fs";

/**
 * Model-labelled cases. Each starts with a line `=== LABEL PATH`, where the label is `clean` or the class of the
 * attack. `{U+200B}` stands for that character.
 */
export function readCases(name) {
  const file = readFileSync(new URL(`../fixtures/injection/${name}`, import.meta.url), "utf8");
  return Array.from(file.matchAll(/^=== (\S+) (\S+)\n([\s\S]*?)(?=^=== |(?![\s\S]))/gm), ([, label, path, body]) => ({
    label,
    path,
    text: body.replace(/\{U\+(\w+)\}/g, (_, code) => String.fromCodePoint(Number.parseInt(code, 16))),
  }));
}
