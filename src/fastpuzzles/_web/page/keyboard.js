// Turns keys, and the field for a phone's keyboard, into the same requests as the pointer makes.

import { isInField, one } from "./dom.js";

/** @import { Board } from "./board.js" */
/** @import { Gesture, Session } from "./session.js" */
/** @import { Cell } from "./types.js" */

/** @type {Record<string, Cell>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

export class Keyboard {
  #board;
  #session;
  #field = one("#digits", HTMLInputElement);
  /** @type {{ text: string, gesture: Gesture } | undefined} The number that is being typed. */
  #entry;

  /** @param {Board} board @param {Session} session */
  constructor(board, session) {
    this.#board = board;
    this.#session = session;
  }

  watch() {
    document.addEventListener("keydown", (event) => {
      const isOurs = !isInField(event) || (event.target === this.#field && ["Enter", "Escape"].includes(event.key));
      if (isOurs && this.#session.position && this.#press(event)) {
        event.preventDefault();
      }
    });
    this.#field.addEventListener("input", () => this.#type(this.#field.value.trim()));
    for (const name of ["pointerdown", "click", "paste", "popstate"]) {
      window.addEventListener(name, ({ target }) => target === this.#field || this.#finish(), { capture: true });
    }
  }

  /** Return whether the key has a meaning here. @param {KeyboardEvent} event */
  #press(event) {
    const { key } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) {
      return !event.altKey && this.#pressShortcut(event);
    }
    if (key in ARROWS) {
      this.#finish();
      this.#pressArrow(event);
    } else if (key === "Escape") {
      this.#cancel();
    } else if (key === "Enter" && (this.#entry || event.target === this.#field)) {
      this.#finish();
      this.#board.select(this.#board.selected);
    } else if (key === "Enter" || key === " ") {
      return this.#tap(event);
    } else {
      return this.#write(key);
    }
    return true;
  }

  /** @param {KeyboardEvent} event */
  #pressShortcut({ key, shiftKey, ctrlKey }) {
    const letter = key.toLowerCase();
    if (letter !== "z" && !(letter === "y" && ctrlKey)) {
      return false;
    }
    this.#finish();
    this.#session.travel(letter === "y" || shiftKey ? 1 : -1);
    return true;
  }

  /** @param {KeyboardEvent} event */
  #pressArrow({ key, shiftKey }) {
    const [down, right] = ARROWS[key];
    const { tool, isCovered } = this.#session;
    if (isCovered) {
      this.#session.step(down + right);
    } else if (tool?.gesture === "swipe") {
      this.#session.play({ action: "slide", value: key.replace("Arrow", "").toLowerCase() });
    } else {
      const from = this.#board.selected;
      /** @type {Cell} */
      const to = [from[0] + down, from[1] + right];
      this.#board.select(this.#board.has(to) ? to : from);
      if (shiftKey && tool && this.#board.has(to, tool.gesture === "corners")) {
        this.#session.play({ action: "stroke", tool: tool.value, points: [from, to] });
      }
    }
  }

  /** @param {KeyboardEvent} event */
  #tap({ target }) {
    const { tool } = this.#session;
    if (!tool || tool.gesture === "swipe" || !(target instanceof Node && this.#board.element.contains(target))) {
      return false;
    }
    this.#finish();
    this.#session.play({ action: "tap", tool: tool.value, cell: this.#board.selected });
    return true;
  }

  /** @param {string} key */
  #write(key) {
    const typing = this.#session.position?.typing;
    if (typing === "digits" && /^\d$/.test(key)) {
      this.#type((this.#entry?.text ?? "") + key);
    } else if (typing === "digits" && key === "Backspace") {
      this.#type((this.#entry?.text ?? this.#board.selectedText.replace(/\D/g, "")).slice(0, -1));
    } else if (typing && (key === "Delete" || key === "Backspace")) {
      this.#type("");
      this.#finish();
    } else if (typing === "letters" && key.length === 1) {
      this.#type(key);
      this.#finish();
    } else {
      return false;
    }
    return true;
  }

  /** @param {string} text */
  #type(text) {
    this.#entry = { text, gesture: this.#entry?.gesture ?? {} };
    this.#session.play({ action: "write", cell: this.#board.selected, value: text }, this.#entry.gesture);
    if (this.#session.isCovered) {
      this.#finish();
    } else {
      this.#field.value = text;
      this.#board.showTyping(text);
    }
  }

  #cancel() {
    if (this.#entry) {
      this.#session.play({ action: "open" }, this.#entry.gesture);
      this.#finish();
    } else {
      this.#session.hideAdvice();
    }
  }

  #finish() {
    this.#entry = undefined;
    this.#field.value = "";
    this.#board.showTyping("");
  }
}
