// Draws the scene that it is given. The cells are elements, and the lines lie between their fills and their text.

import { make } from "./dom.js";

/** @import { Cell, Scene, Square } from "./types.js" */

const SLIDE_MS = 120;
const POP_MS = 140;

export class Board {
  element;
  /** @type {Cell} The cell that keys act on. */
  selected = [0, 0];
  #grid = make("div", { id: "grid" });
  #lines = shape("svg", { "aria-hidden": "true" });
  #margins = make("div");
  #moving = make("div");
  /** @type {HTMLElement[][]} */
  #cells = [];
  /** @type {Scene | undefined} */
  #scene;

  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
    this.#grid.setAttribute("role", "grid");
    this.#grid.setAttribute("aria-label", "The board");
    this.#moving.setAttribute("aria-hidden", "true");
  }

  get rows() {
    return this.#cells.length;
  }

  get cols() {
    return this.#cells[0]?.length ?? 0;
  }

  get selectedText() {
    return this.#scene?.squares[this.selected[0]][this.selected[1]].text ?? "";
  }

  /** Corners have one more row and column than cells. @param {Cell} point */
  has([row, col], isCorner = false) {
    const extra = Number(isCorner);
    return row >= 0 && row < this.rows + extra && col >= 0 && col < this.cols + extra;
  }

  /** @param {Scene} scene @param {[Cell, Cell][]} slides */
  draw(scene, slides) {
    const previous = this.#scene;
    if (scene === previous) {
      return;
    }
    this.#scene = scene;
    const { squares, lines } = scene;
    if (squares.length !== this.rows || squares[0].length !== this.cols) {
      this.#layOut(squares.length, squares[0].length);
    }
    for (const [row, line] of squares.entries()) {
      for (const [col, square] of line.entries()) {
        const cell = this.#cells[row][col];
        paint(cell, square);
        cell.setAttribute("aria-label", [`row ${row + 1}, column ${col + 1}`, ...square.spoken].join(", "));
      }
    }
    this.#lines.replaceChildren(...lines.map(({ path, style }) => shape("path", { class: style, d: path })));
    this.#drawMargins(scene);
    if (previous && slides.length && !matchMedia("(prefers-reduced-motion: reduce)").matches) {
      this.#animate(previous, slides);
    }
  }

  /** @param {Cell} cell */
  select(cell, takesFocus = true) {
    this.#at(this.selected).tabIndex = -1;
    this.selected = cell;
    this.#at(cell).tabIndex = 0;
    if (takesFocus) {
      this.#at(cell).focus({ preventScroll: true });
    }
  }

  /** Show what is being typed into the selected cell. @param {string} text */
  showTyping(text) {
    this.#cells[this.selected[0]]?.[this.selected[1]].setAttribute("data-typed", text);
  }

  /** Return where the pointer is, in rows and columns. @param {PointerEvent} event @returns {Cell} */
  pointOf(event) {
    const box = this.#grid.getBoundingClientRect();
    return [((event.clientY - box.top) / box.height) * this.rows, ((event.clientX - box.left) / box.width) * this.cols];
  }

  /** @param {Cell} cell */
  #at([row, col]) {
    return this.#cells[row][col];
  }

  /** @param {number} rows @param {number} cols */
  #layOut(rows, cols) {
    const hadFocus = this.#grid.contains(document.activeElement);
    const newCell = () => withRole("gridcell", Object.assign(newSquare(), { tabIndex: -1 }));
    this.#cells = Array.from({ length: rows }, () => Array.from({ length: cols }, newCell));
    this.#grid.replaceChildren(...this.#cells.map((cells) => withRole("row", make("div", {}, ...cells))));
    this.element.replaceChildren(this.#grid, this.#lines, this.#moving, this.#margins);
    this.element.style.setProperty("--rows", String(rows));
    this.element.style.setProperty("--cols", String(cols));
    this.#lines.setAttribute("viewBox", `0 0 ${cols} ${rows}`);
    this.selected = [0, 0];
    this.select(this.selected, hadFocus);
  }

  /** @param {Scene} scene */
  #drawMargins({ labels, has_rulers }) {
    const sides = Object.entries(labels).filter(([, text]) => text);
    this.#margins.replaceChildren(
      ...sides.map(([side, text]) =>
        make("div", { className: `label ${side}` }, make("span", { className: "unseen" }, `${side}: `), text),
      ),
    );
    if (has_rulers && !sides.length) {
      this.#margins.append(ruler("rows", this.rows), ruler("cols", this.cols));
    }
  }

  /**
   * The new board is already drawn. Copies of the old tiles travel over it, while the new ones wait unseen.
   * @param {Scene} previous
   * @param {[Cell, Cell][]} slides
   */
  #animate(previous, slides) {
    for (const animation of this.element.getAnimations({ subtree: true })) {
      animation.finish();
    }
    const sources = new Set(slides.map(([from]) => String(from)));
    const targets = slides.map(([, to]) => to);
    for (const cell of targets.filter((to) => !sources.has(String(to)))) {
      this.#travel(previous, cell, cell);
    }
    for (const [from, to] of slides) {
      this.#travel(previous, from, to);
    }
    const fresh = [...this.#grid.querySelectorAll(".merged")];
    for (const cell of new Set([...targets.map((to) => this.#at(to)), ...fresh])) {
      for (const part of cell.children) {
        part.animate({ opacity: [0, 0] }, SLIDE_MS);
      }
    }
    for (const cell of fresh) {
      cell.animate({ scale: [1, 1.12, 1] }, { delay: SLIDE_MS, duration: POP_MS });
    }
  }

  /** @param {Scene} previous @param {Cell} from @param {Cell} to */
  #travel(previous, from, to) {
    const square = previous.squares[from[0]][from[1]];
    if (square.text) {
      const tile = drawSquare({ ...square, styles: ["tile", "travelling"] });
      this.#moving.append(tile);
      const translate = [from, to].map(([row, col]) => `${col * 100}% ${row * 100}%`);
      tile.animate({ translate }, { duration: SLIDE_MS, easing: "ease-out", fill: "both" }).onfinish = () =>
        tile.remove();
    }
  }
}

/** @param {Square} square */
export function drawSquare(square) {
  const element = newSquare();
  paint(element, square);
  return element;
}

function newSquare() {
  return make("span", {}, ...["face", "text", "badge"].map((className) => make("span", { className })));
}

/** @param {HTMLElement} element @param {Square} square */
function paint(element, square) {
  const [, text, badge] = element.children;
  text.textContent = square.text;
  badge.textContent = square.badge;
  element.className = ["square", ...square.styles, ...(square.fill ? ["filled"] : [])].join(" ");
  element.style.setProperty("--fill", square.fill);
  element.style.setProperty("--digits", String(Math.max(square.text.length, 2)));
}

/** @param {string} role @param {HTMLElement} element */
function withRole(role, element) {
  element.setAttribute("role", role);
  return element;
}

/** @param {string} kind @param {number} length */
function ruler(kind, length) {
  const numbers = Array.from({ length }, (_, index) => make("span", {}, String(index + 1)));
  const element = make("div", { className: `ruler ${kind}` }, ...numbers);
  element.setAttribute("aria-hidden", "true");
  return element;
}

/** @param {string} name @param {Record<string, string>} attributes */
function shape(name, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) {
    element.setAttribute(key, value);
  }
  return element;
}
