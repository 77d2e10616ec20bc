import { KINDS, namesRule, type Rule } from "../detect/finding.js";
import { createScanner, listRules } from "../detect/scan.lazy.js";
import { redacted, vouched } from "../redaction/redact.js";
import { existingIn } from "./baseline.js";
import { inCompany } from "./company.js";
import { type Grounds, groundsOf } from "./grounds.js";
import type { Detection, Sighting } from "./inspect.js";
import { scanPast } from "./past.js";
import { scanPresent } from "./present.js";
import type { ScanRequest } from "./request.js";
import { isBlocking, type Notice, type ScanResult, type Skipped } from "./result.js";
import { createSelection } from "./selection.js";
import { filesOfSubject } from "./subject.js";
import { floorOf, unknownRuleNotices } from "./trusted-config.js";
import { type Floor, judge, reachesFloor } from "./verdict.js";
import { withFormerWaivers } from "./waivers/renamed.js";

/** The one way from a request to a verdict, for the CLI and the Action alike. It throws unless it finished. */
export async function runScan(request: ScanRequest, given?: Grounds): Promise<ScanResult> {
  const { change, history, shard, onlyNew } = request;
  const listingNotices: Notice[] = [];
  const grounds = given ?? groundsOf(request);
  // The rules load while git lists the files.
  const [files, { floor, detection, rules }] = await Promise.all([
    filesOfSubject(request, listingNotices),
    prepare(request, grounds),
  ]);
  const { waivers, notices } = grounds;
  const config = grounds.config.secscan;
  const selection = createSelection(config, request);
  const present = await scanPresent(request, files, selection, detection);
  const past = history && (await scanPast(history, request, selection, detection, present));
  const sightings = await inCompany(request, present.sightings.concat(past?.sightings ?? []).sort(byPlace));

  const counts = (sighting: Sighting): boolean => reachesFloor(sighting, floor) && selection.covers(sighting);
  const inBase = (some: Sighting[]): Promise<(sighting: Sighting) => boolean> =>
    existingIn(request, { detection, counts, linked: present.linked }, some);
  const isExisting = await inBase(onlyNew ? sightings.filter((sighting) => reachesFloor(sighting, floor)) : []);
  const judged = judge(sightings, { ...floor, waivers, isExisting });
  const blockers = judged.filter(isBlocking);
  const mayBeSpared = !onlyNew && blockers.length > 0 && isAboutChange(request);
  const advised = await withFormerWaivers(judged, { request, grounds, detection, files });
  const findings = advised.map(({ valueKey: _, ...finding }) => finding);

  notices.push(...listingNotices, ...present.notices, ...unknownRuleNotices(config, rules));
  const result: ScanResult = {
    version: 1,
    change,
    blocked: blockers.length > 0,
    scanned: { files: present.files, bytes: present.bytes, ...(past && { commits: past.commits }) },
    skipped: eachOnce([...present.skipped, ...(past?.skipped ?? [])]),
    findings,
    ...floor,
    blocksOnlyOnExisting: mayBeSpared && blockers.every(await inBase(blockers)),
    shard,
    proposal: { proposed: waivers.proposed, policy: waivers.policy },
    rules: rules.filter(({ id }) => !namesRule(config.disable, id)),
    notices,
  };
  return redacted(result);
}

/** An audit of files on disk is not charged to a change, and need not read them twice to say so. */
const isAboutChange = ({ subject }: ScanRequest): boolean =>
  subject.from === "worktree" ? !subject.whole : subject.from !== "paths";

interface Preparation {
  floor: Required<Floor>;
  detection: Detection;
  rules: Rule[];
}

async function prepare(request: ScanRequest, grounds: Grounds): Promise<Preparation> {
  const floor = floorOf(request, grounds.config);
  const { rules: own, disable, allow } = grounds.config.secscan;
  // A rule that is off must not displace another's finding.
  const custom = own.filter(({ id }) => !namesRule(disable, id));
  createScanner(KINDS, custom);
  const rules = listRules(own).map((rule) => (own.some(({ id }) => id === rule.id) ? rule : vouched(rule)));
  return { floor, detection: { kinds: KINDS, custom, allow }, rules };
}

const compareText = (a = "", b = ""): number => (a < b ? -1 : Number(a > b));

const byPlace = (a: Sighting, b: Sighting): number =>
  compareText(a.path, b.path) ||
  compareText(a.entry, b.entry) ||
  a.line - b.line ||
  a.column - b.column ||
  compareText(a.fingerprint, b.fingerprint);

function eachOnce(skipped: Skipped[]): Skipped[] {
  const byPath = new Map(skipped.toReversed().map((item) => [item.path, item]));
  return [...byPath.values()].sort((a, b) => compareText(a.path, b.path));
}
