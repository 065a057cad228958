// What must not be missed: a call that is out of sight, whispers not yet read, and the X-card.

import { byId, make, on } from "./dom.js";
import { code, device } from "./keys.js";
import { live, setUi } from "./live.js";
import { announce, isOnTop, placeNotices, showModal } from "./notices.js";

const title = document.title;
const toCall = byId("notices").appendChild(make("button", { id: "to-call", className: "primary", hidden: true }));
const curtain = byId("paused");
let [urgent, unread, pages] = ["", 0, 1];

const readKey = () => `${code}:read:${live.role}`;
const buzz = () => navigator.userActivation?.hasBeenActive && navigator.vibrate?.([120, 60, 120]);

function pointAtCall() {
  // A page that has lost its seat is emptied, which scrolls it.
  if (!toCall.isConnected) return;
  const place = document.querySelector("[data-urgent]")?.getBoundingClientRect();
  const covered = byId("dialog").open || place?.top < byId("top").getBoundingClientRect().bottom - 20;
  toCall.hidden = !place || !covered || !isOnTop(byId("dialog").open ? byId("dialog") : undefined);
}

// The story comes a page at a time, and what was missed while asleep may be on an earlier one.
function readBack({ afresh, older }, read) {
  pages = afresh ? 1 : pages + (older !== undefined);
  const oldest = +(byId("log").lastElementChild?.dataset.version ?? live.version);
  const missed = read >= 0 && live.earlier && oldest > read + 1;
  if (missed && +(live.ui.pages ?? 1) <= pages) setUi({ pages: pages + 1 });
  return missed;
}

function unreadWhispers(frame) {
  if (live.shown !== live.role) return [];
  // At a new address a device remembers nothing, and last week's whispers are no news.
  const read = +(device.get(readKey()) ?? byId("previously")?.dataset.upTo ?? -1);
  const beats = byId("log").querySelectorAll(".beat:not(.undone):has([data-for-me])");
  const waiting = [...beats].filter((beat) => +beat.dataset.version > read);
  const upTo = waiting.length ? waiting.at(-1).dataset.version - 1 : live.version;
  if (!readBack(frame, read) && upTo > read) device.set(readKey(), String(upTo));
  return waiting;
}

function showWhispers(frame) {
  const waiting = unreadWhispers(frame);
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

export function drawAttention(frame = {}) {
  const now = document.querySelector("[data-urgent]")?.dataset.urgent ?? "";
  if (now && now !== urgent) announce(now), buzz();
  urgent = toCall.textContent = now;
  drawCurtain();
  showWhispers(frame);
  pointAtCall();
  document.title = [now, unread && "A whisper", byId("knocks") && "A knock", title].filter(Boolean).join(" · ");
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
