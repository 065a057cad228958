// What the table's screens and the stage share: fetching pictures, and standing faces on the floor plan.

import { code, seatToken } from "../js/keys.js";
import { live } from "../js/live.js";
import { placeNames } from "./names.js";
import { showPictures } from "./showing.js";

/** By name, the faces that this screen is moving, which are ahead of what the server last said. */
export const moving = new Map();

export const placeOf = (name) => moving.get(name) ?? (Object.hasOwn(live.floor ?? {}, name) ? live.floor[name] : [0.5, 0.5]);

export function standFaces() {
  for (const pin of document.querySelectorAll("[data-pin]")) {
    const [x, y] = placeOf(pin.dataset.pin);
    Object.assign(pin.style, { left: `${x * 100}%`, top: `${y * 100}%`, transitionDuration: moving.has(pin.dataset.pin) ? "0s" : "" });
  }
  placeNames(placeOf);
}

// The policy on content forbids styles in HTML, so shapes are set from here.
function shape() {
  for (const box of document.querySelectorAll("[data-ratio]")) box.style.setProperty("--ratio", box.dataset.ratio);
  standFaces();
}

// A dialog is drawn by another listener of the same event, which may come after this one.
document.addEventListener("spookshow:frame", () => (shape(), queueMicrotask(shape)));
addEventListener("resize", standFaces);
showPictures(`/api/tables/${code}/pictures`, seatToken);
