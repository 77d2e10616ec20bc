/** Undefined for text that is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text.trim());
  } catch {
    return undefined;
  }
}

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** A JSON value and everything inside it, at any depth. */
export function valuesIn(value: unknown): unknown[] {
  const values = [value];
  for (const each of values) {
    if (typeof each === "object" && each !== null) for (const inner of Object.values(each)) values.push(inner);
  }
  return values;
}

export const stringsIn = (value: unknown): string[] => valuesIn(value).filter((each) => typeof each === "string");

/** Hosts check a rewritten result against the tool's schema, in which these keys take one of a few words. */
const isTag = (key: string | undefined, text: string): boolean =>
  /^(?:type|mode|status|result_?type)$/i.test(key ?? "") && /^[a-z_]{1,20}$/.test(text);

/** A copy of a tool's result in the same shape, with each piece of text changed. */
export function mapText<Value>(value: Value, change: (text: string, key?: string) => string, key?: string): Value {
  if (typeof value === "string") return (isTag(key, value) ? value : change(value, key)) as Value;
  if (Array.isArray(value)) return value.map((item) => mapText(item, change, key)) as Value;
  if (!isRecord(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, mapText(item, change, name)])) as Value;
}
