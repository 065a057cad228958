// Lists and maps: of words, of numbers by name, of small forms, and of cards that fold up.

import { make } from "../js/dom.js";
import { control, thingsOf } from "./controls.js";
import { draft, tellGone } from "./draft.js";
import { aOrAn, box, button, capital, spaced } from "./elements.js";
import { faceFor, pickFace } from "./faces.js";
import { contents, form, labelled } from "./forms.js";
import { addCard, leadsTo, nounOf, titleOf } from "./links.js";
import { fresh, freshAs, optionFor, same } from "./slots.js";
import { foldAll, redraw, showing, unfolded, watch, withRole } from "./view.js";
import { keyField, pairs, words } from "./words.js";

export function collection(slot) {
  const { kind, of, keys } = slot.shape;
  if (kind === "map" && keys.kind === "choice" && of.kind === "number") return scores(slot);
  if (kind === "map" && of.kind !== "form") return pairs(slot);
  if (of.kind === "choice") return ticks(slot);
  if (["line", "text"].includes(of.kind) && slot.field.names !== "who") return words(slot);
  const add = withRole(button(`Add ${aOrAn(slot.field.names === "who" ? "name" : nounOf(slot))}`, "plus", () => addTo(slot), "add"), "add");
  add.disabled = slot.isFull;
  return box("div", "entry-list", slot.entries.map(entry), add);
}

export function addTo(slot) {
  if (slot.field.entries === "faces") return pickFace(slot);
  const added = slot.shape.kind === "map" ? addCard(slot) : slot.add(fresh(slot.shape.of, slot.field));
  unfolded.add(added.key);
  redraw(added, "first");
}

/** Remove something. If there was anything in it, say so, with the way back. */
export function takeOut(slot, noun, remove = () => slot.set(undefined)) {
  const isWork = JSON.stringify(slot.value ?? "").length > 60;
  remove();
  if (isWork) tellGone(`The ${noun} is gone.`);
}

function entry(slot) {
  const { field, parent, shape } = slot;
  const name = `${nounOf(slot)} ${slot.position + 1}`;
  const folds = field.entries === "cards" || parent.shape.kind === "map";
  const remove = () => (takeOut(slot, nounOf(slot)), foldAll(parent), redraw(parent, "add"));
  const raise = () => (foldAll(parent), redraw(slot.move(slot.position - 1), "raise"));
  const tools = box(
    "div",
    "entry-tools",
    slot.position > 0 && (folds || shape.kind === "one_of") && withRole(button(`Move ${name} up`, "down", raise, "quiet bare up"), "raise"),
    withRole(button(`Remove ${name}`, "close", remove, "quiet bare"), "remove"),
  );
  const parts = folds ? folding(slot, tools) : [field.entries === "faces" && faceFor(slot), body(slot), tools];
  const made = showing(box("div", folds ? "entry folding" : "entry", parts), slot);
  made.setAttribute("role", "group");
  made.setAttribute("aria-label", capital(name));
  return made;
}

function body(slot) {
  const { kind } = slot.shape;
  if (kind === "one_of") return effect(slot);
  if (kind === "form" && !slot.standsAlone) return form(slot);
  if (["list", "map", "picture"].includes(kind)) return contents(slot);
  if (slot.standsAlone) return box("div", "form", box("div", "field as-line", labelled(slot, capital(nounOf(slot)))));
  const input = control(slot);
  input.setAttribute("aria-label", slot.field.label);
  return input;
}

function folding(slot, tools) {
  const isOpen = unfolded.has(slot.key);
  const toggle = withRole(button("", "next", () => (unfolded.delete(slot.key) || unfolded.add(slot.key), redraw(slot, "fold")), "quiet fold"), "fold");
  toggle.ariaExpanded = String(isOpen);
  watch(toggle, () => {
    const to = leadsTo(slot).map((word) => thingsOf("scene").find(([id]) => same(id, word))?.[1] ?? spaced(word));
    toggle.lastChild.replaceChildren(box("b", "", titleOf(slot)), to.length ? box("small", "", `Leads to ${to.join(", or ")}`) : "");
  });
  return [box("header", "", toggle, tools), isOpen && slot.parent.shape.kind === "map" && keyField(slot), isOpen && form(slot)];
}

function effect(slot) {
  const { shape } = slot;
  const current = optionFor(shape, slot.long[slot.keyFor(shape.short)]);
  const options = (usual) => shape.options.filter((each) => Boolean(each.usual) === usual).map(({ label, value }) => new Option(label, value));
  const menu = make("select", {}, ...(current ? [] : [new Option("Choose…", "")]), ...options(true), make("optgroup", { label: "Everything else" }, ...options(false)));
  menu.value = current?.value ?? "";
  menu.onchange = () => {
    const option = optionFor(shape, menu.value);
    // Whom it befalls, and whatever else the new effect has too, stays as it was.
    const fits = ({ name, shape: { kind } }) => name !== shape.short && slot.at(name)?.shape.kind === kind && slot.at(name).isFilled;
    const kept = draft.kit.forms[option.form].filter(fits).map(({ name }) => [name, slot.at(name).value]);
    slot.set({ ...freshAs(shape, option), ...Object.fromEntries(kept) });
    foldAll(slot);
    redraw(slot);
  };
  const drawn = form(slot);
  drawn.prepend(box("div", "field as-choice", box("label", "", "What happens", menu)));
  return drawn;
}

function ticks(slot) {
  const { of } = slot.shape;
  const boxes = of.options.map((option) => {
    const isIt = (word) => optionFor(of, word) === option;
    const input = make("input", { type: "checkbox", value: option.value, checked: slot.long.some(isIt) });
    input.onchange = () => slot.set([...slot.long.filter((word) => !isIt(word)), ...(input.checked ? [option.value] : [])]);
    return box("label", "pick", input, box("span", "", option.label, option.hint && box("small", "", option.hint)));
  });
  const strays = slot.entries.filter((each) => !optionFor(of, each.value));
  return box("div", "grid", boxes, strays.map((each) => button(`Take out “${each.value}”`, "trash", () => (each.set(undefined), redraw(slot)))));
}

function scores(slot) {
  const { keys } = slot.shape;
  const known = keys.options.map(({ value, label }) => [slot.entry(slot.keyFor(value)), label]);
  const strays = slot.entries.filter((each) => !optionFor(keys, each.step)).map((each) => [each, each.step]);
  return box("div", "form scores", [...known, ...strays].map(([each, label]) => showing(box("div", "field as-number", labelled(each, label)), each)));
}
