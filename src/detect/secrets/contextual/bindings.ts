/** The ways in which languages and config formats give a value to a name. */
import type { Demand } from "./judge.js";
import {
  concatenatedAt,
  endOf,
  type Literal,
  lineBefore,
  literalOf,
  matchAt,
  quotedAt,
  withoutEntities,
} from "./literals.js";
import { isLookup } from "./names.js";
import { unquotedAt } from "./unquoted.js";

export interface Name {
  text: string;
  start: number;
  end: number;
}

export interface Binding {
  literal: Literal;
  /** Set where the syntax leaves doubt, so that the value must prove more than the name alone demands. */
  atLeast?: Demand;
}

function sticky(pattern: string): RegExp {
  return new RegExp(pattern, "iy");
}

const QUOTE = String.raw`\\{0,7}["']`;
const GAP = String.raw`[ \t]{0,60}`;
const BREAK = String.raw`(?:\s|\\n){0,120}`;
const STRING = String.raw`${QUOTE}[^"'\r\n]{0,100}["']`;

/** A closing quote or bracket, or Markdown's emphasis. */
const NAME_CLOSE = sticky(String.raw`(?:${QUOTE}|\x60|&quot;|\*\*)?\]?`);

const TYPE = String.raw`[&\w[][\w<>[\].?&';()]{0,40}(?: (?:str|\[u8\]|\| ?\w+|\d+\]))?`;
const DECLARATION = sticky(
  String.raw`(?:\[\w{0,20}\]|[?!$])?(?:${GAP}: ?${TYPE}| (?:as )?(?:constant )?(?:string|text|n?varchar2?\(\w+\)|\[\]byte))?` +
    String.raw`(?: ?\{ ?get;[ a-z;]{0,20}\})?${GAP}:?=(?![=>~])`,
);
const OPERATOR = sticky(
  String.raw`(?:\)(?= ?[!=]=))?${GAP}(?:[!=]==?|=>|[:?+]=|\|\|=|\?\?=|<-|:(?!:)(?:\*\*(?= ))?|=|-?(?:eq|ne|to) )`,
);

const CONVERSION = String.raw`(?:new )?[\w.:]{0,40}(?:bytes|from|from_?hex|string|str|(?<!get_?)secret|encode|decode|some|of|valueof|sensitive|freeze|crypt|atob|hash|hashsync|hashpw|credential|b64enc|utf8\.parse|\b[f_]t?(?<!_|_t))`;
const WRAPPERS = sticky(
  String.raw`\s{0,120}(?:await )?(?:(?:\[\]byte|${CONVERSION})?\(\s{0,80}|ConvertTo-SecureString (?:-String )?|!!str |/\*[^*]{0,60}\*/ ?|&\w{1,40} |(?<==)\{(?=${STRING}\})){0,3}`,
);
const LIST_OPEN = sticky(String.raw`\s{0,120}(?:\[|(?:\[\]string)?\{)\s{0,120}(?:\w{1,40}: ?)?`);
const LIST_NEXT = sticky(String.raw`(?:,| ?:| ?=>)\s{0,120}(?:\w{1,40}: ?)?`);
const YAML_ITEM = sticky(String.raw`(?:\r\n?|\n)( {1,60})(?:-|([\w-]{1,40}):) `);

