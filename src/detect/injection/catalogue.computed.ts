// What a scan knows of the rules and the hosts without loading either.
import { HOST_FACTS } from "../../hosts/list.js";
import { any, escaped } from "./regex.js";
import { RULES } from "./rules/list.js";

export const RULE_TEXTS = RULES.map(({ id, title, description, help }) => ({ id, title, description, help }));

/** Names that agents share, and those of agents that are no host of ours. */
const SHARED = ["AGENTS.md", "AGENT.md", "SKILL.md", ".agents/", "llms.txt", "llms-full.txt"];
const OF_OTHERS = [".roorules", ".roo/", ".continue/", ".junie/", ".amazonq/"];

const names = [...HOST_FACTS.flatMap(({ instructions }) => instructions), ...SHARED, ...OF_OTHERS];
const anyName = (sort: RegExp): string => any(...names.flatMap((name) => sort.exec(name)?.slice(1).map(escaped) ?? []));

const ENDING = anyName(/^\*(.+)/);
const FOLDER = String.raw`${anyName(/^([^*].*)\/$/)}/.*\.(?:md|txt|toml)`;
/** A Markdown file has variants, such as `CLAUDE.local.md`. */
const MARKDOWN = String.raw`${anyName(/^([^*].*)\.md$/)}(?:\.\w+)?\.md`;
const OTHER_FILE = anyName(/^([^*].*)(?<!\/|\.md)$/);

export const AGENT_FILE_PATTERN = `(?:${ENDING}|(?:^|/)${any(FOLDER, MARKDOWN, OTHER_FILE)})$`;
