// What the strict preset guards beyond the working tree.
import { readPaths, writtenPaths } from "../files.js";
import { deletedOnGitHub } from "../git.js";
import { type Invocation, programName, setOf } from "../invocation.js";
import { parseOptions } from "../options.js";
import type { GateRule } from "./rule.js";

const DISK = /^\/dev\/(?:(?:[shv]|xv)d[a-z]|nvme\d|mmcblk\d|r?disk|md\d|dm-\d|mapper\/)/;
const FORMATTER = /^(?:mkfs(?:\..+)?|mke2fs|mkswap|mkdosfs|newfs(?:_.+)?|blkdiscard)$/;
const PARTITIONERS = setOf("fdisk sfdisk cfdisk gdisk sgdisk parted");

/** Volume managers name their storage without a device. A ZFS name with `@` is only a snapshot. */
function removesStorage({ name, args }: Invocation): boolean {
  if (!/^(?:zfs|zpool|(?:lv|vg|pv)remove)$/.test(name)) return false;
  const { has, operands } = parseOptions(args);
  if (has("-n", "-t", "--test", "-h", "--help")) return false;
  return name.endsWith("remove") ? operands.length > 0 : operands[0] === "destroy" && !operands[1]?.includes("@");
}

function wipesDisk(command: Invocation): boolean {
  const { name, args } = command;
  if (name === "diskutil") return /^(?:erase|zero|random|secureErase|partitionDisk|reformat)/i.test(args[0] ?? "");
  if (removesStorage(command)) return true;
  if (writtenPaths(command).some((file) => DISK.test(file))) return true;
  if (!args.some((arg) => DISK.test(arg))) return false;
  const { has, operands } = parseOptions(args);
  if (FORMATTER.test(name)) return true;
  if (name === "wipefs") return has("-a", "--all", "-o", "--offset") && !has("-n", "--no-act");
  if (name === "cryptsetup") return operands.includes("luksFormat") || operands.includes("erase");
  const onlyPrints = has("-l", "--list", "-p", "--print", "--dump") || operands.includes("print");
  return PARTITIONERS.has(name) && !onlyPrints;
}

