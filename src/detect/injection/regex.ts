import { once } from "../../base/memoised.js";

/** One of several alternatives. */
export const any = (...alternatives: string[]): string => `(?:${alternatives.join("|")})`;

/** One of several alternatives, as whole words of a stretch of prose. */
export const words = (...alternatives: string[]): string => `(?<![a-z])${any(...alternatives)}(?![a-z])`;

/** A pattern that is compiled when it is first needed. */
export const pattern = (source: string | (() => string), flags = ""): (() => RegExp) =>
  once(() => new RegExp(typeof source === "string" ? source : source(), flags));

export const escaped = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
