// How a board comes in and goes out: paste, share, save and print.

import { all, isInField, make, one, onPress } from "./dom.js";

/** @import { Session } from "./session.js" */

const LINK = /^(?:https?:\/\/[^\s#]*#|#?(?=v=\d))(\S+)$/;
const DOWNLOAD_MS = 60_000;

/** @param {Session} session */
export function watchSharing(session) {
  watchPaste(session);
  guardDialogs();
  onPress("#open-share", () => share(session));
  onPress("[data-copy]", (button) => copy(one(`#${button.dataset.copy}`, HTMLTextAreaElement)));
  onPress("[data-close]", (button) => button.closest("dialog")?.close());
  onPress("#picture", () => session.drawPicture((svg) => download(svg, `${session.position?.tab}.svg`)));
  onPress("#print", () => print());
  for (const dialog of all("dialog", HTMLDialogElement)) {
    // Firefox would send every later paste to the selection in the closed dialog.
    dialog.addEventListener("close", () => getSelection()?.removeAllRanges());
  }
}

/** If the first tap of a double tap opens or closes a dialog, the second would hit whatever is then under it. */
function guardDialogs() {
  let wasOpen = false;
  /** @param {MouseEvent} event */
  function guard(event) {
    const isOpen = document.querySelector("dialog[open]") !== null;
    if (event.detail <= 1) {
      wasOpen = isOpen;
    } else if (isOpen !== wasOpen) {
      event.preventDefault();
      event.stopPropagation();
    }
  }
  document.addEventListener("click", guard, { capture: true });
}

/** @param {Session} session */
function watchPaste(session) {
  const dialog = one("#paste", HTMLDialogElement);
  const field = one("#paste textarea", HTMLTextAreaElement);

  /** @param {string} text */
  function read(text) {
    const link = LINK.exec(text.trim());
    if (link) {
      session.openLink(link[1]);
    } else {
      session.act({ action: "paste", value: text });
    }
  }

  onPress("#open-paste", () => {
    dialog.showModal();
    field.select();
  });
  dialog.addEventListener("submit", (event) => {
    event.preventDefault();
    dialog.close();
    read(field.value);
    scrollTo(0, 0);
  });
  document.addEventListener("paste", (event) => {
    const table = tableAsJson(event.clipboardData?.getData("text/html") ?? "");
    const text = table || event.clipboardData?.getData("text/plain");
    if (dialog.open && table) {
      event.preventDefault();
      field.value = table;
    } else if (text && !document.querySelector("dialog[open]") && !(isInField(event) && isTypingInField())) {
      event.preventDefault();
      read(text);
    }
  });
}

/** The target of a paste may be a field in a dialog that has since closed. */
function isTypingInField() {
  return document.activeElement instanceof HTMLInputElement;
}

/** A table's plain text lacks its empty rows. Return "" if there is no table. @param {string} html */
function tableAsJson(html) {
  const table = new DOMParser().parseFromString(html, "text/html").querySelector("table");
  const rows = [...(table?.rows ?? [])].map((row) =>
    [...row.cells].flatMap((cell) => [cell.textContent?.trim() ?? "", ...Array(cell.colSpan - 1).fill("")]),
  );
  return rows.length ? JSON.stringify(rows) : "";
}

/** @param {Session} session */
function share({ position }) {
  if (position) {
    const link = new URL(`#${position.shared_link}`, location.href).href;
    for (const [name, value] of Object.entries({ link, text: position.text, python: position.python })) {
      one(`#as-${name}`, HTMLTextAreaElement).value = value;
    }
    one("#copied", HTMLElement).textContent = "";
    one("#share", HTMLDialogElement).showModal();
  }
}

/** @param {HTMLTextAreaElement} field */
async function copy(field) {
  const status = one("#copied", HTMLElement);
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    status.textContent = "Copied.";
  } catch {
    status.textContent = "This browser would not copy it. It is selected, for you to copy.";
  }
}

/** @param {string} svg @param {string} name */
function download(svg, name) {
  const href = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}
