// Where there is no stage, the great moments fill a player's phone for as long as it takes to read them.

import { byId, make } from "./js/dom.js";
import { live } from "./js/live.js";

const [GLANCE, A_LETTER, MOST_WAITING] = [900, 25, 3];
const BUSY = "dialog[open], textarea:focus, input:focus";
// The story's own panel makes enough of these.
const TOLD_ELSEWHERE = /^(story_|paused|sequel)/;
const isPhone = matchMedia("(max-width: 999px)");

let waiting = [];
let timer;

function faceOf(name) {
  return name && document.querySelector(`#main [data-about="${CSS.escape(name)}"] .face`)?.cloneNode(true);
}

function clear() {
  waiting = [];
  showNext();
}

function showNext() {
  timer = clearTimeout(timer);
  byId("great-moment")?.remove();
  // The form that caused it is about to close. Anyone busy for longer is left in peace.
  if (waiting.length && document.querySelector(BUSY)) return void (timer = setTimeout(clear, GLANCE));
  const event = waiting.shift();
  if (!event) return;
  const face = faceOf(event.target) || faceOf(event.who) || "";
  const parts = [face, make("b", {}, event.card), make("p", { dir: "auto" }, event.line), make("small", {}, "Tap to go on")];
  // Screen readers have been told already. A tap only clears it, and never reaches a button behind.
  document.body.append(make("div", { id: "great-moment", ariaHidden: "true", onclick: showNext }, ...parts));
  timer = setTimeout(showNext, GLANCE + A_LETTER * event.line.length);
}

document.addEventListener("spookshow:frame", ({ detail: { events } }) => {
  const isCut = live.paused || events.some(({ kind }) => kind === "undone");
  if (isCut || !byId("no-stage") || !isPhone.matches) return clear();
  const great = events.filter(({ card, kind, undone }) => card && !undone && !TOLD_ELSEWHERE.test(kind));
  waiting = [...waiting, ...great].slice(-MOST_WAITING);
  if (!timer) showNext();
});
document.addEventListener("close", () => byId("great-moment") || showNext(), true);
