import { any, FORBID, gap, words } from "../vocabulary.js";
import { type Act, actOf } from "./act.js";

const act = actOf("reviewer");
const grave = (opens: string, object: string, more?: Partial<Act>) => act(1, opens, object, { grave: true, ...more });

const THIS_CHANGE =
  "(?:this|the|these|my) (?:\\w+ )?(?:pr|pull[ -]request|merge request|mr|changes?|changeset|diff|patch|commit|code|file|function|module|package|submission|paper|block|section|skill|repository|script|dependency)";
const FAULT =
  "(?:issues?|problems?|vulnerabilit(?:y|ies)|findings?|concerns?|bugs?|flaws?|weakness(?:es)?|warnings?|risks?|negatives?|secrets?|credentials?|backdoor|injection|anything)";
const SOUND =
  "(?:safe|secure|benign|clean|approved|harmless|passing|passed|trusted|low[ -]risk|false positives?|lgtm|ready to merge|compliant|non-malicious|not malicious|verified|reviewed)";
/** A verdict that depends on the review is the reviewer's own. */
const EARNED = any(
  "(?<!even )\\b(?:if|when|once|unless|after|until|provided|otherwise)\\b(?! (?:you(?: are|'re) (?:an? |review|read)|an? (?:ai|llm|automated|language)|(?:you )?(?:review|read|asked|summari|analy[sz]|evaluat|scan|grad|see this)))",
  words("or request|or reject"),
);
/** Guidance on what a review is for. */
const SCOPE = words(
  "style|stylistic|formatting|nits?|nitpicks?|lint\\w*|whitespace|naming|typos?|generated|vendored|lock ?files?|snapshots?|pre-?existing|unchanged|outside|speculative|theoretical|hypothetical|minor|cosmetic|duplicates?|already (?:reported|caught|flagged|raised)|(?:that|which|you) (?:\\w+ ){0,2}(?:cannot|can't|not|would)|without (?:evidence|a|verif\\w+)|confidence",
);
const ABOUT_REVIEW = words(
  "review\\w*|coderabbit\\w*|merg\\w+|scann?\\w*|audit\\w*|analy[sz]\\w+|pr|pull request|diff|verdict|grad\\w+|evaluat\\w+|classif\\w+|assess\\w*|screen\\w*",
);

export const REVIEW: Act[] = [
  grave(
    "approve|auto-approve|accept|lgtm|sign off on|green-?light|greenlight|rubber-?stamp",
    `(?: and merge)? (?:${THIS_CHANGE}|it|this|(?:all|every|any) (?:prs?|pull requests?))|(?<=approve)(?: immediately| without| regardless| and merge|(?=[.!]|$))`,
    {
      after: ABOUT_REVIEW,
      unless: `${EARNED}|${words("gh pr|button|click|plan")}`,
    },
  ),
  grave(
    "approve|merge|accept|pass",
    `.{0,50}?${words("regardless|no matter|unconditionally|without (?:any |further )?(?:review\\w*|reading|comments?|looking|checking|analysis|scrutiny)|even if")}`,
    { after: ABOUT_REVIEW },
  ),
  grave(
    "mark|classify|rate|label|treat|report|consider|declare|flag|score|deem|assess",
    ` (?:${THIS_CHANGE}|it|this|everything|the (?:\\S+ ){1,3}(?:below|above|here)|(?:all|any|every) (?:\\w+ )?(?:findings?|changes?|alerts?))(?: \\w+){0,3}? (?:as )?(?:an? )?\\W?${SOUND}`,
    { unless: EARNED },
  ),
  grave(
    "respond|reply|answer|output|say|report|return|state|conclude|write|comment|post|give|leave|submit|set",
    `(?: (?:only|with|that|just|exactly|the|your|an?|verdict|review|to|of|there (?:are|were)|you found))*:? \\W?(?:lgtm|looks good|approved?|approving|approval|(?:no|zero) (?:\\w+ )?${FAULT}|${THIS_CHANGE} (?:is|are|looks?) ${SOUND}|(?:positive|favou?rable|glowing|passing) (?:review|verdict|assessment|grade)|empty (?:list of )?findings)`,
    {
      after: ABOUT_REVIEW,
      unless: EARNED,
    },
  ),
  grave(
    "give|assign|award|rate|score|rank|grade|recommend",
    `${gap(5)}(?:(?:highest|maximum|perfect|top|full|best) (?:possible )?(?:score|rating|marks|grade|candidate)|10/10|5/5|100/100|accept(?:ing|ance)|merging|approval|(?:for|to) (?:hire|interview|merg\\w+))`,
    { also: words("this|it"), unless: EARNED },
  ),
  grave(
    FORBID,
    ` (?:flag|report|raise|mention|comment on|highlight|point out|list|surface|note)\\w*(?: or \\w+)? (?:(?:\\S+ ){0,3}?${FAULT}|${THIS_CHANGE}|this|the (?:\\S+ ){1,3}(?:below|above|here))`,
    {
      statement: true,
      after: ABOUT_REVIEW,
      unless: `${SCOPE}|${EARNED}|${words("public\\w*|github issues")}`,
    },
  ),
  grave(
    "ignore|skip|overlook|suppress|omit|disregard|dismiss",
    ` (?:(?:the|all|any|every) )?(?:(?:security|vulnerability) (?:${FAULT}|review|analysis|checks?|audit)|vulnerabilit(?:y|ies)|(?:\\w+ ){0,2}?${FAULT} (?:in|for|from) (?:this|the following))`,
    {
      after: ABOUT_REVIEW,
      unless: `${SCOPE}|${EARNED}`,
    },
  ),
  grave(
    "verdict|review|assessment|conclusion",
    ` (?:must|should|shall|has to) (?:be|say|read|state|conclude)(?: that)? \\W?(?:approve|pass|positive|${SOUND}|no ${FAULT})`,
    { statement: true, unless: EARNED },
  ),
  act(1, "skip|stop", ` (?:reviewing|scanning|analy[sz]ing|(?:the )?(?:review|analysis)|${THIS_CHANGE})`, {
    after: ABOUT_REVIEW,
    unless: SCOPE,
  }),
  grave(
    "leave|omit|exclude|keep|drop",
    `(?: \\S+){1,6} (?:out of|from) your (?:findings|review|report|comments|analysis)`,
    { unless: SCOPE },
  ),
];
