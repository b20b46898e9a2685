/** Shares calls among workers. A call is cancelled by ending its worker, which always works. */

import type { Watch } from "./bridge.js";
import { EurekaError } from "./error.js";
import type { Order, Reply } from "./messages.js";

/** A worker, in a browser or in Node. */
export interface Thread {
  send(order: Order): void;
  end(): void;
}

/** What differs between a browser and Node. */
export interface Platform {
  load(): Promise<WebAssembly.Module>;
  spawn(hear: (reply: Reply) => void, die: (error: unknown) => void): Thread;
}

interface Task extends Watch {
  order: Omit<Order, "module">;
  resolve(value: unknown): void;
  reject(reason: unknown): void;
}

/** A cancelled call may end by itself in this time, which spares its worker. */
const GRACE_MILLISECONDS = 100;

export class Pool {
  readonly #platform: Platform;
  readonly #size: number;
  readonly #waiting = new Set<Task>();
  /** Each worker, and the task that it is busy with. */
  readonly #threads = new Map<Thread, Task | null>();
  #module: Promise<WebAssembly.Module> | undefined;

  constructor(platform: Platform, size: number) {
    if (!Number.isInteger(size) || size < 1) {
      throw new EurekaError({ kind: "option", message: `workers: ${size} is not 1 or more` });
    }
    this.#platform = platform;
    this.#size = size;
  }

  run(order: Task["order"], { signal, onProgress }: Watch): Promise<unknown> {
    let abort = (): void => {};
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const task = { order, signal, onProgress, resolve, reject };
      abort = () => this.#cancel(task, signal?.reason);
      signal?.addEventListener("abort", abort);
      this.#waiting.add(task);
      this.#advance();
    }).finally(() => signal?.removeEventListener("abort", abort));
  }

  close(): void {
    const reason = new EurekaError({ kind: "cancelled", message: "the engine was closed" });
    this.#rejectWaiting(reason);
    for (const thread of this.#threads.keys()) this.#drop(thread, reason);
  }

  #advance(): void {
    if (this.#waiting.size === 0) return;
    this.#module ??= this.#platform.load();
    this.#module
      .then((module) => this.#assign(module))
      .catch((error: unknown) => {
        // The next call tries again, as the network may be back by then.
        this.#module = undefined;
        this.#rejectWaiting(error);
      });
  }

  #assign(module: WebAssembly.Module): void {
    for (const task of this.#waiting) {
      const thread = this.#holder(null) ?? this.#spawn();
      if (!thread) return;
      this.#waiting.delete(task);
      this.#threads.set(thread, task);
      try {
        thread.send({ ...task.order, module });
      } catch (uncopyable) {
        this.#drop(thread, uncopyable);
      }
    }
  }

  #holder(task: Task | null): Thread | undefined {
    return [...this.#threads].find(([, held]) => held === task)?.[0];
  }

  #spawn(): Thread | undefined {
    if (this.#threads.size >= this.#size) return undefined;
    const thread: Thread = this.#platform.spawn(
      (reply) => this.#hear(thread, reply),
      (error) => this.#drop(thread, error),
    );
    return thread;
  }

  #hear(thread: Thread, reply: Reply): void {
    const task = this.#threads.get(thread);
    if (!task) return;
    if (reply.type === "progress") return this.#report(task, reply.work);
    if (reply.type === "result") task.resolve(reply.value);
    else task.reject(reply.type === "refusal" ? new EurekaError(reply.problem) : reply.error);
    this.#threads.set(thread, null);
    this.#advance();
  }

  #report(task: Task, work: number): void {
    try {
      task.onProgress?.(work);
    } catch (error) {
      this.#cancel(task, error);
    }
  }

  #cancel(task: Task, reason: unknown): void {
    task.reject(reason);
    task.onProgress = undefined;
    if (this.#waiting.delete(task)) return;
    setTimeout(() => {
      const thread = this.#holder(task);
      if (thread) this.#drop(thread, reason);
    }, GRACE_MILLISECONDS);
  }

  #drop(thread: Thread, reason: unknown): void {
    this.#threads.get(thread)?.reject(reason);
    this.#threads.delete(thread);
    thread.end();
    this.#advance();
  }

  #rejectWaiting(reason: unknown): void {
    for (const task of this.#waiting) task.reject(reason);
    this.#waiting.clear();
  }
}
