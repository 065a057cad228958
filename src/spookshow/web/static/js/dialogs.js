// data-open asks the server to draw a dialog, which then stays live. data-ui changes the screen.

import { byId, make, on } from "./dom.js";
import { unpin } from "./drafts.js";
import { json } from "./forms.js";
import { caughtUp, live, setUi } from "./live.js";
import { morph } from "./morph.js";
import { hush, placeNotices, showModal, tell } from "./notices.js";

const dialog = byId("dialog");
const body = dialog.appendChild(make("div", { tabIndex: -1 }));
let latest = "";
let drawn = null;

const asked = () => `${live.ui.dialog} ${live.ui.about ?? ""}`;

export function open(name, about = "") {
  const picks = Object.keys(live.ui).filter((key) => key.startsWith("form_"));
  body.inert = true;
  setUi({ ...Object.fromEntries(picks.map((key) => [key, ""])), dialog: name, about });
}

export function drawDialog({ regions, current }) {
  latest = regions.dialog ?? latest;
  if (!current || !live.ui.dialog || (drawn && !dialog.open)) return;
  if (!latest.trim() && !dialog.open) return open("");
  const wanted = asked();
  const fresh = drawn !== wanted;
  if (fresh) body.replaceChildren(), unpin();
  drawn = body.dataset.drawn = wanted;
  body.inert = false;
  morph(body, latest.trim() || byId("gone").innerHTML);
  showModal(dialog);
  if (!fresh) return;
  (body.querySelector("[autofocus]") ?? body).focus({ preventScroll: true });
  dialog.scrollTop = 0;
}

dialog.addEventListener("close", () => {
  body.replaceChildren();
  // Another may have been asked for between this one's closing and this event.
  if (drawn === asked()) open("");
  drawn = null;
  hush();
  placeNotices();
});

on("click", "[data-open]", async ({ dataset }) => {
  open(dataset.open, dataset.about);
  const wanted = asked();
  // Left waiting, it would spring open under some later tap.
  if ((await caughtUp(0)) || document.body.dataset.live === "yes" || wanted !== asked()) return;
  dialog.close();
  open("");
  tell("That cannot open while you are offline.");
});
on("click", "[data-ui]", ({ dataset }) => setUi(json(dataset.ui)));
document.addEventListener("spookshow:answered", ({ detail: { control, result } }) => {
  if (control.dataset.thenOpen) open(control.dataset.thenOpen, result.link);
});
