// What each scanner raises in whole checkouts, against the labels.
import { createHash } from "node:crypto";
import { gitleaks } from "../peers.mjs";
import { forgeScan, labelOf, reportOf, share } from "./checkouts.mjs";

const STANDARD_OUTPUT = "-";
/** A fuzzer's inputs were written by no one. */
const FUZZING = /(?:^|\/)fuzz(?:ing)?\//;

/** Our recipe, so that a value that both tools find has one label. The value goes no further than this. */
const fingerprintOf = ({ File, Secret }) =>
  createHash("sha256").update(`secret\0${File}\0${Secret}`).digest("hex").slice(0, 16);

function raisedByForge(root, dist) {
  const { findings } = reportOf(forgeScan(dist, "--all"), root);
  return findings.map((finding) => ({
    ...finding,
    group: finding.status === "blocking" ? "Forge: blocking" : "Forge: reported, not blocking",
  }));
}

function raisedByPeer(root, peer) {
  const unredacted = { ...peer, args: peer.args.filter((arg) => arg !== "--redact") };
  return reportOf(unredacted, root).map((leak) => ({
    group: `${peer.name}: blocking`,
    fingerprint: fingerprintOf(leak),
    rule: leak.RuleID,
    path: leak.File,
    line: leak.StartLine,
  }));
}

const distinct = (raised) => [
  ...new Map(raised.map((each) => [`${each.group} ${each.repository} ${each.fingerprint}`, each])).values(),
];

export function findings(checkouts, { dist, peers }) {
  const peer = peers && gitleaks(STANDARD_OUTPUT);
  const raised = distinct(
    checkouts.flatMap(({ repository, root }) =>
      [...raisedByForge(root, dist), ...(peer ? raisedByPeer(root, peer) : [])].map((each) => ({
        ...each,
        repository,
        label: labelOf(repository, each.fingerprint),
      })),
    ),
  ).filter(({ path }) => !FUZZING.test(path));
  const rows = [...new Set(raised.map(({ group }) => group))].sort().map((group) => {
    const own = raised.filter((each) => each.group === group);
    const count = (label) => own.filter((each) => each.label === label).length;
    const repositories = new Set(own.map(({ repository }) => repository)).size;
    const others = ["lifelike", "sample", "none", undefined].map(count);
    return [group, share(count("real"), own.length), ...others, repositories];
  });
  return {
    columns: ["Distinct findings", "Real", "Lifelike", "Test or sample", "No secret", "Unlabelled", "In repositories"],
    rows,
    remarks: raised
      .filter(({ label }) => !label)
      .map(({ repository, fingerprint, rule, path, line }) =>
        ["unlabelled", repository, fingerprint, rule, `${path}:${line}`].join("\t"),
      ),
  };
}
