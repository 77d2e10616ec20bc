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

// node_modules/picocolors/picocolors.js
var require_picocolors = __commonJS({
  "node_modules/picocolors/picocolors.js"(exports2, module2) {
    var p = process || {};
    var argv = p.argv || [];
    var env = p.env || {};
    var isColorSupported = !(!!env.NO_COLOR || argv.includes("--no-color")) && (!!env.FORCE_COLOR || argv.includes("--color") || p.platform === "win32" || (p.stdout || {}).isTTY && env.TERM !== "dumb" || !!env.CI);
    var formatter = (open, close, replace = open) => (input) => {
      let string = "" + input, index = string.indexOf(close, open.length);
      return ~index ? open + replaceClose(string, close, replace, index) + close : open + string + close;
    };
    var replaceClose = (string, close, replace, index) => {
      let result = "", cursor = 0;
      do {
        result += string.substring(cursor, index) + replace;
        cursor = index + close.length;
        index = string.indexOf(close, cursor);
      } while (~index);
      return result + string.substring(cursor);
    };
    var createColors = (enabled = isColorSupported) => {
      let f = enabled ? formatter : () => String;
      return {
        isColorSupported: enabled,
        reset: f("\x1B[0m", "\x1B[0m"),
        bold: f("\x1B[1m", "\x1B[22m", "\x1B[22m\x1B[1m"),
        dim: f("\x1B[2m", "\x1B[22m", "\x1B[22m\x1B[2m"),
        italic: f("\x1B[3m", "\x1B[23m"),
        underline: f("\x1B[4m", "\x1B[24m"),
        inverse: f("\x1B[7m", "\x1B[27m"),
        hidden: f("\x1B[8m", "\x1B[28m"),
        strikethrough: f("\x1B[9m", "\x1B[29m"),
        black: f("\x1B[30m", "\x1B[39m"),
        red: f("\x1B[31m", "\x1B[39m"),
        green: f("\x1B[32m", "\x1B[39m"),
        yellow: f("\x1B[33m", "\x1B[39m"),
        blue: f("\x1B[34m", "\x1B[39m"),
        magenta: f("\x1B[35m", "\x1B[39m"),
        cyan: f("\x1B[36m", "\x1B[39m"),
        white: f("\x1B[37m", "\x1B[39m"),
        gray: f("\x1B[90m", "\x1B[39m"),
        bgBlack: f("\x1B[40m", "\x1B[49m"),
        bgRed: f("\x1B[41m", "\x1B[49m"),
        bgGreen: f("\x1B[42m", "\x1B[49m"),
        bgYellow: f("\x1B[43m", "\x1B[49m"),
        bgBlue: f("\x1B[44m", "\x1B[49m"),
        bgMagenta: f("\x1B[45m", "\x1B[49m"),
        bgCyan: f("\x1B[46m", "\x1B[49m"),
        bgWhite: f("\x1B[47m", "\x1B[49m"),
        blackBright: f("\x1B[90m", "\x1B[39m"),
        redBright: f("\x1B[91m", "\x1B[39m"),
        greenBright: f("\x1B[92m", "\x1B[39m"),
        yellowBright: f("\x1B[93m", "\x1B[39m"),
        blueBright: f("\x1B[94m", "\x1B[39m"),
        magentaBright: f("\x1B[95m", "\x1B[39m"),
        cyanBright: f("\x1B[96m", "\x1B[39m"),
        whiteBright: f("\x1B[97m", "\x1B[39m"),
        bgBlackBright: f("\x1B[100m", "\x1B[49m"),
        bgRedBright: f("\x1B[101m", "\x1B[49m"),
        bgGreenBright: f("\x1B[102m", "\x1B[49m"),
        bgYellowBright: f("\x1B[103m", "\x1B[49m"),
        bgBlueBright: f("\x1B[104m", "\x1B[49m"),
        bgMagentaBright: f("\x1B[105m", "\x1B[49m"),
        bgCyanBright: f("\x1B[106m", "\x1B[49m"),
        bgWhiteBright: f("\x1B[107m", "\x1B[49m")
      };
    };
    module2.exports = createColors();
    module2.exports.createColors = createColors;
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
    exports2.basename = (path4, { windows } = {}) => {
      const segs = path4.split(windows ? /[\\/]/ : "/");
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
    var scan2 = (input, options) => {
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
              isGlob = token.isGlob = true;
              finished = true;
              if (scanToEnd === true) {
                continue;
              }
              break;
            }
            if (braceEscaped !== true && code === CHAR_COMMA) {
              isBrace = token.isBrace = true;
              isGlob = token.isGlob = true;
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
            isGlob = token.isGlob = true;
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
          isGlob = token.isGlob = true;
          finished = true;
          if (scanToEnd === true) {
            continue;
          }
          break;
        }
        if (code === CHAR_QUESTION_MARK) {
          isGlob = token.isGlob = true;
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
        if (opts.nonegate !== true && code === CHAR_EXCLAMATION_MARK && index === start) {
          negated = token.negated = true;
          start++;
          continue;
        }
        if (opts.noparen !== true && code === CHAR_LEFT_PARENTHESES) {
          isGlob = token.isGlob = true;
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
    module2.exports = scan2;
  }
});

// node_modules/picomatch/lib/parse.js
var require_parse = __commonJS({
  "node_modules/picomatch/lib/parse.js"(exports2, module2) {
    "use strict";
    var constants = require_constants();
    var utils = require_utils();
    var {
      MAX_LENGTH: MAX_LENGTH2,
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
    module2.exports = parse;
  }
});

// node_modules/picomatch/lib/picomatch.js
var require_picomatch = __commonJS({
  "node_modules/picomatch/lib/picomatch.js"(exports2, module2) {
    "use strict";
    var scan2 = require_scan();
    var parse = require_parse();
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
    picomatch3.scan = (input, options) => scan2(input, options);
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

// src/cli/secscan/actions.lazy.ts
var actions_lazy_exports = {};
__export(actions_lazy_exports, {
  listWaivers: () => listWaivers,
  printRules: () => printRules,
  reset: () => reset,
  scan: () => scan,
  scanEverything: () => scanEverything,
  waive: () => waive
});
module.exports = __toCommonJS(actions_lazy_exports);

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
var PRODUCT_NAME = "Forge Guardrails";
var VERSION = "1.0.0";
var RELEASE = { repository: "forge-guardrails/forge-guardrails", tag: "v1" };
var HOMEPAGE = `https://github.com/${RELEASE.repository}`;
var ACTION_REFERENCE = `${RELEASE.repository}@${RELEASE.tag}`;
var NPX_COMMAND = `npx github:${RELEASE.repository}#${RELEASE.tag}`;
var CONFIG_PATH = ".forge/guardrails.yaml";
var CHANGES_FOLDER = ".forge/changes";
var WAIVER_FILE_NAME = "secscan.yaml";

// src/sources/tree.ts
var EMPTY_TREE = { read: () => void 0, list: () => [] };
var isRegularFile = ({ type }) => type === "file" || type === "executable";
var DEAD_LINK = "a symbolic link that is absolute, leads out of the project or leads to nothing";
var isDeadLink = (tree, path4) => !tree.read(path4) && tree.list(path4).some(({ type }) => type === "symlink");
function differsAt(path4, one, other) {
  const [a, b] = [one, other].map((tree) => {
    const bytes = tree.read(path4);
    return bytes ? Buffer.from(bytes).toString("latin1").replaceAll("\r", "") : isDeadLink(tree, path4);
  });
  return a !== b;
}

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

// src/detect/finding.ts
var KINDS = ["secret", "prompt-injection", "pii"];
var SEVERITY_OF_KIND = { secret: "high", "prompt-injection": "high", pii: "medium" };
var namesRule = (ids, id) => ids?.some((named) => named.toLowerCase() === id.toLowerCase()) ?? false;

// src/detect/scan.lazy.ts
var chunk2;
var createScanner = (...args) => (chunk2 ??= require("./gate/detect-scan.cjs")).createScanner(...args);
var listRules = (...args) => (chunk2 ??= require("./gate/detect-scan.cjs")).listRules(...args);
var redact = (...args) => (chunk2 ??= require("./gate/detect-scan.cjs")).redact(...args);
var unreadableArchiveFinding = (...args) => (chunk2 ??= require("./gate/detect-scan.cjs")).unreadableArchiveFinding(...args);

// src/report/plain.ts
var UNPRINTABLE = /[\p{Cc}\p{Cf}\p{Zl}\p{Zp}\p{Variation_Selector}]/gu;
function plain(text) {
  return text.replaceAll(UNPRINTABLE, (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`).replaceAll("##[", "##\\[").replace(/^(\s*):(?=:)/, "$1\\:");
}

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

// src/secscan/waivers/dates.ts
var MONTHS = [
  "january",
  "february",
  "march",
  "april",
  "may",
  "june",
  "july",
  "august",
  "september",
  "october",
  "november",
  "december"
];
var today = () => (/* @__PURE__ */ new Date()).toISOString().slice(0, 10);
var hasExpired = (expires) => expires !== void 0 && expires < today();
function readDate(text) {
  const withoutTime = text.trim().replace(/[T ]\d{1,2}:\d\d.*$/, "").replace(/^(\d{4})(\d\d)(\d\d)$/, "$1-$2-$3");
  const parts = withoutTime.toLowerCase().replace(/(?<=\d)(?:st|nd|rd|th)\b/, "").split(/[\s,./-]+/).filter(Boolean);
  const readings = parts.length === 3 ? ordersOf(parts).flatMap(([year, month, day]) => calendarDate(year, month, day) ?? []) : [];
  const [date, other] = new Set(readings);
  if (other) return { fault: "is ambiguous between day and month; write it as YYYY-MM-DD" };
  return date ? { date } : { fault: "is not a date; write it as YYYY-MM-DD" };
}
function ordersOf([first = "", second = "", third = ""]) {
  if (/^\d{4}$/.test(first)) return [[first, second, third]];
  return [
    [third, second, first],
    [third, first, second]
  ];
}
function calendarDate(year, month, day) {
  const monthNumber = /^[a-z]{3,}$/.test(month) ? MONTHS.findIndex((name) => name.startsWith(month)) + 1 : month;
  const date = `${year}-${String(monthNumber).padStart(2, "0")}-${day.padStart(2, "0")}`;
  return /^\d{4}-\d\d-\d\d$/.test(date) && new Date(date).toJSON()?.startsWith(date) ? date : void 0;
}

// src/secscan/waivers/format.lazy.ts
var chunk3;
var parseWaivers = (...args) => (chunk3 ??= require("./secscan-waivers-format.cjs")).parseWaivers(...args);

// src/secscan/waivers/stored.ts
function waiverFilesIn(tree) {
  const isWaiverFile = (path4) => path4.endsWith(`/${WAIVER_FILE_NAME}`) && path4.split("/").length === 4;
  return tree.list(CHANGES_FOLDER).flatMap((entry) => entry.type === "symlink" ? tree.list(entry.path) : entry).map(({ path: path4 }) => path4).filter(isWaiverFile);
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
    } catch (error) {
      notices.push({ level: "warning", message: `The base's waivers in this file do not count. ${messageOf(error)}` });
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

// src/sources/disk-tree.ts
var import_node_fs = require("node:fs");
var import_node_path2 = require("node:path");

// src/sources/links.ts
var import_node_path = require("node:path");
var MAX_LINKS = 16;
function resolve(tree, start, names, budget = { links: MAX_LINKS }) {
  let path4 = start;
  for (const name of names) {
    const step = import_node_path.posix.join(path4, name);
    if (step === "..") return { deadEnd: step };
    const target = tree.linkAt(step);
    if (target === void 0) {
      path4 = step;
      continue;
    }
    if (import_node_path.win32.isAbsolute(target) || budget.links-- <= 0) return { deadEnd: step };
    const end = resolve(tree, path4, target.split("/").filter(Boolean), budget);
    if ("deadEnd" in end || end.path === "." || !tree.has(end.path)) return { deadEnd: step };
    path4 = end.path;
  }
  return { path: path4 };
}
function followingLinks(tree) {
  return {
    read(path4) {
      const end = resolve(tree, ".", path4.split("/"));
      return "path" in end ? tree.read(end.path) : void 0;
    },
    list(path4) {
      const end = resolve(tree, ".", path4.split("/"));
      if ("deadEnd" in end) return end.deadEnd === ".." ? [] : [{ path: end.deadEnd, type: "symlink" }];
      return tree.list(end.path).map((entry) => ({ ...entry, path: path4 + entry.path.slice(end.path.length) }));
    }
  };
}

// src/sources/disk-tree.ts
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
  const statsAt = (path4) => unlessAbsent(path4, () => (0, import_node_fs.lstatSync)((0, import_node_path2.join)(root, path4)));
  function list(path4) {
    const stats = statsAt(path4);
    if (!stats) return [];
    if (stats.isSymbolicLink()) return [{ path: path4, type: "symlink" }];
    if (!stats.isDirectory()) return [{ path: path4, type: stats.mode & 64 ? "executable" : "file" }];
    const names = unlessAbsent(path4, () => (0, import_node_fs.readdirSync)((0, import_node_path2.join)(root, path4))) ?? [];
    return names.sort().flatMap((name) => list(`${path4}/${name}`));
  }
  return {
    list,
    read: (path4) => unlessAbsent(path4, () => (0, import_node_fs.readFileSync)((0, import_node_path2.join)(root, path4))),
    has: (path4) => statsAt(path4) !== void 0,
    linkAt: (path4) => statsAt(path4)?.isSymbolicLink() ? (0, import_node_fs.readlinkSync)((0, import_node_path2.join)(root, path4)).replaceAll(import_node_path2.sep, "/") : void 0
  };
}

// src/cli/output.ts
var import_picocolors = __toESM(require_picocolors(), 1);
var EXIT = { passed: 0, blocked: 1, failed: 2 };
var colours = import_picocolors.default.createColors(
  Boolean(process.stdout.isTTY) && !process.env.NO_COLOR && process.env.TERM !== "dumb"
);
function print(text) {
  process.stdout.write(`${text}
`);
}
function printHint(text) {
  process.stderr.write(`${text}
`);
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
  const { status, stdout, stderr, error } = (0, import_node_child_process.spawnSync)("git", [...GLOBAL_OPTIONS, ...args], {
    ...processOptions(repository),
    input: options.input,
    timeout: options.timeoutMs
  });
  if (codeOf(error) === "ENOENT") throw new ForgeError("git was not found on the PATH; install it");
  return { ok: status === 0, stdout, stderr: stderr?.toString().trim() || (error?.message ?? "") };
}
function gitInBackground(repository, args) {
  return new Promise((resolve2, reject) => {
    (0, import_node_child_process.execFile)(
      "git",
      [...GLOBAL_OPTIONS, ...args],
      { ...processOptions(repository), encoding: "buffer" },
      (error, stdout, stderr) => {
        if (error) reject(gitFailure(args, stderr.toString() || error.message));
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
  function listingFor(path4) {
    top ??= parseEntries(gitRecords(repository, ["ls-tree", "-z", "--full-tree", commit]), 2);
    const [name = ""] = path4.split("/");
    if (!listings.has(name)) {
      const entries = top.some((entry) => entry.path === name) ? listCommit(repository, commit, [name]) : [];
      listings.set(name, new Map(entries.map((entry) => [entry.path, entry])));
    }
    return listings.get(name);
  }
  const entriesAt = (path4) => [...listingFor(path4).values()].filter((entry) => entry.path === path4 || entry.path.startsWith(`${path4}/`));
  function contentOf2({ oid }) {
    if (!contents.has(oid)) {
      const oids = wanted.has(oid) ? [...wanted].filter((each) => !contents.has(each)) : [oid];
      for (const [index, bytes] of readObjects(repository, oids).entries()) contents.set(oids[index] ?? "", bytes);
    }
    return contents.get(oid);
  }
  return followingLinks({
    list(path4) {
      const entries = entriesAt(path4);
      for (const { oid } of entries.filter(isRegularFile)) wanted.add(oid);
      return entries;
    },
    read(path4) {
      const entry = listingFor(path4).get(path4);
      return entry && isRegularFile(entry) ? contentOf2(entry) : void 0;
    },
    has: (path4) => entriesAt(path4).some(({ type }) => type !== "submodule"),
    linkAt(path4) {
      const entry = listingFor(path4).get(path4);
      return entry?.type === "symlink" ? contentOf2(entry)?.toString() : void 0;
    }
  });
}

// src/secscan/pool.ts
var import_node_os = require("node:os");
var import_node_path3 = require("node:path");
var import_node_worker_threads = require("node:worker_threads");

// src/sources/measure.ts
var import_node_fs2 = require("node:fs");

// src/sources/file.ts
function fileAt(rawPath) {
  if (!/[\x80-\xff]/.test(rawPath)) return { path: rawPath };
  const path4 = Buffer.from(rawPath, "latin1").toString();
  return path4.includes("\uFFFD") ? { path: path4, rawPath } : { path: path4 };
}
function locationOf(root, { path: path4, rawPath }) {
  return rawPath ? Buffer.concat([Buffer.from(`${root}/`), Buffer.from(rawPath, "latin1")]) : `${root}/${path4}`;
}

// src/sources/measure.ts
function measured({ path: path4, rawPath, oid, commit }, type, size) {
  return { path: path4, rawPath, oid, commit, type, size: Math.min(size, 2 ** 30) | 0 };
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
    const stats = unlessAbsent(file.path, () => (file.named ? import_node_fs2.statSync : import_node_fs2.lstatSync)(locationOf(repository.root, file)));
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
var chunk4;
var sha256 = (...args) => (chunk4 ??= require("./gate/digest.cjs")).sha256(...args);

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
var chunk5;
var walkArchive = (...args) => (chunk5 ??= require("./sources-archives.cjs")).walkArchive(...args);

// src/sources/read.ts
var import_node_fs3 = require("node:fs");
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
    } catch (error) {
      throw unreadable(file.path, error);
    }
  };
  const location = locationOf(root, file);
  if (file.type === "symlink") {
    visit(contentOf(attempt(() => (0, import_node_fs3.readlinkSync)(location, "buffer"))));
    return;
  }
  const descriptor2 = attempt(() => (0, import_node_fs3.openSync)(location, "r"));
  function read(start, end) {
    const length = end - start;
    if (scratch.length < length) scratch = Buffer.allocUnsafeSlow(length);
    for (let filled = 0; filled < length; ) {
      const count = attempt(() => (0, import_node_fs3.readSync)(descriptor2, scratch, filled, length - filled, start + filled));
      if (count === 0) throw new ForgeError(`${file.path} changed while it was read; scan again`);
      filled += count;
    }
    return scratch.subarray(0, length);
  }
  try {
    visit(file.size <= WHOLE_READ_SIZE ? contentOf(read(0, file.size)) : { size: file.size, read });
  } finally {
    (0, import_node_fs3.closeSync)(descriptor2);
  }
}
var WHOLE_READ_SIZE = 1024 * 1024;

// src/secscan/inspect.ts
var SIGNATURE_SIZE = 512;
var LFS_POINTER = /^version https:\/\/git-lfs\.github\.com\/spec\/v1\r?\noid sha256:[0-9a-f]{64}\r?\nsize \d+\r?\n?$/;
var emptyInspection = () => ({ sightings: [], skipped: [], files: 0, bytes: 0 });
function inspectFiles(repository, files, detection, inspection) {
  const scan2 = createScanner(detection.kinds, detection.custom);
  readEach(repository, files, ({ path: path4, type, commit }, content) => {
    const record = (findings) => {
      for (const finding of findings) inspection.sightings.push(commit ? { ...finding, commit } : finding);
    };
    const signature = content.read(0, Math.min(content.size, SIGNATURE_SIZE));
    const reason = type === "symlink" ? "symlink" : isLfsPointer(signature, content) ? "lfs-pointer" : void 0;
    if (reason) inspection.skipped.push({ path: path4, reason });
    else if (type !== "message") {
      inspection.files++;
      inspection.bytes += content.size;
    }
    if (!isArchive(signature)) return record(scan2(content, { path: path4 }));
    const archive = content.read(0, content.size);
    const causes = walkArchive(
      archive,
      path4,
      (entry, bytes) => record(scan2(contentOf(bytes), { path: path4, entry: entry || void 0 }))
    );
    if (causes.length > 0) record([unreadableArchiveFinding(path4, sha256(archive), causes)]);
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
    ...files.filter(({ type }) => type === "submodule").map(({ path: path4 }) => ({ path: path4, reason: "submodule" })),
    ...special.map(({ path: path4 }) => ({ path: path4, reason: "special-file" }))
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
    () => new import_node_worker_threads.Worker((0, import_node_path3.join)(__dirname, "worker.cjs"), { workerData: job })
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
    worker.once("error", (error) => fail(messageOf(error)));
    worker.once("exit", (code) => fail(`exit code ${code}`));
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
var import_node_fs6 = require("node:fs");
var import_node_path5 = __toESM(require("node:path"), 1);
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
  return (path4) => matches(path4);
}

// src/sources/root.ts
var import_node_fs4 = require("node:fs");
var import_node_path4 = __toESM(require("node:path"), 1);
function findRepositoryRoot(folder) {
  for (let current = import_node_path4.default.resolve(folder); ; current = import_node_path4.default.dirname(current)) {
    if (isRepository(current)) return current;
    if (current === import_node_path4.default.dirname(current)) return void 0;
  }
}
function isRepository(folder) {
  const marker = import_node_path4.default.join(folder, ".git");
  return (0, import_node_fs4.existsSync)(marker) && ((0, import_node_fs4.statSync)(marker).isFile() || (0, import_node_fs4.existsSync)(import_node_path4.default.join(marker, "HEAD")));
}

// src/sources/worktree.ts
var import_node_fs5 = require("node:fs");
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
    return (0, import_node_fs5.readdirSync)(location, { withFileTypes: true, encoding: "latin1" });
  } catch (error) {
    throw unreadable(shownPath, error);
  }
}

// src/sources/paths.ts
async function namedFiles(root, cwd, names) {
  const found = [];
  for (const name of names) found.push(await filesNamed(root, cwd, name));
  return { files: found.flat(), emptyFolders: names.filter((_, index) => found[index]?.length === 0) };
}
async function filesNamed(root, cwd, name) {
  const target = import_node_path5.default.resolve(cwd, name);
  const stats = unlessAbsent(name, () => (0, import_node_fs6.statSync)(target));
  if (!stats) return globbedFiles(root, cwd, name);
  if (stats.isFile()) return [{ path: fromRoot(root, import_node_path5.default.dirname(target)) + import_node_path5.default.basename(target), named: true }];
  if (!stats.isDirectory()) throw new ForgeError(`${name} is neither a file nor a folder`);
  return below(fromRoot(root, target), await filesIn(target));
}
function namedPathMatcher(root, cwd, names) {
  const named = names.map((name) => import_node_path5.default.relative(root, import_node_path5.default.resolve(cwd, name)).replaceAll(import_node_path5.default.sep, "/"));
  const matches = globMatcher(named.map((name) => name ? `/${name}` : "."));
  return (file) => matches(file) || named.some((name) => `${file}/`.startsWith(`${name}/`));
}
async function globbedFiles(root, cwd, name) {
  const { base, glob } = import_picomatch2.default.scan(withLiteralParentheses(name.replaceAll(import_node_path5.default.sep, "/")));
  if (!glob) throw new ForgeError(`no such file or folder: ${name}`);
  const folder = import_node_path5.default.resolve(cwd, base);
  const matches = (0, import_picomatch2.default)(glob, { dot: true, flags: "s" });
  const isFolder = unlessAbsent(name, () => (0, import_node_fs6.statSync)(folder))?.isDirectory();
  const inMatchingFolder = (0, import_picomatch2.default)(`${glob}/**/*`, { dot: true, flags: "s" });
  const found = isFolder ? (await filesIn(folder)).filter((file) => matches(file.path) || inMatchingFolder(file.path)) : [];
  if (found.length === 0) throw new ForgeError(`no file matches ${name} (a glob leaves out what git ignores)`);
  return below(fromRoot(root, folder), found);
}
async function filesIn(folder) {
  if (!findRepositoryRoot((0, import_node_fs6.realpathSync)(folder))) return walkFolder(folder);
  const untracked = (await untrackedFiles({ root: folder })).map(
    async (file) => file.type === "submodule" ? below(`${file.path}/`, await filesIn(import_node_path5.default.join(folder, file.path))) : file
  );
  return [...trackedFiles({ root: folder }), ...(await Promise.all(untracked)).flat()];
}
function fromRoot(root, folder) {
  const relative = import_node_path5.default.relative(import_node_fs6.realpathSync.native(root), import_node_fs6.realpathSync.native(folder));
  if (import_node_path5.default.isAbsolute(relative)) throw new ForgeError(`${folder} is on another drive; run the scan from there`);
  return relative ? `${relative.replaceAll(import_node_path5.default.sep, "/")}/` : "";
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
  const paths = new Set(sightings.map(({ path: path4 }) => path4));
  const before = listCommit(request.repository, base).filter(({ path: path4 }) => paths.has(path4));
  const known = new Set(before.map(({ path: path4 }) => path4));
  const deleted = known.size === paths.size ? [] : (await changesOfSubject(request, base)).filter((change) => change.deleted && change.oldOid);
  const gone = deleted.map(({ file, oldOid }) => ({ path: file.path, oid: oldOid }));
  const earlier = await sightingsIn(request, [...before, ...gone], detection);
  const fingerprints = new Set(earlier.map(({ fingerprint }) => fingerprint));
  const moved = new Set(earlier.filter(({ path: path4 }) => !known.has(path4)).map(({ valueKey }) => valueKey));
  return ({ path: path4, fingerprint, valueKey }) => known.has(path4) ? fingerprints.has(fingerprint) : moved.has(valueKey);
}
async function lackingIn(base, request, detection, sightings) {
  if (sightings.length === 0) return sightings;
  const paths = new Set(sightings.map(({ path: path4 }) => path4));
  const entries = listCommit(request.repository, base);
  let lacking = sightings;
  for (const samePaths of [true, false]) {
    if (lacking.length === 0) break;
    const earlier = await sightingsIn(
      request,
      entries.filter(({ path: path4 }) => paths.has(path4) === samePaths),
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
var import_node_fs7 = require("node:fs");
var import_node_path6 = __toESM(require("node:path"), 1);
function listCommits(repository, { head, not, everyRef }) {
  const tips = everyRef ? ["--branches", "--tags", "--remotes", head] : [head];
  const args = ["rev-list", "--topo-order", "--reverse", ...tips, ...not.map((commit) => `^${commit}`), "--"];
  const commits = git(repository, args).toString().split("\n").slice(0, -1);
  refuseCutHistory(repository, commits);
  return commits;
}
function refuseCutHistory(repository, commits) {
  const file = import_node_path6.default.resolve(repository.root, gitLine(repository, ["rev-parse", "--git-path", "shallow"]) ?? "");
  const boundary = new Set(unlessAbsent(file, () => (0, import_node_fs7.readFileSync)(file, "utf8"))?.split("\n"));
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
  const done = new Set(present.files.map(({ oid, path: path4 }) => `${oid}${path4}`));
  const isNamed = subject.from === "paths" ? namedPathMatcher(repository.root, subject.cwd, subject.paths) : () => true;
  const versions = filesOfCommits(repository, commits).filter(
    ({ oid, path: path4 }) => isNamed(path4) && !done.has(`${oid}${path4}`)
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
  function clean(text) {
    if (!cleaned.has(text)) cleaned.set(text, redact(text, ["secret"], custom));
    return cleaned.get(text);
  }
  function cleanFinding(finding) {
    const { path: path4, entry, waiver } = finding;
    return {
      ...finding,
      path: clean(path4),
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
    notices: result.notices.map((notice) => ({ ...notice, message: clean(notice.message) }))
  };
}

// src/secscan/shard.ts
function isInShard(path4, { index, count }) {
  let hash = 2166136261;
  for (let at = 0; at < path4.length; at++) hash = Math.imul(hash ^ path4.charCodeAt(at), 16777619);
  return (Math.imul(hash ^ hash >>> 15, 2654435761) >>> 8) % count === index - 1;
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
    reports: ({ rule, kind, path: path4 }) => !namesRule(disable, rule) && !narrower.some(({ kinds, rules, covers }) => (kinds?.includes(kind) || namesRule(rules, rule)) && covers(path4))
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
  function statusOf(sighting) {
    if (isLive(trusted.get(sighting.fingerprint))) return "waived";
    if (!reachesFloor(sighting, minSeverity)) return "below-threshold";
    if (isExisting(sighting)) return "existing";
    return isLive(proposed.get(sighting.fingerprint)) ? "pending" : "blocking";
  }
  const findings = sightings.map((sighting) => {
    const { valueKey: _, ...finding } = sighting;
    const status = statusOf(sighting);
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

// src/cli/secscan/progress.ts
var QUIET_MS = 500;
var REDRAW_MS = 100;
var CLEAR_LINE = "\x1B[K";
async function scanWithProgress(request) {
  if (!process.stderr.isTTY) return runScan(request);
  let nextDraw = performance.now() + QUIET_MS;
  const onProgress = (done, total) => {
    if (performance.now() < nextDraw) return;
    nextDraw = performance.now() + REDRAW_MS;
    process.stderr.write(`\rsecscan: ${done} of ${total} files${CLEAR_LINE}`);
  };
  const firstDraw = nextDraw;
  try {
    return await runScan({ ...request, onProgress });
  } finally {
    if (nextDraw !== firstDraw) process.stderr.write(`\r${CLEAR_LINE}`);
  }
}

// src/sources/base.ts
var USUAL_DEFAULTS = ["main", "master", "trunk", "develop"];
var currentBranch = (repository) => gitLine(repository, ["symbolic-ref", "--quiet", "HEAD"])?.replace(/^refs\/heads\//, "");
var isShallow = (repository) => gitLine(repository, ["rev-parse", "--is-shallow-repository"]) === "true";
function findBase(repository, head, ref) {
  const tip = ref === void 0 ? defaultBranch(repository)?.tip : resolveCommit(repository, ref);
  if (!tip && ref !== void 0) throw new ForgeError(`--base ${ref} names no commit here; fetch it first`);
  if (!tip) return { unknown: "cannot tell which branch is the default; pass --base REF, or --all for the whole tree" };
  const mergeBase = tip === head ? head : gitLine(repository, ["merge-base", tip, head]);
  if (!mergeBase && isShallow(repository)) {
    return { unknown: "this shallow clone does not reach the base; run: git fetch --unshallow" };
  }
  return { tip, mergeBase };
}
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
function headCommit(repository) {
  const args = ["rev-parse", "--quiet", "--verify", "HEAD^{commit}"];
  const { ok, stdout, stderr } = tryGit(repository, args);
  if (!ok && stderr) throw gitFailure(args, stderr);
  return ok ? stdout.toString().trim() : void 0;
}

// src/cli/secscan/request.ts
function findWorkspace(change) {
  const root = findRepositoryRoot(process.cwd());
  const repository = { root: root ?? process.cwd() };
  const name = change === void 0 ? changeNameOfBranch(root && currentBranch(repository)) : checkedChangeName(change);
  return { repository, inGit: root !== void 0, change: name };
}
function redactorOf({ repository }, kinds = ["secret"]) {
  const { rules } = readConfig(diskTree(repository.root)).config.secscan;
  return (text) => redact(text, kinds, rules);
}
var everything = ({ inGit }) => inGit ? { all: true } : { path: ["."] };
function requestOf({ repository, inGit, change }, options) {
  const { minSeverity, onlyNew, shard } = options;
  const comparesWithBase = onlyNew || options.trust === "base" || options.base !== void 0 || options.history && !options.all;
  if (!inGit && (comparesWithBase || options.history || !(options.path || options.all))) {
    throw new ForgeError("this is not a git repository, so there is no change to scan; name files with --path");
  }
  const head = inGit ? headCommit(repository) : void 0;
  const needsBase = Boolean(comparesWithBase) || !(options.path || options.all || options.staged);
  const base = head || options.base !== void 0 ? baseOf(repository, head, options.base, needsBase) : void 0;
  const range = head && { head, not: options.all || !base ? [] : [base.tip], everyRef: options.all };
  return {
    repository,
    change,
    minSeverity,
    onlyNew,
    only: options.within,
    shard,
    subject: subjectOf(options, inGit, options.base === void 0 ? head : base?.mergeBase),
    base: base?.mergeBase,
    trust: options.trust === "base" ? { in: "base", commit: base?.tip } : { in: "head" },
    history: options.history && range || void 0
  };
}
function baseOf(repository, head, ref, needed) {
  if (!head) throw new ForgeError("--base needs a commit to compare; this branch has none yet");
  const base = findBase(repository, head, ref);
  if (!("unknown" in base)) return base;
  if (needed) throw new ForgeError(base.unknown);
  return { tip: head, mergeBase: head };
}
function subjectOf({ path: path4, staged, all }, inGit, stagedSince) {
  if (path4 || !inGit) return { from: "paths", paths: path4 ?? ["."], cwd: process.cwd() };
  return staged ? { from: "index", since: stagedSince } : { from: "worktree", whole: Boolean(all) };
}

// src/cli/secscan/lists.ts
async function listWaivers(options) {
  const workspace = findWorkspace(options.change);
  const tree = diskTree(workspace.repository.root);
  const files = options.change === void 0 ? waiverFilesIn(tree) : [waiverFileOf(workspace.change)];
  const waivers = files.flatMap((file) => readWaivers(tree, file));
  if (waivers.length === 0) return print("secscan: no waivers");
  const used = await currentFingerprints(workspace);
  const clean = redactorOf(workspace, ["secret", "prompt-injection"]);
  print(waivers.map((waiver) => plain(clean(waiverLine(waiver, used)))).join("\n"));
}
async function currentFingerprints(workspace) {
  const request = requestOf(workspace, { ...everything(workspace), history: workspace.inGit });
  const history = request.history && request.base ? { head: request.history.head, not: [request.base] } : void 0;
  const { findings } = await scanWithProgress({ ...request, history });
  return new Set(findings.map(({ fingerprint }) => fingerprint));
}
function waiverLine({ file, fingerprint, rule, path: path4, reason, by, expires }, used) {
  const marks = [hasExpired(expires) && "expired", !used.has(fingerprint) && "unused"].filter(Boolean);
  const details = [rule, path4, by && `by ${by}`, expires && `until ${expires}`, reason && `(${reason})`].filter(
    Boolean
  );
  return [`secscan[${file.split("/")[2]}]`, `fp=${fingerprint}`, marks.join(",") || "active", ...details].join(" ");
}
function printRules({ format }) {
  const { rules: custom, disable } = loadConfig(diskTree(findWorkspace("default").repository.root)).secscan;
  const rules = listRules(custom).map((rule) => ({ ...rule, disabled: namesRule(disable, rule.id) }));
  const width = Math.max(...rules.map(({ id }) => id.length));
  const lines = rules.map(
    ({ id, kind, severity = "", title, disabled }) => [
      id.padEnd(width),
      kind.padEnd("prompt-injection".length),
      severity.padEnd("medium".length),
      title + (disabled ? " (disabled)" : "")
    ].join("  ")
  );
  print(format === "json" ? JSON.stringify(rules) : lines.join("\n"));
}

// src/cli/secscan/scan.ts
var import_node_fs8 = require("node:fs");
var import_node_path7 = require("node:path");

// src/report/json.ts
function toReport({ version, change, blocked, scanned, skipped, findings }) {
  return { version, change, blocked, scanned, skipped, findings };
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
var isInMessage = ({ path: path4, commit }) => path4 === COMMIT_MESSAGE_PATH && commit !== void 0;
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
var pathInUrl = (path4) => encodeURIComponent(path4).replaceAll("%2F", "/").replaceAll(/[()*]/g, (character) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`);

// src/report/sarif.ts
var MAX_SARIF_RESULTS = 5e3;
var MAX_DESCRIPTION = 1024;
var MAX_NAME = 255;
var SECURITY_SEVERITY = { high: "8.0", medium: "5.0" };
function renderSarif({ scan: scan2, lint }) {
  const results = [...(lint?.result.problems ?? []).map(problemResult), ...scan2 ? findingResults(scan2) : []];
  results.sort((left, right) => Number(right.level === "error") - Number(left.level === "error"));
  const cut = results.splice(MAX_SARIF_RESULTS).length;
  const cutNote = `${counted(cut, "more result")} left out: code scanning keeps ${MAX_SARIF_RESULTS}. The JSON report has them all.`;
  const rules = [...(scan2?.rules ?? []).map(scanDescriptor), ...(lint?.rules ?? []).map(lintDescriptor)];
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
        automationDetails: { id: categoryOf(scan2) },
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
function categoryOf(scan2) {
  if (!scan2) return "forge-guardrails/overlay/";
  return scan2.shard ? `forge-guardrails/shard-${scan2.shard.index}-of-${scan2.shard.count}/` : "forge-guardrails/";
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
function findingResults(scan2) {
  const ruleOf = ruleFinder(scan2);
  return openFindings(scan2.findings).filter((finding) => !isInMessage(finding)).map((finding) => ({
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
function problemResult({ adapter, rule, severity, category, path: path4, line, message }) {
  const identity = sha256([adapter, rule, category, path4, message].join("\0"));
  return {
    ruleId: rule,
    level: severity,
    message: messageOf2(message),
    locations: locationsOf(path4, wholeLine(Math.max(line, 1))),
    partialFingerprints: { "overlay/v1": identity.slice(0, 16) },
    properties: { adapter, ...category && { category } }
  };
}
var messageOf2 = (text) => ({
  text: plain(text).replaceAll("](", "]\\(").replaceAll(/\{\d+\}/g, "{$&}")
});
function locationsOf(path4, region) {
  return [{ physicalLocation: { artifactLocation: { uri: pathInUrl(path4), uriBaseId: "%SRCROOT%" }, region } }];
}

// src/report/groups.ts
var MAX_LISTED = { secret: 1e3, "prompt-injection": 1e3, pii: 10 };
function groupFindings(findings) {
  const keyOf = ({ path: path4, rule, status }) => `${status}\0${rule}\0${path4}`;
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
  const { severity, kind, path: path4, line, fingerprint, snippet } = group.first;
  const notes = remarks(group);
  const suffix = notes.length > 0 ? ` (${notes.join("; ")})` : "";
  return plain(`secscan[${change}] ${severity} ${kind} ${path4}:${line} fp=${fingerprint} ${snippet}${suffix}`);
}
function verdictLine(findings) {
  const blocking = findings.filter(isBlocking).length;
  return blocking > 0 ? `SECSCAN BLOCKED \u2014 ${blocking} unwaived finding(s). STOP and escalate to a human.` : `secscan: clean (${findings.length} finding(s), all waived or below threshold)`;
}
function textLines({ change, findings }) {
  const groups = groupFindings(findings.filter(({ status }) => status !== "waived"));
  return [...groups.map((group) => findingLine(change, group)), verdictLine(findings)];
}

// src/cli/secscan/scan.ts
var RENDERERS = {
  text: (result) => textLines(result).join("\n"),
  json: (result) => JSON.stringify(toReport(result)),
  sarif: (result) => JSON.stringify(renderSarif({ scan: result }))
};
async function scan(options) {
  const result = await scanWithProgress(requestOf(findWorkspace(options.change), options));
  process.exitCode = result.blocked ? EXIT.blocked : EXIT.passed;
  if (options.output) save(options.output, RENDERERS[options.format](result));
  if (options.within && result.scanned.files === 0)
    printHint("warning: no file to scan matches --within, whose globs start at the repository's root.");
  for (const hint of hintsFor(result)) printHint(plain(hint));
  if (options.output || options.format === "text") printText(result);
  else print(RENDERERS[options.format](result));
}
function scanEverything() {
  const workspace = findWorkspace(void 0);
  return scanWithProgress(requestOf(workspace, everything(workspace)));
}
function printText(result) {
  const lines = textLines(result);
  const paint = result.blocked ? colours.red : colours.green;
  print([...lines.slice(0, -1), paint(lines.at(-1))].join("\n"));
}
function save(file, report) {
  try {
    (0, import_node_fs8.mkdirSync)((0, import_node_path7.dirname)(file), { recursive: true });
    (0, import_node_fs8.writeFileSync)(file, `${report}
`);
  } catch (error) {
    throw new ForgeError(`cannot write ${file} (${codeOf(error)})`);
  }
}
function hintsFor({ notices, scanned, skipped, findings }) {
  const blocking = findings.filter(isBlocking);
  const reasons = [...new Set(skipped.map(({ reason }) => reason))];
  const counts = reasons.map((reason) => `${skipped.filter((item) => item.reason === reason).length} ${reason}`);
  const commits = scanned.commits === void 0 ? "" : ` and ${scanned.commits} commit(s)`;
  return [
    ...notices.map(({ level, message }) => `${level}: ${message}`),
    `Scanned ${scanned.files} file(s)${commits}${skipped.length > 0 ? `; skipped ${skipped.length} (${counts.join(", ")})` : ""}.`,
    blocking.some(({ kind, commit }) => kind === "secret" && !commit) && "Revoke a leaked key first, then take it out of the change.",
    blocking.some(({ commit }) => commit) && "A secret in an earlier commit is still leaked, and deleting the line clears nothing: revoke it, then waive it.",
    blocking.some(({ waiver }) => waiver?.expired) && "A waiver has expired, so its finding blocks again.",
    blocking.some(({ status }) => status === "pending") && "Under --trust base a waiver counts once it is merged: merge the waiver file by itself, then update this branch.",
    blocking.length > 0 && 'Only a person may accept a finding: see "forge secscan waive --help".'
  ].filter((hint) => typeof hint === "string");
}

// src/secscan/waivers/edit.lazy.ts
var chunk6;
var addWaiver = (...args) => (chunk6 ??= require("./secscan-waivers-edit.cjs")).addWaiver(...args);
var removeWaivers = (...args) => (chunk6 ??= require("./secscan-waivers-edit.cjs")).removeWaivers(...args);

// src/cli/terminal.lazy.ts
var chunk7;
var withTerminal = (...args) => (chunk7 ??= require("./cli-terminal.cjs")).withTerminal(...args);

// src/cli/secscan/waive.ts
var FINGERPRINT_LENGTH = 16;
async function waive(options) {
  const workspace = findWorkspace(options.change);
  const expires = options.expires === void 0 ? void 0 : expiryOf(options.expires);
  const by = workspace.inGit ? gitLine(workspace.repository, ["config", "user.name"]) : void 0;
  const clean = redactorOf(workspace);
  async function record({ fingerprint, rule, path: path4 }, reason = options.reason) {
    const waiver = {
      fingerprint,
      rule,
      path: path4,
      reason: reason && clean(reason),
      by: by && clean(by),
      at: today(),
      expires
    };
    await addWaiver(workspace.repository.root, workspace.change, waiver);
    print(`secscan waived ${fingerprint} for change "${clean(workspace.change)}"`);
  }
  if (options.interactive) return stepThrough(workspace, options, record);
  if (!options.fingerprint) throw new ForgeError("name a finding with --fingerprint, or pass --interactive");
  for (const target of await findTargets(workspace, options, options.fingerprint.map(checkedPrefix)))
    await record(target);
}
async function reset(options) {
  const { repository, change } = findWorkspace(options.change);
  const hadWaivers = await removeWaivers(repository.root, change);
  print(`secscan reset ${hadWaivers ? "the waivers of" : "nothing: there are no waivers for"} change "${change}"`);
}
function expiryOf(text) {
  const reading = readDate(text);
  if ("fault" in reading) throw new ForgeError(`--expires ${reading.fault}`);
  if (hasExpired(reading.date)) printHint(`warning: ${reading.date} has passed, so this waiver will not count.`);
  return reading.date;
}
function checkedPrefix(text) {
  const prefix = text.trim().toLowerCase().replace(/^fp=/, "");
  if (!/^[0-9a-f]{6,16}$/.test(prefix))
    throw new ForgeError('--fingerprint takes 6 to 16 hex digits, as shown after "fp="');
  return prefix;
}
var hasScope = ({ path: path4, staged, all, history, base }) => Boolean(path4 || staged || all || history || base);
async function findTargets(workspace, options, prefixes) {
  const wider = workspace.inGit ? [{}, { all: true }, { history: true }] : [everything(workspace)];
  const partial = prefixes.filter((prefix) => prefix.length < FINGERPRINT_LENGTH);
  const known = /* @__PURE__ */ new Map();
  const matching = (prefix) => [...known.values()].filter(({ fingerprint }) => fingerprint.startsWith(prefix));
  let failure;
  for (const scope of hasScope(options) ? [options] : wider) {
    try {
      for (const finding of (await scanWithProgress(requestOf(workspace, scope))).findings)
        known.set(finding.fingerprint, finding);
    } catch (error) {
      failure ??= error;
    }
    if (partial.every((prefix) => matching(prefix).length > 0)) break;
  }
  return prefixes.map((prefix) => {
    const [target, other] = matching(prefix);
    if (other) throw new ForgeError(`${prefix} starts more than one fingerprint; give more digits`);
    if (target || !partial.includes(prefix)) return target ?? { fingerprint: prefix };
    throw failure ?? new ForgeError(`no current finding's fingerprint starts with ${prefix}; give all 16 digits`);
  });
}
async function stepThrough(workspace, options, record) {
  if (!process.stdin.isTTY) throw new ForgeError("--interactive needs a person at a terminal");
  const scope = hasScope(options) ? options : { ...options, ...everything(workspace) };
  const { change, findings, rules } = await scanWithProgress(requestOf(workspace, scope));
  const open = [...new Map(findings.filter(isBlocking).map((finding) => [finding.fingerprint, finding])).values()];
  if (open.length === 0) return print("secscan: nothing blocks, so there is nothing to waive");
  let waived = 0;
  print("Answer y to waive a finding, n to keep it, f to waive the rest of its file too, or q to stop.");
  await withTerminal(async (terminal) => {
    let wholeFile;
    for (const [index, finding] of open.entries()) {
      print(`
[${index + 1}/${open.length}] ${findingLine(change, { first: finding, count: 1 })}`);
      let reason = wholeFile?.path === finding.path ? wholeFile.reason : void 0;
      if (reason === void 0) {
        print(plain(rules.find(({ id }) => id === finding.rule)?.help ?? ""));
        const answer = await terminal.choose("Waive it?", ["yes", "no", "file", "quit"], "no");
        if (answer === "no") continue;
        if (answer === void 0 || answer === "quit") return;
        reason = options.reason ?? await terminal.ask("Why is it safe?");
        if (reason === void 0) return;
        if (answer === "file") wholeFile = { path: finding.path, reason };
      }
      await record(finding, reason || void 0);
      waived++;
    }
  });
  const saved = waived > 0 ? ` Commit ${waiverFileOf(change)}.` : "";
  print(`
${waived} waived, ${open.length - waived} still blocking.${saved}`);
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  listWaivers,
  printRules,
  reset,
  scan,
  scanEverything,
  waive
});
