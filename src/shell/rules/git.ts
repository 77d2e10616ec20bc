import { posix } from "node:path";
import { deletedOnGitHub, gitCallOf } from "../git.js";
import { GLOB, type Invocation, setOf, unmarked } from "../invocation.js";
import { type Options, parseOptions } from "../options.js";
import type { GateRule } from "./rule.js";

/** For each subcommand, the options that take a value or that a rule must know when abbreviated. */
const OPTIONS: Record<string, string> = {
  reset: "--hard --soft --mixed --merge --keep --pathspec-from-file=",
  rebase:
    "--continue --abort --skip --quit --quiet --show-current-patch --stat --signoff --autosquash --autostash --apply " +
    "--committer-date-is-author-date --onto= --exec= --strategy= --strategy-option= -x= -s= -X= -C= -S? -r?",
  push:
    "--force --no-force --force-with-lease --force-if-includes --follow-tags --dry-run --no-dry-run --delete --mirror " +
    "--prune --progress --porcelain -o= --push-option= --repo= --receive-pack= --exec= --recurse-submodules=",
  clean: "--force --dry-run --interactive -e= --exclude=",
  restore: "--staged --worktree --patch --ours --theirs -s= --source= --pathspec-from-file=",
  checkout: "--force --patch --ours --theirs -b= -B= --orphan= --conflict= --pathspec-from-file=",
  switch: "--force --discard-changes -c= -C= --create= --force-create= --orphan=",
  reflog: "--expire= --expire-unreachable=",
  stash: "-m= --message=",
  branch: "--delete --force --format= --sort= -u= --set-upstream-to=",
};

/** Git takes a lone operand of `checkout` for a file when no branch has that name; only its look can tell here. */
const FILE_LIKE = /^\.|\/$|(?:^|\/)(?:Docker|Make|Gem|Rake|Proc|Jenkins|Pip)file$/;
const FILE_ENDINGS =
  setOf(`js cjs mjs jsx ts cts mts tsx vue svelte astro css scss less html json jsonc lock md mdx rst txt
  yml yaml toml xml ini cfg conf csv sql tf proto graphql prisma gradle mod sum py ipynb rb go rs java kt swift dart scala
  c h cc cpp hpp cs php ex exs lua sh snap svg png`);
const BRANCH_LIKE = /^(?:feat|feature|fix|bugfix|hotfix|chore|release|renovate|dependabot|origin)\//;
const EVERYTHING = /^(?:\.\/?|(?:\.\/)?\*|:\/)$/;

type Test = (options: Options) => boolean;

const git =
  (tests: Record<string, Test>): GateRule["matches"] =>
  (command) => {
    const call = gitCallOf(command);
    if (!call || !Object.hasOwn(tests, call.subcommand)) return false;
    const options = parseOptions(call.args, OPTIONS[call.subcommand]);
    return !options.has("-h", "--help") && (tests[call.subcommand] as Test)(options);
  };

const pushes =
  (test: Test): Test =>
  (options) =>
    (options.last("-n", "--dry-run", "--no-dry-run") ?? "--no-dry-run") === "--no-dry-run" && test(options);

function checkoutDiscards({ has, operands, dashesAt }: Options): boolean {
  if (has("-f", "--force")) return true;
  if (has("-b", "-B", "--orphan", "-p", "--patch", "--ours", "--theirs")) return false;
  if (dashesAt !== undefined) return operands.length > dashesAt;
  const [first = ""] = operands;
  const looksLikeFile = FILE_LIKE.test(first) || FILE_ENDINGS.has(posix.extname(first).slice(1));
  const isFile = first.includes(GLOB) || (looksLikeFile && !BRANCH_LIKE.test(first));
  return operands.length > 1 || isFile || has("--pathspec-from-file");
}

const pushesDeletion = git({
  push: pushes(
    ({ has, operands }) =>
      has("-d", "--delete", "--mirror", "--prune") || operands.some((refspec) => /^\+?:./.test(refspec)),
  ),
});

