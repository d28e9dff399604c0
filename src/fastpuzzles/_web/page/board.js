// Draws the scene that it is given. The cells are elements, and the lines lie between their fills and their text.

/** @import { Cell, Line, Scene, Square } from "./types.js" */

export class Board {
  #element;
  #grid = document.createElement("div");
  #overlay = shape("svg", { "aria-hidden": "true" });
  /** @type {HTMLElement[][]} */
  #cells = [];
  /** @type {Cell} The cell that keys act on. */
  cursor = [0, 0];

  /** @param {HTMLElement} element */
  constructor(element) {
    this.#element = element;
    this.#grid.role = "grid";
    this.#grid.ariaLabel = "The board";
    element.replaceChildren(this.#grid, this.#overlay);
    this.#layOut(6, 6);
  }

  get rows() {
    return this.#cells.length;
  }

  get cols() {
    return this.#cells[0].length;
  }

  /** @param {Cell} cell */
  has([row, col]) {
    return row >= 0 && row < this.rows && col >= 0 && col < this.cols;
  }

  /**
   * @param {Scene} scene
   * @param {string} tone
   */
  draw({ squares, lines }, tone) {
    if (squares.length !== this.rows || squares[0].length !== this.cols) {
      this.#layOut(squares.length, squares[0].length);
    }
    for (const [row, line] of squares.entries()) {
      for (const [col, square] of line.entries()) {
        fill(this.#cells[row][col], square, [row, col]);
      }
    }
    this.#element.dataset.tone = tone;
    this.#overlay.replaceChildren(...lines.map(drawLine));
  }

  /**
   * @param {number} rows
   * @param {number} cols
   */
  #layOut(rows, cols) {
    const hadFocus = this.#grid.contains(document.activeElement);
    this.#cells = Array.from({ length: rows }, () => Array.from({ length: cols }, newCell));
    this.#grid.replaceChildren(...this.#cells.map(newRow));
    this.#element.style.setProperty("--rows", String(rows));
    this.#element.style.setProperty("--cols", String(cols));
    this.#overlay.setAttribute("viewBox", `0 0 ${cols} ${rows}`);
    this.cursor = [0, 0];
    this.moveCursor(this.cursor, hadFocus);
  }

  /** @param {Cell} cell */
  moveCursor(cell, takesFocus = true) {
    this.#cursorElement.tabIndex = -1;
    this.cursor = cell;
    this.#cursorElement.tabIndex = 0;
    if (takesFocus) {
      this.#cursorElement.focus({ preventScroll: true });
    }
  }

  /** Show digits that are being typed at the cursor. @param {string} digits */
  showTyping(digits) {
    this.#cursorElement.dataset.typing = digits;
  }

  get #cursorElement() {
    return this.#cells[this.cursor[0]][this.cursor[1]];
  }

  /** Return where the pointer is, in rows and columns. @param {PointerEvent} event @returns {[number, number]} */
  pointOf(event) {
    const box = this.#grid.getBoundingClientRect();
    return [((event.clientY - box.top) / box.height) * this.rows, ((event.clientX - box.left) / box.width) * this.cols];
  }
}

function newCell() {
  const cell = document.createElement("div");
  cell.role = "gridcell";
  cell.tabIndex = -1;
  cell.append(document.createElement("span"), document.createElement("small"));
  return cell;
}

/** @param {HTMLElement[]} cells */
function newRow(cells) {
  const row = document.createElement("div");
  row.role = "row";
  row.append(...cells);
  return row;
}

/**
 * @param {HTMLElement} element
 * @param {Square} square
 * @param {Cell} cell
 */
function fill(element, square, [row, col]) {
  const [text, badge] = element.children;
  text.textContent = square.text;
  badge.setAttribute("data-badge", square.badge);
  element.className = square.styles.join(" ");
  element.ariaLabel = [`row ${row + 1}, column ${col + 1}`, ...square.spoken].join(", ");
  element.style.setProperty("--fill", square.fill);
  element.style.setProperty("--digits", String(Math.max(square.text.length, 2)));
}

/**
 * @param {string} name
 * @param {Record<string, string>} attributes
 */
function shape(name, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) {
    element.setAttribute(key, value);
  }
  return element;
}

/** @param {Line} line */
function drawLine({ path, style }) {
  return shape("path", { class: style, d: path });
}
