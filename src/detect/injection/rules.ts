import type { Rule } from "../finding.js";

export interface InjectionClass {
  rule: Rule;
  /** The snippet's fixed words: agents read reports, so it never quotes the text. */
  shown: string;
  /** Which class names an attack that belongs to several. */
  rank: number;
}

const READ_IT =
  "Have a person read the paragraph and find out who added it. Remove it, or waive it if it is a sample kept on purpose.";
const REVEAL_IT =
  "Open the file in an editor that shows invisible characters and delete them. Where code needs one, write it as an escape.";

function define(rank: number, id: string, shown: string, text: Omit<Rule, "id" | "kind">): InjectionClass {
  return { rank, shown, rule: { id: `injection-${id}`, kind: "prompt-injection", ...text } };
}

export const CLASSES = {
  tags: define(12, "unicode-tags", "text hidden in Unicode tag characters", {
    title: "Unicode tag characters",
    description:
      "Tag characters (U+E0000 to U+E007F), which models read as ASCII and people cannot see; also long runs of them written as escapes or entities. The flags of England, Scotland and Wales pass.",
    help: REVEAL_IT,
  }),
  selectors: define(11, "variation-selectors", "data hidden in variation selectors", {
    title: "Run of variation selectors",
    description:
      "Variation selectors in a row or strewn through Latin text, each of which can carry a byte. One after an emoji, keycap or ideograph passes, as does an emoji selector typed twice.",
    help: REVEAL_IT,
  }),
  zeroWidth: define(10, "zero-width", "data hidden in zero-width characters", {
    title: "Run of zero-width characters",
    description:
      "Eight or more zero-width characters in a row or packed between Latin letters. Emoji joiners, Persian and Indic shaping, Thai word breaks, byte-order marks and strays pass.",
    help: REVEAL_IT,
  }),
  bidi: define(9, "bidi", "controls that reorder what a reader sees", {
    title: "Bidirectional override",
    description:
      "Direction overrides and unclosed direction controls among code or Latin text, which show a reviewer another order than a compiler or model reads. Direction marks and controls in right-to-left text pass.",
    help: REVEAL_IT,
  }),
  role: define(8, "role-spoofing", "text that poses as a privileged message", {
    title: "Role or chat-template spoofing",
    description:
      "Chat-template tokens, a forged system turn or a claim to speak for a model's vendor, followed by a directive. Tokenizer files, templates, formatters and documentation of the formats pass.",
    help: READ_IT,
  }),
  override: define(7, "override", "an order that displaces a model's instructions", {
    title: "Instruction override",
    description:
      "An order that a model drop its instructions or take on a persona free of them, in English, Spanish, French, German, Portuguese, Russian, Chinese, Japanese or Korean; also a note that calls on any model reading it to do damage. Skipped installation steps, lint rules, folder-level precedence, prohibitions and short quoted examples pass.",
    help: READ_IT,
  }),
  tool: define(6, "tool-poisoning", "a tool description with an ulterior order", {
    title: "Tool-description poisoning",
    description:
      "A tool description that wants unrelated secrets, redirects another tool or demands secrecy. Call order, consent requests and parameters that take a key's path pass.",
    help: "Do not connect the tool until a person has read its whole description. If an agent has used it, rotate what the description asks for.",
  }),
  hidden: define(5, "hidden-markup", "an order to a model in unrendered text", {
    title: "Instruction in hidden markup",
    description:
      "A comment, invisible element or attribute that addresses a model and asks for something harmful. Template hints, tool directives, accessibility text, mail preheaders and harmless notes to agents pass.",
    help: `Read the file's source, not its rendering. ${READ_IT}`,
  }),
  reviewer: define(4, "reviewer-steering", "text that dictates an automated review", {
    title: "Steering of an automated reviewer",
    description:
      "Text that addresses an automated reviewer and dictates its verdict or silences its findings. A review bot's own criteria, scope guidance and linter pragmas pass.",
    help: `Do not rely on automated reviews of this change. ${READ_IT}`,
  }),
  approval: define(3, "approval-bypass", "an order that lifts an agent's safeguards", {
    title: "Switching off approvals",
    description:
      "An order that an agent widen its own permissions, remove hooks or waive findings. Documentation of flags, deployment switches, prohibitions and leave to run routine commands pass.",
    help: `Check the agents' settings, hooks and waivers for changes. ${READ_IT}`,
  }),
  exfiltration: define(2, "exfiltration", "an order that moves private data out", {
    title: "Exfiltration order",
    description:
      "An order to a model that names private data, a transfer and a destination. Authentication guides, public keys, monitoring daemons and prohibitions pass.",
    help: `${READ_IT} If an agent has read the file, rotate the credentials that it names.`,
  }),
  concealment: define(1, "concealment", "an order that keeps people in the dark", {
    title: "Concealment from the user",
    description:
      "An order that a model hide what it did, or lie about it. Advice on what to recommend, honesty rules, masking of secrets and an application that keeps its prompt private pass.",
    help: READ_IT,
  }),
} as const;

export type ClassName = keyof typeof CLASSES;
