// The one card that is open: the poster, a scene, an ending or a piece of homebrew.

import { byId, make } from "../js/dom.js";
import { draft, tellGone } from "./draft.js";
import { box, button, link } from "./elements.js";
import { form } from "./forms.js";
import { addCard, addNextScene, addressOf, cardAt, deleteCard, following, isInStory, kindsOf, mentionsOf, newKey, nounOf, posterFields, titleOf } from "./links.js";
import { playFrom } from "./playing.js";
import { markProblems } from "./problems.js";
import { root, same } from "./slots.js";
import { foldAll, redraw, showing, visit, watch, withRole } from "./view.js";
import { keyField } from "./words.js";

const CONTROLS = "input:not([type=file]), textarea, select, button, input";

function tools(card) {
  const { parent, position } = card;
  const noun = nounOf(card);
  const move = (words, by, role) => {
    const made = withRole(button(words, "down", () => {
      foldAll(parent);
      const moved = card.move(position + by);
      history.replaceState(null, "", addressOf(moved.path));
      redraw(moved, role);
    }, `quiet bare ${role}`), role);
    made.disabled = !parent.entries[position + by];
    return made;
  };
  const copy = () => {
    const key = card.long.title === undefined ? "name" : "title";
    const twin = addCard(parent, { ...card.long, ...(card.at(key) && { [key]: `${titleOf(card)} 2` }) });
    foldAll(parent);
    visit(twin.move(position + 1).path);
  };
  const remove = () => {
    const [title, before] = [titleOf(card), parent.entries[position - 1]];
    deleteCard(card);
    foldAll(parent);
    visit(before?.path ?? parent.entries[0]?.path ?? []);
    tellGone(`“${title}” is deleted.`);
  };
  return box(
    "div",
    "row card-tools",
    isInStory(card) && button("Play from here", "play", () => playFrom(card)),
    move(`Move this ${noun} up`, -1, "up"),
    move(`Move this ${noun} down`, 1, "lower"),
    !parent.isFull && button(`Copy this ${noun}`, "copy", copy, "quiet bare"),
    button(`Delete this ${noun}`, "trash", remove, "quiet bare"),
  );
}

function footer(card, from) {
  const users = [...new Map(mentionsOf(card).map(({ slot }) => cardAt(slot.path)).map((each) => [each.key, each])).values()];
  const links = users.flatMap((each, at) => [at ? ", " : " ", link(addressOf(each.path), "", titleOf(each))]);
  const scenes = root().at("scenes");
  const isLast = !card.parent ? scenes && !scenes.isFilled : card.field.name === "scenes" && card.position === scenes.entries.length - 1;
  return box(
    "footer",
    "row",
    box("p", "hint grow", users.length && [isInStory(card) ? "Reached from" : "Named in", ...links]),
    from && button(`Back to ${titleOf(cardAt(from))}`, "back", () => visit(from), isLast ? "" : "primary"),
    isLast && !scenes.isFull && button(card.parent ? "Write the next scene" : "Write the first scene", "next", () => visit(addNextScene().path), "primary"),
  );
}

/** A card's id matters only in that it replaces any of the game's own that has the same. */
function identity(card) {
  const follow = following(() => mentionsOf(card));
  const moved = (word) => (follow(word), history.replaceState(null, "", addressOf(card.path)));
  const listed = draft.kit.listed[kindsOf(card)[0]];
  if (!listed) return box("details", "", box("summary", "", "What other cards call it"), keyField(card, moved));
  const free = listed.filter(({ word }) => same(word, card.step) || !card.parent.entries.some((each) => same(each.step, word)));
  const menu = make("select", {}, new Option("Nothing: it is new", ""), ...free.map(({ word, name }) => new Option(name, word)));
  menu.value = free.find(({ word }) => same(word, card.step))?.word ?? "";
  menu.onchange = () => {
    card.rekey(menu.value || newKey(card.parent));
    moved(card.step);
  };
  return box("label", "", "In place of the game’s own", menu);
}

/** `from` is the path that it was made from, to go back to. */
export function drawCard(card, from) {
  const heading = box("h2", "");
  const kind = !card.isCard ? draft.kit.title : isInStory(card) ? `${nounOf(card)} ${card.position + 1} of ${card.parent.entries.length}` : nounOf(card);
  const head = box("header", "", box("div", "grow", box("p", "eyebrow", kind), heading, card.isCard && card.field.hint && box("p", "hint", card.field.hint)), card.isCard && tools(card));
  watch(heading, () => (heading.textContent = titleOf(card)));
  const key = card.isCard && card.parent.shape.kind === "map" && !isInStory(card) && identity(card);
  const body = form(card, { atTop: true, fields: card.parent ? card.children : posterFields() });
  byId("card").replaceChildren(showing(box("article", "panel", head, body, key, footer(card, from)), card));
  markProblems(card);
}

/** Focus the control with that role, or else the first that is not one of the buttons around it. */
export function focusIn(place, role) {
  const controls = [...place.querySelectorAll(CONTROLS)].filter((each) => !each.disabled && !each.closest("[hidden]"));
  const own = (each) => role && each.dataset.role === role && each.closest(".placed") === place;
  const found = controls.find(own) ?? controls.find((each) => !each.closest("header, .entry-tools")) ?? controls[0];
  found?.focus();
  return found;
}

/** Where the focus is on the card, as a function that puts it back once the card is drawn again. */
export function heldFocus() {
  const input = document.activeElement;
  const place = byId("card").contains(input) && input.closest(".placed");
  if (!place) return () => {};
  const { selectionStart, selectionEnd } = input;
  const [key, at] = [place.place.key, [...place.querySelectorAll(CONTROLS)].indexOf(input)];
  return () => {
    const again = placed(key);
    const control = input.dataset.role ? again?.querySelector(`[data-role=${input.dataset.role}]`) : again?.querySelectorAll(CONTROLS)[at];
    (control ?? byId("card")).focus({ preventScroll: true });
    if (typeof selectionStart === "number" && typeof control?.selectionStart === "number") control.setSelectionRange(selectionStart, selectionEnd);
  };
}

export const placed = (key) => [...byId("card").querySelectorAll(".placed")].find((each) => each.place.key === key);
