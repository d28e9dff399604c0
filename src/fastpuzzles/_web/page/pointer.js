// Turns a finger or a mouse on the board into taps, strokes and swipes.

/** @import { Board } from "./board.js" */
/** @import { Gesture, Session } from "./session.js" */
/** @import { Cell, Tool } from "./types.js" */

// In cells. A diagonal passes 0.71 from the middles beside it, so it may stray by 0.3, and a straight drag by 0.4.
const REACH = 0.4;
const TAP_SLACK = 0.3;
const SAMPLE_STEP = 0.05;
const SWIPE_PIXELS = 24;

/** @param {Cell} one @param {Cell} other */
function distance(one, other) {
  return Math.hypot(one[0] - other[0], one[1] - other[1]);
}

class Stroke {
  #board;
  #session;
  #tool;
  #start;
  #last;
  /** @type {Cell[]} */
  #points;
  /** @type {Gesture} */
  #gesture = {};
  #isTap = true;

  /** @param {Board} board @param {Session} session @param {Tool} tool @param {PointerEvent} event */
  constructor(board, session, tool, event) {
    this.#board = board;
    this.#session = session;
    this.#tool = tool;
    this.#start = board.pointOf(event);
    this.#last = this.#start;
    this.#points = [this.#nearest(this.#start).point];
  }

  get #isOnCorners() {
    return this.#tool.gesture === "corners";
  }

  /** @param {Cell} place @returns {{ point: Cell, isNear: boolean }} */
  #nearest(place) {
    const middle = this.#isOnCorners ? 0 : 0.5;
    const [row, col] = place.map((value) => Math.round(value - middle));
    const isNear = !this.#tool.has_diagonals || distance(place, [row + middle, col + middle]) <= REACH;
    return { point: [row, col], isNear };
  }

  /** @param {PointerEvent} event */
  move(event) {
    const [from, to] = [this.#last, this.#board.pointOf(event)];
    this.#isTap &&= distance(this.#start, to) < TAP_SLACK;
    if (this.#isTap) {
      return;
    }
    this.#last = to;
    const known = this.#points.length;
    // A fast drag reports few places, so the way between them is filled in.
    const samples = Math.ceil(distance(from, to) / SAMPLE_STEP);
    for (let sample = 1; sample <= samples; sample++) {
      const share = sample / samples;
      this.#pass([from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share]);
    }
    if (this.#points.length > known) {
      this.#session.play({ action: "stroke", tool: this.#tool.value, points: [...this.#points] }, this.#gesture);
    }
  }

  /** @param {Cell} place */
  #pass(place) {
    const { point, isNear } = this.#nearest(place);
    if (isNear && this.#board.has(point, this.#isOnCorners) && String(point) !== String(this.#points.at(-1))) {
      this.#points.push(point);
    }
  }

  end() {
    /** @type {Cell} */
    const cell = [Math.floor(this.#start[0]), Math.floor(this.#start[1])];
    const isInSameCell = String(this.#last.map(Math.floor)) === String(cell);
    if (this.#points.length === 1 && isInSameCell && this.#board.has(cell)) {
      this.#board.select(cell);
      this.#session.play({ action: "tap", tool: this.#tool.value, cell });
    }
  }
}

class Swipe {
  #session;
  #start;
  #isDone = false;

  /** @param {Session} session @param {PointerEvent} event */
  constructor(session, event) {
    this.#session = session;
    this.#start = event;
  }

  /** @param {PointerEvent} event */
  move(event) {
    const right = event.clientX - this.#start.clientX;
    const down = event.clientY - this.#start.clientY;
    // While it is nearly diagonal, the rest of the swipe may yet tell.
    if (Math.abs(Math.abs(right) - Math.abs(down)) >= SWIPE_PIXELS) {
      this.end(event);
    }
  }

  /** @param {PointerEvent} event */
  end(event) {
    const right = event.clientX - this.#start.clientX;
    const down = event.clientY - this.#start.clientY;
    if (!this.#isDone && Math.hypot(right, down) >= SWIPE_PIXELS) {
      this.#isDone = true;
      const across = right > 0 ? "right" : "left";
      const along = down > 0 ? "down" : "up";
      this.#session.play({ action: "slide", value: Math.abs(right) > Math.abs(down) ? across : along });
    }
  }
}

/** @param {Board} board @param {Session} session */
export function watchPointer(board, session) {
  const { element } = board;
  /** @type {Stroke | Swipe | undefined} */
  let drag;

  element.addEventListener("pointerdown", (event) => {
    const { tool } = session;
    drag = undefined; // a second finger means a pinch
    if (tool && event.isPrimary && event.button === 0 && board.has(board.pointOf(event))) {
      element.setPointerCapture(event.pointerId);
      drag = tool.gesture === "swipe" ? new Swipe(session, event) : new Stroke(board, session, tool, event);
    }
  });
  element.addEventListener("pointermove", (event) => {
    const moves = event.getCoalescedEvents?.() ?? [];
    for (const move of moves.length ? moves : [event]) {
      drag?.move(move);
    }
  });
  element.addEventListener("pointerup", (event) => {
    drag?.move(event);
    drag?.end(event);
    drag = undefined;
  });
  element.addEventListener("pointercancel", () => {
    drag = undefined;
  });
}
