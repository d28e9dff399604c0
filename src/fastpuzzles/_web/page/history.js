// Each game's list of links for undo and redo, and the places where the browser keeps them.

import { unlessRefused } from "./dom.js";

/** @typedef {Readonly<{ links: string[], index: number }>} History */

const KEY = "fastpuzzles games";
const VERSION = 1;
const MAX_LINKS = 500;
const MAX_CHARACTERS = 500_000; // of one game, so that all four fit in the browser's quota
const RETRY_MS = 1000;

/** @type {Record<string, History>} They serve where the browser refuses storage, too. */
let played = {};
let addressRetry = 0;

/** @param {History | undefined} history @param {string} link @returns {History} */
export function extended(history, link) {
  if (history?.links[history.index] === link) {
    return history;
  }
  const earlier = history?.links.slice(0, history.index + 1) ?? [];
  const links = [...earlier, link].slice(-MAX_LINKS);
  while (links.length > 2 && links.join("").length > MAX_CHARACTERS) {
    links.shift();
  }
  return { links, index: links.length - 1 };
}

/** @returns {{ tab?: string, games?: Record<string, History>, grades?: Record<string, string> }} */
function stored() {
  const found = unlessRefused(() => JSON.parse(localStorage.getItem(KEY) ?? ""));
  return found?.version === VERSION ? found : {};
}

export function lastTab() {
  return stored().tab;
}

/** @param {string} tab @returns {History | undefined} */
export function historyOf(tab) {
  const history = played[tab] ?? stored().games?.[tab];
  return Array.isArray(history?.links) && typeof history.links[history.index] === "string" ? history : undefined;
}

/** @param {string} tab @param {History} history */
export function keep(tab, history) {
  played[tab] = history;
  store({ tab, games: { ...stored().games, [tab]: history } });
}

/** @param {string} tab */
export function gradeOf(tab) {
  return stored().grades?.[tab];
}

/** @param {string} tab @param {string} grade */
export function keepGrade(tab, grade) {
  store({ grades: { ...stored().grades, [tab]: grade } });
}

/** @param {object} changes */
function store(changes) {
  unlessRefused(() => localStorage.setItem(KEY, JSON.stringify({ ...stored(), ...changes, version: VERSION })));
}

/** @param {() => void} onChange It is called when another window has saved a game. */
export function watchOtherWindows(onChange) {
  window.addEventListener("storage", () => {
    played = {};
    onChange();
  });
}

/** @param {string} link @param {boolean} isNewEntry */
export function showInAddress(link, isNewEntry) {
  clearTimeout(addressRetry);
  const hash = `#${link}`;
  if (location.hash === hash) {
    return;
  }
  unlessRefused(() => window.history[isNewEntry ? "pushState" : "replaceState"](null, "", hash));
  // Browsers limit how often the address may change.
  if (location.hash !== hash) {
    addressRetry = setTimeout(showInAddress, RETRY_MS, link, isNewEntry);
  }
}
