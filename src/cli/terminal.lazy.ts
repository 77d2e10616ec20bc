import { createInterface } from "node:readline/promises";
import { print } from "./output.js";

/** Each answer is undefined once the person has left with Ctrl-C or Ctrl-D. */
export interface Terminal {
  ask(question: string): Promise<string | undefined>;
  /** Asks until the answer starts one of `choices`. An empty answer is `usual`. */
  choose<Choice extends string>(question: string, choices: Choice[], usual: Choice): Promise<Choice | undefined>;
}

export const hasTerminal = (): boolean => Boolean(process.stdin.isTTY && process.stdout.isTTY);

export async function withTerminal<Result>(talk: (terminal: Terminal) => Promise<Result>): Promise<Result> {
  const lines = createInterface({ input: process.stdin, output: process.stdout });
  const closed = new Promise<undefined>((resolve) => lines.once("close", () => resolve(undefined)));

  async function ask(question: string): Promise<string | undefined> {
    const answer = await Promise.race([lines.question(`${question} `).catch(() => undefined), closed]);
    if (answer === undefined) print("");
    return answer?.trim();
  }

  const choose: Terminal["choose"] = async (question, choices, usual) => {
    const keys = choices.map((choice) => (choice === usual ? choice.toUpperCase() : choice).charAt(0));
    const answer = (await ask(`${question} [${keys.join("/")}]`))?.toLowerCase();
    if (!answer) return answer === undefined ? undefined : usual;
    const chosen = choices.find((choice) => choice.startsWith(answer));
    if (!chosen) print(`Answer one of: ${choices.join(", ")}.`);
    return chosen ?? choose(question, choices, usual);
  };

  try {
    return await talk({ ask, choose });
  } finally {
    lines.close();
  }
}