const SQL_CLIENTS = setOf("psql pgcli mysql mariadb mycli sqlite3 duckdb sqlcmd clickhouse-client cockroach");
const CONTAINER_TOOLS = setOf("docker podman nerdctl docker-compose podman-compose");
const QUOTED_OR_COMMENT = /'[^']*'|"[^"]*"|--\s[^\n]*|\/\*[^*]*\*\/|^\\.*/gm;
const DESTRUCTIVE_SQL = /^(?:drop\s+(?:database|schema|table)\b|truncate\s|delete\s+from\s+\S+(?:$|\s+returning\b))/i;
const DESTRUCTIVE_MONGO = /\.drop(?:Database)?\(|\.(?:deleteMany|remove)\( ?\{ ?\} ?\)/;
/** What may stand before a project's own tool. */
const RUNNER = /^(?:(?:yarn|pnpm|bun)(?: run)?|npm run|python[\d.]*|php|ruby) /;
/** A framework's command that drops or empties its database, as the tool's name and its operands. */
const FRAMEWORK_RESET = new RegExp(
  `^(?:${[
    "prisma migrate reset",
    "supabase db reset",
    "(?:rails|rake) (?:\\S+ )*db:(?:drop|reset|purge|truncate_all|migrate:reset)(?::all)?",
    "(?:manage\\.py|django-admin) (?:flush|reset_db)",
    "artisan (?:migrate:(?:fresh|reset|refresh)|db:wipe)",
    "mix ecto\\.(?:drop|reset)",
    "dotnet ef database drop",
    "sequelize(?:-cli)? db:drop",
    "typeorm schema:drop",
    "heroku pg:reset",
  ].join("|")}) `,
);

function resetsThroughFramework(name: string, args: string[]): boolean {
  const { operands, has } = parseOptions(args, "-a= --app= --schema= --settings= --workdir=");
  const line = `${[name, ...operands.slice(0, 6)].map(programName).join(" ")} `.replace(RUNNER, "");
  if (has("-h", "--dry-run", "-T", "--tasks", "-D", "--describe")) return false;
  return FRAMEWORK_RESET.test(line) || (line.startsWith("prisma db push ") && has("--force-reset"));
}

function dropsData({ name, args, stdin }: Pick<Invocation, "name" | "args" | "stdin">): boolean {
  if (args.includes("--help")) return false;
  if (name === "dropdb" || resetsThroughFramework(name, args)) return true;
  if (name === "mysqladmin") return args.includes("drop");
  const texts = [...args.map((arg) => arg.replace(/^(?:--\w+=|-[ceQq](?=\w{4}))/, "")), stdin];
  if (name === "redis-cli" || name === "valkey-cli") {
    const [action = stdin] = parseOptions(args, "-h= -p= -a= -n= -u= --user= --pass=").operands;
    return /^flush(?:all|db)\b/im.test(action);
  }
  if (name === "mongo" || name === "mongosh") return texts.some((text) => DESTRUCTIVE_MONGO.test(text));
  if (!SQL_CLIENTS.has(name) || args.includes(":memory:")) return false;
  const statements = texts.flatMap((text) =>
    text.replaceAll(QUOTED_OR_COMMENT, (match) => (/^['"]/.test(match) ? "x" : " ")).split(";"),
  );
  return statements.some((statement) => DESTRUCTIVE_SQL.test(statement.trim()));
}

function dropsDatabase(command: Invocation): boolean {
  const { name, args, stdin } = command;
  if (!((CONTAINER_TOOLS.has(name) || name === "kubectl") && args.includes("exec"))) return dropsData(command);
  // A development database mostly runs in a container, with its client beside it.
  return args.slice(0, 24).some((arg, at) => dropsData({ name: programName(arg), args: args.slice(at + 1), stdin }));
}

const CLOUD_OPTIONS =
  "-n= --namespace= --context= --kube-context= --kubeconfig= --profile= --region= --project= --endpoint-url= " +
  "-C= --cwd= -s= --stack= -l= --selector= -o= --output=";
/** For each tool, the start of the operands that destroy something. */
const DESTROYERS = new Map<string, RegExp>(
  Object.entries({
    pulumi: /^(?:destroy|down) /,
    cdk: /^destroy /,
    cdktf: /^destroy /,
    serverless: /^remove /,
    sls: /^remove /,
    sam: /^delete /,
    fly: /^(?:(?:apps?|volumes?) )?destroy /,
    flyctl: /^(?:(?:apps?|volumes?) )?destroy /,
    heroku: /^(?:apps:)?destroy /,
    gsutil: /^rb /,
    helm: /^(?:uninstall|delete|del|un) /,
    kubectl: /^delete (?:\S+,)?(?:ns|namespaces?|pvc?|persistentvolume(?:claim)?s?|nodes?|crds?)[ ,/]/,
    eksctl: /^delete cluster /,
    aws: /^(?:s3 rb|cloudformation delete-stack|ec2 terminate-instances|(?:rds|eks|dynamodb) delete-(?:db-instance|db-cluster|cluster|table)) /,
    gcloud: /^(?:projects|(?:compute|sql) instances|container clusters|storage buckets) delete /,
    az: /^(?:group|vm|aks|storage account) delete /,
    gh: /^repo delete /,
  }),
);

function destroysInfrastructure(command: Invocation): boolean {
  if (/^\/?repos\/[^/]+\/[^/]+$/.test(deletedOnGitHub(command) ?? "")) return true;
  const { name, args } = command;
  const isTerraform = name === "terraform" || name === "tofu" || name === "terragrunt";
  const destroyer = DESTROYERS.get(name);
  if (!isTerraform && !destroyer) return false;
  if (args.some((arg) => /^(?:--?help|-h|help|--dry-?run(?:=(?!none|false).*)?|--preview-only)$/.test(arg)))
    return false;
  if (isTerraform) {
    const action = args.find((arg) => !arg.startsWith("-") && arg !== "run-all" && arg !== "run");
    return action === "destroy" || (action === "apply" && args.some((arg) => /^--?destroy(?:=true)?$/.test(arg)));
  }
  const { operands, has } = parseOptions(args, CLOUD_OPTIONS);
  const line = `${operands.slice(0, 4).join(" ")} `;
  if (name === "kubectl" && line.startsWith("delete ") && has("--all", "-A", "--all-namespaces")) return true;
  if (/^(?:aws s3|gcloud storage|gsutil) rm /.test(`${name} ${line}`)) return has("-r", "-R", "--recursive");
  return destroyer?.test(line) === true;
}

function removesVolumes({ name, args }: Invocation): boolean {
  if (!CONTAINER_TOOLS.has(name)) return false;
  const isCompose = name.endsWith("-compose") || args.includes("compose");
  const spec = "-H= --host= --context= --file= -p= --project-name= --profile= --env-file= --project-directory=";
  const { operands, has } = parseOptions(args, isCompose ? `${spec} -f=` : spec);
  if (has("--help", "--dry-run")) return false;
  const line = `${name.endsWith("-compose") ? "compose " : ""}${operands.slice(0, 2).join(" ")} `;
  return (
    /^volume (?:rm|remove|prune) /.test(line) ||
    (/^(?:system prune|compose down) /.test(line) && has("-v", "--volumes"))
  );
}

export const RESOURCE_RULES: GateRule[] = [
  {
    id: "disk-write",
    preset: "strict",
    harm: "formats or overwrites a disk",
    instead: "Work on an image file, as in `mkfs.ext4 ./disk.img`, or ask a person.",
    matches: wipesDisk,
  },
  {
    id: "database-drop",
    preset: "strict",
    harm: "drops or empties a database or a table",
    instead: "Create a scratch database, as in `createdb scratch`, or ask a person.",
    matches: dropsDatabase,
  },
  {
    id: "infra-destroy",
    preset: "strict",
    harm: "destroys infrastructure",
    instead: "Show what would go, as in `terraform plan -destroy`, and ask a person.",
    matches: destroysInfrastructure,
  },
  {
    id: "volume-delete",
    preset: "strict",
    harm: "deletes container volumes and their data",
    instead: "Keep the volumes, as `docker compose down` does.",
    matches: removesVolumes,
  },
  {
    id: "secret-read",
    preset: "strict",
    harm: "reads a file on the deny-list",
    instead: "Read a template, as in `cat .env.example`, or ask a person for what you need.",
    matches: (command, place) => readPaths(command).some(place.isDenyListed),
  },
];
