/** The script of a browser's worker. */

import type { Order } from "./messages.js";
import { serve } from "./serve.js";

self.onmessage = ({ data }: MessageEvent<Order>) => serve(data, (reply) => postMessage(reply));
