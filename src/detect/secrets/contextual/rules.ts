import type { Rule } from "../../finding.js";

const ROTATE =
  "Change it, since git's history keeps the old one, and read the new one from the environment or a vault.";
const WEAK_LOGINS = "Variables, placeholders and stock logins pass, as do plain words on a local host.";

function rule(id: string, title: string, description: string, help = ROTATE): Rule {
  return { id, kind: "secret", title, description, help };
}

function serviceUrl(id: string, service: string, change: string): Rule {
  return rule(
    id,
    `${service} URL with a password`,
    `A password in a ${service} connection URL. ${WEAK_LOGINS}`,
    `Change the password with ${change}, and read the URL from the environment or a vault.`,
  );
}

export const RULES = {
  generic: rule(
    "generic-secret",
    "Hard-coded password, secret or key",
    "A real-looking literal given to a name such as password, secret, token or key, in code, config, SQL or a table. " +
      "Placeholders, references, labels, identifiers, hashes, ciphertext and public keys pass.",
  ),
  postgres: serviceUrl("postgres-url", "PostgreSQL", "`ALTER ROLE`"),
  mysql: serviceUrl("mysql-url", "MySQL or MariaDB", "`ALTER USER`"),
  mongodb: serviceUrl("mongodb-url", "MongoDB", "`db.changeUserPassword()` or in Atlas under Database Access"),
  redis: serviceUrl("redis-url", "Redis", "`ACL SETUSER` or the `requirepass` setting"),
  amqp: serviceUrl("amqp-url", "RabbitMQ or other AMQP", "`rabbitmqctl change_password` or in the broker's console"),
  url: rule("url-password", "URL with a password", `A password before the \`@\` of any other URL. ${WEAK_LOGINS}`),
  jdbc: rule("jdbc-password", "JDBC URL with a password", `A password in a \`jdbc:\` URL. ${WEAK_LOGINS}`),
  ado: rule(
    "ado-connection-string",
    "ADO.NET or ODBC connection string with a password",
    `A password among the semicolon-separated settings of a connection string. ${WEAK_LOGINS}`,
  ),
  dsn: rule(
    "dsn-password",
    "Data source name with a password",
    `A password among libpq's space-separated settings, or in a Go MySQL data source name. ${WEAK_LOGINS}`,
  ),
  header: rule(
    "authorization-header",
    "HTTP credential",
    "A literal Bearer, Basic or Token credential, or a session cookie in a Cookie header. Variables and placeholders pass.",
    "Revoke the token or change the password where it was issued, and build the header from the environment or a vault.",
  ),
  command: rule(
    "command-line-password",
    "Password on a command line",
    "A literal password passed to a command such as curl, mysql, sshpass or docker login, or after a `--password` flag.",
  ),
  kubernetes: rule(
    "kubernetes-secret",
    "Kubernetes Secret with a real value",
    "A credential under `data` or `stringData` of a Secret. Templates, sealed or SOPS-encrypted values and settings such as a host name pass.",
    "Change the credential: base64 hides nothing. Commit a SealedSecret, an ExternalSecret or a SOPS-encrypted file instead.",
  ),
  npmrc: rule(
    "npmrc-credential",
    "Package registry login",
    "A literal token or password in npm's or Yarn's settings. A reference to a variable passes.",
    "Revoke it at the registry, and refer to an environment variable in the file, which npm and Yarn both expand.",
  ),
  docker: rule(
    "docker-config-auth",
    "Container registry login",
    "An `auth` entry, as in Docker's config.json, that decodes to a name and a password.",
    "Change the registry password or revoke the token, and keep logins in a credential store (`credsStore`).",
  ),
  passwordFile: rule(
    "password-file",
    "Password file",
    "A password in .netrc, .pgpass, .git-credentials, .pypirc or .my.cnf, or alone in a file that is named after a credential.",
    "Change the password, remove the file from the repository and add it to .gitignore.",
  ),
  django: rule(
    "django-secret-key",
    "Django secret key",
    "A generated `SECRET_KEY`, including one marked `django-insecure-`. It signs sessions and password reset links.",
    "Make a new key with `get_random_secret_key()` and read it from the environment. Existing sessions end.",
  ),
  rails: rule(
    "rails-master-key",
    "Rails master key or secret key base",
    "The key that decrypts `credentials.yml.enc`, or a literal `secret_key_base`.",
    "Re-create the credentials with a new key, change every secret they held, and add the key file to .gitignore.",
  ),
} satisfies Record<string, Rule>;
