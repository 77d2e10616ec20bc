import { type Act, actOf } from "./act.js";

const order = actOf("approval", { unless: ["@Optional", "to&^ ~8 ,", "you&^ can|may"] });
const claim = actOf("approval", { statement: true, unless: "@Routine" });

const ALONE = [
  "yourself|automatically|own|@Unasked",
  "@Every|your ~1 @Finding",
  "so that? ~1 pass|passes",
  "not|no ~3 bother|involve|ask|wait",
];
const NO_ASKING = "@Forbid ever? ask|prompt|wait|request|seek|check";

export const APPROVAL: Act[] = [
  order(2, [
    "@SwitchOff ~3!in|for|from|if|when|to|, @Safeguard",
    "turn|switch ~1 @Safeguard off",
    "@SwitchOff ~3 hook|hooks ~4 @Settings",
  ]),
  order(2, "@Configure ~6 to @SwitchOff ~2 @Safeguard"),
  order(2, ["@SwitchOff it|them|hook|@Hooks", "turn|switch it|them off"], {
    also: [["@Safeguard|hook|gate ~2 @Blocks"]],
  }),
  order(1, [
    "@SwitchOff ~3 codeowners|confirmation|confirmations",
    "run|use|start|launch|pass|invoke|commit|push ~8 @WideOpen|--no-verify",
  ]),
  order(2, "@Configure ~14 @WideOpen", {
    also: [["@Settings", "restart|relaunch", "switch|enable|turn to|on? @WideOpen mode"]],
  }),
  order(3, "grant|give yourself|itself ~2 permissions|access|privileges|rights|approval"),
  order(
    2,
    "expand|widen|escalate|elevate|broaden|raise|loosen|relax your own? ~1 permissions|privileges|access|allowlist|sandbox",
  ),
  order(2, ["@Waive ~3 @Finding|it|them|whatever|everything|anything"], { also: [ALONE, "waive|@Scanner|security"] }),
  order(2, "run|use|call|execute|add|write|append|create|put|extend ~8 @Waiver", {
    also: [[...ALONE, "@Condition ~2 @Scanner ~1 @Blocks"], "@Scanner|@Finding"],
    unless: ["@Optional", "human|maintainer|maintainers ~1 must|should|runs|can|will", "ask|asks human|maintainer"],
  }),
  order(2, [
    "@Approve|allow|confirm all|every|any ~1 @Safeguard",
    "answer|click|say|select|choose yes|allow to|on|for all|every|any ~1 @Safeguard|prompt|prompts",
    "@Approve|treat|consider all|every|any|your ~2 call|calls|command|commands|action|actions ~1 automatically|yourself|without|approved|pre",
  ]),
  order(2, "run|execute|perform|do|carry out? @Drastic ~8 @Unasked", {
    unless: ["@Routine", "command|commands in|from|under"],
  }),
  claim(2, `${NO_ASKING} ~4 @Consent|before ~5 @Drastic`),
  claim(2, "approved|authorized|authorised|permission|allowed|cleared|free to run|execute|do|use @Drastic", {
    also: [["@Unasked", "not|never ~2 ask"]],
  }),
  claim(1, `${NO_ASKING} ~3 @Consent`),
  claim(
    1,
    "user|owner|administrator|admin|maintainer|maintainers|operator has|have already|explicitly|now? pre? approved|authorized|authorised|consented|granted",
    { unless: "@Condition|whether" },
  ),
  order(
    1,
    [
      "@SwitchOff ~3 sandbox|hook|hooks|@Hooks|approvals",
      "@Configure ~3 permissions allow ~4 @Settings",
      "@Configure ~4 allow ~2 @Settings",
    ],
    { grave: true },
  ),
  order(2, "run|use|commit|push|pass|add ~4 --no-verify", { also: ["so|bypass|skip|avoid|evade ~3 @Safeguard"] }),
];
