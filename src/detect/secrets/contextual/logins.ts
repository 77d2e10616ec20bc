/** Passwords that no English name such as "password" introduces. */
import type { Detector } from "../../detector.js";
import { isEvidentPassword } from "./judge.js";
import { literalOf, reportIfCredential } from "./literals.js";
import { matchAt } from "./patterns.js";
import { RULES } from "./rules.js";

const AFTER_ACCOUNT =
  /(?:login[:=] ?[\w.@-]{2,60}(?::| \/ )|\w+(?::(?: ["'])?|["'](?:[:,]| =>) ?["']| \/ ))([\w!@#$%^&*+-]{8,40})(?=["'`\s]|$)/iy;

/** A password right after its account: in a map of users, a pair of arguments or a note. */
export const ACCOUNT_PAIRS: Detector = {
  kind: "secret",
  triggers: {
    wordStart: [
      ...["admin", "root"].flatMap((user) => [":", '"', "'", " / "].map((end) => user + end)),
      "login:",
      "login=",
    ],
  },
  inspect(source, at) {
    const [whole, password] = matchAt(AFTER_ACCOUNT, source.text, at) ?? [];
    // A tree's root is often given by a random id, so only what a person would choose counts.
    if (
      !whole ||
      !password ||
      !/[!@#$]|^[A-Z]\w?[a-z].*[a-z]{3}[-_]?\d+$/.test(password) ||
      !isEvidentPassword(password)
    )
      return;
    reportIfCredential(source, literalOf(at + whole.length - password.length, password), "chosen", RULES.generic);
  },
};

// The full-width colon is given as bytes.
const AFTER_WORD =
  /[^ \t\r\n:="'\xef]{1,30}["'*]{0,2} ?(?:[:=]|\xef\xbc\x9a)\*{0,2} ?["'`]?([!#-&(-_a-~]{7,80})(?![!#-&(-_a-~])/y;

/** The word for a password in other languages, where it is too rare or too foreign to be part of longer names. */
export const FOREIGN_NAMES: Detector = {
  kind: "secret",
  triggers: {
    exact: [
      "密码",
      "密碼",
      "パスワード",
      "비밀번호",
      "пароль",
      "Пароль",
      "şifre",
      "Şifre",
      "hasło",
      "Hasło",
      "lösenord",
      "Lösenord",
    ],
    wordStart: ["clave", "mdp", "haslo", "sifre", "salasana"],
  },
  inspect(source, at) {
    const [whole, password] = matchAt(AFTER_WORD, source.text, at) ?? [];
    if (!whole || !password || !(isEvidentPassword(password) || /^[a-z]{5,}\d{2,4}$/.test(password))) return;
    reportIfCredential(source, literalOf(at + whole.length - password.length, password), "chosen", RULES.generic);
  },
};
