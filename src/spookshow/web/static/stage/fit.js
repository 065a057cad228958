// Nobody scrolls a TV, so whatever is data-fit shrinks until all of it shows.

const SCALES = [1, 0.92, 0.84, 0.76, 0.68, 0.6, 0.52, 0.44];

const isCut = (name) => name.scrollWidth > name.clientWidth + 1;
const overflows = (box) => box.scrollHeight > box.clientHeight + 1 || [...box.querySelectorAll(".name")].some(isCut);

export function fitAll() {
  for (const box of document.querySelectorAll("[data-fit]")) {
    for (const scale of SCALES) {
      box.style.fontSize = `${scale}rem`;
      if (!overflows(box)) break;
    }
  }
}
