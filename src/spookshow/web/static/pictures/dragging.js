// Moves faces on the floor plan: by dragging, by a tap and then another, or by the arrow keys.

import { call } from "../js/api.js";
import { byId, on } from "../js/dom.js";
import { live } from "../js/live.js";
import { announce, tell } from "../js/notices.js";
import { moving, placeOf, standFaces } from "./on_screen.js";

const BETWEEN_SENDS = 120;
const STILL_A_TAP = 6;
const [STEP, STRIDE] = [0.02, 0.1];
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const unsent = new Set();
let [sending, dragged, picked, saying, wasLarge] = [false, null, null, undefined, false];

const clamp = (share) => Math.min(1, Math.max(0, share));

function move(name, x, y) {
  if (live.shown !== live.role) return;
  moving.set(name, [clamp(x), clamp(y)]);
  unsent.add(name);
  standFaces();
  if (!sending) sendAll();
}

// One at a time, so that they land in order; and only the latest place of each.
async function sendAll() {
  sending = true;
  for (const who of unsent) {
    unsent.delete(who);
    const [x, y] = moving.get(who);
    const result = await call("POST", "floor", { who, x, y });
    // The frame that says so may be slower than this answer.
    if (result.ok) live.floor = { ...live.floor, [who]: [x, y] };
    else tell(result.error.message);
    await new Promise((resolve) => setTimeout(resolve, BETWEEN_SENDS));
  }
  sending = false;
  settle();
}

function settle() {
  for (const name of moving.keys()) if (!sending && name !== dragged?.name) moving.delete(name);
  standFaces();
}

function under({ clientX, clientY }) {
  const { left, top, width, height } = byId("floor").getBoundingClientRect();
  return [(clientX - left) / width, (clientY - top) / height];
}

function pick(name) {
  picked = name;
  for (const pin of document.querySelectorAll("button[data-pin]")) pin.setAttribute("aria-pressed", pin.dataset.pin === name);
}

on("pointerdown", "button[data-pin]", (pin, event) => {
  if (event.button) return;
  const [name, [x, y]] = [pin.dataset.pin, under(event)];
  const [atX, atY] = placeOf(name);
  dragged = { name, from: event, grip: [atX - x, atY - y], began: false };
  pin.setPointerCapture(event.pointerId);
});
document.addEventListener("pointermove", (event) => {
  if (event.pointerId !== dragged?.from.pointerId || !byId("floor")) return;
  dragged.began ||= Math.hypot(event.clientX - dragged.from.clientX, event.clientY - dragged.from.clientY) > STILL_A_TAP;
  const [x, y] = under(event);
  if (dragged.began) move(dragged.name, x + dragged.grip[0], y + dragged.grip[1]);
});
for (const type of ["pointerup", "pointercancel"]) {
  document.addEventListener(type, (event) => {
    if (event.pointerId !== dragged?.from.pointerId) return;
    pick(dragged.began || picked === dragged.name ? null : dragged.name);
    dragged = null;
    settle();
  });
}
on("click", "#floor", (_, event) => {
  if (!picked || event.target.closest("button")) return;
  move(picked, ...under(event));
  pick(null);
});
on("keydown", "button[data-pin]", (pin, event) => {
  const [way, name] = [ARROWS[event.key], pin.dataset.pin];
  if (!way || event.altKey || event.metaKey) return;
  event.preventDefault();
  const far = event.shiftKey ? STRIDE : STEP;
  move(name, ...placeOf(name).map((share, axis) => share + way[axis] * far));
  pin.scrollIntoView({ block: "nearest", inline: "nearest" });
  clearTimeout(saying);
  const [across, down] = placeOf(name).map((share) => Math.round(share * 100));
  saying = setTimeout(() => announce(`${name}: ${across}% across, ${down}% down.`), 400);
});
on("click", "[data-to-floor]", () => {
  byId("floor-plan").scrollIntoView();
  byId("floor-plan").focus({ preventScroll: true });
});

// A plan that has just been made larger opens at one's own face, and not at its corner.
function centre() {
  const board = document.querySelector(".board.large");
  if (board && !wasLarge) {
    const own = board.querySelector("button[data-pin]");
    const [x, y] = own ? placeOf(own.dataset.pin) : [0.5, 0.5];
    board.scrollTo(x * board.scrollWidth - board.clientWidth / 2, y * board.scrollHeight - board.clientHeight / 2);
  }
  wasLarge = Boolean(board);
}

document.addEventListener("spookshow:frame", () => {
  pick(Object.hasOwn(live.floor ?? {}, picked) ? picked : null);
  requestAnimationFrame(centre);
});
