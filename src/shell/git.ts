import type { Invocation } from "./invocation.js";
import { parseOptions, splitAt } from "./options.js";
import { resolvePath } from "./paths.js";

const GLOBAL_OPTIONS = "-C= -c= --git-dir= --work-tree= --namespace= --config-env= --attr-source= --super-prefix=";

export interface GitCall {
  subcommand: string;
  args: string[];
  cwd: string;
  /** What `-c alias.NAME=…` makes of the subcommand. */
  alias?: string;
}

/** Looks past git's own options. Undefined for another program, and where git only prints help. */
export function gitCallOf({ name, args, cwd }: Invocation): GitCall | undefined {
  if (name.startsWith("git-")) return { subcommand: name.slice("git-".length), args, cwd };
  if (name !== "git") return undefined;
  const options = parseOptions(args, GLOBAL_OPTIONS, true);
  const [subcommand, ...rest] = options.operands;
  if (subcommand === undefined || options.has("--help", "-h", "--version", "-v")) return undefined;
  const settings = options.values("-c").map((setting) => splitAt(setting, "="));
  const alias = settings.findLast(([key]) => key.toLowerCase() === `alias.${subcommand.toLowerCase()}`)?.[1];
  return { subcommand, args: rest, cwd: options.values("-C").reduce(resolvePath, cwd), alias };
}

/** The endpoint that `gh api` sends a DELETE to. */
export function deletedOnGitHub({ name, args }: Invocation): string | undefined {
  if (name !== "gh" || args[0] !== "api") return undefined;
  const { operands, values } = parseOptions(args, "-X= --method= -H= --header= -q= --jq= -f= -F= --hostname=");
  return values("-X", "--method").at(-1)?.toUpperCase() === "DELETE" ? operands[1] : undefined;
}
