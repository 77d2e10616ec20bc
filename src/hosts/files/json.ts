import { getNodeValue, type Node, type ParseError, parseTree, printParseErrorCode } from "jsonc-parser";
import type { Tree } from "../../sources/tree.js";
import { type Document, type Keys, lineAt, type Parsed, readDocument } from "./document.js";

/** What a host's parser accepts beyond JSON: nothing, comments, or also trailing commas. */
export type JsonDialect = "strict" | "comments" | "loose";

export const readJson = (tree: Tree, path: string, dialect: JsonDialect): Document =>
  readDocument(tree, path, (text) => parseJson(text, dialect));

/** A property or item. Of two properties with one name the last counts, as in `JSON.parse`. */
export function memberOf(parent: Node | undefined, key: string | number): Node | undefined {
  if (parent?.type === "array") return typeof key === "number" ? parent.children?.[key] : undefined;
  return parent?.children?.findLast((property) => property.children?.[0]?.value === key);
}

export const valueNode = (member: Node | undefined): Node | undefined =>
  member?.type === "property" ? member.children?.[1] : member;

function parseJson(text: string, dialect: JsonDialect): Parsed {
  const errors: ParseError[] = [];
  const options = {
    disallowComments: dialect === "strict",
    allowTrailingComma: dialect === "loose",
    allowEmptyContent: true,
  };
  try {
    const root = parseTree(text, errors, options);
    if (errors[0]) return describeError(text, errors[0]);
    if (root && root.type !== "object") return { line: 1, cause: "not a JSON object" };
    return { data: root ? getNodeValue(root) : {}, lineOf: lineFinder(text, root) };
  } catch (error) {
    if (error instanceof RangeError) return { line: 1, cause: "nested too deeply" };
    throw error;
  }
}

function lineFinder(text: string, root: Node | undefined): (keys: Keys) => number {
  const lines = new Map<string, number>();
  let [line, position] = [1, 0];
  function visit(member: Node, id: string): void {
    for (; position < member.offset; position++) if (text[position] === "\n") line++;
    lines.set(id, line);
    for (const [index, child] of (valueNode(member)?.children ?? []).entries()) {
      visit(child, `${id}\0${child.type === "property" ? child.children?.[0]?.value : index}`);
    }
  }
  const lineOf = (keys: Keys): number => {
    if (root && lines.size === 0) visit(root, "");
    return lines.get(["", ...keys].join("\0")) ?? (keys.length > 0 ? lineOf(keys.slice(0, -1)) : 1);
  };
  return lineOf;
}

function describeError(text: string, { error, offset }: ParseError): Parsed {
  const code = printParseErrorCode(error);
  if (code === "InvalidCommentToken") return { line: lineAt(text, offset), cause: "a comment in strict JSON" };
  const before = text.slice(0, offset).trimEnd();
  if (before.endsWith(",") && /[\]}]/.test(text.charAt(offset))) {
    return { line: lineAt(text, before.length), cause: "a trailing comma" };
  }
  const words = code.replaceAll(/(?<=[a-z])(?=[A-Z])/g, " ").toLowerCase();
  return { line: lineAt(text, offset), cause: `not valid JSON (${words})` };
}
