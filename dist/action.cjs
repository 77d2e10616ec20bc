"use strict";
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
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

// src/action/main.ts
var import_node_fs12 = require("node:fs");
var import_node_os = require("node:os");
var import_node_path13 = { __proto__: require("node:path"), default: require("node:path") };

// node_modules/@actions/core/lib/command.js
var os = __toESM(require("os"), 1);

// node_modules/@actions/core/lib/utils.js
function toCommandValue(input) {
  if (input === null || input === void 0) {
    return "";
  } else if (typeof input === "string" || input instanceof String) {
    return input;
  }
  return JSON.stringify(input);
}
function toCommandProperties(annotationProperties) {
  if (!Object.keys(annotationProperties).length) {
    return {};
  }
  return {
    title: annotationProperties.title,
    file: annotationProperties.file,
    line: annotationProperties.startLine,
    endLine: annotationProperties.endLine,
    col: annotationProperties.startColumn,
    endColumn: annotationProperties.endColumn
  };
}

// node_modules/@actions/core/lib/command.js
function issueCommand(command, properties, message) {
  const cmd = new Command(command, properties, message);
  process.stdout.write(cmd.toString() + os.EOL);
}
var CMD_STRING = "::";
var Command = class {
  constructor(command, properties, message) {
    if (!command) {
      command = "missing.command";
    }
    this.command = command;
    this.properties = properties;
    this.message = message;
  }
  toString() {
    let cmdStr = CMD_STRING + this.command;
    if (this.properties && Object.keys(this.properties).length > 0) {
      cmdStr += " ";
      let first = true;
      for (const key in this.properties) {
        if (this.properties.hasOwnProperty(key)) {
          const val = this.properties[key];
          if (val) {
            if (first) {
              first = false;
            } else {
              cmdStr += ",";
            }
            cmdStr += `${key}=${escapeProperty(val)}`;
          }
        }
      }
    }
    cmdStr += `${CMD_STRING}${escapeData(this.message)}`;
    return cmdStr;
  }
};
function escapeData(s) {
  return toCommandValue(s).replace(/%/g, "%25").replace(/\r/g, "%0D").replace(/\n/g, "%0A");
}
function escapeProperty(s) {
  return toCommandValue(s).replace(/%/g, "%25").replace(/\r/g, "%0D").replace(/\n/g, "%0A").replace(/:/g, "%3A").replace(/,/g, "%2C");
}

// node_modules/@actions/core/lib/file-command.js
var crypto = __toESM(require("crypto"), 1);
var fs = __toESM(require("fs"), 1);
var os2 = __toESM(require("os"), 1);
function issueFileCommand(command, message) {
  const filePath = process.env[`GITHUB_${command}`];
  if (!filePath) {
    throw new Error(`Unable to find environment variable for file command ${command}`);
  }
  if (!fs.existsSync(filePath)) {
    throw new Error(`Missing file at path: ${filePath}`);
  }
  fs.appendFileSync(filePath, `${toCommandValue(message)}${os2.EOL}`, {
    encoding: "utf8"
  });
}
function prepareKeyValueMessage(key, value) {
  const delimiter = `ghadelimiter_${crypto.randomUUID()}`;
  const convertedValue = toCommandValue(value);
  if (key.includes(delimiter)) {
    throw new Error(`Unexpected input: name should not contain the delimiter "${delimiter}"`);
  }
  if (convertedValue.includes(delimiter)) {
    throw new Error(`Unexpected input: value should not contain the delimiter "${delimiter}"`);
  }
  return `${key}<<${delimiter}${os2.EOL}${convertedValue}${os2.EOL}${delimiter}`;
}

// node_modules/@actions/core/lib/core.js
var os4 = __toESM(require("os"), 1);

