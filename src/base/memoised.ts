const MAX_REMEMBERED = 20_000;

function remembering<Result>(compute: (text: string) => Result, keyOf: (text: string) => string): typeof compute {
  const results = new Map<string, Result>();
  return (text) => {
    let result = results.get(text);
    if (result === undefined) {
      if (results.size >= MAX_REMEMBERED) results.clear();
      result = compute(text);
      results.set(keyOf(text), result);
    }
    return result;
  };
}

/** A value that is made when it is first asked for. */
export function once<Value extends object>(make: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= make());
}

/** A slice would keep its whole file. */
const copyOf = (text: string): string => ` ${text}`.slice(1);

/** Remembers a pure function's results, within a bound. */
export const memoised = <Result>(compute: (text: string) => Result): typeof compute => remembering(compute, copyOf);

/** The same for the program's own texts, which are then found by address and not letter by letter. */
export const tabled = <Result>(compute: (text: string) => Result): typeof compute =>
  remembering(compute, (text) => text);

const SLOT_BITS = 14;

/** The same for a range of a text, which is cut out only when it is new. It forgets one whose slot another takes. */
export function memoisedRange<Result>(
  compute: (text: string) => Result,
): (text: string, start: number, end: number) => Result {
  let slots: Array<{ key: string; result: Result } | undefined> | undefined;
  return (text, start, end) => {
    slots ??= new Array(1 << SLOT_BITS).fill(undefined);
    let hash = 0;
    for (let at = start; at < end; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x9e3779b1);
    const slot = hash >>> (32 - SLOT_BITS);
    const known = slots[slot];
    if (known?.key.length === end - start && text.startsWith(known.key, start)) return known.result;
    const key = copyOf(text.slice(start, end));
    const result = compute(key);
    slots[slot] = { key, result };
    return result;
  };
}
