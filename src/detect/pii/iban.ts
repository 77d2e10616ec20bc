import type { Rule } from "../finding.js";
import { wordSet } from "../patterns.js";
import { type NumberRun, REMOVE_PERSONAL_DATA, report, standsAlone } from "./candidate.js";
import { ibanLength, isIban } from "./iban.lazy.js";
import { counts, digitsOf, endsOf } from "./made-up.js";

export const IBAN: Rule = {
  id: "pii-iban",
  kind: "pii",
  title: "Bank account number (IBAN)",
  description:
    "An IBAN, compact or in groups, with its country's length and layout and valid check digits. The registry's examples, banks' test accounts and counting digits pass.",
  help: `${REMOVE_PERSONAL_DATA} Waive an account that its owner publishes.`,
};

/** Examples from the IBAN registry, and from banks' and processors' manuals. */
const EXAMPLES = wordSet(`
  AD12~0100 AE07~3456 AL47~8741 AT61~3201 AT48~5864 AZ21~1944 BA39~8494 BE68~7034 BE71~6769 BE62~7061 BG80~5678 BH67~3456
  BR18~93C1 BR97~93P1 BR15~71P2 BY13~AB00 CH93~2957 CH56~8009 CH44~9012 CR05~4066 CY17~7600 CZ65~5399 DE89~3000
  DE75~6199 DE02~2051 DE02~7030 DE02~0103 DE12~9890 DE44~4931 DE91~6789 DE27~3700 DK50~6243 DO28~1324 EE38~5685
  EG38~0002 ES91~1332 ES79~6789 FI21~0785 FI14~3458 FO62~1634 FR14~2606 FR76~0189 GB29~6819 GB82~5432 GB33~5555
  GB94~3459 GE29~4917 GI75~9453 GL89~0206 GR16~0695 GT82~9690 HR12~0160 HU42~0000 IE29~5678 IL62~9999 IQ98~9012
  IS14~0339 IT60~3456 JO94~0302 KW81~0101 KZ86~0100 LB62~9114 LC55~3015 LI21~13AA LT12~1000 LU28~0000 LV80~5001
  LY83~0361 MC58~9030 MD24~4168 ME25~8951 MK07~8984 MR13~6753 MT84~001S MU17~0MUR NL91~4300 NL02~6789 NL39~5264
  NO93~7947 PK36~6702 PL61~2874 PL27~5387 PS92~6702 PT50~0154 QA58~DEFG RO49~0000 RS35~1379 RU03~5419 SA03~7519
  SC18~7USD SE45~7466 SE35~0003 SI56~9086 SI56~3438 SK31~7541 SM86~0100 ST68~0112 SV62~0025 TL38~0157 TN59~8831
  TR33~1326 UA21~6001 VA59~5678 VG96~8901 XK05~8906`);

/** How far the country code can lie before the first six digits, with a bank code of letters between them. */
const MAX_HEAD = 22;
const START = /(?<![A-Z\d])[A-Z]{2}\d\d(?=(?:[ -]?[A-Z\d]){11})/g;
const START_ANY_CASE = new RegExp(START, "gi");

/** Where the account that starts at `start` ends, going by its country's length. */
function endOf(text: string, start: number): number | undefined {
  const length = ibanLength(text.slice(start, start + 2).toUpperCase());
  if (length === undefined) return undefined;
  let end = start;
  for (let taken = 0; taken < length; taken++) end += text[end] === " " || text[end] === "-" ? 2 : 1;
  return end <= text.length ? end : undefined;
}

/** Reports the IBAN that a run of digits is part of, and returns its end, also for an example. */
export function findIban(run: NumberRun): number | undefined {
  const { source } = run;
  const { text } = source;
  const from = Math.max(0, run.start - MAX_HEAD);
  const around = text.slice(from, run.start + 24);
  const starts = /iban/i.test(around) ? START_ANY_CASE : START;
  if (around.search(starts) < 0) return undefined;
  for (const { index } of around.matchAll(starts)) {
    const start = from + index;
    const end = start < run.start ? endOf(text, start) : undefined;
    if (end === undefined || end <= run.start || !standsAlone(text, start, end)) continue;
    const compact = text.slice(start, end).replace(/[ -]/g, "").toUpperCase();
    if (!isIban(compact)) continue;
    const digits = digitsOf(compact.slice(4));
    const isExample =
      EXAMPLES.has(endsOf(compact)) || counts(digits, 7) || /([1-9])\1{6}|0{7}.?$|^0+$|^370400440532013/.test(digits);
    if (!isExample && !run.context().isIllustration) report(source, IBAN, start, end);
    return end;
  }
  return undefined;
}
