// What a regular expression cannot match without.
import { type AST, RegExpParser } from "@eslint-community/regexpp";

/** Each match holds one of `held` and begins with one of `starts`. If `exact`, it ends there too. */
interface Literals {
  held: string[];
  starts: string[];
  exact: boolean;
}

const MOST = 200;
const exactly = (text: string): Literals => ({ held: [text], starts: [text], exact: true });
const either = (all: Literals[]): Literals => ({
  held: all.flatMap(({ held }) => held),
  starts: all.flatMap(({ starts }) => starts),
  exact: all.every(({ exact }) => exact),
});

/** The ever longer texts that a row of parts begins with. */
function beginnings(parts: Literals[]): string[][] {
  const found = [[""]];
  for (const { starts, exact } of parts) {
    const heads = found.at(-1) as string[];
    if (heads.length * starts.length > MOST) break;
    found.push(heads.flatMap((head) => starts.map((tail) => head + tail)));
    if (!exact) break;
  }
  return found;
}

/** Of the sets of texts of which each match holds one, the cheapest. */
export function literalsOf(source: string, price: (texts: string[]) => number): string[] {
  function inARow(parts: Literals[]): Literals {
    const choices = [[""], ...parts.flatMap(({ held }, from) => [held, ...beginnings(parts.slice(from))])];
    const prices = choices.map(price);
    const starts = beginnings(parts);
    const exact = starts.length > parts.length && parts.every((part) => part.exact);
    return { held: choices[prices.indexOf(Math.min(...prices))] as string[], starts: starts.at(-1) as string[], exact };
  }

  /** Joins each run of characters into one part, so that no word is cut to look rarer than it is. */
  function wholeWords(node: AST.Element, index: number, row: AST.Element[]): Literals[] {
    if (node.type !== "Character") return [of(node)];
    const end = row.findIndex(({ type }, at) => at > index && type !== "Character");
    const run = row.slice(index, end < 0 ? undefined : end).flatMap((each) => of(each).starts);
    return row[index - 1]?.type === "Character" ? [] : [exactly(run.join(""))];
  }

  function of(node: AST.Node): Literals {
    if (node.type === "Assertion") return exactly("");
    if ("alternatives" in node) return either(node.alternatives.map(of));
    if (node.type === "Alternative") return inARow(node.elements.flatMap(wholeWords));
    if (node.type === "Character") return exactly(String.fromCodePoint(node.value));
    if (node.type === "CharacterClass" && !node.negate) return either(node.elements.map(of));
    if (node.type !== "Quantifier") return { ...exactly(""), exact: false };
    const once = either([of(node.element), ...(node.min === 0 ? [exactly("")] : [])]);
    return { ...once, exact: once.exact && node.max === 1 };
  }

  return [...new Set(of(new RegExpParser().parsePattern(source)).held)];
}

/** A pattern's alternatives, through any groups that hold only those. Each is far quicker to try than the whole. */
export function alternativesOf(source: string): string[] {
  const within = ({ alternatives }: AST.Pattern | AST.Group): string[] =>
    alternatives.flatMap(({ raw, elements: [first, ...rest] }) =>
      first?.type === "Group" && rest.length === 0 ? within(first) : raw,
    );
  return within(new RegExpParser().parsePattern(source));
}
