// Scans and lints a target, and gives the verdict.
import { lintChange, lintRules, lintTree } from "../overlay/lint.lazy.js";
import type { OverlayProblem } from "../overlay/problem.js";
import { RELEASE } from "../product.js";
import type { Acceptance, GateRun } from "../report/gate-run.js";
import type { Lint } from "../report/wording.js";
import { changeNameOfBranch, checkedChangeName } from "../secscan/change-name.js";
import type { Trust } from "../secscan/request.js";
import { runScan } from "../secscan/scan.js";
import { gitRecords, type Repository } from "../sources/git.js";
import { commitTree } from "../sources/git-tree.js";
import { decodeText } from "../text.js";
import { findConfirmations } from "./confirmations.js";
import type { GateEvent } from "./event.js";
import type { Inputs } from "./inputs.js";
import { type Notices, withoutSecrets } from "./notices.js";
import type { Target } from "./target.js";

export interface Job {
  inputs: Inputs;
  event: GateEvent;
  target: Target;
  repository: Repository;
  repositoryUrl: string;
  notices: Notices;
}

function acceptanceOf({ inputs: { waiverTrust }, event }: Job): Acceptance {
  if (!event.pullRequest || waiverTrust === "base") return "merge";
  return waiverTrust === "peer" ? "peer" : "writer";
}

function trustOf(job: Job): Trust {
  const { inputs, event, target, notices } = job;
  const trust = { in: "base", commit: target.trusted } as const;
  if (inputs.waiverTrust === "head") return { ...trust, confirm: true };
  if (!event.pullRequest || inputs.waiverTrust === "base") return trust;
  const excludeAuthor = inputs.waiverTrust === "peer";
  const options = { token: inputs.token, pullRequest: event.pullRequest, excludeAuthor, notices };
  return { ...trust, confirm: (pending) => findConfirmations(pending, options) };
}

/** Only the first shard lints, so that the shards together report each problem once. */
function lintOverlays({ inputs, target, repository }: Job): Lint | undefined {
  if (inputs.overlay === "off" || (inputs.shard?.index ?? 1) > 1) return undefined;
  const head = commitTree(repository, target.commit);
  const result = target.base ? lintChange(head, commitTree(repository, target.base)) : lintTree(head);
  const enforced = inputs.overlay === "error";
  const problems = result.problems.map(
    (problem): OverlayProblem => ({
      ...problem,
      severity: enforced ? problem.severity : "warning",
      path: withoutSecrets(problem.path),
      message: withoutSecrets(problem.message),
    }),
  );
  return { result: { ...result, blocked: enforced && result.blocked, problems }, rules: lintRules() };
}

/** The change's edits to the running workflow, or to another that runs this Action. */
function editedGateWorkflows({ target: { base, commit }, repository }: Job): string[] {
  if (!base) return [];
  const edited = gitRecords(repository, [
    "diff-tree",
    "-r",
    "-z",
    "--name-only",
    base,
    commit,
    "--",
    ".github/workflows",
  ]);
  const running = process.env.GITHUB_WORKFLOW_REF;
  const before = commitTree(repository, base);
  const ranThisAction = (path: string): boolean =>
    decodeText(before.read(path) ?? new Uint8Array()).includes(RELEASE.repository);
  return edited.filter((path) => !running || running.includes(`/${path}@`) || ranThisAction(path));
}

/** With `--all`, the CLI's `--history` reads all of the past, so a whole tree and a change's commits take two commands. */
function reproduction({ inputs, target }: Job, change: string, whole: boolean): string[][] {
  const { base, commit, trusted, history } = target;
  const { minSeverity, shard, scope, waiverTrust } = inputs;
  const common = [
    ...["--change", change],
    ...(minSeverity ? ["--min-severity", minSeverity] : []),
    ...(shard ? ["--shard", `${shard.index}/${shard.count}`] : []),
  ];
  const past = history ? ["--history"] : [];
  if (!base) return [[...common, "--all", ...past]];
  const ofChange = [
    ...[...common, "--base", base, ...past],
    ...(trusted === commit || waiverTrust === "head" ? [] : ["--trust", "base"]),
    ...(scope === "new" ? ["--only-new"] : []),
  ];
  return whole ? [[...common, "--all"], ...(history ? [ofChange] : [])] : [ofChange];
}

export async function judge(job: Job): Promise<GateRun> {
  const { inputs, event, target, repository, repositoryUrl, notices } = job;
  const whole = target.whole || inputs.scope === "all";
  const scan = await runScan({
    repository,
    subject: { from: "commit", commit: target.commit, whole },
    base: target.base,
    trust: trustOf(job),
    change: inputs.change
      ? checkedChangeName(withoutSecrets(inputs.change))
      : changeNameOfBranch(withoutSecrets(event.branch)),
    minSeverity: inputs.minSeverity,
    only: inputs.paths.length > 0 ? inputs.paths : undefined,
    onlyNew: inputs.scope === "new",
    history: target.history,
    shard: inputs.shard,
  });
  const lint = lintOverlays(job);

  notices.all.push(...scan.notices);
  const workflows = editedGateWorkflows(job);
  if (workflows.length > 0)
    notices.note(
      `This change edits ${workflows.join(", ")}. A workflow can switch this gate off, so review that edit.`,
    );

  const fails = scan.blocked || lint?.result.blocked === true;
  const failure = inputs.mode === "warn" ? "warned" : "blocked";
  return {
    verdict: fails ? failure : "clean",
    scan,
    lint,
    notices: notices.all,
    acceptance: acceptanceOf(job),
    repositoryUrl,
    commit: target.commit,
    whole: whole || !target.base,
    paths: inputs.paths.map(withoutSecrets),
    reproduction: reproduction(job, scan.change, whole),
  };
}
