// Joins the controls to the session. No rule of any puzzle is on this side: the package says what to show.

import { Board } from "./board.js";
import { display } from "./display.js";
import { one, onPress } from "./dom.js";
import { keepGrade, watchOtherWindows } from "./history.js";
import { Keyboard } from "./keyboard.js";
import { watchPointer } from "./pointer.js";
import { Session } from "./session.js";
import { watchSharing } from "./sharing.js";

// The style sheet reveals this notice after a while, so it needs none of the scripts that may have failed.
one("#stalled", HTMLElement).remove();

const board = new Board(one("#board", HTMLElement));
/** @type {Session} */
const session = new Session((slides = []) => display(session, board, slides));

onPress("nav button", ({ value }) => session.openTab(value));
onPress("#modes button[aria-pressed=false]", ({ value }) => session.act({ action: "mode", value }));
onPress("#tools button", ({ value }) => session.takeTool(value));
onPress("#arrows button", ({ value }) => session.play({ action: "slide", value }));
onPress("#hint", () => session.advise("hint"));
onPress("#answer", () => session.advise("answer"));
onPress("#undo", () => session.travel(-1));
onPress("#redo", () => session.travel(1));
onPress("#restart", () => session.act({ action: "restart" }));
onPress("#new", () => session.deal(grade.value));
onPress("#back", () => session.step(-1));
onPress("#next", () => session.step(1));
onPress("#follow", () => session.followHint());
onPress("#hide", () => session.hideAdvice());
onPress("#stop", () => session.stop());

one("#settings", HTMLElement).addEventListener("change", ({ target }) => {
  if (target instanceof HTMLInputElement && target.type === "checkbox") {
    session.act({ action: "set", name: target.name, value: target.checked ? "1" : "" });
  } else if (target instanceof HTMLInputElement || target instanceof HTMLSelectElement) {
    session.act({ action: "set", name: target.name, value: target.value });
  }
});

const grade = one("#grade", HTMLSelectElement);
grade.addEventListener("change", () => session.position && keepGrade(session.position.tab, grade.value));

new Keyboard(board, session).watch();
watchPointer(board, session);
watchSharing(session);
watchOtherWindows(() => session.adoptSavedGames());
window.addEventListener("popstate", () => session.openAddress());
session.openAddress();
