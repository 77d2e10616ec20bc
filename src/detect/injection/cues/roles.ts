// What a byte can be in raw words. An enum, because the bundler writes its values in place.
export enum Role {
  Letter = 1,
  Digit = 2,
  /** Between two letters it keeps a path or a dotted name one word. */
  Joint = 4,
  InPath = 8,
  BeforeMarkup = 16,
}
