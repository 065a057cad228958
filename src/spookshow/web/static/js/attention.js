// What must not be missed: a call that is out of sight, whispers not yet read, and the X-card.

import { byId, make, on } from "./dom.js";
import { code, device } from "./keys.js";
import { live, setUi } from "./live.js";
import { announce, isOnTop, placeNotices, showModal } from "./notices.js";

const title = document.title;
const toCall = byId("notices").appendChild(make("button", { id: "to-call", className: "primary", hidden: true }));
const curtain = byId("paused");
let [urgent, unread] = ["", 0];

const readKey = () => `${code}:read:${live.role}`;
const buzz = () => navigator.userActivation?.hasBeenActive && navigator.vibrate?.([120, 60, 120]);

function pointAtCall() {
  const place = document.querySelector("[data-urgent]")?.getBoundingClientRect();
  const covered = byId("dialog").open || place?.top < byId("top").getBoundingClientRect().bottom - 20;
  toCall.hidden = !place || !covered || !isOnTop(byId("dialog").open ? byId("dialog") : undefined);
}

function showWhispers() {
  const beats = live.shown === live.role ? byId("log").querySelectorAll(".beat:not(.undone):has([data-for-me])") : [];
  const waiting = [...beats].filter((beat) => +beat.dataset.version > +(device.get(readKey()) ?? 0));
  if (waiting.length > unread) buzz();
  unread = waiting.length;
  const lines = waiting.reverse().map((beat) => make("p", {}, beat.querySelector(".line").cloneNode(true)));
  byId("inbox").firstElementChild.replaceChildren(...lines);
  byId("inbox").hidden = !unread;
}

// It lies over every dialog, and only Resume, or a GM who has work to do behind it, takes it away.
function drawCurtain() {
  if (!live.paused && live.ui.behind) setUi({ behind: "" });
  const wanted = live.paused && !live.ui.behind;
  if (curtain.open && !(wanted && isOnTop(curtain))) curtain.close();
  if (wanted) showModal(curtain);
  placeNotices();
}

export function drawAttention() {
  const now = document.querySelector("[data-urgent]")?.dataset.urgent ?? "";
  if (now && now !== urgent) announce(now), buzz();
  urgent = toCall.textContent = now;
  drawCurtain();
  showWhispers();
  pointAtCall();
  document.title = [now, unread && "A whisper", title].filter(Boolean).join(" · ");
}

on("click", "#inbox button", () => {
  device.set(readKey(), String(live.version));
  drawAttention();
});
on("click", "#to-call", () => {
  byId("dialog").close();
  scrollTo(0, 0);
});
curtain.addEventListener("cancel", (event) => event.preventDefault());
document.addEventListener("close", () => (drawCurtain(), pointAtCall()), true);
document.addEventListener("scroll", pointAtCall, { passive: true });
