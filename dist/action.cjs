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
      globChars(win322) {
        return win322 === true ? WINDOWS_CHARS : POSIX_CHARS;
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
        const platform2 = navigator.platform.toLowerCase();
        return platform2 === "win32" || platform2 === "windows";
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
    exports2.basename = (path8, { windows } = {}) => {
      const segs = path8.split(windows ? /[\\/]/ : "/");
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
    var isPathSeparator = (code2) => {
      return code2 === CHAR_FORWARD_SLASH || code2 === CHAR_BACKWARD_SLASH;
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
      let isGlob = false;
      let isExtglob = false;
      let isGlobstar = false;
      let braceEscaped = false;
      let backslashes = false;
      let negated = false;
      let negatedExtglob = false;
      let finished = false;
      let braces = 0;
      let prev;
      let code2;
      let token = { value: "", depth: 0, isGlob: false };
      const eos = () => index >= length;
      const peek = () => str.charCodeAt(index + 1);
      const advance = () => {
        prev = code2;
        return str.charCodeAt(++index);
      };
      while (index < length) {
        code2 = advance();
        let next;
        if (code2 === CHAR_BACKWARD_SLASH) {
          backslashes = token.backslashes = true;
          code2 = advance();
          if (code2 === CHAR_LEFT_CURLY_BRACE) {
            braceEscaped = true;
          }
          continue;
        }
        if (braceEscaped === true || code2 === CHAR_LEFT_CURLY_BRACE) {
          braces++;
          while (eos() !== true && (code2 = advance())) {
            if (code2 === CHAR_BACKWARD_SLASH) {
              backslashes = token.backslashes = true;
              advance();
              continue;
            }
            if (code2 === CHAR_LEFT_CURLY_BRACE) {
              braces++;
              continue;
            }
            if (braceEscaped !== true && code2 === CHAR_DOT && (code2 = advance()) === CHAR_DOT) {
              isBrace = token.isBrace = true;
              isGlob = token.isGlob = true;
              finished = true;
              if (scanToEnd === true) {
                continue;
              }
              break;
            }
            if (braceEscaped !== true && code2 === CHAR_COMMA) {
              isBrace = token.isBrace = true;
              isGlob = token.isGlob = true;
              finished = true;
              if (scanToEnd === true) {
                continue;
              }
              break;
            }
            if (code2 === CHAR_RIGHT_CURLY_BRACE) {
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
        if (code2 === CHAR_FORWARD_SLASH) {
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
          const isExtglobChar = code2 === CHAR_PLUS || code2 === CHAR_AT || code2 === CHAR_ASTERISK || code2 === CHAR_QUESTION_MARK || code2 === CHAR_EXCLAMATION_MARK;
          if (isExtglobChar === true && peek() === CHAR_LEFT_PARENTHESES) {
            isGlob = token.isGlob = true;
            isExtglob = token.isExtglob = true;
            finished = true;
            if (code2 === CHAR_EXCLAMATION_MARK && index === start) {
              negatedExtglob = true;
            }
            if (scanToEnd === true) {
              let parens = 0;
              while (eos() !== true && (code2 = advance())) {
                if (code2 === CHAR_BACKWARD_SLASH) {
                  backslashes = token.backslashes = true;
                  advance();
                  continue;
                }
                if (code2 === CHAR_LEFT_PARENTHESES) {
                  parens++;
                  continue;
                }
                if (code2 === CHAR_RIGHT_PARENTHESES && --parens === 0) {
                  finished = true;
                  break;
                }
              }
              continue;
            }
            break;
          }
        }
        if (code2 === CHAR_ASTERISK) {
          if (prev === CHAR_ASTERISK) isGlobstar = token.isGlobstar = true;
          isGlob = token.isGlob = true;
          finished = true;
          if (scanToEnd === true) {
            continue;
          }
          break;
        }
        if (code2 === CHAR_QUESTION_MARK) {
          isGlob = token.isGlob = true;
          finished = true;
          if (scanToEnd === true) {
            continue;
          }
          break;
        }
        if (code2 === CHAR_LEFT_SQUARE_BRACKET) {
          while (eos() !== true && (next = advance())) {
            if (next === CHAR_BACKWARD_SLASH) {
              backslashes = token.backslashes = true;
              advance();
              continue;
            }
            if (next === CHAR_RIGHT_SQUARE_BRACKET) {
              isBracket = token.isBracket = true;
              isGlob = token.isGlob = true;
              finished = true;
              break;
            }
          }
          if (scanToEnd === true) {
            continue;
          }
          break;
        }
        if (opts.nonegate !== true && code2 === CHAR_EXCLAMATION_MARK && index === start) {
          negated = token.negated = true;
          start++;
          continue;
        }
        if (opts.noparen !== true && code2 === CHAR_LEFT_PARENTHESES) {
          isGlob = token.isGlob = true;
          if (scanToEnd === true) {
            let parens = 1;
            while (eos() !== true && (code2 = advance())) {
              if (code2 === CHAR_BACKWARD_SLASH) {
                backslashes = token.backslashes = true;
                advance();
                continue;
              }
              if (code2 === CHAR_LEFT_PARENTHESES) {
                parens++;
                continue;
              }
              if (code2 === CHAR_RIGHT_PARENTHESES && --parens === 0) {
                finished = true;
                break;
              }
            }
            continue;
          }
          break;
        }
        if (isGlob === true) {
          finished = true;
          if (scanToEnd === true) {
            continue;
          }
          break;
        }
      }
      if (opts.noext === true) {
        isExtglob = false;
        isGlob = false;
      }
      let base = str;
      let prefix = "";
      let glob = "";
      if (start > 0) {
        prefix = str.slice(0, start);
        str = str.slice(start);
        lastIndex -= start;
      }
      if (base && isGlob === true && lastIndex > 0) {
        base = str.slice(0, lastIndex);
        glob = str.slice(lastIndex);
      } else if (isGlob === true) {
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
        isGlob,
        isExtglob,
        isGlobstar,
        negated,
        negatedExtglob
      };
      if (opts.tokens === true) {
        state.maxDepth = 0;
        if (!isPathSeparator(code2)) {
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
    var constants3 = require_constants();
    var utils = require_utils();
    var {
      MAX_LENGTH: MAX_LENGTH2,
      POSIX_REGEX_SOURCE,
      REGEX_NON_SPECIAL_CHARS,
      REGEX_SPECIAL_CHARS_BACKREF,
      REPLACEMENTS
    } = constants3;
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
      const max = typeof options.maxExtglobRecursion === "number" ? options.maxExtglobRecursion : constants3.DEFAULT_MAX_EXTGLOB_RECURSION;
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
    var parse = (input, options) => {
      if (typeof input !== "string") {
        throw new TypeError("Expected a string");
      }
      input = REPLACEMENTS[input] || input;
      const opts = { ...options };
      const max = typeof opts.maxLength === "number" ? Math.min(MAX_LENGTH2, opts.maxLength) : MAX_LENGTH2;
      let len = input.length;
      if (len > max) {
        throw new SyntaxError(`Input length: ${len}, exceeds maximum allowed length: ${max}`);
      }
      const bos = { type: "bos", value: "", output: opts.prepend || "" };
      const tokens = [bos];
      const capture = opts.capture ? "" : "?:";
      const PLATFORM_CHARS = constants3.globChars(opts.windows);
      const EXTGLOB_CHARS = constants3.extglobChars(PLATFORM_CHARS);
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
      const remaining = () => input.slice(state.index + 1);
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
          const open2 = tokens[token.tokensIndex];
          open2.type = "text";
          open2.value = literal;
          open2.output = safeOutput || utils.escapeRegex(literal);
          for (let i = token.tokensIndex + 1; i < tokens.length; i++) {
            tokens[i].value = "";
            tokens[i].output = "";
            delete tokens[i].suffix;
          }
          state.output = token.output + open2.output;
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
          if (extglobStar !== star || eos() || /^\)+$/.test(remaining())) {
            output = token.close = `)$))${extglobStar}`;
          }
          if (token.inner.includes("*") && (rest = remaining()) && /^\.[^\\/.]+$/.test(rest)) {
            const expression = parse(rest, { ...options, fastpaths: false }).output;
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
          const match = /^\\+/.exec(remaining());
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
                const posix2 = POSIX_REGEX_SOURCE[rest2];
                if (posix2) {
                  prev.value = pre + posix2;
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
          if (opts.nobracket === true || !remaining().includes("]")) {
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
          const open2 = {
            type: "brace",
            value,
            output: "(",
            outputIndex: state.output.length,
            tokensIndex: state.tokens.length
          };
          braces.push(open2);
          push(open2);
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
            if (prev.value === "(" && !/[!=<:]/.test(next) || next === "<" && !/<([!=]|\w+>)/.test(remaining())) {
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
          const match = REGEX_NON_SPECIAL_CHARS.exec(remaining());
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
        let rest = remaining();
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
    parse.fastpaths = (input, options) => {
      const opts = { ...options };
      const max = typeof opts.maxLength === "number" ? Math.min(MAX_LENGTH2, opts.maxLength) : MAX_LENGTH2;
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
      } = constants3.globChars(opts.windows);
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
    module2.exports = parse;
  }
});

// node_modules/picomatch/lib/picomatch.js
var require_picomatch = __commonJS({
  "node_modules/picomatch/lib/picomatch.js"(exports2, module2) {
    "use strict";
    var scan = require_scan();
    var parse = require_parse();
    var utils = require_utils();
    var constants3 = require_constants();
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
      const posix2 = opts.windows;
      const regex = isState ? picomatch3.compileRe(glob, options) : picomatch3.makeRe(glob, options, false, true);
      const state = regex.state;
      delete regex.state;
      let isIgnored = () => false;
      if (opts.ignore) {
        const ignoreOpts = { ...options, ignore: null, onMatch: null, onResult: null };
        isIgnored = picomatch3(opts.ignore, ignoreOpts, returnState);
      }
      const matcher = (input, returnObject = false) => {
        const { isMatch, match, output } = picomatch3.test(input, regex, options, { glob, posix: posix2 });
        const result = { glob, state, regex, posix: posix2, input, output, match, isMatch };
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
    picomatch3.test = (input, regex, options, { glob, posix: posix2 } = {}) => {
      if (typeof input !== "string") {
        throw new TypeError("Expected input to be a string");
      }
      if (input === "") {
        return { isMatch: false, output: "" };
      }
      const opts = options || {};
      const format = opts.format || (posix2 ? utils.toPosixSlashes : null);
      let match = input === glob;
      let output = match && format ? format(input) : input;
      if (match === false) {
        output = format ? format(input) : input;
        match = output === glob;
      }
      if (match === false || opts.capture === true) {
        if (opts.matchBase === true || opts.basename === true) {
          match = picomatch3.matchBase(input, regex, options, posix2);
        } else {
          match = regex.exec(output);
        }
      }
      return { isMatch: Boolean(match), match, output };
    };
    picomatch3.matchBase = (input, glob, options, posix2 = options && options.windows) => {
      const regex = glob instanceof RegExp ? glob : picomatch3.makeRe(glob, options);
      return regex.test(utils.basename(input, { windows: posix2 }));
    };
    picomatch3.isMatch = (str, patterns, options) => picomatch3(patterns, options)(str);
    picomatch3.parse = (pattern, options) => {
      if (Array.isArray(pattern)) return pattern.map((p) => picomatch3.parse(p, options));
      return parse(pattern, { ...options, fastpaths: false });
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
        parsed.output = parse.fastpaths(input, options);
      }
      if (!parsed.output) {
        parsed = parse(input, options);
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
    picomatch3.constants = constants3;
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

// src/action/main.ts
var import_node_fs12 = require("node:fs");
var import_node_os2 = require("node:os");
var import_node_path10 = __toESM(require("node:path"), 1);

// src/action/checkout.ts
var import_node_fs = require("node:fs");
var import_node_path = __toESM(require("node:path"), 1);

// src/errors.ts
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

// src/sources/git.ts
var import_node_child_process = require("node:child_process");
var GLOBAL_OPTIONS = ["--no-replace-objects", "--no-optional-locks", "--literal-pathspecs"];
var processOptions = ({ root, env }) => ({
  cwd: root,
  env: { ...process.env, LC_ALL: "C", GIT_TERMINAL_PROMPT: "0", ...env },
  maxBuffer: Number.POSITIVE_INFINITY
});
function tryGit(repository, args, options = {}) {
  const { status, stdout, stderr, error: error2 } = (0, import_node_child_process.spawnSync)("git", [...GLOBAL_OPTIONS, ...args], {
    ...processOptions(repository),
    input: options.input,
    timeout: options.timeoutMs
  });
  if (codeOf(error2) === "ENOENT") throw new ForgeError("git was not found on the PATH; install it");
  return { ok: status === 0, stdout, stderr: stderr?.toString().trim() || (error2?.message ?? "") };
}
function gitInBackground(repository, args) {
  return new Promise((resolve2, reject) => {
    (0, import_node_child_process.execFile)(
      "git",
      [...GLOBAL_OPTIONS, ...args],
      { ...processOptions(repository), encoding: "buffer" },
      (error2, stdout, stderr) => {
        if (error2) reject(gitFailure(args, stderr.toString() || error2.message));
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
  return new ForgeError(`git ${args[0]} failed: ${stderr.trim() || "it gave no reason"}`);
}
function gitLine(repository, args) {
  const { ok, stdout } = tryGit(repository, args);
  return ok && stdout.toString().replace(/\r?\n$/, "") || void 0;
}
function gitRecords(repository, args, options = {}) {
  return git(repository, args, options).toString().split("\0").slice(0, -1);
}
function resolveCommit(repository, revision) {
  return gitLine(repository, ["rev-parse", "--quiet", "--verify", "--end-of-options", `${revision}^{commit}`]);
}

// src/action/checkout.ts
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
  if (!(0, import_node_fs.existsSync)(import_node_path.default.join(workspace, ".git"))) {
    throw new ForgeError(
      "there is no checkout in the workspace: run actions/checkout before this step, without its `path` input, on a runner that has git"
    );
  }
  const repository = { root: workspace, env: settingsAsEnv([["safe.directory", workspace.replaceAll(import_node_path.default.sep, "/")]]) };
  const facts = git(repository, ["rev-parse", "--show-object-format", "--git-common-dir"]).toString();
  const [objectFormat = "", commonFolder = ""] = facts.split(/\r?\n/);
  const inGitFolder = (name) => import_node_path.default.resolve(workspace, commonFolder, name);
  const settings = localSettings(repository);
  return {
    repository,
    head: resolveCommit(repository, "HEAD"),
    objectFormat,
    objectFolder: settings.some(([key]) => PARTIAL_KEY.test(key)) ? void 0 : inGitFolder("objects"),
    shallow: (0, import_node_fs.existsSync)(inGitFolder("shallow")) ? (0, import_node_fs.readFileSync)(inGitFolder("shallow"), "utf8") : "",
    hasOrigin: settings.some(([key]) => key === ORIGIN_KEY),
    transport: settings.filter(([key]) => TRANSPORT_KEY.test(key)).map(([key, value]) => [
      key,
      key === ORIGIN_KEY && /^\.\.?(?:[/\\]|$)/.test(value) ? import_node_path.default.resolve(workspace, value) : value
    ])
  };
}

// src/action/context.ts
var import_node_fs2 = require("node:fs");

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
function decodeApiDecoders(input, loose, format) {
  if (format === "uint16") {
    if (!(input instanceof Uint16Array)) throw new TypeError("Expected an Uint16Array");
  } else if (format === "uint8-le" || format === "uint8-be") {
    assertU8(input);
    if (input.byteLength % 2 !== 0) throw new TypeError("Expected even number of bytes");
  } else {
    throw new TypeError("Unknown format");
  }
  const le = format === "uint8-le" || format === "uint16" && isLE;
  return (le ? loose ? looseLE : fatalLE : loose ? looseBE : fatalBE).decode(input);
}

// node_modules/@exodus/bytes/utf16.node.js
if (Buffer.TYPED_ARRAY_SUPPORT) throw new Error("Unexpected Buffer polyfill");
var { isWellFormed, toWellFormed } = String.prototype;
var swapped = (x, swap) => {
  const b = Buffer.from(x.buffer, x.byteOffset, x.byteLength);
  return swap ? Buffer.from(b).swap16() : b;
};
function decodeNode(input, loose = false, format = "uint16") {
  let ble;
  if (format === "uint16") {
    if (!(input instanceof Uint16Array)) throw new TypeError("Expected an Uint16Array");
    ble = swapped(input, !isLE);
  } else if (format === "uint8-le" || format === "uint8-be") {
    assertU8(input);
    if (input.byteLength % 2 !== 0) throw new TypeError("Expected even number of bytes");
    ble = swapped(input, format === "uint8-be");
  } else {
    throw new TypeError("Unknown format");
  }
  const str = ble.ucs2Slice(0, ble.byteLength);
  if (loose) return toWellFormed.call(str);
  if (isWellFormed.call(str)) return str;
  throw new TypeError(E_STRICT);
}
var decode = isDeno ? decodeApiDecoders : decodeNode;
var utf16toStringLoose = (arr, format = "uint16") => decode(arr, true, format);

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

// src/action/context.ts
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
    return file ? JSON.parse(decodeText((0, import_node_fs2.readFileSync)(file)).trim() || "{}") ?? {} : {};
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
      pullRequest: { number: Number(pull?.number ?? payload.number), author: pull?.user?.login }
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

// src/detect/finding.ts
var KINDS = ["secret", "prompt-injection", "pii"];
var SEVERITIES = ["high", "medium"];
var SEVERITY_OF_KIND = { secret: "high", "prompt-injection": "high", pii: "medium" };
var namesRule = (ids, id) => ids?.some((named) => named.toLowerCase() === id.toLowerCase()) ?? false;

// src/secscan/shard.ts
function parseShard(text2) {
  const [index = 0, count = 0] = text2.match(/^\s*(\d{1,4})\s*\/\s*(\d{1,4})\s*$/)?.slice(1).map(Number) ?? [];
  return index >= 1 && index <= count ? { index, count } : void 0;
}
function isInShard(path8, { index, count }) {
  let hash = 2166136261;
  for (let at = 0; at < path8.length; at++) hash = Math.imul(hash ^ path8.charCodeAt(at), 16777619);
  return (Math.imul(hash ^ hash >>> 15, 2654435761) >>> 8) % count === index - 1;
}

// src/action/inputs.ts
var SCOPES = ["changed", "new", "all"];
var OVERLAY_LEVELS = ["error", "warn", "off"];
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
    scope: choice("scope", SCOPES),
    paths: getMultilineInput("paths").filter((line) => line !== "" && !line.startsWith("#")),
    history: choice("history", ["true", "false"]) === "true",
    shard: shardInput(),
    overlay: choice("overlay", OVERLAY_LEVELS),
    waiverTrust: choice("waiver-trust", WAIVER_TRUSTS),
    mode: choice("mode", MODES),
    sarifFile: getInput("sarif-file"),
    uploadSarif: choice("upload-sarif", ["false", "true"]) === "true"
  };
}

// src/overlay/lint.lazy.ts
var chunk;
var lintChange = (...args) => (chunk ??= require("./overlay-lint.cjs")).lintChange(...args);
var lintRules = (...args) => (chunk ??= require("./overlay-lint.cjs")).lintRules(...args);
var lintTree = (...args) => (chunk ??= require("./overlay-lint.cjs")).lintTree(...args);

// src/product.ts
var PRODUCT_NAME = "Forge Guardrails";
var VERSION = "1.0.0";
var RELEASE = { repository: "forge-guardrails/forge-guardrails", tag: "v1" };
var HOMEPAGE = `https://github.com/${RELEASE.repository}`;
var ACTION_REFERENCE = `${RELEASE.repository}@${RELEASE.tag}`;
var NPX_COMMAND = `npx github:${RELEASE.repository}#${RELEASE.tag}`;
var CONFIG_PATH = ".forge/guardrails.yaml";
var CHANGES_FOLDER = ".forge/changes";
var WAIVER_FILE_NAME = "secscan.yaml";

// src/detect/scan.lazy.ts
var chunk2;
var createScanner = (...args) => (chunk2 ??= require("./gate/detect-scan.cjs")).createScanner(...args);
var listRules = (...args) => (chunk2 ??= require("./gate/detect-scan.cjs")).listRules(...args);
var redact = (...args) => (chunk2 ??= require("./gate/detect-scan.cjs")).redact(...args);
var unreadableArchiveFinding = (...args) => (chunk2 ??= require("./gate/detect-scan.cjs")).unreadableArchiveFinding(...args);

// src/secscan/change-name.ts
var MAX_LENGTH = 100;
var DEFAULT_CHANGE = "default";
var PLAIN_WORDS = /^(?:(?:[a-z]{1,15}|\d{1,6})(?:[-/]|$))*$/;
function changeNameOfBranch(branch = "") {
  const safe = (PLAIN_WORDS.test(branch) ? branch : redact(branch)).replaceAll(/[^\p{L}\p{N}._-]+/gu, "-").slice(0, MAX_LENGTH);
  return safe.replaceAll(/^[.-]+|[.-]+$/g, "") || DEFAULT_CHANGE;
}
function checkedChangeName(name) {
  const escapes = /^[/\\]|^[A-Za-z]:/.test(name) || name.split(/[/\\]/).some((part) => /^\s*\.*\s*$/.test(part));
  if (escapes)
    throw new ForgeError(`a change's name must be a folder's name inside ${CHANGES_FOLDER}/, such as "checkout"`);
  return changeNameOfBranch(name);
}
var waiverFileOf = (change) => `${CHANGES_FOLDER}/${change}/${WAIVER_FILE_NAME}`;

// src/sources/links.ts
var import_node_path2 = require("node:path");
var MAX_LINKS = 16;
function resolve(tree, start, names, budget = { links: MAX_LINKS }) {
  let path8 = start;
  for (const name of names) {
    const step = import_node_path2.posix.join(path8, name);
    if (step === "..") return { deadEnd: step };
    const target = tree.linkAt(step);
    if (target === void 0) {
      path8 = step;
      continue;
    }
    if (import_node_path2.win32.isAbsolute(target) || budget.links-- <= 0) return { deadEnd: step };
    const end = resolve(tree, path8, target.split("/").filter(Boolean), budget);
    if ("deadEnd" in end || end.path === "." || !tree.has(end.path)) return { deadEnd: step };
    path8 = end.path;
  }
  return { path: path8 };
}
function followingLinks(tree) {
  return {
    read(path8) {
      const end = resolve(tree, ".", path8.split("/"));
      return "path" in end ? tree.read(end.path) : void 0;
    },
    list(path8) {
      const end = resolve(tree, ".", path8.split("/"));
      if ("deadEnd" in end) return end.deadEnd === ".." ? [] : [{ path: end.deadEnd, type: "symlink" }];
      return tree.list(end.path).map((entry) => ({ ...entry, path: path8 + entry.path.slice(end.path.length) }));
    }
  };
}

// src/sources/tree.ts
var EMPTY_TREE = { read: () => void 0, list: () => [] };
var isRegularFile = ({ type }) => type === "file" || type === "executable";
var DEAD_LINK = "a symbolic link that is absolute, leads out of the project or leads to nothing";
var isDeadLink = (tree, path8) => !tree.read(path8) && tree.list(path8).some(({ type }) => type === "symlink");
function differsAt(path8, one, other) {
  const [a, b] = [one, other].map((tree) => {
    const bytes = tree.read(path8);
    return bytes ? Buffer.from(bytes).toString("latin1").replaceAll("\r", "") : isDeadLink(tree, path8);
  });
  return a !== b;
}

// src/sources/git-tree.ts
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
function listCommit(repository, commit, paths = []) {
  return parseEntries(gitRecords(repository, ["ls-tree", "-r", "-z", "--full-tree", commit, "--", ...paths]), 2);
}
function listIndex(repository, paths = []) {
  return parseEntries(gitRecords(repository, ["ls-files", "--stage", "-z", "--", ...paths]), 1);
}
function readObjects(repository, oids) {
  if (oids.length === 0) return [];
  const output = git(repository, ["cat-file", "--batch"], { input: `${oids.join("\n")}
` });
  let offset = 0;
  return oids.map((oid) => {
    const start = output.indexOf("\n", offset) + 1;
    const size = objectSize(oid, output.toString("latin1", offset, start - 1));
    offset = start + size + 1;
    return output.subarray(start, start + size);
  });
}
function objectSize(name, header) {
  const size = Number(header.split(" ")[2]);
  if (Number.isNaN(size))
    throw new ForgeError(`git has no object for ${name}; the repository is incomplete or corrupt`);
  return size;
}
function commitTree(repository, commit) {
  let top;
  const listings = /* @__PURE__ */ new Map();
  const contents = /* @__PURE__ */ new Map();
  const wanted = /* @__PURE__ */ new Set();
  function listingFor(path8) {
    top ??= parseEntries(gitRecords(repository, ["ls-tree", "-z", "--full-tree", commit]), 2);
    const [name = ""] = path8.split("/");
    if (!listings.has(name)) {
      const entries = top.some((entry) => entry.path === name) ? listCommit(repository, commit, [name]) : [];
      listings.set(name, new Map(entries.map((entry) => [entry.path, entry])));
    }
    return listings.get(name);
  }
  const entriesAt = (path8) => [...listingFor(path8).values()].filter((entry) => entry.path === path8 || entry.path.startsWith(`${path8}/`));
  function contentOf2({ oid }) {
    if (!contents.has(oid)) {
      const oids = wanted.has(oid) ? [...wanted].filter((each) => !contents.has(each)) : [oid];
      for (const [index, bytes] of readObjects(repository, oids).entries()) contents.set(oids[index] ?? "", bytes);
    }
    return contents.get(oid);
  }
  return followingLinks({
    list(path8) {
      const entries = entriesAt(path8);
      for (const { oid } of entries.filter(isRegularFile)) wanted.add(oid);
      return entries;
    },
    read(path8) {
      const entry = listingFor(path8).get(path8);
      return entry && isRegularFile(entry) ? contentOf2(entry) : void 0;
    },
    has: (path8) => entriesAt(path8).some(({ type }) => type !== "submodule"),
    linkAt(path8) {
      const entry = listingFor(path8).get(path8);
      return entry?.type === "symlink" ? contentOf2(entry)?.toString() : void 0;
    }
  });
}

// src/secscan/pool.ts
var import_node_os = require("node:os");
var import_node_path4 = require("node:path");
var import_node_worker_threads = require("node:worker_threads");

// src/sources/measure.ts
var import_node_fs4 = require("node:fs");

// src/sources/disk-tree.ts
var import_node_fs3 = require("node:fs");
var import_node_path3 = require("node:path");
var ABSENT = ["ENOENT", "ENOTDIR", "EISDIR"];
function unreadable(path8, error2) {
  return new ForgeError(`cannot read ${path8} (${codeOf(error2) ?? "unknown cause"})`);
}
function unlessAbsent(path8, read) {
  try {
    return read();
  } catch (error2) {
    if (ABSENT.includes(codeOf(error2) ?? "")) return void 0;
    throw unreadable(path8, error2);
  }
}
var diskTree = (root) => followingLinks(filesOnDisk(root));
function filesOnDisk(root) {
  const statsAt = (path8) => unlessAbsent(path8, () => (0, import_node_fs3.lstatSync)((0, import_node_path3.join)(root, path8)));
  function list(path8) {
    const stats = statsAt(path8);
    if (!stats) return [];
    if (stats.isSymbolicLink()) return [{ path: path8, type: "symlink" }];
    if (!stats.isDirectory()) return [{ path: path8, type: stats.mode & 64 ? "executable" : "file" }];
    const names = unlessAbsent(path8, () => (0, import_node_fs3.readdirSync)((0, import_node_path3.join)(root, path8))) ?? [];
    return names.sort().flatMap((name) => list(`${path8}/${name}`));
  }
  return {
    list,
    read: (path8) => unlessAbsent(path8, () => (0, import_node_fs3.readFileSync)((0, import_node_path3.join)(root, path8))),
    has: (path8) => statsAt(path8) !== void 0,
    linkAt: (path8) => statsAt(path8)?.isSymbolicLink() ? (0, import_node_fs3.readlinkSync)((0, import_node_path3.join)(root, path8)).replaceAll(import_node_path3.sep, "/") : void 0
  };
}

// src/sources/file.ts
function fileAt(rawPath) {
  if (!/[\x80-\xff]/.test(rawPath)) return { path: rawPath };
  const path8 = Buffer.from(rawPath, "latin1").toString();
  return path8.includes("\uFFFD") ? { path: path8, rawPath } : { path: path8 };
}
function locationOf(root, { path: path8, rawPath }) {
  return rawPath ? Buffer.concat([Buffer.from(`${root}/`), Buffer.from(rawPath, "latin1")]) : `${root}/${path8}`;
}

// src/sources/measure.ts
function measured({ path: path8, rawPath, oid, commit }, type, size) {
  return { path: path8, rawPath, oid, commit, type, size: Math.min(size, 2 ** 30) | 0 };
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
    const stats = unlessAbsent(file.path, () => (file.named ? import_node_fs4.statSync : import_node_fs4.lstatSync)(locationOf(repository.root, file)));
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

// src/digest.lazy.ts
var chunk3;
var sha256 = (...args) => (chunk3 ??= require("./gate/digest.cjs")).sha256(...args);

// src/sources/archive-kind.ts
var MAX_EXPANDED_BYTES = 200 * 1024 * 1024;
var TAR_BLOCK = 512;
var TAR_MAGIC_AT = 257;
var TAR_CHECKSUM_AT = 148;
var TAR_CHECKSUM_LENGTH = 8;
var holds = (bytes, at, magic) => [...magic].every((character, index) => bytes[at + index] === character.charCodeAt(0));
function isTarHeader(bytes) {
  const checksumEnd = TAR_CHECKSUM_AT + TAR_CHECKSUM_LENGTH;
  if (bytes.length < TAR_BLOCK || bytes[checksumEnd - 1] !== 0 && bytes[checksumEnd - 2] !== 0) return false;
  let sum = 0;
  for (let at = 0; at < TAR_BLOCK; at++)
    sum += at >= TAR_CHECKSUM_AT && at < checksumEnd ? 32 : bytes[at];
  return sum === Number.parseInt(String.fromCharCode(...bytes.subarray(TAR_CHECKSUM_AT, checksumEnd)), 8);
}
function archiveKind(firstBytes) {
  if (firstBytes[0] === 80 && ["PK", "PK", "PK\x07\b"].some((magic) => holds(firstBytes, 0, magic))) {
    return "zip";
  }
  if (firstBytes[0] === 31 && holds(firstBytes, 1, "\x8B\b")) return "gzip";
  const hasTarMagic = firstBytes[TAR_MAGIC_AT] === 117 && ["ustar\0", "ustar  \0"].some((magic) => holds(firstBytes, TAR_MAGIC_AT, magic));
  return hasTarMagic || isTarHeader(firstBytes) ? "tar" : void 0;
}
var isArchive = (firstBytes) => archiveKind(firstBytes) !== void 0;

// src/sources/archives.lazy.ts
var chunk4;
var walkArchive = (...args) => (chunk4 ??= require("./sources-archives.cjs")).walkArchive(...args);

// src/sources/read.ts
var import_node_fs5 = require("node:fs");
function readEach(repository, files, visit) {
  const oids = [...new Set(files.flatMap(({ oid }) => oid ?? []))];
  const objects = new Map(readObjects(repository, oids).map((bytes, index) => [oids[index], bytes]));
  for (const file of files) {
    const object = objects.get(file.oid);
    if (object) visit(file, contentOf(file.type === "message" ? messageOfCommit(object) : object));
    else readFromDisk(repository.root, file, (content) => visit(file, content));
  }
}
var messageOfCommit = (commit) => commit.subarray(commit.indexOf("\n\n") + 2);
var scratch = Buffer.alloc(0);
function readFromDisk(root, file, visit) {
  const attempt = (operation) => {
    try {
      return operation();
    } catch (error2) {
      throw unreadable(file.path, error2);
    }
  };
  const location = locationOf(root, file);
  if (file.type === "symlink") {
    visit(contentOf(attempt(() => (0, import_node_fs5.readlinkSync)(location, "buffer"))));
    return;
  }
  const descriptor2 = attempt(() => (0, import_node_fs5.openSync)(location, "r"));
  function read(start, end) {
    const length = end - start;
    if (scratch.length < length) scratch = Buffer.allocUnsafeSlow(length);
    for (let filled = 0; filled < length; ) {
      const count = attempt(() => (0, import_node_fs5.readSync)(descriptor2, scratch, filled, length - filled, start + filled));
      if (count === 0) throw new ForgeError(`${file.path} changed while it was read; scan again`);
      filled += count;
    }
    return scratch.subarray(0, length);
  }
  try {
    visit(file.size <= WHOLE_READ_SIZE ? contentOf(read(0, file.size)) : { size: file.size, read });
  } finally {
    (0, import_node_fs5.closeSync)(descriptor2);
  }
}
var WHOLE_READ_SIZE = 1024 * 1024;

// src/secscan/inspect.ts
var SIGNATURE_SIZE = 512;
var LFS_POINTER = /^version https:\/\/git-lfs\.github\.com\/spec\/v1\r?\noid sha256:[0-9a-f]{64}\r?\nsize \d+\r?\n?$/;
var emptyInspection = () => ({ sightings: [], skipped: [], files: 0, bytes: 0 });
function inspectFiles(repository, files, detection, inspection) {
  const scan = createScanner(detection.kinds, detection.custom);
  readEach(repository, files, ({ path: path8, type, commit }, content) => {
    const record = (findings) => {
      for (const finding of findings) inspection.sightings.push(commit ? { ...finding, commit } : finding);
    };
    const signature = content.read(0, Math.min(content.size, SIGNATURE_SIZE));
    const reason = type === "symlink" ? "symlink" : isLfsPointer(signature, content) ? "lfs-pointer" : void 0;
    if (reason) inspection.skipped.push({ path: path8, reason });
    else if (type !== "message") {
      inspection.files++;
      inspection.bytes += content.size;
    }
    if (!isArchive(signature)) return record(scan(content, { path: path8 }));
    const archive = content.read(0, content.size);
    const causes = walkArchive(
      archive,
      path8,
      (entry, bytes) => record(scan(contentOf(bytes), { path: path8, entry: entry || void 0 }))
    );
    if (causes.length > 0) record([unreadableArchiveFinding(path8, sha256(archive), causes)]);
  });
}
var isLfsPointer = (signature, { size }) => size < SIGNATURE_SIZE && LFS_POINTER.test(signature.toString("latin1"));

// src/secscan/batches.ts
var NEXT_BATCH = 0;
var FILES_DONE = 1;
var FILE_OVERHEAD = 2048;
var DISK_BATCH_WEIGHT = 512 * 1024;
var OBJECT_BATCH_WEIGHT = 8 * 1024 * 1024;
var weightOf = (files) => files.reduce((sum, { size }) => sum + size + FILE_OVERHEAD, 0);
function createJob(repository, detection, files) {
  const ordered = files.toSorted(
    (a, b) => b.size - a.size || Number((a.oid ?? "") > (b.oid ?? "")) - Number((a.oid ?? "") < (b.oid ?? ""))
  );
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

// src/secscan/pool.ts
var MAX_FILE_MEGABYTES = 200;
var WEIGHT_PER_THREAD = 12 * 1024 * 1024;
var MAX_THREADS = 8;
var isOversized = ({ size }) => size > MAX_FILE_MEGABYTES * 1024 * 1024;
async function inspectAll(repository, files, detection, { onProgress, passOverOversized }) {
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
  const threads = Math.min(
    Math.floor(weightOf(readable) / WEIGHT_PER_THREAD),
    job.batches.length,
    (0, import_node_os.availableParallelism)(),
    MAX_THREADS
  );
  const parts = await runOnThreads(job, threads, (done) => onProgress?.(done, readable.length));
  const unread = [
    ...files.filter(({ type }) => type === "submodule").map(({ path: path8 }) => ({ path: path8, reason: "submodule" })),
    ...special.map(({ path: path8 }) => ({ path: path8, reason: "special-file" }))
  ];
  return {
    sightings: parts.flatMap((part) => part.sightings),
    skipped: unread.concat(parts.flatMap((part) => part.skipped)),
    files: parts.reduce((sum, part) => sum + part.files, 0),
    bytes: parts.reduce((sum, part) => sum + part.bytes, 0)
  };
}
async function runOnThreads(job, threads, onProgress) {
  const workers = Array.from(
    { length: threads - 1 },
    () => new import_node_worker_threads.Worker((0, import_node_path4.join)(__dirname, "worker.cjs"), { workerData: job })
  );
  const results = workers.map(resultOf);
  try {
    return await Promise.all([...results, (async () => drain(job, onProgress))()]);
  } finally {
    for (const worker of workers) void worker.terminate();
  }
}
function resultOf(worker) {
  return new Promise((resolve2, reject) => {
    const fail = (cause) => reject(new ForgeError(`a scan worker stopped: ${cause}`));
    worker.once("message", resolve2);
    worker.once("error", (error2) => fail(messageOf(error2)));
    worker.once("exit", (code2) => fail(`exit code ${code2}`));
  });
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

// src/sources/paths.ts
var import_node_fs8 = require("node:fs");
var import_node_path6 = __toESM(require("node:path"), 1);
var import_picomatch2 = __toESM(require_picomatch2(), 1);

// src/sources/globs.ts
var import_picomatch = __toESM(require_picomatch2(), 1);
var withLiteralParentheses = (glob) => glob.replaceAll(/(?<![\\!?*+@])\(([^()|]*)\)/g, "[(]$1[)]");
function globMatcher(globs) {
  const expand = (glob) => {
    const trimmed = withLiteralParentheses(glob).replace(/\/+$/, "");
    const rooted = trimmed.includes("/") ? trimmed.replace(/^\.?\//, "") : `**/${trimmed}`;
    return trimmed === "." ? ["**"] : [rooted, `${rooted}/**`];
  };
  const included = globs.filter((glob) => !glob.startsWith("!")).flatMap(expand);
  const ignore = globs.filter((glob) => glob.startsWith("!")).flatMap((glob) => expand(glob.slice(1)));
  if (globs.length === 0) return () => false;
  const matches = (0, import_picomatch.default)(included.length > 0 ? included : "**", { dot: true, windows: false, flags: "s", ignore });
  return (path8) => matches(path8);
}

// src/sources/root.ts
var import_node_fs6 = require("node:fs");
var import_node_path5 = __toESM(require("node:path"), 1);
function findRepositoryRoot(folder) {
  for (let current = import_node_path5.default.resolve(folder); ; current = import_node_path5.default.dirname(current)) {
    if (isRepository(current)) return current;
    if (current === import_node_path5.default.dirname(current)) return void 0;
  }
}
function isRepository(folder) {
  const marker = import_node_path5.default.join(folder, ".git");
  return (0, import_node_fs6.existsSync)(marker) && ((0, import_node_fs6.statSync)(marker).isFile() || (0, import_node_fs6.existsSync)(import_node_path5.default.join(marker, "HEAD")));
}

// src/sources/worktree.ts
var import_node_fs7 = require("node:fs");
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
async function changedFiles(repository, base) {
  const [changes, untracked] = await Promise.all([changesInWorktree(repository, base), untrackedFiles(repository)]);
  const tracked = changes.filter(({ deleted }) => !deleted).map(
    ({ file: { oid, type, ...file } }) => type === "submodule" ? { ...file, type } : { ...file, standInOid: oid }
  );
  return [...tracked, ...untracked];
}
function walkFolder(folder, rawPrefix = "", found = []) {
  const here = fileAt(rawPrefix);
  for (const entry of entriesOf(locationOf(folder, here), here.path || folder)) {
    if (entry.name === ".git") continue;
    if (entry.isDirectory()) walkFolder(folder, `${rawPrefix}${entry.name}/`, found);
    else found.push(fileAt(rawPrefix + entry.name));
  }
  return found;
}
function entriesOf(location, shownPath) {
  try {
    return (0, import_node_fs7.readdirSync)(location, { withFileTypes: true, encoding: "latin1" });
  } catch (error2) {
    throw unreadable(shownPath, error2);
  }
}

// src/sources/paths.ts
async function namedFiles(root, cwd, names) {
  const found = [];
  for (const name of names) found.push(await filesNamed(root, cwd, name));
  return { files: found.flat(), emptyFolders: names.filter((_, index) => found[index]?.length === 0) };
}
async function filesNamed(root, cwd, name) {
  const target = import_node_path6.default.resolve(cwd, name);
  const stats = unlessAbsent(name, () => (0, import_node_fs8.statSync)(target));
  if (!stats) return globbedFiles(root, cwd, name);
  if (stats.isFile()) return [{ path: fromRoot(root, import_node_path6.default.dirname(target)) + import_node_path6.default.basename(target), named: true }];
  if (!stats.isDirectory()) throw new ForgeError(`${name} is neither a file nor a folder`);
  return below(fromRoot(root, target), await filesIn(target));
}
function namedPathMatcher(root, cwd, names) {
  const named = names.map((name) => import_node_path6.default.relative(root, import_node_path6.default.resolve(cwd, name)).replaceAll(import_node_path6.default.sep, "/"));
  const matches = globMatcher(named.map((name) => name ? `/${name}` : "."));
  return (file) => matches(file) || named.some((name) => `${file}/`.startsWith(`${name}/`));
}
async function globbedFiles(root, cwd, name) {
  const { base, glob } = import_picomatch2.default.scan(withLiteralParentheses(name.replaceAll(import_node_path6.default.sep, "/")));
  if (!glob) throw new ForgeError(`no such file or folder: ${name}`);
  const folder = import_node_path6.default.resolve(cwd, base);
  const matches = (0, import_picomatch2.default)(glob, { dot: true, flags: "s" });
  const isFolder = unlessAbsent(name, () => (0, import_node_fs8.statSync)(folder))?.isDirectory();
  const inMatchingFolder = (0, import_picomatch2.default)(`${glob}/**/*`, { dot: true, flags: "s" });
  const found = isFolder ? (await filesIn(folder)).filter((file) => matches(file.path) || inMatchingFolder(file.path)) : [];
  if (found.length === 0) throw new ForgeError(`no file matches ${name} (a glob leaves out what git ignores)`);
  return below(fromRoot(root, folder), found);
}
async function filesIn(folder) {
  if (!findRepositoryRoot((0, import_node_fs8.realpathSync)(folder))) return walkFolder(folder);
  const untracked = (await untrackedFiles({ root: folder })).map(
    async (file) => file.type === "submodule" ? below(`${file.path}/`, await filesIn(import_node_path6.default.join(folder, file.path))) : file
  );
  return [...trackedFiles({ root: folder }), ...(await Promise.all(untracked)).flat()];
}
function fromRoot(root, folder) {
  const relative = import_node_path6.default.relative(import_node_fs8.realpathSync.native(root), import_node_fs8.realpathSync.native(folder));
  if (import_node_path6.default.isAbsolute(relative)) throw new ForgeError(`${folder} is on another drive; run the scan from there`);
  return relative ? `${relative.replaceAll(import_node_path6.default.sep, "/")}/` : "";
}
function below(prefix, files) {
  if (!prefix) return files;
  const rawPrefix = Buffer.from(prefix).toString("latin1");
  return files.map((file) => ({
    ...file,
    path: prefix + file.path,
    rawPath: file.rawPath && rawPrefix + file.rawPath
  }));
}

// src/secscan/subject.ts
var surviving = (changes) => changes.filter(({ deleted }) => !deleted).map(({ file }) => file);
async function listFiles({ repository, subject, base }, notices) {
  switch (subject.from) {
    case "worktree":
      return base && !subject.whole ? changedFiles(repository, base) : [...trackedFiles(repository), ...await untrackedFiles(repository)];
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
      return files;
    }
  }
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
function treeOfSubject({ repository, subject }) {
  return subject.from === "commit" ? commitTree(repository, subject.commit) : diskTree(repository.root);
}

// src/secscan/baseline.ts
async function existingIn(base, request, detection, sightings) {
  const paths = new Set(sightings.map(({ path: path8 }) => path8));
  const before = listCommit(request.repository, base).filter(({ path: path8 }) => paths.has(path8));
  const known = new Set(before.map(({ path: path8 }) => path8));
  const deleted = known.size === paths.size ? [] : (await changesOfSubject(request, base)).filter((change) => change.deleted && change.oldOid);
  const gone = deleted.map(({ file, oldOid }) => ({ path: file.path, oid: oldOid }));
  const earlier = await sightingsIn(request, [...before, ...gone], detection);
  const fingerprints = new Set(earlier.map(({ fingerprint }) => fingerprint));
  const moved = new Set(earlier.filter(({ path: path8 }) => !known.has(path8)).map(({ valueKey }) => valueKey));
  return ({ path: path8, fingerprint, valueKey }) => known.has(path8) ? fingerprints.has(fingerprint) : moved.has(valueKey);
}
async function lackingIn(base, request, detection, sightings) {
  if (sightings.length === 0) return sightings;
  const paths = new Set(sightings.map(({ path: path8 }) => path8));
  const entries = listCommit(request.repository, base);
  let lacking = sightings;
  for (const samePaths of [true, false]) {
    if (lacking.length === 0) break;
    const earlier = await sightingsIn(
      request,
      entries.filter(({ path: path8 }) => paths.has(path8) === samePaths),
      detection
    );
    const values = new Set(earlier.map(({ valueKey }) => valueKey));
    lacking = lacking.filter(({ valueKey }) => !values.has(valueKey));
  }
  return lacking;
}
async function sightingsIn({ repository }, files, detection) {
  return (await inspectAll(repository, files, detection, { passOverOversized: true })).sightings;
}

// src/sources/history.ts
var import_node_fs9 = require("node:fs");
var import_node_path7 = __toESM(require("node:path"), 1);
function listCommits(repository, { head, not, everyRef }) {
  const tips = everyRef ? ["--branches", "--tags", "--remotes", head] : [head];
  const args = ["rev-list", "--topo-order", "--reverse", ...tips, ...not.map((commit) => `^${commit}`), "--"];
  const commits = git(repository, args).toString().split("\n").slice(0, -1);
  refuseCutHistory(repository, commits);
  return commits;
}
function refuseCutHistory(repository, commits) {
  const file = import_node_path7.default.resolve(repository.root, gitLine(repository, ["rev-parse", "--git-path", "shallow"]) ?? "");
  const boundary = new Set(unlessAbsent(file, () => (0, import_node_fs9.readFileSync)(file, "utf8"))?.split("\n"));
  const cut = readObjects(
    repository,
    commits.filter((commit) => boundary.has(commit))
  );
  if (cut.some((commit) => /^tree \w+\nparent /.test(commit.toString("latin1", 0, 100)))) {
    throw new ForgeError("this shallow clone lacks commits that the history scan needs; run: git fetch --unshallow");
  }
}
function filesOfCommits(repository, commits) {
  if (commits.length === 0) return [];
  const args = ["diff-tree", "--stdin", "-r", "--root", "-c", ...RAW_DIFF];
  const fields = rawFields(git(repository, args, { input: `${commits.join("\n")}
` }));
  const files = /* @__PURE__ */ new Map();
  let commit = "";
  for (let index = 0; index < fields.length; index++) {
    const field = fields[index] ?? "";
    if (!field.startsWith(":")) {
      commit = field;
      continue;
    }
    const { file, deleted } = parseChange(field, fields[++index] ?? "");
    const key = `${file.oid}${file.path}`;
    if (!deleted && !files.has(key)) files.set(key, { ...file, commit });
  }
  return [...files.values()];
}

// src/secscan/result.ts
var COMMIT_MESSAGE_PATH = ":commit-message";
var isBlocking = ({ status }) => status === "blocking" || status === "pending";

// src/secscan/past.ts
async function scanPast(range, request, selection, custom, present) {
  const { repository, subject, base, onProgress } = request;
  const detection = { kinds: ["secret"], custom };
  const commits = listCommits(repository, range);
  const messages = commits.map(
    (commit) => ({ path: COMMIT_MESSAGE_PATH, oid: commit, type: "message", commit })
  );
  const done = new Set(present.files.map(({ oid, path: path8 }) => `${oid}${path8}`));
  const isNamed = subject.from === "paths" ? namedPathMatcher(repository.root, subject.cwd, subject.paths) : () => true;
  const versions = filesOfCommits(repository, commits).filter(
    ({ oid, path: path8 }) => isNamed(path8) && !done.has(`${oid}${path8}`)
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

// src/secscan/redaction.ts
function redactResult(result, custom) {
  const cleaned = /* @__PURE__ */ new Map();
  function clean(text2) {
    if (!cleaned.has(text2)) cleaned.set(text2, redact(text2, ["secret"], custom));
    return cleaned.get(text2);
  }
  function cleanFinding(finding) {
    const { path: path8, entry, waiver } = finding;
    return {
      ...finding,
      path: clean(path8),
      ...entry && { entry: clean(entry) },
      ...waiver && {
        waiver: {
          ...waiver,
          file: clean(waiver.file),
          reason: waiver.reason && redact(waiver.reason, ["secret", "prompt-injection"], custom)
        }
      }
    };
  }
  return {
    ...result,
    change: clean(result.change),
    skipped: result.skipped.map((skipped) => ({ ...skipped, path: clean(skipped.path) })),
    findings: result.findings.map(cleanFinding),
    notices: result.notices.map((notice2) => ({ ...notice2, message: clean(notice2.message) }))
  };
}

// src/secscan/selection.ts
var exclusionMatcher = (globs) => globMatcher(globs.every((glob) => glob.startsWith("!")) ? [] : globs);
function createSelection({ exclude, disable }, { only = [], shard }) {
  const isExcluded = exclusionMatcher(
    exclude.filter(({ kinds, rules }) => !kinds && !rules).flatMap(({ paths }) => paths)
  );
  const narrower = exclude.filter(({ kinds, rules }) => kinds || rules).map((item) => ({ ...item, covers: exclusionMatcher(item.paths) }));
  const isAsked = only.length > 0 ? globMatcher(only) : () => true;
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
    reports: ({ rule, kind, path: path8 }) => !namesRule(disable, rule) && !narrower.some(({ kinds, rules, covers }) => (kinds?.includes(kind) || namesRule(rules, rule)) && covers(path8))
  };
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

// src/config/defaults.ts
var DEFAULT_CONFIG = {
  mode: "guarded",
  hook: false,
  deny_list: { add: [], except: [] },
  secscan: { min_severity: "high", exclude: [], disable: [], rules: [] },
  gate: { preset: "default", allow: [], wrappers: [] }
};

// src/config/parse.lazy.ts
var chunk5;
var parseConfig = (...args) => (chunk5 ??= require("./gate/config-parse.cjs")).parseConfig(...args);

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

// src/secscan/trusted-config.ts
var MISSPELLED_PATH = CONFIG_PATH.replace(/yaml$/, "yml");
function trustedConfig(request, head, base, notices) {
  const { repository, trust, subject } = request;
  if (head.list(MISSPELLED_PATH).length > 0)
    notices.push({ level: "warning", message: `${MISSPELLED_PATH} is not read; name it ${CONFIG_PATH}.` });
  const changed = base !== void 0 && differsAt(CONFIG_PATH, head, base);
  const trustsItself = trust.in === "head" || subject.from === "commit" && subject.commit === trust.commit;
  if (trustsItself || !base) {
    const { secscan } = loadConfig(head);
    if (changed)
      notices.push({
        level: "notice",
        message: `${CONFIG_PATH} differs from the base's. It counts here, but the base's judges the pull request.`
      });
    return secscan;
  }
  if (changed && (!request.base || differsAt(CONFIG_PATH, head, commitTree(repository, request.base)))) {
    loadConfig(head);
    notices.push({
      level: "notice",
      message: `This change edits ${CONFIG_PATH}. The base's version judges it; the edit counts once merged.`
    });
  }
  const { config, problems } = readConfig(base);
  if (problems.length === 0) return config.secscan;
  notices.push({
    level: "warning",
    message: `The base's config is invalid, so the defaults apply. ${describeProblems(problems.slice(0, 1))}`
  });
  return DEFAULT_CONFIG.secscan;
}
function unknownRuleNotices({ disable, exclude }, rules) {
  const known = rules.map(({ id }) => id.toLowerCase());
  return [...disable, ...exclude.flatMap((item) => item.rules ?? [])].filter((id) => !known.includes(id.toLowerCase())).map((id) => ({
    level: "warning",
    message: `${CONFIG_PATH} names "${id}", which is no rule's id; did you mean "${closest(id, known)}"?`
  }));
}

// src/secscan/waivers/dates.ts
var today = () => (/* @__PURE__ */ new Date()).toISOString().slice(0, 10);
var hasExpired = (expires) => expires !== void 0 && expires < today();

// src/secscan/waivers/format.lazy.ts
var chunk6;
var parseWaivers = (...args) => (chunk6 ??= require("./secscan-waivers-format.cjs")).parseWaivers(...args);

// src/secscan/waivers/stored.ts
function waiverFilesIn(tree) {
  const isWaiverFile = (path8) => path8.endsWith(`/${WAIVER_FILE_NAME}`) && path8.split("/").length === 4;
  return tree.list(CHANGES_FOLDER).flatMap((entry) => entry.type === "symlink" ? tree.list(entry.path) : entry).map(({ path: path8 }) => path8).filter(isWaiverFile);
}
function readWaivers(tree, file) {
  const bytes = tree.read(file);
  return bytes ? parseWaivers(file, bytes).map((waiver) => ({ ...waiver, file })) : [];
}
var lastDay = ({ expires }) => expires ?? "9999-12-31";
function collectWaivers(trust, change, head, base = EMPTY_TREE, notices = []) {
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
  const longest = new Map(
    merged.toSorted((a, b) => lastDay(a).localeCompare(lastDay(b))).map((waiver) => [waiver.fingerprint, lastDay(waiver)])
  );
  const isMerged = (waiver) => lastDay(waiver) <= (longest.get(waiver.fingerprint) ?? "");
  if (trust.in === "base") {
    const edited = waiverFilesIn(head).filter((file) => differsAt(file, head, base));
    const added = edited.flatMap((file) => readWaivers(head, file)).filter((waiver) => !isMerged(waiver));
    return trust.confirm === true ? { trusted: [...merged, ...added], proposed: [] } : { trusted: merged, proposed: added };
  }
  const others = mergedFiles.filter((file) => file !== ownFile).flatMap(
    (file) => differsAt(file, head, base) ? readWaivers(head, file).filter(isMerged) : merged.filter((waiver) => waiver.file === file)
  );
  return { trusted: [...readWaivers(head, ownFile), ...others], proposed: [] };
}

// src/secscan/verdict.ts
function byFingerprint(waivers) {
  return new Map(
    waivers.toSorted((a, b) => lastDay(a).localeCompare(lastDay(b))).map((waiver) => [waiver.fingerprint, waiver])
  );
}
var isLive = (waiver) => waiver !== void 0 && !hasExpired(waiver.expires);
var reachesFloor = ({ severity }, floor) => severity === "high" || floor === "medium";
async function judge(sightings, { minSeverity, waivers, trust, isExisting }) {
  const trusted = byFingerprint(waivers.trusted);
  const proposed = byFingerprint(waivers.proposed);
  function statusOf2(sighting) {
    if (isLive(trusted.get(sighting.fingerprint))) return "waived";
    if (!reachesFloor(sighting, minSeverity)) return "below-threshold";
    if (isExisting(sighting)) return "existing";
    return isLive(proposed.get(sighting.fingerprint)) ? "pending" : "blocking";
  }
  const findings = sightings.map((sighting) => {
    const { valueKey: _, ...finding } = sighting;
    const status = statusOf2(sighting);
    const waiver = (status === "waived" ? void 0 : proposed.get(finding.fingerprint)) ?? trusted.get(finding.fingerprint);
    if (!waiver) return { ...finding, status };
    const { file, reason, expires } = waiver;
    return { ...finding, status, waiver: { file, reason, expires, expired: hasExpired(expires) || void 0 } };
  });
  return trust.in === "base" && typeof trust.confirm === "function" ? withConfirmations(findings, trust.confirm) : findings;
}
async function withConfirmations(findings, confirm) {
  const pending = new Set(findings.filter(({ status }) => status === "pending").map(({ fingerprint }) => fingerprint));
  if (pending.size === 0) return findings;
  const confirmations = await confirm([...pending]);
  return findings.map((finding) => {
    const confirmedBy = finding.status === "pending" ? confirmations.get(finding.fingerprint) : void 0;
    return confirmedBy && finding.waiver ? { ...finding, status: "waived", waiver: { ...finding.waiver, confirmedBy } } : finding;
  });
}

// src/secscan/scan.ts
async function runScan(request) {
  const { repository, base, trust, change, history, shard, onProgress } = request;
  const notices = [];
  const headTree = treeOfSubject(request);
  const baseTree = comparedTree(request);
  const config = trustedConfig(request, headTree, baseTree, notices);
  const waivers = collectWaivers(trust, change, headTree, baseTree, notices);
  const minSeverity = request.minSeverity ?? config.min_severity;
  const detection = { kinds: KINDS, custom: config.rules };
  const selection = createSelection(config, request);
  const [files, rules] = await Promise.all([filesOfSubject(request, notices), loadRules(detection)]);
  const { wanted, excluded } = selection.split(files);
  const inspection = await inspectAll(repository, wanted, detection, { onProgress });
  const present = inspection.sightings.filter(selection.reports);
  const past = history && await scanPast(history, request, selection, config.rules, { files: wanted, sightings: present });
  const blockers = present.filter((sighting) => reachesFloor(sighting, minSeverity));
  const wasInBase = request.onlyNew && base && blockers.length > 0 ? await existingIn(base, request, detection, blockers) : void 0;
  const isExisting = (sighting) => !sighting.commit && wasInBase?.(sighting) === true;
  const sightings = present.concat(past?.sightings ?? []).sort(byPlace);
  const findings = await judge(sightings, { minSeverity, waivers, trust, isExisting });
  notices.push(...unknownRuleNotices(config, rules));
  if (!shard) notices.push(...idleWaiverNotices(waivers.proposed, sightings));
  const result = {
    version: 1,
    change,
    blocked: findings.some(isBlocking),
    scanned: { files: inspection.files, bytes: inspection.bytes, ...past && { commits: past.commits } },
    skipped: eachOnce([...excluded, ...inspection.skipped, ...past?.skipped ?? []]),
    findings,
    minSeverity,
    shard,
    rules: rules.filter(({ id }) => !namesRule(config.disable, id)),
    notices
  };
  return redactResult(result, config.rules);
}
async function loadRules({ kinds, custom }) {
  createScanner(kinds, custom);
  return listRules(custom);
}
function comparedTree({ repository, trust, base }) {
  if (trust.in === "base") return trust.commit ? commitTree(repository, trust.commit) : EMPTY_TREE;
  return base ? commitTree(repository, base) : void 0;
}
function idleWaiverNotices(proposed, sightings) {
  const found = new Set(sightings.map(({ fingerprint }) => fingerprint));
  const idle = proposed.filter(({ fingerprint }) => !found.has(fingerprint));
  if (idle.length === 0) return [];
  const message = `This change adds or extends ${idle.length} waiver(s) for findings that it does not hold, first in ${idle[0]?.file}. They will count once merged.`;
  return [{ level: "warning", message }];
}
var compareText = (a = "", b = "") => a < b ? -1 : Number(a > b);
var byPlace = (a, b) => compareText(a.path, b.path) || compareText(a.entry, b.entry) || a.line - b.line || a.column - b.column || compareText(a.fingerprint, b.fingerprint);
function eachOnce(skipped) {
  const byPath = new Map(skipped.toReversed().map((item) => [item.path, item]));
  return [...byPath.values()].sort((a, b) => compareText(a.path, b.path));
}

// src/report/wording.ts
var URGENCY = ["blocking", "pending", "existing", "below-threshold", "waived"];
function openFindings(findings) {
  const rank = (finding) => URGENCY.indexOf(finding.status);
  return findings.filter(({ status }) => status !== "waived").sort((left, right) => rank(left) - rank(right));
}
function ruleFinder({ rules }) {
  const byId = new Map(rules.map((rule) => [rule.id, rule]));
  return ({ rule: id, kind }) => byId.get(id) ?? { id, kind, title: id, description: id, help: "Remove it or waive it." };
}
var isInMessage = ({ path: path8, commit }) => path8 === COMMIT_MESSAGE_PATH && commit !== void 0;
var shortCommit = (commit) => commit.slice(0, 7);
var counted = (count, noun) => `${count.toLocaleString("en-US")} ${noun}${count === 1 ? "" : "s"}`;
function levelOf(finding) {
  return isBlocking(finding) ? "error" : "warning";
}
function statusNote({ status, waiver }) {
  if (status === "pending") return "Its waiver does not count until it is confirmed or merged.";
  if (waiver?.expired) return `Its waiver expired on ${waiver.expires}.`;
  if (status === "existing") return "The base already had it, so it does not block.";
  if (status === "below-threshold") return "It is below the severity that blocks.";
  return void 0;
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
var pathInUrl = (path8) => encodeURIComponent(path8).replaceAll("%2F", "/").replaceAll(/[()*]/g, (character) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`);

// src/report/gate-run.ts
var CONFIRM_COMMAND = "/secscan confirm";
var overlayProblems = ({ lint }, severity) => lint?.result.problems.filter((problem) => problem.severity === severity) ?? [];
function headline(run) {
  const blocking = run.scan.findings.filter(isBlocking);
  const pending = blocking.filter(({ status }) => status === "pending").length;
  const fresh = (kind) => blocking.filter((finding) => finding.kind === kind && finding.status === "blocking").length;
  const tallies = [
    [fresh("secret"), "secret"],
    [fresh("prompt-injection"), "prompt injection"],
    [fresh("pii"), "personal data finding"],
    [pending, "pending waiver"],
    [overlayProblems(run, "error").length, "overlay error"]
  ];
  const causes = tallies.filter(([count]) => count > 0).map(([count, noun]) => counted(count, noun));
  if (run.verdict === "clean") return "Clean: nothing blocks";
  return `${run.verdict === "blocked" ? "Blocked" : "Would be blocked"}: ${causes.join(", ")}`;
}

// src/action/api.lazy.ts
var chunk7;
var connect = (...args) => (chunk7 ??= require("./action-api.cjs")).connect(...args);

// src/action/api-failure.ts
var MAX_REASON = 200;
var statusOf = (error2) => error2.response?.status;
function describeApiFailure(error2) {
  const status = statusOf(error2);
  const [reason = ""] = messageOf(error2).split(/\n| - https:/);
  return `${status ? `HTTP ${status}: ` : ""}${reason.length > MAX_REASON ? "an unexpected answer" : reason}`;
}

// src/action/confirmations.ts
var COMMAND_LINE = new RegExp(`^ {0,3}${CONFIRM_COMMAND}[ \\t]([0-9a-f, \\t]+)$`, "i");
var FENCE = /^ {0,3}(`{3,}|~{3,})/;
var WRITERS = ["write", "maintain", "admin"];
var MAX_EXPLAINED = 3;
function confirmedIn(body) {
  const fingerprints = [];
  let openFence;
  for (const line of body.replaceAll(/<!--.*?(?:-->|$)/gs, "-").split(/\r\n?|\n/)) {
    const fence = FENCE.exec(line)?.[1];
    if (openFence === void 0) openFence = fence;
    else if (fence?.startsWith(openFence)) openFence = void 0;
    const named = openFence === void 0 ? COMMAND_LINE.exec(line)?.[1] : void 0;
    fingerprints.push(...named?.toLowerCase().match(/\w+/g) ?? []);
  }
  return fingerprints;
}
function flawOf({ user, created_at, updated_at, performed_via_github_app }) {
  if (user?.type !== "User") return "it is not a person's";
  if (performed_via_github_app) return "it was posted through an app";
  if (updated_at !== created_at) return "it was edited; post a new one";
  return void 0;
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
async function authorOf(api, { number, author }) {
  return author ?? (await api.rest.pulls.get({ ...thisRepository(), pull_number: number })).data.user.login;
}
async function findConfirmations(pending, options) {
  const { token, pullRequest, excludeAuthor, notices } = options;
  const open2 = new Set(pending);
  const confirmers = /* @__PURE__ */ new Map();
  const refusals = [];
  try {
    const api = connect(token);
    const barred = excludeAuthor ? (await authorOf(api, pullRequest)).toLowerCase() : void 0;
    const writers = /* @__PURE__ */ new Map();
    const standingOf = async (login) => {
      if (login.toLowerCase() === barred) return "`waiver-trust: peer` excludes the pull request's author";
      if (!writers.has(login)) writers.set(login, await canWrite(api, login));
      return writers.get(login) ? void 0 : "they lack write access";
    };
    const query = { ...thisRepository(), issue_number: pullRequest.number, per_page: 100 };
    for await (const page of api.paginate.iterator(api.rest.issues.listComments, query)) {
      for (const comment of page.data) {
        const named = confirmedIn(comment.body ?? "").filter((fingerprint) => open2.has(fingerprint));
        if (named.length === 0) continue;
        const login = comment.user?.login ?? "a deleted user";
        const reason = flawOf(comment) ?? await standingOf(login);
        if (reason) refusals.push({ login, reason, named });
        else for (const fingerprint of named) if (open2.delete(fingerprint)) confirmers.set(fingerprint, login);
      }
      if (open2.size === 0) break;
    }
  } catch (error2) {
    notices.warn(
      `New waivers stay pending, because their confirmations could not be read (${describeApiFailure(error2)}). The job needs the permission \`pull-requests: read\`; if it has that, re-run it.`
    );
  }
  const stillMatter = refusals.filter(({ named }) => named.some((fingerprint) => open2.has(fingerprint)));
  for (const { login, reason } of stillMatter.slice(-MAX_EXPLAINED))
    notices.note(`The confirmation from ${login} does not count: ${reason}.`);
  return confirmers;
}

// src/action/store.ts
var import_node_fs10 = require("node:fs");
var import_node_path8 = __toESM(require("node:path"), 1);

// src/sources/base.ts
var USUAL_DEFAULTS = ["main", "master", "trunk", "develop"];
var currentBranch = (repository) => gitLine(repository, ["symbolic-ref", "--quiet", "HEAD"])?.replace(/^refs\/heads\//, "");
var isShallow = (repository) => gitLine(repository, ["rev-parse", "--is-shallow-repository"]) === "true";
function defaultBranch(repository) {
  const format = "--format=%(refname) %(objectname) %(symref)";
  const branches = new Map(
    git(repository, ["for-each-ref", format, "refs/heads", "refs/remotes"]).toString().split("\n").slice(0, -1).map((line) => line.split(" ")).map(([ref, tip, target]) => [
      ref,
      { name: (target || ref).replace(/^refs\/(?:heads|remotes\/[^/]+)\//, ""), tip }
    ])
  );
  const remotes = /* @__PURE__ */ new Set([
    "origin",
    ...[...branches.keys()].flatMap((name) => name.match(/(?<=^refs\/remotes\/)[^/]+/) ?? [])
  ]);
  const candidates = [
    ...[...remotes].flatMap((remote) => ["HEAD", ...USUAL_DEFAULTS].map((name) => `refs/remotes/${remote}/${name}`)),
    ...USUAL_DEFAULTS.map((name) => `refs/heads/${name}`)
  ];
  const found = candidates.find((name) => branches.has(name));
  if (found) return branches.get(found);
  const configured = branches.get(`refs/heads/${gitLine(repository, ["config", "init.defaultBranch"])}`);
  if (configured) return configured;
  return branches.size === 1 && !isShallow(repository) ? branches.get(`refs/heads/${currentBranch(repository)}`) : void 0;
}

// src/action/store.ts
var FETCH_TIMEOUT_MS = 10 * 6e4;
var STALL_SECONDS = 30;
var NOT_ON_ORIGIN = /not our ref|couldn't find remote ref|unadvertised object|no such remote ref/i;
var WORTH_RETRYING = /error: 5\d\d|HTTP 5\d\d|early EOF|reset by peer|unexpected disconnect/i;
var TIP_REF = "refs/fetched/tip";
var basicCredential = (token) => Buffer.from(`x-access-token:${token}`).toString("base64");
function fetchSettings({ transport }, { url, token }) {
  const settings = [
    ["http.lowSpeedLimit", "1"],
    ["http.lowSpeedTime", String(STALL_SECONDS)],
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
    (0, import_node_fs10.mkdirSync)(folder, { recursive: true });
    git(this.repository, ["init", "--quiet", "--bare", "--template=", `--object-format=${checkout.objectFormat}`]);
    if (checkout.objectFolder === void 0) return;
    (0, import_node_fs10.writeFileSync)(import_node_path8.default.join(folder, "objects/info/alternates"), `${checkout.objectFolder}
`);
    if (checkout.shallow) (0, import_node_fs10.writeFileSync)(import_node_path8.default.join(folder, "shallow"), checkout.shallow);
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
    const file = import_node_path8.default.join(this.repository.root, "shallow");
    return (0, import_node_fs10.existsSync)(file) ? (0, import_node_fs10.readFileSync)(file, "utf8").split("\n").filter(Boolean) : [];
  }
  /** Whether the commit is here, after fetching it if origin can give it. */
  offers(commit) {
    return this.has(commit) || this.tryFetch([refspecOf(commit)], 1) === void 0;
  }
  /** Makes sure of these commits and their files. */
  require(commits) {
    const missing = commits.filter((commit) => !this.has(commit));
    if (missing.length > 0) this.fetch(missing, 1);
  }
  fetch(commits, depth) {
    const failure = this.tryFetch([...new Set(commits)].map(refspecOf), depth);
    if (failure !== void 0) throw fetchFailure(failure);
  }
  /** The newest commit of a branch on origin, by default its default branch; undefined when it has no such branch. */
  tipOf(branch) {
    const { repository, hasOrigin } = this.checkout;
    if (!hasOrigin && this.complete)
      return branch ? resolveCommit(repository, `refs/heads/${branch}`) : defaultBranch(repository)?.tip;
    const fresh = this.complete && resolveCommit(repository, `refs/remotes/origin/${branch ?? "HEAD"}`);
    if (fresh) return fresh;
    const failure = this.tryFetch([`+${branch ? `refs/heads/${branch}` : "HEAD"}:${TIP_REF}`], 1);
    return failure === void 0 ? resolveCommit(this.repository, TIP_REF) : void 0;
  }
  /** Fails when something was missed because origin could not be reached, and not because it lacks it. */
  assertReachable() {
    if (this.outage !== void 0) throw fetchFailure(this.outage);
  }
  /** Git's complaint, or undefined when it worked. */
  tryFetch(refspecs, depth) {
    if (this.outage !== void 0) return this.outage;
    const limit = this.complete ? [] : [`--depth=${depth}`];
    const args = ["fetch", "--quiet", "--no-tags", "--no-auto-gc", "--no-recurse-submodules", ...limit, "origin"];
    const attempt = () => tryGit(this.online, [...args, ...refspecs], { timeoutMs: FETCH_TIMEOUT_MS });
    const first = attempt();
    const { ok, stderr } = !first.ok && WORTH_RETRYING.test(first.stderr) ? attempt() : first;
    if (ok) return void 0;
    if (!NOT_ON_ORIGIN.test(stderr)) this.outage = stderr;
    return stderr;
  }
};
function refspecOf(commit) {
  return `+${commit}:refs/fetched/${commit}`;
}
function fetchFailure(stderr) {
  const remedy = "Give the job `contents: read`, or check out with `fetch-depth: 0`.";
  return new ForgeError(`git fetch could not get the commits that the checkout lacks. ${remedy}
${stderr}`);
}

// src/action/notices.ts
var MIN_TOKEN_LENGTH = 8;
function withoutSecrets(text2) {
  const token = getInput("github-token");
  const credentials = token.length >= MIN_TOKEN_LENGTH ? [basicCredential(token), token] : [];
  return redact(credentials.reduce((rest, credential) => rest.replaceAll(credential, "[REDACTED]"), text2));
}
var Notices = class {
  all = [];
  note(message) {
    this.all.push({ level: "notice", message: withoutSecrets(message) });
  }
  warn(message) {
    this.all.push({ level: "warning", message: withoutSecrets(message) });
  }
};

// src/action/judge.ts
function acceptanceOf({ inputs: { waiverTrust }, event, target }) {
  if (waiverTrust === "head" || target.trusted === target.commit) return "push";
  if (!event.pullRequest || waiverTrust === "base") return "merge";
  return waiverTrust === "peer" ? "peer" : "writer";
}
function trustOf({ inputs: { token }, event: { pullRequest }, target, notices }, acceptance) {
  const trust = { in: "base", commit: target.trusted };
  if (acceptance === "push") return { ...trust, confirm: true };
  if (acceptance === "merge" || !pullRequest) return trust;
  const options = { token, pullRequest, excludeAuthor: acceptance === "peer", notices };
  return { ...trust, confirm: (pending) => findConfirmations(pending, options) };
}
function lintOverlays({ inputs, target, repository }) {
  if (inputs.overlay === "off" || (inputs.shard?.index ?? 1) > 1) return void 0;
  const head = commitTree(repository, target.commit);
  const base = target.base ?? (target.trusted === target.commit ? void 0 : target.trusted);
  const result = base ? lintChange(head, commitTree(repository, base)) : lintTree(head);
  const enforced = inputs.overlay === "error";
  const problems = result.problems.map(
    (problem) => ({
      ...problem,
      severity: enforced ? problem.severity : "warning",
      path: withoutSecrets(problem.path),
      message: withoutSecrets(problem.message)
    })
  );
  return { result: { ...result, blocked: enforced && result.blocked, problems }, rules: lintRules() };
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
  const ranThisAction = (path8) => decodeText(before.read(path8) ?? new Uint8Array()).includes(RELEASE.repository);
  return edited.filter((path8) => !running || running.includes(`/${path8}@`) || ranThisAction(path8));
}
function pathsMatchNothing({ inputs: { paths }, target, repository }) {
  const matches = globMatcher(paths);
  return paths.length > 0 && !listCommit(repository, target.commit).some(({ path: path8 }) => matches(path8));
}
function reproduction(job, change, whole) {
  const { base, history } = job.target;
  const { minSeverity, shard, scope, paths } = job.inputs;
  const common = [
    ...["--change", change],
    ...minSeverity ? ["--min-severity", minSeverity] : [],
    ...shard ? ["--shard", `${shard.index}/${shard.count}`] : [],
    ...paths.length > 0 ? ["--within", ...paths.map(withoutSecrets)] : []
  ];
  const past = history ? ["--history"] : [];
  if (!base) return [[...common, "--all", ...past]];
  const ofChange = [
    ...[...common, "--base", base, ...past],
    ...acceptanceOf(job) === "push" ? [] : ["--trust", "base"],
    ...scope === "new" ? ["--only-new"] : []
  ];
  return whole ? [[...common, "--all"], ...history ? [ofChange] : []] : [ofChange];
}
async function judge2(job) {
  const { inputs, event, target, repository, repositoryUrl, notices } = job;
  const whole = target.whole || inputs.scope === "all";
  const acceptance = acceptanceOf(job);
  const scan = await runScan({
    repository,
    subject: { from: "commit", commit: target.commit, whole },
    base: target.base,
    trust: trustOf(job, acceptance),
    change: inputs.change ? checkedChangeName(withoutSecrets(inputs.change)) : changeNameOfBranch(withoutSecrets(event.branch)),
    minSeverity: inputs.minSeverity,
    only: inputs.paths.length > 0 ? inputs.paths : void 0,
    onlyNew: inputs.scope === "new",
    history: target.history,
    shard: inputs.shard
  });
  const lint = lintOverlays(job);
  notices.all.push(...scan.notices);
  if (scan.scanned.files === 0 && pathsMatchNothing(job))
    notices.warn("The input `paths` matches no file in the repository. It takes one glob a line.");
  const workflows = editedGateWorkflows(job);
  if (workflows.length > 0)
    notices.note(
      `This change edits ${workflows.join(", ")}. A workflow can switch this gate off, so review that edit.`
    );
  const fails = scan.blocked || lint?.result.blocked === true;
  const failure = inputs.mode === "warn" ? "warned" : "blocked";
  return {
    verdict: fails ? failure : "clean",
    scan,
    lint,
    notices: notices.all,
    acceptance,
    repositoryUrl,
    commit: target.commit,
    whole: whole || !target.base,
    paths: inputs.paths.map(withoutSecrets),
    reproduction: reproduction(job, scan.change, whole)
  };
}

// src/action/publish.ts
var import_node_fs11 = require("node:fs");
var import_node_path9 = __toESM(require("node:path"), 1);

// src/report/groups.ts
var MAX_LISTED = { secret: 1e3, "prompt-injection": 1e3, pii: 10 };
function groupFindings(findings) {
  const keyOf = ({ path: path8, rule, status }) => `${status}\0${rule}\0${path8}`;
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

// src/report/plain.ts
var UNPRINTABLE = /[\p{Cc}\p{Cf}\p{Zl}\p{Zp}\p{Variation_Selector}]/gu;
function plain(text2) {
  return text2.replaceAll(UNPRINTABLE, (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`).replaceAll("##[", "##\\[").replace(/^(\s*):(?=:)/, "$1\\:");
}

// src/report/annotations.ts
var MAX_TITLE = 200;
var MAX_MESSAGE = 4e3;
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
  const advice = first.status === "pending" ? "" : ` ${rule.help}`;
  return {
    level: levelOf(first),
    title: `${rule.title} (${first.kind})`,
    message: `${describeFinding(first, rule)}${others}${advice}`,
    place: placeOf(first)
  };
}
var problemAnnotation = ({ severity, adapter, rule, message, path: path8, line }) => ({
  level: severity,
  title: `Overlay for ${adapter} (${rule})`,
  message,
  place: { file: plain(path8), startLine: line, endLine: line }
});
function renderAnnotations(run) {
  const ruleOf = ruleFinder(run.scan);
  const groups = groupFindings(openFindings(run.scan.findings));
  const annotate = (group) => findingAnnotation(group, ruleOf(group.first));
  const annotations = [
    ...groups.filter(({ first }) => isBlocking(first)).map(annotate),
    ...overlayProblems(run, "error").map(problemAnnotation),
    ...groups.filter(({ first }) => !isBlocking(first)).map(annotate),
    ...overlayProblems(run, "warning").map(problemAnnotation)
  ];
  return annotations.map(({ level, title, message, place }) => ({
    level: run.verdict === "warned" ? "warning" : level,
    title: clipped(plain(title), MAX_TITLE),
    message: clipped(plain(message), MAX_MESSAGE),
    place
  }));
}

// src/report/json.ts
function toReport({ version, change, blocked, scanned, skipped, findings }) {
  return { version, change, blocked, scanned, skipped, findings };
}

// src/report/lint-text.ts
function problemLine({ adapter, severity, rule, category, path: path8, line, message }) {
  return plain(
    `overlay[${adapter}] ${severity} ${path8}:${line} ${rule}${category ? ` (${category})` : ""}: ${message}`
  );
}

// src/report/sarif.ts
var MAX_SARIF_RESULTS = 5e3;
var MAX_DESCRIPTION = 1024;
var MAX_NAME = 255;
var SECURITY_SEVERITY = { high: "8.0", medium: "5.0" };
function renderSarif({ scan, lint }) {
  const results = [...(lint?.result.problems ?? []).map(problemResult), ...scan ? findingResults(scan) : []];
  results.sort((left, right) => Number(right.level === "error") - Number(left.level === "error"));
  const cut = results.splice(MAX_SARIF_RESULTS).length;
  const cutNote = `${counted(cut, "more result")} left out: code scanning keeps ${MAX_SARIF_RESULTS}. The JSON report has them all.`;
  const rules = [...(scan?.rules ?? []).map(scanDescriptor), ...(lint?.rules ?? []).map(lintDescriptor)];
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
            rules: [...new Map(rules.map((rule) => [rule.id, rule])).values()]
          }
        },
        automationDetails: { id: categoryOf(scan) },
        columnKind: "utf16CodeUnits",
        invocations: [
          {
            executionSuccessful: true,
            ...cut > 0 && { toolExecutionNotifications: [{ level: "warning", message: { text: cutNote } }] }
          }
        ],
        results
      }
    ]
  };
}
function categoryOf(scan) {
  if (!scan) return "forge-guardrails/overlay/";
  return scan.shard ? `forge-guardrails/shard-${scan.shard.index}-of-${scan.shard.count}/` : "forge-guardrails/";
}
function descriptor(rule, severity, tag, page) {
  return {
    id: rule.id,
    name: rule.id.replaceAll(/(?:^|[^A-Za-z0-9]+)(.)/g, (_, first) => first.toUpperCase()).slice(0, MAX_NAME),
    shortDescription: { text: rule.title.slice(0, MAX_DESCRIPTION) },
    fullDescription: { text: rule.description.slice(0, MAX_DESCRIPTION) },
    help: { text: rule.help },
    helpUri: `${HOMEPAGE}/blob/HEAD/docs/${page}.md`,
    defaultConfiguration: { level: severity === "high" ? "error" : "warning" },
    properties: { tags: ["security", tag], "security-severity": SECURITY_SEVERITY[severity] }
  };
}
var scanDescriptor = (rule) => descriptor(rule, rule.severity ?? SEVERITY_OF_KIND[rule.kind], rule.kind, "rules");
var lintDescriptor = (rule) => descriptor(rule, "medium", "overlay", "overlays");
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
    properties: { status: finding.status, ...finding.commit && { commit: finding.commit } }
  }));
}
function regionOf({ entry, line, column, endLine, endColumn }) {
  return entry === void 0 ? { startLine: line, startColumn: column, endLine, endColumn } : wholeLine(1);
}
function problemResult({ adapter, rule, severity, category, path: path8, line, message }) {
  const identity = sha256([adapter, rule, category, path8, message].join("\0"));
  return {
    ruleId: rule,
    level: severity,
    message: messageOf2(message),
    locations: locationsOf(path8, wholeLine(Math.max(line, 1))),
    partialFingerprints: { "overlay/v1": identity.slice(0, 16) },
    properties: { adapter, ...category && { category } }
  };
}
var messageOf2 = (text2) => ({
  text: plain(text2).replaceAll("](", "]\\(").replaceAll(/\{\d+\}/g, "{$&}")
});
function locationsOf(path8, region) {
  return [{ physicalLocation: { artifactLocation: { uri: pathInUrl(path8), uriBaseId: "%SRCROOT%" }, region } }];
}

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

// src/report/summary-advice.ts
var MAX_RULES_EXPLAINED = 8;
var MAX_WAIVE_COMMANDS = 20;
var MAX_CONFIRMED_AT_ONCE = 3500;
var FIRST_STEP = {
  secret: "**Revoke each secret first.** It has been pushed, so treat it as leaked.",
  "prompt-injection": "**Read and remove each injection** before an agent opens this branch.",
  pii: "**Remove the personal data**, or replace it with made-up values."
};
var WRITER = "a person with write access";
var PEER = `${WRITER}, other than the author,`;
var AFTER_PUSH = {
  writer: `; ${WRITER} then confirms it in a comment`,
  peer: `; ${PEER} then confirms it in a comment`,
  merge: "; it counts once the base branch has it",
  push: ""
};
var shellWord = (word) => /^[\p{L}\p{N}_./-]+$/u.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
var secscanCommand = (args) => `${NPX_COMMAND} secscan ${args.map(shellWord).join(" ")}`;
var eachValueOnce = (findings) => [
  ...new Map(findings.map((finding) => [finding.fingerprint, finding])).values()
];
function remedies(run, findings) {
  const rules = [...new Set(findings.map(ruleFinder(run.scan)))];
  return Object.entries(FIRST_STEP).flatMap(([kind, step]) => {
    const explained = rules.filter((rule) => rule.kind === kind).slice(0, MAX_RULES_EXPLAINED);
    const helps = explained.map(({ title, help }) => `   - _${text(title)}._ ${prose(help)}`);
    return helps.length > 0 ? [[step, ...helps].join("\n")] : [];
  });
}
function waiveStep({ acceptance, scan }, findings) {
  const staysInHistory = scan.scanned.commits !== void 0 && findings.some(({ kind }) => kind === "secret");
  const sentences = [
    "**Waive what is revoked or harmless.** That is a person's decision, never an agent's.",
    staysInHistory && "Deleting the line clears nothing, since its commit still holds the secret.",
    `Run this, adding a \`--reason\`, and push the file that it writes${AFTER_PUSH[acceptance]}.`
  ];
  return sentences.filter(Boolean).join(" ");
}
function whatToDo(run, groups) {
  const { change } = run.scan;
  const findings = eachValueOnce(groups.map(({ first }) => first));
  const listed = findings.slice(0, MAX_WAIVE_COMMANDS);
  const steps = [...remedies(run, findings), waiveStep(run, findings)];
  const commands = listed.map(
    ({ fingerprint }) => secscanCommand(["waive", "--change", change, "--fingerprint", fingerprint])
  );
  const entries = listed.flatMap(({ fingerprint, rule }) => [
    `  - fingerprint: "${fingerprint}"`,
    `    rule: ${JSON.stringify(rule)}`,
    "    # reason: why this is safe"
  ]);
  const isLong = findings.length > listed.length || groups.some(({ count }) => count > 1);
  return blocks(
    "### What to do",
    steps.map((step, index) => `${index + 1}. ${step}`).join("\n"),
    codeBlock("sh", commands),
    isLong && `Those waive the first ${counted(listed.length, "value")}. For a file of test data, merge an entry under \`secscan.exclude\` in \`${CONFIG_PATH}\` first.`,
    folded(
      "No terminal? Paste the waiver instead",
      blocks(
        `Create ${code(waiverFileOf(change))} with this, or add the entries to it:`,
        codeBlock("yaml", ["version: 1", "waivers:", ...entries])
      )
    )
  );
}
function howToAccept({ acceptance }, pending) {
  if (acceptance === "merge")
    return "In this run only merged waivers count. Merge the waiver file in a pull request of its own, then update this branch.";
  const fingerprints = eachValueOnce(pending).map(({ fingerprint }) => fingerprint);
  return blocks(
    `If each value is revoked or harmless, ${acceptance === "peer" ? PEER : WRITER} posts this as a new comment on the pull request, then **re-runs this job**:`,
    codeBlock("text", [`${CONFIRM_COMMAND} ${fingerprints.slice(0, MAX_CONFIRMED_AT_ONCE).join(" ")}`])
  );
}

// src/report/summary-tables.ts
function lineLink({ repositoryUrl }, commit, path8, line) {
  const query = /\.(?:mdx?|markdown|mdc|rst|adoc|csv|tsv|svg|ipynb)$/i.test(path8) ? "?plain=1" : "";
  return link(code(`${path8}:${line}`), `${repositoryUrl}/blob/${commit}/${pathInUrl(path8)}${query}#L${line}`);
}
function placeOf2(run, finding) {
  const { path: path8, line, entry, commit } = finding;
  const commitLink = commit && link(code(shortCommit(commit)), `${run.repositoryUrl}/commit/${commit}`);
  if (isInMessage(finding)) return `the message of commit ${commitLink}`;
  const inFile = entry === void 0 ? lineLink(run, commit ?? run.commit, path8, line) : `${code(`${entry}:${line}`)} inside ${lineLink(run, commit ?? run.commit, path8, 1)}`;
  return commitLink ? `${inFile}<br>only in history, commit ${commitLink}` : inFile;
}
function findingTable(run, extra) {
  const ruleOf = ruleFinder(run.scan);
  return {
    columns: ["Where", "Finding", "Fingerprint", ...extra ? [extra.column] : []],
    cellsOf: ({ first, count }) => [
      placeOf2(run, first) + (count > 1 ? `<br>and ${counted(count - 1, "more finding")} of this rule in the file` : ""),
      [text(ruleOf(first).title), code(first.snippet), first.waiver?.expired && `**${statusNote(first)}**`].filter(Boolean).join("<br>"),
      code(first.fingerprint),
      ...extra ? [extra.cellOf(first)] : []
    ]
  };
}
function waiverCell({ waiver }) {
  const lines = [
    waiver?.reason ? text(waiver.reason) : "_No reason given_",
    waiver?.expires && `expires ${text(waiver.expires)}`,
    waiver?.confirmedBy && `confirmed by **${text(waiver.confirmedBy)}**`
  ];
  return lines.filter(Boolean).join("<br>");
}
var problemTable = (run) => ({
  columns: ["Where", "Problem", "Agent", "Rule"],
  cellsOf: ({ path: path8, line, adapter, rule, message }) => [
    lineLink(run, run.commit, path8, line),
    prose(message),
    adapter,
    code(rule)
  ]
});
var SKIPPED_TABLE = {
  columns: ["Path", "Why"],
  cellsOf: ({ path: path8, reason }) => [code(path8), reason]
};

// src/report/summary.ts
var BYTES = { blocking: 4e5, other: 45e3 };
var ROWS_IN_VIEW = 10;
var MAX_LINES = 10;
var ICONS = { clean: "\u2705", blocked: "\u274C", warned: "\u26A0\uFE0F" };
function sizeOf(bytes) {
  if (bytes < 1e3) return counted(bytes, "byte");
  return bytes < 1e6 ? `${Math.round(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}
function coverage({ scan, lint, whole, paths, commit, repositoryUrl }) {
  const { files, bytes, commits } = scan.scanned;
  const adapters = lint?.result.adapters ?? [];
  const parts = [
    `${PRODUCT_NAME} scanned ${counted(files, whole ? "file" : "changed file")} (${sizeOf(bytes)})`,
    commits !== void 0 && ` and ${counted(commits, "commit")}`,
    `, at ${link(code(shortCommit(commit)), `${repositoryUrl}/commit/${commit}`)}`,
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
function renderSummary(run) {
  let cut = 0;
  function list(shape, items, { bytes = BYTES.other, isOpen = true } = {}) {
    const { markdown: markdown2, shown } = table(shape, items, bytes);
    const left = items.length - shown;
    if (isOpen) cut += left;
    return blocks(markdown2, left > 0 && `${counted(left, "more row")} cut to fit; the \`report-file\` output has all.`);
  }
  const having = (...statuses) => run.scan.findings.filter(({ status }) => statuses.includes(status));
  const blocking = groupFindings(having("blocking"));
  const furtherBlocking = blocking.slice(ROWS_IN_VIEW);
  const pending = having("pending");
  const passing = groupFindings(having("existing", "below-threshold"));
  const confirmed = having("waived").filter(({ waiver }) => waiver?.confirmedBy);
  const waived = having("waived").filter(({ waiver }) => !waiver?.confirmedBy);
  const [errors, warnings] = [overlayProblems(run, "error"), overlayProblems(run, "warning")];
  const { skipped } = run.scan;
  const withWaiver = findingTable(run, { column: "Waiver", cellOf: waiverCell });
  const withNote = findingTable(run, { column: "Why it passes", cellOf: (finding) => statusNote(finding) ?? "" });
  const markdown = blocks(
    `## ${ICONS[run.verdict]} ${headline(run)}`,
    coverage(run),
    run.verdict === "warned" && "The step passes only because of `mode: warn`.",
    alerts(run.notices, "warning"),
    blocking.length > 0 && list(findingTable(run), blocking.slice(0, ROWS_IN_VIEW)),
    furtherBlocking.length > 0 && folded(
      counted(sizeOfGroups(furtherBlocking), "more blocking finding"),
      list(findingTable(run), furtherBlocking, { bytes: BYTES.blocking })
    ),
    blocking.length > 0 && whatToDo(run, blocking),
    pending.length > 0 && blocks("### Pending waivers", list(withWaiver, groupFindings(pending)), howToAccept(run, pending)),
    errors.length > 0 && blocks(
      "### Errors in the agents' permission overlays",
      list(problemTable(run), errors),
      "This mends what it safely can:",
      codeBlock("sh", [`${NPX_COMMAND} overlay lint --fix`])
    ),
    confirmed.length > 0 && blocks("### Confirmed waivers", list(withWaiver, groupFindings(confirmed), { isOpen: false })),
    alerts(run.notices, "notice"),
    passing.length > 0 && folded(`${counted(sizeOfGroups(passing), "finding")}, not blocking`, list(withNote, passing)),
    warnings.length > 0 && folded(counted(warnings.length, "overlay warning"), list(problemTable(run), warnings)),
    waived.length > 0 && folded(counted(waived.length, "waived finding"), list(withWaiver, groupFindings(waived), { isOpen: false })),
    skipped.length > 0 && folded(counted(skipped.length, "skipped file"), list(SKIPPED_TABLE, skipped, { isOpen: false })),
    folded(
      "Run this scan on your machine",
      codeBlock(
        "sh",
        run.reproduction.map((args) => secscanCommand(["scan", ...args]))
      )
    )
  );
  return { markdown: `${markdown}
`, cut };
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
function remarks({ first: { entry, commit, status, waiver }, count }) {
  return [
    entry && `in ${entry}`,
    commit && `commit ${commit.slice(0, 12)}`,
    count > 1 && `and ${count - 1} more in this file`,
    status === "existing" && "already in the base",
    status === "pending" && "waiver pending",
    waiver?.expired && `waiver expired ${waiver.expires}`
  ].filter((remark) => typeof remark === "string");
}
function findingLine(change, group) {
  const { severity, kind, path: path8, line, fingerprint, snippet } = group.first;
  const notes = remarks(group);
  const suffix = notes.length > 0 ? ` (${notes.join("; ")})` : "";
  return plain(`secscan[${change}] ${severity} ${kind} ${path8}:${line} fp=${fingerprint} ${snippet}${suffix}`);
}
function verdictLine(findings) {
  const blocking = findings.filter(isBlocking).length;
  return blocking > 0 ? `SECSCAN BLOCKED \u2014 ${blocking} unwaived finding(s). STOP and escalate to a human.` : `secscan: clean (${findings.length} finding(s), all waived or below threshold)`;
}
function textLines({ change, findings }) {
  const groups = groupFindings(findings.filter(({ status }) => status !== "waived"));
  return [...groups.map((group) => findingLine(change, group)), verdictLine(findings)];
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
    const isReadOnly = sent === 0 && (!token || [403, 404].includes(statusOf(error2) ?? 0));
    if (!isReadOnly) notices.warn(`The check run could not take every annotation (${describeApiFailure(error2)}).`);
  }
  return Math.min(sent, wanted.length);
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
    notices.warn(
      `SARIF was not uploaded (${describeApiFailure(error2)}). That needs the permission \`security-events: write\`, which a fork's pull request lacks, and Code Security in a private repository.`
    );
  }
}

// src/action/publish.ts
var PER_LEVEL = 10;
var COMMANDS = { error, warning, notice };
function writeJson(file, value) {
  (0, import_node_fs11.mkdirSync)(import_node_path9.default.dirname(file), { recursive: true });
  (0, import_node_fs11.rmSync)(file, { force: true });
  (0, import_node_fs11.writeFileSync)(file, `${JSON.stringify(value)}
`);
}
function writeSummary(markdown) {
  const file = process.env.GITHUB_STEP_SUMMARY;
  if (file) (0, import_node_fs11.appendFileSync)(file, markdown);
}
function withinRunnerLimit({ notices }, annotations) {
  const room = { error: PER_LEVEL, warning: PER_LEVEL, notice: PER_LEVEL - 1 };
  const fits = ({ level }) => room[level]-- > 0;
  const own = notices.map(({ level, message }) => ({ level, title: PRODUCT_NAME, message: plain(message) }));
  return { own: own.filter(fits), kept: annotations.filter(fits) };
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
  if (run.verdict === "warned") info(`${headline(run)}. The step passes only because of mode: warn.`);
  else info(run.verdict === "blocked" && !run.scan.blocked ? `${headline(run)}.` : scanVerdict);
}
async function publish(run, { inputs, event, target, notices }, files) {
  const { token } = inputs;
  const sarif = renderSarif(run);
  writeJson(files.sarif, sarif);
  writeJson(files.report, { ...toReport(run.scan), overlay: run.lint?.result });
  for (const { message } of sarif.runs[0]?.invocations?.[0]?.toolExecutionNotifications ?? [])
    notices.note(`SARIF: ${message.text}`);
  if (inputs.uploadSarif)
    await uploadSarif(sarif, { token, target, partial: !run.whole || run.paths.length > 0, notices });
  const annotations = renderAnnotations(run);
  const overflows = withinRunnerLimit(run, annotations).kept.length < annotations.length;
  const head = event.kind === "pull-request" ? event.head : event.sha;
  const inCheckRun = overflows ? await publishCheckRun(run, annotations, { token, head, notices }) : 0;
  const summary2 = renderSummary(run);
  writeSummary(summary2.markdown);
  const { own, kept } = withinRunnerLimit(run, annotations);
  for (const { level, title, message, place } of [...kept, ...own]) COMMANDS[level](message, { title, ...place });
  if (overflows) notice(overflowNote(annotations.length - kept.length, annotations.length, inCheckRun, summary2.cut));
  setOutput("verdict", run.verdict);
  setOutput("findings", run.scan.findings.length);
  setOutput("blocking", run.scan.findings.filter(isBlocking).length);
  setOutput("sarif-file", files.sarif);
  setOutput("report-file", files.report);
  logVerdict(run);
  process.exitCode = run.verdict === "blocked" ? 1 : 0;
}
function publishNothingToScan() {
  const message = "This push deleted a ref, so there is nothing to scan.";
  info(message);
  writeSummary(`${message}
`);
  setOutput("verdict", "clean");
  setOutput("findings", 0);
  setOutput("blocking", 0);
  process.exitCode = 0;
}
function describeFailure(cause) {
  try {
    return withoutSecrets(messageOf(cause));
  } catch (error2) {
    return brokenInstall(error2);
  }
}
function publishFailure(cause) {
  setOutput("verdict", "error");
  const message = describeFailure(cause);
  setFailed(`The scan could not finish: ${message.split(/\r?\n/).map(plain).join("\n")}`);
  writeSummary(renderFailure(message));
}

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
function settle(store, head, bases) {
  for (const depth of DEPTHS) {
    if (isSettled(store, head, bases)) return;
    store.fetch([head, ...bases], depth);
  }
  if (!isSettled(store, head, bases)) throw new ForgeError("origin lacks part of this change's history");
}
function mergeBase(store, head, bases) {
  return bases.length > 0 ? gitLine(store.repository, ["merge-base", head, ...bases]) : void 0;
}

// src/action/target.ts
function locateTarget(store, event, withHistory) {
  const { history, ...target } = targetOf(store, event);
  const scansHistory = withHistory && history !== void 0;
  if (scansHistory) settle(store, history.head, history.not);
  store.require([target.commit, target.base, target.trusted].filter((commit) => commit !== void 0));
  return scansHistory ? { ...target, history } : target;
}
function targetOf(store, event) {
  const { sha: commit, ref } = event;
  switch (event.kind) {
    case "pull-request":
      return testMergeOf(store, event) ?? headOf(store, event);
    case "queue": {
      const { base } = event;
      return { commit, ref, base, trusted: base, whole: false, history: { head: commit, not: [base] } };
    }
    case "push":
      return event.onDefaultBranch ? defaultBranchPush(store, event) : branchPush(store, event);
    case "snapshot": {
      const trusted = event.onDefaultBranch ? commit : defaultTip(store, event);
      return { commit, ref, base: void 0, trusted, whole: true };
    }
  }
}
function testMergeOf(store, { merge, head, pullRequest }) {
  if (!merge || merge === head || !store.offers(merge)) return void 0;
  const [base, merged] = parentsOf(store, [merge])[0] ?? [];
  if (base === void 0 || merged !== head) return void 0;
  const ref = `refs/pull/${pullRequest.number}/merge`;
  return { commit: merge, ref, base, trusted: base, whole: false, history: { head, not: [base] } };
}
function headOf(store, event) {
  const { head, baseBranch, pullRequest } = event;
  const tip = baseBranch && store.tipOf(baseBranch) || event.base;
  if (!tip) throw new ForgeError("the event names no base commit, and no base branch that origin could give");
  const base = event.base ?? tip;
  settle(store, head, [tip, base]);
  const trusted = mergeBase(store, head, [tip]) === head ? base : tip;
  const not = [.../* @__PURE__ */ new Set([trusted, base])];
  settle(store, head, not);
  const ref = `refs/pull/${pullRequest.number}/head`;
  return { commit: head, ref, base: mergeBase(store, head, not), trusted, whole: false, history: { head, not } };
}
function defaultTip(store, { defaultBranch: defaultBranch2 }) {
  const tip = store.tipOf(defaultBranch2);
  if (tip === void 0) store.assertReachable();
  return tip;
}
var previousTips = (store, { before }) => before && store.offers(before) ? [before] : [];
function defaultBranchPush(store, event) {
  const { sha: commit, ref, before } = event;
  const not = previousTips(store, event);
  if (not.length > 0) settle(store, commit, not);
  const base = mergeBase(store, commit, not);
  return { commit, ref, base, trusted: commit, whole: !base || base !== before, history: { head: commit, not } };
}
function branchPush(store, event) {
  const { sha: commit, ref, before } = event;
  const trusted = defaultTip(store, event);
  if (trusted === commit && event.defaultBranch === void 0) return defaultBranchPush(store, event);
  const mainline = trusted ? [trusted] : [];
  const previous = previousTips(store, event);
  if (previous.length > 0) settle(store, commit, previous);
  const advances = before !== void 0 && mergeBase(store, commit, previous) === before;
  const not = advances ? [...previous, ...mainline] : mainline;
  if (mainline.length > 0) settle(store, commit, mainline);
  const fork = mergeBase(store, commit, mainline);
  const base = advances && (!fork || mergeBase(store, fork, previous) === fork) ? before : fork;
  return { commit, ref, base, trusted, whole: !base, history: { head: commit, not } };
}

// src/action/main.ts
async function main() {
  const inputs = readInputs();
  const { GITHUB_EVENT_NAME: name = "", GITHUB_SHA: sha, GITHUB_REF: ref } = process.env;
  const event = readEvent(name, readPayload(), { sha, ref });
  if (!event) return publishNothingToScan();
  const workspace = import_node_path10.default.resolve(process.env.GITHUB_WORKSPACE ?? ".");
  const checkout = readCheckout(workspace);
  const repositoryUrl = readRepositoryUrl();
  const scratch2 = (0, import_node_fs12.mkdtempSync)(import_node_path10.default.resolve(process.env.RUNNER_TEMP || (0, import_node_os2.tmpdir)(), "forge-guardrails-"));
  const storeFolder = import_node_path10.default.join(scratch2, "objects.git");
  try {
    const store = new ObjectStore(storeFolder, checkout, { url: repositoryUrl, token: inputs.token });
    const target = locateTarget(store, event, inputs.history);
    const job = { inputs, event, target, repository: store.repository, repositoryUrl, notices: new Notices() };
    await publish(await judge2(job), job, {
      sarif: import_node_path10.default.resolve(workspace, inputs.sarifFile || import_node_path10.default.join(scratch2, "results.sarif")),
      report: import_node_path10.default.join(scratch2, "report.json")
    });
  } finally {
    (0, import_node_fs12.rmSync)(storeFolder, { recursive: true, force: true, maxRetries: 3 });
  }
}
process.exitCode = 1;
main().catch(publishFailure);
