import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { readCheckout } from "./checkout.js";
import { readPayload, readRepositoryUrl } from "./context.js";
import { readEvent } from "./event.js";
import { readInputs } from "./inputs.js";
import { judge } from "./judge.js";
import { Notices } from "./notices.js";
import { publish, publishFailure, publishNothingToScan } from "./publish.js";
import { ObjectStore } from "./store.js";
import { locateTarget } from "./target.js";

async function main(): Promise<void> {
  const inputs = readInputs();
  const { GITHUB_EVENT_NAME: name = "", GITHUB_SHA: sha, GITHUB_REF: ref } = process.env;
  const event = readEvent(name, readPayload(), { sha, ref });
  if (!event) return publishNothingToScan();

  const workspace = path.resolve(process.env.GITHUB_WORKSPACE ?? ".");
  const checkout = readCheckout(workspace);
  const repositoryUrl = readRepositoryUrl();
  const scratch = mkdtempSync(path.resolve(process.env.RUNNER_TEMP || tmpdir(), "forge-guardrails-"));
  const storeFolder = path.join(scratch, "objects.git");
  try {
    const store = new ObjectStore(storeFolder, checkout, { url: repositoryUrl, token: inputs.token });
    const target = locateTarget(store, event, inputs.history);
    const job = { inputs, event, target, repository: store.repository, repositoryUrl, notices: new Notices() };
    await publish(await judge(job), job, {
      sarif: path.resolve(workspace, inputs.sarifFile || path.join(scratch, "results.sarif")),
      report: path.join(scratch, "report.json"),
    });
  } finally {
    rmSync(storeFolder, { recursive: true, force: true, maxRetries: 3 });
  }
}

// Failing is the default, so that a run that stops early for any reason does not pass.
process.exitCode = 1;
main().catch(publishFailure);
