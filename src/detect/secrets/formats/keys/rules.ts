import { secretRule } from "../format.js";

const REPLACE_PAIR = "by withdrawing its public key or certificate wherever that is trusted, and make a new pair";

export const KEY_RULES = {
  pem: secretRule(
    "pem-private-key",
    "Private key",
    "A PKCS #1, PKCS #8 or EC private key, encrypted or not: in PEM armour however it is embedded, as bare base64, or as a DER file. A header with no key under it passes.",
    REPLACE_PAIR,
  ),
  openssh: secretRule(
    "openssh-private-key",
    "OpenSSH private key",
    "A private key in OpenSSH's own format. Public key lines pass.",
    "by removing its public key from every `authorized_keys` file and forge account",
  ),
  pgp: secretRule(
    "pgp-private-key",
    "PGP private key",
    "An armoured PGP private key block. Public blocks and signatures pass.",
    "by publishing its revocation certificate",
  ),
  putty: secretRule("putty-private-key", "PuTTY private key", "The private lines of a `.ppk` file.", REPLACE_PAIR),
  jwk: secretRule(
    "private-jwk",
    "Private JSON Web Key",
    "A JWK with a private member, `d` or `k`. Public key sets and the examples of the RFCs pass.",
    "by removing it from the key set that verifiers fetch",
  ),
  xml: secretRule(
    "xml-private-key",
    "RSA private key in XML",
    "A .NET `RSAKeyValue` with its private exponent. Public keys pass.",
    REPLACE_PAIR,
  ),
  keystore: secretRule(
    "pkcs12-file",
    "Keystore with a private key",
    "A PKCS #12, JKS or JCEKS keystore. Trust stores and Android's debug keystore pass.",
    REPLACE_PAIR,
  ),
  serviceAccount: secretRule(
    "google-service-account",
    "Google service account key",
    "The private key in a service account's JSON file.",
    "in IAM & Admin > Service Accounts, on the account's Keys tab",
  ),
  kubeconfig: secretRule(
    "kubeconfig-key",
    "Kubernetes client key",
    "The `client-key-data` of a kubeconfig. Certificates pass.",
    "by removing its user's role bindings or rotating the cluster's CA, as Kubernetes revokes no certificates",
  ),
};
