import type { Adapter, Mode } from "../config/types.js";
import { type Draft, draftOver } from "../hosts/files/draft.js";
import { lintTree } from "../overlay/lint.lazy.js";
import { installedGateHooks, type Plan, planWrite } from "../overlay/plan.lazy.js";
import { workingTree } from "../overlay/working-tree.js";
import { CONFIG_PATH } from "../product.js";
import { currentBranch, defaultBranch } from "../sources/base.js";
import { putSchema, SCHEMA_LINE, SCHEMA_PATH, starterConfig } from "./config-file.js";
import { SCAN_COMMANDS } from "./scan-command.js";
import { findWorkflow, gateWorkflow, WORKFLOW_PATH } from "./workflow.js";

export interface SetupRequest {
  root: string;
  inGit: boolean;
  adapters: Adapter[];
  mode?: Mode;
  hook?: boolean;
  uses?: string;
}

export interface SetupPlan extends Plan {
  /** What was left out or left alone, and why. */
  remarks: string[];
  /** The workflow that runs the Action once the changes are applied. */
  workflow: string | undefined;
  /** Whether some agent would go without the hook. */
  lacksHook: boolean;
}

/** What `forge init` would write. The user's settings are merged, and any other file of theirs is left alone. */
export function planSetup(request: SetupRequest): SetupPlan {
  const { root, adapters, mode, hook } = request;
  const draft = draftOver(workingTree(root));
  const remarks = putConfig(draft, request);

  // Given no adapter, `planWrite` would write for all.
  const overlays = adapters.length > 0 ? planWrite(draft, { adapters, mode, hook }) : undefined;
  for (const { path, after } of overlays?.changes ?? []) draft.put(path, asDraftText(after));
  for (const command of adapters.flatMap((adapter) => SCAN_COMMANDS[adapter] ?? [])) {
    if (!draft.read(command.path)) draft.put(command.path, command.text);
  }
  remarks.push(...putWorkflow(draft, request));

  return {
    adapters,
    changes: draft.changes(),
    notes: overlays?.changes.length ? overlays.notes : [],
    lint: overlays?.lint ?? lintTree(draft),
    remarks,
    workflow: findWorkflow(draft),
    lacksHook: adapters.some((adapter) => installedGateHooks(draft, adapter).length === 0),
  };
}

/** A draft puts a file's own byte-order mark and line ends back by itself. */
const asDraftText = (text: string | undefined): string | undefined =>
  text?.replace(/^\uFEFF/, "").replaceAll("\r\n", "\n");

function putConfig(draft: Draft, { adapters, mode = "guarded", hook = false }: SetupRequest): string[] {
  const own = draft.text(CONFIG_PATH);
  const isUnlinked = own !== undefined && !own.includes("yaml-language-server") && !draft.read(SCHEMA_PATH);
  if (own === undefined) draft.put(CONFIG_PATH, starterConfig(adapters, mode, hook || mode === "bypass"));
  putSchema(draft);
  return isUnlinked ? [`For completion in your editor, start ${CONFIG_PATH} with: ${SCHEMA_LINE}`] : [];
}

function putWorkflow(draft: Draft, { root, inGit, uses }: SetupRequest): string[] {
  if (!inGit) return ["This is not a git repository, so it gets no workflow. Run this again after git init."];
  const existing = findWorkflow(draft);
  if (existing) {
    const lacksReference = uses !== undefined && !draft.text(existing)?.includes(uses);
    return lacksReference ? [`${existing} stays as it is, so change its "uses:" to ${uses} by hand.`] : [];
  }
  if (draft.read(WORKFLOW_PATH)) {
    return [
      `${WORKFLOW_PATH} stays as it is, but does not seem to run the Action. Rename it to get a workflow that does.`,
    ];
  }
  const branch = defaultBranch({ root })?.name ?? currentBranch({ root });
  draft.put(WORKFLOW_PATH, gateWorkflow({ uses, defaultBranch: branch }));
  return [];
}
