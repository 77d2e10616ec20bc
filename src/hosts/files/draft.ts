import { isUtf8 } from "node:buffer";
import { DEAD_LINK, isDeadLink, type Tree } from "../../sources/tree.js";
import { cannotEdit, readText } from "./document.js";

/** `before` is undefined for a new file, and `after` for one to delete. */
export interface FileChange {
  path: string;
  before: string | undefined;
  after: string | undefined;
}

/** A tree with edits laid over it in memory. Edits use LF; a file's own line ends and byte-order mark are put back. */
export interface Draft extends Tree {
  text(path: string): string | undefined;
  put(path: string, text: string | undefined): void;
  changes(): FileChange[];
}

const BYTE_ORDER_MARK = "\uFEFF";

export function draftOver(tree: Tree): Draft {
  const edits = new Map<string, string | undefined>();

  function read(path: string): Uint8Array | undefined {
    if (!edits.has(path)) return tree.read(path);
    const text = edits.get(path);
    return text === undefined ? undefined : Buffer.from(text);
  }

  function change(path: string, text: string | undefined): FileChange {
    const bytes = tree.read(path);
    const before = bytes && Buffer.from(bytes).toString();
    const mark = before?.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : "";
    const after = text && mark + (before?.includes("\r\n") ? text.replaceAll("\n", "\r\n") : text);
    return { path, before, after };
  }

  return {
    read,
    list(folder) {
      const added = [...edits.keys()].filter((path) => `${path}/`.startsWith(`${folder}/`) && read(path));
      return [
        ...tree.list(folder).filter(({ path }) => !edits.has(path)),
        ...added.map((path) => ({ path, type: "file" as const })),
      ].sort((a, b) => (a.path < b.path ? -1 : 1));
    },
    text: (path) => readText({ read }, path),
    put(path, text) {
      if (isDeadLink(tree, path)) throw cannotEdit({ path, line: 1 }, DEAD_LINK);
      const bytes = tree.read(path);
      if (text === readText(tree, path)) edits.delete(path);
      else if (text === undefined || !bytes || isUtf8(bytes)) edits.set(path, text);
      else throw cannotEdit({ path, line: 1 }, "not valid UTF-8; save it as UTF-8");
    },
    changes: () => [...edits].map(([path, text]) => change(path, text)),
  };
}

const BLOCK_START = "# Start of the rules that `forge overlay write` maintains. Put your own outside them.";
const BLOCK_END = "# End of the rules that `forge overlay write` maintains.";

/** Replaces our block in a file with `#` comments, and keeps whatever the user put around it. */
export function putBlock(draft: Draft, path: string, body: string): void {
  const text = draft.text(path) ?? "";
  const block = `${BLOCK_START}\n${body}\n${BLOCK_END}`;
  const start = text.indexOf(BLOCK_START);
  const end = text.indexOf(BLOCK_END, start);
  if (start < 0 || end < 0) draft.put(path, `${text}${text && "\n"}${block}\n`);
  else draft.put(path, text.slice(0, start) + block + text.slice(end + BLOCK_END.length));
}
