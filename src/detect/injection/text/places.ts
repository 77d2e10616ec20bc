/** The tags that tell how a word stands, and not what it is. Their numbers come first. */
export const PLACES = ["^", "the", "_", "$"];

// An enum, because the bundler writes its values in place.
export enum Place {
  Opens,
  Definite,
  Spaced,
  EndOfClause,
}
