// The list of every card, by section.

import { byId } from "../js/dom.js";
import { draft } from "./draft.js";
import { aOrAn, box, button, counted, icon, link, refill } from "./elements.js";
import { faceOf, ownFace } from "./faces.js";
import { addCard, addressOf, cardAt, nounOf, parts, titleOf } from "./links.js";
import { backdropOf } from "./pictures.js";
import { root } from "./slots.js";
import { visit } from "./view.js";

const MOST_FACES = 3;
// A row is made again only when what it shows has changed, so its pictures never flicker.
let rows = new Map();
const sections = [];

function row(card, problems, kept) {
  const foes = card.parent && card.at("foes")?.entries.slice(0, MOST_FACES).map(faceOf);
  const picture = card.at("backdrop") && card.at("title") ? backdropOf(card) : card.at("face")?.shape.picture ? ownFace(card) : null;
  const mark = problems && box("span", "chip warn", icon("warning"), String(problems), box("span", "unseen", ` ${counted(problems, "problem").split(" ")[1]}`));
  const made = link(addressOf(card.path), "button stub", picture, box("span", "name", titleOf(card)), foes?.length && box("span", "foes", foes), mark);
  const look = made.outerHTML;
  kept.set(look, rows.get(look) ?? box("li", "", made));
  return kept.get(look);
}

export function drawOutline() {
  const counts = new Map();
  for (const { key } of draft.review.problems.map(({ path }) => cardAt(path))) counts.set(key, (counts.get(key) ?? 0) + 1);
  const kept = new Map();
  [root(), ...parts()].forEach((part, at) => {
    const section = (sections[at] ??= heading(part));
    const wanted = (part.isSection ? part.entries : [part]).map((card) => row(card, counts.get(card.key), kept));
    refill(section.querySelector("ul"), wanted);
    if (part.isSection) section.querySelector("button").disabled = part.isFull;
  });
  rows = kept;
}

function heading(part) {
  const add = () => button(`Add ${aOrAn(nounOf(part))}`, "plus", () => visit(addCard(part).path), "quiet add");
  const section = box("section", "", part.isSection && box("h2", "eyebrow", part.field.label), box("ul", "plain"), part.isSection && add());
  const outline = byId("outline");
  if (part.path.length < 2) return outline.appendChild(section);
  // The sections of a form at the top are many and seldom wanted, so they fold away together.
  const { field, isFilled } = part.parent;
  if (outline.lastChild.dataset.field !== field.name) {
    const fold = outline.appendChild(box("details", "", box("summary", "", field.label)));
    Object.assign(fold, { open: isFilled || !root().at("scenes") }).dataset.field = field.name;
  }
  return outline.lastChild.appendChild(section);
}
