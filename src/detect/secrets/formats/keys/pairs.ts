// Whether a private key's file has its other half beside it, going by the files' names.
export const AMONG_FIXTURES = "a key pair among fixtures";
/** In a label. */
export const IN_SERVICE = /\b(?:prod|production|live|release|upload|deploy|staging)\b/;
export const FOR_THIS_MACHINE = /(?:^|\/)[^/]*(?:localhost|snakeoil|example\.(?:com|org)|\.test\.)[^/]*$/i;

const KEY_EXTENSION = /\.(?:pem|key|der|crt|cert?|csr|pub|p8|pk8|p12|pfx|jks|jwks?|ppk|asc|gpg)$/;
const KEY_AS_DATA = /(?:jwks?|private|public).*\.(?:json|txt|xml)$/;
const KEY_MATERIAL = new RegExp(`${KEY_EXTENSION.source}|${KEY_AS_DATA.source}`, "i");
const PUBLIC_HALF = /\.(?:crt|cert?|csr|pub)$|(?<![a-z])(?:pub|public|cert|certificate|crt|chain|ca)(?:key)?(?![a-z])/i;
const HALF_OR_FORMAT = /\.\w+$|priv(?:ate)?|pub(?:lic)?|cert(?:ificate)?|crt|secret|key|pkcs\d+|[\W_]/gi;

const stemOf = (name: string): string => name.replace(HALF_OR_FORMAT, "").toLowerCase();

/** `others` are the names in its folder. Its half is named like it, or the folder is a collection of keys. */
export function hasPublicHalf(name: string, others: string[]): boolean {
  const material = others.filter((other) => other !== name && KEY_MATERIAL.test(other));
  const isCollection = KEY_MATERIAL.test(name) && material.length > 1;
  const isHalf = (other: string): boolean =>
    PUBLIC_HALF.test(other) && (isCollection || stemOf(other) === stemOf(name));
  return material.some(isHalf) || (name.endsWith(".key") && material.includes(name.replace(/key$/, "pem")));
}
