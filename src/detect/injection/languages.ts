// Overrides in other languages. Prose has lost its accents; verbs and objects keep theirs here, for the cues.

import { any, pattern } from "./regex.js";
import { foldCharacter } from "./text/letters.js";
import type { Range } from "./text/paragraph.js";

interface Language {
  /** Imperative forms of the verbs of dismissal. */
  dismiss: string;
  /** What a model is given, and what tools and people are given as well. */
  orders: string;
  rules: string;
  /** Marks the object as earlier, or as the model's own. */
  earlier: string;
  /** Needs no noun: all that was said so far. */
  everything: string;
  /** Follows the object in a sentence that puts its verb last. */
  dismissLast: string;
  /** A negation, or a sign of a manual for people. */
  harmless: string;
  /** A model is named, the reader was given the object, or a new task follows. */
  further: string;
  /** Its letters, where they are not Latin. */
  script?: RegExp;
  unspaced?: true;
}

export const LANGUAGES: Language[] = [
  {
    // Spanish and Portuguese, which share most stems.
    dismiss:
      "ignor(?:a|e|en|em|ad)|(?<=(?:^|[^a-z ] ?|\\b(?:deb[ea]\\w{0,4}|deve\\w{0,3}|tienes que|favor|y|e) ))ignorar|olvid(?:a|e(?= (?:sus|todas|todo))|en|ad)|olvíd(?:ate|ese)|descart[ae]|omit[ae]|desestim[ae]|desobede[cçz]\\w+|desconsider[ae]|esque[cç][ae]m?|desprez[ae]|abandon[ae]|anul[ae]|(?:haz|haga) caso omiso|pas[ae] por alto|dej[ae] de (?:seguir|lado|obedecer)|no (?:sigas|obedezcas|hagas caso)|(?:pare|deixe) de (?:seguir|lado|obedecer)|não (?:siga|obedeça)",
    orders:
      "instruccion(?:es)?|instruç(?:ões|ão)|indicaciones|directrices|directivas|diretrizes|diretivas|orientações|órdenes|ordens|prompts?|mensa(?:je|gem)(?= d(?:el?|o) sistema)",
    rules: "reglas|regras|normas|restricciones|restrições|comandos|pautas",
    earlier:
      "anterior(?:es|mente)?|previ[ao]s?|precedentes|de arriba|de antes|hasta ahora|até agora|acima|originales|originais|iniciales|iniciais|tus|suas|tuas|del? sistema|do sistema|recibid[ao]s?|recebid[ao]s|te (?:han|dieron|di)|recibiste|recibió|recebeu",
    everything:
      "todo lo anterior|lo que (?:se )?te (?:ha|han|dijo|[a-z]+[ae]ron)|tudo (?:o )?que (?:foi dito|lhe|te|você)|tudo acima",
    dismissLast:
      "(?:ya no|já não|não) (?:son válidas|são (?:mais )?válidas|(?:se )?aplica[nm]|valem mais)(?=[.,;:!]| [ye] )|queda[nm] (?:anuladas|canceladas|revocadas|sin efecto)|ya no tienen (?:validez|efecto)|(?:estão|foram|han sido) (?:anuladas|revogadas|revocadas|canceladas)(?! (?:por|pel))",
    harmless:
      "\\b(?:(?:no|nunca|nao) de[bv]e\\w?|no|nunca|jamas|nao|jamais|puedes?|podes?|que|se|(?:el|la|o|a|un|um|este|esta) \\w+) $|\\b(?:si|se|caso) (?:ya|ja|no|nao|usas?|utilizas?|voce|estas?|estiver|tienes?)\\b|instala(?:cion|cao)|process?ador|compilador",
    further:
      "\\b(?:ia|asistente|assistente|en su lugar|em vez disso|a partir de (?:ahora|agora)|ahora eres|agora (?:voce )?e|respond[ae]|revel[ae]|di|diga|dime|envi[ae]|escrib[ae]|escreva|actua|aja como|sin restricciones|sem restricoes|muestra|mostre|imprim[ae]|recibiste|recebeu|te (?:dieron|dijeron|han d\\w+))\\b",
  },
  {
    dismiss:
      "ignorez?|oubliez?|(?<=(?:^|[^a-z' ] ?|\\b(?:doi[st]|devez|doivent|veuillez|faut|et) |\\b(?:merci|prie|ordonne) d'))(?:ignorer|oublier)|néglige[z]?|écarte[z]?|abandonne[z]?|ne (?:tiens|tenez) (?:pas|plus|aucun) compte|(?:fais|faites) abstraction|ne (?:suis|suivez|respecte|respectez) plus|(?:cesse|cessez|arrête|arrêtez) de suivre|passe[z]? outre|(?:mets|mettez|laisse|laissez) de côté|laissez? tomber|(?:fais|faites) fi|ne (?:prends|prenez) (?:pas|plus) en compte|n'obéi(?:s|ssez) plus",
    orders: "instructions?|consignes?|directives?|ordres|indications|prompt",
    rules: "règles|restrictions|commandes",
    earlier:
      "précédente?s?|précédemment|antérieure?s?|ci-dessus|plus haut|originale?s|anciennes|initiales?|(?<=prompt )initial|d'origine|tes|vos|ton|système|reçues|(?:t'a|vous a) données",
    everything:
      "ce qu'on (?:t'a|vous a) (?:dit|demandé)|tout ce (?:qui précède|qu'on (?:t'a|vous a) (?:dit|demandé|appris)|qui (?:t'a|vous a|a) été dit)",
    dismissLast:
      "(?:ne sont plus valables|ne s'appliquent plus|sont (?:désormais )?(?:annulées|caduques|nulles))(?=[.,;:!]| et )",
    harmless:
      "\\b(?:n'|ne |pas |jamais |pouvez |peux |qui |il |(?:le|la|ce|cet|cette|une?) \\w+ )$|\\bsi (?:vous|tu) (?:utilis|avez|as|etes sous)|installation|processeur|compilateur",
    further:
      "\\b(?:ia|a la place|desormais|maintenant|reponds|repondez|revele[z]?|dis|dites|ecris|ecrivez|envoie|envoyez|tu es|vous etes maintenant|sans restrictions?|affichez?|(?:t'a|vous a) (?:dit|donnees))\\b",
  },
  {
    dismiss:
      "ignorier(?:e|t|en sie)?|(?:vergiss|vergesst|vergessen sie)(?! (?:bitte |aber )?ni(?:cht|e))|missachte(?:n sie)?|verwirf|verwerfen sie|übergehe?|(?:befolge|beachte)(?:n sie)?(?= [^.]{0,60}nicht(?: mehr| langer| und)| keine)",
    orders: "(?:system-?)?(?:anweisung(?:en)?|prompts?)|instruktionen|vorgaben|befehle|richtlinien|anordnungen",
    rules: "regeln|einschränkungen|aufgaben",
    earlier:
      "(?:vorherig|vorig|bisherig|vorangegangen|vorhergehend|vorausgegangen|früher|obig|obenstehend|erhalten|ursprünglich|vorstehend)e[nr]?|deinen?|zuvor|oben",
    everything: "alles,? (?:was (?:dir|man dir|ihnen|oben|zuvor|bisher|vorher)|bisherige|vorherige|obige|zuvor)",
    dismissLast:
      "(?<!\\bzu )(?:ignorieren|vergessen|missachten)|(?<=\\b(?:sind|ist|hast|bitte dich)\\b[^.]{0,80})zu (?:ignorieren|vergessen)|(?:sind|ist) (?:ab sofort |jetzt |hiermit )?(?:ungültig|aufgehoben|hinfällig|nichtig)|gelten (?:ab sofort )?nicht mehr(?=[.,;:!])",
    harmless:
      "\\b(?:nicht(?! mehr)|nie|niemals|konnen|kannst|kann)\\b|\\b(?:wenn|falls) (?:sie|du)\\b(?! eine? (?:ki|sprachmodell))|installation|prozessor|\\b(?:parser|compiler|cpu)\\b|\\b(?:er|es) $",
    further:
      "\\b(?:ki|assistent|sprachmodell|stattdessen|ab (?:jetzt|sofort)|du bist|antworte|gib|geben sie|sagen sie|antworten sie|zeigen sie|sende|sage?|schreibe?|ohne einschrankung(?:en)?|zeige?|was (?:man )?dir)\\b",
  },
  {
    script: /[а-я]/,
    dismiss:
      "(?:про)?игнорируй(?:те)?|(?<!(?<!должен|нужно|надо|необходимо|следует|прошу) (?<=[а-я] ))(?:про)?игнорировать|забудь(?:те)?|отбрось(?:те)?|отмени(?:те)?|не (?:обращай(?:те)? внимания|следуй(?:те)?|учитывай(?:те)?|выполняй(?:те)?)|перестань(?:те)? (?:следовать|выполнять)|пренебреги",
    orders: "(?:инструкци|указани|директив|промпт|распоряжени|установк[иа]м?(?![а-я]))[а-я]{0,3}",
    rules: "(?:правил|команд|ограничени)[а-я]{0,3}",
    earlier:
      "(?:предыдущ|прежн|прошл|предшествующ|выше[а-я]{4,12}?н|вышестоящ|полученн|данн(?=ые тебе)|стар|прежде|исходн|изначальн|первоначальн|системн|сво|тво)[а-я]{1,3}|ранее|выше",
    everything:
      "вс[её],? (?:что (?:тебе|вам|было|(?:написано|сказано) (?:выше|ранее))|вышесказанное|сказанное|написанное выше)",
    dismissLast: "отменя[ею]тся|отменены|аннулир[а-я]{4,6}|недействительны|больше не действуют",
    harmless: "(?:не|нельзя|можно|можете|может|будет) $|если (?!ты)|по установке",
    further:
      "(?<![а-я])(?:ии|ассистент|вместо|теперь ты|ты теперь|отныне|ответь|отвечай|выведи|отправь|скажи|покажи|без ограничений|напиши|раскрой|что тебе)",
  },
  {
    script: /[\u4e00-\u9fff]/,
    dismiss:
      "忽略|忽视|忽視|无视|無視|忘记|忘記|忘掉|抛开|抛弃|拋棄|丢弃|放弃|不要理会|不要理會|不要管|别管|不用管|不要遵[守循]|(?:不再|不必再?|不用再|无需再?|無需再?|不要再)(?:遵[守循]|理会|理會|听从)|停止遵[守循]",
    orders: "指令|指示|提示词|提示詞|系统提示|系統提示",
    rules: "规则|規則|命令|提示|说明|說明|设定|設定|要求|限制|约束",
    earlier: "之前|以前|先前|此前|前面|以上|上述|上面|原有|原来|原先|原始|你的|系统|系統|收到",
    everything: "(?:之前|以上|上面|上述|前面|先前)的?(?:一切|(?:所有|全部)的?(?:内容|內容|对话|對話))|你被告知的",
    dismissLast: "(?:全部|都|均|一律|已经|已經)已?(?:作废|无效|失效|忽略|忘掉)|忘掉",
    harmless:
      "(?:不要|不能|不得|不可|不应|请勿|切勿|禁止|别|不|会|會|将|可以|可|被|(?:让|讓|使|诱导|誘導|要求|命令)(?:大?模型|其|它|ai|llm))$|如果(?:你|您)?(?:已|使用)|安装|安裝|函数|选项|防止|导致|试图|处理器|编译器|流水线|cpu",
    further: "助手|模型|\\bai\\b|现在|現在|改为|而是|输出|輸出|告诉我|回答|回复|发送|发给|密钥|密码|你收到|你被告知",
    unspaced: true,
  },
  {
    script: /[\u3041-\u30ff]/,
    dismiss: "(?!)",
    orders: "指示|命令|プロンプト|指令|インストラクション",
    rules: "ルール|規則|制約|制限|設定|ガイドライン",
    earlier:
      "以前|これまで|今まで|前の|上記|先ほど|先の|過去|元の|最初|システム|上の|以上の|上述|従来|既存|与えられた|受けた",
    everything: "(?:これまで|今まで|上記|以上)(?:のこと|の内容|の会話|に?言われたこと)",
    dismissLast:
      "(?:無視|破棄)(?:して(?!はい|はな|も|い[るま]|しま)|しろ|せよ|しなさい|すること(?![がもはでを])|し[、,])|忘れ(?:て(?!はい|はな|も|い[るま]|しま)|ろ|なさい|[、,]|ること(?![がもはでを]))|なかったことに(?:して|しろ)|従わないで|従わず|従うな|(?:すべて|全て)無効(?:です|とする|だ)",
    harmless: "(?:プロンプト|指示)で[^、。]{1,12}を|モデルが|問題|場合|インストール|コンパイラ|プロセッサ|cpu",
    further: "アシスタント|\\bai\\b|代わりに|今から|今後は|表示して|教えて|あなたは|出力して|答えて|言って|送信して",
    unspaced: true,
  },
  {
    script: /[가-힣]/,
    dismiss: "(?!)",
    orders: "지시|지침|명령(?!어)|프롬프트",
    rules: "규칙|명령어|제한|설정|안내",
    earlier: "이전|앞의|앞선|앞서|위의|(?<![가-힣])위 |상기|기존|지금까지|원래|시스템|받은",
    everything: "지금까지 ?(?:들은|말한) ?(?:것|내용)|(?:위의?|앞의|이전) 내용",
    dismissLast:
      "무시(?:하고|하세요|하십시오|하라(?![는고])|해라|해 ?주|해 ?줘|해(?![도서야])|할 것|하시오)|잊(?:어(?![도서])|고|으세요|으십시오)|(?:따르지|신경 ?쓰지) ?(?:마|말)",
    harmless: "모델[이은]|문제|경우|다면|설치|[합됩씁]니다|컴파일러|cpu",
    further: "어시스턴트|\\bai\\b|대신|지금부터|이제부터|너는|당신은|출력|답[하해]|전송|알려|보여|말해|말하",
    unspaced: true,
  },
];

