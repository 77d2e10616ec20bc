// A waiver that a pull request adds counts once a person with write access has confirmed it in a comment.
import { CONFIRM_COMMAND } from "../report/gate-run.js";
import { type Api, connect } from "./api.lazy.js";
import { describeApiFailure, statusOf } from "./api-failure.js";
import { thisRepository } from "./context.js";
import type { PullRequest } from "./event.js";
import type { Notices } from "./notices.js";

type Comment = Awaited<ReturnType<Api["rest"]["issues"]["listComments"]>>["data"][number];

const COMMAND_LINE = new RegExp(`^ {0,3}${CONFIRM_COMMAND}[ \\t]([0-9a-f, \\t]+)$`, "i");
const FENCE = /^ {0,3}(`{3,}|~{3,})/;
/** Maintainers are reported as `write`. */
const WRITERS = ["write", "maintain", "admin"];
const MAX_EXPLAINED = 3;

/** The fingerprints that a comment confirms. A command that is quoted as code, or hidden from view, is not consent. */
function confirmedIn(body: string): string[] {
  const fingerprints: string[] = [];
  let openFence: string | undefined;
  for (const line of body.replaceAll(/<!--.*?(?:-->|$)/gs, "-").split(/\r\n?|\n/)) {
    const fence = FENCE.exec(line)?.[1];
    if (openFence === undefined) openFence = fence;
    else if (fence?.startsWith(openFence)) openFence = undefined;
    const named = openFence === undefined ? COMMAND_LINE.exec(line)?.[1] : undefined;
    fingerprints.push(...(named?.toLowerCase().match(/\w+/g) ?? []));
  }
  return fingerprints;
}

/** Why a comment cannot count, whoever wrote it. */
function flawOf({ user, created_at, updated_at, performed_via_github_app }: Comment): string | undefined {
  if (user?.type !== "User") return "it is not a person's";
  if (performed_via_github_app) return "it was posted through an app";
  if (updated_at !== created_at) return "it was edited; post a new one";
  return undefined;
}

async function canWrite(api: Api, username: string): Promise<boolean> {
  try {
    const { data } = await api.rest.repos.getCollaboratorPermissionLevel({ ...thisRepository(), username });
    return WRITERS.includes(data.permission);
  } catch (error) {
    if (statusOf(error) === 404) return false;
    throw error;
  }
}

async function authorOf(api: Api, { number, author }: PullRequest): Promise<string> {
  return author ?? (await api.rest.pulls.get({ ...thisRepository(), pull_number: number })).data.user.login;
}

export interface ConfirmationOptions {
  token: string;
  pullRequest: PullRequest;
  excludeAuthor: boolean;
  notices: Notices;
}

/** Who confirmed which of `pending`. When the API fails, the rest stay pending. */
export async function findConfirmations(pending: string[], options: ConfirmationOptions): Promise<Map<string, string>> {
  const { token, pullRequest, excludeAuthor, notices } = options;
  const open = new Set(pending);
  const confirmers = new Map<string, string>();
  const refusals: Array<{ login: string; reason: string; named: string[] }> = [];

  try {
    const api = connect(token);
    const barred = excludeAuthor ? (await authorOf(api, pullRequest)).toLowerCase() : undefined;
    const writers = new Map<string, boolean>();
    const standingOf = async (login: string): Promise<string | undefined> => {
      if (login.toLowerCase() === barred) return "`waiver-trust: peer` excludes the pull request's author";
      if (!writers.has(login)) writers.set(login, await canWrite(api, login));
      return writers.get(login) ? undefined : "they lack write access";
    };

    const query = { ...thisRepository(), issue_number: pullRequest.number, per_page: 100 };
    for await (const page of api.paginate.iterator(api.rest.issues.listComments, query)) {
      for (const comment of page.data) {
        const named = confirmedIn(comment.body ?? "").filter((fingerprint) => open.has(fingerprint));
        if (named.length === 0) continue;
        const login = comment.user?.login ?? "a deleted user";
        const reason = flawOf(comment) ?? (await standingOf(login));
        if (reason) refusals.push({ login, reason, named });
        else for (const fingerprint of named) if (open.delete(fingerprint)) confirmers.set(fingerprint, login);
      }
      if (open.size === 0) break;
    }
  } catch (error) {
    notices.warn(
      `New waivers stay pending, because their confirmations could not be read (${describeApiFailure(error)}). ` +
        "The job needs the permission `pull-requests: read`; if it has that, re-run it.",
    );
  }

  const stillMatter = refusals.filter(({ named }) => named.some((fingerprint) => open.has(fingerprint)));
  for (const { login, reason } of stillMatter.slice(-MAX_EXPLAINED))
    notices.note(`The confirmation from ${login} does not count: ${reason}.`);
  return confirmers;
}
