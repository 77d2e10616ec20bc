import { parentPort, workerData } from "node:worker_threads";
import { drain } from "./batches.js";

parentPort?.postMessage(drain(workerData));
