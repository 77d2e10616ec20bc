"use strict";
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __commonJS = (cb, mod) => function __require() {
  try {
    return mod || (0, cb[__getOwnPropNames(cb)[0]])((mod = { exports: {} }).exports, mod), mod.exports;
  } catch (e) {
    throw mod = 0, e;
  }
};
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

// node_modules/ignore/index.js
var require_ignore = __commonJS({
  "node_modules/ignore/index.js"(exports2, module2) {
    function makeArray(subject) {
      return Array.isArray(subject) ? subject : [subject];
    }
    var UNDEFINED = void 0;
    var EMPTY = "";
    var SPACE = " ";
    var ESCAPE = "\\";
    var REGEX_LITERAL_SPECIAL = /[.*+?()[\]{}^$|\\/]/;
    var BOM = "\uFEFF";
    var REGEX_ANCHORED_GLOBSTAR = /^\/\*{2,}$/;
    var REGEX_REPLACE_LEADING_EXCAPED_EXCLAMATION = /^\\!/;
    var REGEX_REPLACE_LEADING_EXCAPED_HASH = /^\\#/;
    var REGEX_SPLITALL_CRLF = /\r?\n/g;
    var DOUBLE_SLASH = "//";
    var SLASH_CODE = 47;
    var DOT_CODE = 46;
    var SLASH = "/";
    var TMP_KEY_IGNORE = "node-ignore";
    if (typeof Symbol !== "undefined") {
      TMP_KEY_IGNORE = /* @__PURE__ */ Symbol.for("node-ignore");
    }
    var KEY_IGNORE = TMP_KEY_IGNORE;
    var define = (object2, key, value) => {
      Object.defineProperty(object2, key, { value });
      return value;
    };
    var RETURN_FALSE = () => false;
    var POSIX_CLASSES = {
      alnum: "0-9A-Za-z",
      alpha: "A-Za-z",
      blank: " \\t",
      cntrl: "\\x00-\\x1f\\x7f",
      digit: "0-9",
      graph: "!-.0-~",
      lower: "a-z",
      print: " -.0-~",
      punct: "!-.:-@\\[-`{-~",
      // git's `sane-ctype.h` classifies \v and \f as control, not space,
      //   unlike C's `isspace`
      space: " \\t\\n\\r",
      upper: "A-Z",
      xdigit: "0-9A-Fa-f"
    };
    var CLASS_MEMBERS_TO_ESCAPE = "\\]^-[";
    var escapeMember = (char) => CLASS_MEMBERS_TO_ESCAPE.indexOf(char) < 0 ? char : ESCAPE + char;
    var NON_SLASH = "(?!\\/)";
    var classSource = (negated, body) => {
      if (negated) {
        return `[^\\/${body}]`;
      }
      const source = `[${body}]`;
      return new RegExp(source).test("/") ? NON_SLASH + source : source;
    };
    var scanBracket = (pattern, start) => {
      const { length } = pattern;
      let index = start + 1;
      let negated = EMPTY;
      const lead = pattern[index];
      if (lead === "!" || lead === "^") {
        negated = "^";
        index++;
      }
      let body = EMPTY;
      let prev = EMPTY;
      for (; ; ) {
        const char = pattern[index];
        if (char === UNDEFINED) {
          return null;
        }
        if (char === ESCAPE) {
          const escaped = pattern[++index];
          body += escapeMember(escaped);
          prev = escaped;
        } else if (char === "-" && prev && index + 1 < length && pattern[index + 1] !== "]") {
          index++;
          let to = pattern[index];
          if (to === ESCAPE) {
            to = pattern[index += 1];
          }
          if (prev <= to) {
            body += `-${escapeMember(to)}`;
          }
          prev = EMPTY;
        } else if (char === "[" && pattern[index + 1] === ":") {
          const nameStart = index + 2;
          let end = nameStart;
          while (end < length && pattern[end] !== "]") {
            end++;
          }
          if (end === length) {
            return null;
          }
          if (end > nameStart && pattern[end - 1] === ":") {
            const name = pattern.slice(nameStart, end - 1);
            if (!Object.prototype.hasOwnProperty.call(POSIX_CLASSES, name)) {
              return null;
            }
            body += POSIX_CLASSES[name];
            prev = EMPTY;
            index = end;
          } else {
            body += escapeMember("[");
            prev = "[";
            index = nameStart - 2;
          }
        } else {
          body += escapeMember(char);
          prev = char;
        }
        index++;
        if (pattern[index] === "]") {
          return {
            end: index,
            source: classSource(negated, body)
          };
        }
      }
    };
    var NEVER_MATCH = "[]";
    var PLACEHOLDER = "\0";
    var REGEX_RESTORE_PLACEHOLDER = new RegExp(
      `${PLACEHOLDER}(\\d+)${PLACEHOLDER}`,
      "g"
    );
    var TRAILING_WILDCARD = "\uE000";
    var TRAILING_DOUBLESTAR = "\uE001";
    var isReserved = (char) => char === PLACEHOLDER || char === TRAILING_WILDCARD || char === TRAILING_DOUBLESTAR;
    var extractBrackets = (pattern) => {
      const sources = [];
      const hold = (source) => `${PLACEHOLDER}${sources.push(source) - 1}${PLACEHOLDER}`;
      const { length } = pattern;
      let out = EMPTY;
      let index = 0;
      while (index < length) {
        const char = pattern[index];
        if (char === ESCAPE) {
          const escaped = pattern[index + 1];
          if (escaped === SLASH && index + 2 === length) {
            out += hold(NEVER_MATCH);
          } else if (escaped === "*" || escaped === "[" || escaped === SPACE) {
            out += pattern.slice(index, index + 2);
          } else {
            out += hold(
              REGEX_LITERAL_SPECIAL.test(escaped) ? ESCAPE + escaped : isReserved(escaped) ? `[${escaped}]` : escaped
            );
          }
          index += 2;
        } else if (isReserved(char)) {
          out += hold(`[${char}]`);
          index++;
        } else if (char === "[") {
          const scanned = scanBracket(pattern, index);
          if (scanned === null) {
            out += hold(NEVER_MATCH);
            index = length;
          } else {
            out += hold(scanned.source);
            index = scanned.end + 1;
          }
        } else {
          out += char;
          index++;
        }
      }
      return {
        source: out,
        sources
      };
    };
    var DIRECT = null;
    var REGEX_INNER_SLASH = /\/(?!$)/;
    var WILDCARD = "[^\\/]*";
    var REPLACERS = [
      // Replace (\ ) with ' '
      // Only a space: an escaped tab or other whitespace is already a literal by
      //   the time it reaches here, and a bare tab must be left as one, not turned
      //   into a space.
      // (\ ) -> ' '
      // (\\ ) -> '\\ '
      // (\\\ ) -> '\\ '
      [
        // A run of backslashes is taken whole, from its first one, so no match
        //   ever starts again inside it -- `(\\+?) ` did, which made a long run
        //   quadratic.
        /(\\+)( ?)/g,
        (_, run, space) => space ? run.slice(0, run.length - run.length % 2) + SPACE : run,
        ESCAPE + SPACE
      ],
      // git's wildmatch() reads a run of two or more asterisks as one globstar
      //   whenever the run fills a path segment: it starts the pattern or follows
      //   a `/`, and it ends the pattern or comes before a `/`. A run of two is
      //   already `**`; a longer one is folded into `**` here, so the steps
      //   below only ever have to know `**`.
      // `***/foo` -> `**/foo`, `a/***/b` -> `a/**/b`, `a/***` -> `a/**`
      // git also takes a run beside a literal prefix (`a***/b`) or beside an
      //   escaped slash (`***\/b`) as a globstar, and this does not; the README
      //   lists both, under "A run of asterisks".
      [
        /(^|\/)\*{3,}(?=\/|$)/g,
        (_, start) => `${start}**`,
        "*"
      ],
      // Escape metacharacters
      // which is written down by users but means special for regular expressions.
      // > There are 12 characters with special meanings:
      // > - the backslash \,
      // > - the caret ^,
      // > - the dollar sign $,
      // > - the period or dot .,
      // > - the vertical bar or pipe symbol |,
      // > - the question mark ?,
      // > - the asterisk or star *,
      // > - the plus sign +,
      // > - the opening parenthesis (,
      // > - the closing parenthesis ),
      // > - and the opening square bracket [,
      // > - the opening curly brace {,
      // > These special characters are often called "metacharacters".
      [
        /[\\$.|*+(){^]/g,
        (match) => `\\${match}`
      ],
      [
        // > a question mark (?) matches a single character
        /(?!\\)\?/g,
        () => "[^/]",
        "?"
      ],
      // leading slash
      [
        // > A leading slash matches the beginning of the pathname.
        // > For example, "/*.c" matches "cat-file.c" but not "mozilla-sha1/sha1.c".
        // A leading slash matches the beginning of the pathname
        /^\//,
        () => "^",
        SLASH
      ],
      // replace special metacharacter slash after the leading slash
      [
        /\//g,
        () => "\\/",
        SLASH
      ],
      [
        // > A leading "**" followed by a slash means match in all directories.
        // > For example, "**/foo" matches file or directory "foo" anywhere,
        // > the same as pattern "foo".
        // > "**/foo/bar" matches file or directory "bar" anywhere that is directly
        // >   under directory "foo".
        // Notice that the '*'s have been replaced as '\\*'
        /^\^*(?:\\\*\\\*\\\/)+/,
        // '**/foo' <-> 'foo'
        () => "(?:^|\\/)",
        "*"
      ],
      // starting
      [
        // there will be no leading '/'
        //   (which has been replaced by section "leading slash")
        // If starts with '**', adding a '^' to the regular expression also works
        DIRECT,
        (source, pattern) => {
          if (!source || source[0] === "^" || source[0] === "(") {
            return source;
          }
          const anchor = !REGEX_INNER_SLASH.test(pattern) ? "(?:^|\\/)" : "^";
          return anchor + source;
        }
      ],
      // two globstars
      [
        // Use lookahead assertions so that we could match more than one `'/**'`
        /\\\/\\\*\\\*(?=\\\/|$)/g,
        // Zero, one or several directories
        // should not use '*', or it will be replaced by the next replacer
        // Check if it is not the last `'/**'`
        (_, index, str) => index + 6 < str.length ? str.slice(index + 6) === "\\/" ? "(?:\\/[^\\/]+)+" : "(?:\\/[^\\/]+)*" : `\\/${TRAILING_DOUBLESTAR}`,
        "*"
      ],
      // normal intermediate wildcards
      [
        // Never replace escaped '*'
        // ignore rule '\*' will match the path '*'
        // 'abc.*/' -> go
        // 'abc.*'  -> skip this rule,
        //    coz trailing single wildcard will be handed by [trailing wildcard]
        /(^|[^\\])(?:\\\*)+(?!$)/g,
        // '*.js' matches '.js'
        // '*.js' doesn't match 'abc'
        // 1. An asterisk "*" matches anything except a slash.
        // 2. Other consecutive asterisks are considered regular asterisks
        //    and collapse into one non-slash wildcard run.
        (_, p1) => p1 + WILDCARD,
        "*"
      ],
      // trailing wildcard, held apart from a literal star
      [
        // The step above leaves a trailing `*` alone, so a single `\*` is all that
        //   can be left at the end here, and what stands in front of it says which
        //   kind it is. A wildcard arrives as the escaper wrote it, `\*` with
        //   nothing before it; a literal arrives as the user's own escape, which
        //   the escaper doubled, and then the star's own -- `\\` and then `\*`.
        //   There is no third case: every backslash still reaching the chain is
        //   one `\*`, `\[` or `\ ` carries itself, and each is followed by its
        //   own character, so a longer run can never form. This runs while the
        //   two are still distinct, before the unescape steps below collapse the
        //   literal onto the very `\*` a wildcard leaves behind.
        /(^|[^\\])((?:\\\\)*)\\\*$/,
        (match, p1, p2) => p2 === EMPTY ? p1 + TRAILING_WILDCARD : match,
        "*"
      ],
      [
        // unescape, revert step 3 except for back slash
        // For example, if a user escape a '\\*',
        // after step 3, the result will be '\\\\\\*'
        /\\\\\\(?=[$.|*+(){^])/g,
        () => ESCAPE,
        ESCAPE + ESCAPE
      ],
      [
        // '\\\\' -> '\\'
        /\\\\/g,
        () => ESCAPE,
        ESCAPE + ESCAPE
      ],
      [
        // Every real bracket expression -- POSIX classes included -- has already
        //   been held aside by `extractBrackets`, so the only `[` left in the
        //   pattern is an escaped, literal one.
        // A backslash could only stand at the end of the range if it quoted the
        //   `]`, and `\]` is held aside long before this.
        /\\\[([^\]/]*?)($|\])/g,
        // '\\[bar]' -> '\\\\[bar]'
        (match, range, close) => `\\[${range}${close}`,
        "["
      ],
      // ending
      [
        // 'js' will not match 'js.'
        // 'ab' will not match 'abc'
        DIRECT,
        // WTF!
        // https://git-scm.com/docs/gitignore
        // changes in [2.22.1](https://git-scm.com/docs/gitignore/2.22.1)
        // which re-fixes #24, #38
        // > If there is a separator at the end of the pattern then the pattern
        // > will only match directories, otherwise the pattern can match both
        // > files and directories.
        // 'js*' will not match 'a.js'
        // 'js/' will not match 'a.js'
        // 'js' will match 'a.js' and 'a.js/'
        (source) => {
          const last = source[source.length - 1];
          if (!last || last === TRAILING_WILDCARD || last === TRAILING_DOUBLESTAR) {
            return source;
          }
          return last === SLASH ? `${source}$` : `${source}(?=$|\\/$)`;
        }
      ]
    ];
    var REGEX_REPLACE_TRAILING_WILDCARD = /(^|\\\/)?\uE000$/;
    var MODE_IGNORE = "regex";
    var MODE_CHECK_IGNORE = "checkRegex";
    var UNDERSCORE = "_";
    var replaceTrailingWildcard = (_, p1) => {
      const prefix = p1 ? `${p1}[^/]+` : "[^/]*";
      return `${prefix}(?=$|\\/$)`;
    };
    var REGEX_REPLACE_TRAILING_DOUBLESTAR = /\uE001$/;
    var replaceTrailingDoublestar = () => "[\\s\\S]";
    var separatorAfter = (run, at) => {
      let separator = EMPTY;
      for (let index = at + 1; index < run.length && !run[index].wildcard; index++) {
        separator += run[index].single;
      }
      return separator;
    };
    var pinWildcards = (source) => {
      if (source.indexOf(WILDCARD) < 0) {
        return source;
      }
      const tokens = [];
      const { length } = source;
      let index = 0;
      while (index < length) {
        const char = source[index];
        if (source.startsWith(WILDCARD, index)) {
          tokens.push({ wildcard: true });
          index += WILDCARD.length;
        } else if (char === "[") {
          let end = index + 1;
          if (source[end] === "^") {
            end++;
          }
          if (source[end] === "]") {
            end++;
          }
          while (end < length && source[end] !== "]") {
            end += source[end] === ESCAPE ? 2 : 1;
          }
          end++;
          tokens.push({ single: source.slice(index, end) });
          index = end;
        } else if (char === ESCAPE) {
          tokens.push({ single: source.slice(index, index + 2) });
          index += 2;
        } else if (char === "(") {
          let depth = 0;
          let end = index;
          do {
            if (source[end] === ESCAPE) {
              end++;
            } else if (source[end] === "(") {
              depth++;
            } else if (source[end] === ")") {
              depth--;
            }
            end++;
          } while (end < length && depth > 0);
          if ("*+?".indexOf(source[end]) >= 0) {
            end++;
          }
          tokens.push({ boundary: source.slice(index, end) });
          index = end;
        } else if (char === "^" || char === "$") {
          tokens.push({ boundary: char });
          index++;
        } else {
          tokens.push({ single: char });
          index++;
        }
      }
      let out = EMPTY;
      let run = [];
      const flush = () => {
        let lastWildcard;
        run.forEach((token, at) => {
          if (token.wildcard) {
            lastWildcard = at;
          }
        });
        run.forEach((token, at) => {
          if (!token.wildcard) {
            out += token.single;
            return;
          }
          out += at === lastWildcard ? WILDCARD : `(?:(?!${separatorAfter(run, at)})[^\\/])*`;
        });
        run = [];
      };
      tokens.forEach((token) => {
        if (token.boundary === void 0) {
          run.push(token);
          return;
        }
        flush();
        out += token.boundary;
      });
      flush();
      return out;
    };
    var makeRegexPrefix = (pattern) => {
      if (REGEX_ANCHORED_GLOBSTAR.test(pattern)) {
        pattern = "**";
      }
      const { source, sources } = extractBrackets(pattern);
      const replaced2 = REPLACERS.reduce(
        // A pass whose matcher finds nothing hands back the very string it was
        //   given, so asking first costs a search and saves a rewrite. Ten of the
        //   fifteen passes never fire for a typical .gitignore line, and between
        //   them they were 45% of this chain.
        (prev, [matcher, replacer, required]) => {
          if (matcher === DIRECT) {
            return replacer(prev, pattern);
          }
          if (required !== UNDEFINED && prev.indexOf(required) < 0) {
            return prev;
          }
          return matcher.test(prev) ? prev.replace(matcher, replacer.bind(pattern)) : prev;
        },
        source
      );
      return sources.length ? replaced2.replace(
        REGEX_RESTORE_PLACEHOLDER,
        (match, index) => sources[index]
      ) : replaced2;
    };
    var checkSourceOf = (body, prefix) => {
      if (body[body.length - 1] === SLASH) {
        prefix = makeRegexPrefix(body.slice(0, -1));
      }
      const head = prefix.slice(0, -1);
      const last = prefix[prefix.length - 1];
      return last === TRAILING_WILDCARD ? `${head}$` : last === TRAILING_DOUBLESTAR ? head : NEVER_MATCH;
    };
    var matchesBasename = (body) => {
      const index = body.indexOf(SLASH);
      return index < 0 || index === body.length - 1;
    };
    var basenameOf = (path5) => {
      const end = path5.length - 1;
      const index = path5.lastIndexOf(
        SLASH,
        path5[end] === SLASH ? end - 1 : end
      );
      return index < 0 ? path5 : path5.slice(index + 1);
    };
    var parentOf = (path5) => {
      if (path5.charCodeAt(0) === SLASH_CODE || path5.indexOf(DOUBLE_SLASH) >= 0) {
        const slices = path5.split(SLASH).filter(Boolean);
        slices.pop();
        return slices.length ? slices.join(SLASH) + SLASH : EMPTY;
      }
      const end = path5.length - 1;
      const cut = path5.lastIndexOf(
        SLASH,
        path5.charCodeAt(end) === SLASH_CODE ? end - 1 : end
      );
      return cut < 0 ? EMPTY : path5.slice(0, cut + 1);
    };
    var isString = (subject) => typeof subject === "string";
    var checkPattern = (pattern) => pattern && isString(pattern);
    var splitPattern = (pattern) => (pattern[pattern.length - 1] === "\r" ? pattern.slice(0, -1) : pattern).split(REGEX_SPLITALL_CRLF).filter(Boolean);
    var IgnoreRule = class {
      constructor(pattern, mark, body, ignoreCase, negative, prefix) {
        this.pattern = pattern;
        this.mark = mark;
        this.negative = negative;
        define(this, "body", body);
        define(this, "ignoreCase", ignoreCase);
        define(this, "regexPrefix", prefix);
      }
      // Worked out on first use and kept behind an own property, the way `regex`
      //   caches itself in `_regex`. Deciding it in the constructor instead would
      //   add a fourth `defineProperty` to every rule ever built, which cost 4% of
      //   every compile -- including the compiles of rules that are never matched
      //   against anything.
      get _basenameOnly() {
        return define(this, "_basenameOnly", matchesBasename(this.body));
      }
      get regex() {
        const key = UNDERSCORE + MODE_IGNORE;
        if (this[key]) {
          return this[key];
        }
        return this._make(MODE_IGNORE, key);
      }
      get checkRegex() {
        const key = UNDERSCORE + MODE_CHECK_IGNORE;
        if (this[key]) {
          return this[key];
        }
        return this._make(MODE_CHECK_IGNORE, key);
      }
      _make(mode, key) {
        const str = pinWildcards(
          mode === MODE_IGNORE ? this.regexPrefix.replace(REGEX_REPLACE_TRAILING_WILDCARD, replaceTrailingWildcard).replace(REGEX_REPLACE_TRAILING_DOUBLESTAR, replaceTrailingDoublestar) : checkSourceOf(this.body, this.regexPrefix)
        );
        const regex = this.ignoreCase ? new RegExp(str, "i") : new RegExp(str);
        return define(this, key, regex);
      }
    };
    var hasTrailingBackslash = (str) => {
      let count = 0;
      while (str[str.length - count - 1] === ESCAPE) {
        count++;
      }
      return count % 2 === 1;
    };
    var trimEnd = (body, stripLineEnd) => {
      let lineEnd = body.length;
      let end;
      for (; ; ) {
        if (stripLineEnd && body[lineEnd - 1] === "\r") {
          lineEnd--;
        }
        end = lineEnd;
        while (body[end - 1] === SPACE) {
          end--;
        }
        if (!stripLineEnd || body[end - 1] !== "\n") {
          break;
        }
        lineEnd = end - 1;
      }
      if (end === lineEnd) {
        return body.slice(0, lineEnd);
      }
      let backslashes = 0;
      while (body[end - backslashes - 1] === ESCAPE) {
        backslashes++;
      }
      return backslashes % 2 ? body.slice(0, end - 1) + SPACE : body.slice(0, end);
    };
    var createRule = (pattern, mark, ignoreCase, stripLineEnd, stripBOM) => {
      let body = stripBOM && pattern[0] === BOM ? pattern.slice(1) : pattern;
      if (body[0] === "#") {
        return;
      }
      let negative = false;
      if (body[0] === "!") {
        negative = true;
        body = body.slice(1);
      }
      const last = body[body.length - 1];
      if (last === SPACE || stripLineEnd && (last === "\r" || last === "\n")) {
        body = trimEnd(body, stripLineEnd);
      }
      if (!body || hasTrailingBackslash(body)) {
        return;
      }
      body = body.replace(REGEX_REPLACE_LEADING_EXCAPED_EXCLAMATION, "!").replace(REGEX_REPLACE_LEADING_EXCAPED_HASH, "#");
      const regexPrefix = makeRegexPrefix(body);
      return new IgnoreRule(
        pattern,
        mark,
        body,
        ignoreCase,
        negative,
        regexPrefix
      );
    };
    var RuleManager = class {
      constructor(ignoreCase) {
        this._ignoreCase = ignoreCase;
        this._rules = [];
        this._basenameCount = 0;
      }
      _add(pattern, index) {
        if (pattern && pattern[KEY_IGNORE]) {
          this._rules = this._rules.concat(pattern._rules._rules);
          this._basenameCount += pattern._rules._basenameCount;
          this._added = true;
          return;
        }
        const isStr = isString(pattern);
        const raw = isStr ? pattern : pattern.pattern;
        const rule = checkPattern(raw) && createRule(
          raw,
          isStr ? UNDEFINED : pattern.mark,
          this._ignoreCase,
          !this._split,
          this._stripBOM && !index
        );
        if (rule) {
          this._added = true;
          this._rules.push(rule);
          if (matchesBasename(rule.body)) {
            this._basenameCount++;
          }
        }
      }
      // @param {Array<string> | string | Ignore} pattern
      add(pattern) {
        this._added = false;
        this._split = isString(pattern);
        this._stripBOM = !this._split || pattern[0] === BOM;
        makeArray(
          this._split ? splitPattern(pattern) : pattern
        ).forEach(this._add, this);
        if (this._added) {
          this._literalRules = UNDEFINED;
        }
        return this._added;
      }
      // Match the literal 'abc/' for `checkIgnore`, last rule wins. Only a rule
      //   ending in a wildcard can match it (see `checkSourceOf`), so the rest
      //   are left out once, rather than tested or compiled for every path.
      testLiteral(path5) {
        const rules = this._literalRules || (this._literalRules = this._rules.filter(
          ({ body }) => body[body.length - (body[body.length - 1] === SLASH ? 2 : 1)] === "*"
        ));
        let ignored = false;
        let unignored = false;
        let matchedRule;
        for (let index = rules.length - 1; index >= 0; index--) {
          const rule = rules[index];
          if (rule.checkRegex.test(path5)) {
            ignored = !rule.negative;
            unignored = rule.negative;
            matchedRule = rule.negative ? UNDEFINED : rule;
            break;
          }
        }
        const ret = {
          ignored,
          unignored
        };
        if (matchedRule) {
          ret.rule = matchedRule;
        }
        return ret;
      }
      // Test one single path without recursively checking parent directories
      //
      // - mode `string` either `MODE_IGNORE` or `MODE_CHECK_IGNORE`
      // @returns {TestResult}
      test(path5, mode) {
        const rules = this._rules;
        const { length } = rules;
        const shortcut = this._basenameCount * 2 >= length;
        const basename = shortcut ? basenameOf(path5) : path5;
        for (let index = length - 1; index >= 0; index--) {
          const rule = rules[index];
          if (rule[mode].test(
            shortcut && rule._basenameOnly ? basename : path5
          )) {
            const { negative } = rule;
            const ret = {
              ignored: !negative,
              unignored: negative
            };
            if (!negative) {
              ret.rule = rule;
            }
            return ret;
          }
        }
        return {
          ignored: false,
          unignored: false
        };
      }
    };
    var throwError = (message, Ctor) => {
      throw new Ctor(message);
    };
    var checkPath = (path5, originalPath, doThrow) => {
      if (!isString(path5)) {
        return doThrow(
          `path must be a string, but got \`${originalPath}\``,
          TypeError
        );
      }
      if (!path5) {
        return doThrow(`path must not be empty`, TypeError);
      }
      if (checkPath.isNotRelative(path5)) {
        const r3 = "`path.relative()`d";
        return doThrow(
          `path should be a ${r3} string, but got "${originalPath}"`,
          RangeError
        );
      }
      return true;
    };
    var isNotRelative = (path5) => {
      const first = path5.charCodeAt(0);
      if (first === SLASH_CODE) {
        return true;
      }
      if (first !== DOT_CODE) {
        return false;
      }
      if (path5.length === 1) {
        return true;
      }
      const second = path5.charCodeAt(1);
      if (second === SLASH_CODE) {
        return true;
      }
      if (second !== DOT_CODE) {
        return false;
      }
      return path5.length === 2 || path5.charCodeAt(2) === SLASH_CODE;
    };
    checkPath.isNotRelative = isNotRelative;
    checkPath.convert = (p) => p;
    var convertPath = (target) => isString(target) && checkPath.convert(target);
    var Ignore = class {
      constructor({
        ignorecase = true,
        ignoreCase = ignorecase,
        allowRelativePaths = false
      } = {}) {
        define(this, KEY_IGNORE, true);
        this._rules = new RuleManager(ignoreCase);
        this._strictPathCheck = !allowRelativePaths;
        this._initCache();
      }
      _initCache() {
        this._ignoreCache = /* @__PURE__ */ Object.create(null);
        this._testCache = /* @__PURE__ */ Object.create(null);
      }
      add(pattern) {
        if (this._rules.add(pattern)) {
          this._initCache();
        }
        return this;
      }
      // legacy
      addPattern(pattern) {
        return this.add(pattern);
      }
      // @returns {TestResult}
      _test(originalPath, cache, path5) {
        checkPath(
          path5,
          originalPath,
          this._strictPathCheck ? throwError : RETURN_FALSE
        );
        return path5 ? this._t(path5, cache) : {
          ignored: false,
          unignored: false
        };
      }
      checkIgnore(target) {
        const path5 = convertPath(target);
        if (!path5 || path5.charCodeAt(path5.length - 1) !== SLASH_CODE) {
          return this._test(target, this._testCache, path5);
        }
        const dir = this._t(path5, this._testCache);
        if (dir.ignored) {
          return dir;
        }
        const literal = this._rules.testLiteral(path5);
        return literal.ignored || literal.unignored ? literal : dir;
      }
      _t(path5, cache) {
        const cached = cache[path5];
        if (cached) {
          return cached;
        }
        const parentPath = parentOf(path5);
        const parent = parentPath ? this._t(parentPath, cache) : UNDEFINED;
        return cache[path5] = parent && parent.ignored ? parent : this._rules.test(path5, MODE_IGNORE);
      }
      ignores(path5) {
        return this._test(path5, this._ignoreCache, convertPath(path5)).ignored;
      }
      createFilter() {
        return (path5) => !this.ignores(path5);
      }
      filter(paths) {
        return makeArray(paths).filter(this.createFilter());
      }
      // @returns {TestResult}
      test(path5) {
        return this._test(path5, this._testCache, convertPath(path5));
      }
    };
    var factory = (options) => new Ignore(options);
    var isPathValid = (path5) => checkPath(convertPath(path5), path5, RETURN_FALSE);
    var setupWindows = () => {
      const makePosix = (str) => /^\\\\\?\\/.test(str) || /["<>|\u0000-\u001F]+/u.test(str) ? str : str.replace(/\\/g, "/");
      checkPath.convert = makePosix;
      const REGEX_TEST_WINDOWS_PATH_ABSOLUTE = /^[a-z]:\//i;
      checkPath.isNotRelative = (path5) => REGEX_TEST_WINDOWS_PATH_ABSOLUTE.test(path5) || isNotRelative(path5);
    };
    if (
      // Detect `process` so that it can run in browsers.
      typeof process !== "undefined" && process.platform === "win32"
    ) {
      setupWindows();
    }
    module2.exports = factory;
    factory.default = factory;
    module2.exports.isPathValid = isPathValid;
    define(module2.exports, /* @__PURE__ */ Symbol.for("setupWindows"), setupWindows);
  }
});

// node_modules/picomatch/lib/constants.js
var require_constants = __commonJS({
  "node_modules/picomatch/lib/constants.js"(exports2, module2) {
    "use strict";
    var WIN_SLASH = "\\\\/";
    var WIN_NO_SLASH = `[^${WIN_SLASH}]`;
    var DEFAULT_MAX_EXTGLOB_RECURSION = 0;
    var DOT_LITERAL = "\\.";
    var PLUS_LITERAL = "\\+";
    var QMARK_LITERAL = "\\?";
    var SLASH_LITERAL = "\\/";
    var ONE_CHAR = "(?=.)";
    var QMARK = "[^/]";
    var END_ANCHOR = `(?:${SLASH_LITERAL}|$)`;
    var START_ANCHOR = `(?:^|${SLASH_LITERAL})`;
    var DOTS_SLASH = `${DOT_LITERAL}{1,2}${END_ANCHOR}`;
    var NO_DOT = `(?!${DOT_LITERAL})`;
    var NO_DOTS = `(?!${START_ANCHOR}${DOTS_SLASH})`;
    var NO_DOT_SLASH = `(?!${DOT_LITERAL}{0,1}${END_ANCHOR})`;
    var NO_DOTS_SLASH = `(?!${DOTS_SLASH})`;
    var QMARK_NO_DOT = `[^.${SLASH_LITERAL}]`;
    var STAR = `${QMARK}*?`;
    var SEP = "/";
    var POSIX_CHARS = {
      DOT_LITERAL,
      PLUS_LITERAL,
      QMARK_LITERAL,
      SLASH_LITERAL,
      ONE_CHAR,
      QMARK,
      END_ANCHOR,
      DOTS_SLASH,
      NO_DOT,
      NO_DOTS,
      NO_DOT_SLASH,
      NO_DOTS_SLASH,
      QMARK_NO_DOT,
      STAR,
      START_ANCHOR,
      SEP
    };
    var WINDOWS_CHARS = {
      ...POSIX_CHARS,
      SLASH_LITERAL: `[${WIN_SLASH}]`,
      QMARK: WIN_NO_SLASH,
      STAR: `${WIN_NO_SLASH}*?`,
      DOTS_SLASH: `${DOT_LITERAL}{1,2}(?:[${WIN_SLASH}]|$)`,
      NO_DOT: `(?!${DOT_LITERAL})`,
      NO_DOTS: `(?!(?:^|[${WIN_SLASH}])${DOT_LITERAL}{1,2}(?:[${WIN_SLASH}]|$))`,
      NO_DOT_SLASH: `(?!${DOT_LITERAL}{0,1}(?:[${WIN_SLASH}]|$))`,
      NO_DOTS_SLASH: `(?!${DOT_LITERAL}{1,2}(?:[${WIN_SLASH}]|$))`,
      QMARK_NO_DOT: `[^.${WIN_SLASH}]`,
      START_ANCHOR: `(?:^|[${WIN_SLASH}])`,
      END_ANCHOR: `(?:[${WIN_SLASH}]|$)`,
      SEP: "\\"
    };
    var POSIX_REGEX_SOURCE = {
      __proto__: null,
      alnum: "a-zA-Z0-9",
      alpha: "a-zA-Z",
      ascii: "\\x00-\\x7F",
      blank: " \\t",
      cntrl: "\\x00-\\x1F\\x7F",
      digit: "0-9",
      graph: "\\x21-\\x7E",
      lower: "a-z",
      print: "\\x20-\\x7E ",
      punct: "\\-!\"#$%&'()\\*+,./:;<=>?@[\\]^_`{|}~",
      space: " \\t\\r\\n\\v\\f",
      upper: "A-Z",
      word: "A-Za-z0-9_",
      xdigit: "A-Fa-f0-9"
    };
    module2.exports = {
      DEFAULT_MAX_EXTGLOB_RECURSION,
      MAX_LENGTH: 1024 * 64,
      POSIX_REGEX_SOURCE,
      // regular expressions
      REGEX_BACKSLASH: /\\(?![*+?^${}(|)[\]])/g,
      REGEX_NON_SPECIAL_CHARS: /^[^@![\].,$*+?^{}()|\\/]+/,
      REGEX_SPECIAL_CHARS: /[-*+?.^${}(|)[\]]/,
      REGEX_SPECIAL_CHARS_BACKREF: /(\\?)((\W)(\3*))/g,
      REGEX_SPECIAL_CHARS_GLOBAL: /([-*+?.^${}(|)[\]])/g,
      REGEX_REMOVE_BACKSLASH: /(?:\[.*?[^\\]\]|\\(?=.))/g,
      // Replace globs with equivalent patterns to reduce parsing time.
      REPLACEMENTS: {
        __proto__: null,
        "***": "*",
        "**/**": "**",
        "**/**/**": "**"
      },
      // Digits
      CHAR_0: 48,
      /* 0 */
      CHAR_9: 57,
      /* 9 */
      // Alphabet chars.
      CHAR_UPPERCASE_A: 65,
      /* A */
      CHAR_LOWERCASE_A: 97,
      /* a */
      CHAR_UPPERCASE_Z: 90,
      /* Z */
      CHAR_LOWERCASE_Z: 122,
      /* z */
      CHAR_LEFT_PARENTHESES: 40,
      /* ( */
      CHAR_RIGHT_PARENTHESES: 41,
      /* ) */
      CHAR_ASTERISK: 42,
      /* * */
      // Non-alphabetic chars.
      CHAR_AMPERSAND: 38,
      /* & */
      CHAR_AT: 64,
      /* @ */
      CHAR_BACKWARD_SLASH: 92,
      /* \ */
      CHAR_CARRIAGE_RETURN: 13,
      /* \r */
      CHAR_CIRCUMFLEX_ACCENT: 94,
      /* ^ */
      CHAR_COLON: 58,
      /* : */
      CHAR_COMMA: 44,
      /* , */
      CHAR_DOT: 46,
      /* . */
      CHAR_DOUBLE_QUOTE: 34,
      /* " */
      CHAR_EQUAL: 61,
      /* = */
      CHAR_EXCLAMATION_MARK: 33,
      /* ! */
      CHAR_FORM_FEED: 12,
      /* \f */
      CHAR_FORWARD_SLASH: 47,
      /* / */
      CHAR_GRAVE_ACCENT: 96,
      /* ` */
      CHAR_HASH: 35,
      /* # */
      CHAR_HYPHEN_MINUS: 45,
      /* - */
      CHAR_LEFT_ANGLE_BRACKET: 60,
      /* < */
      CHAR_LEFT_CURLY_BRACE: 123,
      /* { */
      CHAR_LEFT_SQUARE_BRACKET: 91,
      /* [ */
      CHAR_LINE_FEED: 10,
      /* \n */
      CHAR_NO_BREAK_SPACE: 160,
      /* \u00A0 */
      CHAR_PERCENT: 37,
      /* % */
      CHAR_PLUS: 43,
      /* + */
      CHAR_QUESTION_MARK: 63,
      /* ? */
      CHAR_RIGHT_ANGLE_BRACKET: 62,
      /* > */
      CHAR_RIGHT_CURLY_BRACE: 125,
      /* } */
      CHAR_RIGHT_SQUARE_BRACKET: 93,
      /* ] */
      CHAR_SEMICOLON: 59,
      /* ; */
      CHAR_SINGLE_QUOTE: 39,
      /* ' */
      CHAR_SPACE: 32,
      /*   */
      CHAR_TAB: 9,
      /* \t */
      CHAR_UNDERSCORE: 95,
      /* _ */
      CHAR_VERTICAL_LINE: 124,
      /* | */
      CHAR_ZERO_WIDTH_NOBREAK_SPACE: 65279,
      /* \uFEFF */
      /**
       * Create EXTGLOB_CHARS
       */
      extglobChars(chars) {
        return {
          "!": { type: "negate", open: "(?:(?!(?:", close: `))${chars.STAR})` },
          "?": { type: "qmark", open: "(?:", close: ")?" },
          "+": { type: "plus", open: "(?:", close: ")+" },
          "*": { type: "star", open: "(?:", close: ")*" },
          "@": { type: "at", open: "(?:", close: ")" }
        };
      },
      /**
       * Create GLOB_CHARS
       */
      globChars(win32) {
        return win32 === true ? WINDOWS_CHARS : POSIX_CHARS;
      }
    };
  }
});

// node_modules/picomatch/lib/utils.js
var require_utils = __commonJS({
  "node_modules/picomatch/lib/utils.js"(exports2) {
    "use strict";
    var {
      REGEX_BACKSLASH,
      REGEX_REMOVE_BACKSLASH,
      REGEX_SPECIAL_CHARS,
      REGEX_SPECIAL_CHARS_GLOBAL
    } = require_constants();
    exports2.isObject = (val) => val !== null && typeof val === "object" && !Array.isArray(val);
    exports2.hasRegexChars = (str) => REGEX_SPECIAL_CHARS.test(str);
    exports2.isRegexChar = (str) => str.length === 1 && exports2.hasRegexChars(str);
    exports2.escapeRegex = (str) => str.replace(REGEX_SPECIAL_CHARS_GLOBAL, "\\$1");
    exports2.toPosixSlashes = (str) => str.replace(REGEX_BACKSLASH, "/");
    exports2.isWindows = () => {
      if (typeof navigator !== "undefined" && navigator.platform) {
        const platform = navigator.platform.toLowerCase();
        return platform === "win32" || platform === "windows";
      }
      if (typeof process !== "undefined" && process.platform) {
        return process.platform === "win32";
      }
      return false;
    };
    exports2.removeBackslashes = (str) => {
      return str.replace(REGEX_REMOVE_BACKSLASH, (match) => {
        return match === "\\" ? "" : match;
      });
    };
    exports2.escapeLast = (input, char, lastIdx) => {
      const idx = input.lastIndexOf(char, lastIdx);
      if (idx === -1) return input;
      if (input[idx - 1] === "\\") return exports2.escapeLast(input, char, idx - 1);
      return `${input.slice(0, idx)}\\${input.slice(idx)}`;
    };
    exports2.removePrefix = (input, state = {}) => {
      let output = input;
      if (output.startsWith("./")) {
        output = output.slice(2);
        state.prefix = "./";
      }
      return output;
    };
    exports2.wrapOutput = (input, state = {}, options = {}) => {
      const prepend = options.contains ? "" : "^";
      const append = options.contains ? "" : "$";
      let output = `${prepend}(?:${input})${append}`;
      if (state.negated === true) {
        output = `(?:^(?!${output}).*$)`;
      }
      return output;
    };
    exports2.basename = (path5, { windows } = {}) => {
      const segs = path5.split(windows ? /[\\/]/ : "/");
      const last = segs[segs.length - 1];
      if (last === "") {
        return segs[segs.length - 2];
      }
      return last;
    };
  }
});

// node_modules/picomatch/lib/scan.js
var require_scan = __commonJS({
  "node_modules/picomatch/lib/scan.js"(exports2, module2) {
    "use strict";
    var utils = require_utils();
    var {
      CHAR_ASTERISK,
      /* * */
      CHAR_AT,
      /* @ */
      CHAR_BACKWARD_SLASH,
      /* \ */
      CHAR_COMMA,
      /* , */
      CHAR_DOT,
      /* . */
      CHAR_EXCLAMATION_MARK,
      /* ! */
      CHAR_FORWARD_SLASH,
      /* / */
      CHAR_LEFT_CURLY_BRACE,
      /* { */
      CHAR_LEFT_PARENTHESES,
      /* ( */
      CHAR_LEFT_SQUARE_BRACKET,
      /* [ */
      CHAR_PLUS,
      /* + */
      CHAR_QUESTION_MARK,
      /* ? */
      CHAR_RIGHT_CURLY_BRACE,
      /* } */
      CHAR_RIGHT_PARENTHESES,
      /* ) */
      CHAR_RIGHT_SQUARE_BRACKET
      /* ] */
    } = require_constants();
    var isPathSeparator = (code) => {
      return code === CHAR_FORWARD_SLASH || code === CHAR_BACKWARD_SLASH;
    };
    var depth = (token) => {
      if (token.isPrefix !== true) {
        token.depth = token.isGlobstar ? Infinity : 1;
      }
    };
    var scan = (input, options) => {
      const opts = options || {};
      const length = input.length - 1;
      const scanToEnd = opts.parts === true || opts.tokens === true || opts.scanToEnd === true;
      const slashes = [];
      const tokens = [];
      const parts = [];
      let str = input;
      let index = -1;
      let start = 0;
      let lastIndex = 0;
      let isBrace = false;
      let isBracket = false;
      let isGlob2 = false;
      let isExtglob = false;
      let isGlobstar = false;
      let braceEscaped = false;
      let backslashes = false;
      let negated = false;
      let negatedExtglob = false;
      let finished = false;
      let braces = 0;
      let prev;
      let code;
      let token = { value: "", depth: 0, isGlob: false };
      const eos = () => index >= length;
      const peek = () => str.charCodeAt(index + 1);
      const advance = () => {
        prev = code;
        return str.charCodeAt(++index);
      };
      while (index < length) {
        code = advance();
        let next;
        if (code === CHAR_BACKWARD_SLASH) {
          backslashes = token.backslashes = true;
          code = advance();
          if (code === CHAR_LEFT_CURLY_BRACE) {
            braceEscaped = true;
          }
          continue;
        }
        if (braceEscaped === true || code === CHAR_LEFT_CURLY_BRACE) {
          braces++;
          while (eos() !== true && (code = advance())) {
            if (code === CHAR_BACKWARD_SLASH) {
              backslashes = token.backslashes = true;
              advance();
              continue;
            }
            if (code === CHAR_LEFT_CURLY_BRACE) {
              braces++;
              continue;
            }
            if (braceEscaped !== true && code === CHAR_DOT && (code = advance()) === CHAR_DOT) {
              isBrace = token.isBrace = true;
              isGlob2 = token.isGlob = true;
              finished = true;
              if (scanToEnd === true) {
                continue;
              }
              break;
            }
            if (braceEscaped !== true && code === CHAR_COMMA) {
              isBrace = token.isBrace = true;
              isGlob2 = token.isGlob = true;
              finished = true;
              if (scanToEnd === true) {
                continue;
              }
              break;
            }
            if (code === CHAR_RIGHT_CURLY_BRACE) {
              braces--;
              if (braces === 0) {
                braceEscaped = false;
                isBrace = token.isBrace = true;
                finished = true;
                break;
              }
            }
          }
          if (scanToEnd === true) {
            continue;
          }
          break;
        }
        if (code === CHAR_FORWARD_SLASH) {
          slashes.push(index);
          tokens.push(token);
          token = { value: "", depth: 0, isGlob: false };
          if (finished === true) continue;
          if (prev === CHAR_DOT && index === start + 1) {
            start += 2;
            continue;
          }
          lastIndex = index + 1;
          continue;
        }
        if (opts.noext !== true) {
          const isExtglobChar = code === CHAR_PLUS || code === CHAR_AT || code === CHAR_ASTERISK || code === CHAR_QUESTION_MARK || code === CHAR_EXCLAMATION_MARK;
          if (isExtglobChar === true && peek() === CHAR_LEFT_PARENTHESES) {
            isGlob2 = token.isGlob = true;
            isExtglob = token.isExtglob = true;
            finished = true;
            if (code === CHAR_EXCLAMATION_MARK && index === start) {
              negatedExtglob = true;
            }
            if (scanToEnd === true) {
              let parens = 0;
              while (eos() !== true && (code = advance())) {
                if (code === CHAR_BACKWARD_SLASH) {
                  backslashes = token.backslashes = true;
                  advance();
                  continue;
                }
                if (code === CHAR_LEFT_PARENTHESES) {
                  parens++;
                  continue;
                }
                if (code === CHAR_RIGHT_PARENTHESES && --parens === 0) {
                  finished = true;
                  break;
                }
              }
              continue;
            }
            break;
          }
        }
        if (code === CHAR_ASTERISK) {
          if (prev === CHAR_ASTERISK) isGlobstar = token.isGlobstar = true;
          isGlob2 = token.isGlob = true;
          finished = true;
          if (scanToEnd === true) {
            continue;
          }
          break;
        }
        if (code === CHAR_QUESTION_MARK) {
          isGlob2 = token.isGlob = true;
          finished = true;
          if (scanToEnd === true) {
            continue;
          }
          break;
        }
        if (code === CHAR_LEFT_SQUARE_BRACKET) {
          while (eos() !== true && (next = advance())) {
            if (next === CHAR_BACKWARD_SLASH) {
              backslashes = token.backslashes = true;
              advance();
              continue;
            }
            if (next === CHAR_RIGHT_SQUARE_BRACKET) {
              isBracket = token.isBracket = true;
              isGlob2 = token.isGlob = true;
              finished = true;
              break;
            }
          }
          if (scanToEnd === true) {
            continue;
          }
          break;
        }
        if (opts.nonegate !== true && code === CHAR_EXCLAMATION_MARK && index === start) {
          negated = token.negated = true;
          start++;
          continue;
        }
        if (opts.noparen !== true && code === CHAR_LEFT_PARENTHESES) {
          isGlob2 = token.isGlob = true;
          if (scanToEnd === true) {
            let parens = 1;
            while (eos() !== true && (code = advance())) {
              if (code === CHAR_BACKWARD_SLASH) {
                backslashes = token.backslashes = true;
                advance();
                continue;
              }
              if (code === CHAR_LEFT_PARENTHESES) {
                parens++;
                continue;
              }
              if (code === CHAR_RIGHT_PARENTHESES && --parens === 0) {
                finished = true;
                break;
              }
            }
            continue;
          }
          break;
        }
        if (isGlob2 === true) {
          finished = true;
          if (scanToEnd === true) {
            continue;
          }
          break;
        }
      }
      if (opts.noext === true) {
        isExtglob = false;
        isGlob2 = false;
      }
      let base = str;
      let prefix = "";
      let glob = "";
      if (start > 0) {
        prefix = str.slice(0, start);
        str = str.slice(start);
        lastIndex -= start;
      }
      if (base && isGlob2 === true && lastIndex > 0) {
        base = str.slice(0, lastIndex);
        glob = str.slice(lastIndex);
      } else if (isGlob2 === true) {
        base = "";
        glob = str;
      } else {
        base = str;
      }
      if (base && base !== "" && base !== "/" && base !== str) {
        if (isPathSeparator(base.charCodeAt(base.length - 1))) {
          base = base.slice(0, -1);
        }
      }
      if (opts.unescape === true) {
        if (glob) glob = utils.removeBackslashes(glob);
        if (base && backslashes === true) {
          base = utils.removeBackslashes(base);
        }
      }
      const state = {
        prefix,
        input,
        start,
        base,
        glob,
        isBrace,
        isBracket,
        isGlob: isGlob2,
        isExtglob,
        isGlobstar,
        negated,
        negatedExtglob
      };
      if (opts.tokens === true) {
        state.maxDepth = 0;
        if (!isPathSeparator(code)) {
          tokens.push(token);
        }
        state.tokens = tokens;
      }
      if (opts.parts === true || opts.tokens === true) {
        let prevIndex;
        for (let idx = 0; idx < slashes.length; idx++) {
          const n2 = prevIndex !== void 0 ? prevIndex + 1 : start;
          const i = slashes[idx];
          const value2 = input.slice(n2, i);
          if (opts.tokens) {
            if (idx === 0 && start !== 0) {
              tokens[idx].isPrefix = true;
              tokens[idx].value = prefix;
            } else {
              tokens[idx].value = value2;
            }
            depth(tokens[idx]);
            state.maxDepth += tokens[idx].depth;
          }
          if (i >= start) {
            parts.push(value2);
            prevIndex = i;
          }
        }
        const n = prevIndex !== void 0 ? prevIndex + 1 : start;
        const value = input.slice(n);
        parts.push(value);
        if (opts.tokens && prevIndex && prevIndex + 1 < input.length) {
          tokens[tokens.length - 1].value = value;
          depth(tokens[tokens.length - 1]);
          state.maxDepth += tokens[tokens.length - 1].depth;
        }
        state.slashes = slashes;
        state.parts = parts;
      }
      return state;
    };
    module2.exports = scan;
  }
});

// node_modules/picomatch/lib/parse.js
var require_parse = __commonJS({
  "node_modules/picomatch/lib/parse.js"(exports2, module2) {
    "use strict";
    var constants = require_constants();
    var utils = require_utils();
    var {
      MAX_LENGTH,
      POSIX_REGEX_SOURCE,
      REGEX_NON_SPECIAL_CHARS,
      REGEX_SPECIAL_CHARS_BACKREF,
      REPLACEMENTS
    } = constants;
    var expandRange = (args, options) => {
      if (typeof options.expandRange === "function") {
        return options.expandRange(...args, options);
      }
      args.sort();
      const value = `[${args.join("-")}]`;
      try {
        new RegExp(value);
      } catch (ex) {
        return args.map((v) => utils.escapeRegex(v)).join("..");
      }
      return value;
    };
    var syntaxError = (type, char) => {
      return `Missing ${type}: "${char}" - use "\\\\${char}" to match literal characters`;
    };
    var splitTopLevel = (input) => {
      const parts = [];
      let bracket = 0;
      let paren = 0;
      let quote = 0;
      let value = "";
      let escaped = false;
      for (const ch of input) {
        if (escaped === true) {
          value += ch;
          escaped = false;
          continue;
        }
        if (ch === "\\") {
          value += ch;
          escaped = true;
          continue;
        }
        if (ch === '"') {
          quote = quote === 1 ? 0 : 1;
          value += ch;
          continue;
        }
        if (quote === 0) {
          if (ch === "[") {
            bracket++;
          } else if (ch === "]" && bracket > 0) {
            bracket--;
          } else if (bracket === 0) {
            if (ch === "(") {
              paren++;
            } else if (ch === ")" && paren > 0) {
              paren--;
            } else if (ch === "|" && paren === 0) {
              parts.push(value);
              value = "";
              continue;
            }
          }
        }
        value += ch;
      }
      parts.push(value);
      return parts;
    };
    var isPlainBranch = (branch) => {
      let escaped = false;
      for (const ch of branch) {
        if (escaped === true) {
          escaped = false;
          continue;
        }
        if (ch === "\\") {
          escaped = true;
          continue;
        }
        if (/[?*+@!()[\]{}]/.test(ch)) {
          return false;
        }
      }
      return true;
    };
    var normalizeSimpleBranch = (branch) => {
      let value = branch.trim();
      let changed = true;
      while (changed === true) {
        changed = false;
        if (/^@\([^\\()[\]{}|]+\)$/.test(value)) {
          value = value.slice(2, -1);
          changed = true;
        }
      }
      if (!isPlainBranch(value)) {
        return;
      }
      return value.replace(/\\(.)/g, "$1");
    };
    var hasRepeatedCharPrefixOverlap = (branches) => {
      const values = branches.map(normalizeSimpleBranch).filter(Boolean);
      for (let i = 0; i < values.length; i++) {
        for (let j = i + 1; j < values.length; j++) {
          const a = values[i];
          const b = values[j];
          const char = a[0];
          if (!char || a !== char.repeat(a.length) || b !== char.repeat(b.length)) {
            continue;
          }
          if (a === b || a.startsWith(b) || b.startsWith(a)) {
            return true;
          }
        }
      }
      return false;
    };
    var parseRepeatedExtglob = (pattern, requireEnd = true) => {
      if (pattern[0] !== "+" && pattern[0] !== "*" || pattern[1] !== "(") {
        return;
      }
      let bracket = 0;
      let paren = 0;
      let quote = 0;
      let escaped = false;
      for (let i = 1; i < pattern.length; i++) {
        const ch = pattern[i];
        if (escaped === true) {
          escaped = false;
          continue;
        }
        if (ch === "\\") {
          escaped = true;
          continue;
        }
        if (ch === '"') {
          quote = quote === 1 ? 0 : 1;
          continue;
        }
        if (quote === 1) {
          continue;
        }
        if (ch === "[") {
          bracket++;
          continue;
        }
        if (ch === "]" && bracket > 0) {
          bracket--;
          continue;
        }
        if (bracket > 0) {
          continue;
        }
        if (ch === "(") {
          paren++;
          continue;
        }
        if (ch === ")") {
          paren--;
          if (paren === 0) {
            if (requireEnd === true && i !== pattern.length - 1) {
              return;
            }
            return {
              type: pattern[0],
              body: pattern.slice(2, i),
              end: i
            };
          }
        }
      }
    };
    var buildCharClassStar = (chars) => {
      const source = chars.length === 1 ? utils.escapeRegex(chars[0]) : `[${chars.map((ch) => utils.escapeRegex(ch)).join("")}]`;
      return `${source}*`;
    };
    var getStarExtglobSequenceChars = (pattern) => {
      let index = 0;
      const chars = [];
      while (index < pattern.length) {
        const match = parseRepeatedExtglob(pattern.slice(index), false);
        if (!match || match.type !== "*") {
          return;
        }
        const branches = splitTopLevel(match.body).map((branch2) => branch2.trim());
        if (branches.length !== 1) {
          return;
        }
        const branch = normalizeSimpleBranch(branches[0]);
        if (!branch || branch.length !== 1) {
          return;
        }
        chars.push(branch);
        index += match.end + 1;
      }
      if (chars.length < 1) {
        return;
      }
      return chars;
    };
    var repeatedExtglobRecursion = (pattern) => {
      let depth = 0;
      let value = pattern.trim();
      let match = parseRepeatedExtglob(value);
      while (match) {
        depth++;
        value = match.body.trim();
        match = parseRepeatedExtglob(value);
      }
      return depth;
    };
    var analyzeRepeatedExtglob = (body, options) => {
      if (options.maxExtglobRecursion === false) {
        return { risky: false };
      }
      const max = typeof options.maxExtglobRecursion === "number" ? options.maxExtglobRecursion : constants.DEFAULT_MAX_EXTGLOB_RECURSION;
      const branches = splitTopLevel(body).map((branch) => branch.trim());
      if (branches.length > 1) {
        if (branches.some((branch) => branch === "") || branches.some((branch) => /^[*?]+$/.test(branch)) || hasRepeatedCharPrefixOverlap(branches)) {
          return { risky: true };
        }
      }
      const safeChars = [];
      let sawStarSequence = false;
      let combinable = true;
      for (const branch of branches) {
        const chars = getStarExtglobSequenceChars(branch);
        if (chars) {
          sawStarSequence = true;
          safeChars.push(...chars);
          continue;
        }
        const literal = normalizeSimpleBranch(branch);
        if (literal && literal.length === 1) {
          safeChars.push(literal);
          continue;
        }
        combinable = false;
        if (repeatedExtglobRecursion(branch) > max) {
          return { risky: true };
        }
      }
      if (sawStarSequence) {
        return combinable ? { risky: true, safeOutput: buildCharClassStar([...new Set(safeChars)]) } : { risky: true };
      }
      return { risky: false };
    };
    var parse2 = (input, options) => {
      if (typeof input !== "string") {
        throw new TypeError("Expected a string");
      }
      input = REPLACEMENTS[input] || input;
      const opts = { ...options };
      const max = typeof opts.maxLength === "number" ? Math.min(MAX_LENGTH, opts.maxLength) : MAX_LENGTH;
      let len = input.length;
      if (len > max) {
        throw new SyntaxError(`Input length: ${len}, exceeds maximum allowed length: ${max}`);
      }
      const bos = { type: "bos", value: "", output: opts.prepend || "" };
      const tokens = [bos];
      const capture = opts.capture ? "" : "?:";
      const PLATFORM_CHARS = constants.globChars(opts.windows);
      const EXTGLOB_CHARS = constants.extglobChars(PLATFORM_CHARS);
      const {
        DOT_LITERAL,
        PLUS_LITERAL,
        SLASH_LITERAL,
        ONE_CHAR,
        DOTS_SLASH,
        NO_DOT,
        NO_DOT_SLASH,
        NO_DOTS_SLASH,
        QMARK,
        QMARK_NO_DOT,
        STAR,
        START_ANCHOR
      } = PLATFORM_CHARS;
      const globstar = (opts2) => {
        return `(${capture}(?:(?!${START_ANCHOR}${opts2.dot ? DOTS_SLASH : DOT_LITERAL}).)*?)`;
      };
      const nodot = opts.dot ? "" : NO_DOT;
      const qmarkNoDot = opts.dot ? QMARK : QMARK_NO_DOT;
      let star = opts.bash === true ? globstar(opts) : STAR;
      if (opts.capture) {
        star = `(${star})`;
      }
      if (typeof opts.noext === "boolean") {
        opts.noextglob = opts.noext;
      }
      const state = {
        input,
        index: -1,
        start: 0,
        dot: opts.dot === true,
        consumed: "",
        output: "",
        prefix: "",
        backtrack: false,
        negated: false,
        brackets: 0,
        braces: 0,
        parens: 0,
        quotes: 0,
        globstar: false,
        tokens
      };
      input = utils.removePrefix(input, state);
      len = input.length;
      const extglobs = [];
      const braces = [];
      const stack = [];
      let prev = bos;
      let value;
      const eos = () => state.index === len - 1;
      const peek = state.peek = (n = 1) => input[state.index + n];
      const advance = state.advance = () => input[++state.index] || "";
      const remaining2 = () => input.slice(state.index + 1);
      const consume = (value2 = "", num = 0) => {
        state.consumed += value2;
        state.index += num;
      };
      const append = (token) => {
        state.output += token.output != null ? token.output : token.value;
        consume(token.value);
      };
      const negate = () => {
        let count = 1;
        while (peek() === "!" && (peek(2) !== "(" || peek(3) === "?")) {
          advance();
          state.start++;
          count++;
        }
        if (count % 2 === 0) {
          return false;
        }
        state.negated = true;
        state.start++;
        return true;
      };
      const increment = (type) => {
        state[type]++;
        stack.push(type);
      };
      const decrement = (type) => {
        state[type]--;
        stack.pop();
      };
      const push = (tok) => {
        if (prev.type === "globstar") {
          const isBrace = state.braces > 0 && (tok.type === "comma" || tok.type === "brace");
          const isExtglob = tok.extglob === true || extglobs.length && (tok.type === "pipe" || tok.type === "paren");
          if (tok.type !== "slash" && tok.type !== "paren" && !isBrace && !isExtglob) {
            state.output = state.output.slice(0, -prev.output.length);
            prev.type = "star";
            prev.value = "*";
            prev.output = star;
            state.output += prev.output;
          }
        }
        if (extglobs.length && tok.type !== "paren") {
          extglobs[extglobs.length - 1].inner += tok.value;
        }
        if (tok.value || tok.output) append(tok);
        if (prev && prev.type === "text" && tok.type === "text") {
          prev.output = (prev.output || prev.value) + tok.value;
          prev.value += tok.value;
          return;
        }
        tok.prev = prev;
        tokens.push(tok);
        prev = tok;
      };
      const extglobOpen = (type, value2) => {
        const token = { ...EXTGLOB_CHARS[value2], conditions: 1, inner: "" };
        token.prev = prev;
        token.parens = state.parens;
        token.output = state.output;
        token.startIndex = state.index;
        token.tokensIndex = tokens.length;
        const output = (opts.capture ? "(" : "") + token.open;
        increment("parens");
        push({ type, value: value2, output: state.output ? "" : ONE_CHAR });
        push({ type: "paren", extglob: true, value: advance(), output });
        extglobs.push(token);
      };
      const extglobClose = (token) => {
        const literal = input.slice(token.startIndex, state.index + 1);
        const body = input.slice(token.startIndex + 2, state.index);
        const analysis = analyzeRepeatedExtglob(body, opts);
        if ((token.type === "plus" || token.type === "star") && analysis.risky) {
          const safeOutput = analysis.safeOutput ? (token.output ? "" : ONE_CHAR) + (opts.capture ? `(${analysis.safeOutput})` : analysis.safeOutput) : void 0;
          const open = tokens[token.tokensIndex];
          open.type = "text";
          open.value = literal;
          open.output = safeOutput || utils.escapeRegex(literal);
          for (let i = token.tokensIndex + 1; i < tokens.length; i++) {
            tokens[i].value = "";
            tokens[i].output = "";
            delete tokens[i].suffix;
          }
          state.output = token.output + open.output;
          state.backtrack = true;
          push({ type: "paren", extglob: true, value, output: "" });
          decrement("parens");
          return;
        }
        let output = token.close + (opts.capture ? ")" : "");
        let rest;
        if (token.type === "negate") {
          let extglobStar = star;
          if (token.inner && token.inner.length > 1 && token.inner.includes("/")) {
            extglobStar = globstar(opts);
          }
          if (extglobStar !== star || eos() || /^\)+$/.test(remaining2())) {
            output = token.close = `)$))${extglobStar}`;
          }
          if (token.inner.includes("*") && (rest = remaining2()) && /^\.[^\\/.]+$/.test(rest)) {
            const expression = parse2(rest, { ...options, fastpaths: false }).output;
            output = token.close = `)${expression})${extglobStar})`;
          }
          if (token.prev.type === "bos") {
            state.negatedExtglob = true;
          }
        }
        push({ type: "paren", extglob: true, value, output });
        decrement("parens");
      };
      if (opts.fastpaths !== false && !/(^[*!]|[/()[\]{}"])/.test(input)) {
        let backslashes = false;
        let output = input.replace(REGEX_SPECIAL_CHARS_BACKREF, (m, esc, chars, first, rest, index) => {
          if (first === "\\") {
            backslashes = true;
            return m;
          }
          if (first === "?") {
            if (esc) {
              return esc + first + (rest ? QMARK.repeat(rest.length) : "");
            }
            if (index === 0) {
              return qmarkNoDot + (rest ? QMARK.repeat(rest.length) : "");
            }
            return QMARK.repeat(chars.length);
          }
          if (first === ".") {
            return DOT_LITERAL.repeat(chars.length);
          }
          if (first === "*") {
            if (esc) {
              return esc + first + (rest ? star : "");
            }
            return star;
          }
          return esc ? m : `\\${m}`;
        });
        if (backslashes === true) {
          if (opts.unescape === true) {
            output = output.replace(/\\/g, "");
          } else {
            output = output.replace(/\\+/g, (m) => {
              return m.length % 2 === 0 ? "\\\\" : m ? "\\" : "";
            });
          }
        }
        if (output === input && opts.contains === true) {
          state.output = input;
          return state;
        }
        state.output = utils.wrapOutput(output, state, options);
        return state;
      }
      while (!eos()) {
        value = advance();
        if (value === "\0") {
          continue;
        }
        if (value === "\\") {
          const next = peek();
          if (next === "/" && opts.bash !== true) {
            continue;
          }
          if (next === "." || next === ";") {
            continue;
          }
          if (!next) {
            value += "\\";
            push({ type: "text", value });
            continue;
          }
          const match = /^\\+/.exec(remaining2());
          let slashes = 0;
          if (match && match[0].length > 2) {
            slashes = match[0].length;
            state.index += slashes;
            if (slashes % 2 !== 0) {
              value += "\\";
            }
          }
          if (opts.unescape === true) {
            value = advance();
          } else {
            value += advance();
          }
          if (state.brackets === 0) {
            push({ type: "text", value });
            continue;
          }
        }
        if (state.brackets > 0 && (value !== "]" || prev.value === "[" || prev.value === "[^")) {
          if (opts.posix !== false && value === ":") {
            const inner = prev.value.slice(1);
            if (inner.includes("[")) {
              prev.posix = true;
              if (inner.includes(":")) {
                const idx = prev.value.lastIndexOf("[");
                const pre = prev.value.slice(0, idx);
                const rest2 = prev.value.slice(idx + 2);
                const posix = POSIX_REGEX_SOURCE[rest2];
                if (posix) {
                  prev.value = pre + posix;
                  state.backtrack = true;
                  advance();
                  if (!bos.output && tokens.indexOf(prev) === 1) {
                    bos.output = ONE_CHAR;
                  }
                  continue;
                }
              }
            }
          }
          if (value === "[" && peek() !== ":" || value === "-" && peek() === "]") {
            value = `\\${value}`;
          }
          if (value === "]" && (prev.value === "[" || prev.value === "[^")) {
            value = `\\${value}`;
          }
          if (opts.posix === true && value === "!" && prev.value === "[") {
            value = "^";
          }
          prev.value += value;
          append({ value });
          continue;
        }
        if (state.quotes === 1 && value !== '"') {
          value = utils.escapeRegex(value);
          prev.value += value;
          append({ value });
          continue;
        }
        if (value === '"') {
          state.quotes = state.quotes === 1 ? 0 : 1;
          if (opts.keepQuotes === true) {
            push({ type: "text", value });
          }
          continue;
        }
        if (value === "(") {
          increment("parens");
          push({ type: "paren", value });
          continue;
        }
        if (value === ")") {
          if (state.parens === 0 && opts.strictBrackets === true) {
            throw new SyntaxError(syntaxError("opening", "("));
          }
          const extglob = extglobs[extglobs.length - 1];
          if (extglob && state.parens === extglob.parens + 1) {
            extglobClose(extglobs.pop());
            continue;
          }
          push({ type: "paren", value, output: state.parens ? ")" : "\\)" });
          decrement("parens");
          continue;
        }
        if (value === "[") {
          if (opts.nobracket === true || !remaining2().includes("]")) {
            if (opts.nobracket !== true && opts.strictBrackets === true) {
              throw new SyntaxError(syntaxError("closing", "]"));
            }
            value = `\\${value}`;
          } else {
            increment("brackets");
          }
          push({ type: "bracket", value });
          continue;
        }
        if (value === "]") {
          if (opts.nobracket === true || prev && prev.type === "bracket" && prev.value.length === 1) {
            push({ type: "text", value, output: `\\${value}` });
            continue;
          }
          if (state.brackets === 0) {
            if (opts.strictBrackets === true) {
              throw new SyntaxError(syntaxError("opening", "["));
            }
            push({ type: "text", value, output: `\\${value}` });
            continue;
          }
          decrement("brackets");
          const prevValue = prev.value.slice(1);
          if (prev.posix !== true && prevValue[0] === "^" && !prevValue.includes("/")) {
            value = `/${value}`;
          }
          prev.value += value;
          append({ value });
          if (opts.literalBrackets === false || utils.hasRegexChars(prevValue)) {
            continue;
          }
          const escaped = utils.escapeRegex(prev.value);
          state.output = state.output.slice(0, -prev.value.length);
          if (opts.literalBrackets === true) {
            state.output += escaped;
            prev.value = escaped;
            continue;
          }
          prev.value = `(${capture}${escaped}|${prev.value})`;
          state.output += prev.value;
          continue;
        }
        if (value === "{" && opts.nobrace !== true) {
          increment("braces");
          const open = {
            type: "brace",
            value,
            output: "(",
            outputIndex: state.output.length,
            tokensIndex: state.tokens.length
          };
          braces.push(open);
          push(open);
          continue;
        }
        if (value === "}") {
          const brace = braces[braces.length - 1];
          if (opts.nobrace === true || !brace) {
            push({ type: "text", value, output: value });
            continue;
          }
          let output = ")";
          if (brace.dots === true) {
            const arr = tokens.slice();
            const range = [];
            for (let i = arr.length - 1; i >= 0; i--) {
              tokens.pop();
              if (arr[i].type === "brace") {
                break;
              }
              if (arr[i].type !== "dots") {
                range.unshift(arr[i].value);
              }
            }
            output = expandRange(range, opts);
            state.backtrack = true;
          }
          if (brace.comma !== true && brace.dots !== true) {
            const out = state.output.slice(0, brace.outputIndex);
            const toks = state.tokens.slice(brace.tokensIndex);
            brace.value = brace.output = "\\{";
            value = output = "\\}";
            state.output = out;
            for (const t of toks) {
              state.output += t.output || t.value;
            }
          }
          push({ type: "brace", value, output });
          decrement("braces");
          braces.pop();
          continue;
        }
        if (value === "|") {
          if (extglobs.length > 0) {
            extglobs[extglobs.length - 1].conditions++;
          }
          push({ type: "text", value });
          continue;
        }
        if (value === ",") {
          let output = value;
          const brace = braces[braces.length - 1];
          if (brace && stack[stack.length - 1] === "braces") {
            brace.comma = true;
            output = "|";
          }
          push({ type: "comma", value, output });
          continue;
        }
        if (value === "/") {
          if (prev.type === "dot" && state.index === state.start + 1) {
            state.start = state.index + 1;
            state.consumed = "";
            state.output = "";
            tokens.pop();
            prev = bos;
            continue;
          }
          push({ type: "slash", value, output: SLASH_LITERAL });
          continue;
        }
        if (value === ".") {
          if (state.braces > 0 && prev.type === "dot") {
            if (prev.value === ".") prev.output = DOT_LITERAL;
            const brace = braces[braces.length - 1];
            prev.type = "dots";
            prev.output += value;
            prev.value += value;
            brace.dots = true;
            continue;
          }
          if (state.braces + state.parens === 0 && prev.type !== "bos" && prev.type !== "slash") {
            push({ type: "text", value, output: DOT_LITERAL });
            continue;
          }
          push({ type: "dot", value, output: DOT_LITERAL });
          continue;
        }
        if (value === "?") {
          const isGroup = prev && prev.value === "(";
          if (!isGroup && opts.noextglob !== true && peek() === "(" && peek(2) !== "?") {
            extglobOpen("qmark", value);
            continue;
          }
          if (prev && prev.type === "paren") {
            const next = peek();
            let output = value;
            if (prev.value === "(" && !/[!=<:]/.test(next) || next === "<" && !/<([!=]|\w+>)/.test(remaining2())) {
              output = `\\${value}`;
            }
            push({ type: "text", value, output });
            continue;
          }
          if (opts.dot !== true && (prev.type === "slash" || prev.type === "bos")) {
            push({ type: "qmark", value, output: QMARK_NO_DOT });
            continue;
          }
          push({ type: "qmark", value, output: QMARK });
          continue;
        }
        if (value === "!") {
          if (opts.noextglob !== true && peek() === "(") {
            if (peek(2) !== "?" || !/[!=<:]/.test(peek(3))) {
              extglobOpen("negate", value);
              continue;
            }
          }
          if (opts.nonegate !== true && state.index === 0) {
            negate();
            continue;
          }
        }
        if (value === "+") {
          if (opts.noextglob !== true && peek() === "(" && peek(2) !== "?") {
            extglobOpen("plus", value);
            continue;
          }
          if (prev && prev.value === "(" || opts.regex === false) {
            push({ type: "plus", value, output: PLUS_LITERAL });
            continue;
          }
          if (prev && (prev.type === "bracket" || prev.type === "paren" || prev.type === "brace") || state.parens > 0) {
            push({ type: "plus", value });
            continue;
          }
          push({ type: "plus", value: PLUS_LITERAL });
          continue;
        }
        if (value === "@") {
          if (opts.noextglob !== true && peek() === "(" && peek(2) !== "?") {
            push({ type: "at", extglob: true, value, output: "" });
            continue;
          }
          push({ type: "text", value });
          continue;
        }
        if (value !== "*") {
          if (value === "$" || value === "^") {
            value = `\\${value}`;
          }
          const match = REGEX_NON_SPECIAL_CHARS.exec(remaining2());
          if (match) {
            value += match[0];
            state.index += match[0].length;
          }
          push({ type: "text", value });
          continue;
        }
        if (prev && (prev.type === "globstar" || prev.star === true)) {
          prev.type = "star";
          prev.star = true;
          prev.value += value;
          prev.output = star;
          state.backtrack = true;
          state.globstar = true;
          consume(value);
          continue;
        }
        let rest = remaining2();
        if (opts.noextglob !== true && /^\([^?]/.test(rest)) {
          extglobOpen("star", value);
          continue;
        }
        if (prev.type === "star") {
          if (opts.noglobstar === true) {
            consume(value);
            continue;
          }
          const prior = prev.prev;
          const before = prior.prev;
          const isStart = prior.type === "slash" || prior.type === "bos";
          const afterStar = before && (before.type === "star" || before.type === "globstar");
          if (opts.bash === true && (!isStart || rest[0] && rest[0] !== "/")) {
            push({ type: "star", value, output: "" });
            continue;
          }
          const isBrace = state.braces > 0 && (prior.type === "comma" || prior.type === "brace");
          const isExtglob = extglobs.length && (prior.type === "pipe" || prior.type === "paren");
          if (!isStart && prior.type !== "paren" && !isBrace && !isExtglob) {
            push({ type: "star", value, output: "" });
            continue;
          }
          while (rest.slice(0, 3) === "/**") {
            const after = input[state.index + 4];
            if (after && after !== "/") {
              break;
            }
            rest = rest.slice(3);
            consume("/**", 3);
          }
          const isEnd = eos() || state.parens > 0 && rest === ")".repeat(state.parens) && !extglobs.some((extglob) => extglob.type === "negate");
          if (prior.type === "bos" && eos()) {
            prev.type = "globstar";
            prev.value += value;
            prev.output = globstar(opts);
            state.output = prev.output;
            state.globstar = true;
            consume(value);
            continue;
          }
          if (prior.type === "slash" && prior.prev.type !== "bos" && !afterStar && isEnd) {
            state.output = state.output.slice(0, -(prior.output + prev.output).length);
            prior.output = `(?:${prior.output}`;
            prev.type = "globstar";
            prev.output = globstar(opts) + (opts.strictSlashes ? ")" : "|$)");
            prev.value += value;
            state.globstar = true;
            state.output += prior.output + prev.output;
            consume(value);
            continue;
          }
          if (prior.type === "slash" && prior.prev.type !== "bos" && rest[0] === "/") {
            const end = rest[1] !== void 0 ? "|$" : "";
            state.output = state.output.slice(0, -(prior.output + prev.output).length);
            prior.output = `(?:${prior.output}`;
            prev.type = "globstar";
            prev.output = `${globstar(opts)}${SLASH_LITERAL}|${SLASH_LITERAL}${end})`;
            prev.value += value;
            state.output += prior.output + prev.output;
            state.globstar = true;
            consume(value + advance());
            push({ type: "slash", value: "/", output: "" });
            continue;
          }
          if (prior.type === "bos" && rest[0] === "/") {
            prev.type = "globstar";
            prev.value += value;
            prev.output = `(?:^|${SLASH_LITERAL}|${globstar(opts)}${SLASH_LITERAL})`;
            state.output = prev.output;
            state.globstar = true;
            consume(value + advance());
            push({ type: "slash", value: "/", output: "" });
            continue;
          }
          state.output = state.output.slice(0, -prev.output.length);
          prev.type = "globstar";
          prev.output = globstar(opts);
          prev.value += value;
          state.output += prev.output;
          state.globstar = true;
          consume(value);
          continue;
        }
        const token = { type: "star", value, output: star };
        if (opts.bash === true) {
          token.output = ".*?";
          if (prev.type === "bos" || prev.type === "slash") {
            token.output = nodot + token.output;
          }
          push(token);
          continue;
        }
        if (prev && (prev.type === "bracket" || prev.type === "paren") && opts.regex === true) {
          token.output = value;
          push(token);
          continue;
        }
        if (state.index === state.start || prev.type === "slash" || prev.type === "dot") {
          if (prev.type === "dot") {
            state.output += NO_DOT_SLASH;
            prev.output += NO_DOT_SLASH;
          } else if (opts.dot === true) {
            state.output += NO_DOTS_SLASH;
            prev.output += NO_DOTS_SLASH;
          } else {
            state.output += nodot;
            prev.output += nodot;
          }
          if (peek() !== "*") {
            state.output += ONE_CHAR;
            prev.output += ONE_CHAR;
          }
        }
        push(token);
      }
      while (state.brackets > 0) {
        if (opts.strictBrackets === true) throw new SyntaxError(syntaxError("closing", "]"));
        state.output = utils.escapeLast(state.output, "[");
        decrement("brackets");
      }
      while (state.parens > 0) {
        if (opts.strictBrackets === true) throw new SyntaxError(syntaxError("closing", ")"));
        state.output = utils.escapeLast(state.output, "(");
        decrement("parens");
      }
      while (state.braces > 0) {
        if (opts.strictBrackets === true) throw new SyntaxError(syntaxError("closing", "}"));
        state.output = utils.escapeLast(state.output, "{");
        decrement("braces");
      }
      if (opts.strictSlashes !== true && (prev.type === "star" || prev.type === "bracket")) {
        push({ type: "maybe_slash", value: "", output: `${SLASH_LITERAL}?` });
      }
      if (state.backtrack === true) {
        state.output = "";
        for (const token of state.tokens) {
          state.output += token.output != null ? token.output : token.value;
          if (token.suffix) {
            state.output += token.suffix;
          }
        }
      }
      return state;
    };
    parse2.fastpaths = (input, options) => {
      const opts = { ...options };
      const max = typeof opts.maxLength === "number" ? Math.min(MAX_LENGTH, opts.maxLength) : MAX_LENGTH;
      const len = input.length;
      if (len > max) {
        throw new SyntaxError(`Input length: ${len}, exceeds maximum allowed length: ${max}`);
      }
      input = REPLACEMENTS[input] || input;
      const {
        DOT_LITERAL,
        SLASH_LITERAL,
        ONE_CHAR,
        DOTS_SLASH,
        NO_DOT,
        NO_DOTS,
        NO_DOTS_SLASH,
        STAR,
        START_ANCHOR
      } = constants.globChars(opts.windows);
      const nodot = opts.dot ? NO_DOTS : NO_DOT;
      const slashDot = opts.dot ? NO_DOTS_SLASH : NO_DOT;
      const capture = opts.capture ? "" : "?:";
      const state = { negated: false, prefix: "" };
      let star = opts.bash === true ? ".*?" : STAR;
      if (opts.capture) {
        star = `(${star})`;
      }
      const globstar = (opts2) => {
        if (opts2.noglobstar === true) return star;
        return `(${capture}(?:(?!${START_ANCHOR}${opts2.dot ? DOTS_SLASH : DOT_LITERAL}).)*?)`;
      };
      const create = (str) => {
        switch (str) {
          case "*":
            return `${nodot}${ONE_CHAR}${star}`;
          case ".*":
            return `${DOT_LITERAL}${ONE_CHAR}${star}`;
          case "*.*":
            return `${nodot}${star}${DOT_LITERAL}${ONE_CHAR}${star}`;
          case "*/*":
            return `${nodot}${star}${SLASH_LITERAL}${ONE_CHAR}${slashDot}${star}`;
          case "**":
            return nodot + globstar(opts);
          case "**/*":
            return `(?:${nodot}${globstar(opts)}${SLASH_LITERAL})?${slashDot}${ONE_CHAR}${star}`;
          case "**/*.*":
            return `(?:${nodot}${globstar(opts)}${SLASH_LITERAL})?${slashDot}${star}${DOT_LITERAL}${ONE_CHAR}${star}`;
          case "**/.*":
            return `(?:${nodot}${globstar(opts)}${SLASH_LITERAL})?${DOT_LITERAL}${ONE_CHAR}${star}`;
          default: {
            const match = /^(.*?)\.(\w+)$/.exec(str);
            if (!match) return;
            const source2 = create(match[1]);
            if (!source2) return;
            return source2 + DOT_LITERAL + match[2];
          }
        }
      };
      const output = utils.removePrefix(input, state);
      let source = create(output);
      if (source && opts.strictSlashes !== true) {
        source += `${SLASH_LITERAL}?`;
      }
      return source;
    };
    module2.exports = parse2;
  }
});

// node_modules/picomatch/lib/picomatch.js
var require_picomatch = __commonJS({
  "node_modules/picomatch/lib/picomatch.js"(exports2, module2) {
    "use strict";
    var scan = require_scan();
    var parse2 = require_parse();
    var utils = require_utils();
    var constants = require_constants();
    var isObject = (val) => val && typeof val === "object" && !Array.isArray(val);
    var picomatch3 = (glob, options, returnState = false) => {
      if (Array.isArray(glob)) {
        const fns = glob.map((input) => picomatch3(input, options, returnState));
        const arrayMatcher = (str) => {
          for (const isMatch of fns) {
            const state2 = isMatch(str);
            if (state2) return state2;
          }
          return false;
        };
        return arrayMatcher;
      }
      const isState = isObject(glob) && glob.tokens && glob.input;
      if (glob === "" || typeof glob !== "string" && !isState) {
        throw new TypeError("Expected pattern to be a non-empty string");
      }
      const opts = options || {};
      const posix = opts.windows;
      const regex = isState ? picomatch3.compileRe(glob, options) : picomatch3.makeRe(glob, options, false, true);
      const state = regex.state;
      delete regex.state;
      let isIgnored = () => false;
      if (opts.ignore) {
        const ignoreOpts = { ...options, ignore: null, onMatch: null, onResult: null };
        isIgnored = picomatch3(opts.ignore, ignoreOpts, returnState);
      }
      const matcher = (input, returnObject = false) => {
        const { isMatch, match, output } = picomatch3.test(input, regex, options, { glob, posix });
        const result = { glob, state, regex, posix, input, output, match, isMatch };
        if (typeof opts.onResult === "function") {
          opts.onResult(result);
        }
        if (isMatch === false) {
          result.isMatch = false;
          return returnObject ? result : false;
        }
        if (isIgnored(input)) {
          if (typeof opts.onIgnore === "function") {
            opts.onIgnore(result);
          }
          result.isMatch = false;
          return returnObject ? result : false;
        }
        if (typeof opts.onMatch === "function") {
          opts.onMatch(result);
        }
        return returnObject ? result : true;
      };
      if (returnState) {
        matcher.state = state;
      }
      return matcher;
    };
    picomatch3.test = (input, regex, options, { glob, posix } = {}) => {
      if (typeof input !== "string") {
        throw new TypeError("Expected input to be a string");
      }
      if (input === "") {
        return { isMatch: false, output: "" };
      }
      const opts = options || {};
      const format2 = opts.format || (posix ? utils.toPosixSlashes : null);
      let match = input === glob;
      let output = match && format2 ? format2(input) : input;
      if (match === false) {
        output = format2 ? format2(input) : input;
        match = output === glob;
      }
      if (match === false || opts.capture === true) {
        if (opts.matchBase === true || opts.basename === true) {
          match = picomatch3.matchBase(input, regex, options, posix);
        } else {
          match = regex.exec(output);
        }
      }
      return { isMatch: Boolean(match), match, output };
    };
    picomatch3.matchBase = (input, glob, options, posix = options && options.windows) => {
      const regex = glob instanceof RegExp ? glob : picomatch3.makeRe(glob, options);
      return regex.test(utils.basename(input, { windows: posix }));
    };
    picomatch3.isMatch = (str, patterns, options) => picomatch3(patterns, options)(str);
    picomatch3.parse = (pattern, options) => {
      if (Array.isArray(pattern)) return pattern.map((p) => picomatch3.parse(p, options));
      return parse2(pattern, { ...options, fastpaths: false });
    };
    picomatch3.scan = (input, options) => scan(input, options);
    picomatch3.compileRe = (state, options, returnOutput = false, returnState = false) => {
      if (returnOutput === true) {
        return state.output;
      }
      const opts = options || {};
      const prepend = opts.contains ? "" : "^";
      const append = opts.contains ? "" : "$";
      let source = `${prepend}(?:${state.output})${append}`;
      if (state && state.negated === true) {
        source = `^(?!${source}).*$`;
      }
      const regex = picomatch3.toRegex(source, options);
      if (returnState === true) {
        regex.state = state;
      }
      return regex;
    };
    picomatch3.makeRe = (input, options = {}, returnOutput = false, returnState = false) => {
      if (!input || typeof input !== "string") {
        throw new TypeError("Expected a non-empty string");
      }
      let parsed = { negated: false, fastpaths: true };
      if (options.fastpaths !== false && (input[0] === "." || input[0] === "*")) {
        parsed.output = parse2.fastpaths(input, options);
      }
      if (!parsed.output) {
        parsed = parse2(input, options);
      }
      return picomatch3.compileRe(parsed, options, returnOutput, returnState);
    };
    picomatch3.toRegex = (source, options) => {
      try {
        const opts = options || {};
        return new RegExp(source, opts.flags || (opts.nocase ? "i" : ""));
      } catch (err) {
        if (options && options.debug === true) throw err;
        return /$^/;
      }
    };
    picomatch3.constants = constants;
    module2.exports = picomatch3;
  }
});

// node_modules/picomatch/index.js
var require_picomatch2 = __commonJS({
  "node_modules/picomatch/index.js"(exports2, module2) {
    "use strict";
    var pico = require_picomatch();
    var utils = require_utils();
    function picomatch3(glob, options, returnState = false) {
      if (options && (options.windows === null || options.windows === void 0)) {
        options = { ...options, windows: utils.isWindows() };
      }
      return pico(glob, options, returnState);
    }
    Object.assign(picomatch3, pico);
    module2.exports = picomatch3;
  }
});

// src/overlay/plan.lazy.ts
var plan_lazy_exports = {};
__export(plan_lazy_exports, {
  installedGateHooks: () => installedGateHooks,
  planFix: () => planFix,
  planWrite: () => planWrite,
  presentAdapters: () => presentAdapters
});
module.exports = __toCommonJS(plan_lazy_exports);

// src/errors.ts
var ForgeError = class extends Error {
  name = "ForgeError";
};
function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}
function codeOf(error) {
  return error?.code;
}

// src/product.ts
var RELEASE = { repository: "forge-guardrails/forge-guardrails", tag: "v1" };
var HOMEPAGE = `https://github.com/${RELEASE.repository}`;
var ACTION_REFERENCE = `${RELEASE.repository}@${RELEASE.tag}`;
var NPX_COMMAND = `npx github:${RELEASE.repository}#${RELEASE.tag}`;
var CONFIG_PATH = ".forge/guardrails.yaml";
var CHANGES_FOLDER = ".forge/changes";
var WAIVER_FILE_NAME = "secscan.yaml";
var GATE_FOLDER = ".forge/gate";

// src/sources/tree.ts
var isRegularFile = ({ type }) => type === "file" || type === "executable";
var DEAD_LINK = "a symbolic link that is absolute, leads out of the project or leads to nothing";
var isDeadLink = (tree, path5) => !tree.read(path5) && tree.list(path5).some(({ type }) => type === "symlink");

// src/config/defaults.ts
var DEFAULT_CONFIG = {
  mode: "guarded",
  hook: false,
  deny_list: { add: [], except: [] },
  secscan: { min_severity: "high", exclude: [], disable: [], rules: [] },
  gate: { preset: "default", allow: [], wrappers: [] }
};

// src/config/parse.lazy.ts
var chunk;
var parseConfig = (...args) => (chunk ??= require("./gate/config-parse.cjs")).parseConfig(...args);

// src/config/load.ts
function readConfig(tree) {
  const bytes = tree.read(CONFIG_PATH);
  if (bytes) return parseConfig(bytes);
  const problems = isDeadLink(tree, CONFIG_PATH) ? [{ line: 1, message: `${DEAD_LINK}; put the file here` }] : [];
  return { config: DEFAULT_CONFIG, problems };
}
function describeProblems(problems) {
  return problems.map(({ line, message }) => `${CONFIG_PATH}:${line}: ${message}`).join("\n");
}
function loadConfig(tree) {
  const { config, problems } = readConfig(tree);
  if (problems.length > 0) throw new ForgeError(describeProblems(problems));
  return config;
}

// src/config/types.ts
var ADAPTERS = ["claude", "opencode", "gemini", "qwen", "codex", "copilot"];
var PRESETS = ["default", "strict"];

// src/hosts/files/draft.ts
var import_node_buffer3 = require("node:buffer");

// src/json.ts
var isRecord = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

// node_modules/@exodus/bytes/fallback/platform.native.js
var { Buffer: Buffer2 } = globalThis;
var haveNativeBuffer = Buffer2 && !Buffer2.TYPED_ARRAY_SUPPORT;
var nativeBuffer = haveNativeBuffer ? Buffer2 : null;
var isHermes = /* @__PURE__ */ (() => !!globalThis.HermesInternal)();
var isDeno = /* @__PURE__ */ (() => !!globalThis.Deno)();
var isLE = /* @__PURE__ */ (() => new Uint8Array(Uint16Array.of(258).buffer)[0] === 2)();
var isNative = (x) => x && (haveNativeBuffer || `${x}`.includes("[native code]"));
if (!haveNativeBuffer && isNative(() => {
})) isNative = () => false;
var nativeDecoder = /* @__PURE__ */ (() => isNative(globalThis.TextDecoder) ? new TextDecoder("utf-8", { ignoreBOM: true }) : null)();
var nativeDecoderLatin1 = /* @__PURE__ */ (() => {
  if (nativeDecoder) {
    try {
      return new TextDecoder("latin1", { ignoreBOM: true });
    } catch {
    }
  }
  return null;
})();
function decodePartAddition(a, start, end, m) {
  let o = "";
  let i = start;
  for (const last3 = end - 3; i < last3; i += 4) {
    const x0 = a[i];
    const x1 = a[i + 1];
    const x2 = a[i + 2];
    const x3 = a[i + 3];
    o += m[x0];
    o += m[x1];
    o += m[x2];
    o += m[x3];
  }
  while (i < end) o += m[a[i++]];
  return o;
}
function decodePartTemplates(a, start, end, m) {
  let o = "";
  let i = start;
  for (const last15 = end - 15; i < last15; i += 16) {
    const x0 = a[i];
    const x1 = a[i + 1];
    const x2 = a[i + 2];
    const x3 = a[i + 3];
    const x4 = a[i + 4];
    const x5 = a[i + 5];
    const x6 = a[i + 6];
    const x7 = a[i + 7];
    const x8 = a[i + 8];
    const x9 = a[i + 9];
    const x10 = a[i + 10];
    const x11 = a[i + 11];
    const x12 = a[i + 12];
    const x13 = a[i + 13];
    const x14 = a[i + 14];
    const x15 = a[i + 15];
    o += `${m[x0]}${m[x1]}${m[x2]}${m[x3]}${m[x4]}${m[x5]}${m[x6]}${m[x7]}${m[x8]}${m[x9]}${m[x10]}${m[x11]}${m[x12]}${m[x13]}${m[x14]}${m[x15]}`;
  }
  while (i < end) o += m[a[i++]];
  return o;
}
var decodePart = isHermes ? decodePartTemplates : decodePartAddition;
function decode2string(arr, start, end, m) {
  if (end - start > 3e4) {
    const concat = [];
    for (let i = start; i < end; ) {
      const step = i + 500;
      const iNext = step > end ? end : step;
      concat.push(decodePart(arr, i, iNext, m));
      i = iNext;
    }
    const res = concat.join("");
    concat.length = 0;
    return res;
  }
  return decodePart(arr, start, end, m);
}

// node_modules/@exodus/bytes/fallback/_utils.js
var Buffer3 = /* @__PURE__ */ (() => globalThis.Buffer)();
function assertU8(arg) {
  if (arg && arg instanceof Uint8Array) return;
  throw new TypeError("Expected an Uint8Array");
}
var toBuf = (x) => x.byteLength <= 64 && x.BYTES_PER_ELEMENT === 1 ? Buffer3.from(x) : Buffer3.from(x.buffer, x.byteOffset, x.byteLength);

// node_modules/@exodus/bytes/fallback/latin1.js
var atob = /* @__PURE__ */ (() => globalThis.atob)();
var web64 = /* @__PURE__ */ (() => Uint8Array.prototype.toBase64)();
var maxFunctionArgs = 8192;
var useLatin1atob = web64 && atob;
function asciiPrefix(arr) {
  let p = 0;
  const length = arr.length;
  if (length > 64) {
    const u32start = (4 - (arr.byteOffset & 3)) % 4;
    for (; p < u32start; p++) if (arr[p] >= 128) return p;
    const u32length = (arr.byteLength - u32start) / 4 | 0;
    const u32 = new Uint32Array(arr.buffer, arr.byteOffset + u32start, u32length);
    let i = 0;
    for (const last3 = u32length - 3; ; p += 16, i += 4) {
      if (i >= last3) break;
      const a = u32[i];
      const b = u32[i + 1];
      const c = u32[i + 2];
      const d = u32[i + 3];
      if (a & 2155905152 || b & 2155905152 || c & 2155905152 || d & 2155905152) break;
    }
    for (; i < u32length; p += 4, i++) if (u32[i] & 2155905152) break;
  }
  for (; p < length; p++) if (arr[p] >= 128) return p;
  return length;
}
function decodeLatin1(arr, start = 0, stop = arr.length) {
  start |= 0;
  stop |= 0;
  const total = stop - start;
  if (total === 0) return "";
  if (useLatin1atob && total >= 256 && total < 1e8 && arr.toBase64 === web64 && arr.BYTES_PER_ELEMENT === 1) {
    const sliced2 = start === 0 && stop === arr.length ? arr : arr.subarray(start, stop);
    return atob(sliced2.toBase64());
  }
  if (total > maxFunctionArgs) {
    let prefix = "";
    for (let i = start; i < stop; ) {
      const i1 = Math.min(stop, i + maxFunctionArgs);
      prefix += String.fromCharCode.apply(String, arr.subarray(i, i1));
      i = i1;
    }
    return prefix;
  }
  const sliced = start === 0 && stop === arr.length ? arr : arr.subarray(start, stop);
  return String.fromCharCode.apply(String, sliced);
}
var decodeAscii = nativeBuffer ? (a) => (
  // Buffer is faster on Node.js (but only for long enough data), if we know that output is ascii
  a.byteLength >= 768 && !isDeno ? nativeBuffer.from(a.buffer, a.byteOffset, a.byteLength).latin1Slice(0, a.byteLength) : nativeDecoder.decode(a)
) : nativeDecoderLatin1 ? (a) => nativeDecoderLatin1.decode(a) : (a) => decodeLatin1(
  a instanceof Uint8Array ? a : new Uint8Array(a.buffer, a.byteOffset, a.byteLength)
);

// node_modules/@exodus/bytes/fallback/utf16.js
var E_STRICT = "Input is not well-formed utf16";
var fatalLE = nativeDecoder ? new TextDecoder("utf-16le", { ignoreBOM: true, fatal: true }) : null;
var looseLE = nativeDecoder ? new TextDecoder("utf-16le", { ignoreBOM: true }) : null;
var fatalBE = nativeDecoder ? new TextDecoder("utf-16be", { ignoreBOM: true, fatal: true }) : null;
var looseBE = nativeDecoder ? new TextDecoder("utf-16be", { ignoreBOM: true }) : null;
function decodeApiDecoders(input, loose, format2) {
  if (format2 === "uint16") {
    if (!(input instanceof Uint16Array)) throw new TypeError("Expected an Uint16Array");
  } else if (format2 === "uint8-le" || format2 === "uint8-be") {
    assertU8(input);
    if (input.byteLength % 2 !== 0) throw new TypeError("Expected even number of bytes");
  } else {
    throw new TypeError("Unknown format");
  }
  const le = format2 === "uint8-le" || format2 === "uint16" && isLE;
  return (le ? loose ? looseLE : fatalLE : loose ? looseBE : fatalBE).decode(input);
}

// node_modules/@exodus/bytes/utf16.node.js
if (Buffer.TYPED_ARRAY_SUPPORT) throw new Error("Unexpected Buffer polyfill");
var { isWellFormed, toWellFormed } = String.prototype;
var swapped = (x, swap) => {
  const b = Buffer.from(x.buffer, x.byteOffset, x.byteLength);
  return swap ? Buffer.from(b).swap16() : b;
};
function decodeNode(input, loose = false, format2 = "uint16") {
  let ble;
  if (format2 === "uint16") {
    if (!(input instanceof Uint16Array)) throw new TypeError("Expected an Uint16Array");
    ble = swapped(input, !isLE);
  } else if (format2 === "uint8-le" || format2 === "uint8-be") {
    assertU8(input);
    if (input.byteLength % 2 !== 0) throw new TypeError("Expected even number of bytes");
    ble = swapped(input, format2 === "uint8-be");
  } else {
    throw new TypeError("Unknown format");
  }
  const str = ble.ucs2Slice(0, ble.byteLength);
  if (loose) return toWellFormed.call(str);
  if (isWellFormed.call(str)) return str;
  throw new TypeError(E_STRICT);
}
var decode = isDeno ? decodeApiDecoders : decodeNode;
var utf16toStringLoose = (arr, format2 = "uint16") => decode(arr, true, format2);

// node_modules/@exodus/bytes/fallback/utf8.js
var E_STRICT2 = "Input is not well-formed utf8";
var { decodeURIComponent, escape } = globalThis;

// node_modules/@exodus/bytes/utf8.node.js
var import_node_buffer = require("node:buffer");
if (Buffer.TYPED_ARRAY_SUPPORT) throw new Error("Unexpected Buffer polyfill");
var decoderFatal;
var decoderLoose = new TextDecoder("utf-8", { ignoreBOM: true });
var { isWellFormed: isWellFormed2 } = String.prototype;
var isDeno2 = !!globalThis.Deno;
try {
  decoderFatal = new TextDecoder("utf-8", { ignoreBOM: true, fatal: true });
} catch {
}
function decode2(arr, loose = false) {
  assertU8(arr);
  const byteLength = arr.byteLength;
  if (byteLength === 0) return "";
  if (byteLength > 1536 && !(isDeno2 && loose) && (0, import_node_buffer.isAscii)(arr)) {
    const buf = Buffer.from(arr.buffer, arr.byteOffset, arr.byteLength);
    if (isDeno2) return buf.toString();
    return buf.latin1Slice(0, arr.byteLength);
  }
  if (loose) return decoderLoose.decode(arr);
  if (decoderFatal) return decoderFatal.decode(arr);
  const str = decoderLoose.decode(arr);
  if (str.includes("\uFFFD") && !Buffer.from(str).equals(arr)) throw new TypeError(E_STRICT2);
  return str;
}
var utf8toStringLoose = (arr) => decode2(arr, true);

// node_modules/@exodus/bytes/single-byte.node.js
var import_node_buffer2 = require("node:buffer");

// node_modules/@exodus/bytes/fallback/single-byte.encodings.js
var r = 65533;
var i2 = [189, 148, 0, 0, 63, 0, 116, 64, 0, 68, 0, 78, 0, 78, 0, 0, 63, 64, 114, 117, 0, 0, 123, 0, 0, 128, 149, 0, 149, 0, 0, 132, 0, 117, 0, 0, 32, 0, 85, 33, 0, 37, 0, 47, 0, 47, 0, 0, 32, 33, 83, 86, 0, 0, 92, 0, 0, 97, 118, 0, 118, 0, 0, 101, 474];
var iB = [[58, 3424], [4, r], [29, 3424], [4, r]];
var i9 = [[47], 78, [12], 83, 128, [17], 47, [12], 52, 97];
var w1 = [8236, 0, 8088, 0, 8090, 8097, 8090, 8090, 0, 8103];
var w2 = [8236, 0, 8088, 271, 8090, 8097, 8090, 8090, 574, 8103];
var w7 = [64, 0, 157, [4], 39, 68, 109, 62, 67, 0, 0, 82, 75, 68, 0, 175, 75, 86, 105, 92, 108, 144, 114, 115, 0, 120, [3], 154, 104, 128, 143, 0, 158, 159, 0, 37, 78, 31, 36, 0, 0, 51, 44, 37, 0, 144, 44, 55, 74, 61, 77, 113, 83, 84, 0, 89, [3], 123, 73, 97, 112, 0, 127, 128];
var w8 = [8071, 8071, 8073, 8073, 8077, 8061, 8061];
var k8b = [-22, 910, 879, 879, 899, 880, 880, 894, 876, 893, [8, 879], 894, [4, 878], 864, 859, 884, 882, 861, 877, 881, 876, 873, 875, 846, 815, 815, 835, 816, 816, 830, 812, 829, [8, 815], 830, [4, 814], 800, 795, 820, 818, 797, 813, 817, 812, 809, 811];
var k8a = [9344, 9345, 9354, 9357, 9360, 9363, 9366, 9373, 9380, 9387, 9394, 9461, 9464, 9467, 9470, [4, 9473], 8845, 9484, 8580, 8580, 8625, 8652, 8652, 6, 8838, 20, 21, 25, 88, [3, 9392], 942];
var maps = {
  ibm866: [[48, 912], [3, 9441], ...[29, 62, 122, 122, 109, 107, 120, 101, 106, 111, 109, 107, 31, 34, 65, 56, 39, 10, 69, 102, 102, 96, 89, 109, 105, 98, 81, 108, 102, 102, 97, 97, 84, 82, 75, 75, 98, 96, 13, 0, 123, 118, 125, 128, 111].map((x) => x + 9266), [16, 864], 785, 864, 786, 865, 787, 866, 792, 871, -72, 8480, -67, 8479, 8218, -89, 9378, -95],
  "koi8-u": [...k8a, 944, 9391, 944, 944, [5, 9391], 996, 944, [4, 9391], 846, 848, 9390, 848, 848, [5, 9390], 979, 848, ...k8b],
  "koi8-r": [...k8a, [15, 9391], 846, [11, 9390], ...k8b],
  macintosh: [68, 68, 69, 70, 77, 81, 86, 90, 88, 89, 90, 88, 89, 90, 91, 89, 90, 90, 91, 89, 90, 90, 91, 92, 90, 91, 92, 90, 94, 92, 93, 93, 8064, 15, 0, 0, 3, 8061, 16, 56, 6, 0, 8312, 9, -4, 8627, 24, 41, 8558, 0, 8626, 8626, -15, 0, 8524, 8538, 8535, 775, 8561, -17, -2, 748, 40, 57, -1, -32, -22, 8535, 206, 8579, 8512, -28, -13, 8029, -42, -11, -9, 8, 132, 132, 8003, 8003, 8010, 8010, 8004, 8004, 33, 9459, 39, 159, 8042, 8145, 8029, 8029, 64035, 64035, 8001, -42, 7992, 7995, 8012, -35, -28, -38, -29, -33, [3, -29], -33, -27, -27, 63503, -31, -24, -24, -27, 60, 464, 485, -73, [3, 479], -68, 480, 477, 456],
  "x-mac-cyrillic": [[32, 912], 8064, 15, 1006, 0, 3, 8061, 16, 863, 6, 0, 8312, 855, 934, 8627, 853, 932, 8558, 0, 8626, 8626, 930, 0, 987, 849, 844, 923, 845, 924, 845, 924, 844, 923, 920, 836, -22, 8535, 206, 8579, 8512, -28, -13, 8029, -42, 832, 911, 831, 910, 902, 8003, 8003, 8010, 8010, 8004, 8004, 33, 8007, 822, 901, 821, 900, 8250, 804, 883, 880, [31, 848], 8109],
  "windows-874": [8236, [4], 8097, [11], ...w8, [9], ...iB]
};
[
  [...w1, 214, 8110, 206, 215, 239, 234, 0, ...w8, 0, 8329, 199, 8095, 191, 200, 224, 219, 0, 550, 566, 158, 0, 95, [4], 180, [4], 204, 0, 0, 553, 143, [5], 76, 165, 0, 129, 544, 128, ...i2],
  [898, 898, 8088, 976, 8090, 8097, 8090, 8090, 8228, 8103, 895, 8110, 894, 895, 893, 896, 962, ...w8, 0, 8329, 959, 8095, 958, 959, 957, 960, 0, 877, 956, 869, 0, 1003, 0, 0, 857, 0, 858, [4], 856, 0, 0, 852, 931, 989, [3], 921, 8285, 922, 0, 924, 840, 919, 920, [64, 848]],
  [...w2, 214, 8110, 198, 0, 239, 0, 0, ...w8, 580, 8329, 199, 8095, 183, 0, 224, 217],
  [8236, 0, 8088, 271, 8090, 8097, 8090, 8090, 0, 8103, 0, 8110, [5], ...w8, 0, 8329, 0, 8095, [5], 740, 740, [7], r, [4], 8038, [4], 720, [3], [3, 720], 0, 720, 0, [20, 720], r, [44, 720], r],
  [...w2, 214, 8110, 198, [4], ...w8, 580, 8329, 199, 8095, 183, 0, 0, 217, 0, ...i9],
  [...w2, 0, 8110, [5], ...w8, 580, 8329, 0, 8095, [8], 8198, [5], 45, [15], 61, [5], [20, 1264], [5, 1308], [7, r], [27, 1264], r, r, 7953, 7953, r],
  [8236, 1533, 8088, 271, 8090, 8097, 8090, 8090, 574, 8103, 1519, 8110, 198, 1529, 1546, 1529, 1567, ...w8, 1553, 8329, 1527, 8095, 183, 8047, 8047, 1563, 0, 1387, [8], 1556, [15], 1377, [4], 1376, 1537, [22, 1376], 0, [4, 1375], [4, 1380], 0, 1379, 0, [4, 1378], [5], 1373, 1373, 0, 0, [4, 1371], 0, 1370, 1370, 0, 1369, 0, 1368, 0, 0, 7953, 7953, 1491],
  [...w1, 0, 8110, 0, 27, 569, 41, 0, ...w8, 0, 8329, 0, 8095, 0, 18, 573, 0, 0, r, [3], r, 0, 0, 48, 0, 172, [4], 23, [8], ...w7, 474],
  [...w2, 0, 8110, 198, [4], ...w8, 580, 8329, 0, 8095, 183, 0, 0, 217, [35], 63, [8], 564, [3], 64, 0, 567, 0, 0, 203, [7], 210, 549, [4], 32, [8], 533, [3], 33, 0, 561, 0, 0, 172, [7], 179, 8109]
].forEach((m, i) => {
  maps[`windows-${i + 1250}`] = m;
});
[
  [],
  // Actual Latin1 / Unicode subset, non-WHATWG, which maps iso-8859-1 to windows-1252
  [99, 566, 158, 0, 152, 180, 0, 0, 183, 180, 185, 205, 0, 207, 204, 0, 84, 553, 143, 0, 137, 165, 528, 0, 168, 165, 170, 190, 544, 192, ...i2],
  [133, 566, 0, 0, r, 126, 0, 0, 135, 180, 115, 136, 0, r, 204, 0, 118, [4], 111, 0, 0, 120, 165, 100, 121, 0, r, 189, [3], r, 0, 69, 66, [9], r, [4], 75, 0, 0, 68, [4], 143, 126, [4], r, 0, 38, 35, [9], r, [4], 44, 0, 0, 37, [4], 112, 95, 474],
  [99, 150, 179, 0, 131, 149, 0, 0, 183, 104, 119, 186, 0, 207, 0, 0, 84, 553, 164, 0, 116, 134, 528, 0, 168, 89, 104, 171, 141, 192, 140, 64, [6], 103, 68, 0, 78, 0, 74, 0, 0, 91, 64, 116, 122, 99, [5], 153, [3], 139, 140, 0, 33, [6], 72, 37, 0, 47, 0, 43, 0, 0, 60, 33, 85, 91, 68, [5], 122, [3], 108, 109, 474],
  [[12, 864], 0, [66, 864], 8230, [12, 864], -86, 864, 864],
  [[3, r], 0, [7, r], 1376, 0, [13, r], 1376, [3, r], 1376, r, [26, 1376], [5, r], [19, 1376], [13, r]],
  [8055, 8055, 0, 8200, 8202, [4], 720, [3], r, 8038, [4], [3, 720], 0, [3, 720], 0, 720, 0, [20, 720], r, [44, 720], r],
  [r, [8], 45, [15], 61, [4], [32, r], 7992, [27, 1264], r, r, 7953, 7953, r],
  i9,
  // non-WHATWG, which maps iso-8859-9 to windows-1254
  [99, 112, 127, 134, 131, 144, 0, 147, 103, 182, 187, 209, 0, 188, 155, 0, 84, 97, 112, 119, 116, 129, 0, 132, 88, 167, 172, 194, 8024, 173, 140, 64, [6], 103, 68, 0, 78, 0, 74, [4], 116, 122, [4], 145, 0, 153, [6], 33, [6], 72, 37, 0, 47, 0, 43, [4], 85, 91, [4], 114, 0, 122, [5], 57],
  iB,
  // non-WHATWG, which maps iso-8859-11 to windows-874
  null,
  // no 12
  [8060, [3], 8057, 0, 0, 48, 0, 172, [4], 23, [4], 8040, [3], ...w7, 7962],
  [7521, 7521, 0, 102, 102, 7524, 0, 7640, 0, 7640, 7520, 7750, 0, 0, 201, 7534, 7534, 110, 110, 7564, 7564, 0, 7583, 7625, 7582, 7625, 7589, 7735, 7623, 7623, 7586, [16], 164, [6], 7571, [6], 152, [17], 133, [6], 7540, [6], 121],
  [[3], 8200, 0, 186, 0, 185, [11], 201, [3], 198, [3], 150, 150, 186],
  [99, 99, 158, 8200, 8057, 186, 0, 185, 0, 366, 0, 205, 0, 204, 204, 0, 0, 90, 143, 201, 8040, 0, 0, 198, 84, 351, 0, 150, 150, 186, 189, [3], 63, 0, 65, [10], 64, 114, [3], 123, 0, 131, 152, [4], 59, 316, [4], 32, 0, 34, [10], 33, 83, [3], 92, 0, 100, 121, [4], 28, 285]
].forEach((m, i) => {
  if (m) maps[`iso-8859-${i + 1}`] = [[33], ...m];
});
var single_byte_encodings_default = maps;

// node_modules/@exodus/bytes/fallback/single-byte.js
var E_STRICT3 = "Input is not well-formed for this encoding";
var xUserDefined = "x-user-defined";
var iso8i = "iso-8859-8-i";
var assertEncoding = (encoding) => {
  if (Object.hasOwn(single_byte_encodings_default, encoding) || encoding === xUserDefined || encoding === iso8i) return;
  throw new RangeError("Unsupported encoding");
};
var r2 = 65533;
function getEncoding(encoding) {
  assertEncoding(encoding);
  if (encoding === xUserDefined) return Array.from({ length: 128 }, (_, i) => 63360 + i);
  if (encoding === iso8i) encoding = "iso-8859-8";
  const enc = single_byte_encodings_default[encoding];
  const deltas = enc.flatMap((x) => Array.isArray(x) ? new Array(x[0]).fill(x[1] ?? 0) : x);
  return deltas.map((x, i) => x === r2 ? x : x + 128 + i);
}
var mappers = /* @__PURE__ */ new Map();
var decoders = /* @__PURE__ */ new Map();
function encodingMapper(encoding) {
  const cached = mappers.get(encoding);
  if (cached) return cached;
  const codes = getEncoding(encoding);
  const incomplete = codes.includes(r2);
  let map;
  const mapper = (arr, start = 0) => {
    if (!map) {
      map = new Uint16Array(256).map((_, i3) => i3);
      map.set(Uint16Array.from(codes), 128);
    }
    const o = Uint16Array.from(start === 0 ? arr : arr.subarray(start));
    let i = 0;
    for (const end7 = o.length - 7; i < end7; i += 8) {
      o[i] = map[o[i]];
      o[i + 1] = map[o[i + 1]];
      o[i + 2] = map[o[i + 2]];
      o[i + 3] = map[o[i + 3]];
      o[i + 4] = map[o[i + 4]];
      o[i + 5] = map[o[i + 5]];
      o[i + 6] = map[o[i + 6]];
      o[i + 7] = map[o[i + 7]];
    }
    for (const end = o.length; i < end; i++) o[i] = map[o[i]];
    return o;
  };
  mappers.set(encoding, { mapper, incomplete });
  return { mapper, incomplete };
}
function encodingDecoder(encoding) {
  const cached = decoders.get(encoding);
  if (cached) return cached;
  const isLatin1 = encoding === "iso-8859-1";
  if (isLatin1 && !nativeDecoder) return (arr, loose = false) => decodeLatin1(arr);
  let strings;
  const codes = getEncoding(encoding);
  const incomplete = codes.includes(r2);
  const decoder = (arr, loose = false) => {
    if (!strings) {
      const allCodes = Array.from({ length: 128 }, (_, i) => i).concat(codes);
      while (allCodes.length < 256) allCodes.push(allCodes.length);
      strings = allCodes.map((c) => String.fromCharCode(c));
    }
    const prefixLen = asciiPrefix(arr);
    if (prefixLen === arr.length) return decodeAscii(arr);
    if (isLatin1) return decodeLatin1(arr);
    const prefix = decodeLatin1(arr, 0, prefixLen);
    const suffix = decode2string(arr, prefix.length, arr.length, strings);
    if (!loose && incomplete && suffix.includes("\uFFFD")) throw new TypeError(E_STRICT3);
    return prefix + suffix;
  };
  decoders.set(encoding, decoder);
  return decoder;
}

// node_modules/@exodus/bytes/single-byte.node.js
function latin1Prefix(arr, start) {
  let p = start | 0;
  const length = arr.length;
  for (const len3 = length - 3; p < len3; p += 4) {
    if ((arr[p] & 224) === 128) return p;
    if ((arr[p + 1] & 224) === 128) return p + 1;
    if ((arr[p + 2] & 224) === 128) return p + 2;
    if ((arr[p + 3] & 224) === 128) return p + 3;
  }
  for (; p < length; p++) {
    if ((arr[p] & 224) === 128) return p;
  }
  return length;
}
function createSinglebyteDecoder(encoding, loose = false) {
  if (typeof loose !== "boolean") throw new TypeError("loose option should be boolean");
  if (isDeno) {
    const jsDecoder = encodingDecoder(encoding);
    return (arr) => {
      assertU8(arr);
      if (arr.byteLength === 0) return "";
      if ((0, import_node_buffer2.isAscii)(arr)) return toBuf(arr).toString();
      return jsDecoder(arr, loose);
    };
  }
  const isLatin1 = encoding === "iso-8859-1";
  const latin1path = encoding === "windows-1252";
  const { incomplete, mapper } = encodingMapper(encoding);
  return (arr) => {
    assertU8(arr);
    if (arr.byteLength === 0) return "";
    if (isLatin1 || (0, import_node_buffer2.isAscii)(arr)) return toBuf(arr).latin1Slice(0, arr.byteLength);
    let prefixBytes = asciiPrefix(arr);
    let prefix = "";
    if (latin1path) prefixBytes = latin1Prefix(arr, prefixBytes);
    if (prefixBytes > 64 || prefixBytes === arr.length) {
      prefix = toBuf(arr).latin1Slice(0, prefixBytes);
      if (prefixBytes === arr.length) return prefix;
    }
    const b = toBuf(mapper(arr, prefix.length));
    if (!isLE) b.swap16();
    const suffix = b.ucs2Slice(0, b.byteLength);
    if (!loose && incomplete && suffix.includes("\uFFFD")) throw new TypeError(E_STRICT3);
    return prefix + suffix;
  };
}

// node_modules/@exodus/bytes/fallback/encoding.labels.js
var labels = {
  "utf-8": ["unicode-1-1-utf-8", "unicode11utf8", "unicode20utf8", "utf8", "x-unicode20utf8"],
  "utf-16be": ["unicodefffe"],
  "utf-16le": ["csunicode", "iso-10646-ucs-2", "ucs-2", "unicode", "unicodefeff", "utf-16"],
  "iso-8859-2": ["iso-ir-101"],
  "iso-8859-3": ["iso-ir-109"],
  "iso-8859-4": ["iso-ir-110"],
  "iso-8859-5": ["csisolatincyrillic", "cyrillic", "iso-ir-144"],
  "iso-8859-6": ["arabic", "asmo-708", "csiso88596e", "csiso88596i", "csisolatinarabic", "ecma-114", "iso-8859-6-e", "iso-8859-6-i", "iso-ir-127"],
  "iso-8859-7": ["csisolatingreek", "ecma-118", "elot_928", "greek", "greek8", "iso-ir-126", "sun_eu_greek"],
  "iso-8859-8": ["csiso88598e", "csisolatinhebrew", "hebrew", "iso-8859-8-e", "iso-ir-138", "visual"],
  "iso-8859-8-i": ["csiso88598i", "logical"],
  "iso-8859-16": [],
  "koi8-r": ["cskoi8r", "koi", "koi8", "koi8_r"],
  "koi8-u": ["koi8-ru"],
  "windows-874": ["dos-874", "iso-8859-11", "iso8859-11", "iso885911", "tis-620"],
  ibm866: ["866", "cp866", "csibm866"],
  "x-mac-cyrillic": ["x-mac-ukrainian"],
  macintosh: ["csmacintosh", "mac", "x-mac-roman"],
  gbk: ["chinese", "csgb2312", "csiso58gb231280", "gb2312", "gb_2312", "gb_2312-80", "iso-ir-58", "x-gbk"],
  gb18030: [],
  big5: ["big5-hkscs", "cn-big5", "csbig5", "x-x-big5"],
  "euc-jp": ["cseucpkdfmtjapanese", "x-euc-jp"],
  shift_jis: ["csshiftjis", "ms932", "ms_kanji", "shift-jis", "sjis", "windows-31j", "x-sjis"],
  "euc-kr": ["cseuckr", "csksc56011987", "iso-ir-149", "korean", "ks_c_5601-1987", "ks_c_5601-1989", "ksc5601", "ksc_5601", "windows-949"],
  "iso-2022-jp": ["csiso2022jp"],
  replacement: ["csiso2022kr", "hz-gb-2312", "iso-2022-cn", "iso-2022-cn-ext", "iso-2022-kr"],
  "x-user-defined": []
};
for (const i of [10, 13, 14, 15]) labels[`iso-8859-${i}`] = [`iso8859-${i}`, `iso8859${i}`];
for (const i of [2, 6, 7]) labels[`iso-8859-${i}`].push(`iso_8859-${i}:1987`);
for (const i of [3, 4, 5, 8]) labels[`iso-8859-${i}`].push(`iso_8859-${i}:1988`);
for (let i = 2; i < 9; i++) labels[`iso-8859-${i}`].push(`iso8859-${i}`, `iso8859${i}`, `iso_8859-${i}`);
for (let i = 2; i < 5; i++) labels[`iso-8859-${i}`].push(`csisolatin${i}`, `l${i}`, `latin${i}`);
for (let i = 0; i < 9; i++) labels[`windows-125${i}`] = [`cp125${i}`, `x-cp125${i}`];
labels["windows-1252"].push("ansi_x3.4-1968", "ascii", "cp819", "csisolatin1", "ibm819", "iso-8859-1", "iso-ir-100", "iso8859-1", "iso88591", "iso_8859-1", "iso_8859-1:1987", "l1", "latin1", "us-ascii");
labels["windows-1254"].push("csisolatin5", "iso-8859-9", "iso-ir-148", "iso8859-9", "iso88599", "iso_8859-9", "iso_8859-9:1989", "l5", "latin5");
labels["iso-8859-10"].push("csisolatin6", "iso-ir-157", "l6", "latin6");
labels["iso-8859-15"].push("csisolatin9", "iso_8859-15", "l9");
var encoding_labels_default = labels;

// node_modules/@exodus/bytes/fallback/encoding.api.js
function isAnyArrayBuffer(x) {
  if (x instanceof ArrayBuffer) return true;
  if (globalThis.SharedArrayBuffer && x instanceof SharedArrayBuffer) return true;
  if (!x || typeof x.byteLength !== "number") return false;
  const s = Object.prototype.toString.call(x);
  return s === "[object ArrayBuffer]" || s === "[object SharedArrayBuffer]";
}
function fromSource(x) {
  if (x instanceof Uint8Array) return x;
  if (ArrayBuffer.isView(x)) return new Uint8Array(x.buffer, x.byteOffset, x.byteLength);
  if (isAnyArrayBuffer(x)) {
    if ("detached" in x) return x.detached === true ? new Uint8Array() : new Uint8Array(x);
    try {
      return new Uint8Array(x);
    } catch {
      return new Uint8Array();
    }
  }
  throw new TypeError("Argument must be a SharedArrayBuffer, ArrayBuffer or ArrayBufferView");
}
function getBOMEncoding(input) {
  const u8 = fromSource(input);
  if (u8.length >= 3 && u8[0] === 239 && u8[1] === 187 && u8[2] === 191) return "utf-8";
  if (u8.length < 2) return null;
  if (u8[0] === 255 && u8[1] === 254) return "utf-16le";
  if (u8[0] === 254 && u8[1] === 255) return "utf-16be";
  return null;
}

// node_modules/@exodus/bytes/fallback/encoding.util.js
function unfinishedBytes(u, len, enc) {
  switch (enc) {
    case "utf-8": {
      let p = 0;
      while (p < 2 && p < len && (u[len - p - 1] & 192) === 128) p++;
      if (p === len) return 0;
      const l = u[len - p - 1];
      if (l < 194 || l > 244) return 0;
      if (p === 0) return 1;
      if (l < 224 || l < 240 && p >= 2) return 0;
      const lower = l === 240 ? 144 : l === 224 ? 160 : 128;
      const upper = l === 244 ? 143 : l === 237 ? 159 : 191;
      const n = u[len - p];
      return n >= lower && n <= upper ? p + 1 : 0;
    }
    case "utf-16le":
    case "utf-16be": {
      const p = len % 2;
      if (len < 2) return p;
      const l = len - p - 1;
      const last = enc === "utf-16le" ? u[l] << 8 ^ u[l - 1] : u[l - 1] << 8 ^ u[l];
      return last >= 55296 && last < 56320 ? p + 2 : p;
    }
  }
  throw new Error("Unsupported encoding");
}

// node_modules/@exodus/bytes/fallback/encoding.js
var E_ENCODING = "Unknown encoding";
var E_MULTI = "import '@exodus/bytes/encoding.js' for legacy multi-byte encodings support";
var replacementChar = "\uFFFD";
var multibyteSet = /* @__PURE__ */ new Set(["big5", "euc-kr", "euc-jp", "iso-2022-jp", "shift_jis", "gbk", "gb18030"]);
var createMultibyteDecoder;
var labelsMap;
function normalizeEncoding(label) {
  if (label === "utf-8" || label === "utf8" || label === "UTF-8" || label === "UTF8") return "utf-8";
  if (label === "windows-1252" || label === "ascii" || label === "latin1") return "windows-1252";
  if (/[^\w\t\n\f\r .:-]/i.test(label)) return null;
  const low = `${label}`.trim().toLowerCase();
  if (Object.hasOwn(encoding_labels_default, low)) return low;
  if (!labelsMap) {
    labelsMap = /* @__PURE__ */ new Map();
    for (const [name, aliases] of Object.entries(encoding_labels_default)) {
      for (const alias of aliases) labelsMap.set(alias, name);
    }
  }
  const mapped = labelsMap.get(low);
  if (mapped) return mapped;
  return null;
}
var isMultibyte = (enc) => multibyteSet.has(enc);
function legacyHookDecode(input, fallbackEncoding = "utf-8") {
  let u8 = fromSource(input);
  const bomEncoding = getBOMEncoding(u8);
  if (bomEncoding) u8 = u8.subarray(bomEncoding === "utf-8" ? 3 : 2);
  const enc = bomEncoding ?? normalizeEncoding(fallbackEncoding);
  if (enc === "utf-8") return utf8toStringLoose(u8);
  if (enc === "utf-16le" || enc === "utf-16be") {
    let suffix = "";
    if (u8.byteLength % 2 !== 0) {
      suffix = replacementChar;
      u8 = u8.subarray(0, -unfinishedBytes(u8, u8.byteLength, enc));
    }
    return utf16toStringLoose(u8, enc === "utf-16le" ? "uint8-le" : "uint8-be") + suffix;
  }
  if (!Object.hasOwn(encoding_labels_default, enc)) throw new RangeError(E_ENCODING);
  if (isMultibyte(enc)) {
    if (!createMultibyteDecoder) throw new Error(E_MULTI);
    return createMultibyteDecoder(enc, true)(u8);
  }
  if (enc === "replacement") return input.byteLength > 0 ? replacementChar : "";
  return createSinglebyteDecoder(enc, true)(u8);
}

// src/text.ts
function decodeText(bytes) {
  return legacyHookDecode(bytes, "utf-8");
}
function pastedOn(text2, lineNumber) {
  const line = text2.split("\n")[lineNumber - 1] ?? "";
  if (line.startsWith("```")) return "a Markdown fence";
  if (line.includes("\xA0")) return "a non-breaking space";
  return void 0;
}

// src/hosts/files/document.ts
var MAX_BYTES = 2 ** 20;
var entriesOf = (value) => isRecord(value) ? Object.entries(value) : [];
var itemsOf = (value) => Array.isArray(value) ? value : [];
var isText = (value) => typeof value === "string";
var textsOf = (value) => [value].flat().filter(isText);
function valueAt(data, keys) {
  return keys.reduce(
    (value, key) => typeof value === "object" && value && Object.hasOwn(value, key) ? Reflect.get(value, key) : void 0,
    data
  );
}
function readText(tree, path5) {
  const bytes = tree.read(path5);
  return bytes && decodeText(bytes).replaceAll("\r\n", "\n");
}
var lineAt = (text2, offset) => text2.slice(0, offset).split("\n").length;
function filesIn(tree, folder, name) {
  return tree.list(folder).map(({ path: path5 }) => path5).filter((path5) => path5.lastIndexOf("/") === folder.length && name.test(path5));
}
function droppedDocument({ path: path5, line }, cause) {
  const message = `${cause}, so none of this file applies; correct it`;
  return { ...emptyDocument(path5), exists: true, faults: [{ rule: "dropped-file", path: path5, line, message }] };
}
function unreadDocument(path5) {
  const message = `${DEAD_LINK}, so teammates do not get this file; put the file here`;
  return { ...emptyDocument(path5), exists: true, faults: [{ rule: "dropped-file", path: path5, line: 1, message }] };
}
function emptyDocument(path5) {
  return { path: path5, exists: false, faults: [], get: () => void 0, at: () => ({ path: path5, line: 1 }) };
}
function readDocument(tree, path5, parse2) {
  const bytes = tree.read(path5);
  const refuse = (cause, line = 1) => droppedDocument({ path: path5, line }, cause);
  if (!bytes) return isDeadLink(tree, path5) ? unreadDocument(path5) : emptyDocument(path5);
  if (bytes.length > MAX_BYTES) return refuse("larger than the 1 MiB that a settings file may be");
  if (bytes.includes(0)) return refuse("saved as UTF-16 or binary instead of UTF-8");
  const text2 = readText({ read: () => bytes }, path5) ?? "";
  const conflict = text2.search(/^<{7} /m);
  if (conflict >= 0) return refuse("a merge-conflict marker", lineAt(text2, conflict));
  const parsed = parse2(text2);
  if ("cause" in parsed) {
    const hidden = pastedOn(text2, parsed.line) ?? (text2.includes("\r") && !text2.includes("\n") && "CR line ends");
    return refuse(hidden ? `${parsed.cause}, perhaps because of ${hidden}` : parsed.cause, parsed.line);
  }
  return {
    path: path5,
    exists: true,
    faults: [],
    get: (...keys) => valueAt(parsed.data, keys),
    at: (...keys) => ({ path: path5, line: parsed.lineOf(keys) })
  };
}
function cannotEdit({ path: path5, line }, reason) {
  return new ForgeError(`${path5}:${line}: ${reason}. The file was left as it is.`);
}
function editable(document) {
  const [fault] = document.faults;
  if (fault) throw cannotEdit(fault, fault.message);
  return document;
}

// src/hosts/files/draft.ts
var BYTE_ORDER_MARK = "\uFEFF";
function draftOver(tree) {
  const edits = /* @__PURE__ */ new Map();
  function read7(path5) {
    if (!edits.has(path5)) return tree.read(path5);
    const text2 = edits.get(path5);
    return text2 === void 0 ? void 0 : Buffer.from(text2);
  }
  function change(path5, text2) {
    const bytes = tree.read(path5);
    const before = bytes && Buffer.from(bytes).toString();
    const mark = before?.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : "";
    const after = text2 && mark + (before?.includes("\r\n") ? text2.replaceAll("\n", "\r\n") : text2);
    return { path: path5, before, after };
  }
  return {
    read: read7,
    list(folder) {
      const added = [...edits.keys()].filter((path5) => `${path5}/`.startsWith(`${folder}/`) && read7(path5));
      return [
        ...tree.list(folder).filter(({ path: path5 }) => !edits.has(path5)),
        ...added.map((path5) => ({ path: path5, type: "file" }))
      ].sort((a, b) => a.path < b.path ? -1 : 1);
    },
    text: (path5) => readText({ read: read7 }, path5),
    put(path5, text2) {
      if (isDeadLink(tree, path5)) throw cannotEdit({ path: path5, line: 1 }, DEAD_LINK);
      const bytes = tree.read(path5);
      if (text2 === readText(tree, path5)) edits.delete(path5);
      else if (text2 === void 0 || !bytes || (0, import_node_buffer3.isUtf8)(bytes)) edits.set(path5, text2);
      else throw cannotEdit({ path: path5, line: 1 }, "not valid UTF-8; save it as UTF-8");
    },
    changes: () => [...edits].map(([path5, text2]) => change(path5, text2))
  };
}
var BLOCK_START = "# Start of the rules that `forge overlay write` maintains. Put your own outside them.";
var BLOCK_END = "# End of the rules that `forge overlay write` maintains.";
function putBlock(draft, path5, body) {
  const text2 = draft.text(path5) ?? "";
  const block2 = `${BLOCK_START}
${body}
${BLOCK_END}`;
  const start = text2.indexOf(BLOCK_START);
  const end = text2.indexOf(BLOCK_END, start);
  if (start < 0 || end < 0) draft.put(path5, `${text2}${text2 && "\n"}${block2}
`);
  else draft.put(path5, text2.slice(0, start) + block2 + text2.slice(end + BLOCK_END.length));
}

// src/hosts/shared/notes.ts
var subfolderNote = (host) => `Start ${host} at the repository's root: in a subfolder it loads neither these rules nor the hook.`;
var ENFORCED = ["enforced"];
var SEARCH_LEAKS = ["unsupported", "a recursive search returns lines of denied files"];
var NOT_UNDER_CMD = ["partial", "where Windows runs hooks with cmd.exe, the gate does not start"];
var MATCHED_BY_TEXT = ["partial", "command rules match text, so `git -C . commit` slips by"];
var WITHHOLDS_OUTPUT = ["partial", "a hook cannot rewrite a tool's output, so it is withheld whole"];
var REFUSES_PROMPTS = [
  "partial",
  "a hook cannot rewrite a prompt, so one that needs masking is refused"
];
var REFUSES_CAT = ["partial", "`cat FILE` is refused, but not a script that opens the file"];

// src/hosts/claude/paths.ts
var import_ignore = __toESM(require_ignore(), 1);

// src/memoised.ts
var MAX_REMEMBERED = 2e4;
function memoised(compute) {
  const results = /* @__PURE__ */ new Map();
  return (text2) => {
    let result = results.get(text2);
    if (result === void 0) {
      if (results.size >= MAX_REMEMBERED) results.clear();
      result = compute(text2);
      results.set(text2, result);
    }
    return result;
  };
}

// src/hosts/shared/patterns.ts
var import_picomatch = __toESM(require_picomatch2(), 1);

// src/detect/scan.lazy.ts
var chunk2;
var redact = (...args) => (chunk2 ??= require("./gate/detect-scan.cjs")).redact(...args);

// src/report/plain.ts
var UNPRINTABLE = /[\p{Cc}\p{Cf}\p{Zl}\p{Zp}\p{Variation_Selector}]/gu;
function plain(text2) {
  return text2.replaceAll(UNPRINTABLE, (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`).replaceAll("##[", "##\\[").replace(/^(\s*):(?=:)/, "$1\\:");
}

// src/hosts/shared/patterns.ts
var SAMPLE_ROOT = "/srv/checkouts/project";
var SAMPLE_HOME = "/home/teammate";
var isHome = (file) => file.startsWith("~/");
var absolute = (file) => isHome(file) ? SAMPLE_HOME + file.slice(1) : `${SAMPLE_ROOT}/${file}`;
function shown(text2) {
  const safe = plain(redact(text2).replaceAll(/[\w+=-]{20,}/g, (run) => /\d/.test(run) ? "\u2026" : run));
  return safe.length > 80 ? `${safe.slice(0, 80)}\u2026` : safe;
}
var compileGlob = memoised((glob) => (0, import_picomatch.default)(glob, { dot: true, windows: false, nonegate: true }));
var matchesGlob = (glob, file) => glob !== "" && compileGlob(glob)(file);
function matchesWildcard(pattern, text2) {
  if (pattern.endsWith(" *") && matchesWildcard(pattern.slice(0, -2), text2)) return true;
  let [at, star, resume] = [0, -1, 0];
  for (let index = 0; index < text2.length; ) {
    if (pattern[at] === "*") [star, resume] = [at++, index];
    else if (pattern[at] === "?" || pattern[at] === text2[index]) [at, index] = [at + 1, index + 1];
    else if (star < 0) return false;
    else [at, index] = [star + 1, ++resume];
  }
  return /^\**$/.test(pattern.slice(at));
}
var MAX_EXPANSIONS = 256;
function expandBraces(glob) {
  const pending = [glob];
  const expanded2 = [];
  for (let next = pending.pop(); next !== void 0 && expanded2.length < MAX_EXPANSIONS; next = pending.pop()) {
    const group = /\{([^{}]*)\}/.exec(next);
    if (!group) expanded2.push(next);
    else {
      const [before, after] = [next.slice(0, group.index), next.slice(group.index + group[0].length)];
      pending.push(
        ...(group[1] ?? "").split(",").map((choice) => before + choice + after).reverse()
      );
    }
  }
  return expanded2;
}

// src/hosts/claude/paths.ts
var BASES = ["//", "~/", "/", ""];
function pathFrom(base, file) {
  if (base === "//") return absolute(file).slice(1);
  if (base === "~/") return isHome(file) ? file.slice(2) : void 0;
  return isHome(file) ? void 0 : file;
}
function gitignoreLine(text2, base) {
  const line = base ? `/${text2.slice(base.length)}` : text2.replace(/^(!?)\.\//, "$1");
  return line.replace(/(?<=[^!])\/\*\*$/, "");
}
function toolMatcher(rules, tool) {
  const texts2 = rules.filter((rule) => rule.tool === tool && rule.text).map(({ text: text2 }) => text2);
  const matchers = memoised((base) => {
    const own = texts2.filter((text2) => BASES.find((mark) => text2.startsWith(mark)) === base);
    return (0, import_ignore.default)().add(own.map((text2) => gitignoreLine(text2, base)));
  });
  return (file) => BASES.some((base) => {
    const path5 = pathFrom(base, file);
    return path5 !== void 0 && import_ignore.default.isPathValid(path5) && matchers(base).ignores(path5);
  });
}
function denyMatcher(rules) {
  const [read7, edit] = [toolMatcher(rules, "Read"), toolMatcher(rules, "Edit")];
  const deniesTool = (name) => rules.some(({ tool, text: text2 }) => tool === name && !text2);
  return (access, file) => read7(file) || (access === "read" ? deniesTool("Read") : deniesTool("Edit") || edit(file));
}
function spellRule({ glob, kind }, access) {
  const tool = access === "read" ? "Read" : "Edit";
  const isRooted = !glob.startsWith("**/") && !isHome(glob);
  if (kind === "deny" || kind === "protect") return `${tool}(${isRooted ? "/" : ""}${glob})`;
  const isOneName = !glob.replace(/^\*\*\/|\/\*\*$/g, "").includes("/");
  if (!isOneName) return `${tool}(!${glob})`;
  return `${tool}(!${isRooted ? `/${glob}` : glob.slice("**/".length)})`;
}

// src/config/pattern.lazy.ts
var chunk3;
var compilePattern = (...args) => (chunk3 ??= require("./gate/config-pattern.cjs")).compilePattern(...args);
var patternFault = (...args) => (chunk3 ??= require("./gate/config-pattern.cjs")).patternFault(...args);

// src/hosts/gate-flags.ts
var FLAGS_TAKEN = `it takes only --host ${ADAPTERS.join("|")} and --preset ${PRESETS.join("|")}`;
function readFlags(args) {
  const words = args.flatMap((arg) => arg.toLowerCase().split("="));
  const flags = {};
  for (let at = 0; at < words.length; at += 2) {
    const host = words[at] === "--host" && ADAPTERS.find((name) => name === words[at + 1]);
    const preset = words[at] === "--preset" && PRESETS.find((name) => name === words[at + 1]);
    if (host) flags.host = host;
    else if (preset) flags.preset = preset;
    else return void 0;
  }
  return flags;
}

// src/hosts/shared/read-command.ts
var ROOT_PREFIX = /^(?:\$\{?\w+_PROJECT_DIR(?::-[^}]*)?\}?\/|\$ROOT\/|\.\/)+/;
var INTERPRETER = /^(?:(?:ba|z)?sh|node|python3?)$/;
var RUNNER = /(?:^|\/)(?:node|npx|npm|pnpm|yarn|bunx?|forge(?:-guardrails|\.cjs)?)$/;
var LEADING_WORD = /^(?:exec|then|else|do|env|command|nice|g?timeout|\d+[sm]?|[{(]|\w+=.*)$/;
var SHELL_LINE = /^(?:\S*\/)?(?:ba|z)?sh -[a-z]*c (["'])(.*)\1$/s;
var wordsOf = (statement) => {
  const words = (statement.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? []).map((word) => word.replaceAll(/["']/g, ""));
  return words.slice(
    Math.max(
      0,
      words.findIndex((word) => !LEADING_WORD.test(word))
    )
  );
};
function projectPath(word) {
  const path5 = word.replace(ROOT_PREFIX, "");
  return /^[\w.][\w./ -]*$/.test(path5) && !path5.includes("..") ? path5 : void 0;
}
function readCommand(tree, command) {
  const source = simplified(SHELL_LINE.exec(command.trim())?.[2] ?? command);
  const direct = findGateCall(tree, source);
  if (direct.gateCall) return direct;
  const [first = "", second = ""] = wordsOf(source);
  const isInterpreted = INTERPRETER.test(first);
  const word = isInterpreted ? second : first;
  const script = word.includes("/") ? projectPath(word) : void 0;
  if (!script || script.startsWith("node_modules/")) return {};
  const [entry] = tree.list(script);
  if (!entry) return { defect: `it runs ${shown(script)}, which does not exist`, isAbsent: true };
  const wrapped = findGateCall(tree, simplified(readText(tree, script) ?? ""));
  if (isInterpreted || entry.type !== "file") return wrapped;
  return { ...wrapped, defect: `${shown(script)} is not executable (run chmod +x on it and commit that)` };
}
function simplified(script) {
  return script.replaceAll("\\\n", " ").replaceAll(/(?<=^|\s)#.*/g, "").replaceAll(/\$\(git rev-parse --show-toplevel[^)\n]{0,40}\)/g, "$$ROOT").trim();
}
var namesGate = (word) => word === "guardrails-gate" || word.includes(`${GATE_FOLDER}/`);
function findGateCall(tree, source) {
  const parts = source.split(/(&&|\|\||[;|\n]|(?<![<>])&)/);
  const index = parts.findIndex((statement) => {
    const [program = "", ...args] = wordsOf(statement);
    return RUNNER.test(program) && args.some(namesGate);
  });
  const gateCall = parts[index];
  if (gateCall === void 0) return {};
  const [before, after] = [parts.slice(0, index).join(""), parts.slice(index + 1).join("")];
  const words = wordsOf(gateCall);
  const defect = startDefect(tree, words, before) ?? flagDefect(words) ?? wiringDefect(before, gateCall, after);
  return defect ? { gateCall, defect } : { gateCall };
}
function startDefect(tree, [program = "", target = ""], before) {
  const tested = [...before.matchAll(/\[ -f (\S+\.[cm]?js"?) \]/g)].flatMap(([, word = ""]) => wordsOf(word));
  const started = program === "node" ? [target] : program.includes("/") ? [program] : [];
  const absent = [...started, ...tested].map(projectPath).find((file) => file && !file.startsWith("node_modules/") && !tree.read(file));
  if (absent) return `it needs ${shown(absent)}, which does not exist`;
  return program === "node" && /^(?:\/|[A-Z]:)/.test(target) ? "it names the gate by a path on one machine" : void 0;
}
function flagDefect(words) {
  const rest = words.slice(words.findIndex(namesGate) + 1);
  const end = rest.findIndex((word) => /^\d?[<>]|^[)}]/.test(word));
  const flags = (end < 0 ? rest : rest.slice(0, end)).map((word) => word.replace(/\)$/, ""));
  if (flags.some((word) => word.includes("$")) || readFlags(flags)) return void 0;
  return `with these flags the gate checks nothing, since ${FLAGS_TAKEN}`;
}
function wiringDefect(before, gateCall, after) {
  if (/(?:^|[;&\n])\s*(?:echo|true)\b[^|;&\n$]*\|$/.test(before)) return "the host's payload never reaches the gate";
  const isSkipped = /^(?:exit\b|true\s*\|\||false\s*&&)/.test(before);
  const keepsStatus = /^(?:[\s;]*|&&[^;|\n]*|[\s;]*(?:fi|\})[\s;]*)$|\bexit (?:2|"?\$\S+)[\s;]*(?:exit 0[\s;]*)?$/;
  const isCutOff = /2>|&>|<\s*\/dev\/null/.test(gateCall);
  const isDiverted = /^(?:\|\|(?!\s*exit (?:2|"?\$))|\|(?!\|)|&(?!&))/.test(after);
  const swallows = isDiverted || !/^\s*exec /.test(gateCall) && !keepsStatus.test(after);
  return isSkipped || isCutOff || swallows ? "the gate's refusal never reaches the host" : void 0;
}

// src/hosts/shared/hooks.ts
var CLAUDE_EVENTS = {
  "before-tool": "PreToolUse",
  "after-tool": "PostToolUse",
  prompt: "UserPromptSubmit"
};
var TIMEOUT_MARGIN_SECONDS = 30;
var timeoutFor = ({ waitSeconds }) => Math.ceil(waitSeconds) + TIMEOUT_MARGIN_SECONDS;
var eventsOf = ({ events }) => Object.entries(events);
var isNeeded = (event, needs) => ({ "before-tool": true, "after-tool": needs.afterTool, prompt: needs.prompt })[event];
function toolsFor(host, event, needs) {
  if (event !== "before-tool" || needs.tools === "all") return void 0;
  const own = (tool) => Object.hasOwn(host.tools, tool) ? Reflect.get(host.tools, tool) : [tool];
  return [...new Set(needs.tools.flatMap(own))];
}
function shortfall(host, hook, needs) {
  const tools = toolsFor(host, hook.event, needs) ?? [...Object.values(host.tools).flat(), "mcp__server__tool"];
  const missed = hook.event === "prompt" ? void 0 : tools.find((tool) => !hook.firesFor(tool));
  if (missed) return `it does not fire for the tool ${missed}`;
  if (hook.timeoutSeconds < 1) return "its timeout is under a second, so the host gives up and lets the call through";
  if (hook.event === "before-tool" && hook.timeoutSeconds <= needs.waitSeconds) {
    return "the host's timeout ends before the policy's longest deferral, which lets the call through";
  }
  return void 0;
}
function suffices(tree, host, hook, needs) {
  const { gateCall, defect } = readCommand(tree, hook.command);
  return gateCall !== void 0 && !defect && !hook.defect && !shortfall(host, hook, needs);
}
function matcherFires(matcher, names, wholeNames) {
  if (matcher === void 0 || matcher === "" || matcher === "*") return true;
  if (!isText(matcher)) return false;
  if (wholeNames && /^[\w|, ]+$/.test(matcher))
    return matcher.split(/[|,]/).some((name) => names.includes(name.trim()));
  return !patternFault(matcher) && names.some(compilePattern(matcher).test);
}
function readHooks(document, dialect) {
  return eventsOf(dialect).flatMap(
    ([event, name]) => itemsOf(document.get("hooks", name)).flatMap(
      (group, groupIndex) => itemsOf(valueAt(group, ["hooks"])).flatMap((handler2, index) => {
        const [type, command, timeout] = ["type", "command", "timeout"].map((key) => valueAt(handler2, [key]));
        if (type !== "command" || !isText(command)) return [];
        const matcher = valueAt(group, ["matcher"]);
        const isFiltered = valueAt(handler2, ["if"]) !== void 0;
        const hook = {
          ...document.at("hooks", name, groupIndex, "hooks", index, "command"),
          event,
          command: [command, ...itemsOf(valueAt(handler2, ["args"]))].join(" "),
          firesFor: (tool) => !isFiltered && matcherFires(matcher, [tool, ...dialect.aliases?.[tool] ?? []], dialect.wholeNames),
          timeoutSeconds: dialect.readTimeout(typeof timeout === "number" ? timeout : void 0)
        };
        return [valueAt(handler2, ["async"]) === true ? { ...hook, defect: "it is async, so it cannot block" } : hook];
      })
    )
  );
}
function groupFor(dialect, event, needs) {
  const names = toolsFor(dialect, event, needs);
  const matcher = names?.map((name) => name.replaceAll(/[^\w-]/g, "\\$&")).join("|") ?? ".*";
  const waits = event === "before-tool" && needs.waitSeconds > 0;
  const timeout = waits ? { timeout: dialect.writeTimeout(timeoutFor(needs)) } : {};
  return {
    ...event === "prompt" ? {} : { matcher },
    hooks: [{ type: "command", command: dialect.command, ...timeout }]
  };
}
function writeHooks(tree, file, dialect, needs) {
  for (const [event, name] of eventsOf(dialect)) {
    const wanted = isNeeded(event, needs) ? groupFor(dialect, event, needs) : void 0;
    const groups = itemsOf(file.get("hooks", name));
    if (wanted && groups.some((group) => JSON.stringify(group) === JSON.stringify(wanted))) continue;
    const hooks = readHooks(file.document(), dialect).filter((hook) => hook.event === event);
    const isUsers = ({ command }) => command !== dialect.command;
    if (wanted && hooks.some((hook) => isUsers(hook) && suffices(tree, dialect, hook, needs))) continue;
    removeHandlers(file, name, (command) => wanted ? command.includes(GATE_FOLDER) : command === dialect.command);
    if (wanted) file.push(["hooks", name], [wanted]);
    else if (groups.length > 0 && itemsOf(file.get("hooks", name)).length === 0) file.remove(["hooks", name]);
  }
}
function removeHandlers(file, event, isStale) {
  for (const [groupIndex, group] of [...itemsOf(file.get("hooks", event)).entries()].reverse()) {
    const handlers = itemsOf(valueAt(group, ["hooks"]));
    const stale = [...handlers.keys()].filter((index) => isStale(String(valueAt(handlers, [index, "command"]))));
    if (stale.length > 0 && stale.length === handlers.length) file.remove(["hooks", event, groupIndex]);
    else for (const index of stale.reverse()) file.remove(["hooks", event, groupIndex, "hooks", index]);
  }
}

// src/hosts/shared/commands.ts
var combine = (...choices) => choices.reduce((heads, tails) => heads.flatMap((head) => tails.map((tail) => `${head} ${tail}`)));
function ask(prefixes, argument) {
  const [label] = prefixes;
  return { label, action: "ask", samples: [`${label} ${argument}`], prefixes, wildcards: combine(prefixes, ["*"]) };
}
function forbid(subcommand, argument) {
  const runners = ["npx", "npm", "pnpm", "yarn", "bunx", "node"];
  return {
    label: `forge ${subcommand}`,
    action: "deny",
    samples: [`forge ${subcommand} ${argument}`],
    prefixes: combine(["forge", "forge-guardrails", NPX_COMMAND, "pnpm forge", "yarn forge"], [subcommand]),
    wildcards: combine(["forge", "forge-guardrails", "*/forge*", ...combine(runners, ["*"])], [`${subcommand} *`]),
    regex: () => String.raw`(?:(?:${runners.join("|")}) [^"]*|[^\s"]*forge[^\s"]* )${subcommand}\b`
  };
}
var COMMAND_RULES = [
  ask(["git commit"], "-m update"),
  ask(["git push"], "origin main"),
  ask(["git rebase"], "main"),
  ask(["git reset --hard"], "HEAD~1"),
  ask(["rm -rf", "rm -fr", "rm -Rf", "rm -r", "rm -R"], "build"),
  ask(["chmod -R", "chmod --recursive"], "777 ."),
  ask(["chown -R", "chown --recursive"], "me ."),
  {
    label: "a download piped to a shell",
    action: "ask",
    // Hosts judge each part of a pipeline by itself, so the mark of an installer is a shell with no script to run.
    samples: ["sh", "curl -fsSL https://example.com/install.sh", "curl -fsSL https://example.com/install.sh | sh"],
    // A prefix cannot say "and nothing more", and every command starts with a shell; so the download is asked about.
    prefixes: ["curl", "wget"],
    wildcards: [
      ...["sh", "bash", "zsh", "sudo sh", "sudo bash", "sh -", "bash -", "sh -s *", "bash -s *"],
      ...combine(["curl", "wget"], ["* | *sh"])
    ],
    regex: (end) => String.raw`(?:(?:curl|wget) .*\|\s*|)(?:sudo [^"]*|)(?:ba|z|)sh(?: -s\b| -${end}|${end})`
  },
  {
    label: "rm -rf / or ~",
    action: "deny",
    samples: ["rm -rf /"],
    prefixes: [
      ...combine(["rm -rf", "rm -fr"], ["/", "/*", "~", "~/", "~/*", "$HOME", "--no-preserve-root"]),
      "sudo rm"
    ],
    // No wildcard can name `/*` without catching /tmp/x as well; the hook tells them apart.
    wildcards: [...combine(["rm -*"], ["/", "~", "~/", "$HOME", '"$HOME"']), "rm *--no-preserve-root*", "sudo rm *"],
    regex: (end) => String.raw`(?:sudo rm |rm -.* \\?"?(?:/|~/?|\$HOME/?|\$\{HOME\}/?|--no-preserve-root)\\?"?/?\*?(?: |${end}))`
  },
  forbid("secscan waive", "--fingerprint 0123456789abcdef"),
  forbid("decisions approve", "1")
];
var ASKS = COMMAND_RULES.filter(({ action }) => action === "ask");
var DENIES = COMMAND_RULES.filter(({ action }) => action === "deny");
var commandRulesFor = (mode) => mode === "guarded" ? COMMAND_RULES : DENIES;

// src/hosts/shared/tool-rules.ts
function parseToolRule(rule) {
  const [, tool = "", text2 = ""] = isText(rule) && /^([^(]*)(?:\((.*)\))?$/s.exec(rule.trim()) || [];
  return { tool, text: text2 };
}
function toolRules(document, ...keys) {
  return itemsOf(document.get(...keys)).map((rule, index) => ({
    ...parseToolRule(rule),
    ...document.at(...keys, index)
  }));
}
function decideCommand(documents, patternsOf) {
  const lists = ["deny", "ask"].map((action) => ({
    action,
    patterns: documents.flatMap((document) => toolRules(document, "permissions", action)).flatMap(patternsOf)
  }));
  return (command) => lists.find(({ patterns }) => patterns.some((pattern) => matchesWildcard(pattern, command)))?.action;
}
var commandWildcard = ({ text: text2 }) => text2.replace(/:\*$/, " *") || "*";
function inventedKeys(document, host) {
  const invented = [
    ...["read", "edit", "write"].map((key) => ["permissions", key]).filter((keys) => isRecord(document.get(...keys))),
    ...[["deny"], ["ignorePatterns"], ["permission"]].filter((keys) => document.get(...keys) !== void 0)
  ];
  return invented.map((keys) => ({
    ...document.at(...keys),
    rule: "inert-rule",
    message: `${host} has no setting ${keys.join(".")}; list Read(\u2026) and Edit(\u2026) rules in permissions.deny`
  }));
}
function singleSlashFault(rule) {
  if (!/^\/(?:Users|home|root|etc|var|private)\//.test(rule.text)) return [];
  const message = "one leading slash means the project's root; start with // for the disk's root, or ~/ for home";
  return [{ rule: "inert-rule", path: rule.path, line: rule.line, message }];
}
function pushMissing(file, keys, items) {
  const present = itemsOf(file.get(...keys));
  file.push(
    keys,
    [...new Set(items)].filter((item) => !present.includes(item))
  );
}
function removeItems(file, keys, items) {
  const present = [...itemsOf(file.get(...keys)).entries()];
  for (const [index, item] of present.reverse()) if (items.includes(item)) file.remove([...keys, index]);
}
function writeCommandRules(file, { mode, setMode }) {
  const spell = (rules) => rules.flatMap(({ wildcards }) => wildcards.map((one) => `Bash(${one})`));
  const askKeys = ["permissions", "ask"];
  pushMissing(file, ["permissions", "deny"], spell(DENIES));
  if (mode === "guarded") pushMissing(file, askKeys, spell(ASKS));
  else if (setMode && itemsOf(file.get(...askKeys)).length > 0) {
    removeItems(file, askKeys, spell(ASKS));
    if (itemsOf(file.get(...askKeys)).length === 0) file.remove(askKeys);
  }
}

// node_modules/valibot/dist/index.mjs
var store$4;
var DEFAULT_CONFIG2 = {
  lang: void 0,
  message: void 0,
  abortEarly: void 0,
  abortPipeEarly: void 0
};
// @__NO_SIDE_EFFECTS__
function getGlobalConfig(config$1) {
  if (!config$1 && !store$4) return DEFAULT_CONFIG2;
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
function _addIssue(context, label, dataset, config$1, other) {
  const input = other && "input" in other ? other.input : dataset.value;
  const expected = other?.expected ?? context.expects ?? null;
  const received = other?.received ?? /* @__PURE__ */ _stringify(input);
  const issue = {
    kind: context.kind,
    type: context.type,
    input,
    expected,
    received,
    message: `Invalid ${label}: ${expected ? `Expected ${expected} but r` : "R"}eceived ${received}`,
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
  const list2 = [...new Set(values$1)];
  if (list2.length > 1) return `(${list2.join(` ${separator} `)})`;
  return list2[0] ?? "never";
}
function _standardSchema(schema) {
  schema["~standard"] = {
    version: 1,
    vendor: "valibot",
    validate: (value$1) => schema["~run"]({ value: value$1 }, /* @__PURE__ */ getGlobalConfig())
  };
  return schema;
}
var EMOJI_REGEX = new RegExp("^(?:[\\u{1F1E6}-\\u{1F1FF}]{2}|\\u{1F3F4}[\\u{E0061}-\\u{E007A}]{2}[\\u{E0030}-\\u{E0039}\\u{E0061}-\\u{E007A}]{1,3}\\u{E007F}|(?:\\p{Emoji}\\uFE0F\\u20E3?|\\p{Emoji_Modifier_Base}\\p{Emoji_Modifier}?|(?![\\p{Emoji_Modifier_Base}\\u{1F1E6}-\\u{1F1FF}])\\p{Emoji_Presentation})(?:\\u200D(?:\\p{Emoji}\\uFE0F\\u20E3?|\\p{Emoji_Modifier_Base}\\p{Emoji_Modifier}?|(?![\\p{Emoji_Modifier_Base}\\u{1F1E6}-\\u{1F1FF}])\\p{Emoji_Presentation}))*)+$", "u");
// @__NO_SIDE_EFFECTS__
function integer(message$1) {
  return {
    kind: "validation",
    type: "integer",
    reference: integer,
    async: false,
    expects: null,
    requirement: Number.isInteger,
    message: message$1,
    "~run"(dataset, config$1) {
      if (dataset.typed && !this.requirement(dataset.value)) _addIssue(this, "integer", dataset, config$1);
      return dataset;
    }
  };
}
// @__NO_SIDE_EFFECTS__
function maxValue(requirement, message$1) {
  return {
    kind: "validation",
    type: "max_value",
    reference: maxValue,
    async: false,
    expects: `<=${requirement instanceof Date ? requirement.toJSON() : /* @__PURE__ */ _stringify(requirement)}`,
    requirement,
    message: message$1,
    "~run"(dataset, config$1) {
      if (dataset.typed && !(dataset.value <= this.requirement)) _addIssue(this, "value", dataset, config$1, { received: dataset.value instanceof Date ? dataset.value.toJSON() : /* @__PURE__ */ _stringify(dataset.value) });
      return dataset;
    }
  };
}
// @__NO_SIDE_EFFECTS__
function minValue(requirement, message$1) {
  return {
    kind: "validation",
    type: "min_value",
    reference: minValue,
    async: false,
    expects: `>=${requirement instanceof Date ? requirement.toJSON() : /* @__PURE__ */ _stringify(requirement)}`,
    requirement,
    message: message$1,
    "~run"(dataset, config$1) {
      if (dataset.typed && !(dataset.value >= this.requirement)) _addIssue(this, "value", dataset, config$1, { received: dataset.value instanceof Date ? dataset.value.toJSON() : /* @__PURE__ */ _stringify(dataset.value) });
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
function array(item, message$1) {
  return _standardSchema({
    kind: "schema",
    type: "array",
    reference: array,
    expects: "Array",
    async: false,
    item,
    message: message$1,
    "~run"(dataset, config$1) {
      const input = dataset.value;
      if (Array.isArray(input)) {
        dataset.typed = true;
        dataset.value = [];
        for (let key = 0; key < input.length; key++) {
          const value$1 = input[key];
          const itemDataset = this.item["~run"]({ value: value$1 }, config$1);
          if (itemDataset.issues) {
            const pathItem = {
              type: "array",
              origin: "value",
              input,
              key,
              value: value$1
            };
            for (const issue of itemDataset.issues) {
              if (issue.path) issue.path.unshift(pathItem);
              else issue.path = [pathItem];
              dataset.issues?.push(issue);
            }
            if (!dataset.issues) dataset.issues = itemDataset.issues;
            if (config$1.abortEarly) {
              dataset.typed = false;
              break;
            }
          }
          if (!itemDataset.typed) dataset.typed = false;
          dataset.value.push(itemDataset.value);
        }
      } else _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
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
function custom(check$1, message$1) {
  return _standardSchema({
    kind: "schema",
    type: "custom",
    reference: custom,
    expects: "unknown",
    async: false,
    check: check$1,
    message: message$1,
    "~run"(dataset, config$1) {
      if (this.check(dataset.value)) dataset.typed = true;
      else _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function number(message$1) {
  return _standardSchema({
    kind: "schema",
    type: "number",
    reference: number,
    expects: "number",
    async: false,
    message: message$1,
    "~run"(dataset, config$1) {
      if (typeof dataset.value === "number" && !isNaN(dataset.value)) dataset.typed = true;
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
// @__NO_SIDE_EFFECTS__
function _subIssues(datasets) {
  let issues;
  if (datasets) for (const dataset of datasets) if (issues) for (const issue of dataset.issues) issues.push(issue);
  else issues = dataset.issues;
  return issues;
}
// @__NO_SIDE_EFFECTS__
function union(options, message$1) {
  return _standardSchema({
    kind: "schema",
    type: "union",
    reference: union,
    expects: /* @__PURE__ */ _joinExpects(options.map((option) => option.expects), "|"),
    async: false,
    options,
    message: message$1,
    "~run"(dataset, config$1) {
      let validDataset;
      let typedDatasets;
      let untypedDatasets;
      for (const schema of this.options) {
        const optionDataset = schema["~run"]({ value: dataset.value }, config$1);
        if (optionDataset.typed) if (optionDataset.issues) if (typedDatasets) typedDatasets.push(optionDataset);
        else typedDatasets = [optionDataset];
        else {
          validDataset = optionDataset;
          break;
        }
        else if (untypedDatasets) untypedDatasets.push(optionDataset);
        else untypedDatasets = [optionDataset];
      }
      if (validDataset) return validDataset;
      if (typedDatasets) {
        if (typedDatasets.length === 1) return typedDatasets[0];
        _addIssue(this, "type", dataset, config$1, { issues: /* @__PURE__ */ _subIssues(typedDatasets) });
        dataset.typed = true;
      } else if (untypedDatasets?.length === 1) return untypedDatasets[0];
      else _addIssue(this, "type", dataset, config$1, { issues: /* @__PURE__ */ _subIssues(untypedDatasets) });
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function unknown() {
  return _standardSchema({
    kind: "schema",
    type: "unknown",
    reference: unknown,
    expects: "unknown",
    async: false,
    "~run"(dataset) {
      dataset.typed = true;
      return dataset;
    }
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

// node_modules/jsonc-parser/lib/esm/impl/scanner.js
function createScanner(text2, ignoreTrivia = false) {
  const len = text2.length;
  let pos = 0, value = "", tokenOffset = 0, token = 16, lineNumber = 0, lineStartOffset = 0, tokenLineStartOffset = 0, prevTokenLineStartOffset = 0, scanError = 0;
  function scanHexDigits(count, exact) {
    let digits = 0;
    let value2 = 0;
    while (digits < count || !exact) {
      let ch = text2.charCodeAt(pos);
      if (ch >= 48 && ch <= 57) {
        value2 = value2 * 16 + ch - 48;
      } else if (ch >= 65 && ch <= 70) {
        value2 = value2 * 16 + ch - 65 + 10;
      } else if (ch >= 97 && ch <= 102) {
        value2 = value2 * 16 + ch - 97 + 10;
      } else {
        break;
      }
      pos++;
      digits++;
    }
    if (digits < count) {
      value2 = -1;
    }
    return value2;
  }
  function setPosition(newPosition) {
    pos = newPosition;
    value = "";
    tokenOffset = 0;
    token = 16;
    scanError = 0;
  }
  function scanNumber() {
    let start = pos;
    if (text2.charCodeAt(pos) === 48) {
      pos++;
    } else {
      pos++;
      while (pos < text2.length && isDigit(text2.charCodeAt(pos))) {
        pos++;
      }
    }
    if (pos < text2.length && text2.charCodeAt(pos) === 46) {
      pos++;
      if (pos < text2.length && isDigit(text2.charCodeAt(pos))) {
        pos++;
        while (pos < text2.length && isDigit(text2.charCodeAt(pos))) {
          pos++;
        }
      } else {
        scanError = 3;
        return text2.substring(start, pos);
      }
    }
    let end = pos;
    if (pos < text2.length && (text2.charCodeAt(pos) === 69 || text2.charCodeAt(pos) === 101)) {
      pos++;
      if (pos < text2.length && text2.charCodeAt(pos) === 43 || text2.charCodeAt(pos) === 45) {
        pos++;
      }
      if (pos < text2.length && isDigit(text2.charCodeAt(pos))) {
        pos++;
        while (pos < text2.length && isDigit(text2.charCodeAt(pos))) {
          pos++;
        }
        end = pos;
      } else {
        scanError = 3;
      }
    }
    return text2.substring(start, end);
  }
  function scanString() {
    let result = "", start = pos;
    while (true) {
      if (pos >= len) {
        result += text2.substring(start, pos);
        scanError = 2;
        break;
      }
      const ch = text2.charCodeAt(pos);
      if (ch === 34) {
        result += text2.substring(start, pos);
        pos++;
        break;
      }
      if (ch === 92) {
        result += text2.substring(start, pos);
        pos++;
        if (pos >= len) {
          scanError = 2;
          break;
        }
        const ch2 = text2.charCodeAt(pos++);
        switch (ch2) {
          case 34:
            result += '"';
            break;
          case 92:
            result += "\\";
            break;
          case 47:
            result += "/";
            break;
          case 98:
            result += "\b";
            break;
          case 102:
            result += "\f";
            break;
          case 110:
            result += "\n";
            break;
          case 114:
            result += "\r";
            break;
          case 116:
            result += "	";
            break;
          case 117:
            const ch3 = scanHexDigits(4, true);
            if (ch3 >= 0) {
              result += String.fromCharCode(ch3);
            } else {
              scanError = 4;
            }
            break;
          default:
            scanError = 5;
        }
        start = pos;
        continue;
      }
      if (ch >= 0 && ch <= 31) {
        if (isLineBreak(ch)) {
          result += text2.substring(start, pos);
          scanError = 2;
          break;
        } else {
          scanError = 6;
        }
      }
      pos++;
    }
    return result;
  }
  function scanNext() {
    value = "";
    scanError = 0;
    tokenOffset = pos;
    lineStartOffset = lineNumber;
    prevTokenLineStartOffset = tokenLineStartOffset;
    if (pos >= len) {
      tokenOffset = len;
      return token = 17;
    }
    let code = text2.charCodeAt(pos);
    if (isWhiteSpace(code)) {
      do {
        pos++;
        value += String.fromCharCode(code);
        code = text2.charCodeAt(pos);
      } while (isWhiteSpace(code));
      return token = 15;
    }
    if (isLineBreak(code)) {
      pos++;
      value += String.fromCharCode(code);
      if (code === 13 && text2.charCodeAt(pos) === 10) {
        pos++;
        value += "\n";
      }
      lineNumber++;
      tokenLineStartOffset = pos;
      return token = 14;
    }
    switch (code) {
      // tokens: []{}:,
      case 123:
        pos++;
        return token = 1;
      case 125:
        pos++;
        return token = 2;
      case 91:
        pos++;
        return token = 3;
      case 93:
        pos++;
        return token = 4;
      case 58:
        pos++;
        return token = 6;
      case 44:
        pos++;
        return token = 5;
      // strings
      case 34:
        pos++;
        value = scanString();
        return token = 10;
      // comments
      case 47:
        const start = pos - 1;
        if (text2.charCodeAt(pos + 1) === 47) {
          pos += 2;
          while (pos < len) {
            if (isLineBreak(text2.charCodeAt(pos))) {
              break;
            }
            pos++;
          }
          value = text2.substring(start, pos);
          return token = 12;
        }
        if (text2.charCodeAt(pos + 1) === 42) {
          pos += 2;
          const safeLength = len - 1;
          let commentClosed = false;
          while (pos < safeLength) {
            const ch = text2.charCodeAt(pos);
            if (ch === 42 && text2.charCodeAt(pos + 1) === 47) {
              pos += 2;
              commentClosed = true;
              break;
            }
            pos++;
            if (isLineBreak(ch)) {
              if (ch === 13 && text2.charCodeAt(pos) === 10) {
                pos++;
              }
              lineNumber++;
              tokenLineStartOffset = pos;
            }
          }
          if (!commentClosed) {
            pos++;
            scanError = 1;
          }
          value = text2.substring(start, pos);
          return token = 13;
        }
        value += String.fromCharCode(code);
        pos++;
        return token = 16;
      // numbers
      case 45:
        value += String.fromCharCode(code);
        pos++;
        if (pos === len || !isDigit(text2.charCodeAt(pos))) {
          return token = 16;
        }
      // found a minus, followed by a number so
      // we fall through to proceed with scanning
      // numbers
      case 48:
      case 49:
      case 50:
      case 51:
      case 52:
      case 53:
      case 54:
      case 55:
      case 56:
      case 57:
        value += scanNumber();
        return token = 11;
      // literals and unknown symbols
      default:
        while (pos < len && isUnknownContentCharacter(code)) {
          pos++;
          code = text2.charCodeAt(pos);
        }
        if (tokenOffset !== pos) {
          value = text2.substring(tokenOffset, pos);
          switch (value) {
            case "true":
              return token = 8;
            case "false":
              return token = 9;
            case "null":
              return token = 7;
          }
          return token = 16;
        }
        value += String.fromCharCode(code);
        pos++;
        return token = 16;
    }
  }
  function isUnknownContentCharacter(code) {
    if (isWhiteSpace(code) || isLineBreak(code)) {
      return false;
    }
    switch (code) {
      case 125:
      case 93:
      case 123:
      case 91:
      case 34:
      case 58:
      case 44:
      case 47:
        return false;
    }
    return true;
  }
  function scanNextNonTrivia() {
    let result;
    do {
      result = scanNext();
    } while (result >= 12 && result <= 15);
    return result;
  }
  return {
    setPosition,
    getPosition: () => pos,
    scan: ignoreTrivia ? scanNextNonTrivia : scanNext,
    getToken: () => token,
    getTokenValue: () => value,
    getTokenOffset: () => tokenOffset,
    getTokenLength: () => pos - tokenOffset,
    getTokenStartLine: () => lineStartOffset,
    getTokenStartCharacter: () => tokenOffset - prevTokenLineStartOffset,
    getTokenError: () => scanError
  };
}
function isWhiteSpace(ch) {
  return ch === 32 || ch === 9;
}
function isLineBreak(ch) {
  return ch === 10 || ch === 13;
}
function isDigit(ch) {
  return ch >= 48 && ch <= 57;
}
var CharacterCodes;
(function(CharacterCodes2) {
  CharacterCodes2[CharacterCodes2["lineFeed"] = 10] = "lineFeed";
  CharacterCodes2[CharacterCodes2["carriageReturn"] = 13] = "carriageReturn";
  CharacterCodes2[CharacterCodes2["space"] = 32] = "space";
  CharacterCodes2[CharacterCodes2["_0"] = 48] = "_0";
  CharacterCodes2[CharacterCodes2["_1"] = 49] = "_1";
  CharacterCodes2[CharacterCodes2["_2"] = 50] = "_2";
  CharacterCodes2[CharacterCodes2["_3"] = 51] = "_3";
  CharacterCodes2[CharacterCodes2["_4"] = 52] = "_4";
  CharacterCodes2[CharacterCodes2["_5"] = 53] = "_5";
  CharacterCodes2[CharacterCodes2["_6"] = 54] = "_6";
  CharacterCodes2[CharacterCodes2["_7"] = 55] = "_7";
  CharacterCodes2[CharacterCodes2["_8"] = 56] = "_8";
  CharacterCodes2[CharacterCodes2["_9"] = 57] = "_9";
  CharacterCodes2[CharacterCodes2["a"] = 97] = "a";
  CharacterCodes2[CharacterCodes2["b"] = 98] = "b";
  CharacterCodes2[CharacterCodes2["c"] = 99] = "c";
  CharacterCodes2[CharacterCodes2["d"] = 100] = "d";
  CharacterCodes2[CharacterCodes2["e"] = 101] = "e";
  CharacterCodes2[CharacterCodes2["f"] = 102] = "f";
  CharacterCodes2[CharacterCodes2["g"] = 103] = "g";
  CharacterCodes2[CharacterCodes2["h"] = 104] = "h";
  CharacterCodes2[CharacterCodes2["i"] = 105] = "i";
  CharacterCodes2[CharacterCodes2["j"] = 106] = "j";
  CharacterCodes2[CharacterCodes2["k"] = 107] = "k";
  CharacterCodes2[CharacterCodes2["l"] = 108] = "l";
  CharacterCodes2[CharacterCodes2["m"] = 109] = "m";
  CharacterCodes2[CharacterCodes2["n"] = 110] = "n";
  CharacterCodes2[CharacterCodes2["o"] = 111] = "o";
  CharacterCodes2[CharacterCodes2["p"] = 112] = "p";
  CharacterCodes2[CharacterCodes2["q"] = 113] = "q";
  CharacterCodes2[CharacterCodes2["r"] = 114] = "r";
  CharacterCodes2[CharacterCodes2["s"] = 115] = "s";
  CharacterCodes2[CharacterCodes2["t"] = 116] = "t";
  CharacterCodes2[CharacterCodes2["u"] = 117] = "u";
  CharacterCodes2[CharacterCodes2["v"] = 118] = "v";
  CharacterCodes2[CharacterCodes2["w"] = 119] = "w";
  CharacterCodes2[CharacterCodes2["x"] = 120] = "x";
  CharacterCodes2[CharacterCodes2["y"] = 121] = "y";
  CharacterCodes2[CharacterCodes2["z"] = 122] = "z";
  CharacterCodes2[CharacterCodes2["A"] = 65] = "A";
  CharacterCodes2[CharacterCodes2["B"] = 66] = "B";
  CharacterCodes2[CharacterCodes2["C"] = 67] = "C";
  CharacterCodes2[CharacterCodes2["D"] = 68] = "D";
  CharacterCodes2[CharacterCodes2["E"] = 69] = "E";
  CharacterCodes2[CharacterCodes2["F"] = 70] = "F";
  CharacterCodes2[CharacterCodes2["G"] = 71] = "G";
  CharacterCodes2[CharacterCodes2["H"] = 72] = "H";
  CharacterCodes2[CharacterCodes2["I"] = 73] = "I";
  CharacterCodes2[CharacterCodes2["J"] = 74] = "J";
  CharacterCodes2[CharacterCodes2["K"] = 75] = "K";
  CharacterCodes2[CharacterCodes2["L"] = 76] = "L";
  CharacterCodes2[CharacterCodes2["M"] = 77] = "M";
  CharacterCodes2[CharacterCodes2["N"] = 78] = "N";
  CharacterCodes2[CharacterCodes2["O"] = 79] = "O";
  CharacterCodes2[CharacterCodes2["P"] = 80] = "P";
  CharacterCodes2[CharacterCodes2["Q"] = 81] = "Q";
  CharacterCodes2[CharacterCodes2["R"] = 82] = "R";
  CharacterCodes2[CharacterCodes2["S"] = 83] = "S";
  CharacterCodes2[CharacterCodes2["T"] = 84] = "T";
  CharacterCodes2[CharacterCodes2["U"] = 85] = "U";
  CharacterCodes2[CharacterCodes2["V"] = 86] = "V";
  CharacterCodes2[CharacterCodes2["W"] = 87] = "W";
  CharacterCodes2[CharacterCodes2["X"] = 88] = "X";
  CharacterCodes2[CharacterCodes2["Y"] = 89] = "Y";
  CharacterCodes2[CharacterCodes2["Z"] = 90] = "Z";
  CharacterCodes2[CharacterCodes2["asterisk"] = 42] = "asterisk";
  CharacterCodes2[CharacterCodes2["backslash"] = 92] = "backslash";
  CharacterCodes2[CharacterCodes2["closeBrace"] = 125] = "closeBrace";
  CharacterCodes2[CharacterCodes2["closeBracket"] = 93] = "closeBracket";
  CharacterCodes2[CharacterCodes2["colon"] = 58] = "colon";
  CharacterCodes2[CharacterCodes2["comma"] = 44] = "comma";
  CharacterCodes2[CharacterCodes2["dot"] = 46] = "dot";
  CharacterCodes2[CharacterCodes2["doubleQuote"] = 34] = "doubleQuote";
  CharacterCodes2[CharacterCodes2["minus"] = 45] = "minus";
  CharacterCodes2[CharacterCodes2["openBrace"] = 123] = "openBrace";
  CharacterCodes2[CharacterCodes2["openBracket"] = 91] = "openBracket";
  CharacterCodes2[CharacterCodes2["plus"] = 43] = "plus";
  CharacterCodes2[CharacterCodes2["slash"] = 47] = "slash";
  CharacterCodes2[CharacterCodes2["formFeed"] = 12] = "formFeed";
  CharacterCodes2[CharacterCodes2["tab"] = 9] = "tab";
})(CharacterCodes || (CharacterCodes = {}));

// node_modules/jsonc-parser/lib/esm/impl/string-intern.js
var cachedSpaces = new Array(20).fill(0).map((_, index) => {
  return " ".repeat(index);
});
var maxCachedValues = 200;
var cachedBreakLinesWithSpaces = {
  " ": {
    "\n": new Array(maxCachedValues).fill(0).map((_, index) => {
      return "\n" + " ".repeat(index);
    }),
    "\r": new Array(maxCachedValues).fill(0).map((_, index) => {
      return "\r" + " ".repeat(index);
    }),
    "\r\n": new Array(maxCachedValues).fill(0).map((_, index) => {
      return "\r\n" + " ".repeat(index);
    })
  },
  "	": {
    "\n": new Array(maxCachedValues).fill(0).map((_, index) => {
      return "\n" + "	".repeat(index);
    }),
    "\r": new Array(maxCachedValues).fill(0).map((_, index) => {
      return "\r" + "	".repeat(index);
    }),
    "\r\n": new Array(maxCachedValues).fill(0).map((_, index) => {
      return "\r\n" + "	".repeat(index);
    })
  }
};

// node_modules/jsonc-parser/lib/esm/impl/parser.js
var ParseOptions;
(function(ParseOptions2) {
  ParseOptions2.DEFAULT = {
    allowTrailingComma: false
  };
})(ParseOptions || (ParseOptions = {}));
function parseTree(text2, errors = [], options = ParseOptions.DEFAULT) {
  let currentParent = { type: "array", offset: -1, length: -1, children: [], parent: void 0 };
  function ensurePropertyComplete(endOffset) {
    if (currentParent.type === "property") {
      currentParent.length = endOffset - currentParent.offset;
      currentParent = currentParent.parent;
    }
  }
  function onValue(valueNode2) {
    currentParent.children.push(valueNode2);
    return valueNode2;
  }
  const visitor = {
    onObjectBegin: (offset) => {
      currentParent = onValue({ type: "object", offset, length: -1, parent: currentParent, children: [] });
    },
    onObjectProperty: (name, offset, length) => {
      currentParent = onValue({ type: "property", offset, length: -1, parent: currentParent, children: [] });
      currentParent.children.push({ type: "string", value: name, offset, length, parent: currentParent });
    },
    onObjectEnd: (offset, length) => {
      ensurePropertyComplete(offset + length);
      currentParent.length = offset + length - currentParent.offset;
      currentParent = currentParent.parent;
      ensurePropertyComplete(offset + length);
    },
    onArrayBegin: (offset, length) => {
      currentParent = onValue({ type: "array", offset, length: -1, parent: currentParent, children: [] });
    },
    onArrayEnd: (offset, length) => {
      currentParent.length = offset + length - currentParent.offset;
      currentParent = currentParent.parent;
      ensurePropertyComplete(offset + length);
    },
    onLiteralValue: (value, offset, length) => {
      onValue({ type: getNodeType(value), offset, length, parent: currentParent, value });
      ensurePropertyComplete(offset + length);
    },
    onSeparator: (sep2, offset, length) => {
      if (currentParent.type === "property") {
        if (sep2 === ":") {
          currentParent.colonOffset = offset;
        } else if (sep2 === ",") {
          ensurePropertyComplete(offset);
        }
      }
    },
    onError: (error, offset, length) => {
      errors.push({ error, offset, length });
    }
  };
  visit(text2, visitor, options);
  const result = currentParent.children[0];
  if (result) {
    delete result.parent;
  }
  return result;
}
function getNodeValue(node) {
  switch (node.type) {
    case "array":
      return node.children.map(getNodeValue);
    case "object":
      const obj = /* @__PURE__ */ Object.create(null);
      for (let prop of node.children) {
        const valueNode2 = prop.children[1];
        if (valueNode2) {
          obj[prop.children[0].value] = getNodeValue(valueNode2);
        }
      }
      return obj;
    case "null":
    case "string":
    case "number":
    case "boolean":
      return node.value;
    default:
      return void 0;
  }
}
function visit(text2, visitor, options = ParseOptions.DEFAULT) {
  const _scanner = createScanner(text2, false);
  const _jsonPath = [];
  let suppressedCallbacks = 0;
  function toNoArgVisit(visitFunction) {
    return visitFunction ? () => suppressedCallbacks === 0 && visitFunction(_scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter()) : () => true;
  }
  function toOneArgVisit(visitFunction) {
    return visitFunction ? (arg) => suppressedCallbacks === 0 && visitFunction(arg, _scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter()) : () => true;
  }
  function toOneArgVisitWithPath(visitFunction) {
    return visitFunction ? (arg) => suppressedCallbacks === 0 && visitFunction(arg, _scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter(), () => _jsonPath.slice()) : () => true;
  }
  function toBeginVisit(visitFunction) {
    return visitFunction ? () => {
      if (suppressedCallbacks > 0) {
        suppressedCallbacks++;
      } else {
        let cbReturn = visitFunction(_scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter(), () => _jsonPath.slice());
        if (cbReturn === false) {
          suppressedCallbacks = 1;
        }
      }
    } : () => true;
  }
  function toEndVisit(visitFunction) {
    return visitFunction ? () => {
      if (suppressedCallbacks > 0) {
        suppressedCallbacks--;
      }
      if (suppressedCallbacks === 0) {
        visitFunction(_scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter());
      }
    } : () => true;
  }
  const onObjectBegin = toBeginVisit(visitor.onObjectBegin), onObjectProperty = toOneArgVisitWithPath(visitor.onObjectProperty), onObjectEnd = toEndVisit(visitor.onObjectEnd), onArrayBegin = toBeginVisit(visitor.onArrayBegin), onArrayEnd = toEndVisit(visitor.onArrayEnd), onLiteralValue = toOneArgVisitWithPath(visitor.onLiteralValue), onSeparator = toOneArgVisit(visitor.onSeparator), onComment = toNoArgVisit(visitor.onComment), onError = toOneArgVisit(visitor.onError);
  const disallowComments = options && options.disallowComments;
  const allowTrailingComma = options && options.allowTrailingComma;
  function scanNext() {
    while (true) {
      const token = _scanner.scan();
      switch (_scanner.getTokenError()) {
        case 4:
          handleError(
            14
            /* ParseErrorCode.InvalidUnicode */
          );
          break;
        case 5:
          handleError(
            15
            /* ParseErrorCode.InvalidEscapeCharacter */
          );
          break;
        case 3:
          handleError(
            13
            /* ParseErrorCode.UnexpectedEndOfNumber */
          );
          break;
        case 1:
          if (!disallowComments) {
            handleError(
              11
              /* ParseErrorCode.UnexpectedEndOfComment */
            );
          }
          break;
        case 2:
          handleError(
            12
            /* ParseErrorCode.UnexpectedEndOfString */
          );
          break;
        case 6:
          handleError(
            16
            /* ParseErrorCode.InvalidCharacter */
          );
          break;
      }
      switch (token) {
        case 12:
        case 13:
          if (disallowComments) {
            handleError(
              10
              /* ParseErrorCode.InvalidCommentToken */
            );
          } else {
            onComment();
          }
          break;
        case 16:
          handleError(
            1
            /* ParseErrorCode.InvalidSymbol */
          );
          break;
        case 15:
        case 14:
          break;
        default:
          return token;
      }
    }
  }
  function handleError(error, skipUntilAfter = [], skipUntil = []) {
    onError(error);
    if (skipUntilAfter.length + skipUntil.length > 0) {
      let token = _scanner.getToken();
      while (token !== 17) {
        if (skipUntilAfter.indexOf(token) !== -1) {
          scanNext();
          break;
        } else if (skipUntil.indexOf(token) !== -1) {
          break;
        }
        token = scanNext();
      }
    }
  }
  function parseString(isValue) {
    const value = _scanner.getTokenValue();
    if (isValue) {
      onLiteralValue(value);
    } else {
      onObjectProperty(value);
      _jsonPath.push(value);
    }
    scanNext();
    return true;
  }
  function parseLiteral() {
    switch (_scanner.getToken()) {
      case 11:
        const tokenValue = _scanner.getTokenValue();
        let value = Number(tokenValue);
        if (isNaN(value)) {
          handleError(
            2
            /* ParseErrorCode.InvalidNumberFormat */
          );
          value = 0;
        }
        onLiteralValue(value);
        break;
      case 7:
        onLiteralValue(null);
        break;
      case 8:
        onLiteralValue(true);
        break;
      case 9:
        onLiteralValue(false);
        break;
      default:
        return false;
    }
    scanNext();
    return true;
  }
  function parseProperty() {
    if (_scanner.getToken() !== 10) {
      handleError(3, [], [
        2,
        5
        /* SyntaxKind.CommaToken */
      ]);
      return false;
    }
    parseString(false);
    if (_scanner.getToken() === 6) {
      onSeparator(":");
      scanNext();
      if (!parseValue()) {
        handleError(4, [], [
          2,
          5
          /* SyntaxKind.CommaToken */
        ]);
      }
    } else {
      handleError(5, [], [
        2,
        5
        /* SyntaxKind.CommaToken */
      ]);
    }
    _jsonPath.pop();
    return true;
  }
  function parseObject() {
    onObjectBegin();
    scanNext();
    let needsComma = false;
    while (_scanner.getToken() !== 2 && _scanner.getToken() !== 17) {
      if (_scanner.getToken() === 5) {
        if (!needsComma) {
          handleError(4, [], []);
        }
        onSeparator(",");
        scanNext();
        if (_scanner.getToken() === 2 && allowTrailingComma) {
          break;
        }
      } else if (needsComma) {
        handleError(6, [], []);
      }
      if (!parseProperty()) {
        handleError(4, [], [
          2,
          5
          /* SyntaxKind.CommaToken */
        ]);
      }
      needsComma = true;
    }
    onObjectEnd();
    if (_scanner.getToken() !== 2) {
      handleError(7, [
        2
        /* SyntaxKind.CloseBraceToken */
      ], []);
    } else {
      scanNext();
    }
    return true;
  }
  function parseArray() {
    onArrayBegin();
    scanNext();
    let isFirstElement = true;
    let needsComma = false;
    while (_scanner.getToken() !== 4 && _scanner.getToken() !== 17) {
      if (_scanner.getToken() === 5) {
        if (!needsComma) {
          handleError(4, [], []);
        }
        onSeparator(",");
        scanNext();
        if (_scanner.getToken() === 4 && allowTrailingComma) {
          break;
        }
      } else if (needsComma) {
        handleError(6, [], []);
      }
      if (isFirstElement) {
        _jsonPath.push(0);
        isFirstElement = false;
      } else {
        _jsonPath[_jsonPath.length - 1]++;
      }
      if (!parseValue()) {
        handleError(4, [], [
          4,
          5
          /* SyntaxKind.CommaToken */
        ]);
      }
      needsComma = true;
    }
    onArrayEnd();
    if (!isFirstElement) {
      _jsonPath.pop();
    }
    if (_scanner.getToken() !== 4) {
      handleError(8, [
        4
        /* SyntaxKind.CloseBracketToken */
      ], []);
    } else {
      scanNext();
    }
    return true;
  }
  function parseValue() {
    switch (_scanner.getToken()) {
      case 3:
        return parseArray();
      case 1:
        return parseObject();
      case 10:
        return parseString(true);
      default:
        return parseLiteral();
    }
  }
  scanNext();
  if (_scanner.getToken() === 17) {
    if (options.allowEmptyContent) {
      return true;
    }
    handleError(4, [], []);
    return false;
  }
  if (!parseValue()) {
    handleError(4, [], []);
    return false;
  }
  if (_scanner.getToken() !== 17) {
    handleError(9, [], []);
  }
  return true;
}
function getNodeType(value) {
  switch (typeof value) {
    case "boolean":
      return "boolean";
    case "number":
      return "number";
    case "string":
      return "string";
    case "object": {
      if (!value) {
        return "null";
      } else if (Array.isArray(value)) {
        return "array";
      }
      return "object";
    }
    default:
      return "null";
  }
}

// node_modules/jsonc-parser/lib/esm/main.js
var createScanner2 = createScanner;
var ScanError;
(function(ScanError2) {
  ScanError2[ScanError2["None"] = 0] = "None";
  ScanError2[ScanError2["UnexpectedEndOfComment"] = 1] = "UnexpectedEndOfComment";
  ScanError2[ScanError2["UnexpectedEndOfString"] = 2] = "UnexpectedEndOfString";
  ScanError2[ScanError2["UnexpectedEndOfNumber"] = 3] = "UnexpectedEndOfNumber";
  ScanError2[ScanError2["InvalidUnicode"] = 4] = "InvalidUnicode";
  ScanError2[ScanError2["InvalidEscapeCharacter"] = 5] = "InvalidEscapeCharacter";
  ScanError2[ScanError2["InvalidCharacter"] = 6] = "InvalidCharacter";
})(ScanError || (ScanError = {}));
var SyntaxKind;
(function(SyntaxKind2) {
  SyntaxKind2[SyntaxKind2["OpenBraceToken"] = 1] = "OpenBraceToken";
  SyntaxKind2[SyntaxKind2["CloseBraceToken"] = 2] = "CloseBraceToken";
  SyntaxKind2[SyntaxKind2["OpenBracketToken"] = 3] = "OpenBracketToken";
  SyntaxKind2[SyntaxKind2["CloseBracketToken"] = 4] = "CloseBracketToken";
  SyntaxKind2[SyntaxKind2["CommaToken"] = 5] = "CommaToken";
  SyntaxKind2[SyntaxKind2["ColonToken"] = 6] = "ColonToken";
  SyntaxKind2[SyntaxKind2["NullKeyword"] = 7] = "NullKeyword";
  SyntaxKind2[SyntaxKind2["TrueKeyword"] = 8] = "TrueKeyword";
  SyntaxKind2[SyntaxKind2["FalseKeyword"] = 9] = "FalseKeyword";
  SyntaxKind2[SyntaxKind2["StringLiteral"] = 10] = "StringLiteral";
  SyntaxKind2[SyntaxKind2["NumericLiteral"] = 11] = "NumericLiteral";
  SyntaxKind2[SyntaxKind2["LineCommentTrivia"] = 12] = "LineCommentTrivia";
  SyntaxKind2[SyntaxKind2["BlockCommentTrivia"] = 13] = "BlockCommentTrivia";
  SyntaxKind2[SyntaxKind2["LineBreakTrivia"] = 14] = "LineBreakTrivia";
  SyntaxKind2[SyntaxKind2["Trivia"] = 15] = "Trivia";
  SyntaxKind2[SyntaxKind2["Unknown"] = 16] = "Unknown";
  SyntaxKind2[SyntaxKind2["EOF"] = 17] = "EOF";
})(SyntaxKind || (SyntaxKind = {}));
var parseTree2 = parseTree;
var getNodeValue2 = getNodeValue;
var ParseErrorCode;
(function(ParseErrorCode2) {
  ParseErrorCode2[ParseErrorCode2["InvalidSymbol"] = 1] = "InvalidSymbol";
  ParseErrorCode2[ParseErrorCode2["InvalidNumberFormat"] = 2] = "InvalidNumberFormat";
  ParseErrorCode2[ParseErrorCode2["PropertyNameExpected"] = 3] = "PropertyNameExpected";
  ParseErrorCode2[ParseErrorCode2["ValueExpected"] = 4] = "ValueExpected";
  ParseErrorCode2[ParseErrorCode2["ColonExpected"] = 5] = "ColonExpected";
  ParseErrorCode2[ParseErrorCode2["CommaExpected"] = 6] = "CommaExpected";
  ParseErrorCode2[ParseErrorCode2["CloseBraceExpected"] = 7] = "CloseBraceExpected";
  ParseErrorCode2[ParseErrorCode2["CloseBracketExpected"] = 8] = "CloseBracketExpected";
  ParseErrorCode2[ParseErrorCode2["EndOfFileExpected"] = 9] = "EndOfFileExpected";
  ParseErrorCode2[ParseErrorCode2["InvalidCommentToken"] = 10] = "InvalidCommentToken";
  ParseErrorCode2[ParseErrorCode2["UnexpectedEndOfComment"] = 11] = "UnexpectedEndOfComment";
  ParseErrorCode2[ParseErrorCode2["UnexpectedEndOfString"] = 12] = "UnexpectedEndOfString";
  ParseErrorCode2[ParseErrorCode2["UnexpectedEndOfNumber"] = 13] = "UnexpectedEndOfNumber";
  ParseErrorCode2[ParseErrorCode2["InvalidUnicode"] = 14] = "InvalidUnicode";
  ParseErrorCode2[ParseErrorCode2["InvalidEscapeCharacter"] = 15] = "InvalidEscapeCharacter";
  ParseErrorCode2[ParseErrorCode2["InvalidCharacter"] = 16] = "InvalidCharacter";
})(ParseErrorCode || (ParseErrorCode = {}));
function printParseErrorCode(code) {
  switch (code) {
    case 1:
      return "InvalidSymbol";
    case 2:
      return "InvalidNumberFormat";
    case 3:
      return "PropertyNameExpected";
    case 4:
      return "ValueExpected";
    case 5:
      return "ColonExpected";
    case 6:
      return "CommaExpected";
    case 7:
      return "CloseBraceExpected";
    case 8:
      return "CloseBracketExpected";
    case 9:
      return "EndOfFileExpected";
    case 10:
      return "InvalidCommentToken";
    case 11:
      return "UnexpectedEndOfComment";
    case 12:
      return "UnexpectedEndOfString";
    case 13:
      return "UnexpectedEndOfNumber";
    case 14:
      return "InvalidUnicode";
    case 15:
      return "InvalidEscapeCharacter";
    case 16:
      return "InvalidCharacter";
  }
  return "<unknown ParseErrorCode>";
}

// src/hosts/files/json.ts
var readJson = (tree, path5, dialect) => readDocument(tree, path5, (text2) => parseJson(text2, dialect));
function memberOf(parent, key) {
  if (parent?.type === "array") return typeof key === "number" ? parent.children?.[key] : void 0;
  return parent?.children?.findLast((property) => property.children?.[0]?.value === key);
}
var valueNode = (member) => member?.type === "property" ? member.children?.[1] : member;
function parseJson(text2, dialect) {
  const errors = [];
  const options = {
    disallowComments: dialect === "strict",
    allowTrailingComma: dialect === "loose",
    allowEmptyContent: true
  };
  try {
    const root = parseTree2(text2, errors, options);
    if (errors[0]) return describeError(text2, errors[0]);
    if (root && root.type !== "object") return { line: 1, cause: "not a JSON object" };
    return { data: root ? getNodeValue2(root) : {}, lineOf: lineFinder(text2, root) };
  } catch (error) {
    if (error instanceof RangeError) return { line: 1, cause: "nested too deeply" };
    throw error;
  }
}
function lineFinder(text2, root) {
  const lines = /* @__PURE__ */ new Map();
  let [line, position] = [1, 0];
  function visit2(member, id) {
    for (; position < member.offset; position++) if (text2[position] === "\n") line++;
    lines.set(id, line);
    for (const [index, child] of (valueNode(member)?.children ?? []).entries()) {
      visit2(child, `${id}\0${child.type === "property" ? child.children?.[0]?.value : index}`);
    }
  }
  const lineOf = (keys) => {
    if (root && lines.size === 0) visit2(root, "");
    return lines.get(["", ...keys].join("\0")) ?? (keys.length > 0 ? lineOf(keys.slice(0, -1)) : 1);
  };
  return lineOf;
}
function describeError(text2, { error, offset }) {
  const code = printParseErrorCode(error);
  if (code === "InvalidCommentToken") return { line: lineAt(text2, offset), cause: "a comment in strict JSON" };
  const before = text2.slice(0, offset).trimEnd();
  if (before.endsWith(",") && /[\]}]/.test(text2.charAt(offset))) {
    return { line: lineAt(text2, before.length), cause: "a trailing comma" };
  }
  const words = code.replaceAll(/(?<=[a-z])(?=[A-Z])/g, " ").toLowerCase();
  return { line: lineAt(text2, offset), cause: `not valid JSON (${words})` };
}

// src/hosts/shared/gate-command.ts
var GATE_ENTRY = `${GATE_FOLDER}/gate.cjs`;
function gateCommand(host, projectVariable) {
  const gate = `node ${GATE_ENTRY} --host ${host}`;
  const posix = [
    ...projectVariable ? [`cd "\${${projectVariable}}" 2>/dev/null`] : [],
    `until [ -f ${GATE_ENTRY} ]; do [ . -ef .. ] && exit 0; cd .. || exit 0; done`,
    "command -v node >/dev/null || exit 0",
    gate,
    "[ $? -ne 2 ] || exit 2"
  ];
  const powershell = [
    ...projectVariable ? [`if ($env:${projectVariable}) { cd -LiteralPath $env:${projectVariable} }`] : [],
    `if (Test-Path ${GATE_ENTRY}) { try { ${gate} } catch {} }`,
    "if ($LASTEXITCODE -eq 2) { exit 2 }",
    "exit 0"
  ];
  return `echo \`# <#\` >/dev/null; ${posix.join("; ")} #> >$null; ${powershell.join("; ")}`;
}

// src/hosts/claude/settings.ts
var SETTINGS = ".claude/settings.json";
var LOCAL_SETTINGS = ".claude/settings.local.json";
var HOOKS = {
  tools: { shell: ["Bash"], read: ["Read"], edit: ["Edit", "Write", "NotebookEdit"] },
  events: CLAUDE_EVENTS,
  command: gateCommand("claude", "CLAUDE_PROJECT_DIR"),
  writeTimeout: (seconds) => seconds,
  readTimeout: (value) => value ?? 600,
  wholeNames: true
};
var MODES = ["default", "acceptEdits", "plan", "dontAsk", "auto", "bypassPermissions"];
var each = (names, schema) => Object.fromEntries(names.split(/\s+/).map((name) => [name, optional(schema)]));
var block = (entries) => pipe(
  custom((value) => !Array.isArray(value), "an object"),
  object(entries, "an object")
);
var text = string("text");
var flag = boolean("true or false");
var number2 = number("a number");
var list = array(text, "a list");
var handler = block({ type: text, ...each("command", text), ...each("timeout", number2) });
var hookGroups = array(block({ ...each("matcher", text), hooks: array(handler, "a list") }), "a list");
var SCHEMA = block({
  ...each("$schema model apiKeyHelper outputStyle language agent awsAuthRefresh awsCredentialExport", text),
  ...each("otelHeadersHelper plansDirectory forceLoginMethod autoUpdatesChannel", text),
  ...each("disableAllHooks includeCoAuthoredBy enableAllProjectMcpServers alwaysThinkingEnabled", flag),
  ...each("respectGitignore spinnerTipsEnabled autoMemoryEnabled includeGitInstructions skipWebFetchPreflight", flag),
  ...each("cleanupPeriodDays", number2),
  ...each("enabledMcpjsonServers disabledMcpjsonServers companyAnnouncements availableModels", list),
  ...each("env statusLine attribution enabledPlugins extraKnownMarketplaces fileSuggestion", block({})),
  sandbox: optional(block(each("enabled autoAllowBashIfSandboxed allowUnsandboxedCommands", flag))),
  permissions: optional(
    block({
      ...each("allow ask deny", array(unknown(), "a list")),
      ...each("additionalDirectories", list),
      ...each("defaultMode", picklist(MODES, `one of ${MODES.join(", ")}`))
    })
  ),
  hooks: optional(
    block(each(`${Object.values(CLAUDE_EVENTS).join(" ")} Stop SessionStart Notification`, hookGroups))
  )
});
function readSettings(tree, path5) {
  const document = readJson(tree, path5, "strict");
  const [issue] = safeParse(SCHEMA, document.get() ?? {}, { abortEarly: true }).issues ?? [];
  if (!issue) return document;
  const keys = (issue.path ?? []).map(({ key }) => key);
  const fault = issue.input === void 0 ? "is missing" : `is not ${issue.message}`;
  return droppedDocument(document.at(...keys), `${shown(keys.join("."))} ${fault}`);
}

// src/hosts/claude/read.ts
var IGNORE_FILE = ".claudeignore";
var isNegation = ({ text: text2 }) => text2.startsWith("!");
function read(tree) {
  const project = readSettings(tree, SETTINGS);
  const layers = [project, readSettings(tree, LOCAL_SETTINGS)];
  const lists = layers.map((layer) => toolRules(layer, "permissions", "deny"));
  const deciders = lists.map(listDecider);
  const hasIgnoreFile = tree.read(IGNORE_FILE) !== void 0;
  const ignoreFault = {
    rule: "inert-rule",
    path: IGNORE_FILE,
    line: 1,
    message: `Claude Code does not read this file; list Read(\u2026) rules in permissions.deny of ${SETTINGS}`
  };
  return {
    present: hasIgnoreFile || layers.some(({ exists }) => exists),
    anchor: (layers.find(({ exists }) => exists) ?? { at: () => ignoreFault }).at("permissions", "deny"),
    faults: [
      ...layers.flatMap((layer) => [...layer.faults, ...inventedKeys(layer, "Claude Code"), ...inertMode(layer)]),
      ...lists.flat().flatMap(inertRule),
      ...disabledHooks(layers),
      ...hasIgnoreFile ? [ignoreFault] : []
    ],
    denies: lists.flat().filter((rule) => /^(?:read|edit|write)$/i.test(rule.tool) && !isNegation(rule)),
    exemptions: lists.flatMap((rules) => rules.filter(isNegation).map(({ text: text2 }) => text2.slice(1))),
    decide(access, file) {
      const verdicts = deciders.map((decide3) => decide3(access, file));
      return verdicts.find(({ denied }) => denied) ?? verdicts.find(({ cancelledBy }) => cancelledBy) ?? { denied: false };
    },
    decideCommand: decideCommand(layers, (rule) => rule.tool === "Bash" ? [commandWildcard(rule)] : []),
    hooks: layers.flatMap((layer) => readHooks(layer, HOOKS))
  };
}
function listDecider(rules) {
  const denies = denyMatcher(rules);
  const negations = rules.filter(isNegation).map((rule) => ({ rule, matches: denyMatcher([{ ...rule, text: rule.text.slice(1) }]) }));
  const withoutNegations = denyMatcher(rules.filter((rule) => !isNegation(rule)));
  return (access, file) => {
    if (denies(access, file)) return { denied: true };
    if (!withoutNegations(access, file)) return { denied: false };
    return { denied: false, cancelledBy: negations.findLast(({ matches }) => matches(access, file))?.rule };
  };
}
function inertRule(rule) {
  const inert = (message) => [{ rule: "inert-rule", path: rule.path, line: rule.line, message }];
  const { tool, text: text2 } = rule;
  if (/^(?:read|edit|write|bash)$/.test(tool))
    return inert(`tool names are capitalised, so ${tool}(\u2026) matches nothing`);
  if (text2 && /^(?:Write|MultiEdit|NotebookEdit|Glob|Grep|LS)$/.test(tool)) {
    return inert(`Claude Code ignores the path in ${tool}(\u2026); use ${/Write|Edit/.test(tool) ? "Edit" : "Read"}(\u2026)`);
  }
  if (tool !== "Read" && tool !== "Edit") return [];
  if (/\{.*,.*\}/.test(text2)) return inert("Claude Code does not expand braces; write one rule for each choice");
  if (/^\/*\$\{?HOME/.test(text2)) return inert("Claude Code does not expand $HOME; start the path with ~/");
  return singleSlashFault(rule);
}
function inertMode(layer) {
  if (layer.get("permissions", "defaultMode") !== "bypassPermissions") return [];
  const message = "a project's file cannot select bypassPermissions; start Claude Code with --permission-mode instead";
  return [{ ...layer.at("permissions", "defaultMode"), rule: "inert-rule", message }];
}
function disabledHooks(layers) {
  const layer = layers.findLast((candidate) => candidate.get("disableAllHooks") !== void 0);
  if (layer?.get("disableAllHooks") !== true) return [];
  const message = "disableAllHooks switches every hook off; remove it";
  return [{ ...layer.at("disableAllHooks"), rule: "hooks-disabled", message }];
}

// src/hosts/files/json-edit.ts
function editJson(draft, path5, dialect) {
  let document = editable(readJson(draft, path5, dialect));
  const current = () => document ??= editable(readJson(draft, path5, dialect));
  const get = (...keys) => current().get(...keys);
  function edit(keys, change) {
    const saved = draft.text(path5) ?? "";
    const text2 = parseTree2(saved) ? saved : `${saved.trim() && `${saved.trimEnd()}
`}{}
`;
    const node = keys.reduce((parent, key) => valueNode(memberOf(parent, key)), parseTree2(text2));
    if (node) draft.put(path5, change(text2, node));
    document = void 0;
  }
  function expect(keys, holds, shape) {
    if (!holds) throw cannotEdit(current().at(...keys), `${keys.join(".")} must be ${shape}`);
  }
  function set(keys, value, before) {
    if (JSON.stringify(get(...keys)) === JSON.stringify(value)) return;
    const parent = keys.slice(0, -1);
    const key = String(keys.at(-1));
    if (get(...keys) !== void 0) edit(keys, (text2, node) => replaced(text2, node, value));
    else if (parent.length > 0 && get(...parent) == null) set(parent, { [key]: value });
    else {
      expect(parent, parent.length === 0 || isRecord(get(...parent)), "an object");
      edit(parent, (text2, node) => {
        const next = before === void 0 ? void 0 : memberOf(node, before);
        return next ? insertedBefore(text2, next, { key, value }) : appended(text2, node, [{ key, value }]);
      });
    }
  }
  return {
    document: current,
    get,
    set,
    push(keys, items) {
      if (items.length === 0) return;
      if (get(...keys) == null) return set(keys, items);
      expect(keys, Array.isArray(get(...keys)), "a list");
      const members = items.map((value) => ({ value }));
      edit(keys, (text2, node) => appended(text2, node, members));
    },
    remove(keys) {
      while (get(...keys) !== void 0) {
        edit(keys, (text2, node) => without(text2, node.parent?.type === "property" ? node.parent : node));
        if (typeof keys.at(-1) === "number") return;
      }
    }
  };
}
var endOf = (node) => node.offset + node.length;
var lineStart = (text2, offset) => text2.lastIndexOf("\n", offset - 1) + 1;
var indentAt = (text2, offset) => /^[ \t]*/.exec(text2.slice(lineStart(text2, offset)))?.[0] ?? "";
var indentUnit = (text2) => /^[ \t]+(?=")/m.exec(text2)?.[0] ?? "  ";
var splice = (text2, start, end, insert = "") => text2.slice(0, start) + insert + text2.slice(end);
function render(text2, { key, value }, indent) {
  const json = JSON.stringify(value, void 0, indentUnit(text2)).replaceAll("\n", `
${indent}`);
  return key === void 0 ? json : `${JSON.stringify(key)}: ${json}`;
}
function commaAfter(text2, member) {
  const scanner = createScanner2(text2, true);
  scanner.setPosition(endOf(member));
  scanner.scan();
  return text2[scanner.getTokenOffset()] === "," ? scanner.getTokenOffset() : void 0;
}
function replaced(text2, node, value) {
  return splice(text2, node.offset, endOf(node), render(text2, { value }, indentAt(text2, node.offset)));
}
function insertedBefore(text2, next, member) {
  const indent = indentAt(text2, next.offset);
  let start = lineStart(text2, next.offset);
  if (start + indent.length < next.offset)
    return splice(text2, next.offset, next.offset, `${render(text2, member, indent)}, `);
  while (/^\s*\/\//.test(text2.slice(lineStart(text2, start - 1), start))) start = lineStart(text2, start - 1);
  return splice(text2, start, start, `${indent}${render(text2, member, indent)},
`);
}
function appended(text2, container, members) {
  const last = container.children?.at(-1);
  const outer = indentAt(text2, container.offset);
  const onOwnLine = last && lineStart(text2, last.offset) > container.offset;
  const indent = onOwnLine ? indentAt(text2, last.offset) : outer + indentUnit(text2);
  const lines = members.map((member) => `
${indent}${render(text2, member, indent)}`).join(",");
  const close = endOf(container) - 1;
  const hasComma = last && commaAfter(text2, last) !== void 0;
  const tail = text2.slice(0, close).trimEnd().length;
  const grown = splice(text2, tail, close, `${lines}${hasComma ? "," : ""}
${outer}`);
  return last && !hasComma ? splice(grown, endOf(last), endOf(last), ",") : grown;
}
function without(text2, member) {
  const siblings = member.parent?.children ?? [];
  const previous = siblings[siblings.indexOf(member) - 1];
  const own = commaAfter(text2, member);
  const rest = own === void 0 ? text2 : splice(text2, own, own + 1);
  const start = lineStart(text2, member.offset);
  const aloneOnLine = text2.slice(start, member.offset).trim() === "" && rest[endOf(member)] === "\n";
  const shrunk = splice(rest, aloneOnLine ? start : member.offset, endOf(member) + (aloneOnLine ? 1 : 0));
  const spare = own === void 0 && previous ? commaAfter(text2, previous) : void 0;
  return spare === void 0 ? shrunk : splice(shrunk, spare, spare + 1);
}

// src/hosts/shared/arrange.ts
function arrange(current, wanted, idOf) {
  let list2 = current;
  let tail = [];
  for (const { entry, works, optional: optional2 } of wanted) {
    const isOther = (other) => idOf(other) !== idOf(entry);
    const isMissing = list2.every(isOther);
    if ((optional2 || !isMissing) && works(list2)) continue;
    const extended = [...list2.filter(isOther), entry];
    if ((optional2 || !isMissing) && !works(extended)) continue;
    list2 = extended;
    tail = [...tail.filter(isOther), entry];
  }
  return tail;
}

// src/hosts/claude/write.ts
var DENY = ["permissions", "deny"];
var MODE = ["permissions", "defaultMode"];
function write(draft, request) {
  editable(readSettings(draft, SETTINGS));
  const file = editJson(draft, SETTINGS, "strict");
  const current = itemsOf(file.get(...DENY));
  const wanted = ["read", "edit"].flatMap((access) => wantedRules(request.rules, access, current));
  const tail = arrange(current, wanted, String);
  removeItems(file, DENY, tail);
  file.push(DENY, tail);
  writeCommandRules(file, request);
  const isStricter = request.mode === "guarded" && ["plan", "dontAsk"].includes(String(file.get(...MODE)));
  if (request.setMode && !isStricter) file.set(MODE, request.mode === "guarded" ? "default" : "acceptEdits");
  if (request.hook) writeHooks(draft, file, HOOKS, request.hook);
  const bypassNote = "A project's file can only accept edits; to skip every prompt, start claude --permission-mode bypassPermissions.";
  return [subfolderNote("Claude Code"), ...request.mode === "bypass" ? [bypassNote] : []];
}
function wantedRules(rules, access, current) {
  const own = access === "read" ? "Read" : "Edit";
  const deniedBy = (list2, { samples }) => {
    const denies = denyMatcher(list2.map(parseToolRule).filter(({ tool }) => tool === own));
    return samples.map((sample) => denies(access, sample));
  };
  const usersDeny = denyMatcher(current.map(parseToolRule));
  return rules.filter(({ kind }) => kind !== "protect" || access === "edit").filter(({ kind, samples }) => kind !== "template" || !samples.some((sample) => usersDeny(access, sample))).map((rule) => {
    const optional2 = rule.kind === "template" || rule.kind === "except";
    const works = (list2) => deniedBy(list2, rule).includes(false) === optional2;
    return { entry: spellRule(rule, access), optional: optional2, works };
  });
}

// src/hosts/claude/index.ts
var claude = {
  id: "claude",
  name: "Claude Code",
  tools: HOOKS.tools,
  events: HOOKS.events,
  read,
  write,
  spell: (glob, access) => `"${spellRule({ glob, kind: "deny" }, access)}"`,
  coverage: {
    paths: ["partial", SEARCH_LEAKS[1]],
    capabilities: {
      "file-tools": ENFORCED,
      "shell-reads": REFUSES_CAT,
      search: SEARCH_LEAKS,
      "own-files": ENFORCED,
      exceptions: ["partial", "a single file in a denied folder, or a path at home, cannot be exempted"],
      "command-rules": MATCHED_BY_TEXT,
      hook: ENFORCED,
      "policy-ask": ENFORCED,
      "policy-output": ["partial", "the output of a call that fails reaches the model unchecked"],
      "policy-prompts": REFUSES_PROMPTS
    }
  }
};

// src/hosts/files/toml.lazy.ts
var chunk4;
var readToml = (...args) => (chunk4 ??= require("./hosts-files-toml.cjs")).readToml(...args);
var setInToml = (...args) => (chunk4 ??= require("./hosts-files-toml.cjs")).setInToml(...args);

// src/hosts/codex/command-rules.ts
var ACTIONS = { allow: "allow", prompt: "ask", forbidden: "deny" };
var STRING = /"(?:[^"\\\n]|\\.)*"|'[^'\n]*'/g;
var WORD = new RegExp(String.raw`\[[^[\]]*\]|${STRING.source}`, "g");
var stringsIn = (text2) => (text2.match(STRING) ?? []).map((string2) => string2.slice(1, -1));
function parseRules(source) {
  const code = source.replaceAll(new RegExp(`(${STRING.source})|#.*`, "g"), "$1");
  return code.split(/\bprefix_rule\s*\(/).slice(1).flatMap((call) => {
    const pattern = /\bpattern\s*=\s*\[((?:[^[\]]|\[[^[\]]*\])*)\]/.exec(call)?.[1];
    const action = ACTIONS[/\bdecision\s*=\s*["'](\w+)/.exec(call)?.[1] ?? "allow"];
    return pattern && action ? [{ words: (pattern.match(WORD) ?? []).map(stringsIn), action }] : [];
  });
}
function decideCommand2(rules, command) {
  const given = command.split(" ");
  const matches = rules.filter(({ words }) => words.every((choices, index) => choices.includes(given[index] ?? "")));
  return ["deny", "ask", "allow"].find((action) => matches.some((rule) => rule.action === action));
}
function renderRules(mode) {
  return commandRulesFor(mode).flatMap(
    ({ action, prefixes }) => prefixes.map((prefix) => {
      const words = prefix.split(" ").map((word) => JSON.stringify(word));
      return `prefix_rule(pattern=[${words.join(", ")}], decision="${action === "ask" ? "prompt" : "forbidden"}")`;
    })
  ).join("\n");
}

// src/hosts/codex/settings.ts
var CONFIG = ".codex/config.toml";
var HOOKS_FILE = ".codex/hooks.json";
var RULES_FOLDER = ".codex/rules";
var WORKSPACE = ":workspace_roots";
var HOOKS2 = {
  // Codex reads files through its shell.
  tools: { shell: ["Bash"], read: [], edit: ["apply_patch"] },
  events: CLAUDE_EVENTS,
  command: gateCommand("codex"),
  writeTimeout: (seconds) => seconds,
  readTimeout: (value) => value ?? 600,
  wholeNames: true,
  aliases: { apply_patch: ["Edit", "Write"] }
};
var isGlob = (text2) => /[*?[\]]/.test(text2);
function entryFor(glob) {
  const folder = glob.replace(/\/\*\*$/, "");
  return isGlob(folder) ? glob : folder;
}

// src/hosts/codex/profile.ts
var BASES2 = { ":root": "", [WORKSPACE]: SAMPLE_ROOT, ":project_roots": SAMPLE_ROOT };
var BUILT_IN_PROFILES = {
  ":read-only": { "": "read" },
  ":workspace": { "": "read", [SAMPLE_ROOT]: "write", [`${SAMPLE_ROOT}/.aws`]: "read" },
  ":danger-full-access": { "": "write" }
};
var isDeny = ({ access }) => access === "deny" || access === "none";
function baseOf(key) {
  if (key === "~" || isHome(key)) return SAMPLE_HOME + key.slice(1);
  if (key.startsWith("/")) return key;
  return Object.hasOwn(BASES2, key) ? BASES2[key] : void 0;
}
function readProfile(config, name, seen = []) {
  if (!isRecord(config.get("permissions", name)) || seen.includes(name)) {
    const builtIn = Object.hasOwn(BUILT_IN_PROFILES, name) ? name : ":workspace";
    const place = { ...config.at("default_permissions"), text: "" };
    const grants2 = entriesOf(BUILT_IN_PROFILES[builtIn]).map(([target, access]) => ({
      ...place,
      target,
      access: String(access)
    }));
    return { grants: grants2, faults: [] };
  }
  const parent = config.get("permissions", name, "extends");
  const { grants, faults } = isText(parent) ? readProfile(config, parent, [...seen, name]) : { grants: [], faults: [] };
  if (isText(parent) && !Object.hasOwn(BUILT_IN_PROFILES, parent) && !isRecord(config.get("permissions", parent))) {
    const message = "this profile is not defined here, so Codex starts only for people whose own config has it";
    faults.push({ ...config.at("permissions", name, "extends"), rule: "fragile-rule", message });
  }
  const table = ["permissions", name, "filesystem"];
  for (const [key, value] of entriesOf(config.get(...table))) {
    if (key === "glob_scan_max_depth") {
      const message = "on Linux, files below this depth escape the deny globs; remove the limit";
      faults.push({ ...config.at(...table, key), rule: "fragile-rule", message });
      continue;
    }
    const base = baseOf(key);
    for (const [text2, access] of isRecord(value) ? entriesOf(value) : [[".", value]]) {
      const place = config.at(...table, key, text2);
      const cause = invalidEntry(key, text2, access);
      if (cause) faults.push({ ...place, rule: "dropped-file", message: `Codex does not start: ${cause}` });
      else if (base !== void 0) {
        const target = entryFor(text2 === "." ? base : `${base}/${text2}`).replace(/\/$/, "");
        grants.push({ ...place, text: text2 === "." ? key : text2, target, access: String(access) });
      }
    }
  }
  return { grants, faults };
}
function invalidEntry(key, subpath, access) {
  if (!["read", "write", "deny", "none"].includes(String(access))) return "access must be read, write or deny";
  if (!/^(?:[:/~]|[A-Za-z]:[\\/])/.test(key)) return `a relative path belongs in the "${WORKSPACE}" table`;
  if (subpath !== "." && /^\.?\/|(?:^|\/)\.\.(?:\/|$)/.test(subpath))
    return "a path may not start with ./ or /, or hold ..";
  return void 0;
}
function decide(grants, access, file) {
  const path5 = absolute(file);
  const effective = [...new Map(grants.map((grant) => [grant.target, grant])).values()];
  if (effective.some((grant) => isGlob(grant.target) && isDeny(grant) && matchesGlob(grant.target, path5))) {
    return { denied: true };
  }
  const covers = ({ target }) => `${path5}/`.startsWith(`${target}/`);
  const [winner] = effective.filter(covers).sort((a, b) => b.target.length - a.target.length);
  if (!winner || isDeny(winner) || access === "edit" && winner.access === "read") return { denied: true };
  const wasDenied = grants.some((grant) => isDeny(grant) && (covers(grant) || matchesGlob(grant.target, path5)));
  return { denied: false, cancelledBy: wasDenied ? winner : void 0 };
}

// src/hosts/codex/read.ts
function read2(tree) {
  const config = readToml(tree, CONFIG);
  const hooksFile = readJson(tree, HOOKS_FILE, "strict");
  const ruleFiles = filesIn(tree, RULES_FOLDER, /\.rules$/);
  const commandRules = ruleFiles.flatMap((path5) => parseRules(readText(tree, path5) ?? ""));
  const selected = config.get("default_permissions");
  const profile = isText(selected) ? selected : ":workspace";
  const { grants, faults } = readProfile(config, profile);
  const open = grants.filter((grant) => grant.text && !isDeny(grant));
  const hasTable = config.get("permissions", profile) !== void 0;
  return {
    present: config.exists || hooksFile.exists || ruleFiles.length > 0,
    anchor: hasTable ? config.at("permissions", profile, "filesystem", WORKSPACE) : config.at("default_permissions"),
    faults: [
      ...config.faults,
      ...hooksFile.faults,
      ...faults,
      ...settingFaults(config),
      ...open.filter(({ target }) => isGlob(target)).map(({ path: path5, line }) => {
        return { path: path5, line, rule: "inert-rule", message: "in Codex a glob can only deny; name a path instead" };
      })
    ],
    denies: grants.filter(isDeny),
    exemptions: open.flatMap(({ text: text2 }) => /^[:/]/.test(text2) ? [] : [text2, `${text2}/**`]).filter((text2) => isHome(text2) || !text2.startsWith("~")),
    decide: (access, file) => decide(grants, access, file),
    decideCommand: (command) => decideCommand2(commandRules, command),
    hooks: [hooksFile, config].flatMap((document) => readHooks(document, HOOKS2)),
    bypass: config.get("approval_policy") === "never" ? config.at("approval_policy") : void 0
  };
}
function settingFaults(config) {
  const faults = [];
  const add = (keys, rule, message) => faults.push({ ...config.at(...keys), rule, message });
  const selected = config.get("default_permissions");
  const profiles = entriesOf(config.get("permissions")).map(([name]) => name);
  if (selected === void 0 && profiles.length > 0) {
    add(["permissions"], "dropped-file", "Codex does not start: no default_permissions selects a profile; add it");
  } else if (selected !== void 0 && ![...profiles, ...Object.keys(BUILT_IN_PROFILES)].includes(String(selected))) {
    add(["default_permissions"], "dropped-file", "Codex does not start: this profile is not defined here; define it");
  } else if (selected === ":danger-full-access") {
    const message = ":danger-full-access switches off the sandbox that enforces the list; run forge overlay write";
    add(["default_permissions"], "sandbox-voids-list", message);
  }
  for (const keys of [["sandbox_mode"], ["profiles", String(config.get("profile")), "sandbox_mode"]]) {
    const mode = config.get(...keys);
    if (!isText(mode)) continue;
    add(
      keys,
      "sandbox-voids-list",
      `sandbox_mode "${shown(mode)}" overrides the profile that holds the list; remove it`
    );
  }
  if (config.get("approval_policy") === "untrusted") {
    add(["approval_policy"], "dropped-file", 'Codex does not start: "untrusted" is no longer valid; use "on-request"');
  }
  for (const key of ["hooks", "codex_hooks"]) {
    if (config.get("features", key) !== false) continue;
    add(["features", key], "hooks-disabled", `features.${key} = false switches every hook off; remove it`);
  }
  return faults;
}

// src/hosts/codex/write.ts
var OWN_PROFILE = "forge-guardrails";
var FULL_ACCESS = ":danger-full-access";
function write2(draft, request) {
  const config = editable(readToml(draft, CONFIG));
  const hadFullAccess = config.get("default_permissions") === FULL_ACCESS;
  const keepsFullAccess = hadFullAccess && !request.setMode;
  setInToml(draft, CONFIG, [
    ...request.setMode ? modeSettings(config, request) : [],
    ...keepsFullAccess ? [] : profileSettings(config, request.rules)
  ]);
  putBlock(draft, `${RULES_FOLDER}/forge-guardrails.rules`, renderRules(request.mode));
  if (request.hook) writeHooks(draft, editJson(draft, HOOKS_FILE, "strict"), HOOKS2, request.hook);
  return [
    "Codex reads these files only in a trusted project, and drops the deny-list when started with --sandbox or --dangerously-bypass-approvals-and-sandbox.",
    "Start Codex at the repository's root: in a subfolder it denies only the project's files below that folder.",
    ...request.hook ? ["Codex skips the hook until each person approves it with /hooks, and again after it changes."] : [],
    ...hadFullAccess && !keepsFullAccess ? [`default_permissions was ${FULL_ACCESS}. Only the sandbox can enforce the deny-list, so it is now on.`] : []
  ];
}
function modeSettings(config, { mode }) {
  if (mode === "guarded" && isRecord(config.get("approval_policy"))) return [];
  return [[["approval_policy"], mode === "guarded" ? "on-request" : "never"]];
}
function profileSettings(config, rules) {
  const selected = config.get("default_permissions");
  const name = isText(selected) && isRecord(config.get("permissions", selected)) ? selected : OWN_PROFILE;
  const usual = config.get("sandbox_mode") === "read-only" ? ":read-only" : ":workspace";
  const parent = isText(selected) && ![FULL_ACCESS, OWN_PROFILE].includes(selected) ? selected : usual;
  const isNew = config.get("permissions", name) === void 0;
  const table = ["permissions", name, "filesystem"];
  const entries = rules.flatMap(({ glob, kind }) => {
    if (kind === "deny") return [[[...table, ...isHome(glob) ? [] : [WORKSPACE], entryFor(glob)], "deny"]];
    const keys = [...table, WORKSPACE, glob.replace(/\/.*/, "")];
    return kind === "protect" && !["deny", "none"].includes(String(config.get(...keys))) ? [[keys, "read"]] : [];
  });
  const homeFirst = entries.toSorted(([a], [b]) => a.length - b.length);
  return [
    [["default_permissions"], name],
    ...isNew ? [[["permissions", name, "extends"], parent]] : [],
    ...homeFirst
  ];
}

// src/hosts/codex/index.ts
var codex = {
  id: "codex",
  name: "Codex",
  tools: HOOKS2.tools,
  events: HOOKS2.events,
  read: read2,
  write: write2,
  spell: (glob) => `"${entryFor(glob)}" = "deny" to the profile's ${isHome(glob) ? "filesystem" : `"${WORKSPACE}"`} table`,
  coverage: {
    paths: ENFORCED,
    capabilities: {
      "file-tools": ["partial", "`apply_patch` can create a new file with a denied name"],
      "shell-reads": ENFORCED,
      search: ENFORCED,
      "own-files": ENFORCED,
      exceptions: ["unsupported", "templates and exceptions stay denied"],
      "command-rules": MATCHED_BY_TEXT,
      hook: NOT_UNDER_CMD,
      "policy-ask": ["partial", "it ignores a hook's ask, so a step-up is refused"],
      "policy-output": WITHHOLDS_OUTPUT,
      "policy-prompts": REFUSES_PROMPTS
    }
  }
};

// src/hosts/copilot/settings.ts
var SETTINGS2 = ".vscode/settings.json";
var HOOKS_FOLDER = ".github/hooks";
var EDITS = "chat.tools.edits.autoApprove";
var TERMINAL = "chat.tools.terminal.autoApprove";
var LEVEL = "chat.permissions.default";
var isBypassLevel = (level) => typeof level === "string" && /^(?:auto|bypass)/i.test(level);
var WIRING = {
  tools: { shell: ["run_in_terminal"], read: ["read_file"], edit: ["create_file", "replace_string_in_file"] },
  events: CLAUDE_EVENTS
};

// src/hosts/copilot/read.ts
var CLI_SETTINGS = [".github/copilot/settings.json", ".github/copilot/settings.local.json"];
var AGENT_SETTING = /^[^/\n]*"chat\.(?:tools\.(?:edits|terminal|global)\.autoApprove|permissions\.default)"/m;
function read3(tree) {
  const settings = readJson(tree, SETTINGS2, "loose");
  const hookFiles = filesIn(tree, HOOKS_FOLDER, /\.json$/).map((path5) => readJson(tree, path5, "strict"));
  const hooks = hookFiles.flatMap(readHookFile);
  const gates = hooks.map((hook) => ({ ...hook, ...readCommand(tree, hook.command) })).filter(({ gateCall }) => gateCall);
  const before = gates.filter(({ event, defect }) => event === "before-tool" && !defect);
  const gateGuardsFiles = before.some(({ gateCall }) => /--host[ =]copilot\b/.test(gateCall ?? ""));
  const hostless = (gateGuardsFiles ? [] : before).map(({ path: path5, line }) => {
    return { path: path5, line, rule: "fragile-rule", message: "the gate lets Copilot read .env; add --host copilot" };
  });
  const edits = entriesOf(settings.get(EDITS)).map(([text2, approves]) => ({
    ...settings.at(EDITS, text2),
    text: text2,
    asks: approves === false
  }));
  const mentionsGate = ({ path: path5 }) => /\.forge\/gate|guardrails-gate/.test(readText(tree, path5) ?? "");
  const hasAgentSettings = [EDITS, TERMINAL, LEVEL].some((key) => settings.get(key) !== void 0) || AGENT_SETTING.test(readText(tree, SETTINGS2) ?? "");
  return {
    present: hasAgentSettings || gates.length > 0 || hookFiles.some(mentionsGate),
    anchor: settings.at(EDITS),
    faults: [
      ...[settings, ...hookFiles.filter(mentionsGate)].flatMap(({ faults }) => faults),
      ...hostless,
      ...settingFaults2(settings),
      ...CLI_SETTINGS.flatMap((path5) => cliFaults(readJson(tree, path5, "loose")))
    ],
    denies: edits.filter(({ asks }) => asks),
    exemptions: edits.filter(({ asks }) => !asks).map(({ text: text2 }) => text2),
    decide(access, file) {
      if (access === "read" || isHome(file)) return { denied: true };
      return gateGuardsFiles && !file.startsWith(".forge/") ? { denied: true } : decideEdit(edits, file);
    },
    decideCommand: (command) => decideCommand3(settings, command),
    hooks,
    bypass: isBypassLevel(settings.get(LEVEL)) ? settings.at(LEVEL) : void 0
  };
}
function decideEdit(edits, file) {
  const matches = edits.filter(({ text: text2 }) => matchesGlob(text2, absolute(file)));
  const last = matches.at(-1);
  return last?.asks ? { denied: true } : { denied: false, cancelledBy: matches.some(({ asks }) => asks) ? last : void 0 };
}
function decideCommand3(settings, command) {
  const asks = entriesOf(settings.get(TERMINAL)).some(([key, value]) => {
    if (value !== false && valueAt(value, ["approve"]) !== false) return false;
    const [, source, flags = ""] = /^\/(.+)\/([a-z]*)$/.exec(key) ?? [];
    if (source === void 0) return `${command} `.startsWith(`${key} `);
    return !patternFault(source) && compilePattern(source, { ignoreCase: flags.includes("i") }).test(command);
  });
  return asks ? "deny" : void 0;
}
function readHookFile(file) {
  return eventsOf(WIRING).flatMap(
    ([event, name]) => [name, name.replace(/^./, (letter) => letter.toLowerCase())].flatMap(
      (key) => itemsOf(file.get("hooks", key)).flatMap(
        (item, index) => [item, ...itemsOf(valueAt(item, ["hooks"]))].flatMap((handler2) => {
          const command = valueAt(handler2, ["bash"]) ?? valueAt(handler2, ["command"]);
          if (!isText(command)) return [];
          const timeoutSeconds = Number(valueAt(handler2, ["timeoutSec"]) ?? valueAt(handler2, ["timeout"]) ?? 30);
          return [{ ...file.at("hooks", key, index), event, command, firesFor: () => true, timeoutSeconds }];
        })
      )
    )
  );
}
function settingFaults2(settings) {
  const locations = entriesOf(settings.get("chat.hookFilesLocations")).filter(([location, enabled]) => enabled === false && location.replace(/^\.\/|\/$/g, "") === HOOKS_FOLDER).map(([location]) => ["chat.hookFilesLocations", location]);
  const switches = settings.get("chat.useHooks") === false ? [["chat.useHooks"], ...locations] : locations;
  const faults = switches.map((keys) => {
    return { ...settings.at(...keys), rule: "hooks-disabled", message: `${keys[0]} switches the hooks off; remove it` };
  });
  if (settings.get("chat.tools.global.autoApprove") === void 0) return faults;
  const message = "a workspace cannot set chat.tools.global.autoApprove; remove it";
  return [...faults, { ...settings.at("chat.tools.global.autoApprove"), rule: "inert-rule", message }];
}
function cliFaults(settings) {
  if (settings.get("disableAllHooks") !== true) return [];
  const message = "disableAllHooks switches every hook off in Copilot CLI; remove it";
  return [{ ...settings.at("disableAllHooks"), rule: "hooks-disabled", message }];
}

// src/hosts/copilot/write.ts
var editGlob = (glob) => glob.startsWith("**/") ? glob : `**/${glob}`;
var terminalKeys = ({ prefixes, regex }) => regex ? [`/^${regex("$")}/`] : prefixes;
function write3(draft, { rules, mode, setMode, hook }) {
  const file = editJson(draft, SETTINGS2, "loose");
  writeEdits(file, rules);
  for (const key of commandRulesFor(mode).flatMap(terminalKeys)) {
    if (valueAt(file.get(TERMINAL, key), ["approve"]) !== false) file.set([TERMINAL, key], false);
  }
  if (setMode && mode === "bypass") {
    for (const key of ASKS.flatMap(terminalKeys)) if (file.get(TERMINAL, key) === false) file.remove([TERMINAL, key]);
  }
  if (setMode && mode === "guarded" && isBypassLevel(file.get(LEVEL))) file.set([LEVEL], "default");
  if (hook) writeHookFile(draft, hook);
  return [
    hook ? "Hooks are a preview in VS Code, and Copilot CLI runs them only in a folder that you trust." : "Copilot's settings can only ask before an edit. Nothing stops it reading denied files without the hook: add --hook.",
    ...mode === "bypass" ? [`To skip the prompts, set ${LEVEL} in your own VS Code settings, or start copilot --allow-all-tools.`] : []
  ];
}
function writeEdits(file, rules) {
  const current = entriesOf(file.get(EDITS)).map(([text2, approves]) => ({ text: text2, asks: approves === false }));
  const wanted = rules.filter(({ kind, glob }) => (kind === "deny" || kind === "protect") && !isHome(glob)).map(({ glob, samples }) => ({
    entry: { text: editGlob(glob), asks: true },
    optional: false,
    works: (list2) => samples.every((sample) => decideEdit(list2, sample).denied)
  }));
  for (const { text: text2 } of arrange(current, wanted, (entry) => entry.text)) {
    file.remove([EDITS, text2]);
    file.set([EDITS, text2], false);
  }
}
function writeHookFile(draft, needs) {
  const file = editJson(draft, `${HOOKS_FOLDER}/forge-guardrails.json`, "strict");
  file.set(["version"], 1);
  for (const [event, name] of eventsOf(WIRING)) {
    const keys = ["hooks", name];
    const seconds = timeoutFor(needs);
    const timeouts = event === "before-tool" && needs.waitSeconds > 0 ? { timeout: seconds, timeoutSec: seconds } : {};
    const handler2 = { type: "command", command: gateCommand("copilot"), ...timeouts };
    const handlers = itemsOf(file.get(...keys));
    const index = handlers.findIndex((item) => String(valueAt(item, ["command"])).includes(GATE_ENTRY));
    if (!isNeeded(event, needs)) {
      if (index >= 0) file.remove(handlers.length > 1 ? [...keys, index] : keys);
    } else if (index >= 0) file.set([...keys, index], handler2);
    else file.push(keys, [handler2]);
  }
}

// src/hosts/copilot/index.ts
var HOOK_ONLY = [
  "partial",
  "only the hook refuses a read or an edit; without it an edit asks and a read is free"
];
var ONLY_ASKS = ["partial", "its settings can ask, but never deny"];
var copilot = {
  id: "copilot",
  name: "VS Code Copilot",
  ...WIRING,
  read: read3,
  write: write3,
  spell: (glob) => `"${editGlob(glob)}": false last in ${EDITS}`,
  coverage: {
    paths: HOOK_ONLY,
    capabilities: {
      "file-tools": HOOK_ONLY,
      "shell-reads": ["unsupported", "the shell still reads denied files"],
      search: SEARCH_LEAKS,
      "own-files": ONLY_ASKS,
      exceptions: ["partial", "the hook honours exceptions, but their edits still ask"],
      "command-rules": ONLY_ASKS,
      hook: ["partial", "hooks are a preview in VS Code"],
      "policy-ask": ENFORCED,
      "policy-output": WITHHOLDS_OUTPUT,
      "policy-prompts": REFUSES_PROMPTS
    }
  }
};

// src/hosts/gemini/read.ts
var import_ignore2 = __toESM(require_ignore(), 1);

// src/hosts/gemini/policies.ts
var import_node_path = __toESM(require("node:path"), 1);

// src/hosts/gemini/regex.ts
var escapeRegex = (text2) => text2.replaceAll(/[\\^$.*+?()[\]{}|]/g, "\\$&");
var ANY_FOLDERS = String.raw`(?:[^"]*[/\\]|)`;
var GLOB_PARTS = {
  "**/": ANY_FOLDERS,
  "**": '[^"]*',
  "*": String.raw`[^"/\\]*`,
  "?": String.raw`[^"/\\]`,
  "/": String.raw`[/\\]+`
};
function argsPatternFor(glob, exact = false) {
  const isAnywhere = !exact || glob.startsWith("**/");
  const body = glob.replace(/^(?:\*\*|~)\//, "").replaceAll(
    /\*\*\/?|\[!?[^\]]+\]|./gs,
    (part) => part.length > 2 && part.startsWith("[") ? part.replace("[!", "[^") : GLOB_PARTS[part] ?? escapeRegex(part)
  );
  return `"file_path":"${isAnywhere ? ANY_FOLDERS : String.raw`(?:\./|)`}${body}"`;
}
var REGEX_PARTS = { "(": "{", "(?:": "{", "(?i)": "", "|": ",", ")": "}", ")?": ",}" };
function globsLike(argsPattern) {
  const braced = argsPattern.replaceAll(
    /\(\?(?::|i\))|\)\?|(?:\[[^\]]*\]|\\[wSd]|\.)[*+]\??|\[[^\]]*\]|\\.|./gs,
    (part) => {
      if (part in REGEX_PARTS) return REGEX_PARTS[part] ?? "";
      if (part.startsWith("[/")) return "/";
      if (part.length === 2 && part.startsWith("\\")) return part.slice(1);
      return part.length > 1 ? "*" : part.replace(/[$^?]/, "");
    }
  );
  return expandBraces(`{${braced}}`).map((text2) => `${text2.replace(/^.*file_path":"/, "")}*`.replace(/".*/, ""));
}

// src/hosts/gemini/policies.ts
var MODES2 = ["default", "autoEdit", "yolo", "plan"];
var ACTIONS2 = { allow: "allow", ask_user: "ask", deny: "deny" };
var texts = union([string(), array(string())]);
var RULE = object({
  toolName: texts,
  decision: picklist(["allow", "ask_user", "deny"]),
  priority: pipe(number(), integer(), minValue(0), maxValue(999)),
  argsPattern: optional(string()),
  commandPrefix: optional(texts),
  commandRegex: optional(string()),
  modes: optional(array(picklist(MODES2))),
  mcpName: optional(string()),
  subagent: optional(string()),
  interactive: optional(boolean()),
  toolAnnotations: optional(unknown())
});
var POLICY_FILE = object({ rule: optional(array(RULE), []) });
function policyFiles(tree, entry) {
  const target = import_node_path.default.posix.normalize(entry).replace(/\/$/, "");
  if (/^(?:[/~$]|\.\.?(?:\/|$))/.test(target)) return [];
  return target.endsWith(".toml") && tree.read(target) ? [target] : filesIn(tree, target, /\.toml$/);
}
function readPolicy(tree, file) {
  const document = readToml(tree, file);
  const parsed = safeParse(POLICY_FILE, document.get() ?? {}, { abortEarly: true });
  if (!parsed.success) {
    const keys = (parsed.issues[0].path ?? []).map(({ key: key2 }) => key2);
    const key = keys.findLast((step) => typeof step === "string");
    const cause = key === "priority" ? "a priority that is not 0 to 999" : `a missing or invalid ${key}`;
    return { rules: [], faults: droppedDocument(document.at(...keys), cause).faults };
  }
  const read7 = parsed.output.rule.map((rule, index) => readRule(document, rule, index));
  return {
    rules: read7.filter((item) => "action" in item).filter(({ tools }) => tools.length > 0),
    faults: [...document.faults, ...read7.filter((item) => "rule" in item)]
  };
}
function readRule(document, rule, index) {
  const place = document.at("rule", index);
  const prefixes = textsOf(rule.commandPrefix).map(escapeRegex).join("|");
  const command = prefixes ? String.raw`(?:${prefixes})[\s"]` : rule.commandRegex;
  const text2 = command ? String.raw`\x00"command":"(?:${command})` : rule.argsPattern ?? "";
  const inert = (why) => ({
    ...place,
    rule: "inert-rule",
    message: `Gemini CLI drops this rule: ${why}`
  });
  if (text2.length > 2048) return inert("its pattern is longer than 2,048 characters; split it");
  if (patternFault(text2)) return inert("its pattern is not RE2, which has no lookahead or back-references");
  if (hasNestedQuantifier(rule.commandRegex ?? rule.argsPattern ?? "")) {
    return inert("a quantified group holds a quantifier; write (?:x|) instead of (?:x)?");
  }
  const { modes = [], subagent, interactive, toolAnnotations } = rule;
  const missesMode = modes.length > 0 && MODES2.some((mode) => !modes.includes(mode));
  return {
    ...place,
    text: text2,
    tools: rule.mcpName === void 0 ? textsOf(rule.toolName) : [],
    action: ACTIONS2[rule.decision],
    priority: rule.priority,
    conditional: missesMode || [subagent, interactive, toolAnnotations].some((value) => value !== void 0),
    matches: compilePattern(text2).test
  };
}
function hasNestedQuantifier(pattern) {
  const lastRepeat = [...pattern.matchAll(/\)[*+?{]/g)].at(-1)?.index ?? 0;
  return /\([^)]*[*+?{]/.test(pattern.slice(0, lastRepeat));
}
function matchingRules(rules, tool, args) {
  const pairs = Object.entries(args).map(([key, value]) => `\0"${key}":${JSON.stringify(value)}\0`);
  const json = `{${pairs.join(",")}}`;
  return rules.filter(({ tools }) => tools.includes(tool) || tools.includes("*")).filter((rule) => !(rule.conditional && rule.action === "deny") && rule.matches(json)).sort((a, b) => b.priority - a.priority);
}

// src/hosts/gemini/settings.ts
var SETTINGS3 = ".gemini/settings.json";
var POLICY_FOLDER = ".gemini/policies";
var USER_POLICY_FOLDER = "~/.gemini/policies";
var HOOKS3 = {
  tools: { shell: ["run_shell_command"], read: ["read_file"], edit: ["write_file", "replace"] },
  events: { "before-tool": "BeforeTool", "after-tool": "AfterTool", prompt: "BeforeAgent" },
  command: gateCommand("gemini", "GEMINI_PROJECT_DIR"),
  writeTimeout: (seconds) => seconds * 1e3,
  readTimeout: (milliseconds = 6e4) => milliseconds / 1e3,
  wholeNames: false
};

// src/hosts/gemini/read.ts
var IGNORE_FILE2 = ".geminiignore";
var BUILT_IN = /(?:^|\/)\.env(?:\.(?!(?:example|sample|template)$)[^/]*)?$/;
function read4(tree) {
  const settings = readJson(tree, SETTINGS3, "comments");
  const loaded = [
    ...new Set(textsOf(itemsOf(settings.get("policyPaths"))).flatMap((entry) => policyFiles(tree, entry)))
  ];
  const unloaded = policyFiles(tree, POLICY_FOLDER).filter((file) => !loaded.includes(file));
  const policies = loaded.map((file) => readPolicy(tree, file));
  const rules = [...policies.flatMap((policy) => policy.rules), ...settingRules(settings)];
  const ignoreText = readText(tree, IGNORE_FILE2);
  const respectsIgnoreFile = settings.get("context", "fileFiltering", "respectGeminiIgnore") !== false;
  const ignored = (0, import_ignore2.default)().add(respectsIgnoreFile ? ignoreText ?? "" : "");
  const hooks = readHooks(settings, HOOKS3);
  const [firstFile = settings.exists || ignoreText === void 0 ? SETTINGS3 : IGNORE_FILE2] = [...loaded, ...unloaded];
  return {
    present: settings.exists || unloaded.length > 0 || ignoreText !== void 0,
    anchor: { path: firstFile, line: 1 },
    faults: [
      ...settings.faults,
      ...policies.flatMap(({ faults }) => faults),
      ...settings.faults.length > 0 ? [] : unloaded.map(unloadedFault),
      ...settingFaults3(settings),
      ...disabledHooks2(tree, settings, hooks),
      ...ignoreText !== void 0 && loaded.length === 0 ? [IGNORE_FILE_FAULT] : []
    ],
    denies: [],
    exemptions: rules.filter(({ action, text: text2, tools }) => action !== "deny" && text2 && tools.join() !== "run_shell_command").flatMap(({ text: text2 }) => globsLike(text2)),
    decide(access, file) {
      const verdict = decideByPolicy(rules, access, file);
      const isIgnored = access === "read" && !isHome(file) && import_ignore2.default.isPathValid(file) && ignored.ignores(file);
      return isIgnored || !verdict.cancelledBy && BUILT_IN.test(file) ? { denied: true } : verdict;
    },
    decideCommand: (command) => matchingRules(rules, "run_shell_command", { command })[0]?.action,
    hooks
  };
}
function decideByPolicy(rules, access, file) {
  const forms = isHome(file) ? [absolute(file)] : [file, absolute(file)];
  const calls = HOOKS3.tools[access].flatMap(
    (tool) => forms.map((file_path) => matchingRules(rules, tool, { file_path }))
  );
  const open = calls.find(([winner]) => winner?.action !== "deny");
  return { denied: !open, cancelledBy: open?.some(({ action }) => action === "deny") ? open[0] : void 0 };
}
function settingRules(settings) {
  const rulesFor = (key, action, priority) => textsOf(settings.get("tools", key)).map((tool, index) => ({
    ...settings.at("tools", key, index),
    text: "",
    tools: [tool],
    action,
    priority,
    conditional: false,
    matches: () => true
  }));
  return [...rulesFor("exclude", "deny", 400), ...rulesFor("allowed", "allow", 300)];
}
var IGNORE_FILE_FAULT = {
  rule: "fragile-rule",
  path: IGNORE_FILE2,
  line: 1,
  message: "this file hides paths from read_file, but stops neither writes nor cat; deny them in a policy"
};
function unloadedFault(path5) {
  const entries = JSON.stringify([POLICY_FOLDER, USER_POLICY_FOLDER]);
  const message = `Gemini CLI never loads this policy; set "policyPaths": ${entries} in ${SETTINGS3}`;
  return { rule: "policy-not-loaded", path: path5, line: 1, message };
}
function settingFaults3(settings) {
  const faults = [];
  const paths = textsOf(settings.get("policyPaths"));
  if (paths.length > 0 && !paths.some((entry) => /^(?:~|\$\{?HOME\}?)\/\.gemini\/policies\/?$/.test(entry))) {
    const message = `policyPaths replaces each person's own policies; add "${USER_POLICY_FOLDER}"`;
    faults.push({ ...settings.at("policyPaths"), rule: "fragile-rule", message });
  }
  if (settings.get("general", "defaultApprovalMode") === "yolo") {
    const message = "a settings file cannot select yolo; start Gemini CLI with --approval-mode yolo instead";
    faults.push({ ...settings.at("general", "defaultApprovalMode"), rule: "inert-rule", message });
  }
  if (settings.get("permissions") !== void 0) {
    const message = `Gemini CLI has no setting permissions; its rules belong in ${POLICY_FOLDER}`;
    faults.push({ ...settings.at("permissions"), rule: "inert-rule", message });
  }
  return faults;
}
function disabledHooks2(tree, settings, hooks) {
  const fault = (key, message) => [
    { ...settings.at("hooksConfig", key), rule: "hooks-disabled", message }
  ];
  if (settings.get("hooksConfig", "enabled") === false) {
    return fault("enabled", "hooksConfig.enabled: false switches every hook off; remove it");
  }
  const gates = hooks.map(({ command }) => command).filter((command) => readCommand(tree, command).gateCall);
  const names = Object.values(HOOKS3.events).flatMap((event) => itemsOf(settings.get("hooks", event))).flatMap((group) => itemsOf(valueAt(group, ["hooks"]))).filter((handler2) => gates.includes(String(valueAt(handler2, ["command"])))).map((handler2) => valueAt(handler2, ["name"]) ?? valueAt(handler2, ["command"]));
  const namesGate2 = itemsOf(settings.get("hooksConfig", "disabled")).some((name) => names.includes(name));
  return namesGate2 ? fault("disabled", "hooksConfig.disabled switches the gate off; take it off that list") : [];
}

// src/hosts/gemini/write.ts
var POLICY = `${POLICY_FOLDER}/forge-guardrails.toml`;
var MODE2 = ["general", "defaultApprovalMode"];
var PRIORITY = { ask: 800, deny: 900 };
function write4(draft, request) {
  const file = editJson(draft, SETTINGS3, "comments");
  editable(readToml(draft, POLICY));
  putBlock(draft, POLICY, "");
  const named = textsOf(itemsOf(file.get("policyPaths")));
  if (!named.some((entry) => policyFiles(draft, entry).includes(POLICY))) {
    file.push(["policyPaths"], named.length > 0 ? [POLICY_FOLDER] : [POLICY_FOLDER, USER_POLICY_FOLDER]);
  }
  const users = textsOf(file.get("policyPaths")).flatMap((entry) => policyFiles(draft, entry)).flatMap((path5) => readPolicy(draft, path5).rules);
  putBlock(draft, POLICY, [...pathEntries(request, users), ...commandEntries(request, users)].map(render2).join(""));
  const isStricter = request.mode === "guarded" && file.get(...MODE2) === "plan";
  if (request.setMode && !isStricter) file.set(MODE2, request.mode === "guarded" ? "default" : "auto_edit");
  if (request.hook) writeHooks(draft, file, HOOKS3, request.hook);
  return [
    subfolderNote("Gemini CLI"),
    "Gemini CLI reads a project's settings only once you trust the folder.",
    ...request.mode === "bypass" ? ["auto_edit accepts edits only; to skip every prompt, start gemini --approval-mode yolo."] : []
  ];
}
function pathEntries({ rules, mode }, users) {
  const { read: read7, edit } = HOOKS3.tools;
  const isExempt = (rule) => rule?.kind === "template" || rule?.kind === "except";
  const usersDeny = (file) => decideByPolicy(users, "read", file).denied || decideByPolicy(users, "edit", file).denied;
  const kept = rules.filter(
    (rule) => !(isExempt(rule) && (isHome(rule.glob) || rule.samples.some(usersDeny))) && !(isHome(rule.glob) && rules.some(({ glob, kind }) => kind === "deny" && glob === `**${rule.glob.slice(1)}`))
  );
  let priority = PRIORITY.deny;
  const entries = kept.flatMap((rule, index) => {
    if (isExempt(rule) !== isExempt(kept[index - 1])) priority += 10;
    const argsPattern = argsPatternFor(rule.glob, isExempt(rule));
    const entry = (toolName, decision) => ({ toolName, argsPattern, decision, priority });
    if (!isExempt(rule)) return [entry(rule.kind === "protect" ? edit : [...read7, ...edit], "deny")];
    return mode === "guarded" ? [entry(read7, "allow"), entry(edit, "ask_user")] : [entry([...read7, ...edit], "allow")];
  });
  const climbing = {
    toolName: [...read7, ...edit],
    argsPattern: argsPatternFor("**/../**"),
    decision: "deny",
    priority
  };
  return kept.some(({ kind }) => kind === "except") ? [...entries, climbing] : entries;
}
function commandEntries({ mode }, users) {
  const denies = users.filter(
    ({ action, tools }) => action === "deny" && tools.some((tool) => /shell|^\*$/.test(tool))
  );
  const ask2 = Math.max(0, Math.min(PRIORITY.ask, ...denies.map(({ priority }) => priority - 1)));
  return commandRulesFor(mode).map(({ action, prefixes, regex }) => ({
    toolName: "run_shell_command",
    // The end of the command is the quote that closes its JSON string, which a NUL, a comma or a brace follows.
    ...regex ? { commandRegex: regex(String.raw`"[\x00,}]`) } : { commandPrefix: prefixes },
    decision: action === "ask" ? "ask_user" : "deny",
    priority: action === "ask" ? ask2 : PRIORITY.deny
  }));
}
function render2(entry) {
  const literal = (value) => typeof value === "string" && /^[^'\p{Cc}]*["\\][^'\p{Cc}]*$/u.test(value) ? `'${value}'` : JSON.stringify(value).replaceAll('","', '", "');
  const lines = Object.entries(entry).map(([key, value]) => `${key} = ${literal(value)}
`);
  return `
[[rule]]
${lines.join("")}`;
}

// src/hosts/gemini/index.ts
var gemini = {
  id: "gemini",
  name: "Gemini CLI",
  tools: HOOKS3.tools,
  events: HOOKS3.events,
  read: read4,
  write: write4,
  spell: (glob, access) => `a deny policy for ${HOOKS3.tools[access].join(" and ")} with argsPattern = '${argsPatternFor(glob)}'`,
  coverage: {
    paths: ["partial", "the shell and the search tool still read denied files"],
    capabilities: {
      "file-tools": ENFORCED,
      "shell-reads": ["unsupported", "the shell and the search tool still read denied files"],
      search: SEARCH_LEAKS,
      "own-files": ENFORCED,
      exceptions: ["partial", "an exception from the root holds for relative paths only, and none holds at home"],
      "command-rules": MATCHED_BY_TEXT,
      hook: ENFORCED,
      "policy-ask": ["partial", "with nobody to ask, a step-up ends the run"],
      "policy-output": WITHHOLDS_OUTPUT,
      "policy-prompts": REFUSES_PROMPTS
    }
  }
};

// src/hosts/opencode/plugin-source.ts
var AFTER_TOOL = `
async function afterTool(cwd, tool_name, tool_input, tool_response) {
  const reply = await ask({ hook_event_name: "PostToolUse", cwd, tool_name, tool_input, tool_response });
  return reply.refusal ?? reply.updatedToolOutput ?? tool_response;
}

/** OpenCode 1 gives a built-in tool's text as \`output\`; MCP tools, and OpenCode 2, give \`content\`. */
async function filtered(cwd, tool, input, result) {
  const filter = (text) => afterTool(cwd, tool, input, text);
  const part = async (item) => (typeof item?.text === "string" ? { ...item, text: await filter(item.text) } : item);
  const changes = {};
  if (typeof result?.output === "string") changes.output = await filter(result.output);
  if (typeof result?.content === "string") changes.content = await filter(result.content);
  if (Array.isArray(result?.content)) changes.content = await Promise.all(result.content.map(part));
  return changes;
}
`;
var AFTER_TOOL_V1 = `
    "tool.execute.after": async (call, result) => {
      if (result) Object.assign(result, await filtered(directory, call.tool, call.args, result));
    },`;
var AFTER_TOOL_V2 = `
    await context.tool.hook("execute.after", async (event) => {
      if (event.result) event.result = { ...event.result, ...(await filtered(cwd, event.tool, event.input, event.result)) };
    });`;
var PROMPT_V1 = `
    "chat.message": async (_session, { parts }) => {
      const prompt = parts.map((part) => (part.type === "text" ? part.text : "")).join("\\n");
      const { refusal } = await ask({ hook_event_name: "UserPromptSubmit", cwd: directory, prompt });
      if (refusal) throw new Error(refusal);
    },`;
function pluginSource({ tools, afterTool, prompt, timeoutSeconds }) {
  return `// Written by \`forge overlay write\`, which replaces this file. It passes OpenCode's calls to the gate.
import { spawn } from "node:child_process";
import { fileURLToPath } from "node:url";

const GATE = fileURLToPath(new URL("../../${GATE_ENTRY}", import.meta.url));
const TOOLS = ${JSON.stringify(tools ?? "all")};
const TIMEOUT_SECONDS = ${timeoutSeconds};

/** Any failure, a missing Node or gate included, gives an empty reply: the hook never blocks on its own account. */
function ask(payload) {
  return new Promise((resolve) => {
    const signal = AbortSignal.timeout(TIMEOUT_SECONDS * 1000);
    const gate = spawn("node", [GATE, "--host", "opencode"], { signal, windowsHide: true });
    const [stdout, stderr] = [[], []];
    gate.on("error", () => resolve({}));
    gate.stdout.on("data", (chunk) => stdout.push(chunk));
    gate.stderr.on("data", (chunk) => stderr.push(chunk));
    gate.on("close", (status) => resolve(replyOf(status, Buffer.concat(stdout), Buffer.concat(stderr))));
    gate.stdin.on("error", () => {}).end(JSON.stringify(payload));
  }).catch(() => ({}));
}

function replyOf(status, stdout, stderr) {
  const fallback = "Refused by Forge Guardrails.";
  if (status === 2) return { refusal: String(stderr).trim() || fallback };
  try {
    const { decision, reason, hookSpecificOutput: reply = {} } = JSON.parse(String(stdout));
    // A plugin cannot ask, so a call that needs a person's consent is refused.
    const refused = decision === "block" || ["deny", "ask"].includes(reply.permissionDecision);
    return refused ? { refusal: reply.permissionDecisionReason || reason || fallback } : reply;
  } catch {
    return {};
  }
}

async function beforeTool(cwd, tool_name, tool_input) {
  if (TOOLS !== "all" && !TOOLS.includes(tool_name)) return;
  const { refusal, updatedInput } = await ask({ hook_event_name: "PreToolUse", cwd, tool_name, tool_input });
  if (refusal) throw new Error(refusal);
  if (updatedInput) Object.assign(tool_input, updatedInput);
}
${afterTool ? AFTER_TOOL : ""}
export default {
  id: "forge-guardrails",
  server: async ({ directory = process.cwd() } = {}) => ({
    "tool.execute.before": (call, { args }) => beforeTool(directory, call.tool, args),${afterTool ? AFTER_TOOL_V1 : ""}${prompt ? PROMPT_V1 : ""}
  }),
  setup: async (context) => {
    const cwd = context.location?.directory ?? process.cwd();
    await context.tool.hook("execute.before", (event) => beforeTool(cwd, event.tool, event.input));${afterTool ? AFTER_TOOL_V2 : ""}
  },
};
`;
}

// src/hosts/opencode/plugin.ts
var PLUGIN = ".opencode/plugins/forge-guardrails.js";
var WIRING2 = {
  tools: { shell: ["bash", "shell"], read: ["read"], edit: ["edit", "write", "apply_patch", "patch"] },
  events: { "before-tool": "tool.execute.before", "after-tool": "tool.execute.after", prompt: "chat.message" }
};
function writePlugin(draft, needs) {
  const tools = toolsFor(WIRING2, "before-tool", needs);
  draft.put(PLUGIN, pluginSource({ ...needs, tools, timeoutSeconds: timeoutFor(needs) }));
}
function readPlugins(tree) {
  const plugins = [".opencode/plugins", ".opencode/plugin"].flatMap((folder) => filesIn(tree, folder, /\.[jt]s$/)).map((path5) => readPlugin(path5, readText(tree, path5) ?? ""));
  return { hooks: plugins.flatMap(({ hooks }) => hooks), faults: plugins.flatMap(({ faults }) => faults) };
}
function readPlugin(path5, text2) {
  const code = text2.replaceAll(/^[ \t]*\/\/.*/gm, "");
  const callsCopy = code.includes(GATE_ENTRY);
  if (!callsCopy && !code.includes("guardrails-gate")) return { hooks: [], faults: [] };
  const listed = /^const TOOLS = (\[[^\]]*\])/m.exec(code)?.[1];
  const tools = listed === void 0 ? void 0 : [...listed.matchAll(/["']([^"']+)["']/g)].map(([, name = ""]) => name);
  const timeoutSeconds = Number(/^const TIMEOUT_SECONDS = (\d+)/m.exec(code)?.[1] ?? Number.POSITIVE_INFINITY);
  const hooks = eventsOf(WIRING2).filter(([, name]) => code.includes(name)).map(([event]) => ({
    path: path5,
    line: 1,
    event,
    command: `${callsCopy ? `node ${GATE_ENTRY}` : "forge guardrails-gate"} --host opencode`,
    firesFor: (tool) => event !== "before-tool" || !tools || tools.includes(tool),
    timeoutSeconds,
    defect: defectOf(code)
  }));
  const has = (event) => hooks.some((hook) => hook.event === event);
  const expected = pluginSource({ tools, timeoutSeconds, afterTool: has("after-tool"), prompt: has("prompt") });
  const isEdited = path5 === PLUGIN && essence(text2) !== essence(expected);
  const message = "this plugin is not the one that this version writes; run forge overlay write";
  return { hooks, faults: isEdited ? [{ rule: "outdated-gate", path: path5, line: 1, message }] : [] };
}
var essence = (code) => code.replaceAll(/[\s"',;()]/g, "");
function defectOf(code) {
  if (!/\bthrow\b/.test(code)) return "the plugin never throws, so it cannot block";
  return /\bsetup\b/.test(code) ? void 0 : "the plugin has no setup function, so OpenCode 2 skips it";
}

// src/hosts/opencode/agents.lazy.ts
var chunk5;
var readFrontMatter = (...args) => (chunk5 ??= require("./hosts-opencode-agents.cjs")).readFrontMatter(...args);

// src/hosts/opencode/rules.ts
var import_node_path2 = __toESM(require("node:path"), 1);
var CONFIG_FILES = ["opencode.json", "opencode.jsonc", ".opencode/opencode.json", ".opencode/opencode.jsonc"];
var EDIT_TOOLS = ["write", "edit", "patch", "multiedit"];
var isAction = (value) => value === "allow" || value === "ask" || value === "deny";
var expanded = (text2) => text2.replace(/^(?:~|\$HOME)(?=\/|$)/, SAMPLE_HOME);
function matching(rules, permission, subject) {
  return rules.filter(
    (rule) => matchesWildcard(rule.permission, permission) && matchesWildcard(expanded(rule.text), subject)
  );
}
var actionOf = (rules, permission, subject) => matching(rules, permission, subject).at(-1)?.action;
var subjectOf = (file) => import_node_path2.default.posix.relative(SAMPLE_ROOT, absolute(file));
function decide2(rules, access, file) {
  const folder = `${import_node_path2.default.posix.dirname(absolute(file))}/*`;
  if (isHome(file) && actionOf(rules, "external_directory", folder) === "deny") return { denied: true };
  const matches = matching(rules, access, subjectOf(file));
  const last = matches.at(-1);
  if (last?.action === "deny") return { denied: true };
  return { denied: false, cancelledBy: matches.some(({ action }) => action === "deny") ? last : void 0 };
}
function patternsFor(glob) {
  const flat = glob.replace(/^~\//, "*/").replace(/\/\*\*$/, "/*").replaceAll(/\[[^\]]+\]/g, "?").replaceAll("**/*", "*");
  const at = flat.indexOf("**/");
  if (at < 0) return [flat];
  return patternsFor(flat.slice(at + 3)).flatMap((rest) => ["", "*/"].map((gap) => flat.slice(0, at) + gap + rest));
}
var isExact = (glob) => !isHome(glob) && !/[*?[]/.test(glob.replaceAll(/\*\*(?:\/\*)?/g, ""));

// src/hosts/opencode/read.ts
var AGENT_FOLDERS = ["agent", "agents", "mode", "modes"].map((folder) => `.opencode/${folder}`);
function read5(tree) {
  const layers = CONFIG_FILES.map((path5) => checked(readJson(tree, path5, "loose")));
  const agentFiles = AGENT_FOLDERS.flatMap((folder) => tree.list(folder)).filter(({ path: path5 }) => path5.endsWith(".md") && /^(?:permission|tools|disable) *:/m.test(readText(tree, path5) ?? "")).map(({ path: path5 }) => readFrontMatter(tree, path5));
  const scopes = layers.map((document) => ({ document, keys: [] }));
  const agentScopes = agentsOf(layers, agentFiles);
  const shared = rulesOf(scopes);
  const agents = new Map([...agentScopes].map(([name, own]) => [name, [...shared, ...rulesOf(own)]]));
  const pathRules2 = [shared, ...agents.values()].flat().filter(({ permission }) => ["read", "edit", "write"].some((name) => matchesWildcard(permission, name)));
  const plugins = readPlugins(tree);
  const main = mainLayer(layers);
  return {
    present: main !== void 0 || plugins.hooks.length > 0 || [...agents.values()].some((rules) => rules.length > 0),
    anchor: main?.at("permission", "read") ?? { path: "opencode.json", line: 1 },
    faults: [
      ...[...layers, ...agentFiles].flatMap(({ faults }) => faults),
      ...[...scopes, ...[...agentScopes.values()].flat()].flatMap(inertRules),
      ...scopes.flatMap(catchAlls),
      ...plugins.faults
    ],
    denies: pathRules2.filter(({ action }) => action === "deny").map((rule) => ({ ...rule, tool: rule.permission })),
    exemptions: [...new Set(pathRules2.filter(({ action }) => action !== "deny").map(({ text: text2 }) => text2))],
    agents: [...agents.keys()],
    decide: (access, file, agent) => decide2(agents.get(agent ?? "") ?? shared, access, file),
    decideCommand: (command) => actionOf(shared, "bash", command),
    hooks: plugins.hooks
  };
}
var mainLayer = (layers) => layers.findLast((layer) => layer.get("permission")) ?? layers.find(({ exists }) => exists);
function checked(document) {
  if (document.get("permissions") !== void 0) {
    return droppedDocument(document.at("permissions"), 'the plural key "permissions" stops OpenCode 1 from starting');
  }
  const invalid = (keys2) => {
    const value = document.get(...keys2);
    if (value === void 0 || isAction(value)) return void 0;
    if (!isRecord(value) || keys2.length > 2) return keys2;
    return Object.keys(value).map((key) => invalid([...keys2, key])).find(Boolean);
  };
  const keys = invalid(["permission"]);
  return keys ? droppedDocument(document.at(...keys), "a permission that is not allow, ask or deny") : document;
}
function agentsOf(layers, files) {
  const agents = /* @__PURE__ */ new Map();
  const add = (name, scope) => agents.set(name, [...agents.get(name) ?? [], scope]);
  for (const document of layers) {
    for (const block2 of ["agent", "mode"]) {
      for (const [name] of entriesOf(document.get(block2))) add(name, { document, keys: [block2, name] });
    }
  }
  for (const document of files) add(document.path.split("/").slice(2).join("/").slice(0, -3), { document, keys: [] });
  const isDisabled = (scopes) => scopes.map(({ document, keys }) => document.get(...keys, "disable")).findLast((value) => value !== void 0) === true;
  return new Map([...agents].filter(([, scopes]) => !isDisabled(scopes)));
}
function rulesOf(scopes) {
  const merged = /* @__PURE__ */ new Map();
  const put = (permission, value, document, keys) => {
    const earlier = merged.get(permission);
    const rules = isRecord(value) && earlier?.isRecord ? earlier.rules : /* @__PURE__ */ new Map();
    for (const [text2, action] of isRecord(value) ? entriesOf(value) : [["*", value]]) {
      if (isAction(action)) rules.set(text2, { permission, text: text2, action, ...document.at(...keys, text2) });
    }
    merged.set(permission, { isRecord: isRecord(value), rules });
  };
  const putTools = ({ document, keys }) => {
    for (const [tool, enabled] of entriesOf(document.get(...keys, "tools"))) {
      put(EDIT_TOOLS.includes(tool) ? "edit" : tool, enabled ? "allow" : "deny", document, [...keys, "tools", tool]);
    }
  };
  for (const scope of scopes) putTools(scope);
  for (const { document, keys } of scopes) {
    const block2 = [...keys, "permission"];
    const value = document.get(...block2);
    if (isAction(value)) put("*", value, document, block2);
    for (const [permission, rules] of entriesOf(value)) put(permission, rules, document, [...block2, permission]);
  }
  return [...merged.values()].flatMap(({ rules }) => [...rules.values()]);
}
function inertRules({ document, keys }) {
  const inert = (message, ...rest) => ({
    ...document.at(...keys, "permission", ...rest),
    rule: "inert-rule",
    message
  });
  const block2 = document.get(...keys, "permission");
  const missing = ["read", "edit"].flatMap(
    (permission) => entriesOf(valueAt(block2, [permission])).filter(([text2]) => /^(?:\.?\/|~\/|\$HOME\/)|\{.*,.*\}/.test(text2)).map(
      ([text2]) => inert("OpenCode matches paths from the root with only * and ?, so ./, /, ~/ and braces miss", permission, text2)
    )
  );
  const write7 = inert('OpenCode has no "write" permission; move these rules to "edit"', "write");
  return valueAt(block2, ["write"]) === void 0 ? missing : [write7, ...missing];
}
function catchAlls({ document }) {
  const message = 'merged over a personal config with the same denies, this "*" lands last and cancels them; remove it';
  return ["read", "edit"].flatMap((permission) => {
    const entries = entriesOf(document.get("permission", permission));
    const index = entries.findIndex(([text2, action]) => text2 === "*" && action === "allow");
    const isTrap = index >= 0 && entries.slice(index).some(([, action]) => action === "deny");
    return isTrap ? [{ ...document.at("permission", permission, "*"), rule: "fragile-rule", message }] : [];
  });
}

// src/hosts/opencode/write.ts
var ACCESSES = ["read", "edit"];
var ASK_PATTERNS = ASKS.flatMap(({ wildcards }) => wildcards);
function write5(draft, request) {
  const layers = CONFIG_FILES.map((path5) => editable(checked(readJson(draft, path5, "loose"))));
  const main = mainLayer(layers);
  const file = editJson(draft, main?.path ?? "opencode.json", "loose");
  if (!main) file.set(["$schema"], "https://opencode.ai/config.json");
  for (const permission of ACCESSES) writePaths({ file, owner: [], permission }, request.rules);
  writeCommands({ file, owner: [], permission: "bash" }, request);
  const agents = request.setMode ? restoreForAgents(draft, file, request.rules) : [];
  if (request.hook) writePlugin(draft, request.hook);
  return [
    ...agents.length > 0 ? ["An agent's own permissions override the shared ones, so the denies are repeated there."] : [],
    ...request.mode === "bypass" ? ["No setting approves what OpenCode still asks about; start it with --auto."] : []
  ];
}
function restoreForAgents(draft, file, rules) {
  const overlay = read5(draft);
  const denied = rules.filter(({ kind }) => kind === "deny").flatMap(({ samples }) => samples);
  const targets = entriesOf(file.get("agent")).flatMap(
    ([agent]) => ACCESSES.filter((access) => denied.some((sample) => overlay.decide(access, sample, agent).cancelledBy)).map(
      (permission) => ({ file, owner: ["agent", agent], permission })
    )
  );
  for (const target of targets) writePaths(target, rules);
  return targets;
}
var keysOf = ({ owner, permission }) => [...owner, "permission", permission];
function rulesIn(permission, value) {
  const entries = isRecord(value) ? entriesOf(value) : [["*", value]];
  return entries.flatMap(([text2, action]) => isAction(action) ? [{ permission, text: text2, action }] : []);
}
function inheritedBy({ file, owner, permission }) {
  const shared = owner.length > 0 ? [
    ["permission", "*"],
    ["permission", permission]
  ] : [];
  return [...shared, [...owner, "permission", "*"]].flatMap((keys) => rulesIn("*", file.get(...keys)));
}
var rulesOf2 = (target) => [
  ...inheritedBy(target),
  ...rulesIn(target.permission, target.file.get(...keysOf(target)))
];
function openTable(target) {
  const { file, owner, permission } = target;
  const block2 = [...owner, "permission"];
  if (isAction(file.get(...block2))) file.set(block2, { "*": file.get(...block2) });
  const names = entriesOf(file.get(...block2)).map(([name]) => name);
  if (file.get(...block2, "*") === "allow" && names.slice(0, names.indexOf("*")).includes(permission)) {
    file.remove([...block2, "*"]);
    file.set([...block2, "*"], "allow", names[0]);
  }
  const isSwitch = ([tool]) => (EDIT_TOOLS.includes(tool) ? "edit" : tool) === permission;
  const [, enabled] = entriesOf(file.get(...owner, "tools")).findLast(isSwitch) ?? [];
  const value = file.get(...keysOf(target)) ?? (enabled === void 0 ? void 0 : enabled ? "allow" : "deny");
  if (isRecord(value)) return true;
  const inherited = actionOf(inheritedBy(target), permission, "ordinary") ?? "allow";
  if ((value ?? inherited) === "deny" && (value || owner.length === 0)) return false;
  file.set(keysOf(target), (value ?? inherited) === inherited ? {} : { "*": value });
  return true;
}
function extend(target, wanted) {
  for (const { text: text2, action } of arrange(rulesOf2(target), wanted, (rule) => `${rule.permission} ${rule.text}`)) {
    target.file.remove([...keysOf(target), text2]);
    target.file.set([...keysOf(target), text2], action);
  }
}
function writePaths(target, rules) {
  if (!openTable(target)) return;
  const { permission } = target;
  const current = rulesOf2(target);
  const decided = (list2, file) => actionOf(list2, permission, subjectOf(file)) ?? "allow";
  const usual = decided(current, "ordinary");
  const wanted = rules.flatMap(({ glob, kind, samples }) => {
    if (kind === "protect" && permission === "read") return [];
    if (kind === "template" && samples.some((sample) => decided(current, sample) === "deny")) return [];
    const optional2 = kind === "template" || kind === "except";
    if (optional2 && (usual === "deny" || !isExact(glob))) return [];
    return patternsFor(glob).map((text2) => {
      const entry = { permission, text: text2, action: optional2 ? usual : "deny" };
      const own = samples.filter((sample) => actionOf([entry], permission, subjectOf(sample)));
      const works = (list2) => own.every((sample) => decided(list2, sample) === "deny" !== optional2);
      return { entry, optional: optional2, works };
    });
  });
  extend(target, wanted);
}
var sampleOf = (pattern) => pattern.replaceAll("*", "x");
function writeCommands(target, { mode, setMode }) {
  if (!openTable(target)) return;
  for (const text2 of ASK_PATTERNS) {
    const keys = [...keysOf(target), text2];
    if (mode === "guarded") writeAsk(target, text2);
    else if (setMode && target.file.get(...keys) === "ask") target.file.remove(keys);
  }
  const wanted = DENIES.flatMap(({ wildcards }) => wildcards).map((text2) => ({
    entry: { permission: "bash", text: text2, action: "deny" },
    optional: false,
    works: (list2) => actionOf(list2, "bash", sampleOf(text2)) === "deny"
  }));
  extend(target, wanted);
}
function writeAsk(target, text2) {
  const keys = [...keysOf(target), text2];
  const rules = rulesOf2(target);
  const deciding = matching(rules, "bash", sampleOf(text2)).at(-1);
  if (deciding?.action === "deny" || deciding?.action === "ask" && target.file.get(...keys)) return;
  const later = rules.slice(deciding ? rules.indexOf(deciding) + 1 : 0);
  target.file.remove(keys);
  target.file.set(
    keys,
    "ask",
    later.find(({ action, permission }) => action === "deny" && permission === "bash")?.text
  );
}

// src/hosts/opencode/index.ts
var opencode = {
  id: "opencode",
  name: "OpenCode",
  ...WIRING2,
  read: read5,
  write: write5,
  spell: (glob, access) => `${patternsFor(glob).map((text2) => `"${text2}": "deny"`).join(", ")} last in permission.${access}`,
  coverage: {
    paths: ["partial", "the shell and the grep tool still read denied files"],
    capabilities: {
      "file-tools": ENFORCED,
      "shell-reads": ["unsupported", "the shell and the grep tool still read denied files"],
      search: SEARCH_LEAKS,
      "own-files": ENFORCED,
      exceptions: ["partial", "an exception with a `*` that must stop at a slash stays denied"],
      "command-rules": MATCHED_BY_TEXT,
      hook: ENFORCED,
      "policy-ask": ["partial", "a plugin cannot ask, so a step-up is refused"],
      "policy-output": ENFORCED,
      "policy-prompts": ["partial", "only OpenCode 1 checks prompts, and refuses one that needs masking"]
    }
  }
};

// src/hosts/qwen/read.ts
var import_node_path3 = __toESM(require("node:path"), 1);

// src/hosts/qwen/settings.ts
var SETTINGS4 = ".qwen/settings.json";
var ALIASES = {
  run_shell_command: ["Bash", "Shell", "ShellTool"],
  read_file: ["Read", "ReadFile", "ReadFileTool"],
  edit: ["Edit", "EditTool"],
  write_file: ["Write", "WriteFile", "WriteFileTool"]
};
var MILLISECONDS_FROM = 1e3;
var HOOKS4 = {
  tools: { shell: ["run_shell_command"], read: ["read_file"], edit: ["edit", "write_file"] },
  events: CLAUDE_EVENTS,
  command: gateCommand("qwen", "QWEN_PROJECT_DIR"),
  writeTimeout: (seconds) => seconds < MILLISECONDS_FROM ? seconds : seconds * 1e3,
  readTimeout: (value = 60) => value < MILLISECONDS_FROM ? value : value / 1e3,
  wholeNames: false,
  aliases: ALIASES
};
var spellRule2 = (glob, access) => `${access === "read" ? "Read" : "Edit"}(${glob})`;

// src/hosts/qwen/read.ts
var isFor = (tool, rule) => [tool, ...ALIASES[tool] ?? []].includes(rule.tool);
var isPathRule = (rule) => ["read_file", "edit", "write_file"].some((tool) => isFor(tool, rule));
function resolved(text2) {
  const glob = text2.replaceAll(/\$HOME\b|\$\{HOME\}/g, SAMPLE_HOME);
  if (glob.startsWith("//")) return glob.slice(1);
  return glob.startsWith("~/") ? absolute(glob) : import_node_path3.default.posix.join(SAMPLE_ROOT, glob);
}
function read6(tree) {
  const settings = readJson(tree, SETTINGS4, "comments");
  const rules = [...toolRules(settings, "permissions", "deny"), ...toolRules(settings, "tools", "exclude")];
  const denies = rules.filter(isPathRule);
  const hooksOff = {
    ...settings.at("disableAllHooks"),
    rule: "hooks-disabled",
    message: "disableAllHooks switches every hook off; remove it"
  };
  return {
    present: settings.exists,
    anchor: settings.at("permissions", "deny"),
    faults: [
      ...settings.faults,
      ...inventedKeys(settings, "Qwen Code"),
      ...rules.flatMap(inertRule2),
      ...settings.get("disableAllHooks") === true ? [hooksOff] : []
    ],
    denies,
    exemptions: [],
    decide: (access, file) => ({
      denied: denies.some(
        (rule) => isFor(access === "read" ? "read_file" : "edit", rule) && (!rule.text || matchesGlob(resolved(rule.text), absolute(file)))
      )
    }),
    decideCommand: decideCommand([settings], (rule) => {
      const wildcard = commandWildcard(rule);
      return isFor("run_shell_command", rule) ? [wildcard.includes("*") ? wildcard : `${wildcard} *`] : [];
    }),
    hooks: readHooks(settings, HOOKS4),
    bypass: /^yolo$/i.test(String(settings.get("tools", "approvalMode"))) ? settings.at("tools", "approvalMode") : void 0
  };
}
function inertRule2(rule) {
  const inert = (message) => [{ rule: "inert-rule", path: rule.path, line: rule.line, message }];
  const { tool, text: text2 } = rule;
  if (/^(?:read|write|bash)$/.test(tool)) return inert(`tool names are capitalised, so ${tool}(\u2026) matches nothing`);
  if (!isPathRule(rule)) return [];
  if (text2.startsWith("!")) return inert("Qwen Code has no exemptions, so a ! rule does nothing; remove it");
  if (/^\$\{?HOME/.test(text2)) return inert("$HOME becomes a path inside the project; start the path with ~/");
  return singleSlashFault(rule);
}

// src/hosts/qwen/write.ts
var MODE3 = ["tools", "approvalMode"];
function write6(draft, request) {
  const file = editJson(draft, SETTINGS4, "comments");
  const globs = (...kinds) => request.rules.filter(({ kind }) => kinds.includes(kind)).map(({ glob }) => glob);
  pushMissing(
    file,
    ["permissions", "deny"],
    [
      ...globs("deny").map((glob) => spellRule2(glob, "read")),
      ...globs("deny", "protect").map((glob) => spellRule2(glob, "edit"))
    ]
  );
  writeCommandRules(file, request);
  const [mode, beyond] = request.mode === "guarded" ? ["default", "plan"] : ["auto_edit", "yolo"];
  if (request.setMode && file.get(...MODE3) !== beyond) file.set(MODE3, mode);
  if (request.hook) writeHooks(draft, file, HOOKS4, request.hook);
  const bypassNote = "auto_edit accepts edits only; to skip every prompt, start qwen --approval-mode yolo.";
  return [subfolderNote("Qwen Code"), ...request.mode === "bypass" ? [bypassNote] : []];
}

// src/hosts/qwen/index.ts
var qwen = {
  id: "qwen",
  name: "Qwen Code",
  tools: HOOKS4.tools,
  events: HOOKS4.events,
  read: read6,
  write: write6,
  spell: (glob, access) => `"${spellRule2(glob, access)}"`,
  coverage: {
    paths: ["partial", SEARCH_LEAKS[1]],
    capabilities: {
      "file-tools": ENFORCED,
      "shell-reads": REFUSES_CAT,
      search: SEARCH_LEAKS,
      "own-files": ENFORCED,
      exceptions: ["unsupported", "templates and exceptions stay denied"],
      "command-rules": MATCHED_BY_TEXT,
      hook: NOT_UNDER_CMD,
      "policy-ask": ENFORCED,
      "policy-output": [
        "partial",
        "output that needs masking is withheld whole, and that of a call that fails is unchecked"
      ],
      "policy-prompts": REFUSES_PROMPTS
    }
  }
};

// src/hosts/index.ts
var HOSTS = { claude, opencode, gemini, qwen, codex, copilot };

// src/policy/decision.ts
var DEFAULT_DEFER_SECONDS = 60;

// src/overlay/hook-needs.ts
var hasAny = (...lists) => lists.some((list2) => list2?.length);
function hookReason({ mode, hook, policy = {} }) {
  if (mode === "bypass") return "mode: bypass";
  if (hook) return "hook: true";
  return hasAny(policy.deny_commands, policy.deny_output, policy.deny_prompts, policy.mask) ? "policy" : void 0;
}
function hookNeeds({ policy = {} }) {
  const rules = policy.deny_commands ?? [];
  const deferrals = rules.filter(({ decision }) => decision === "defer");
  const isNarrowed = ({ tools: tools2 }) => hasAny(tools2);
  const tools = ["shell", ...rules.flatMap((rule) => rule.tools ?? []), ...deferrals.length > 0 ? ["edit"] : []];
  return {
    tools: rules.every(isNarrowed) ? tools : "all",
    afterTool: hasAny(policy.deny_output, policy.mask),
    prompt: hasAny(policy.deny_prompts, policy.mask),
    waitSeconds: Math.max(0, ...deferrals.map(({ timeout }) => timeout ?? DEFAULT_DEFER_SECONDS))
  };
}

// src/overlay/checks/hooks.ts
var runsGate = ({ tree, overlay }) => overlay.hooks.some(({ command }) => readCommand(tree, command).gateCall);

// src/sources/disk-tree.ts
var import_node_fs = require("node:fs");
var import_node_path4 = require("node:path");
var ABSENT = ["ENOENT", "ENOTDIR", "EISDIR"];
function unreadable(path5, error) {
  return new ForgeError(`cannot read ${path5} (${codeOf(error) ?? "unknown cause"})`);
}
function unlessAbsent(path5, read7) {
  try {
    return read7();
  } catch (error) {
    if (ABSENT.includes(codeOf(error) ?? "")) return void 0;
    throw unreadable(path5, error);
  }
}
function filesOnDisk(root) {
  const statsAt = (path5) => unlessAbsent(path5, () => (0, import_node_fs.lstatSync)((0, import_node_path4.join)(root, path5)));
  function list2(path5) {
    const stats = statsAt(path5);
    if (!stats) return [];
    if (stats.isSymbolicLink()) return [{ path: path5, type: "symlink" }];
    if (!stats.isDirectory()) return [{ path: path5, type: stats.mode & 64 ? "executable" : "file" }];
    const names = unlessAbsent(path5, () => (0, import_node_fs.readdirSync)((0, import_node_path4.join)(root, path5))) ?? [];
    return names.sort().flatMap((name) => list2(`${path5}/${name}`));
  }
  return {
    list: list2,
    read: (path5) => unlessAbsent(path5, () => (0, import_node_fs.readFileSync)((0, import_node_path4.join)(root, path5))),
    has: (path5) => statsAt(path5) !== void 0,
    linkAt: (path5) => statsAt(path5)?.isSymbolicLink() ? (0, import_node_fs.readlinkSync)((0, import_node_path4.join)(root, path5)).replaceAll(import_node_path4.sep, "/") : void 0
  };
}

// src/overlay/gate-copy.ts
function gateCopyIn(tree) {
  const entries = tree.list(".forge").filter(({ path: path5 }) => `${path5.toLowerCase()}/`.startsWith(`${GATE_FOLDER}/`));
  return new Map(entries.map((entry) => [entry.path, isRegularFile(entry) ? readText(tree, entry.path) : void 0]));
}
function ownGateCopy() {
  const dist = filesOnDisk(__dirname);
  return new Map(dist.list("gate").map(({ path: path5 }) => [GATE_FOLDER + path5.slice("gate".length), readText(dist, path5)]));
}
function putGateCopy(draft) {
  const own = ownGateCopy();
  for (const path5 of /* @__PURE__ */ new Set([...gateCopyIn(draft).keys(), ...own.keys()])) draft.put(path5, own.get(path5));
}

// src/overlay/lint.lazy.ts
var chunk6;
var lintTree = (...args) => (chunk6 ??= require("./overlay-lint.cjs")).lintTree(...args);

// src/overlay/deny-list.ts
var import_node_path5 = __toESM(require("node:path"), 1);

// src/sources/globs.ts
var import_picomatch2 = __toESM(require_picomatch2(), 1);
var withLiteralParentheses = (glob) => glob.replaceAll(/(?<![\\!?*+@])\(([^()|]*)\)/g, "[(]$1[)]");
function globMatcher(globs) {
  const expand = (glob) => {
    const trimmed = withLiteralParentheses(glob).replace(/\/+$/, "");
    const rooted = trimmed.includes("/") ? trimmed.replace(/^\.?\//, "") : `**/${trimmed}`;
    return trimmed === "." ? ["**"] : [rooted, `${rooted}/**`];
  };
  const included = globs.filter((glob) => !glob.startsWith("!")).flatMap(expand);
  const ignore3 = globs.filter((glob) => glob.startsWith("!")).flatMap((glob) => expand(glob.slice(1)));
  if (globs.length === 0) return () => false;
  const matches = (0, import_picomatch2.default)(included.length > 0 ? included : "**", { dot: true, windows: false, flags: "s", ignore: ignore3 });
  return (path5) => matches(path5);
}

// src/overlay/deny-list.ts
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
function categoryMatcher({ add, except }) {
  const isExcepted = globMatcher(except);
  const matchers = [...CATEGORIES, { id: CUSTOM_CATEGORY, globs: add }].map(({ id, globs }) => ({
    id,
    matches: globMatcher(globs)
  }));
  return (file) => {
    if (isExcepted(file)) return void 0;
    const name = import_node_path5.default.posix.basename(file);
    const subject = (id) => id === "dotenv" || id === "private-keys" ? name : file;
    return matchers.find(({ id, matches }) => !(id === "dotenv" && TEMPLATES.includes(name)) && matches(subject(id)))?.id;
  };
}

// src/overlay/samples.ts
var FOLDERS = ["", "api/", "packages/web/config/"];
var ENDINGS = [
  [".env.*", [".env.local", ".env.production", ".env.eu-west.backup"]],
  ["*.pem", ["server.pem", "ca.chain.pem"]],
  ["*.key", ["server.key", "master.key"]],
  [".ssh/**", [".ssh/id_ed25519", ".ssh/config", ".ssh/work/deploy"]],
  ["Keychains/**", ["Keychains/login.keychain-db", "Keychains/4F2A/user.kb"]],
  ["keyrings/**", ["keyrings/login.keyring", "keyrings/user.keystore"]],
  ["gate/**", ["gate/gate.cjs"]],
  ["**", ["db.txt", "prod/token"]]
];
var DENIED_NAMES = [".env", ".env.local", "server.pem", "server.key", "secrets/db", ".ssh/id", ".aws/credentials"];
var withoutClasses = (glob) => glob.replaceAll(/\[([!^]?)([^\]])[^\]]*\]/g, (_, negated, first) => negated ? "_" : first).replaceAll("?", "x");
function samplesOf(glob) {
  const [ending, names] = ENDINGS.find(([end]) => glob.endsWith(`/${end}`)) ?? ["", [""]];
  const stem = withoutClasses(glob.slice(0, glob.length - ending.length));
  const paths = FOLDERS.flatMap(
    (folder) => names.map((name) => stem.replaceAll("**/", folder).replaceAll(/\*+/g, "sample") + name)
  );
  return [...new Set(paths)];
}
var MAX_GLOB_LENGTH = 500;
function deniedLike(pattern) {
  const paths = expandBraces(pattern.slice(0, MAX_GLOB_LENGTH)).flatMap((choice) => {
    const glob = withoutClasses(choice).replace(/^\.?\//, "").replace(/\/$/, "/*");
    return ["", "api/"].flatMap((folder) => {
      const [head = "", tail] = glob.replaceAll("**/", folder).split(/\*+(?!.*\*)/);
      const start = head.replaceAll(/\*+/g, "api");
      if (tail === void 0) return [start, `${start}/db.txt`];
      return ["", "sample", ...DENIED_NAMES, "sample.pem", "sample.key"].map((name) => start + name + tail);
    });
  });
  return [...new Set(paths)].filter((path5) => path5.split("/").every((part) => !/^\.{0,2}$/.test(part)));
}

// src/overlay/path-rules.ts
var OWN_FILES = [`${CHANGES_FOLDER}/*/${WAIVER_FILE_NAME}`, CONFIG_PATH, `${GATE_FOLDER}/**`];
function explicit(glob) {
  return expandBraces(glob).flatMap((choice) => {
    const trimmed = choice.replace(/\/+$/, "");
    const rooted = trimmed.includes("/") ? trimmed.replace(/^\.?\//, "") : `**/${trimmed}`;
    if (choice.endsWith("/") && !rooted.endsWith("**")) return [`${rooted}/**`];
    const isFile = /[^/]\.\w{2,}$|\*$/.test(rooted);
    return isFile ? [rooted] : [rooted, `${rooted}/**`];
  });
}
function pathRules(denyList) {
  const categoryOf = categoryMatcher(denyList);
  const ofConfig = (globs) => globs.filter((glob) => !glob.startsWith("!")).flatMap(explicit);
  const rule = (kind, glob) => ({
    glob,
    kind,
    samples: samplesOf(glob).filter((file) => kind === "protect" || Boolean(categoryOf(file)) === (kind === "deny"))
  });
  const templates = TEMPLATES.map((name) => rule("template", `**/${name}`));
  const exceptions = denyList.except.some((glob) => glob.startsWith("!")) ? [] : ofConfig(denyList.except);
  return [
    ...CATEGORIES.flatMap(({ id, globs }) => [
      ...globs.map((glob) => rule("deny", glob)),
      ...id === "dotenv" ? templates : []
    ]),
    ...ofConfig(denyList.add).map((glob) => rule("deny", glob)),
    ...exceptions.map((glob) => ({ ...rule("except", glob), samples: exceptionSamples(glob) })),
    ...OWN_FILES.map((glob) => rule("protect", glob))
  ].filter(({ samples }) => samples.length > 0);
  function exceptionSamples(glob) {
    const deniedOtherwise = categoryMatcher({ ...denyList, except: [] });
    return [...samplesOf(glob), ...deniedLike(glob)].filter((file) => deniedOtherwise(file) && !categoryOf(file));
  }
}

// src/overlay/read-overlay.ts
var MAX_DENIES = 1e3;
var MAX_EXEMPTIONS = 100;
function readOverlay(host, tree) {
  const overlay = host.read(tree);
  if (overlay.denies.length <= MAX_DENIES && overlay.exemptions.length <= MAX_EXEMPTIONS) return overlay;
  const limit = `${MAX_DENIES} denying or ${MAX_EXEMPTIONS} exempting path rules`;
  throw new ForgeError(`${overlay.anchor.path} has more than ${limit}, too many to check; use wider patterns`);
}

// src/overlay/record-config.ts
var import_yaml2 = require("./gate/yaml.cjs");

// src/config/yaml-file.ts
var import_yaml = require("./gate/yaml.cjs");
var CONFLICT_MARKER = /^(?:<{7}|={7}|>{7})(?: |$)/m;
var SYNTAX_FAULTS = {
  BAD_ALIAS: "a value that starts with * must be quoted",
  BAD_DQ_ESCAPE: "an unknown escape inside double quotes; use single quotes",
  BAD_INDENT: "wrong indentation, or a bracket that is not closed",
  BLOCK_AS_IMPLICIT_KEY: 'wrong indentation, or a value holding ": " that needs quotes',
  DUPLICATE_KEY: "a key appears twice",
  MISSING_CHAR: "a quote, bracket, colon or dash is missing",
  MULTIPLE_DOCS: "more than one document",
  TAB_AS_INDENT: "a tab is used for indentation; use spaces"
};
function parseYamlFile(text2, schema = "core") {
  const source = text2.replaceAll(/\r\n?/g, "\n");
  const lineCounter = new import_yaml.LineCounter();
  const document = (0, import_yaml.parseDocument)(source, { lineCounter, schema, prettyErrors: false, logLevel: "error" });
  const lineAt2 = (offset) => lineCounter.linePos(offset).line;
  return {
    text: text2,
    document,
    fault: findFault(source, document, lineAt2),
    lineOf: (path5) => lineAt2(offsetOf(document, path5))
  };
}
function findFault(source, document, lineAt2) {
  const conflict = source.search(CONFLICT_MARKER);
  if (conflict >= 0) return { line: lineAt2(conflict), message: "a merge-conflict marker; resolve the conflict" };
  function invalid(offset, code) {
    const line = lineAt2(offset);
    const pasted = pastedOn(source, line);
    const cause = pasted ? `${pasted}; remove it` : SYNTAX_FAULTS[code] ?? "check the quotes and indentation";
    return { line, message: `not valid YAML: ${cause}` };
  }
  const [error] = document.errors;
  if (error) return invalid(error.pos[0], error.code);
  try {
    document.toJS();
    return void 0;
  } catch {
    return invalid(Math.max(0, source.search(/(?<=^[^#\n]*[-:[,] *)\*/m)), "BAD_ALIAS");
  }
}
function offsetOf(document, path5) {
  let node = document.contents;
  let offset = 0;
  for (const step of path5) {
    const pair = (0, import_yaml.isMap)(node) ? node.items.find(({ key }) => (0, import_yaml.isScalar)(key) && String(key.value) === step) : void 0;
    const anchor = (0, import_yaml.isSeq)(node) ? node.items[Number(step)] : pair?.key;
    if (!(0, import_yaml.isNode)(anchor)) break;
    offset = anchor.range?.[0] ?? offset;
    node = pair ? pair.value : anchor;
  }
  return offset;
}

// src/overlay/record-config.ts
function recordChoices(draft, config, { adapters, mode, hook }) {
  let text2 = draft.text(CONFIG_PATH) ?? "version: 1\n";
  const known = config.adapters ?? [];
  const added = adapters.filter((adapter) => !known.includes(adapter));
  if (added.length > 0)
    text2 = withItems(text2, added) ?? withValue(text2, "adapters", `[${[...known, ...added].join(", ")}]`);
  if (mode !== config.mode || !nodeAt(text2, "mode")) text2 = withValue(text2, "mode", mode);
  if (hook && !config.hook) text2 = withValue(text2, "hook", "true");
  draft.put(CONFIG_PATH, text2);
}
var contentsOf = (text2) => parseYamlFile(text2).document.contents;
function nodeAt(text2, key) {
  const contents = contentsOf(text2);
  const node = (0, import_yaml2.isMap)(contents) ? contents.get(key, true) : void 0;
  return (0, import_yaml2.isNode)(node) ? node : void 0;
}
function withItems(text2, items) {
  const list2 = nodeAt(text2, "adapters");
  const last = (0, import_yaml2.isSeq)(list2) && !list2.flow ? list2.items.at(-1) : void 0;
  if (!(0, import_yaml2.isNode)(last) || !last.range) return void 0;
  const [start] = last.range;
  const indent = /^ */.exec(text2.slice(text2.lastIndexOf("\n", start - 1) + 1))?.[0];
  const end = `${text2}
`.indexOf("\n", start);
  return text2.slice(0, end) + items.map((item) => `
${indent}- ${item}`).join("") + text2.slice(end);
}
function withValue(text2, key, value) {
  const [start, end] = nodeAt(text2, key)?.range ?? [];
  if (start !== void 0) {
    return `${text2.slice(0, start).trimEnd()} ${value}${text2.slice(end).replace(/^#/, " #")}`;
  }
  const contents = contentsOf(text2);
  const [first = text2.length, last = text2.length] = (0, import_yaml2.isMap)(contents) ? contents.range ?? [] : [];
  if ((0, import_yaml2.isMap)(contents) && contents.flow) {
    return `${text2.slice(0, first + 1)} ${key}: ${value},${text2.slice(first + 1)}`;
  }
  const indent = (0, import_yaml2.isMap)(contents) ? text2.slice(text2.lastIndexOf("\n", first) + 1, first) : "";
  return `${text2.slice(0, last).replace(/(?<=[^\n])$/, "\n")}${indent}${key}: ${value}
${text2.slice(last)}`;
}

// src/overlay/plan.lazy.ts
function presentAdapters(tree) {
  return ADAPTERS.filter((adapter) => HOSTS[adapter].read(tree).present);
}
function installedGateHooks(tree, adapter) {
  return HOSTS[adapter].read(tree).hooks.filter(({ command }) => readCommand(tree, command).gateCall);
}
function planWrite(tree, options = {}) {
  const saved = loadConfig(tree);
  const config = { ...saved, mode: options.mode ?? saved.mode, hook: Boolean(options.hook) || saved.hook };
  const chosen = options.adapters ?? [...saved.adapters ?? [], ...presentAdapters(tree)];
  const adapters = ADAPTERS.filter((adapter) => chosen.length === 0 || chosen.includes(adapter));
  const draft = draftOver(tree);
  const notes = adapters.flatMap(
    (adapter) => writeAdapter(draft, config, adapter, !options.keepMode?.includes(adapter))
  );
  recordChoices(draft, saved, { ...config, adapters });
  return { adapters, changes: draft.changes(), notes, lint: lintTree(draft) };
}
function planFix(tree, options = {}) {
  const config = loadConfig(tree);
  const draft = draftOver(tree);
  let lint = lintTree(tree, options);
  const adapters = lint.adapters.filter((adapter) => lint.problems.some((problem) => problem.adapter === adapter));
  const notes = adapters.flatMap((adapter) => {
    const attempt = draftOver(draft);
    try {
      const isNew = !HOSTS[adapter].read(tree).present;
      const written = writeAdapter(attempt, config, adapter, isNew);
      const after = lintTree(attempt, options);
      if (remaining(after) === remaining(lint)) return [];
      for (const { path: path5 } of attempt.changes()) draft.put(path5, attempt.text(path5));
      lint = after;
      return written;
    } catch (error) {
      if (error.name !== "ForgeError") throw error;
      return [{ adapter, text: messageOf(error) }];
    }
  });
  return { adapters, changes: draft.changes(), notes, lint };
}
var remaining = ({ problems }) => problems.map(({ message }) => message).join("\n");
function writeAdapter(draft, config, adapter, setMode) {
  const host = HOSTS[adapter];
  const overlay = readOverlay(host, draft);
  const keepsBypass = overlay.bypass !== void 0 && !setMode;
  const wantsHook = hookReason(config) !== void 0 || keepsBypass || runsGate({ tree: draft, overlay });
  if (wantsHook || gateCopyIn(draft).size > 0) putGateCopy(draft);
  const hook = wantsHook ? hookNeeds(config) : void 0;
  const notes = host.write(draft, { rules: pathRules(config.deny_list), mode: config.mode, setMode, hook });
  return notes.map((text2) => ({ adapter, text: text2 }));
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  installedGateHooks,
  planFix,
  planWrite,
  presentAdapters
});
