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

// src/detect/encoded/gunzip.lazy.ts
var gunzip_lazy_exports = {};
__export(gunzip_lazy_exports, {
  gunzipped: () => gunzipped
});
module.exports = __toCommonJS(gunzip_lazy_exports);
var import_node_zlib = require("node:zlib");
var MAX_RATIO = 16;
var LARGEST_INPUT = 1024 * 1024;
function gunzipped(bytes) {
  const input = bytes.subarray(0, LARGEST_INPUT);
  try {
    return (0, import_node_zlib.gunzipSync)(input, { finishFlush: import_node_zlib.constants.Z_SYNC_FLUSH, maxOutputLength: input.length * MAX_RATIO });
  } catch {
    return void 0;
  }
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  gunzipped
});
