"use strict";
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);

// src/detect/custom.lazy.ts
var custom_lazy_exports = {};
__export(custom_lazy_exports, {
  customDetector: () => customDetector,
  describeCustomRule: () => describeCustomRule,
  goesByPlace: () => goesByPlace
});
module.exports = __toCommonJS(custom_lazy_exports);

// src/base/glob-test.lazy.ts
var chunk;
var globTest = (...args) => (chunk ??= require("./base-glob-test.cjs")).globTest(...args);

// src/base/globs.ts
var withLiteralParentheses = (glob) => glob.replaceAll(/(?<![\\!?*+@])\(([^()|]*)\)/g, "[(]$1[)]");
function globMatcher(globs) {
  const expand = (glob) => {
    const trimmed = withLiteralParentheses(glob).replace(/\/+$/, "");
    const rooted = trimmed.includes("/") ? trimmed.replace(/^\.?\//, "") : `**/${trimmed}`;
    return trimmed === "." ? ["**"] : [rooted, `${rooted}/**`];
  };
  const included = globs.filter((glob) => !glob.startsWith("!")).flatMap(expand);
  const ignore = globs.filter((glob) => glob.startsWith("!")).flatMap((glob) => expand(glob.slice(1)));
  return globs.length === 0 ? () => false : globTest(included.length > 0 ? included : ["**"], ignore);
}
var INNER_BRACES = /\{[^{}]*\}/.source;
var UP_TO_A_COMMA = new RegExp(`(?:\\{(?:[^{}]|${INNER_BRACES})*\\}|[^,])+`, "g");

// src/base/memoised.ts
var MAX_REMEMBERED = 2e4;
function remembering(compute, keyOf) {
  const results = /* @__PURE__ */ new Map();
  return (text) => {
    let result = results.get(text);
    if (result === void 0) {
      if (results.size >= MAX_REMEMBERED) results.clear();
      result = compute(text);
      results.set(keyOf(text), result);
    }
    return result;
  };
}
var copyOf = (text) => ` ${text}`.slice(1);
var memoised = (compute) => remembering(compute, copyOf);

// src/base/pattern.lazy.ts
var chunk2;
var compilePattern = (...args) => (chunk2 ??= require("./base-pattern.cjs")).compilePattern(...args);

// src/base/product.ts
var RELEASE = { repository: "forge-guardrails/forge-guardrails", tag: "v1" };
var HOMEPAGE = `https://github.com/${RELEASE.repository}`;
var ACTION_REFERENCE = `${RELEASE.repository}@${RELEASE.tag}`;
var NPX_COMMAND = `npx github:${RELEASE.repository}#${RELEASE.tag}`;
var CONFIG_PATH = ".forge/guardrails.yaml";

// src/detect/detector.ts
var Rank = {
  personalData: 10,
  /** Only a name such as `password` says that it is a secret. */
  named: 20,
  /** A URL, header, command line or file format says so. */
  structured: 30,
  /** A vendor's name nearby, and the shape of its keys. */
  vendorKeyword: 40,
  /** A prefix or structure of its own. */
  format: 50,
  custom: 60
};

// src/detect/custom.lazy.ts
var SHORTEST_TRIGGER = 3;
var LONGEST_TRIGGER = 16;
var [LF, CR] = [10, 13];
function describeCustomRule({ id, kind, severity, help }) {
  return {
    id,
    kind,
    severity,
    title: `Custom rule ${id}`,
    description: "Text that matches a pattern in this repository's config.",
    help: help ?? (kind === "secret" ? "Revoke the credential, then take it out of the change." : "Take it out of the change.")
  };
}
var matchesProse = memoised((pattern) => compilePattern(pattern).test("some plain words"));
function goesByPlace({ pattern, paths, keywords }) {
  return Boolean(paths?.some((glob) => !glob.startsWith("!")) || keywords?.length) && matchesProse(pattern);
}
function customDetector(custom) {
  const rule = describeCustomRule(custom);
  const pattern = compilePattern(`(?m)${custom.pattern}`);
  const { literals, bytes: consumed } = pattern.outline();
  consumed[CR] = consumed[LF];
  const keywords = custom.keywords?.map((keyword) => keyword.toLowerCase()) ?? [];
  const allowed = custom.allow?.map((source) => compilePattern(source)) ?? [];
  const covers = custom.paths?.length ? globMatcher(custom.paths) : () => true;
  const isSearched = ({ path }) => covers(path);
  const hasKeyword = (source) => keywords.length === 0 || keywords.some((keyword) => source.state(inLowerCase).includes(keyword));
  const isFinding = (value, path) => value !== "" && !(custom.entropy && entropyOf(value) <= custom.entropy) && !allowed.some((exception) => exception.test(value)) && // A literal pattern matches its own definition.
  !(path === CONFIG_PATH && [custom.pattern, ...custom.allow ?? []].some((written) => written.includes(value)));
  const wakers = [literals, keywords.every(isAscii) ? keywords : []].find(canWake);
  return {
    kind: rule.kind,
    triggers: wakers ? { anyCase: wakers.map((word) => word.slice(0, LONGEST_TRIGGER)) } : { always: true },
    binary: true,
    inspect(source, at) {
      if (!source.state(isSearched)) return source.bytes.length;
      const [from, to] = wakers === literals ? stretchAround(source.bytes, at, consumed) : [0, source.bytes.length];
      const stretch = source.bytes.subarray(from, to);
      const searched = stretch.includes(CR) ? stretch.map((byte) => byte === CR ? LF : byte) : stretch;
      for (const span of pattern.spans(searched, custom.group)) {
        let [start, end] = span;
        while (custom.group !== void 0 && start < end && searched[start] === LF) start++;
        while (custom.group !== void 0 && start < end && searched[end - 1] === LF) end--;
        const value = source.decode(from + start, from + end);
        if (isFinding(value, source.path) && source.state(hasKeyword))
          source.report({ rule, start: from + start, end: from + end, value, rank: Rank.custom });
      }
      return to;
    }
  };
}
var isAscii = (text) => Buffer.byteLength(text) === text.length;
var canWake = (words) => words.length > 0 && words.every((word) => Buffer.byteLength(word) >= SHORTEST_TRIGGER);
var inLowerCase = (source) => source.decode(0, source.bytes.length).toLowerCase();
function stretchAround(bytes, at, consumed) {
  let [from, to] = [at, at];
  while (from > 0 && consumed[bytes[from]]) from--;
  while (to < bytes.length && consumed[bytes[to]]) to++;
  return [from, Math.min(to + 1, bytes.length)];
}
function entropyOf(value) {
  const counts = /* @__PURE__ */ new Map();
  for (const character of value) counts.set(character, (counts.get(character) ?? 0) + 1);
  const size = Buffer.byteLength(value);
  return [...counts.values()].reduce((bits, count) => bits - count / size * Math.log2(count / size), 0);
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  customDetector,
  describeCustomRule,
  goesByPlace
});
