// The map of the story. The server lays it out, and each scene on it leads to its card.

import { call } from "../js/api.js";
import { byId } from "../js/dom.js";
import { draft } from "./draft.js";
import { box, drawn, icon, link, refill } from "./elements.js";
import { addressOf, leadsTo, storyCards, titleOf } from "./links.js";
import { keyword, same } from "./slots.js";

const [COLUMN, ROW, WIDTH, HEIGHT, MARGIN] = [136, 82, 124, 48, 8];
const leads = new WeakMap();
let laidOut = {};

/** A scene that leads nowhere is followed by the next in the list, as a GM would run it. */
function linksOf(cards) {
  const index = new Map(cards.map((card, at) => [keyword(card.step), at]));
  return cards.flatMap((card, at) => {
    if (card.field.name !== "scenes") return [];
    const { long } = card;
    if (!leads.has(long)) leads.set(long, leadsTo(card));
    const ends = leads.get(long).map((word) => index.get(word)).filter((end) => end !== undefined && end !== at);
    const isFollowed = !leads.get(long).length && cards[at + 1];
    return isFollowed ? [{ from: at, to: at + 1, implied: true }] : ends.map((to) => ({ from: at, to }));
  });
}

function curve({ from, to, implied }, bends, places) {
  const down = places[to][1] > places[from][1] ? 1 : -1;
  // A way back runs a little to one side of the way there.
  const centre = ([column, row]) => [MARGIN + column * COLUMN + WIDTH / 2 + (down < 0 ? 10 : 0), MARGIN + row * ROW + HEIGHT / 2];
  const [start, ...rest] = [places[from], ...bends, places[to]].map(centre);
  const edge = (down * HEIGHT) / 2;
  let [x, y] = [start[0], start[1] + edge];
  let d = `M${x} ${y}`;
  rest.forEach(([nextX, nextY], at) => {
    const isLast = at === rest.length - 1;
    const top = nextY - edge - (isLast ? down * 8 : 0);
    d += `C${x} ${(y + top) / 2} ${nextX} ${(y + top) / 2} ${nextX} ${top}V${isLast ? top + down * 7 : nextY + edge}`;
    [x, y] = [nextX, nextY + edge];
  });
  return drawn("path", { d, class: implied ? "implied" : down < 0 ? "back" : "", "marker-end": "url(#arrow)" });
}

function stop(card, [column, row], ways) {
  const isEnding = card.field.name === "endings";
  const picture = isEnding ? "film" : card.at("foes").isFilled ? "attack" : "";
  const said = isEnding ? `. An ending${same(card.step, draft.document.wipeout) ? ", for when everyone is down" : ""}` : ways.length && `. Leads to ${ways.join(", ")}`;
  const made = link(addressOf(card.path), `button waypoint${isEnding ? " ending" : ""}`, picture && icon(picture), box("span", "name", titleOf(card)), said && box("span", "unseen", said));
  made.title = titleOf(card);
  Object.assign(made.style, { left: `${MARGIN + column * COLUMN}px`, top: `${MARGIN + row * ROW}px`, width: `${WIDTH}px`, height: `${HEIGHT}px` });
  return made;
}

/** Resolves once the map shows the document, or has had to stay as it was. */
export async function drawMap() {
  const cards = storyCards();
  byId("story").hidden = !cards.length;
  const links = linksOf(cards);
  const story = { scenes: cards.length, links: links.map(({ from, to }) => [from, to]) };
  if (laidOut.story !== JSON.stringify(story)) laidOut = { story: JSON.stringify(story), answer: call("POST", "/workshop/map", story) };
  const [asked, document] = [laidOut, draft.document];
  const { ok, places, bends, error } = await asked.answer;
  if (asked !== laidOut || document !== draft.document) return;
  if (!ok) {
    laidOut = {};
    return error.code === "unreachable" || byId("map").replaceChildren(box("p", "hint", "This story has too many links to map."));
  }
  const reach = (axis) => Math.max(0, ...[...places, ...bends.flat()].map((point) => point[axis]));
  const size = { width: 2 * MARGIN + reach(0) * COLUMN + WIDTH, height: 2 * MARGIN + reach(1) * ROW + HEIGHT };
  const arrow = drawn("marker", { id: "arrow", viewBox: "0 0 8 8", refX: 7, refY: 4, markerWidth: 4, markerHeight: 4, orient: "auto" }, drawn("path", { d: "M0 0L8 4L0 8z" }));
  const lines = drawn("svg", { ...size, class: "lines", "aria-hidden": true }, arrow, ...links.map((each, at) => curve(each, bends[at], places)));
  const ways = (at) => links.filter(({ from }) => from === at).map(({ to }) => titleOf(cards[to]));
  const sheet = byId("map").querySelector(".sheet") ?? box("div", "sheet");
  if (!sheet.parentNode) byId("map").replaceChildren(sheet);
  sheet.style.width = `${size.width}px`;
  refill(sheet, [lines, ...cards.map((card, at) => stop(card, places[at], ways(at)))]);
}
