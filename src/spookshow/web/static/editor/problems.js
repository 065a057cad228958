// What the server found wrong: on the fields that it belongs to, and as a checklist.

import { byId } from "../js/dom.js";
import { draft } from "./draft.js";
import { box, button, counted, icon, link, refill } from "./elements.js";
import { addCard, addressOf, cardAt, linkInOrder, titleOf, unlinkedScenes } from "./links.js";
import { root, same } from "./slots.js";
import { redraw, visit } from "./view.js";

const MOST_LISTED = 6;
const VERDICTS = { gm: "Ready for a GM", ready: "Ready to play" };
let made = 0;

/** How far a slot's path goes along a problem's, or -1. A lone list entry may have no index. */
function depth(own, path) {
  let at = 0;
  for (const step of own) {
    if (at < path.length && same(step, path[at])) at += 1;
    else if (step !== 0 || typeof path[at] === "number" || at === path.length) return -1;
  }
  return own.length;
}

/** The deepest thing on the card that a path leads through. */
export function placeOf(path) {
  const places = [...byId("card").querySelectorAll(".placed:not([hidden])")].map((each) => [each, depth(each.place.path, path)]);
  return places.reduce((best, each) => (each[1] > best[1] ? each : best), [null, -1])[0];
}

/** The slots that a path leads through, below its card. */
function along(path) {
  const found = [];
  let slot = cardAt(path);
  for (const step of path.slice(slot.path.length)) {
    if (slot.shape.kind === "list" && typeof step !== "number") slot = slot.entry(0);
    slot = slot.shape.of ? slot.entry(step) : slot.children.find((each) => same(each.step, step));
    if (!slot) break;
    found.push(slot);
  }
  return found;
}

/** The server names a field as a file does, which need not be its label here. */
function worded({ path, message }) {
  const { field } = along(path).at(-1) ?? {};
  return field ? message.replace(/^“(.*?)”/, (whole, name) => (same(name, field.name) ? `“${field.label}”` : whole)) : message;
}

/** Its card, and the part of the card if that has parts of its own. */
function whereabouts(path) {
  const [part, ...inner] = along(path);
  if (part?.isSection) return part.field.label;
  return [titleOf(cardAt(path)), inner.length && part.field.label].filter(Boolean).join(" › ");
}

export function markProblems(card) {
  const found = new Map();
  for (const problem of draft.review.problems) {
    const place = cardAt(problem.path).key === card.key && placeOf(problem.path);
    if (place) found.set(place, [...(found.get(place) ?? []), worded(problem)]);
  }
  for (const place of byId("card").querySelectorAll(".placed")) {
    const words = [...new Set(found.get(place))].join(" ");
    const old = place.querySelector(":scope > .problem");
    if ((old?.textContent ?? "") === words) continue;
    const note = words && Object.assign(box("p", "problem", icon("warning"), words), { id: `problem-${++made}` });
    const input = place.querySelector(":scope > :is(input, textarea, select)");
    old?.remove();
    if (note) place.matches("article") ? place.firstChild.after(note) : place.append(note);
    if (!input) continue;
    input.ariaInvalid = note ? "true" : null;
    input.setAttribute("aria-describedby", [...place.querySelectorAll(":scope > p[id]")].map((each) => each.id).join(" "));
  }
}

function listed(problems) {
  const rows = problems.slice(0, MOST_LISTED).map(({ path, message }) => {
    const card = cardAt(path);
    const row = link(addressOf(card.path), "button quiet finding", box("span", "", box("b", "", whereabouts(path)), box("small", "", worded({ path, message }))));
    row.dataset.path = JSON.stringify(path);
    return box("li", "", row);
  });
  const rest = problems.length - rows.length;
  return problems.length > 0 && box("ul", "plain", rows, rest > 0 && box("li", "hint", `And ${rest} more.`));
}

export function drawChecklist() {
  const { problems, director, status } = draft.review;
  byId("verdict").replaceChildren(icon(problems.length ? "warning" : "tick"), VERDICTS[status] ?? `${counted(problems.length, "thing")} to mend`);
  byId("verdict").className = problems.length ? "warn" : "good";
  // One thing at a time, and only once a GM could run it.
  const next = !problems.length && director.find(({ met }) => !met);
  const needs = director.map((each) => {
    const line = box("p", "need", icon(each.met ? "tick" : "minus"), box("span", "unseen", each.met ? "Done: " : "To do: "), each.need);
    return box("li", each.met ? "met" : "unmet", line, each === next && listed(each.problems));
  });
  const mayLink = status !== "ready" && root().at("scenes") && unlinkedScenes().length > 0;
  const parts = [
    listed(problems),
    needs.length && box("h3", "eyebrow", "To play it with no GM"),
    needs.length && box("ul", "plain needs", needs),
    mayLink && button("Link the scenes in order", "next", () => (linkInOrder(), redraw(), byId("checks").focus())),
  ];
  refill(byId("checks").lastElementChild, parts.filter(Boolean));
}

byId("checks").tabIndex = -1;
byId("checks").addEventListener("click", (event) => {
  const path = event.target.closest("[data-path]")?.dataset.path;
  if (!path) return;
  event.preventDefault();
  // A section that is empty has no card to go to, until it is given one.
  const [part] = along(JSON.parse(path));
  visit(part?.isSection && !part.isFilled ? addCard(part).path : JSON.parse(path));
});
