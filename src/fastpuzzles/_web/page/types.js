// What the page and `calls.py` say to each other. `_record/messages.py` and `_scene/scene.py` explain the fields.

/**
 * @typedef {[number, number]} Cell
 * @typedef {{ text: string, styles: string[], spoken: string[], fill: string, badge: string }} Square
 * @typedef {{ path: string, style: string }} Line
 * @typedef {{ action: string } & Record<string, unknown>} Request
 */

/**
 * @typedef {object} Tool
 * @property {string} value
 * @property {string} label
 * @property {"cells" | "corners" | "swipe"} gesture
 * @property {Square | null} sample
 * @property {boolean} has_diagonals
 */

/**
 * @typedef {object} Scene
 * @property {Square[][]} squares
 * @property {Line[]} lines
 * @property {string} caption
 * @property {boolean} has_rulers
 * @property {Record<string, string>} labels
 */

/**
 * @typedef {object} Setting
 * @property {string} name
 * @property {string} label
 * @property {string | number | boolean} value
 * @property {string} help
 * @property {Record<string, string>} choices
 * @property {number} low
 * @property {number} high
 */

/**
 * @typedef {object} Reply
 * @property {string} tab
 * @property {string} link
 * @property {string} shared_link
 * @property {string} revealed_by
 * @property {string} goal
 * @property {Scene[]} scenes
 * @property {string} tone
 * @property {string} note
 * @property {string[]} rules
 * @property {Tool[]} tools
 * @property {Setting[]} settings
 * @property {Record<string, string>} grades
 * @property {"" | "digits" | "letters"} typing
 * @property {string} text
 * @property {string} python
 * @property {string} offer
 * @property {[Cell, Cell][]} slides
 * @property {boolean} is_editing
 * @property {boolean} is_judged
 * @property {boolean} is_partial
 * @property {string} [picture] The action `picture` replies with this alone.
 */

export {};
