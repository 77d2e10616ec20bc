import type { Detector } from "../detector.js";

const SHORTEST_TEXT = 16;
const isText = (byte: number | undefined = 0): boolean =>
  (byte >= 0x20 && byte < 0x7f) || byte === 0x0a || byte === 0x0d;

/** ASCII with a NUL after each character: UTF-16 with no byte-order mark, as in .NET assemblies. */
export const WIDE_STRINGS: Detector = {
  binary: true,
  triggers: { path: /^/ },
  inspect(source) {
    const { bytes } = source;
    const firstNul = bytes.indexOf(0);
    if (firstNul < 0) return;
    // A run that is long enough crosses one of these steps.
    for (let at = firstNul; at < bytes.length; at += SHORTEST_TEXT) {
      let start = bytes[at] === 0 ? at - 1 : at;
      let end = start;
      while (isText(bytes[end]) && !bytes[end + 1]) end += 2;
      if (end === start) continue;
      while (bytes[start - 1] === 0 && isText(bytes[start - 2])) start -= 2;
      if (end - start < 2 * SHORTEST_TEXT) continue;
      const narrow = new Uint8Array((end - start) / 2).map((_, index) => bytes[start + 2 * index] as number);
      source.reveal({ start, end: Math.min(end, bytes.length), bytes: narrow });
      at = end;
    }
  },
};
