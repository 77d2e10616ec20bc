// Runs inside the namespaces: serves the scripted model, starts the host, and prints what the model was sent.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { networkInterfaces } from "node:os";
import { text } from "node:stream/consumers";
import { PROTOCOLS } from "./protocols.mjs";

const TIMEOUT_MS = 240_000;

if (process.pid !== 1 || process.getuid() === 0 || Object.keys(networkInterfaces()).join() !== "lo") {
  throw new Error("Refusing to start a host outside the isolation.");
}

const job = JSON.parse(readFileSync(new URL("job.json", import.meta.url), "utf8"));
const protocol = PROTOCOLS[job.protocol];
const requests = [];
const results = {};

function nextCalls() {
  const { remove = [], calls = [] } = job.turns.shift() ?? {};
  for (const file of remove) rmSync(file, { force: true });
  return calls;
}

const model = createServer(async (request, response) => {
  const sent = await text(request);
  requests.push(sent);
  if (!protocol.path.test(request.url)) return response.writeHead(404).end("{}");
  const body = JSON.parse(sent);
  for (const [id, result] of protocol.results(body)) results[id] ??= JSON.stringify(result);
  response.writeHead(200, { "content-type": "text/event-stream" });
  // A request with no tools is a side job, such as naming the conversation.
  for (const event of protocol.reply(protocol.hasTools(body) ? nextCalls() : [])) {
    response.write(`${event.type ? `event: ${event.type}\n` : ""}data: ${JSON.stringify(event)}\n\n`);
  }
  response.end(protocol.end);
});
await once(model.listen(job.port, "127.0.0.1"), "listening");

const [program, ...args] = job.command;
const host = spawn(program, args, { cwd: job.cwd, env: job.env, stdio: ["ignore", "pipe", "pipe"] });
let output = "";
for (const stream of [host.stdout, host.stderr]) stream.on("data", (chunk) => (output += chunk));
setTimeout(() => host.kill("SIGKILL"), TIMEOUT_MS);
const [status] = await once(host, "exit");
process.stdout.write(JSON.stringify({ status, output, requests, results }), () => process.exit());
