import { getInput } from "@actions/core";
import { redact } from "../detect/scan.lazy.js";
import type { Notice } from "../secscan/result.js";
import { basicCredential } from "./store.js";

/** A shorter one is a stand-in, such as `x`, and replacing it would garble paths and names. */
const MIN_TOKEN_LENGTH = 8;

/** Text from git, the API or the event, with no secret in it. The token may be of a shape that no rule knows. */
export function withoutSecrets(text: string): string {
  const token = getInput("github-token");
  const credentials = token.length >= MIN_TOKEN_LENGTH ? [basicCredential(token), token] : [];
  return redact(credentials.reduce((rest, credential) => rest.replaceAll(credential, "[REDACTED]"), text));
}

/** What a person should know that changes no verdict. It goes to the annotations and the summary. */
export class Notices {
  readonly all: Notice[] = [];

  note(message: string): void {
    this.all.push({ level: "notice", message: withoutSecrets(message) });
  }

  warn(message: string): void {
    this.all.push({ level: "warning", message: withoutSecrets(message) });
  }
}
