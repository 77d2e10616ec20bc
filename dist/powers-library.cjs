"use strict";
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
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
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);

// src/powers/library.lazy.ts
var library_lazy_exports = {};
__export(library_lazy_exports, {
  reviewPowers: () => reviewPowers
});
module.exports = __toCommonJS(library_lazy_exports);

// node_modules/valibot/dist/index.mjs
var store$4;
var DEFAULT_CONFIG = {
  lang: void 0,
  message: void 0,
  abortEarly: void 0,
  abortPipeEarly: void 0
};
// @__NO_SIDE_EFFECTS__
function getGlobalConfig(config$1) {
  if (!config$1 && !store$4) return DEFAULT_CONFIG;
  return {
    lang: config$1?.lang ?? store$4?.lang,
    message: config$1?.message,
    abortEarly: config$1?.abortEarly ?? store$4?.abortEarly,
    abortPipeEarly: config$1?.abortPipeEarly ?? store$4?.abortPipeEarly
  };
}
var store$3;
// @__NO_SIDE_EFFECTS__
function getGlobalMessage(lang) {
  return store$3?.get(lang);
}
var store$2;
// @__NO_SIDE_EFFECTS__
function getSchemaMessage(lang) {
  return store$2?.get(lang);
}
var store$1;
// @__NO_SIDE_EFFECTS__
function getSpecificMessage(reference, lang) {
  return store$1?.get(reference)?.get(lang);
}
// @__NO_SIDE_EFFECTS__
function _stringify(input) {
  const type = typeof input;
  if (type === "string") return `"${input}"`;
  if (type === "number" || type === "bigint" || type === "boolean") return `${input}`;
  if (type === "object" || type === "function") return (input && Object.getPrototypeOf(input)?.constructor?.name) ?? "null";
  return type;
}
function _addIssue(context, label2, dataset, config$1, other) {
  const input = other && "input" in other ? other.input : dataset.value;
  const expected = other?.expected ?? context.expects ?? null;
  const received = other?.received ?? /* @__PURE__ */ _stringify(input);
  const issue = {
    kind: context.kind,
    type: context.type,
    input,
    expected,
    received,
    message: `Invalid ${label2}: ${expected ? `Expected ${expected} but r` : "R"}eceived ${received}`,
    requirement: context.requirement,
    path: other?.path,
    issues: other?.issues,
    lang: config$1.lang,
    abortEarly: config$1.abortEarly,
    abortPipeEarly: config$1.abortPipeEarly
  };
  const isSchema = context.kind === "schema";
  const message$1 = other?.message ?? context.message ?? /* @__PURE__ */ getSpecificMessage(context.reference, issue.lang) ?? (isSchema ? /* @__PURE__ */ getSchemaMessage(issue.lang) : null) ?? config$1.message ?? /* @__PURE__ */ getGlobalMessage(issue.lang);
  if (message$1 !== void 0) issue.message = typeof message$1 === "function" ? message$1(issue) : message$1;
  if (isSchema) dataset.typed = false;
  if (dataset.issues) dataset.issues.push(issue);
  else dataset.issues = [issue];
}
// @__NO_SIDE_EFFECTS__
function _joinExpects(values$1, separator) {
  const list = [...new Set(values$1)];
  if (list.length > 1) return `(${list.join(` ${separator} `)})`;
  return list[0] ?? "never";
}
function _standardSchema(schema) {
  schema["~standard"] = {
    version: 1,
    vendor: "valibot",
    validate: (value$1) => schema["~run"]({ value: value$1 }, /* @__PURE__ */ getGlobalConfig())
  };
  return schema;
}
var ValiError = class extends Error {
  /**
  * Creates a Valibot error with useful information.
  *
  * @param issues The error issues.
  */
  constructor(issues) {
    super(issues[0].message);
    this.name = "ValiError";
    this.issues = issues;
  }
};
var EMOJI_REGEX = new RegExp("^(?:[\\u{1F1E6}-\\u{1F1FF}]{2}|\\u{1F3F4}[\\u{E0061}-\\u{E007A}]{2}[\\u{E0030}-\\u{E0039}\\u{E0061}-\\u{E007A}]{1,3}\\u{E007F}|(?:\\p{Emoji}\\uFE0F\\u20E3?|\\p{Emoji_Modifier_Base}\\p{Emoji_Modifier}?|(?![\\p{Emoji_Modifier_Base}\\u{1F1E6}-\\u{1F1FF}])\\p{Emoji_Presentation})(?:\\u200D(?:\\p{Emoji}\\uFE0F\\u20E3?|\\p{Emoji_Modifier_Base}\\p{Emoji_Modifier}?|(?![\\p{Emoji_Modifier_Base}\\u{1F1E6}-\\u{1F1FF}])\\p{Emoji_Presentation}))*)+$", "u");
// @__NO_SIDE_EFFECTS__
function nonEmpty(message$1) {
  return {
    kind: "validation",
    type: "non_empty",
    reference: nonEmpty,
    async: false,
    expects: "!0",
    message: message$1,
    "~run"(dataset, config$1) {
      if (dataset.typed && dataset.value.length === 0) _addIssue(this, "length", dataset, config$1, { received: "0" });
      return dataset;
    }
  };
}
// @__NO_SIDE_EFFECTS__
function getFallback(schema, dataset, config$1) {
  return typeof schema.fallback === "function" ? schema.fallback(dataset, config$1) : schema.fallback;
}
// @__NO_SIDE_EFFECTS__
function getDefault(schema, dataset, config$1) {
  return typeof schema.default === "function" ? schema.default(dataset, config$1) : schema.default;
}
// @__NO_SIDE_EFFECTS__
function boolean(message$1) {
  return _standardSchema({
    kind: "schema",
    type: "boolean",
    reference: boolean,
    expects: "boolean",
    async: false,
    message: message$1,
    "~run"(dataset, config$1) {
      if (typeof dataset.value === "boolean") dataset.typed = true;
      else _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function object(entries$1, message$1) {
  return _standardSchema({
    kind: "schema",
    type: "object",
    reference: object,
    expects: "Object",
    async: false,
    entries: entries$1,
    message: message$1,
    "~run"(dataset, config$1) {
      const input = dataset.value;
      if (input && typeof input === "object") {
        dataset.typed = true;
        dataset.value = {};
        for (const key in this.entries) {
          const valueSchema = this.entries[key];
          const isKeyPresent = key in input;
          if (isKeyPresent || (valueSchema.type === "exact_optional" || valueSchema.type === "optional" || valueSchema.type === "nullish") && valueSchema.default !== void 0) {
            const value$1 = isKeyPresent ? input[key] : /* @__PURE__ */ getDefault(valueSchema);
            const valueDataset = valueSchema["~run"]({ value: value$1 }, config$1);
            if (valueDataset.issues) {
              const pathItem = {
                type: "object",
                origin: "value",
                input,
                key,
                value: value$1
              };
              for (const issue of valueDataset.issues) {
                if (issue.path) issue.path.unshift(pathItem);
                else issue.path = [pathItem];
                dataset.issues?.push(issue);
              }
              if (!dataset.issues) dataset.issues = valueDataset.issues;
              if (config$1.abortEarly) {
                dataset.typed = false;
                break;
              }
            }
            if (!valueDataset.typed) dataset.typed = false;
            dataset.value[key] = valueDataset.value;
          } else if (valueSchema.fallback !== void 0) dataset.value[key] = /* @__PURE__ */ getFallback(valueSchema);
          else if (valueSchema.type !== "exact_optional" && valueSchema.type !== "optional" && valueSchema.type !== "nullish") {
            _addIssue(this, "key", dataset, config$1, {
              input: void 0,
              expected: `"${key}"`,
              path: [{
                type: "object",
                origin: "key",
                input,
                key,
                value: input[key]
              }]
            });
            if (config$1.abortEarly) break;
          }
        }
      } else _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function optional(wrapped, default_) {
  return _standardSchema({
    kind: "schema",
    type: "optional",
    reference: optional,
    expects: `(${wrapped.expects} | undefined)`,
    async: false,
    wrapped,
    default: default_,
    "~run"(dataset, config$1) {
      if (dataset.value === void 0) {
        if (this.default !== void 0) dataset.value = /* @__PURE__ */ getDefault(this, dataset, config$1);
        if (dataset.value === void 0) {
          dataset.typed = true;
          return dataset;
        }
      }
      return this.wrapped["~run"](dataset, config$1);
    }
  });
}
// @__NO_SIDE_EFFECTS__
function picklist(options, message$1) {
  return _standardSchema({
    kind: "schema",
    type: "picklist",
    reference: picklist,
    expects: /* @__PURE__ */ _joinExpects(options.map(_stringify), "|"),
    async: false,
    options,
    message: message$1,
    "~run"(dataset, config$1) {
      if (this.options.includes(dataset.value)) dataset.typed = true;
      else _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function strictObject(entries$1, message$1) {
  return _standardSchema({
    kind: "schema",
    type: "strict_object",
    reference: strictObject,
    expects: "Object",
    async: false,
    entries: entries$1,
    message: message$1,
    "~run"(dataset, config$1) {
      const input = dataset.value;
      if (input && typeof input === "object") {
        dataset.typed = true;
        dataset.value = {};
        for (const key in this.entries) {
          const valueSchema = this.entries[key];
          const isKeyPresent = key in input;
          if (isKeyPresent || (valueSchema.type === "exact_optional" || valueSchema.type === "optional" || valueSchema.type === "nullish") && valueSchema.default !== void 0) {
            const value$1 = isKeyPresent ? input[key] : /* @__PURE__ */ getDefault(valueSchema);
            const valueDataset = valueSchema["~run"]({ value: value$1 }, config$1);
            if (valueDataset.issues) {
              const pathItem = {
                type: "object",
                origin: "value",
                input,
                key,
                value: value$1
              };
              for (const issue of valueDataset.issues) {
                if (issue.path) issue.path.unshift(pathItem);
                else issue.path = [pathItem];
                dataset.issues?.push(issue);
              }
              if (!dataset.issues) dataset.issues = valueDataset.issues;
              if (config$1.abortEarly) {
                dataset.typed = false;
                break;
              }
            }
            if (!valueDataset.typed) dataset.typed = false;
            dataset.value[key] = valueDataset.value;
          } else if (valueSchema.fallback !== void 0) dataset.value[key] = /* @__PURE__ */ getFallback(valueSchema);
          else if (valueSchema.type !== "exact_optional" && valueSchema.type !== "optional" && valueSchema.type !== "nullish") {
            _addIssue(this, "key", dataset, config$1, {
              input: void 0,
              expected: `"${key}"`,
              path: [{
                type: "object",
                origin: "key",
                input,
                key,
                value: input[key]
              }]
            });
            if (config$1.abortEarly) break;
          }
        }
        if (!dataset.issues || !config$1.abortEarly) {
          for (const key in input) if (!Object.prototype.hasOwnProperty.call(this.entries, key)) {
            _addIssue(this, "key", dataset, config$1, {
              input: key,
              expected: "never",
              path: [{
                type: "object",
                origin: "key",
                input,
                key,
                value: input[key]
              }]
            });
            break;
          }
        }
      } else _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function string(message$1) {
  return _standardSchema({
    kind: "schema",
    type: "string",
    reference: string,
    expects: "string",
    async: false,
    message: message$1,
    "~run"(dataset, config$1) {
      if (typeof dataset.value === "string") dataset.typed = true;
      else _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
function parse(schema, input, config$1) {
  const dataset = schema["~run"]({ value: input }, /* @__PURE__ */ getGlobalConfig(config$1));
  if (dataset.issues) throw new ValiError(dataset.issues);
  return dataset.value;
}
// @__NO_SIDE_EFFECTS__
function partial(schema, keys) {
  const entries$1 = {};
  for (const key in schema.entries) entries$1[key] = !keys || keys.includes(key) ? /* @__PURE__ */ optional(schema.entries[key]) : schema.entries[key];
  return _standardSchema({
    ...schema,
    entries: entries$1
  });
}
// @__NO_SIDE_EFFECTS__
function pipe(...pipe$1) {
  return _standardSchema({
    ...pipe$1[0],
    pipe: pipe$1,
    "~run"(dataset, config$1) {
      for (const item of pipe$1) if (item.kind !== "metadata") {
        if (dataset.issues && (item.kind === "schema" || item.kind === "transformation")) {
          dataset.typed = false;
          break;
        }
        if (!dataset.issues || !config$1.abortEarly && !config$1.abortPipeEarly) dataset = item["~run"](dataset, config$1);
      }
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function safeParse(schema, input, config$1) {
  const dataset = schema["~run"]({ value: input }, /* @__PURE__ */ getGlobalConfig(config$1));
  return {
    typed: dataset.typed,
    success: !dataset.issues,
    output: dataset.value,
    issues: dataset.issues
  };
}

// src/config/fields.ts
var text = pipe(string("must be text"), nonEmpty("must not be empty"));
var block = (entries) => strictObject(entries, "must be a block of keys and values");
var oneOf = (options) => picklist(options, `must be one of: ${options.join(", ")}`);
var flag = boolean("must be true or false");

// src/secscan/library-call.ts
var import_node_async_hooks = require("node:async_hooks");
var import_node_fs4 = require("node:fs");

// src/base/errors.ts
var ForgeError = class extends Error {
  name = "ForgeError";
};
function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}
function codeOf(error) {
  return error?.code;
}

// node_modules/fastest-levenshtein/esm/mod.js
var peq = new Uint32Array(65536);
var myers_32 = (a, b) => {
  const n = a.length;
  const m = b.length;
  const lst = 1 << n - 1;
  let pv = -1;
  let mv = 0;
  let sc = n;
  let i = n;
  while (i--) {
    peq[a.charCodeAt(i)] |= 1 << i;
  }
  for (i = 0; i < m; i++) {
    let eq = peq[b.charCodeAt(i)];
    const xv = eq | mv;
    eq |= (eq & pv) + pv ^ pv;
    mv |= ~(eq | pv);
    pv &= eq;
    if (mv & lst) {
      sc++;
    }
    if (pv & lst) {
      sc--;
    }
    mv = mv << 1 | 1;
    pv = pv << 1 | ~(xv | mv);
    mv &= xv;
  }
  i = n;
  while (i--) {
    peq[a.charCodeAt(i)] = 0;
  }
  return sc;
};
var myers_x = (b, a) => {
  const n = a.length;
  const m = b.length;
  const mhc = [];
  const phc = [];
  const hsize = Math.ceil(n / 32);
  const vsize = Math.ceil(m / 32);
  for (let i = 0; i < hsize; i++) {
    phc[i] = -1;
    mhc[i] = 0;
  }
  let j = 0;
  for (; j < vsize - 1; j++) {
    let mv2 = 0;
    let pv2 = -1;
    const start2 = j * 32;
    const vlen2 = Math.min(32, m) + start2;
    for (let k = start2; k < vlen2; k++) {
      peq[b.charCodeAt(k)] |= 1 << k;
    }
    for (let i = 0; i < n; i++) {
      const eq = peq[a.charCodeAt(i)];
      const pb = phc[i / 32 | 0] >>> i & 1;
      const mb = mhc[i / 32 | 0] >>> i & 1;
      const xv = eq | mv2;
      const xh = ((eq | mb) & pv2) + pv2 ^ pv2 | eq | mb;
      let ph = mv2 | ~(xh | pv2);
      let mh = pv2 & xh;
      if (ph >>> 31 ^ pb) {
        phc[i / 32 | 0] ^= 1 << i;
      }
      if (mh >>> 31 ^ mb) {
        mhc[i / 32 | 0] ^= 1 << i;
      }
      ph = ph << 1 | pb;
      mh = mh << 1 | mb;
      pv2 = mh | ~(xv | ph);
      mv2 = ph & xv;
    }
    for (let k = start2; k < vlen2; k++) {
      peq[b.charCodeAt(k)] = 0;
    }
  }
  let mv = 0;
  let pv = -1;
  const start = j * 32;
  const vlen = Math.min(32, m - start) + start;
  for (let k = start; k < vlen; k++) {
    peq[b.charCodeAt(k)] |= 1 << k;
  }
  let score = m;
  for (let i = 0; i < n; i++) {
    const eq = peq[a.charCodeAt(i)];
    const pb = phc[i / 32 | 0] >>> i & 1;
    const mb = mhc[i / 32 | 0] >>> i & 1;
    const xv = eq | mv;
    const xh = ((eq | mb) & pv) + pv ^ pv | eq | mb;
    let ph = mv | ~(xh | pv);
    let mh = pv & xh;
    score += ph >>> m - 1 & 1;
    score -= mh >>> m - 1 & 1;
    if (ph >>> 31 ^ pb) {
      phc[i / 32 | 0] ^= 1 << i;
    }
    if (mh >>> 31 ^ mb) {
      mhc[i / 32 | 0] ^= 1 << i;
    }
    ph = ph << 1 | pb;
    mh = mh << 1 | mb;
    pv = mh | ~(xv | ph);
    mv = ph & xv;
  }
  for (let k = start; k < vlen; k++) {
    peq[b.charCodeAt(k)] = 0;
  }
  return score;
};
var distance = (a, b) => {
  if (a.length < b.length) {
    const tmp = b;
    b = a;
    a = tmp;
  }
  if (b.length === 0) {
    return a.length;
  }
  if (a.length <= 32) {
    return myers_32(a, b);
  }
  return myers_x(a, b);
};
var closest = (str, arr) => {
  let min_distance = Infinity;
  let min_index = 0;
  for (let i = 0; i < arr.length; i++) {
    const dist = distance(str, arr[i]);
    if (dist < min_distance) {
      min_distance = dist;
      min_index = i;
    }
  }
  return arr[min_index];
};

// src/base/json.ts
var isRecord = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

// src/config/validate.ts
var label = (path5) => path5.map((step, index) => typeof step === "number" ? `[${step}]` : index ? `.${step}` : step).join("") || "the file";
function validate(schema, input) {
  const faults = [];
  const usable = keepValid(schema, input ?? {}, [], faults);
  return { value: parse(schema, usable ?? {}), faults };
}
function keepValid(node, input, path5, faults) {
  if (node.wrapped) return keepValid(node.wrapped, input, path5, faults);
  if (node.getter) return keepValid(node.getter(input), input, path5, faults);
  if (node.item) return keepValidItems(node.item, Array.isArray(input) ? input : [input], path5, faults);
  if (node.entries && isRecord(input)) return keepValidEntries(node.entries, input, path5, faults);
  const value = typeof input === "string" ? asMeant(input, node.type) : input;
  const [issue] = safeParse(node, node.entries ? null : value).issues ?? [];
  if (!issue) return value;
  faults.push({ path: path5, message: `${label(path5)} ${issue.message}` });
  return void 0;
}
function asMeant(text2, type) {
  if (type === "number" && /^\d+(?:\.\d+)?$/.test(text2)) return Number(text2);
  if (type === "boolean" && /^(?:true|false)$/i.test(text2)) return text2.toLowerCase() === "true";
  return type === "picklist" ? text2.toLowerCase() : text2;
}
function keepValidItems(item, items, path5, faults) {
  return items.map((input, index) => input === null ? void 0 : keepValid(item, input, [...path5, index], faults)).filter((value) => value !== void 0);
}
function keepValidEntries(entries, input, path5, faults) {
  const kept = {};
  for (const [key, value] of Object.entries(input)) {
    const entry = Object.hasOwn(entries, key) ? entries[key] : void 0;
    if (!entry) faults.push({ path: [...path5, key], message: unknownKey(key, Object.keys(entries), path5) });
    else if (value != null) kept[key] = keepValid(entry, value, [...path5, key], faults);
  }
  const lacking = Object.keys(entries).filter((key) => !entries[key]?.wrapped && kept[key] === void 0);
  for (const key of lacking) if (!(key in kept)) faults.push({ path: path5, message: `${label(path5)} needs "${key}"` });
  return lacking.length === 0 ? kept : void 0;
}
var CAMEL_HUMP = "[A-Z][a-z]{2,12}";
var WORDS = new RegExp(`^[A-Za-z][a-z_ -]{0,15}(?:${CAMEL_HUMP}){0,2}[a-z_ -]{0,6}$`);
var CAPITALS = /^[A-Z_]{1,14}$/;
function unknownKey(key, known2, path5) {
  const shown = WORDS.test(key) || CAPITALS.test(key) ? ` "${key}"` : "";
  const place = path5.length > 0 ? ` in ${label(path5)}` : "";
  return `unknown key${shown}${place}; did you mean "${closest(key.toLowerCase().slice(0, 64), known2)}"?`;
}

// src/base/digest.lazy.ts
var chunk;
var sha256 = (...args) => (chunk ??= require("./gate/base-digest.cjs")).sha256(...args);

// src/detect/value-keys.ts
var OPENING = 4;
var openingAt = (bytes, at) => Math.imul(bytes.readInt32LE(at), 2654435761) >>> 16;
var digestOf = (bytes) => sha256(bytes).slice(0, 16);
function addToIndex(index, valueKey) {
  const [kind, opening, length, digest = "", word] = valueKey.split(":");
  if (kind !== "secret") return;
  const lengths = index.get(Number(opening)) ?? /* @__PURE__ */ new Map();
  const digests = lengths.get(Number(length)) ?? /* @__PURE__ */ new Map();
  index.set(Number(opening), lengths.set(Number(length), digests.set(digest, word === "word")));
}
function spansOfValues(bytes, index, withWords) {
  const spans = [];
  for (let start = 0; index.size > 0 && start + OPENING <= bytes.length; start++) {
    for (const [length, digests] of index.get(openingAt(bytes, start)) ?? []) {
      const end = start + length;
      const isWord = end <= bytes.length ? digests.get(digestOf(bytes.subarray(start, end))) : void 0;
      if (isWord === false || isWord && withWords) spans.push({ start, end });
    }
  }
  return spans;
}

// src/redaction/known.ts
var SLOT = /* @__PURE__ */ Symbol.for("forge-guardrails.redaction");
var nothingYet = () => ({ rules: () => [], values: /* @__PURE__ */ new Map(), clean: /* @__PURE__ */ new WeakSet() });
function slot() {
  const slots = globalThis;
  slots[SLOT] ??= { ofProcess: nothingYet() };
  return slots[SLOT];
}
var known = () => slot().ofCall?.getStore() ?? slot().ofProcess;
function knowingApart(Storage, call) {
  const storage = slot().ofCall ?? new Storage();
  slot().ofCall = storage;
  return storage.run(nothingYet(), call);
}
function hideMatchesOf(rules) {
  let read;
  known().rules = () => read ??= typeof rules === "function" ? rules() : rules;
}
function alsoHideMatchesOf(rules) {
  const earlier = known().rules;
  hideMatchesOf(() => [...earlier(), ...rules]);
}
function hideValuesOf(findings) {
  for (const { valueKey } of findings) addToIndex(known().values, valueKey);
}

// src/detect/scan.lazy.ts
var chunk2;
var spansIn = (...args) => (chunk2 ??= require("./gate/detect-scan.cjs")).spansIn(...args);

// src/redaction/redact.ts
var MASK = "[REDACTED]";
var FINGERPRINT = /(?<=\bfp=|--fingerprint |\/secscan confirm )[0-9a-f]{16}\b/;
var PLAIN_ID = /^[a-z]{1,15}\d?(?:[-_][a-z]{1,15}\d?)*$/;
var OWN_FIELDS = new Set(
  "fingerprint commit kind status severity minSeverity confidence confidenceReason level verdict decision".split(" ")
);
function mask(text2, kinds, withWords) {
  const bytes = Buffer.from(text2);
  const { rules, values } = known();
  const matches = spansIn(text2, kinds, rules());
  hideValuesOf(matches);
  const spans = [...matches, ...spansOfValues(bytes, values, withWords)];
  if (spans.length === 0) return text2;
  const isKept = keptIn(bytes, rules());
  let masked = "";
  let copied = 0;
  for (const { start, end } of spans.filter((span) => !isKept(span)).sort((a, b) => a.start - b.start)) {
    if (start >= copied) masked += bytes.toString("utf8", copied, start) + MASK;
    copied = Math.max(copied, end);
  }
  return masked + bytes.toString("utf8", copied);
}
function keptIn(bytes, rules) {
  const ids = rules.map(({ id }) => id).filter((id) => PLAIN_ID.test(id));
  const names = new RegExp([FINGERPRINT.source, ...ids.map((id) => `\\b${id}(?![\\w-])`)].join("|"), "g");
  const endOfName = /* @__PURE__ */ new Map();
  for (const { index, 0: name } of bytes.toString("latin1").matchAll(names))
    for (let at = index; at < index + name.length; at++) endOfName.set(at, index + name.length);
  return ({ start, end }) => end <= (endOfName.get(start) ?? 0);
}
var redactText = (text2) => mask(text2, ["secret"], false);

// src/secscan/workspace.ts
var import_node_path4 = { __proto__: require("node:path"), default: require("node:path") };

// src/config/shared-policy.ts
var import_node_fs2 = require("node:fs");
var import_node_path2 = { __proto__: require("node:path"), default: require("node:path") };

// src/base/encodings.lazy.ts
var chunk3;
var legacyHookDecode = (...args) => (chunk3 ??= require("./gate/base-encodings.cjs")).legacyHookDecode(...args);

// src/base/text.ts
function decodeText(bytes) {
  return legacyHookDecode(bytes, "utf-8");
}

// src/sources/disk-tree.ts
function unreadable(path5, error) {
  return new ForgeError(`cannot read ${path5} (${codeOf(error) ?? "unknown cause"})`);
}

// src/sources/git.ts
var import_node_child_process = require("node:child_process");

// src/sources/git-program.ts
var import_node_fs = require("node:fs");
var import_node_path = { __proto__: require("node:path"), default: require("node:path") };
var NAME = process.platform === "win32" ? "git.exe" : "git";
var found;
function gitProgram() {
  found ??= (process.env.PATH ?? "").split(import_node_path.default.delimiter).map((folder) => import_node_path.default.join(folder.replace(/^"(.*)"$/, "$1"), NAME)).find((file) => import_node_path.default.isAbsolute(file) && isProgram(file));
  if (!found) throw new ForgeError("git was not found on the PATH; install it");
  return found;
}
function isProgram(file) {
  try {
    if (!(0, import_node_fs.statSync)(file, { throwIfNoEntry: false })?.isFile()) return false;
    (0, import_node_fs.accessSync)(file, import_node_fs.constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

// src/sources/git.ts
var GLOBAL_OPTIONS = ["--no-replace-objects", "--no-optional-locks", "--literal-pathspecs"];
var processOptions = ({
  root,
  env
}) => ({
  cwd: root,
  // To a pipe git would write each record of a long listing by itself.
  env: { ...process.env, LC_ALL: "C", GIT_TERMINAL_PROMPT: "0", GIT_FLUSH: "0", ...env },
  maxBuffer: Number.POSITIVE_INFINITY
});
function tryGit(repository, args, options = {}) {
  const { status, signal, stdout, stderr, error } = (0, import_node_child_process.spawnSync)(gitProgram(), [...GLOBAL_OPTIONS, ...args], {
    ...processOptions(repository),
    input: options.input,
    timeout: options.timeoutMs
  });
  const said = stderr?.toString().trim() ?? "";
  const ok = status === 0 && !error;
  const code = signal && codeOf(error) !== "ETIMEDOUT" ? void 0 : status || codeOf(error);
  return { ok, saidNo: status === 1 && !said, stdout, stderr: ok ? said : complaint(said, code, signal) };
}
function complaint(said, code, signal) {
  if (code === "ETIMEDOUT") return `${said}
it timed out`.trim();
  if (signal) return `${said}
it was killed by ${signal}; the machine may be short of memory`.trim();
  return said || (typeof code === "number" ? `it exited with code ${code}` : `it could not be run (${code})`);
}
function git(repository, args, options = {}) {
  const { ok, stdout, stderr } = tryGit(repository, args, options);
  if (!ok) throw gitFailure(args, stderr);
  return stdout;
}
function gitFailure(args, stderr) {
  return new ForgeError(`git ${args.find((word) => !word.startsWith("-"))} failed: ${stderr.trim()}`);
}
function gitLine(repository, args) {
  const { ok, saidNo, stdout, stderr } = tryGit(repository, args);
  if (!ok && !saidNo) throw gitFailure(args, stderr);
  return stdout.toString().replace(/\r?\n$/, "") || void 0;
}
var gitText = (repository, args, options = {}) => git(repository, args, options).toString().replace(/\r?\n$/, "");
function gitRecords(repository, args, options = {}) {
  return git(repository, args, options).toString().split("\0").slice(0, -1);
}
function resolveCommit(repository, revision) {
  if (revision.includes("\n")) return void 0;
  const answer = gitText(repository, ["cat-file", "--batch-check"], { input: `${revision}^{commit}
` });
  return /^([0-9a-f]+) commit \d+$/.exec(answer)?.[1];
}

// src/sources/git-objects.ts
var LIST = ["ls-tree", "-z", "--full-tree"];
var TYPE_OF_MODE = {
  "100755": "executable",
  "120000": "symlink",
  "160000": "submodule"
};
var typeOfMode = (mode) => TYPE_OF_MODE[mode] ?? "file";
function parseEntries(records, oidField) {
  return records.map((record) => {
    const tab = record.indexOf("	");
    const fields = record.slice(0, tab).split(" ");
    return { path: record.slice(tab + 1), type: typeOfMode(fields[0] ?? ""), oid: fields[oidField] ?? "" };
  });
}
var MAX_PATHS_LENGTH = 16e3;
var canBeNamed = (paths) => paths.join(" ").length < MAX_PATHS_LENGTH && !paths.some((path5) => /^\.\.\/|\ufffd/.test(path5));
function listCommit(repository, commit, paths = []) {
  return parseEntries(gitRecords(repository, [...LIST, "-r", commit, "--", ...canBeNamed(paths) ? paths : []]), 2);
}

// src/base/product.ts
var RELEASE = { repository: "forge-guardrails/forge-guardrails", tag: "v1" };
var HOMEPAGE = `https://github.com/${RELEASE.repository}`;
var ACTION_REFERENCE = `${RELEASE.repository}@${RELEASE.tag}`;
var NPX_COMMAND = `npx github:${RELEASE.repository}#${RELEASE.tag}`;
var CONFIG_PATH = ".forge/guardrails.yaml";
var CHANGES_FOLDER = ".forge/changes";

// src/config/parse.lazy.ts
var chunk4;
var parseSharedPolicy = (...args) => (chunk4 ??= require("./gate/config-parse.cjs")).parseSharedPolicy(...args);

// src/config/load.ts
function describeProblems(problems, file = CONFIG_PATH) {
  return problems.map(({ line, message }) => `${file}:${line}: ${message}`).join("\n");
}

// src/config/shared-policy.ts
function readSharedPolicy(file, cwd = ".") {
  let bytes;
  try {
    bytes = (0, import_node_fs2.readFileSync)(import_node_path2.default.resolve(cwd, file));
  } catch (error) {
    throw unreadable(`the shared policy ${file}`, error);
  }
  if (decodeText(bytes).trim() === "")
    throw new ForgeError(`the shared policy ${file} is empty; for the defaults alone, write "version: 1"`);
  const { problems, ...policy } = parseSharedPolicy(bytes);
  if (problems.length > 0) throw new ForgeError(describeProblems(problems, file));
  alsoHideMatchesOf(policy.config.secscan.rules);
  return { file, ...policy };
}
function refusePolicyInChange(file, checkout, repository, commit) {
  const root = import_node_fs2.realpathSync.native(checkout);
  const inside = stepsTo(import_node_path2.default.resolve(checkout, file)).map((step) => import_node_path2.default.relative(root, step).replaceAll(import_node_path2.default.sep, "/")).filter((step) => step && !/^\.\.(?:\/|$)/.test(step) && !import_node_path2.default.isAbsolute(step));
  if (inside.length > 0 && listCommit(repository, commit, inside).some((entry) => inside.includes(entry.path))) {
    throw new ForgeError(
      `the shared policy ${file} is part of the repository, so a change could edit it; supply it from outside`
    );
  }
}
function stepsTo(location) {
  const folder = import_node_path2.default.dirname(location);
  if (folder === location) return [];
  if (!(0, import_node_fs2.existsSync)(location)) return stepsTo(folder);
  return [
    ...stepsTo(folder),
    import_node_path2.default.join(import_node_fs2.realpathSync.native(folder), import_node_path2.default.basename(location)),
    import_node_fs2.realpathSync.native(location)
  ];
}

// src/sources/base.ts
var USUAL_DEFAULTS = ["main", "master", "trunk", "develop"];
function listBranches(repository) {
  const format = "--format=%(HEAD)%(refname) %(objectname) %(symref)";
  const lines = git(repository, ["for-each-ref", format, "refs/heads", "refs/remotes"]).toString().split("\n");
  return new Map(
    lines.slice(0, -1).map((line) => {
      const [ref = "", tip = "", target] = line.slice(1).split(" ");
      const name = (target || ref).replace(/^refs\/(?:heads|remotes\/[^/]+)\//, "");
      return [ref, { name, tip, isCheckedOut: line.startsWith("*") }];
    })
  );
}
var checkedOut = (branches) => [...branches].find(([ref, { isCheckedOut }]) => isCheckedOut && ref.startsWith("refs/heads/"))?.[1];
var currentBranch = (repository) => gitText(repository, ["branch", "--show-current"]) || void 0;
var isShallow = (repository) => gitText(repository, ["rev-parse", "--is-shallow-repository"]) === "true";
function findBase(repository, branches, head, ref) {
  const tip = ref === void 0 ? defaultBranch(repository, branches)?.tip : resolveCommit(repository, ref);
  if (!tip && ref !== void 0) throw new ForgeError(`--base ${ref} names no commit here; fetch it first`);
  if (!tip) return { unknown: "cannot tell which branch is the default; pass --base REF, or --all for the whole tree" };
  const mergeBase = tip === head ? head : gitLine(repository, ["merge-base", tip, head]);
  if (!mergeBase && isShallow(repository)) {
    return { unknown: "this shallow clone does not reach the base; run: git fetch --unshallow" };
  }
  return { tip, mergeBase };
}
function defaultBranch(repository, branches = listBranches(repository)) {
  const remotes = /* @__PURE__ */ new Set([
    "origin",
    ...[...branches.keys()].flatMap((name) => name.match(/(?<=^refs\/remotes\/)[^/]+/) ?? [])
  ]);
  const candidates = [
    ...[...remotes].flatMap((remote) => ["HEAD", ...USUAL_DEFAULTS].map((name) => `refs/remotes/${remote}/${name}`)),
    ...USUAL_DEFAULTS.map((name) => `refs/heads/${name}`)
  ];
  const found2 = candidates.find((name) => branches.has(name));
  if (found2) return branches.get(found2);
  const configured = branches.get(`refs/heads/${gitText(repository, ["config", "--default=", "init.defaultBranch"])}`);
  if (configured) return configured;
  return branches.size === 1 && !isShallow(repository) ? checkedOut(branches) : void 0;
}
function headCommit(repository) {
  const head = resolveCommit(repository, "HEAD");
  if (!head && gitLine(repository, ["rev-parse", "--quiet", "--verify", "HEAD"]))
    throw new ForgeError("HEAD names a commit that git cannot read; the repository is incomplete or corrupt");
  return head;
}

// src/sources/pipeline-base.lazy.ts
var chunk5;
var fetchBase = (...args) => (chunk5 ??= require("./sources-pipeline-base.cjs")).fetchBase(...args);

// src/sources/root.ts
var import_node_fs3 = require("node:fs");
var import_node_path3 = { __proto__: require("node:path"), default: require("node:path") };
function findRepositoryRoot(folder) {
  for (let current = import_node_path3.default.resolve(folder); ; current = import_node_path3.default.dirname(current)) {
    if (isRepository(current)) return current;
    if (current === import_node_path3.default.dirname(current)) return void 0;
  }
}
function isRepository(folder) {
  const marker = import_node_path3.default.join(folder, ".git");
  return (0, import_node_fs3.existsSync)(`${marker}/HEAD`) || (0, import_node_fs3.existsSync)(marker) && (0, import_node_fs3.statSync)(marker).isFile();
}

// src/secscan/change-name.ts
var MAX_LENGTH = 100;
var DEFAULT_CHANGE = "default";
var PLAIN_WORDS = /^(?:(?:[a-z]{1,15}|\d{1,6})(?:[-/]|$))*$/;
function changeNameOfBranch(branch = "") {
  const spelled = PLAIN_WORDS.test(branch) ? branch.replaceAll("/", "-") : redactText(branch).replaceAll(/[^\p{L}\p{N}._-]+/gu, "-");
  const safe = spelled.slice(0, MAX_LENGTH);
  return safe.replaceAll(/^[.-]+|[.-]+$/g, "") || DEFAULT_CHANGE;
}
function checkedChangeName(name) {
  const escapes = /^[/\\]|^[A-Za-z]:/.test(name) || name.split(/[/\\]/).some((part) => /^\s*\.*\s*$/.test(part));
  if (escapes)
    throw new ForgeError(`a change's name must be a folder's name inside ${CHANGES_FOLDER}/, such as "checkout"`);
  return changeNameOfBranch(name);
}

// src/secscan/workspace.ts
function workspaceAt(cwd, change, pipeline) {
  const root = findRepositoryRoot(cwd);
  const repository = { root: root ?? cwd };
  let listed;
  const branches = () => listed ??= listBranches(repository);
  const name = change === void 0 ? changeNameOfBranch(root && (checkedOut(branches())?.name ?? currentBranch(repository) ?? pipeline?.branch)) : checkedChangeName(change);
  return { cwd, repository, inGit: root !== void 0, change: name, pipeline, branches };
}
function requestOf(workspace, options) {
  const { cwd, repository, inGit, change, branches } = workspace;
  const { minSeverity, minConfidence, onlyNew, shard, config } = options;
  const trustsBase = options.trust === "base";
  const comparesWithBase = onlyNew || trustsBase || options.base !== void 0 || options.history && !options.all;
  if (!inGit && (comparesWithBase || options.history || !(options.path || options.all))) {
    throw new ForgeError("this is not a git repository, so there is no change to scan; name files with --path");
  }
  const head = inGit ? checkedOut(branches())?.tip ?? headCommit(repository) : void 0;
  if (config !== void 0 && trustsBase && head)
    refusePolicyInChange(import_node_path4.default.resolve(cwd, config), repository.root, repository, head);
  const shared = config === void 0 ? void 0 : readSharedPolicy(config, cwd);
  const needsBase = Boolean(comparesWithBase) || !(options.path || options.all || options.staged);
  const base = head || options.base !== void 0 ? baseOf(workspace, head, options.base, needsBase) : void 0;
  const hasPast = options.history && (head || options.all);
  return {
    repository,
    change,
    minSeverity,
    minConfidence,
    onlyNew,
    only: options.within,
    shard,
    subject: subjectOf(workspace, options, head, base),
    base: base?.mergeBase,
    trust: trustsBase ? { in: "base", commit: base?.tip } : { in: "head" },
    shared,
    history: hasPast ? { head, not: options.all || !base ? [] : [base.tip], everyRef: options.all } : void 0
  };
}
function baseOf({ repository, pipeline, branches }, head, ref, needed) {
  if (!head) throw new ForgeError("--base needs a commit to compare; this branch has none yet");
  const named = ref ?? (needed && pipeline ? fetchBase(repository, head, pipeline) : void 0);
  const base = findBase(repository, branches(), head, named);
  if (!("unknown" in base)) return base;
  if (needed) throw new ForgeError(base.unknown);
  return { tip: head, mergeBase: head };
}
function subjectOf({ cwd, inGit }, options, head, base) {
  const committed = options.trust === "base" ? head : void 0;
  if (options.path || !inGit) return { from: "paths", paths: options.path ?? ["."], cwd, committed };
  if (options.staged) return { from: "index", since: options.base === void 0 ? head : base?.mergeBase };
  return { from: "worktree", whole: Boolean(options.all), committed };
}

// src/secscan/library-call.ts
function checkedOptions(schema, options) {
  const { value, faults } = validate(object({ options: optional(schema, {}) }), { options });
  const { path: path5, all, staged, shard } = value.options;
  if (faults.length > 0) throw new ForgeError(faults.map(({ message }) => message).join("\n"));
  if ([path5, all, staged].filter(Boolean).length > 1) throw new ForgeError("give only one of path, all and staged");
  if (path5?.length === 0) throw new ForgeError("path names no file");
  if (shard && shard.index > shard.count) throw new ForgeError("shard.index runs from 1 to count");
  return value.options;
}
function reportIn(folder, { schema, options }, run) {
  return knowingApart(import_node_async_hooks.AsyncLocalStorage, async () => {
    try {
      if (typeof folder !== "string" || !(0, import_node_fs4.statSync)(folder, { throwIfNoEntry: false })?.isDirectory())
        throw new ForgeError("the first argument must be a folder's path");
      const checked = checkedOptions(schema, options);
      const request = requestOf(workspaceAt((0, import_node_fs4.realpathSync)(folder), checked.change), checked);
      return JSON.parse(JSON.stringify(await run(request)));
    } catch (error) {
      throw new ForgeError(redactText(messageOf(error)));
    }
  });
}

// src/powers/result.ts
var toPowersReport = ({ version, blocked, grants }) => ({
  version,
  blocked,
  grants
});

// src/powers/run.lazy.ts
var chunk6;
var runPowers = (...args) => (chunk6 ??= require("./powers-run.cjs")).runPowers(...args);

// src/powers/library.lazy.ts
var optionsSchema = partial(
  block({ base: text, all: flag, staged: flag, trust: oneOf(["head", "base"]), change: text, config: text })
);
var reviewPowers = (folder, options = {}) => reportIn(folder, { schema: optionsSchema, options }, async (request) => toPowersReport(await runPowers(request)));
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  reviewPowers
});
