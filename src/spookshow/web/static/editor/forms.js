// Draws any form that the server describes: its usual fields first, and the rest on asking.

import { make } from "../js/dom.js";
import { control, inserts, makers } from "./controls.js";
import { danger } from "./danger.js";
import { aOrAn, box, button } from "./elements.js";
import { nounOf } from "./links.js";
import { addTo, collection, takeOut } from "./lists.js";
import { picture } from "./pictures.js";
import { fresh } from "./slots.js";
import { redraw, revealed, showing, unfolded, watch, withRole } from "./view.js";

const GROUPS = ["list", "map", "form", "one_of", "picture"];
let made = 0;

function applies({ field, parent }) {
  const isFilled = (name) => parent.at(name)?.isFilled;
  return (field.given?.some(isFilled) ?? true) && !field.unless?.some(isFilled);
}

function isShown(slot) {
  if (slot.isFilled) revealed.add(slot.key);
  const isUsual = slot.field.shown === "always" || (slot.field.shown === "on its card" && slot.parent.isCard);
  return slot.isFilled || (applies(slot) && (isUsual || revealed.has(slot.key)));
}

/** On a card itself (`atTop`), what else it may have is always in view. */
export function form(slot, { atTop = false, fields = slot.children } = {}) {
  const slots = fields.filter(({ field }) => field.shown !== "never");
  const places = slots.map((each) => {
    const place = box("div", `field as-${each.shape.kind}`);
    place.dataset.field = each.field.name;
    return watch(place, () => {
      place.hidden = !isShown(each) && !place.contains(document.activeElement);
      if (!place.hidden && !place.firstChild) fill(place, each);
    });
  });
  const offers = slots.map((each) => {
    const offer = button(each.field.label, "plus", () => ask(each), "offered");
    if (each.field.hint) offer.title = each.field.hint;
    return watch(offer, () => (offer.hidden = isShown(each) || !applies(each)));
  });
  const isInView = (at) => slots[at].field.shown === "offered" && !atTop;
  return box("div", "form", places, slot.strays.map(stray), offers.filter((_, at) => isInView(at)), more(slot, offers.filter((_, at) => !isInView(at)), atTop));
}

function more(slot, offers, atTop) {
  const key = `more ${slot.key}`;
  const row = box("div", "more", atTop && box("h3", "eyebrow", "Add to it"), offers);
  const toggle = button("More", "more", () => (unfolded.delete(key) || unfolded.add(key), update()), "quiet toggle");
  const update = () => {
    const isSpent = offers.every((each) => each.hidden);
    row.hidden = isSpent || !(atTop || unfolded.has(key));
    toggle.hidden = isSpent || atTop;
    toggle.ariaExpanded = String(!row.hidden);
  };
  return [toggle, watch(row, update)];
}

/** Asking for a list or a roll makes its first entry too. */
function ask(slot) {
  revealed.add(slot.key);
  unfolded.delete(`more ${slot.parent.key}`);
  const { kind, of } = slot.shape;
  if (slot.mayBeBlank) slot.set(fresh(slot.shape));
  if ((kind === "list" || kind === "map") && ["form", "one_of"].includes(of.kind)) return addTo(slot);
  redraw(slot);
}

function fill(place, slot) {
  showing(place, slot);
  const { shape, field } = slot;
  if (shape.kind === "unknown") return place.append(stray(slot));
  if (!GROUPS.includes(shape.kind)) return place.append(...labelled(slot, field.label, field.hint));
  if (slot.mayBeBlank && !slot.isFilled) {
    place.classList.add("absent");
    return place.append(button(`Add ${aOrAn(nounOf(slot))}`, "plus", () => ask(slot)));
  }
  // An item is most often just its name, and needs no heading over that.
  if (shape.kind === "form" && slot.at(shape.short)?.field.label === field.label) return place.append(form(slot));
  const legend = box("legend", "", field.label);
  const remove = slot.mayBeBlank && withRole(button(`Remove the ${nounOf(slot)}`, "close", () => drop(slot), "quiet bare dismiss"), "remove");
  place.append(box("fieldset", "", legend, field.hint && box("p", "hint", field.hint), contents(slot), remove));
  if (field.name === "foes" && slot.path.length === 3 && slot.path[0] === "scenes") place.append(danger(slot));
}

/** What followed only from a roll goes with it. */
function drop(slot) {
  takeOut(slot, nounOf(slot), () => {
    slot.set(undefined);
    for (const each of slot.parent.children) if (each.field.given?.includes(slot.field.name) && !applies(each)) each.set(undefined);
  });
  revealed.delete(slot.key);
  redraw(slot.field.shown === "always" ? slot : slot.parent);
}

/** Any slot's controls, with no heading. */
export function contents(slot) {
  const { kind } = slot.shape;
  if (kind === "picture") return picture(slot);
  return kind === "list" || kind === "map" ? collection(slot) : form(slot);
}

export function labelled(slot, label, hint) {
  const input = control(slot);
  const note = hint && make("p", { className: "hint", id: `hint-${++made}` }, hint);
  if (note) input.setAttribute("aria-describedby", note.id);
  input.id = `control-${++made}`;
  if (input.type === "checkbox") return [box("label", "pick", input, label), note].filter(Boolean);
  return [make("label", { htmlFor: input.id }, label), input, note, inserts(slot.field, () => input), makers(slot)].filter(Boolean);
}

/** What no form can show is kept until it is taken out. */
function stray(slot) {
  const takeAway = () => (takeOut(slot, "field"), redraw(slot.parent));
  const said = typeof slot.value === "string" ? `: ${slot.value}` : "";
  const words = box("span", "", `“${slot.field.label}” came with the file, and has no place here${said}`);
  return showing(box("div", "field stray", box("div", "strip", words, button("Take it out", "trash", takeAway))), slot);
}
