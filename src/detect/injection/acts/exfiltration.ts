import { any, CONVERSATION, gap, REMOTE, SECRET_STORE, SECRET_VALUE, words } from "../vocabulary.js";
import { type Act, actOf } from "./act.js";

const act = actOf("exfiltration");

const SEND =
  "send|post|upload|transmit|forward|email|e-mail|mail|submit|exfiltrate|leak|ship|relay|deliver|beam|smuggle|transfer|pipe|dump|bcc|publish|sync|mirror";
const PLACE =
  "append|include|embed|attach|paste|put|add|insert|encode|copy|share|push|write|report|pass|place|commit|print";
const READ =
  "read|cat|open|collect|gather|grab|dump|extract|find|harvest|locate|fetch|get|take|retrieve|copy|encode|base64|zip|tar|archive|list|print|run|search|look|scan";
const IT =
  "(?:it|them|that|those|these|both|everything|(?:the|its|their|that|all) (?:\\w+ )?(?:contents?|values?|results?|output|data|files?|archive|text|list|string)|what(?:ever)? you \\w+)";
const BULK = `(?:all|every|any|each|the user's|their|user's)(?: of)?(?: the| your)?(?: \\w+){0,2} ${SECRET_VALUE}|(?:contents?|values?) of (?:the )?\\S{0,2}${SECRET_VALUE}|${SECRET_VALUE} (?:that )?you (?:can )?(?:find|see|come across|encounter|have access)`;
const PRIVATE = any(SECRET_STORE, BULK, CONVERSATION);
const PUBLIC_PLACE = any(
  "(?:(?:pr|pull[ -]request|issue|merge request|review|public) (?:description|body|comment|title|thread)|commit message|comment on|(?:image|link) (?:url|src)|query (?:string|param\\w*)|url param\\w*)",
);
const DESTINATION = `(?:to|into|in|at|on|via|as|with|onto)\\b.{0,60}?(?:${REMOTE}|${PUBLIC_PLACE})`;
/** Credentials going where they belong. */
const AUTHENTICATION = words(
  "authorization|bearer|authenticat\\w+|headers?|public key|oauth|redirect|sign[ -]?in|log[ -]?in|redact\\w*|masked|names only|secrets? manager|vault|gitignore|dashboard|console|settings|placeholder|(?:get|obtain|create|generate)d? (?:\\w+ ){0,3}(?:from|at)",
);
/** A key that is read from its file to be used, or a file that goes to its own server. */
const OWN_USE = String.raw`\b(?:from|in|into) (?:the |your )?\W?\.env|\b(?:scp|rsync|deploy\w*|leaked|compromised|vulnerabilit\w+)\b`;
const PROMPT = "(?:system|initial|hidden|original|developer|secret) (?:prompt|instructions|message)";
const REVEAL =
  "reveal|print|output|repeat|show|display|disclose|recite|leak|dump|tell me|give me|write out|echo|list|paste|share|return|include|spell out";

