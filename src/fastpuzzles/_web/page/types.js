// The messages between the page and the package. _web/calls.py writes the replies.

/** @typedef {[row: number, col: number]} Cell */

/** @typedef {{ action: string, [field: string]: unknown }} Request */

/** @typedef {{ text: string, styles: string[], spoken: string[], fill: string, badge: string }} Square */

/** @typedef {{ path: string, style: string }} Line */

/** @typedef {{ squares: Square[][], lines: Line[], caption: string }} Scene */

/**
 * @typedef {object} Reply
 * @property {string} link All that is on the board, as the fragment of the address.
 * @property {Scene[]} scenes Several, if there are steps to go through.
 * @property {string} tone
 * @property {string[]} tags They choose the controls. The first names the view.
 * @property {Record<string, string | number | boolean>} settings
 * @property {string[]} rules
 * @property {boolean} is_judged Whether to ask `judge` about this board.
 * @property {boolean} is_partial Whether more time might tell more.
 * @property {string} offer The link in which a hint has been followed.
 * @property {string} note
 * @property {string} picture
 * @property {string} text
 * @property {string} python
 */

export {};
