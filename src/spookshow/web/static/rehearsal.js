// The GM's rehearsal dialog asks for its charts itself, so that no other screen is ever redrawn.

import { call } from "./js/api.js";
import { byId } from "./js/dom.js";
import { morph } from "./js/morph.js";
import { tell } from "./js/notices.js";

const MILLISECONDS_BETWEEN_LOOKS = 200;
let timer;
let looks = 0;
let drawn = null;
let version;

async function look() {
  clearTimeout(timer);
  if (!byId("rehearsal")) return;
  const mine = ++looks;
  const answer = await call("GET", "rehearsal/charts");
  const place = byId("rehearsal");
  if (mine !== looks || !place) return;
  if (answer.ok) morph(place, answer.html);
  if (answer.status === "running" || answer.error?.code === "unreachable") {
    timer = setTimeout(look, MILLISECONDS_BETWEEN_LOOKS);
  } else {
    const news = byId("rehearsal-news");
    const verdict = place.querySelector(".verdict")?.textContent ?? "";
    if (news.textContent !== verdict) news.textContent = verdict;
  }
}

new MutationObserver(() => {
  if (byId("rehearsal") === drawn) return;
  drawn = byId("rehearsal");
  look();
}).observe(byId("dialog"), { childList: true, subtree: true });

// An open report must say when the table has moved on from it.
document.addEventListener("spookshow:frame", ({ detail: frame }) => {
  if (frame.version !== version) look();
  version = frame.version;
});

document.addEventListener("spookshow:command", ({ target, detail: body }) => {
  if (target.id !== "rehearse") return;
  if (body.against.startsWith("scene:")) body.scene = body.against.slice("scene:".length);
  if (body.against === "picked" && !body.fit) body.foes ??= {};
  if (!body.comparing) delete body.compare;
  delete body.against;
  delete body.comparing;
});

document.addEventListener("spookshow:answered", async ({ detail: { control } }) => {
  const route = control.dataset.call;
  if (!route?.includes(" rehearsal")) return;
  await look();
  if (route === "POST rehearsal/foes") tell("Those are now the foes. One Undo takes that back.");
  if (route === "POST rehearsal") byId("rehearsal")?.scrollIntoView({ block: "nearest" });
});
