import type { OverlayProblem } from "../overlay/problem.js";
import type { JudgedFinding, Skipped } from "../secscan/result.js";
import type { GateRun } from "./gate-run.js";
import type { FindingGroup } from "./groups.js";
import { code, link, prose, type Table, text } from "./markdown.js";
import { counted, isInMessage, pathInUrl, ruleFinder, shortCommit, statusNote } from "./wording.js";

/** `plain=1` shows the lines of a file that GitHub would otherwise render. */
function lineLink({ repositoryUrl }: GateRun, commit: string, path: string, line: number): string {
  const query = /\.(?:mdx?|markdown|mdc|rst|adoc|csv|tsv|svg|ipynb)$/i.test(path) ? "?plain=1" : "";
  return link(code(`${path}:${line}`), `${repositoryUrl}/blob/${commit}/${pathInUrl(path)}${query}#L${line}`);
}

function placeOf(run: GateRun, finding: JudgedFinding): string {
  const { path, line, entry, commit } = finding;
  const commitLink = commit && link(code(shortCommit(commit)), `${run.repositoryUrl}/commit/${commit}`);
  if (isInMessage(finding)) return `the message of commit ${commitLink}`;
  const inFile =
    entry === undefined
      ? lineLink(run, commit ?? run.commit, path, line)
      : `${code(`${entry}:${line}`)} inside ${lineLink(run, commit ?? run.commit, path, 1)}`;
  return commitLink ? `${inFile}<br>only in history, commit ${commitLink}` : inFile;
}

/** Each finding's place, rule and fingerprint, and one more column where a section has one. */
export function findingTable(
  run: GateRun,
  extra?: { column: string; cellOf: (finding: JudgedFinding) => string },
): Table<FindingGroup> {
  const ruleOf = ruleFinder(run.scan);
  return {
    columns: ["Where", "Finding", "Fingerprint", ...(extra ? [extra.column] : [])],
    cellsOf: ({ first, count }) => [
      placeOf(run, first) + (count > 1 ? `<br>and ${counted(count - 1, "more finding")} of this rule in the file` : ""),
      [text(ruleOf(first).title), code(first.snippet), first.waiver?.expired && `**${statusNote(first)}**`]
        .filter(Boolean)
        .join("<br>"),
      code(first.fingerprint),
      ...(extra ? [extra.cellOf(first)] : []),
    ],
  };
}

export function waiverCell({ waiver }: JudgedFinding): string {
  const lines = [
    waiver?.reason ? text(waiver.reason) : "_No reason given_",
    waiver?.expires && `expires ${text(waiver.expires)}`,
    waiver?.confirmedBy && `confirmed by **${text(waiver.confirmedBy)}**`,
  ];
  return lines.filter(Boolean).join("<br>");
}

export const problemTable = (run: GateRun): Table<OverlayProblem> => ({
  columns: ["Where", "Problem", "Agent", "Rule"],
  cellsOf: ({ path, line, adapter, rule, message }) => [
    lineLink(run, run.commit, path, line),
    prose(message),
    adapter,
    code(rule),
  ],
});

export const SKIPPED_TABLE: Table<Skipped> = {
  columns: ["Path", "Why"],
  cellsOf: ({ path, reason }) => [code(path), reason],
};
