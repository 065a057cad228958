// The control for a single value: text, a number, a tick or a choice.

import { byId, make } from "../js/dom.js";
import { draft } from "./draft.js";
import { box, button, capital, spaced } from "./elements.js";
import { addCard, following, mentions, mentionsOf, nounOf, ownThings, storyCards, titleOf, wordsFor } from "./links.js";
import { isEmpty, keyword, optionFor, root, same } from "./slots.js";
import { redraw, revealed, visit, watch } from "./view.js";

const BY_NAME = "\0";

/** What must be one of a known few is picked. Anything else is typed, with suggestions. */
export const isPicked = (kind) => Boolean(draft.kit.things[kind]?.picked);
export const inWords = (shape, word) => (shape.keyword ? spaced(word ?? "") : String(word ?? "").trim());

/** `[word, label, ...other words for it]` for each thing of a kind. */
export function thingsOf(kind) {
  if (kind === "scene" || kind === "ending") {
    const cards = storyCards().filter((each) => kind === "scene" || each.field.name === "endings");
    return cards.map((each) => [each.step.trim(), (each.field.name === "endings" && kind === "scene" ? "Ending: " : "") + titleOf(each)]);
  }
  const own = ownThings(kind).filter((each) => wordsFor(each).length).map((each) => [String(wordsFor(each)[0]).trim(), titleOf(each), ...wordsFor(each)]);
  const listed = (draft.kit.listed[kind] ?? []).map(({ word, name }) => [word, kind === "ability" ? capital(name) : name, name]);
  const isUsed = kind === "who" ? ["person"] : isPicked(kind) ? [] : [kind];
  const used = mentions(...isUsed).map(({ word }) => [word, word]);
  const seen = new Set();
  return [...own, ...used, ...listed].filter(([word]) => !seen.has(keyword(word)) && seen.add(keyword(word)));
}

/** Offer what there is of that kind, as of the moment that the input is entered. */
export function suggest(input, kind, shape) {
  if (!kind) return input;
  const id = `suggested-${kind}`;
  if (!byId(id)) byId("suggestions").append(make("datalist", { id }));
  input.setAttribute("list", id);
  input.addEventListener("focus", () => byId(id).replaceChildren(...thingsOf(kind).map(([, label]) => new Option(inWords(shape, label)))));
  return input;
}

/** What someone is typing in is theirs. Any other control shows the document. */
const mirroring = (input, text) => watch(input, () => document.activeElement === input || input.value === text() || (input.value = text()));

export function growing(textarea, rows) {
  const grow = () => textarea.scrollHeight > textarea.clientHeight && (textarea.style.height = `${textarea.scrollHeight + 2}px`);
  textarea.addEventListener("input", grow);
  queueMicrotask(grow);
  return Object.assign(textarea, { rows });
}

function typed(slot) {
  const { shape, field } = slot;
  const isName = slot.parent.isCard && field.name === "name";
  const input = make(shape.kind === "text" ? "textarea" : "input", { placeholder: field.empty ?? "", autocomplete: "off" });
  if (shape.most) input.maxLength = shape.most;
  if (shape.kind === "text") growing(input, slot.parent.isCard ? 3 : 2);
  let follow;
  input.addEventListener("input", () => {
    // An entry of a map is known by its key, whatever it is called.
    if (isName && slot.parent.parent.shape.kind === "list") follow ??= following(() => mentionsOf(slot.parent).filter(({ word }) => same(word, slot.value)));
    slot.set(input.value);
    follow?.(input.value);
  });
  const text = () => (typeof slot.value === "object" ? "" : (shape.keyword ? spaced(slot.value ?? "") : String(slot.value ?? "")));
  return mirroring(suggest(input, !isName && field.names, shape), text);
}

function number(slot) {
  const { shape, field, value } = slot;
  // A file may have a game's own way of writing one, which must stay as it is.
  const isWords = typeof value === "string" && Number.isNaN(Number(value));
  const input = make("input", { type: isWords ? "text" : "number", className: isWords ? "worded" : "", placeholder: field.empty ?? field.default ?? "" });
  if (!isWords) Object.assign(input, { min: shape.least ?? "", max: shape.most ?? "" });
  input.addEventListener("input", () => {
    const text = input.value.trim();
    slot.set(text === "" ? (slot.isEntry && !slot.parent.shape.keys?.options ? null : undefined) : Number.isFinite(Number(text)) ? Number(text) : text);
  });
  return mirroring(input, () => String(slot.value ?? ""));
}

