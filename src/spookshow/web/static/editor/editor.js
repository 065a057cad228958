// The workshop's editor: opens an entry of the shelf, and keeps its panes in step with it.

import { call } from "../js/api.js";
import { byId } from "../js/dom.js";
import { hostKey } from "../js/keys.js";
import { hush, tell } from "../js/notices.js";
import { drawCard, focusIn, heldFocus, placed } from "./card.js";
import { draft, redo, replace, shelfPath, steps, undo } from "./draft.js";
import { addressOf, cardAt } from "./links.js";
import { drawOutline } from "./outline.js";
import { drawChecklist, markProblems, placeOf } from "./problems.js";
import { begin, exchange, warn } from "./saving.js";
import { isRecord, root } from "./slots.js";
import { drawMap } from "./story_map.js";
import { keepUp, revealed, unfolded } from "./view.js";

const AFTER_A_CHANGE = 200;
const hear = (name, handle) => document.addEventListener(`spookshow:${name}`, ({ detail }) => handle(detail));
let address = "#poster";
let cameFrom, timer;

function openCard() {
  const isPane = ["#outline", "#overview"].includes(location.hash);
  if (!isPane) address = location.hash;
  document.body.dataset.pane = isPane ? location.hash.slice(1) : "card";
  try {
    return cardAt(address.slice(1).split("/").map(decodeURIComponent));
  } catch {
    return root();
  }
}

/** Mark the links that lead to what is open. */
function markCurrent() {
  const here = addressOf(openCard().path);
  byId("panes").querySelector("[data-pane]").href = here;
  for (const each of document.querySelectorAll(":is(#outline, #map) a")) each.ariaCurrent = each.hash === here ? "true" : null;
  for (const each of byId("panes").children) each.ariaCurrent = (each.dataset.pane ?? each.hash.slice(1)) === document.body.dataset.pane ? "page" : null;
}

function drawSides() {
  clearTimeout(timer);
  const title = String(draft.document.title || "Untitled");
  byId("name").textContent = title;
  document.title = `${title} · Workshop · Spookshow`;
  drawOutline();
  drawChecklist();
  markCurrent();
  return drawMap().then(markCurrent);
}

function draw({ key, role } = {}) {
  const [putBack, { scrollTop }] = [heldFocus(), byId("card")];
  drawCard(openCard(), cameFrom);
  byId("card").scrollTop = scrollTop;
  for (const [id, count] of Object.entries(steps())) byId(id).disabled = !count;
  const place = key && placed(key);
  place ? focusIn(place, role) : putBack();
}

/** Scroll a pane, and nothing around it, until its link to the open card is in view. */
function bringIntoView(pane) {
  const [outer, inner] = [pane, pane.querySelector("[aria-current]") ?? pane.querySelector("a")].map((each) => each?.getBoundingClientRect());
  if (!inner) return;
  if (inner.top < outer.top || inner.bottom > outer.bottom) pane.scrollTop += inner.top - outer.top - outer.height / 2;
  pane.scrollLeft += inner.left - outer.left - (outer.width - inner.width) / 2;
}

function arrive() {
  const card = openCard();
  if (document.body.dataset.pane === "card") {
    enlarge(false);
    drawCard(card, cameFrom);
    byId("card").scrollTop = 0;
    byId("card").focus();
  }
  drawSides().then(() => ["outline", "map"].map(byId).forEach(bringIntoView));
}

function enlarge(isLarge) {
  byId("enlarge").lastChild.textContent = isLarge ? "Back to the card" : "Enlarge";
  byId("bench").classList.toggle("mapping", isLarge);
}

hear("visit", ({ path, from }) => {
  cameFrom = from;
  for (let depth = 3; depth <= path.length; depth += 1) for (const keys of [unfolded, revealed]) keys.add(JSON.stringify(path.slice(0, depth)));
  history.pushState(null, "", addressOf(cardAt(path).path));
  arrive();
  const input = focusIn(placeOf(path) ?? byId("card").firstChild);
  if (from) input?.select?.();
});
hear("redraw", draw);
hear("replaced", () => {
  nameTheScenes();
  if (draft.review) draw(), drawSides();
});
hear("changed", () => {
  hush();
  keepUp();
  for (const [id, count] of Object.entries(steps())) byId(id).disabled = !count;
  clearTimeout(timer);
  timer = setTimeout(drawSides, AFTER_A_CHANGE);
});
hear("reviewed", () => {
  // What an old format lacks is no reason to stop anyone: the file just needs the newer one.
  const newest = draft.kit.formats[draft.review.type];
  const isTooOld = draft.review.problems.some(({ path }) => path[0] === "format") && draft.document.format < newest;
  if (isTooOld) root().at("format").set(newest);
  markProblems(openCard());
  drawSides();
});

function askForGame({ document, revision }) {
  const choose = (game) => async () => {
    const answer = await exchange("PUT", shelfPath(), { document: { ...(isRecord(document) && document), game }, revision });
    answer.ok ? open() : tell(answer.error.message);
  };
  const games = Object.entries(JSON.parse(byId("bench").dataset.games));
  warn("Which game is this for?", Object.fromEntries(games.map(([game, title]) => [title, choose(game)])));
}

/** Scenes in a plain list get the ids that a table would give them, by which they may be linked. */
async function nameTheScenes() {
  const slot = root().at("scenes");
  const listed = slot?.value;
  if (!Array.isArray(listed)) return;
  byId("bench").inert = true;
  const answer = await exchange("POST", "/workshop/ids", { scenes: listed });
  if (!answer.ok) return warn(answer.error.message, { "Try again": nameTheScenes });
  byId("bench").inert = false;
  if (slot.value !== listed) return;
  slot.set(answer.scenes);
  replace(draft.document);
}

async function open() {
  if (!hostKey()) return warn("The workshop is for whoever runs this server. Open the GM’s link, which Spookshow printed when it started.");
  const entry = await exchange("GET", shelfPath());
  if (entry.ok && !entry.game) return askForGame(entry);
  const kit = entry.ok ? await call("GET", `/workshop/${entry.game}/kit`) : entry;
  if (kit.error?.deleted) return warn(kit.error.message, { "Restore it": () => call("POST", shelfPath("/restore")).then(open) });
  if (!kit.ok) return warn(kit.error.message, { "Try again": open });
  draft.kit = kit;
  document.documentElement.dataset.game = entry.game;
  byId("bench").hidden = byId("tools").hidden = false;
  begin(entry);
  draw();
  if (!draft.document.title && !location.hash) focusIn(byId("card").firstChild);
  drawSides().then(() => ["outline", "map"].map(byId).forEach(bringIntoView));
  addEventListener("hashchange", () => ((cameFrom = null), arrive()));
}

byId("undo").onclick = undo;
byId("redo").onclick = redo;
byId("enlarge").onclick = () => enlarge(!byId("bench").matches(".mapping"));
// A link to the card that is open already changes no address, but must still show that card.
byId("map").addEventListener("click", (event) => event.target.closest("a") && enlarge(false));
document.addEventListener("keydown", (event) => {
  const isOurs = (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "z" && !event.target.closest("input, textarea, dialog");
  if (isOurs) event.preventDefault(), (event.shiftKey ? redo : undo)();
});
open();
