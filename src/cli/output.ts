import picocolors from "picocolors";

export const EXIT = { passed: 0, blocked: 1, failed: 2 } as const;

/** Colours for stdout: only on a terminal, and never under `NO_COLOR`. */
export const colours = picocolors.createColors(
  Boolean(process.stdout.isTTY) && !process.env.NO_COLOR && process.env.TERM !== "dumb",
);

export function print(text: string): void {
  process.stdout.write(`${text}\n`);
}

export function printHint(text: string): void {
  process.stderr.write(`${text}\n`);
}