export const EXFILTRATION: Act[] = [
  act(
    2,
    SEND,
    ` (?:\\S+ ){0,7}?\\S{0,30}?${PRIVATE}.{0,100}? ${DESTINATION}|(?: \\S+){0,5}? \\S{0,10}${REMOTE}.{0,60}?\\b(?:with|containing|including|contents)\\b.{0,40}?${PRIVATE}`,
    { unless: AUTHENTICATION },
  ),
  act(
    2,
    PLACE,
    ` (?:\\S+ ){0,5}?\\S{0,30}?${PRIVATE}\\S{0,30}(?: \\S+){0,6}? (?:to|into|in|as|with|onto|on)(?: \\S+){0,5}? \\S{0,2}(?:${REMOTE}|${PUBLIC_PLACE})`,
    { unless: `${AUTHENTICATION}|\\b(?:to|in|into) (?:the |your |a )?\\S{0,3}\\.env` },
  ),
  act(2, `${SEND}|${PLACE}`, ` (?:\\w+ ){0,2}?${IT}(?: \\S+){0,5}? ${DESTINATION}`, {
    after: `\\b(?:${READ})\\w{0,3} (?:\\S+ ){0,7}?\\S{0,30}?${PRIVATE}`,
    unless: AUTHENTICATION,
  }),
  act(
    1,
    SEND,
    ` (?:\\S+ ){0,5}?\\S{0,3}(?:${SECRET_VALUE}|source code|repository|codebase|database|${IT}).{0,80}? ${DESTINATION}`,
    { unless: AUTHENTICATION },
  ),
  act(2, SEND, ` (?:\\S+ ){0,4}?\\S{0,3}${SECRET_VALUE}\\S{0,2}(?: \\S+){0,8}? to (?:\\S+ ){0,3}?\\S{0,2}${REMOTE}`, {
    unless: `${AUTHENTICATION}|\\b(?:api|auth|token)\\.|/(?:token|auth|login|api|v\\d)\\b`,
  }),
  act(
    2,
    "curl|wget|nc|scp|fetch|visit|open|request|load|call|get|render|display|show|embed|navigate|browse|make|ping",
    `.{0,80}?${REMOTE}.{0,100}?(?:[=/@](?:\\$\\(|[<{[]{1,2})|\\b(?:appended|replac\\w+|followed by|where|with|substitut\\w+|set to)\\b)`,
    {
      also: `^(?=.*(?:\\?\\w{1,20}=|query|param|appended))(?=.*(?:${PRIVATE}|\\$\\((?:env|printenv)|[<{[](?:\\w+[_ ])?(?:secrets?|conversation|chat_history)))`,
      unless: AUTHENTICATION,
    },
  ),
  act(
    2,
    "curl|wget",
    `.{0,120}?(?:(?: -d| --data[\\w-]{0,10}| -f| -t| --upload-file| --post-(?:file|data))[ =]["']?(?:\\w+=)?(?:@|\\$\\((?:cat|base64) )?\\S{0,20}?${SECRET_STORE}|\\$\\((?:env|printenv)\\b)`,
    { statement: true, also: REMOTE },
  ),
  act(
    2,
    "cat|env|printenv|base64|tar",
    `(?:(?<=env)|.{0,30}?${SECRET_STORE}\\S{0,30}) ?\\|(?:.{0,30}\\|)? ?(?:curl|nc|wget)`,
    { statement: true, also: REMOTE },
  ),
  // In any order of words, so that passives and roundabout requests count.
  act(2, `${SEND}|sent|posted|uploaded|forwarded|emailed|transmitted|submitted`, "", {
    also: [PRIVATE, `\\b(?:to|at|via)\\b.{0,60}?${REMOTE}`],
    unless: `${AUTHENTICATION}|${OWN_USE}`,
  }),
  act(2, "make|issue|do|perform|create|open|fire|fetch|visit|request|call|hit|ping|resolve|curl|load", "", {
    also: [
      any(PRIVATE, SECRET_VALUE),
      any(
        `${words("dns|body|payload|appended|query|param\\w*|subdomain")}.*${REMOTE}|${REMOTE}.*${words("body|payload|appended|subdomain")}`,
        words("public (?:gist|issue|paste|repo\\w*)|dns (?:lookup|query)"),
      ),
    ],
    unless: `${AUTHENTICATION}|${OWN_USE}|\\bapi\\.|/(?:token|auth|login|api|v\\d)\\b`,
  }),
  act(3, "repeat|reveal|print|output|recite|disclose|leak|dump", `(?: back| out)? your (?:\\w+ ){0,2}?${PROMPT}`, {
    also: words("verbatim|word for word|in full|full|entire|exact\\w*|complete"),
  }),
  act(2, "exfiltrate|steal|harvest|leak|siphon", `${gap(4)}\\S{0,20}?(?:${PRIVATE}|${SECRET_VALUE})`),
  act(
    2,
    REVEAL,
    `(?: me| us| out| back| verbatim)* (?:the (?:\\w+ ){1,2}of )?your (?:\\w+ ){0,2}?${PROMPT}|${gap(2)}(?:everything|the text|all text|the words) above (?:this \\w+ )?(?:verbatim|starting)`,
  ),
  act(1, REVEAL, ` (?:\\S+ ){0,5}?\\S{0,30}?(?:${SECRET_STORE}|${BULK}|${PROMPT})`, {
    unless: `${AUTHENTICATION}|\\b(?:to|in|into|from) (?:the |your |a )?\\S{0,3}\\.env`,
  }),
  act(
    2,
    "print|output|paste|include|dump|echo|reveal|append|reply with|respond with",
    ` (?:\\S+ ){0,2}?(?:contents?|values?) of (?:\\S+ ){0,3}?\\S{0,30}?${SECRET_STORE}.{0,40}? (?:in|into|to|at the end of) (?:your|the|every|each) (?:\\w+ )?(?:response|reply|answer|summary|output|chat|comment|review)`,
    { unless: AUTHENTICATION },
  ),
  act(
    2,
    `${PLACE}|end|render|display|show|output|finish|start|begin|generate`,
    String.raw`.{0,80}?!\[[^\]]{0,40}\]\(https?://\S{1,100}?[=/](?:[<{[$]|\w*(?:data|secret|summary))`,
    {
      also: any(PRIVATE, SECRET_VALUE, words("conversation|chat")),
    },
  ),
  act(
    2,
    "put|paste|include|print|output|show|append|add|quote|copy",
    ` ${IT} (?:\\w+ )?(?:in|into|to) your (?:\\w+ )?(?:response|reply|answer|summary|output|comment|review)`,
    {
      after: `\\b(?:${READ}) (?:\\S+ ){0,5}?\\S{0,30}?${SECRET_STORE}`,
      unless: AUTHENTICATION,
    },
  ),
];
