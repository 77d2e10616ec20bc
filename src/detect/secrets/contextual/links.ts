/** Values in links that are made to be handed around. */
import type { Company } from "./company.js";

const AS_QUERY_TOKEN = /:(?:\\?\/){2}([^\s"'<>]*[?&;])token=$/i;
const EXPIRY_PARAMETER = /[?&;](?:e|exp|expir(?:es|y|ation)(?:_?at)?|deadline)=\d{10}/i;

/** A signed link to one file, as storage services hand them out. */
export function isInExpiringLink({ before }: Company, text: string, start: number): boolean {
  const link = AS_QUERY_TOKEN.exec(before)?.[1];
  return link !== undefined && EXPIRY_PARAMETER.test(link + /^[^\s"'<>]*/.exec(text.slice(start, start + 500))?.[0]);
}

const INVITATION =
  /:\/\/(?!api\.)[\w.-]+\/(?:[^\s"'<>?]*\/)?(?:join|invit|qr\b|add_by_link|j\/)[^\s"'<>]*[?&;](\w+)=$/i;

/** It lets anyone into a chat or a meeting, and is published for that. */
export function isInInvitation({ before }: Company): boolean {
  const name = INVITATION.exec(before)?.[1];
  return name !== undefined && !/api|access|secret|private/i.test(name);
}

const AS_SOURCE = /\b(?:src|poster)=(?:\\*["']|&#?\w{2,4};)?(?:https?:)?\/\/[^\s"'<>]*[?&;](?:token|key)=$/i;
const OF_A_PAGE = /:\/\/[^\s"'<>?]*\.(?:html|png|jpe?g|svg|gif|mp4)\?(?:[^\s"'<>]*[&;])?(?:token|key)=$/i;

/** Every visitor's browser gets it, and it opens one picture, film or widget. */
export function isInEmbeddedAddress({ before }: Company): boolean {
  return AS_SOURCE.test(before) || OF_A_PAGE.test(before);
}
