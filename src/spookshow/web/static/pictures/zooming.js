// Zooms the picture in #lens: by its buttons, a pinch, the wheel with Ctrl, or a double click.

import { byId, on } from "../js/dom.js";

const [STEP, MOST] = [1.6, 12];
let pinched = 0;

const zoomOf = (lens) => Number(lens.style.getPropertyValue("--zoom")) || 1;

/** What is under that point of the screen stays under it. */
function zoom(lens, by, x, y) {
  const [picture, frame] = [lens.querySelector("img"), lens.getBoundingClientRect()];
  [x, y] = [x ?? frame.left + frame.width / 2, y ?? frame.top + frame.height / 2];
  const before = picture.getBoundingClientRect();
  lens.style.setProperty("--zoom", Math.min(MOST, Math.max(1, zoomOf(lens) * by)));
  const after = picture.getBoundingClientRect();
  const grown = after.width / before.width;
  lens.scrollBy(after.left + (x - before.left) * grown - x, after.top + (y - before.top) * grown - y);
  picture.dataset.size = Math.round(Math.max(after.width, after.height) * devicePixelRatio);
}

function pinch(event) {
  const [lens, [one, other]] = [event.target.closest?.("#lens"), event.touches];
  const apart = lens && other ? Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY) : 0;
  if (apart && event.cancelable) event.preventDefault();
  if (apart && pinched) zoom(lens, apart / pinched, (one.clientX + other.clientX) / 2, (one.clientY + other.clientY) / 2);
  pinched = apart;
}

function wheel(event) {
  if (!event.ctrlKey || !event.target.closest("#lens")) return;
  event.preventDefault();
  zoom(byId("lens"), STEP ** Math.max(-1, Math.min(1, -event.deltaY / 50)), event.clientX, event.clientY);
}

on("click", "[data-zoom]", ({ dataset }) => zoom(byId("lens"), STEP ** dataset.zoom));
on("dblclick", "#lens", (lens, event) => zoom(lens, zoomOf(lens) > 1 ? 0 : STEP ** 2, event.clientX, event.clientY));
for (const type of ["touchstart", "touchmove", "touchend"]) byId("dialog").addEventListener(type, pinch, { passive: false });
byId("dialog").addEventListener("wheel", wheel, { passive: false });
