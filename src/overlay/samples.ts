// The paths that lint tries. They are chosen so that a rule which only looks right misses one of them.
import { expandBraces } from "../hosts/shared/patterns.js";

const FOLDERS = ["", "api/", "packages/web/config/"];

/** What the end of a glob stands for; the first that fits is used. */
const ENDINGS: Array<[ending: string, names: string[]]> = [
  [".env.*", [".env.local", ".env.production", ".env.eu-west.backup"]],
  ["*.pem", ["server.pem", "ca.chain.pem"]],
  ["*.key", ["server.key", "master.key"]],
  [".ssh/**", [".ssh/id_ed25519", ".ssh/config", ".ssh/work/deploy"]],
  ["Keychains/**", ["Keychains/login.keychain-db", "Keychains/4F2A/user.kb"]],
  ["keyrings/**", ["keyrings/login.keyring", "keyrings/user.keystore"]],
  ["gate/**", ["gate/gate.cjs"]],
  ["**", ["db.txt", "prod/token"]],
];

/** Names that put a path on the deny-list, to try in place of a wildcard. */
const DENIED_NAMES = [".env", ".env.local", "server.pem", "server.key", "secrets/db", ".ssh/id", ".aws/credentials"];

const withoutClasses = (glob: string): string =>
  glob.replaceAll(/\[([!^]?)([^\]])[^\]]*\]/g, (_, negated, first) => (negated ? "_" : first)).replaceAll("?", "x");

/** Paths that a glob matches: at the root and nested, where it allows both. */
export function samplesOf(glob: string): string[] {
  const [ending, names] = ENDINGS.find(([end]) => glob.endsWith(`/${end}`)) ?? ["", [""]];
  const stem = withoutClasses(glob.slice(0, glob.length - ending.length));
  const paths = FOLDERS.flatMap((folder) =>
    names.map((name) => stem.replaceAll("**/", folder).replaceAll(/\*+/g, "sample") + name),
  );
  return [...new Set(paths)];
}

const MAX_GLOB_LENGTH = 500;

/** Paths that an exempting pattern, in any dialect, may match and that may be on the deny-list. */
export function deniedLike(pattern: string): string[] {
  const paths = expandBraces(pattern.slice(0, MAX_GLOB_LENGTH)).flatMap((choice) => {
    const glob = withoutClasses(choice)
      .replace(/^\.?\//, "")
      .replace(/\/$/, "/*");
    return ["", "api/"].flatMap((folder) => {
      const [head = "", tail] = glob.replaceAll("**/", folder).split(/\*+(?!.*\*)/);
      const start = head.replaceAll(/\*+/g, "api");
      if (tail === undefined) return [start, `${start}/db.txt`];
      return ["", "sample", ...DENIED_NAMES, "sample.pem", "sample.key"].map((name) => start + name + tail);
    });
  });
  return [...new Set(paths)].filter((path) => path.split("/").every((part) => !/^\.{0,2}$/.test(part)));
}