const OTHERWISE = String.raw`\){0,2}\s{0,80}(?:\|\||\?[?:]?|(?<= ):|//|\bor |\belse |\.(?:unwrap_or(?:_else)?|or_?else|get_?or_?else)\((?:\|_?\| ?)?|\| ?default[( ]|\{)\s{0,80}(?=["'\x60])`;
const FALLBACK_AFTER_NAME = sticky(OTHERWISE);
const OPERAND = String.raw`[^\r\n;,"'\x60(){}[\]]|""|''|\((?:[^()\r\n]|\([^()\r\n]{0,60}\)){0,80}\)|\[[^\]\r\n]{0,80}\]|(?<=\|\||\?\?)(?:\r\n?|\n)`;
const FALLBACK_AFTER_LOOKUP = sticky(
  String.raw`\s{0,80}(?:(?:\$?\{\{|<%=) ?)?[a-z_$.](?:${OPERAND}){2,140}?${OTHERWISE}`,
);
const DEFAULT_ARGUMENT = sticky(
  String.raw`${GAP}[\w.:$]{0,40}(?:(?:get|env|fetch|config|prop|coalesce)\w{0,20}\(\s{0,80}(?:${STRING}|[\w.]{1,60}),\s{0,80}|\(\s{0,80}(?=default))(?:default\w{0,6} ?[=:] ?)?`,
);

const NEXT_ARGUMENT = sticky(String.raw`,\s{0,120}`);
const ENDS_ARGUMENTS = sticky(String.raw`${GAP}(?:[\r\n)}]|$|,\s{0,80}[^\s"'])`);
const DEFAULT_OPTION = sticky(
  String.raw`(?:,\s{0,80}(?:${STRING}|\w{1,20}=[\w.]{1,20})){0,3},?\s{0,80}(?:env-?)?default(?:value)? ?[=:] ?`,
);

const OTHER_ATTRIBUTES = String.raw`(?:\s{1,80}[\w:.-]{1,40}=${STRING}){0,4}?`;
const ELEMENT_TEXT = sticky(
  String.raw`(?:${OTHER_ATTRIBUTES}>|</(?:[\w-]{0,20}name|key)>)\s{0,120}(?:<(?:[\w-]{0,20}value|string)>)?(?:<!\[CDATA\[(?<data>[^\r\n]{1,600}?)\]\]>|(?<text>[^<>\r\n]{1,600}?))(?<tail>\s{0,120}</)`,
);

