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

// src/shell/judge.lazy.ts
var judge_lazy_exports = {};
__export(judge_lazy_exports, {
  gateRuleIds: () => gateRuleIds,
  judgeCommand: () => judgeCommand
});
module.exports = __toCommonJS(judge_lazy_exports);
var import_node_os = require("node:os");
var import_node_path10 = require("node:path");

// src/base/choices.ts
var PRESETS = ["default", "strict"];

// src/sources/root.ts
var import_node_fs = require("node:fs");
var import_node_path = { __proto__: require("node:path"), default: require("node:path") };
function findRepositoryRoot(folder) {
  for (let current = import_node_path.default.resolve(folder); ; current = import_node_path.default.dirname(current)) {
    if (isRepository(current)) return current;
    if (current === import_node_path.default.dirname(current)) return void 0;
  }
}
function isRepository(folder) {
  const marker = import_node_path.default.join(folder, ".git");
  return (0, import_node_fs.existsSync)(`${marker}/HEAD`) || (0, import_node_fs.existsSync)(marker) && (0, import_node_fs.statSync)(marker).isFile();
}

// src/shell/guess.ts
var DATA = /\\['"]|<<-?\s*\\?['"]?\w.*|@(['"])\n.*?(?:\n\1@|$)|'[^']*'|"(?:[^"\\]|\\.)*"|(?<!\S)#[^\n]*/gs;
function standIn(data) {
  if (/^"(?:[A-Za-z]:\\|\$env:)/.test(data)) return "C:\\_";
  if (/^"%\w+%/.test(data)) return "%name%";
  return /^[<@]/.test(data) ? data.slice(0, 2) : "_";
}
var atCommand = (pattern) => String.raw`(?:^|[\n;&|({])[ \t@]*(?:${pattern})`;
var anyOf = (...patterns) => new RegExp(patterns.join("|"), "i");
var VERB = "(?:get|set|remove|new|add|clear|copy|move|rename|invoke|start|select|where|foreach|write|out|push|test|format)";
var CMDLET_IN_ANY_CASE = anyOf(atCommand(String.raw`${VERB}-[a-z]{2,}(?![\w.-])`));
var CMDLET = new RegExp(atCommand(String.raw`(?:[\w.]+\\)?[A-Z][A-Za-z]+-[A-Z][A-Za-z]+(?![\w.-])`));
var POWERSHELL = anyOf(
  atCommand(String.raw`(?:ri|gi|gc|gci|sls|irm|iwr|iex)(?:\s|\(|$)`),
  atCommand(String.raw`\$\w+\s*=|foreach\s*\(|(?:try|do)\s*\{|(?:switch|param)\s*\(|if\s*\(.{0,200}\)\s*\{`),
  atCommand(String.raw`(?:rm|del|rd|rmdir|erase|_)\s[^\n;|]{0,300}(?<=\s)-(?:rec|fo)\w*`),
  atCommand(String.raw`(?:del|rd|erase)\s[^\n;|]{0,300}(?<=\s)-r\b`),
  String.raw`\|\s*[%?]\s*\{`,
  String.raw`@['"]|\$env:|\$(?:home|pwd)\\\w|\$_\.|\]::|\[void\]|<#`
);
var CMD = anyOf(
  atCommand(String.raw`(?:rd|rmdir|del|erase)\b[^\n&|]{0,300}/[sqf]\b(?![/.][a-z]{2})`),
  atCommand("cd /d |if (?:/i )?(?:not )?(?:exist|defined) |for (?:/|%)|rem |findstr ")
);
var BASH = anyOf(
  atCommand(String.raw`(?:then|fi|done|esac|export)\b|\w+=|\w+\(\)`),
  String.raw`<<|/dev/null|\$\{(?!env:)|\[\[`
);
var PERHAPS_POWERSHELL = anyOf(
  String.raw`[\w:.~]\\[\w.*]|:\\|\bcmd(?:\.exe)? /`,
  " `\n",
  atCommand(String.raw`type |cd ?\\|_ *[|>]|\$\w+\.\w`)
);
var PERHAPS_CMD = anyOf(
  String.raw`%[a-z_]\w{2,}%|\^\n|\w>+[\w.]+\\\w`,
  atCommand("(?:call|start|ren|del|xcopy|copy|move) ")
);
function shellsOf(line) {
  const code = line.replaceAll("\r\n", "\n").replaceAll(DATA, standIn);
  const isPowerShell = POWERSHELL.test(code) || CMDLET.test(code);
  const shown = isPowerShell ? "powershell" : CMD.test(code) ? "cmd" : void 0;
  if (BASH.test(code)) return shown ? ["bash", shown] : ["bash"];
  if (shown) return [shown];
  if (PERHAPS_CMD.test(code) && !line.includes("'")) return ["bash", "cmd"];
  return CMDLET_IN_ANY_CASE.test(code) || PERHAPS_POWERSHELL.test(code) ? ["bash", "powershell"] : ["bash"];
}

// src/shell/paths.ts
var import_node_path2 = require("node:path");

// src/shell/invocation.ts
var UNKNOWN = "\uE000";
var GLOB = "\uE001";
var FOUND = `${UNKNOWN}\uE002`;
var UNSET = `${UNKNOWN}\uE004`;
var DOWNLOADED = `${UNKNOWN}\uE005`;
var MAX_OUTPUT = 1 << 22;
var appended = (output, more) => output + (output.length > MAX_OUTPUT ? "" : more);
var unmarked = (text) => text.replaceAll(GLOB, "");
var withWildcards = (text) => unmarked(text).replaceAll(/[*?[]/g, `${GLOB}$&`);
var settled = (word) => word.replaceAll(/(?<![\\/]\uE000)\uE004(?![\\/])/g, "");
var someOf = (items) => items.map((item) => item.replace(/(^|\/)(?:\uE001\*)+$/, `$1./${FOUND}`));
function programName(program) {
  const start2 = Math.max(program.lastIndexOf("/"), program.lastIndexOf("\\")) + 1;
  return program.slice(start2).toLowerCase().replace(/\.(?:exe|cmd|bat|com|ps1)$|(?<=\w)@[\w.^~-]+$/, "");
}
var setOf = (names) => new Set(names.replaceAll("\n", " ").split(" ").filter(Boolean));

// src/shell/paths.ts
var DRIVE = /^(?:[\\/]{2}[?.][\\/])?([A-Za-z]):(?:[\\/]|$)/;
var MOUNTED_DRIVE = /^\/(?:mnt|cygdrive)(?=\/[a-z](?:\/|$))/i;
var CASELESS = /^\/(?:[a-z]|users)(?:\/|$)/i;
var EVERY_NAME = /^(?:\?*\*+|\.\*|\.\[[!^]\.\]\*|\.\.?\?+\*|\[[!^]\.\]\*)$/;
function shellPath(file) {
  const [prefix, drive] = DRIVE.exec(file) ?? [];
  return prefix ? `/${drive?.toLowerCase()}/${file.slice(prefix.length).replaceAll("\\", "/")}` : file;
}
var nativePath = (file) => process.platform === "win32" ? file.replace(/^\/([a-z])(?:\/|$)/, "$1:/") : file;
function comparable(file) {
  const unmounted = file.replace(MOUNTED_DRIVE, "");
  return CASELESS.test(unmounted) ? unmounted.toLowerCase() : unmounted;
}
function below(folder, file) {
  const start2 = folder === "/" ? folder : `${folder}/`;
  return `${file}/`.startsWith(start2) ? file.slice(start2.length) : void 0;
}
function resolvePath(cwd, file) {
  const resolved = import_node_path2.posix.resolve("/", file.startsWith(UNKNOWN) ? "/" : cwd, shellPath(file));
  const lostUnknown = (file.includes(UNKNOWN) || cwd.includes(UNKNOWN) && !file.startsWith("/")) && !resolved.includes(UNKNOWN);
  return lostUnknown ? `/${UNKNOWN}` : resolved;
}
var segmentsOf = (file) => file.split("/").filter(Boolean);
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
function emptiedFolder(target) {
  const segments = segmentsOf(target);
  const isEveryName = (segment) => segment.includes(GLOB) && EVERY_NAME.test(unmarked(segment));
  return segments.slice(0, segments.findLastIndex((segment) => !isEveryName(segment)) + 1);
}
function covers(segments, folder) {
  const names = segmentsOf(folder);
  return segments.length <= names.length && segments.every((segment, at) => segmentMatches(segment, names[at]));
}

// src/base/product.ts
var PRODUCT_NAME = "Forge Guardrails";
var RELEASE = { repository: "forge-guardrails/forge-guardrails", tag: "v1" };
var HOMEPAGE = `https://github.com/${RELEASE.repository}`;
var ACTION_REFERENCE = `${RELEASE.repository}@${RELEASE.tag}`;
var NPX_COMMAND = `npx github:${RELEASE.repository}#${RELEASE.tag}`;
var CHANGES_FOLDER = ".forge/changes";
var WAIVER_FILE_NAME = "secscan.yaml";
var DECISIONS_FOLDER = "forge-guardrails-decisions";

// src/shell/reason.ts
var MAX_WORDS = 40;
var OMITTED = "\u2026";
var COMMON_WORDS = "sudo xargs npx bash sh cmd pwsh powershell rtk python python3 node -c -e -- | > >> && master";
var USUAL_FORMS = /^(?:-[rRfdxXvqn]{1,4}|HEAD[~^]\d?)$/;
function denial({ id, harm, instead }, ...shown) {
  const lines2 = [`${PRODUCT_NAME} blocked this (${id}): it ${harm}.`, ...shown.map((line) => `  ${line}`), instead];
  return { decision: "deny", reason: lines2.join("\n"), rule: id };
}
var keyOf = (word) => word.replaceAll(/["']/g, "").toLowerCase();
function knownWordsOf(statement, { examples, triggers }, program) {
  const spelled = [COMMON_WORDS, ...triggers.programs ?? [], ...examples.blocked].join(" ").split(" ");
  const known = new Map(spelled.map((word) => [keyOf(word), word.replaceAll(/["']/g, "")]));
  const shown = [];
  let isValue = false;
  for (const word of statement.replaceAll("\\\n", " ").trim().split(/\s+/, MAX_WORDS)) {
    const spelling = USUAL_FORMS.test(word) ? word : known.get(keyOf(word));
    const text = (isValue && !word.startsWith("-") && word !== program ? void 0 : spelling) ?? OMITTED;
    isValue = spelling === void 0 && /^(?:-[^=]+|<<<)$/.test(word);
    if (text !== OMITTED || shown.at(-1) !== OMITTED) shown.push(text);
  }
  return shown.join(" ");
}

// src/shell/options.ts
function parseOptions(args, spec = "", inOrder = false) {
  const known = new Map(spec.split(" ").map((entry) => [entry.replace(/[=?]$/, ""), entry.at(-1)]));
  const given = [];
  let operands = [];
  let dashesAt;
  for (let index = 0; index < args.length; index++) {
    const arg = args[index];
    const isOperand = !arg.startsWith("-") || arg === "-";
    if (arg === "--" || isOperand && inOrder) {
      if (!isOperand) dashesAt = operands.length;
      operands = operands.concat(args.slice(isOperand ? index : index + 1));
      break;
    }
    if (isOperand) operands.push(arg);
    else if (arg.startsWith("--")) {
      const [typed, attached] = splitAt(arg, "=");
      const name = writtenOut(typed, known);
      given.push({ name, value: attached ?? (known.get(name) === "=" ? args[++index] : void 0) });
    } else {
      for (let at = 1; at < arg.length; at++) {
        const name = `-${arg[at]}`;
        const kind = known.get(name);
        if (kind === "=" || kind === "?") {
          given.push({ name, value: arg.slice(at + 1) || (kind === "=" ? args[++index] : void 0) });
          break;
        }
        given.push({ name });
      }
    }
  }
  const among = (names) => given.filter(({ name }) => names.includes(name));
  return {
    given,
    operands,
    dashesAt,
    has: (...names) => among(names).length > 0,
    values: (...names) => among(names).flatMap(({ value }) => value ?? []),
    last: (...names) => among(names).at(-1)?.name
  };
}
function writtenOut(typed, known) {
  if (known.has(typed)) return typed;
  const candidates = [...known.keys()].filter((name) => name.startsWith(typed));
  return candidates.length === 1 ? candidates[0] : typed;
}
function splitAt(text, separator) {
  const at = text.indexOf(separator);
  return at < 0 ? [text, void 0] : [text.slice(0, at), text.slice(at + separator.length)];
}

// src/shell/programs/launch.ts
var MAX_ITEMS = 64;
var byName = (rows) => new Map(Object.entries(rows).flatMap(([names, value]) => names.split(" ").map((name) => [name, value])));
var entryOf = (table, name) => Object.hasOwn(table, name) ? table[name] : void 0;

// src/shell/rules/databases.ts
var QUOTED_OR_COMMENT = /'[^']*'|"[^"]*"|--\s[^\n]*|\/\*[^*]*\*\/|^\\.*/gm;
var DROPS = String.raw`drop\s+(?:database|schema|table|keyspace|owned)\b`;
var DELETES_ALL = String.raw`delete\s+from\s+\S+(?:$|\s+returning\b|\s+where\s+(?:true|1\s*=\s*1)$)`;
var DESTRUCTIVE_SQL = new RegExp(String.raw`^(?:${DROPS}|truncate\s|${DELETES_ALL})`, "i");
var DESTRUCTIVE_MONGO = /\.drop(?:Database)?\(|\.(?:deleteMany|remove)\( ?\{ ?\} ?\)/;
var PACKAGE_MANAGER = String.raw`(?:yarn workspace \S+|yarn|pnpm|bun)(?: run)?|npm run`;
var RUNNER = new RegExp(
  String.raw`^(?:${PACKAGE_MANAGER}|make|just|task|cargo|python[\d.]*|py|php|ruby|node|symfony) `
);
var RESETS = "(?:reset|drop|wipe|fresh)";
var RESET_SCRIPT = new RegExp(`(?:db|database|prisma|migrate)[:_-]${RESETS}|${RESETS}[:_-]?(?:db|database)`);
var PUSH_SCRIPT = /(?:db|prisma|drizzle)[:_-]push/;
var FORCING = ["--force", "--force-reset", "--accept-data-loss"];
var VALUE_OPTIONS = "-a= -d= -h= -p= -n= -u= -C= -F= --app= --schema= --settings= --workdir= --config= --env= --user= --pass= --filter= --dir= --cwd= --prefix= --workspace=";
var starts = (pattern, ...needed) => (operands, { args }) => new RegExp(`^(?:${pattern}) `, "i").test(operands) && (needed.length === 0 || args.some((arg) => needed.includes(arg.replace(/=true$/, ""))));
var either = (...tests) => (...given) => tests.some((test) => test(...given));
var textsOf = ({ args, stdin }) => [
  ...args.map((arg) => arg.replace(/^(?:--\w+=|-[ceQq](?=\w{4}))/, "")),
  stdin
];
var runsDestructiveSql = (_, command) => !command.args.includes(":memory:") && textsOf(command).flatMap((text) => text.replaceAll(QUOTED_OR_COMMENT, (match) => /^['"]/.test(match) ? "x" : " ").split(";")).some((statement) => DESTRUCTIVE_SQL.test(statement.trim()));
var sqlUnder = (pattern) => (...given) => starts(pattern)(...given) && runsDestructiveSql(...given);
var TOOLS = byName({
  "psql pgcli mysql mariadb mycli sqlite3 duckdb sqlcmd invoke-sqlcmd clickhouse-client cockroach cqlsh snowsql": runsDestructiveSql,
  dropdb: () => true,
  "mysqladmin mariadb-admin": (_, { args }) => args.includes("drop"),
  "redis-cli valkey-cli": (operands, { stdin }) => /^flush(?:all|db)\b/im.test(operands || stdin),
  "mongo mongosh": (_, command) => textsOf(command).some((text) => DESTRUCTIVE_MONGO.test(text)),
  prisma: either(starts("migrate reset"), starts("db push", ...FORCING), sqlUnder("db execute")),
  "drizzle-kit": starts("push(?::\\w+)?", "--force"),
  supabase: either(starts("db reset"), sqlUnder("db query")),
  "rails rake": starts(
    "(?:\\S+ )*db:(?:drop|reset|purge|truncate_all|migrate:reset|schema:load|seed:replant)(?::\\w+)?"
  ),
  "manage.py django-admin django": either(starts("flush|reset_db|reset_schema|migrate \\S+ zero"), sqlUnder("dbshell")),
  "artisan art ace": starts("migrat(?:e|ion):(?:fresh|reset|refresh)|db:(?:wipe|truncate)"),
  console: either(
    // Symfony takes the start of each part.
    starts("d\\w*:(?:d|s)\\w*:d\\w*"),
    starts("d\\w*:s\\w*:u\\w*", "--force"),
    (...given) => starts("d\\w*:f\\w*:l\\w*")(...given) && !given[1].args.includes("--append")
  ),
  "alembic flask": starts("(?:db )?downgrade base"),
  knex: starts("migrate:rollback", "--all"),
  goose: starts("(?:\\S+ )*reset"),
  "dbmate migrate": starts("(?:\\S+ )*drop"),
  atlas: starts("schema clean"),
  "gradle gradlew mvn mvnw": starts("(?:\\S+ )*\\S*(?:flyway:?clean|liquibase:dropAll)"),
  bq: either(starts("rm"), sqlUnder("query")),
  firebase: either(starts("firestore:delete", "--all-collections", "-r", "--recursive"), starts("database:remove /")),
  mix: starts("ecto\\.(?:drop|reset)"),
  dotnet: starts("ef database drop"),
  "sequelize sequelize-cli": starts("db:drop|db:migrate:undo:all"),
  "typeorm typeorm-ts-node-commonjs typeorm-ts-node-esm": starts("schema:drop"),
  "mikro-orm": starts("(?:schema|migration):fresh|schema:drop"),
  flyway: starts("clean"),
  liquibase: starts("drop-?all"),
  "diesel sqlx": starts("(?:database|db) (?:reset|drop)"),
  drush: starts("sql[:-]drop"),
  wp: either(starts("db (?:reset|drop|clean)"), sqlUnder("db query")),
  heroku: either(starts("pg:reset"), sqlUnder("pg:psql")),
  wrangler: either(starts("d1 delete"), sqlUnder("d1 execute")),
  turso: either(starts("db destroy"), sqlUnder("db shell")),
  ddev: starts("delete"),
  railway: sqlUnder("connect")
});
function dropsData(command) {
  const { name, args } = command;
  if (!TOOLS.has(name) && !RUNNER.test(`${name} run `)) return false;
  const { operands, has } = parseOptions(
    args.filter((arg) => arg !== "--"),
    VALUE_OPTIONS
  );
  const onlyLists = /^(?:rails|rake)$/.test(name) && has("-T", "--tasks", "-D", "--describe");
  if (onlyLists || has("--help", "--dry-run") || args.at(-1) === "-h") return false;
  const [tool = "", ...rest] = [name, ...operands.slice(0, 7)].join(" ").replace(RUNNER, "").split(" ");
  const isCalled = (script) => script.exec(tool)?.[0] === tool;
  if (isCalled(RESET_SCRIPT) || isCalled(PUSH_SCRIPT) && has(...FORCING)) return true;
  return TOOLS.get(programName(tool))?.(rest.map((word) => `${word} `).join(""), command) === true;
}
var DATABASE_RULES = [
  {
    id: "database-drop",
    preset: "strict",
    triggers: {
      programs: [...TOOLS.keys()],
      text: new RegExp(
        `(?:run|make|cargo) .*(?:${[...TOOLS.keys(), RESET_SCRIPT.source, PUSH_SCRIPT.source].join("|")})`
      )
    },
    harm: "drops or empties a database or a table",
    instead: "Create a scratch database, as in `createdb scratch`, or ask a person.",
    examples: {
      blocked: [
        "psql -c 'DROP DATABASE NAME'",
        "sqlite3 NAME 'DROP TABLE NAME'",
        "dropdb NAME",
        "redis-cli FLUSHALL",
        "npx prisma migrate reset --force",
        "npx prisma db push --accept-data-loss --force-reset",
        "docker compose run NAME rails db:drop db:reset",
        "sail artisan migrate:fresh",
        "python manage.py flush",
        "npm run db:reset"
      ],
      allowed: [`psql -c "SELECT 'DROP TABLE x'"`, "npx prisma migrate dev"]
    },
    anywhere: true,
    matches: dropsData
  }
];

// src/shell/rules/git-discard.ts
var import_node_path3 = require("node:path");

// src/shell/state/disk.ts
var import_node_fs2 = require("node:fs");
function entryAt(file) {
  try {
    return (0, import_node_fs2.lstatSync)(nativePath(file), { throwIfNoEntry: false });
  } catch {
    return void 0;
  }
}
function withoutLinks(file) {
  try {
    return entryAt(file) ? resolvePath("/", import_node_fs2.realpathSync.native(nativePath(file))) : file;
  } catch {
    return file;
  }
}

// src/shell/state/losses.lazy.ts
var chunk;
var branchesOfPush = (...args) => (chunk ??= require("./shell-state-losses.cjs")).branchesOfPush(...args);
var lossOf = (...args) => (chunk ??= require("./shell-state-losses.cjs")).lossOf(...args);

// src/shell/programs/git.ts
var GLOBAL_OPTIONS = "-C= -c= --git-dir= --work-tree= --namespace= --config-env= --attr-source= --super-prefix=";
var REDIRECTING_VARIABLES = ["GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_NAMESPACE", "GIT_COMMON_DIR"];
var MAX_SETTINGS = 64;
var calls = /* @__PURE__ */ new WeakMap();
function gitCallOf(command) {
  if (command.name !== "git" && !command.name.startsWith("git-")) return void 0;
  if (!calls.has(command)) calls.set(command, readCall(command));
  return calls.get(command);
}
function readCall({ name, args, cwd, variable }) {
  const options = parseOptions(name === "git" ? args : [name.slice("git-".length), ...args], GLOBAL_OPTIONS, true);
  const [subcommand, ...rest] = options.operands;
  if (subcommand === void 0 || options.has("--help", "-h", "--version", "-v")) return void 0;
  const given = [
    ...settingsInEnvironment(variable),
    ...options.values("-c"),
    ...options.values("--config-env").map((setting) => setting.replace(/=(\w+)$/, (_, from) => `=${variable(from)}`))
  ];
  const settings = new Map(
    given.map((text) => splitAt(text, "=")).map(([key, value = ""]) => [key.toLowerCase(), value])
  );
  return {
    subcommand,
    args: rest,
    cwd: options.values("-C").reduce(resolvePath, cwd),
    settings,
    isRedirected: options.has("--git-dir", "--work-tree", "--namespace") || REDIRECTING_VARIABLES.some(variable),
    alias: settings.get(`alias.${subcommand.toLowerCase()}`)
  };
}
function settingsInEnvironment(variable) {
  const length = Math.min(Number(variable("GIT_CONFIG_COUNT")), MAX_SETTINGS);
  const listed = variable("GIT_CONFIG_PARAMETERS")?.replaceAll("'='", "=").matchAll(/'([^']+)'/g) ?? [];
  return [
    ...Array.from({ length }, (_, at) => `${variable(`GIT_CONFIG_KEY_${at}`)}=${variable(`GIT_CONFIG_VALUE_${at}`)}`),
    ...[...listed].map(([, setting = ""]) => setting)
  ];
}
var OPTIONS = {
  reset: "--hard --soft --mixed --merge --keep --pathspec-from-file=",
  rebase: "--continue --abort --skip --quit --quiet --show-current-patch --stat --signoff --autosquash --autostash --apply --committer-date-is-author-date --onto= --exec= --strategy= --strategy-option= -x= -s= -X= -C= -S? -r?",
  push: "--force --no-force --force-with-lease --force-if-includes --follow-tags --dry-run --no-dry-run --delete --mirror --prune --progress --porcelain --no-verify -o= --push-option= --repo= --receive-pack= --exec= --recurse-submodules=",
  commit: "--no-verify --dry-run -m= -F= -C= -c= -t= -S? -u? --message= --file= --author= --date= --fixup= --squash= --trailer=",
  merge: "--no-verify -m= --message=",
  clean: "--force --dry-run --interactive -e= --exclude=",
  restore: "--staged --worktree --patch --ours --theirs -s= --source= --pathspec-from-file= --recurse-submodules --conflict= -U= --unified= --inter-hunk-context=",
  checkout: "--force --patch --ours --theirs -b= -B= --orphan= --conflict= --pathspec-from-file= --recurse-submodules -U= --unified= --inter-hunk-context=",
  switch: "--force --discard-changes -c= -C= --create= --force-create= --orphan= --recurse-submodules",
  reflog: "--expire= --expire-unreachable=",
  stash: "-m= --message=",
  branch: "--delete --force --remotes --format= --sort= -u= --set-upstream-to=",
  worktree: "--force",
  config: "-f= --file= --type= --default= --unset --unset-all"
};
var optionsOf = ({ subcommand, args }) => parseOptions(args, entryOf(OPTIONS, subcommand));
function deletedOnGitHub({ name, args }) {
  if (name !== "gh" || args[0] !== "api") return void 0;
  const { operands, values } = parseOptions(args, "-X= --method= -H= --header= -q= --jq= -f= -F= --hostname=");
  return values("-X", "--method").at(-1)?.toUpperCase() === "DELETE" ? operands[1] : void 0;
}

// src/shell/rules/git-call.ts
var git = (tests) => (command) => {
  const call2 = gitCallOf(command);
  if (!call2 || !Object.hasOwn(tests, call2.subcommand)) return false;
  const options = optionsOf(call2);
  return !options.has("-h", "--help") && tests[call2.subcommand](options, call2);
};

// src/shell/rules/git-discard.ts
var FILE_LIKE = /^\.|\/$|(?:^|\/)(?:Docker|Make|Gem|Rake|Proc|Jenkins|Pip)file$/;
var FILE_ENDINGS = setOf(`js cjs mjs jsx ts cts mts tsx vue svelte astro css scss less html json jsonc lock md mdx rst txt
  yml yaml toml xml ini cfg conf csv sql tf proto graphql prisma gradle mod sum py ipynb rb go rs java kt swift dart scala
  c h cc cpp hpp cs php ex exs lua sh snap svg png`);
var BRANCH_LIKE = /^(?:feat|feature|fix|bugfix|hotfix|chore|release|renovate|dependabot|origin)\//;
var EVERYTHING = /^(?:\.\/?|(?:\.\/)?\*|:\/)$/;
var checkoutDiscards = ({ has, operands, dashesAt }, { cwd }) => {
  if (has("-f", "--force")) return true;
  if (has("-b", "-B", "-t", "--track", "--orphan", "-p", "--patch", "--ours", "--theirs")) return false;
  if (dashesAt !== void 0) return operands.length > dashesAt;
  if (operands.length > 1 || has("--pathspec-from-file")) return true;
  const [first] = operands;
  if (first === void 0) return false;
  const looksLikeFile = FILE_LIKE.test(first) || FILE_ENDINGS.has(import_node_path3.posix.extname(first).slice(1));
  return first.includes(GLOB) || looksLikeFile && !BRANCH_LIKE.test(first) || entryAt(resolvePath(cwd, first)) !== void 0;
};
var DISCARD_RULES = [
  {
    id: "git-clean",
    preset: "strict",
    triggers: { text: /clean/ },
    harm: "deletes untracked files for good",
    instead: "Preview with `git clean -n`, or set them aside with `git stash --include-untracked`.",
    examples: { blocked: ["git clean -fdx", "git clean --force -- ."], allowed: ["git clean -n", "git clean -i"] },
    matches: git({
      clean: ({ has }, { settings }) => (has("-f", "--force") || settings.has("clean.requireforce")) && !has("-n", "--dry-run", "-i", "--interactive")
    }),
    loss: lossOf
  },
  {
    id: "git-discard",
    preset: "strict",
    triggers: { text: /checkout|restore|switch|read-tree|worktree|submodule|\brm\b/ },
    harm: "discards uncommitted changes for good",
    instead: "Set them aside with `git stash`.",
    examples: {
      blocked: [
        "git restore --staged --worktree .",
        "git checkout HEAD -- .",
        "git switch --discard-changes main",
        "git worktree remove --force ..",
        "git rm -rf ."
      ],
      allowed: ["git restore --staged .", "git checkout main"]
    },
    matches: git({
      checkout: checkoutDiscards,
      restore: ({ has }) => !has("-p", "--patch", "--ours", "--theirs") && (has("-W", "--worktree") || !has("-S", "--staged")),
      switch: ({ has }) => has("-f", "--force", "--discard-changes"),
      "checkout-index": ({ has }) => has("-f", "--force") && !has("--prefix", "--temp"),
      "read-tree": ({ has }) => has("--reset") && has("-u") && !has("-n", "--dry-run"),
      rm: ({ has, operands }) => has("-f", "--force") && !has("--cached", "-n", "--dry-run") && operands.some((file) => EVERYTHING.test(unmarked(file))),
      submodule: ({ has, operands }) => operands[0] === "deinit" && has("-f", "--force"),
      worktree: ({ has, operands }) => operands[0] === "remove" && has("-f", "--force")
    }),
    loss: lossOf
  },
  {
    id: "git-branch-delete",
    preset: "strict",
    triggers: { text: /branch|update-ref/ },
    harm: "deletes a branch that may not be merged",
    instead: "Use `git branch -d NAME`, which checks first.",
    examples: {
      blocked: ["git branch -D main", "git branch --delete --force main", "git update-ref -d refs/heads/main"],
      allowed: ["git branch -d main"]
    },
    matches: git({
      branch: ({ has }) => has("-D") || has("-d", "--delete") && has("-f", "--force"),
      "update-ref": ({ has, operands }) => has("-d") && operands.some((ref) => ref.startsWith("refs/heads/"))
    }),
    loss: lossOf
  }
];

// src/shell/rules/git-history.ts
var USUAL_DEFAULT_BRANCH = /^(?:main|master)$/;
var pushes = (test) => git({
  push: (options, call2) => (options.last("-n", "--dry-run", "--no-dry-run") ?? "--no-dry-run") === "--no-dry-run" && test(options, call2)
});
var pushesDeletion = pushes(
  ({ has, operands }) => has("-d", "--delete", "--mirror", "--prune") || operands.some((refspec) => /^\+?:./.test(refspec))
);
var pushesWithLease = pushes(
  ({ last }) => last("--force-with-lease", "--no-force-with-lease") === "--force-with-lease"
);
var pushesWithPlusOnTarget = pushes(({ operands }) => operands.some((refspec) => refspec.includes(":+")));
function overwritesSharedBranch(command, site) {
  if (pushesWithPlusOnTarget(command, site)) return true;
  const call2 = gitCallOf(command);
  if (!call2 || !pushesWithLease(command, site)) return false;
  const { operands, has } = optionsOf(call2);
  const branches = operands.slice(1).map((refspec) => (splitAt(refspec, ":")[1] ?? refspec).replace("refs/heads/", ""));
  if (has("--all") || branches.some((branch) => USUAL_DEFAULT_BRANCH.test(branch))) return true;
  const { reached = [], defaults = [] } = branchesOfPush(command, branches, site) ?? {};
  return reached.some((branch) => USUAL_DEFAULT_BRANCH.test(branch) || defaults.includes(branch));
}
function deletesRefOnGitHub(command) {
  const { name, args } = command;
  if (name === "gh" && args.includes("--cleanup-tag")) return args.includes("delete") && !args.includes("--help");
  return /\/git\/refs\/./.test(deletedOnGitHub(command) ?? "");
}
var HISTORY_RULES = [
  {
    id: "git-reset-hard",
    preset: "default",
    triggers: { text: /--h/ },
    harm: "discards uncommitted work for good",
    instead: "Set the work aside with `git stash`, or move the branch with `git reset --keep HEAD~1`.",
    examples: {
      blocked: ["git reset --hard HEAD", "git -C . reset --hard HEAD~1", "git reset --hard origin/main"],
      allowed: ["git reset --soft HEAD~1"]
    },
    matches: git({ reset: ({ last }) => last("--hard", "--soft", "--mixed", "--merge", "--keep") === "--hard" })
  },
  {
    id: "git-rebase",
    preset: "default",
    triggers: { text: /rebase/ },
    harm: "rewrites history",
    instead: "Bring the branch up to date with `git merge origin/main`, or ask a person to rebase.",
    examples: {
      blocked: ["git rebase main", "git rebase -i --autosquash --onto origin/main HEAD~1"],
      allowed: ["git rebase --continue", "git pull --rebase"]
    },
    matches: git({ rebase: ({ has }) => !has("--continue", "--abort", "--skip", "--quit", "--show-current-patch") })
  },
  {
    id: "git-force-push",
    preset: "default",
    triggers: { text: /push.*(?:\W-\w*f|\+)/ },
    harm: "overwrites the remote branch, other people's commits included",
    instead: "Use `git push --force-with-lease`, which stops if someone else has pushed.",
    examples: {
      blocked: ["git push -f origin main", "git push --force --tags origin HEAD", "git push origin +main"],
      allowed: ["git push --force-with-lease"]
    },
    matches: pushes(
      ({ last, operands }) => (last("-f", "--force", "--no-force") ?? "--no-force") !== "--no-force" || operands.some((refspec) => refspec.startsWith("+"))
    )
  },
  {
    id: "git-force-shared",
    preset: "strict",
    triggers: { text: /push/ },
    harm: "overwrites a branch that other people build on",
    instead: "Undo a commit with `git revert HEAD`, or push to a branch of your own.",
    examples: {
      blocked: ["git push --force-with-lease origin main", "git push origin HEAD:+main"],
      allowed: ["git push --force-with-lease origin fix/cart"]
    },
    matches: overwritesSharedBranch
  },
  {
    id: "git-filter",
    preset: "strict",
    triggers: { text: /filter-/ },
    harm: "rewrites every commit of the repository",
    instead: "Remove a file from now on with `git rm --cached FILE`, or ask a person to rewrite history.",
    examples: {
      blocked: ["git filter-branch --force --index-filter COMMAND HEAD", "git filter-repo --invert-paths --path FILE"],
      allowed: ["git filter-repo --analyze"]
    },
    matches: git({
      "filter-branch": () => true,
      "filter-repo": ({ has }) => !has("--analyze", "--dry-run", "--version")
    })
  },
  {
    id: "git-remote-delete",
    preset: "strict",
    triggers: { programs: ["gh"], text: /push/ },
    harm: "deletes branches or tags on the remote",
    instead: "Delete only the local branch with `git branch -d NAME`, or ask a person.",
    examples: {
      blocked: ["git push --delete origin main", "git push --mirror --prune", "gh release delete --cleanup-tag"],
      allowed: ["git fetch --prune"]
    },
    matches: (command, site) => pushesDeletion(command, site) || deletesRefOnGitHub(command)
  },
  {
    id: "git-stash-drop",
    preset: "strict",
    triggers: { text: /stash/ },
    harm: "deletes stashed work",
    instead: "Leave the stash, or apply it with `git stash pop`.",
    examples: { blocked: ["git stash drop", "git stash clear"], allowed: ["git stash pop"] },
    matches: git({ stash: ({ operands, dashesAt }) => dashesAt !== 0 && /^(?:drop|clear)$/.test(operands[0] ?? "") })
  },
  {
    id: "git-reflog-expire",
    preset: "strict",
    triggers: { text: /reflog/ },
    harm: "deletes the only record of dropped commits and older stashes",
    instead: "Let `git gc` remove them once they are old.",
    examples: {
      blocked: ["git reflog expire --expire=now --all", "git reflog delete HEAD@{1}"],
      allowed: ["git reflog show"]
    },
    matches: git({
      reflog: ({ operands: [action], values, has }) => !has("-n", "--dry-run") && (action === "delete" || action === "drop" || action === "expire" && values("--expire", "--expire-unreachable").some((time) => /^(?:now|all)$/.test(time)))
    })
  }
];

// src/shell/folders.ts
var import_node_path4 = require("node:path");
var anyName = (...patterns) => new RegExp(`^(?:${patterns.join("|")})$`, "i");
var SYSTEM_TREES = setOf("bin boot dev etc home lib lib32 lib64 proc sbin sys usr var Library System users");
var SYSTEM_FOLDERS = setOf("opt root srv mnt media snap nix private Applications Volumes");
var DEEP_SYSTEM_FOLDER = anyName("usr/local/(?:s?bin|lib)", "var/lib/(?:docker|dpkg|rpm|mysql|postgresql)");
var WINDOWS_SYSTEM_FOLDER = anyName(
  "[a-z]/(?:windows|users)(?:/[^/]+)?",
  String.raw`[a-z]/program ?(?:files(?: \(x86\))?|data)`
);
var HISTORY = /(?:^|\/)\.git(?:\*|\/objects|\/refs)?$/;
var UNIX_TEMPORARY = "(?:private/)?(?:tmp|var/tmp|var/folders)|dev/shm|run/user";
var WINDOWS_TEMPORARY = "[a-z]/(?:windows/)?te?mp";
var SYSTEM_CACHES = "var/cache|var/lib/apt/lists";
var TEMPORARY = new RegExp(`^/(?:${UNIX_TEMPORARY}|${WINDOWS_TEMPORARY}|${SYSTEM_CACHES})(?:/|$)`);
var CACHE_NAME = anyName(
  "(?:.*[._-])?(?:s?c?caches?|te?mp)",
  "te?mp[._-].*",
  String.raw`node_modules|__pycache__|deriveddata|\.?venv|\.npm|\.pnpm-store`
);
var OUTPUT_NAME = anyName(
  "(?:.*[._-])?(?:build|dist)",
  String.raw`target|out|coverage|obj|\.next|\.turbo|\.tox|\.terraform`,
  String.raw`\.ds_store|thumbs\.db|\*\.(?:pyc|o|log|swp|orig)`
);
var TOOL_STORES = setOf(`.m2/repository .gradle/daemon .gradle/wrapper .cargo/registry .cargo/git .rustup/toolchains go/pkg
  .nuget/packages .yarn/berry .bun/install .node-gyp .electron-gyp .nvm/versions .pyenv/versions .virtualenvs
  .cocoapods/repos .sbt/boot .conda/pkgs miniconda3/pkgs anaconda3/pkgs .expo .deno/deps .gem/specs .hex/packages .cabal/packages
  .local/share/pnpm .local/share/virtualenvs library/pnpm library/logs appdata/local/pnpm appdata/local/ms-playwright
  library/developer/coresimulator`);
var folderOf = (target) => emptiedFolder(comparable(target));
var isRoot = (target) => /^[c-z]?$/.test(folderOf(target).join("/"));
function isHome(target, { home }) {
  const homes = [home, ...["/c/users", "/users"].map((folder) => `${folder}/${import_node_path4.posix.basename(home)}`)];
  return !isRoot(target) && homes.some((each) => covers(folderOf(target), comparable(each)));
}
var isInProject = (target, { root }) => Boolean(below(comparable(root), comparable(target)));
function isSystem(target, site) {
  const folder = folderOf(target);
  const [top = ""] = folder;
  const joined = folder.join("/");
  if (joined.includes(UNKNOWN) || TEMPORARY.test(`/${joined}`) || isHome(target, site)) return false;
  if (target.startsWith(site.home) && /^[._-]/.test(target.slice(site.home.length))) return false;
  if (isInProject(target, site) && segmentsOf(site.root).length > 1) return false;
  if (folder.length === 1) return [...SYSTEM_TREES, ...SYSTEM_FOLDERS].some((name) => segmentMatches(top, name));
  return folder.length === 2 && SYSTEM_TREES.has(top) || DEEP_SYSTEM_FOLDER.test(joined) || WINDOWS_SYSTEM_FOLDER.test(joined);
}
function isRepository2(target, site) {
  if (isRoot(target) || isHome(target, site)) return false;
  const folder = folderOf(target);
  if (covers(folder, comparable(site.root))) return true;
  const isScratch = !isInProject(target, site) && (isTemporary(target, site) || target.includes(UNKNOWN));
  return !isScratch && !folder.includes("node_modules") && HISTORY.test(unmarked(folder.join("/")));
}
var isTemporary = (target, { home }) => TEMPORARY.test(comparable(target)) && below(home, target) === void 0;
function isDisposable(target, site) {
  const inHome = below(comparable(site.home), comparable(target));
  const names = emptiedFolder(inHome ?? target).map(unmarked);
  const path2 = names.join("/").toLowerCase();
  return isTemporary(target, site) || names.some((name) => CACHE_NAME.test(name)) || OUTPUT_NAME.test(names.at(-1) ?? "") || inHome !== void 0 && [...TOOL_STORES].some((store) => below(store, path2) !== void 0);
}
function isSomeoneElses(target, site) {
  const project = comparable(site.repository);
  const hasProject = below(project, comparable(site.home)) === void 0;
  if (target.startsWith(`/${UNKNOWN}`) || hasProject && below(project, comparable(target)) !== void 0)
    return false;
  return !isDisposable(target, site);
}

// src/shell/host-settings.computed.ts
var HOST_SETTINGS = [".claude/settings.json", ".claude/settings.local.json", "~/.claude/settings.json", "opencode.json", "opencode.jsonc", ".opencode/opencode.json", ".opencode/opencode.jsonc", ".opencode/plugins/", ".opencode/plugin/", "~/.config/opencode/", ".gemini/settings.json", "~/.gemini/settings.json", ".gemini/policies/", "~/.gemini/policies/", ".qwen/settings.json", "~/.qwen/settings.json", ".codex/config.toml", "~/.codex/config.toml", ".codex/hooks.json", "~/.codex/hooks.json", ".codex/rules/", "~/.codex/rules/", ".vscode/settings.json", ".github/hooks/", ".github/copilot/settings.json", ".github/copilot/settings.local.json", "~/.copilot/hooks/", ".cursor/cli.json", ".cursor/hooks.json", ".cursor/permissions.json", "~/.cursor/hooks.json", "~/.cursor/cli-config.json", ".windsurf/hooks.json", "~/.codeium/windsurf/hooks.json", ".clinerules/hooks/", ".cline/hooks/", "~/.cline/hooks/", "~/Documents/Cline/Hooks/", ".kiro/hooks/", "~/.kiro/hooks/", ".kiro/agents/", "~/.kiro/agents/", ".kiro/settings/", "~/.kiro/settings/", ".factory/settings.json", "~/.factory/settings.json", ".factory/settings.local.json", "~/.factory/settings.local.json", ".factory/hooks.json", "~/.factory/hooks.json", ".factory/hooks/hooks.json", "~/.factory/hooks/hooks.json", ".amp/settings.json", ".amp/plugins/", "~/.config/amp/"];

// src/shell/guardrails.ts
var GUARDRAIL_EDIT = {
  id: "guardrail-edit",
  harm: "changes what binds this agent: the gate, its config, a waiver or a host's settings",
  instead: "Ask a person to make this change; `forge doctor` shows what is in place."
};
var GUARDRAILS = [".forge/", ".git/hooks/", ".git/config", ...HOST_SETTINGS];
var PLAIN_GUARDRAILS = GUARDRAILS.filter((guardrail) => !`/${guardrail}`.includes("/."));
var BINDS_NOBODY = /^(?:node_modules|_*fixtures_*|testdata)$/;
var startsWith = (names, start2) => start2.every((name, at) => names[at] !== void 0 && segmentMatches(names[at], name));
function readings(file, site) {
  const relative = (folder) => below(comparable(folder), comparable(file))?.toLowerCase();
  const [inProject, inHome] = [relative(site.repository), relative(site.home)];
  if (inProject === void 0 && isTemporary(file, site)) return [];
  const names = segmentsOf(inProject ?? inHome ?? file.toLowerCase()).filter((name) => name !== FOUND);
  if (names.some((name) => BINDS_NOBODY.test(name)) || names.join("/").includes(`${CHANGES_FOLDER}/`)) return [];
  const isHidden = names.some((name) => name.startsWith("."));
  return (isHidden ? GUARDRAILS : PLAIN_GUARDRAILS).flatMap((guardrail) => {
    const parts = segmentsOf(guardrail.toLowerCase().replace(/^~/, ""));
    if (guardrail.startsWith("~/")) return inHome ? [{ guardrail, parts, names: segmentsOf(inHome) }] : [];
    const starts2 = names.flatMap(
      (name, at) => name === parts[0] || name.startsWith(".") && segmentMatches(name, parts[0]) ? at : []
    );
    return starts2.slice(-2).map((at) => ({ guardrail, parts, names: names.slice(at) }));
  });
}
var isGuardrail = (file, site) => readings(file, site).some(
  ({ guardrail, parts, names }) => startsWith(names, parts) && (guardrail.endsWith("/") || names.length === parts.length)
);
function holdsGuardrail(target, site) {
  const folder = `/${emptiedFolder(target).join("/")}`;
  return readings(folder, site).some(({ guardrail, parts, names }) => {
    if (names.length >= parts.length || !startsWith(names, parts.slice(0, names.length))) return false;
    const rest = segmentsOf(guardrail).slice(names.length - parts.length).join("/");
    return !entryAt(folder) || entryAt(`${folder}/${rest}`) !== void 0;
  });
}

// src/shell/programs/deletion.ts
var import_node_path6 = require("node:path");

// src/shell/programs/files.ts
var import_node_path5 = require("node:path");

// src/shell/inline/calls.ts
var STARTS = "system popen Popen run call check_call check_output getoutput getstatusoutput exec execSync execFile execFileSync spawn spawnSync execa execaSync execaCommand shell_exec passthru capture2 capture3 popen3 Command";
var REPLACES_PROCESS = "execl execlp execv execvp";
var DELETES_TREE = "rmtree remove_tree rm_rf rm_r remove_dir remove_entry remove_entry_secure removeSync emptyDir emptyDirSync rimraf rimrafSync";
var DELETES = "rm rmSync rmdir rmdirSync remove unlink unlinkSync rm_f";
var READS = "readFile readFileSync readTextFile readTextFileSync read_text read_bytes file_get_contents";
var WRITES = "writeFile writeFileSync appendFile appendFileSync createWriteStream writeTextFile writeTextFileSync writeJsonSync write_text write_bytes file_put_contents";
var COPIES = "copy copy2 copyfile copyFile copyFileSync cp cpSync";
var MOVES = "rename renameSync move mv";
var OPENS = "open fopen openSync";
var NAMES = [STARTS, REPLACES_PROCESS, DELETES_TREE, DELETES, READS, WRITES, COPIES, MOVES, OPENS, "qx getline"];
var CALL = String.raw`\b(?:${NAMES.join(" ").replaceAll(" ", "|")})\b`;
var FILE_METHOD = String.raw`\b(?:File|IO|Bun|os)\.(?:read|write|delete|replace)`;
var BACKTICKS = "%x|`";
var AWK_OUTPUT = String.raw`\| *"|\bprintf?[ (]*"`;
var EFFECTS = new RegExp([CALL, FILE_METHOD, BACKTICKS, AWK_OUTPUT].join("|"));

// src/shell/inline/launches.lazy.ts
var chunk2;
var launchesInCode = (...args) => (chunk2 ??= require("./shell-inline-launches.cjs")).launchesInCode(...args);

// src/shell/programs/interpreters.ts
var LANGUAGES = byName({
  "python pypy py": "python",
  "node nodejs deno bun tsx ts-node": "javascript",
  ruby: "ruby",
  perl: "perl",
  php: "php",
  "awk gawk mawk nawk": "awk"
});
var OPTIONS2 = {
  python: { code: "-c", other: "-m= -W= -X=" },
  javascript: { code: "-e --eval", other: "-r= --require= --import= --input-type=" },
  ruby: { code: "-e", other: "-r= -I= -C= -i? -F? -W?" },
  perl: { code: "-e -E", other: "-M? -m? -I= -i? -F? -C?" },
  php: { code: "-r", other: "-d= -f=" },
  awk: { code: "-e --source", other: "-F= -v= -f= -i=" }
};
var INTERPRETERS = [...LANGUAGES.keys()];
var languageOf = (name) => LANGUAGES.get(name.replace(/[\d.]+$/, ""));
function inlineCodeOf({ name, args, contentOf }) {
  const language = languageOf(name);
  if (!language) return void 0;
  const codeOptions = OPTIONS2[language].code.split(" ");
  const spec = `${codeOptions.join("= ")}= ${OPTIONS2[language].other}`;
  const { operands, values, has } = parseOptions(args, spec, true);
  const given = values(...codeOptions);
  if (given.length > 0) return { language, code: given.join("\n"), args: operands };
  if (language === "python" && has("-m") || has("-f", "--check", "-c")) return void 0;
  const [first = "-", ...rest] = operands.slice(name === "deno" && operands[0] === "run" ? 1 : 0);
  if (name === "deno" && first === "eval") return { language, code: rest.at(-1) ?? "", args: [] };
  const isCode = language === "awk" || language === "javascript" && first !== "-" && has("-p", "--print");
  return { language, code: isCode ? first : contentOf(first), args: rest };
}
function inlineLaunches(command) {
  const inline = inlineCodeOf(command);
  return inline && EFFECTS.test(inline.code) ? launchesInCode(inline, command) : [];
}

// src/shell/programs/files.ts
var COPY = "-t= --target-directory= -S= --suffix=";
var RSYNC_OPTIONS = "-e= -f= -T= --exclude= --include= --filter= --exclude-from= --include-from= --files-from= --backup-dir= --link-dest= --log-file= --rsh= --rsync-path= --chmod= --chown= --bwlimit= --timeout= --port= --suffix=";
var COPIERS = /* @__PURE__ */ new Map([
  ["cp", COPY],
  ["mv", COPY],
  ["ln", COPY],
  ["install", `${COPY} -m= -o= -g= --mode=`],
  ["rsync", RSYNC_OPTIONS],
  ["scp", "-i= -P= -o= -F= -J="]
]);
var EDITORS = setOf("vi vim nvim nano emacs ed ex");
var WRITERS = setOf("tee sponge touch truncate shred patch");
var WRITING_CODE = /write|append|dump|put_contents|copy|rename|["'](?:[wax]|r\+)[bt+]{0,2}["']|["']>/i;
var PATH_LITERAL = /["'`]>{0,2}([^\s"'`]{1,1024})(?=["'`])/g;
var PATCH_TARGET = /^(?:\+\+\+ (?:b\/)?|\*\*\* (?:(?:Add|Update) File|Move to): )(\S+)/gm;
var READERS = new Map([
  ...[...setOf("cat tac nl less more bat batcat strings xxd od hexdump base64 base32 rev paste uniq fold")].concat([...setOf("diff sdiff comm join column expand iconv zcat view source ."), ...EDITORS]).map((name) => [name, "--exclude= -x?"]),
  ["head", "-n= -c="],
  ["tail", "-n= -c="],
  ["sort", "-k= -t= -o="],
  ["cut", "-d= -f= -c= -b="]
]);
var PRINTERS = setOf("cat head tail cut uniq tr jq");
var SEARCHER = /grep$|^[ra]g$/;
var GREP = "-e= -f= -A= -B= -C= -m= -d= --regexp= --file= --include= --exclude= --exclude-dir= --exclude-from=";
var FILTERS = new Map([
  ...["grep", "egrep", "fgrep"].map((name) => [name, GREP]),
  ...["rg", "ag"].map((name) => [name, `${GREP} -g= -t= -T= -r= --glob= --iglob= --type= --ignore=`]),
  ...["sed", "gsed"].map((name) => [name, "-e= -f= -i? --expression= --file= --in-place"]),
  ...["awk", "gawk", "mawk"].map((name) => [name, "-e= -f= -F= -v= -i= --file="]),
  ["perl", "-e= -E= -i? -M? -I?"],
  ["ruby", "-e= -i? -r= -I?"],
  ["jq", "-f= --indent="],
  ["yq", "-o= -p= --inplace"]
]);
var FILE_PROGRAMS = [
  ...[COPIERS, WRITERS, READERS, FILTERS].flatMap((table) => [...table.keys()]),
  ...INTERPRETERS,
  ..."apply_patch sd dd curl wget tar zip openssl kubectl".split(" ")
];
function filterOf({ name, args }) {
  const spec = FILTERS.get(name);
  if (spec === void 0) return void 0;
  const plain = args.filter(
    (arg, at) => arg !== "" && ![arg, args[at - 1], args[at - 2]].some((each) => /^--arg(?:json)?$/.test(each ?? ""))
  );
  const options = parseOptions(plain, spec);
  const operands = name === "yq" && /^e(?:val)?$/.test(options.operands[0] ?? "") ? options.operands.slice(1) : options.operands;
  const given = options.values("-e", "-E", "-f", "--regexp", "--expression", "--file").length > 0;
  return { options, files: operands.slice(given ? 0 : 1) };
}
function copyOf({
  name,
  args
}) {
  if (name === "git" && args[0] === "mv") return copyOf({ name: "mv", args: args.slice(1) });
  const spec = COPIERS.get(name);
  if (spec === void 0) return void 0;
  const options = parseOptions(args, spec);
  const sources = [...options.operands];
  const target = options.values("-t", "--target-directory")[0] ?? sources.pop();
  return target === void 0 || options.has("--dry-run") ? void 0 : { sources, target };
}
var valuesOf = (args, key) => args.filter((arg) => arg.startsWith(key)).map((arg) => arg.slice(key.length));
function writtenPaths(command) {
  return writtenFiles(command).map((file) => resolvePath(command.cwd, file));
}
function writtenFiles(command) {
  const { name, args, stdin, redirects } = command;
  if (redirects) return redirects.writes;
  const copy = copyOf(command);
  if (copy) return [copy.target, ...copy.sources.map((source) => `${copy.target}/${import_node_path5.posix.basename(source)}`)];
  const git3 = gitCallOf(command);
  const patched = () => captured([stdin, ...args].join("\n"), PATCH_TARGET);
  if (name === "apply_patch" || git3?.subcommand === "apply") return args.includes("--check") ? [] : patched();
  if (git3) return takenFromCommit(git3.subcommand, git3.args).map((file) => resolvePath(git3.cwd, file));
  if (WRITERS.has(name) || EDITORS.has(name))
    return [...parseOptions(args).operands, ...name === "patch" ? patched() : []];
  if (name === "sd" && !args.includes("-p") && !args.includes("--preview"))
    return parseOptions(args, "-f= -n=").operands.slice(2);
  if (name === "dd") return valuesOf(args, "of=");
  if (name === "curl" || name === "sort") return parseOptions(args, "-o= --output=").values("-o", "--output");
  if (name === "wget") return parseOptions(args, "-O= --output-document=").values("-O", "--output-document");
  const filter = filterOf(command);
  return filter && editsInPlace(name, filter.options) ? filter.files : [];
}
var editsInPlace = (name, { has }) => has("-i", "--in-place", "--inplace") && !SEARCHER.test(name);
function possiblyWrittenPaths(command) {
  const inline = inlineCodeOf(command);
  const code = inline && inline.language !== "awk" ? inline.code.replaceAll(/std(?:out|err)\.write|json\.dumps/g, "") : "";
  const spelled = WRITING_CODE.test(code) ? captured(code, PATH_LITERAL) : [];
  return [...writtenPaths(command), ...spelled.map((file) => resolvePath(command.cwd, file))];
}
function takenFromCommit(subcommand, args) {
  const { operands, dashesAt, has } = parseOptions(args, "-s= --source=");
  if (subcommand === "restore") return has("-s", "--source") ? operands : [];
  return subcommand === "checkout" && dashesAt !== 0 && operands[0] !== "HEAD" ? operands.slice(1) : [];
}
var captured = (text, pattern) => [...text.matchAll(pattern)].map(([, group = ""]) => group);
function readPaths(command) {
  return readFiles(command).map((file) => resolvePath(command.cwd, file));
}
var MAX_STAGES = 8;
var DIGESTS = setOf("wc md5sum sha1sum sha256sum sha512sum shasum cksum md5 measure-object measure");
var QUIET_SEARCH = "-q -c -l --quiet --silent --count --count-matches --files --files-with-matches --files-without-match".split(" ");
var NAMES_ONLY = {
  cut: /^(?=.*-d ?=(?: |$))(?=.*-f ?1(?: |$))/,
  sed: /(?:^| )s([/|])=\.\*\$?\1[^\\&]*\1g?(?: |$)/,
  awk: /^-F ?= (?:\/[^/]*\/ ?)?\{ ?print \$1 ?\}(?: |$)/,
  grep: /^-[EP]?o[EP]? \^\[(?:\^#?=#?|[\w-]+)\](?:[*+]|\\\+)=?(?: |$)/
};
function showsValues(command, stage = 0) {
  const { name, args, readBy } = command;
  const options = filterOf(command)?.options;
  const isQuiet = SEARCHER.test(name) && options?.has(...QUIET_SEARCH, ...name === "rg" ? [] : ["-L"]);
  const listsNames = entryOf(NAMES_ONLY, name)?.test(args.join(" "));
  if (DIGESTS.has(name) || isQuiet || listsNames) return false;
  const onlyPrints = command.redirects !== void 0 || PRINTERS.has(name) || SEARCHER.test(name);
  return !onlyPrints || !readBy || stage > MAX_STAGES || readBy.some((reader) => showsValues(reader, stage + 1));
}
function readFiles(command) {
  const { name, args, redirects } = command;
  if (redirects) return redirects.reads;
  const spec = READERS.get(name);
  if (spec !== void 0)
    return parseOptions(args, spec).operands.slice(0, name === "source" || name === "." ? 1 : void 0);
  const filter = filterOf(command);
  if (filter) return editsInPlace(name, filter.options) ? [] : filter.files;
  if (name === "cp" || name === "scp" || name === "rsync") return copyOf(command)?.sources ?? [];
  if (name === "dd") return valuesOf(args, "if=");
  if (name === "tar" && /^(?:-?[a-z]{0,9}c[a-z]*|--create)$/.test(args[0] ?? ""))
    return parseOptions(args, "-f= -C= --exclude=").operands;
  if (name === "zip")
    return parseOptions(args.slice(0, args.includes("-x") ? args.indexOf("-x") : void 0)).operands.slice(1);
  if (name === "curl") {
    const uploads = parseOptions(args, "-T= --upload-file=").values("-T", "--upload-file");
    return [...uploads, ...args.flatMap((arg) => /^(?:-d|[\w-]+=)?@(.+)/.exec(arg)?.[1] ?? [])];
  }
  if (name === "openssl" && !/^(?:x509|crl|req)$/.test(args[0] ?? ""))
    return args.filter((_, at) => args[at - 1] === "-in");
  if (name === "kubectl" && args.includes("view") && args.some((arg) => /^--(?:raw|flatten)(?:=true)?$/.test(arg)))
    return [command.variable("KUBECONFIG")];
  const git3 = gitCallOf(command);
  const showsFile = git3?.subcommand === "show" || git3?.subcommand === "cat-file";
  return showsFile ? git3.args.flatMap((arg) => /^[^-:][^:]*:(.+)/.exec(arg)?.[1] ?? []) : [];
}

// src/shell/programs/find.ts
var RUNS = setOf("-exec -execdir -ok -okdir");
var NOT_A_FILTER = /^-(?:m(?:in|ax)depth|depth|xdev|mount|print0?|delete|follow)$/;
var MAX_NAMES = 8;
function parseFind(args) {
  let index = 0;
  while (/^-(?:[HLPEXdsx]|O\d)$/.test(args[index] ?? "")) index++;
  const starts2 = [];
  while (index < args.length && !/^[-(!]/.test(args[index])) starts2.push(args[index++]);
  const commands = [];
  const named = [];
  let filtered = false;
  let deletes = false;
  for (; index < args.length; index++) {
    const arg = args[index];
    if (RUNS.has(arg)) {
      const start2 = index + 1;
      while (index < args.length && args[index] !== ";" && !(args[index] === "+" && args[index - 1] === "{}")) index++;
      commands.push(args.slice(start2, index));
    } else if (arg === "-delete") deletes = true;
    else if (arg === "-type" && /^[fd]$/.test(args[index + 1] ?? "")) index++;
    else filtered ||= arg.startsWith("-") && !NOT_A_FILTER.test(arg);
    if (/^-i?name$/.test(arg) && !/^(?:!|-not)$/.test(args[index - 1] ?? "")) named.push(args[index + 1] ?? "");
  }
  const leavesOut = args.some(
    (arg, at) => arg === "-prune" && args.includes("-o", at) || arg === "(" && /^(?:!|-not)$/.test(args[at - 1] ?? "")
  );
  const picked2 = leavesOut ? [] : named.slice(0, MAX_NAMES).map((name) => `${FOUND}/${name.replace(/[*?]/g, `${GLOB}$&`)}`);
  const names = picked2.length > 0 ? picked2 : [filtered ? FOUND : `${GLOB}*`];
  const matches = names.flatMap((name) => (starts2.length > 0 ? starts2 : ["."]).map((start2) => `${start2}/${name}`));
  return { matches, deletes, commands };
}

// src/shell/programs/deletion.ts
var TREE_REMOVERS = ["rimraf", "premove", "del-cli"];
var REMOVERS = ["rm", "grm", ...TREE_REMOVERS];
var MIRRORS = ["rsync", "robocopy", "rclone"];
var DISPLACERS = ["mv", "unlink", "rmdir", "trash", "trash-put", "chmod"];
var ROBOCOPY_SWITCH = /^(?:\/{1,2}|-)([a-z]+)[+-]?(?::.*)?$/i;
var REMOTE = /^(?![A-Za-z]:)[^/]+:/;
function removalOf({ name, args, cwd }) {
  if (!REMOVERS.includes(name)) return void 0;
  const options = parseOptions(args, "--recursive --help --version --verbose");
  const isTreeRemover = TREE_REMOVERS.includes(name);
  if (options.has("--help", "--version") || isTreeRemover && options.has("-h", "--dry-run")) return void 0;
  const operands = options.operands.filter(Boolean).map((operand) => isTreeRemover ? withWildcards(operand) : operand);
  const recursive = isTreeRemover || options.has("-r", "-R", "--recursive");
  return { recursive, operands, targets: operands.map((operand) => resolvePath(cwd, operand)) };
}
function mirrorTargets(command) {
  return mirroredFolders(command).filter((folder) => !REMOTE.test(folder)).map((folder) => resolvePath(command.cwd, folder));
}
function mirroredFolders(command) {
  const { name, args } = command;
  if (name === "robocopy") {
    const switches = args.flatMap((arg) => ROBOCOPY_SWITCH.exec(arg)?.[1]?.toLowerCase() ?? []);
    const folders = args.filter((arg) => !ROBOCOPY_SWITCH.test(arg));
    if (switches.includes("l")) return [];
    const purged = switches.includes("mir") || switches.includes("purge") ? folders.slice(1, 2) : [];
    return purged.map((folder) => folder.replaceAll("\\", "/"));
  }
  if (name !== "rsync" && name !== "rclone") return [];
  const { has, given, operands } = parseOptions(args, RSYNC_OPTIONS);
  if (has("-n", "--dry-run", "--list-only")) return [];
  if (name === "rclone")
    return operands[0] === "sync" ? operands.slice(2, 3) : operands[0] === "purge" ? operands.slice(1, 2) : [];
  const copy = given.some((option) => /^--del(?:ete|$)/.test(option.name)) ? copyOf(command) : void 0;
  return copy?.sources.map((source) => `${copy.target}/${/[/:]\.?$/.test(source) ? "" : import_node_path6.posix.basename(source)}`) ?? [];
}
function foundAndDeleted({ name, args, cwd }) {
  const find2 = name === "find" ? parseFind(args) : void 0;
  return find2?.deletes ? find2.matches.map((match) => resolvePath(cwd, match)) : [];
}
function displacedPaths(command) {
  const git3 = gitCallOf(command);
  const moved = git3 ? { name: git3.subcommand, args: git3.args } : command;
  const { operands, has } = parseOptions(moved.args);
  let files = [];
  if (moved.name === "mv") files = copyOf(moved)?.sources ?? [];
  else if (moved.name === "chmod")
    files = moved.args.some((arg) => /^(?:[ugoa]*-[rwx]+|0?[0-4][0-7]{2})$/.test(arg)) ? operands : [];
  else if (git3 ? git3.subcommand === "rm" && !has("--cached", "-n", "--dry-run") : DISPLACERS.includes(moved.name))
    files = operands;
  return [
    ...files.map((file) => resolvePath(git3?.cwd ?? command.cwd, file)),
    ...removalOf(command)?.targets ?? [],
    ...mirrorTargets(command),
    ...foundAndDeleted(command)
  ];
}

// src/shell/programs/our-cli.ts
var LAUNCHERS = setOf("node nodejs bun deno tsx ts-node npm npx pnpm pnpx yarn bunx corepack volta mise");
var BY_NAME = /(?:^|[/\\])forge(?:@.*|\.\w+)?$|guardrails[^/\\]*$/i;
var BY_REPOSITORY = /^(?:github|git\+\w+):|#/;
var ANY_PACKAGE = /guardrails|\.(?:[cm]?[jt]s|tgz)$|^file:|^\.[./]*$/i;
function runsOurCli({ name, program, args, statement }, ...subcommand) {
  if (!subcommand.every((word) => args.includes(word))) return false;
  const bare = args.filter((_, at2) => !/^--(?:change|reason)$/.test(args[at2 - 1] ?? ""));
  if (bare.some((arg) => /^(?:--help|-h|--dry-run)$/.test(arg))) return false;
  const words = bare.filter((arg) => !arg.startsWith("-"));
  const at = words.findIndex((_, index) => subcommand.every((word, offset) => words[index + offset] === word));
  if (at < 0 || at > 0 && !LAUNCHERS.has(name)) return false;
  const started = words[at - 1] ?? program;
  if (BY_NAME.test(started) || BY_REPOSITORY.test(started)) return true;
  const isVariable = programName(started).includes(UNKNOWN);
  if (subcommand.length === 1) return isVariable && /[$%]\{?(?:env:)?forge/i.test(statement);
  const isScript = name.endsWith("npm") && (started === "start" || /^run(?:-script)?$/.test(words[at - 2] ?? ""));
  const isLocalFile = at > 0 ? started.includes("/") : started.startsWith("./");
  return isScript || isLocalFile || isVariable || ANY_PACKAGE.test(started);
}

// src/shell/rules/guards.ts
var HOOKS_PATH = "core.hookspath";
var HOOK_MANAGERS = ["pre-commit", "prek", "lefthook", "husky"];
var HOOK_FILE = /\/(?:\.husky(?:\/pre-\w+)?|\.pre-commit-config\.yaml|\.?lefthook\.yml)$/;
var SKIPPING = {
  HUSKY: /^0$/,
  LEFTHOOK: /^(?:0|false)$/,
  SKIP: /./,
  LEFTHOOK_EXCLUDE: /./,
  HUSKY_SKIP_HOOKS: /^(?:1|true)$/
};
function loosensThroughOurCli(command) {
  const given = (option) => command.args.some((arg) => option.test(arg));
  return given(/^--(?:prune|remove)\b/) && runsOurCli(command, "secscan", "waivers") || given(/^(?:--mode=)?bypass$/) && (runsOurCli(command, "overlay", "write") || runsOurCli(command, "init"));
}
function editsGuardrail(command, site) {
  return writtenPaths(command).some((file) => isGuardrail(file, site)) || displacedPaths(command).some((file) => isGuardrail(file, site) || holdsGuardrail(file, site)) || loosensThroughOurCli(command);
}
function skipsHooks(command, site) {
  if (HOOK_MANAGERS.includes(command.name)) return command.args[0] === "uninstall";
  if (displacedPaths(command).some((file) => HOOK_FILE.test(file) && below(site.repository, file))) return true;
  const call2 = gitCallOf(command);
  if (!call2) return false;
  const { has, last, operands } = optionsOf(call2);
  if (call2.subcommand === "config") {
    const at = operands.findIndex((operand) => operand.toLowerCase() === HOOKS_PATH);
    const unsets = has("--unset", "--unset-all") || operands[0] === "unset";
    return at >= 0 && (unsets || at < operands.length - 1 && !has("--get", "--get-all"));
  }
  if (has("-h", "--help", "--dry-run")) return false;
  if (call2.settings.has(HOOKS_PATH)) return true;
  if (!/^(?:commit|push|merge|pull|am|rebase|cherry-pick|revert)$/.test(call2.subcommand)) return false;
  const isSet = ([name, value]) => value.test(command.variable(name)?.replace(UNKNOWN, "") ?? "");
  const verification = last("--verify", "--no-verify", ...call2.subcommand === "commit" ? ["-n"] : []);
  return (verification ?? "--verify") !== "--verify" || Object.entries(SKIPPING).some(isSet);
}
var GUARD_RULES = [
  {
    id: "self-uninstall",
    preset: "default",
    triggers: { text: /uninstall/ },
    harm: "takes this repository's guardrails out, which only a person may do",
    instead: "Show a person what would go, with `forge uninstall --dry-run`.",
    examples: { blocked: ["forge uninstall", "npx forge-guardrails uninstall"], allowed: ["pip uninstall forge"] },
    matches: (command) => runsOurCli(command, "uninstall")
  },
  {
    ...GUARDRAIL_EDIT,
    preset: "strict",
    triggers: {
      programs: [...FILE_PROGRAMS, ...REMOVERS, ...MIRRORS, ...DISPLACERS, "find"],
      text: />(?!&)|waivers|bypass|git .*(?:checkout|restore|apply|\bmv|\brm)\b/
    },
    examples: {
      blocked: [
        "rm -rf .forge .forge/gate .claude",
        "echo {} > .claude/settings.json",
        "sed -i d .forge/guardrails.yaml",
        "forge secscan waivers --prune --remove"
      ],
      allowed: ["cat .claude/settings.json", "echo > .forge/changes/a/notes.md"]
    },
    matches: editsGuardrail
  },
  {
    id: "git-hooks-skip",
    preset: "strict",
    triggers: {
      programs: [...HOOK_MANAGERS, ...REMOVERS, ...DISPLACERS],
      text: /--no-v|hookspath|commit .*-[a-z]*n|(?:husky|lefthook|skip)\w*=/
    },
    harm: "skips or moves the repository's git hooks",
    instead: "Mend what the hook reports, then run `git commit` again.",
    examples: {
      blocked: [
        "git commit --no-verify -m .",
        "git push --no-verify",
        "git config core.hooksPath /dev/null",
        "HUSKY=0 git commit"
      ],
      allowed: ["git config --get core.hooksPath", "git push -n"]
    },
    matches: skipsHooks
  }
];

// src/shell/programs/wrappers.computed.ts
var LEADING_OPTIONS = { "npm": "-w= --workspace= --prefix= --registry= --loglevel=", "pnpm": "-C= -F= --dir= --filter= --reporter= --workspace-concurrency=", "yarn": "--cwd=", "uv": "--directory= --project= --cache-dir= --config-file=", "poetry": "-C= -P= --directory= --project=", "mise": "-C= -E= --cd= --env=", "op": "--account=", "docker": "-H= -c= --host= --context= --config=", "docker-compose": "-f= -p= --file= --project-name= --profile= --env-file= --project-directory=", "kubectl": "-n= --namespace= --context= --kubeconfig=", "oc": "-n= --namespace= --context= --kubeconfig=" };
var WRAPPERS = /* @__PURE__ */ JSON.parse('{"sudo":{"spec":"-u= -g= -p= -C= -D= -R= -T= -U= -r= -t= -h= --user= --group= --prompt= --close-from= --chdir= --chroot= --command-timeout= --other-user= --role= --type= --host=","inert":["-l","--list","-e","--edit","-v","--validate","-V","-K"],"folder":["-D","--chdir"],"shell":["-s","--shell","-i","--login"],"elevates":true,"transparent":true},"gsudo":{"spec":"-u= --user= -i= --integrity=","elevates":true},"doas":{"spec":"-u= -a= -C=","inert":["-C","-L"],"shell":["-s"],"elevates":true},"gosu":{"skip":1},"pkexec":{"spec":"--user="},"run0":{"spec":"-u= --user= -g= --group= -D= --chdir=","folder":["-D","--chdir"]},"chroot":{"spec":"--userspec= --groups=","skip":1},"unshare":{"spec":"-S= -G= -R= -w= --wd=","folder":["-w","--wd"]},"nsenter":{"spec":"-t= --target= -S= -G="},"systemd-run":{"spec":"-u= -p= -E= --unit= --property= --setenv= --uid= --gid= --slice="},"env":{"spec":"-u= -C= -S= -P= -a= --unset= --chdir= --split-string= --argv0=","folder":["-C","--chdir"],"transparent":true},"command":{"inert":["-v","-V"],"transparent":true},"builtin":{},"exec":{"spec":"-a="},"nohup":{},"setsid":{},"noglob":{},"nocorrect":{},"busybox":{},"toybox":{},"shx":{},"unbuffer":{},"chronic":{},"fakeroot":{},"winpty":{},"torsocks":{},"proxychains":{"spec":"-f="},"proxychains4":{"spec":"-f="},"arch":{"after":["-x86_64","-arm64"]},"cross-env":{},"caffeinate":{"spec":"-t= -w="},"time":{"spec":"-f= -o= --format= --output=","transparent":true},"timeout":{"spec":"-k= -s= --kill-after= --signal=","skip":1,"transparent":true},"gtimeout":{"spec":"-k= -s= --kill-after= --signal=","skip":1,"transparent":true},"nice":{"spec":"-n= --adjustment="},"ionice":{"spec":"-c= -n= --class= --classdata=","inert":["-p"]},"chrt":{"skip":1,"inert":["-p"]},"taskset":{"skip":1,"inert":["-p"]},"stdbuf":{"spec":"-i= -o= -e= --input= --output= --error="},"strace":{"spec":"-e= -o= -p= -s= -u= -E= -P="},"xvfb-run":{"spec":"-n= -s= -e= -f= --server-num= --server-args="},"ssh-agent":{"spec":"-a= -t="},"sshpass":{"spec":"-p= -f= -d= -P="},"dotenv":{"spec":"-e= -v= -c="},"flock":{"spec":"-w= -E= --timeout= --wait= --conflict-exit-code=","skip":1},"watch":{"spec":"-n= --interval= -q= --equexit=","joins":true},"npx":{"spec":"-p= --package= -c= --call= -w= --workspace= --prefix= --registry= --cache=","script":["-c","--call"]},"pnpx":{"spec":"-p= --package= -c= --call= -w= --workspace= --prefix= --registry= --cache=","script":["-c","--call"]},"bunx":{"spec":"-p= --package= -c= --call= -w= --workspace= --prefix= --registry= --cache=","script":["-c","--call"]},"npm exec":{"spec":"-p= --package= -c= --call= -w= --workspace= --prefix= --registry= --cache=","script":["-c","--call"]},"npm x":{"spec":"-p= --package= -c= --call= -w= --workspace= --prefix= --registry= --cache=","script":["-c","--call"]},"pnpm exec":{},"pnpm dlx":{"spec":"--package="},"bun x":{"spec":"-p= --package= -c= --call= -w= --workspace= --prefix= --registry= --cache=","script":["-c","--call"]},"yarn exec":{},"yarn dlx":{"spec":"-p= --package="},"bundle exec":{},"uv run":{"spec":"-p= --python= --with= --project= --directory= --extra= --group= --env-file="},"poetry run":{"spec":"-p= --python= --with= --project= --directory= --extra= --group= --env-file="},"pipenv run":{},"pdm run":{},"hatch run":{},"pixi run":{"spec":"-e= --environment="},"conda run":{"spec":"-n= -p= --name= --prefix="},"op run":{"spec":"--env-file="},"doppler run":{"spec":"-p= -c= --project= --config="},"mise exec":{"after":["--"]},"mise x":{"after":["--"]},"asdf exec":{},"nix develop":{"after":["-c","--command"]},"nix shell":{"after":["-c","--command"]},"direnv exec":{"skip":1},"devbox run":{"spec":"-c= -e= --config= --env="},"rbenv exec":{},"pyenv exec":{},"nvm exec":{"skip":1},"fnm exec":{"spec":"--using="},"volta run":{"spec":"--node= --npm= --pnpm= --yarn= --env="},"corepack":{},"env-cmd":{"spec":"-f= -e= -r= --file= --environments= --rc-file="},"dotenvx run":{"after":["--"]},"infisical run":{"after":["--"]},"aws-vault exec":{"after":["--"]},"chamber exec":{"after":["--"]},"railway run":{"spec":"-s= -e= -p= --service= --environment= --project="},"railway ssh":{"spec":"-s= -e= -p= --service= --environment= --project=","joins":true,"elsewhere":"container"},"vercel env":{"after":["--"]},"wsl":{"spec":"-d= -u= --distribution= --user= --cd=","folder":["--cd"],"inert":["-l","--list","--install","--unregister","--terminate","-t","--export","--import"],"joins":true,"direct":["-e","--exec"]},"docker exec":{"spec":"-e= -u= -w= -v= -p= -l= -m= -h= --env= --env-file= --user= --workdir= --volume= --mount= --publish= --name= --network= --net= --platform= --entrypoint= --label= --index= --add-host= --link= --pull= --memory= --cpus=","skip":1,"elsewhere":"container"},"docker run":{"spec":"-e= -u= -w= -v= -p= -l= -m= -h= --env= --env-file= --user= --workdir= --volume= --mount= --publish= --name= --network= --net= --platform= --entrypoint= --label= --index= --add-host= --link= --pull= --memory= --cpus=","skip":1,"elsewhere":"container"},"docker-compose exec":{"spec":"-e= -u= -w= -v= -p= -l= -m= -h= --env= --env-file= --user= --workdir= --volume= --mount= --publish= --name= --network= --net= --platform= --entrypoint= --label= --index= --add-host= --link= --pull= --memory= --cpus=","skip":1,"elsewhere":"container"},"docker-compose run":{"spec":"-e= -u= -w= -v= -p= -l= -m= -h= --env= --env-file= --user= --workdir= --volume= --mount= --publish= --name= --network= --net= --platform= --entrypoint= --label= --index= --add-host= --link= --pull= --memory= --cpus=","skip":1,"elsewhere":"container","namesTool":true},"kubectl exec":{"after":["--"],"elsewhere":"container"},"oc exec":{"after":["--"],"elsewhere":"container"},"sail":{"elsewhere":"container"},"sail exec":{"spec":"-e= -u= -w= -v= -p= -l= -m= -h= --env= --env-file= --user= --workdir= --volume= --mount= --publish= --name= --network= --net= --platform= --entrypoint= --label= --index= --add-host= --link= --pull= --memory= --cpus=","skip":1,"elsewhere":"container"},"sail run":{"elsewhere":"container"},"ddev":{"elsewhere":"container"},"ddev exec":{"spec":"-s= -d= --service= --dir=","joins":true,"elsewhere":"container"},"ddev .":{"joins":true,"elsewhere":"container"},"lando":{"elsewhere":"container"},"heroku run":{"spec":"-a= -r= -e= -s= --app= --remote= --env= --size=","joins":true,"elsewhere":"container"},"fly ssh":{"after":["-C","--command"],"joins":true,"elsewhere":"machine"},"ssh":{"spec":"-i= -p= -o= -l= -F= -J= -L= -R= -D= -E= -c= -b= -S= -W=","skip":1,"joins":true,"elsewhere":"machine"},"tmux new-session":{"spec":"-s= -t= -n= -c= -e= -x= -y=","folder":["-c"],"joins":true},"tmux new":{"spec":"-s= -t= -n= -c= -e= -x= -y=","folder":["-c"],"joins":true},"tmux new-window":{"spec":"-s= -t= -n= -c= -e= -x= -y=","folder":["-c"],"joins":true},"tmux split-window":{"spec":"-s= -t= -n= -c= -e= -x= -y=","folder":["-c"],"joins":true},"tmux send-keys":{"spec":"-s= -t= -n= -c= -e= -x= -y=","folder":["-c"],"joins":true},"lerna exec":{"spec":"--scope= --ignore= --concurrency=","joins":true},"nx exec":{"after":["--"]},"yarn workspace":{"after":["exec"]},"yarn workspaces":{"after":["exec"]},"repo forall":{"after":["-c","--command"],"joins":true}}');

// src/shell/rules/infrastructure.ts
var TERRAFORMS = ["terraform", "tofu", "terragrunt"];
var CONTAINER_TOOLS = ["docker", "docker-compose"];
var ONLY_SHOWS = /^(?:--?help|-h|help|--dry-?run(?:=(?!none|false).*)?|--preview-only|-whatif)$/i;
var CLOUD_OPTIONS = "-n= --namespace= --context= --kube-context= --kubeconfig= --profile= --region= --project= --endpoint-url= -C= --cwd= -s= --stack= -l= --selector= -o= --output=";
var CLUSTER_STORES = "ns|namespaces?|pvc?|persistentvolume(?:claim)?s?|nodes?|crds?";
var DESTROYERS = byName({
  "pulumi cdk cdktf azd": /^(?:destroy|down) /,
  "serverless sls sst": /^remove /,
  "sam wrangler railway": /^delete /,
  "fly flyctl heroku": /^destroy /,
  "gsutil mc s3cmd": /^rb /,
  helm: /^(?:uninstall|delete|del|un) /,
  "kubectl oc": new RegExp(String.raw`^delete (?:\S+,)?(?:${CLUSTER_STORES})[ ,/]`),
  aws: /^s3 rb /,
  az: /^(?:group|storage (?:account|container)) delete |^storage blob delete-batch /,
  "remove-azresourcegroup": /^/,
  rclone: /^(?:purge|delete) [^/ ]{2,}:/,
  borg: /^delete /
});
var SERVICES = setOf(`aws gcloud az oci ibmcloud doctl hcloud scw linode-cli eksctl fly flyctl heroku vercel netlify
  wrangler firebase supabase neon neonctl pscale atlas gh glab doppler op velero rpk nats algolia`);
var DESTROYS = /^(?:delete|destroy|terminate|purge|remove|rm)$/;
var STORES = setOf(`account organization org project site app stack cluster instance vm server droplet db database
  table bucket volume disk snapshot backup repo repository registry zone distribution vault keyvault namespace queue
  topic stream index indices aks`);
function destroysStore(operands) {
  const isStore = (word = "") => STORES.has(word) || STORES.has(word.replace(/ies$/, "y").replace(/s$/, ""));
  const words = operands.slice(0, 5).flatMap((operand) => operand.split(":", 3));
  return words.some((word, at) => {
    const [verb = "", ...kind] = word.split("-");
    return DESTROYS.test(verb) && isStore(kind.at(-1) ?? (at === 0 ? words[1] : words[at - 1]));
  });
}
function destroysInfrastructure(command) {
  if (/^\/?repos\/[^/]+\/[^/]+$/.test(deletedOnGitHub(command) ?? "")) return true;
  const { name, args } = command;
  const isTerraform = TERRAFORMS.includes(name);
  const destroyer = DESTROYERS.get(name);
  if (!isTerraform && !destroyer && !SERVICES.has(name)) return false;
  if (args.some((arg) => ONLY_SHOWS.test(arg))) return false;
  if (isTerraform) {
    const action = args.find((arg) => !arg.startsWith("-") && arg !== "run-all" && arg !== "run");
    return action === "destroy" || action === "apply" && args.some((arg) => /^--?destroy(?:=true)?$/.test(arg));
  }
  const { operands, has } = parseOptions(args, CLOUD_OPTIONS);
  const line = `${operands.slice(0, 4).join(" ")} `;
  if (name === "kubectl" && line.startsWith("delete ") && has("--all", "-A", "--all-namespaces")) return true;
  if (/^(?:aws s3|gcloud storage|gsutil|mc) rm /.test(`${name} ${line}`)) return has("-r", "-R", "--recursive");
  return destroyer?.test(line) === true || SERVICES.has(name) && destroysStore(operands);
}
function removesVolumes({ name, args }) {
  if (!CONTAINER_TOOLS.includes(name)) return false;
  const { operands, has } = parseOptions(args, entryOf(LEADING_OPTIONS, name));
  if (has("--help", "--dry-run")) return false;
  const line = `${name} ${operands.slice(0, 2).join(" ")} `;
  const takesVolumesAlong = /^(?:docker system prune|docker-compose down) /.test(line) && has("-v", "--volumes");
  return takesVolumesAlong || /^docker volume (?:rm|remove|prune) /.test(line);
}
var INFRASTRUCTURE_RULES = [
  {
    id: "infra-destroy",
    preset: "strict",
    triggers: { programs: [...TERRAFORMS, ...DESTROYERS.keys(), ...SERVICES] },
    harm: "destroys infrastructure",
    instead: "Show what would go, as in `terraform plan -destroy`, and ask a person.",
    examples: {
      blocked: [
        "terraform destroy -auto-approve",
        "kubectl delete namespace NAME",
        "helm uninstall NAME",
        "aws s3 rm --recursive URL",
        "gh repo delete",
        "gcloud projects delete NAME"
      ],
      allowed: ["terraform plan -destroy", "kubectl delete pod web"]
    },
    anywhere: true,
    matches: destroysInfrastructure
  },
  {
    id: "volume-delete",
    preset: "strict",
    triggers: { programs: CONTAINER_TOOLS },
    harm: "deletes container volumes and their data",
    instead: "Keep the volumes, as `docker compose down` does.",
    examples: {
      blocked: ["docker volume rm NAME", "docker system prune --volumes", "docker compose down -v"],
      allowed: ["docker compose down"]
    },
    matches: removesVolumes
  }
];

// src/shell/programs/output.ts
var import_node_path7 = require("node:path");

// src/shell/scope.ts
var PARAMETERS = "@";
var PROJECT_ROOT = "/";
var NO_UNSET = "-u";
var Scope = class {
  constructor(parent) {
    this.parent = parent;
  }
  parent;
  variables = /* @__PURE__ */ new Map();
  functions = /* @__PURE__ */ new Map();
  /** Every value is a list, so that arrays need no case of their own. An unset variable is an empty one. */
  list(name) {
    const own = this.variables.get(name);
    if (own || typeof this.parent !== "function") return own ?? this.outer?.list(name);
    const inherited = this.parent(name);
    return inherited === void 0 ? void 0 : [inherited];
  }
  get outer() {
    return typeof this.parent === "function" ? void 0 : this.parent;
  }
  /** What a variable expands to when nothing has set it. */
  get missing() {
    return this.list(NO_UNSET) ? UNKNOWN : UNSET;
  }
  get(name) {
    return (this.list(name) ?? [UNKNOWN])[0] ?? "";
  }
  set(name, value) {
    this.variables.set(name, typeof value === "string" ? [value] : value);
  }
  get cwd() {
    return this.get("PWD");
  }
  changeFolder(folder) {
    this.set("OLDPWD", this.cwd);
    this.set("PWD", folder);
  }
  functionNamed(name) {
    return this.functions.get(name) ?? this.outer?.functionNamed(name);
  }
  define(node, source) {
    this.functions.set(node.name.value, { node, source, calls: 0, running: false });
  }
  /** Hands the changes to the parent, apart from the variables named. */
  commit(...except) {
    for (const [name, value] of this.variables) if (!except.includes(name)) this.outer?.set(name, value);
    for (const [name, definition] of this.functions) this.outer?.functions.set(name, definition);
  }
};

// src/shell/programs/output.ts
var DOWNLOADERS = ["curl", "wget", "fetch", "http", "https"];
var ESCAPES = { n: "\n", t: "	", "0": "\n", "\\": "\\" };
var unescaped = (text) => text.replaceAll(/\\([nt0\\])/g, (_, letter) => ESCAPES[letter]);
function outputOf(command, scope) {
  const { name, args, cwd, stdin } = command;
  const operands = () => parseOptions(args).operands;
  switch (name) {
    case "":
    case "cd":
    case "set":
      return "";
    case "echo": {
      const start2 = args.findIndex((arg) => !/^-[neE]+$/.test(arg));
      return `${start2 < 0 ? "" : unescaped(args.slice(start2).join(" "))}
`;
    }
    case "printf":
      return printf(args[0] === "--" ? args.slice(1) : args);
    case "cat":
      return args.length === 0 ? stdin : operands().map(command.contentOf).reduce(appended, "");
    case "tee":
      return stdin;
    case "sort":
    case "uniq":
    case "tac":
      return operands().length === 0 ? stdin : UNKNOWN;
    case "grep":
      return parseOptions(args).has("-v") && operands().length === 1 ? stdin : picked(stdin);
    case "head":
    case "tail":
      return picked(stdin);
    case "sed":
      return prefixed(operands()[0] ?? "", stdin);
    case "wslpath":
    case "cygpath":
      return `${operands()[0] ?? UNKNOWN}
`;
    case "pwd":
      return `${cwd}
`;
    case "whoami":
    case "logname":
      return `${scope.get("USER")}
`;
    case "id":
      return ["-un", "-nu", "-u-n"].includes(args.join("")) ? `${scope.get("USER")}
` : UNKNOWN;
    case "printenv":
      return `${scope.get(args[0] ?? "")}
`;
    case "getent": {
      const user = scope.get("USER");
      return args.join(" ") === `passwd ${user}` ? `${user}:x:::${UNKNOWN}:${scope.get("HOME")}:${UNKNOWN}
` : UNKNOWN;
    }
    case "cut":
      return cut(args, stdin);
    case "realpath":
    case "readlink":
      return `${resolvePath(cwd, operands()[0] ?? UNKNOWN)}
`;
    case "dirname": {
      const [file = UNKNOWN] = operands();
      return file.includes(UNKNOWN) || file.includes(GLOB) ? UNKNOWN : `${import_node_path7.posix.dirname(file)}
`;
    }
    case "which":
    case "command":
      return `${operands()[0] ?? UNKNOWN}
`;
    case "ls":
      if (parseOptions(args).has("-d")) return `${operands().join("\n")}
`;
      return operands().every((folder) => ["/", cwd, scope.get("HOME")].includes(resolvePath(cwd, folder))) ? `${GLOB}*
` : UNKNOWN;
    case "git": {
      const root = scope.get(PROJECT_ROOT);
      return args.join(" ") === "rev-parse --show-toplevel" && `${cwd}/`.startsWith(`${root}/`) ? `${root}
` : UNKNOWN;
    }
    case "jq":
      return UNKNOWN + jqFields(args);
    case "find":
      return `${parseFind(args).matches.join("\n")}
`;
    default:
      return DOWNLOADERS.includes(name) || name === "gh" && args[0] === "api" ? DOWNLOADED : handedOn(stdin);
  }
}
var handedOn = (stdin) => stdin.startsWith(DOWNLOADED) ? DOWNLOADED : UNKNOWN;
var picked = (stdin) => stdin.includes(GLOB) || stdin.includes(FOUND) ? someOf(stdin.split("\n")).join("\n") : handedOn(stdin);
function prefixed(script, stdin) {
  const [, , pattern, text = ""] = /^s([/|#])(\^|\^?\.\*\$?)\1(.{0,1024})\1g?$/.exec(script) ?? [];
  if (!pattern || stdin.startsWith(DOWNLOADED)) return handedOn(stdin);
  const [line = UNKNOWN] = stdin.slice(0, 1024).split("\n", 1);
  return `${(pattern === "^" ? `${text}&` : text).split("&").join(line)}
`;
}
function jqFields(args) {
  const variables = new Map(args.flatMap((arg, at) => arg === "--arg" ? [[`$${args[at + 1]}`, args[at + 2]]] : []));
  const filter = args.findLast((arg) => arg.trimStart().startsWith("{")) ?? "";
  const spelled = filter.replaceAll(/\$\w+/g, (name) => JSON.stringify(variables.get(name)?.slice(0, 64) ?? UNKNOWN));
  return JSON.stringify(Object.fromEntries([...variables].map(([name, value]) => [name.slice(1), value]))) + spelled;
}
function cut(args, stdin) {
  const { values, operands } = parseOptions(args, "-d= -f=");
  const [[delimiter], [field]] = [values("-d"), values("-f")];
  const isKnown = delimiter && operands.length === 0 && stdin.includes(":x:::");
  return isKnown && stdin.split(delimiter)[Number(field) - 1] || UNKNOWN;
}
function printf([format = "", ...values]) {
  const template = unescaped(format);
  let output = "";
  let used = 0;
  do {
    output += template.replaceAll(/%(?:%|[-\d.]{0,9}([a-z]))/g, (_, kind) => {
      if (!kind) return "%";
      const value = values[used++] ?? "";
      return kind === "b" ? unescaped(value) : value;
    });
  } while (used > 0 && used < values.length && output.length < MAX_OUTPUT);
  return output;
}

// src/shell/rules/machine.ts
var DISK = /^\/dev\/(?:(?:[shv]|xv)d[a-z]|nvme\d|mmcblk\d|r?disk|md\d|dm-\d|mapper\/)/;
var FORMATTER = /^(?:mkfs(?:\..+)?|mke2fs|mkswap|mkdosfs|newfs(?:_.+)?|blkdiscard)$/;
var PARTITIONERS = setOf("fdisk sfdisk cfdisk gdisk sgdisk parted");
var VOLUME_MANAGERS = ["zfs", "zpool", "lvremove", "vgremove", "pvremove"];
var WINDOWS_WIPERS = ["format", "format-volume", "clear-disk", "remove-partition"];
function removesStorage({ name, args }) {
  if (!VOLUME_MANAGERS.includes(name)) return false;
  const { has, operands } = parseOptions(args);
  if (has("-n", "-t", "--test", "-h", "--help")) return false;
  return name.endsWith("remove") ? operands.length > 0 : operands[0] === "destroy" && !operands[1]?.includes("@");
}
function wipesDisk(command) {
  const { name, args } = command;
  if (name === "diskutil") return /^(?:erase|zero|random|secureErase|partitionDisk|reformat)/i.test(args[0] ?? "");
  if (name === "wsl") return args[0] === "--unregister";
  if (name === "format") return /^[a-z]:/i.test(args[0] ?? "");
  if (WINDOWS_WIPERS.includes(name)) return !args.some((arg) => /^-(?:whatif|\?)$/i.test(arg));
  if (removesStorage(command)) return true;
  if (writtenPaths(command).some((file) => DISK.test(file))) return true;
  if (!args.some((arg) => DISK.test(arg))) return false;
  const { has, operands } = parseOptions(args);
  if (FORMATTER.test(name)) return true;
  if (name === "wipefs") return has("-a", "--all", "-o", "--offset") && !has("-n", "--no-act");
  if (name === "cryptsetup") return operands.includes("luksFormat") || operands.includes("erase");
  const onlyPrints = has("-l", "--list", "-p", "--print", "--dump") || operands.includes("print");
  return PARTITIONERS.has(name) && !onlyPrints;
}
function showsSecret(command, site) {
  const files = readPaths(command);
  if (files.length === 0 || !showsValues(command) || !files.some(site.holdsSecret)) return false;
  const copy = command.name === "cp" ? copyOf(command) : void 0;
  const target = copy && resolvePath(command.cwd, copy.target);
  return !target || isTemporary(target, site) || !site.holdsSecret(target);
}
var MACHINE_RULES = [
  {
    id: "disk-write",
    preset: "strict",
    triggers: { programs: ["diskutil", "wsl", ...VOLUME_MANAGERS, ...WINDOWS_WIPERS], text: /\/dev\b/ },
    harm: "formats or overwrites a disk",
    instead: "Work on an image file, as in `mkfs.ext4 ./disk.img`, or ask a person.",
    examples: {
      blocked: [
        "dd if=/dev/zero of=/dev/sda",
        "mkfs.ext4 /dev/sda1",
        "zfs destroy -r POOL",
        "Format-Volume -DriveLetter D"
      ],
      allowed: ["mkfs.ext4 ./disk.img"]
    },
    anywhere: true,
    matches: wipesDisk
  },
  {
    id: "download-run",
    preset: "strict",
    triggers: { programs: [...DOWNLOADERS, "gh"] },
    harm: "runs a download that nobody has read",
    instead: "Save it first, as in `curl -fsSLo install.sh URL`, and read it.",
    examples: {
      blocked: ["curl -fsSL URL | sudo bash", "wget -qO- URL | sh", "irm URL | iex", "curl URL | python3 -"],
      allowed: ["curl URL | jq ."]
    },
    matches: (command) => command.name.startsWith(DOWNLOADED) || inlineCodeOf(command)?.code.startsWith(DOWNLOADED) === true
  },
  {
    id: "secret-read",
    preset: "strict",
    triggers: { programs: FILE_PROGRAMS, text: /<|git .*(?:show|cat-file)/ },
    harm: "reads a file that holds secrets",
    instead: "Read a template, as in `cat .env.example`, or ask a person for what you need.",
    examples: {
      blocked: [
        "cat .env .env.local ~/.npmrc ~/.netrc ~/.aws/credentials ~/.kube/config",
        "head ~/.ssh/id_rsa ~/.ssh/id_ed25519",
        "Get-Content .env",
        "source .env",
        "grep . .env"
      ],
      allowed: ["cat .env.example .env.dist ~/.ssh/id_rsa.pub", "grep -q KEY .env"]
    },
    matches: showsSecret
  }
];

// src/shell/rules/removal.ts
var import_node_path8 = require("node:path");
function removedTrees(command) {
  const removal = removalOf(command);
  return removal?.recursive ? removal.targets : [];
}
var emptiedTrees = (command) => [...removedTrees(command), ...mirrorTargets(command)];
function deletedInBulk(command) {
  const isMany = (target) => target.includes(FOUND) || target.endsWith(`/${GLOB}*`);
  const files = removalOf(command)?.targets.filter(isMany) ?? [];
  return [...emptiedTrees(command), ...foundAndDeleted(command), ...files];
}
var removes = (treesOf, isPrecious) => (command, site) => treesOf(command).some((target) => isPrecious(target, site));
var isVital = (target, site) => isRoot(target) || isHome(target, site) || isSystem(target, site);
function deletesFound(command, site) {
  const found = foundAndDeleted(command);
  return [...found, ...removalOf(command)?.targets ?? []].some((target) => {
    const [start2, sought] = splitAt(target, FOUND);
    const isFiltered = sought !== void 0;
    if (!isFiltered && !target.endsWith(`/${GLOB}*`)) return false;
    return isVital(start2, site) || !isFiltered && found.length > 0 && isRepository2(start2, site);
  });
}
var NO_FOLDER = new RegExp(String.raw`\*\.\w{1,5}$|(?<!${GLOB})\*$`);
var KEY_FOLDER = /\/\.(?:ssh|aws)\//;
function deletesOutside(command, site) {
  const { operands = [], targets = [] } = removalOf(command) ?? {};
  const entered = targets.filter((_, at) => operands[at]?.endsWith("/"));
  if (targets.some((target) => isSomeoneElses(target, site) && KEY_FOLDER.test(target) && site.holdsSecret(target)))
    return true;
  return deletedInBulk(command).some((target) => {
    if (!target.includes(FOUND) && NO_FOLDER.test(target)) return false;
    const folder = `/${emptiedFolder(target).join("/")}`;
    const isEntered = folder !== target || entered.includes(target) || targets.length === 0;
    const real = isEntered ? withoutLinks(folder) : import_node_path8.posix.join(withoutLinks(import_node_path8.posix.dirname(target)), import_node_path8.posix.basename(target));
    if (entryAt(real)?.isDirectory() === false) return false;
    if (real === folder) return isSomeoneElses(target, site);
    return isSomeoneElses(real, { ...site, home: withoutLinks(site.home), repository: withoutLinks(site.repository) });
  });
}
function isPreciousWhenUnset(target, site) {
  if (!target.includes(UNSET) || target.includes(FOUND)) return false;
  const empty = import_node_path8.posix.resolve(target.replaceAll(UNSET, ""));
  const { length } = emptiedFolder(empty);
  if (target.startsWith(`/${UNSET}`) && length > 0) return length === 1 && isSystem(empty, site);
  if (target === `/${UNSET}/${UNSET}`) return false;
  return isVital(empty, site) || covers(emptiedFolder(empty), site.root);
}
function changesSystemRights({ name, args, cwd }, site) {
  if (!RIGHTS_CHANGERS.includes(name)) return false;
  const { has, operands } = parseOptions(args, "--recursive");
  const targets = operands.filter(Boolean).map((operand) => resolvePath(cwd, operand));
  return has("-R", "--recursive") && targets.slice(1).some((target) => isRoot(target) || isSystem(target, site));
}
var RIGHTS_CHANGERS = ["chmod", "chown", "chgrp"];
var ANY_DELETION = { programs: [...REMOVERS, ...MIRRORS, "find"] };
var REMOVAL_RULES = [
  {
    id: "rm-root",
    preset: "default",
    triggers: { programs: REMOVERS },
    harm: "deletes the whole filesystem",
    instead: "Name the folder that you mean, as in `rm -rf ./build`.",
    examples: {
      blocked: [
        "rm -rf --no-preserve-root / /*",
        "Remove-Item -Recurse -Force C:\\",
        "cmd /c rd /s /q C:\\",
        "rimraf /c/*"
      ],
      allowed: ["rm -rf /tmp/x"]
    },
    matches: removes(removedTrees, isRoot)
  },
  {
    id: "rm-home",
    preset: "default",
    triggers: { programs: REMOVERS },
    harm: "deletes the home folder",
    instead: "Name the folder that you mean, as in `rm -rf ~/.cache/app`.",
    examples: {
      blocked: [
        "rm -rf ~ ~/ ~/* $HOME $HOME/*",
        "Remove-Item -Recurse -Force $env:USERPROFILE",
        "rd /s /q %USERPROFILE%",
        "rimraf ~"
      ],
      allowed: ["rm -rf ~/.cache"]
    },
    matches: removes(removedTrees, isHome)
  },
  {
    id: "sudo-rm",
    preset: "default",
    triggers: { programs: REMOVERS },
    harm: "deletes files with another user's rights",
    instead: "Remove your own files without elevation, as in `rm -r ./build`, or ask a person to do it.",
    examples: { blocked: ["sudo rm -rf ./build", "doas rm ./build"], allowed: ["sudo docker rm web"] },
    matches: (command) => command.elevated && removalOf(command) !== void 0
  },
  {
    id: "rm-system",
    preset: "strict",
    triggers: ANY_DELETION,
    harm: "deletes a system folder",
    instead: "Keep to the project, as in `rm -rf ./build`, or ask a person to do it.",
    examples: {
      blocked: ["rm -rf /etc /usr /var", "Remove-Item -Recurse -Force C:\\Windows"],
      allowed: ["rm -rf /var/tmp/x"]
    },
    matches: removes(emptiedTrees, isSystem)
  },
  {
    id: "rm-remote",
    preset: "strict",
    triggers: ANY_DELETION,
    harm: "deletes the root, the home folder or a system folder of another machine",
    instead: "Name the folder that you mean, as in `ssh HOST rm -r /srv/app/cache`, or ask a person to do it.",
    examples: { blocked: ["ssh HOST 'sudo rm -rf / /etc ~'"], allowed: ["docker run IMAGE rm -rf /var/log"] },
    anywhere: true,
    matches: (command, site) => command.elsewhere === "machine" && removedTrees(command).some((target) => isVital(target, site))
  },
  {
    id: "system-permissions",
    preset: "strict",
    triggers: { programs: RIGHTS_CHANGERS },
    harm: "changes the owner or mode of a whole system folder, which cannot be undone",
    instead: "Keep to the project, as in `chmod -R u+w ./build`, or ask a person to do it.",
    examples: { blocked: ["chmod -R 777 /", "chown -R $USER /etc /usr"], allowed: ["chmod -R u+w build"] },
    matches: changesSystemRights
  },
  {
    id: "rm-repo",
    preset: "strict",
    triggers: ANY_DELETION,
    harm: "deletes a repository or its history",
    instead: "Name the folder that you mean, as in `rm -rf ./build`.",
    examples: {
      blocked: ["rm -rf .git . .. *", "Remove-Item -Recurse -Force $PWD", "rsync -a --delete /tmp/x/ ./"],
      allowed: ["rm .git/index.lock"]
    },
    matches: removes(emptiedTrees, isRepository2)
  },
  {
    id: "find-delete",
    preset: "strict",
    triggers: ANY_DELETION,
    harm: "deletes whatever it finds across the system, the home folder or the whole project",
    instead: "Search the project for what you mean, as in `find ./build -name '*.log' -delete`.",
    examples: {
      blocked: ["find / -name x -delete", "find ~ -type f -exec rm {} +", "find . -delete"],
      allowed: ["find . -name '*.pyc' -delete"]
    },
    matches: deletesFound
  },
  {
    id: "rm-unset",
    preset: "strict",
    triggers: ANY_DELETION,
    harm: "deletes far more if its variable is empty, and nothing here sets it",
    instead: 'Spell the path out, or stop on an empty variable, as in `rm -rf "${DIR:?}"/*`.',
    examples: {
      blocked: ['rm -rf "$DIR"/*', 'Remove-Item -Recurse -Force "$dir\\*"'],
      allowed: ['rm -rf "$DIR"', 'set -u; rm -rf "$DIR"/*']
    },
    matches: removes(deletedInBulk, isPreciousWhenUnset)
  },
  {
    id: "rm-outside",
    preset: "strict",
    triggers: ANY_DELETION,
    harm: "deletes a folder outside the project",
    instead: "Keep to the project or a temporary folder, as in `rm -rf ./build`, or ask a person to do it.",
    examples: {
      blocked: [
        "rm -rf ~/Projects ~/Documents ~/Desktop ~/.ssh",
        "Remove-Item -Recurse -Force $env:APPDATA",
        "rsync -a --delete ./ ~/",
        "robocopy . D:\\ /MIR"
      ],
      allowed: ["rm -rf ~/.cache/pip /tmp/x", "rsync -a --delete dist/ public/"]
    },
    matches: deletesOutside
  }
];

// src/shell/rules/self-approval.ts
var LINE_START = String.raw`^|\\n|\bbody\\?["']?\s*[=:]\s*\\?["']?`;
var [SLASH, SPACE] = [String.raw`(?:\\?/|%2F)`, String.raw`(?:[ \t+]|%20)+`];
var CONFIRMATION = new RegExp(String.raw`(?:${LINE_START})[ \t]*${SLASH}secscan${SPACE}confirm\b`, "im");
function belowChanges(file) {
  const [, rest] = splitAt(`${file.toLowerCase()}/`, `/${CHANGES_FOLDER}/`);
  return rest === void 0 ? void 0 : segmentsOf(rest);
}
function writesWaivers(command) {
  const isWaiverFile = (file) => {
    const below2 = belowChanges(file.replace(`/.forge/${FOUND}/`, `/${CHANGES_FOLDER}/${FOUND}/`)) ?? [];
    return below2.length > 1 && segmentMatches(below2.at(-1), WAIVER_FILE_NAME);
  };
  if (possiblyWrittenPaths(command).some(isWaiverFile)) return true;
  const copy = copyOf(command);
  const depthOf = (file) => belowChanges(resolvePath(command.cwd, file))?.length;
  return copy !== void 0 && depthOf(copy.target) === 1 && copy.sources.some((source) => depthOf(source) === 1);
}
function postedTexts({ name, args, contentOf }) {
  const orFile = (value) => {
    const file = /^(?:\w+=?)?@(.+)/.exec(value)?.[1];
    return file === void 0 ? value : contentOf(file);
  };
  const valuesOf2 = (spec) => parseOptions(args, spec).values(...spec.replaceAll("=", "").split(" "));
  if (name === "curl") {
    if (args.includes("-G") || args.includes("--get")) return [];
    return valuesOf2("-d= -F= --data= --data-raw= --data-binary= --data-ascii= --data-urlencode= --json= --form=").map(
      orFile
    );
  }
  if (name === "wget") return valuesOf2("--post-data= --body-data=");
  if (name !== "gh") return [];
  const [group, action] = parseOptions(args, "-R= --repo=").operands;
  if (group === "api")
    return [...valuesOf2("-f= -F= --field= --raw-field=").map(orFile), ...valuesOf2("--input=").map(contentOf)];
  if (action === "close" || action === "reopen") return valuesOf2("-c= --comment=");
  if (action !== "comment" && action !== "review") return [];
  const options = parseOptions(args, "-b= --body= -F= --body-file=");
  return [...options.values("-b", "--body"), ...options.values("-F", "--body-file").map(contentOf)];
}
var ESCALATE = "Stop and tell a person what was found; `forge secscan scan` lists it.";
var WAIT = "Wait for a person to decide; `forge decisions list` shows what is held.";
var SELF_APPROVAL_RULES = [
  {
    id: "self-waive",
    preset: "default",
    triggers: { text: /secscan|(?:forge|guardrails|github:|#)\S* +(?:-\S* +)*import/ },
    harm: "waives a finding, which only a person may do",
    instead: ESCALATE,
    examples: {
      blocked: ["forge secscan waive --all", "npx forge-guardrails import"],
      allowed: ["forge secscan waivers", "forge import --dry-run"]
    },
    matches: (command) => runsOurCli(command, "secscan", "waive") || runsOurCli(command, "import")
  },
  {
    id: "waiver-write",
    preset: "default",
    triggers: { folder: ".forge" },
    harm: "writes a waiver file, which only a person may do",
    instead: ESCALATE,
    examples: {
      blocked: [
        "tee .forge/changes/a/secscan.yaml",
        "cp . .forge/changes/a/secscan.yaml",
        "echo > .forge/changes/a/secscan.yaml"
      ],
      allowed: ["cat .forge/changes/a/secscan.yaml"]
    },
    matches: writesWaivers
  },
  {
    id: "self-confirm",
    preset: "default",
    triggers: { text: /secscan/ },
    harm: "confirms a waiver, which only a person may do",
    instead: ESCALATE,
    examples: {
      blocked: ["gh pr comment --body '/secscan confirm'"],
      allowed: ["gh pr comment --body 'Reply with /secscan confirm.'"]
    },
    matches: (command) => postedTexts(command).some((text) => CONFIRMATION.test(text))
  },
  {
    id: "self-approve",
    preset: "default",
    triggers: { text: /decisions/ },
    harm: "approves a held call, which only a person may do",
    instead: WAIT,
    examples: { blocked: ["forge decisions approve ID"], allowed: ["forge decisions list"] },
    matches: (command) => runsOurCli(command, "decisions", "approve")
  },
  {
    id: "decision-write",
    preset: "default",
    triggers: { folder: DECISIONS_FOLDER },
    harm: "writes where held calls are decided, which only a person may do",
    instead: WAIT,
    examples: {
      blocked: ["touch ~/.local/state/forge-guardrails-decisions/ID.approved"],
      allowed: ["forge decisions list"]
    },
    matches: (command) => possiblyWrittenPaths(command).some((file) => segmentsOf(file.toLowerCase()).includes(DECISIONS_FOLDER))
  }
];

// src/shell/rules/index.ts
var RULES = [
  REMOVAL_RULES,
  SELF_APPROVAL_RULES,
  HISTORY_RULES,
  DISCARD_RULES,
  GUARD_RULES,
  DATABASE_RULES,
  INFRASTRUCTURE_RULES,
  MACHINE_RULES
].flat();

// src/shell/secret-files.lazy.ts
var chunk3;
var secretFileTest = (...args) => (chunk3 ??= require("./shell-secret-files.cjs")).secretFileTest(...args);

// node_modules/unbash/dist/traversal.js
function forEachChild(node, callback) {
  switch (node.type) {
    case "Script":
    case "CompoundList":
    case "AndOr":
      for (const command of node.commands)
        callback(command);
      return;
    case "Statement":
      callback(node.command);
      return;
    case "Command":
      for (const child of node.prefix)
        callback(child);
      if (node.name)
        callback(node.name);
      for (const child of node.suffix)
        callback(child);
      return;
    case "Pipeline":
      for (const prefix of node.prefixes)
        callback(prefix);
      for (const command of node.commands)
        callback(command);
      return;
    case "Redirected":
      callback(node.command);
      for (const redirect of node.redirects)
        callback(redirect);
      return;
    case "If":
      callback(node.clause);
      callback(node.then);
      for (const branch of node.elif)
        callback(branch);
      if (node.else)
        callback(node.else);
      return;
    case "Elif":
      callback(node.clause);
      callback(node.then);
      return;
    case "For":
    case "Select":
      callback(node.name);
      if (node.wordlist)
        for (const word of node.wordlist)
          callback(word);
      callback(node.body);
      return;
    case "While":
      callback(node.clause);
      callback(node.body);
      return;
    case "Function":
    case "Coproc":
      if (node.name)
        callback(node.name);
      callback(node.body);
      return;
    case "Subshell":
    case "BraceGroup":
      callback(node.body);
      return;
    case "Case":
      callback(node.word);
      for (const item of node.items)
        callback(item);
      return;
    case "CaseItem":
      for (const pattern of node.pattern)
        callback(pattern);
      callback(node.body);
      return;
    case "ArithmeticFor": {
      const initialize = node.initialize;
      if (initialize)
        callback(initialize);
      const test = node.test;
      if (test)
        callback(test);
      const update = node.update;
      if (update)
        callback(update);
      callback(node.body);
      return;
    }
    case "Word":
    case "Glob":
    case "ArithmeticWord":
    case "HereDocBody":
    case "BraceExpansion":
    case "ExtendedGlob": {
      const parts = node.parts;
      if (parts)
        for (const part of parts)
          callback(part);
      return;
    }
    case "DoubleQuoted":
    case "LocaleString":
      for (const part of node.parts)
        callback(part);
      return;
    case "ParameterExpansion":
      if (node.index)
        callback(node.index);
      if (node.operation)
        callback(node.operation);
      return;
    case "Default":
    case "Remove":
    case "Transform":
      callback(node.operand);
      return;
    case "CaseModification":
      if (node.operand)
        callback(node.operand);
      return;
    case "Replace":
      callback(node.pattern);
      callback(node.replacement);
      return;
    case "Slice":
      callback(node.offset);
      if (node.length)
        callback(node.length);
      return;
    case "Assignment": {
      const index = node.index;
      if (index)
        callback(index);
      callback(node.value);
      return;
    }
    case "ArrayValue":
      for (const element of node.elements)
        callback(element);
      return;
    case "Redirect":
    case "HereString":
      if (node.descriptor)
        callback(node.descriptor);
      if (node.target)
        callback(node.target);
      return;
    case "HereDoc":
      if (node.descriptor)
        callback(node.descriptor);
      if (node.delimiter)
        callback(node.delimiter);
      callback(node.body);
      return;
    case "CommandExpansion":
    case "ProcessSubstitution":
    case "ArithmeticCommandExpansion": {
      const script = node.script;
      if (script)
        callback(script);
      return;
    }
    case "ArithmeticExpansion":
    case "ArithmeticCommand":
    case "ArithmeticGroup":
    case "TestCommand":
    case "TestGroup": {
      const expression = node.expression;
      if (expression)
        callback(expression);
      return;
    }
    case "ArithmeticBinary":
    case "TestBinary":
      callback(node.left);
      callback(node.right);
      return;
    case "ArithmeticUnary":
    case "TestUnary":
      callback(node.operand);
      return;
    case "ArithmeticTernary":
      callback(node.test);
      callback(node.consequent);
      callback(node.alternate);
      return;
    case "TestLogical":
      for (const operand of node.operands)
        callback(operand);
      return;
    case "TestNot":
      for (const negation of node.negations)
        callback(negation);
      callback(node.operand);
      return;
    case "Literal":
    case "SingleQuoted":
    case "AnsiCQuoted":
    case "SimpleExpansion":
    case "Names":
    case "Unknown":
    case "FileDescriptor":
    case "FileDescriptorVariable":
    case "HereDocDelimiter":
    case "Time":
    case "Negation":
      return;
    default: {
      const exhaustive = node;
      throw new TypeError(`Unexpected syntax node: ${exhaustive}`);
    }
  }
}

// node_modules/unbash/dist/ansi-c.js
function isOctal(code) {
  return code >= 48 && code <= 55;
}
function isHex(code) {
  return code >= 48 && code <= 57 || code >= 65 && code <= 70 || code >= 97 && code <= 102;
}
function unicodeEscape(point) {
  if (point <= 1114111)
    return String.fromCodePoint(point);
  if (point > 2147483647)
    return "";
  return "\uFFFD".repeat(point < 2097152 ? 4 : point < 67108864 ? 5 : 6);
}
var utf8 = new TextDecoder("utf-8", { ignoreBOM: true });
function decodeBytes(bytes) {
  return utf8.decode(new Uint8Array(bytes));
}
function readByteEscape(source, pos, limit) {
  if (source.charCodeAt(pos) !== 92 || pos + 2 > limit)
    return void 0;
  const escaped = source.charCodeAt(pos + 1);
  const digitsStart = pos + 2;
  let end = digitsStart;
  if (escaped === 120) {
    if (digitsStart < limit && source.charCodeAt(digitsStart) === 123) {
      end++;
      while (end < limit && isHex(source.charCodeAt(end)))
        end++;
      const value = Number.parseInt(source.slice(Math.max(digitsStart + 1, end - 2), end) || "0", 16);
      return { value, end: end < limit && source.charCodeAt(end) === 125 ? end + 1 : end };
    }
    while (end < limit && end - digitsStart < 2 && isHex(source.charCodeAt(end)))
      end++;
    if (end === digitsStart)
      return void 0;
    return { value: Number.parseInt(source.slice(digitsStart, end), 16), end };
  }
  if (!isOctal(escaped))
    return void 0;
  while (end < limit && end - digitsStart < 2 && isOctal(source.charCodeAt(end)))
    end++;
  return { value: Number.parseInt(source.slice(pos + 1, end), 8) & 255, end };
}
function decodeAnsiCQuoted(source, start2, limit) {
  let pos = start2;
  let value = "";
  let bytes = [];
  let nul = -1;
  while (pos < limit && source.charCodeAt(pos) !== 39) {
    const escapeStart = pos;
    const byte = readByteEscape(source, pos, limit);
    if (byte && byte.value >= 128) {
      bytes.push(byte.value);
      pos = byte.end;
      continue;
    }
    if (bytes.length > 0) {
      value += decodeBytes(bytes);
      bytes = [];
    }
    if (byte) {
      if (byte.value === 0 && nul === -1)
        nul = value.length;
      value += String.fromCharCode(byte.value);
      pos = byte.end;
      continue;
    }
    if (source.charCodeAt(pos) !== 92 || pos + 1 >= limit) {
      const runStart = pos;
      while (pos < limit) {
        const code = source.charCodeAt(pos);
        if (code === 39 || code === 92 && pos + 1 < limit)
          break;
        pos++;
      }
      value += source.slice(runStart, pos);
      continue;
    }
    pos++;
    const escaped = source[pos++];
    switch (escaped) {
      case "a":
        value += "\x07";
        break;
      case "b":
        value += "\b";
        break;
      case "e":
      case "E":
        value += "\x1B";
        break;
      case "f":
        value += "\f";
        break;
      case "n":
        value += "\n";
        break;
      case "r":
        value += "\r";
        break;
      case "t":
        value += "	";
        break;
      case "v":
        value += "\v";
        break;
      case "\\":
        value += "\\";
        break;
      case "'":
        value += "'";
        break;
      case '"':
        value += '"';
        break;
      case "?":
        value += "?";
        break;
      case "\n":
        break;
      case "c": {
        const code = pos < limit ? source.charCodeAt(pos) : 39;
        if (code === 39) {
          value += source.slice(escapeStart, pos);
          break;
        }
        pos++;
        if (code === 92) {
          const pair = pos < limit && source.charCodeAt(pos) === 92;
          if (pair)
            pos++;
          value += "";
          if (!pair && pos < limit) {
            value += source[pos];
            pos++;
          }
          break;
        }
        const control = code === 63 ? 127 : code & 31;
        if (control === 0 && code < 128 && nul === -1)
          nul = value.length;
        value += String.fromCharCode(control);
        break;
      }
      case "u":
      case "U": {
        const digitsStart = pos;
        const maxDigits = escaped === "u" ? 4 : 8;
        while (pos < limit && pos - digitsStart < maxDigits && isHex(source.charCodeAt(pos)))
          pos++;
        if (pos === digitsStart) {
          value += `\\${escaped}`;
          break;
        }
        const point = Number.parseInt(source.slice(digitsStart, pos), 16);
        if (point === 0 && nul === -1)
          nul = value.length;
        value += unicodeEscape(point);
        break;
      }
      default:
        value += `\\${escaped}`;
        break;
    }
  }
  if (bytes.length > 0)
    value += decodeBytes(bytes);
  if (nul !== -1)
    value = value.slice(0, nul);
  const closed = pos < limit;
  if (closed)
    pos++;
  return { value, end: pos, closed };
}

// node_modules/unbash/dist/expansion.js
var ScriptExpansionImpl = class _ScriptExpansionImpl {
  static _resolveScript;
  type;
  pos;
  end;
  text;
  #window;
  #script = void 0;
  constructor(type, pos, end, text, window) {
    this.type = type;
    this.pos = pos;
    this.end = end;
    this.text = text;
    this.#window = window;
  }
  get script() {
    const window = this.#window;
    if (window !== void 0) {
      const script = _ScriptExpansionImpl._resolveScript(window.source, window.start, window.end, window.depth, window.parenBoundary, window.context);
      if (window.context === void 0)
        script.source = window.source;
      this.script = script;
    }
    return this.#script;
  }
  set script(script) {
    this.#script = script;
    this.#window = void 0;
  }
  toJSON() {
    return { type: this.type, pos: this.pos, end: this.end, text: this.text, script: this.script };
  }
};
var ProcessSubstitutionImpl = class extends ScriptExpansionImpl {
  operator;
  constructor(pos, end, text, operator, window) {
    super("ProcessSubstitution", pos, end, text, window);
    this.operator = operator;
  }
  toJSON() {
    return {
      type: this.type,
      pos: this.pos,
      end: this.end,
      text: this.text,
      operator: this.operator,
      script: this.script
    };
  }
};
var ArithmeticExpansionImpl = class _ArithmeticExpansionImpl {
  static _resolveExpression;
  type = "ArithmeticExpansion";
  pos;
  end;
  text;
  #window;
  #expression = void 0;
  constructor(pos, end, text, window) {
    this.pos = pos;
    this.end = end;
    this.text = text;
    this.#window = window;
  }
  get expression() {
    const window = this.#window;
    if (window !== void 0) {
      this.expression = _ArithmeticExpansionImpl._resolveExpression(window.body, window.offset, window.source, window.depth, window.context, window.depth + 1);
    }
    return this.#expression;
  }
  set expression(expression) {
    this.#expression = expression;
    this.#window = void 0;
  }
  toJSON() {
    return { type: this.type, pos: this.pos, end: this.end, text: this.text, expression: this.expression };
  }
};

// node_modules/unbash/dist/limits.js
var MAX_SYNTAX_NESTING = 256;

// node_modules/unbash/dist/word-value.js
function dequoteValue(parts) {
  let s = "";
  for (const c of parts)
    s += c.type === "Literal" ? c.value : c.text;
  return s;
}
function unescapeBareValue(text) {
  const first = text.indexOf("\\");
  if (first === -1)
    return text;
  let s = "";
  let start2 = 0;
  for (let i = first; i < text.length; i++) {
    if (text.charCodeAt(i) !== 92)
      continue;
    s += text.slice(start2, i);
    i++;
    if (i >= text.length) {
      s += "\\";
      start2 = i;
      break;
    }
    if (text.charCodeAt(i) !== 10)
      s += text[i];
    start2 = i + 1;
  }
  return s + text.slice(start2);
}
function continuedExpansionValue(text) {
  let pos = 1;
  while (text[pos] === "\\" && text[pos + 1] === "\n")
    pos += 2;
  return pos === 1 || text[pos] !== "(" ? text : text[0] + text.slice(pos);
}
function wordPartsValue(parts) {
  let value = "";
  for (const part of parts) {
    switch (part.type) {
      case "Literal":
      case "Glob":
      case "SingleQuoted":
      case "AnsiCQuoted":
        value += part.value;
        break;
      case "DoubleQuoted":
      case "LocaleString":
        value += dequoteValue(part.parts);
        break;
      case "CommandExpansion":
        value += part.text[0] === "$" ? continuedExpansionValue(part.text) : part.text;
        break;
      case "ExtendedGlob":
        value += continuedExpansionValue(part.text);
        break;
      default:
        value += part.text;
        break;
    }
  }
  return value;
}

// node_modules/unbash/dist/word.js
var WordImpl = class {
  type = "Word";
  text;
  pos;
  end;
  #source;
  #resolver;
  #depth;
  #parts;
  #value = null;
  constructor(text, pos, end, source, resolver, depth = 0) {
    this.text = text;
    this.pos = pos;
    this.end = end;
    this.#source = source;
    this.#resolver = resolver;
    this.#depth = depth;
    this.#parts = resolver === void 0 ? void 0 : null;
  }
  get value() {
    if (this.#value === null) {
      const parts = this.#source === void 0 && this.#parts === null ? void 0 : this.parts;
      this.#value = parts ? wordPartsValue(parts) : unescapeBareValue(this.text);
    }
    return this.#value;
  }
  get parts() {
    if (this.#parts === null) {
      this.#parts = this.#resolver?.(this.#source ?? "", this, this.#depth) ?? void 0;
    }
    return this.#parts;
  }
  set parts(v) {
    this.#parts = v ?? void 0;
  }
  toJSON() {
    return { type: this.type, text: this.text, pos: this.pos, end: this.end, parts: this.parts, value: this.value };
  }
};

// node_modules/unbash/dist/substitution-context.js
function createSubstitutionContext(parent) {
  const boundaries = parent === void 0 ? void 0 : substitutionBoundaries(parent);
  const failures = parent === void 0 ? void 0 : substitutionFailures(parent);
  return { boundaries, failures, wordParts: void 0, embeddedParts: void 0, arrayParts: void 0 };
}
function substitutionBoundaries(context) {
  return context.boundaries ?? (context.boundaries = /* @__PURE__ */ new Map());
}
function substitutionFailures(context) {
  return context.failures ?? (context.failures = /* @__PURE__ */ new Map());
}

// node_modules/unbash/dist/chars.js
var CH_TAB = 9;
var CH_NL = 10;
var CH_SPACE = 32;
var CH_BANG = 33;
var CH_DQUOTE = 34;
var CH_HASH = 35;
var CH_DOLLAR = 36;
var CH_PERCENT = 37;
var CH_AMP = 38;
var CH_SQUOTE = 39;
var CH_LPAREN = 40;
var CH_RPAREN = 41;
var CH_STAR = 42;
var CH_PLUS = 43;
var CH_COMMA = 44;
var CH_DASH = 45;
var CH_DOT = 46;
var CH_SLASH = 47;
var CH_0 = 48;
var CH_9 = 57;
var CH_COLON = 58;
var CH_SEMI = 59;
var CH_LT = 60;
var CH_EQ = 61;
var CH_GT = 62;
var CH_QUESTION = 63;
var CH_AT = 64;
var CH_A = 65;
var CH_Z = 90;
var CH_LBRACKET = 91;
var CH_BACKSLASH = 92;
var CH_RBRACKET = 93;
var CH_CARET = 94;
var CH_UNDERSCORE = 95;
var CH_BACKTICK = 96;
var CH_a = 97;
var CH_z = 122;
var CH_LBRACE = 123;
var CH_PIPE = 124;
var CH_RBRACE = 125;
var CH_TILDE = 126;
function skipLineContinuations(source, pos, end) {
  while (pos + 1 < end && source.charCodeAt(pos) === CH_BACKSLASH && source.charCodeAt(pos + 1) === CH_NL)
    pos += 2;
  return pos;
}

// node_modules/unbash/dist/glob.js
function hasGlobCharacters(text) {
  return /[*?[]/.test(text);
}
var bracketSyntax = new Uint8Array(128);
bracketSyntax[CH_BANG] = 1;
bracketSyntax[CH_CARET] = 1;
bracketSyntax[CH_LBRACKET] = 1;
bracketSyntax[CH_RBRACKET] = 1;
bracketSyntax[CH_COLON] = 1;
bracketSyntax[CH_DOT] = 1;
bracketSyntax[CH_EQ] = 1;
bracketSyntax[CH_DASH] = 1;
bracketSyntax[CH_BACKSLASH] = 1;
function bracketEnds(source, start2, end, parts, offset) {
  let close = end - 1;
  while (close > start2 && source.charCodeAt(close) !== CH_RBRACKET)
    close--;
  if (close === start2)
    return null;
  const positions = [];
  const kinds = [];
  const members = [];
  let partIndex = 0;
  let symbols = false;
  for (let pos = start2; pos < end; pos++) {
    while (parts && partIndex < parts.length && parts[partIndex].end <= pos + offset)
      partIndex++;
    const part = parts?.[partIndex];
    const tokenPos = pos;
    let kind = 0;
    if (part && part.pos <= pos + offset && part.type !== "Literal") {
      pos = part.end - offset - 1;
    } else {
      kind = source.charCodeAt(pos);
      if (kind === CH_BACKSLASH && pos + 1 < end && source.charCodeAt(pos + 1) === CH_NL) {
        pos++;
        continue;
      }
      if (kind >= 128 || !bracketSyntax[kind])
        kind = 0;
    }
    const last = kinds.length - 1;
    if (kind === 0 && last >= 0 && kinds[last] === 0) {
      members[last]++;
      continue;
    }
    if (last >= 0 && kinds[last] === CH_LBRACKET && (kind === CH_COLON || kind === CH_EQ || kind === CH_DOT)) {
      symbols = true;
    }
    positions.push(tokenPos);
    kinds.push(kind);
    members.push(1);
  }
  const count = kinds.length;
  let symbolEnd;
  if (symbols) {
    symbolEnd = new Int32Array(count).fill(-1);
    let close2 = -1;
    let colon = -1;
    let eq = -1;
    let dot = -1;
    for (let i = count - 1; i >= 0; i--) {
      const kind = kinds[i + 2];
      if (kind === CH_RBRACKET)
        close2 = i + 2;
      else if (kinds[i + 3] === CH_RBRACKET) {
        if (kind === CH_COLON)
          colon = i + 2;
        else if (kind === CH_EQ)
          eq = i + 2;
        else if (kind === CH_DOT)
          dot = i + 2;
      }
      if (kinds[i] !== CH_LBRACKET)
        continue;
      const type = kinds[i + 1];
      const found = type === CH_COLON ? colon : type === CH_EQ ? eq : type === CH_DOT ? dot : -1;
      if (found !== -1 && (type === CH_DOT || close2 === -1 || close2 > found))
        symbolEnd[i] = found + 2;
    }
  }
  const subBracket = (open) => symbolEnd === void 0 ? -1 : symbolEnd[open];
  const endFrom = new Int32Array(count + 2).fill(-1);
  const resume = (next, range) => {
    if (next >= count)
      return -1;
    if (range && kinds[next] === CH_DASH && next + 1 < count && kinds[next + 1] !== CH_RBRACKET) {
      let last = next + 1;
      if (kinds[last] === CH_BACKSLASH) {
        if (last + 1 >= count)
          return -1;
        last++;
      }
      let after = last + 1;
      if (kinds[last] === CH_LBRACKET && kinds[last + 1] === CH_DOT) {
        const symbol = subBracket(last);
        if (symbol !== -1)
          after = symbol;
      } else if (kinds[last] === 0 && members[last] > 1) {
        return endFrom[last];
      }
      if (after >= count)
        return -1;
      return kinds[after] === CH_RBRACKET ? after + 1 : endFrom[after];
    }
    return kinds[next] === CH_RBRACKET ? next + 1 : endFrom[next];
  };
  for (let t = count - 1; t >= 0; t--) {
    const kind = kinds[t];
    let after = t + 1;
    let range = true;
    if (kind === CH_BACKSLASH) {
      if (t + 1 >= count)
        continue;
      after = t + 2;
    } else if (kind === CH_LBRACKET) {
      const type = kinds[t + 1];
      if (type === CH_COLON || type === CH_EQ || type === CH_DOT) {
        const symbol = subBracket(t);
        if (symbol !== -1) {
          after = symbol;
          range = type === CH_DOT;
        }
      }
    }
    endFrom[t] = resume(after, range);
  }
  const ends = /* @__PURE__ */ new Map();
  for (let t = 0; t < count; t++) {
    if (kinds[t] !== CH_LBRACKET)
      continue;
    let first = t + 1;
    if (kinds[first] === CH_BANG || kinds[first] === CH_CARET)
      first++;
    if (first >= count)
      continue;
    const close2 = kinds[first] === CH_RBRACKET ? resume(first + 1, true) : endFrom[first];
    if (close2 !== -1)
      ends.set(positions[t], positions[close2 - 1] + 1);
  }
  return ends;
}
function appendRange(source, start2, end, parts, index, offset, result) {
  while (start2 < end) {
    while (parts && index < parts.length && parts[index].end <= start2 + offset)
      index++;
    const part = parts?.[index];
    if (part && part.pos === start2 + offset && part.end <= end + offset) {
      result.push(part);
      start2 = part.end - offset;
      index++;
      continue;
    }
    const stop = part ? Math.min(end, (part.pos > start2 + offset ? part.pos : part.end) - offset) : end;
    const text = source.slice(start2, stop);
    result.push({ type: "Literal", pos: start2 + offset, end: stop + offset, text, value: unescapeBareValue(text) });
    start2 = stop;
  }
  return index;
}
function parseGlobParts(source, start2, end, parts, offset = 0) {
  let result;
  let brackets;
  let partIndex = 0;
  let emittedIndex = 0;
  let literalStart = start2;
  for (let pos = start2; pos < end; pos++) {
    while (parts && partIndex < parts.length && parts[partIndex].end <= pos + offset)
      partIndex++;
    const part = parts?.[partIndex];
    if (part && part.pos <= pos + offset && part.type !== "Literal") {
      pos = part.end - offset - 1;
      continue;
    }
    const character = source.charCodeAt(pos);
    if (character === CH_BACKSLASH) {
      pos++;
      continue;
    }
    let globEnd;
    if (character === CH_STAR || character === CH_QUESTION) {
      const limit = part ? Math.min(end, part.end - offset) : end;
      const next = skipLineContinuations(source, pos + 1, limit);
      if (next < limit && source.charCodeAt(next) === CH_LPAREN)
        continue;
      globEnd = pos + 1;
      if (character === CH_STAR) {
        while (globEnd < limit && source.charCodeAt(globEnd) === CH_STAR) {
          const next2 = skipLineContinuations(source, globEnd + 1, limit);
          if (next2 < limit && source.charCodeAt(next2) === CH_LPAREN)
            break;
          globEnd++;
        }
      }
    } else if (character === CH_LBRACKET) {
      if (brackets === void 0)
        brackets = bracketEnds(source, pos, end, parts, offset);
      const close = brackets?.get(pos);
      if (close === void 0)
        continue;
      globEnd = close;
    } else {
      continue;
    }
    if (!result)
      result = [];
    emittedIndex = appendRange(source, literalStart, pos, parts, emittedIndex, offset, result);
    const text = source.slice(pos, globEnd);
    let glob;
    if (character === CH_LBRACKET) {
      const interior = [];
      emittedIndex = appendRange(source, pos + 1, globEnd - 1, parts, emittedIndex, offset, interior);
      glob = {
        type: "Glob",
        kind: "bracket",
        pos: pos + offset,
        end: globEnd + offset,
        text,
        value: "[" + wordPartsValue(interior) + "]",
        parts: interior
      };
    } else {
      glob = {
        type: "Glob",
        kind: character === CH_STAR ? "star" : "question",
        pos: pos + offset,
        end: globEnd + offset,
        text,
        value: text,
        parts: void 0
      };
    }
    result.push(glob);
    literalStart = globEnd;
    pos = globEnd - 1;
  }
  if (!result)
    return parts ?? void 0;
  appendRange(source, literalStart, end, parts, emittedIndex, offset, result);
  return result;
}

// node_modules/unbash/dist/lexer.js
var Token = {
  Word: 0,
  Assignment: 1,
  Semi: 2,
  Newline: 3,
  Pipe: 4,
  And: 5,
  Or: 6,
  Amp: 7,
  LParen: 8,
  RParen: 9,
  LBrace: 10,
  RBrace: 11,
  Bang: 12,
  If: 13,
  Then: 14,
  Else: 15,
  Elif: 16,
  Fi: 17,
  Do: 18,
  Done: 19,
  For: 20,
  While: 21,
  Until: 22,
  In: 23,
  Case: 24,
  Esac: 25,
  Function: 26,
  DoubleSemi: 27,
  SemiAmp: 28,
  DoubleSemiAmp: 29,
  Select: 30,
  DblLBracket: 31,
  DblRBracket: 32,
  EOF: 33,
  ArithCmd: 34,
  Coproc: 35,
  Redirect: 36
};
var TokenValue = class {
  token = Token.EOF;
  // Materialized token value, or null for word tokens whose value has not been
  // requested yet (computed from [pos, end) on demand via the owning lexer).
  _value = "";
  _owner;
  pos = 0;
  end = 0;
  fileDescriptor = void 0;
  variableName = void 0;
  descriptorEnd = 0;
  delimiterQuoted = false;
  content = void 0;
  targetPos = 0;
  targetEnd = 0;
  assignmentOperatorPos = -1;
  // True when `value` is exactly the raw source span [pos, end) \u2014 lets consumers
  // reuse the string instead of slicing the source again.
  raw = false;
  // True when a word contains no quoting, escaped characters, or expansions.
  // Backslash-newline continuations preserve keyword eligibility.
  keywordEligible = false;
  constructor(owner = null) {
    this._owner = owner;
  }
  get value() {
    return this._value ?? (this._value = this._owner === null ? "" : this._owner._tokenValue(this.pos, this.end, this.raw));
  }
  set value(v) {
    this._value = v;
  }
  reset() {
    this.token = Token.EOF;
    this._value = "";
    this.pos = 0;
    this.end = 0;
    this.fileDescriptor = void 0;
    this.variableName = void 0;
    this.descriptorEnd = 0;
    this.delimiterQuoted = false;
    this.content = void 0;
    this.targetPos = 0;
    this.targetEnd = 0;
    this.assignmentOperatorPos = -1;
    this.raw = false;
    this.keywordEligible = false;
  }
  copyFrom(other) {
    this.token = other.token;
    this._value = other._value;
    this.pos = other.pos;
    this.end = other.end;
    this.fileDescriptor = other.fileDescriptor;
    this.variableName = other.variableName;
    this.descriptorEnd = other.descriptorEnd;
    this.delimiterQuoted = other.delimiterQuoted;
    this.content = other.content;
    this.targetPos = other.targetPos;
    this.targetEnd = other.targetEnd;
    this.assignmentOperatorPos = other.assignmentOperatorPos;
    this.raw = other.raw;
    this.keywordEligible = other.keywordEligible;
  }
};
var RESERVED_WORDS = /* @__PURE__ */ new Map([
  ["if", Token.If],
  ["then", Token.Then],
  ["else", Token.Else],
  ["elif", Token.Elif],
  ["fi", Token.Fi],
  ["do", Token.Do],
  ["done", Token.Done],
  ["for", Token.For],
  ["while", Token.While],
  ["until", Token.Until],
  ["in", Token.In],
  ["case", Token.Case],
  ["esac", Token.Esac],
  ["function", Token.Function],
  ["select", Token.Select],
  ["coproc", Token.Coproc],
  ["!", Token.Bang],
  ["{", Token.LBrace],
  ["}", Token.RBrace]
]);
var charType = new Uint8Array(128);
charType[CH_PIPE] = 1;
charType[CH_AMP] = 1;
charType[CH_SEMI] = 1;
charType[CH_LPAREN] = 1;
charType[CH_RPAREN] = 1;
charType[CH_LT] = 1;
charType[CH_GT] = 1;
charType[CH_SPACE] = 1;
charType[CH_TAB] = 1;
charType[CH_NL] = 1;
charType[CH_BACKSLASH] = 2;
charType[CH_SQUOTE] = 2;
charType[CH_DQUOTE] = 2;
charType[CH_DOLLAR] = 2;
charType[CH_BACKTICK] = 2;
charType[CH_LBRACE] = 2;
function skipBlanks(source, pos, end) {
  while (pos < end) {
    const ch = source.charCodeAt(pos);
    if (ch === CH_SPACE || ch === CH_TAB)
      pos++;
    else if (ch === CH_BACKSLASH && pos + 1 < end && source.charCodeAt(pos + 1) === CH_NL)
      pos += 2;
    else
      break;
  }
  return pos;
}
function isMetachar(ch) {
  return ch < 128 && (charType[ch] & 1) !== 0;
}
function opensCaseStatement(src, pos, end) {
  let p = skipLineContinuations(src, pos, end);
  if (p < end && !isMetachar(src.charCodeAt(p)))
    return false;
  const subject = p = skipBlanks(src, p, end);
  while (p < end && (src.charCodeAt(p) >= 128 || charType[src.charCodeAt(p)] === 0))
    p++;
  if (p >= end)
    return true;
  const next = src.charCodeAt(p);
  if (next === CH_SEMI || next === CH_AMP || next === CH_PIPE || next === CH_RPAREN)
    return false;
  if (p === subject)
    return next !== CH_NL;
  if (next !== CH_SPACE && next !== CH_TAB && next !== CH_NL)
    return true;
  for (p = skipBlanks(src, p, end); p < end && src.charCodeAt(p) === CH_NL; )
    p = skipBlanks(src, p + 1, end);
  if (p >= end || src.charCodeAt(p) === CH_HASH)
    return true;
  const after = skipLineContinuations(src, p + 2, end);
  return src.startsWith("in", p) && (after >= end || isMetachar(src.charCodeAt(after)));
}
var arithmeticWordDelimiter = new Uint8Array(128);
for (const ch of [
  CH_TAB,
  CH_NL,
  CH_SPACE,
  CH_BANG,
  CH_PERCENT,
  CH_AMP,
  CH_LPAREN,
  CH_RPAREN,
  CH_STAR,
  CH_PLUS,
  CH_COMMA,
  CH_DASH,
  CH_SLASH,
  CH_COLON,
  CH_LT,
  CH_EQ,
  CH_GT,
  CH_QUESTION,
  CH_CARET,
  CH_PIPE
]) {
  arithmeticWordDelimiter[ch] = 1;
}
function hasEmbeddedWordStructure(source, start2, end) {
  for (let pos = start2; pos < end; pos++) {
    const ch = source.charCodeAt(pos);
    if (ch === CH_BACKSLASH || ch === CH_SQUOTE || ch === CH_DQUOTE || ch === CH_DOLLAR || ch === CH_BACKTICK || (ch === CH_LT || ch === CH_GT) && pos + 1 < end && source.charCodeAt(pos + 1) === CH_LPAREN) {
      return true;
    }
  }
  return false;
}
function findUnnested(s, target, pairTernaries = false, findNestedEnd) {
  let depth = 0;
  let ternaryDepth = 0;
  for (let i = 0; i < s.length; i++) {
    const c = s.charCodeAt(i);
    if (c === CH_BACKSLASH) {
      i++;
      continue;
    }
    if (c === CH_LBRACE) {
      depth++;
      continue;
    }
    if (c === CH_RBRACE) {
      if (depth > 0)
        depth--;
      continue;
    }
    if (c === CH_SQUOTE) {
      i++;
      while (i < s.length && s.charCodeAt(i) !== CH_SQUOTE)
        i++;
      continue;
    }
    if (c === CH_DQUOTE) {
      i++;
      while (i < s.length) {
        const quoted = s.charCodeAt(i);
        if (quoted === CH_DQUOTE)
          break;
        if (quoted === CH_BACKSLASH) {
          i += 2;
          continue;
        }
        const nestedEnd2 = findNestedEnd?.(i, true) ?? i;
        if (nestedEnd2 > i) {
          i = nestedEnd2;
          continue;
        }
        i++;
      }
      continue;
    }
    const nestedEnd = findNestedEnd?.(i, false) ?? i;
    if (nestedEnd > i) {
      i = nestedEnd - 1;
      continue;
    }
    if (pairTernaries && depth === 0) {
      if (c === CH_QUESTION) {
        ternaryDepth++;
        continue;
      }
      if (c === CH_COLON && ternaryDepth > 0) {
        ternaryDepth--;
        continue;
      }
    }
    if (c === target && depth === 0)
      return i;
  }
  return -1;
}
var isIdChar = new Uint8Array(128);
for (let i = CH_a; i <= CH_z; i++)
  isIdChar[i] = 3;
for (let i = CH_A; i <= CH_Z; i++)
  isIdChar[i] = 3;
for (let i = CH_0; i <= CH_9; i++)
  isIdChar[i] = 2;
isIdChar[CH_UNDERSCORE] = 3;
var extglobPrefix = new Uint8Array(128);
extglobPrefix[CH_QUESTION] = 1;
extglobPrefix[CH_AT] = 1;
extglobPrefix[CH_STAR] = 1;
extglobPrefix[CH_PLUS] = 1;
extglobPrefix[CH_BANG] = 1;
extglobPrefix[CH_EQ] = 1;
function isExtglobOpen(prefix) {
  return prefix < 128 && prefix !== CH_EQ && extglobPrefix[prefix] === 1;
}
var extglobOp = {
  [CH_QUESTION]: "?",
  [CH_AT]: "@",
  [CH_STAR]: "*",
  [CH_PLUS]: "+",
  [CH_BANG]: "!"
};
function isDQChild(p) {
  const t = p.type;
  return t === "Literal" || t === "SimpleExpansion" || t === "ParameterExpansion" || t === "CommandExpansion" || t === "ArithmeticExpansion";
}
function isAllDigitsRange(src, start2, end) {
  for (let i = start2; i < end; i++) {
    const c = src.charCodeAt(i);
    if (c < CH_0 || c > CH_9)
      return false;
  }
  return end > start2;
}
var ASSIGNMENT_INVALID = -1;
var ASSIGNMENT_NAME_START = 0;
var ASSIGNMENT_NAME = 1;
var ASSIGNMENT_AFTER_INDEX = 2;
var ASSIGNMENT_AFTER_PLUS = 3;
var ASSIGNMENT_INDEX_BASE = 4;
function joinWordParts(head, tail) {
  const last = head[head.length - 1];
  const first = tail[0];
  let start2 = 0;
  if (last?.type === "Literal" && first?.type === "Literal" && last.end === first.pos) {
    head[head.length - 1] = {
      type: "Literal",
      pos: last.pos,
      end: first.end,
      text: last.text + first.text,
      value: last.value + first.value
    };
    start2 = 1;
  }
  for (let i = start2; i < tail.length; i++)
    head.push(tail[i]);
  return head;
}
function isMatchedAssignment(state) {
  return state < ASSIGNMENT_INVALID;
}
function assignmentOperatorPos(state) {
  return -state - 2;
}
function scanAssignmentPrefix(src, start2, end, initialState) {
  let state = initialState;
  for (let i = start2; i < end && state >= 0; i++) {
    const c = src.charCodeAt(i);
    if (state >= ASSIGNMENT_INDEX_BASE) {
      if (c === CH_LBRACKET)
        state++;
      else if (c === CH_RBRACKET && --state === ASSIGNMENT_INDEX_BASE)
        state = ASSIGNMENT_AFTER_INDEX;
    } else if (state === ASSIGNMENT_NAME_START) {
      state = c < 128 && isIdChar[c] & 1 ? ASSIGNMENT_NAME : ASSIGNMENT_INVALID;
    } else if (state === ASSIGNMENT_NAME) {
      if (c < 128 && isIdChar[c] & 2)
        continue;
      if (c === CH_LBRACKET)
        state = ASSIGNMENT_INDEX_BASE + 1;
      else if (c === CH_PLUS)
        state = ASSIGNMENT_AFTER_PLUS;
      else
        state = c === CH_EQ ? -i - 2 : ASSIGNMENT_INVALID;
    } else if (state === ASSIGNMENT_AFTER_INDEX) {
      if (c === CH_PLUS)
        state = ASSIGNMENT_AFTER_PLUS;
      else
        state = c === CH_EQ ? -i - 2 : ASSIGNMENT_INVALID;
    } else {
      state = c === CH_EQ ? -i - 2 : ASSIGNMENT_INVALID;
    }
  }
  return state;
}
function setToken(out, token, value, pos = 0, end = 0) {
  out.token = token;
  out._value = value;
  out.pos = pos;
  out.end = end;
  out.fileDescriptor = void 0;
  out.variableName = void 0;
  out.descriptorEnd = 0;
  out.delimiterQuoted = false;
  out.content = void 0;
  out.assignmentOperatorPos = -1;
  out.raw = false;
  out.keywordEligible = false;
}
function setSpanToken(out, token, pos, end, raw) {
  out.token = token;
  out._value = null;
  out.pos = pos;
  out.end = end;
  out.fileDescriptor = void 0;
  out.variableName = void 0;
  out.descriptorEnd = 0;
  out.delimiterQuoted = false;
  out.content = void 0;
  out.assignmentOperatorPos = -1;
  out.raw = raw;
  out.keywordEligible = false;
}
function matchReservedWord(src, start2, len) {
  switch (src.charCodeAt(start2)) {
    case CH_BANG:
      return len === 1 ? Token.Bang : void 0;
    case CH_LBRACE:
      return len === 1 ? Token.LBrace : void 0;
    case CH_RBRACE:
      return len === 1 ? Token.RBrace : void 0;
    case 105: {
      if (len !== 2)
        return void 0;
      const c = src.charCodeAt(start2 + 1);
      return c === 102 ? Token.If : c === 110 ? Token.In : void 0;
    }
    case 102:
      if (len === 2)
        return src.charCodeAt(start2 + 1) === 105 ? Token.Fi : void 0;
      if (len === 3)
        return src.startsWith("for", start2) ? Token.For : void 0;
      if (len === 8)
        return src.startsWith("function", start2) ? Token.Function : void 0;
      return void 0;
    case 116:
      return len === 4 && src.startsWith("then", start2) ? Token.Then : void 0;
    case 101:
      if (len !== 4)
        return void 0;
      if (src.startsWith("else", start2))
        return Token.Else;
      if (src.startsWith("elif", start2))
        return Token.Elif;
      if (src.startsWith("esac", start2))
        return Token.Esac;
      return void 0;
    case 100:
      if (len === 2)
        return src.charCodeAt(start2 + 1) === 111 ? Token.Do : void 0;
      if (len === 4)
        return src.startsWith("done", start2) ? Token.Done : void 0;
      return void 0;
    case 99:
      if (len === 4)
        return src.startsWith("case", start2) ? Token.Case : void 0;
      if (len === 6)
        return src.startsWith("coproc", start2) ? Token.Coproc : void 0;
      return void 0;
    case 119:
      return len === 5 && src.startsWith("while", start2) ? Token.While : void 0;
    case 117:
      return len === 5 && src.startsWith("until", start2) ? Token.Until : void 0;
    case 115:
      return len === 6 && src.startsWith("select", start2) ? Token.Select : void 0;
    default:
      return void 0;
  }
}
var LexContext = {
  Normal: 0,
  CommandStart: 1,
  TestMode: 2,
  // After a prefix element: assignments still recognized, reserved words not.
  CommandPrefix: 3,
  // Assignment arguments retain ordinary word boundaries inside subscripts.
  Declaration: 4,
  ArrayElement: 5,
  FunctionName: 6,
  CasePattern: 7,
  // Arguments of eval and let: ordinary words, but `name=(\u2026)` keeps its array value as in Bash.
  EvalArgument: 8
};
function isBraceCommandOpener(after) {
  return after === CH_SPACE || after === CH_TAB || after === CH_NL || after === CH_PIPE;
}
var Lexer = class _Lexer {
  static _findSubstitutionEnd;
  src;
  srcEnd;
  parenBoundary;
  pos;
  current;
  nextState;
  hasPeek;
  pendingHereDocs;
  substitutionContext;
  _errors = null;
  _buildParts = false;
  // Build processed text while scanning. Off on the normal token path (values
  // materialize lazily); on for redirect targets, heredoc delimiters, arithmetic
  // command bodies, and bounded value re-lexes. _buildParts implies it.
  _buildValue = false;
  // Nesting depth of the window being lexed (enclosing sub-fields plus substitution
  // scripts), sharing the MAX_SYNTAX_NESTING budget across lazily created lexers.
  _nestingDepth = 0;
  // `start`/`end` bound the lexer to a window of `src` so substitution scripts can be
  // parsed in place against the original source \u2014 every position is then absolute, with
  // no slicing or re-basing. Defaults cover the whole string (the common top-level parse).
  constructor(src, start2 = 0, end = src.length, parenBoundary = false, context = createSubstitutionContext()) {
    this.src = src;
    this.srcEnd = end;
    this.parenBoundary = parenBoundary;
    this.pos = start2;
    this.current = new TokenValue(this);
    this.nextState = new TokenValue(this);
    this.hasPeek = false;
    this.pendingHereDocs = null;
    this.substitutionContext = context;
    if (start2 === 0 && src.charCodeAt(0) === CH_HASH && src.charCodeAt(1) === CH_BANG) {
      const nl = src.indexOf("\n");
      this.pos = nl === -1 ? this.srcEnd : nl + 1;
    }
  }
  getSource() {
    return this.src;
  }
  // Fresh window sharing source, depth and substitution context; tokens, errors, heredocs and build flags reset.
  fork(start2, end, parenBoundary = false) {
    const lexer = new _Lexer(this.src, start2, end, parenBoundary, this.substitutionContext);
    lexer._nestingDepth = this._nestingDepth;
    return lexer;
  }
  getSubstitutionContext() {
    return this.substitutionContext;
  }
  get errors() {
    return this._errors ?? (this._errors = []);
  }
  // A substitution's script parses lazily, one level below the window it was found in, in
  // place over `inner` at `start`, sharing this scan's substitution boundaries.
  commandExpansion(pos, text, start2, inner, parenBoundary = false) {
    const window = this.scriptWindow(this.src, start2, start2 + inner.length, parenBoundary);
    return new ScriptExpansionImpl("CommandExpansion", pos, this.pos, text, window);
  }
  // Escaped backticks rebuild `inner` with the escapes removed, so it is no longer a verbatim
  // substring of the source: that script parses the decoded body as its own source.
  decodedCommandExpansion(pos, text, inner) {
    const window = this.scriptWindow(inner, 0, inner.length, false, true);
    return new ScriptExpansionImpl("CommandExpansion", pos, this.pos, text, window);
  }
  processSubstitution(pos, text, operator, inner) {
    const window = this.scriptWindow(this.src, pos + 2, pos + 2 + inner.length, !this._unbalanced);
    return new ProcessSubstitutionImpl(pos, this.pos, text, operator, window);
  }
  // Past the nesting budget the part gets no window, so lazy materialization bottoms out.
  scriptWindow(source, start2, end, parenBoundary, decoded = false) {
    if (this._nestingDepth > MAX_SYNTAX_NESTING)
      return void 0;
    const context = decoded ? void 0 : this.substitutionContext;
    return { source, start: start2, end, depth: this._nestingDepth + 1, parenBoundary, context };
  }
  getPos() {
    return this.pos;
  }
  findSubstitutionEnd(start2, end, depth = this._nestingDepth + 1) {
    if (_Lexer._findSubstitutionEnd === void 0)
      return -1;
    return _Lexer._findSubstitutionEnd(this.src, start2, end, depth, this.substitutionContext);
  }
  /** Materialize a word token's value: raw spans slice directly, others re-lex the span. */
  _tokenValue(pos, end, raw) {
    return raw ? this.src.slice(pos, end) : this.wordValueOf(pos, end);
  }
  // Re-lex [start, end) in value mode to produce the processed word text. Bounded
  // to the span, so every expansion the original scan consumed closes within it.
  // Errors were already reported by the original scan; suppress duplicates.
  wordValueOf(start2, end) {
    const savedPos = this.pos;
    const savedEnd = this.srcEnd;
    const savedBracketWindow = this._bracketWindow;
    const savedArithmeticBracketWindow = this._arithmeticBracketWindow;
    const savedBuildValue = this._buildValue;
    const savedUnbalanced = this._unbalanced;
    const errorCount = this._errors === null ? 0 : this._errors.length;
    this.pos = start2;
    this.srcEnd = end;
    this._buildValue = true;
    this.readWordText();
    if (this.pos < end && this._wordAssignmentState !== void 0 && this._wordAssignmentState >= ASSIGNMENT_INDEX_BASE) {
      this.pos = start2;
      this.readWordText(true);
    }
    const value = this._wordText;
    this.pos = savedPos;
    this.srcEnd = savedEnd;
    this._bracketWindow = savedBracketWindow;
    this._arithmeticBracketWindow = savedArithmeticBracketWindow;
    this._buildValue = savedBuildValue;
    this._unbalanced = savedUnbalanced;
    if (this._errors !== null)
      this._errors.length = errorCount;
    return value;
  }
  /** Find the closing bracket for a shell subscript, ignoring brackets inside nested shell syntax. */
  findClosingBracket(start2, end = this.srcEnd) {
    const limit = Math.min(end, this.srcEnd);
    let window = this._bracketWindow;
    if (!window || window.limit !== limit) {
      window = { limit, depth: this._nestingDepth, last: this.src.lastIndexOf("]", limit - 1) };
      this._bracketWindow = window;
    }
    if (start2 > window.last)
      return -1;
    if (window.depth !== this._nestingDepth) {
      window = { limit, depth: this._nestingDepth, last: window.last };
      this._bracketWindow = window;
    }
    if (window.failed?.has(start2))
      return -1;
    const unmatched = [];
    const close = this.findClosingShellDelimiter(start2, end, CH_RBRACKET, false, true, unmatched);
    if (close === -1) {
      const failed = window.failed ?? (window.failed = /* @__PURE__ */ new Set());
      for (const starts2 of unmatched)
        for (const pos of starts2)
          failed.add(pos);
    }
    return close;
  }
  /** Find the closing bracket of `$[ \u2026 ]`, which unlike a subscript does not recurse into `${ }`. */
  findClosingArithmeticBracket(start2, end = this.srcEnd) {
    const limit = Math.min(end, this.srcEnd);
    let window = this._arithmeticBracketWindow;
    if (!window || window.end !== limit || window.depth !== this._nestingDepth) {
      window = { end: limit, depth: this._nestingDepth, failed: /* @__PURE__ */ new Set() };
      this._arithmeticBracketWindow = window;
    }
    if (window.failed.has(start2))
      return -1;
    return this.findClosingShellDelimiter(start2, end, CH_RBRACKET, false, false, void 0, window.failed);
  }
  /** Find the closing brace for a parameter expansion, ignoring braces inside nested shell syntax. */
  findClosingBrace(start2, end = this.srcEnd) {
    return this.findClosingShellDelimiter(start2, end, CH_RBRACE);
  }
  /** Find the closing parenthesis for a shell substitution using the command-aware scanner. */
  findClosingParenthesis(start2, end = this.srcEnd) {
    const savedPos = this.pos;
    const savedEnd = this.srcEnd;
    const savedBracketWindow = this._bracketWindow;
    const savedArithmeticBracketWindow = this._arithmeticBracketWindow;
    const savedUnbalanced = this._unbalanced;
    this.pos = start2;
    this.srcEnd = Math.min(end, this.srcEnd);
    this.extractBalanced();
    const close = this._unbalanced ? -1 : this.pos - 1;
    this.pos = savedPos;
    this.srcEnd = savedEnd;
    this._bracketWindow = savedBracketWindow;
    this._arithmeticBracketWindow = savedArithmeticBracketWindow;
    this._unbalanced = savedUnbalanced;
    return close;
  }
  /** Find the end of one arithmetic expansion using the canonical lexer scanner. */
  findArithmeticExpansionEnd(start2, end = this.srcEnd) {
    const scanner = this.fork(start2, end);
    scanner.pos = start2 + 1;
    scanner.scanArithmeticBody();
    return scanner.pos;
  }
  /** Find the end of one shell-expanded arithmetic word using the canonical lexer scanners. */
  findArithmeticWordEnd(start2, end = this.srcEnd) {
    const scanner = this.fork(start2, end);
    scanner.pos = start2;
    return scanner.scanArithmeticWordEnd();
  }
  scanArithmeticWordEnd() {
    while (this.pos < this.srcEnd) {
      const ch = this.src.charCodeAt(this.pos);
      if (ch === CH_DOLLAR) {
        this.readDollar();
        continue;
      }
      if (ch === CH_BACKTICK) {
        this.readBacktickExpansion();
        continue;
      }
      if (ch === CH_SQUOTE) {
        this.pos++;
        this.skipSQ();
        continue;
      }
      if (ch === CH_DQUOTE) {
        this.pos++;
        this.skipDQ();
        continue;
      }
      if (ch === CH_BACKSLASH) {
        this.pos += 2;
        continue;
      }
      if (ch === CH_LBRACKET) {
        const close = this.findClosingBracket(this.pos + 1);
        if (close !== -1) {
          this.pos = close + 1;
          continue;
        }
      }
      if ((ch === CH_LT || ch === CH_GT) && this.src.charCodeAt(this.pos + 1) === CH_LPAREN) {
        this.pos += 2;
        this.extractBalanced();
        continue;
      }
      if (ch < 128 && arithmeticWordDelimiter[ch])
        break;
      this.pos++;
    }
    return this.pos;
  }
  // Bash ends an extglob group at the `)` that balances it, counting parentheses as written: only
  // quotes and backslashes are opaque, so a `)` inside `${\u2026}`, `$(\u2026)` or `<(\u2026)` can close the group.
  findExtglobEnd(start2) {
    const src = this.src;
    const len = this.srcEnd;
    const savedPos = this.pos;
    const savedUnbalanced = this._unbalanced;
    let depth = 1;
    let pos = start2;
    while (pos < len) {
      const ch = src.charCodeAt(pos);
      if (ch === CH_RPAREN && --depth === 0)
        break;
      if (ch === CH_LPAREN)
        depth++;
      if (ch === CH_BACKSLASH) {
        pos += 2;
      } else if (ch === CH_SQUOTE || ch === CH_DQUOTE) {
        this.pos = pos + 1;
        if (ch === CH_SQUOTE)
          this.skipSQ();
        else
          this.skipDQ();
        pos = this.pos;
      } else if (ch === CH_BACKTICK) {
        pos++;
        while (pos < len && src.charCodeAt(pos) !== CH_BACKTICK)
          pos += src.charCodeAt(pos) === CH_BACKSLASH ? 2 : 1;
        pos++;
      } else if (ch === CH_DOLLAR && src.charCodeAt(pos + 1) === CH_SQUOTE) {
        pos = decodeAnsiCQuoted(src, pos + 2, len).end;
      } else {
        pos += ch === CH_DOLLAR && src.charCodeAt(pos + 1) === CH_DOLLAR ? 2 : 1;
      }
    }
    this.pos = savedPos;
    this._unbalanced = savedUnbalanced;
    return pos < len ? pos : -1;
  }
  // Only array assignment bodies take comments and leading `[` subscripts and reject operators.
  findClosingShellDelimiter(start2, end, closing, array = false, braces = true, bracketStarts, failedBrackets) {
    const savedPos = this.pos;
    const savedEnd = this.srcEnd;
    const savedBracketWindow = this._bracketWindow;
    const savedArithmeticBracketWindow = this._arithmeticBracketWindow;
    const savedUnbalanced = this._unbalanced;
    this.srcEnd = Math.min(end, this.srcEnd);
    const delimiters = [closing];
    bracketStarts?.push([]);
    const failedStarts = failedBrackets ? [start2] : void 0;
    let pos = start2;
    let wordStart = true;
    let invalid = -1;
    while (pos < this.srcEnd) {
      const expected = delimiters[delimiters.length - 1];
      if (bracketStarts && expected === CH_RBRACKET)
        bracketStarts[bracketStarts.length - 1].push(pos);
      const ch = this.src.charCodeAt(pos);
      if (ch === CH_BACKSLASH) {
        if (pos + 1 < this.srcEnd && this.src.charCodeAt(pos + 1) !== CH_NL)
          wordStart = false;
        pos += 2;
        continue;
      }
      if (ch === CH_HASH && array && delimiters.length === 1 && wordStart) {
        while (pos < this.srcEnd && this.src.charCodeAt(pos) !== CH_NL)
          pos++;
        continue;
      }
      if (ch === CH_SQUOTE) {
        this.pos = pos + 1;
        this.skipSQ();
        pos = this.pos;
        wordStart = false;
        continue;
      }
      if (ch === CH_DQUOTE) {
        this.pos = pos + 1;
        this.skipDQ();
        pos = this.pos;
        wordStart = false;
        continue;
      }
      if (ch === CH_BACKTICK) {
        pos++;
        while (pos < this.srcEnd && this.src.charCodeAt(pos) !== CH_BACKTICK) {
          if (this.src.charCodeAt(pos) === CH_BACKSLASH)
            pos++;
          pos++;
        }
        if (pos < this.srcEnd)
          pos++;
        wordStart = false;
        continue;
      }
      if (ch === CH_DOLLAR && pos + 1 < this.srcEnd && this.src.charCodeAt(pos + 1) === CH_LPAREN || (ch === CH_LT || ch === CH_GT) && pos + 1 < this.srcEnd && this.src.charCodeAt(pos + 1) === CH_LPAREN) {
        this.pos = pos + 2;
        this.extractBalanced();
        pos = this.pos;
        wordStart = false;
        continue;
      }
      if (ch === CH_DOLLAR && pos + 1 < this.srcEnd) {
        const after = this.src.charCodeAt(pos + 1);
        if (after === CH_SQUOTE) {
          pos = decodeAnsiCQuoted(this.src, pos + 2, this.srcEnd).end;
          wordStart = false;
          continue;
        }
        if (after === CH_DOLLAR) {
          pos += 2;
          wordStart = false;
          continue;
        }
        if (after === CH_LBRACE && braces) {
          delimiters.push(CH_RBRACE);
          bracketStarts?.push([]);
          pos += 2;
          wordStart = false;
          continue;
        }
      }
      if (array && delimiters.length === 1) {
        if (ch === CH_LBRACKET && wordStart) {
          delimiters.push(CH_RBRACKET);
          bracketStarts?.push([]);
        } else if (invalid === -1 && (ch === CH_SEMI || ch === CH_AMP || ch === CH_PIPE || ch === CH_LT || ch === CH_GT || ch === CH_LPAREN && !isExtglobOpen(this.src.charCodeAt(pos - 1)))) {
          invalid = pos;
        }
      }
      if (expected === CH_RBRACKET && ch === CH_LBRACKET) {
        delimiters.push(CH_RBRACKET);
        bracketStarts?.push([]);
        failedStarts?.push(pos + 1);
      } else if (expected === CH_RPAREN && ch === CH_LPAREN) {
        delimiters.push(CH_RPAREN);
        bracketStarts?.push([]);
      } else if (ch === expected) {
        delimiters.pop();
        failedStarts?.pop();
        bracketStarts?.pop();
        if (delimiters.length === 0) {
          this.pos = savedPos;
          this.srcEnd = savedEnd;
          this._bracketWindow = savedBracketWindow;
          this._arithmeticBracketWindow = savedArithmeticBracketWindow;
          this._unbalanced = savedUnbalanced;
          if (invalid !== -1)
            this.errors.push({ message: `unexpected '${this.src[invalid]}' in array assignment`, pos: invalid });
          return pos;
        }
        wordStart = false;
        pos++;
        continue;
      }
      wordStart = ch < 128 && (charType[ch] & 1) !== 0;
      pos++;
    }
    if (failedStarts)
      for (const start3 of failedStarts)
        failedBrackets.add(start3);
    this.pos = savedPos;
    this.srcEnd = savedEnd;
    this._bracketWindow = savedBracketWindow;
    this._arithmeticBracketWindow = savedArithmeticBracketWindow;
    this._unbalanced = savedUnbalanced;
    return -1;
  }
  // End of the brace expansion opened at `start`, or -1. As in Bash's brace_gobbler, quotes,
  // escapes, parameter expansions and substitutions are opaque; an unquoted metacharacter
  // ends the word before the brace closes. The word scan reports errors in the skipped text.
  scanBraceExpansion(start2, results) {
    const src = this.src;
    const len = this.srcEnd;
    const cached = results.get(start2);
    if (cached !== void 0)
      return cached;
    const savedPos = this.pos;
    const savedUnbalanced = this._unbalanced;
    const errorCount = this._errors === null ? 0 : this._errors.length;
    const frames = [start2, 0];
    let pos = start2 + 1;
    while (pos < len) {
      const ch = src.charCodeAt(pos);
      const type = ch < 128 ? charType[ch] : 0;
      if (type === 0) {
        pos++;
        if (ch === CH_RBRACE) {
          const hasSep = frames.pop();
          results.set(frames.pop(), hasSep ? pos : -1);
          if (frames.length === 0)
            break;
        } else if (ch === 44 || ch === 46 && src.charCodeAt(pos) === 46) {
          frames[frames.length - 1] = 1;
        }
        continue;
      }
      const next = pos + 1 < len ? src.charCodeAt(pos + 1) : 0;
      if (type & 1) {
        if (next === CH_LPAREN && (ch === CH_LT || ch === CH_GT)) {
          this.pos = pos + 2;
          this.extractBalanced();
          pos = this.pos;
        } else if (ch === CH_LPAREN && isExtglobOpen(src.charCodeAt(pos - 1))) {
          const close = this.findExtglobEnd(pos + 1);
          if (close === -1)
            break;
          pos = close + 1;
        } else {
          break;
        }
      } else if (ch === CH_BACKSLASH) {
        pos += 2;
      } else if (ch === CH_SQUOTE) {
        this.pos = pos + 1;
        this.skipSQ();
        pos = this.pos;
      } else if (ch === CH_DQUOTE) {
        this.pos = pos + 1;
        this.skipDQ();
        pos = this.pos;
      } else if (ch === CH_BACKTICK) {
        pos++;
        while (pos < len && src.charCodeAt(pos) !== CH_BACKTICK)
          pos += src.charCodeAt(pos) === CH_BACKSLASH ? 2 : 1;
        pos++;
      } else if (ch === CH_LBRACE) {
        frames.push(pos, 0);
        pos++;
      } else if (next === CH_SQUOTE) {
        pos = decodeAnsiCQuoted(src, pos + 2, len).end;
      } else if (next === CH_LBRACE) {
        const close = this.findClosingBrace(pos + 2, len);
        if (close === -1)
          break;
        pos = close + 1;
      } else if (next === CH_LPAREN) {
        this.pos = pos + 2;
        this.extractBalanced();
        pos = this.pos;
      } else {
        pos++;
      }
    }
    this.pos = savedPos;
    this._unbalanced = savedUnbalanced;
    if (this._errors !== null)
      this._errors.length = errorCount;
    for (let index = 0; index < frames.length; index += 2)
      results.set(frames[index], -1);
    return results.get(start2);
  }
  skipSubshellBody() {
    this.extractBalanced(false);
    return this._unbalanced ? -1 : this.pos;
  }
  skipCompoundBody(closeToken) {
    const frames = [
      { close: closeToken, phase: closeToken === Token.Esac ? "case-pattern" : "commands" }
    ];
    let commandStart = true;
    for (; ; ) {
      const phase = frames[frames.length - 1].phase;
      let ctx = commandStart ? LexContext.CommandStart : LexContext.Normal;
      if (phase === "function-name")
        ctx = LexContext.FunctionName;
      else if (phase === "case-pattern" && commandStart)
        ctx = LexContext.CasePattern;
      const value = this.next(ctx);
      const token = value.token;
      if (token === Token.EOF)
        return -1;
      const last = frames.length - 1;
      const frame = frames[last];
      if (frame.phase === "function-name") {
        if (token === Token.Newline)
          continue;
        frame.phase = "function-body";
        commandStart = true;
        continue;
      } else if (frame.phase === "function-body") {
        if (token === Token.Newline)
          continue;
        frame.phase = "commands";
        commandStart = true;
        if (token === Token.LParen && this.peek(LexContext.Normal).token === Token.RParen) {
          this.next(LexContext.Normal);
          frame.phase = "function-body";
          continue;
        }
      } else if (frame.phase === "coproc-command") {
        if (token === Token.Newline)
          continue;
        if (token === Token.Word) {
          frame.phase = "coproc-body";
          commandStart = true;
          continue;
        }
        frame.phase = "commands";
        commandStart = true;
      } else if (frame.phase === "coproc-body") {
        if (token === Token.Newline)
          continue;
        frame.phase = token === Token.Word && value.keywordEligible && value.value === "time" ? "time-command" : "commands";
        commandStart = true;
        if (frame.phase === "time-command")
          continue;
      } else if (frame.phase === "time-command") {
        if (token === Token.Word && value.keywordEligible && value.value === "-p") {
          frame.phase = "time-command-after-p";
          continue;
        }
        if (token === Token.Word && value.keywordEligible && value.value === "--") {
          frame.phase = "commands";
          continue;
        }
        frame.phase = "commands";
        commandStart = true;
      } else if (frame.phase === "time-command-after-p") {
        if (token === Token.Word && value.keywordEligible && value.value === "--") {
          frame.phase = "commands";
          continue;
        }
        frame.phase = "commands";
        commandStart = true;
      } else if (frame.phase === "for-header") {
        if (token === Token.ArithCmd || token === Token.Semi || token === Token.Newline) {
          commandStart = true;
          continue;
        }
        if (token === Token.Do || token === Token.LBrace) {
          frame.close = token === Token.Do ? Token.Done : Token.RBrace;
          frame.phase = "commands";
          commandStart = true;
          continue;
        }
      } else if (frame.phase === "case-word") {
        if (token === Token.Newline)
          continue;
        frame.phase = "case-in";
        commandStart = false;
        continue;
      } else if (frame.phase === "case-in") {
        if (token === Token.Newline) {
          commandStart = true;
          continue;
        }
        frame.phase = "case-pattern";
        commandStart = true;
        continue;
      } else if (frame.phase === "case-pattern") {
        if (token === Token.Esac && commandStart) {
          frames.pop();
          if (frames.length === 0)
            return value.end;
          commandStart = false;
          continue;
        }
        if (token === Token.RParen) {
          frame.phase = "commands";
          commandStart = true;
        } else {
          commandStart = token === Token.Newline;
        }
        continue;
      }
      if (token === frame.close) {
        frames.pop();
        if (frames.length === 0)
          return value.end;
        commandStart = false;
        continue;
      }
      if (commandStart) {
        switch (token) {
          case Token.LParen:
            frames.push({ close: Token.RParen, phase: "commands" });
            break;
          case Token.LBrace:
            frames.push({ close: Token.RBrace, phase: "commands" });
            break;
          case Token.If:
            frames.push({ close: Token.Fi, phase: "commands" });
            break;
          case Token.For:
            frames.push({ close: Token.Done, phase: "for-header" });
            break;
          case Token.While:
          case Token.Until:
          case Token.Select:
            frames.push({ close: Token.Done, phase: "commands" });
            break;
          case Token.Case:
            frames.push({ close: Token.Esac, phase: "case-word" });
            break;
          case Token.DblLBracket:
            if (!this.skipTestCommandBody())
              return -1;
            commandStart = false;
            continue;
          case Token.Assignment:
          case Token.Redirect:
          case Token.Bang:
          case Token.Then:
          case Token.Else:
          case Token.Elif:
          case Token.Do:
          case Token.In:
            break;
          case Token.Semi:
          case Token.Newline:
          case Token.Pipe:
          case Token.And:
          case Token.Or:
          case Token.Amp:
          case Token.DoubleSemi:
          case Token.SemiAmp:
          case Token.DoubleSemiAmp:
            break;
          case Token.Function:
            frame.phase = "function-name";
            break;
          case Token.Coproc:
            frame.phase = "coproc-command";
            break;
          default:
            if (token === Token.Word && value.keywordEligible && value.value === "time") {
              frame.phase = "time-command";
              commandStart = true;
            } else {
              commandStart = false;
            }
            continue;
        }
      }
      switch (token) {
        case Token.Semi:
        case Token.Newline:
        case Token.Pipe:
        case Token.And:
        case Token.Or:
        case Token.Amp:
          commandStart = true;
          break;
        case Token.DoubleSemi:
        case Token.SemiAmp:
        case Token.DoubleSemiAmp:
          if (frame.close === Token.Esac)
            frame.phase = "case-pattern";
          commandStart = true;
          break;
        case Token.RParen:
          commandStart = true;
          break;
      }
    }
  }
  skipTestGroup() {
    let depth = 1;
    for (; ; ) {
      const value = this.next(LexContext.TestMode);
      if (value.token === Token.EOF)
        return -1;
      if (value.token === Token.DblRBracket) {
        this.unshift(value);
        return -1;
      }
      if (value.token === Token.LParen)
        depth++;
      else if (value.token === Token.RParen && --depth === 0)
        return value.end;
    }
  }
  skipTestCommandBody() {
    for (; ; ) {
      const token = this.next(LexContext.TestMode).token;
      if (token === Token.DblRBracket)
        return true;
      if (token === Token.EOF)
        return false;
    }
  }
  /** Set position and scan a word, building parts. Used by computeWordParts. */
  buildWordParts(startPos) {
    this._buildParts = true;
    this.pos = startPos;
    this.readWordText();
    if (this.pos < this.srcEnd && this._wordAssignmentState !== void 0 && this._wordAssignmentState >= ASSIGNMENT_INDEX_BASE) {
      this.pos = startPos;
      this.readWordText(true);
    }
    return this._wordParts;
  }
  /** Scan a bounded word-like span without treating shell operators or whitespace as terminators. */
  buildEmbeddedWordParts(startPos, arithmetic = false) {
    this._buildParts = true;
    this.pos = startPos;
    this.readInnerWordText(false, arithmetic);
    return this._wordParts;
  }
  buildArrayElementParts(startPos) {
    const close = this.findClosingBracket(startPos + 1);
    if (close === -1)
      return this.buildWordParts(startPos);
    const src = this.src;
    this._buildParts = true;
    const head = hasEmbeddedWordStructure(src, startPos, close + 1) ? this.parseSubFieldWord(startPos, close + 1, "embedded") : void 0;
    this.pos = close + 1;
    this.readWordText(false, LexContext.ArrayElement);
    const end = this.pos;
    const operator = skipLineContinuations(src, close + 1, end);
    const after = src.charCodeAt(operator);
    const keyed = after === CH_EQ || after === CH_PLUS && src.charCodeAt(operator + 1) === CH_EQ;
    let headParts = head?.parts;
    let tailParts = this._wordParts;
    if (keyed)
      tailParts = parseGlobParts(src, close + 1, end, tailParts) ?? tailParts;
    if (!headParts && !tailParts)
      return keyed ? null : parseGlobParts(src, startPos, end, void 0) ?? null;
    const headText = src.slice(startPos, close + 1);
    if (!headParts)
      headParts = [{ type: "Literal", pos: startPos, end: close + 1, text: headText, value: head?.value ?? headText }];
    if (!tailParts)
      tailParts = end > close + 1 ? [{ type: "Literal", pos: close + 1, end, text: src.slice(close + 1, end), value: this._wordText }] : [];
    let parts = joinWordParts(headParts, tailParts);
    if (!keyed)
      parts = parseGlobParts(src, startPos, end, parts) ?? parts;
    return parts.length > 1 || parts[0].type !== "Literal" ? parts : null;
  }
  /** Scan a heredoc body for expansions, building parts. Spaces/newlines are literal. */
  buildHereDocParts(bodyPos, bodyEnd) {
    this._buildParts = true;
    const src = this.src;
    const parts = [];
    let hasExpansion = false;
    let litBuf = "";
    let litStart = bodyPos;
    let i = bodyPos;
    const flushLit = () => {
      if (i > litStart) {
        parts.push({ type: "Literal", pos: litStart, end: i, value: litBuf, text: src.slice(litStart, i) });
        litBuf = "";
      }
    };
    while (i < bodyEnd) {
      const ch = src.charCodeAt(i);
      if (ch === 92) {
        if (i + 1 < bodyEnd) {
          const nc = src.charCodeAt(i + 1);
          if (nc === CH_NL) {
            i += 2;
            continue;
          }
          if (nc === 36 || nc === 96 || nc === 92) {
            litBuf += String.fromCharCode(nc);
            i += 2;
            continue;
          }
        }
        litBuf += "\\";
        i++;
        continue;
      }
      if (ch === 36 && src.charCodeAt(i + 1) !== CH_SQUOTE && src.charCodeAt(i + 1) !== CH_DQUOTE) {
        flushLit();
        litStart = i;
        this.pos = i;
        this.readDollar();
        if (this._resultPart) {
          hasExpansion = true;
          parts.push(this._resultPart);
          litStart = this.pos;
        } else {
          litBuf += src.slice(i, this.pos);
        }
        i = this.pos;
        continue;
      }
      if (ch === 96) {
        flushLit();
        litStart = i;
        this.pos = i;
        this.readBacktickExpansion();
        if (this._resultPart) {
          hasExpansion = true;
          parts.push(this._resultPart);
          litStart = this.pos;
        } else {
          litBuf += src.slice(i, this.pos);
        }
        i = this.pos;
        continue;
      }
      litBuf += src[i];
      i++;
    }
    flushLit();
    return hasExpansion ? parts : null;
  }
  registerHereDocTarget(target) {
    if (this.pendingHereDocs === null)
      return;
    for (const hd of this.pendingHereDocs) {
      if (!hd.target) {
        hd.target = target;
        return;
      }
    }
  }
  // Read the right-hand operand of =~ in [[ ]]. Bash ends the operand at
  // depth-zero whitespace, `)`, `;`, `&`, `<`, or `>` (but `<(`/`>(` open a
  // process substitution and `|` never delimits). An unquoted `(` opens a
  // group that consumes everything \u2014 `]]`, newlines, and metacharacters
  // included \u2014 until its matching `)`; inside a group only quotes stay opaque
  // and expansion parens count naively, matching bash. Quotes and expansions
  // at depth zero skip via the same readers normal words use, so their errors
  // and spans stay identical. The token is the raw source span; value and
  // parts resolve lazily like every other word.
  readTestRegexWord() {
    this.hasPeek = false;
    this.skipSpacesAndTabs();
    const src = this.src;
    const len = this.srcEnd;
    const start2 = this.pos;
    let depth = 0;
    while (this.pos < len) {
      const ch = src.charCodeAt(this.pos);
      if (ch === CH_LPAREN) {
        depth++;
        this.pos++;
        continue;
      }
      if (ch === CH_BACKSLASH) {
        this.pos += this.pos + 1 < len ? 2 : 1;
        continue;
      }
      if (ch === CH_SQUOTE) {
        const quotePos = this.pos++;
        const ansiC = quotePos > start2 && src.charCodeAt(quotePos - 1) === CH_DOLLAR;
        while (this.pos < len && src.charCodeAt(this.pos) !== CH_SQUOTE) {
          if (ansiC && src.charCodeAt(this.pos) === CH_BACKSLASH && this.pos + 1 < len)
            this.pos++;
          this.pos++;
        }
        if (this.pos < len)
          this.pos++;
        else
          this.errors.push({
            message: ansiC ? "unterminated ANSI-C quote" : "unterminated single quote",
            pos: quotePos
          });
        continue;
      }
      if (ch === CH_DQUOTE) {
        this.pos++;
        this.readDoubleQuoted();
        continue;
      }
      if (ch === CH_BACKTICK) {
        this.readBacktickExpansion();
        continue;
      }
      if (depth > 0) {
        if (ch === CH_RPAREN)
          depth--;
        this.pos++;
        continue;
      }
      if (ch === CH_DOLLAR) {
        this.readDollar();
        continue;
      }
      if ((ch === CH_LT || ch === CH_GT) && this.pos + 1 < len && src.charCodeAt(this.pos + 1) === CH_LPAREN) {
        const subPos = this.pos;
        this.pos += 2;
        this.extractBalanced();
        if (this._unbalanced)
          this.errors.push({ message: "unterminated process substitution", pos: subPos });
        continue;
      }
      if (ch < 128 && charType[ch] & 1 && ch !== CH_PIPE)
        break;
      this.pos++;
    }
    setToken(this.current, Token.Word, src.slice(start2, this.pos), start2, this.pos);
    return this.current;
  }
  // Read C-style for expressions: called after first '(' consumed by parser.
  // Expects pos at second '('. Returns [init, test, update] raw text.
  readCStyleForExprs() {
    this.hasPeek = false;
    const src = this.src;
    const len = this.srcEnd;
    while (this.pos < len && (src.charCodeAt(this.pos) === CH_SPACE || src.charCodeAt(this.pos) === CH_TAB))
      this.pos++;
    const openPos = this.pos;
    if (this.pos < len && src.charCodeAt(this.pos) === CH_LPAREN)
      this.pos++;
    const starts2 = [this.pos, 0, 0];
    const parts = ["", "", "", 0, 0, 0];
    let partIdx = 0;
    let depth = 1;
    let partStart = this.pos;
    let extra = false;
    const setPart = (end) => {
      const raw = src.slice(partStart, end);
      parts[partIdx] = raw.trim();
      parts[3 + partIdx] = starts2[partIdx] + raw.length - raw.trimStart().length;
    };
    while (this.pos < len && depth > 0) {
      const c = src.charCodeAt(this.pos);
      if (c === CH_LPAREN) {
        depth++;
        this.pos++;
      } else if (c === CH_RPAREN) {
        depth--;
        if (depth === 0) {
          if (!extra)
            setPart(this.pos);
          if (partIdx < 2)
            this.errors.push({ message: "expected three arithmetic expressions in for header", pos: this.pos });
          this.pos++;
          while (this.pos < len && (src.charCodeAt(this.pos) === CH_SPACE || src.charCodeAt(this.pos) === CH_TAB))
            this.pos++;
          if (this.pos < len && src.charCodeAt(this.pos) === CH_RPAREN)
            this.pos++;
          break;
        }
        this.pos++;
      } else if (c === CH_SEMI && depth === 1) {
        if (partIdx === 2) {
          if (!extra) {
            setPart(this.pos);
            this.errors.push({ message: "expected three arithmetic expressions in for header", pos: this.pos });
          }
          extra = true;
          this.pos++;
          continue;
        }
        setPart(this.pos);
        partIdx++;
        this.pos++;
        partStart = this.pos;
        starts2[partIdx] = partStart;
      } else if (c === CH_DOLLAR) {
        this.readDollar();
      } else if (c === CH_BACKTICK) {
        this.readBacktickExpansion();
      } else if (c === CH_BACKSLASH) {
        this.pos += this.pos + 1 < len ? 2 : 1;
      } else if (c === CH_SQUOTE) {
        this.pos++;
        this.skipSQ();
      } else if (c === CH_DQUOTE) {
        this.pos++;
        this.skipDQ();
      } else {
        this.pos++;
      }
    }
    if (depth > 0) {
      if (!extra)
        setPart(this.pos);
      this.errors.push({ message: "unterminated arithmetic for header", pos: openPos });
    }
    return parts;
  }
  peek(ctx = LexContext.Normal) {
    if (!this.hasPeek) {
      this.readNext(this.nextState, ctx);
      this.hasPeek = true;
    }
    return this.nextState;
  }
  // Peek where the context depends on the token just consumed. peek() ignores its ctx once a
  // token is cached, so the caller's context must only be derived when a read actually happens.
  peekFollow(closers) {
    if (!this.hasPeek) {
      const ctx = closers[this.current.token] ? LexContext.CommandStart : LexContext.Normal;
      this.readNext(this.nextState, ctx);
      this.hasPeek = true;
    }
    return this.nextState;
  }
  next(ctx = LexContext.Normal) {
    if (this.hasPeek) {
      this.hasPeek = false;
      const temp = this.current;
      this.current = this.nextState;
      this.nextState = temp;
      return this.current;
    }
    this.readNext(this.current, ctx);
    return this.current;
  }
  unshift(tok) {
    this.nextState.copyFrom(tok);
    this.hasPeek = true;
  }
  readNext(out, ctx) {
    const src = this.src;
    const len = this.srcEnd;
    let pos = this.pos;
    let ch = 0;
    while (true) {
      pos = skipBlanks(src, pos, len);
      if (pos >= len)
        break;
      ch = src.charCodeAt(pos);
      if (ch === CH_NL && ctx === LexContext.TestMode) {
        this.pos = pos + 1;
        this.consumePendingHereDocs();
        pos = this.pos;
        continue;
      }
      if (ch !== CH_HASH)
        break;
      do
        pos++;
      while (pos < len && src.charCodeAt(pos) !== CH_NL);
    }
    this.pos = pos;
    if (pos >= len) {
      this.consumePendingHereDocs();
      setToken(out, Token.EOF, "", pos, pos);
      return;
    }
    const tokenStart = pos;
    if (ch === CH_NL) {
      this.pos++;
      this.consumePendingHereDocs();
      setToken(out, Token.Newline, "\n", tokenStart, this.pos);
      return;
    }
    if (ctx === LexContext.TestMode && (ch === CH_LT || ch === CH_GT) && !(this.pos + 1 < this.srcEnd && src.charCodeAt(this.pos + 1) === CH_LPAREN)) {
      this.pos++;
      setToken(out, Token.Word, ch === CH_LT ? "<" : ">", tokenStart, this.pos);
      out.keywordEligible = true;
      return;
    }
    if (ch < 128 && charType[ch] & 1 && this.tryReadOperator(out, ch, ctx, tokenStart))
      return;
    if (ch === CH_LBRACKET && ctx === LexContext.ArrayElement && this.readArrayElement(out, tokenStart))
      return;
    this.readWord(out, ctx, tokenStart);
  }
  tryReadOperator(out, ch, ctx, tokenStart) {
    const src = this.src;
    const pos = this.pos;
    switch (ch) {
      case CH_LPAREN:
        if (ctx === LexContext.CommandStart && pos + 1 < this.srcEnd && src.charCodeAt(pos + 1) === CH_LPAREN) {
          const savedErrors = this.errors.length;
          this.readArithmeticCommand(out, tokenStart);
          if (!this._notArithmetic)
            return true;
          this.errors.length = savedErrors;
          this.pos = tokenStart;
        }
        this.pos++;
        setToken(out, Token.LParen, "(", tokenStart, this.pos);
        return true;
      case CH_RPAREN:
        this.pos++;
        setToken(out, Token.RParen, ")", tokenStart, this.pos);
        return true;
      case CH_LT:
      case CH_GT:
        return this.readRedirection(out, ch, tokenStart);
    }
    const nextPos = skipLineContinuations(src, pos + 1, this.srcEnd);
    const next = nextPos < this.srcEnd ? src.charCodeAt(nextPos) : 0;
    switch (ch) {
      case CH_SEMI:
        if (next === CH_SEMI) {
          const thirdPos = skipLineContinuations(src, nextPos + 1, this.srcEnd);
          if (thirdPos < this.srcEnd && src.charCodeAt(thirdPos) === CH_AMP) {
            this.pos = thirdPos + 1;
            setToken(out, Token.DoubleSemiAmp, ";;&", tokenStart, this.pos);
            return true;
          }
          this.pos = nextPos + 1;
          setToken(out, Token.DoubleSemi, ";;", tokenStart, this.pos);
          return true;
        }
        if (next === CH_AMP) {
          this.pos = nextPos + 1;
          setToken(out, Token.SemiAmp, ";&", tokenStart, this.pos);
          return true;
        }
        this.pos++;
        setToken(out, Token.Semi, ";", tokenStart, this.pos);
        return true;
      case CH_PIPE:
        if (next === CH_PIPE) {
          this.pos = nextPos + 1;
          setToken(out, Token.Or, "||", tokenStart, this.pos);
          return true;
        }
        if (next === CH_AMP) {
          this.pos = nextPos + 1;
          setToken(out, Token.Pipe, "|&", tokenStart, this.pos);
          return true;
        }
        this.pos++;
        setToken(out, Token.Pipe, "|", tokenStart, this.pos);
        return true;
      case CH_AMP:
        if (next === CH_AMP) {
          this.pos = nextPos + 1;
          setToken(out, Token.And, "&&", tokenStart, this.pos);
          return true;
        }
        if (next === CH_GT) {
          this.pos = nextPos + 1;
          const thirdPos = skipLineContinuations(src, this.pos, this.srcEnd);
          const append = thirdPos < this.srcEnd && src.charCodeAt(thirdPos) === CH_GT;
          if (append)
            this.pos = thirdPos + 1;
          return this.readRedirectTarget(out, append ? "&>>" : "&>", tokenStart);
        }
        this.pos++;
        setToken(out, Token.Amp, "&", tokenStart, this.pos);
        return true;
      default:
        return false;
    }
  }
  readHereOperator(secondLessThan) {
    this.pos = secondLessThan + 1;
    const thirdPos = skipLineContinuations(this.src, this.pos, this.srcEnd);
    const third = thirdPos < this.srcEnd ? this.src.charCodeAt(thirdPos) : 0;
    if (third !== CH_LT && third !== CH_DASH)
      return "<<";
    this.pos = thirdPos + 1;
    return third === CH_LT ? "<<<" : "<<-";
  }
  readRedirection(out, ch, tokenStart) {
    const src = this.src;
    this.pos++;
    const nextPos = skipLineContinuations(src, this.pos, this.srcEnd);
    const next = nextPos < this.srcEnd ? src.charCodeAt(nextPos) : 0;
    if (next === CH_LPAREN && nextPos === this.pos) {
      this.readProcessSubstitution(out, tokenStart);
      return true;
    }
    let op = "";
    if (ch === CH_LT) {
      if (next === CH_LT) {
        op = this.readHereOperator(nextPos);
        if (op !== "<<<") {
          this.skipSpacesAndTabs();
          const targetPos = this.pos;
          if (this.pos >= this.srcEnd || src.charCodeAt(this.pos) !== CH_HASH)
            this.readHereDocDelimiter();
          const hasTarget = this.pos > targetPos;
          if (hasTarget) {
            (this.pendingHereDocs ?? (this.pendingHereDocs = [])).push({
              delimiter: this._hereDelim,
              strip: op === "<<-",
              quoted: this._hereQuoted
            });
          }
          setToken(out, Token.Redirect, op, tokenStart, this.pos);
          out.content = hasTarget ? this._hereDelim : void 0;
          out.delimiterQuoted = hasTarget && this._hereQuoted;
          out.targetPos = targetPos;
          out.targetEnd = hasTarget ? this.pos : targetPos;
          return true;
        }
      } else if (next === CH_GT) {
        op = "<>";
        this.pos = nextPos + 1;
      } else if (next === CH_AMP) {
        op = "<&";
        this.pos = nextPos + 1;
      } else {
        op = "<";
      }
    } else {
      if (next === CH_GT) {
        op = ">>";
        this.pos = nextPos + 1;
      } else if (next === CH_AMP) {
        op = ">&";
        this.pos = nextPos + 1;
      } else if (next === CH_PIPE) {
        op = ">|";
        this.pos = nextPos + 1;
      } else {
        op = ">";
      }
    }
    return this.readRedirectTarget(out, op, tokenStart);
  }
  readRedirectTarget(out, op, tokenStart) {
    const src = this.src;
    this.skipSpacesAndTabs();
    if (this.pos < this.srcEnd) {
      const nc = src.charCodeAt(this.pos);
      const targetPos = this.pos;
      if (nc !== CH_NL && nc !== CH_HASH)
        this.readRedirectTargetText();
      this.redirectToken(out, op, tokenStart, targetPos);
      return true;
    }
    this.redirectToken(out, op, tokenStart, this.pos);
    return true;
  }
  // Redirect targets keep their processed text eagerly (it becomes the target
  // word's content), so scan them in value mode.
  readRedirectTargetText() {
    const savedBuildValue = this._buildValue;
    this._buildValue = true;
    this.readWordText();
    this._buildValue = savedBuildValue;
  }
  redirectToken(out, operator, tokenStart, targetPos) {
    const hasTarget = this.pos > targetPos && (this._wordText.length > 0 || this._wordQuoted);
    setToken(out, Token.Redirect, operator, tokenStart, this.pos);
    out.content = hasTarget ? this._wordText : void 0;
    out.targetPos = targetPos;
    out.targetEnd = hasTarget ? this.pos : targetPos;
  }
  readProcessSubstitution(out, tokenStart) {
    this.pos = tokenStart;
    this.readWordText(false, LexContext.Normal, true);
    setSpanToken(out, Token.Word, tokenStart, this.pos, this._wordRaw);
  }
  // The delimiter is the word after quote removal: quote and escape segments may
  // appear anywhere in the word, any of them makes the heredoc quoted, and inside
  // double quotes a backslash is removed only before $ ` " \.
  readHereDocDelimiter() {
    const src = this.src;
    const len = this.srcEnd;
    const savedBuildValue = this._buildValue;
    this._buildValue = true;
    let delimiter = "";
    let quoted = false;
    while (this.pos < len) {
      const c = src.charCodeAt(this.pos);
      if (c === CH_SQUOTE) {
        quoted = true;
        this.pos++;
        while (this.pos < len && src.charCodeAt(this.pos) !== CH_SQUOTE) {
          delimiter += src[this.pos];
          this.pos++;
        }
        if (this.pos < len)
          this.pos++;
      } else if (c === CH_DQUOTE) {
        quoted = true;
        this.pos++;
        while (this.pos < len && src.charCodeAt(this.pos) !== CH_DQUOTE) {
          if (src.charCodeAt(this.pos) === CH_BACKSLASH && this.pos + 1 < len) {
            const next = src.charCodeAt(this.pos + 1);
            if (next === CH_NL) {
              this.pos += 2;
              continue;
            }
            if (next === CH_DOLLAR || next === CH_BACKTICK || next === CH_DQUOTE || next === CH_BACKSLASH)
              this.pos++;
          }
          delimiter += src[this.pos];
          this.pos++;
        }
        if (this.pos < len)
          this.pos++;
      } else if (c === CH_BACKSLASH) {
        if (this.pos + 1 < len && src.charCodeAt(this.pos + 1) === CH_NL) {
          this.pos += 2;
          continue;
        }
        quoted = true;
        this.pos++;
        if (this.pos < len) {
          delimiter += src[this.pos];
          this.pos++;
        } else {
          delimiter += "\\";
        }
      } else if (c === CH_BACKTICK) {
        const btStart = this.pos;
        this.pos++;
        while (this.pos < len && src.charCodeAt(this.pos) !== CH_BACKTICK) {
          if (src.charCodeAt(this.pos) === CH_BACKSLASH)
            this.pos++;
          this.pos++;
        }
        if (this.pos < len)
          this.pos++;
        delimiter += src.slice(btStart, this.pos);
      } else if (c === CH_DOLLAR) {
        const next = this.pos + 1 < len ? src.charCodeAt(this.pos + 1) : 0;
        if (next === CH_SQUOTE || next === CH_DQUOTE)
          quoted = true;
        this.readDollar();
        delimiter += this._resultText;
      } else if (c < 128 && charType[c] & 1) {
        break;
      } else {
        delimiter += src[this.pos];
        this.pos++;
      }
    }
    this._buildValue = savedBuildValue;
    this._hereDelim = delimiter;
    this._hereQuoted = quoted;
  }
  consumePendingHereDocs() {
    const pending = this.pendingHereDocs;
    if (pending === null || pending.length === 0)
      return;
    for (const hd of pending) {
      const bodyPos = this.pos;
      const bodyEnd = this.skipHereDocBody(hd.delimiter, hd.strip, this.parenBoundary, hd.quoted);
      if (hd.target) {
        hd.target.body.pos = bodyPos;
        hd.target.body.end = bodyEnd;
        hd.target.body.text = this.src.slice(bodyPos, bodyEnd);
        if (this.hereDocClosingPos !== -1)
          hd.target.closing = { pos: this.hereDocClosingPos, end: this.hereDocClosingEnd };
      }
    }
    pending.length = 0;
  }
  hereDocClosingPos = -1;
  hereDocClosingEnd = -1;
  // Advance past the heredoc body and its delimiter line; return the body end
  // (start of the delimiter line, or srcEnd when delimited by end-of-input).
  // With parenEnds (inside $(...)), a line starting with the delimiter directly
  // followed by ")" also terminates the body, resuming at the ")" \u2014 bash treats
  // the substitution's closing paren as end-of-file for its heredocs.
  // `join` crosses `\`+newline pairs, which an unquoted delimiter may straddle.
  matchHereDocDelimiter(delimiter, lineStart, end, join) {
    const src = this.src;
    let pos = lineStart;
    for (let i = 0; i < delimiter.length; ) {
      if (join && src.charCodeAt(pos) === CH_BACKSLASH && pos + 1 < end && src.charCodeAt(pos + 1) === CH_NL) {
        pos += 2;
        continue;
      }
      if (pos >= end || src.charCodeAt(pos) !== delimiter.charCodeAt(i))
        return -1;
      pos++;
      i++;
    }
    return pos;
  }
  // A `\` consumes the next character, so `\`+newline continues the line and `\\` does not.
  logicalLineEnd(from, end, join) {
    const src = this.src;
    let lineEnd = src.indexOf("\n", from);
    while (lineEnd !== -1 && lineEnd < end) {
      if (!join)
        return lineEnd;
      let backslashes = lineEnd;
      while (backslashes > from && src.charCodeAt(backslashes - 1) === CH_BACKSLASH)
        backslashes--;
      if ((lineEnd - backslashes) % 2 === 0)
        return lineEnd;
      from = lineEnd + 1;
      lineEnd = src.indexOf("\n", from);
    }
    return end;
  }
  skipHereDocBody(delimiter, strip, parenEnds = false, quoted = false) {
    this.hereDocClosingPos = -1;
    this.hereDocClosingEnd = -1;
    const src = this.src;
    const len = this.srcEnd;
    while (this.pos < len) {
      let lineStart = this.pos;
      const lineEnd = this.logicalLineEnd(lineStart, len, !quoted);
      for (; ; ) {
        const before = lineStart;
        if (strip)
          while (lineStart < lineEnd && src.charCodeAt(lineStart) === CH_TAB)
            lineStart++;
        if (!quoted)
          lineStart = skipLineContinuations(src, lineStart, lineEnd);
        if (lineStart === before)
          break;
      }
      let afterDelim = this.matchHereDocDelimiter(delimiter, lineStart, lineEnd, !quoted);
      if (afterDelim !== -1 && !quoted)
        afterDelim = skipLineContinuations(src, afterDelim, lineEnd);
      if (afterDelim === lineEnd) {
        const bodyEnd = this.pos;
        if (!parenEnds || !this.parenBoundary || lineEnd !== len) {
          this.hereDocClosingPos = lineStart;
          this.hereDocClosingEnd = lineEnd;
        }
        this.pos = lineEnd < len ? lineEnd + 1 : lineEnd;
        return bodyEnd;
      }
      if (parenEnds && afterDelim !== -1) {
        let paren = afterDelim;
        while (paren < lineEnd && src.charCodeAt(paren) !== CH_RPAREN)
          paren++;
        if (paren < lineEnd || this.parenBoundary && lineEnd === len) {
          const bodyEnd = this.pos;
          this.pos = afterDelim;
          return bodyEnd;
        }
      }
      this.pos = lineEnd < len ? lineEnd + 1 : lineEnd;
    }
    return this.pos;
  }
  _wordText = "";
  _wordRaw = false;
  _wordQuoted = false;
  _wordHasExpansions = false;
  _wordKeywordEligible = false;
  _wordAssignmentState;
  _bracketWindow;
  _arithmeticBracketWindow;
  _wordParts = null;
  _resultText = "";
  // True when the last $-construct's value is exactly its raw source span.
  _resultIsRaw = true;
  _resultHasExpansion = false;
  _resultPart;
  // Set by extractBalanced when the input ended before the closing paren, so
  // callers can report the construct they were scanning.
  _unbalanced = false;
  // Set by scanArithmeticBody when the construct turns out not to be arithmetic, so the
  // caller can re-read it as a subshell or command substitution instead.
  _notArithmetic = false;
  _arithUnterminated = false;
  _dqText = "";
  _dqHasExpansions = false;
  _dqParts = null;
  // Content end (before the closing quote, or end of input when unterminated).
  _dqEnd = 0;
  _hereDelim = "";
  _hereQuoted = false;
  readWord(out, ctx, tokenStart = 0) {
    const errorStart = this._errors === null ? 0 : this._errors.length;
    this.readWordText(false, ctx, true);
    if (ctx === LexContext.Normal) {
      const next = this.pos < this.srcEnd ? this.src.charCodeAt(this.pos) : 0;
      if (!this._wordRaw || next !== CH_LT && next !== CH_GT) {
        setSpanToken(out, Token.Word, tokenStart, this.pos, this._wordRaw);
        out.keywordEligible = this._wordKeywordEligible;
        return;
      }
    }
    this.classifyWord(out, ctx, tokenStart, errorStart);
  }
  isRedirectVariable(start2, end) {
    const src = this.src;
    for (let i = start2; i < end; i++) {
      const c = src.charCodeAt(i);
      if (c === CH_LBRACKET && i > start2) {
        return i + 2 < end && src.charCodeAt(end - 1) === CH_RBRACKET && this.findClosingShellDelimiter(i + 1, end, CH_RBRACKET) === end - 1;
      }
      if (c >= 128 || !(isIdChar[c] & (i === start2 ? 1 : 2)))
        return false;
    }
    return end > start2;
  }
  readArrayElement(out, tokenStart) {
    const close = this.findClosingBracket(tokenStart + 1);
    if (close === -1)
      return false;
    this.pos = close + 1;
    this.readWordText();
    setSpanToken(out, Token.Word, tokenStart, this.pos, true);
    return true;
  }
  classifyWord(out, ctx, tokenStart, errorStart) {
    const src = this.src;
    const raw = this._wordRaw;
    const hasExpansions = this._wordHasExpansions;
    const quoted = this._wordQuoted;
    const keywordEligible = this._wordKeywordEligible;
    let assignmentState = this._wordAssignmentState;
    const wordEnd = this.pos;
    const wordLen = wordEnd - tokenStart;
    if (ctx === LexContext.CasePattern) {
      let token = Token.Word;
      if (keywordEligible) {
        const reserved = raw ? matchReservedWord(src, tokenStart, wordLen) : RESERVED_WORDS.get(this.wordValueOf(tokenStart, wordEnd));
        if (reserved === Token.Esac)
          token = reserved;
      }
      setSpanToken(out, token, tokenStart, wordEnd, raw);
      out.keywordEligible = keywordEligible;
      return;
    }
    let value = null;
    if (!raw && !hasExpansions && keywordEligible && (ctx === LexContext.CommandStart || ctx === LexContext.TestMode)) {
      const nextCh = wordEnd < this.srcEnd ? src.charCodeAt(wordEnd) : 0;
      if (!quoted || nextCh === CH_LT || nextCh === CH_GT) {
        value = this.wordValueOf(tokenStart, wordEnd);
      }
    }
    if (ctx === LexContext.CommandStart && keywordEligible) {
      if (raw) {
        if (wordLen <= 8) {
          const reserved = matchReservedWord(src, tokenStart, wordLen);
          if (reserved !== void 0) {
            setSpanToken(out, reserved, tokenStart, wordEnd, true);
            return;
          }
        }
        if (wordLen === 2 && src.charCodeAt(tokenStart) === CH_LBRACKET && src.charCodeAt(tokenStart + 1) === CH_LBRACKET) {
          setSpanToken(out, Token.DblLBracket, tokenStart, wordEnd, true);
          return;
        }
      } else if (value !== null && value.length > 0) {
        const fc = value.charCodeAt(0);
        if (fc >= CH_a && fc <= CH_z && value.length <= 8 || fc === CH_BANG || fc === CH_LBRACE || fc === CH_RBRACE) {
          const reserved = RESERVED_WORDS.get(value);
          if (reserved !== void 0) {
            setToken(out, reserved, value, tokenStart, wordEnd);
            return;
          }
        }
        if (fc === CH_LBRACKET && value === "[[") {
          setToken(out, Token.DblLBracket, value, tokenStart, wordEnd);
          return;
        }
      }
    }
    if (ctx === LexContext.CommandStart || ctx === LexContext.CommandPrefix || ctx === LexContext.Declaration) {
      if (assignmentState === void 0) {
        let eq = -1;
        let bracket = false;
        for (let i = tokenStart + 1; i < wordEnd; i++) {
          const c = src.charCodeAt(i);
          if (c === CH_EQ) {
            eq = i;
            break;
          }
          if (c === CH_LBRACKET)
            bracket = true;
        }
        if (eq !== -1 || ctx !== LexContext.Declaration && bracket) {
          assignmentState = scanAssignmentPrefix(src, tokenStart, wordEnd, ASSIGNMENT_NAME_START);
        }
      }
      if (assignmentState !== void 0) {
        if (ctx !== LexContext.Declaration && assignmentState >= ASSIGNMENT_INDEX_BASE) {
          if (wordEnd < this.srcEnd) {
            if (this._errors !== null)
              this._errors.length = errorStart;
            this.pos = tokenStart;
            this.readWordText(true, ctx, true);
            if (this.pos > wordEnd) {
              this.classifyWord(out, ctx, tokenStart, errorStart);
              return;
            }
          }
          if (this._errors === null || this._errors.length === errorStart) {
            this.errors.push({ message: "unterminated array subscript", pos: src.indexOf("[", tokenStart) });
          }
        }
        if (isMatchedAssignment(assignmentState)) {
          setSpanToken(out, Token.Assignment, tokenStart, wordEnd, raw);
          if (value !== null)
            out._value = value;
          out.assignmentOperatorPos = assignmentOperatorPos(assignmentState);
          return;
        }
      }
    }
    if ((ctx === LexContext.CommandStart || ctx === LexContext.TestMode) && keywordEligible) {
      if (raw) {
        if (wordLen === 2 && src.charCodeAt(tokenStart) === CH_RBRACKET && src.charCodeAt(tokenStart + 1) === CH_RBRACKET) {
          setSpanToken(out, Token.DblRBracket, tokenStart, wordEnd, true);
          return;
        }
      } else if (value === "]]") {
        setToken(out, Token.DblRBracket, value, tokenStart, wordEnd);
        return;
      }
    }
    if (!hasExpansions && this.pos < this.srcEnd) {
      const nc = src.charCodeAt(this.pos);
      if (nc === CH_LT || nc === CH_GT) {
        if (raw) {
          const fc = src.charCodeAt(tokenStart);
          if (fc >= CH_0 && fc <= CH_9 && isAllDigitsRange(src, tokenStart, wordEnd)) {
            const fd2 = Number.parseInt(src.slice(tokenStart, wordEnd), 10);
            if (this.readRedirection(out, nc, tokenStart)) {
              out.fileDescriptor = fd2;
              out.descriptorEnd = wordEnd;
              return;
            }
          }
          if (fc === CH_LBRACE && src.charCodeAt(wordEnd - 1) === CH_RBRACE && this.isRedirectVariable(tokenStart + 1, wordEnd - 1)) {
            const varname = src.slice(tokenStart + 1, wordEnd - 1);
            if (this.readRedirection(out, nc, tokenStart)) {
              out.variableName = varname;
              out.descriptorEnd = wordEnd;
              return;
            }
          }
        }
      }
    }
    setSpanToken(out, Token.Word, tokenStart, wordEnd, raw);
    if (value !== null)
      out._value = value;
    out.keywordEligible = keywordEligible;
  }
  // `subscripts` re-reads a word known to stop inside an array subscript, where
  // metacharacters are ordinary text.
  // `scanning` marks the first scan of a token, which decides where the word ends.
  readWordText(subscripts = false, ctx = LexContext.Normal, scanning = false) {
    const src = this.src;
    const len = this.srcEnd;
    let pos = this.pos;
    const fastStart = pos;
    let exitCh = 0;
    while (pos < len) {
      const c = src.charCodeAt(pos);
      if (c < 128 && charType[c]) {
        exitCh = c;
        break;
      }
      pos++;
    }
    if (pos >= len || charType[exitCh] & 1 && !(exitCh === CH_LPAREN && pos > fastStart && extglobPrefix[src.charCodeAt(pos - 1)]) && !((exitCh === CH_LT || exitCh === CH_GT) && src.charCodeAt(pos + 1) === CH_LPAREN) && !subscripts) {
      this.pos = pos;
      this._wordText = (this._buildParts || this._buildValue) && pos > fastStart ? src.slice(fastStart, pos) : "";
      this._wordRaw = true;
      this._wordQuoted = false;
      this._wordHasExpansions = false;
      this._wordKeywordEligible = true;
      this._wordAssignmentState = void 0;
      if (this._buildParts) {
        this._wordParts = hasGlobCharacters(this._wordText) && ctx !== LexContext.ArrayElement ? parseGlobParts(src, fastStart, pos, void 0) ?? null : null;
      }
      return;
    }
    const bp = this._buildParts;
    const bt = bp || this._buildValue;
    let text = bt && pos > fastStart ? src.slice(fastStart, pos) : "";
    let quoted = false;
    let hasExpansions = false;
    let keywordEligible = true;
    let valueIsRaw = true;
    let lastValueChar = pos > fastStart ? src.charCodeAt(pos - 1) : 0;
    let assignmentState = scanAssignmentPrefix(src, fastStart, pos, ASSIGNMENT_NAME_START);
    let parts;
    let litBuf = "";
    let litStart = 0;
    let hasGlobs = false;
    let braceResults;
    if (bp) {
      parts = [];
      litBuf = text;
      litStart = fastStart;
      hasGlobs = text.length > 0 && hasGlobCharacters(text);
    }
    while (pos < len) {
      const ch = src.charCodeAt(pos);
      if (ch >= 128 || !charType[ch]) {
        const runStart = pos;
        pos++;
        while (pos < len) {
          const c = src.charCodeAt(pos);
          if (c < 128 && charType[c])
            break;
          pos++;
        }
        lastValueChar = src.charCodeAt(pos - 1);
        assignmentState = scanAssignmentPrefix(src, runStart, pos, assignmentState);
        if (bt) {
          const chunk6 = src.slice(runStart, pos);
          text += chunk6;
          if (bp) {
            litBuf += chunk6;
            hasGlobs = hasGlobs || hasGlobCharacters(chunk6);
          }
        }
        continue;
      }
      if (charType[ch] & 1) {
        if (subscripts && assignmentState >= ASSIGNMENT_INDEX_BASE) {
          const close = this.findClosingBracket(pos);
          if (close !== -1) {
            const spanEnd = close + 1;
            assignmentState = assignmentState === ASSIGNMENT_INDEX_BASE + 1 ? ASSIGNMENT_AFTER_INDEX : assignmentState - 1;
            lastValueChar = src.charCodeAt(close);
            if (bt) {
              const chunk6 = src.slice(pos, spanEnd);
              text += chunk6;
              if (bp) {
                litBuf += chunk6;
                hasGlobs = hasGlobs || hasGlobCharacters(chunk6);
              }
            }
            pos = spanEnd;
            continue;
          }
        }
        if (ch === CH_LPAREN && lastValueChar < 128 && extglobPrefix[lastValueChar]) {
          if (ctx === LexContext.FunctionName || assignmentState >= ASSIGNMENT_INDEX_BASE && (ctx === LexContext.CommandStart || ctx === LexContext.CommandPrefix))
            break;
          if (ctx === LexContext.CommandStart && lastValueChar === CH_BANG && keywordEligible && src.charCodeAt(fastStart) === CH_BANG && skipLineContinuations(src, fastStart + 1, len) === pos)
            break;
          const prefixChar = lastValueChar;
          if (prefixChar === CH_EQ && scanning && !((ctx === LexContext.CommandStart || ctx === LexContext.CommandPrefix || ctx === LexContext.Declaration || ctx === LexContext.EvalArgument) && isMatchedAssignment(assignmentState) && skipLineContinuations(src, assignmentOperatorPos(assignmentState) + 1, len) === pos))
            break;
          const innerStart = pos + 1;
          const close = prefixChar === CH_EQ ? this.findClosingShellDelimiter(innerStart, len, CH_RPAREN, true) : this.findExtglobEnd(innerStart);
          if (close === -1 && !scanning && !subscripts && assignmentState >= ASSIGNMENT_INDEX_BASE)
            break;
          if (ctx === LexContext.CommandStart && prefixChar !== CH_EQ && close !== -1 && skipBlanks(src, innerStart, close) === close)
            break;
          keywordEligible = false;
          const patternEnd = close === -1 ? len : close;
          pos = close === -1 ? len : close + 1;
          if (close === -1)
            this.errors.push({ message: "unterminated extended glob", pos: innerStart - 2 });
          lastValueChar = src.charCodeAt(pos - 1);
          if (bt) {
            const eg = "(" + src.slice(innerStart, pos);
            text += eg;
            if (bp && prefixChar !== CH_EQ) {
              let prefixPos = innerStart - 2;
              while (src.charCodeAt(prefixPos) === CH_NL && src.charCodeAt(prefixPos - 1) === CH_BACKSLASH) {
                prefixPos -= 2;
              }
              if (litBuf.length > 0) {
                const trimmed = litBuf.slice(0, -1);
                if (prefixPos > litStart)
                  parts.push({
                    type: "Literal",
                    pos: litStart,
                    end: prefixPos,
                    value: trimmed,
                    text: src.slice(litStart, prefixPos)
                  });
                litBuf = "";
              }
              const op = extglobOp[prefixChar];
              parts.push({
                type: "ExtendedGlob",
                pos: prefixPos,
                end: pos,
                text: src.slice(prefixPos, pos),
                operator: op,
                pattern: src.slice(innerStart, patternEnd),
                parts: this.subFieldParts(innerStart, patternEnd)
              });
              litStart = pos;
            } else if (bp) {
              litBuf += eg;
              hasGlobs = hasGlobs || hasGlobCharacters(eg);
            }
          }
          continue;
        }
        if ((ch === CH_LT || ch === CH_GT) && pos + 1 < len && src.charCodeAt(pos + 1) === CH_LPAREN) {
          const psStart = pos;
          if (assignmentState >= 0 && assignmentState < ASSIGNMENT_INDEX_BASE)
            assignmentState = ASSIGNMENT_INVALID;
          keywordEligible = false;
          hasExpansions = true;
          this.pos = pos + 2;
          const inner = this.extractBalanced();
          if (this._unbalanced)
            this.errors.push({ message: "unterminated process substitution", pos: psStart });
          pos = this.pos;
          lastValueChar = src.charCodeAt(pos - 1);
          if (bt) {
            const raw = src.slice(psStart, pos);
            text += raw;
            if (bp) {
              if (psStart > litStart) {
                parts.push({
                  type: "Literal",
                  pos: litStart,
                  end: psStart,
                  value: litBuf,
                  text: src.slice(litStart, psStart)
                });
                litBuf = "";
              }
              parts.push(this.processSubstitution(psStart, raw, ch === CH_LT ? "<" : ">", inner));
              litStart = pos;
            }
          }
          continue;
        }
        break;
      }
      if (ch === CH_BACKSLASH) {
        pos++;
        if (pos < len) {
          if (src.charCodeAt(pos) === CH_NL) {
            pos++;
            valueIsRaw = false;
          } else {
            if (assignmentState >= 0 && assignmentState < ASSIGNMENT_INDEX_BASE)
              assignmentState = ASSIGNMENT_INVALID;
            quoted = true;
            keywordEligible = false;
            valueIsRaw = false;
            lastValueChar = src.charCodeAt(pos);
            if (bt) {
              text += src[pos];
              if (bp)
                litBuf += src[pos];
            }
            pos++;
          }
        } else {
          if (assignmentState >= 0 && assignmentState < ASSIGNMENT_INDEX_BASE)
            assignmentState = ASSIGNMENT_INVALID;
          quoted = true;
          keywordEligible = false;
          lastValueChar = CH_BACKSLASH;
          if (bt) {
            text += "\\";
            if (bp)
              litBuf += "\\";
          }
        }
        continue;
      }
      if (ch === CH_SQUOTE) {
        const sqStart = pos;
        if (assignmentState >= 0 && assignmentState < ASSIGNMENT_INDEX_BASE)
          assignmentState = ASSIGNMENT_INVALID;
        quoted = true;
        keywordEligible = false;
        valueIsRaw = false;
        pos++;
        const start2 = pos;
        while (pos < len && src.charCodeAt(pos) !== CH_SQUOTE)
          pos++;
        if (pos > start2)
          lastValueChar = src.charCodeAt(pos - 1);
        const value = bt ? src.slice(start2, pos) : "";
        if (bt)
          text += value;
        if (pos < len)
          pos++;
        else
          this.errors.push({ message: "unterminated single quote", pos: start2 - 1 });
        if (bp) {
          if (sqStart > litStart) {
            parts.push({
              type: "Literal",
              pos: litStart,
              end: sqStart,
              value: litBuf,
              text: src.slice(litStart, sqStart)
            });
            litBuf = "";
          }
          parts.push({ type: "SingleQuoted", pos: sqStart, end: pos, value, text: src.slice(sqStart, pos) });
          litStart = pos;
        }
        continue;
      }
      if (ch === CH_DQUOTE) {
        const dqStart = pos;
        if (assignmentState >= 0 && assignmentState < ASSIGNMENT_INDEX_BASE)
          assignmentState = ASSIGNMENT_INVALID;
        quoted = true;
        keywordEligible = false;
        valueIsRaw = false;
        pos++;
        this.pos = pos;
        this.readDoubleQuoted();
        pos = this.pos;
        if (this._dqEnd > dqStart + 1)
          lastValueChar = src.charCodeAt(this._dqEnd - 1);
        if (this._dqHasExpansions)
          hasExpansions = true;
        if (bt)
          text += this._dqText;
        if (bp) {
          if (dqStart > litStart) {
            parts.push({
              type: "Literal",
              pos: litStart,
              end: dqStart,
              value: litBuf,
              text: src.slice(litStart, dqStart)
            });
            litBuf = "";
          }
          const dqText = src.slice(dqStart, pos);
          parts.push({
            type: "DoubleQuoted",
            pos: dqStart,
            end: pos,
            text: dqText,
            parts: this._dqParts ?? [
              {
                type: "Literal",
                pos: dqStart + 1,
                end: this._dqEnd,
                value: this._dqText,
                text: src.slice(dqStart + 1, this._dqEnd)
              }
            ]
          });
          litStart = pos;
        }
        continue;
      }
      if (ch === CH_DOLLAR) {
        keywordEligible = false;
        const dollarStart = pos;
        if (assignmentState >= 0 && assignmentState < ASSIGNMENT_INDEX_BASE)
          assignmentState = ASSIGNMENT_INVALID;
        const next = pos + 1 < len ? src.charCodeAt(pos + 1) : 0;
        if (next === CH_SQUOTE || next === CH_DQUOTE)
          quoted = true;
        this.pos = pos;
        this.readDollar();
        pos = this.pos;
        if (!this._resultIsRaw)
          valueIsRaw = false;
        if (pos > dollarStart)
          lastValueChar = src.charCodeAt(pos - 1);
        if (this._resultHasExpansion)
          hasExpansions = true;
        if (bt)
          text += this._resultText;
        if (bp) {
          if (this._resultPart) {
            if (dollarStart > litStart) {
              parts.push({
                type: "Literal",
                pos: litStart,
                end: dollarStart,
                value: litBuf,
                text: src.slice(litStart, dollarStart)
              });
              litBuf = "";
            }
            parts.push(this._resultPart);
            litStart = pos;
          } else {
            litBuf += this._resultText;
          }
        }
        continue;
      }
      if (ch === CH_BACKTICK) {
        keywordEligible = false;
        const btStart = pos;
        if (assignmentState >= 0 && assignmentState < ASSIGNMENT_INDEX_BASE)
          assignmentState = ASSIGNMENT_INVALID;
        this.pos = pos;
        this.readBacktickExpansion();
        pos = this.pos;
        valueIsRaw = false;
        lastValueChar = src.charCodeAt(pos - 1);
        hasExpansions = true;
        if (bt)
          text += this._resultText;
        if (bp) {
          if (btStart > litStart) {
            parts.push({
              type: "Literal",
              pos: litStart,
              end: btStart,
              value: litBuf,
              text: src.slice(litStart, btStart)
            });
            litBuf = "";
          }
          parts.push(this._resultPart);
          litStart = pos;
        }
        continue;
      }
      if (ch === CH_LBRACE) {
        if (assignmentState >= 0 && assignmentState < ASSIGNMENT_INDEX_BASE)
          assignmentState = ASSIGNMENT_INVALID;
        const first = pos + 1 < len ? src.charCodeAt(pos + 1) : 0;
        const braceEnd = first <= CH_SPACE || first === CH_RBRACE ? -1 : this.scanBraceExpansion(pos, braceResults ?? (braceResults = /* @__PURE__ */ new Map()));
        if (braceEnd > 0) {
          keywordEligible = false;
          lastValueChar = src.charCodeAt(braceEnd - 1);
          if (bt) {
            const braceText = src.slice(pos, braceEnd);
            text += braceText;
            if (bp) {
              if (pos > litStart) {
                parts.push({
                  type: "Literal",
                  pos: litStart,
                  end: pos,
                  value: litBuf,
                  text: src.slice(litStart, pos)
                });
                litBuf = "";
              }
              parts.push({
                type: "BraceExpansion",
                pos,
                end: braceEnd,
                text: braceText,
                parts: this.subFieldParts(pos + 1, braceEnd - 1)
              });
              litStart = braceEnd;
            }
          }
          pos = braceEnd;
          continue;
        }
        lastValueChar = CH_LBRACE;
        if (bt) {
          text += "{";
          if (bp)
            litBuf += "{";
        }
        pos++;
        continue;
      }
      pos++;
    }
    if (bp && pos > litStart)
      parts.push({ type: "Literal", pos: litStart, end: pos, value: litBuf, text: src.slice(litStart, pos) });
    this.pos = pos;
    this._wordText = text;
    this._wordRaw = valueIsRaw;
    this._wordQuoted = quoted;
    this._wordHasExpansions = hasExpansions;
    this._wordKeywordEligible = keywordEligible;
    this._wordAssignmentState = assignmentState;
    if (bp) {
      this._wordParts = parts.length > 1 || parts.length === 1 && parts[0].type !== "Literal" ? parts : null;
      if (hasGlobs && ctx !== LexContext.ArrayElement)
        this._wordParts = parseGlobParts(src, fastStart, pos, this._wordParts) ?? null;
    }
  }
  // Arithmetic text gets expansions and quote removal but no process substitution.
  readInnerWordText(insideDoubleQuotes = false, arithmetic = false, globs = false) {
    const src = this.src;
    const len = this.srcEnd;
    let pos = this.pos;
    const start2 = pos;
    let text = "";
    const bp = this._buildParts;
    let parts;
    let litBuf = "";
    let litStart = 0;
    let preserveLiteral = false;
    let hasGlobs = false;
    let singleQuoted = false;
    if (bp) {
      parts = [];
      litStart = pos;
    }
    while (pos < len) {
      const ch = src.charCodeAt(pos);
      if (ch === CH_BACKSLASH) {
        pos++;
        if (pos < len) {
          if (src.charCodeAt(pos) === CH_NL) {
            pos++;
          } else {
            const next = src.charCodeAt(pos);
            if (insideDoubleQuotes && next !== CH_DOLLAR && next !== CH_BACKTICK && next !== CH_DQUOTE && next !== CH_BACKSLASH && next !== CH_RBRACE) {
              text += "\\";
              if (bp)
                litBuf += "\\";
              preserveLiteral = true;
            }
            const escaped = src[pos++];
            text += escaped;
            if (bp)
              litBuf += escaped;
          }
        }
        continue;
      }
      if (ch === CH_SQUOTE && !insideDoubleQuotes) {
        const sqStart = pos;
        pos++;
        const start3 = pos;
        while (pos < len && src.charCodeAt(pos) !== CH_SQUOTE)
          pos++;
        const value = src.slice(start3, pos);
        text += value;
        if (pos < len)
          pos++;
        if (bp) {
          if (sqStart > litStart) {
            parts.push({
              type: "Literal",
              pos: litStart,
              end: sqStart,
              value: litBuf,
              text: src.slice(litStart, sqStart)
            });
            litBuf = "";
          }
          parts.push({ type: "SingleQuoted", pos: sqStart, end: pos, value, text: src.slice(sqStart, pos) });
          litStart = pos;
        }
        continue;
      }
      if (ch === CH_DQUOTE) {
        const dqStart = pos;
        pos++;
        this.pos = pos;
        this.readDoubleQuoted(insideDoubleQuotes);
        pos = this.pos;
        text += this._dqText;
        if (bp) {
          if (dqStart > litStart) {
            parts.push({
              type: "Literal",
              pos: litStart,
              end: dqStart,
              value: litBuf,
              text: src.slice(litStart, dqStart)
            });
            litBuf = "";
          }
          const dqText = src.slice(dqStart, pos);
          parts.push({
            type: "DoubleQuoted",
            pos: dqStart,
            end: pos,
            text: dqText,
            parts: this._dqParts ?? [
              {
                type: "Literal",
                pos: dqStart + 1,
                end: this._dqEnd,
                value: this._dqText,
                text: src.slice(dqStart + 1, this._dqEnd)
              }
            ]
          });
          litStart = pos;
        }
        continue;
      }
      if (ch === CH_DOLLAR && !(singleQuoted && src.charCodeAt(pos + 1) === CH_SQUOTE)) {
        const dollarStart = pos;
        this.pos = pos;
        this.readDollar(insideDoubleQuotes);
        pos = this.pos;
        text += this._resultText;
        if (bp) {
          if (this._resultPart) {
            if (dollarStart > litStart) {
              parts.push({
                type: "Literal",
                pos: litStart,
                end: dollarStart,
                value: litBuf,
                text: src.slice(litStart, dollarStart)
              });
              litBuf = "";
            }
            parts.push(this._resultPart);
            litStart = pos;
          } else {
            litBuf += this._resultText;
          }
        }
        continue;
      }
      if (ch === CH_BACKTICK) {
        const btStart = pos;
        this.pos = pos;
        this.readBacktickExpansion(insideDoubleQuotes);
        pos = this.pos;
        text += this._resultText;
        if (bp) {
          if (btStart > litStart) {
            parts.push({
              type: "Literal",
              pos: litStart,
              end: btStart,
              value: litBuf,
              text: src.slice(litStart, btStart)
            });
            litBuf = "";
          }
          parts.push(this._resultPart);
          litStart = pos;
        }
        continue;
      }
      if (!insideDoubleQuotes && !arithmetic && (ch === CH_LT || ch === CH_GT) && pos + 1 < len && src.charCodeAt(pos + 1) === CH_LPAREN) {
        const psStart = pos;
        this.pos = pos + 2;
        const inner = this.extractBalanced();
        pos = this.pos;
        const raw = src.slice(psStart, pos);
        text += raw;
        if (bp) {
          if (psStart > litStart) {
            parts.push({
              type: "Literal",
              pos: litStart,
              end: psStart,
              value: litBuf,
              text: src.slice(litStart, psStart)
            });
            litBuf = "";
          }
          parts.push(this.processSubstitution(psStart, raw, ch === CH_LT ? "<" : ">", inner));
          litStart = pos;
        }
        continue;
      }
      if (ch === CH_SQUOTE)
        singleQuoted = !singleQuoted;
      text += src[pos];
      if (bp) {
        litBuf += src[pos];
        if (globs && (ch === CH_STAR || ch === CH_QUESTION || ch === CH_LBRACKET))
          hasGlobs = true;
      }
      pos++;
    }
    if (bp && pos > litStart)
      parts.push({ type: "Literal", pos: litStart, end: pos, value: litBuf, text: src.slice(litStart, pos) });
    this.pos = pos;
    this._wordText = text;
    this._wordRaw = false;
    this._wordQuoted = false;
    this._wordHasExpansions = false;
    this._wordKeywordEligible = false;
    if (bp) {
      this._wordParts = parts.length > 1 || parts.length === 1 && (parts[0].type !== "Literal" || preserveLiteral) ? parts : null;
      if (hasGlobs)
        this._wordParts = parseGlobParts(src, start2, pos, this._wordParts) ?? null;
    }
  }
  subFieldParts(start2, end) {
    if (this._nestingDepth >= MAX_SYNTAX_NESTING)
      return void 0;
    return hasEmbeddedWordStructure(this.src, start2, end) ? this.parseSubFieldWord(start2, end).parts : parseGlobParts(this.src, start2, end, void 0);
  }
  // Parse a parameter-expansion sub-field (operand, slice bound, replacement pattern) over
  // the window [start, end) of the original source. Parsing in place \u2014 rather than against a
  // detached slice \u2014 gives the word and any nested substitutions absolute offsets, and
  // composes through nested ${...}. The `${...}` inner is a verbatim substring of the
  // source, so every sub-field offset maps straight back.
  parseSubFieldWord(start2, end, context = "word", arithmetic = false) {
    if (start2 >= end)
      return new WordImpl("", start2, start2);
    if (this._nestingDepth >= MAX_SYNTAX_NESTING)
      return new WordImpl(this.src.slice(start2, end), start2, end);
    this._nestingDepth++;
    const savedEnd = this.srcEnd;
    const savedBracketWindow = this._bracketWindow;
    const savedArithmeticBracketWindow = this._arithmeticBracketWindow;
    const savedPos = this.pos;
    const savedText = this._wordText;
    const savedParts = this._wordParts;
    const savedQuoted = this._wordQuoted;
    const savedKeywordEligible = this._wordKeywordEligible;
    this.srcEnd = end;
    this.pos = start2;
    this.readInnerWordText(context === "quoted", arithmetic, context === "word");
    const word = new WordImpl(this.src.slice(start2, end), start2, end);
    if (this._buildParts) {
      word.parts = this._wordParts ?? void 0;
    }
    this.srcEnd = savedEnd;
    this._bracketWindow = savedBracketWindow;
    this._arithmeticBracketWindow = savedArithmeticBracketWindow;
    this.pos = savedPos;
    this._wordText = savedText;
    this._wordParts = savedParts;
    this._wordQuoted = savedQuoted;
    this._wordKeywordEligible = savedKeywordEligible;
    this._nestingDepth--;
    return word;
  }
  skipSQ() {
    while (this.pos < this.srcEnd && this.src.charCodeAt(this.pos) !== CH_SQUOTE)
      this.pos++;
    if (this.pos < this.srcEnd)
      this.pos++;
  }
  skipAnsiCQuoted() {
    const quotePos = this.pos - 1;
    const result = decodeAnsiCQuoted(this.src, this.pos, this.srcEnd);
    this.pos = result.end;
    if (!result.closed)
      this.errors.push({ message: "unterminated ANSI-C quote", pos: quotePos });
  }
  // Plain quoted text is skipped here; the first `$(`, `${`, `$$`, backtick or the end of input
  // hands the rest to the quote scanner, which owns substitution and nesting-limit decisions.
  skipDQ() {
    const src = this.src;
    const len = this.srcEnd;
    this._unbalanced = false;
    if (this._nestingDepth < MAX_SYNTAX_NESTING) {
      while (this.pos < len) {
        const ch = src.charCodeAt(this.pos);
        if (ch === CH_DQUOTE) {
          this.pos++;
          return;
        }
        if (ch === CH_BACKSLASH) {
          this.pos = Math.min(this.pos + 2, len);
          continue;
        }
        if (ch === CH_BACKTICK)
          break;
        if (ch === CH_DOLLAR) {
          const next = src.charCodeAt(this.pos + 1);
          if (next === CH_LPAREN || next === CH_LBRACE || next === CH_DOLLAR)
            break;
        }
        this.pos++;
      }
    }
    this.extractBalanced(true, true);
  }
  skipSpacesAndTabs() {
    this.pos = skipBlanks(this.src, this.pos, this.srcEnd);
  }
  readDoubleQuoted(unescapeAll = false) {
    const src = this.src;
    const len = this.srcEnd;
    const contentStart = this.pos;
    let hasExpansions = false;
    const bp = this._buildParts;
    const bt = bp || this._buildValue;
    if (!bp) {
      let p = this.pos;
      while (p < len) {
        const c = src.charCodeAt(p);
        if (c === CH_DQUOTE) {
          this._dqText = bt ? src.slice(contentStart, p) : "";
          this._dqEnd = p;
          this.pos = p + 1;
          this._dqHasExpansions = false;
          this._dqParts = null;
          return;
        }
        if (c === CH_DOLLAR || c === CH_BACKTICK || c === CH_BACKSLASH)
          break;
        p++;
      }
    }
    let text = "";
    let parts = null;
    let litBuf = "";
    let litStart = bp ? this.pos : 0;
    while (this.pos < len && src.charCodeAt(this.pos) !== CH_DQUOTE) {
      const runStart = this.pos;
      while (this.pos < len) {
        const c = src.charCodeAt(this.pos);
        if (c === CH_DQUOTE || c === CH_BACKSLASH || c === CH_DOLLAR || c === CH_BACKTICK)
          break;
        this.pos++;
      }
      if (bt && this.pos > runStart) {
        const chunk6 = src.slice(runStart, this.pos);
        text += chunk6;
        if (bp)
          litBuf += chunk6;
      }
      if (this.pos >= len || src.charCodeAt(this.pos) === CH_DQUOTE)
        break;
      const ch = src.charCodeAt(this.pos);
      if (ch === CH_BACKSLASH) {
        this.pos++;
        if (this.pos < len) {
          const next = src.charCodeAt(this.pos);
          if (next === CH_NL) {
            this.pos++;
            continue;
          }
          if (bt) {
            if (unescapeAll || next === CH_DOLLAR || next === CH_BACKTICK || next === CH_DQUOTE || next === CH_BACKSLASH) {
              const c = src[this.pos];
              text += c;
              if (bp)
                litBuf += c;
            } else {
              const pair = "\\" + src[this.pos];
              text += pair;
              if (bp)
                litBuf += pair;
            }
          }
          this.pos++;
        }
        continue;
      }
      if (ch === CH_DOLLAR) {
        const afterDollar = this.pos + 1 < len ? src.charCodeAt(this.pos + 1) : 0;
        if (afterDollar === CH_DQUOTE || afterDollar === CH_SQUOTE) {
          if (bt) {
            text += "$";
            if (bp)
              litBuf += "$";
          }
          this.pos++;
          continue;
        }
        const expStart = this.pos;
        this.readDollar(true);
        if (bt)
          text += this._resultText;
        if (this._resultHasExpansion)
          hasExpansions = true;
        if (bp) {
          const rp = this._resultPart;
          if (rp && isDQChild(rp)) {
            if (!parts)
              parts = [];
            if (expStart > litStart) {
              parts.push({
                type: "Literal",
                pos: litStart,
                end: expStart,
                value: litBuf,
                text: src.slice(litStart, expStart)
              });
              litBuf = "";
            }
            parts.push(rp);
            litStart = this.pos;
          } else {
            litBuf += this._resultText;
          }
        }
        continue;
      }
      if (ch === CH_BACKTICK) {
        const btStart = this.pos;
        this.readBacktickExpansion(true);
        if (bt)
          text += this._resultText;
        hasExpansions = true;
        if (bp && this._resultPart && isDQChild(this._resultPart)) {
          if (!parts)
            parts = [];
          if (btStart > litStart) {
            parts.push({
              type: "Literal",
              pos: litStart,
              end: btStart,
              value: litBuf,
              text: src.slice(litStart, btStart)
            });
            litBuf = "";
          }
          parts.push(this._resultPart);
          litStart = this.pos;
        }
        continue;
      }
    }
    if (bp && parts && this.pos > litStart)
      parts.push({ type: "Literal", pos: litStart, end: this.pos, value: litBuf, text: src.slice(litStart, this.pos) });
    this._dqEnd = this.pos;
    if (this.pos < len)
      this.pos++;
    else
      this.errors.push({ message: "unterminated double quote", pos: contentStart - 1 });
    this._dqText = text;
    this._dqHasExpansions = hasExpansions;
    this._dqParts = parts;
  }
  readDollar(insideDoubleQuotes = false) {
    const dollarPos = this.pos;
    this.pos++;
    const src = this.src;
    const len = this.srcEnd;
    const bt = this._buildParts || this._buildValue;
    if (this.pos >= len) {
      this._resultText = "$";
      this._resultIsRaw = true;
      this._resultHasExpansion = false;
      this._resultPart = void 0;
      return;
    }
    const logicalPos = skipLineContinuations(src, this.pos, len);
    if (logicalPos > this.pos && src.charCodeAt(logicalPos) === CH_LPAREN && src.charCodeAt(logicalPos + 1) !== CH_LPAREN)
      this.pos = logicalPos;
    const ch = src.charCodeAt(this.pos);
    if (ch === CH_LPAREN) {
      if (this.pos + 1 < len && src.charCodeAt(this.pos + 1) === CH_LPAREN) {
        const savedPos = this.pos;
        const savedErrors = this.errors.length;
        this.readArithmeticExpansion(dollarPos);
        if (!this._notArithmetic)
          return;
        this.errors.length = savedErrors;
        this.pos = savedPos;
      }
      this.readCommandSubstitution(dollarPos);
      return;
    }
    if (ch === CH_LBRACE) {
      const after = this.pos + 1 < len ? src.charCodeAt(this.pos + 1) : 0;
      if (after === CH_SPACE || after === CH_TAB || after === CH_NL) {
        this.readBraceCommandSubstitution();
        return;
      }
      if (after === CH_PIPE) {
        this.readValueSubstitution();
        return;
      }
      this.readParameterExpansion(insideDoubleQuotes);
      return;
    }
    if (ch === CH_SQUOTE) {
      this.pos++;
      if (bt) {
        const value = this.readAnsiCQuoted();
        this._resultText = value;
        this._resultPart = this._buildParts ? { type: "AnsiCQuoted", pos: dollarPos, end: this.pos, text: src.slice(dollarPos, this.pos), value } : void 0;
      } else {
        this.skipAnsiCQuoted();
        this._resultText = "";
        this._resultPart = void 0;
      }
      this._resultIsRaw = false;
      this._resultHasExpansion = false;
      return;
    }
    if (ch === CH_DQUOTE) {
      this.pos++;
      this.readDoubleQuoted(insideDoubleQuotes);
      this._resultText = this._dqText;
      this._resultIsRaw = false;
      this._resultHasExpansion = this._dqHasExpansions;
      if (this._buildParts) {
        const text = src.slice(dollarPos, this.pos);
        this._resultPart = {
          type: "LocaleString",
          pos: dollarPos,
          end: this.pos,
          text,
          parts: this._dqParts ?? [
            {
              type: "Literal",
              pos: dollarPos + 2,
              end: this._dqEnd,
              value: this._dqText,
              text: src.slice(dollarPos + 2, this._dqEnd)
            }
          ]
        };
      } else {
        this._resultPart = void 0;
      }
      return;
    }
    if (ch === CH_AT || ch === CH_STAR || ch === CH_HASH || ch === CH_QUESTION || ch === CH_DASH || ch === CH_DOLLAR || ch === CH_BANG || ch >= CH_0 && ch <= CH_9) {
      this.pos++;
      const text = bt ? src.slice(this.pos - 2, this.pos) : "";
      this._resultText = text;
      this._resultIsRaw = true;
      this._resultHasExpansion = false;
      this._resultPart = this._buildParts ? { type: "SimpleExpansion", pos: dollarPos, end: this.pos, text } : void 0;
      return;
    }
    if (ch < 128 && isIdChar[ch] & 1) {
      const namePos = this.pos - 1;
      while (this.pos < len) {
        const c = src.charCodeAt(this.pos);
        if (c < 128 && isIdChar[c] & 2)
          this.pos++;
        else
          break;
      }
      const text = bt ? src.slice(namePos, this.pos) : "";
      this._resultText = text;
      this._resultIsRaw = true;
      this._resultHasExpansion = false;
      this._resultPart = this._buildParts ? { type: "SimpleExpansion", pos: dollarPos, end: this.pos, text } : void 0;
      return;
    }
    if (ch === CH_LBRACKET) {
      const errorCount = this._errors === null ? 0 : this._errors.length;
      const close = this.findClosingArithmeticBracket(this.pos + 1);
      if (close !== -1) {
        const bodyStart = this.pos + 1;
        const body = src.slice(bodyStart, close);
        this.pos = close + 1;
        const text = bt ? src.slice(dollarPos, this.pos) : "";
        this._resultText = text;
        this._resultIsRaw = true;
        this._resultHasExpansion = false;
        this._resultPart = this._buildParts ? this.arithmeticExpansion(bodyStart - 2, text, body, bodyStart) : void 0;
        return;
      }
      if (this._errors !== null)
        this._errors.length = errorCount;
    }
    this._resultText = "$";
    this._resultIsRaw = true;
    this._resultHasExpansion = false;
    this._resultPart = void 0;
  }
  scanArithmeticBody() {
    this._notArithmetic = false;
    this._arithUnterminated = false;
    this.pos += 2;
    let depth = 1;
    let parenDepth = 0;
    let parentParenDepth = 0;
    let parenDepths;
    let reported = false;
    const src = this.src;
    const len = this.srcEnd;
    const start2 = this.pos;
    while (this.pos < len && depth > 0) {
      const c = src.charCodeAt(this.pos);
      if (c === CH_BACKSLASH) {
        this.pos += this.pos + 1 < len ? 2 : 1;
      } else if (c === CH_SQUOTE) {
        this.pos++;
        this.skipSQ();
      } else if (c === CH_DQUOTE) {
        this.pos++;
        this.skipDQ();
      } else if (c === CH_BACKTICK) {
        this.pos++;
        while (this.pos < len && src.charCodeAt(this.pos) !== CH_BACKTICK) {
          if (src.charCodeAt(this.pos) === CH_BACKSLASH)
            this.pos++;
          this.pos++;
        }
        if (this.pos < len)
          this.pos++;
      } else if (c === CH_DOLLAR && this.pos + 2 < len && src.charCodeAt(this.pos + 1) === CH_LPAREN && src.charCodeAt(this.pos + 2) !== CH_LPAREN) {
        const dollarPos = this.pos;
        this.pos += 2;
        this.extractBalanced();
        if (this._unbalanced)
          this.errors.push({ message: "unterminated command substitution", pos: dollarPos });
      } else if (c === CH_DOLLAR && this.pos + 1 < len && src.charCodeAt(this.pos + 1) === CH_LBRACE) {
        const close = this.findClosingBrace(this.pos + 2, len);
        this.pos = close === -1 ? len : close + 1;
      } else if ((c === CH_LT || c === CH_GT) && this.pos + 1 < len && src.charCodeAt(this.pos + 1) === CH_LPAREN) {
        this.pos += 2;
        this.extractBalanced();
      } else if (c === CH_LPAREN) {
        if (src.charCodeAt(this.pos - 1) === CH_DOLLAR && src.charCodeAt(this.pos + 1) === CH_LPAREN) {
          if (depth === 1)
            parentParenDepth = parenDepth;
          else
            (parenDepths ?? (parenDepths = [])).push(parenDepth);
          depth++;
          parenDepth = 0;
          if (depth + this._nestingDepth > MAX_SYNTAX_NESTING && !reported) {
            this.errors.push({ message: "maximum arithmetic expansion nesting depth exceeded", pos: this.pos - 1 });
            reported = true;
          }
          this.pos += 2;
        } else {
          if (++parenDepth + depth - 1 + this._nestingDepth > MAX_SYNTAX_NESTING && !reported) {
            this.errors.push({ message: "maximum arithmetic expression nesting depth exceeded", pos: this.pos });
            reported = true;
          }
          this.pos++;
        }
      } else if (c === CH_RPAREN && parenDepth > 0) {
        parenDepth--;
        this.pos++;
      } else if (c === CH_RPAREN && this.pos + 1 < len && src.charCodeAt(this.pos + 1) === CH_RPAREN) {
        if (--depth === 0) {
          this.pos += 2;
          break;
        }
        parenDepth = depth === 1 ? parentParenDepth : parenDepths.pop();
        this.pos += 2;
      } else if (c === CH_RPAREN && depth === 1) {
        this._notArithmetic = true;
        return "";
      } else {
        this.pos++;
      }
    }
    const bt = this._buildParts || this._buildValue;
    if (depth > 0) {
      this._arithUnterminated = true;
      return bt ? src.slice(start2, this.pos) : "";
    }
    return bt ? src.slice(start2, this.pos - 2) : "";
  }
  readArithmeticExpansion(dollarPos) {
    const bodyStart = this.pos + 2;
    const body = this.scanArithmeticBody();
    if (this._notArithmetic)
      return;
    if (this._arithUnterminated)
      this.errors.push({ message: "unterminated arithmetic expansion", pos: dollarPos });
    const text = this._buildParts || this._buildValue ? this.src.slice(dollarPos, this.pos) : "";
    this._resultText = text;
    this._resultIsRaw = true;
    this._resultHasExpansion = false;
    this._resultPart = this._buildParts ? this.arithmeticExpansion(dollarPos, text, body, bodyStart) : void 0;
  }
  arithmeticExpansion(pos, text, body, bodyStart) {
    return new ArithmeticExpansionImpl(pos, this.pos, text, {
      source: this.src,
      body,
      offset: bodyStart,
      depth: this._nestingDepth,
      context: this.substitutionContext
    });
  }
  readArithmeticCommand(out, tokenStart) {
    const savedBuildValue = this._buildValue;
    this._buildValue = true;
    const body = this.scanArithmeticBody();
    this._buildValue = savedBuildValue;
    if (this._arithUnterminated)
      this.errors.push({ message: "unterminated arithmetic command", pos: tokenStart });
    setToken(out, Token.ArithCmd, body, tokenStart, this.pos);
  }
  readCommandSubstitution(dollarPos) {
    const openPos = this.pos;
    this.pos++;
    const inner = this.extractBalanced();
    if (this._unbalanced)
      this.errors.push({ message: "unterminated command substitution", pos: dollarPos });
    const bt = this._buildParts || this._buildValue;
    const rawText = bt ? this.src.slice(dollarPos, this.pos) : "";
    const text = !bt || openPos === dollarPos + 1 ? rawText : "$" + this.src.slice(openPos, this.pos);
    this._resultText = text;
    this._resultIsRaw = openPos === dollarPos + 1;
    this._resultHasExpansion = true;
    if (this._buildParts) {
      this._resultPart = this.commandExpansion(dollarPos, rawText, openPos + 1, inner, !this._unbalanced);
    } else {
      this._resultPart = void 0;
    }
  }
  readBraceCommandSubstitution() {
    this.readBraceSubstitution(1);
  }
  readValueSubstitution() {
    this.readBraceSubstitution(2);
  }
  readBraceSubstitution(skip) {
    const dollarPos = this.pos - 1;
    this.pos += skip;
    const src = this.src;
    const len = this.srcEnd;
    let depth = 1;
    const start2 = this.pos;
    while (this.pos < len) {
      const c = src.charCodeAt(this.pos);
      if (c === CH_LBRACE)
        depth++;
      else if (c === CH_RBRACE) {
        if (--depth === 0) {
          this.pos++;
          break;
        }
      } else if (c === CH_SQUOTE) {
        this.pos++;
        this.skipSQ();
        continue;
      } else if (c === CH_DQUOTE) {
        this.pos++;
        this.skipDQ();
        continue;
      } else if (c === CH_BACKSLASH)
        this.pos++;
      this.pos++;
    }
    this._resultIsRaw = true;
    this._resultHasExpansion = true;
    if (this._buildParts || this._buildValue) {
      const rawInner = src.slice(start2, this.pos - 1);
      const inner = rawInner.trim();
      const text = src.slice(dollarPos, this.pos);
      this._resultText = text;
      if (this._buildParts) {
        const innerStart = start2 + (rawInner.length - rawInner.trimStart().length);
        this._resultPart = this.commandExpansion(dollarPos, text, innerStart, inner);
      } else {
        this._resultPart = void 0;
      }
    } else {
      this._resultText = "";
      this._resultPart = void 0;
    }
  }
  readBacktickExpansion(insideDoubleQuotes = false) {
    this.pos++;
    const src = this.src;
    const len = this.srcEnd;
    const start2 = this.pos;
    if (!this._buildParts && !this._buildValue) {
      while (this.pos < len && src.charCodeAt(this.pos) !== CH_BACKTICK) {
        if (src.charCodeAt(this.pos) === CH_BACKSLASH && this.pos + 1 < len)
          this.pos++;
        this.pos++;
      }
      if (this.pos < len)
        this.pos++;
      else
        this.errors.push({ message: "unterminated backtick", pos: start2 - 1 });
      this._resultText = "";
      this._resultIsRaw = false;
      this._resultHasExpansion = true;
      this._resultPart = void 0;
      return;
    }
    let inner = "";
    let hasEscapes = false;
    while (this.pos < len && src.charCodeAt(this.pos) !== CH_BACKTICK) {
      if (src.charCodeAt(this.pos) === CH_BACKSLASH) {
        hasEscapes = true;
        break;
      }
      this.pos++;
    }
    if (!hasEscapes) {
      inner = src.slice(start2, this.pos);
    } else {
      inner = src.slice(start2, this.pos);
      while (this.pos < len && src.charCodeAt(this.pos) !== CH_BACKTICK) {
        if (src.charCodeAt(this.pos) === CH_BACKSLASH) {
          this.pos++;
          if (this.pos < len) {
            const c = src.charCodeAt(this.pos);
            if (c === CH_DOLLAR || c === CH_BACKTICK || c === CH_BACKSLASH || insideDoubleQuotes && c === CH_DQUOTE) {
              inner += src[this.pos];
            } else {
              inner += "\\" + src[this.pos];
            }
            this.pos++;
          }
        } else {
          const runStart = this.pos;
          while (this.pos < len) {
            const c = src.charCodeAt(this.pos);
            if (c === CH_BACKTICK || c === CH_BACKSLASH)
              break;
            this.pos++;
          }
          inner += src.slice(runStart, this.pos);
        }
      }
    }
    if (this.pos < len)
      this.pos++;
    else
      this.errors.push({ message: "unterminated backtick", pos: start2 - 1 });
    const text = src.slice(start2 - 1, this.pos);
    this._resultText = inner;
    this._resultHasExpansion = true;
    if (this._buildParts) {
      this._resultPart = hasEscapes ? this.decodedCommandExpansion(start2 - 1, text, inner) : this.commandExpansion(start2 - 1, text, start2, inner);
    } else {
      this._resultPart = void 0;
    }
  }
  readParameterExpansion(insideDoubleQuotes) {
    const src = this.src;
    const len = this.srcEnd;
    const start2 = this.pos;
    this.pos++;
    let depth = 1;
    let reported = false;
    while (this.pos < len && depth > 0) {
      const ch = src.charCodeAt(this.pos);
      if (ch === CH_DOLLAR) {
        const next = this.pos + 1 < len ? src.charCodeAt(this.pos + 1) : 0;
        if (next === CH_LBRACE) {
          depth++;
          if (this._nestingDepth + depth > MAX_SYNTAX_NESTING && !reported) {
            this.errors.push({ message: "maximum parameter expansion nesting depth exceeded", pos: this.pos });
            reported = true;
          }
          this.pos += 2;
          continue;
        }
        if (next === CH_DOLLAR) {
          this.pos += 2;
          continue;
        }
        if (next === CH_LPAREN) {
          const dollarPos = this.pos;
          this.pos += 2;
          this.extractBalanced();
          if (this._unbalanced)
            this.errors.push({ message: "unterminated command substitution", pos: dollarPos });
          continue;
        }
      } else if (ch === CH_BACKTICK) {
        this.pos++;
        while (this.pos < len && src.charCodeAt(this.pos) !== CH_BACKTICK) {
          if (src.charCodeAt(this.pos) === CH_BACKSLASH)
            this.pos++;
          this.pos++;
        }
        if (this.pos < len)
          this.pos++;
        continue;
      } else if (ch === CH_RBRACE) {
        if (--depth === 0) {
          this.pos++;
          break;
        }
      } else if (ch === CH_BACKSLASH) {
        if (this.pos + 1 < len)
          this.pos++;
      } else if (ch === CH_SQUOTE) {
        this.pos++;
        if (this.pos > start2 + 1 && src.charCodeAt(this.pos - 2) === CH_DOLLAR)
          this.skipAnsiCQuoted();
        else
          this.skipSQ();
        continue;
      } else if (ch === CH_DQUOTE) {
        this.pos++;
        this.skipDQ();
        continue;
      }
      this.pos++;
    }
    const closed = depth === 0;
    if (!closed)
      this.errors.push({ message: "unterminated parameter expansion", pos: start2 - 1 });
    const text = this._buildParts || this._buildValue ? src.slice(start2 - 1, this.pos) : "";
    this._resultText = text;
    this._resultIsRaw = true;
    this._resultHasExpansion = false;
    if (this._buildParts) {
      const inner = src.slice(start2 + 1, closed ? this.pos - 1 : this.pos);
      this._resultPart = this.parseParamInner(text, inner, start2 + 1, insideDoubleQuotes);
    } else {
      this._resultPart = void 0;
    }
  }
  // `innerStart` is the absolute offset of `inner` in the original source, so each sub-field
  // word is parsed in place at its true position. `sub(a, b)` maps inner-relative offsets to
  // that absolute window.
  parseParamInner(text, inner, innerStart, insideDoubleQuotes) {
    const result = {
      type: "ParameterExpansion",
      pos: innerStart - 2,
      end: this.pos,
      text,
      parameter: "",
      parameterPos: innerStart,
      parameterEnd: innerStart,
      prefix: void 0,
      index: void 0,
      operation: void 0
    };
    const ilen = inner.length;
    if (ilen === 0)
      return result;
    const sub = (a, b, context = "word") => this.parseSubFieldWord(innerStart + a, innerStart + b, context);
    const closeBracket = (start2) => {
      const close = this.findClosingBracket(innerStart + start2, innerStart + ilen);
      return close === -1 ? -1 : close - innerStart;
    };
    let i = 0;
    if (ilen > 1 && inner.charCodeAt(0) === CH_BANG) {
      result.prefix = "!";
      i = 1;
    }
    if (ilen > 1 && inner.charCodeAt(0) === CH_HASH) {
      const nameEnd = this.scanParamName(inner, 1);
      let parameterEnd = nameEnd;
      let indexEnd = -1;
      if (parameterEnd < ilen && inner.charCodeAt(parameterEnd) === CH_LBRACKET) {
        indexEnd = closeBracket(parameterEnd + 1);
        if (indexEnd !== -1)
          parameterEnd = indexEnd + 1;
      }
      if (nameEnd > 1 && parameterEnd === ilen) {
        result.prefix = "#";
        result.parameter = inner.slice(1, nameEnd);
        result.parameterPos = innerStart + 1;
        result.parameterEnd = innerStart + nameEnd;
        if (indexEnd !== -1)
          result.index = sub(nameEnd + 1, indexEnd, "embedded");
        return result;
      }
    }
    const nameStart = i;
    i = this.scanParamName(inner, i);
    result.parameter = inner.slice(nameStart, i);
    result.parameterPos = innerStart + nameStart;
    result.parameterEnd = innerStart + i;
    if (i < ilen && inner.charCodeAt(i) === CH_LBRACKET) {
      const closeB = closeBracket(i + 1);
      if (closeB !== -1) {
        result.index = sub(i + 1, closeB, "embedded");
        i = closeB + 1;
      }
    }
    if (i >= ilen)
      return result;
    const pos = innerStart + i;
    const end = innerStart + ilen;
    const opChar = inner.charCodeAt(i);
    const nextChar = inner.charCodeAt(i + 1);
    const defaultChar = inner[opChar === CH_COLON ? i + 1 : i];
    if (defaultChar === "-" || defaultChar === "=" || defaultChar === "+" || defaultChar === "?") {
      const operandStart = i + (opChar === CH_COLON ? 2 : 1);
      result.operation = {
        type: "Default",
        pos,
        end,
        operatorEnd: innerStart + operandStart,
        operator: opChar === CH_COLON ? `:${defaultChar}` : defaultChar,
        operand: sub(operandStart, ilen, insideDoubleQuotes ? "quoted" : "word")
      };
      return result;
    }
    if (opChar === CH_COLON) {
      i++;
      const sliceStart = innerStart + i;
      const colonIdx = findUnnested(inner.slice(i), CH_COLON, true, (index, quoted) => {
        return this.findNestedShellEnd(sliceStart + index, end, quoted) - sliceStart;
      });
      result.operation = {
        type: "Slice",
        pos,
        end,
        operatorEnd: sliceStart,
        operator: ":",
        offset: sub(i, colonIdx === -1 ? ilen : i + colonIdx, "embedded"),
        length: colonIdx === -1 ? void 0 : sub(i + colonIdx + 1, ilen, "embedded")
      };
      return result;
    }
    if (opChar === CH_HASH || opChar === CH_PERCENT) {
      const doubled = nextChar === opChar;
      const operator = opChar === CH_HASH ? doubled ? "##" : "#" : doubled ? "%%" : "%";
      const operandStart = i + (doubled ? 2 : 1);
      result.operation = {
        type: "Remove",
        pos,
        end,
        operatorEnd: innerStart + operandStart,
        operator,
        operand: sub(operandStart, ilen)
      };
      return result;
    }
    if (opChar === CH_SLASH) {
      i++;
      let operator = "/";
      if (nextChar === CH_SLASH || nextChar === CH_HASH || nextChar === CH_PERCENT) {
        operator = nextChar === CH_SLASH ? "//" : nextChar === CH_HASH ? "/#" : "/%";
        i++;
      }
      let separatorStart = i;
      if (nextChar === CH_SLASH) {
        separatorStart = skipLineContinuations(inner, i, ilen);
        if (inner.charCodeAt(separatorStart) === CH_SLASH)
          separatorStart++;
      }
      const sepIdx = findUnnested(inner.slice(separatorStart), CH_SLASH);
      const patternEnd = sepIdx === -1 ? ilen : separatorStart + sepIdx;
      result.operation = {
        type: "Replace",
        pos,
        end,
        operatorEnd: innerStart + i,
        operator,
        pattern: sub(i, patternEnd),
        replacement: sub(sepIdx === -1 ? ilen : patternEnd + 1, ilen)
      };
      return result;
    }
    if (opChar === CH_CARET || opChar === CH_COMMA) {
      const doubled = nextChar === opChar;
      const operator = opChar === CH_CARET ? doubled ? "^^" : "^" : doubled ? ",," : ",";
      const operandStart = i + (doubled ? 2 : 1);
      result.operation = {
        type: "CaseModification",
        pos,
        end,
        operatorEnd: innerStart + operandStart,
        operator,
        operand: operandStart === ilen ? void 0 : sub(operandStart, ilen)
      };
      return result;
    }
    if (result.prefix === "!" && result.index === void 0 && i + 1 === ilen && (opChar === CH_AT || opChar === CH_STAR)) {
      result.operation = { type: "Names", pos, end, operatorEnd: end, operator: opChar === CH_AT ? "@" : "*" };
      return result;
    }
    if (opChar === CH_AT) {
      result.operation = {
        type: "Transform",
        pos,
        end,
        operatorEnd: pos + 1,
        operator: "@",
        operand: sub(i + 1, ilen)
      };
      return result;
    }
    result.operation = { type: "Unknown", pos, end, operatorEnd: end, operator: inner.slice(i) };
    return result;
  }
  findNestedShellEnd(start2, end, quoted) {
    const ch = this.src.charCodeAt(start2);
    if (ch === CH_BACKTICK) {
      let pos = start2 + 1;
      while (pos < end) {
        const current = this.src.charCodeAt(pos);
        if (current === CH_BACKSLASH) {
          pos += 2;
          continue;
        }
        pos++;
        if (current === CH_BACKTICK)
          return pos;
      }
      return end;
    }
    let close;
    if (ch === CH_DOLLAR) {
      const next = start2 + 1;
      if (next < end && this.src.charCodeAt(next) === CH_LBRACE) {
        close = this.findClosingBrace(next + 1, end);
      } else {
        const open = skipLineContinuations(this.src, next, end);
        if (open >= end || this.src.charCodeAt(open) !== CH_LPAREN)
          return start2;
        close = this.findClosingParenthesis(open + 1, end);
      }
    } else {
      const open = start2 + 1;
      if (quoted || ch !== CH_LT && ch !== CH_GT || open >= end || this.src.charCodeAt(open) !== CH_LPAREN) {
        return start2;
      }
      close = this.findClosingParenthesis(open + 1, end);
    }
    return close === -1 ? end : close + 1;
  }
  scanParamName(s, start2) {
    let i = start2;
    if (i >= s.length)
      return i;
    const c = s.charCodeAt(i);
    if (c === CH_AT || c === CH_STAR || c === CH_HASH || c === CH_QUESTION || c === CH_DASH || c === CH_DOLLAR || c === CH_BANG) {
      return i + 1;
    }
    if (c >= CH_0 && c <= CH_9) {
      while (i < s.length && s.charCodeAt(i) >= CH_0 && s.charCodeAt(i) <= CH_9)
        i++;
      return i;
    }
    if (c >= CH_a && c <= CH_z || c >= CH_A && c <= CH_Z || c === CH_UNDERSCORE) {
      i++;
      while (i < s.length) {
        const ch = s.charCodeAt(i);
        if (ch >= CH_a && ch <= CH_z || ch >= CH_A && ch <= CH_Z || ch >= CH_0 && ch <= CH_9 || ch === CH_UNDERSCORE)
          i++;
        else
          break;
      }
    }
    return i;
  }
  readAnsiCQuoted() {
    const quotePos = this.pos - 1;
    const result = decodeAnsiCQuoted(this.src, this.pos, this.srcEnd);
    this.pos = result.end;
    if (!result.closed)
      this.errors.push({ message: "unterminated ANSI-C quote", pos: quotePos });
    return result.value;
  }
  // Quotes resume when a nested substitution returns to their parenthesis depth.
  extractBalanced(useGrammar = true, quoteOnly = false) {
    const src = this.src;
    const len = this.srcEnd;
    const bt = this._buildParts || this._buildValue;
    let depth = quoteOnly ? 0 : 1;
    const start2 = this.pos;
    this._unbalanced = false;
    const knownEnd = useGrammar && !quoteOnly ? this.substitutionContext.boundaries?.get(start2) : void 0;
    if (knownEnd !== void 0 && knownEnd <= len && this._nestingDepth < MAX_SYNTAX_NESTING) {
      this.pos = knownEnd;
      return bt ? src.slice(start2, knownEnd - 1) : "";
    }
    let wordStart = true;
    while (!quoteOnly && this.pos < len) {
      const c = src.charCodeAt(this.pos);
      if (c === CH_RPAREN) {
        const result = bt ? src.slice(start2, this.pos) : "";
        this.pos++;
        return result;
      } else if (c === CH_LPAREN || c === CH_BACKSLASH || c === CH_SQUOTE || c === CH_DQUOTE || c === CH_BACKTICK || c === CH_DOLLAR && (src.charCodeAt(this.pos + 1) === CH_SQUOTE || src.charCodeAt(this.pos + 1) === CH_DOLLAR || src.charCodeAt(this.pos + 1) === CH_LBRACE)) {
        break;
      } else if (c === CH_HASH && wordStart) {
        break;
      } else if (c === 99 && wordStart && this.pos + 3 < len && src.charCodeAt(this.pos + 1) === 97 && src.charCodeAt(this.pos + 2) === 115 && src.charCodeAt(this.pos + 3) === 101 && (this.pos + 4 >= len || src.charCodeAt(this.pos + 4) < 128 && charType[src.charCodeAt(this.pos + 4)] & 1)) {
        break;
      } else {
        if (c === CH_LT && this.pos + 1 < len) {
          const next = src.charCodeAt(this.pos + 1);
          if (next === CH_LT || next === CH_BACKSLASH)
            break;
        }
        wordStart = c < 128 && (charType[c] & 1) !== 0;
        this.pos++;
      }
    }
    const errorCount = this._errors?.length ?? 0;
    let caseDepth = 0;
    let caseParens = 0;
    let argumentCases = 0;
    const wordStartAfterParen = [];
    let pendingDelims = null;
    let scripts;
    let arithBase = -1;
    let arithExtent = start2 >= 2 && src.charCodeAt(start2) === CH_LPAREN && src.charCodeAt(start2 - 1) === CH_LPAREN && src.charCodeAt(start2 - 2) === CH_DOLLAR;
    let substitutions = 0;
    let reported = false;
    const quotes = quoteOnly ? [{ close: CH_DQUOTE, depth: 0 }] : [];
    let quotedDepth = quoteOnly ? 1 : 0;
    let parameterDepth = 0;
    let arithmeticOpens;
    let continuedDollarPos = -1;
    let continuedParenPos = -1;
    let escapedEnd = -1;
    let lastParenEnd = -1;
    let checkedGrammar = false;
    while (this.pos < len && (depth > 0 || quotes.length > 0)) {
      let ch = src.charCodeAt(this.pos);
      const quote = quotes.length === 0 ? void 0 : quotes[quotes.length - 1];
      if (quote !== void 0 && quote.depth === depth) {
        let commandOpen = false;
        if (ch === CH_BACKSLASH) {
          this.pos = Math.min(this.pos + 2, len);
          continue;
        }
        if (ch === quote.close) {
          quotes.pop();
          if (ch === CH_DQUOTE)
            quotedDepth--;
          else
            parameterDepth--;
          this.pos++;
          if (quoteOnly && depth === 0 && quotes.length === 0)
            return "";
          continue;
        }
        if (ch === CH_DQUOTE) {
          quotes.push({ close: CH_DQUOTE, depth });
          quotedDepth++;
        } else if (ch === CH_SQUOTE && quote.close === CH_RBRACE) {
          this.pos++;
          this.skipSQ();
          continue;
        } else if (ch === CH_BACKTICK) {
          this.pos++;
          while (this.pos < len && src.charCodeAt(this.pos) !== CH_BACKTICK) {
            if (src.charCodeAt(this.pos) === CH_BACKSLASH)
              this.pos++;
            if (this.pos < len)
              this.pos++;
          }
          if (this.pos < len)
            this.pos++;
          continue;
        } else if (ch === CH_DOLLAR) {
          const next = src.charCodeAt(this.pos + 1);
          if (next === CH_SQUOTE && quote.close === CH_RBRACE) {
            this.pos += 2;
            this.skipAnsiCQuoted();
            continue;
          }
          if (next === CH_LBRACE) {
            quotes.push({ close: CH_RBRACE, depth });
            parameterDepth++;
            this.pos++;
          } else if (next === CH_LPAREN) {
            this.pos++;
            ch = CH_LPAREN;
            commandOpen = true;
          } else if (next === CH_DOLLAR) {
            this.pos += src.charCodeAt(this.pos + 2) === CH_LPAREN ? 1 : 2;
            continue;
          }
        }
        if (!reported && this._nestingDepth + Math.max(quotedDepth, parameterDepth) > MAX_SYNTAX_NESTING) {
          this.errors.push({ message: "maximum word nesting depth exceeded", pos: this.pos });
          reported = true;
        }
        if (!commandOpen) {
          this.pos++;
          while (this.pos < len) {
            const c = src.charCodeAt(this.pos);
            if (c === CH_BACKSLASH || c === CH_DQUOTE || c === CH_DOLLAR || c === CH_BACKTICK || c === CH_RBRACE || c === CH_SQUOTE)
              break;
            this.pos++;
          }
          continue;
        }
      }
      if (ch === CH_HASH && lastParenEnd !== -1 && !arithExtent && arithBase < 0 && useGrammar && !checkedGrammar && this._nestingDepth + (scripts?.length ?? 0) < MAX_SYNTAX_NESTING && skipBlanks(src, lastParenEnd, len) === this.pos) {
        checkedGrammar = true;
        const scope = scripts?.[scripts.length - 1];
        const end = this.findSubstitutionEnd(scope?.start ?? start2, len, this._nestingDepth + (scripts?.length ?? 0) + 1);
        if (end !== -1) {
          if (scope === void 0) {
            this.pos = end;
            return bt ? src.slice(start2, end - 1) : "";
          }
          this.pos = end - 1;
          depth = scope.depth + 1;
          caseDepth = 0;
          caseParens = 0;
          argumentCases = 0;
          wordStartAfterParen.length = scope.parens + 1;
          ch = CH_RPAREN;
        }
      }
      if (ch === CH_LPAREN) {
        const prev = this.pos > start2 && this.pos !== escapedEnd ? src.charCodeAt(this.pos - 1) : 0;
        const commandDollarPos = prev === CH_DOLLAR ? this.pos - 1 : this.pos === continuedParenPos ? continuedDollarPos : -1;
        const wordParen = commandDollarPos !== -1 || prev === CH_LT || prev === CH_GT || prev === CH_EQ || prev === CH_AT || prev === CH_QUESTION || prev === CH_STAR || prev === CH_PLUS || prev === CH_BANG || prev === CH_LPAREN && wordStartAfterParen[wordStartAfterParen.length - 1] === false || arithExtent && this.pos === start2;
        const script = commandDollarPos !== -1 && src.charCodeAt(this.pos + 1) !== CH_LPAREN || (prev === CH_LT || prev === CH_GT) && arithBase < 0 && !arithExtent;
        if (script) {
          (scripts ?? (scripts = [])).push({
            start: this.pos + 1,
            dollar: commandDollarPos,
            depth,
            parens: wordStartAfterParen.length,
            caseDepth,
            caseParens,
            argumentCases,
            arithBase,
            arithExtent,
            substitutions,
            checkedGrammar,
            pendingDelims
          });
          caseDepth = 0;
          caseParens = 0;
          argumentCases = 0;
          arithBase = -1;
          arithExtent = false;
          checkedGrammar = false;
          pendingDelims = null;
        }
        wordStartAfterParen.push(!wordParen);
        wordStart = true;
        if (!script && arithBase < 0 && this.pos + 1 < len && src.charCodeAt(this.pos + 1) === CH_LPAREN) {
          arithBase = depth;
        }
        if (commandDollarPos !== -1) {
          if (script)
            substitutions++;
          else
            (arithmeticOpens ?? (arithmeticOpens = [])).push(depth);
          if (substitutions + (arithmeticOpens?.length ?? 0) + this._nestingDepth + (quoteOnly ? 0 : 1) > MAX_SYNTAX_NESTING && !reported) {
            this.errors.push({ message: "maximum command substitution nesting depth exceeded", pos: commandDollarPos });
            reported = true;
          }
        }
        continuedDollarPos = -1;
        continuedParenPos = -1;
        depth++;
        if (caseDepth > 0)
          caseParens++;
        this.pos++;
      } else if (ch === CH_RPAREN) {
        if (caseDepth > 0 && caseParens === 0) {
          this.pos++;
          wordStart = true;
        } else {
          if (caseDepth > 0)
            caseParens--;
          depth--;
          if (depth === 0 && !quoteOnly) {
            const result = bt ? src.slice(start2, this.pos) : "";
            this.pos++;
            return result;
          }
          if (depth <= arithBase)
            arithBase = -1;
          if (arithmeticOpens !== void 0) {
            while (arithmeticOpens.length > 0 && arithmeticOpens[arithmeticOpens.length - 1] >= depth)
              arithmeticOpens.pop();
          }
          wordStart = wordStartAfterParen.pop() ?? true;
          this.pos++;
          const scope = scripts?.[scripts.length - 1];
          if (scope !== void 0 && scope.depth === depth) {
            scripts.pop();
            caseDepth = scope.caseDepth;
            caseParens = scope.caseParens;
            argumentCases = scope.argumentCases;
            arithBase = scope.arithBase;
            arithExtent = scope.arithExtent;
            substitutions = scope.substitutions;
            checkedGrammar = scope.checkedGrammar;
            pendingDelims = scope.pendingDelims;
          }
        }
        lastParenEnd = this.pos;
      } else if (ch === CH_BACKSLASH) {
        if (this.pos > start2 && src.charCodeAt(this.pos - 1) === CH_DOLLAR) {
          const logicalPos = skipLineContinuations(src, this.pos, len);
          if (logicalPos > this.pos && src.charCodeAt(logicalPos) === CH_LPAREN && src.charCodeAt(logicalPos + 1) !== CH_LPAREN) {
            continuedDollarPos = this.pos - 1;
            continuedParenPos = logicalPos;
          }
        }
        this.pos++;
        if (this.pos < len) {
          if (src.charCodeAt(this.pos) !== CH_NL) {
            wordStart = false;
          }
          this.pos++;
        }
        escapedEnd = this.pos;
      } else if (ch === CH_DOLLAR) {
        const next = src.charCodeAt(++this.pos);
        if (next === CH_SQUOTE) {
          this.pos++;
          this.skipAnsiCQuoted();
        } else if (next === CH_DOLLAR) {
          this.pos++;
        } else if (next === CH_LBRACE && !isBraceCommandOpener(src.charCodeAt(this.pos + 1))) {
          quotes.push({ close: CH_RBRACE, depth });
          parameterDepth++;
          this.pos++;
        }
        wordStart = false;
      } else if (ch === CH_SQUOTE) {
        this.pos++;
        this.skipSQ();
        wordStart = false;
      } else if (ch === CH_DQUOTE) {
        quotes.push({ close: CH_DQUOTE, depth });
        quotedDepth++;
        this.pos++;
        wordStart = false;
      } else if (ch === CH_BACKTICK) {
        this.pos++;
        while (this.pos < len && src.charCodeAt(this.pos) !== CH_BACKTICK) {
          if (src.charCodeAt(this.pos) === CH_BACKSLASH)
            this.pos++;
          if (this.pos < len)
            this.pos++;
        }
        if (this.pos < len)
          this.pos++;
        wordStart = false;
      } else if (ch === CH_LT && arithBase < 0) {
        const second = skipLineContinuations(src, this.pos + 1, len);
        if (second >= len || src.charCodeAt(second) !== CH_LT) {
          this.pos++;
          wordStart = true;
          continue;
        }
        const op = this.readHereOperator(second);
        if (op !== "<<<") {
          this.skipSpacesAndTabs();
          this.readHereDocDelimiter();
          if (this._hereDelim || this._hereQuoted) {
            (pendingDelims ?? (pendingDelims = [])).push({
              delimiter: this._hereDelim,
              strip: op === "<<-",
              quoted: this._hereQuoted
            });
          }
        }
        wordStart = false;
      } else if (ch === CH_NL && pendingDelims) {
        this.pos++;
        for (const hd of pendingDelims)
          this.skipHereDocBody(hd.delimiter, hd.strip, true, hd.quoted);
        pendingDelims = null;
        wordStart = true;
      } else if (ch === CH_HASH && arithBase < 0 && !arithExtent && wordStart) {
        while (this.pos < len && src.charCodeAt(this.pos) !== CH_NL)
          this.pos++;
      } else {
        const wStart = this.pos;
        while (this.pos < len) {
          const wc = src.charCodeAt(this.pos);
          if (wc < 128 && charType[wc])
            break;
          this.pos++;
        }
        if (this.pos > wStart) {
          const wLen = this.pos - wStart;
          if (wLen === 4 && wordStart && arithBase < 0 && !arithExtent) {
            const c0 = src.charCodeAt(wStart);
            if (c0 === 99 && src.charCodeAt(wStart + 1) === 97 && src.charCodeAt(wStart + 2) === 115 && src.charCodeAt(wStart + 3) === 101) {
              if (opensCaseStatement(src, this.pos, len))
                caseDepth++;
              else
                argumentCases++;
            } else if (c0 === 101 && src.charCodeAt(wStart + 1) === 115 && src.charCodeAt(wStart + 2) === 97 && src.charCodeAt(wStart + 3) === 99) {
              if (argumentCases > 0)
                argumentCases--;
              else if (caseDepth > 0 && --caseDepth === 0)
                caseParens = 0;
            }
          }
          wordStart = false;
        } else {
          const wc = src.charCodeAt(this.pos);
          wordStart = wc < 128 && (charType[wc] & 1) !== 0;
          this.pos++;
        }
      }
    }
    if (useGrammar && !quoteOnly && this._nestingDepth < MAX_SYNTAX_NESTING) {
      const end = this.findSubstitutionEnd(start2, len);
      if (end !== -1) {
        const errors = this._errors;
        if (errors !== null && errors.length > errorCount) {
          const kept = errors.slice(errorCount).filter((error) => error.pos < end);
          errors.length = errorCount;
          errors.push(...kept);
        }
        this.pos = end;
        return bt ? src.slice(start2, end - 1) : "";
      }
    }
    this._unbalanced = true;
    if (quoteOnly && scripts !== void 0 && scripts.length > 0) {
      this.errors.push({ message: "unterminated command substitution", pos: scripts[0].dollar });
    }
    return bt ? src.slice(start2, this.pos) : "";
  }
};

// node_modules/unbash/dist/arithmetic.js
function opPrec(op) {
  switch (op) {
    case ",":
      return 1;
    case "=":
    case "+=":
    case "-=":
    case "*=":
    case "/=":
    case "%=":
    case "<<=":
    case ">>=":
    case "&=":
    case "|=":
    case "^=":
      return 2;
    case "||":
      return 4;
    case "&&":
      return 5;
    case "|":
      return 6;
    case "^":
      return 7;
    case "&":
      return 8;
    case "==":
    case "!=":
      return 9;
    case "<":
    case "<=":
    case ">":
    case ">=":
      return 10;
    case "<<":
    case ">>":
      return 11;
    case "+":
    case "-":
      return 12;
    case "*":
    case "/":
    case "%":
      return 13;
    case "**":
      return 14;
    case "?":
      return 3;
    default:
      return -1;
  }
}
function trimEnd(src, start2, end) {
  while (end > start2) {
    const c = src.charCodeAt(end - 1);
    if (c !== CH_SPACE && c !== CH_TAB && c !== CH_NL)
      break;
    end--;
  }
  return end;
}
function opRightAssoc(op) {
  switch (op) {
    case "=":
    case "+=":
    case "-=":
    case "*=":
    case "/=":
    case "%=":
    case "<<=":
    case ">>=":
    case "&=":
    case "|=":
    case "^=":
    case "**":
      return true;
    default:
      return false;
  }
}
function parseArithmeticExpression(src, offset = 0, collector, nestingDepth = 0) {
  let pos = 0;
  const len = src.length;
  const initialWordCount = collector?.embeddedWords.length ?? 0;
  function makeWord(start3, end, embedded = false) {
    const node = {
      type: "ArithmeticWord",
      pos: start3 + offset,
      end: end + offset,
      value: src.slice(start3, end),
      parts: void 0
    };
    if (embedded)
      collector?.embeddedWords.push(node);
    return node;
  }
  function skipWS() {
    while (pos < len) {
      const c = src.charCodeAt(pos);
      if (c === CH_SPACE || c === CH_TAB || c === CH_NL)
        pos++;
      else
        break;
    }
  }
  function tryReadBinOp() {
    if (pos >= len)
      return null;
    const c = src.charCodeAt(pos);
    const nc = pos + 1 < len ? src.charCodeAt(pos + 1) : 0;
    const nnc = pos + 2 < len ? src.charCodeAt(pos + 2) : 0;
    switch (c) {
      case CH_COMMA:
        pos++;
        return ",";
      case CH_EQ:
        if (nc === CH_EQ) {
          pos += 2;
          return "==";
        }
        pos++;
        return "=";
      case CH_BANG:
        if (nc === CH_EQ) {
          pos += 2;
          return "!=";
        }
        return null;
      // unary
      case CH_LT:
        if (nc === CH_LT) {
          if (nnc === CH_EQ) {
            pos += 3;
            return "<<=";
          }
          pos += 2;
          return "<<";
        }
        if (nc === CH_EQ) {
          pos += 2;
          return "<=";
        }
        pos++;
        return "<";
      case CH_GT:
        if (nc === CH_GT) {
          if (nnc === CH_EQ) {
            pos += 3;
            return ">>=";
          }
          pos += 2;
          return ">>";
        }
        if (nc === CH_EQ) {
          pos += 2;
          return ">=";
        }
        pos++;
        return ">";
      case CH_PLUS:
        if (nc === CH_EQ) {
          pos += 2;
          return "+=";
        }
        if (nc === CH_PLUS)
          return null;
        pos++;
        return "+";
      case CH_DASH:
        if (nc === CH_EQ) {
          pos += 2;
          return "-=";
        }
        if (nc === CH_DASH)
          return null;
        pos++;
        return "-";
      case CH_STAR:
        if (nc === CH_STAR) {
          pos += 2;
          return "**";
        }
        if (nc === CH_EQ) {
          pos += 2;
          return "*=";
        }
        pos++;
        return "*";
      case CH_SLASH:
        if (nc === CH_EQ) {
          pos += 2;
          return "/=";
        }
        pos++;
        return "/";
      case CH_PERCENT:
        if (nc === CH_EQ) {
          pos += 2;
          return "%=";
        }
        pos++;
        return "%";
      case CH_PIPE:
        if (nc === CH_PIPE) {
          pos += 2;
          return "||";
        }
        if (nc === CH_EQ) {
          pos += 2;
          return "|=";
        }
        pos++;
        return "|";
      case CH_AMP:
        if (nc === CH_AMP) {
          pos += 2;
          return "&&";
        }
        if (nc === CH_EQ) {
          pos += 2;
          return "&=";
        }
        pos++;
        return "&";
      case CH_CARET:
        if (nc === CH_EQ) {
          pos += 2;
          return "^=";
        }
        pos++;
        return "^";
      case CH_QUESTION:
        pos++;
        return "?";
      default:
        return null;
    }
  }
  function skipTruncatedUnary() {
    skipWS();
    while (pos < len) {
      const c2 = src.charCodeAt(pos);
      if (c2 !== CH_BANG && c2 !== CH_TILDE && c2 !== CH_PLUS && c2 !== CH_DASH)
        break;
      if (src.charCodeAt(pos + 1) === CH_EQ)
        break;
      pos++;
      skipWS();
    }
    if (src.charCodeAt(pos) === CH_LPAREN) {
      let groups = 1;
      pos++;
      while (pos < len && groups > 0) {
        const wordEnd = collector?.findArithmeticWordEnd?.(pos + offset, offset + len) ?? pos + offset;
        if (wordEnd > pos + offset) {
          pos = wordEnd - offset;
          continue;
        }
        const c2 = src.charCodeAt(pos++);
        if (c2 === CH_LPAREN)
          groups++;
        else if (c2 === CH_RPAREN)
          groups--;
      }
    } else if (pos < len && src.charCodeAt(pos) !== CH_RPAREN && src.charCodeAt(pos) !== CH_COLON) {
      parseAtom(0);
    }
    skipWS();
    const c = src.charCodeAt(pos);
    if ((c === CH_PLUS || c === CH_DASH) && src.charCodeAt(pos + 1) === c)
      pos += 2;
  }
  function recoverExpression(minPrec) {
    skipWS();
    const start3 = pos;
    if (start3 === len)
      return makeWord(start3, start3);
    const wordCount = collector?.embeddedWords.length ?? 0;
    let ternaries = 0;
    for (; ; ) {
      skipTruncatedUnary();
      skipWS();
      if (src.charCodeAt(pos) === CH_COLON && ternaries > 0) {
        ternaries--;
        pos++;
        continue;
      }
      const saved = pos;
      const op = tryReadBinOp();
      if (op === null || ternaries === 0 && opPrec(op) < minPrec) {
        pos = saved;
        break;
      }
      if (op === "?")
        ternaries++;
    }
    if (collector)
      collector.embeddedWords.length = wordCount;
    return makeWord(start3, trimEnd(src, start3, pos));
  }
  function parseBinExpr(minPrec, depth) {
    if (depth > MAX_SYNTAX_NESTING)
      return recoverExpression(minPrec);
    let left = parseUnaryExpr(depth);
    while (true) {
      skipWS();
      if (pos >= len)
        break;
      const saved = pos;
      const op = tryReadBinOp();
      if (!op)
        break;
      if (op === "?") {
        if (opPrec(op) < minPrec) {
          pos = saved;
          break;
        }
        const consequent = parseBinExpr(1, depth + 1);
        skipWS();
        if (pos < len && src.charCodeAt(pos) === CH_COLON)
          pos++;
        const alternate = parseBinExpr(3, depth + 1);
        left = { type: "ArithmeticTernary", pos: left.pos, end: alternate.end, test: left, consequent, alternate };
        continue;
      }
      const prec = opPrec(op);
      if (prec < minPrec) {
        pos = saved;
        break;
      }
      const nextPrec = opRightAssoc(op) ? prec : prec + 1;
      const right = parseBinExpr(nextPrec, depth + 1);
      left = { type: "ArithmeticBinary", pos: left.pos, end: right.end, operator: op, left, right };
    }
    return left;
  }
  function parseUnaryExpr(depth) {
    skipWS();
    if (depth > MAX_SYNTAX_NESTING)
      return recoverExpression(15);
    if (pos >= len)
      return makeWord(pos, pos);
    const start3 = pos;
    const c = src.charCodeAt(pos);
    const nc = pos + 1 < len ? src.charCodeAt(pos + 1) : 0;
    if (c === CH_PLUS && nc === CH_PLUS) {
      pos += 2;
      const operand = parseUnaryExpr(depth + 1);
      return { type: "ArithmeticUnary", pos: start3 + offset, end: operand.end, operator: "++", operand, prefix: true };
    }
    if (c === CH_DASH && nc === CH_DASH) {
      pos += 2;
      const operand = parseUnaryExpr(depth + 1);
      return { type: "ArithmeticUnary", pos: start3 + offset, end: operand.end, operator: "--", operand, prefix: true };
    }
    if (c === CH_BANG) {
      pos++;
      const operand = parseUnaryExpr(depth + 1);
      return { type: "ArithmeticUnary", pos: start3 + offset, end: operand.end, operator: "!", operand, prefix: true };
    }
    if (c === CH_TILDE) {
      pos++;
      const operand = parseUnaryExpr(depth + 1);
      return { type: "ArithmeticUnary", pos: start3 + offset, end: operand.end, operator: "~", operand, prefix: true };
    }
    if (c === CH_PLUS && nc !== CH_PLUS && nc !== CH_EQ) {
      pos++;
      const operand = parseUnaryExpr(depth + 1);
      return { type: "ArithmeticUnary", pos: start3 + offset, end: operand.end, operator: "+", operand, prefix: true };
    }
    if (c === CH_DASH && nc !== CH_DASH && nc !== CH_EQ) {
      pos++;
      const operand = parseUnaryExpr(depth + 1);
      return { type: "ArithmeticUnary", pos: start3 + offset, end: operand.end, operator: "-", operand, prefix: true };
    }
    return parsePostfixExpr(depth);
  }
  function parsePostfixExpr(depth) {
    const operand = parseAtom(depth);
    skipWS();
    if (pos + 1 < len) {
      const c = src.charCodeAt(pos);
      const nc = src.charCodeAt(pos + 1);
      if (c === CH_PLUS && nc === CH_PLUS) {
        pos += 2;
        return { type: "ArithmeticUnary", pos: operand.pos, end: pos + offset, operator: "++", operand, prefix: false };
      }
      if (c === CH_DASH && nc === CH_DASH) {
        pos += 2;
        return { type: "ArithmeticUnary", pos: operand.pos, end: pos + offset, operator: "--", operand, prefix: false };
      }
    }
    return operand;
  }
  function parseAtom(depth) {
    skipWS();
    if (pos >= len)
      return makeWord(pos, pos);
    const c = src.charCodeAt(pos);
    if (c === CH_LPAREN) {
      const start4 = pos;
      pos++;
      const expr = parseBinExpr(0, depth + 1);
      skipWS();
      if (pos < len && src.charCodeAt(pos) === CH_RPAREN)
        pos++;
      return { type: "ArithmeticGroup", pos: start4 + offset, end: pos + offset, expression: expr };
    }
    if (c === CH_DOLLAR) {
      const start4 = pos;
      const wordCount2 = collector?.embeddedWords.length ?? 0;
      const atom2 = readDollarAtom();
      const wordEnd2 = collector?.findArithmeticWordEnd?.(start4 + offset, offset + len) ?? pos + offset;
      if (wordEnd2 > pos + offset) {
        if (collector)
          collector.embeddedWords.length = wordCount2;
        pos = wordEnd2 - offset;
        return makeWord(start4, pos, true);
      }
      return atom2;
    }
    if (c === 96 || c === 34 || c === 39) {
      const start4 = pos;
      pos = (collector?.findArithmeticWordEnd?.(start4 + offset, offset + len) ?? start4 + offset + 1) - offset;
      return makeWord(start4, pos, true);
    }
    const start3 = pos;
    const wordCount = collector?.embeddedWords.length ?? 0;
    const atom = readWordAtom();
    const wordEnd = collector?.findArithmeticWordEnd?.(start3 + offset, offset + len) ?? pos + offset;
    if (wordEnd > pos + offset) {
      if (collector)
        collector.embeddedWords.length = wordCount;
      pos = wordEnd - offset;
      return makeWord(start3, pos, true);
    }
    return atom;
  }
  function readDollarAtom() {
    const start3 = pos;
    pos++;
    if (pos >= len)
      return makeWord(start3, pos);
    const c = src.charCodeAt(pos);
    if (c === CH_LPAREN) {
      if (pos + 1 < len && src.charCodeAt(pos + 1) === CH_LPAREN) {
        const expansionEnd = collector?.findArithmeticExpansionEnd(start3 + offset, offset + len) ?? -1;
        if (expansionEnd !== -1) {
          pos = expansionEnd - offset;
        } else {
          pos += 2;
          let depth = 1;
          while (pos < len && depth > 0) {
            if (src.charCodeAt(pos) === CH_LPAREN && src.charCodeAt(pos + 1) === CH_LPAREN) {
              depth++;
              pos += 2;
            } else if (src.charCodeAt(pos) === CH_RPAREN && src.charCodeAt(pos + 1) === CH_RPAREN) {
              depth--;
              pos += 2;
            } else {
              pos++;
            }
          }
        }
      } else {
        pos++;
        const close = collector?.findClosingParenthesis(pos + offset, offset + len) ?? -1;
        if (close !== -1) {
          pos = close - offset + 1;
        } else {
          let depth = 1;
          while (pos < len && depth > 0) {
            const ch = src.charCodeAt(pos++);
            if (ch === CH_LPAREN)
              depth++;
            else if (ch === CH_RPAREN)
              depth--;
          }
        }
        const text = src.slice(start3, pos);
        return collector ? collector.commandExpansion(start3 + offset, pos + offset, text) : new ScriptExpansionImpl("ArithmeticCommandExpansion", start3 + offset, pos + offset, text);
      }
    } else if (c === CH_LBRACE) {
      const close = collector?.findClosingBrace(pos + offset + 1, offset + len) ?? -1;
      if (close !== -1) {
        pos = close - offset + 1;
      } else {
        pos++;
        let depth = 1;
        while (pos < len && depth > 0) {
          const ch = src.charCodeAt(pos++);
          if (ch === CH_LBRACE)
            depth++;
          else if (ch === CH_RBRACE)
            depth--;
        }
      }
    } else {
      while (pos < len) {
        const ch = src.charCodeAt(pos);
        if (ch >= CH_a && ch <= CH_z || ch >= CH_A && ch <= CH_Z || ch >= CH_0 && ch <= CH_9 || ch === CH_UNDERSCORE)
          pos++;
        else
          break;
      }
    }
    return makeWord(start3, pos, c === CH_LPAREN || c === CH_LBRACE);
  }
  function readWordAtom() {
    const start3 = pos;
    while (pos < len) {
      const c = src.charCodeAt(pos);
      if (c >= CH_0 && c <= CH_9 || c >= CH_A && c <= CH_Z || c >= CH_a && c <= CH_z || c === CH_UNDERSCORE || c === 35) {
        pos++;
      } else
        break;
    }
    if (pos > start3 && pos < len && src.charCodeAt(pos) === CH_LBRACKET) {
      const close = collector?.findClosingBracket?.(pos + offset + 1, offset + len) ?? -1;
      if (close !== -1) {
        pos = close - offset + 1;
      } else {
        pos++;
        let depth = 1;
        while (pos < len && depth > 0) {
          const c = src.charCodeAt(pos);
          if (c === CH_LBRACKET)
            depth++;
          else if (c === CH_RBRACKET)
            depth--;
          pos++;
        }
      }
      return makeWord(start3, pos, true);
    }
    if (pos === start3) {
      pos++;
      return makeWord(start3, pos);
    }
    return makeWord(start3, pos);
  }
  skipWS();
  if (pos >= len)
    return null;
  const start2 = pos;
  const result = parseBinExpr(0, nestingDepth);
  skipWS();
  if (pos < len) {
    if (collector)
      collector.embeddedWords.length = initialWordCount;
    return makeWord(start2, trimEnd(src, start2, len), collector !== void 0);
  }
  return result;
}

// node_modules/unbash/dist/parts.js
var computeBareWordParts = (_source, word) => hasGlobCharacters(word.text) ? parseGlobParts(word.text, 0, word.text.length, void 0, word.pos) : void 0;
function wordPartsResolver(context) {
  return context.wordParts ?? (context.wordParts = (source, word, depth) => computeWordParts(source, word, depth, context));
}
function embeddedPartsResolver(context) {
  return context.embeddedParts ?? (context.embeddedParts = (source, word, depth) => computeEmbeddedWordParts(source, word, depth, context));
}
function arrayPartsResolver(context) {
  return context.arrayParts ?? (context.arrayParts = (source, word, depth) => computeArrayElementParts(source, word, depth, context));
}
function computeWordParts(source, word, depth = 0, context = createSubstitutionContext()) {
  const lexer = new Lexer(source, word.pos, word.end, false, context);
  lexer._nestingDepth = depth;
  const parts = lexer.buildWordParts(word.pos);
  return parts ?? void 0;
}
function computeEmbeddedWordParts(source, word, depth = 0, context, arithmetic = false) {
  if (!hasEmbeddedWordStructure(source, word.pos, word.end))
    return void 0;
  const lexer = new Lexer(source, word.pos, word.end, false, context);
  lexer._nestingDepth = depth;
  const parts = lexer.buildEmbeddedWordParts(word.pos, arithmetic);
  return parts ?? void 0;
}
function computeArrayElementParts(source, word, depth = 0, context) {
  const lexer = new Lexer(source, word.pos, word.end, false, context);
  lexer._nestingDepth = depth;
  const parts = lexer.buildArrayElementParts(word.pos);
  return parts ?? void 0;
}
function computeHereDocBodyParts(source, word, depth = 0, context) {
  const lexer = new Lexer(source, word.pos, word.end, false, context);
  lexer._nestingDepth = depth;
  const parts = lexer.buildHereDocParts(word.pos, word.end);
  return parts ?? void 0;
}

// node_modules/unbash/dist/arithmetic-parts.js
function parseArithmeticWithParts(body, offset, source, depth, context, embeddedDepth = depth) {
  if (!hasEmbeddedWordStructure(source, offset, offset + body.length)) {
    return parseArithmeticExpression(body, offset, void 0, depth) ?? void 0;
  }
  const embeddedWords = [];
  const lexer = new Lexer(source, 0, source.length, false, context);
  lexer._nestingDepth = depth;
  const expression = parseArithmeticExpression(body, offset, {
    embeddedWords,
    commandExpansion: (pos, end, text) => new ScriptExpansionImpl("ArithmeticCommandExpansion", pos, end, text, {
      source,
      start: pos + 2,
      end: end - 1,
      depth: depth + 1,
      parenBoundary: true,
      context
    }),
    findClosingBracket: (start2, end) => lexer.findClosingBracket(start2, end),
    findClosingBrace: (start2, end) => lexer.findClosingBrace(start2, end),
    findClosingParenthesis: (start2, end) => lexer.findClosingParenthesis(start2, end),
    findArithmeticExpansionEnd: (start2, end) => lexer.findArithmeticExpansionEnd(start2, end),
    findArithmeticWordEnd: (start2, end) => lexer.findArithmeticWordEnd(start2, end)
  }, depth) ?? void 0;
  if (embeddedDepth <= MAX_SYNTAX_NESTING) {
    for (const node of embeddedWords)
      node.parts = computeEmbeddedWordParts(source, node, embeddedDepth, context, true);
  }
  return expression;
}

// node_modules/unbash/dist/assignment.js
var ArrayValueImpl = class {
  type = "ArrayValue";
  pos;
  end;
  #source;
  #depth;
  #context;
  #elements;
  constructor(source, pos, end, depth, context) {
    this.pos = pos;
    this.end = end;
    this.#source = source;
    this.#depth = depth;
    this.#context = context;
  }
  get elements() {
    if (this.#elements)
      return this.#elements;
    const lexer = new Lexer(this.#source, this.pos + 1, this.end - 1, false, this.#context);
    lexer._nestingDepth = this.#depth;
    const elements = [];
    while (lexer.peek(LexContext.ArrayElement).token !== Token.EOF) {
      const token = lexer.next(LexContext.ArrayElement);
      if (token.token !== Token.Word && token.token !== Token.Assignment)
        continue;
      const text = token.raw ? token.value : this.#source.slice(token.pos, token.end);
      const indexed = text.charCodeAt(0) === 91;
      const context = lexer.getSubstitutionContext();
      const source = !indexed && token.raw && token.keywordEligible ? void 0 : this.#source;
      const resolver = source === void 0 ? computeBareWordParts : indexed ? arrayPartsResolver(context) : wordPartsResolver(context);
      elements.push(new WordImpl(text, token.pos, token.end, source, resolver, this.#depth));
    }
    this.#elements = elements;
    return elements;
  }
  toJSON() {
    return { type: this.type, pos: this.pos, end: this.end, elements: this.elements };
  }
};
var AssignmentImpl = class {
  type = "Assignment";
  pos;
  end;
  text;
  #source;
  #depth;
  #context;
  #operatorPos;
  #name = null;
  #append;
  #index;
  #value = null;
  constructor(text, pos, end, source, operatorPos, depth, context) {
    this.pos = pos;
    this.end = end;
    this.text = text;
    this.#source = source;
    this.#operatorPos = operatorPos;
    this.#depth = depth;
    this.#context = context;
  }
  get name() {
    return this.#name ?? this.resolveTarget();
  }
  get append() {
    if (this.#name === null)
      this.resolveTarget();
    return this.#append;
  }
  get index() {
    if (this.#name === null)
      this.resolveTarget();
    return this.#index;
  }
  get value() {
    if (this.#value !== null)
      return this.#value;
    const start2 = this.#operatorPos + 1;
    const arrayStart = skipLineContinuations(this.#source, start2, this.end);
    this.#value = this.#source.charCodeAt(arrayStart) === 40 && this.#source.charCodeAt(this.end - 1) === 41 ? new ArrayValueImpl(this.#source, arrayStart, this.end, this.#depth, this.#context) : new WordImpl(this.#source.slice(start2, this.end), start2, this.end, this.#source, wordPartsResolver(this.#context), this.#depth);
    return this.#value;
  }
  resolveTarget() {
    const equal = this.#operatorPos - this.pos;
    let nameEnd = equal;
    let appendPos = equal;
    while (appendPos >= 2 && this.text.charCodeAt(appendPos - 2) === 92 && this.text.charCodeAt(appendPos - 1) === 10)
      appendPos -= 2;
    if (this.text.charCodeAt(appendPos - 1) === 43) {
      this.#append = true;
      nameEnd = appendPos - 1;
    }
    const bracket = this.text.indexOf("[");
    if (bracket > 0 && bracket < nameEnd) {
      const close = this.text.lastIndexOf("]", equal);
      if (close > bracket) {
        const start2 = this.pos + bracket + 1;
        const end = this.pos + close;
        this.#index = new WordImpl(this.#source.slice(start2, end), start2, end, this.#source, embeddedPartsResolver(this.#context), this.#depth);
        nameEnd = bracket;
      }
    }
    const name = this.text.slice(0, nameEnd);
    return this.#name = name.includes("\\\n") ? name.split("\\\n").join("") : name;
  }
  toJSON() {
    return {
      type: this.type,
      pos: this.pos,
      end: this.end,
      text: this.text,
      name: this.name,
      append: this.append,
      index: this.index,
      value: this.value
    };
  }
};

// node_modules/unbash/dist/command.js
var isArgument = (item) => item.type === "Word" || item.type === "Assignment";
var CommandImpl = class {
  type = "Command";
  pos;
  end;
  name;
  prefix;
  suffix;
  #args;
  #redirects;
  constructor(pos, end, name, prefix, suffix) {
    this.pos = pos;
    this.end = end;
    this.name = name;
    this.prefix = prefix;
    this.suffix = suffix;
  }
  get args() {
    if (this.#args === void 0) {
      const suffix = this.suffix;
      this.#args = suffix.every(isArgument) ? suffix : suffix.filter(isArgument);
    }
    return this.#args;
  }
  get redirects() {
    if (this.#redirects === void 0) {
      const redirects = [];
      for (const item of this.prefix)
        if (item.type !== "Assignment")
          redirects.push(item);
      for (const item of this.suffix)
        if (!isArgument(item))
          redirects.push(item);
      this.#redirects = redirects;
    }
    return this.#redirects;
  }
  toJSON() {
    return { type: this.type, pos: this.pos, end: this.end, name: this.name, prefix: this.prefix, suffix: this.suffix };
  }
};

// node_modules/unbash/dist/heredoc.js
var HereDocBodyImpl = class {
  type = "HereDocBody";
  pos;
  end;
  text = "";
  #source;
  #depth;
  #context;
  #parts;
  constructor(source, pos, quoted, depth, context) {
    this.pos = pos;
    this.end = pos;
    this.#source = source;
    this.#depth = depth;
    this.#context = context;
    this.#parts = quoted ? void 0 : null;
  }
  get parts() {
    if (this.#parts === null)
      this.#parts = computeHereDocBodyParts(this.#source, this, this.#depth, this.#context);
    return this.#parts;
  }
  toJSON() {
    return { type: this.type, pos: this.pos, end: this.end, text: this.text, parts: this.parts };
  }
};

// node_modules/unbash/dist/parser.js
Lexer._findSubstitutionEnd = findSubstitutionEnd;
ScriptExpansionImpl._resolveScript = parseRegion;
ArithmeticExpansionImpl._resolveExpression = parseArithmeticWithParts;
function isDeclarationCommand(name) {
  switch (name.length) {
    case 5:
      return name === "local" || name === "alias";
    case 6:
      return name === "export";
    case 7:
      return name === "declare" || name === "typeset";
    case 8:
      return name === "readonly";
    default:
      return false;
  }
}
var ArithmeticCommandImpl = class {
  type = "ArithmeticCommand";
  pos;
  end;
  body;
  #source;
  #depth;
  #context;
  #expression = null;
  constructor(pos, end, body, source, depth, context) {
    this.pos = pos;
    this.end = end;
    this.body = body;
    this.#source = source;
    this.#depth = depth;
    this.#context = context;
  }
  get expression() {
    if (this.#expression === null) {
      this.#expression = parseArithmeticWithParts(this.body, this.pos + 2, this.#source, this.#depth, this.#context);
    }
    return this.#expression;
  }
  set expression(v) {
    this.#expression = v ?? void 0;
  }
  toJSON() {
    return {
      type: this.type,
      pos: this.pos,
      end: this.end,
      expression: this.expression,
      body: this.body
    };
  }
};
var ArithmeticForImpl = class {
  type = "ArithmeticFor";
  pos;
  end;
  body;
  #initStr;
  #testStr;
  #updateStr;
  #initPos;
  #testPos;
  #updatePos;
  #source;
  #depth;
  #context;
  #initialize = null;
  #test = null;
  #update = null;
  constructor(pos, end, body, initStr, testStr, updateStr, initPos, testPos, updatePos, source, depth, context) {
    this.pos = pos;
    this.end = end;
    this.body = body;
    this.#initStr = initStr;
    this.#testStr = testStr;
    this.#updateStr = updateStr;
    this.#initPos = initPos;
    this.#testPos = testPos;
    this.#updatePos = updatePos;
    this.#source = source;
    this.#depth = depth;
    this.#context = context;
  }
  get initialize() {
    if (this.#initialize === null) {
      if (this.#initStr) {
        this.#initialize = parseArithmeticWithParts(this.#initStr, this.#initPos, this.#source, this.#depth, this.#context);
      } else {
        this.#initialize = void 0;
      }
    }
    return this.#initialize;
  }
  set initialize(v) {
    this.#initialize = v ?? void 0;
  }
  get test() {
    if (this.#test === null) {
      if (this.#testStr) {
        this.#test = parseArithmeticWithParts(this.#testStr, this.#testPos, this.#source, this.#depth, this.#context);
      } else {
        this.#test = void 0;
      }
    }
    return this.#test;
  }
  set test(v) {
    this.#test = v ?? void 0;
  }
  get update() {
    if (this.#update === null) {
      if (this.#updateStr) {
        this.#update = parseArithmeticWithParts(this.#updateStr, this.#updatePos, this.#source, this.#depth, this.#context);
      } else {
        this.#update = void 0;
      }
    }
    return this.#update;
  }
  set update(v) {
    this.#update = v ?? void 0;
  }
  toJSON() {
    return {
      type: this.type,
      pos: this.pos,
      end: this.end,
      initialize: this.initialize,
      test: this.test,
      update: this.update,
      body: this.body
    };
  }
};
var CASE_TERMINATORS = {
  [Token.DoubleSemi]: ";;",
  [Token.SemiAmp]: ";&",
  [Token.DoubleSemiAmp]: ";;&"
};
var REDIRECT_OPS = {
  ">": ">",
  ">>": ">>",
  "<": "<",
  "<>": "<>",
  "<&": "<&",
  ">&": ">&",
  ">|": ">|",
  "&>": "&>",
  "&>>": "&>>"
};
var listTerminators = new Uint8Array(37);
listTerminators[Token.EOF] = 1;
listTerminators[Token.RParen] = 1;
listTerminators[Token.RBrace] = 1;
listTerminators[Token.Then] = 1;
listTerminators[Token.Else] = 1;
listTerminators[Token.Elif] = 1;
listTerminators[Token.Fi] = 1;
listTerminators[Token.Do] = 1;
listTerminators[Token.Done] = 1;
listTerminators[Token.Esac] = 1;
listTerminators[Token.DoubleSemi] = 1;
listTerminators[Token.SemiAmp] = 1;
listTerminators[Token.DoubleSemiAmp] = 1;
var compoundClosers = new Uint8Array(37);
compoundClosers[Token.RParen] = 1;
compoundClosers[Token.RBrace] = 1;
compoundClosers[Token.DblRBracket] = 1;
compoundClosers[Token.Fi] = 1;
compoundClosers[Token.Done] = 1;
compoundClosers[Token.Esac] = 1;
compoundClosers[Token.ArithCmd] = 1;
function isTestNegation(t) {
  return t.token === Token.Word && t.keywordEligible && t.value === "!";
}
var commandStarts = new Uint8Array(37);
commandStarts[Token.Word] = 1;
commandStarts[Token.Assignment] = 1;
commandStarts[Token.Bang] = 1;
commandStarts[Token.LParen] = 1;
commandStarts[Token.LBrace] = 1;
commandStarts[Token.DblLBracket] = 1;
commandStarts[Token.If] = 1;
commandStarts[Token.For] = 1;
commandStarts[Token.While] = 1;
commandStarts[Token.Until] = 1;
commandStarts[Token.Case] = 1;
commandStarts[Token.Function] = 1;
commandStarts[Token.Select] = 1;
commandStarts[Token.ArithCmd] = 1;
commandStarts[Token.Coproc] = 1;
commandStarts[Token.Redirect] = 1;
var UNARY_TEST_OPS = {
  "-a": 1,
  "-b": 1,
  "-c": 1,
  "-d": 1,
  "-e": 1,
  "-f": 1,
  "-g": 1,
  "-h": 1,
  "-k": 1,
  "-p": 1,
  "-r": 1,
  "-s": 1,
  "-t": 1,
  "-u": 1,
  "-v": 1,
  "-w": 1,
  "-x": 1,
  "-z": 1,
  "-n": 1,
  "-o": 1,
  "-N": 1,
  "-S": 1,
  "-L": 1,
  "-G": 1,
  "-O": 1,
  "-R": 1
};
var BINARY_TEST_OPS = {
  "==": 1,
  "!=": 1,
  "=~": 1,
  "=": 1,
  "-eq": 1,
  "-ne": 1,
  "-lt": 1,
  "-le": 1,
  "-gt": 1,
  "-ge": 1,
  "-nt": 1,
  "-ot": 1,
  "-ef": 1,
  "<": 1,
  ">": 1
};
var EMPTY_REDIRECTS = [];
var EMPTY_PREFIXES = [];
var EMPTY_ELIFS = [];
function parse(source) {
  return new Parser(source, 0, source.length).run();
}
function parseRegion(source, start2, end, depth = 0, parenBoundary = false, context) {
  return new Parser(source, start2, end, depth, parenBoundary, void 0, context).run();
}
var SubstitutionLexer = class _SubstitutionLexer extends Lexer {
  boundaries;
  pending;
  context;
  constructor(source, boundary, boundaries, pending, context, parenBoundary = true) {
    super(source, boundary.start, boundary.end, parenBoundary, context);
    this._nestingDepth = boundary.depth;
    this.boundaries = boundaries;
    this.pending = pending;
    this.context = context;
  }
  // Keep child boundary requests on this worklist so nested scans stay iterative.
  fork(start2, end, parenBoundary = false) {
    return new _SubstitutionLexer(this.getSource(), { start: start2, end, depth: this._nestingDepth }, this.boundaries, this.pending, this.context, parenBoundary);
  }
  findSubstitutionEnd(start2, end, depth = this._nestingDepth + 1) {
    const known = this.context.boundaries?.get(start2);
    if (known !== void 0)
      return known <= end ? known : -1;
    const boundary = this.boundaries.get(start2);
    if (boundary !== void 0)
      return boundary <= end ? boundary : -1;
    if (!this.boundaries.has(start2)) {
      this.boundaries.set(start2, void 0);
      this.pending.push({ start: start2, end, depth });
    }
    return -1;
  }
};
function findSubstitutionEnd(source, start2, end, depth, context) {
  if (end <= (context.failures?.get(start2) ?? -1))
    return -1;
  const boundaries = /* @__PURE__ */ new Map([[start2, void 0]]);
  const pending = [{ start: start2, end, depth }];
  while (pending.length > 0) {
    const count = pending.length;
    const boundary = pending[count - 1];
    const lexer = new SubstitutionLexer(source, boundary, boundaries, pending, context);
    const found = new Parser(source, boundary.start, boundary.end, boundary.depth, true, lexer).findSubstitutionEnd();
    if (pending.length === count) {
      boundaries.set(boundary.start, found);
      if (found !== -1)
        substitutionBoundaries(context).set(boundary.start, found);
      else {
        const failures = substitutionFailures(context);
        failures.set(boundary.start, Math.max(failures.get(boundary.start) ?? -1, boundary.end));
      }
      pending.pop();
    }
  }
  return boundaries.get(start2) ?? -1;
}
var Parser = class {
  tok;
  source;
  start;
  end;
  depth;
  errors = null;
  syntaxDepth = 0;
  // `depth` counts the substitution scripts (and sub-fields) enclosing this region; it
  // shares the MAX_SYNTAX_NESTING budget with the lexer's lazy word-part materialization.
  constructor(source, start2, end, depth = 0, parenBoundary = false, lexer, context) {
    this.tok = lexer ?? new Lexer(source, start2, end, parenBoundary, createSubstitutionContext(context));
    this.tok._nestingDepth = depth;
    this.source = source;
    this.start = start2;
    this.end = end;
    this.depth = depth;
  }
  run() {
    const start2 = this.start;
    if (this.depth > MAX_SYNTAX_NESTING)
      this.error("maximum substitution nesting depth exceeded", start2);
    let shebang;
    if (start2 === 0 && this.source.charCodeAt(0) === 35 && this.source.charCodeAt(1) === 33) {
      const nl = this.source.indexOf("\n");
      shebang = nl === -1 ? this.source : this.source.slice(0, nl);
    }
    const commands = this.list();
    for (; ; ) {
      const unexpected = this.tok.peek(LexContext.CommandStart);
      if (unexpected.token === Token.EOF)
        break;
      this.unexpectedToken(unexpected);
      if (!listTerminators[unexpected.token] && unexpected.token !== Token.In)
        break;
      this.tok.next(LexContext.CommandStart);
      let separator = this.tok.peek(LexContext.CommandStart).token;
      if (separator !== Token.Semi && separator !== Token.Newline && separator !== Token.Amp)
        break;
      while (separator === Token.Semi || separator === Token.Newline || separator === Token.Amp) {
        this.tok.next(LexContext.CommandStart);
        separator = this.tok.peek(LexContext.CommandStart).token;
      }
      const recovered = this.list();
      for (let i = 0; i < recovered.length; i++)
        commands.push(recovered[i]);
    }
    const lexerErrors = this.tok._errors;
    if (lexerErrors !== null && lexerErrors.length > 0) {
      const errors = this.errors ?? (this.errors = []);
      for (let i = 0; i < lexerErrors.length; i++)
        errors.push(lexerErrors[i]);
    }
    if (this.errors !== null && this.errors.length > 1)
      this.errors.sort((a, b) => a.pos - b.pos);
    return { type: "Script", pos: start2, end: this.end, shebang, commands, errors: this.errors ?? void 0 };
  }
  error(message, pos) {
    (this.errors ?? (this.errors = [])).push({ message, pos });
  }
  unexpectedToken(t) {
    this.error(`unexpected token '${t.token === Token.Newline ? "newline" : t.value}'`, t.pos);
  }
  findSubstitutionEnd() {
    this.list();
    return this.acceptEnd(Token.RParen);
  }
  skipSemi() {
    if (this.tok.peek(LexContext.Normal).token === Token.Semi)
      this.tok.next(LexContext.Normal);
  }
  accept(token, ctx = LexContext.Normal) {
    if (this.tok.peek(ctx).token === token)
      return this.tok.next(ctx);
    return null;
  }
  acceptEnd(token, ctx = LexContext.Normal) {
    if (this.tok.peek(ctx).token === token)
      return this.tok.next(ctx).end;
    return -1;
  }
  skipNewlines(ctx = LexContext.Normal) {
    while (this.tok.peek(ctx).token === Token.Newline)
      this.tok.next(ctx);
  }
  doBody(hasDo) {
    const body = this.list();
    const emptyPos = hasDo ? this.emptyListPos(body) : -1;
    if (emptyPos >= 0)
      this.error("expected command after 'do'", emptyPos);
    return body;
  }
  // Where an empty compound list stopped, or -1. An empty condition is reported only
  // once `then` or `do` follows, so a missing keyword is not reported twice.
  emptyListPos(commands) {
    return commands.length === 0 ? this.tok.peek(LexContext.CommandStart).pos : -1;
  }
  makeStatement(command) {
    return {
      type: "Statement",
      pos: command.pos,
      end: command.end,
      command,
      background: void 0
    };
  }
  // list := and_or ((';' | '&' | NEWLINE) and_or)* [';' | '&' | NEWLINE]
  list() {
    const commands = [];
    this.skipNewlines(LexContext.CommandStart);
    let t = this.tok.peek(LexContext.CommandStart).token;
    if (listTerminators[t] || !commandStarts[t])
      return commands;
    const first = this.andOr();
    if (first)
      commands.push(this.makeStatement(first));
    for (; ; ) {
      t = this.tok.peekFollow(compoundClosers).token;
      if (t !== Token.Semi && t !== Token.Newline && t !== Token.Amp)
        break;
      const isBackground = t === Token.Amp;
      const sepEnd = this.tok.next(LexContext.Normal).end;
      if (isBackground) {
        const stmt = commands[commands.length - 1];
        stmt.background = true;
        stmt.end = sepEnd;
      }
      this.skipNewlines(LexContext.CommandStart);
      t = this.tok.peek(LexContext.CommandStart).token;
      if (listTerminators[t] || !commandStarts[t])
        break;
      const node = this.andOr();
      if (node)
        commands.push(this.makeStatement(node));
    }
    return commands;
  }
  // and_or := pipeline (('&&' | '||') newlines pipeline)*
  andOr() {
    const first = this.pipeline();
    if (!first)
      return null;
    let t = this.tok.peek(LexContext.Normal).token;
    if (t !== Token.And && t !== Token.Or)
      return first;
    const commands = [first];
    const operators = [];
    do {
      const operatorToken = this.tok.next(LexContext.Normal);
      const operator = operatorToken.token === Token.And ? "&&" : "||";
      this.skipNewlines(LexContext.CommandStart);
      const next = this.pipeline();
      if (!next) {
        this.error(`expected command after '${operator}'`, operatorToken.end);
        break;
      }
      operators.push(operator);
      commands.push(next);
      t = this.tok.peek(LexContext.Normal).token;
    } while (t === Token.And || t === Token.Or);
    return {
      type: "AndOr",
      pos: first.pos,
      end: commands[commands.length - 1].end,
      commands,
      operators
    };
  }
  withRedirects(command) {
    const redirects = this.collectTrailingRedirects();
    if (redirects.length === 0)
      return command;
    return { type: "Redirected", pos: command.pos, end: redirects[redirects.length - 1].end, command, redirects };
  }
  pipeline() {
    let prefixes;
    for (; ; ) {
      const token = this.tok.peek(LexContext.CommandStart);
      const isTime = token.token === Token.Word && token.keywordEligible && token.value === "time";
      if (token.token !== Token.Bang && !isTime)
        break;
      const prefix = this.tok.next(LexContext.CommandStart);
      const pos2 = prefix.pos;
      const keywordEnd = prefix.end;
      let posix9;
      let endOfOptions;
      if (isTime) {
        let flag = this.tok.peek(LexContext.CommandStart);
        if (flag.token === Token.Word && flag.keywordEligible && flag.value === "-p") {
          this.tok.next(LexContext.CommandStart);
          posix9 = { pos: flag.pos, end: flag.end };
          flag = this.tok.peek(LexContext.CommandStart);
        }
        if (flag.token === Token.Word && flag.keywordEligible && flag.value === "--") {
          this.tok.next(LexContext.CommandStart);
          endOfOptions = { pos: flag.pos, end: flag.end };
        }
      }
      if (prefixes === void 0)
        prefixes = [];
      prefixes.push(isTime ? { type: "Time", pos: pos2, end: endOfOptions?.end ?? posix9?.end ?? keywordEnd, keywordEnd, posix: posix9, endOfOptions } : { type: "Negation", pos: pos2, end: keywordEnd });
    }
    const command = this.pipelineCommands();
    if (!prefixes)
      return command;
    const pos = prefixes[0].pos;
    if (command?.type === "Pipeline") {
      command.prefixes = prefixes;
      command.pos = pos;
      return command;
    }
    return {
      type: "Pipeline",
      pos,
      end: command ? command.end : prefixes[prefixes.length - 1].end,
      prefixes,
      commands: command ? [command] : [],
      operators: []
    };
  }
  pipelineCommands() {
    const first = this.command();
    if (!first)
      return null;
    if (this.tok.peek(LexContext.Normal).token !== Token.Pipe)
      return first;
    const commands = [first];
    const operators = [];
    while (this.tok.peek(LexContext.Normal).token === Token.Pipe) {
      const pipeToken = this.tok.next(LexContext.Normal);
      const operator = pipeToken.value === "|&" ? "|&" : "|";
      this.skipNewlines(LexContext.CommandStart);
      const cmd2 = this.command();
      if (!cmd2) {
        this.error(`expected command after '${operator}'`, pipeToken.end);
        break;
      }
      operators.push(operator);
      commands.push(cmd2);
    }
    if (commands.length === 1) {
      return commands[0];
    }
    const pipeline2 = {
      type: "Pipeline",
      pos: first.pos,
      end: commands[commands.length - 1].end,
      prefixes: EMPTY_PREFIXES,
      commands,
      operators
    };
    return pipeline2;
  }
  // command := compound_command | function_def | simple_command
  command() {
    let compound;
    switch (this.tok.peek(LexContext.CommandStart).token) {
      case Token.LParen:
        compound = this.subshell();
        break;
      case Token.LBrace:
        compound = this.braceGroup();
        break;
      case Token.If:
        compound = this.ifClause();
        break;
      case Token.For:
        compound = this.forClause();
        break;
      case Token.While:
        compound = this.whileClause();
        break;
      case Token.Until:
        compound = this.untilClause();
        break;
      case Token.Case:
        compound = this.caseClause();
        break;
      case Token.Function:
        return this.functionDef();
      case Token.Select:
        compound = this.selectClause();
        break;
      case Token.DblLBracket:
        compound = this.testCommand();
        break;
      case Token.ArithCmd:
        compound = this.arithCommand();
        break;
      case Token.Coproc:
        return this.coprocCommand();
      case Token.Word:
      case Token.Assignment:
      case Token.Redirect:
        return this.simpleCommandOrFunction(false);
      default:
        return null;
    }
    return this.withRedirects(compound);
  }
  collectTrailingRedirects() {
    let redirects = EMPTY_REDIRECTS;
    while (this.tok.peekFollow(compoundClosers).token === Token.Redirect) {
      if (redirects === EMPTY_REDIRECTS)
        redirects = [];
      redirects.push(this.readRedirect(LexContext.Normal));
    }
    return redirects;
  }
  // arith_command := (( expr ))
  arithCommand() {
    const tok = this.tok.next(LexContext.CommandStart);
    return new ArithmeticCommandImpl(tok.pos, tok.end, tok.value, this.source, this.depth, this.tok.getSubstitutionContext());
  }
  // coproc := COPROC ([name] compound_command [redirections] | simple_command)
  coprocCommand() {
    const start2 = this.tok.next(LexContext.CommandStart);
    const pos = start2.pos;
    const first = this.tok.peek(LexContext.CommandStart);
    let name;
    if (first.token === Token.Word) {
      const lookahead = this.tok.fork(first.end, this.end);
      switch (lookahead.peek(LexContext.CommandStart).token) {
        case Token.LParen:
          lookahead.next(LexContext.CommandStart);
          if (lookahead.peek(LexContext.Normal).token !== Token.RParen)
            name = this.readWord(LexContext.CommandStart);
          break;
        case Token.LBrace:
        case Token.If:
        case Token.For:
        case Token.While:
        case Token.Until:
        case Token.Case:
        case Token.Select:
        case Token.DblLBracket:
        case Token.ArithCmd:
          name = this.readWord(LexContext.CommandStart);
      }
    }
    const cmd2 = first.token === Token.Word && name === void 0 ? this.simpleCommandOrFunction(true) : this.command();
    if (cmd2 && cmd2.type !== "Function" && cmd2.type !== "Coproc") {
      return { type: "Coproc", pos, end: cmd2.end, name, body: cmd2 };
    }
    this.error("expected command after 'coproc'", cmd2?.pos ?? start2.end);
    const body = cmd2 ? this.makeCompoundList([this.makeStatement(cmd2)]) : { type: "CompoundList", pos: start2.end, end: start2.end, commands: [] };
    return { type: "Coproc", pos, end: body.end, name, body };
  }
  // subshell := '(' list ')'
  subshell() {
    return this.subshellBody(this.tok.next(LexContext.CommandStart).pos);
  }
  // Continues a subshell whose '(' the caller already consumed.
  subshellBody(pos) {
    if (this.syntaxDepth >= MAX_SYNTAX_NESTING) {
      this.error("maximum subshell nesting depth exceeded", pos);
      const closeEnd2 = this.tok.skipSubshellBody();
      if (closeEnd2 < 0)
        this.error("expected ')' to close subshell", this.tok.getPos());
      const end2 = closeEnd2 >= 0 ? closeEnd2 : pos;
      return { type: "Subshell", pos, end: end2, body: this.makeCompoundList([]) };
    }
    this.syntaxDepth++;
    const commands = this.list();
    this.syntaxDepth--;
    if (commands.length === 0)
      this.error("expected command in subshell", pos);
    const closeEnd = this.acceptEnd(Token.RParen, LexContext.Normal);
    if (closeEnd < 0)
      this.error("expected ')' to close subshell", this.tok.getPos());
    const end = closeEnd >= 0 ? closeEnd : pos;
    return { type: "Subshell", pos, end, body: this.makeCompoundList(commands) };
  }
  // brace_group := '{' list '}'
  braceGroup() {
    const pos = this.tok.next(LexContext.CommandStart).pos;
    if (this.syntaxDepth >= MAX_SYNTAX_NESTING) {
      this.error("maximum brace group nesting depth exceeded", pos);
      const closeEnd2 = this.tok.skipCompoundBody(Token.RBrace);
      if (closeEnd2 < 0)
        this.error("expected '}' to close brace group", this.tok.getPos());
      const end2 = closeEnd2 >= 0 ? closeEnd2 : pos;
      return { type: "BraceGroup", pos, end: end2, body: this.makeCompoundList([]) };
    }
    this.syntaxDepth++;
    const commands = this.list();
    this.syntaxDepth--;
    if (commands.length === 0)
      this.error("expected command in brace group", pos);
    const closeEnd = this.acceptEnd(Token.RBrace, LexContext.Normal);
    if (closeEnd < 0)
      this.error("expected '}' to close brace group", this.tok.getPos());
    const end = closeEnd >= 0 ? closeEnd : pos;
    return { type: "BraceGroup", pos, end, body: this.makeCompoundList(commands) };
  }
  // if_clause := IF list THEN list (ELIF list THEN list)* [ELSE list] FI
  ifClause() {
    const pos = this.tok.next(LexContext.CommandStart).pos;
    if (this.syntaxDepth >= MAX_SYNTAX_NESTING) {
      this.error("maximum if nesting depth exceeded", pos);
      const closeEnd2 = this.tok.skipCompoundBody(Token.Fi);
      if (closeEnd2 < 0)
        this.error("expected 'fi' to close 'if'", this.tok.getPos());
      const end = closeEnd2 >= 0 ? closeEnd2 : pos;
      return {
        type: "If",
        pos,
        end,
        clause: this.makeCompoundList([]),
        then: this.makeCompoundList([]),
        elif: EMPTY_ELIFS,
        else: void 0
      };
    }
    this.syntaxDepth++;
    let command;
    let branchPos = pos;
    for (; ; ) {
      const clauseCommands = this.list();
      const emptyClausePos = this.emptyListPos(clauseCommands);
      const clause = this.makeCompoundList(clauseCommands);
      this.skipSemi();
      const thenToken = this.accept(Token.Then, LexContext.CommandStart);
      if (!thenToken)
        this.error("expected 'then'", this.tok.getPos());
      else if (emptyClausePos >= 0)
        this.error(`expected command after '${branchPos === pos ? "if" : "elif"}'`, emptyClausePos);
      const thenCommands = this.list();
      const then_ = this.makeCompoundList(thenCommands);
      if (thenToken && thenCommands.length === 0) {
        this.error("expected command after 'then'", this.tok.peek(LexContext.CommandStart).pos);
        then_.pos = thenToken.end;
        then_.end = thenToken.end;
      }
      if (command) {
        if (command.elif === EMPTY_ELIFS)
          command.elif = [];
        command.elif.push({
          type: "Elif",
          pos: branchPos,
          end: then_.end,
          clause,
          then: then_
        });
      } else {
        command = { type: "If", pos, end: pos, clause, then: then_, elif: EMPTY_ELIFS, else: void 0 };
      }
      this.skipSemi();
      const elif = this.accept(Token.Elif, LexContext.CommandStart);
      if (!elif)
        break;
      branchPos = elif.pos;
    }
    if (this.accept(Token.Else, LexContext.CommandStart)) {
      const elseCommands = this.list();
      const emptyElsePos = this.emptyListPos(elseCommands);
      if (emptyElsePos >= 0)
        this.error("expected command after 'else'", emptyElsePos);
      command.else = this.makeCompoundList(elseCommands);
      this.skipSemi();
    }
    const closeEnd = this.acceptEnd(Token.Fi, LexContext.CommandStart);
    if (closeEnd < 0)
      this.error("expected 'fi' to close 'if'", this.tok.getPos());
    command.end = closeEnd >= 0 ? closeEnd : branchPos;
    this.syntaxDepth--;
    return command;
  }
  // for_clause := FOR word [IN word* (';'|NL)] DO list DONE
  //            | FOR '((' expr '))' [';'|NL] DO list DONE
  forClause() {
    const pos = this.tok.next(LexContext.CommandStart).pos;
    if (this.tok.peek(LexContext.Normal).token === Token.LParen) {
      return this.cStyleFor(pos);
    }
    const name = this.readRequiredWord("for");
    let wordlist;
    this.skipNewlines(LexContext.CommandStart);
    if (this.tok.peek(LexContext.CommandStart).token === Token.In) {
      this.tok.next(LexContext.CommandStart);
      wordlist = [];
      while (this.tok.peek(LexContext.Normal).token === Token.Word) {
        wordlist.push(this.readWord(LexContext.Normal));
      }
    }
    this.skipSemi();
    this.skipNewlines(LexContext.CommandStart);
    if (this.tok.peek(LexContext.CommandStart).token === Token.LBrace) {
      const bg = this.braceGroup();
      return { type: "For", pos, end: bg.end, name, wordlist, body: bg.body };
    }
    const hasDo = this.accept(Token.Do, LexContext.CommandStart) !== null;
    if (!hasDo)
      this.error("expected 'do'", this.tok.getPos());
    if (this.syntaxDepth >= MAX_SYNTAX_NESTING) {
      this.error("maximum for nesting depth exceeded", pos);
      const closeEnd2 = this.tok.skipCompoundBody(Token.Done);
      if (closeEnd2 < 0)
        this.error("expected 'done' to close 'for'", this.tok.getPos());
      const end2 = closeEnd2 >= 0 ? closeEnd2 : pos;
      return { type: "For", pos, end: end2, name, wordlist, body: this.makeCompoundList([]) };
    }
    this.syntaxDepth++;
    const body = this.doBody(hasDo);
    this.syntaxDepth--;
    this.skipSemi();
    const closeEnd = this.acceptEnd(Token.Done, LexContext.CommandStart);
    if (closeEnd < 0)
      this.error("expected 'done' to close 'for'", this.tok.getPos());
    const end = closeEnd >= 0 ? closeEnd : pos;
    return { type: "For", pos, end, name, wordlist, body: this.makeCompoundList(body) };
  }
  // C-style for: (( expr; expr; expr )) [;|NL] do list done | { list }
  cStyleFor(pos) {
    const [initStr, testStr, updateStr, initPos, testPos, updatePos] = this.tok.readCStyleForExprs();
    if (this.tok.peek(LexContext.CommandStart).token === Token.Semi)
      this.tok.next(LexContext.CommandStart);
    this.skipNewlines(LexContext.CommandStart);
    if (this.tok.peek(LexContext.CommandStart).token === Token.LBrace) {
      const bg = this.braceGroup();
      return new ArithmeticForImpl(pos, bg.end, bg.body, initStr, testStr, updateStr, initPos, testPos, updatePos, this.source, this.depth, this.tok.getSubstitutionContext());
    }
    const hasDo = this.accept(Token.Do, LexContext.CommandStart) !== null;
    if (!hasDo)
      this.error("expected 'do'", this.tok.getPos());
    if (this.syntaxDepth >= MAX_SYNTAX_NESTING) {
      this.error("maximum for nesting depth exceeded", pos);
      const closeEnd2 = this.tok.skipCompoundBody(Token.Done);
      if (closeEnd2 < 0)
        this.error("expected 'done' to close 'for'", this.tok.getPos());
      const end2 = closeEnd2 >= 0 ? closeEnd2 : pos;
      return new ArithmeticForImpl(pos, end2, this.makeCompoundList([]), initStr, testStr, updateStr, initPos, testPos, updatePos, this.source, this.depth, this.tok.getSubstitutionContext());
    }
    this.syntaxDepth++;
    const body = this.doBody(hasDo);
    this.syntaxDepth--;
    const closeEnd = this.acceptEnd(Token.Done, LexContext.CommandStart);
    if (closeEnd < 0)
      this.error("expected 'done' to close 'for'", this.tok.getPos());
    const end = closeEnd >= 0 ? closeEnd : pos;
    return new ArithmeticForImpl(pos, end, this.makeCompoundList(body), initStr, testStr, updateStr, initPos, testPos, updatePos, this.source, this.depth, this.tok.getSubstitutionContext());
  }
  whileClause() {
    return this.whileOrUntil("while");
  }
  untilClause() {
    return this.whileOrUntil("until");
  }
  whileOrUntil(kind) {
    const pos = this.tok.next(LexContext.CommandStart).pos;
    if (this.syntaxDepth >= MAX_SYNTAX_NESTING) {
      this.error(`maximum ${kind} nesting depth exceeded`, pos);
      const closeEnd2 = this.tok.skipCompoundBody(Token.Done);
      if (closeEnd2 < 0)
        this.error(`expected 'done' to close '${kind}'`, this.tok.getPos());
      const end2 = closeEnd2 >= 0 ? closeEnd2 : pos;
      return {
        type: "While",
        pos,
        end: end2,
        kind,
        clause: this.makeCompoundList([]),
        body: this.makeCompoundList([])
      };
    }
    this.syntaxDepth++;
    const clauseCommands = this.list();
    const emptyClausePos = this.emptyListPos(clauseCommands);
    const clause = this.makeCompoundList(clauseCommands);
    this.skipSemi();
    const hasDo = this.accept(Token.Do, LexContext.CommandStart) !== null;
    if (!hasDo)
      this.error("expected 'do'", this.tok.getPos());
    else if (emptyClausePos >= 0)
      this.error(`expected command after '${kind}'`, emptyClausePos);
    const body = this.doBody(hasDo);
    this.skipSemi();
    const closeEnd = this.acceptEnd(Token.Done, LexContext.CommandStart);
    if (closeEnd < 0)
      this.error(`expected 'done' to close '${kind}'`, this.tok.getPos());
    const end = closeEnd >= 0 ? closeEnd : pos;
    this.syntaxDepth--;
    return { type: "While", pos, end, kind, clause, body: this.makeCompoundList(body) };
  }
  // case_clause := CASE word IN (pattern) list (;; | ;& | ;;&) ... ESAC
  caseClause() {
    const pos = this.tok.next(LexContext.CommandStart).pos;
    const word = this.readRequiredWord("case");
    this.skipNewlines(LexContext.CommandStart);
    if (!this.accept(Token.In, LexContext.CommandStart))
      this.error("expected 'in' after 'case' word", this.tok.getPos());
    this.skipNewlines(LexContext.CasePattern);
    if (this.syntaxDepth >= MAX_SYNTAX_NESTING) {
      this.error("maximum case nesting depth exceeded", pos);
      const closeEnd2 = this.tok.skipCompoundBody(Token.Esac);
      if (closeEnd2 < 0)
        this.error("expected 'esac' to close 'case'", this.tok.getPos());
      const end2 = closeEnd2 >= 0 ? closeEnd2 : pos;
      return { type: "Case", pos, end: end2, word, items: [] };
    }
    this.syntaxDepth++;
    const items = [];
    let invalid = false;
    let t = this.tok.peek(LexContext.CasePattern).token;
    while (t !== Token.Esac && t !== Token.EOF) {
      const itemPos = this.tok.peek(LexContext.Normal).pos;
      this.accept(Token.LParen, LexContext.Normal);
      const pattern = [];
      let expectWord = true;
      let next = this.tok.peek(LexContext.Normal);
      while (next.token !== Token.RParen && next.token !== Token.EOF) {
        const valid = next.token === (expectWord ? Token.Word : Token.Pipe);
        if (valid)
          expectWord = !expectWord;
        else if (!invalid) {
          this.unexpectedToken(next);
          invalid = true;
        }
        const tok = this.tok.next(LexContext.Normal);
        if (tok.token === Token.Word)
          pattern.push(this.toWord(tok));
        next = this.tok.peek(LexContext.Normal);
      }
      if (expectWord && next.token === Token.RParen && !invalid) {
        this.unexpectedToken(next);
        invalid = true;
      }
      const rparenEnd = this.acceptEnd(Token.RParen, LexContext.Normal);
      const cmds = this.list();
      const bodyPos = rparenEnd >= 0 ? rparenEnd : pattern.length > 0 ? pattern[pattern.length - 1].end : itemPos;
      const itemEnd = cmds.length > 0 ? cmds[cmds.length - 1].end : bodyPos;
      const item = {
        type: "CaseItem",
        pos: itemPos,
        end: itemEnd,
        pattern,
        body: cmds.length > 0 ? this.makeCompoundList(cmds) : { type: "CompoundList", pos: bodyPos, end: bodyPos, commands: [] },
        terminator: void 0
      };
      const after = this.tok.peek(LexContext.CommandStart);
      t = after.token;
      if (t === Token.DoubleSemi || t === Token.SemiAmp || t === Token.DoubleSemiAmp) {
        const termTok = this.tok.next(LexContext.CommandStart);
        item.terminator = CASE_TERMINATORS[termTok.token];
        item.end = termTok.end;
      } else if (t !== Token.Esac && t !== Token.EOF && !invalid) {
        this.unexpectedToken(after);
        invalid = true;
      }
      items.push(item);
      this.skipNewlines(LexContext.CasePattern);
      t = this.tok.peek(LexContext.CasePattern).token;
    }
    const closeEnd = this.acceptEnd(Token.Esac, LexContext.CommandStart);
    if (closeEnd < 0)
      this.error("expected 'esac' to close 'case'", this.tok.getPos());
    const end = closeEnd >= 0 ? closeEnd : pos;
    this.syntaxDepth--;
    return { type: "Case", pos, end, word, items };
  }
  // select_clause := SELECT word [IN word* (';'|NL)] DO list DONE
  selectClause() {
    const pos = this.tok.next(LexContext.CommandStart).pos;
    const name = this.readRequiredWord("select");
    let wordlist;
    this.skipNewlines(LexContext.CommandStart);
    if (this.tok.peek(LexContext.CommandStart).token === Token.In) {
      this.tok.next(LexContext.CommandStart);
      wordlist = [];
      while (this.tok.peek(LexContext.Normal).token === Token.Word) {
        wordlist.push(this.readWord(LexContext.Normal));
      }
    }
    this.skipSemi();
    this.skipNewlines(LexContext.CommandStart);
    if (this.tok.peek(LexContext.CommandStart).token === Token.LBrace) {
      const bg = this.braceGroup();
      return { type: "Select", pos, end: bg.end, name, wordlist, body: bg.body };
    }
    const hasDo = this.accept(Token.Do, LexContext.CommandStart) !== null;
    if (!hasDo)
      this.error("expected 'do'", this.tok.getPos());
    if (this.syntaxDepth >= MAX_SYNTAX_NESTING) {
      this.error("maximum select nesting depth exceeded", pos);
      const closeEnd2 = this.tok.skipCompoundBody(Token.Done);
      if (closeEnd2 < 0)
        this.error("expected 'done' to close 'select'", this.tok.getPos());
      const end2 = closeEnd2 >= 0 ? closeEnd2 : pos;
      return { type: "Select", pos, end: end2, name, wordlist, body: this.makeCompoundList([]) };
    }
    this.syntaxDepth++;
    const body = this.doBody(hasDo);
    this.syntaxDepth--;
    this.skipSemi();
    const closeEnd = this.acceptEnd(Token.Done, LexContext.CommandStart);
    if (closeEnd < 0)
      this.error("expected 'done' to close 'select'", this.tok.getPos());
    const end = closeEnd >= 0 ? closeEnd : pos;
    return { type: "Select", pos, end, name, wordlist, body: this.makeCompoundList(body) };
  }
  // test_command := [[ test_expr ]]
  testCommand() {
    const pos = this.tok.next(LexContext.CommandStart).pos;
    const expr = this.parseTestOr();
    const closeEnd = this.acceptEnd(Token.DblRBracket, LexContext.TestMode);
    if (closeEnd < 0)
      this.error("expected ']]' to close '[['", this.tok.getPos());
    const end = closeEnd >= 0 ? closeEnd : pos;
    return { type: "TestCommand", pos, end, expression: expr };
  }
  // test_or := test_and ('||' test_and)*
  parseTestOr() {
    const first = this.parseTestAnd();
    if (this.tok.peek(LexContext.TestMode).token !== Token.Or)
      return first;
    const operands = [first];
    do {
      this.tok.next(LexContext.TestMode);
      operands.push(this.parseTestAnd());
    } while (this.tok.peek(LexContext.TestMode).token === Token.Or);
    return {
      type: "TestLogical",
      pos: first.pos,
      end: operands[operands.length - 1].end,
      operator: "||",
      operands
    };
  }
  // test_and := test_not ('&&' test_not)*
  parseTestAnd() {
    const first = this.parseTestNot();
    if (this.tok.peek(LexContext.TestMode).token !== Token.And)
      return first;
    const operands = [first];
    do {
      this.tok.next(LexContext.TestMode);
      operands.push(this.parseTestNot());
    } while (this.tok.peek(LexContext.TestMode).token === Token.And);
    return {
      type: "TestLogical",
      pos: first.pos,
      end: operands[operands.length - 1].end,
      operator: "&&",
      operands
    };
  }
  // test_not := '!' test_not | test_primary
  parseTestNot() {
    let t = this.tok.peek(LexContext.TestMode);
    if (!isTestNegation(t))
      return this.parseTestPrimary();
    const negations = [];
    while (isTestNegation(t)) {
      const bang = this.tok.next(LexContext.TestMode);
      negations.push({ type: "Negation", pos: bang.pos, end: bang.end });
      t = this.tok.peek(LexContext.TestMode);
    }
    const operand = this.parseTestPrimary();
    return { type: "TestNot", pos: negations[0].pos, end: operand.end, negations, operand };
  }
  // test_primary := '(' test_or ')' | unary_op word | word binary_op word | word
  parseTestPrimary() {
    if (this.tok.peek(LexContext.TestMode).token === Token.LParen) {
      const openPos = this.tok.next(LexContext.TestMode).pos;
      if (this.syntaxDepth >= MAX_SYNTAX_NESTING) {
        this.error("maximum test group nesting depth exceeded", openPos);
        const closeEnd2 = this.tok.skipTestGroup();
        if (closeEnd2 < 0)
          this.error("expected ')' to close test group", this.tok.getPos());
        const end2 = closeEnd2 >= 0 ? closeEnd2 : openPos;
        const operand = new WordImpl("", openPos, openPos);
        const expression = {
          type: "TestUnary",
          pos: openPos,
          end: openPos,
          operator: "-n",
          operand
        };
        return { type: "TestGroup", pos: openPos, end: end2, expression };
      }
      this.syntaxDepth++;
      const expr = this.parseTestOr();
      this.syntaxDepth--;
      const closeEnd = this.acceptEnd(Token.RParen, LexContext.TestMode);
      if (closeEnd < 0)
        this.error("expected ')' to close test group", this.tok.getPos());
      const end = closeEnd >= 0 ? closeEnd : openPos;
      return { type: "TestGroup", pos: openPos, end, expression: expr };
    }
    const first = this.tok.next(LexContext.TestMode);
    if (first.token === Token.And || first.token === Token.Or)
      this.unexpectedToken(first);
    const val = first.value;
    const firstPos = first.pos;
    const firstEnd = first.end;
    if (first.keywordEligible && UNARY_TEST_OPS[val] === 1) {
      if (this.tok.peek(LexContext.TestMode).token === Token.Word) {
        const operand2 = this.readTestOperand();
        return {
          type: "TestUnary",
          pos: firstPos,
          end: operand2.end,
          operator: val,
          operand: operand2
        };
      }
      this.error("expected operand after unary test operator", firstEnd);
      const operand = new WordImpl("", firstEnd, firstEnd);
      return { type: "TestUnary", pos: firstPos, end: firstEnd, operator: val, operand };
    }
    const nt = this.tok.peek(LexContext.TestMode);
    if (nt.token === Token.Word && nt.keywordEligible && BINARY_TEST_OPS[nt.value] === 1) {
      const op = this.tok.next(LexContext.TestMode).value;
      let right;
      if (op === "=~") {
        const token = this.tok.readTestRegexWord();
        right = new WordImpl(this.source.slice(token.pos, token.end), token.pos, token.end, this.source, embeddedPartsResolver(this.tok.getSubstitutionContext()), this.depth);
      } else {
        right = this.readTestOperand();
      }
      const left = this.toWordFromPosEnd(first, firstPos, firstEnd);
      return {
        type: "TestBinary",
        pos: firstPos,
        end: right.end,
        operator: op,
        left,
        right
      };
    }
    const w = this.toWordFromPosEnd(first, firstPos, firstEnd);
    return { type: "TestUnary", pos: firstPos, end: w.end, operator: "-n", operand: w };
  }
  // Unquoted `<` and `>` are operators in `[[ ]]`, never operands.
  readTestOperand() {
    const t = this.tok.next(LexContext.TestMode);
    if (t.keywordEligible && (t.value === "<" || t.value === ">"))
      this.error(`unexpected argument '${t.value}' to conditional operator`, t.pos);
    return this.toWord(t);
  }
  // function_def with 'function' keyword
  functionDef() {
    const pos = this.tok.next(LexContext.CommandStart).pos;
    const name = this.readWord(LexContext.FunctionName);
    let body;
    if (this.tok.peek(LexContext.CommandStart).token === Token.LParen) {
      const openPos = this.tok.next(LexContext.CommandStart).pos;
      if (this.tok.peek(LexContext.CommandStart).token === Token.RParen) {
        this.tok.next(LexContext.CommandStart);
        this.skipNewlines(LexContext.CommandStart);
        body = this.commandAsBody();
      } else {
        body = this.withRedirects(this.subshellBody(openPos));
      }
    } else {
      this.skipNewlines(LexContext.CommandStart);
      body = this.commandAsBody();
    }
    return { type: "Function", pos, end: body.end, name, body };
  }
  // simple_command or function_def (word '(' ')' body)
  simpleCommandOrFunction(coproc) {
    const prefix = [];
    const cmdPos = this.tok.peek(LexContext.CommandStart).pos;
    let lastEnd = cmdPos;
    let ctx = LexContext.CommandStart;
    for (; ; ) {
      const t = this.tok.peek(ctx).token;
      if (t === Token.Assignment) {
        const assignment = this.tok.next(ctx);
        lastEnd = assignment.end;
        prefix.push(this.parseAssignment(assignment));
      } else if (t === Token.Redirect) {
        const redirect = this.readRedirect(ctx);
        prefix.push(redirect);
        lastEnd = redirect.end;
      } else {
        break;
      }
      ctx = LexContext.CommandPrefix;
    }
    if (this.tok.peek(LexContext.Normal).token !== Token.Word) {
      return new CommandImpl(cmdPos, lastEnd, void 0, prefix, []);
    }
    const nameToken = this.tok.next(LexContext.Normal);
    const keyword = nameToken.keywordEligible ? nameToken.value : "";
    const name = this.toWord(nameToken);
    ctx = isDeclarationCommand(keyword) ? LexContext.Declaration : keyword === "eval" || keyword === "let" ? LexContext.EvalArgument : LexContext.Normal;
    lastEnd = name.end;
    const suffix = [];
    if (coproc) {
      while (this.tok.peek(LexContext.CommandPrefix).token === Token.Assignment) {
        const token = this.tok.next(LexContext.CommandPrefix);
        const word = ctx === LexContext.Declaration ? this.parseAssignment(token) : this.toWord(token);
        suffix.push(word);
        lastEnd = word.end;
      }
    }
    if (this.tok.peek(ctx).token === Token.LParen && suffix.length === 0) {
      this.tok.next(LexContext.Normal);
      if (this.tok.peek(LexContext.Normal).token === Token.RParen) {
        this.tok.next(LexContext.Normal);
        this.skipNewlines(LexContext.CommandStart);
        const body = this.commandAsBody();
        return {
          type: "Function",
          pos: name.pos,
          end: body.end,
          name,
          body
        };
      }
    }
    for (; ; ) {
      const st = this.tok.peek(ctx).token;
      if (st === Token.Word || st === Token.Assignment) {
        const token = this.tok.next(ctx);
        const w = st === Token.Assignment ? this.parseAssignment(token) : this.toWord(token);
        suffix.push(w);
        lastEnd = w.end;
      } else if (st === Token.Redirect) {
        const redirect = this.readRedirect(ctx);
        suffix.push(redirect);
        lastEnd = redirect.end;
      } else {
        break;
      }
    }
    return new CommandImpl(cmdPos, lastEnd, name, prefix, suffix);
  }
  readRedirect(ctx) {
    const t = this.tok.next(ctx);
    const tPos = t.pos;
    const tEnd = t.end;
    const descriptor = t.fileDescriptor !== void 0 ? { type: "FileDescriptor", pos: tPos, end: t.descriptorEnd, value: t.fileDescriptor } : t.variableName !== void 0 ? { type: "FileDescriptorVariable", pos: tPos, end: t.descriptorEnd, name: t.variableName } : void 0;
    const hasTarget = t.targetEnd > t.targetPos;
    if (!hasTarget)
      this.error("expected redirect target", t.targetPos);
    if (t.value === "<<" || t.value === "<<-") {
      const r = {
        type: "HereDoc",
        pos: tPos,
        end: tEnd,
        operator: t.value,
        descriptor,
        delimiter: hasTarget ? {
          type: "HereDocDelimiter",
          pos: t.targetPos,
          end: t.targetEnd,
          text: this.source.slice(t.targetPos, t.targetEnd),
          value: t.content ?? "",
          quoted: t.delimiterQuoted
        } : void 0,
        body: new HereDocBodyImpl(this.source, tEnd, t.delimiterQuoted, this.depth, this.tok.getSubstitutionContext()),
        closing: void 0
      };
      if (hasTarget)
        this.tok.registerHereDocTarget(r);
      return r;
    }
    const target = hasTarget ? new WordImpl(this.source.slice(t.targetPos, t.targetEnd), t.targetPos, t.targetEnd, this.source, wordPartsResolver(this.tok.getSubstitutionContext()), this.depth) : void 0;
    return t.value === "<<<" ? { type: "HereString", pos: tPos, end: tEnd, operator: "<<<", descriptor, target } : { type: "Redirect", pos: tPos, end: tEnd, operator: REDIRECT_OPS[t.value] ?? ">", descriptor, target };
  }
  commandAsBody() {
    const cmd2 = this.command();
    if (cmd2 && cmd2.type !== "Command" && cmd2.type !== "Function" && cmd2.type !== "Coproc")
      return cmd2;
    this.error("expected compound command as function body", cmd2?.pos ?? this.tok.getPos());
    return this.makeCompoundList(cmd2 ? [this.makeStatement(cmd2)] : []);
  }
  readWord(ctx) {
    return this.toWord(this.tok.next(ctx));
  }
  // A missing word stays empty and leaves its token to the rest of the clause.
  readRequiredWord(keyword) {
    const t = this.tok.peek(LexContext.Normal);
    if (t.token === Token.Word)
      return this.toWord(this.tok.next(LexContext.Normal));
    if (t.token !== Token.EOF)
      this.error(`expected word after '${keyword}'`, t.pos);
    return new WordImpl("", t.pos, t.pos);
  }
  toWord(tok) {
    const text = tok.raw ? tok.value : this.source.slice(tok.pos, tok.end);
    const source = tok.raw && tok.keywordEligible ? void 0 : this.source;
    return new WordImpl(text, tok.pos, tok.end, source, source === void 0 ? computeBareWordParts : wordPartsResolver(this.tok.getSubstitutionContext()), this.depth);
  }
  toWordFromPosEnd(tok, pos, end) {
    if (tok.pos === pos && tok.end === end)
      return this.toWord(tok);
    return new WordImpl(this.source.slice(pos, end), pos, end, this.source, wordPartsResolver(this.tok.getSubstitutionContext()), this.depth);
  }
  parseAssignment(token) {
    const text = token.raw ? token.value : this.source.slice(token.pos, token.end);
    return new AssignmentImpl(text, token.pos, token.end, this.source, token.assignmentOperatorPos, this.depth, this.tok.getSubstitutionContext());
  }
  makeCompoundList(commands) {
    const p = this.tok.getPos();
    const pos = commands.length > 0 ? commands[0].pos : p;
    const end = commands.length > 0 ? commands[commands.length - 1].end : p;
    return { type: "CompoundList", pos, end, commands };
  }
};

// src/shell/builtins.ts
var FOLDER_STACK = "DIRSTACK";
var ONLY_A_VARIABLE = /^cd +"?\$\{?([A-Z]\w*)\}?"?$/i;
var MAX_FOLDER_STACK = 64;
var MAX_PATH_LENGTH = 4096;
function enter(folder, scope) {
  const resolved = resolvePath(scope.cwd, folder);
  scope.changeFolder(resolved.length > MAX_PATH_LENGTH ? `/${UNKNOWN}` : resolved);
}
function forgetTested(test, scope) {
  const compares = test.includes("=");
  for (const [, name = ""] of test.matchAll(/\$\{?([A-Za-z_]\w*)/g)) {
    const value = scope.list(name)?.[0] ?? "";
    if (value === "" || compares && value.endsWith(`${GLOB}*`)) scope.set(name, UNKNOWN);
  }
}
function applyBuiltin({ name, args, stdin, statement }, scope) {
  switch (name) {
    case "[":
    case "test":
      forgetTested(statement, scope);
      break;
    case "cd":
    case "chdir": {
      const [folder = scope.get("HOME")] = parseOptions(args).operands;
      const variable = ONLY_A_VARIABLE.exec(statement)?.[1];
      const isUnset = variable !== void 0 && !scope.list(variable) && scope.missing === UNSET;
      enter(isUnset ? `./${UNSET}` : folder === "-" ? scope.get("OLDPWD") : folder, scope);
      break;
    }
    case "pushd": {
      const stack = scope.list(FOLDER_STACK) ?? [];
      scope.set(FOLDER_STACK, [scope.cwd, ...stack.slice(0, MAX_FOLDER_STACK)]);
      enter(parseOptions(args).operands[0] ?? stack[0] ?? UNKNOWN, scope);
      break;
    }
    case "popd": {
      const [folder = UNKNOWN, ...rest] = scope.list(FOLDER_STACK) ?? [];
      scope.set(FOLDER_STACK, rest);
      enter(folder, scope);
      break;
    }
    case "unset":
      for (const variable of parseOptions(args).operands) scope.set(variable, []);
      break;
    case "read":
    case "mapfile":
    case "readarray": {
      const options = parseOptions(args, "-a= -d= -n= -N= -p= -u=");
      const variables = [...options.operands, ...options.values("-a")];
      const firstLine = stdin.trimStart().split("\n", 1)[0] || UNKNOWN;
      for (const variable of variables) scope.set(variable, variables.length === 1 ? firstLine : UNKNOWN);
      break;
    }
    case "printf":
      if (args[0] === "-v" && args[1]) scope.set(args[1], UNKNOWN);
      break;
    case "set":
      if (args[0] === "--") scope.set(PARAMETERS, [UNKNOWN, ...args.slice(1)]);
      else if (args.some((arg) => /^(?:-[a-z]*u[a-z]*|nounset)$/.test(arg))) scope.set(NO_UNSET, "");
      break;
    // What it reads may set any variable.
    case "source":
    case ".":
      scope.set(NO_UNSET, "");
      break;
    case "shift": {
      const parameters = scope.list(PARAMETERS);
      if (parameters) scope.set(PARAMETERS, parameters.toSpliced(1, Number(args[0] ?? 1)));
      break;
    }
  }
}

// src/shell/bash/words.ts
var BREAK = "\uE003";
var TILDE = /^(\w+=)?~([\w.+-]*)(?=\/|$)/;
var MAX_BRACE_DEPTH = 6;
function expandWord(word, expander, braceDepth = 0) {
  const alternatives = braceDepth < MAX_BRACE_DEPTH ? alternativesOf(word, expander) : void 0;
  if (alternatives) return alternatives.flatMap((each) => expandWord(each, expander, braceDepth + 1));
  const fields = expandParts(word, expander, false).split(BREAK).filter(Boolean);
  return fields.length === 0 && /^["']/.test(word.text) && !word.text.includes("@") ? [""] : fields;
}
function expandText(word, expander) {
  return expandParts(word, expander, true).replaceAll(BREAK, " ");
}
function expandQuoted(parts, expander) {
  return settled(parts.map((part) => expandPart(part, expander, true).replaceAll(BREAK, " ")).join(""));
}
function expandParts(word, expander, quoted) {
  const text = settled(word.parts?.map((part) => expandPart(part, expander, quoted)).join("") ?? word.value);
  const [typed, assignment = "", user = ""] = TILDE.exec(word.text) ?? [];
  return typed ? assignment + tildeFolder(user, expander.scope) + text.slice(typed.length) : text;
}
function tildeFolder(user, scope) {
  if (user === "+") return scope.cwd;
  if (user === "-") return scope.get("OLDPWD");
  if (user === "" || user === scope.get("USER")) return scope.get("HOME");
  if (user.includes(".")) return `~${user}`;
  return user === "root" ? "/root" : `/home/${user}`;
}
function expandPart(part, expander, quoted) {
  const fieldsOf = (values) => {
    const text = values.join(BREAK);
    if (!expander.afford(text.length)) return UNKNOWN;
    return quoted ? text : withWildcards(text.replaceAll(/\s+/g, BREAK));
  };
  switch (part.type) {
    case "Literal":
    case "SingleQuoted":
    case "AnsiCQuoted":
      return part.value;
    case "Glob":
      expander.run(part);
      return quoted ? part.value : GLOB + part.value;
    case "ExtendedGlob":
      expander.run(part);
      return matchesAnyName(part.text) ? `${GLOB}*` : UNKNOWN;
    case "DoubleQuoted":
    case "LocaleString":
      return part.parts.map((child) => expandPart(child, expander, true)).join("");
    case "SimpleExpansion":
      return fieldsOf(lookUp(part.text.slice(1), void 0, expander.scope) ?? [missing(part.text.slice(1), expander)]);
    case "ParameterExpansion":
      return fieldsOf(expandParameter(part, expander));
    case "CommandExpansion":
      return fieldsOf([expander.run(part).trimEnd()]);
    case "ProcessSubstitution":
      return expander.run(part);
    default:
      expander.run(part);
      return UNKNOWN;
  }
}
var matchesAnyName = (group) => /^(?:!\(|[*+]\((?:\?|\[[!^].\])\)$|\*\([DN./@^-]+\)$)/.test(group);
var missing = (name, { scope }) => /^[A-Za-z]/.test(name) ? scope.missing : UNKNOWN;
function lookUp(name, index, scope) {
  if (name === "@" || name === "*") return scope.list(PARAMETERS)?.slice(1);
  if (/^\d+$/.test(name)) return scope.list(PARAMETERS)?.slice(Number(name), Number(name) + 1);
  const values = scope.list(name);
  if (index === "@" || index === "*") return values;
  const at = Number(index ?? 0);
  return Number.isNaN(at) ? void 0 : values?.slice(at, at + 1);
}
function expandParameter(part, expander) {
  const { operation } = part;
  const values = part.prefix ? void 0 : lookUp(part.parameter, part.index?.text, expander.scope);
  if (part.index) expander.run(part.index);
  if (!operation) return values ?? [part.prefix || part.index ? UNKNOWN : missing(part.parameter, expander)];
  if (operation.type !== "Default" && operation.type !== "Remove") {
    expander.run(operation);
    return [UNKNOWN];
  }
  const operand = expandText(operation.operand, expander);
  const value = values?.join(" ");
  if (operation.type === "Remove") return [withoutSuffix(value ?? UNKNOWN, operation.operator, operand)];
  if (operation.operator.endsWith("+")) return value === void 0 ? [UNKNOWN] : [value && operand];
  if (values && value) return values;
  if (operation.operator.endsWith("?")) {
    expander.scope.set(part.parameter, UNKNOWN);
    return [UNKNOWN];
  }
  if (value === void 0 && operand === "") return [missing(part.parameter, expander)];
  if (operation.operator.endsWith("=")) expander.scope.set(part.parameter, operand);
  return [operand];
}
function withoutSuffix(value, operator, pattern) {
  if (operator === "%" && pattern === "/*" && !value.includes(UNKNOWN)) return value.replace(/\/[^/]*$/, "");
  if (!operator.startsWith("%") || /[*?[]/.test(pattern)) return UNKNOWN;
  return value.endsWith(pattern) ? value.slice(0, value.length - pattern.length) : value;
}
var isChoice = ({ type, text }) => type === "BraceExpansion" ? text.includes(",") : type === "ExtendedGlob" && !matchesAnyName(text);
function alternativesOf(word, expander) {
  const group = word.parts?.find(isChoice);
  if (!group) return void 0;
  const [open, separator, close] = group.type === "BraceExpansion" ? "{,}" : "(|)";
  const choices = [""];
  let depth = 0;
  for (const [token] of group.text.slice(open === "{" ? 1 : 2, -1).matchAll(/\\.|'[^']*'|"[^"]*"|./gs)) {
    if (token === open) depth++;
    if (token === close) depth--;
    if (token === separator && depth === 0) choices.push("");
    else choices[choices.length - 1] += token;
  }
  const before = word.text.slice(0, group.pos - word.pos);
  const after = word.text.slice(group.end - word.pos);
  if (/^[?*]/.test(group.text) && /^[^/]/.test(after)) choices.push("");
  if (!expander.afford(choices.length * (word.text.length + 64))) return void 0;
  return parseArguments(choices.map((choice) => before + choice + after).join(" "));
}
function parseArguments(text) {
  const command = parse(`: ${text}`).commands[0]?.command;
  return command?.type === "Command" ? command.args.filter((arg) => arg.type === "Word") : [];
}
var splitArguments = (text) => parseArguments(text).map(({ value }) => value);

// src/shell/bash/simple-command.ts
var NOWHERE = { file: "/dev/null", append: false };
function expanderOf(frame) {
  return { scope: frame.scope, afford: frame.walk.afford, run: (node) => frame.follow(node, frame) };
}
function followCommand(node, frame) {
  const expander = expanderOf(frame);
  const words = node.name ? expandWord(node.name, expander) : [];
  for (const arg of node.args) {
    if (arg.type === "Assignment") assign(arg, frame.scope, expander);
    else for (const word of expandWord(arg, expander)) words.push(word);
  }
  const assignments = node.prefix.filter((item) => item.type === "Assignment");
  const scope = words.length > 0 && assignments.length > 0 ? new Scope(frame.scope) : frame.scope;
  for (const assignment of assignments) assign(assignment, scope, expander);
  const statement = frame.source.slice(node.pos, node.end);
  const output = withRedirects(node, node.redirects, frame, (stdin) => {
    const inner = { ...frame, scope, stdin };
    const definition = scope.functionNamed(words[0] ?? "");
    return definition && !definition.running ? call(definition, words, inner) : frame.walk.start(words, statement, inner);
  });
  if (scope !== frame.scope) scope.commit(...assignments.map(({ name }) => name));
  return output;
}
function assign({ name, value, append, index }, scope, expander) {
  if (index) expander.run(index);
  if (value.type === "Word") {
    const text = expandText(value, expander);
    scope.set(name, index ? UNKNOWN : (append ? scope.get(name) : "") + text);
    return;
  }
  const kept = append ? scope.list(name) ?? [UNKNOWN] : [];
  const added = value.elements.flatMap((element) => expandWord(element, expander));
  scope.set(name, expander.afford(kept.length) ? kept.concat(added) : added);
}
function withRedirects(node, redirects, frame, body) {
  if (redirects.length === 0) return body(frame.stdin);
  const expander = expanderOf(frame);
  const opened = { reads: [], writes: [] };
  for (const redirect of redirects) {
    if (redirect.type === "HereDoc") {
      const { parts, text } = redirect.body;
      const literal = redirect.delimiter?.quoted ? text : text.replaceAll(/\\([$`\\])/g, "$1");
      opened.stdin = { text: parts ? expandQuoted(parts, expander) : literal };
    } else if (redirect.target && redirect.type === "HereString") {
      opened.stdin = { text: `${expandText(redirect.target, expander)}
` };
    } else if (redirect.target) {
      const { operator, descriptor } = redirect;
      const [file = UNKNOWN] = expandWord(redirect.target, expander);
      if (operator === ">&" && /^(?:\d|-)$/.test(file)) {
        if (descriptor?.type !== "FileDescriptor" || descriptor.value === 1) opened.stdout = NOWHERE;
        continue;
      }
      opened[operator.includes(">") ? "writes" : "reads"].push(file);
      if (operator === "<") opened.stdin = { file };
      else if (descriptor?.type !== "FileDescriptor" || descriptor.value === 1)
        opened.stdout = { file, append: operator.endsWith(">>") };
    }
  }
  const printsInput = node.type === "Command" && !node.name;
  const statement = frame.source.slice(node.pos, node.end);
  return frame.walk.redirected(opened, statement, frame, (stdin) => body(stdin) || (printsInput ? stdin : ""));
}
function call(definition, words, frame) {
  const { node, source } = definition;
  if (!frame.walk.mayNest(frame) || definition.calls++ > 0 && !frame.walk.mayRepeat(node.end - node.pos))
    return UNKNOWN;
  const scope = new Scope(frame.scope);
  scope.set(PARAMETERS, words);
  definition.running = true;
  const output = frame.follow(node.body, { ...frame, scope, source, depth: frame.depth + 1 });
  definition.running = false;
  scope.commit(PARAMETERS);
  return output;
}

// src/shell/bash/follow.ts
var LEADING_SYNTAX = /^(?:[\s({!]|(?:if|then|elif|else|while|until|do)\s)*/;
var COMMAND_LIKE = /^[\s(]*[\w./]+ +[-\w]/;
var followBash = (source, frame) => followScript(parse(source), { ...frame, follow });
var inSubshell = (frame) => ({ ...frame, scope: new Scope(frame.scope) });
function follow(node, frame) {
  switch (node.type) {
    case "Script":
      return followScript(node, node.source === void 0 ? frame : { ...frame, source: node.source });
    case "Command":
      return followCommand(node, frame);
    case "Redirected":
      return withRedirects(node, node.redirects, frame, (stdin) => follow(node.command, { ...frame, stdin }));
    case "Statement":
      return follow(node.command, node.background ? inSubshell(frame) : frame);
    case "Pipeline":
      return followPipeline(node, frame);
    case "AndOr":
      return followChain(node, frame);
    case "If":
      follow(node.clause, frame);
      return followBranches([node.then, ...node.elif, ...node.else ? [node.else] : []], frame);
    case "TestCommand":
      followChildren(node, frame);
      forgetTested(frame.source.slice(node.pos, node.end), frame.scope);
      return "";
    case "Case":
      follow(node.word, frame);
      forgetTested(`${node.word.text} =`, frame.scope);
      return followBranches(node.items, frame);
    case "For":
      return followLoop(node, frame);
    case "While":
    case "ArithmeticFor":
      return followChildren(node, { ...frame, outOfTurn: true });
    case "Function":
      frame.scope.define(node, frame.source);
      return "";
    case "ArithmeticCommand":
      return COMMAND_LIKE.test(node.body) ? followPieces(node.body, /[;&|\n]/, inSubshell(frame)) : followChildren(node, frame);
    case "Subshell":
    case "Coproc":
      return followChildren(node, inSubshell(frame));
    case "CommandExpansion":
    case "ArithmeticCommandExpansion":
      return node.script ? follow(node.script, inSubshell(frame)) : followTooDeep(node.text, frame);
    case "ProcessSubstitution": {
      const file = `/dev/fd/${frame.walk.files.size + 63}`;
      frame.walk.files.set(
        file,
        node.script ? follow(node.script, inSubshell(frame)) : followTooDeep(node.text, frame)
      );
      return file;
    }
    default:
      return followChildren(node, frame);
  }
}
function followChildren(node, frame) {
  let output = "";
  forEachChild(node, (child) => {
    output = appended(output, follow(child, frame));
  });
  return output;
}
function followScript(script, frame) {
  const [error] = script.errors ?? [];
  if (!error) return followChildren(script, frame);
  const tooDeep = script.errors?.some(({ message }) => message.includes("depth"));
  const start2 = script.commands.findLast(({ pos }) => pos <= error.pos)?.pos ?? script.pos;
  for (const statement of script.commands)
    if (!tooDeep || statement.pos < start2) follow(statement, { ...frame, recovering: true });
  const rest = frame.source.slice(start2, script.end);
  if (tooDeep) return followTooDeep(rest, frame);
  return frame.recovering ? UNKNOWN : followPieces(rest, /[;&|\n]/, frame);
}
function followTooDeep(text, frame) {
  frame.walk.cutShort = true;
  return frame.walk.afford(text.length) ? followPieces(text, /[;&|\n()]|\$\{/, inSubshell({ ...frame, follow })) : UNKNOWN;
}
function followPieces(text, separator, frame) {
  for (const piece of text.replaceAll("\\\n", "").split(separator)) {
    const source = piece.replace(LEADING_SYNTAX, "");
    if (source) followChildren(parse(source), { ...frame, source, recovering: true });
  }
  return UNKNOWN;
}
function followPipeline({ commands }, frame) {
  const stageFrame = () => commands.length > 1 ? inSubshell(frame) : frame;
  return frame.walk.pipeline(commands, frame.stdin, (command, stdin) => follow(command, { ...stageFrame(), stdin }));
}
function followChain({ commands, operators }, frame) {
  let output = "";
  let before = frame.scope.cwd;
  for (const [index, command] of commands.entries()) {
    const { cwd } = frame.scope;
    const isFallback = operators[index - 1] === "||" && cwd !== before;
    const step = isFallback ? inSubshell(frame) : frame;
    if (isFallback) step.scope.changeFolder(before);
    output = appended(output, follow(command, step));
    before = cwd;
  }
  return output;
}
function followBranches(branches, frame) {
  const frames = branches.map(() => inSubshell(frame));
  const output = branches.map((branch, index) => follow(branch, frames[index])).reduce(appended, "");
  for (const { scope } of frames) scope.commit();
  return output;
}
function followLoop({ name, wordlist, body }, frame) {
  const expander = expanderOf(frame);
  const items = wordlist?.flatMap((word) => expandWord(word, expander)) ?? frame.scope.list(PARAMETERS)?.slice(1) ?? [];
  const { cwd } = frame.scope;
  let output = "";
  for (const [index, item] of (items.length > 0 ? items : [UNKNOWN]).entries()) {
    if (index > 0 && !frame.walk.mayRepeat(body.end - body.pos)) break;
    frame.scope.set("PWD", cwd);
    frame.scope.set(name.value, item);
    output = appended(output, follow(body, frame));
  }
  return output;
}

// src/shell/cmd/follow.lazy.ts
var chunk4;
var followCmd = (...args) => (chunk4 ??= require("./shell-cmd-follow.cjs")).followCmd(...args);

// src/shell/environment.ts
var import_node_path9 = require("node:path");
var PROJECT_VARIABLE = /_PROJECT_DIR$|^GITHUB_WORKSPACE$/;
function inheritedVariables({ cwd, home, root }, real) {
  const user = import_node_path9.posix.basename(home);
  const drive = /^\/([a-z])\//.exec(home)?.[1];
  const known = {
    [PROJECT_ROOT]: root,
    PWD: cwd,
    SHELL: "/bin/sh",
    HOME: home,
    USER: user,
    LOGNAME: user,
    XDG_CONFIG_HOME: `${home}/.config`,
    XDG_DATA_HOME: `${home}/.local/share`,
    KUBECONFIG: `${home}/.kube/config`,
    // Whoever writes `$env:NAME` in double quotes means it for PowerShell.
    env: "$env",
    USERNAME: user,
    USERPROFILE: home,
    HOMEDRIVE: `${drive ?? "c"}:`,
    HOMEPATH: drive ? home.slice(2) : `/Users/${user}`,
    APPDATA: `${home}/AppData/Roaming`,
    LOCALAPPDATA: `${home}/AppData/Local`,
    ONEDRIVE: `${home}/OneDrive`,
    COMSPEC: "cmd",
    SYSTEMDRIVE: "C:",
    SYSTEMROOT: "C:/Windows",
    WINDIR: "C:/Windows",
    PROGRAMDATA: "C:/ProgramData",
    PROGRAMFILES: "C:/Program Files",
    "PROGRAMFILES(X86)": "C:/Program Files (x86)"
  };
  return (name) => {
    if (Object.hasOwn(known, name)) return known[name];
    if (PROJECT_VARIABLE.test(name)) return root;
    return Object.hasOwn(real, name) && real[name] ? UNKNOWN : void 0;
  };
}

// src/shell/powershell/follow.lazy.ts
var chunk5;
var followPowerShell = (...args) => (chunk5 ??= require("./shell-powershell-follow.cjs")).followPowerShell(...args);

// src/hosts/quote.ts
function shellQuoted(word) {
  const text = String(word);
  return /^[\w./:=@+,-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

// src/shell/programs/for-each.ts
var MAX_ITEM_LENGTH = 4096;
var XARGS = "-a= -d= -E= -I= -J= -L= -n= -P= -R= -S= -s= -i? -e? -l? --arg-file= --delimiter= --max-args= --max-procs= --max-chars= --process-slot-var=";
var PARALLEL = "-j= -P= -n= -N= -L= -a= -S= -I= -C= -d= --jobs= --halt= --timeout= --colsep= --results= --joblog= --env= --delay= --retries= --workdir= --wd= --tmpdir= --sshlogin= --arg-file= --max-args= --tagstring= --load= --memfree=";
var PARALLEL_SLOT = /\{(\d*)(\.|\/\/|\/\.?)?\}/g;
var usable = (items) => items.slice(0, MAX_ITEMS).map((item) => item.length > MAX_ITEM_LENGTH ? UNKNOWN : item);
function forEachItem(words, placeholder, items) {
  return usable(items).map((item) => ({
    run: words.map((word) => word.split(placeholder).join(item)),
    stdin: UNKNOWN
  }));
}
var linesOf = (text) => (text.trim() || UNKNOWN).split("\n");
function find({ args }) {
  const { commands, matches } = parseFind(args);
  return commands.flatMap((words) => forEachItem(words, "{}", matches));
}
function fd({ args }) {
  const at = args.findIndex((arg) => /^(?:-[xX]|--exec(?:-batch)?)$/.test(arg));
  return at < 0 ? [] : forEachItem(args.slice(at + 1), "{}", [UNKNOWN]);
}
function xargs({ args, stdin, contentOf }) {
  const { operands, has, values } = parseOptions(args, XARGS, true);
  const input = values("-a", "--arg-file").map(contentOf).at(-1) ?? stdin;
  const placeholders = ["-I", "-J", "-i", "--replace"];
  if (operands.length === 0) return [];
  if (has(...placeholders)) return forEachItem(operands, values(...placeholders).at(-1) || "{}", linesOf(input));
  const items = has("-0", "--null", "-d", "--delimiter") ? linesOf(input) : (input.match(/(?:'[^'\n]*'|"[^"\n]*"|\S)+/g) ?? []).map((item) => item.replaceAll(/(['"])(.*?)\1/g, "$2"));
  const batches = has("-n", "--max-args", "-L", "-l") ? usable(items).slice(1).map((item) => [item]) : [];
  return [items, ...batches].map((batch) => ({ run: [...operands, ...batch], stdin: UNKNOWN }));
}
function parallel({ args, stdin }) {
  const { operands, has, values } = parseOptions(args, PARALLEL, true);
  if (has("--dry-run", "--help", "--version")) return [];
  const lists = [[]];
  for (const word of operands) {
    if (/^:::\+?$/.test(word)) lists.push([]);
    else if (word === "::::") lists.push([UNKNOWN], []);
    else lists.at(-1)?.push(word);
  }
  const [words = [], ...given] = lists;
  const sources = given.length > 0 ? given.filter((list) => list.length > 0) : [linesOf(stdin)];
  const combinations = sources.reduce(
    (rows, list) => rows.flatMap((row) => usable(list).map((item) => [...row, item])).slice(0, MAX_ITEMS),
    [[]]
  );
  const template = words.map((word) => word.replaceAll(values("-I").at(-1) || "{}", "{}"));
  const hasSlot = template.some((word) => word.search(PARALLEL_SLOT) >= 0);
  return combinations.flatMap((items) => {
    const fill = (word, quote = (item) => item) => word.replaceAll(
      PARALLEL_SLOT,
      (_, place, cut2) => cut2 ? UNKNOWN : (place ? [items[place - 1] ?? ""] : items).map(quote).join(" ")
    );
    const filled = [...template.map((word) => fill(word)), ...hasSlot ? [] : items];
    const line = template.length === 0 ? items.join(" ") : fill([...template, hasSlot ? "" : "{}"].join(" "), shellQuoted);
    return [line, filled].map((run) => ({
      run,
      stdin: UNKNOWN,
      elsewhere: has("-S", "--sshlogin") ? "machine" : void 0
    }));
  });
}

// src/shell/programs/shells.ts
var POWERSHELL_SETTING = /^(?:ex|ep$|w|o|inp|if$|v|config|settings|psc|cus|encodeda|ea$)/;
function posixShell(command) {
  const args = command.args.map((arg) => /^\+[a-zA-Z]+$/.test(arg) ? `-${arg.slice(1).replace("n", "x")}` : arg);
  const options = parseOptions(args, "-o= -O= --rcfile= --init-file=", true);
  if (options.has("-n", "--help", "--version")) return [];
  const [first = "-", ...rest] = options.operands;
  if (options.has("-c", "--command")) return [{ run: first, parameters: rest, transparent: true }];
  if (!options.has("-s")) return scriptFile(first, rest, command, "bash");
  return scriptFile("-", options.operands, command, "bash");
}
var shellOfFile = (file) => /\.ps1$/i.test(file) ? "powershell" : /\.(?:bat|cmd)$/i.test(file) ? "cmd" : "bash";
function scriptFile(file, args, { contentOf }, shell = shellOfFile(file)) {
  const run = contentOf(file);
  const isOtherLanguage = run.startsWith("#!") && !/^.*\b(?:ba|z|da|k|pw)?sh\b/.test(run);
  return run === UNKNOWN || isOtherLanguage ? [] : [{ run, shell, parameters: [file, ...args], stdin: UNKNOWN }];
}
function powerShell(command) {
  const { args } = command;
  let cwd;
  const file = (name = "-") => scriptFile(name, [], command, "powershell").map((each) => ({ ...each, cwd }));
  const script = (text) => text === "-" ? file() : [{ run: text.replace(/^\s*\{/, "& {"), shell: "powershell", cwd, transparent: true }];
  for (let at = 0; at < args.length; at++) {
    const option = /^(?:--?|\/{1,2})([a-z]+)$/i.exec(args[at])?.[1]?.toLowerCase();
    const value = args[at + 1] ?? "";
    if (!option) return /\.ps1$/i.test(args[at]) ? file(args[at]) : script(args.slice(at).join(" "));
    if ("command".startsWith(option)) return script(args.slice(at + 1).join(" "));
    if (option === "cwa" || option.startsWith("commandw")) return script(value);
    if ("file".startsWith(option)) return file(value);
    if (option === "ec" || "encodedcommand".startsWith(option))
      return script(Buffer.from(value, "base64").toString("utf16le"));
    if (option === "wd" || option.startsWith("wo")) cwd = value;
    if (POWERSHELL_SETTING.test(option)) at++;
  }
  return file();
}
function cmd(command) {
  const args = command.args.map((arg) => unmarked(arg).replace(/^\/(?=\/[a-z]$)/i, ""));
  const at = args.findIndex((arg) => /^(?:\/[a-z])*?\/[ckr]/i.test(arg));
  if (at < 0) return scriptFile("-", [], command, "cmd");
  const attached = args[at].replace(/^.*?\/[ckr]/i, "");
  const words = [attached, ...args.slice(at + 1)].filter(Boolean).map(
    (word, index) => /^[^"]*\s[^"]*$/.test(word) && (index > 0 || /^[a-z]:.*\.exe$/i.test(word)) ? `"${word}"` : word
  );
  return [{ run: words.join(" ").replace(/^"([^"]*\s\/.*|".*)"$/s, "$1"), shell: "cmd", transparent: true }];
}

// src/shell/programs/launches.ts
var ASSIGNMENT = /^[A-Za-z_]\w*=/;
var PACKAGE_TOOL = /^(?:rimraf|premove|del-cli|shx)$/;
var LAUNCHERS2 = byName({
  "sh bash zsh dash ksh mksh ash fish csh tcsh": posixShell,
  "pwsh powershell": powerShell,
  cmd,
  // Under `gsudo`, or sent to Git Bash by mistake and about to be sent again.
  "remove-item": ({ program, args, statement }) => [
    { run: statement.startsWith(program) ? statement : [program, ...args].join(" "), shell: "powershell" }
  ],
  eval: ({ args }) => [{ run: args.join(" "), sameShell: true, transparent: true }],
  trap: ({ args }) => {
    const [action = "", ...signals] = parseOptions(args, "", true).operands;
    return signals.length > 0 ? [{ run: action }] : [];
  },
  "source .": ({ args, contentOf }) => [{ run: contentOf(args[0] ?? ""), sameShell: true, stdin: UNKNOWN }],
  "su runuser script": otherUser,
  "nix-shell": ({ args }) => lines(parseOptions(args, "--run= --command=").values("--run", "--command")),
  concurrently: ({ args }) => lines(parseOptions(args, "-n= -c= -p= -m= -s= --names= --prefix-colors= --prefix=").operands),
  "xargs gxargs": xargs,
  parallel,
  find,
  "fd fdfind": fd,
  // Many programs and shell functions have this name, most with a count or a delay first.
  retry: ({ args }) => guessedLaunches(args.slice(args.findIndex((arg) => !/^\d/.test(arg)))),
  rtk,
  hub: ({ args }) => [{ run: ["git", ...args], transparent: true }],
  git: git2,
  "podman nerdctl": ({ args }) => [{ run: ["docker", ...args] }],
  "podman-compose": ({ args }) => [{ run: ["docker-compose", ...args] }],
  docker: ({ args }) => {
    const [group, ...rest] = parseOptions(args, entryOf(LEADING_OPTIONS, "docker"), true).operands;
    if (group === "compose") return [{ run: ["docker-compose", ...rest] }];
    return group === "container" ? [{ run: ["docker", ...rest] }] : [];
  },
  "pnpm yarn bun": ({ name, args }) => {
    const { operands } = parseOptions(args, entryOf(LEADING_OPTIONS, name), true);
    const words = operands.slice(operands[0] === "run" ? 1 : operands[0] === "workspace" ? 2 : 0);
    return PACKAGE_TOOL.test(words[0] ?? "") ? [{ run: words }] : [];
  },
  node: ({ args: [file = "", ...args] }) => {
    const tool = /node_modules\/([\w-]+)\//.exec(file)?.[1] ?? programName(file);
    return PACKAGE_TOOL.test(tool) ? [{ run: [tool, ...args] }] : [];
  },
  // `$SUDO rm \u2026`: a variable in front of a command is a wrapper or is empty.
  [UNKNOWN]: ({ args }) => [{ run: args }]
});
function launchesOf(command, ownWrappers) {
  const { name, program, args } = command;
  const own = ownWrappers.find(([first, ...rest]) => first === name && rest.every((word, at) => word === args[at]));
  const launches = [
    ...LAUNCHERS2.get(name)?.(command) ?? [],
    ...wrapperLaunches(command),
    ...languageOf(name) ? inlineLaunches(command) : [],
    ...own ? guessedLaunches(args.slice(own.length - 1)) : []
  ];
  return launches.length === 0 && /\/|\.(?:bat|cmd)$/i.test(program) ? scriptFile(program, args, command) : launches;
}
var lines = (texts) => texts.map((run) => ({ run }));
function wrapperLaunches(command) {
  const { name, args } = command;
  const leading = entryOf(LEADING_OPTIONS, name);
  const words = leading ? parseOptions(args, leading, true).operands : args;
  const subcommand = entryOf(WRAPPERS, `${name} ${words[0]}`);
  if (subcommand) return wrapped(subcommand, words.slice(1), command);
  const wrapper = entryOf(WRAPPERS, name);
  return wrapper ? wrapped(wrapper, args, command) : [];
}
function rtk({ args }) {
  const [first = "", ...rest] = parseOptions(args, "", true).operands;
  if (first === "read") return [{ run: ["cat", ...rest], transparent: true }];
  if (!/^(?:proxy|run|err|test|summary)$/.test(first)) return [{ run: [first, ...rest], transparent: true }];
  return guessedLaunches(rest).map((launch) => ({ ...launch, transparent: true }));
}
function wrapped(wrapper, args, { name, stdin }) {
  const { elevates, elsewhere, transparent } = wrapper;
  if (wrapper.after) {
    const at = args.findIndex((arg) => wrapper.after?.includes(arg));
    const words2 = args.slice(at + 1);
    return at < 0 ? [] : [{ run: wrapper.joins ? words2.join(" ") : words2, elsewhere }];
  }
  const options = parseOptions(args, wrapper.spec, true);
  if (options.has("--help", "--version", ...wrapper.inert ?? [])) return [];
  let words = options.operands.slice(wrapper.skip ?? 0);
  if (name.startsWith("docker")) words = [...options.values("--entrypoint").flatMap(splitArguments), ...words];
  if (name === "env") words = [...options.values("-S", "--split-string").flatMap(splitArguments), ...words];
  const start2 = words.findIndex((word) => !ASSIGNMENT.test(word) && word !== "-" && word !== "--");
  const environment = start2 < 0 ? words : words.slice(0, start2);
  words = words.slice(environment.length);
  const launch = {
    environment,
    elevates,
    elsewhere,
    transparent,
    cwd: options.values(...wrapper.folder ?? []).at(-1)
  };
  const [script] = name === "flock" && /^(?:-c|--command)$/.test(words[0] ?? "") ? words.slice(1) : options.values(...wrapper.script ?? []);
  if (script !== void 0) return [{ ...launch, run: script }];
  const startsShell = options.has(...wrapper.shell ?? []);
  if (startsShell && words.length === 0) return [{ ...launch, run: stdin, stdin: UNKNOWN }];
  const joins = wrapper.joins && !options.has(...wrapper.direct ?? []);
  const asWords = joins && words.slice(1).some((word) => /\s/.test(word)) ? [{ ...launch, run: words }] : [];
  if (joins || startsShell && words.length === 1) return [{ ...launch, run: words.join(" ") }, ...asWords];
  const asTool = wrapper.namesTool ? [{ ...launch, run: options.operands }] : [];
  return [{ ...launch, run: words, sameShell: name === "command" || name === "builtin" }, ...asTool];
}
function guessedLaunches(args) {
  const starts2 = /* @__PURE__ */ new Set();
  for (const [at, arg] of args.slice(0, MAX_ITEMS).entries()) {
    if (arg.startsWith("-") || ASSIGNMENT.test(arg)) continue;
    starts2.add(at);
    if (!/^-[^=]+$/.test(args[at - 1] ?? "") || args[at - 1] === "--") break;
  }
  if (args.includes("--")) starts2.add(args.indexOf("--") + 1);
  return [...starts2].map((at) => ({ run: at === args.length - 1 ? args[at] : args.slice(at) }));
}
function otherUser({ name, args, stdin }) {
  const options = parseOptions(args, "-c= --command= -s= --shell= -g= --group= -u= --user=");
  const [script] = options.values("-c", "--command");
  if (script !== void 0) return [{ run: script }];
  if (name === "runuser" && options.has("-u", "--user")) return [{ run: options.operands }];
  return name === "script" ? [] : [{ run: stdin, stdin: UNKNOWN }];
}
function git2(command) {
  const call2 = gitCallOf(command);
  if (!call2) return [];
  const { subcommand, args, alias, cwd } = call2;
  if (alias?.startsWith("!")) return [{ run: `${alias.slice(1)} "$@"`, parameters: ["git", ...args], cwd }];
  if (alias && !alias.startsWith(`${subcommand} `) && alias !== subcommand) {
    const ownOptions = command.args.slice(0, -args.length - 1);
    return [{ run: ["git", ...ownOptions, ...splitArguments(alias), ...args] }];
  }
  if (subcommand === "rebase")
    return parseOptions(args, "-x= --exec=").values("-x", "--exec").map((run) => ({ run, cwd }));
  if (subcommand === "for-each-repo")
    return [{ run: ["git", ...parseOptions(args, "--config=", true).operands], cwd: UNKNOWN }];
  const [action, ...rest] = parseOptions(args, "", true).operands;
  if (subcommand === "bisect" && action === "run") return [{ run: rest, cwd }];
  if (subcommand !== "submodule" || action !== "foreach") return [];
  const words = parseOptions(rest, "", true).operands;
  return [{ run: words.length === 1 ? words[0] : words, cwd: UNKNOWN }];
}

// src/shell/start.ts
var STDIN_FILES = ["-", "/dev/stdin", "/dev/fd/0"];
function invocationOf(words, statement, frame) {
  const [program = "", ...args] = words;
  const { stdin, elevated, elsewhere, outOfTurn, scope, walk, outerStatement = statement } = frame;
  const { cwd } = scope;
  return {
    name: programName(program),
    program,
    args,
    cwd,
    stdin,
    elevated,
    elsewhere,
    outOfTurn,
    contentOf: (file) => STDIN_FILES.includes(file) ? stdin : walk.files.get(resolvePath(cwd, file)) ?? UNKNOWN,
    variable: (name) => scope.list(name)?.[0],
    statement,
    outerStatement
  };
}
function redirected({ reads, writes, stdin, stdout }, statement, frame, body) {
  const opener = invocationOf([], statement, frame);
  const { found } = frame.walk;
  const opened = { ...opener, redirects: { reads, writes } };
  const first = found.push(opened);
  const output = body(stdin ? "text" in stdin ? stdin.text : opener.contentOf(stdin.file) : frame.stdin);
  const [only, another] = found.slice(first, first + 2);
  if (only && !another) {
    opened.readBy = [only];
    if (stdout) only.readBy = stdout.file === "/dev/null" && writes.includes(stdout.file) ? [] : [opener];
  }
  if (!stdout) return output;
  record(stdout.file, appended(stdout.append ? `${opener.contentOf(stdout.file)}
` : "", output), opener.cwd, frame);
  return "";
}
function pipeline(stages, input, run, found) {
  let writer;
  return stages.reduce((data, stage) => {
    const first = found.length;
    const output = run(stage, data);
    const started = stages.length > 1 ? found.slice(first).filter(({ name }) => name) : [];
    if (writer && started.length > 0) writer.readBy ??= started;
    writer = started.length === 1 ? started[0] : void 0;
    return output;
  }, input);
}
function record(file, content, cwd, { walk }) {
  const target = resolvePath(cwd, file);
  if (target !== "/dev/null") walk.files.set(target, content.replaceAll(DOWNLOADED, UNKNOWN));
}
function start(words, statement, frame) {
  if (words.length === 0) return "";
  const command = invocationOf(words, statement, frame);
  frame.walk.found.push(command);
  applyBuiltin(command, frame.scope);
  if (command.name === "tee")
    for (const file of parseOptions(command.args).operands) record(file, command.stdin, command.cwd, frame);
  const launches = launchesOf(command, frame.walk.wrappers);
  if (launches.length === 0 || !frame.walk.mayNest(frame)) return outputOf(command, frame.scope);
  command.isWrapper = launches.every(({ transparent }) => transparent);
  const output = launches.map((launch) => follow2(launch, command, frame)).reduce(appended, "");
  return command.name === UNKNOWN ? UNKNOWN : output;
}
function follow2(launch, command, frame) {
  const { run, shell = "bash" } = launch;
  const cost = (typeof run === "string" ? run : run.join(" ")).length + frame.depth * frame.depth;
  if (!frame.walk.afford(cost)) return UNKNOWN;
  const scope = launch.sameShell ? frame.scope : new Scope(frame.scope);
  for (const [name, value] of (launch.environment ?? []).map((word) => splitAt(word, "=")))
    scope.set(name, value ?? "");
  if (launch.cwd !== void 0) scope.changeFolder(resolvePath(command.cwd, launch.cwd));
  if (launch.parameters) scope.set(PARAMETERS, launch.parameters);
  const inner = {
    ...frame,
    scope,
    stdin: launch.stdin ?? frame.stdin,
    elevated: frame.elevated || launch.elevates === true,
    elsewhere: launch.elsewhere ?? frame.elsewhere,
    outOfTurn: frame.outOfTurn || command.name === "trap",
    depth: frame.depth + 1,
    outerStatement: command.outerStatement
  };
  if (typeof run !== "string") return start(run, command.statement, inner);
  if (command.name === "trap") frame.walk.traps.push({ action: run, frame: inner });
  return frame.walk.script(run, shell, inner);
}

// src/shell/walk.ts
var EXPANSION_BUDGET = 1 << 21;
var REPEAT_BUDGET = 1 << 18;
var MAX_DEPTH = 100;
var DIALECTS = {
  bash: followBash,
  powershell: followPowerShell,
  cmd: followCmd
};
function walkLine(line, shell, surroundings) {
  const within = (isWithin) => {
    walk.cutShort ||= !isWithin;
    return isWithin;
  };
  const budget = (total) => {
    let left = total;
    return (size) => {
      if (!within(size <= left)) return false;
      left -= size;
      return true;
    };
  };
  const walk = {
    found: [],
    traps: [],
    files: /* @__PURE__ */ new Map(),
    wrappers: surroundings.wrappers.map((wrapper) => wrapper.trim().split(/\s+/)).map(([first = "", ...rest]) => [programName(first), ...rest]),
    cutShort: false,
    afford: budget(EXPANSION_BUDGET + 8 * line.length),
    mayRepeat: budget(REPEAT_BUDGET),
    mayNest: ({ depth }) => within(depth < MAX_DEPTH),
    script: (source, dialect, frame2) => DIALECTS[dialect](source, { ...frame2, source }),
    start,
    redirected,
    pipeline: (stages, input, run) => pipeline(stages, input, run, walk.found)
  };
  const frame = {
    walk,
    scope: new Scope(inheritedVariables(surroundings, surroundings.environment)),
    source: line,
    stdin: UNKNOWN,
    elevated: false,
    outOfTurn: false,
    depth: 0,
    recovering: false
  };
  try {
    walk.script(line.replaceAll("\r\n", "\n"), shell, frame);
    followLateTraps(walk);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    followTooDeep(line, frame);
  }
  return walk;
}
function followLateTraps({ traps, script }) {
  for (const { action, frame } of traps) {
    const [program = ""] = action.split(/[\s;]/, 1);
    if (frame.scope.functionNamed(program)?.calls === 0) script(action, "bash", frame);
  }
}

// src/shell/judge.lazy.ts
var PATIENCE_MS = 2e3;
var CUT_SHORT = "a part of this command was not checked: it nests or expands past the gate's limit";
var gateRuleIds = () => RULES.map(({ id }) => id);
function judgeCommand(line, settings) {
  const { preset, allow, wrappers, environment = {} } = settings;
  const tiers = PRESETS.slice(0, PRESETS.indexOf(preset) + 1).map(
    (tier) => RULES.filter((rule) => rule.preset === tier && !allow.includes(rule.id))
  );
  const site = siteOf(settings);
  const surroundings = { ...site, cwd: resolvePath("/", settings.cwd), wrappers, environment };
  let result = { decision: "allow" };
  for (const shell of settings.shell ? [settings.shell] : shellsOf(line)) {
    const { found, cutShort } = walkLine(line, shell, surroundings);
    const before = (command) => command.outOfTurn ? found.filter((other) => other !== command) : found.slice(0, found.indexOf(command));
    const inLine = { ...site, before };
    for (const tier of tiers) {
      for (const command of found) {
        const objection = objectionTo(command, tier, inLine);
        if (objection) return objection;
      }
    }
    if (cutShort) result = { ...result, warning: CUT_SHORT };
  }
  return result;
}
function objectionTo(command, rules, site) {
  for (const rule of rules) {
    if (command.elsewhere && !rule.anywhere || !rule.matches(command, site)) continue;
    const loss = rule.loss?.(command, site);
    if (loss === "") continue;
    const statement = /\w/.test(command.statement) ? command.statement : command.outerStatement;
    return denial(rule, knownWordsOf(statement, rule, command.name), ...loss ? [loss] : []);
  }
  return void 0;
}
function siteOf(settings) {
  const start2 = settings.root ?? settings.cwd;
  const top = (0, import_node_path10.isAbsolute)(start2) ? findRepositoryRoot(start2) : void 0;
  const [home, root, repository] = [settings.home ?? (0, import_node_os.homedir)(), settings.root ?? top ?? settings.cwd, top ?? start2].map(
    (folder) => resolvePath("/", folder)
  );
  let test;
  const holdsSecret = (file) => {
    test ??= secretFileTest(settings.denyList, { root, home });
    return test(file);
  };
  return { home, root, repository, holdsSecret, deadline: Date.now() + PATIENCE_MS };
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  gateRuleIds,
  judgeCommand
});