function deletesRefOnGitHub(command: Invocation): boolean {
  const { name, args } = command;
  if (name === "gh" && args.includes("--cleanup-tag")) return args.includes("delete") && !args.includes("--help");
  return /\/git\/refs\/./.test(deletedOnGitHub(command) ?? "");
}

export const GIT_RULES: GateRule[] = [
  {
    id: "git-reset-hard",
    preset: "default",
    harm: "discards uncommitted work for good",
    instead: "Set the work aside with `git stash`, or move the branch with `git reset --keep HEAD~1`.",
    matches: git({ reset: ({ last }) => last("--hard", "--soft", "--mixed", "--merge", "--keep") === "--hard" }),
  },
  {
    id: "git-rebase",
    preset: "default",
    harm: "rewrites history",
    instead: "Bring the branch up to date with `git merge origin/main`, or ask a person to rebase.",
    matches: git({ rebase: ({ has }) => !has("--continue", "--abort", "--skip", "--quit", "--show-current-patch") }),
  },
  {
    id: "git-force-push",
    preset: "default",
    harm: "overwrites the remote branch, other people's commits included",
    instead: "Use `git push --force-with-lease`, which stops if someone else has pushed.",
    matches: git({
      push: pushes(
        ({ last, operands }) =>
          (last("-f", "--force", "--no-force") ?? "--no-force") !== "--no-force" ||
          operands.some((refspec) => refspec.startsWith("+")),
      ),
    }),
  },
  {
    id: "git-clean",
    preset: "strict",
    harm: "deletes untracked files for good",
    instead: "Preview with `git clean -n`, or set them aside with `git stash --include-untracked`.",
    matches: git({ clean: ({ has }) => has("-f", "--force") && !has("-n", "--dry-run", "-i", "--interactive") }),
  },
  {
    id: "git-discard",
    preset: "strict",
    harm: "discards uncommitted changes for good",
    instead: "Set them aside with `git stash`.",
    matches: git({
      checkout: checkoutDiscards,
      restore: ({ has }) =>
        !has("-p", "--patch", "--ours", "--theirs") && (has("-W", "--worktree") || !has("-S", "--staged")),
      switch: ({ has }) => has("-f", "--force", "--discard-changes"),
      "checkout-index": ({ has }) => has("-f", "--force") && !has("--prefix", "--temp"),
      "read-tree": ({ has }) => has("--reset") && has("-u") && !has("-n", "--dry-run"),
      rm: ({ has, operands }) =>
        has("-f", "--force") &&
        !has("--cached", "-n", "--dry-run") &&
        operands.some((file) => EVERYTHING.test(unmarked(file))),
      worktree: ({ has, operands }) => operands[0] === "remove" && has("-f", "--force"),
    }),
  },
  {
    id: "git-stash-drop",
    preset: "strict",
    harm: "deletes stashed work",
    instead: "Leave the stash, or apply it with `git stash pop`.",
    matches: git({ stash: ({ operands, dashesAt }) => dashesAt !== 0 && /^(?:drop|clear)$/.test(operands[0] ?? "") }),
  },
  {
    id: "git-reflog-expire",
    preset: "strict",
    harm: "deletes the only record of dropped commits and older stashes",
    instead: "Let `git gc` remove them once they are old.",
    matches: git({
      reflog: ({ operands, values, has }) =>
        operands[0] === "expire" &&
        !has("-n", "--dry-run") &&
        values("--expire", "--expire-unreachable").some((time) => time === "now" || time === "all"),
    }),
  },
  {
    id: "git-branch-delete",
    preset: "strict",
    harm: "deletes a branch that may not be merged",
    instead: "Use `git branch -d NAME`, which checks first.",
    matches: git({
      branch: ({ has }) => has("-D") || (has("-d", "--delete") && has("-f", "--force")),
      "update-ref": ({ has, operands }) => has("-d") && operands.some((ref) => ref.startsWith("refs/heads/")),
    }),
  },
  {
    id: "git-remote-delete",
    preset: "strict",
    harm: "deletes branches or tags on the remote",
    instead: "Delete only the local branch with `git branch -d NAME`, or ask a person.",
    matches: (command, place) => pushesDeletion(command, place) || deletesRefOnGitHub(command),
  },
];
