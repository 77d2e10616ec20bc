import { redact } from "../detect/scan.lazy.js";
import { appendToLog } from "./audit-file.lazy.js";
import type { AuditDecision, AuditEvent, AuditFields, PolicyGate } from "./types.js";

export interface AuditSinks {
  /** What a relative `audit` path starts from. */
  root: string;
  onAudit?(event: AuditEvent): void;
  onAuditFailure?(error: unknown): void;
}

interface Subject {
  gate: PolicyGate;
  tool?: string;
  rule?: string;
}

export interface Audit {
  check(subject: Subject, decision: AuditDecision): void;
  hold(subject: Subject, hold: "step_up" | "defer"): void;
}

/** A tool's name comes from outside. Plain words spare the hook from loading the detectors. */
const safeToolName = (tool: string): string => (/^(?:[A-Z]?[a-z]{2,20}_{0,2}){1,6}$/.test(tool) ? tool : redact(tool));

function fieldsOf({ gate, tool, rule }: Subject): AuditFields {
  return { gate, tool: tool === undefined ? null : safeToolName(tool), rule: rule ?? null };
}

export function auditFor(file: string | undefined, { root, onAudit, onAuditFailure }: AuditSinks): Audit {
  const toFile = file === undefined ? undefined : (event: AuditEvent) => appendToLog(root, file, JSON.stringify(event));
  const emit = (event: (ts: string) => AuditEvent): void => {
    const ts = new Date().toISOString();
    for (const sink of [toFile, onAudit]) {
      try {
        sink?.(event(ts));
      } catch (error) {
        onAuditFailure?.(error);
      }
    }
  };
  return {
    check: (subject, decision) =>
      emit((ts) => ({ ts, event: "guardrail_check", fields: { ...fieldsOf(subject), decision } })),
    hold: (subject, hold) => emit((ts) => ({ ts, event: "guardrail_hold", fields: { ...fieldsOf(subject), hold } })),
  };
}