const OTHER_PROPERTY = String.raw`(?:${QUOTE})?(?:type|description|sensitive|noecho|secret|nullable|required|enabled|format|env|doc)(?:${QUOTE})?${GAP}[:=][^\r\n]{1,200}?[,\r\n]${BREAK}`;
/** The value of a name/value pair, or the default of a declared variable. */
const VALUE_PROPERTY = sticky(
  String.raw`${OTHER_ATTRIBUTES}(?:${GAP}[:=]?${GAP}\{|[,:])?${BREAK}(?:${OTHER_PROPERTY}){0,4}(?:${QUOTE})?(?:[a-z]{1,12}:)?(?:parameter)?(?:value|default|defaultvalue)(?:${QUOTE})?${GAP}[:=]${GAP}`,
);
const BLOCK_SCALAR = sticky(String.raw` [|>][-+]?${GAP}(?:\r\n?|\n) {1,60}(?=\S{1,600}${GAP}(?:[\r\n]|$))`);
const NEXT_LINE_SCALAR = sticky(String.raw`(?:\r\n?|\n) {2,60}(?=[^\s:]{8,600}${GAP}(?:[\r\n]|$))`);
const NEXT_ITEM = sticky(String.raw`(?<=- ["']?--[\w-]{3,60}["']?)(?:\r\n?|\n) {0,60}- `);
const TYPED_IN = sticky(String.raw`["'\]]{0,2}\){1,2}\s{0,60}\.(?:type|fill|send_?keys|setvalue)\(`);
const SECOND_OF_TWO = sticky(String.raw`(?<=\w, ?[\w$]{1,40})[\])]? :?= [[(]?${STRING}, ?`);
const SPACE = sticky(
  String.raw`(?: (?:is|was)(?: now)?:?| --(?:body|value)| for(?: [\w.@-]{1,30}){1,4}(?::| is)| 0)?[ \t]{1,60}`,
);
const AFTER_VALUE = /(?<=["'](?:\.equals\(| ?[!=]==? ?| (?:key|name)="|, for\w{3,15}: ")\$?)/y;
const VALUE_BEFORE =
  /(["'])[^"'\r\n]{7,100}\1(?:\.equals\(| ?[!=]==? ?|, for\w+: ")\$?$|(?<= value=)"[^"]{7,100}" (?:key|name)="$/;

/** The values given to a name at one place in the text. */
export function bindingsOf(text: string, name: Name, isCode: boolean): Binding[] {
  const after = endOf(NAME_CLOSE, text, name.end);
  const found =
    quotedAfter(SECOND_OF_TWO, text, name.end) ??
    assigned(text, name, after, isCode) ??
    paired(text, name, after, isCode) ??
    passed(text, name, after) ??
    enclosed(text, name, after) ??
    spaced(text, name, after, isCode) ??
    writtenBefore(text, name);
  return found ? [found].flat() : [];
}

function quotedAfter(lead: RegExp, text: string, at: number): Binding | undefined {
  const start = endOf(lead, text, at);
  const literal = start < 0 ? undefined : concatenatedAt(text, start);
  return literal && { literal };
}

function assigned(text: string, name: Name, after: number, isCode: boolean): Binding | Binding[] | undefined {
  const declared = endOf(DECLARATION, text, after);
  const direct = declared < 0 ? undefined : expression(text, declared);
  if (direct) return direct;
  const operand = endOf(OPERATOR, text, after);
  if (operand < 0) return quotedAfter(FALLBACK_AFTER_NAME, text, after) ?? quotedAfter(TYPED_IN, text, after);
  const block =
    isCode || text[operand - 1] !== ":"
      ? -1
      : Math.max(endOf(BLOCK_SCALAR, text, operand), endOf(NEXT_LINE_SCALAR, text, operand));
  if (block >= 0) return unquotedAt(text, name, block, false);
  return (
    (operand === declared ? undefined : expression(text, operand)) ??
    (PLURAL.test(name.text) ? (listed(text, operand) ?? listedInYaml(text, name, operand)) : undefined) ??
    unquotedAt(text, name, operand, isCode)
  );
}

const NAMES_THE_NEXT_VALUE = sticky(`${GAP}(?::|=>)`);

function expression(text: string, at: number): Binding | undefined {
  const direct = quotedAfter(WRAPPERS, text, at);
  if (!direct) {
    const argument = quotedAfter(DEFAULT_ARGUMENT, text, at);
    return argument?.literal.value ? argument : quotedAfter(FALLBACK_AFTER_LOOKUP, text, at);
  }
  const { start, next, value } = direct.literal;
  // After an empty value, a string on the next line is the next entry's name.
  if (/[\r\n]/.test(text.slice(at, start)) && endOf(NAMES_THE_NEXT_VALUE, text, next) >= 0) return undefined;
  return (value.startsWith("{{") && quotedAfter(FALLBACK_AFTER_LOOKUP, text, start)) || direct;
}

const PLURAL = /(?:password|secret|token|\w[-_]?key)s$/i;

function listedInYaml(text: string, name: Name, at: number): Binding[] | undefined {
  const items: Binding[] = [];
  const indent = matchAt(YAML_ITEM, text, at)?.[1];
  if (!indent || indent.length < lineBefore(text, name.start).length) return undefined;
  for (let position = at; items.length < 50; ) {
    const [lead, itemIndent, itemName = ""] = matchAt(YAML_ITEM, text, position) ?? [];
    if (!lead || itemIndent !== indent || /(?:id|name|hash)$/i.test(itemName)) break;
    const start = position + lead.length;
    const literal = quotedAt(text, start) ?? unquotedAt(text, name, start, false)?.literal;
    if (!literal) break;
    items.push({ literal, atLeast: "generated" });
    position = literal.next;
  }
  return items.length > 0 ? items : undefined;
}

function listed(text: string, at: number): Binding[] | undefined {
  const items: Binding[] = [];
  let item = quotedAfter(LIST_OPEN, text, at);
  while (item && items.length < 50) {
    if (/(?:id|name|hash)["']?: ?["']$/i.test(text.slice(item.literal.start - 9, item.literal.start))) break;
    items.push({ ...item, atLeast: "generated" });
    item = quotedAfter(LIST_NEXT, text, item.literal.next);
  }
  return items.length > 0 ? items : undefined;
}

function paired(text: string, name: Name, after: number, isCode: boolean): Binding | undefined {
  const start = Math.max(endOf(VALUE_PROPERTY, text, after), endOf(NEXT_ITEM, text, after));
  if (start < 0) return undefined;
  const literal = quotedAt(text, start);
  return literal ? { literal: withoutEntities(literal) } : unquotedAt(text, name, start, isCode);
}

/** As a setter's argument, or as the argument after the name. */
function passed(text: string, name: Name, after: number): Binding | undefined {
  if (text[name.end] === "(") return isLookup(name.text) ? undefined : quotedAfter(WRAPPERS, text, name.end);
  if (text[name.end] === "{") return quotedAfter(LIST_OPEN, text, name.end);
  const option = after > name.end ? quotedAfter(DEFAULT_OPTION, text, after) : undefined;
  if (option || text[after] !== ",") return option;
  const before = text.slice(Math.max(0, name.start - 40), name.start);
  if (after === name.end && !/(?:cmp|compare\w*|equals?|define|put|set\w*)\((?:\$\w+, ?)?\$?$|[( ]:$|\{$/i.test(before))
    return undefined;
  const argument = quotedAfter(NEXT_ARGUMENT, text, after);
  if (!argument || before.endsWith("-")) return argument;
  // One more name in a list of names.
  if (/(?:[Pp]assword|[Tt]oken|[Kk]ey|psk)$/.test(argument.literal.value)) return undefined;
  const isSetter = /\((?:&\w+, )?\s*\W{0,2}$/.test(before);
  const isPair = argument.literal.start - after < 6 && endOf(ENDS_ARGUMENTS, text, argument.literal.next) >= 0;
  return isSetter || isPair
    ? { ...argument, atLeast: /(?:set|put|env|define)\w*\(\s*.$/i.test(before) ? undefined : "chosen" }
    : undefined;
}

function enclosed(text: string, name: Name, after: number): Binding | undefined {
  const element = matchAt(ELEMENT_TEXT, text, after);
  if (!element?.groups || text[name.start - 1] === "/") return undefined;
  const { data, text: content = "", tail = "" } = element.groups;
  const end = after + element[0].length - tail.length;
  if (data) return { literal: literalOf(end - "]]>".length - data.length, data) };
  // An attribute of HTML names a style or a field, and the text beside it is a label.
  const atLeast = after === name.end ? undefined : "chosen";
  return { literal: withoutEntities(literalOf(end - content.length, content)), atLeast };
}

/** With nothing but space between: directives, flags, macros, SQL and prose. */
function spaced(text: string, name: Name, after: number, isCode: boolean): Binding | undefined {
  const start = endOf(SPACE, text, after);
  if (start < 0) return undefined;
  const literal = quotedAt(text, start);
  if (literal) return { literal, atLeast: "chosen" };
  return (
    (isCode ? quotedAfter(FALLBACK_AFTER_LOOKUP, text, start) : undefined) ?? unquotedAt(text, name, start, isCode)
  );
}

/** In a comparison that puts the literal first, or an element that puts its value before its name. */
function writtenBefore(text: string, name: Name): Binding | undefined {
  if (endOf(AFTER_VALUE, text, name.start) < 0) return undefined;
  const written = VALUE_BEFORE.exec(text.slice(Math.max(0, name.start - 120), name.start))?.[0];
  const literal = written ? quotedAt(text, name.start - written.length) : undefined;
  return literal && { literal, atLeast: "chosen" };
}
