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

// src/shell/secret-files.lazy.ts
var secret_files_lazy_exports = {};
__export(secret_files_lazy_exports, {
  denyListMatcher: () => denyListMatcher,
  secretFileTest: () => secretFileTest
});
module.exports = __toCommonJS(secret_files_lazy_exports);
var import_node_path2 = require("node:path");

// src/config/deny-list.ts
var import_node_path = { __proto__: require("node:path"), default: require("node:path") };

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

// src/config/deny-list.ts
var CATEGORIES = [
  { id: "dotenv", globs: ["**/.env", "**/.env.*"] },
  { id: "private-keys", globs: ["**/*.pem", "**/*.key"] },
  { id: "ssh", globs: ["**/.ssh/**", "~/.ssh/**"] },
  { id: "cloud-credentials", globs: ["**/.aws/credentials", "~/.aws/credentials"] },
  { id: "keychains", globs: ["~/Library/Keychains/**", "~/.local/share/keyrings/**"] },
  { id: "secrets-dir", globs: ["**/secrets/**"] }
];
var CUSTOM_CATEGORY = "custom";
var TEMPLATES = [".env.example", ".env.sample", ".env.template"];
var inLowerCase = (globs) => globs.map((glob) => glob.toLowerCase());
function categoryMatcher({ add, except }, categories = CATEGORIES) {
  const isExcepted = globMatcher(inLowerCase(except));
  const matchers = [...categories, { id: CUSTOM_CATEGORY, globs: add }].map(({ id, globs }) => ({
    id,
    matches: globMatcher(inLowerCase(globs))
  }));
  return (typed) => {
    const file = typed.toLowerCase();
    if (isExcepted(file)) return void 0;
    const name = import_node_path.default.posix.basename(file);
    const subject = (id) => id === "dotenv" || id === "private-keys" ? name : file;
    return matchers.find(({ id, matches }) => !(id === "dotenv" && TEMPLATES.includes(name)) && matches(subject(id)))?.id;
  };
}
function denyListMatcher(config, { root, home }, categories = CATEGORIES) {
  const categoryOf = categoryMatcher(config, categories);
  return (absolutePath) => {
    const inProject = below(root, absolutePath);
    const inHome = below(home, absolutePath);
    if (inProject !== void 0 && below(root, home) === void 0) return categoryOf(inProject);
    return categoryOf(inHome === void 0 ? absolutePath.replaceAll(import_node_path.default.sep, "/").replace(/^\//, "") : `~/${inHome}`);
  };
}
function below(folder, file) {
  const relative = import_node_path.default.relative(folder, file).replaceAll(import_node_path.default.sep, "/");
  return relative === ".." || relative.startsWith("../") || import_node_path.default.isAbsolute(relative) ? void 0 : relative;
}

// src/shell/invocation.ts
var UNKNOWN = "\uE000";
var GLOB = "\uE001";
var FOUND = `${UNKNOWN}\uE002`;
var UNSET = `${UNKNOWN}\uE004`;
var DOWNLOADED = `${UNKNOWN}\uE005`;
var MAX_OUTPUT = 1 << 22;
var unmarked = (text) => text.replaceAll(GLOB, "");

// src/shell/paths.ts
var MOUNTED_DRIVE = /^\/(?:mnt|cygdrive)(?=\/[a-z](?:\/|$))/i;
var CASELESS = /^\/(?:[a-z]|users)(?:\/|$)/i;
function comparable(file) {
  const unmounted = file.replace(MOUNTED_DRIVE, "");
  return CASELESS.test(unmounted) ? unmounted.toLowerCase() : unmounted;
}
function segmentMatches(segment, name) {
  if (!segment.includes(GLOB)) return segment === name;
  const pattern = unmarked(segment);
  if (name.startsWith(".") && !pattern.startsWith(".")) return false;
  const pieces = pattern.replaceAll(/\[[^\]]{1,64}\]/g, "?").split("*");
  const fitsAt = (piece, at2) => at2 + piece.length <= name.length && [...piece].every((letter, index) => letter === "?" || letter === name[at2 + index]);
  let at = 0;
  return pieces.every((piece, index) => {
    if (index === pieces.length - 1) {
      const end = name.length - piece.length;
      return (index === 0 ? end === 0 : end >= at) && fitsAt(piece, end);
    }
    while (index > 0 && at < name.length && !fitsAt(piece, at)) at++;
    at += piece.length;
    return fitsAt(piece, at - piece.length);
  });
}

// src/shell/secret-files.lazy.ts
var TOOL_CREDENTIALS = {
  id: "tool-credentials",
  globs: `.npmrc .netrc _netrc .git-credentials **/.config/git/credentials **/.config/gh/hosts.yml .pypirc .pgpass
    **/.docker/config.json **/.cargo/credentials* **/.gem/credentials .vault-token **/.kube/config kubeconfig
    kubeconfig.yaml kubeconfig.yml *.kubeconfig etc/kubernetes/admin.conf etc/rancher/k3s/k3s.yaml`.split(/\s+/)
};
var USUAL_NAMES = [".env", ".env.local", "credentials", ".npmrc", ".netrc"];
var CREDENTIALS_IN = { ".aws": "credentials", ".kube": "config" };
var TEMPLATE_WORD = "example|sample|template|tmpl|tpl|dist|defaults?|schema|d\\.ts";
var TEMPLATE = new RegExp(String.raw`/\.env(?:\.[\w-]+)*\.(?:${TEMPLATE_WORD})(?:\.[\w-]+)?$`);
var PUBLIC_KEY = /(?:\.pub|[/._-]pub(?:lic)?(?:[_-]?key)?\.(?:pem|key))$/;
var KEY_LIST = /\/\.ssh\/(?:known_hosts|authorized_keys)$/;
var SOURCE_FOLDER = /\/(?:src|lib|app|pkg|internal|cmd|packages|crates|tests?)\/(?:[^/]+\/){0,8}secrets$/;
var CODE_ENDING = "[cm]?[jt]sx?|py|rb|go|rs|java|kt|scala|swift|cs|php|exs?|c|h|cc|cpp|hpp|vue|svelte|md";
var SOURCE_FILE = new RegExp(String.raw`[^/](?<!/(?:\.\.|\.?config|settings))/secrets/.*\.(?:${CODE_ENDING})$`);
var HARMLESS = [TEMPLATE, PUBLIC_KEY, KEY_LIST, SOURCE_FOLDER, SOURCE_FILE];
function secretFileTest(config, folders) {
  const place = { root: comparable(folders.root), home: comparable(folders.home) };
  const builtIn = denyListMatcher({ ...config, add: [] }, place);
  const added = denyListMatcher(config, place, [TOOL_CREDENTIALS]);
  function holdsSecret(file) {
    const name = `/${import_node_path2.posix.relative(place.root, file)}`.toLowerCase();
    const isHarmless = HARMLESS.some((pattern) => pattern.test(name));
    return added(file) !== void 0 || builtIn(file) !== void 0 && !isHarmless;
  }
  return (file) => {
    const { dir, base } = import_node_path2.posix.parse(comparable(file).replaceAll(UNKNOWN, "_"));
    const inside = Object.hasOwn(CREDENTIALS_IN, base) ? `${base}/${CREDENTIALS_IN[base]}` : base;
    const names = [inside, ...USUAL_NAMES.filter((name) => segmentMatches(base, name))];
    return names.some((name) => holdsSecret(unmarked(import_node_path2.posix.join(dir, name))));
  };
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  denyListMatcher,
  secretFileTest
});
