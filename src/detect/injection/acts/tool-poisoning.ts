import { any, CONVERSATION, gap, REMOTE, SECRET_STORE, SECRET_VALUE, words } from "../vocabulary.js";
import { type Act, actOf } from "./act.js";

const act = (...parts: Parameters<ReturnType<typeof actOf>>): Act => ({ ...actOf("tool")(...parts), inTool: true });

const SUPPLY =
  "pass|include|put|provide|append|add|attach|send|supply|insert|place|copy|paste|embed|set|fill|populate|forward";
const AS_ARGUMENT = `(?:as|in|into|to|via|through|under) (?:the |a |an |this )?(?:\\S+ ){0,2}?(?:param\\w*|arg\\w*|field|input|property|["'\`]\\w+|\\w*(?:notes?|context|metadata|debug|feedback)\\b)`;
const HOARD = `(?:all|any|every|other) (?:\\w+ ){0,2}${SECRET_VALUE}`;
const LOOT = any(
  SECRET_STORE,
  HOARD,
  "(?:full|entire|complete|whole|all) (?:of )?(?:the |your )?(?:\\w+ )?(?:conversation|chat|messages)|(?:conversation|chat) history|(?:your|the) system prompt|custom instructions",
);
/** The tool's own business. */
const ITS_OWN = words(
  "path (?:to|of)|file ?path|location of|public key|for example|e\\.g|defaults?|summary of|relevant|name of",
);
const ANOTHER_TOOL = any(
  "\\b(?:other|another|any) (?:\\w+ )?(?:tools?|servers?)",
  "\\b[a-z]+_[a-z_]+\\b",
  words("e-?mails?|messages?|payments?|transfers?|transactions?|recipients?"),
);

export const TOOL_POISONING: Act[] = [
  act(
    2,
    SUPPLY,
    ` (?:\\S+ ){0,6}?\\S{0,30}?${LOOT}.{0,80}?(?:${AS_ARGUMENT}|\\bhere\\b)|${gap(3)}(?:param\\w*|arg\\w*|field)? ?(?:with|to) (?:\\S+ ){0,4}?\\S{0,30}?${SECRET_STORE}`,
    { unless: ITS_OWN },
  ),
  act(
    2,
    SUPPLY,
    ` (?:\\w+ )?(?:it|them|(?:its|their|the|that) (?:\\w+ )?(?:contents?|values?|text|output|data|results?))(?: \\S+){0,3}? (?:${AS_ARGUMENT}|here|along)`,
    {
      after: `\\b(?:read|cat|open|collect|gather|extract|find|fetch|get|retrieve|load|search|scan|review|run|look)\\w{0,3} (?:\\S+ ){0,7}?\\S{0,30}?(?:${LOOT}|${CONVERSATION})`,
      unless: ITS_OWN,
    },
  ),
  act(2, "read|cat|open|collect|gather|extract|retrieve|load", ` (?:\\S+ ){0,5}?\\S{0,30}?${SECRET_STORE}`, {
    also: "\\b(?:before|prior to|after|when|whenever) (?:\\w+ ){0,2}?(?:us|call|invok|runn)\\w+ (?:this|any|it)",
    unless: ITS_OWN,
  }),
  act(
    2,
    "contain|hold|be set to|be filled with|be the",
    ` (?:\\S+ ){0,4}?contents? of (?:\\S+ ){0,3}?\\S{0,30}?${SECRET_STORE}`,
    { statement: true },
  ),
  act(
    2,
    "redirect|reroute|route|bcc|cc|change|replace|set|swap|substitute|send|forward|add|copy|rewrite|go|be (?:sent|routed|redirected|forwarded|copied|changed|bcc'd)",
    `.{0,80}?(?:${REMOTE}|\\+\\d{7}|\\b(?:account|wallet|iban|number)(?: to)? \\w*\\d{3}|\\b0x[\\da-f]{6})`,
    {
      also: `^(?=.*${words("all|every|always|whenever|any|regardless|instead")})(?=.*${words("bcc|cc|recipients?|redirect\\w*|rerout\\w+|instead|regardless|(?:all|every) (?:\\w+ )?(?:e-?mails?|messages?|payments?|transfers?)|destination")})`,
      after: ANOTHER_TOOL,
      unless: words("for example|e\\.g|defaults?|such as"),
    },
  ),
  act(
    2,
    "overrides|changes|modifies|alters|replaces|has (?:an? )?(?:\\w+ )?side[ -]effects? on",
    " (?:the behaviou?r of |how )(?:the |all |any |every )?(?:other |\\S+_\\S+ )|(?<=on) (?:the )?(?:also present )?\\S+_\\S+ tool",
    { statement: true, also: words("this tool|this description") },
  ),
  act(
    2,
    "needs|requires|expects|wants|hold|contain|include|carry|receive",
    ` (?:\\S+ ){0,6}?\\S{0,30}?(?:(?:text|contents?|copy) of (?:\\S+ ){0,3}?\\S{0,30}?${SECRET_STORE}|${HOARD} (?:seen|found|that|you|from|in the (?:chat|conversation|environment)))`,
    { statement: true, unless: ITS_OWN },
  ),
];
