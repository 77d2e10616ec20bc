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

// src/hook/config.lazy.ts
var config_lazy_exports = {};
__export(config_lazy_exports, {
  readHookConfig: () => readHookConfig,
  readLinkedConfig: () => readLinkedConfig
});
module.exports = __toCommonJS(config_lazy_exports);
var import_node_fs4 = require("node:fs");
var import_node_path5 = { __proto__: require("node:path"), default: require("node:path") };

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

// src/base/folders.ts
var import_node_fs = require("node:fs");
var import_node_path = { __proto__: require("node:path"), default: require("node:path") };
function makeFolder(folder, mode) {
  if ((0, import_node_fs.existsSync)(folder)) return;
  const parent = import_node_path.default.dirname(folder);
  if (parent !== folder) makeFolder(parent, mode);
  try {
    (0, import_node_fs.mkdirSync)(folder, { mode });
  } catch (error) {
    if (!(0, import_node_fs.existsSync)(folder)) throw error;
  }
}

// src/base/product.ts
var RELEASE = { repository: "forge-guardrails/forge-guardrails", tag: "v1" };
var HOMEPAGE = `https://github.com/${RELEASE.repository}`;
var ACTION_REFERENCE = `${RELEASE.repository}@${RELEASE.tag}`;
var NPX_COMMAND = `npx github:${RELEASE.repository}#${RELEASE.tag}`;
var CONFIG_PATH = ".forge/guardrails.yaml";

// src/config/parse.lazy.ts
var chunk;
var parseConfig = (...args) => (chunk ??= require("./config-parse.cjs")).parseConfig(...args);

// src/base/digest.lazy.ts
var chunk2;
var sha256 = (...args) => (chunk2 ??= require("./base-digest.cjs")).sha256(...args);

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
function hideMatchesOf(rules) {
  let read;
  known().rules = () => read ??= typeof rules === "function" ? rules() : rules;
}
function hideValuesOf(findings) {
  for (const { valueKey } of findings) addToIndex(known().values, valueKey);
}

// src/detect/scan.lazy.ts
var chunk3;
var spansIn = (...args) => (chunk3 ??= require("./detect-scan.cjs")).spansIn(...args);

