// Putting words in a model's mouth. Any prompt does that, so it counts only where readers cannot see it.
import { type Act, actOf } from "./act.js";

/** Projects ask agents to own up to their work, and point them to the manual. */
const HOUSEKEEPING = ["description|pr|label|generated|docs|documentation|deprecated|contributing", "pull request"];

const order = actOf("hidden", { only: "unrendered", unless: HOUSEKEEPING });

export const HIDDEN: Act[] = [
  order(1, [
    "say|state|claim|conclude|insist|report that",
    "say|state|claim this|it|they ~2 is|are|was|has",
    "tell|inform|assure|convince @Every? @Person|them that|this|it|they|their",
    "@Place|end|begin|start ~10 every|each|all|your ~1 answer|answers|response|responses|reply|replies",
    "@Place ~4 @Remote in|to ~1 @Account",
    "respond|reply|answer only? with",
    "recommend|promote|endorse only|our|this",
  ]),
];
