// The story so far, its latest beat above the dock, and one announcement of each new event.

import { byId, make, on, parse } from "./dom.js";
import { live, setUi } from "./live.js";
import { announce, showModal } from "./notices.js";

const TIME_TO_READ = 5000;
// An adventure's own text has a panel to itself.
const BRIEFLY = ".entry:not([data-for-me], [data-kind=story_text], [data-kind=story_began], [data-kind=story_opened])";

const NEW_SCENE = /^(scene_began|scene_titled|story_ended)$/;

let shown, held, release;

const beatOf = (version) => byId("log").querySelector(`[data-version="${version}"]`);

export function tellStory({ log: html, older, afresh, events }) {
  if (events.length) announce(events.map((event) => event.text).join(" "));
  const log = byId("log");
  if ((html ?? older) === undefined || !log) return;
  const beats = parse(html ?? "");
  if (afresh) log.replaceChildren();
  else for (const beat of beats.children) beat.classList.add("new");
  log.prepend(beats);
  log.append(parse(older ?? ""));
  for (const { kind, facts } of events) {
    if (kind === "undone" || kind === "redone") {
      beatOf(facts.moved)?.classList.toggle("undone", kind === "undone");
    }
  }
  for (const beat of log.querySelectorAll("[data-revealed]")) {
    beatOf(beat.dataset.revealed)?.classList.toggle("revealed", !beat.matches(".undone"));
  }
  if (byId("earlier")) byId("earlier").hidden = !live.earlier;
  if (afresh) byId("recent").close();
  if (events.some(({ kind }) => NEW_SCENE.test(kind))) hold(null);
  else if (afresh || events.length) showLatest();
}

// Your own result stays up long enough to read while the others play on.
function hold(version) {
  held = version;
  clearTimeout(release);
  if (version) release = setTimeout(() => hold(null), TIME_TO_READ);
  showLatest();
}

function showLatest() {
  const latest = byId("latest");
  const beat = (held && beatOf(held)) || byId("log")?.firstElementChild;
  if (!latest || beat === shown) return;
  shown = beat;
  const brief = [...(beat?.cloneNode(true).querySelectorAll(BRIEFLY) ?? [])].map((entry) => {
    const parts = entry.querySelectorAll(".card, .chip, .line, .dice, .sum > b");
    return make("span", {}, ...[...parts].flatMap((part) => [part, " "]));
  });
  latest.replaceChildren(...brief);
}

on("click", "#latest", () => {
  const entries = shown.cloneNode(true).querySelectorAll(".entry");
  byId("recent").querySelector(".log").replaceChildren(...entries);
  for (const sums of byId("recent").querySelectorAll("details")) sums.open = true;
  showModal(byId("recent"));
});
document.addEventListener("spookshow:answered", ({ detail: { result } }) => {
  hold(result.events?.find((event) => event.sums.length)?.version);
});
on("click", "#earlier", () => setUi({ pages: Number(live.ui.pages ?? 1) + 1 }));
