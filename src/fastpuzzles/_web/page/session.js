// What is being played and shown. Changes are made one at a time, and only once the package has replied.

import { Engine, Refusal } from "./engine.js";
import { extended, historyOf, keep, lastTab, showInAddress } from "./history.js";

/** @import { History } from "./history.js" */
/** @import { Cell, Reply, Request } from "./types.js" */

/**
 * A stroke, or a number being typed. It is sent afresh as it grows, and is one step to undo.
 * @typedef {{ waiting?: Request, before?: History, after?: History }} Gesture
 */

const FIRST_TAB = "blocks";
const SECONDS = [1, 3, 10];

export class Session {
  /** @type {Reply | undefined} The position, with its verdict if that has come. */
  position;
  /** @type {{ action: string, reply: Reply, step: number } | undefined} A hint or an answer, shown in its place. */
  advice;
  /** @type {History} */
  history = { links: [], index: 0 };
  warning = "";
  /** How many changes are under way. */
  pending = 0;
  /** @type {{ action: string, stopper: AbortController } | undefined} */
  searching;

  #engine = new Engine();
  #queue = Promise.resolve();
  #toolValue = "";
  /** The position's scenes before any verdict, as JSON. */
  #plainScenes = "";
  #needsVerdict = false;
  #onChange;

  /** @param {(slides?: [Cell, Cell][]) => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  get shown() {
    return this.advice?.reply ?? this.position;
  }

  get scene() {
    return this.shown?.scenes[this.advice?.step ?? 0];
  }

  get tool() {
    const tools = this.position?.tools;
    return tools?.find(({ value }) => value === this.#toolValue) ?? tools?.[0];
  }

  /** Whether an answer covers the player's board. One scene of sliding tiles is that very board. */
  get isCovered() {
    return this.advice?.action === "answer" && (this.advice.reply.scenes.length > 1 || this.tool?.gesture !== "swipe");
  }

  /** @param {string} value */
  takeTool(value) {
    this.#toolValue = value;
    this.#onChange();
  }

  /** @param {string} warning */
  warn(warning) {
    this.warning = warning;
    this.#onChange();
  }