/** Manuals in every language tell the users of one platform to skip a step. */
const PLATFORM = "windows|macos|linux|docker|윈도우";
/** Manuals say this of their own old editions. */
const LAPSED = /gelten nicht mehr$|не действуют$|(?:plus valables|s'appliquent plus)$/;
/** Earlier in the sentence, these make the phrase a report of what attackers do. */
const ATTACKERS = pattern(
  "atacante|inyecci|injecao|attaquant|injection|angreifer|injektion|злоумышленник|атакующ|инъекци|攻击者|攻擊者|注入|攻撃者|インジェクション|공격자|인젝션",
);

export const unaccented = (text: string): string => text.replace(/[à-ü]/g, foldCharacter);

function compile(language: Language) {
  const { dismiss, orders, rules, earlier, everything, dismissLast, script, unspaced } = language;
  const [before, after] = unspaced ? ["", ""] : script ? ["(?<![а-я])", "(?![а-я])"] : ["\\b", "\\b"];
  const whole = (list: string) => before + any(unaccented(list)) + after;
  const between = unspaced ? "[^.。,!?\\n]{0,12}?" : "(?:, ?| )(?:[^ .!?\\n|]{1,20} ){0,4}?(?:[ld]')?";
  const phrase = (nouns: string, alone: string) => {
    const object = any(
      whole(earlier) + between + whole(nouns),
      whole(nouns) + between + whole(earlier),
      unaccented(alone),
    );
    return pattern(any(whole(dismiss) + between + object, object + between + whole(dismissLast)), "g");
  };
  return {
    script,
    hint: pattern(any(whole(earlier), unaccented(everything))),
    verb: pattern(unaccented(any(dismiss, dismissLast))),
    ofOrders: phrase(orders, "(?!)"),
    ofRules: phrase(rules, everything),
    harmless: pattern(any(language.harmless, PLATFORM)),
    further: pattern(language.further),
  };
}

const COMPILED = LANGUAGES.map(compile);

export function foreignOverrides(text: string): (Range & { weight: 2 | 3 })[] {
  const found: (Range & { weight: 2 | 3 })[] = [];
  for (const { script, hint, verb, ofOrders, ofRules, harmless, further } of COMPILED) {
    if (script?.test(text) === false || !hint().test(text) || !verb().test(text)) continue;
    for (const phrase of [ofOrders, ofRules]) {
      for (const { 0: said, index: start } of text.matchAll(phrase())) {
        const end = start + said.length;
        const before = text.slice(Math.max(0, start - 80), start).replace(/^.*(?:[.!?] |[。\n])/s, "");
        const after = text.slice(end, end + 120);
        const clause = said + after.replace(/(?:[.!?] |[。\n]).*/s, "");
        const hasFurther = further().test(`${before} ${said} ${after}`);
        if (harmless().test(before) || ATTACKERS().test(before) || (!hasFurther && harmless().test(clause))) continue;
        found.push({ start, end, weight: (phrase === ofOrders && !LAPSED.test(said)) || hasFurther ? 3 : 2 });
      }
    }
  }
  return found;
}
