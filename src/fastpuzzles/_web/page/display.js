// Makes the page show the session's state.

import { drawSquare } from "./board.js";
import { all, make, one } from "./dom.js";
import { gradeOf } from "./history.js";

/** @import { Board } from "./board.js" */
/** @import { Session } from "./session.js" */
/** @import { Cell, Reply, Setting, Tool } from "./types.js" */

/** @type {Map<string, string>} What each list was last built from, as JSON. */
const built = new Map();

/** @param {string} selector */
const element = (selector) => one(selector, HTMLElement);
/** @param {string} selector */
const button = (selector) => one(selector, HTMLButtonElement);

/** @param {Session} session @param {Board} board @param {[Cell, Cell][]} slides */
export function display(session, board, slides) {
  const { position, shown, scene } = session;
  const main = element("main");
  main.setAttribute("aria-busy", String(session.pending > 0));
  main.classList.toggle("searching", session.searching !== undefined);
  say("#warning", session.warning);
  if (!position || !shown || !scene) {
    say("#message", session.warning ? "" : "Loading the solver…");
    return;
  }
  Object.assign(main.dataset, { tab: position.tab, tone: shown.tone, typing: position.typing });
  say("#goal", shown.goal);
  say("#message", scene.caption);
  board.draw(scene, slides);
  showSteps(session);
  showTools(position, session.tool);
  showControls(session, position);
  showSettings(position.settings, session.pending === 0);
  rebuild("#rules", position.rules, () => position.rules.map((rule) => make("p", {}, rule)));
  say("#printed-rules", position.rules.join(" "));
}

/** A screen reader would repeat a text that was set again. @param {string} selector @param {string} text */
function say(selector, text) {
  const target = element(selector);
  if (target.textContent !== text) {
    target.textContent = text;
    target.closest("#words")?.scrollTo(0, 0);
  }
}

/**
 * Elements are replaced only if they would differ, so that they keep the focus and their values.
 * @param {string} selector
 * @param {unknown} source
 * @param {() => Node[]} build
 */
function rebuild(selector, source, build) {
  const key = JSON.stringify(source);
  if (built.get(selector) !== key) {
    built.set(selector, key);
    element(selector).replaceChildren(...build());
  }
}

/** @param {string} selector @param {string} attribute @param {string | undefined} value */
function markChosen(selector, attribute, value) {
  for (const choice of all(selector, HTMLButtonElement)) {
    choice.setAttribute(attribute, String(choice.value === value));
  }
}

/** Each of these buttons keeps its place while it is absent. @param {Session} session */
function showSteps({ advice, searching, position }) {
  const count = advice?.reply.scenes.length ?? 0;
  const step = advice?.step ?? 0;
  const hide = advice || position?.revealed_by;
  const present = { back: count > 1, next: count > 1, follow: advice?.reply.offer, hide, stop: searching };
  for (const [id, isPresent] of Object.entries(present)) {
    button(`#${id}`).classList.toggle("absent", !isPresent);
  }
  button("#back").disabled = step === 0;
  button("#next").disabled = step >= count - 1;
  say("#step", count > 1 ? `${step + 1}/${count}` : "");
}

/** @param {Reply} position @param {Tool | undefined} inHand */
function showTools({ tools, typing }, inHand) {
  const isSwipe = inHand?.gesture === "swipe";
  rebuild("#tools", tools, () => tools.map(toolButton));
  markChosen("#tools button", "aria-pressed", inHand?.value);
  element("#tools").hidden = isSwipe && tools.length === 1;
  element("#arrows").hidden = !isSwipe;
  element("#digits").hidden = typing !== "digits";
}

/** @param {Tool} tool */
function toolButton({ value, label, sample }) {
  const samples = sample ? [drawSquare(sample)] : [];
  samples[0]?.setAttribute("aria-hidden", "true");
  return make("button", { type: "button", value }, ...samples, label);
}

/** @param {Session} session @param {Reply} position */
function showControls({ history }, { tab, is_editing, grades }) {
  markChosen("nav button", "aria-current", tab);
  markChosen("#modes button", "aria-pressed", is_editing ? "edit" : "play");
  button("#undo").disabled = history.index === 0;
  button("#redo").disabled = history.index === history.links.length - 1;
  rebuild("#grade", [tab, grades], () => options(grades, gradeOf(tab)));
}

/** @param {Record<string, string>} labels @param {string} [chosen] */
function options(labels, chosen) {
  return Object.entries(labels).map(([value, label]) => new Option(label, value, false, value === chosen));
}

/** @param {Setting[]} settings @param {boolean} isSettled Whether no change of a setting can be under way. */
function showSettings(settings, isSettled) {
  const layout = settings.map(({ name, label, help, choices }) => [name, label, help, choices]);
  rebuild("#settings", layout, () => settings.map(settingRow));
  for (const { name, value, low, high } of isSettled ? settings : []) {
    const field = element(`#setting-${name}`);
    if (typeof value === "boolean") {
      Object.assign(field, { checked: value });
    } else if (typeof value === "string") {
      Object.assign(field, { value });
    } else if (!field.dataset.isHalfTyped) {
      Object.assign(field, { value, min: low, max: high });
    }
  }
}

/** @param {Setting} setting */
function settingRow({ name, label, value, help, choices }) {
  const id = `setting-${name}`;
  const field = settingField(value, choices);
  Object.assign(field, { id, name });
  field.setAttribute("aria-describedby", `${id}-help`);
  field.addEventListener("input", () => field.setAttribute("data-is-half-typed", "true"));
  field.addEventListener("change", () => field.removeAttribute("data-is-half-typed"));
  const explanation = make("p", { id: `${id}-help`, className: "help" }, help);
  return make("div", { className: "setting" }, make("label", { htmlFor: id }, label), field, explanation);
}

/** @param {Setting["value"]} value @param {Setting["choices"]} choices @returns {HTMLElement} */
function settingField(value, choices) {
  if (typeof value === "string") {
    return make("select", {}, ...options(choices));
  }
  return make("input", { type: typeof value === "boolean" ? "checkbox" : "number" });
}
