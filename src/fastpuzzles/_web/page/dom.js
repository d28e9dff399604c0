// Small helpers for using the browser.

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} kind
 * @returns {T[]}
 */
export function all(selector, kind) {
  return [...document.querySelectorAll(selector)].flatMap((element) => (element instanceof kind ? [element] : []));
}

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} kind
 * @returns {T}
 */
export function one(selector, kind) {
  const [element] = all(selector, kind);
  if (!element) {
    throw new Error(`the page has no ${selector}`);
  }
  return element;
}

/**
 * Try something that a browser may refuse, and that the page can do without.
 * @template T
 * @param {() => T} attempt
 */
export function unlessRefused(attempt) {
  try {
    return attempt();
  } catch {
    return undefined;
  }
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 */
export function make(tag, properties = {}, ...children) {
  const element = document.createElement(tag);
  Object.assign(element, properties);
  element.append(...children);
  return element;
}

/**
 * @param {string} selector
 * @param {(button: HTMLButtonElement) => void} respond
 */
export function onPress(selector, respond) {
  document.addEventListener("click", ({ target }) => {
    const button = target instanceof Element && target.closest(selector);
    if (button instanceof HTMLButtonElement) {
      respond(button);
    }
  });
}

/** Whether the event is in something that has its own use for keys. @param {Event} event */
export function isInField({ target }) {
  return target instanceof Element && target.closest("input:not([type=checkbox]), select, textarea, dialog") !== null;
}