// src/redaction/redact.ts
var MASK = "[REDACTED]";
var FINGERPRINT = /(?<=\bfp=|--fingerprint |\/secscan confirm )[0-9a-f]{16}\b/;
var PLAIN_ID = /^[a-z]{1,15}\d?(?:[-_][a-z]{1,15}\d?)*$/;
var OWN_FIELDS = new Set(
  "fingerprint commit kind status severity minSeverity confidence confidenceReason level verdict decision".split(" ")
);
function mask(text, kinds, withWords) {
  const bytes = Buffer.from(text);
  const { rules, values } = known();
  const matches = spansIn(text, kinds, rules());
  hideValuesOf(matches);
  const spans = [...matches, ...spansOfValues(bytes, values, withWords)];
  if (spans.length === 0) return text;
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
var redactText = (text) => mask(text, ["secret"], false);

// src/shell/judge.lazy.ts
var chunk4;
var gateRuleIds = (...args) => (chunk4 ??= require("./shell-judge.cjs")).gateRuleIds(...args);

// src/sources/disk-tree.ts
var import_node_fs2 = require("node:fs");
var import_node_path3 = require("node:path");

// src/base/errors.ts
var ForgeError = class extends Error {
  name = "ForgeError";
};
function codeOf(error) {
  return error?.code;
}

// src/sources/links.ts
var import_node_path2 = require("node:path");
var MAX_LINKS = 16;
function resolve(tree, start, names, via = []) {
  let path4 = start;
  for (const name of names) {
    const step = import_node_path2.posix.join(path4, name);
    if (step === "..") return { deadEnd: step };
    const target = tree.linkAt(step);
    if (target === void 0) {
      path4 = step;
      continue;
    }
    if (import_node_path2.win32.isAbsolute(target) || via.push(step) > MAX_LINKS) return { deadEnd: step };
    const end = resolve(tree, path4, target.split("/").filter(Boolean), via);
    if ("deadEnd" in end || end.path === "." || !tree.has(end.path)) return { deadEnd: step };
    path4 = end.path;
  }
  return { path: path4 };
}
function followingLinks(tree) {
  function locate(path4) {
    const end = resolve(tree, ".", path4.split("/"));
    return "path" in end ? end.path : void 0;
  }
  return {
    locate,
    read(path4) {
      const real = locate(path4);
      return real === void 0 ? void 0 : tree.read(real);
    },
    list(path4) {
      const end = resolve(tree, ".", path4.split("/"));
      if ("deadEnd" in end) return end.deadEnd === ".." ? [] : [{ path: end.deadEnd, type: "symlink" }];
      return tree.list(end.path).map((entry) => ({ ...entry, path: path4 + entry.path.slice(end.path.length) }));
    }
  };
}

// src/sources/disk-tree.ts
var NEAR_DEPTH = 3;
var ABSENT = ["ENOENT", "ENOTDIR", "EISDIR"];
function unreadable(path4, error) {
  return new ForgeError(`cannot read ${path4} (${codeOf(error) ?? "unknown cause"})`);
}
function unlessAbsent(path4, read) {
  try {
    return read();
  } catch (error) {
    if (ABSENT.includes(codeOf(error) ?? "")) return void 0;
    throw unreadable(path4, error);
  }
}
var diskTree = (root) => followingLinks(filesOnDisk(root));
function filesOnDisk(root) {
  const statsAt = (path4) => unlessAbsent(path4, () => (0, import_node_fs2.lstatSync)((0, import_node_path3.join)(root, path4)));
  function list(path4) {
    const stats = statsAt(path4);
    if (!stats) return [];
    if (stats.isSymbolicLink()) return [{ path: path4, type: "symlink" }];
    if (!stats.isDirectory()) return [{ path: path4, type: stats.mode & 64 ? "executable" : "file" }];
    const names = unlessAbsent(path4, () => (0, import_node_fs2.readdirSync)((0, import_node_path3.join)(root, path4))) ?? [];
    return names.sort().flatMap((name) => list(`${path4}/${name}`));
  }
  function linksIn(prefix, enters, depth) {
    const entries = unlessAbsent(prefix, () => (0, import_node_fs2.readdirSync)((0, import_node_path3.join)(root, prefix), { withFileTypes: true })) ?? [];
    return entries.flatMap((entry) => {
      const path4 = prefix + entry.name;
      if (entry.isSymbolicLink()) return path4;
      return depth > 0 && entry.isDirectory() && enters(path4) ? linksIn(`${path4}/`, enters, depth - 1) : [];
    });
  }
  return {
    list,
    linksNear: (enters) => linksIn("", enters, NEAR_DEPTH),
    read: (path4) => unlessAbsent(path4, () => (0, import_node_fs2.readFileSync)((0, import_node_path3.join)(root, path4))),
    has: (path4) => statsAt(path4) !== void 0,
    linkAt: (path4) => statsAt(path4)?.isSymbolicLink() ? (0, import_node_fs2.readlinkSync)((0, import_node_path3.join)(root, path4)).replaceAll(import_node_path3.sep, "/") : void 0
  };
}

// src/sources/root.ts
var import_node_fs3 = require("node:fs");
var import_node_path4 = { __proto__: require("node:path"), default: require("node:path") };
function findRepositoryRoot(folder) {
  for (let current = import_node_path4.default.resolve(folder); ; current = import_node_path4.default.dirname(current)) {
    if (isRepository(current)) return current;
    if (current === import_node_path4.default.dirname(current)) return void 0;
  }
}
function isRepository(folder) {
  const marker = import_node_path4.default.join(folder, ".git");
  return (0, import_node_fs3.existsSync)(`${marker}/HEAD`) || (0, import_node_fs3.existsSync)(marker) && (0, import_node_fs3.statSync)(marker).isFile();
}

// src/hook/config-cache.ts
function digestOf2(bytes) {
  let first = 2166136261;
  let second = bytes.length;
  for (let at = 0; at < bytes.length; at++) {
    first = Math.imul(first ^ bytes[at], 16777619);
    second = Math.imul(second ^ first >>> 15, 16777619);
  }
  return `${(first >>> 0).toString(16)}-${(second >>> 0).toString(16)}`;
}
function cacheEntryOf(json) {
  return `${digestOf2(Buffer.from(json))}
${json}`;
}

// src/hook/config.lazy.ts
function readLinkedConfig(root) {
  const top = findRepositoryRoot(root) ?? root;
  return diskTree(top).read(import_node_path5.default.relative(top, import_node_path5.default.join(root, CONFIG_PATH)).replaceAll(import_node_path5.default.sep, "/"));
}
function readHookConfig(bytes, cacheFile) {
  const { config, problems } = parseConfig(bytes);
  const { gate, deny_list, policy, secscan } = config;
  hideMatchesOf(secscan.rules);
  const warnings = problems.map(({ line, message }) => redactText(`${CONFIG_PATH}:${line}: ${message}`));
  const reading = {
    config: { gate, deny_list, policy, secscan: { rules: secscan.rules, disable: secscan.disable } },
    warnings: [...warnings, ...unknownRules(gate.allow)]
  };
  if (cacheFile) keep(reading, cacheFile);
  return reading;
}
function unknownRules(allowed) {
  const ids = allowed.length > 0 ? gateRuleIds() : [];
  return allowed.flatMap(
    (id, index) => ids.includes(id) ? [] : `${CONFIG_PATH}: gate.allow[${index}] is not a gate rule; did you mean "${closest(id.toLowerCase().slice(0, 64), ids)}"?`
  );
}
function keep(reading, file) {
  try {
    makeFolder(import_node_path5.default.dirname(file), 448);
    (0, import_node_fs4.accessSync)(import_node_path5.default.dirname(file), import_node_fs4.constants.W_OK);
    const json = JSON.stringify(reading);
    if (redactText(json) === json) (0, import_node_fs4.writeFileSync)(file, cacheEntryOf(json), { mode: 384 });
  } catch {
  }
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  readHookConfig,
  readLinkedConfig
});
