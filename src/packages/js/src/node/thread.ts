/** The script of a worker in Node. */

import { parentPort } from "node:worker_threads";
import type { Order } from "../messages.js";
import { serve } from "../serve.js";

parentPort?.on("message", (order: Order) => serve(order, (it) => parentPort?.postMessage(it)));
