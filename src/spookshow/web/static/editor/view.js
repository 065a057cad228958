// What is open on the card, and how its parts keep up with the document without being drawn again.

import { emit } from "../js/dom.js";

/** Keys of the slots that have been asked for, or unfolded. */
export const [revealed, unfolded] = [new Set(), new Set()];
let watchers = [];

/** Run it now, and after each change for as long as that element is on the card. */
export function watch(element, update) {
  update();
  watchers.push({ element, update });
  return element;
}

export function keepUp() {
  watchers = watchers.filter(({ element }) => element.isConnected);
  for (const { update } of [...watchers]) update();
}

/** Draw the card again, with the focus on that slot's first control, or on its control of that `role`. */
export const redraw = (slot, role) => emit("redraw", { key: slot?.key, role });

/** Go to the card that a path is on, and to its field. `from` is a card to offer the way back to. */
export const visit = (path, from) => emit("visit", { path, from });

/** Once a list's entries have moved, what was open in them is no longer where it was. */
export function foldAll(slot) {
  const inside = slot.key.replace(/]$/, ",");
  for (const keys of [revealed, unfolded]) for (const key of keys) if (key.startsWith(inside)) keys.delete(key);
}

/** Mark a button, so that `redraw` can give the focus back to it. */
export function withRole(element, role) {
  element.dataset.role = role;
  return element;
}

/** Mark an element as where a slot is shown, and its problems with it. */
export const showing = (element, place) => Object.assign(element, { place }).classList.add("placed") ?? element;
