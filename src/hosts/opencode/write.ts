import { editable, entriesOf, isTable } from "../files/document.js";
import type { Draft } from "../files/draft.js";
import { readJson } from "../files/json.js";
import { editJson, type JsonEditor } from "../files/json-edit.js";
import type { Access, Action, PathRule, WriteRequest } from "../host.js";
import { arrange, type Wanted } from "../shared/arrange.js";
import { ASKS, commandRulesFor } from "../shared/commands.js";
import { writePlugin } from "./plugin.js";
import { checked } from "./read.js";
import { actionOf, CONFIG_FILES, isAction, isExact, patternsFor, type Rule, subjectOf } from "./rules.js";

const PERMISSIONS = ["read", "edit", "bash"];

export function write(draft: Draft, request: WriteRequest): string[] {
  const layers = CONFIG_FILES.map((path) => editable(checked(readJson(draft, path, "loose"))));
  const target = layers.findLast((layer) => layer.get("permission")) ?? layers.find(({ exists }) => exists);
  const file = editJson(draft, target?.path ?? "opencode.json", "loose");
  if (!target) file.set(["$schema"], "https://opencode.ai/config.json");

  putCatchAllFirst(file);
  for (const access of ["read", "edit"] as const) {
    extend(file, access, (current) => pathRules(request.rules, access, current));
  }
  if (request.mode === "bypass" && request.setMode) {
    const asks = ASKS.flatMap(({ wildcards }) => wildcards).map((text) => ["permission", "bash", text]);
    for (const keys of asks) if (file.get(...keys) === "ask") file.remove(keys);
  }
  extend(file, "bash", (current) => commandRules(request, current));
  if (request.hook) writePlugin(draft, request.hook);
  return request.mode === "bypass" ? ["No setting approves what OpenCode still asks about; start it with --auto."] : [];
}

/** A blanket allow after the permissions that we extend would cancel them. */
function putCatchAllFirst(file: JsonEditor): void {
  const block = file.get("permission");
  if (isAction(block)) file.set(["permission"], { "*": block });
  const keys = entriesOf(block).map(([key]) => key);
  if (
    file.get("permission", "*") === "allow" &&
    keys.slice(0, keys.indexOf("*")).some((key) => PERMISSIONS.includes(key))
  ) {
    file.remove(["permission", "*"]);
    file.prepend(["permission", "*"], "allow");
  }
}

function rulesIn(permission: string, value: unknown): Rule[] {
  const entries = isTable(value) ? entriesOf(value) : [["*", value] as const];
  return entries.flatMap(([text, action]) => (isAction(action) ? [{ permission, text, action }] : []));
}

function extend(file: JsonEditor, permission: string, wanted: (current: Rule[]) => Array<Wanted<Rule>>): void {
  const keys = ["permission", permission];
  const value = file.get(...keys);
  const inherited = rulesIn("*", file.get("permission", "*"));
  const current = [...inherited, ...rulesIn(permission, value)];
  if (current.at(-1)?.action === "deny" && !isTable(value)) return;
  // A catch-all is written only to keep the meaning of the user's own: see `catchAlls` in read.ts.
  if (isAction(value)) file.set(keys, value === (inherited.at(-1)?.action ?? "allow") ? {} : { "*": value });
  for (const { text, action } of arrange(current, wanted(current), (rule) => `${rule.permission} ${rule.text}`)) {
    if (file.get(...keys, text) !== undefined) file.remove([...keys, text]);
    file.set([...keys, text], action);
  }
}

function pathRules(rules: PathRule[], access: Access, current: Rule[]): Array<Wanted<Rule>> {
  const decided = (list: Rule[], file: string): Action => actionOf(list, access, subjectOf(file)) ?? "allow";
  const usual = decided(current, "ordinary-file");
  return rules.flatMap(({ glob, kind, samples }) => {
    if (kind === "protect" && access === "read") return [];
    if (kind === "template" && samples.some((sample) => decided(current, sample) === "deny")) return [];
    const optional = kind === "template" || kind === "except";
    if (optional && (usual === "deny" || !isExact(glob))) return [];
    return patternsFor(glob).map((text) => {
      const entry: Rule = { permission: access, text, action: optional ? usual : "deny" };
      const own = samples.filter((sample) => actionOf([entry], access, subjectOf(sample)));
      const works = (list: Rule[]): boolean => own.every((sample) => (decided(list, sample) === "deny") !== optional);
      return { entry, optional, works };
    });
  });
}

function commandRules({ mode }: WriteRequest, current: Rule[]): Array<Wanted<Rule>> {
  return commandRulesFor(mode).flatMap(({ action, wildcards }) =>
    wildcards.flatMap((text) => {
      const sample = text.replaceAll("*", "x");
      // The last match wins, so an ask would loosen a deny that the user already has.
      if (action === "ask" && actionOf(current, "bash", sample) === "deny") return [];
      const works = (list: Rule[]): boolean => [action, "deny"].includes(actionOf(list, "bash", sample) ?? "");
      return [{ entry: { permission: "bash", text, action }, optional: false, works }];
    }),
  );
}