function flag(slot) {
  const isOn = () => /^(true|yes|on)$/i.test(slot.value ?? slot.field.default);
  // With no default, "no" is not the same as leaving it unsaid.
  if (slot.shape.optional) {
    const input = make("select", {}, new Option("As usual", ""), new Option("Yes", "true"), new Option("No", "false"));
    input.onchange = () => slot.set(input.value ? input.value === "true" : undefined);
    return mirroring(input, () => (slot.isFilled ? String(isOn()) : ""));
  }
  const input = make("input", { type: "checkbox", checked: isOn() });
  input.onchange = () => slot.set(input.checked === slot.field.default ? undefined : input.checked);
  return input;
}

/** A menu of `[value, label, ...aliases]`. A value that is none of them is shown, and kept. */
function menu(slot, choices, byName = "") {
  const { field } = slot;
  const input = make("select");
  let shown;
  input.onchange = () => {
    if (input.value !== BY_NAME) return slot.set(shown.find(([value]) => String(value) === input.value)?.[0]);
    revealed.add(`typed ${slot.key}`);
    redraw(slot);
  };
  return watch(input, () => {
    if (shown && (document.activeElement === input || slot.field.names === "who")) return;
    const value = slot.isFilled && slot.value !== "" ? slot.value : field.default;
    const options = choices();
    const found = options.find(([word, , ...others]) => [word, ...others].some((each) => same(each, value)));
    const needsBlank = isEmpty(value) || !(field.required || slot.isEntry || field.default !== undefined);
    const next = [
      ...(needsBlank ? [["", field.empty ?? (field.required ? "Choose…" : "None")]] : []),
      ...options,
      ...(found || isEmpty(value) ? [] : [[value, spaced(value)]]),
      ...(byName ? [[BY_NAME, byName]] : []),
    ];
    if (String(next) !== String(shown)) input.replaceChildren(...next.map(([word, label]) => new Option(label, word)));
    shown = next;
    input.value = found?.[0] ?? value ?? "";
  });
}

function picked(slot) {
  const { names, options } = slot.field;
  if (names === "who") {
    const people = thingsOf(names);
    return menu(slot, () => [...Object.entries(options ?? {}), ...people], "Someone else, by name…");
  }
  // A pack's cards lead to whatever is dealt with them.
  const isLoose = names === "scene" && !root().at("scenes");
  if (isLoose) return menu(slot, () => [["next", "Whatever is dealt next"]], "An ending, by name…");
  return menu(slot, () => [...Object.entries(options ?? {}), ...thingsOf(names)]);
}

export function control(slot) {
  const { shape, field } = slot;
  if (shape.kind === "number") return number(slot);
  if (shape.kind === "flag") return flag(slot);
  if (shape.kind === "choice") {
    const choices = shape.options.map(({ value, label }) => [value, label, ...(optionFor(shape, slot.value)?.value === value ? [slot.value] : [])]);
    return menu(slot, () => choices);
  }
  return isPicked(field.names) && !revealed.has(`typed ${slot.key}`) ? picked(slot) : typed(slot);
}

/** Buttons that put a slot into the text that `input()` gives. */
export function inserts(field, input) {
  const insert = (name) => {
    const text = input();
    text.setRangeText(`{${name}}`, text.selectionStart, text.selectionEnd, "end");
    text.focus();
    text.dispatchEvent(new Event("input"));
  };
  return field.slots && box("div", "inserts", Object.entries(field.slots).map(([name, words]) => button(`Name ${words}`, "person", () => insert(name), "quiet")));
}

/** Buttons to make the scene or ending that a link is to lead to. */
export function makers(slot) {
  if (slot.field.names !== "scene" || !root().at("scenes")) return null;
  const buttons = ["scenes", "endings"].map((name) => root().at(name)).map((section) =>
    button(`New ${nounOf(section)}`, "plus", () => {
      if (section.isFull) return;
      const card = addCard(section);
      slot.set(card.step);
      visit(card.path, slot.path);
    }, "quiet"),
  );
  const row = box("div", "makers", buttons);
  return watch(row, () => (row.hidden = slot.isFilled));
}
