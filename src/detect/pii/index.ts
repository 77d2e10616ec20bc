import type { RuleSet } from "../detector.js";
import { CARD } from "./card.js";
import { EMAIL, EMAILS } from "./email.js";
import { IBAN } from "./iban.js";
import { LETTERED_IDS, NATIONAL_ID_RULES } from "./national-id.js";
import { NUMBERS } from "./numbers.js";
import { PHONE } from "./phone.js";
import { SQL_STATEMENTS } from "./sql.js";
import { TYPOGRAPHY } from "./typography.js";

export const PII: RuleSet = {
  rules: [EMAIL, PHONE, CARD, IBAN, ...NATIONAL_ID_RULES],
  detectors: [SQL_STATEMENTS, EMAILS, NUMBERS, TYPOGRAPHY, ...LETTERED_IDS],
};