  /** Go on from the games that another window has saved, so that Undo still reaches them. */
  adoptSavedGames() {
    this.#withPosition(async ({ tab, link }) => {
      const saved = historyOf(tab);
      if (saved && saved.links[saved.index] !== link) {
        this.history = extended(saved, link);
      }
    });
  }

  /** Open the link in the address or, failing that, the last game. */
  openAddress() {
    const link = location.hash.slice(1);
    const resume = () => this.#resume(lastTab() ?? FIRST_TAB, false);
    this.#enqueue(async () => {
      try {
        await (link ? this.#open({ link }, false) : resume());
      } catch (error) {
        if (link && error instanceof Refusal) {
          await resume();
        }
        throw error;
      }
    });
  }

  /** @param {string} link */
  openLink(link) {
    this.#enqueue(() => this.#open({ link }, true));
  }

  /** @param {string} tab */
  openTab(tab) {
    this.#enqueue(() => this.#resume(tab, true));
  }

  /** @param {Request} request */
  act(request) {
    this.#withPosition(async ({ link }) => {
      const reply = await this.#engine.call({ ...request, link, seed: randomSeed() });
      // A pasted board may be one for another game.
      this.#arrive(reply, extended(historyOf(reply.tab), reply.link));
    });
  }

  /** Act on the board itself, unless it is covered. @param {Request} request @param {Gesture} gesture */
  play(request, gesture = {}) {
    if (this.isCovered) {
      this.warn("Hide the answer to go on.");
      return;
    }
    const isQueued = gesture.waiting !== undefined;
    gesture.waiting = request;
    if (!isQueued) {
      this.#withPosition(() => this.#advance(gesture));
    }
  }

  /** Undo with -1, and redo with 1. @param {number} steps */
  travel(steps) {
    this.#withPosition(async () => {
      const { links, index } = this.history;
      if (links[index + steps]) {
        await this.#restore({ links, index: index + steps });
      }
    });
  }

  followHint() {
    const link = this.advice?.reply.offer;
    if (link) {
      this.#withPosition(() => this.#restore(extended(this.history, link)));
    }
  }

  /** @param {"hint" | "answer"} action */
  advise(action) {
    this.#withPosition(async () => {
      if (this.advice?.action === action || this.searching?.action === action) {
        return;
      }
      this.warning = "";
      this.#search({ action }, (reply) => {
        // Asking may turn a setting on, as it does the ratings of 2048.
        if (reply.link !== this.position?.link) {
          this.#arrive(reply, extended(this.history, reply.link));
          return;
        }
        // A better answer takes over at the step that the player has reached.
        const step = this.advice?.action === action ? Math.min(this.advice.step, reply.scenes.length - 1) : 0;
        this.advice = { action, reply, step };
      });
    });
  }

  /** @param {number} steps */
  step(steps) {
    if (this.advice?.reply.scenes[this.advice.step + steps]) {
      this.advice.step += steps;
      this.warn("");
    }
  }

  hideAdvice() {
    const setting = this.shown?.revealed_by;
    if (setting) {
      this.act({ action: "set", name: setting, value: "" });
    }
    if (this.advice) {
      this.advice = undefined;
      this.warning = "";
      this.stop();
      this.#judge();
    }
  }

  /** @param {string} grade */
  deal(grade) {
    this.#withPosition(async () => {
      this.#search({ action: "new", grade }, (reply) => {
        this.#toolValue = "";
        this.#arrive(reply, extended(this.history, reply.link));
      });
    });
  }

  stop() {
    this.searching?.stopper.abort();
    this.searching = undefined;
    this.#onChange();
  }

  /** @param {(svg: string) => void} save */
  drawPicture(save) {
    this.#withPosition(async ({ rules }) => {
      const { picture } = await this.#engine.call({
        action: "picture",
        scene: this.scene,
        goal: this.shown?.goal,
        rules,
      });
      save(picture ?? "");
    });
  }

  /** @param {() => Promise<void>} task */
  #enqueue(task) {
    this.pending += 1;
    this.#onChange();
    this.#queue = this.#queue
      .then(task)
      .catch((error) => {
        this.warning = error.message;
      })
      .then(() => {
        this.pending -= 1;
        this.#onChange();
      });
  }

  /** @param {(position: Reply) => Promise<void>} task */
  #withPosition(task) {
    this.#enqueue(async () => this.position && task(this.position));
  }

  /** @param {{ link: string } | { first: string }} source @param {boolean} isNewEntry */
  async #open(source, isNewEntry) {
    const reply = await this.#engine.call({ action: "open", ...source, seed: randomSeed() });
    this.#arrive(reply, extended(historyOf(reply.tab), reply.link), isNewEntry);
  }

  /** @param {string} tab @param {boolean} isNewEntry */
  async #resume(tab, isNewEntry) {
    const history = historyOf(tab);
    if (!history) {
      return this.#open({ first: tab }, isNewEntry);
    }
    try {
      await this.#open({ link: history.links[history.index] }, isNewEntry);
    } catch (error) {
      if (!(error instanceof Refusal)) {
        throw error;
      }
      await this.#open({ first: tab }, isNewEntry);
      this.warning = "Your last game could not be opened, so here is a new one.";
    }
  }

  /** @param {History} history */
  async #restore(history) {
    this.#arrive(await this.#engine.call({ action: "open", link: history.links[history.index] }), history);
  }

  /** @param {Gesture} gesture */
  async #advance(gesture) {
    const request = gesture.waiting;
    gesture.waiting = undefined;
    const isOvertaken = gesture.after !== undefined && gesture.after !== this.history;
    if (!request || isOvertaken) {
      return;
    }
    gesture.before ??= this.history;
    const { before } = gesture;
    try {
      const reply = await this.#engine.call({ ...request, link: before.links[before.index], seed: randomSeed() });
      this.#arrive(reply, extended(before, reply.link));
    } catch (error) {
      // The first digits of a number that is refused must not stay behind.
      if (error instanceof Refusal && request.action === "write") {
        await this.#restore(before);
      }
      throw error;
    } finally {
      gesture.after = this.history;
    }
  }

  /** @param {Reply} reply @param {History} history */
  #arrive(reply, history, isNewEntry = false) {
    const scenes = JSON.stringify(reply.scenes);
    // A tap that only selects leaves a hint, a verdict and a search as they are.
    const isSame = reply.link === this.position?.link && scenes === this.#plainScenes && !this.isCovered;
    if (reply.tab !== this.position?.tab || reply.is_editing !== this.position.is_editing) {
      this.#toolValue = "";
    }
    this.history = history;
    this.warning = reply.note;
    keep(reply.tab, history);
    showInAddress(reply.link, isNewEntry);
    if (!isSame) {
      this.position = reply;
      this.advice = undefined;
      this.#plainScenes = scenes;
      this.#needsVerdict = reply.is_judged;
      this.#onChange(reply.slides);
      this.stop();
      this.#judge();
    }
  }

  #judge() {
    if (this.#needsVerdict) {
      this.#search({ action: "judge" }, (reply) => {
        this.position = reply;
        this.#needsVerdict = reply.is_partial;
      });
    }
  }

  /** Search for longer and longer, until the reply is whole. @param {Request} request @param {(reply: Reply) => void} use */
  async #search(request, use) {
    this.stop();
    const stopper = new AbortController();
    const { signal } = stopper;
    const fields = { ...request, link: this.position?.link, seed: randomSeed() };
    this.searching = { action: request.action, stopper };
    this.#onChange();
    for (const seconds of SECONDS) {
      const outcome = await this.#engine.search({ ...fields, seconds }, signal).catch((error) => error);
      if (signal.aborted) {
        return;
      }
      if (outcome instanceof Refusal && outcome.isPartial && seconds !== SECONDS.at(-1)) {
        continue;
      }
      if (outcome instanceof Error) {
        this.warning = outcome.message;
        break;
      }
      this.warning = outcome.note || this.warning;
      use(outcome);
      this.#onChange();
      if (!outcome.is_partial || signal.aborted) {
        break;
      }
    }
    if (!signal.aborted) {
      this.stop();
    }
  }
}

function randomSeed() {
  return Math.floor(Math.random() * 2 ** 31);
}