// node_modules/@actions/core/lib/summary.js
var import_os = require("os");
var import_fs = require("fs");
var __awaiter = function(thisArg, _arguments, P, generator) {
  function adopt(value) {
    return value instanceof P ? value : new P(function(resolve2) {
      resolve2(value);
    });
  }
  return new (P || (P = Promise))(function(resolve2, reject) {
    function fulfilled(value) {
      try {
        step(generator.next(value));
      } catch (e) {
        reject(e);
      }
    }
    function rejected(value) {
      try {
        step(generator["throw"](value));
      } catch (e) {
        reject(e);
      }
    }
    function step(result) {
      result.done ? resolve2(result.value) : adopt(result.value).then(fulfilled, rejected);
    }
    step((generator = generator.apply(thisArg, _arguments || [])).next());
  });
};
var { access, appendFile, writeFile } = import_fs.promises;
var SUMMARY_ENV_VAR = "GITHUB_STEP_SUMMARY";
var Summary = class {
  constructor() {
    this._buffer = "";
  }
  /**
   * Finds the summary file path from the environment, rejects if env var is not found or file does not exist
   * Also checks r/w permissions.
   *
   * @returns step summary file path
   */
  filePath() {
    return __awaiter(this, void 0, void 0, function* () {
      if (this._filePath) {
        return this._filePath;
      }
      const pathFromEnv = process.env[SUMMARY_ENV_VAR];
      if (!pathFromEnv) {
        throw new Error(`Unable to find environment variable for $${SUMMARY_ENV_VAR}. Check if your runtime environment supports job summaries.`);
      }
      try {
        yield access(pathFromEnv, import_fs.constants.R_OK | import_fs.constants.W_OK);
      } catch (_a) {
        throw new Error(`Unable to access summary file: '${pathFromEnv}'. Check if the file has correct read/write permissions.`);
      }
      this._filePath = pathFromEnv;
      return this._filePath;
    });
  }
  /**
   * Wraps content in an HTML tag, adding any HTML attributes
   *
   * @param {string} tag HTML tag to wrap
   * @param {string | null} content content within the tag
   * @param {[attribute: string]: string} attrs key-value list of HTML attributes to add
   *
   * @returns {string} content wrapped in HTML element
   */
  wrap(tag, content, attrs = {}) {
    const htmlAttrs = Object.entries(attrs).map(([key, value]) => ` ${key}="${value}"`).join("");
    if (!content) {
      return `<${tag}${htmlAttrs}>`;
    }
    return `<${tag}${htmlAttrs}>${content}</${tag}>`;
  }
  /**
   * Writes text in the buffer to the summary buffer file and empties buffer. Will append by default.
   *
   * @param {SummaryWriteOptions} [options] (optional) options for write operation
   *
   * @returns {Promise<Summary>} summary instance
   */
  write(options) {
    return __awaiter(this, void 0, void 0, function* () {
      const overwrite = !!(options === null || options === void 0 ? void 0 : options.overwrite);
      const filePath = yield this.filePath();
      const writeFunc = overwrite ? writeFile : appendFile;
      yield writeFunc(filePath, this._buffer, { encoding: "utf8" });
      return this.emptyBuffer();
    });
  }
  /**
   * Clears the summary buffer and wipes the summary file
   *
   * @returns {Summary} summary instance
   */
  clear() {
    return __awaiter(this, void 0, void 0, function* () {
      return this.emptyBuffer().write({ overwrite: true });
    });
  }
  /**
   * Returns the current summary buffer as a string
   *
   * @returns {string} string of summary buffer
   */
  stringify() {
    return this._buffer;
  }
  /**
   * If the summary buffer is empty
   *
   * @returns {boolen} true if the buffer is empty
   */
  isEmptyBuffer() {
    return this._buffer.length === 0;
  }
  /**
   * Resets the summary buffer without writing to summary file
   *
   * @returns {Summary} summary instance
   */
  emptyBuffer() {
    this._buffer = "";
    return this;
  }
  /**
   * Adds raw text to the summary buffer
   *
   * @param {string} text content to add
   * @param {boolean} [addEOL=false] (optional) append an EOL to the raw text (default: false)
   *
   * @returns {Summary} summary instance
   */
  addRaw(text2, addEOL = false) {
    this._buffer += text2;
    return addEOL ? this.addEOL() : this;
  }
  /**
   * Adds the operating system-specific end-of-line marker to the buffer
   *
   * @returns {Summary} summary instance
   */
  addEOL() {
    return this.addRaw(import_os.EOL);
  }
  /**
   * Adds an HTML codeblock to the summary buffer
   *
   * @param {string} code content to render within fenced code block
   * @param {string} lang (optional) language to syntax highlight code
   *
   * @returns {Summary} summary instance
   */
  addCodeBlock(code2, lang) {
    const attrs = Object.assign({}, lang && { lang });
    const element = this.wrap("pre", this.wrap("code", code2), attrs);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML list to the summary buffer
   *
   * @param {string[]} items list of items to render
   * @param {boolean} [ordered=false] (optional) if the rendered list should be ordered or not (default: false)
   *
   * @returns {Summary} summary instance
   */
  addList(items, ordered = false) {
    const tag = ordered ? "ol" : "ul";
    const listItems = items.map((item) => this.wrap("li", item)).join("");
    const element = this.wrap(tag, listItems);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML table to the summary buffer
   *
   * @param {SummaryTableCell[]} rows table rows
   *
   * @returns {Summary} summary instance
   */
  addTable(rows) {
    const tableBody = rows.map((row) => {
      const cells = row.map((cell) => {
        if (typeof cell === "string") {
          return this.wrap("td", cell);
        }
        const { header, data, colspan, rowspan } = cell;
        const tag = header ? "th" : "td";
        const attrs = Object.assign(Object.assign({}, colspan && { colspan }), rowspan && { rowspan });
        return this.wrap(tag, data, attrs);
      }).join("");
      return this.wrap("tr", cells);
    }).join("");
    const element = this.wrap("table", tableBody);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds a collapsable HTML details element to the summary buffer
   *
   * @param {string} label text for the closed state
   * @param {string} content collapsable content
   *
   * @returns {Summary} summary instance
   */
  addDetails(label, content) {
    const element = this.wrap("details", this.wrap("summary", label) + content);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML image tag to the summary buffer
   *
   * @param {string} src path to the image you to embed
   * @param {string} alt text description of the image
   * @param {SummaryImageOptions} options (optional) addition image attributes
   *
   * @returns {Summary} summary instance
   */
  addImage(src, alt, options) {
    const { width, height } = options || {};
    const attrs = Object.assign(Object.assign({}, width && { width }), height && { height });
    const element = this.wrap("img", null, Object.assign({ src, alt }, attrs));
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML section heading element
   *
   * @param {string} text heading text
   * @param {number | string} [level=1] (optional) the heading level, default: 1
   *
   * @returns {Summary} summary instance
   */
  addHeading(text2, level) {
    const tag = `h${level}`;
    const allowedTag = ["h1", "h2", "h3", "h4", "h5", "h6"].includes(tag) ? tag : "h1";
    const element = this.wrap(allowedTag, text2);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML thematic break (<hr>) to the summary buffer
   *
   * @returns {Summary} summary instance
   */
  addSeparator() {
    const element = this.wrap("hr", null);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML line break (<br>) to the summary buffer
   *
   * @returns {Summary} summary instance
   */
  addBreak() {
    const element = this.wrap("br", null);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML blockquote to the summary buffer
   *
   * @param {string} text quote text
   * @param {string} cite (optional) citation url
   *
   * @returns {Summary} summary instance
   */
  addQuote(text2, cite) {
    const attrs = Object.assign({}, cite && { cite });
    const element = this.wrap("blockquote", text2, attrs);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML anchor tag to the summary buffer
   *
   * @param {string} text link text/content
   * @param {string} href hyperlink
   *
   * @returns {Summary} summary instance
   */
  addLink(text2, href) {
    const element = this.wrap("a", text2, { href });
    return this.addRaw(element).addEOL();
  }
};
var _summary = new Summary();

// node_modules/@actions/core/lib/platform.js
var import_os2 = __toESM(require("os"), 1);

// node_modules/@actions/io/lib/io-util.js
var fs2 = __toESM(require("fs"), 1);
var { chmod, copyFile, lstat, mkdir, open, readdir, rename, rm, rmdir, stat, symlink, unlink } = fs2.promises;
var IS_WINDOWS = process.platform === "win32";
var READONLY = fs2.constants.O_RDONLY;

// node_modules/@actions/exec/lib/toolrunner.js
var IS_WINDOWS2 = process.platform === "win32";

// node_modules/@actions/core/lib/platform.js
var platform = import_os2.default.platform();
var arch = import_os2.default.arch();

// node_modules/@actions/core/lib/core.js
var ExitCode;
(function(ExitCode2) {
  ExitCode2[ExitCode2["Success"] = 0] = "Success";
  ExitCode2[ExitCode2["Failure"] = 1] = "Failure";
})(ExitCode || (ExitCode = {}));
function getInput(name, options) {
  const val = process.env[`INPUT_${name.replace(/ /g, "_").toUpperCase()}`] || "";
  if (options && options.required && !val) {
    throw new Error(`Input required and not supplied: ${name}`);
  }
  if (options && options.trimWhitespace === false) {
    return val;
  }
  return val.trim();
}
function getMultilineInput(name, options) {
  const inputs = getInput(name, options).split("\n").filter((x) => x !== "");
  if (options && options.trimWhitespace === false) {
    return inputs;
  }
  return inputs.map((input) => input.trim());
}
function setOutput(name, value) {
  const filePath = process.env["GITHUB_OUTPUT"] || "";
  if (filePath) {
    return issueFileCommand("OUTPUT", prepareKeyValueMessage(name, value));
  }
  process.stdout.write(os4.EOL);
  issueCommand("set-output", { name }, toCommandValue(value));
}
function setFailed(message) {
  process.exitCode = ExitCode.Failure;
  error(message);
}
function error(message, properties = {}) {
  issueCommand("error", toCommandProperties(properties), message instanceof Error ? message.toString() : message);
}
function warning(message, properties = {}) {
  issueCommand("warning", toCommandProperties(properties), message instanceof Error ? message.toString() : message);
}
function notice(message, properties = {}) {
  issueCommand("notice", toCommandProperties(properties), message instanceof Error ? message.toString() : message);
}
function info(message) {
  process.stdout.write(message + os4.EOL);
}

// src/base/errors.ts
var ForgeError = class extends Error {
  name = "ForgeError";
};
function messageOf(error2) {
  return error2 instanceof Error ? error2.message : String(error2);
}
var brokenInstall = (error2) => `a part of this program did not load (${causeOf(error2)}); install it again`;
var causeOf = (error2) => codeOf(error2) ?? error2?.name ?? "error";
function codeOf(error2) {
  return error2?.code;
}

// src/base/product.ts
var PRODUCT_NAME = "Forge Guardrails";
var VERSION = "1.1.0";
var RELEASE = { repository: "forge-guardrails/forge-guardrails", tag: "v1" };
var HOMEPAGE = `https://github.com/${RELEASE.repository}`;
var ACTION_REFERENCE = `${RELEASE.repository}@${RELEASE.tag}`;
var NPX_COMMAND = `npx github:${RELEASE.repository}#${RELEASE.tag}`;
var CONFIG_PATH = ".forge/guardrails.yaml";
var CHANGES_FOLDER = ".forge/changes";
var WAIVER_FILE_NAME = "secscan.yaml";

// src/sources/tree.ts
var EMPTY_TREE = { read: () => void 0, list: () => [] };
var isInTree = (path9) => !/(?:^|\/)\.{0,2}(?:\/|$)|\0/.test(path9);
var isRegularFile = ({ type }) => type === "file" || type === "executable";
var DEAD_LINK = "a symbolic link that is absolute, leads out of the project or leads to nothing";
var isDeadLink = (tree, path9) => !tree.read(path9) && tree.list(path9).some(({ type }) => type === "symlink");
function differsAt(path9, one, other) {
  const [a, b] = [one, other].map((tree) => {
    const bytes = tree.read(path9);
    return bytes ? Buffer.from(bytes).toString("latin1").replaceAll("\r", "") : isDeadLink(tree, path9);
  });
  return a !== b;
}

// src/config/defaults.ts
var DEFAULT_CONFIG = {
  mode: "guarded",
  hook: false,
  deny_list: { add: [], except: [] },
  secscan: { min_severity: "high", min_confidence: "high", exclude: [], allow: [], disable: [], rules: [] },
  waivers: { require_reason: false, confirmers: [] },
  gate: { preset: "default", allow: [], wrappers: [] }
};

// src/config/parse.lazy.ts
var chunk;
var parseConfig = (...args) => (chunk ??= require("./gate/config-parse.cjs")).parseConfig(...args);
var parseSharedPolicy = (...args) => (chunk ??= require("./gate/config-parse.cjs")).parseSharedPolicy(...args);
var strictPartsOf = (...args) => (chunk ??= require("./gate/config-parse.cjs")).strictPartsOf(...args);

// src/config/load.ts
function readConfig(tree, shared) {
  const bytes = tree.read(CONFIG_PATH);
  if (bytes) return parseConfig(bytes, shared);
  const problems = isDeadLink(tree, CONFIG_PATH) ? [{ line: 1, message: `${DEAD_LINK}; put the file here` }] : [];
  return { config: shared?.config ?? DEFAULT_CONFIG, problems, written: [] };
}
function describeProblems(problems, file = CONFIG_PATH) {
  return problems.map(({ line, message }) => `${file}:${line}: ${message}`).join("\n");
}
function loadConfig(tree, shared) {
  const { config, problems } = readConfig(tree, shared);
  if (problems.length > 0) throw new ForgeError(describeProblems(problems));
  return config;
}

// src/config/shared-policy.ts
var import_node_fs3 = require("node:fs");
var import_node_path4 = { __proto__: require("node:path"), default: require("node:path") };

// src/base/encodings.lazy.ts
var chunk2;
var legacyHookDecode = (...args) => (chunk2 ??= require("./gate/base-encodings.cjs")).legacyHookDecode(...args);

// src/base/text.ts
function decodeText(bytes) {
  return legacyHookDecode(bytes, "utf-8");
}

// src/base/digest.lazy.ts
var chunk3;
var sha256 = (...args) => (chunk3 ??= require("./gate/base-digest.cjs")).sha256(...args);

// src/detect/value-keys.ts
var OPENING = 4;
var WORD = /^(?:.{0,7}|[A-Z]?[a-z._ -]{1,15}|[A-Z._-]{1,16})$/;
var openingAt = (bytes, at) => Math.imul(bytes.readInt32LE(at), 2654435761) >>> 16;
var digestOf = (bytes) => sha256(bytes).slice(0, 16);
function valueKeyOf(kind, value) {
  const bytes = Buffer.from(value);
  const opening = bytes.length < OPENING ? -1 : openingAt(bytes, 0);
  return [kind, opening, bytes.length, digestOf(bytes), WORD.test(value) ? "word" : ""].join(":");
}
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
function alsoHideMatchesOf(rules) {
  const earlier = known().rules;
  hideMatchesOf(() => [...earlier(), ...rules]);
}
function hideValuesOf(findings) {
  for (const { valueKey } of findings) addToIndex(known().values, valueKey);
}
var hideValue = (value) => hideValuesOf([{ valueKey: valueKeyOf("secret", value) }]);

// src/sources/disk-tree.ts
var import_node_fs = require("node:fs");
var import_node_path2 = require("node:path");

// src/sources/links.ts
var import_node_path = require("node:path");
var MAX_LINKS = 16;
function resolve(tree, start, names, via = []) {
  let path9 = start;
  for (const name of names) {
    const step = import_node_path.posix.join(path9, name);
    if (step === "..") return { deadEnd: step };
    const target = tree.linkAt(step);
    if (target === void 0) {
      path9 = step;
      continue;
    }
    if (import_node_path.win32.isAbsolute(target) || via.push(step) > MAX_LINKS) return { deadEnd: step };
    const end = resolve(tree, path9, target.split("/").filter(Boolean), via);
    if ("deadEnd" in end || end.path === "." || !tree.has(end.path)) return { deadEnd: step };
    path9 = end.path;
  }
  return { path: path9 };
}
function filesBehind(tree, path9, entered = []) {
  const via = [];
  const end = resolve(tree, ".", path9.split("/"), via);
  if ("deadEnd" in end || entered.includes(end.path)) return [];
  const entries = tree.list(end.path);
  if (entries[0]?.path !== end.path) entered.push(end.path);
  return entries.flatMap((entry) => {
    const seenAs = path9 + entry.path.slice(end.path.length);
    if (entry.type === "symlink") return filesBehind(tree, seenAs, entered);
    return isRegularFile(entry) ? { path: seenAs, target: entry.path, via, oid: entry.oid } : [];
  });
}
function followingLinks(tree) {
  function locate(path9) {
    const end = resolve(tree, ".", path9.split("/"));
    return "path" in end ? end.path : void 0;
  }
  return {
    locate,
    read(path9) {
      const real = locate(path9);
      return real === void 0 ? void 0 : tree.read(real);
    },
    list(path9) {
      const end = resolve(tree, ".", path9.split("/"));
      if ("deadEnd" in end) return end.deadEnd === ".." ? [] : [{ path: end.deadEnd, type: "symlink" }];
      return tree.list(end.path).map((entry) => ({ ...entry, path: path9 + entry.path.slice(end.path.length) }));
    }
  };
}

// src/sources/disk-tree.ts
var NEAR_DEPTH = 3;
var ABSENT = ["ENOENT", "ENOTDIR", "EISDIR"];
function unreadable(path9, error2) {
  return new ForgeError(`cannot read ${path9} (${codeOf(error2) ?? "unknown cause"})`);
}
function unlessAbsent(path9, read) {
  try {
    return read();
  } catch (error2) {
    if (ABSENT.includes(codeOf(error2) ?? "")) return void 0;
    throw unreadable(path9, error2);
  }
}
var diskTree = (root) => followingLinks(filesOnDisk(root));
function filesOnDisk(root) {
  const statsAt = (path9) => unlessAbsent(path9, () => (0, import_node_fs.lstatSync)((0, import_node_path2.join)(root, path9)));
  function list(path9) {
    const stats = statsAt(path9);
    if (!stats) return [];
    if (stats.isSymbolicLink()) return [{ path: path9, type: "symlink" }];
    if (!stats.isDirectory()) return [{ path: path9, type: stats.mode & 64 ? "executable" : "file" }];
    const names = unlessAbsent(path9, () => (0, import_node_fs.readdirSync)((0, import_node_path2.join)(root, path9))) ?? [];
    return names.sort().flatMap((name) => list(`${path9}/${name}`));
  }
  function linksIn(prefix, enters, depth) {
    const entries = unlessAbsent(prefix, () => (0, import_node_fs.readdirSync)((0, import_node_path2.join)(root, prefix), { withFileTypes: true })) ?? [];
    return entries.flatMap((entry) => {
      const path9 = prefix + entry.name;
      if (entry.isSymbolicLink()) return path9;
      return depth > 0 && entry.isDirectory() && enters(path9) ? linksIn(`${path9}/`, enters, depth - 1) : [];
    });
  }
  return {
    list,
    linksNear: (enters) => linksIn("", enters, NEAR_DEPTH),
    read: (path9) => unlessAbsent(path9, () => (0, import_node_fs.readFileSync)((0, import_node_path2.join)(root, path9))),
    has: (path9) => statsAt(path9) !== void 0,
    linkAt: (path9) => statsAt(path9)?.isSymbolicLink() ? (0, import_node_fs.readlinkSync)((0, import_node_path2.join)(root, path9)).replaceAll(import_node_path2.sep, "/") : void 0
  };
}

// src/sources/git.ts
var import_node_child_process = require("node:child_process");

// src/sources/git-program.ts
var import_node_fs2 = require("node:fs");
var import_node_path3 = { __proto__: require("node:path"), default: require("node:path") };
var NAME = process.platform === "win32" ? "git.exe" : "git";
var found;
function gitProgram() {
  found ??= (process.env.PATH ?? "").split(import_node_path3.default.delimiter).map((folder) => import_node_path3.default.join(folder.replace(/^"(.*)"$/, "$1"), NAME)).find((file) => import_node_path3.default.isAbsolute(file) && isProgram(file));
  if (!found) throw new ForgeError("git was not found on the PATH; install it");
  return found;
}
function isProgram(file) {
  try {
    if (!(0, import_node_fs2.statSync)(file, { throwIfNoEntry: false })?.isFile()) return false;
    (0, import_node_fs2.accessSync)(file, import_node_fs2.constants.X_OK);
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
  const { status, signal, stdout, stderr, error: error2 } = (0, import_node_child_process.spawnSync)(gitProgram(), [...GLOBAL_OPTIONS, ...args], {
    ...processOptions(repository),
    input: options.input,
    timeout: options.timeoutMs
  });
  const said = stderr?.toString().trim() ?? "";
  const ok = status === 0 && !error2;
  const code2 = signal && codeOf(error2) !== "ETIMEDOUT" ? void 0 : status || codeOf(error2);
  return { ok, saidNo: status === 1 && !said, stdout, stderr: ok ? said : complaint(said, code2, signal) };
}
function complaint(said, code2, signal) {
  if (code2 === "ETIMEDOUT") return `${said}
it timed out`.trim();
  if (signal) return `${said}
it was killed by ${signal}; the machine may be short of memory`.trim();
  return said || (typeof code2 === "number" ? `it exited with code ${code2}` : `it could not be run (${code2})`);
}
function gitInBackground(repository, args) {
  return new Promise((resolve2, reject) => {
    (0, import_node_child_process.execFile)(
      gitProgram(),
      [...GLOBAL_OPTIONS, ...args],
      { ...processOptions(repository), encoding: "buffer" },
      (error2, stdout, stderr) => {
        if (error2) reject(gitFailure(args, complaint(stderr.toString().trim(), error2.code, error2.signal)));
        else resolve2({ stdout, stderr: stderr.toString() });
      }
    );
  });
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
function listLevel(repository, commit, folder) {
  const records = gitRecords(repository, [...LIST, commit, "--", ...folder === "." ? [] : [`${folder}/`]]);
  return parseEntries(records, 2).map(
    (entry, index) => records[index]?.startsWith("04") ? { ...entry, type: void 0 } : entry
  );
}
var MAX_PATHS_LENGTH = 16e3;
var canBeNamed = (paths) => paths.join(" ").length < MAX_PATHS_LENGTH && !paths.some((path9) => /^\.\.\/|\ufffd/.test(path9));
function listCommit(repository, commit, paths = []) {
  return parseEntries(gitRecords(repository, [...LIST, "-r", commit, "--", ...canBeNamed(paths) ? paths : []]), 2);
}
function recordsWith(sign, output) {
  const listing = output.toString();
  const search = new RegExp(sign, `${sign.flags}g`);
  const records = [];
  for (let match = search.exec(listing); match; match = search.exec(listing)) {
    search.lastIndex = listing.indexOf("\0", match.index);
    records.push(listing.slice(listing.lastIndexOf("\0", match.index) + 1, search.lastIndex));
  }
  return records;
}
var listLinks = (repository, commit) => parseEntries(recordsWith(/(?<=^|\0)120000 /, git(repository, [...LIST, "-r", commit])), 2);
function listIndex(repository, paths = []) {
  return parseEntries(gitRecords(repository, ["ls-files", "--stage", "-z", "--", ...paths]), 1);
}
function readObjects(repository, oids) {
  if (oids.length === 0) return [];
  const output = git(repository, ["cat-file", "--batch", "--buffer"], { input: `${oids.join("\n")}
` });
  let offset = 0;
  return oids.map((oid) => {
    const start = output.indexOf("\n", offset) + 1;
    const size = objectSize(oid, output.toString("latin1", offset, start - 1));
    offset = start + size + 1;
    return output.subarray(start, start + size);
  });
}
function releaseObjects([first]) {
  const memory = first?.buffer;
  if (memory instanceof ArrayBuffer && memory.byteLength > Buffer.poolSize)
    structuredClone(memory, { transfer: [memory] });
}
function objectSize(name, header) {
  const size = Number(header.split(" ")[2]);
  if (Number.isNaN(size))
    throw new ForgeError(`git has no object for ${name}; the repository is incomplete or corrupt`);
  return size;
}

// src/config/shared-policy.ts
function readSharedPolicy(file, cwd = ".") {
  let bytes;
  try {
    bytes = (0, import_node_fs3.readFileSync)(import_node_path4.default.resolve(cwd, file));
  } catch (error2) {
    throw unreadable(`the shared policy ${file}`, error2);
  }
  if (decodeText(bytes).trim() === "")
    throw new ForgeError(`the shared policy ${file} is empty; for the defaults alone, write "version: 1"`);
  const { problems, ...policy } = parseSharedPolicy(bytes);
  if (problems.length > 0) throw new ForgeError(describeProblems(problems, file));
  alsoHideMatchesOf(policy.config.secscan.rules);
  return { file, ...policy };
}
function refusePolicyInChange(file, checkout, repository, commit) {
  const root = import_node_fs3.realpathSync.native(checkout);
  const inside = stepsTo(import_node_path4.default.resolve(checkout, file)).map((step) => import_node_path4.default.relative(root, step).replaceAll(import_node_path4.default.sep, "/")).filter((step) => step && !/^\.\.(?:\/|$)/.test(step) && !import_node_path4.default.isAbsolute(step));
  if (inside.length > 0 && listCommit(repository, commit, inside).some((entry) => inside.includes(entry.path))) {
    throw new ForgeError(
      `the shared policy ${file} is part of the repository, so a change could edit it; supply it from outside`
    );
  }
}
function stepsTo(location) {
  const folder = import_node_path4.default.dirname(location);
  if (folder === location) return [];
  if (!(0, import_node_fs3.existsSync)(location)) return stepsTo(folder);
  return [
    ...stepsTo(folder),
    import_node_path4.default.join(import_node_fs3.realpathSync.native(folder), import_node_path4.default.basename(location)),
    import_node_fs3.realpathSync.native(location)
  ];
}

// src/action/checkout.ts
var import_node_fs4 = require("node:fs");
var import_node_path5 = { __proto__: require("node:path"), default: require("node:path") };
var ORIGIN_KEY = "remote.origin.url";
var TRANSPORT_KEY = /^(?:remote\.origin\.(?:url|proxy)$|core\.sshcommand$|http\.|url\.|credential\.)/;
var PARTIAL_KEY = /^(?:remote\..*\.promisor|extensions\.partialclone)$/;
function settingsAsEnv(settings) {
  const first = Number(process.env.GIT_CONFIG_COUNT ?? 0);
  const variables = settings.flatMap(([key, value], index) => [
    [`GIT_CONFIG_KEY_${first + index}`, key],
    [`GIT_CONFIG_VALUE_${first + index}`, value]
  ]);
  return { ...Object.fromEntries(variables), GIT_CONFIG_COUNT: String(first + settings.length) };
}
function localSettings(repository) {
  return gitRecords(repository, ["config", "--local", "--includes", "--list", "-z"]).map((record) => {
    const [key = "", ...lines] = record.split("\n");
    return [key, lines.length > 0 ? lines.join("\n") : "true"];
  });
}
function readCheckout(workspace) {
  if (!(0, import_node_fs4.existsSync)(import_node_path5.default.join(workspace, ".git"))) {
    throw new ForgeError(
      "there is no checkout in the workspace: run actions/checkout before this step, without its `path` input, on a runner that has git"
    );
  }
  const repository = { root: workspace, env: { GIT_DIR: import_node_path5.default.join(workspace, ".git") } };
  const facts = git(repository, ["rev-parse", "--show-object-format", "--git-common-dir"]).toString();
  const [objectFormat = "", commonFolder = ""] = facts.split(/\r?\n/);
  const inGitFolder = (name) => import_node_path5.default.resolve(workspace, commonFolder, name);
  const settings = localSettings(repository);
  return {
    repository,
    head: resolveCommit(repository, "HEAD"),
    objectFormat,
    objectFolder: settings.some(([key]) => PARTIAL_KEY.test(key)) ? void 0 : inGitFolder("objects"),
    shallow: (0, import_node_fs4.existsSync)(inGitFolder("shallow")) ? (0, import_node_fs4.readFileSync)(inGitFolder("shallow"), "utf8") : "",
    hasOrigin: settings.some(([key]) => key === ORIGIN_KEY),
    transport: settings.filter(([key]) => TRANSPORT_KEY.test(key)).map(([key, value]) => [
      key,
      key === ORIGIN_KEY && /^\.\.?(?:[/\\]|$)/.test(value) ? import_node_path5.default.resolve(workspace, value) : value
    ])
  };
}

// src/action/context.ts
var import_node_fs5 = require("node:fs");
function thisRepository() {
  const [owner, repo] = (process.env.GITHUB_REPOSITORY ?? "").split("/");
  if (!owner || !repo) throw new ForgeError("GITHUB_REPOSITORY is not set to OWNER/REPO");
  return { owner, repo };
}
function readRepositoryUrl() {
  const { owner, repo } = thisRepository();
  return `${(process.env.GITHUB_SERVER_URL || "https://github.com").replace(/\/+$/, "")}/${owner}/${repo}`;
}
function readPayload() {
  const file = process.env.GITHUB_EVENT_PATH;
  try {
    return file ? JSON.parse(decodeText((0, import_node_fs5.readFileSync)(file)).trim() || "{}") ?? {} : {};
  } catch (error2) {
    throw new ForgeError(`cannot read the event in GITHUB_EVENT_PATH (${codeOf(error2) ?? "not valid JSON"})`);
  }
}

// src/action/event.ts
var isNoCommit = (sha) => /^0+$/.test(sha);
function commitId(value, field) {
  if (value && /^(?:[0-9a-f]{40}|[0-9a-f]{64})$/.test(value)) return value;
  throw new ForgeError(`${field} is not a commit id; when running outside GitHub, give it a whole one`);
}
function readEvent(name, payload, run) {
  const { pull_request: pull, merge_group: group, before, after } = payload;
  if (name === "push" && (payload.deleted || isNoCommit(after ?? ""))) return void 0;
  const sha = commitId(run.sha || pull?.head?.sha || group?.head_sha || after, "GITHUB_SHA");
  const ref = run.ref || payload.ref || "";
  if (pull || name === "pull_request") {
    return {
      kind: "pull-request",
      sha,
      ref,
      head: commitId(pull?.head?.sha ?? sha, "the event's pull_request.head.sha"),
      merge: name === "pull_request_target" ? void 0 : sha,
      base: pull?.base?.sha && commitId(pull.base.sha, "the event's pull_request.base.sha"),
      baseBranch: pull?.base?.ref,
      branch: pull?.head?.ref ?? "",
      pullRequest: {
        number: Number(pull?.number ?? payload.number),
        author: pull?.user?.login,
        byBot: pull?.user?.type === "Bot" || pull?.user?.login?.endsWith("[bot]")
      }
    };
  }
  if (name === "merge_group") {
    const number = /\/pr-(\d+)-[^/]*$/.exec(group?.head_ref ?? ref)?.[1];
    return {
      kind: "queue",
      sha: commitId(group?.head_sha ?? sha, "the event's merge_group.head_sha"),
      ref,
      base: commitId(group?.base_sha, "the event's merge_group.base_sha"),
      branch: number ? `pr-${number}` : "merge-queue",
      pullRequest: number ? { number: Number(number) } : void 0
    };
  }
  const defaultBranch2 = payload.repository?.default_branch;
  return {
    kind: name === "push" ? "push" : "snapshot",
    sha,
    ref,
    branch: ref.replace(/^refs\/[^/]+\//, ""),
    before: before && !isNoCommit(before) ? commitId(before, "the event's before") : void 0,
    defaultBranch: defaultBranch2,
    onDefaultBranch: name === "schedule" || ref === `refs/heads/${defaultBranch2}`
  };
}

// src/detect/finding.ts
var KINDS = ["secret", "prompt-injection", "pii"];
var SEVERITIES = ["high", "medium"];
var CONFIDENCES = ["high", "low"];
var SEVERITY_OF_KIND = { secret: "high", "prompt-injection": "high", pii: "medium" };
var namesRule = (ids, id) => ids?.some((named) => named.toLowerCase() === id.toLowerCase()) ?? false;

// src/secscan/shard.ts
function parseShard(text2) {
  const [index = 0, count = 0] = text2.match(/^\s*(\d{1,4})\s*\/\s*(\d{1,4})\s*$/)?.slice(1).map(Number) ?? [];
  return index >= 1 && index <= count ? { index, count } : void 0;
}
function isInShard(path9, { index, count }) {
  let hash = 2166136261;
  for (let at = 0; at < path9.length; at++) hash = Math.imul(hash ^ path9.charCodeAt(at), 16777619);
  return (Math.imul(hash ^ hash >>> 15, 2654435761) >>> 8) % count === index - 1;
}

// src/action/inputs.ts
var SCOPES = ["changed", "new", "all"];
var OVERLAY_LEVELS = ["error", "warn", "off"];
var POWER_LEVELS = ["warn", "error", "off"];
var WAIVER_TRUSTS = ["confirmed", "peer", "base", "head"];
var MODES = ["enforce", "warn"];
function choice(name, values) {
  const given = getInput(name).toLowerCase() || values[0];
  const value = values.find((candidate) => candidate === given);
  if (!value) throw new ForgeError(`the input ${name} must be one of: ${values.join(", ")}`);
  return value;
}
function shardInput() {
  const given = getInput("shard");
  const shard = parseShard(given);
  if (given && !shard) throw new ForgeError("the input shard must be I/N with I from 1 to N, such as 2/4");
  return shard;
}
function readInputs() {
  return {
    token: getInput("github-token"),
    change: getInput("change"),
    minSeverity: getInput("min-severity") ? choice("min-severity", SEVERITIES) : void 0,
    minConfidence: getInput("min-confidence") ? choice("min-confidence", CONFIDENCES) : void 0,
    config: getInput("config"),
    scope: choice("scope", SCOPES),
    inventory: choice("inventory", ["false", "true"]) === "true",
    paths: getMultilineInput("paths").filter((line) => line !== "" && !line.startsWith("#")),
    history: choice("history", ["true", "false"]) === "true",
    shard: shardInput(),
    overlay: choice("overlay", OVERLAY_LEVELS),
    powers: choice("powers", POWER_LEVELS),
    waiverTrust: choice("waiver-trust", WAIVER_TRUSTS),
    mode: choice("mode", MODES),
    sarifFile: getInput("sarif-file"),
    uploadSarif: choice("upload-sarif", ["false", "true"]) === "true"
  };
}

// src/base/glob-test.lazy.ts
var chunk4;
var globTest = (...args) => (chunk4 ??= require("./gate/base-glob-test.cjs")).globTest(...args);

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
function splitAtCommas(globs) {
  return globs.flatMap((glob) => {
    const parts = glob.match(UP_TO_A_COMMA) ?? [];
    return [.../* @__PURE__ */ new Set([glob, ...parts.map((part) => part.trim()).filter(Boolean)])];
  });
}

// src/overlay/lint.lazy.ts
var chunk5;
var lintCommit = (...args) => (chunk5 ??= require("./overlay-lint.cjs")).lintCommit(...args);
var lintRules = (...args) => (chunk5 ??= require("./overlay-lint.cjs")).lintRules(...args);

// src/base/json.ts
var isRecord = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

// src/base/memoised.ts
var MAX_REMEMBERED = 2e4;
function remembering(compute, keyOf) {
  const results = /* @__PURE__ */ new Map();
  return (text2) => {
    let result = results.get(text2);
    if (result === void 0) {
      if (results.size >= MAX_REMEMBERED) results.clear();
      result = compute(text2);
      results.set(keyOf(text2), result);
    }
    return result;
  };
}
var copyOf = (text2) => ` ${text2}`.slice(1);
var memoised = (compute) => remembering(compute, copyOf);

// src/detect/scan.lazy.ts
var chunk6;
var createScanner = (...args) => (chunk6 ??= require("./gate/detect-scan.cjs")).createScanner(...args);
var listRules = (...args) => (chunk6 ??= require("./gate/detect-scan.cjs")).listRules(...args);
var spansIn = (...args) => (chunk6 ??= require("./gate/detect-scan.cjs")).spansIn(...args);
var unreadableArchiveFinding = (...args) => (chunk6 ??= require("./gate/detect-scan.cjs")).unreadableArchiveFinding(...args);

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
var redactRemark = (text2) => mask(text2, ["secret", "prompt-injection"], true);
function redacted(value) {
  const { clean } = known();
  const text2 = memoised(redactText);
  const remark = memoised(redactRemark);
  function copy(part, field = "", owner = "") {
    if (typeof part === "string") {
      if (field === "reason") return owner === "skipped" ? part : remark(part);
      return OWN_FIELDS.has(field) ? part : text2(part);
    }
    if (Array.isArray(part)) return clean.has(part) ? part : vouched(part.map((item) => copy(item, field, owner)));
    if (!isRecord(part) || clean.has(part)) return part;
    return Object.fromEntries(Object.entries(part).map(([name, item]) => [name, copy(item, name, field)]));
  }
  return copy(value);
}
function vouched(value) {
  known().clean.add(value);
  return value;
}

// src/secscan/result.ts
var COMMIT_MESSAGE_PATH = ":commit-message";
var isBlocking = ({ status }) => status === "blocking" || status === "pending";

// src/report/wording.ts
var URGENCY = ["blocking", "pending", "existing", "below-threshold"];
var LEVELS = ["error", "warning", "note"];
var isDoubted = ({ status, confidence }) => status === "below-threshold" && confidence === "low";
function openFindings(findings) {
  const rank = (finding) => isDoubted(finding) ? URGENCY.length : URGENCY.indexOf(finding.status);
  return findings.filter(({ status }) => status !== "waived").sort((left, right) => rank(left) - rank(right));
}
function ruleFinder({ rules }) {
  const byId = new Map(rules.map((rule) => [rule.id, rule]));
  return ({ rule: id, kind }) => byId.get(id) ?? { id, kind, title: id, description: id, help: "Remove it or waive it." };
}
var isInMessage = ({ path: path9, commit }) => path9 === COMMIT_MESSAGE_PATH && commit !== void 0;
var shortCommit = (commit) => commit.slice(0, 7);
var counted = (count, noun) => `${count.toLocaleString("en-US")} ${noun}${count === 1 ? "" : "s"}`;
function levelOf(finding) {
  if (isBlocking(finding)) return "error";
  return isDoubted(finding) ? "note" : "warning";
}
function lapseNote({
  waiver,
  formerWaiver
}) {
  if (waiver?.expired) return `Its waiver expired on ${waiver.expires}.`;
  if (waiver?.refused) return `Its waiver does not count: ${waiver.refused}.`;
  if (!formerWaiver) return void 0;
  const { path: path9, fingerprint, file } = formerWaiver;
  return `It was waived in ${path9} (fp=${fingerprint}, ${file}). A waiver does not follow a rename, so waive it again.`;
}
var doubtOf = ({ confidence, confidenceReason }) => confidence === "low" ? ["low confidence", confidenceReason].filter(Boolean).join(": ") : void 0;
function statusNote(finding) {
  const doubt = doubtOf(finding);
  const { status } = finding;
  const sentences = [
    status === "pending" ? "Its waiver does not count until it is confirmed or merged." : lapseNote(finding),
    status === "existing" && "The base already had it, so it does not block.",
    doubt ? `It is of ${doubt}.` : status === "below-threshold" && "It is below the severity that blocks."
  ];
  return sentences.filter(Boolean).join(" ") || void 0;
}
function placeNote(finding) {
  if (finding.commit === void 0) return void 0;
  const place = isInMessage(finding) ? "The message of commit" : "Commit";
  return `${place} ${shortCommit(finding.commit)} holds it, and deleting the line clears nothing: revoke it, then waive it.`;
}
function describeFinding(finding, rule) {
  const entry = finding.entry === void 0 ? "" : ` in the archive's ${finding.entry}, line ${finding.line}`;
  const sentences = [
    `${rule.title}${entry} (${finding.snippet}).`,
    placeNote(finding),
    statusNote(finding),
    `Fingerprint: ${finding.fingerprint}.`
  ];
  return sentences.filter(Boolean).join(" ");
}
var clipped = (text2, length) => text2.length > length ? `${text2.slice(0, length - 1).replace(/[\uD800-\uDBFF]$/, "")}\u2026` : text2;
var pathInUrl = (path9) => encodeURIComponent(path9).replaceAll("%2F", "/").replaceAll(/[()*]/g, (character) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`);

// src/report/gate-run.ts
var grantsOf = ({ powers }) => powers?.grants ?? [];
var newGrants = (run) => grantsOf(run).filter(({ status }) => status !== "existing");
var pendingItems = (run) => [...run.scan.findings, ...grantsOf(run), ...run.early].filter(({ status }) => status === "pending");
var overlayProblems = ({ lint }, severity) => lint?.result.problems.filter((problem) => problem.severity === severity) ?? [];
var pendingIn = (run) => [
  ...new Set(pendingItems(run).map(({ fingerprint }) => fingerprint))
];
function causesOf(run) {
  const fresh = (kind) => run.scan.findings.filter((finding) => finding.kind === kind && finding.status === "blocking").length;
  const tallies = [
    [fresh("secret"), "secret"],
    [fresh("prompt-injection"), "prompt injection"],
    [fresh("pii"), "personal data finding"],
    [grantsOf(run).filter(({ status }) => status === "blocking").length, "new agent power"],
    [pendingItems(run).length, "pending waiver"],
    [overlayProblems(run, "error").length, "overlay error"]
  ];
  return tallies.filter(([count]) => count > 0).map(([count, noun]) => counted(count, noun));
}
function headline(run) {
  if (run.verdict === "clean") {
    const open2 = newGrants(run).filter(({ severity, status }) => severity === "high" && status !== "waived").length;
    return open2 > 0 ? `Nothing blocks, but review ${counted(open2, "new agent power")}` : "Clean: nothing blocks";
  }
  return `${run.verdict === "blocked" ? "Blocked" : "Would be blocked"}: ${causesOf(run).join(", ")}`;
}
var leniencyNote = ({ leniency }) => leniency === "mode" ? "The step passes only because of `mode: warn`." : "The step passes because there is no earlier commit to compare with, so this is only an inventory.";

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
var waiverFileOf = (change) => `${CHANGES_FOLDER}/${change}/${WAIVER_FILE_NAME}`;

// src/sources/git-tree.ts
var import_node_path6 = require("node:path");
var byPath = (entries) => new Map(entries.map((entry) => [entry.path, entry]));
var isLink = ({ type }) => type === "symlink";
var within = (folder, entries) => [...entries].filter(({ path: path9 }) => path9 === folder || path9.startsWith(`${folder}/`));
function entryIn(listing, path9) {
  if (listing.has(path9)) return listing.get(path9);
  for (const inner of listing.keys()) if (inner.startsWith(`${path9}/`)) return { path: path9 };
  return void 0;
}
var commitTree = (repository, commit) => followingLinks(filesInCommit(repository, commit));
var SHELF = /* @__PURE__ */ Symbol.for("forge-guardrails.commits");
function shelfOf(repository) {
  const holder = repository;
  holder[SHELF] ??= { commit: memoised((id) => openCommit(repository, id)), folders: /* @__PURE__ */ new Map(), contents: /* @__PURE__ */ new Map() };
  return holder[SHELF];
}
var filesInCommit = (repository, commit) => shelfOf(repository).commit(commit);
function openCommit(repository, commit) {
  const { folders } = shelfOf(repository);
  const level = memoised(
    (folder) => byPath(folder === "." || isFolder(folder) ? listLevel(repository, commit, folder) : [])
  );
  const inLevel = (path9) => level(import_node_path6.posix.dirname(path9)).get(path9);
  const isFolder = (path9) => inLevel(path9) !== void 0 && !inLevel(path9)?.type;
  const keyOf = (folder) => `${inLevel(folder)?.oid} ${folder}`;
  function listTogether(paths) {
    const unlisted2 = paths.filter((path9) => isFolder(path9) && !folders.has(keyOf(path9)));
    const entries = unlisted2.length > 0 ? listCommit(repository, commit, unlisted2) : [];
    for (const folder of unlisted2) folders.set(keyOf(folder), byPath(within(folder, entries)));
  }
  const whole = memoised((path9) => {
    const entry = inLevel(path9);
    listTogether([path9]);
    return entry?.type ? byPath([entry]) : folders.get(keyOf(path9)) ?? /* @__PURE__ */ new Map();
  });
  const dotFolderOf = (path9) => /^(?:[^./][^/]*\/)*\.[^/]+/.exec(path9)?.[0];
  const entriesAt = (path9) => within(path9, whole(dotFolderOf(path9) ?? path9).values());
  return filesInGit(repository, {
    entryAt(path9) {
      const folder = dotFolderOf(path9);
      return folder ? entryIn(whole(folder), path9) : inLevel(path9);
    },
    entriesAt,
    near(enters) {
      const atRoot = [...level(".").values()];
      listTogether(atRoot.map(({ path: path9 }) => path9).filter(enters));
      return atRoot.flatMap((entry) => enters(entry.path) ? entriesAt(entry.path) : entry.type ? entry : []);
    }
  });
}
function filesInIndex(repository) {
  const whole = memoised((name) => byPath(listIndex(repository, [name])));
  const around = (path9) => whole(path9.replace(/\/.*/s, ""));
  return filesInGit(repository, {
    entryAt: (path9) => entryIn(around(path9), path9),
    entriesAt: (path9) => within(path9, around(path9).values()),
    near: () => listIndex(repository)
  });
}
function filesInGit(repository, { entryAt, entriesAt, near }) {
  const { contents } = shelfOf(repository);
  const listedWith = /* @__PURE__ */ new Map();
  function contentOf2({ oid }) {
    if (!contents.has(oid)) {
      const oids = (listedWith.get(oid) ?? [oid]).filter((each) => !contents.has(each));
      for (const [index, bytes] of readObjects(repository, oids).entries()) contents.set(oids[index] ?? "", bytes);
    }
    return contents.get(oid);
  }
  function readTogether(alike) {
    const oids = alike.map(({ oid }) => oid);
    if (oids.length > 1) for (const oid of oids) listedWith.set(oid, oids);
    return alike;
  }
  return {
    list(path9) {
      const entries = entriesAt(path9);
      readTogether(entries.filter(isRegularFile));
      readTogether(entries.filter(isLink));
      return entries;
    },
    read(path9) {
      const entry = entryAt(path9);
      return entry?.type && isRegularFile(entry) ? contentOf2(entry) : void 0;
    },
    has(path9) {
      const entry = entryAt(path9);
      return entry !== void 0 && entry.type !== "submodule";
    },
    linkAt(path9) {
      const entry = entryAt(path9);
      return entry?.type === "symlink" ? contentOf2(entry)?.toString() : void 0;
    },
    linksNear: (enters) => readTogether(near(enters).filter(isLink)).map(({ path: path9 }) => path9)
  };
}

// src/sources/file.ts
function fileAt(rawPath) {
  if (!/[\x80-\xff]/.test(rawPath)) return { path: rawPath };
  const path9 = Buffer.from(rawPath, "latin1").toString();
  return path9.includes("\uFFFD") ? { path: path9, rawPath } : { path: path9 };
}
function locationOf(root, { path: path9, rawPath }) {
  return rawPath ? Buffer.concat([Buffer.from(`${root}/`), Buffer.from(rawPath, "latin1")]) : `${root}/${path9}`;
}

// src/sources/changes.ts
var RAW_DIFF = ["--raw", "-z", "--no-abbrev", "--no-renames", "--no-ext-diff", "--ignore-submodules=dirty"];
var knownOid = (oid) => oid && /[^0]/.test(oid) ? oid : void 0;
var rawFields = (output) => output.toString("latin1").split("\0").slice(0, -1);
function parseChange(header, rawPath) {
  const parents = header.lastIndexOf(":") + 1;
  const fields = header.slice(parents).split(" ");
  const mode = fields[parents] ?? "";
  const wasFile = typeOfMode(fields[0] ?? "") !== "submodule";
  return {
    file: { ...fileAt(rawPath), type: typeOfMode(mode), oid: knownOid(fields[2 * parents + 1]) },
    deleted: Number(mode) === 0,
    oldOid: wasFile ? knownOid(fields[parents + 1]) : void 0
  };
}
function parseChanges(output) {
  const fields = rawFields(output);
  const changes = [];
  for (let index = 0; index < fields.length; index += 2)
    changes.push(parseChange(fields[index] ?? "", fields[index + 1] ?? ""));
  return changes;
}
var changesInCommit = (repository, base, commit) => parseChanges(git(repository, ["diff-tree", "-r", ...RAW_DIFF, base, commit, "--"]));
var changesInIndex = (repository, base) => parseChanges(git(repository, ["diff-index", "--cached", ...RAW_DIFF, base, "--"]));
var changesInWorktree = async (repository, base) => parseChanges((await gitInBackground(repository, ["diff", ...RAW_DIFF, base, "--"])).stdout);

// src/sources/checkout-tree.ts
function checkoutTree(repository, commit) {
  const disk = filesOnDisk(repository.root);
  const committed = filesInCommit(repository, commit);
  const isEdited = (path9) => gitRecords(repository, ["diff", "--name-only", "-z", "--no-ext-diff", commit, "--", path9]).length > 0;
  return followingLinks({
    ...disk,
    read(path9) {
      const onDisk = disk.read(path9);
      const original = onDisk && committed.read(path9);
      return original && Buffer.compare(original, onDisk) !== 0 && !isEdited(path9) ? original : onDisk;
    }
  });
}

// src/sources/paths.lazy.ts
var chunk7;
var namedFiles = (...args) => (chunk7 ??= require("./sources-paths.cjs")).namedFiles(...args);
var namedPathMatcher = (...args) => (chunk7 ??= require("./sources-paths.cjs")).namedPathMatcher(...args);

// src/sources/worktree.ts
var untrackedFile = (rawPath) => rawPath.endsWith("/") ? { ...fileAt(rawPath.slice(0, -1)), type: "submodule" } : fileAt(rawPath);
async function untrackedFiles(repository) {
  const args = ["ls-files", "-z", "--others", "--exclude-standard"];
  const { stdout, stderr } = await gitInBackground(repository, args);
  if (stderr.includes("could not open directory")) throw gitFailure(args, stderr);
  return rawFields(stdout).map(untrackedFile);
}
function trackedFiles(repository) {
  return rawFields(git(repository, ["ls-files", "-z", "-t", "--stage"])).map((record) => {
    const tab = record.indexOf("	");
    const [tag, mode, oid] = record.slice(0, tab).split(" ");
    const file = fileAt(record.slice(tab + 1));
    if (mode === "160000") return { ...file, type: "submodule" };
    return tag === "S" ? { ...file, standInOid: oid } : file;
  });
}
async function changedFiles(repository, base, listing = untrackedFiles(repository)) {
  const [changes, untracked] = await Promise.all([changesInWorktree(repository, base), listing]);
  const tracked = changes.filter(({ deleted }) => !deleted).map(
    ({ file: { oid, type, ...file } }) => type === "submodule" ? { ...file, type } : { ...file, standInOid: oid }
  );
  return [...tracked, ...untracked];
}

// src/secscan/subject.ts
var surviving = (changes) => changes.filter(({ deleted }) => !deleted).map(({ file }) => file);
async function listFiles(request, notices) {
  const { repository, subject, base, untracked } = request;
  switch (subject.from) {
    case "worktree":
      if (subject.committed) {
        const committed = { from: "commit", commit: subject.committed, whole: subject.whole };
        const edited = await changedFiles(repository, subject.committed, untracked);
        return edited.concat(await listFiles({ ...request, subject: committed }, notices));
      }
      return base && !subject.whole ? changedFiles(repository, base, untracked) : [...trackedFiles(repository), ...await (untracked ?? untrackedFiles(repository))];
    case "index":
      return subject.since ? surviving(changesInIndex(repository, subject.since)) : listIndex(repository);
    case "commit":
      return base && !subject.whole ? surviving(changesInCommit(repository, base, subject.commit)) : listCommit(repository, subject.commit);
    case "paths": {
      const { files, emptyFolders } = await namedFiles(repository.root, subject.cwd, subject.paths);
      for (const folder of emptyFolders) {
        notices.push({
          level: "warning",
          message: `${folder} is empty, or git ignores all of it; name a file to scan it anyway`
        });
      }
      return subject.committed ? files.concat(asCommitted(repository, subject.committed, files)) : files;
    }
  }
}
function asCommitted(repository, commit, files) {
  const byPath2 = new Map(files.map((file) => [file.path, file]));
  return listCommit(repository, commit, [...byPath2.keys()]).filter(({ path: path9 }) => byPath2.has(path9)).map((entry) => ({ ...byPath2.get(entry.path), ...entry }));
}
async function filesOfSubject(request, notices) {
  const files = /* @__PURE__ */ new Map();
  for (const file of await listFiles(request, notices)) {
    const key = (file.rawPath ?? file.path) + (file.oid ?? "");
    if (file.named || !files.has(key)) files.set(key, file);
  }
  return [...files.values()];
}
async function changesOfSubject({ repository, subject }, base) {
  if (subject.from === "commit") return changesInCommit(repository, base, subject.commit);
  return subject.from === "index" ? changesInIndex(repository, base) : changesInWorktree(repository, base);
}
function treeOfSubject({ repository, subject, change }, notices = []) {
  if (subject.from === "commit") return commitTree(repository, subject.commit);
  const disk = diskTree(repository.root);
  if (subject.from !== "index") return subject.committed ? checkoutTree(repository, subject.committed) : disk;
  const file = waiverFileOf(change);
  if (!disk.read(file)) return disk;
  const index = followingLinks(filesInIndex(repository));
  if (differsAt(file, disk, index))
    notices.push({ level: "warning", message: `Only what is staged of ${file} counts; stage it with git add.` });
  return { ...disk, read: (path9) => (path9 === file ? index : disk).read(path9) };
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

// src/secscan/trusted-config.ts
var MISSPELLED_PATH = CONFIG_PATH.replace(/yaml$/, "yml");
function trustedConfig(request, head, base, notices) {
  const { repository, trust, subject, shared } = request;
  if (head.list(MISSPELLED_PATH).length > 0)
    notices.push({ level: "warning", message: `${MISSPELLED_PATH} is not read; name it ${CONFIG_PATH}.` });
  const changed = base !== void 0 && differsAt(CONFIG_PATH, head, base);
  const trustsItself = trust.in === "head" || subject.from === "commit" && subject.commit === trust.commit;
  if (trustsItself || !base) {
    const own = loadConfig(head, shared);
    if (changed)
      notices.push({
        level: "notice",
        message: `${CONFIG_PATH} differs from the base's. It counts here, but the base's judges the pull request.`
      });
    return own;
  }
  const edited = changed && (!request.base || differsAt(CONFIG_PATH, head, commitTree(repository, request.base)));
  if (edited) {
    loadConfig(head, shared);
    notices.push({
      level: "notice",
      message: `This change edits ${CONFIG_PATH}. The base's version judges it; the edit counts once merged.`
    });
  }
  const reading = readConfig(base, shared);
  const { config, problems } = reading;
  if (problems.length === 0) return config;
  if (!edited && (problems.some(({ loosens }) => loosens) || losesRules(base)))
    throw new ForgeError(`the base's config must be repaired first:
${describeProblems(problems)}`);
  notices.push({
    level: "warning",
    message: `The base's config is invalid, so the defaults apply, with its own rules and whatever else in it is stricter. ${describeProblems(problems.slice(0, 1))}`
  });
  return strictPartsOf(reading, shared);
}
function losesRules(base) {
  const text2 = decodeText(base.read(CONFIG_PATH) ?? new Uint8Array());
  const ids = text2.match(/^[^#\n]*?(?<![\w-])id["']?\s*:/gm) ?? [];
  return ids.length > readConfig(base).config.secscan.rules.length;
}
function floorOf({ minSeverity, minConfidence, shared }, { secscan }) {
  for (const [key, asked] of [
    ["min_severity", minSeverity],
    ["min_confidence", minConfidence]
  ]) {
    if (shared && asked === "high" && shared.config.secscan[key] !== "high" && !shared.open.includes(`secscan.${key}`))
      throw new ForgeError(
        `${key.replace("_", "-")} loosens secscan.${key}, which the shared policy does not leave open`
      );
  }
  return { minSeverity: minSeverity ?? secscan.min_severity, minConfidence: minConfidence ?? secscan.min_confidence };
}
function unknownRuleNotices({ disable, exclude }, rules) {
  const known2 = rules.map(({ id }) => id.toLowerCase());
  return [...disable, ...exclude.flatMap((item) => item.rules ?? [])].filter((id) => !known2.includes(id.toLowerCase())).map((id) => ({
    level: "warning",
    message: `${CONFIG_PATH} names "${id}", which is no rule's id; did you mean "${closest(id, known2)}"?`
  }));
}

// src/secscan/waivers/format.lazy.ts
var chunk8;
var parseWaivers = (...args) => (chunk8 ??= require("./secscan-waivers-format.cjs")).parseWaivers(...args);

// src/secscan/waivers/dates.ts
var DAY_MS = 864e5;
var inDays = (days) => new Date(Date.now() + days * DAY_MS).toISOString().slice(0, 10);
var today = () => inDays(0);
var hasExpired = (expires) => expires !== void 0 && expires < today();

// src/secscan/waivers/waiver.ts
var lastDay = ({ expires }) => expires ?? "9999-12-31";

// src/secscan/waivers/policy.ts
function breachOf(terms, { require_reason, max_days }) {
  if (require_reason && !terms.reason?.trim()) return "the policy requires a reason";
  if (max_days !== void 0 && lastDay(terms) > inDays(max_days))
    return `the policy requires an expiry within ${max_days} days`;
  return void 0;
}

// src/secscan/waivers/stored.ts
function waiverFilesIn(tree) {
  const isWaiverFile = (path9) => path9.endsWith(`/${WAIVER_FILE_NAME}`) && path9.split("/").length === 4;
  return tree.list(CHANGES_FOLDER).flatMap((entry) => entry.type === "symlink" ? tree.list(entry.path) : entry).map(({ path: path9 }) => path9).filter(isWaiverFile);
}
function readWaivers(tree, file) {
  const bytes = tree.read(file);
  return bytes ? parseWaivers(file, bytes).map((waiver) => ({ ...waiver, file })) : [];
}
function mergedTest(merged, policy) {
  const byFingerprint = new Map(merged.map(({ fingerprint }) => [fingerprint, []]));
  for (const waiver of merged) byFingerprint.get(waiver.fingerprint)?.push(waiver);
  return (waiver) => (byFingerprint.get(waiver.fingerprint) ?? []).some(
    (old) => lastDay(waiver) <= lastDay(old) && (!breachOf(old, policy) || breachOf(waiver, policy))
  );
}
function collectWaivers({ trust, change }, policy, { head, base = EMPTY_TREE }, notices) {
  const ownFile = waiverFileOf(change);
  const mergedFiles = waiverFilesIn(base);
  const merged = mergedFiles.flatMap((file) => {
    try {
      return readWaivers(base, file);
    } catch (error2) {
      notices.push({ level: "warning", message: `The base's waivers in this file do not count. ${messageOf(error2)}` });
      return [];
    }
  });
  const isMerged = mergedTest(merged, policy);
  if (trust.in === "base") {
    const edited = waiverFilesIn(head).filter((file) => differsAt(file, head, base));
    const added = edited.flatMap((file) => readWaivers(head, file)).filter((waiver) => !isMerged(waiver));
    return trust.confirm ? { trusted: [...merged, ...added], proposed: [], policy } : { trusted: merged, proposed: added, policy };
  }
  const others = mergedFiles.filter((file) => file !== ownFile).flatMap(
    (file) => differsAt(file, head, base) ? readWaivers(head, file).filter(isMerged) : merged.filter((waiver) => waiver.file === file)
  );
  return { trusted: [...readWaivers(head, ownFile), ...others], proposed: [], policy };
}

// src/secscan/grounds.ts
function groundsOf(request) {
  const notices = [];
  const headTree = treeOfSubject(request, notices);
  const baseTree = comparedTree(request);
  hideMatchesOf(() => readConfig(baseTree ?? headTree, request.shared).config.secscan.rules);
  const config = trustedConfig(request, headTree, baseTree, notices);
  hideMatchesOf(config.secscan.rules);
  const waivers = collectWaivers(request, config.waivers, { head: headTree, base: baseTree }, notices);
  return { headTree, baseTree, config, waivers, notices };
}
function comparedTree({ repository, trust, base }) {
  if (trust.in === "base") return trust.commit ? commitTree(repository, trust.commit) : EMPTY_TREE;
  return base ? commitTree(repository, base) : void 0;
}

// src/detect/injection/catalogue.computed.ts
var AGENT_FILE_PATTERN = "(?:(?:\\.instructions\\.md|\\.prompt\\.md|\\.agent\\.md|\\.chatmode\\.md|\\.mdc)|(?:^|/)(?:(?:\\.claude|\\.opencode|\\.gemini|\\.qwen|\\.codex|\\.cursor|\\.windsurf|\\.clinerules|\\.cline|\\.kiro|\\.factory|\\.amp|\\.agents|\\.roo|\\.continue|\\.junie|\\.amazonq)/.*\\.(?:md|txt|toml)|(?:CLAUDE|GEMINI|QWEN|copilot-instructions|AGENTS|AGENT|SKILL)(?:\\.\\w+)?\\.md|(?:\\.cursorrules|\\.windsurfrules|\\.clinerules|llms\\.txt|llms-full\\.txt|\\.roorules)))$";

// src/detect/injection/agent-files.ts
var AGENT_FILE = new RegExp(AGENT_FILE_PATTERN, "i");

// src/sources/measure.ts
var import_node_fs6 = require("node:fs");
function measured({ path: path9, rawPath, oid, commit }, type, size) {
  return { path: path9, rawPath, oid, commit, type, size: Math.min(size, 2 ** 30) | 0 };
}
function measure(repository, files) {
  const readable = [];
  const special = [];
  const objects = [];
  for (const file of files) {
    if (file.oid) {
      objects.push(file);
      continue;
    }
    const stats = unlessAbsent(file.path, () => (file.named ? import_node_fs6.statSync : import_node_fs6.lstatSync)(locationOf(repository.root, file)));
    if (stats?.isFile()) readable.push(measured(file, "file", stats.size));
    else if (stats?.isSymbolicLink()) readable.push(measured(file, "symlink", stats.size));
    else if (stats && !stats.isDirectory()) special.push(file);
    else if (file.standInOid) objects.push({ ...file, oid: file.standInOid });
  }
  if (objects.length === 0) return { readable, special };
  const input = objects.map(({ oid }) => `${oid}
`).join("");
  const headers = git(repository, ["cat-file", "--batch-check", "--buffer"], { input }).toString().split("\n");
  const sized = objects.map((file, index) => measured(file, file.type, objectSize(file.path, headers[index] ?? "")));
  return { readable: readable.concat(sized), special };
}

// src/detect/content.ts
function contentOf(bytes) {
  const buffer = Buffer.isBuffer(bytes) ? bytes : Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  return {
    size: buffer.length,
    read: (start, end) => end - start === buffer.length ? buffer : buffer.subarray(start, end)
  };
}

// src/sources/archive-kind.ts
var MAX_EXPANDED_BYTES = 200 * 1024 * 1024;
var SMALLEST_ZIP = 22;
var TAR_BLOCK = 512;
var TAR_MAGIC_AT = 257;
var TAR_CHECKSUM_AT = 148;
var TAR_CHECKSUM_LENGTH = 8;
var holds = (bytes, at, magic) => bytes[at] === magic.charCodeAt(0) && [...magic].every((character, index) => bytes[at + index] === character.charCodeAt(0));
function isTarHeader(bytes) {
  const checksumEnd = TAR_CHECKSUM_AT + TAR_CHECKSUM_LENGTH;
  if (bytes.length < TAR_BLOCK || bytes[checksumEnd - 1] !== 0 && bytes[checksumEnd - 2] !== 0) return false;
  let sum = 0;
  for (let at = 0; at < TAR_BLOCK; at++)
    sum += at >= TAR_CHECKSUM_AT && at < checksumEnd ? 32 : bytes[at];
  return sum === Number.parseInt(String.fromCharCode(...bytes.subarray(TAR_CHECKSUM_AT, checksumEnd)), 8);
}
function archiveKind(firstBytes) {
  if (firstBytes[0] === 80 && firstBytes.length >= SMALLEST_ZIP && ["PK", "PK", "PK\x07\b"].some((magic) => holds(firstBytes, 0, magic))) {
    return "zip";
  }
  if (firstBytes[0] === 31 && holds(firstBytes, 1, "\x8B\b")) return "gzip";
  const hasTarMagic = firstBytes[TAR_MAGIC_AT] === 117 && ["ustar\0", "ustar  \0"].some((magic) => holds(firstBytes, TAR_MAGIC_AT, magic));
  return hasTarMagic || isTarHeader(firstBytes) ? "tar" : void 0;
}
var isArchive = (firstBytes) => archiveKind(firstBytes) !== void 0;
var UNOPENED_MAGICS = Object.values({
  xz: "\xFD7zXZ\0",
  zstd: "(\xB5/\xFD",
  lz4: '"M',
  lzip: "LZIP",
  compress: "\x9D\x90",
  sevenZip: "7z\xBC\xAF'",
  rar: "Rar!\x07"
});
var isUnopened = (firstBytes) => UNOPENED_MAGICS.some((magic) => holds(firstBytes, 0, magic)) || // bzip2, whose block size stands between the two.
holds(firstBytes, 0, "BZh") && holds(firstBytes, 4, "1AY&SY");

// src/sources/archives.lazy.ts
var chunk9;
var walkArchive = (...args) => (chunk9 ??= require("./sources-archives.cjs")).walkArchive(...args);

// src/sources/read.ts
var import_node_fs7 = require("node:fs");
function readEach(repository, files, visit) {
  const oids = [...new Set(files.flatMap(({ oid }) => oid ?? []))];
  const objects = new Map(readObjects(repository, oids).map((bytes, index) => [oids[index], bytes]));
  for (const file of files) {
    const object = objects.get(file.oid);
    if (object) visit(file, contentOf(file.type === "message" ? messageOfCommit(object) : object));
    else readFromDisk(repository.root, file, (content) => visit(file, content));
  }
  releaseObjects(objects.values());
}
var messageOfCommit = (commit) => commit.subarray(commit.indexOf("\n\n") + 2);
var scratch = Buffer.alloc(0);
function readFromDisk(root, file, visit) {
  const attempt2 = (operation) => {
    try {
      return operation();
    } catch (error2) {
      throw unreadable(file.path, error2);
    }
  };
  const location = locationOf(root, file);
  if (file.type === "symlink") {
    visit(contentOf(attempt2(() => (0, import_node_fs7.readlinkSync)(location, "buffer"))));
    return;
  }
  const descriptor = attempt2(() => (0, import_node_fs7.openSync)(location, "r"));
  function read(start, end) {
    const length = end - start;
    if (scratch.length < length) scratch = Buffer.allocUnsafeSlow(length);
    for (let filled = 0; filled < length; ) {
      const count = attempt2(() => (0, import_node_fs7.readSync)(descriptor, scratch, filled, length - filled, start + filled));
      if (count === 0) throw new ForgeError(`${file.path} changed while it was read; scan again`);
      filled += count;
    }
    return scratch.subarray(0, length);
  }
  try {
    visit(file.size <= WHOLE_READ_SIZE ? contentOf(read(0, file.size)) : { size: file.size, read });
  } finally {
    (0, import_node_fs7.closeSync)(descriptor);
  }
}
var WHOLE_READ_SIZE = 1024 * 1024;

// src/secscan/inspect.ts
var SIGNATURE_SIZE = 512;
var LFS_POINTER = /^version https:\/\/git-lfs\.github\.com\/spec\/v1\r?\noid sha256:[0-9a-f]{64}\r?\nsize \d+\r?\n?$/;
var emptyInspection = () => ({ sightings: [], skipped: [], files: 0, bytes: 0 });
function inspectFiles(repository, files, detection, inspection) {
  const scan = createScanner(detection.kinds, detection.custom, detection.allow);
  readEach(repository, files, ({ path: path9, type, commit }, content) => {
    const record = (findings) => {
      for (const finding of findings) inspection.sightings.push(commit ? { ...finding, commit } : finding);
    };
    const signature = content.read(0, Math.min(content.size, SIGNATURE_SIZE));
    const reason = type === "symlink" ? "symlink" : whyUnread(signature, content);
    if (reason) inspection.skipped.push({ path: path9, reason });
    else if (type !== "message") {
      inspection.files++;
      inspection.bytes += content.size;
    }
    if (!isArchive(signature)) return record(scan(content, { path: path9 }));
    const archive = content.read(0, content.size);
    const causes = walkArchive(archive, path9, (entry, bytes) => {
      if (isUnopened(bytes)) inspection.skipped.push({ path: `${path9}!/${entry}`, reason: "compressed" });
      record(scan(contentOf(bytes), { path: path9, entry: entry || void 0 }));
    });
    if (causes.length > 0) record([unreadableArchiveFinding(path9, sha256(archive), causes)]);
  });
}
function whyUnread(signature, { size }) {
  if (isUnopened(signature)) return "compressed";
  return size < SIGNATURE_SIZE && LFS_POINTER.test(signature.toString("latin1")) ? "lfs-pointer" : void 0;
}

// src/secscan/batches.ts
var NEXT_BATCH = 0;
var FILES_DONE = 1;
var FILE_OVERHEAD = 2048;
var DISK_BATCH_WEIGHT = 512 * 1024;
var OBJECT_BATCH_WEIGHT = 8 * 1024 * 1024;
var weightOf = (files) => files.reduce((sum, { size }) => sum + size + FILE_OVERHEAD, 0);
function inReadingOrder(files) {
  const firstPaths = /* @__PURE__ */ new Map();
  for (const { oid, path: path9 } of files) if (!firstPaths.has(oid)) firstPaths.set(oid, path9);
  const compare = (a = "", b = "") => Number(a > b) - Number(a < b);
  const objects = files.filter(({ oid }) => oid).sort((a, b) => compare(firstPaths.get(a.oid), firstPaths.get(b.oid)) || b.size - a.size || compare(a.oid, b.oid));
  return objects.concat(files.filter(({ oid }) => !oid).sort((a, b) => b.size - a.size));
}
function createJob(repository, detection, files) {
  const ordered = inReadingOrder(files);
  const batches = [];
  let weight = Number.POSITIVE_INFINITY;
  for (const [index, file] of ordered.entries()) {
    const isSameObject = file.oid !== void 0 && file.oid === ordered[index - 1]?.oid;
    if (!isSameObject && weight >= (file.oid ? OBJECT_BATCH_WEIGHT : DISK_BATCH_WEIGHT)) {
      batches.push([]);
      weight = 0;
    }
    batches.at(-1)?.push(file);
    weight += file.size + FILE_OVERHEAD;
  }
  return { repository, detection, batches, counters: new Int32Array(new SharedArrayBuffer(8)) };
}
function drain({ repository, detection, batches, counters }, onProgress) {
  const inspection = emptyInspection();
  for (; ; ) {
    const batch = batches[Atomics.add(counters, NEXT_BATCH, 1)];
    if (!batch) return inspection;
    inspectFiles(repository, batch, detection, inspection);
    const done = Atomics.add(counters, FILES_DONE, batch.length) + batch.length;
    onProgress?.(done);
  }
}

// src/secscan/threads.lazy.ts
var chunk10;
var hire = (...args) => (chunk10 ??= require("./secscan-threads.cjs")).hire(...args);

// src/secscan/pool.ts
var MAX_FILE_MEGABYTES = 200;
var WEIGHT_PER_THREAD = 1024 * 1024;
var MAX_THREADS = 8;
var MAX_THREADS_FOR_HISTORY = 2;
var isOversized = ({ size }) => size > MAX_FILE_MEGABYTES * 1024 * 1024;
async function inspectAll(repository, files, detection, options) {
  const helpers = [];
  const most = files.some(({ commit }) => commit) ? MAX_THREADS_FOR_HISTORY : MAX_THREADS;
  const helpersFor = (weight, batches = most) => {
    const threads = Math.min(Math.floor(Math.sqrt(weight / WEIGHT_PER_THREAD)), batches, most);
    if (threads > 1) hire(helpers, threads, detection);
    return helpers;
  };
  try {
    helpersFor(files.length * FILE_OVERHEAD);
    return await inspectWith(helpersFor, repository, files, detection, options);
  } finally {
    for (const helper of helpers) helper.dismiss();
  }
}
async function inspectWith(helpersFor, repository, files, detection, { onProgress, passOverOversized }) {
  const { readable: measured2, special } = measure(
    repository,
    files.filter(({ type }) => type !== "submodule")
  );
  const oversized = measured2.find(isOversized);
  if (oversized && !passOverOversized) {
    throw new ForgeError(
      `${oversized.path} is larger than the ${MAX_FILE_MEGABYTES} MB limit; to leave it out, list it under secscan.exclude in ${CONFIG_PATH}`
    );
  }
  const readable = measured2.filter((file) => !isOversized(file));
  const job = createJob(repository, detection, readable);
  const theirs = helpersFor(weightOf(readable), job.batches.length).map((helper) => helper.take(job));
  const drainHere = async () => drain(job, (done) => onProgress?.(done, readable.length));
  const parts = await Promise.all([...theirs, drainHere()]);
  const sightings = parts.flatMap((part) => part.sightings);
  hideValuesOf(sightings);
  const unread = [
    ...files.filter(({ type }) => type === "submodule").map(({ path: path9 }) => ({ path: path9, reason: "submodule" })),
    ...special.map(({ path: path9 }) => ({ path: path9, reason: "special-file" }))
  ];
  return {
    sightings,
    skipped: unread.concat(parts.flatMap((part) => part.skipped)),
    files: parts.reduce((sum, part) => sum + part.files, 0),
    bytes: parts.reduce((sum, part) => sum + part.bytes, 0)
  };
}

// src/secscan/baseline.ts
async function existingIn(request, { detection, counts, linked }, sightings) {
  const { repository, base } = request;
  const paths = new Set(sightings.filter(({ commit }) => !commit).map(({ path: path9 }) => path9));
  if (!base || paths.size === 0) return () => false;
  const tree = filesInCommit(repository, base);
  const before = [
    ...listCommit(repository, base, [...paths]).filter(({ path: path9 }) => paths.has(path9) && !linked.has(path9)),
    ...[...paths].filter((path9) => linked.has(path9)).flatMap((path9) => filesBehind(tree, path9))
  ];
  const known2 = new Set(before.map(({ path: path9 }) => path9));
  const deleted = known2.size === paths.size ? [] : (await changesOfSubject(request, base)).filter((change) => change.deleted && change.oldOid);
  const gone = deleted.map(({ file, oldOid }) => ({ path: file.path, oid: oldOid }));
  const earlier = (await sightingsIn(request, [...before, ...gone], detection)).filter(counts);
  const fingerprints = new Set(earlier.map(({ fingerprint }) => fingerprint));
  const moved2 = earlier.filter(({ path: path9 }) => !known2.has(path9));
  const values = new Set(moved2.map(({ valueKey }) => valueKey));
  const loaded = new Set(moved2.filter(({ path: path9 }) => AGENT_FILE.test(path9)).map(({ valueKey }) => valueKey));
  return ({ kind, path: path9, fingerprint, valueKey, commit }) => {
    if (commit) return false;
    if (known2.has(path9)) return fingerprints.has(fingerprint);
    return (kind === "prompt-injection" && AGENT_FILE.test(path9) ? loaded : values).has(valueKey);
  };
}
async function lackingIn(base, request, detection, sightings) {
  const paths = [...new Set(sightings.map(({ path: path9 }) => path9))];
  let lacking = sightings;
  for (const within2 of [paths, []]) {
    if (lacking.length === 0) break;
    const earlier = await sightingsIn(request, listCommit(request.repository, base, within2), detection);
    const values = new Set(earlier.map(({ valueKey }) => valueKey));
    lacking = lacking.filter(({ valueKey }) => !values.has(valueKey));
  }
  return lacking;
}
async function sightingsIn({ repository }, files, detection) {
  return (await inspectAll(repository, files, detection, { passOverOversized: true })).sightings;
}

// src/secscan/company.ts
var import_node_path7 = require("node:path");

// src/detect/secrets/formats/keys/pairs.ts
var AMONG_FIXTURES = "a key pair among fixtures";
var KEY_EXTENSION = /\.(?:pem|key|der|crt|cert?|csr|pub|p8|pk8|p12|pfx|jks|jwks?|ppk|asc|gpg)$/;
var KEY_AS_DATA = /(?:jwks?|private|public).*\.(?:json|txt|xml)$/;
var KEY_MATERIAL = new RegExp(`${KEY_EXTENSION.source}|${KEY_AS_DATA.source}`, "i");
var PUBLIC_HALF = /\.(?:crt|cert?|csr|pub)$|(?<![a-z])(?:pub|public|cert|certificate|crt|chain|ca)(?:key)?(?![a-z])/i;
var HALF_OR_FORMAT = /\.\w+$|priv(?:ate)?|pub(?:lic)?|cert(?:ificate)?|crt|secret|key|pkcs\d+|[\W_]/gi;
var stemOf = (name) => name.replace(HALF_OR_FORMAT, "").toLowerCase();
function hasPublicHalf(name, others) {
  const material = others.filter((other) => other !== name && KEY_MATERIAL.test(other));
  const isCollection = KEY_MATERIAL.test(name) && material.length > 1;
  const isHalf = (other) => PUBLIC_HALF.test(other) && (isCollection || stemOf(other) === stemOf(name));
  return material.some(isHalf) || name.endsWith(".key") && material.includes(name.replace(/key$/, "pem"));
}

// src/secscan/company.ts
async function inCompany(request, sightings) {
  const keys = sightings.filter(({ unsettled, entry }) => unsettled?.isLoneKey && !entry);
  const present = await pathsAround(
    request,
    keys.filter(({ commit }) => !commit)
  );
  const foldersIn = memoised(
    (commit) => namesByFolder(commit ? listCommit(request.repository, commit).map(({ path: path9 }) => path9) : present)
  );
  const isPaired = ({ path: path9, commit = "" }) => hasPublicHalf(import_node_path7.posix.basename(path9), foldersIn(commit).get(import_node_path7.posix.dirname(path9)) ?? []);
  const paired = new Set(keys.filter(isPaired));
  const committedAt = sightings.some(({ unsettled }) => unsettled?.expiresAt) ? commitTime(request) : 0;
  return sightings.map((sighting) => {
    if (!sighting.unsettled) return sighting;
    const { unsettled, ...settled } = sighting;
    const hadExpired = (unsettled.expiresAt ?? committedAt) < committedAt;
    const confidenceReason = hadExpired ? "expired before the commit" : paired.has(sighting) && AMONG_FIXTURES;
    return confidenceReason ? { ...settled, confidence: "low", confidenceReason } : settled;
  });
}
async function pathsAround(request, keys) {
  if (keys.length === 0) return [];
  const { subject, repository } = request;
  const folders = [...new Set(keys.map(({ path: path9 }) => import_node_path7.posix.dirname(path9)))];
  const whole = subject.from === "paths" ? { ...subject, paths: folders, cwd: repository.root } : subject.from === "index" ? { ...subject, since: void 0 } : { ...subject, whole: true };
  return (await filesOfSubject({ ...request, subject: whole }, [])).map(({ path: path9 }) => path9);
}
function namesByFolder(paths) {
  const folders = /* @__PURE__ */ new Map();
  for (const path9 of paths) {
    const names = folders.get(import_node_path7.posix.dirname(path9)) ?? [];
    folders.set(import_node_path7.posix.dirname(path9), names);
    names.push(import_node_path7.posix.basename(path9));
  }
  return folders;
}
function commitTime({ repository, subject }) {
  const commit = subject.from === "commit" ? subject.commit : "HEAD";
  const [time = 0] = [`${commit}^2`, commit].flatMap((revision) => {
    const { ok, stdout } = tryGit(repository, ["rev-list", "--max-count=1", "--timestamp", revision, "--"]);
    return ok ? Number.parseInt(stdout.toString(), 10) : [];
  });
  return Math.min(time, Date.now() / 1e3);
}

// src/sources/history.ts
var import_node_fs8 = require("node:fs");
var import_node_path8 = { __proto__: require("node:path"), default: require("node:path") };
function listCommits(repository, range) {
  const commits = revList(repository, range, ["--topo-order", "--reverse"]);
  if (endsAtCut(repository, commits))
    throw new ForgeError("this shallow clone lacks commits that the history scan needs; run: git fetch --unshallow");
  return commits;
}
function revList(repository, { head, not, everyRef }, options = []) {
  const tips = [...everyRef ? ["--branches", "--tags", "--remotes"] : [], ...head ? [head] : []];
  const args = ["rev-list", ...options, ...tips, ...not.map((commit) => `^${commit}`), "--"];
  return git(repository, args).toString().split("\n").slice(0, -1);
}
function endsAtCut(repository, commits) {
  const file = import_node_path8.default.resolve(repository.root, gitText(repository, ["rev-parse", "--git-path", "shallow"]));
  const boundary = new Set(unlessAbsent(file, () => (0, import_node_fs8.readFileSync)(file, "utf8"))?.split("\n"));
  const cut = readObjects(
    repository,
    commits.filter((commit) => boundary.has(commit))
  );
  return cut.some((commit) => /^tree \w+\nparent /.test(commit.toString("latin1", 0, 100)));
}
var RECORD = /(:[^\0]*)\0([^\0]*)\0|([^\0]*)\0/g;
function filesOfCommits(repository, commits) {
  if (commits.length === 0) return [];
  const args = ["diff-tree", "--stdin", "-r", "--root", "-c", ...RAW_DIFF];
  const listing = git(repository, args, { input: `${commits.join("\n")}
` }).toString("latin1");
  const known2 = /* @__PURE__ */ new Map();
  const files = [];
  let commit = "";
  for (const [, header, spelling = "", next = commit] of listing.matchAll(RECORD)) {
    commit = next;
    const change = header && parseChange(header, spelling);
    if (!change || change.deleted) continue;
    const { path: path9, rawPath, type, oid } = change.file;
    const versions = known2.get(path9) ?? { path: path9, oids: /* @__PURE__ */ new Set() };
    known2.set(path9, versions);
    if (!versions.oids.has(oid)) files.push({ path: versions.path, rawPath, type, oid, commit });
    versions.oids.add(oid);
  }
  return files;
}

// src/secscan/past.ts
async function scanPast(range, request, selection, { custom, allow }, present) {
  const { repository, subject, base, onProgress } = request;
  const detection = { kinds: ["secret"], custom, allow };
  const commits = listCommits(repository, range);
  const messages = commits.map(
    (commit) => ({ path: COMMIT_MESSAGE_PATH, oid: commit, type: "message", commit })
  );
  const done = new Set(present.wanted.map(({ oid, path: path9 }) => `${oid}${path9}`));
  const isNamed = subject.from === "paths" ? namedPathMatcher(repository.root, subject.cwd, subject.paths) : () => true;
  const versions = filesOfCommits(repository, commits).filter(
    ({ oid, path: path9 }) => isNamed(path9) && !done.has(`${oid}${path9}`)
  );
  const { wanted, excluded } = selection.split([...versions, ...messages]);
  const inspection = await inspectAll(repository, wanted, detection, { onProgress });
  const age = new Map(commits.map((commit, index) => [commit, index]));
  const ageOf = ({ commit = "" }) => age.get(commit) ?? 0;
  const seen = new Set(present.sightings.map(({ fingerprint }) => fingerprint));
  const firsts = inspection.sightings.filter(selection.reports).sort((a, b) => ageOf(a) - ageOf(b)).filter(({ fingerprint }) => !seen.has(fingerprint) && seen.add(fingerprint));
  const sightings = base && range.not.length > 0 ? await lackingIn(base, request, detection, firsts) : firsts;
  return { commits: commits.length, sightings, skipped: [...excluded, ...inspection.skipped] };
}

// src/secscan/agent-links.ts
var holdsAgentFiles = (folder) => /^\.github(?:\/|$)/.test(folder) || AGENT_FILE.test(`${folder}/a.md`);
function linkedAgentFiles(request, selection, seen) {
  const trees = treesOf(request);
  const links = /* @__PURE__ */ new Set([...seen.links, ...standingLinks(request, selection, seen, trees)]);
  if (links.size === 0) return [];
  const scanned = new Set(seen.files.map(({ path: path9 }) => path9));
  const found2 = trees.flatMap((tree) => [...links].flatMap((link2) => filesBehind(tree, link2))).filter(({ path: path9, target, via }) => AGENT_FILE.test(path9) && [target, ...via].some((step) => scanned.has(step))).filter(({ target }) => !AGENT_FILE.test(target) || selection.hidesSomeOf(target)).map(
    ({ path: path9, target, oid }) => ({ path: path9, target, oid, rawPath: Buffer.from(target).toString("latin1") })
  );
  return selection.split(found2).wanted;
}
function treesOf({ repository, subject }) {
  if (subject.from === "commit") return [filesInCommit(repository, subject.commit)];
  if (subject.from === "index") return [filesInIndex(repository)];
  const disk = filesOnDisk(repository.root);
  return subject.committed ? [disk, filesInCommit(repository, subject.committed)] : [disk];
}
function standingLinks(request, selection, seen, [tree]) {
  const { repository, subject, base, shard, only } = request;
  const isPartial = shard !== void 0 || only !== void 0;
  const isWhole = !base || "whole" in subject && subject.whole;
  if (subject.from === "paths" || isWhole && !isPartial) return [];
  if (isPartial || seen.links.length > 0 || seen.files.some(({ path: path9 }) => selection.hidesSomeOf(path9))) {
    const entries = subject.from === "commit" ? listLinks(repository, subject.commit) : listIndex(repository);
    return entries.filter(({ type }) => type === "symlink").map(({ path: path9 }) => path9);
  }
  const near = subject.from === "commit" && tree ? tree : filesOnDisk(repository.root);
  return near.linksNear(holdsAgentFiles).filter((link2) => AGENT_FILE.test(link2) || holdsAgentFiles(link2));
}

// src/secscan/present.ts
async function scanPresent(request, files, selection, detection) {
  const { repository, onProgress } = request;
  const { wanted, excluded } = selection.split(files);
  const paths = /* @__PURE__ */ new Set();
  const firsts = [];
  const otherVersions = [];
  for (const file of wanted) {
    (paths.has(file.rawPath ?? file.path) ? otherVersions : firsts).push(file);
    paths.add(file.rawPath ?? file.path);
  }
  const inspection = await inspectAll(repository, firsts, detection, { onProgress });
  const links = inspection.skipped.filter(({ reason }) => reason === "symlink").map(({ path: path9 }) => path9);
  const linked = linkedAgentFiles(request, selection, { files, links });
  let sightings = inspection.sightings;
  const targets = new Map(linked.map(({ path: path9, target }) => [path9, target]));
  for (const round of roundsOf([...otherVersions, ...linked])) {
    const known2 = new Set(sightings.map(identityOf));
    const more = (await inspectAll(repository, round, detection, {})).sightings.filter((sighting) => {
      const target = targets.get(sighting.path);
      const isHere = !target || sighting.kind === "prompt-injection" || !selection.covers({ ...sighting, path: target });
      return isHere && !known2.has(identityOf(sighting));
    });
    sightings = sightings.concat(more);
  }
  sightings = sightings.filter(selection.reports);
  return {
    ...inspection,
    wanted,
    linked: new Set(targets.keys()),
    sightings,
    skipped: [...excluded, ...inspection.skipped],
    notices: [...nestedConfigNotices(wanted), ...linkNotices(targets, sightings)]
  };
}
var identityOf = ({ fingerprint, confidence }) => fingerprint + confidence;
var roundsOf = (files) => [files.filter(({ oid }) => !oid), files.filter(({ oid }) => oid)].filter((round) => round.length > 0);
function nestedConfigNotices(files) {
  const [first, ...rest] = new Set(files.map(({ path: path9 }) => path9).filter((path9) => path9.endsWith(`/${CONFIG_PATH}`)));
  if (first === void 0) return [];
  const named = rest.length > 0 ? `${first} and ${rest.length} more like it are` : `${first} is`;
  return [{ level: "warning", message: `${named} not read: only the ${CONFIG_PATH} at the root counts.` }];
}
function linkNotices(targets, sightings) {
  const flagged = new Set(targets.size > 0 ? sightings.map(({ path: path9 }) => path9) : []);
  return [...targets].filter(([path9]) => flagged.has(path9)).map(([path9, target]) => ({
    level: "notice",
    message: `Agents read ${target} as ${path9}, so it is judged as that.`
  }));
}

// src/secscan/selection.ts
function exclusionMatcher(globs) {
  const matches = globMatcher(globs.every((glob) => glob.startsWith("!")) ? [] : globs);
  return (path9) => path9 === COMMIT_MESSAGE_PATH ? globs.includes(path9) : matches(path9);
}
function createSelection({ exclude, disable }, { only = [], shard }) {
  const isExcluded = exclusionMatcher(
    exclude.filter(({ kinds, rules }) => !kinds && !rules).flatMap(({ paths }) => paths)
  );
  const narrower = exclude.filter(({ kinds, rules }) => kinds || rules).map((item) => ({ ...item, covers: exclusionMatcher(item.paths) }));
  const isAsked = only.length > 0 ? globMatcher(splitAtCommas(only)) : () => true;
  const reports = ({ rule, kind, path: path9 }) => !namesRule(disable, rule) && !narrower.some(({ kinds, rules, covers }) => (kinds?.includes(kind) || namesRule(rules, rule)) && covers(path9));
  return {
    split(files) {
      const wanted = [];
      const excluded = [];
      for (const file of files) {
        if (shard && !isInShard(file.path, shard)) continue;
        if (file.type !== "message" && !isAsked(file.path)) continue;
        if (!file.named && isExcluded(file.path)) excluded.push({ path: file.path, reason: "excluded" });
        else wanted.push(file);
      }
      return { wanted, excluded };
    },
    reports,
    covers: (finding) => !isExcluded(finding.path) && reports(finding),
    hidesSomeOf: (path9) => isExcluded(path9) || narrower.some(({ covers }) => covers(path9))
  };
}

// src/secscan/waivers/standing.ts
function noteOf(waiver, policy) {
  const { file, reason, expires, renewed_by: by = waiver.by, renewed_at: at = waiver.at } = waiver;
  const expired = hasExpired(expires) || void 0;
  return { file, reason, by, at, expires, expired, refused: breachOf(waiver, policy) };
}
var isInForce = (note) => note !== void 0 && !note.expired && !note.refused;
function bestByFingerprint(waivers, policy) {
  const rankOf = (waiver) => `${Number(isInForce(noteOf(waiver, policy)))}${lastDay(waiver)}`;
  const best = /* @__PURE__ */ new Map();
  for (const waiver of waivers) {
    const rival = best.get(waiver.fingerprint);
    if (!rival || rankOf(waiver) >= rankOf(rival)) best.set(waiver.fingerprint, waiver);
  }
  return best;
}
function waiverLookup({ trusted, proposed, policy }) {
  const sides = [trusted, proposed].map((waivers) => bestByFingerprint(waivers, policy));
  return (fingerprint) => {
    const [merged, added] = sides.map((side) => side.get(fingerprint)).map((found2) => found2 && noteOf(found2, policy));
    if (isInForce(merged)) return { status: "waived", waiver: merged };
    return isInForce(added) ? { status: "pending", waiver: added } : { waiver: added ?? merged };
  };
}

// src/secscan/verdict.ts
var reachesFloor = ({ severity, confidence }, { minSeverity, minConfidence }) => (severity === "high" || minSeverity === "medium") && (confidence !== "low" || minConfidence === "low");
function judge(items, { waivers, isExisting, ...floor }) {
  const standingOf = waiverLookup(waivers);
  function statusOf2(item, { status }) {
    if (status === "waived") return status;
    if (!reachesFloor(item, floor)) return "below-threshold";
    return isExisting(item) ? "existing" : status ?? "blocking";
  }
  return items.map((item) => {
    const standing2 = standingOf(item.fingerprint);
    return { ...item, status: statusOf2(item, standing2), ...standing2.waiver && { waiver: standing2.waiver } };
  });
}

// src/secscan/waivers/renamed.ts
var import_node_path9 = require("node:path");
var MAX_GUESSES = 50;
var lacksWaiver = ({ status, waiver, commit }) => (status === "blocking" || status === "existing") && !waiver && !commit;
async function pathsGone({ request, grounds }, orphans) {
  const named = [...new Set(orphans.flatMap(({ path: path9 }) => path9 ?? []))];
  const gone = named.filter((path9) => isInTree(path9) && grounds.headTree.list(path9).length === 0);
  if (!request.base || orphans.every(({ path: path9 }) => path9)) return gone;
  const deleted = (await changesOfSubject(request, request.base)).filter((change) => change.deleted);
  return [.../* @__PURE__ */ new Set([...gone, ...deleted.map(({ file }) => file.path)])];
}
function underOldPaths(files, oldPaths) {
  let guesses = MAX_GUESSES;
  const names = oldPaths.map((path9) => import_node_path9.posix.basename(path9));
  return files.flatMap((file) => {
    const name = import_node_path9.posix.basename(file.path);
    const rawPath = file.rawPath ?? Buffer.from(file.path).toString("latin1");
    const namesakes = oldPaths.filter((_, index) => names[index] === name).slice(0, MAX_GUESSES);
    const others = namesakes.length > 0 ? [] : oldPaths.slice(0, guesses);
    guesses -= others.length;
    return [...namesakes, ...others].map((path9) => ({ ...file, path: path9, rawPath }));
  });
}
async function withFormerWaivers(findings, scan) {
  const open2 = new Set(findings.filter(lacksWaiver).map(({ path: path9 }) => path9));
  const found2 = new Set(findings.map(({ fingerprint }) => fingerprint));
  const orphans = scan.grounds.waivers.trusted.filter(({ fingerprint }) => !found2.has(fingerprint));
  if (open2.size === 0 || orphans.length === 0) return findings;
  const files = scan.files.filter(({ path: path9 }) => open2.has(path9));
  const guesses = underOldPaths(files, await pathsGone(scan, orphans));
  if (guesses.length === 0) return findings;
  const { sightings } = await inspectAll(scan.request.repository, guesses, scan.detection, {});
  const fileOf = new Map(orphans.map(({ fingerprint, file }) => [fingerprint, file]));
  const byValue = /* @__PURE__ */ new Map();
  for (const { fingerprint, path: path9, valueKey } of sightings) {
    const file = fileOf.get(fingerprint);
    if (file) byValue.set(valueKey, { file, fingerprint, path: path9 });
  }
  return findings.map((finding) => {
    const formerWaiver = lacksWaiver(finding) && byValue.get(finding.valueKey);
    return formerWaiver ? { ...finding, formerWaiver } : finding;
  });
}

// src/secscan/scan.ts
async function runScan(request, given) {
  const { change, history, shard, onlyNew } = request;
  const listingNotices = [];
  const grounds = given ?? groundsOf(request);
  const [files, { floor, detection, rules }] = await Promise.all([
    filesOfSubject(request, listingNotices),
    prepare(request, grounds)
  ]);
  const { waivers, notices } = grounds;
  const config = grounds.config.secscan;
  const selection = createSelection(config, request);
  const present = await scanPresent(request, files, selection, detection);
  const past = history && await scanPast(history, request, selection, detection, present);
  const sightings = await inCompany(request, present.sightings.concat(past?.sightings ?? []).sort(byPlace));
  const counts = (sighting) => reachesFloor(sighting, floor) && selection.covers(sighting);
  const inBase = (some) => existingIn(request, { detection, counts, linked: present.linked }, some);
  const isExisting = await inBase(onlyNew ? sightings.filter((sighting) => reachesFloor(sighting, floor)) : []);
  const judged = judge(sightings, { ...floor, waivers, isExisting });
  const blockers = judged.filter(isBlocking);
  const mayBeSpared = !onlyNew && blockers.length > 0 && isAboutChange(request);
  const advised = await withFormerWaivers(judged, { request, grounds, detection, files });
  const findings = advised.map(({ valueKey: _, ...finding }) => finding);
  notices.push(...listingNotices, ...present.notices, ...unknownRuleNotices(config, rules));
  const result = {
    version: 1,
    change,
    blocked: blockers.length > 0,
    scanned: { files: present.files, bytes: present.bytes, ...past && { commits: past.commits } },
    skipped: eachOnce([...present.skipped, ...past?.skipped ?? []]),
    findings,
    ...floor,
    blocksOnlyOnExisting: mayBeSpared && blockers.every(await inBase(blockers)),
    shard,
    proposal: { proposed: waivers.proposed, policy: waivers.policy },
    rules: rules.filter(({ id }) => !namesRule(config.disable, id)),
    notices
  };
  return redacted(result);
}
var isAboutChange = ({ subject }) => subject.from === "worktree" ? !subject.whole : subject.from !== "paths";
async function prepare(request, grounds) {
  const floor = floorOf(request, grounds.config);
  const { rules: own, disable, allow } = grounds.config.secscan;
  const custom = own.filter(({ id }) => !namesRule(disable, id));
  createScanner(KINDS, custom);
  const rules = listRules(own).map((rule) => own.some(({ id }) => id === rule.id) ? rule : vouched(rule));
  return { floor, detection: { kinds: KINDS, custom, allow }, rules };
}
var compareText = (a = "", b = "") => a < b ? -1 : Number(a > b);
var byPlace = (a, b) => compareText(a.path, b.path) || compareText(a.entry, b.entry) || a.line - b.line || a.column - b.column || compareText(a.fingerprint, b.fingerprint);
function eachOnce(skipped) {
  const byPath2 = new Map(skipped.toReversed().map((item) => [item.path, item]));
  return [...byPath2.values()].sort((a, b) => compareText(a.path, b.path));
}

// src/report/confirmation.ts
var CONFIRM_COMMAND = "/secscan confirm";
var SET_PREFIX = "all-";
var MAX_NAMED_ONE_BY_ONE = 10;
var DIGEST_LENGTH = 32;
function setName({ proposed }) {
  const terms = new Set(proposed.map(({ fingerprint, expires = "" }) => `${fingerprint} ${expires}`));
  return SET_PREFIX + sha256([...terms].sort().join("\n")).slice(0, DIGEST_LENGTH);
}
var confirmationOf = (pending, proposal) => `${CONFIRM_COMMAND} ${pending.length > MAX_NAMED_ONE_BY_ONE ? setName(proposal) : pending.join(" ")}`;

// src/secscan/waivers/early.ts
function earlyWaivers({ proposed, policy }, judged, needConsent) {
  const status = needConsent ? "pending" : "below-threshold";
  const pending = new Set(judged.filter(({ status: status2 }) => status2 === "pending").map(({ fingerprint }) => fingerprint));
  return [...bestByFingerprint(proposed, policy).values()].map((stored) => ({ stored, waiver: noteOf(stored, policy) })).filter(({ stored, waiver }) => isInForce(waiver) && !pending.has(stored.fingerprint)).map(({ stored: { fingerprint, rule, path: path9 }, waiver }) => ({ fingerprint, rule, path: path9, status, waiver }));
}
function earlyWaiverNotices({ proposed }, judged) {
  const found2 = new Set(judged.map(({ fingerprint }) => fingerprint));
  const idle = proposed.filter(({ fingerprint }) => !found2.has(fingerprint));
  if (idle.length === 0) return [];
  const message = `This change adds or extends ${idle.length} waiver(s) for findings that it does not hold, first in ${idle[0]?.file}. They will count once merged.`;
  return [{ level: "warning", message }];
}

// src/action/api.lazy.ts
var chunk11;
var connect = (...args) => (chunk11 ??= require("./action-api.cjs")).connect(...args);

// src/action/api-failure.ts
var MAX_REASON = 200;
var answerOf = (error2) => error2.response;
var statusOf = (error2) => answerOf(error2)?.status;
var isRateLimit = ({ status, headers }, text2) => status === 429 || status === 403 && (headers["x-ratelimit-remaining"] === "0" || headers["retry-after"] !== void 0 || /rate limit/i.test(text2));
function isRefusal(error2) {
  const answer = answerOf(error2);
  return answer !== void 0 && [403, 404].includes(answer.status) && !isRateLimit(answer, messageOf(error2));
}
function describeApiFailure(error2) {
  const status = statusOf(error2);
  const [reason = ""] = messageOf(error2).split(/\n| - https:/);
  const isReadable = reason.length <= MAX_REASON && !reason.trimStart().startsWith("<");
  return `${status ? `HTTP ${status}: ` : ""}${isReadable ? reason : "an answer that is not the API's"}`;
}
function remedyFor(error2, whenRefused) {
  const answer = answerOf(error2);
  if (isRefusal(error2)) return whenRefused;
  if (answer?.status === 401 || error2.name === "ForgeError") return "Check the input `github-token`.";
  if (!answer) return "Check the runner's network and proxy, then re-run the job.";
  if (isRateLimit(answer, messageOf(error2))) return "The token has met GitHub's rate limit; re-run the job later.";
  return answer.status >= 500 ? "The fault is GitHub's; re-run the job." : "GitHub did not accept the request.";
}

// src/action/comment.lazy.ts
var chunk12;
var readComment = (...args) => (chunk12 ??= require("./action-comment.cjs")).readComment(...args);

// src/action/codeowners.lazy.ts
var chunk13;
var ownersOf = (...args) => (chunk13 ??= require("./action-codeowners.cjs")).ownersOf(...args);

// src/action/confirmers.ts
var WRITERS = ["write", "maintain", "admin"];
var CODE_OWNERS = "codeowners";
var ANY_WAIVER_FILE = waiverFileOf("any-change");
function namedConfirmers({ confirmers }, trusted) {
  if (confirmers.length === 0) return void 0;
  const names = confirmers.flatMap(
    (name) => name.toLowerCase() === CODE_OWNERS ? ownersOf(trusted, ANY_WAIVER_FILE) : name
  );
  return [...new Set(names.map((name) => name.replace(/^@/, "")))];
}
async function canWrite(api, username) {
  try {
    const { data } = await api.rest.repos.getCollaboratorPermissionLevel({ ...thisRepository(), username });
    return WRITERS.includes(data.permission);
  } catch (error2) {
    if (statusOf(error2) === 404) return false;
    throw error2;
  }
}
async function isInTeam(api, team, username) {
  const [org = "", team_slug = ""] = team.split("/");
  try {
    return (await api.rest.teams.getMembershipForUserInOrg({ org, team_slug, username })).data.state === "active";
  } catch (error2) {
    if (isRefusal(error2)) return false;
    throw error2;
  }
}
async function unlisted(api, login, confirmers) {
  if (confirmers.some((name) => name.toLowerCase() === login.toLowerCase())) return void 0;
  const teams = confirmers.filter((name) => name.includes("/"));
  for (const team of teams) if (await isInTeam(api, team, login)) return void 0;
  const unseen = "; to see a team's members, `github-token` must be one that can read the organisation's members";
  return `\`waivers.confirmers\` does not name them${teams.length > 0 ? unseen : ""}`;
}
async function objectionFinder(api, { pullRequest: { number, author }, excludeAuthor, confirmers }) {
  const barred = excludeAuthor && (author ?? (await api.rest.pulls.get({ ...thisRepository(), pull_number: number })).data.user.login);
  async function objectionTo(login) {
    if (barred && login.toLowerCase() === barred.toLowerCase())
      return "`waiver-trust: peer` excludes the pull request's author";
    if (!await canWrite(api, login)) return "they lack write access";
    return confirmers && unlisted(api, login, confirmers);
  }
  const objections = /* @__PURE__ */ new Map();
  return async (login) => {
    if (!objections.has(login)) objections.set(login, await objectionTo(login));
    return objections.get(login);
  };
}

// src/action/confirmations.ts
var MAX_EXPLAINED = 3;
function flawOf({ user, created_at, updated_at, performed_via_github_app }) {
  if (user?.type !== "User") return "it is not a person's";
  if (performed_via_github_app) return "it was posted through an app";
  if (updated_at !== created_at) return "it was edited; post a new one";
  return void 0;
}
function nearMissOf({ confirmed, mentioned }, open2, set) {
  if (open2.length === 0 || !mentioned) return void 0;
  const names = [...open2, set];
  const unconfirmed = new Set(mentioned.filter((name) => !confirmed.includes(name)));
  if (names.some((name) => unconfirmed.has(name)))
    return "the command must be on a line of its own, as plain text: not in backticks, a quote or a sentence";
  if ([...unconfirmed].some((part) => names.some((name) => name.startsWith(part))))
    return "it gives only the start of a fingerprint, and consent needs all of it";
  if (mentioned.some((name) => name.startsWith(SET_PREFIX) && name !== set))
    return "it confirmed another set of waivers than the one that the change has now";
  return confirmed.length === 0 ? "it names none of the pending fingerprints" : void 0;
}
async function findConfirmations({ fingerprints, set }, { token, notices, ...eligibility }) {
  const open2 = new Set(fingerprints);
  const confirmations = /* @__PURE__ */ new Map();
  const doubtful = [];
  try {
    const api = connect(token);
    const objectionTo = await objectionFinder(api, eligibility);
    const query = { ...thisRepository(), issue_number: eligibility.pullRequest.number, per_page: 100 };
    for await (const page of api.paginate.iterator(api.rest.issues.listComments, query)) {
      for (const comment of page.data) {
        if (!/secscan/i.test(comment.body ?? "")) continue;
        const reading = readComment(comment.body ?? "");
        const named = reading.confirmed.includes(set) ? [...open2] : reading.confirmed.filter((name) => open2.has(name));
        const login = comment.user?.login ?? "a deleted user";
        const objection = named.length > 0 ? flawOf(comment) ?? await objectionTo(login) : void 0;
        if (objection || comment.user?.type === "User") doubtful.push({ login, reading, named, objection });
        for (const fingerprint of objection ? [] : named) {
          open2.delete(fingerprint);
          confirmations.set(fingerprint, { confirmedBy: login, confirmedAt: comment.created_at });
        }
      }
      if (open2.size === 0) break;
    }
  } catch (error2) {
    const remedy = remedyFor(error2, "The job needs the permission `pull-requests: read`.");
    notices.warn(
      `New waivers stay pending, because their confirmations could not be read (${describeApiFailure(error2)}). ${remedy}`
    );
  }
  const explanations = doubtful.flatMap(({ login, reading, named, objection }) => {
    const matters = objection && named.some((fingerprint) => open2.has(fingerprint));
    const reason = matters ? objection : nearMissOf(reading, [...open2], set);
    return reason ? `The confirmation from ${login} does not count: ${reason}.` : [];
  });
  for (const explanation of [...new Set(explanations)].slice(-MAX_EXPLAINED)) notices.note(explanation);
  return confirmations;
}

// src/action/job.ts
var isFirstShard = ({ inputs }) => (inputs.shard?.index ?? 1) === 1;

// src/action/consent.ts
function acceptanceOf({ inputs: { waiverTrust }, event, target }) {
  if (waiverTrust === "head" || target.trusted === target.commit) return "push";
  if (!event.pullRequest || waiverTrust === "base") return "merge";
  return waiverTrust === "peer" ? "peer" : "writer";
}
function withConfirmations({ scan, powers, early }, confirmations) {
  function confirmed(item) {
    const confirmation = item.status === "pending" && confirmations.get(item.fingerprint);
    return confirmation ? { ...item, status: "waived", waiver: { ...item.waiver, ...confirmation } } : item;
  }
  const findings = scan.findings.map(confirmed);
  const grants = grantsOf({ powers }).map(confirmed);
  return {
    scan: { ...scan, findings, blocked: findings.some(isBlocking) },
    powers: powers && { ...powers, grants, blocked: grants.some(isBlocking) },
    early: early.map(confirmed)
  };
}
async function withConsent(job, { scan, powers }) {
  const { inputs, event, target, repository, notices } = job;
  const { pullRequest } = event;
  const { proposal } = scan;
  const acceptance = acceptanceOf(job);
  const takesComments = acceptance === "writer" || acceptance === "peer";
  const confirmers = takesComments && target.trusted ? namedConfirmers(proposal.policy, commitTree(repository, target.trusted)) : void 0;
  const asksEarly = takesComments && (inputs.powers === "error" || confirmers !== void 0);
  const judged = [...scan.findings, ...grantsOf({ powers })];
  const early = earlyWaivers(proposal, judged, asksEarly && isFirstShard(job));
  if (!asksEarly && !inputs.shard) notices.all.push(...earlyWaiverNotices(proposal, judged));
  const outcome = { scan, powers, early };
  const fingerprints = pendingIn(outcome);
  if (!takesComments || !pullRequest || fingerprints.length === 0) return { ...outcome, confirmers };
  if (confirmers?.length === 0)
    notices.warn(
      "Nobody can confirm a waiver: `waivers.confirmers` asks for code owners, and the base's CODEOWNERS gives `/.forge/changes/` none. Merge a line that does."
    );
  const confirmations = await findConfirmations(
    { fingerprints, set: setName(proposal) },
    { token: inputs.token, pullRequest, excludeAuthor: acceptance === "peer", confirmers, notices }
  );
  return { ...withConfirmations(outcome, confirmations), confirmers };
}

// src/powers/result.ts
var toPowersReport = ({ version, blocked, grants }) => ({
  version,
  blocked,
  grants
});

// src/powers/run.lazy.ts
var chunk14;
var runPowers = (...args) => (chunk14 ??= require("./powers-run.cjs")).runPowers(...args);

// src/action/ancestry.ts
var ALL_HISTORY = 2 ** 31 - 1;
var DEPTHS = [16, 128, 1024, 8192, ALL_HISTORY];
function parentsOf(store, commits) {
  return readObjects(store.repository, commits).map((bytes) => {
    const header = bytes.toString("latin1", 0, bytes.indexOf("\n\n"));
    return header.match(/(?<=^parent )\w+$/gm) ?? [];
  });
}
function graphOf(store, tips) {
  const listing = git(store.repository, ["rev-list", "--timestamp", "--parents", ...tips, "--"]).toString();
  const rows = listing.trim().split("\n");
  return new Map(
    rows.map((row) => {
      const [time, commit = "", ...parents] = row.split(" ");
      return [commit, { time: Number(time), parents }];
    })
  );
}
function reachedFrom(graph, tips) {
  const reached = new Set(tips);
  for (const commit of reached) for (const parent of graph.get(commit)?.parents ?? []) reached.add(parent);
  return reached;
}
function isSettled(store, head, bases) {
  if (![head, ...bases].every((commit) => store.has(commit))) return false;
  const shallow = store.shallowCommits();
  if (shallow.length === 0) return true;
  const graph = graphOf(store, [head, ...bases]);
  const inBases = reachedFrom(graph, bases);
  const reachedShallow = shallow.filter((commit) => graph.has(commit));
  const hiddenParents = parentsOf(store, reachedShallow);
  const edges = reachedShallow.filter((_, index) => hiddenParents[index]?.length);
  if (edges.some((edge) => !inBases.has(edge))) return false;
  const timeOf = (commit) => graph.get(commit)?.time ?? 0;
  const firstCommits = [...graph].filter(([commit, { parents }]) => !inBases.has(commit) && parents.every((parent) => inBases.has(parent))).map(([commit]) => commit);
  return firstCommits.every((first) => {
    const ancestors = reachedFrom(graph, [first]);
    return edges.every((edge) => ancestors.has(edge) || timeOf(edge) < timeOf(first));
  });
}
async function settle(store, head, bases) {
  for (const depth of DEPTHS) {
    if (isSettled(store, head, bases)) return;
    await store.fetch([head, ...bases], depth);
  }
  if (!isSettled(store, head, bases)) throw new ForgeError("origin lacks part of this change's history");
}
function mergeBase(store, head, bases) {
  return bases.length > 0 ? gitLine(store.repository, ["merge-base", head, ...bases]) : void 0;
}

// src/action/target.ts
var comparedCommit = ({ base, trusted, commit }) => base ?? (trusted === commit ? void 0 : trusted);
async function locateTarget(store, event, withHistory) {
  const { history, ...target } = await targetOf(store, event);
  const scansHistory = withHistory && history !== void 0;
  if (scansHistory) await settle(store, history.head, history.not);
  await store.require([target.commit, target.base, target.trusted].filter((commit) => commit !== void 0));
  return scansHistory ? { ...target, history } : target;
}
async function targetOf(store, event) {
  const { sha: commit, ref } = event;
  switch (event.kind) {
    case "pull-request":
      return await testMergeOf(store, event) ?? headOf(store, event);
    case "queue": {
      const { base } = event;
      return { commit, ref, base, trusted: base, whole: false, history: { head: commit, not: [base] } };
    }
    case "push":
      return event.onDefaultBranch ? defaultBranchPush(store, event) : branchPush(store, event);
    case "snapshot": {
      const trusted = event.onDefaultBranch ? commit : await defaultTip(store, event);
      return { commit, ref, base: void 0, trusted, whole: true };
    }
  }
}
async function testMergeOf(store, { merge, head, pullRequest }) {
  if (!merge || merge === head || !await store.offers(merge)) return void 0;
  const [base, merged] = parentsOf(store, [merge])[0] ?? [];
  if (base === void 0 || merged !== head) return void 0;
  const ref = `refs/pull/${pullRequest.number}/merge`;
  return { commit: merge, ref, base, trusted: base, whole: false, history: { head, not: [base] } };
}
async function headOf(store, event) {
  const { head, baseBranch, pullRequest } = event;
  const tip = baseBranch && await store.tipOf(baseBranch) || event.base;
  if (!tip) throw new ForgeError("the event names no base commit, and no base branch that origin could give");
  const base = event.base ?? tip;
  await settle(store, head, [tip, base]);
  const trusted = mergeBase(store, head, [tip]) === head ? base : tip;
  const not = [.../* @__PURE__ */ new Set([trusted, base])];
  await settle(store, head, not);
  const ref = `refs/pull/${pullRequest.number}/head`;
  return { commit: head, ref, base: mergeBase(store, head, not), trusted, whole: false, history: { head, not } };
}
async function defaultTip(store, { defaultBranch: defaultBranch2 }) {
  const tip = await store.tipOf(defaultBranch2);
  if (tip === void 0) store.assertReachable();
  return tip;
}
var previousTips = async (store, { before }) => before && await store.offers(before) ? [before] : [];
async function defaultBranchPush(store, event) {
  const { sha: commit, ref, before } = event;
  const not = await previousTips(store, event);
  if (not.length > 0) await settle(store, commit, not);
  const base = mergeBase(store, commit, not);
  return { commit, ref, base, trusted: commit, whole: !base || base !== before, history: { head: commit, not } };
}
async function branchPush(store, event) {
  const { sha: commit, ref, before } = event;
  const trusted = await defaultTip(store, event);
  if (trusted === commit && event.defaultBranch === void 0) return defaultBranchPush(store, event);
  const mainline = trusted ? [trusted] : [];
  const previous = await previousTips(store, event);
  if (previous.length > 0) await settle(store, commit, previous);
  const advances = before !== void 0 && mergeBase(store, commit, previous) === before;
  const not = advances ? [...previous, ...mainline] : mainline;
  if (mainline.length > 0) await settle(store, commit, mainline);
  const fork = mergeBase(store, commit, mainline);
  const base = advances && (!fork || mergeBase(store, fork, previous) === fork) ? before : fork;
  return { commit, ref, base, trusted, whole: !base, history: { head: commit, not } };
}

// src/action/grants.ts
async function reviewGrants(job, request, grounds) {
  const { inputs, target, notices } = job;
  if (inputs.powers === "off" || !isFirstShard(job)) return void 0;
  const base = comparedCommit(target);
  const subject = { from: "commit", commit: target.commit, whole: !base };
  const result = await runPowers({ ...request, subject, base }, { ...grounds, notices: [] });
  notices.all.push(...result.notices);
  function statusOf2(grant) {
    if (isBlocking(grant)) return inputs.powers === "error" ? grant.status : "below-threshold";
    return base || grant.status === "waived" ? grant.status : "existing";
  }
  const grants = result.grants.map((grant) => ({ ...grant, status: statusOf2(grant) }));
  return toPowersReport({ ...result, grants, blocked: grants.some(isBlocking) });
}

// src/action/reproduction.ts
var option = (name, ...values) => values[0] ? [name, ...values] : [];
function reproduction(job, change, whole) {
  const { base, history } = job.target;
  const { minSeverity, minConfidence, config, shard, scope, paths } = job.inputs;
  const common = [
    ...option("--change", change),
    ...option("--min-severity", minSeverity),
    ...option("--min-confidence", minConfidence),
    ...option("--config", config),
    ...option("--shard", shard && `${shard.index}/${shard.count}`),
    ...option("--within", ...paths)
  ];
  const past = history ? ["--history"] : [];
  if (!base) return [[...common, "--all", ...past]];
  const onlyNew = scope === "new" ? ["--only-new"] : [];
  const ofChange = [
    ...common,
    "--base",
    base,
    ...past,
    ...acceptanceOf(job) === "push" ? [] : ["--trust", "base"],
    ...onlyNew
  ];
  const ofTree = [...common, "--all", ...scope === "new" ? ["--base", base] : [], ...onlyNew];
  return whole ? [ofTree, ...history ? [ofChange] : []] : [ofChange];
}

// src/action/judge.ts
function lintOverlays(job, { config }) {
  const { inputs, target, repository, shared } = job;
  if (inputs.overlay === "off" || !isFirstShard(job)) return void 0;
  const result = lintCommit(repository, target.commit, comparedCommit(target), { shared, config });
  const enforced = inputs.overlay === "error";
  const problems = result.problems.map(
    (problem) => enforced ? problem : { ...problem, severity: "warning" }
  );
  return { result: { ...result, blocked: enforced && result.blocked, problems }, rules: vouched(lintRules()) };
}
function editedGateWorkflows({ target: { base, commit }, repository }) {
  if (!base) return [];
  const edited = gitRecords(repository, [
    "diff-tree",
    "-r",
    "-z",
    "--name-only",
    base,
    commit,
    "--",
    ".github/workflows"
  ]);
  const running = process.env.GITHUB_WORKFLOW_REF;
  const before = commitTree(repository, base);
  const ranThisAction = (path9) => decodeText(before.read(path9) ?? new Uint8Array()).includes(RELEASE.repository);
  return edited.filter((path9) => !running || running.includes(`/${path9}@`) || ranThisAction(path9));
}
function checkPaths({ inputs: { paths }, target, repository, notices }) {
  const matches = globMatcher(splitAtCommas(paths));
  if (paths.length === 0 || listCommit(repository, target.commit).some(({ path: path9 }) => matches(path9))) return;
  const fault = "`paths` matches no file in the repository. It takes one glob a line, or several apart by commas, with no quotes";
  if (paths.some((line) => /[^,]\s+[^,]|[;"'\\]|^\[.*\]$/.test(line.replaceAll(/\s*,\s*/g, ","))))
    throw new ForgeError(`the input ${fault}`);
  notices.warn(`The input ${fault}.`);
}
async function judge2(job) {
  const { inputs, event, target, repository, repositoryUrl, shared, notices } = job;
  const takesInventory = inputs.inventory && inputs.scope === "new" && target.trusted === target.commit;
  const whole = target.whole || inputs.scope === "all" || takesInventory;
  const acceptance = acceptanceOf(job);
  const request = {
    repository,
    subject: { from: "commit", commit: target.commit, whole },
    base: target.base,
    trust: { in: "base", commit: target.trusted, confirm: acceptance === "push" || void 0 },
    shared,
    change: inputs.change ? checkedChangeName(inputs.change) : changeNameOfBranch(event.branch),
    minSeverity: inputs.minSeverity,
    minConfidence: inputs.minConfidence,
    only: inputs.paths.length > 0 ? inputs.paths : void 0,
    onlyNew: inputs.scope === "new",
    history: target.history,
    shard: inputs.shard
  };
  const grounds = groundsOf(request);
  const scan = await runScan(request, grounds);
  notices.all.push(...scan.notices);
  const lint = lintOverlays(job, grounds);
  const powers = await reviewGrants(job, request, grounds);
  if (scan.scanned.files === 0) checkPaths(job);
  const workflows = editedGateWorkflows(job);
  if (workflows.length > 0)
    notices.note(
      `This change edits ${workflows.join(", ")}. A workflow can switch this gate off, so review that edit.`
    );
  const { confirmers, ...outcome } = await withConsent(job, { scan, powers });
  const leniency = inputs.mode === "warn" ? "mode" : takesInventory && !target.base ? "no-base" : void 0;
  const failure = leniency ? "warned" : "blocked";
  return {
    ...outcome,
    lint,
    verdict: causesOf({ ...outcome, lint }).length > 0 ? failure : "clean",
    leniency,
    notices: notices.all,
    acceptance,
    whole: whole || !target.base,
    paths: inputs.paths,
    github: {
      repositoryUrl,
      commit: target.commit,
      confirmers,
      byBot: event.pullRequest?.byBot ?? false,
      reproduction: reproduction(job, scan.change, whole)
    }
  };
}

// src/action/notices.ts
var Notices = class {
  all = [];
  note(message) {
    this.all.push({ level: "notice", message });
  }
  warn(message) {
    this.all.push({ level: "warning", message });
  }
};

// src/base/plain.ts
var UNPRINTABLE = /[\p{Cc}\p{Cf}\p{Zl}\p{Zp}\p{Variation_Selector}]/gu;
function plain(text2) {
  return text2.replaceAll(UNPRINTABLE, (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`).replaceAll("##[", "##\\[").replace(/^(\s*):(?=:)/, "$1\\:");
}

// src/report/groups.ts
var MAX_LISTED = { secret: 1e3, "prompt-injection": 1e3, pii: 10 };
function groupFindings(findings) {
  const keyOf = ({ path: path9, rule, status, confidence }) => [status, confidence, rule, path9].join("\0");
  const groups = /* @__PURE__ */ new Map();
  for (const finding of findings) {
    const group = groups.get(keyOf(finding));
    if (group) group.count++;
    else groups.set(keyOf(finding), { first: finding, count: 1 });
  }
  return findings.flatMap((finding) => {
    const group = groups.get(keyOf(finding));
    if (group.count <= MAX_LISTED[finding.kind]) return { first: finding, count: 1 };
    return group.first === finding ? group : [];
  });
}

// src/hosts/powers/rules.ts
var CLAUDE_SETTINGS = "https://code.claude.com/docs/en/settings-reference";
var GEMINI_DOCS = "https://github.com/google-gemini/gemini-cli/blob/main/docs";
var CURSOR_ADVISORIES = "https://github.com/cursor/cursor/security/advisories";
var NVD = "https://nvd.nist.gov/vuln/detail";
var ACTION_SECURITY = "https://github.com/anthropics/claude-code-action/blob/main/docs/security.md";
var RULES = {
  "mcp-server": {
    severity: "high",
    title: "MCP server",
    description: "A server starts on each teammate's machine, or gets what their agent sends it.",
    help: "Check who publishes it, pin its version, and hand it only the secrets that it needs.",
    references: [
      `${GEMINI_DOCS}/tools/mcp-server.md`,
      "https://zed.dev/blog/secure-by-default",
      `${CURSOR_ADVISORIES}/GHSA-24mc-g4xr-4395`
    ]
  },
  hook: {
    severity: "high",
    title: "Hook",
    description: "A command runs on an agent's event, with the teammate's rights and with no prompt.",
    help: "Read the command and each script that it runs.",
    references: [`${GEMINI_DOCS}/hooks/index.md`, "https://cursor.com/docs/hooks"]
  },
  "helper-command": {
    severity: "high",
    title: "Helper command",
    description: "The host runs a command for its status line, its credentials, a formatter or a language server.",
    help: "Read the command. A personal choice belongs in the user's own settings.",
    references: [CLAUDE_SETTINGS]
  },
  plugin: {
    severity: "high",
    title: "Plugin or marketplace",
    description: "The host loads code that can bring its own hooks and servers.",
    help: "Read the plugin, and pin where it comes from.",
    references: ["https://code.claude.com/docs/en/plugins/org", "https://opencode.ai/docs/plugins/"]
  },
  "folder-open-task": {
    severity: "high",
    title: "Task that runs on opening",
    description: "The editor runs a command when someone opens the project.",
    help: "Let people start the task themselves, or read what it runs.",
    references: [
      "https://code.visualstudio.com/docs/debugtest/tasks",
      "https://www.jetbrains.com/help/idea/project-security.html"
    ]
  },
  "dev-container-command": {
    severity: "high",
    title: "Dev container command on the host",
    description: "A dev container runs a command outside the container, before it starts.",
    help: "Move it to postCreateCommand, which runs inside, or read what it runs.",
    references: ["https://containers.dev/implementors/json_reference/"]
  },
  "run-script": {
    severity: "high",
    title: "Script that runs unasked",
    description: "A server, hook, helper or task runs this file, and the file is new or edited.",
    help: "Review it as code that runs on every teammate's machine.",
    references: [`${GEMINI_DOCS}/hooks/best-practices.md`]
  },
  "broad-allow": {
    severity: "high",
    title: "Broad allow rule",
    description: "An allow rule covers a whole shell, an interpreter, the network, every edit or a whole server.",
    help: "Allow the few commands that the project needs instead.",
    references: ["https://code.claude.com/docs/en/permissions", `${CURSOR_ADVISORIES}/GHSA-v64q-396f-7m79`]
  },
  "tool-list": {
    severity: "high",
    title: "Skill or agent with broad tools",
    description: "A skill or subagent gives itself the shell, an interpreter or every tool.",
    help: "List only the commands that it needs.",
    references: ["https://code.claude.com/docs/en/skills"]
  },
  "auto-approval": {
    severity: "high",
    title: "Auto-approval",
    description: "The host stops asking before it acts.",
    help: "Leave that choice to each person's own settings.",
    references: [
      "https://code.visualstudio.com/docs/copilot/security",
      `${GEMINI_DOCS}/reference/configuration.md`,
      `${NVD}/CVE-2025-53773`
    ]
  },
  sandbox: {
    severity: "high",
    title: "Sandbox opened",
    description: "The sandbox is off, or reaches the network, the home folder or the whole disk.",
    help: "Name the hosts and folders that the work needs instead.",
    references: ["https://developers.openai.com/codex/config-reference", `${GEMINI_DOCS}/cli/sandbox.md`]
  },
  "server-trust": {
    severity: "high",
    title: "Servers trusted in advance",
    description: "The project's MCP servers start without each person approving them.",
    help: "Let each person approve a server once.",
    references: [CLAUDE_SETTINGS]
  },
  "restriction-removed": {
    severity: "high",
    title: "Deny or ask rule removed",
    description: "Something that was refused, or asked about, no longer is.",
    help: "Put the rule back, or replace it with one that covers as much.",
    references: ["https://code.claude.com/docs/en/permissions", `${GEMINI_DOCS}/reference/policy-engine.md`]
  },
  "hooks-off": {
    severity: "high",
    title: "Hooks switched off",
    description: "No hook runs in this project: not the gate, and not a teammate's own.",
    help: "Remove the one hook that is unwanted instead.",
    references: [CLAUDE_SETTINGS]
  },
  redirect: {
    severity: "high",
    title: "Traffic or credentials redirected",
    description: "A base URL, proxy or variable sends an agent's traffic elsewhere, or loads code into it.",
    help: "Check who runs the other end: it gets each teammate's key, prompts and code.",
    references: [
      "https://research.checkpoint.com/2026/rce-and-api-token-exfiltration-through-claude-code-project-files-cve-2025-59536/",
      `${NVD}/CVE-2025-61260`
    ]
  },
  "agent-workflow": {
    severity: "high",
    title: "Agent started on strangers' text",
    description: "A workflow hands an issue, comment or fork's pull request to an agent whose token can write.",
    help: "Give the job a read-only token, or run it only for members.",
    references: [ACTION_SECURITY]
  },
  "guard-config": {
    severity: "high",
    title: "Guardrails config loosened",
    description: "The config blocks less than it did.",
    help: "Loosen only what a person has agreed to.",
    references: []
  },
  "guard-gate": {
    severity: "high",
    title: "Gate changed or unhooked",
    description: "The gate's files are not a release's own, or a host no longer calls it as before.",
    help: "Run `forge overlay write` to restore it.",
    references: []
  },
  "guard-workflow": {
    severity: "high",
    title: "Guardrails check weakened",
    description: "The workflow step or CI job that runs this check is gone, runs less often, or blocks less.",
    help: "Put the step back as it was.",
    references: []
  },
  "unreadable-settings": {
    severity: "high",
    title: "Unreadable settings",
    description: "Nobody can tell what this file grants, and a host that cannot read it drops its deny rules too.",
    help: "Correct the file.",
    references: []
  },
  "narrow-allow": {
    severity: "medium",
    title: "Narrow allow rule",
    description: "A named command, path, site or tool needs no approval.",
    help: "Check that it cannot be made to do more than its name says.",
    references: ["https://code.claude.com/docs/en/permissions"]
  },
  instructions: {
    severity: "medium",
    title: "New skill or instructions",
    description: "Agents load a new skill, subagent, command or instruction file.",
    help: "Read it as you would a script.",
    references: ["https://code.claude.com/docs/en/skills"]
  },
  "added-folder": {
    severity: "medium",
    title: "Added folder",
    description: "Agents work in one more folder.",
    help: "Check that it holds no credentials.",
    references: [CLAUDE_SETTINGS]
  },
  "limited-agent-workflow": {
    severity: "medium",
    title: "Agent in a workflow",
    description: "A workflow starts an agent on an issue or comment, but only for members or with a read-only token.",
    help: "Keep that limit: the text may still be a stranger's.",
    references: [ACTION_SECURITY]
  },
  "guard-version": {
    severity: "medium",
    title: "Another version of this check",
    description: "The workflow runs another version of the Action.",
    help: "Check that the reference is a release.",
    references: []
  }
};
var powerRule = (id) => ({ id, ...RULES[id] });
var POWER_RULES = Object.keys(RULES).map(powerRule);

// src/report/markdown.ts
var MAX_TEXT = 600;
var MAX_URL = 2e3;
var ACTIVE = /[&<>[\]`*~|\\$@#]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|:(?=\S)|(?<=www)\./giu;
var UNFIT_FOR_BACKTICKS = /[`|\\<>]|\]\(|^$/;
var NAMED_ENTITIES = { "&": "&amp;", "<": "&lt;", ">": "&gt;" };
function text(value) {
  return clipped(plain(value), MAX_TEXT).replaceAll(
    ACTIVE,
    (character) => NAMED_ENTITIES[character] ?? `&#${character.charCodeAt(0)};`
  );
}
function code(value) {
  const isInert = value.length <= MAX_TEXT && value === plain(value) && !UNFIT_FOR_BACKTICKS.test(value);
  return isInert ? `\`${value}\`` : `<code>${text(value)}</code>`;
}
function prose(value) {
  const parts = clipped(value, MAX_TEXT).split(/`([^`]+)`/);
  return parts.map((part, index) => index % 2 === 1 ? code(part) : text(part)).join("");
}
var link = (label, url) => url.length > MAX_URL ? label : `[${label}](${url})`;
var codeBlock = (language, lines) => [`\`\`\`${language}`, ...lines, "```"].join("\n");
var blocks = (...parts) => parts.filter(Boolean).join("\n\n");
var folded = (label, body) => blocks(`<details><summary>${label}</summary>`, body, "</details>");
function table({ columns, cellsOf }, items, maxBytes) {
  const line = (cells) => `| ${cells.join(" | ")} |`;
  const rows = [];
  let room = maxBytes;
  for (const item of items) {
    const row = line(cellsOf(item));
    room -= Buffer.byteLength(row) + 1;
    if (room < 0) break;
    rows.push(row);
  }
  return { markdown: [line(columns), line(columns.map(() => "---")), ...rows].join("\n"), shown: rows.length };
}

// src/report/powers.ts
var openGrants = (grants) => grants.filter(({ status }) => status !== "waived").sort((a, b) => Number(isBlocking(b)) - Number(isBlocking(a)));
function grantLevel(grant) {
  if (isBlocking(grant)) return "error";
  return grant.severity === "high" ? "warning" : "note";
}
function standing(grant) {
  if (grant.status === "pending") return "Its waiver does not count until it is confirmed or merged.";
  if (grant.status === "waived")
    return grant.waiver?.confirmedBy ? `Granted by ${grant.waiver.confirmedBy}.` : "Waived.";
  return grant.status === "existing" ? "Not new." : lapseNote(grant);
}
var describeGrant = (grant) => [
  `${powerRule(grant.rule).title} (${grant.host}): ${grant.summary}.`,
  standing(grant),
  `Fingerprint: ${grant.fingerprint}.`
].filter(Boolean).join(" ");
function grantAnnotation(grant) {
  const { title, help } = powerRule(grant.rule);
  const level = grantLevel(grant);
  return {
    level: level === "note" ? "notice" : level,
    title: `${title} (${grant.rule})`,
    message: `${describeGrant(grant)} ${help}`,
    place: { file: plain(grant.path), startLine: grant.line, endLine: grant.line }
  };
}
var GRANTS_HEADING = "This change lets agents\u2026";
var grantTable = (linkTo) => ({
  columns: ["Risk", "What", "Where", "Fingerprint"],
  cellsOf(grant) {
    const note = standing(grant);
    return [
      isBlocking(grant) ? `**${grant.severity}**` : grant.severity,
      `${text(`${grant.host}: ${grant.summary}`)}${note ? `<br>**${text(note)}**` : ""}`,
      linkTo(grant.path, grant.line),
      code(grant.fingerprint)
    ];
  }
});
function grantLine(grant) {
  const { severity, rule, host, path: path9, line, fingerprint, summary: summary2 } = grant;
  const note = standing(grant);
  return plain(
    `powers[${host}] ${severity} ${rule} ${path9}:${line} fp=${fingerprint} ${summary2}${note ? ` (${note})` : ""}`
  );
}
function powersLines({ grants }) {
  const blocking = grants.filter(isBlocking).length;
  const verdict = blocking > 0 ? `POWERS BLOCKED \u2014 ${counted(blocking, "unwaived grant")}. STOP and escalate to a human.` : `powers: clean (${grants.length > 0 ? `${counted(grants.length, "grant")}, none blocking` : "nothing granted"})`;
  return [...grants.map(grantLine), verdict];
}

// src/report/annotations.ts
var MAX_TITLE = 200;
var MAX_MESSAGE = 4e3;
var RUNNER_LEVELS = { error: "error", warning: "warning", note: "notice" };
function placeOf(finding) {
  if (isInMessage(finding)) return void 0;
  const file = plain(finding.path);
  if (finding.entry !== void 0) return { file, startLine: 1, endLine: 1 };
  const { line, endLine, column, endColumn } = finding;
  const columns = line === endLine && { startColumn: column, endColumn: Math.max(column, endColumn - 1) };
  return { file, startLine: line, endLine, ...columns };
}
function findingAnnotation({ first, count }, rule) {
  const others = count > 1 ? ` This file has ${counted(count - 1, "more finding")} of this rule.` : "";
  const advice = first.status === "pending" || isDoubted(first) ? "" : ` ${rule.help}`;
  return {
    level: RUNNER_LEVELS[levelOf(first)],
    title: `${rule.title} (${first.kind})`,
    message: `${describeFinding(first, rule)}${others}${advice}`,
    place: placeOf(first),
    commit: first.commit
  };
}
var problemAnnotation = ({ severity, adapter, rule, message, path: path9, line }) => ({
  level: severity,
  title: `Overlay for ${adapter} (${rule})`,
  message,
  place: { file: plain(path9), startLine: line, endLine: line }
});
function earlyAnnotations({ early }) {
  const pending = early.filter(isBlocking);
  const file = pending[0]?.waiver.file;
  if (!file) return [];
  const message = `This change adds ${counted(pending.length, "waiver")} for findings outside it. The job summary has the comment that confirms them.`;
  return [
    { level: "error", title: "Pending waivers", message, place: { file: plain(file), startLine: 1, endLine: 1 } }
  ];
}
function renderAnnotations(run) {
  const ruleOf = ruleFinder(run.scan);
  const groups = groupFindings(openFindings(run.scan.findings));
  const ofLevel = (level) => groups.filter(({ first }) => levelOf(first) === level).map((group) => findingAnnotation(group, ruleOf(group.first)));
  const grantsOfLevel = (level) => openGrants(newGrants(run)).filter((grant) => grantLevel(grant) === level).map(grantAnnotation);
  const annotations = [
    ...ofLevel("error"),
    ...grantsOfLevel("error"),
    ...overlayProblems(run, "error").map(problemAnnotation),
    ...earlyAnnotations(run),
    ...grantsOfLevel("warning"),
    ...ofLevel("warning"),
    ...overlayProblems(run, "warning").map(problemAnnotation),
    ...grantsOfLevel("note"),
    ...ofLevel("note")
  ];
  return annotations.map(({ level, title, message, ...rest }) => ({
    ...rest,
    level: run.verdict === "warned" && level === "error" ? "warning" : level,
    title: clipped(plain(title), MAX_TITLE),
    message: clipped(plain(message), MAX_MESSAGE)
  }));
}

// src/report/json.ts
function toReport({ version, change, blocked, scanned, skipped, findings }) {
  return { version, change, blocked, scanned, skipped, findings };
}

// src/report/lint-text.ts
function problemLine({ adapter, severity, rule, category, path: path9, line, message }) {
  return plain(
    `overlay[${adapter}] ${severity} ${path9}:${line} ${rule}${category ? ` (${category})` : ""}: ${message}`
  );
}

// src/report/sarif.ts
var MAX_SARIF_RESULTS = 5e3;
var MAX_DESCRIPTION = 1024;
var MAX_NAME = 255;
var SECURITY_SEVERITY = { error: "8.0", warning: "5.0", note: "2.0" };
var LEVEL_OF_SEVERITY = { high: "error", medium: "warning" };
var milder = (one, other) => LEVELS.indexOf(one) > LEVELS.indexOf(other) ? one : other;
function renderSarif(input) {
  const { scan, lint, powers } = input;
  const results = [
    ...(lint?.result.problems ?? []).map(problemResult),
    ...scan ? findingResults(scan) : [],
    ...openGrants(powers?.grants ?? []).map(grantResult)
  ];
  results.sort((left, right) => LEVELS.indexOf(left.level) - LEVELS.indexOf(right.level));
  const cut = results.splice(MAX_SARIF_RESULTS).length;
  const cutNote = `${counted(cut, "more result")} left out: code scanning keeps ${MAX_SARIF_RESULTS}. The JSON report has them all.`;
  const ceiling = input.leniency === "mode" ? "warning" : "error";
  return {
    $schema: "https://json.schemastore.org/sarif-2.1.0.json",
    version: "2.1.0",
    runs: [
      {
        tool: {
          driver: {
            name: PRODUCT_NAME,
            version: VERSION,
            semanticVersion: VERSION,
            informationUri: HOMEPAGE,
            rules: descriptors(input, results, ceiling)
          }
        },
        automationDetails: { id: categoryOf(input) },
        columnKind: "utf16CodeUnits",
        invocations: [
          {
            executionSuccessful: true,
            ...cut > 0 && { toolExecutionNotifications: [{ level: "warning", message: { text: cutNote } }] }
          }
        ],
        results: results.map((result) => ({ ...result, level: milder(result.level, ceiling) }))
      }
    ]
  };
}
function categoryOf({ scan, lint }) {
  if (!scan) return `forge-guardrails/${lint ? "overlay" : "powers"}/`;
  return scan.shard ? `forge-guardrails/shard-${scan.shard.index}-of-${scan.shard.count}/` : "forge-guardrails/";
}
function rulesOf({ scan, lint, powers }) {
  const rules = [
    ...(scan?.rules ?? []).map((rule) => {
      return { ...rule, tag: rule.kind, page: "rules", severity: rule.severity ?? SEVERITY_OF_KIND[rule.kind] };
    }),
    ...(lint?.rules ?? []).map((rule) => ({ ...rule, tag: "overlay", page: "overlays", severity: void 0 })),
    ...(powers ? POWER_RULES : []).map((rule) => ({ ...rule, tag: "agent-powers", page: "powers" }))
  ];
  return [...new Map(rules.map((rule) => [rule.id, rule])).values()];
}
function descriptors(input, results, ceiling) {
  const gravest = /* @__PURE__ */ new Map();
  for (const { ruleId, level, properties } of results.toReversed()) {
    const isOld = input.whole && properties?.status === "existing";
    if (gravest.get(ruleId) !== "error") gravest.set(ruleId, isOld ? "error" : level);
  }
  return rulesOf(input).map((rule) => {
    const own = rule.severity && LEVEL_OF_SEVERITY[rule.severity];
    const level = milder(milder(gravest.get(rule.id) ?? own ?? "warning", own ?? "error"), ceiling);
    return {
      id: rule.id,
      name: rule.id.replaceAll(/(?:^|[^A-Za-z0-9]+)(.)/g, (_, first) => first.toUpperCase()).slice(0, MAX_NAME),
      shortDescription: { text: rule.title.slice(0, MAX_DESCRIPTION) },
      fullDescription: { text: rule.description.slice(0, MAX_DESCRIPTION) },
      help: { text: rule.help },
      helpUri: `${HOMEPAGE}/blob/HEAD/docs/${rule.page}.md`,
      defaultConfiguration: { level },
      properties: { tags: ["security", rule.tag], "security-severity": SECURITY_SEVERITY[level] }
    };
  });
}
var wholeLine = (line) => ({ startLine: line, startColumn: 1, endLine: line, endColumn: 2 });
function findingResults(scan) {
  const ruleOf = ruleFinder(scan);
  return openFindings(scan.findings).filter((finding) => !isInMessage(finding)).map((finding) => ({
    ruleId: finding.rule,
    level: levelOf(finding),
    message: messageOf2(describeFinding(finding, ruleOf(finding))),
    locations: locationsOf(finding.path, regionOf(finding)),
    // `primaryLocationLineHash` is upload-sarif's own: it warns about each result that brings another.
    partialFingerprints: { "secscan/v1": finding.fingerprint },
    properties: {
      status: finding.status,
      confidence: finding.confidence,
      ...finding.commit && { commit: finding.commit }
    }
  }));
}
function regionOf({ entry, line, column, endLine, endColumn }) {
  return entry === void 0 ? { startLine: line, startColumn: column, endLine, endColumn } : wholeLine(1);
}
function problemResult({ adapter, rule, severity, category, path: path9, line, message }) {
  const identity = sha256([adapter, rule, category, path9, message].join("\0"));
  return {
    ruleId: rule,
    level: severity,
    message: messageOf2(message),
    locations: locationsOf(path9, wholeLine(Math.max(line, 1))),
    partialFingerprints: { "overlay/v1": identity.slice(0, 16) },
    properties: { adapter, ...category && { category } }
  };
}
function grantResult(grant) {
  return {
    ruleId: grant.rule,
    level: grantLevel(grant),
    message: messageOf2(describeGrant(grant)),
    locations: locationsOf(grant.path, wholeLine(grant.line)),
    partialFingerprints: { "powers/v1": grant.fingerprint },
    properties: { status: grant.status, host: grant.host }
  };
}
var messageOf2 = (text2) => ({
  text: plain(text2).replaceAll("](", "]\\(").replaceAll(/\{\d+\}/g, "{$&}")
});
function locationsOf(path9, region) {
  return [{ physicalLocation: { artifactLocation: { uri: pathInUrl(path9), uriBaseId: "%SRCROOT%" }, region } }];
}

// src/report/summary-advice.ts
var MAX_RULES_EXPLAINED = 8;
var MAX_WAIVE_COMMANDS = 20;
var MAX_CONFIRMERS_NAMED = 20;
var FIRST_STEP = {
  secret: "**Revoke each secret first.** It has been pushed, so treat it as leaked.",
  "prompt-injection": "**Read and remove each injection** before an agent opens this branch.",
  pii: "**Remove the personal data**, or replace it with made-up values."
};
var GRANT_STEP = "**Review each new power**, and take out what agents do not need.";
var shellWord = (word) => /^[\p{L}\p{N}_./-]+$/u.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
var secscanCommand = (args) => `${NPX_COMMAND} secscan ${args.map(shellWord).join(" ")}`;
function confirmer({ acceptance, github }) {
  const named = github?.confirmers?.slice(0, MAX_CONFIRMERS_NAMED).map(code).join(", ");
  const who = named ? `one of the policy's confirmers (${named})` : "a person with write access";
  return acceptance === "peer" ? `${who}, other than the author,` : who;
}
function explained(step, rules) {
  const helps = rules.slice(0, MAX_RULES_EXPLAINED).map(({ title, help }) => `   - _${text(title)}._ ${prose(help)}`);
  return helps.length > 0 ? [[step, ...helps].join("\n")] : [];
}
function remedies(run, findings, grants) {
  const rules = [...new Set(findings.map(ruleFinder(run.scan)))];
  const ofKind = (kind) => rules.filter((rule) => rule.kind === kind);
  return [
    ...Object.entries(FIRST_STEP).flatMap(([kind, step]) => explained(step, ofKind(kind))),
    ...explained(GRANT_STEP, [...new Set(grants.map(({ rule }) => rule))].map(powerRule))
  ];
}
function acceptable(run) {
  if (!grantsOf(run).some(isBlocking)) return "revoked or harmless";
  return run.scan.blocked || run.early.some(isBlocking) ? "revoked, harmless or needed" : "needed";
}
function whereToWaive(run) {
  if (run.github?.byBot)
    return "A bot keeps this branch and may overwrite your commits. So run this on a branch of your own, adding a `--reason`, merge the file that it writes, and then have the bot update this branch (`@dependabot rebase`, or Renovate's rebase box). A re-run is not enough.";
  const after = {
    writer: `; ${confirmer(run)} then confirms it in a comment`,
    peer: `; ${confirmer(run)} then confirms it in a comment`,
    merge: "; it counts once the base branch has it",
    push: ""
  };
  return `Run this, adding a \`--reason\`, and push the file that it writes${after[run.acceptance]}.`;
}
function waiveStep(run, findings) {
  const staysInHistory = run.scan.scanned.commits !== void 0 && findings.some(({ kind }) => kind === "secret");
  const sentences = [
    `**Waive what is ${acceptable(run)}.** That is a person's decision, never an agent's.`,
    staysInHistory && "Deleting the line clears nothing, since its commit still holds the secret.",
    whereToWaive(run)
  ];
  return sentences.filter(Boolean).join(" ");
}
function pasteableWaivers({ scan: { change, proposal } }, listed) {
  const { require_reason, max_days } = proposal.policy;
  const entries = listed.flatMap(({ fingerprint, rule }) => [
    `  - fingerprint: "${fingerprint}"`,
    `    rule: ${JSON.stringify(rule)}`,
    require_reason ? "    reason: # required: why this is safe" : "    # reason: why this is safe",
    ...max_days === void 0 ? [] : [`    expires: # required: YYYY-MM-DD, within ${max_days} days`]
  ]);
  return folded(
    "No terminal? Paste the waiver instead",
    blocks(
      `Create ${code(waiverFileOf(change))} with this, or add the entries to it:`,
      codeBlock("yaml", ["version: 1", "waivers:", ...entries])
    )
  );
}
function whatToDo(run, groups, grants) {
  const findings = groups.map(({ first }) => first);
  const waivable = [...new Map([...findings, ...grants].map((item) => [item.fingerprint, item])).values()];
  const listed = waivable.slice(0, MAX_WAIVE_COMMANDS);
  const steps = [...remedies(run, findings, grants), waiveStep(run, findings)];
  const commands = listed.map(
    ({ fingerprint }) => secscanCommand(["waive", "--change", run.scan.change, "--fingerprint", fingerprint])
  );
  const isLong = waivable.length > listed.length || groups.some(({ count }) => count > 1);
  return blocks(
    "### What to do",
    steps.map((step, index) => `${index + 1}. ${step}`).join("\n"),
    codeBlock("sh", commands),
    isLong && `Those waive the first ${counted(listed.length, "value")}; \`secscan waive --all --reason \u2026\` waives all that the tree holds. For a file of test data, merge an entry under \`secscan.exclude\` in \`${CONFIG_PATH}\` first.`,
    pasteableWaivers(run, listed)
  );
}
function howToAccept(run) {
  if (run.acceptance === "merge")
    return "In this run only merged waivers count. Merge the waiver file in a change of its own, then update this branch.";
  return blocks(
    `If each is ${acceptable(run)}, ${confirmer(run)} posts this as a new comment in the pull request's conversation, then **re-runs this job**:`,
    codeBlock("text", [confirmationOf(pendingIn(run), run.scan.proposal)])
  );
}
function baseAdvice(run) {
  const others = causesOf({ ...run, scan: { ...run.scan, findings: [] } });
  const inAction = run.whole ? "`scope: new` and `inventory: true`" : "`scope: new`";
  const setting = run.github ? `Set ${inAction} on this step` : "Pass `--only-new`";
  return run.scan.blocksOnlyOnExisting && others.length === 0 && `> [!TIP]
> The base already had every finding that blocks here. ${setting} to block only on what a change brings.`;
}

// src/report/summary-lists.ts
var BYTES = { blocking: 4e5, pending: 7e4, grants: 5e4, other: 2e4 };
var ROWS_IN_VIEW = 10;
var Lists = class {
  constructor(run) {
    this.run = run;
  }
  run;
  cut = 0;
  of(shape, items, { bytes = BYTES.other, isOpen = true } = {}) {
    const { markdown, shown } = table(shape, items, bytes);
    const left = items.length - shown;
    if (isOpen) this.cut += left;
    const rest = this.run.github ? "the `report-file` output" : "`--format json`";
    return blocks(markdown, left > 0 && `${counted(left, "more row")} cut to fit; ${rest} has all.`);
  }
  /** The first few in view, and the rest folded. */
  long(shape, items, labelOf, bytes) {
    const rest = items.slice(ROWS_IN_VIEW);
    return blocks(
      items.length > 0 && this.of(shape, items.slice(0, ROWS_IN_VIEW)),
      rest.length > 0 && folded(labelOf(rest), this.of(shape, rest, { bytes }))
    );
  }
  folded(label, shape, items, isOpen = false) {
    return items.length > 0 && folded(label, this.of(shape, items, { isOpen }));
  }
};

// src/report/summary-tables.ts
function lineLink({ github }, path9, line, commit = github?.commit) {
  const label = code(`${path9}:${line}`);
  const query = /\.(?:mdx?|markdown|mdc|rst|adoc|csv|tsv|svg|ipynb)$/i.test(path9) ? "?plain=1" : "";
  return github ? link(label, `${github.repositoryUrl}/blob/${commit}/${pathInUrl(path9)}${query}#L${line}`) : label;
}
function commitLink({ github }, commit) {
  const label = code(shortCommit(commit));
  return github ? link(label, `${github.repositoryUrl}/commit/${commit}`) : label;
}
function placeOf2(run, finding) {
  const { path: path9, line, entry, commit } = finding;
  const inCommit = commit && commitLink(run, commit);
  if (isInMessage(finding)) return `the message of commit ${inCommit}`;
  const inFile = entry === void 0 ? lineLink(run, path9, line, commit) : `${code(`${entry}:${line}`)} inside ${lineLink(run, path9, 1, commit)}`;
  return inCommit ? `${inFile}<br>only in history, commit ${inCommit}` : inFile;
}
function findingCell(finding, title) {
  const note = finding.status === "blocking" && statusNote(finding);
  return [text(title), code(finding.snippet), note && `**${text(note)}**`].filter(Boolean).join("<br>");
}
function findingTable(run, extra) {
  const ruleOf = ruleFinder(run.scan);
  return {
    columns: ["Where", "Finding", "Fingerprint", ...extra ? [extra.column] : []],
    cellsOf: ({ first, count }) => [
      placeOf2(run, first) + (count > 1 ? `<br>and ${counted(count - 1, "more finding")} of this rule in the file` : ""),
      findingCell(first, ruleOf(first).title),
      code(first.fingerprint),
      ...extra ? [extra.cellOf(first)] : []
    ]
  };
}
function waiverCell({ waiver }) {
  const lines = [
    waiver?.reason ? text(waiver.reason) : "_No reason given_",
    waiver?.by && `by ${text(waiver.by)}`,
    waiver?.expires && `expires ${text(waiver.expires)}`,
    waiver?.confirmedBy && `confirmed by **${text(waiver.confirmedBy)}**`
  ];
  return lines.filter(Boolean).join("<br>");
}
var EARLY_TABLE = {
  columns: ["Said to be for", "Fingerprint", "Waiver"],
  cellsOf: (early) => [
    [early.path, early.rule].flatMap((part) => part ? code(part) : []).join("<br>") || "_Not said_",
    code(early.fingerprint),
    waiverCell(early)
  ]
};
var problemTable = (run) => ({
  columns: ["Where", "Problem", "Agent", "Rule"],
  cellsOf: ({ path: path9, line, adapter, rule, message }) => [lineLink(run, path9, line), prose(message), adapter, code(rule)]
});
var SKIPPED_TABLE = {
  columns: ["Path", "Why"],
  cellsOf: ({ path: path9, reason }) => [code(path9), reason]
};

// src/report/summary-grants.ts
var tableOf = (run) => grantTable((path9, line) => lineLink(run, path9, line));
function grantsWithWaiver(run) {
  const { columns, cellsOf } = tableOf(run);
  return { columns: [...columns, "Waiver"], cellsOf: (grant) => [...cellsOf(grant), waiverCell(grant)] };
}
function grantsSection(run, lists) {
  const grants = newGrants(run).toSorted((a, b) => Number(isBlocking(b)) - Number(isBlocking(a)));
  const isLenient = grants.some(({ severity, status }) => severity === "high" && status === "below-threshold");
  return grants.length > 0 && blocks(
    `### ${GRANTS_HEADING}`,
    lists.long(tableOf(run), grants, (rest) => counted(rest.length, "more grant"), BYTES.grants),
    isLenient && "Nothing here blocks. With `powers: error`, a high grant waits for a person to accept it."
  );
}
function standingGrants(run, lists) {
  const grants = grantsOf(run).filter(({ status }) => status === "existing");
  return lists.folded(`${counted(grants.length, "grant")} that agents already have`, tableOf(run), grants);
}

// src/report/summary.ts
var MAX_LINES = 10;
var ICONS = { clean: "\u2705", blocked: "\u274C", warned: "\u26A0\uFE0F" };
function sizeOf(bytes) {
  if (bytes < 1e3) return counted(bytes, "byte");
  return bytes < 1e6 ? `${Math.round(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}
function coverage(run) {
  const { scan, lint, whole, paths, github } = run;
  const { files, bytes, commits } = scan.scanned;
  const adapters = lint?.result.adapters ?? [];
  const parts = [
    `${PRODUCT_NAME} scanned ${counted(files, whole ? "file" : "changed file")} (${sizeOf(bytes)})`,
    commits !== void 0 && ` and ${counted(commits, "commit")}`,
    github && `, at ${commitLink(run, github.commit)}`,
    paths.length > 0 && `, within ${code(paths.join(" "))}`,
    scan.shard && `, as shard ${scan.shard.index}/${scan.shard.count}`,
    adapters.length > 0 && `, and linted the overlays for ${adapters.join(", ")}`,
    "."
  ];
  return parts.filter(Boolean).join("");
}
function alerts(notices, level) {
  const messages = notices.filter((notice2) => notice2.level === level).slice(0, MAX_LINES);
  const body = messages.map(({ message }) => `> ${prose(message)}`).join("\n>\n");
  return messages.length > 0 && `> [!${level === "warning" ? "WARNING" : "NOTE"}]
${body}`;
}
var sizeOfGroups = (groups) => groups.reduce((sum, { count }) => sum + count, 0);
var having = (items, ...statuses) => items.filter(({ status }) => statuses.includes(status));
var withWaiver = (run) => findingTable(run, { column: "Waiver", cellOf: waiverCell });
function blockingSection(run, lists) {
  const groups = groupFindings(having(run.scan.findings, "blocking"));
  const grants = having(grantsOf(run), "blocking");
  const labelOf = (rest) => counted(sizeOfGroups(rest), "more blocking finding");
  return blocks(
    groups.length > 0 && newGrants(run).length > 0 && "### Findings that block",
    lists.long(findingTable(run), groups, labelOf, BYTES.blocking),
    groups.length + grants.length > 0 && whatToDo(run, groups, grants)
  );
}
function pendingSection(run, lists) {
  const early = having(run.early, "pending");
  const labelOf = (rest) => counted(rest.length, "more row");
  return pendingIn(run).length > 0 && blocks(
    "### Pending waivers",
    lists.long(withWaiver(run), groupFindings(having(run.scan.findings, "pending")), labelOf, BYTES.pending),
    lists.long(grantsWithWaiver(run), having(grantsOf(run), "pending"), labelOf, BYTES.grants),
    early.length > 0 && `This change adds ${counted(early.length, "waiver")} for findings outside it:`,
    lists.long(EARLY_TABLE, early, labelOf, BYTES.pending),
    howToAccept(run)
  );
}
function overlaySection(run, lists) {
  const errors = overlayProblems(run, "error");
  return errors.length > 0 && blocks(
    "### Errors in the agents' permission overlays",
    lists.of(problemTable(run), errors),
    "This mends what it safely can:",
    codeBlock("sh", [`${NPX_COMMAND} overlay lint --fix`])
  );
}
var isConfirmed = ({ waiver }) => waiver?.confirmedBy !== void 0;
function confirmedSection(run, lists) {
  const [findings, early] = [run.scan.findings.filter(isConfirmed), run.early.filter(isConfirmed)];
  const grants = grantsOf(run).filter(isConfirmed);
  return findings.length + grants.length + early.length > 0 && blocks(
    "### Confirmed waivers",
    findings.length > 0 && lists.of(withWaiver(run), groupFindings(findings), { isOpen: false }),
    grants.length > 0 && lists.of(grantsWithWaiver(run), grants, { isOpen: false }),
    lists.folded(`${counted(early.length, "waiver")} for findings outside this change`, EARLY_TABLE, early)
  );
}
function foldedSections(run, lists) {
  const { findings, skipped } = run.scan;
  const passing = having(findings, "existing", "below-threshold").filter((finding) => !isDoubted(finding));
  const doubted = findings.filter(isDoubted);
  const waived = having(findings, "waived").filter((finding) => !isConfirmed(finding));
  const early = having(run.early, "below-threshold");
  const warnings = overlayProblems(run, "warning");
  const withNote = findingTable(run, { column: "Why it passes", cellOf: (finding) => text(statusNote(finding) ?? "") });
  const commands = run.github?.reproduction.map((args) => secscanCommand(["scan", ...args]));
  return blocks(
    lists.folded(`${counted(passing.length, "finding")}, not blocking`, withNote, groupFindings(passing), true),
    lists.folded(`${counted(doubted.length, "finding")} of low confidence`, withNote, groupFindings(doubted)),
    lists.folded(counted(warnings.length, "overlay warning"), problemTable(run), warnings, true),
    lists.folded(`${counted(early.length, "new waiver")} for findings outside this scan`, EARLY_TABLE, early),
    lists.folded(counted(waived.length, "waived finding"), withWaiver(run), groupFindings(waived)),
    standingGrants(run, lists),
    lists.folded(counted(skipped.length, "skipped file"), SKIPPED_TABLE, skipped),
    commands && folded("Run this scan on your machine", codeBlock("sh", commands))
  );
}
function renderSummary(run) {
  const lists = new Lists(run);
  const markdown = blocks(
    `## ${ICONS[run.verdict]} ${headline(run)}`,
    coverage(run),
    run.verdict === "warned" && leniencyNote(run),
    grantsSection(run, lists),
    baseAdvice(run),
    alerts(run.notices, "warning"),
    blockingSection(run, lists),
    pendingSection(run, lists),
    overlaySection(run, lists),
    confirmedSection(run, lists),
    alerts(run.notices, "notice"),
    foldedSections(run, lists)
  );
  return { markdown: `${markdown}
`, cut: lists.cut };
}
function renderFailure(cause) {
  const lines = cause.split(/\r?\n/).filter(Boolean).slice(0, MAX_LINES);
  const body = blocks(
    "## \u{1F6D1} The scan could not finish",
    lines.map((line) => `> ${prose(line)}`).join("\n>\n"),
    `${PRODUCT_NAME} passes nothing that it could not scan. Mend the cause, then re-run the job.`
  );
  return `${body}
`;
}

// src/report/text.ts
function remarks({ first, count }) {
  const { entry, commit, status, waiver, formerWaiver: former } = first;
  return [
    entry && `in ${entry}`,
    commit && `commit ${commit.slice(0, 12)}`,
    count > 1 && `and ${count - 1} more in this file`,
    status === "existing" && "already in the base",
    status === "pending" && "waiver pending",
    waiver?.expired && `waiver expired ${waiver.expires}`,
    waiver?.refused && `waiver refused: ${waiver.refused}`,
    former && `waived as ${former.path}, fp=${former.fingerprint} in ${former.file}; waive it again`,
    doubtOf(first)
  ].filter((remark) => typeof remark === "string");
}
function findingLine(change, group) {
  const { severity, kind, path: path9, line, fingerprint, snippet } = group.first;
  const notes = remarks(group);
  const suffix = notes.length > 0 ? ` (${notes.join("; ")})` : "";
  return plain(`secscan[${change}] ${severity} ${kind} ${path9}:${line} fp=${fingerprint} ${snippet}${suffix}`);
}
function verdictLine(findings) {
  const blocking = findings.filter(isBlocking).length;
  return blocking > 0 ? `SECSCAN BLOCKED \u2014 ${blocking} unwaived finding(s). STOP and escalate to a human.` : `secscan: clean (${findings.length} finding(s), all waived or below threshold)`;
}
function textLines({ change, findings }) {
  const groups = groupFindings(findings.filter(({ status }) => status !== "waived"));
  return [...groups.map((group) => findingLine(change, group)), verdictLine(findings)];
}

// src/action/audit.ts
function auditOf({ scan, powers, early, verdict }, { event, target, repositoryUrl }) {
  const named = [...scan.findings, ...grantsOf({ powers }), ...early].flatMap(
    ({ fingerprint, rule, path: path9, status, waiver }) => waiver ? [{ fingerprint, rule, path: path9, status, ...waiver }] : []
  );
  const runId = process.env.GITHUB_RUN_ID;
  return {
    time: (/* @__PURE__ */ new Date()).toISOString(),
    verdict,
    repository: repositoryUrl,
    run: runId && `${repositoryUrl}/actions/runs/${runId}`,
    commit: target.commit,
    head: event.kind === "pull-request" ? event.head : target.commit,
    base: target.base,
    pullRequest: event.pullRequest?.number,
    author: event.pullRequest?.author,
    waivers: [...new Map(named.toReversed().map((item) => [item.fingerprint, item])).values()].toReversed()
  };
}

// src/action/check-run.ts
var BATCH = 50;
var MAX_ANNOTATIONS = 79 * BATCH;
var CONCLUSIONS = { clean: "success", warned: "neutral", blocked: "failure" };
var asCheckAnnotation = ({ level, title, message, place }) => ({
  path: place?.file ?? ".github",
  start_line: place?.startLine ?? 1,
  end_line: place?.endLine ?? 1,
  start_column: place?.startColumn,
  end_column: place?.endColumn,
  annotation_level: level === "error" ? "failure" : level,
  title,
  message
});
async function publishCheckRun(run, annotations, { token, head, notices }) {
  const { shard } = run.scan;
  const wanted = annotations.slice(0, MAX_ANNOTATIONS);
  const summary2 = `${counted(annotations.length, "annotation")}, of which a check run takes up to ${MAX_ANNOTATIONS}. The job's summary says what to do.`;
  const outputFrom = (start) => ({
    title: headline(run),
    summary: summary2,
    annotations: wanted.slice(start, start + BATCH).map(asCheckAnnotation)
  });
  let sent = 0;
  try {
    const api = connect(token);
    const { data } = await api.rest.checks.create({
      ...thisRepository(),
      name: `${PRODUCT_NAME} findings${shard ? ` (${shard.index}/${shard.count})` : ""}`,
      head_sha: head,
      status: "completed",
      conclusion: CONCLUSIONS[run.verdict],
      output: outputFrom(0)
    });
    for (sent = BATCH; sent < wanted.length; sent += BATCH)
      await api.rest.checks.update({ ...thisRepository(), check_run_id: data.id, output: outputFrom(sent) });
  } catch (error2) {
    const isReadOnly = sent === 0 && (!token || isRefusal(error2));
    if (!isReadOnly) notices.warn(`The check run could not take every annotation (${describeApiFailure(error2)}).`);
  }
  return Math.min(sent, wanted.length);
}

// src/action/files.ts
var import_node_fs10 = require("node:fs");
var import_node_path11 = { __proto__: require("node:path"), default: require("node:path") };

// src/base/folders.ts
var import_node_fs9 = require("node:fs");
var import_node_path10 = { __proto__: require("node:path"), default: require("node:path") };
function makeFolder(folder, mode) {
  if ((0, import_node_fs9.existsSync)(folder)) return;
  const parent = import_node_path10.default.dirname(folder);
  if (parent !== folder) makeFolder(parent, mode);
  try {
    (0, import_node_fs9.mkdirSync)(folder, { mode });
  } catch (error2) {
    if (!(0, import_node_fs9.existsSync)(folder)) throw error2;
  }
}

// src/action/files.ts
function writing(what, write) {
  try {
    write();
  } catch (error2) {
    const cause = causeOf(error2);
    const isFull = ["ENOSPC", "EDQUOT", "EFBIG"].includes(cause);
    throw new ForgeError(`cannot write ${what} (${cause}${isFull ? ": the runner's disk or that file is full" : ""})`);
  }
}
function writeJson(file, value) {
  writing(file, () => {
    makeFolder(import_node_path11.default.dirname(file));
    (0, import_node_fs10.rmSync)(file, { force: true });
    (0, import_node_fs10.writeFileSync)(file, `${JSON.stringify(value)}
`);
  });
}
function writeSummary(markdown) {
  const file = process.env.GITHUB_STEP_SUMMARY;
  try {
    if (file) writing("the job summary", () => (0, import_node_fs10.appendFileSync)(file, markdown));
    return void 0;
  } catch (error2) {
    return `The Action ${error2.message}.`;
  }
}
function writeOutputs(outputs) {
  writing("the step's outputs", () => {
    for (const [name, value] of Object.entries(outputs)) setOutput(name, value);
  });
}

// src/action/head-lines.ts
var HUNK = /^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/gm;
var DIFF = [
  "diff",
  "--unified=0",
  "--inter-hunk-context=0",
  "--text",
  "--no-color",
  "--no-ext-diff",
  "--no-textconv"
];
function hunksBetween(repository, before, after) {
  const patch = git(repository, [...DIFF, before, after]).toString("latin1");
  return [...patch.matchAll(HUNK)].map(([, oldStart, oldCount = "1", newStart, newCount = "1"]) => {
    const from = Number(oldStart) + Number(oldCount === "0");
    const to = Number(newStart) + Number(newCount === "0");
    return { from, end: from + Number(oldCount), to, toEnd: to + Number(newCount) };
  });
}
function moved(place, hunks) {
  const [startLine, endLine] = [place.startLine, place.endLine].map((line) => {
    const hunk = hunks.findLast(({ from }) => from <= line);
    if (!hunk) return line;
    return line < hunk.end ? Math.max(1, Math.min(hunk.to, hunk.toEnd - 1)) : line - hunk.end + hunk.toEnd;
  });
  const isInHead = !hunks.some(({ from, end }) => from <= place.startLine && place.startLine < end);
  return { ...isInHead ? place : { file: place.file }, startLine, endLine };
}
function onHeadCommit(annotations, repository, { merge, head }) {
  const files = new Set(annotations.flatMap(({ place, commit }) => place && !commit ? place.file : []));
  if (merge === head || files.size === 0) return annotations;
  const hunksByFile = new Map(
    changesInCommit(repository, merge, head).flatMap(
      ({ file: { path: path9, oid, type }, oldOid }) => files.has(path9) && oldOid && oid && type !== "submodule" ? [[path9, hunksBetween(repository, oldOid, oid)]] : []
    )
  );
  return annotations.map((annotation) => {
    const hunks = !annotation.commit && annotation.place && hunksByFile.get(annotation.place.file);
    return hunks && annotation.place ? { ...annotation, place: moved(annotation.place, hunks) } : annotation;
  });
}

// src/action/upload.ts
var import_promises = require("node:timers/promises");
var import_node_zlib = require("node:zlib");
var POLL_PAUSES_SECONDS = [0.5, 1, 2, 3, 5, 8, 10, 10];
function withAlertKeys(log) {
  const keyed = structuredClone(log);
  const seen = /* @__PURE__ */ new Map();
  for (const { partialFingerprints = {} } of keyed.runs.flatMap((run) => run.results ?? [])) {
    const [fingerprint = ""] = Object.values(partialFingerprints);
    seen.set(fingerprint, (seen.get(fingerprint) ?? 0) + 1);
    partialFingerprints.primaryLocationLineHash = `${fingerprint}:${seen.get(fingerprint)}`;
  }
  return keyed;
}
async function processingProblem(api, id) {
  for (const seconds of POLL_PAUSES_SECONDS) {
    await (0, import_promises.setTimeout)(seconds * 1e3);
    const { data } = await api.rest.codeScanning.getSarif({ ...thisRepository(), sarif_id: id });
    if (data.processing_status === "complete") return void 0;
    if (data.processing_status === "failed") return `code scanning rejected it: ${data.errors?.join("; ")}`;
  }
  return "code scanning is still processing it";
}
async function uploadSarif(log, { token, target, partial, notices }) {
  if (partial && !target.ref.startsWith("refs/pull/")) {
    notices.note(
      "SARIF was not uploaded: a partial scan would close the branch's other alerts. Use `scope: all` with no `paths`."
    );
    return;
  }
  try {
    const api = connect(token);
    const { data } = await api.rest.codeScanning.uploadSarif({
      ...thisRepository(),
      commit_sha: target.commit,
      ref: target.ref,
      sarif: (0, import_node_zlib.gzipSync)(JSON.stringify(withAlertKeys(log))).toString("base64")
    });
    const problem = await processingProblem(api, data.id ?? "").catch(
      (error2) => `its result could not be read (${describeApiFailure(error2)})`
    );
    if (problem) notices.warn(`SARIF was uploaded, but ${problem}.`);
    else info("SARIF was uploaded to code scanning.");
  } catch (error2) {
    const remedy = remedyFor(
      error2,
      "That needs the permission `security-events: write`, which a fork's pull request lacks, and Code Security in a private repository."
    );
    notices.warn(`SARIF was not uploaded (${describeApiFailure(error2)}). ${remedy}`);
  }
}

// src/action/publish.ts
var PER_LEVEL = 10;
var COMMANDS = { error, warning, notice };
function withinRunnerLimit(notices, annotations) {
  const room = { error: PER_LEVEL, warning: PER_LEVEL, notice: PER_LEVEL - 1 };
  const fits = ({ level }) => room[level]-- > 0;
  const own = notices.map(({ level, message }) => ({ level, title: PRODUCT_NAME, message: plain(message) })).filter(fits);
  const kept = annotations.filter(fits);
  const weighty = (some) => some.filter(({ level }) => level !== "notice").length;
  return { shown: [...kept, ...own], missed: weighty(annotations) - weighty(kept) };
}
function overflowNote(more, total, inCheckRun, cutFromSummary) {
  if (inCheckRun === total) return `The check run "${PRODUCT_NAME} findings" has all ${counted(total, "annotation")}.`;
  const cut = cutFromSummary > 0 ? `, except ${cutFromSummary} that fit only in the report file` : "";
  const checkRun = inCheckRun > 0 ? `A check run has the first ${inCheckRun}.` : "With `checks: write`, a check run annotates them.";
  return `The job summary has ${counted(more, "more finding")}${cut}. ${checkRun}`;
}
function logVerdict(run) {
  const lines = textLines(run.scan);
  const scanVerdict = lines.pop() ?? "";
  for (const line of lines) info(line);
  for (const problem of run.lint?.result.problems ?? []) info(problemLine(problem));
  if (run.powers) for (const line of powersLines({ ...run.powers, grants: newGrants(run) }).slice(0, -1)) info(line);
  if (run.verdict === "warned") info(`${headline(run)}. ${leniencyNote(run).replaceAll("`", "")}`);
  else info(run.verdict === "blocked" && !run.scan.blocked ? `${headline(run)}.` : scanVerdict);
}
async function publish(judged, job, files) {
  const { inputs, event, target, repository, notices } = job;
  const { token } = inputs;
  const run = redacted(judged);
  const sarif = renderSarif({ ...run, powers: run.powers && { ...run.powers, grants: newGrants(run) } });
  writeJson(files.sarif, sarif);
  writeJson(files.report, {
    ...toReport(run.scan),
    overlay: run.lint?.result,
    powers: run.powers,
    audit: redacted(auditOf(run, job))
  });
  for (const { message } of sarif.runs[0]?.invocations?.[0]?.toolExecutionNotifications ?? [])
    notices.note(`SARIF: ${message.text}`);
  if (inputs.uploadSarif)
    await uploadSarif(sarif, { token, target, partial: !run.whole || run.paths.length > 0, notices });
  const head = event.kind === "pull-request" ? event.head : event.sha;
  const annotations = onHeadCommit(renderAnnotations(run), repository, { merge: target.commit, head });
  const overflows = withinRunnerLimit(notices.all, annotations).missed > 0;
  const inCheckRun = overflows ? await publishCheckRun(run, annotations, { token, head, notices }) : 0;
  const summary2 = renderSummary({ ...run, notices: redacted(notices.all) });
  const unwritten = writeSummary(summary2.markdown);
  if (unwritten) notices.warn(unwritten);
  const { shown, missed } = withinRunnerLimit(redacted(notices.all), annotations);
  for (const { level, title, message, place } of shown) COMMANDS[level](message, { title, ...place });
  if (missed > 0) notice(overflowNote(missed, annotations.length, inCheckRun, summary2.cut));
  writeOutputs({
    verdict: run.verdict,
    findings: run.scan.findings.length,
    blocking: run.scan.findings.filter(isBlocking).length,
    "sarif-file": files.sarif,
    "report-file": files.report
  });
  logVerdict(run);
  process.exitCode = run.verdict === "blocked" ? 1 : 0;
}
function publishNothingToScan() {
  const message = "This push deleted a ref, so there is nothing to scan.";
  info(message);
  writeSummary(`${message}
`);
  writeOutputs({ verdict: "clean", findings: 0, blocking: 0 });
  process.exitCode = 0;
}
function describeFailure(cause) {
  try {
    return redactText(messageOf(cause));
  } catch (error2) {
    return brokenInstall(error2);
  }
}
function publishFailure(cause) {
  const message = describeFailure(cause);
  setFailed(`The scan could not finish: ${message.split(/\r?\n/).map(plain).join("\n")}`);
  writeSummary(renderFailure(message));
  try {
    writeOutputs({ verdict: "error" });
  } catch {
  }
}

// src/action/store.ts
var import_node_fs11 = require("node:fs");
var import_node_path12 = { __proto__: require("node:path"), default: require("node:path") };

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
var isShallow = (repository) => gitText(repository, ["rev-parse", "--is-shallow-repository"]) === "true";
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

// src/action/fetch.ts
var import_node_child_process2 = require("node:child_process");
var import_node_readline = require("node:readline");
var import_promises2 = require("node:timers/promises");
var FETCH_MINUTES = 10;
var SILENCE_SECONDS = 30;
var PAUSES_SECONDS = [1, 4];
var MAX_LINES2 = 8;
var CHATTER = /^\s*$|\bpacket: |^(?:remote: )?(?:[A-Z][a-z]+(?: [a-z]+)+: +\d|Total \d)/;
var CAUSES = [
  {
    sign: /not our ref|couldn't find remote ref|unadvertised object|no such remote ref/i,
    isAbsent: true,
    remedy: "Origin no longer has one of them, as after a force push; a run on the newest commit will work."
  },
  { sign: /(?:error:|HTTP) 429/, passes: true, remedy: "The server's rate limit was met; re-run the job later." },
  { sign: /(?:error:|HTTP) 5\d\d/, passes: true, remedy: "The fault is the server's; re-run the job." },
  {
    sign: /(?:error:|HTTP) 40[134]|authentication failed|could not read username|repository .*not found|permission denied \(/i,
    remedy: "Give the job `contents: read`, or check out with `fetch-depth: 0`."
  },
  { sign: /no space left|quota exceeded|file too large/i, remedy: "The runner's disk is full." },
  { sign: /certificate/i, remedy: "The runner does not trust the server's certificate." },
  { sign: /^it (?:got no answer|timed out)/m, remedy: "Check the runner's network and proxy, then re-run the job." },
  { sign: /^it was killed/m, remedy: "The runner may be short of memory." },
  {
    sign: /unable to access|RPC failed|early EOF|reset by peer|unexpected disconnect|hung up|connection (?:refused|timed out|closed)|could not resolve/i,
    passes: true,
    remedy: "The connection failed; check the runner's network and proxy, then re-run the job."
  }
];
function attempt(repository, args) {
  const env = { ...repository.env, GIT_TRACE_PACKET: "2" };
  const command = ["--no-replace-objects", "-c", "fetch.unpackLimit=1", "fetch", "--progress", ...args];
  const hasGroups = process.platform !== "win32";
  const child = (0, import_node_child_process2.spawn)(gitProgram(), command, {
    ...processOptions({ ...repository, env }),
    stdio: ["ignore", "ignore", "pipe"],
    detached: hasGroups
  });
  const said = [];
  return new Promise((resolve2) => {
    function finish(cause) {
      for (const timer of [silence, limit]) clearTimeout(timer);
      child.stderr.destroy();
      resolve2(cause === void 0 ? void 0 : [...said.slice(-MAX_LINES2), cause].join("\n").trim());
    }
    function stop(cause) {
      if (child.pid && child.exitCode === null && !child.signalCode) process.kill(hasGroups ? -child.pid : child.pid);
      finish(cause);
    }
    const silence = setTimeout(stop, SILENCE_SECONDS * 1e3, `it got no answer for ${SILENCE_SECONDS} seconds`);
    const limit = setTimeout(stop, FETCH_MINUTES * 6e4, `it timed out after ${FETCH_MINUTES} minutes`);
    (0, import_node_readline.createInterface)(child.stderr).on("line", (line) => {
      silence.refresh();
      if (!CHATTER.test(line)) said.push(line);
    });
    child.on("error", (error2) => finish(`it could not be run: ${error2.message}`));
    child.on("close", (code2, signal) => {
      if (signal) finish(`it was killed by ${signal}`);
      else finish(code2 === 0 ? void 0 : said.length > 0 ? "" : `it exited with code ${code2}`);
    });
  });
}
async function fetchFromOrigin(repository, args) {
  for (let tries = 0; ; tries++) {
    const complaint2 = await attempt(repository, args);
    if (complaint2 === void 0) return void 0;
    const cause = CAUSES.find(({ sign }) => sign.test(complaint2));
    const pause = cause?.passes && PAUSES_SECONDS[tries];
    if (pause) {
      await (0, import_promises2.setTimeout)(pause * 1e3);
      continue;
    }
    const message = `git fetch could not get the commits that the checkout lacks. ${cause?.remedy ?? "Git said:"}`;
    return { isAbsent: cause?.isAbsent ?? false, error: new ForgeError(`${message}
${complaint2}`) };
  }
}

// src/action/store.ts
var TIP_REF = "refs/fetched/tip";
var basicCredential = (token) => Buffer.from(`x-access-token:${token}`).toString("base64");
function fetchSettings({ transport }, { url, token }) {
  const settings = [
    ["protocol.version", "2"],
    ...transport,
    // Git fetches from a remote's first URL, so this one counts only when the checkout has none.
    ["remote.origin.url", url]
  ];
  const header = `http.${new URL(url).origin}/.extraheader`;
  if (token) settings.push([header, ""], [header, `AUTHORIZATION: basic ${basicCredential(token)}`]);
  return settings;
}
var ObjectStore = class {
  constructor(folder, checkout, origin) {
    this.checkout = checkout;
    this.repository = { root: folder, env: { GIT_DIR: folder } };
    this.online = { root: folder, env: { GIT_DIR: folder, ...settingsAsEnv(fetchSettings(checkout, origin)) } };
    this.complete = checkout.objectFolder !== void 0 && checkout.shallow === "";
    (0, import_node_fs11.mkdirSync)(folder, { recursive: true });
    git(this.repository, ["init", "--quiet", "--bare", "--template=", `--object-format=${checkout.objectFormat}`]);
    if (checkout.objectFolder === void 0) return;
    (0, import_node_fs11.writeFileSync)(import_node_path12.default.join(folder, "objects/info/alternates"), `${checkout.objectFolder}
`);
    if (checkout.shallow) (0, import_node_fs11.writeFileSync)(import_node_path12.default.join(folder, "shallow"), checkout.shallow);
    if (!checkout.head) return;
    git(this.repository, ["update-ref", "refs/checkout", checkout.head]);
    this.present.add(checkout.head);
  }
  checkout;
  repository;
  online;
  /** The checkout has all history, so a fetch need not limit its depth. */
  complete;
  present = /* @__PURE__ */ new Set();
  /** Why origin could not be reached. It is not tried again. */
  outage;
  has(commit) {
    if (!this.present.has(commit) && resolveCommit(this.repository, commit)) this.present.add(commit);
    return this.present.has(commit);
  }
  /** The commits at which a shallow history ends. */
  shallowCommits() {
    const file = import_node_path12.default.join(this.repository.root, "shallow");
    return (0, import_node_fs11.existsSync)(file) ? (0, import_node_fs11.readFileSync)(file, "utf8").split("\n").filter(Boolean) : [];
  }
  /** Whether the commit is here, after fetching it if origin can give it. */
  async offers(commit) {
    return this.has(commit) || !await this.tryFetch([refspecOf(commit)], 1);
  }
  /** Makes sure of these commits and their files. */
  async require(commits) {
    const missing = commits.filter((commit) => !this.has(commit));
    if (missing.length > 0) await this.fetch(missing, 1);
  }
  async fetch(commits, depth) {
    const failure = await this.tryFetch([...new Set(commits)].map(refspecOf), depth);
    if (failure) throw failure.error;
  }
  /** The newest commit of a branch on origin, by default its default branch; undefined when it has no such branch. */
  async tipOf(branch) {
    const { repository, hasOrigin } = this.checkout;
    if (!hasOrigin && this.complete)
      return branch ? resolveCommit(repository, `refs/heads/${branch}`) : defaultBranch(repository)?.tip;
    const fresh = this.complete && resolveCommit(repository, `refs/remotes/origin/${branch ?? "HEAD"}`);
    if (fresh) return fresh;
    const failure = await this.tryFetch([`+${branch ? `refs/heads/${branch}` : "HEAD"}:${TIP_REF}`], 1);
    return failure === void 0 ? resolveCommit(this.repository, TIP_REF) : void 0;
  }
  /** Fails when something was missed because origin could not be reached, and not because it lacks it. */
  assertReachable() {
    if (this.outage) throw this.outage.error;
  }
  async tryFetch(refspecs, depth) {
    if (this.outage) return this.outage;
    const limit = this.complete ? [] : [`--depth=${depth}`];
    const options = ["--no-tags", "--no-auto-gc", "--no-recurse-submodules", ...limit];
    const failure = await fetchFromOrigin(this.online, [...options, "origin", ...refspecs]);
    if (!failure?.isAbsent) this.outage = failure;
    return failure;
  }
};
function refspecOf(commit) {
  return `+${commit}:refs/fetched/${commit}`;
}

// src/action/main.ts
var MIN_TOKEN_LENGTH = 8;
function prepareRedaction(workspace) {
  const token = getInput("github-token");
  if (token.length >= MIN_TOKEN_LENGTH) for (const credential of [token, basicCredential(token)]) hideValue(credential);
  hideMatchesOf(() => {
    try {
      return readConfig(diskTree(workspace)).config.secscan.rules;
    } catch {
      return [];
    }
  });
}
async function main() {
  const workspace = import_node_path13.default.resolve(process.env.GITHUB_WORKSPACE ?? ".");
  prepareRedaction(workspace);
  const inputs = readInputs();
  const { GITHUB_EVENT_NAME: name = "", GITHUB_SHA: sha, GITHUB_REF: ref } = process.env;
  const event = readEvent(name, readPayload(), { sha, ref });
  if (!event) return publishNothingToScan();
  const checkout = readCheckout(workspace);
  const repositoryUrl = readRepositoryUrl();
  const scratch2 = (0, import_node_fs12.mkdtempSync)(import_node_path13.default.resolve(process.env.RUNNER_TEMP || (0, import_node_os.tmpdir)(), "forge-guardrails-"));
  const storeFolder = import_node_path13.default.join(scratch2, "objects.git");
  try {
    const store = new ObjectStore(storeFolder, checkout, { url: repositoryUrl, token: inputs.token });
    const target = await locateTarget(store, event, inputs.history);
    const { repository } = store;
    if (inputs.config) refusePolicyInChange(inputs.config, workspace, repository, target.commit);
    const shared = inputs.config ? readSharedPolicy(inputs.config, workspace) : void 0;
    const job = { inputs, event, target, repository, repositoryUrl, shared, notices: new Notices() };
    await publish(await judge2(job), job, {
      sarif: import_node_path13.default.resolve(workspace, inputs.sarifFile || import_node_path13.default.join(scratch2, "results.sarif")),
      report: import_node_path13.default.join(scratch2, "report.json")
    });
  } finally {
    (0, import_node_fs12.rmSync)(storeFolder, { recursive: true, force: true, maxRetries: 3 });
  }
}
process.exitCode = 1;
main().catch(publishFailure);
