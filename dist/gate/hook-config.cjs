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
  readHookConfig: () => readHookConfig
});
module.exports = __toCommonJS(config_lazy_exports);
var import_node_fs2 = require("node:fs");
var import_node_path2 = __toESM(require("node:path"), 1);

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

// src/config/parse.lazy.ts
var chunk;
var parseConfig = (...args) => (chunk ??= require("./config-parse.cjs")).parseConfig(...args);

// src/detect/scan.lazy.ts
var chunk2;
var redact = (...args) => (chunk2 ??= require("./detect-scan.cjs")).redact(...args);

// src/folders.ts
var import_node_fs = require("node:fs");
var import_node_path = __toESM(require("node:path"), 1);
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

// src/product.ts
var RELEASE = { repository: "forge-guardrails/forge-guardrails", tag: "v1" };
var HOMEPAGE = `https://github.com/${RELEASE.repository}`;
var ACTION_REFERENCE = `${RELEASE.repository}@${RELEASE.tag}`;
var NPX_COMMAND = `npx github:${RELEASE.repository}#${RELEASE.tag}`;
var CONFIG_PATH = ".forge/guardrails.yaml";

// src/shell/judge.lazy.ts
var chunk3;
var listGateRules = (...args) => (chunk3 ??= require("./shell-judge.cjs")).listGateRules(...args);

// src/hook/config-cache.ts
function digestOf(bytes) {
  let first = 2166136261;
  let second = bytes.length;
  for (let at = 0; at < bytes.length; at++) {
    first = Math.imul(first ^ bytes[at], 16777619);
    second = Math.imul(second ^ first >>> 15, 16777619);
  }
  return `${(first >>> 0).toString(16)}-${(second >>> 0).toString(16)}`;
}
function cacheEntryOf(json) {
  return `${digestOf(Buffer.from(json))}
${json}`;
}

// src/hook/config.lazy.ts
function readHookConfig(bytes, cacheFile) {
  const { config, problems } = parseConfig(bytes);
  const { gate, deny_list, policy, secscan } = config;
  const warnings = problems.map(({ line, message }) => `${CONFIG_PATH}:${line}: ${message}`);
  const reading = {
    config: { gate, deny_list, policy, secscan: { rules: secscan.rules, disable: secscan.disable } },
    warnings: [...warnings, ...unknownRules(gate.allow)]
  };
  if (cacheFile) keep(reading, cacheFile);
  return reading;
}
function unknownRules(allowed) {
  const ids = allowed.length > 0 ? listGateRules().map(({ id }) => id) : [];
  return allowed.flatMap(
    (id, index) => ids.includes(id) ? [] : `${CONFIG_PATH}: gate.allow[${index}] is not a gate rule; did you mean "${closest(id.toLowerCase().slice(0, 64), ids)}"?`
  );
}
function keep(reading, file) {
  try {
    makeFolder(import_node_path2.default.dirname(file), 448);
    (0, import_node_fs2.accessSync)(import_node_path2.default.dirname(file), import_node_fs2.constants.W_OK);
    const json = JSON.stringify(reading);
    if (redact(json) === json) (0, import_node_fs2.writeFileSync)(file, cacheEntryOf(json), { mode: 384 });
  } catch {
  }
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  readHookConfig
});
