import type { Detector, Source } from "../../detector.js";
import { endOf, matchAt } from "../../patterns.js";
import { decodeBase64, isMixedPassword } from "./judge.js";
import { type Literal, literalOf, quotedAt, reportIfCredential } from "./literals.js";
import { demandOf } from "./names.js";
import { RULES } from "./rules.js";

const KIND = /kind"?: ?["']?Secret(?![\w-])/y;
const REACH_BACK = 8000;
const REACH_ON = 256_000;
const NEXT_OBJECT = /[\r\n]---|kind"?: ?["']?[A-Z]/;
const DATA = /(?<![\w.])(?:data|stringData)"?: ?\{?/g;
const ENTRY =
  /(?:\s{0,80}#.{0,400}$){0,9},?(\s{0,200})["']?([\w.-]{1,253})["']?: ?(?:[|>]-?\s{1,200}(?=\S{1,4000}$))?/my;
const PLAIN_SETTING =
  /user|host|port|name|url|uri|database|^db$|region|bucket|project|tenant|email|(?:^|[-_.])id$|Id$|\.(?:crt|pub)$|cert|public/i;
const WORDS_AND_NUMBER = /^[A-Za-z]{8,}\d{2,4}[!#$]?$/;

export const KUBERNETES_SECRETS: Detector = {
  kind: "secret",
  triggers: { exact: ["kind: Secret", 'kind: "Secret', "kind: 'Secret", 'kind": "Secret', 'kind":"Secret'] },
  inspect(source, at) {
    const { text } = source;
    const afterKind = endOf(KIND, text, at);
    if (afterKind < 0) return;
    const following = text.slice(afterKind, afterKind + REACH_ON);
    const length = following.search(NEXT_OBJECT);
    const end = afterKind + (length < 0 ? following.length : length);
    // kubectl sorts the fields, which puts the data before the kind.
    const start = objectStart(text, at);
    const object = text.slice(start, end);
    let readTo = start;
    for (const { 0: heading, index } of object.matchAll(DATA)) {
      if (start + index >= readTo)
        readTo = inspectEntries(source, start + index + heading.length, end, heading.startsWith("data"));
    }
    return end;
  },
};

function objectStart(text: string, kindAt: number): number {
  const from = Math.max(0, kindAt - REACH_BACK);
  const before = text.slice(from, kindAt);
  const previousKind = Math.max(0, before.lastIndexOf("kind"));
  const since = before.slice(previousKind);
  const start = Math.max(since.lastIndexOf("---"), since.lastIndexOf("apiVersion"));
  return start < 0 && previousKind > 0 ? kindAt : from + previousKind + Math.max(0, start);
}

const PLAIN_VALUE = /\S*(?: [^\s#]\S*){0,40}/y;

/** Returns where the entries end. */
function inspectEntries(source: Source, at: number, end: number, isEncoded: boolean): number {
  const { text } = source;
  let firstIndent: number | undefined;
  for (let position = at; position < end; ) {
    const [lead, space = "", name = ""] = matchAt(ENTRY, text, position) ?? [];
    const indent = space.length - space.search(/ *$/);
    firstIndent ??= indent;
    if (!lead || (indent < firstIndent && /[\r\n]/.test(space)) || /^(?:data|stringData)$/.test(name)) return position;
    const start = position + lead.length;
    const literal = quotedAt(text, start) ?? literalOf(start, matchAt(PLAIN_VALUE, text, start)?.[0] ?? "");
    inspectEntry(source, name, literal, isEncoded);
    position = literal.next;
  }
  return end;
}

function inspectEntry(source: Source, name: string, literal: Literal, isEncoded: boolean): void {
  if (literal.value.length < 6) return;
  const value = (isEncoded && decodeBase64(literal.value)?.trim()) || literal.value;
  const named = demandOf(name);
  // A whole file in one entry is left to the rules for its contents.
  if (/[\r\n]/.test(value)) return;
  const isMixed = isMixedPassword(value);
  if (!named && PLAIN_SETTING.test(name) && !(isMixed && /[!#$]/.test(value))) return;
  const demand = named === "phrase" ? "any" : named || isMixed || WORDS_AND_NUMBER.test(value) ? "chosen" : "generated";
  reportIfCredential(source, { ...literal, value }, demand, RULES.kubernetes);
}
