export interface Wanted<Entry> {
  entry: Entry;
  /** Whether a list does what the entry is for. */
  works(list: Entry[]): boolean;
  /** Written only where it takes effect, as with an exemption. */
  optional: boolean;
}

/**
 * Extends a list in which the last match wins. A missing entry is appended, and one that a later entry cancels moves
 * to the end. Gives the entries to append, having taken them out where they already are.
 */
export function arrange<Entry>(
  current: Entry[],
  wanted: Array<Wanted<Entry>>,
  idOf: (entry: Entry) => string,
): Entry[] {
  let list = current;
  let tail: Entry[] = [];
  for (const { entry, works, optional } of wanted) {
    const isOther = (other: Entry): boolean => idOf(other) !== idOf(entry);
    const isMissing = list.every(isOther);
    if ((optional || !isMissing) && works(list)) continue;
    const extended = [...list.filter(isOther), entry];
    if ((optional || !isMissing) && !works(extended)) continue;
    list = extended;
    tail = [...tail.filter(isOther), entry];
  }
  return tail;
}
