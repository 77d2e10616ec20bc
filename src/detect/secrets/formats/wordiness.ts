import { isProgrammersWord } from "../contextual/words.js";

const WORD = /[A-Z]?[a-z]{2,}|[A-Z]{2,}(?![a-z])/g;
const UNPRONOUNCEABLE = /[^aeiouy]{5}|^[^aeiouy]+$|q[^ul]|[jvz][^aeiouy]|[^aeiouny][jxz]/i;
const MIN_WORD_SHARE = 0.8;
const MIN_VOWEL_SHARE = 0.25;
const MIN_MEAN_WORD_LENGTH = 3.5;
/** One in fifty AWS key ids can be pronounced, so shorter text must also hold a real word. */
const SHORTEST_SURE = 24;
const SHORTEST_KNOWN_WORD = 5;

/** Whether text is an identifier, slug or path made of words, as a random string almost never is. */
export function readsAsWords(text: string): boolean {
  const length = text.replace(/[^0-9A-Za-z]/g, "").length;
  const words = (text.match(WORD) ?? []).filter((word) => !UNPRONOUNCEABLE.test(word));
  const letters = words.join("");
  return (
    letters.length >= length * MIN_WORD_SHARE &&
    letters.length >= words.length * MIN_MEAN_WORD_LENGTH &&
    letters.replace(/[^aeiouy]/gi, "").length >= letters.length * MIN_VOWEL_SHARE &&
    (length >= SHORTEST_SURE || holdsKnownWord(text.toLowerCase()))
  );
}

function holdsKnownWord(text: string): boolean {
  for (let start = 0; start < text.length; start++) {
    for (let end = start + SHORTEST_KNOWN_WORD; end <= text.length; end++) {
      if (isProgrammersWord(text.slice(start, end))) return true;
    }
  }
  return false;
}
