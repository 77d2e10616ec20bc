// A host runs as an ordinary user, with an empty environment, in network and process namespaces of its own.
import { execFile, execFileSync } from "node:child_process";
import path from "node:path";
import { promisify } from "node:util";

const NOBODY = 65534;
const IS_ROOT = process.getuid?.() === 0;

export const PATH = `${path.dirname(process.execPath)}:/usr/bin:/bin:/usr/sbin:/sbin`;
const OPTIONS = { env: { PATH }, cwd: "/", ...(IS_ROOT ? { uid: NOBODY, gid: NOBODY } : {}) };

// The capabilities last only until loopback is up. When the first process ends, so does all that the host started.
const UNSHARE = [
  ...["--map-current-user", "--keep-caps", "--net", "--pid", "--mount-proc", "--kill-child"],
  ...["sh", "-c", 'ip link set lo up && exec setpriv --inh-caps=-all --ambient-caps=-all "$@"', "sh"],
];

export function checkIsolation() {
  try {
    execFileSync("unshare", [...UNSHARE, process.execPath, "--version"], { ...OPTIONS, stdio: "pipe" });
  } catch (cause) {
    const needs = "Linux with unprivileged user namespaces, unshare, setpriv, ip, and a Node that any user can run";
    throw new Error(`No host is run without isolation, which needs ${needs}.`, { cause });
  }
}

/** Runs a script that is inside `folder`, and gives what it prints. */
export async function runIsolated(folder, script) {
  if (IS_ROOT) execFileSync("chown", ["-R", `${NOBODY}:${NOBODY}`, folder]);
  const options = { ...OPTIONS, maxBuffer: 2 ** 28 };
  return (await promisify(execFile)("unshare", [...UNSHARE, process.execPath, script], options)).stdout;
}
