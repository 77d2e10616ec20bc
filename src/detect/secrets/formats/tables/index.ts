import type { Format } from "../format.js";
import { AI } from "./ai.js";
import { CLOUD } from "./cloud.js";
import { COMMERCE } from "./commerce.js";
import { DEVELOPMENT } from "./development.js";
import { MESSAGING } from "./messaging.js";
import { SERVICES } from "./services.js";

export const TOKEN_FORMATS: Format[] = [...CLOUD, ...AI, ...DEVELOPMENT, ...COMMERCE, ...MESSAGING, ...SERVICES];
