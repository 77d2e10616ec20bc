const PART_WITH_TEXT =
  /^(?:word\/(?:document|header|footer|footnotes|endnotes|comments)|xl\/(?:sharedStrings|comments|worksheets\/sheet)|ppt\/(?:slides\/slide|notesSlides\/notesSlide)|content)\d*\.xml$/;
const TAG = /<[^<>]*>/g;
const ENDS_LINE = /^<(?:\/(?:[wa]:p|si|row|text:[ph])>|[wa]:br\b|text:line-break)/;
const SEPARATES = /^<(?:\/c>|w:tab\/|text:(?:s|tab)\b)/;
/** Attributes that hold what a person typed, such as a link's target or a picture's description. */
const LONG_ATTRIBUTE = /="(?!http:\/\/schemas\.)[^"]{16}/;
const ENTITIES: Record<string, string> = { lt: "<", gt: ">", amp: "&", quot: '"', apos: "'" };

/**
 * Word processors cut a sentence into runs wherever it was edited, so a document's text is put together again, one
 * paragraph a line, and followed by the tags that may hold more. Other members are returned as they are.
 */
export function readableMember(name: string, bytes: Buffer): Buffer {
  if (!PART_WITH_TEXT.test(name) || bytes[0] === 0xff) return bytes;
  const kept: string[] = [];
  const text = bytes
    .toString("latin1")
    .replace(/\?>\s+/, "?>")
    .replace(TAG, (tag) => {
      if (tag.startsWith("<!") || LONG_ATTRIBUTE.test(tag)) kept.push(tag);
      return ENDS_LINE.test(tag) ? "\n" : SEPARATES.test(tag) ? " " : "";
    })
    .replace(/&(lt|gt|amp|quot|apos);/g, (_, entity: string) => ENTITIES[entity] as string);
  return Buffer.from(`${text}\n\n${kept.join("\n")}`, "latin1");
}
