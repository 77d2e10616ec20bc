// Rewrites the tables that tell words from random letters, by counting words in the installed dependencies.
// A word counts once for each package that uses it, so that no single package shapes the result.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";

const COMMON_WORD_COUNT = 1200;
const EDGE = 26;

const packagesByWord = new Map();
for (const entry of readdirSync("node_modules/", { recursive: true }).sort()) {
  const [, name] = /^((?:@[^/]+\/)?[^./][^/]*)\/.*\.(?:md|d\.ts)$/.exec(entry.replaceAll("\\", "/")) ?? [];
  if (!name) continue;
  const prose = readFileSync(`node_modules/${entry}`, "latin1").replace(/[\w+/-]*\d[\w+/-]*/g, " ");
  for (const word of prose.match(/[A-Z]?[a-z]{2,}/g) ?? []) {
    const lower = word.toLowerCase();
    packagesByWord.set(lower, (packagesByWord.get(lower) ?? new Set()).add(name));
  }
}
const ranked = [...packagesByWord].filter(([, users]) => users.size > 1).sort((a, b) => b[1].size - a[1].size);

const counts = Array.from({ length: EDGE + 1 }, () => Array(EDGE + 1).fill(1));
for (const [word, users] of ranked) {
  const letters = [EDGE, ...Array.from(word, (letter) => letter.charCodeAt(0) - 97), EDGE];
  for (let i = 1; i < letters.length; i++) counts[letters[i - 1]][letters[i]] += Math.sqrt(users.size);
}
const costs = counts.map((row) => {
  const total = row.reduce((sum, count) => sum + count);
  return row.map((count) => Math.min(11, Math.round(Math.log2(total / count))));
});

const common = ranked.map(([word]) => word).filter((word) => word.length > 2);
const wordLines = common
  .slice(0, COMMON_WORD_COUNT)
  .sort()
  .join(" ")
  .match(/\S.{0,115}(?= |$)/g);

writeFileSync(
  "src/detect/secrets/contextual/word-model.ts",
  `// Written by scripts/word-model.mjs.

/** Bits of surprise at a letter (column) after a letter (row), a to z; the last row and column are a word's edge. */
export const PAIR_COSTS: readonly (readonly number[])[] = [
${costs.map((row) => `  [${row.join(", ")}],`).join("\n")}
];

/** The words that programmers use most. */
export const COMMON_WORDS = \`
${wordLines.join("\n")}
\`;
`,
);
