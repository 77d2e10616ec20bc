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

// src/shell/reason.lazy.ts
var reason_lazy_exports = {};
__export(reason_lazy_exports, {
  reasonFor: () => reasonFor
});
module.exports = __toCommonJS(reason_lazy_exports);

// src/detect/scan.lazy.ts
var chunk;
var redact = (...args) => (chunk ??= require("./detect-scan.cjs")).redact(...args);

// src/product.ts
var PRODUCT_NAME = "Forge Guardrails";
var RELEASE = { repository: "forge-guardrails/forge-guardrails", tag: "v1" };
var HOMEPAGE = `https://github.com/${RELEASE.repository}`;
var ACTION_REFERENCE = `${RELEASE.repository}@${RELEASE.tag}`;
var NPX_COMMAND = `npx github:${RELEASE.repository}#${RELEASE.tag}`;

// src/report/plain.ts
var UNPRINTABLE = /[\p{Cc}\p{Cf}\p{Zl}\p{Zp}\p{Variation_Selector}]/gu;
function plain(text) {
  return text.replaceAll(UNPRINTABLE, (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`).replaceAll("##[", "##\\[").replace(/^(\s*):(?=:)/, "$1\\:");
}

// src/shell/reason.lazy.ts
var MAX_SHOWN = 300;
var SUDO_PASSWORD = /(\bsudo\b[^<]{0,200}\s(?:-[a-zA-Z]{0,9}S|--stdin)[^<]{0,300}<<<\s*)(?:"[^"]*"|'[^']*'|\S+)/g;
function reasonFor(rule, harm, subject, instead) {
  return [`${PRODUCT_NAME} blocked this (${rule}): it ${harm}.`, ...quoted(subject), instead].join("\n");
}
function quoted(subject) {
  try {
    const text = redact(subject.replace(SUDO_PASSWORD, "$1[REDACTED]")).replaceAll(/\\\n/g, "").replaceAll(/\s+/g, " ");
    return [`  ${plain(text.length > MAX_SHOWN ? `${text.slice(0, MAX_SHOWN)}\u2026` : text)}`];
  } catch {
    return [];
  }
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  reasonFor
});
