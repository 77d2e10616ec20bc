import { ForgeError } from "../base/errors.js";
import { CHANGES_FOLDER, WAIVER_FILE_NAME } from "../base/product.js";
import { redactText } from "../redaction/redact.js";

const MAX_LENGTH = 100;
const DEFAULT_CHANGE = "default";
/** No secret looks like this, so the rules need not be loaded before the scan starts. */
const PLAIN_WORDS = /^(?:(?:[a-z]{1,15}|\d{1,6})(?:[-/]|$))*$/;

/** A branch's name made safe for a folder on every system. A secret goes first: cut or respelled, no rule would know it. */
export function changeNameOfBranch(branch = ""): string {
  const spelled = PLAIN_WORDS.test(branch)
    ? branch.replaceAll("/", "-")
    : redactText(branch).replaceAll(/[^\p{L}\p{N}._-]+/gu, "-");
  const safe = spelled.slice(0, MAX_LENGTH);
  return safe.replaceAll(/^[.-]+|[.-]+$/g, "") || DEFAULT_CHANGE;
}

/** The change that a person named. A branch's name gives the same result as it does by default. */
export function checkedChangeName(name: string): string {
  const escapes = /^[/\\]|^[A-Za-z]:/.test(name) || name.split(/[/\\]/).some((part) => /^\s*\.*\s*$/.test(part));
  if (escapes)
    throw new ForgeError(`a change's name must be a folder's name inside ${CHANGES_FOLDER}/, such as "checkout"`);
  return changeNameOfBranch(name);
}

export const waiverFileOf = (change: string): string => `${CHANGES_FOLDER}/${change}/${WAIVER_FILE_NAME}`;

export const changeOfWaiverFile = (file: string): string => file.split("/").at(-2) ?? DEFAULT_CHANGE;
