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

// src/secscan/worker.ts
var import_node_worker_threads = require("node:worker_threads");

// src/detect/scan.lazy.ts
var chunk;
var createScanner = (...args) => (chunk ??= require("./gate/detect-scan.cjs")).createScanner(...args);
var unreadableArchiveFinding = (...args) => (chunk ??= require("./gate/detect-scan.cjs")).unreadableArchiveFinding(...args);

// src/base/digest.lazy.ts
var chunk2;
var sha256 = (...args) => (chunk2 ??= require("./gate/base-digest.cjs")).sha256(...args);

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
var chunk3;
var walkArchive = (...args) => (chunk3 ??= require("./sources-archives.cjs")).walkArchive(...args);

// src/sources/read.ts
var import_node_fs2 = require("node:fs");

// src/base/errors.ts
var ForgeError = class extends Error {
  name = "ForgeError";
};
function codeOf(error) {
  return error?.code;
}

// src/sources/disk-tree.ts
function unreadable(path2, error) {
  return new ForgeError(`cannot read ${path2} (${codeOf(error) ?? "unknown cause"})`);
}

// src/sources/file.ts
function locationOf(root, { path: path2, rawPath }) {
  return rawPath ? Buffer.concat([Buffer.from(`${root}/`), Buffer.from(rawPath, "latin1")]) : `${root}/${path2}`;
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

// src/sources/git-objects.ts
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

// src/sources/read.ts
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
  const attempt = (operation) => {
    try {
      return operation();
    } catch (error) {
      throw unreadable(file.path, error);
    }
  };
  const location = locationOf(root, file);
  if (file.type === "symlink") {
    visit(contentOf(attempt(() => (0, import_node_fs2.readlinkSync)(location, "buffer"))));
    return;
  }
  const descriptor = attempt(() => (0, import_node_fs2.openSync)(location, "r"));
  function read(start, end) {
    const length = end - start;
    if (scratch.length < length) scratch = Buffer.allocUnsafeSlow(length);
    for (let filled = 0; filled < length; ) {
      const count = attempt(() => (0, import_node_fs2.readSync)(descriptor, scratch, filled, length - filled, start + filled));
      if (count === 0) throw new ForgeError(`${file.path} changed while it was read; scan again`);
      filled += count;
    }
    return scratch.subarray(0, length);
  }
  try {
    visit(file.size <= WHOLE_READ_SIZE ? contentOf(read(0, file.size)) : { size: file.size, read });
  } finally {
    (0, import_node_fs2.closeSync)(descriptor);
  }
}
var WHOLE_READ_SIZE = 1024 * 1024;

// src/secscan/inspect.ts
var SIGNATURE_SIZE = 512;
var LFS_POINTER = /^version https:\/\/git-lfs\.github\.com\/spec\/v1\r?\noid sha256:[0-9a-f]{64}\r?\nsize \d+\r?\n?$/;
var emptyInspection = () => ({ sightings: [], skipped: [], files: 0, bytes: 0 });
function inspectFiles(repository, files, detection, inspection) {
  const scan = createScanner(detection.kinds, detection.custom, detection.allow);
  readEach(repository, files, ({ path: path2, type, commit }, content) => {
    const record = (findings) => {
      for (const finding of findings) inspection.sightings.push(commit ? { ...finding, commit } : finding);
    };
    const signature = content.read(0, Math.min(content.size, SIGNATURE_SIZE));
    const reason = type === "symlink" ? "symlink" : whyUnread(signature, content);
    if (reason) inspection.skipped.push({ path: path2, reason });
    else if (type !== "message") {
      inspection.files++;
      inspection.bytes += content.size;
    }
    if (!isArchive(signature)) return record(scan(content, { path: path2 }));
    const archive = content.read(0, content.size);
    const causes = walkArchive(archive, path2, (entry, bytes) => {
      if (isUnopened(bytes)) inspection.skipped.push({ path: `${path2}!/${entry}`, reason: "compressed" });
      record(scan(contentOf(bytes), { path: path2, entry: entry || void 0 }));
    });
    if (causes.length > 0) record([unreadableArchiveFinding(path2, sha256(archive), causes)]);
  });
}
function whyUnread(signature, { size }) {
  if (isUnopened(signature)) return "compressed";
  return size < SIGNATURE_SIZE && LFS_POINTER.test(signature.toString("latin1")) ? "lfs-pointer" : void 0;
}

// src/secscan/batches.ts
var NEXT_BATCH = 0;
var FILES_DONE = 1;
var DISK_BATCH_WEIGHT = 512 * 1024;
var OBJECT_BATCH_WEIGHT = 8 * 1024 * 1024;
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

// src/secscan/optimiser.ts
var import_node_v8 = require("node:v8");
var FLAGS = {
  11: [
    ["--interrupt-budget=250000", "--interrupt-budget=67584"],
    ["--no-turbo-inlining", "--turbo-inlining"],
    ["--no-regexp-peephole-optimization", "--regexp-peephole-optimization"]
  ],
  13: [
    ["--invocation-count-for-turbofan=30000", "--invocation-count-for-turbofan=3000"],
    ["--no-regexp-peephole-optimization", "--regexp-peephole-optimization"]
  ]
};
var flags = FLAGS[Number.parseInt(process.versions.v8, 10)] ?? [];
function delayOptimiser() {
  for (const [ours] of flags) (0, import_node_v8.setFlagsFromString)(ours);
}

// src/secscan/worker.ts
createScanner(import_node_worker_threads.workerData.kinds, import_node_worker_threads.workerData.custom);
import_node_worker_threads.parentPort?.once("message", (job) => {
  delayOptimiser();
  import_node_worker_threads.parentPort?.postMessage(drain(job));
});
