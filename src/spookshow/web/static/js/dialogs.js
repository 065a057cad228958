// data-open asks the server to draw a dialog, which then stays live. data-ui changes the screen.

import { byId, make, on } from "./dom.js";
import { json } from "./forms.js";
import { live, setUi } from "./live.js";
import { morph } from "./morph.js";
import { hush, placeNotices, showModal } from "./notices.js";

const dialog = byId("dialog");
const body = dialog.appendChild(make("div", { tabIndex: -1 }));
let latest = "";
let drawn = null;

export function open(name, about = "") {
  setUi({ dialog: name, about });
}

export function drawDialog({ regions, current }) {
  latest = regions.dialog ?? latest;
  if (!current || !live.ui.dialog || (drawn && !dialog.open)) return;
  if (!latest.trim()) return dialog.open ? undefined : setUi({ dialog: "", about: "" });
  const wanted = `${live.ui.dialog} ${live.ui.about}`;
  const fresh = drawn !== wanted;
  if (fresh) body.replaceChildren();
  drawn = wanted;
  morph(body, latest);
  showModal(dialog);
  if (fresh) (body.querySelector("[autofocus]") ?? body).focus();
}

dialog.addEventListener("close", () => {
  // Another may have been asked for between this one's closing and this event.
  if (drawn === `${live.ui.dialog} ${live.ui.about}`) setUi({ dialog: "", about: "" });
  drawn = null;
  body.replaceChildren();
  hush();
  placeNotices();
});

on("click", "[data-open]", ({ dataset }) => open(dataset.open, dataset.about));
on("click", "[data-ui]", ({ dataset }) => setUi(json(dataset.ui)));
on("change", "select[data-ui-key]", (field) => setUi({ [field.dataset.uiKey]: field.value }));
document.addEventListener("spookshow:answered", ({ detail: { control, result } }) => {
  if (control.dataset.thenOpen) open(control.dataset.thenOpen, result.link);
});
