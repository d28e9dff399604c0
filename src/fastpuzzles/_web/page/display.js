// Shows a reply: the board, its message, and the controls that its tags choose.

import { all, one, unlessRefused } from "./dom.js";

/** @import { Board } from "./board.js" */
/** @import { Reply } from "./types.js" */

export class Display {
  #board;
  #sceneIndex = 0;
  #addressRetry = 0;
  /** @type {Reply | undefined} */
  reply;

  /** @param {Board} board */
  constructor(board) {
    this.#board = board;
  }

  /** @param {string} tag */
  has(tag) {
    return this.reply?.tags.includes(tag) ?? false;
  }

  get tool() {
    return all("[name=tool]", HTMLInputElement).find((tool) => tool.checked)?.value;
  }

  /** @param {Reply} reply */
  show(reply) {
    if (reply.picture) {
      save(reply.picture, `${reply.tags[0]}.svg`);
      return;
    }
    const hasNewTags = String(reply.tags) !== String(this.reply?.tags);
    const shownSettings = this.reply?.settings;
    this.reply = reply;
    if (hasNewTags) {
      const focused = document.activeElement;
      this.#chooseControls();
      this.#keepFocus(focused);
    }
    this.#showSettings(reply, shownSettings);
    one("#rules", HTMLElement).textContent = reply.rules.join(" ");
    this.#sceneIndex = 0;
    this.stepBy(0);
    this.#showAddress(`#${reply.link}`);
  }

  /** A long drag changes the address more often than a browser allows. @param {string} hash */
  #showAddress(hash) {
    clearTimeout(this.#addressRetry);
    if (location.hash !== hash) {
      unlessRefused(() => history.replaceState(null, "", hash));
    }
    if (location.hash !== hash) {
      this.#addressRetry = setTimeout(() => this.#showAddress(hash), 500);
    }
  }

  #chooseControls() {
    one("main", HTMLElement).ariaBusy = "false";
    one("#board", HTMLElement).dataset.view = this.reply?.tags[0];
    for (const element of all("[data-when]", HTMLElement)) {
      const choices = (element.dataset.when ?? "").split(", ");
      element.hidden = !choices.some((choice) => choice.split(" ").every((tag) => this.has(tag)));
    }
    for (const tab of all("nav button", HTMLButtonElement)) {
      tab.ariaCurrent = this.has(tab.value) ? "page" : null;
    }
    const tools = all("[name=tool]", HTMLInputElement);
    const firstShown = tools.find((tool) => !tool.closest("[hidden]"));
    for (const tool of tools) {
      tool.checked = tool === firstShown;
    }
  }

  /**
   * @param {Reply} reply
   * @param {Reply["settings"]} shown A setting that is the same here is left alone, since it may be half typed.
   */
  #showSettings({ settings }, shown = {}) {
    for (const control of all("[data-setting]", HTMLElement)) {
      const name = control.dataset.setting ?? "";
      const value = settings[name];
      if (value === shown[name]) {
        continue;
      }
      if (control instanceof HTMLInputElement && ["radio", "checkbox"].includes(control.type)) {
        control.checked = value === true || value === control.value;
      } else if (control instanceof HTMLInputElement || control instanceof HTMLSelectElement) {
        control.value = String(value ?? "");
      }
    }
  }

  /** Go to another of the reply's scenes. @param {number} change */
  stepBy(change) {
    if (!this.reply) {
      return;
    }
    const { scenes, tone, offer } = this.reply;
    this.#sceneIndex = Math.min(Math.max(this.#sceneIndex + change, 0), scenes.length - 1);
    const scene = scenes[this.#sceneIndex];
    this.#board.draw(scene, tone);
    one("#message", HTMLElement).textContent = scene.caption;
    one("#status", HTMLElement).dataset.tone = tone;
    this.#showSteps(this.#sceneIndex + 1, scenes.length, offer !== "");
    this.#keepFocus();
  }

  /**
   * @param {number} step
   * @param {number} steps
   * @param {boolean} hasOffer At the last step, it takes the place of Next.
   */
  #showSteps(step, steps, hasOffer) {
    const [back, count, next, follow] = all("#steps > *", HTMLElement);
    one("#steps", HTMLElement).hidden = steps === 1 && !hasOffer;
    back.hidden = count.hidden = steps === 1;
    count.textContent = `${step} of ${steps}`;
    back.ariaDisabled = String(step === 1);
    next.ariaDisabled = String(step === steps);
    follow.hidden = !hasOffer || step < steps;
    if (!follow.hidden && document.activeElement === next) {
      follow.focus();
    }
    next.hidden = !follow.hidden;
  }

  /** A control that has just been hidden hands the focus to the board. */
  #keepFocus(focused = document.activeElement) {
    if (focused?.closest("[hidden]")) {
      this.#board.moveCursor(this.#board.cursor);
    }
  }

  /** A refused change also puts the controls back. @param {string} message */
  warn(message) {
    one("#warning", HTMLElement).textContent = message && `${message[0].toUpperCase()}${message.slice(1)}`;
    if (message && this.reply) {
      this.#showSettings(this.reply);
    } else if (message) {
      one("#message", HTMLElement).textContent = "";
      one("#status", HTMLElement).dataset.tone = "bad";
    }
  }

  /** @param {boolean} isSearching */
  setSearching(isSearching) {
    one("#searching", HTMLElement).hidden = !isSearching;
    this.#keepFocus();
  }
}

/**
 * @param {string} picture
 * @param {string} name
 */
function save(picture, name) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([picture], { type: "image/svg+xml" }));
  link.download = name;
  link.click();
  URL.revokeObjectURL(link.href);
}
