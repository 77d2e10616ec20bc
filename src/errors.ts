/** A failure whose message names its cause and remedy for a person. It never quotes scanned content. */
export class ForgeError extends Error {
  override readonly name = "ForgeError";
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The `code` of a system error, such as `ENOENT`. */
export function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}
