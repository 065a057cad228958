// Fills each data-fetch with what that route answers. Pages that are long to make stay out of frames.

import { request } from "../js/api.js";
import { emit } from "../js/dom.js";
import { morph } from "../js/morph.js";

// After one of these, something that was told may no longer be so.
const CUTS = ["undone", "redone", "wiped", "paused"];
const UNREACHABLE = "That is out of reach. It will be fetched once the table is back.";
const asked = new WeakMap();
let cuts = 0;

/** Fetch it again, unless it was last fetched for the same reasons. */
export async function fill(box, path, ...reasons) {
  const key = JSON.stringify([path, box.dataset.stamp, cuts, ...reasons]);
  if (asked.get(box)?.key === key) return;
  const mine = { key };
  asked.set(box, mine);
  box.ariaBusy = "true";
  const { html, trouble } = await answer(path);
  if (asked.get(box) !== mine) return;
  box.ariaBusy = "false";
  if (trouble) return asked.delete(box), void (box.textContent = trouble);
  morph(box, html.trim());
  emit("fetched");
}

async function answer(path) {
  try {
    const response = await request("GET", path);
    return response.ok ? { html: await response.text() } : { trouble: (await response.json()).error.message };
  } catch {
    return { trouble: UNREACHABLE };
  }
}

/** Call it once a frame has been drawn. */
export function fillAll({ afresh, events }) {
  const boxes = [...document.querySelectorAll("[data-fetch]")];
  if (afresh || events.some((event) => CUTS.includes(event.kind))) cuts += 1;
  // What an X-card has cut must not wait for the answer.
  if (afresh && events.length) for (const box of boxes) box.replaceChildren();
  for (const box of boxes) if (box.dataset.fetch) fill(box, box.dataset.fetch);
}
