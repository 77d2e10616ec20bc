import { Role } from "./roles.js";

const ROLE_PATTERNS: [Role, RegExp][] = [
  [Role.Letter, /[a-z]/i],
  [Role.Digit, /\d/],
  [Role.Joint, /[./_@]/],
  [Role.InPath, /[\w./@+~$-]/],
  [Role.BeforeMarkup, /[</&#a-z]/i],
];

export const ROLES_BY_BYTE = Array.from({ length: 256 }, (_, byte) =>
  ROLE_PATTERNS.reduce((roles, [role, pattern]) => (pattern.test(String.fromCharCode(byte)) ? roles | role : roles), 0),
);
