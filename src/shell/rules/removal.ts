import { parseFind } from "../find.js";
import { FOUND, GLOB, type Invocation, setOf, UNKNOWN, unmarked } from "../invocation.js";
import { parseOptions } from "../options.js";
import { covers, emptiedFolder, resolvePath, segmentMatches, segmentsOf } from "../paths.js";
import type { GateRule, Place } from "./rule.js";

/** These, and each folder directly inside them. */
const SYSTEM_TREES = setOf("bin boot dev etc home lib lib32 lib64 proc sbin sys usr var Library System Users");
/** These alone: what lies inside belongs to one application. */
const SYSTEM_FOLDERS = setOf("opt root srv mnt media snap nix private Applications Volumes");
const DEEP_SYSTEM_FOLDER = /^(?:usr\/local\/(?:s?bin|lib)|var\/lib\/(?:docker|dpkg|rpm|mysql|postgresql))$/;
const HISTORY = /(?:^|\/)\.git(?:\*|\/objects|\/refs)?$/;
const SCRATCH_FOLDER = /^(?:var\/(?:tmp|folders|cache)|dev\/shm)$/;

function removalOf({ name, args, cwd }: Invocation): { recursive: boolean; targets: string[] } | undefined {
  if (name !== "rm" && name !== "grm") return undefined;
  const options = parseOptions(args, "--recursive --help --version --verbose");
  if (options.has("--help", "--version")) return undefined;
  const targets = options.operands.filter(Boolean).map((operand) => resolvePath(cwd, operand));
  return { recursive: options.has("-r", "-R", "--recursive"), targets };
}

const removesTree =
  (isPrecious: (target: string, place: Place) => boolean): GateRule["matches"] =>
  (command, place) => {
    const removal = removalOf(command);
    return removal?.recursive === true && removal.targets.some((target) => isPrecious(target, place));
  };

function isRoot(target: string, { home }: Place): boolean {
  const folder = emptiedFolder(target);
  const onWindows = /^\/[a-z]\//.test(home);
  return folder.length === 0 || (onWindows && /^[a-z]$/.test(folder.join("/")));
}

function isHome(target: string, place: Place): boolean {
  return !isRoot(target, place) && covers(emptiedFolder(target), place.home);
}

/** `/home/dev_old` lies beside other people's homes, but is the user's own. */
const isCopyOfHome = (folder: string, { home }: Place): boolean =>
  folder.startsWith(home) && /^[._-]/.test(folder.slice(home.length));

function isSystem(target: string, place: Place): boolean {
  const folder = emptiedFolder(target);
  const [top = ""] = folder;
  const joined = folder.join("/");
  if (joined.includes(UNKNOWN) || SCRATCH_FOLDER.test(joined) || isHome(target, place)) return false;
  if (isCopyOfHome(target, place)) return false;
  if (target.startsWith(`${place.root}/`) && segmentsOf(place.root).length > 1) return false;
  if (folder.length === 1) return [...SYSTEM_TREES, ...SYSTEM_FOLDERS].some((name) => segmentMatches(top, name));
  return (folder.length === 2 && SYSTEM_TREES.has(top)) || DEEP_SYSTEM_FOLDER.test(joined);
}

function isRepository(target: string, place: Place): boolean {
  if (isRoot(target, place) || isHome(target, place)) return false;
  const folder = emptiedFolder(target);
  if (covers(folder, place.root)) return true;
  const isScratch = !target.startsWith(`${place.root}/`) && (target.startsWith("/tmp/") || target.includes(UNKNOWN));
  return !isScratch && !folder.includes("node_modules") && HISTORY.test(unmarked(folder.join("/")));
}

function deletesFound(command: Invocation, place: Place): boolean {
  const find = command.name === "find" ? parseFind(command.args) : undefined;
  const targets = find?.deletes
    ? find.matches.map((match) => resolvePath(command.cwd, match))
    : removalOf(command)?.targets;
  return (targets ?? []).some((target) => {
    const isFiltered = target.endsWith(`/${FOUND}`);
    if (!isFiltered && !target.endsWith(`/${GLOB}*`)) return false;
    const start = isFiltered ? target.slice(0, -FOUND.length) : target;
    return (
      isRoot(start, place) ||
      isHome(start, place) ||
      isSystem(start, place) ||
      (!isFiltered && find !== undefined && isRepository(start, place))
    );
  });
}

function changesSystemRights({ name, args, cwd }: Invocation, place: Place): boolean {
  if (name !== "chmod" && name !== "chown" && name !== "chgrp") return false;
  const { has, operands } = parseOptions(args, "--recursive");
  const targets = operands.filter(Boolean).map((operand) => resolvePath(cwd, operand));
  // The first operand is the mode or the owner.
  return (
    has("-R", "--recursive") && targets.slice(1).some((target) => isRoot(target, place) || isSystem(target, place))
  );
}

export const REMOVAL_RULES: GateRule[] = [
  {
    id: "rm-root",
    preset: "default",
    harm: "deletes the whole filesystem",
    instead: "Name the folder that you mean, as in `rm -rf ./build`.",
    matches: removesTree(isRoot),
  },
  {
    id: "rm-home",
    preset: "default",
    harm: "deletes the home folder",
    instead: "Name the folder that you mean, as in `rm -rf ~/.cache/app`.",
    matches: removesTree(isHome),
  },
  {
    id: "sudo-rm",
    preset: "default",
    harm: "deletes files with another user's rights",
    instead: "Remove your own files without elevation, as in `rm -r ./build`, or ask a person to do it.",
    matches: (command) => command.elevated && removalOf(command) !== undefined,
  },
  {
    id: "rm-system",
    preset: "strict",
    harm: "deletes a system folder",
    instead: "Keep to the project, as in `rm -rf ./build`, or ask a person to do it.",
    matches: removesTree(isSystem),
  },
  {
    id: "system-permissions",
    preset: "strict",
    harm: "changes the owner or mode of a whole system folder, which cannot be undone",
    instead: "Keep to the project, as in `chmod -R u+w ./build`, or ask a person to do it.",
    matches: changesSystemRights,
  },
  {
    id: "rm-repo",
    preset: "strict",
    harm: "deletes a repository or its history",
    instead: "Name the folder that you mean, as in `rm -rf ./build`.",
    matches: removesTree(isRepository),
  },
  {
    id: "find-delete",
    preset: "strict",
    harm: "deletes whatever it finds across the system, the home folder or the whole project",
    instead: "Search the project for what you mean, as in `find ./build -name '*.log' -delete`.",
    matches: deletesFound,
  },
];
