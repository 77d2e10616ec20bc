export interface Options {
  /** In order, with clusters split and abbreviations written out. */
  given: Array<{ name: string; value?: string }>;
  operands: string[];
  /** How many operands came before `--`; undefined without one. */
  dashesAt: number | undefined;
  has(...names: string[]): boolean;
  values(...names: string[]): string[];
  /** Whichever of `names` was given last. */
  last(...names: string[]): string | undefined;
}

/**
 * Reads arguments as getopt does. `spec` lists options with spaces between them: one that ends in `=` takes a value,
 * and one that ends in `?` takes a value only when it is attached. A long option that is listed may be abbreviated,
 * and any option that is not listed is a switch. `inOrder` ends the options at the first operand.
 */
export function parseOptions(args: string[], spec = "", inOrder = false): Options {
  const known = new Map(spec.split(" ").map((entry) => [entry.replace(/[=?]$/, ""), entry.at(-1)]));
  const given: Options["given"] = [];
  let operands: string[] = [];
  let dashesAt: number | undefined;
  for (let index = 0; index < args.length; index++) {
    const arg = args[index] as string;
    const isOperand = !arg.startsWith("-") || arg === "-";
    if (arg === "--" || (isOperand && inOrder)) {
      if (!isOperand) dashesAt = operands.length;
      operands = operands.concat(args.slice(isOperand ? index : index + 1));
      break;
    }
    if (isOperand) operands.push(arg);
    else if (arg.startsWith("--")) {
      const [typed, attached] = splitAt(arg, "=");
      const name = writtenOut(typed, known);
      given.push({ name, value: attached ?? (known.get(name) === "=" ? args[++index] : undefined) });
    } else {
      for (let at = 1; at < arg.length; at++) {
        const name = `-${arg[at]}`;
        const kind = known.get(name);
        if (kind === "=" || kind === "?") {
          given.push({ name, value: arg.slice(at + 1) || (kind === "=" ? args[++index] : undefined) });
          break;
        }
        given.push({ name });
      }
    }
  }
  const among = (names: string[]): Options["given"] => given.filter(({ name }) => names.includes(name));
  return {
    given,
    operands,
    dashesAt,
    has: (...names) => among(names).length > 0,
    values: (...names) => among(names).flatMap(({ value }) => value ?? []),
    last: (...names) => among(names).at(-1)?.name,
  };
}

function writtenOut(typed: string, known: Map<string, unknown>): string {
  if (known.has(typed)) return typed;
  const candidates = [...known.keys()].filter((name) => name.startsWith(typed));
  return candidates.length === 1 ? (candidates[0] as string) : typed;
}

/** The text before and after the first `separator`. */
export function splitAt(text: string, separator: string): [string, string | undefined] {
  const at = text.indexOf(separator);
  return at < 0 ? [text, undefined] : [text.slice(0, at), text.slice(at + separator.length)];
}
