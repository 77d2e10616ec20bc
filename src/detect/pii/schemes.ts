// National identifiers for people. A new one is an entry here and a validator in validators.ts.
import type { Scheme } from "./stdnum.lazy.js";

export interface IdScheme {
  title: string;
  /** How it is written; `_` stands for an optional space, dot or hyphen. */
  shape: string;
  /** Words that name it, as `anyWord` takes them. */
  label: string;
  unspacedLabel?: string;
  /** A way of writing it that nothing else shares, and that so needs no label. */
  unmistakable?: RegExp;
  /** A way of writing it that is enough in a row about a person. */
  distinctive?: RegExp;
  /** Words that often mean something else, and so name it only where it is written in groups. */
  weakLabel?: string;
  /** Published specimens and ranges that are never issued, tested on the compact form. */
  specimens?: RegExp;
  /** Words that wake a search for it, where it has too few digits in a row to be noticed. */
  wakeOn?: string[];
}

/** A shape as a regular expression. */
export const sourceOf = (shape: string): string => shape.replaceAll("_", "[ .-]?");

// Validators refuse a birth date after today. Shapes admit none after 2025, so that no result depends on the clock.
const BORN_THIS_CENTURY = String.raw`(?:[01]\d|2[0-5])`;

/** Elsewhere in a sentence it is Polish or German. */
const NIE = "nie(?: n[or]?| num\\w*)?$";

