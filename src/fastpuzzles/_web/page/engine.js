// Carries requests to the package: to the local server, or to Pyodide on the static site.

/** @import { Reply, Request } from "./types.js" */

const NOT_LOADED = "The solver could not be loaded. Check the connection, and reload the page.";
// A new worker takes seconds to start, so a search of one second is left to end by itself.
const GRACE_MS = 1300;

/** The package got the request, and would not do it. */
export class Refusal extends Error {
  /** Whether more time might help. */
  isPartial = false;
}

class ServerChannel {
  #path;

  /** @param {string} path */
  constructor(path) {
    this.#path = path;
  }

  /** @param {string} body @param {AbortSignal} [signal] */
  async send(body, signal) {
    const response = await fetch(this.#path, { method: "POST", body, signal }).catch(() => {
      throw new Error("The server does not answer. Start “fastpuzzles web” again; your game is kept.");
    });
    if (!response.ok) {
      throw new Error(response.status === 413 ? "That is too much text for one board." : "The server refused that.");
    }
    return response.text();
  }
}

class WorkerChannel {
  /** @type {Promise<Worker> | undefined} */
  #worker = startWorker();
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /** @param {string} body @param {AbortSignal} [signal] */
  send(body, signal) {
    const reply = this.#queue.then(() => this.#exchange(body, signal));
    this.#queue = reply.catch(() => {});
    return reply;
  }

  /** @param {string} body @param {AbortSignal} [signal] */
  async #exchange(body, signal) {
    this.#worker ??= startWorker();
    const worker = await this.#worker.catch((error) => {
      this.#worker = undefined;
      throw error;
    });
    signal?.throwIfAborted();
    worker.postMessage(body);
    return nextMessage(worker, signal).catch((error) => {
      this.#worker = startWorker();
      throw error;
    });
  }
}

function startWorker() {
  const worker = new Worker(`worker.js?touches=${navigator.maxTouchPoints}`, { type: "module" });
  const ready = nextMessage(worker).then(() => worker);
  ready.catch(() => {}); // the first request to need the worker reports it
  return ready;
}

/**
 * A static host cannot give a worker shared memory, so the only way to stop one is to end it.
 * @param {Worker} worker
 * @param {AbortSignal} [signal]
 * @returns {Promise<string>}
 */
async function nextMessage(worker, signal) {
  const waiting = new AbortController();
  try {
    return await new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = () => reject(new Error(NOT_LOADED));
      signal?.addEventListener("abort", () => setTimeout(reject, GRACE_MS, signal.reason), { signal: waiting.signal });
    });
  } catch (error) {
    worker.terminate();
    throw error;
  } finally {
    waiting.abort();
  }
}

/** Searches have a channel of their own, so that a quick action never waits for one. */
export class Engine {
  #isStatic = fetch("engine.json", { cache: "no-cache" })
    .then((response) => response.json())
    .then(({ wheel }) => Boolean(wheel))
    .catch(() => Promise.reject(new Error(NOT_LOADED)));
  /** @type {Record<string, ServerChannel | WorkerChannel>} */
  #channels = {};

  /** @param {Request} request */
  async call(request) {
    const reply = await this.#send("call", request);
    await this.#channel("search"); // it starts now, from files that the browser has by now
    return reply;
  }

  /** @param {Request} request @param {AbortSignal} signal */
  search(request, signal) {
    return this.#send("search", request, signal);
  }

  /** @param {string} name */
  async #channel(name) {
    const isStatic = await this.#isStatic;
    this.#channels[name] ??= isStatic ? new WorkerChannel() : new ServerChannel(name);
    return this.#channels[name];
  }

  /**
   * @param {string} name
   * @param {Request} request
   * @param {AbortSignal} [signal]
   * @returns {Promise<Reply>}
   */
  async #send(name, request, signal) {
    const channel = await this.#channel(name);
    const reply = JSON.parse(await channel.send(JSON.stringify(request), signal));
    if (reply.error) {
      throw Object.assign(new Refusal(reply.error), { isPartial: Boolean(reply.is_partial) });
    }
    return reply;
  }
}
