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

// src/config/pattern.lazy.ts
var pattern_lazy_exports = {};
__export(pattern_lazy_exports, {
  compilePattern: () => compilePattern,
  patternFault: () => patternFault
});
module.exports = __toCommonJS(pattern_lazy_exports);
var import_re2js = require("./re2js.cjs");
function compilePattern(source, options = {}) {
  const compiled = import_re2js.RE2JS.compile(source, options.ignoreCase ? import_re2js.RE2JS.CASE_INSENSITIVE : 0);
  return {
    test: (text) => compiled.test(text),
    spans(text) {
      const spans = [];
      if (!compiled.test(text)) return spans;
      for (const matcher = compiled.matcher(text); matcher.find(); ) {
        if (matcher.end() > matcher.start()) spans.push([matcher.start(), matcher.end()]);
      }
      return spans;
    }
  };
}
function patternFault(source) {
  try {
    import_re2js.RE2JS.compile(source);
    return void 0;
  } catch (error) {
    if (error instanceof import_re2js.RE2JSSyntaxException) return error.getDescription();
    throw error;
  }
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  compilePattern,
  patternFault
});
