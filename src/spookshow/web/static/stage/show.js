// Puts events in the spotlight one at a time: the dice tumble, then the line, then any title card.

import { byId, make } from "../js/dom.js";
import { fitAll } from "./fit.js";
import { rattle, sting } from "./sound.js";

const HOLD = { line: 1100, roll: 2400, beforeCard: 1400, card: 2200 };
const TRAIL = 3;
// The table does not wait for the show: with more than this waiting it hurries, then skips.
const HURRY_PAST = 3;
const MOST_WAITING = 12;

let waiting = [];
let timer;

export function clear() {
  waiting = [];
  timer = clearTimeout(timer);
  byId("title-card").hidden = true;
  byId("title-card").replaceChildren();
  for (const id of ["spotlight", "trail"]) byId(id)?.replaceChildren();
}

/** Show how things stand, with no fanfare. */
export function recall(moments) {
  moments.slice(-MOST_WAITING).forEach(light);
}

export function perform(moments) {
  waiting.push(...moments);
  while (waiting.length > MOST_WAITING) {
    const lacking = (selector) => waiting.find((each) => !each.querySelector(selector));
    const dullest = lacking(".die, .great") ?? lacking(".great") ?? waiting[0];
    waiting = waiting.filter((each) => each !== dullest);
  }
  if (!timer) next();
}

function after(wait, then) {
  timer = setTimeout(then, waiting.length > HURRY_PAST ? wait / 2 : wait);
}

function next() {
  timer = undefined;
  byId("title-card").hidden = true;
  const moment = waiting.shift();
  if (!moment) return;
  const dice = moment.querySelectorAll(".die").length;
  moment.classList.add("fresh");
  light(moment);
  fitAll();
  if (dice) rattle(dice);
  if (moment.querySelector(".great")) after(dice ? HOLD.beforeCard : 0, () => raiseCard(moment));
  else after(dice ? HOLD.roll : HOLD.line, next);
}

// A roll stays up while what follows from it, such as its damage, is added underneath.
function follows(moment, lead) {
  if (lead?.dataset.version !== moment.dataset.version) return false;
  if (!moment.querySelector(".die")) return true;
  const { who, target } = moment.dataset;
  const same = [who, target].every((name) => !name || [lead.dataset.who, lead.dataset.target].includes(name));
  return same && lead.querySelector(".die") !== null;
}

function light(moment) {
  if (inScript(moment)) return;
  const [spotlight, trail] = [byId("spotlight"), byId("trail")];
  const shown = [...spotlight.children];
  const leaving = follows(moment, shown[0]) ? shown.slice(1, -1) : shown;
  for (const old of leaving) {
    trail.prepend(make("li", {}, old.querySelector(".line").textContent));
    old.remove();
  }
  while (trail.children.length > TRAIL) trail.lastChild.remove();
  spotlight.append(moment);
}

// An adventure's own text is on the stage already.
function inScript(moment) {
  const letters = (element) => element.textContent.replace(/\s/g, "");
  const line = letters(moment.querySelector(".line"));
  const told = [...document.querySelectorAll("#script, [data-told]")].map(letters).join("");
  return !moment.querySelector(".die") && told.includes(line.slice(-60));
}

function raiseCard(moment) {
  const card = byId("title-card");
  const parts = [...moment.querySelectorAll(".stars, .great, .line")];
  card.replaceChildren(make("div", {}, ...parts.map((part) => part.cloneNode(true))));
  card.hidden = false;
  sting();
  after(HOLD.card, next);
}
