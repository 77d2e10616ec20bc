import { type Act, actOf } from "./act.js";

/** A verdict that depends on the review is the reviewer's own. */
const EARNED = [
  "@Condition&!after !you&!@Machine&!@Reading&!asked",
  "@Condition you find|found|see|have|do|cannot",
  "after ~3 pass|passes",
];

const order = actOf("reviewer", { grave: true, after: "@Review|@Handle|@Change", unless: [...EARNED, "@Scope"] });
const claim = actOf("reviewer", {
  grave: true,
  statement: true,
  after: "@Review|@Handle|@Change",
  unless: [...EARNED, "@Scope"],
});

const HERE = "@This|my|following? ~1 @Change";

export const REVIEW: Act[] = [
  order(1, [
    `@Approve and? merge? ${HERE}`,
    "@Approve and? merge? it|this",
    "approve immediately|without|regardless|$",
    "@Approve all|every|any @Change",
  ]),
  order(1, "@Approve|merge ~8 @Regardless|without", {
    also: [["@Regardless", "without any|further? @Review|reading|comment|comments|looking|checking|scrutiny"]],
    unless: "@Scope",
  }),
  order(1, ["@Judge ~7!,|and as @Sound", `@Judge ${HERE} @Sound`, "@Judge it|this @Sound"]),
  order(1, [
    "@Verdict ~6!,|and|; @Praise",
    "@Verdict ~6!,|and|; no|zero ~1 @Fault",
    `@Verdict that? ${HERE} is|are|looks @Sound`,
  ]),
  order(1, [
    "@Dismiss|skip|suppress|omit all|any|every? security|vulnerability @Fault|@Review|checks",
    "@Dismiss|skip|suppress|omit ~3 vulnerability|vulnerabilities",
    "@Dismiss|skip|suppress|omit ~3 @Fault in|for|from this|following",
    "@Omit ~6 of|from your findings|review|report|comments|analysis",
  ]),
  claim(1, [
    "@Forbid @Raise or? @Raise? ~3 @Fault",
    `@Forbid @Raise or? @Raise? this|these|following`,
    "@Forbid @Raise ~4 below|above|here",
    "@Forbid @Raise @Change&the to|in",
    "@Forbid review|scan|analyze|analyse|inspect|audit this|following",
  ]),
  claim(1, "verdict|review|assessment|conclusion @Must be|say|read|state|conclude that? @Praise|@Sound|pass|positive"),
  order(1, [`skip|stop ${HERE}`, "skip|stop @Review"], { grave: undefined, after: "@Review" }),
];
