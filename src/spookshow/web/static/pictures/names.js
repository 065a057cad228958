// Keeps the names on a floor plan off each other. One with no room waits for a larger plan.

import { byId } from "../js/dom.js";

// How far a name tucks under its face, as in pictures.css.
const TUCK = 2;

const meets = (a, b) => Math.abs(a.x - b.x) < (a.width + b.width) / 2 && Math.abs(a.y - b.y) < (a.height + b.height) / 2;

// By where a face is going, since it may still be sliding there.
function measure(pin, [across, down], floor) {
  const [x, y] = [across * floor.offsetWidth, down * floor.offsetHeight];
  const { offsetWidth: width, offsetHeight: height } = pin.lastElementChild;
  const reach = (pin.offsetHeight + height) / 2 - TUCK;
  // A face is round, so a name may cross its corners.
  const face = { x, y, width: pin.offsetWidth * 0.7, height: pin.offsetHeight * 0.7 };
  const spots = [{ side: "below", x, y: y + reach, width, height }, { side: "above", x, y: y - reach, width, height }];
  return { pin, face, spots };
}

// One's own come first, and then the other players'.
const rank = ({ pin }) => 2 * pin.matches("button") + pin.matches(".pc");

export function placeNames(placeOf) {
  const floor = byId("floor");
  const pins = [...(floor?.querySelectorAll("[data-pin]") ?? [])].map((pin) => measure(pin, placeOf(pin.dataset.pin), floor));
  const taken = [];
  for (const { pin, spots } of pins.sort((a, b) => rank(b) - rank(a))) {
    const free = spots.filter((spot) => !taken.some((name) => meets(spot, name)));
    const spot = free.find((each) => !pins.some(({ face }) => meets(each, face))) ?? free[0];
    if (spot) taken.push(spot);
    pin.dataset.name = spot?.side ?? "crowded";
  }
}