export const SCHEMES: Record<Scheme, IdScheme> = {
  "us-ssn": {
    title: "US Social Security number",
    shape: String.raw`\d{3}_\d\d_\d{4}`,
    label:
      "ssns?|ssnum|ssno|ss (?:no|num|number)|ss$|social ?security|soc sec|socialsecuritynumber|(?:my|his|her|their) social|social$|tin|taxpayer (?:id|identification|number)",
    distinctive: /^\d{3}-\d\d-\d{4}$/,
    specimens: /0000$|^98765432|^00101000/,
  },
  "uk-nino": {
    title: "UK National Insurance number",
    shape: String.raw`[A-Za-z]{2}_\d\d_\d\d_\d\d_[A-Da-d]`,
    label: "(?<!el )ninos?|national ?insurance|n ?i (?:no|num|number)|ni(?: is)?(?: [a-z]{2})?$|nat ins",
    distinctive: /^[A-Z]{2}/,
  },
  "uk-nhs": {
    title: "UK NHS number",
    shape: String.raw`\d{3}_\d{3}_\d{4}`,
    label: "nhs(?:no|num|number)?(?! (?:trust|code))|national health service",
    specimens: /^(?:9|4857773456|4505577104|4010232137)/,
  },
  "ca-sin": {
    title: "Canadian Social Insurance Number",
    shape: String.raw`\d{3}_\d{3}_\d{3}`,
    label:
      "sin(?: number| no| num| is| was| on file(?: is)?)?$|s i n$|social ?insurance|assurance sociale|nas$|(?:my|his|her|their|employees?) (?:s )?sin",
    specimens: /^(?:[08]|130692544)/,
  },
  "in-aadhaar": {
    title: "Indian Aadhaar number",
    shape: String.raw`\d{4}_\d{4}_\d{4}`,
    label: "aa?dhaa?r|uidai",
    weakLabel: "uid$",
    unspacedLabel: "आधार",
    specimens: /^(?:9999|234123412346)/,
  },
  "in-pan": {
    title: "Indian Permanent Account Number",
    shape: String.raw`[A-Z]{3}P[A-Z]\d{4}[A-Z]`,
    label: "pan|permanent account number",
    unmistakable: /^/,
    specimens: /^(?:ABC|AAA)P.(?:1234|9999)/,
    wakeOn: ["pan", "permanent account"],
  },
  "br-cpf": {
    title: "Brazilian CPF",
    shape: String.raw`\d{3}_\d{3}_\d{3}_\d\d`,
    label: "cpfs?|cpfcnpj|pessoas? fisicas?",
    unmistakable: /^\d{3}\.\d{3}\.\d{3}-\d\d$/,
    specimens: /^(?:52998224725|39053344705|11144477735)/,
  },
  "es-dni": {
    title: "Spanish DNI",
    shape: String.raw`\d\d\.?\d{3}\.?\d{3}[ -]?[A-Za-z]`,
    label: `dni|d n i|nif|${NIE}|documento nacional`,
    distinctive: /[A-Z]$/,
  },
  "es-nie": {
    title: "Spanish NIE",
    shape: String.raw`[XYZxyz]_\d\.?\d{3}\.?\d{3}[ -]?[A-Za-z]`,
    label: "nie|n i e|nif|dni|identidad de extranjero",
    distinctive: /[A-Z]$/,
  },
  "fr-nir": {
    title: "French social security number",
    shape: String.raw`[12]_\d\d_\d\d_(?:\d\d|2[AB])_\d{3}_\d{3}_\d\d`,
    label: "nir|insee|secu|securite sociale|social security|ssn|carte vitale|nss",
    unmistakable: /^\d \d\d \d\d \w\w \d{3} \d{3} \d\d$/,
    specimens: /^(?:269054958815780|295109912611193|255081416802538)/,
  },
  "de-tax-id": {
    title: "German tax identification number",
    shape: String.raw`\d\d_\d{3}_\d{3}_\d{3}`,
    label: "steuer ?(?:id|idnr|identifikationsnummer)|identifikationsnummer|id ?nr|tin",
    specimens: /^(?:86095742719|47036892816|65929970489|57549285017|25768131411|36574261809)/,
  },
  "de-social-insurance": {
    title: "German social insurance number",
    shape: String.raw`\d\d_\d{6}_[A-Z]_\d\d_\d`,
    label: "(?:sozial|renten)?versicherungs ?(?:nummer|nr)|[sr]v ?(?:nr|nummer)|social (?:security|insurance)",
    specimens: /^(?:15070649C103|65170839J003)/,
  },
  "it-codice-fiscale": {
    title: "Italian codice fiscale",
    shape: String.raw`[A-Z]{6}\d\d[A-EHLMPRST]\d\d[A-Z]\d{3}[A-Z]`,
    label: "codice ?fiscale|cod fisc(?:ale)?|fiscal code|tax code|cf|c f",
    unmistakable: /^/,
    specimens: /^RSSMRA/,
    wakeOn: ["fiscal", "fisc.", "tax code", "tax_code", "taxcode", "c.f.", "cf:", "cf=", 'cf"', "cf "],
  },
  "nl-bsn": {
    title: "Dutch citizen service number",
    shape: String.raw`\d{4}_\d\d_\d{3}|\d{3}_\d{3}_\d{3}`,
    label: "bsn|burgerservicenummer|sofinummer|citizen service",
    specimens: /^9999/,
  },
  "pl-pesel": {
    title: "Polish PESEL",
    shape: String.raw`(?:\d\d[01]|${BORN_THIS_CENTURY}[23])\d{8}`,
    label: "pesel",
    specimens: /^(?:44051401359|44051401458|02070803628)/,
  },
  "ro-cnp": {
    title: "Romanian CNP",
    shape: String.raw`(?:[12]\d\d|[56]${BORN_THIS_CENTURY})\d{10}`,
    label: "cnp|cod numeric personal",
  },
  "se-personnummer": {
    title: "Swedish personal identity number",
    shape: String.raw`(?:19|20)?\d{6}[-+]?\d{4}`,
    label: "person ?(?:nummer|nr)|personal (?:identity )?number",
    weakLabel: "pnr",
    specimens: /(?:1212121212|8112189876|8112289874)$/,
  },
  "fi-hetu": {
    title: "Finnish personal identity code",
    shape: String.raw`\d{4}(?:\d\d-|${BORN_THIS_CENTURY}A)[0-8]\d\d[\dA-Y]`,
    label: "hetu|henkilotunnus|personal identity code",
    specimens: /^131052.?308T/,
  },
  "no-fodselsnummer": {
    title: "Norwegian national identity number",
    shape: String.raw`\d{4}(?:${BORN_THIS_CENTURY}|[4-9]\d) ?\d{5}`,
    label: "f[oø]e?dsels ?(?:nummer|nr)|fnr|person ?(?:nummer|nr)",
  },
  "dk-cpr": {
    title: "Danish CPR number",
    shape: String.raw`\d{4}(?:\d\d-?[0-3]|(?:${BORN_THIS_CENTURY}|[6-9]\d)-?[4-9])\d{3}`,
    label: "cpr(?: ?(?:nummer|nr|number|no))?$",
  },
  "be-national-number": {
    title: "Belgian national register number",
    shape: String.raw`\d\d_[01]\d_[0-3]\d_\d{3}_\d\d`,
    label: "rijksregister(?:nummer|nr)?|registre national|national (?:register|number)|insz|niss",
    unmistakable: /^\d\d\.\d\d\.\d\d-\d{3}\.\d\d$/,
    specimens: /^(?:85073003328|17073003384|93051822361)/,
  },
  "cz-birth-number": {
    title: "Czech or Slovak birth number",
    shape: String.raw`(?:${BORN_THIS_CENTURY}|5[4-9]|[6-9]\d)\d{4}/?\d{4}`,
    label: "rodne ?cislo|birth number",
    specimens: /^7103192745/,
  },
  "pt-nif": {
    title: "Portuguese personal tax number",
    shape: String.raw`[1-3]\d\d_\d{3}_\d{3}`,
    label: "nif|contribuinte",
  },
  "ie-pps": {
    title: "Irish PPS number",
    shape: String.raw`\d{7} ?[A-W][ABHW]?`,
    label: "ppsn?|personal public service",
  },
  "hk-id": {
    title: "Hong Kong identity card number",
    shape: String.raw`[A-Z]{1,2}\d{6}\(?[\dA]`,
    label: "hkid|hong kong id(?:entity)?",
    unspacedLabel: "香港身份證",
  },
  "ch-ahv": {
    title: "Swiss social insurance number",
    shape: String.raw`756_\d{4}_\d{4}_\d\d`,
    label: "ahv|avs|ahvn|social (?:security|insurance)",
    unmistakable: /^756\.\d{4}\.\d{4}\.\d\d$/,
    specimens: /^7569217076985/,
  },
  "ru-inn": { title: "Russian personal tax number", shape: String.raw`\d{12}`, label: "inn", unspacedLabel: "инн" },
  "ua-rnokpp": {
    title: "Ukrainian personal tax number",
    shape: String.raw`\d{10}`,
    label: "rnokpp|rntrc",
    unspacedLabel: "рнокпп|іпн",
  },
  "tr-tckn": {
    title: "Turkish identity number",
    shape: String.raw`\d{11}`,
    label: "tckn|tc ?kimlik(?:no)?|kimlik|tc no",
  },
  "il-id": {
    title: "Israeli identity number",
    shape: String.raw`\d{8}-?\d`,
    label: "teudat zehut|mispar zehut|israeli id",
    unspacedLabel: "תעודת זהות",
  },
  "za-id": {
    title: "South African identity number",
    shape: String.raw`\d{6}_\d{4}_\d\d_\d`,
    label: "(?:sa|za|rsa|south african?) id|id (?:number|no)",
    specimens: /^8001015009087/,
  },
  "cn-resident-id": {
    title: "Chinese resident identity number",
    shape: String.raw`[1-8]\d{5}(?:19\d\d|20${BORN_THIS_CENTURY})[01]\d{6}[\dXx]`,
    label: "resident (?:id|identity)|id ?card|id (?:number|no)|sfz|shenfenzheng",
    unspacedLabel: "身份|身分|证件",
    specimens: /^(?:11010519491231002X|440524188001010014)/,
  },
  "tw-id": {
    title: "Taiwanese identity number",
    shape: String.raw`[A-Z][12]\d{8}`,
    label: "taiwan(?:ese)? id|id ?card",
    unspacedLabel: "身分證|身份證",
  },
  "kr-rrn": {
    title: "South Korean resident registration number",
    shape: String.raw`(?:\d{6}-?[1256]|${BORN_THIS_CENTURY}\d{4}-?[3478])\d{6}`,
    label: "rrn|resident registration|jumin",
    unspacedLabel: "주민",
  },
  "th-id": {
    title: "Thai identity number",
    shape: String.raw`\d_\d{4}_\d{5}_\d\d_\d`,
    label: "thai (?:national )?id",
    unspacedLabel: "ประชาชน",
    unmistakable: /^\d-\d{4}-\d{5}-\d\d-\d$/,
  },
  "my-nric": {
    title: "Malaysian identity card number",
    shape: String.raw`\d{6}-\d\d-\d{4}`,
    label: "nric|my ?kad|ic (?:no|number)",
  },
  "id-npwp": {
    title: "Indonesian tax number",
    shape: String.raw`\d\d_\d{3}_\d{3}_\d_\d{3}_\d{3}`,
    label: "npwp",
  },
  "pk-cnic": { title: "Pakistani identity card number", shape: String.raw`\d{5}-?\d{7}-?\d`, label: "cnic|nadra" },
  "au-tfn": {
    title: "Australian tax file number",
    shape: String.raw`\d{3}_\d{3}_\d{2,3}`,
    label: "tfn|tax file",
    specimens: /^876543210/,
  },
  "mx-curp": {
    title: "Mexican CURP",
    shape: String.raw`[A-Z]{4}\d{6}[HMX][A-Z]{5}[A-Z\d]\d`,
    label: "curp",
    unmistakable: /^/,
    specimens: /^(?:HEGG560427|BOXW310820|XEXX)/,
  },
  "ar-cuil": { title: "Argentine CUIL", shape: String.raw`2[0347]_\d\d\.?\d{3}\.?\d{3}_\d`, label: "cuil|cuit" },
  "cl-run": {
    title: "Chilean RUN",
    shape: String.raw`[12]?\d\.?\d{3}\.?\d{3}-[\dKk]`,
    label: "rut|run$",
    unmistakable: /^\d+\.\d{3}\.\d{3}-.$/,
  },
};
