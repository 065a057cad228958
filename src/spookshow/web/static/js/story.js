// The story so far, its latest beat above the dock, and one announcement of each new event.

import { byId, make, on, parse } from "./dom.js";
import { live, setUi } from "./live.js";
import { announce, showModal } from "./notices.js";

const beatOf = (version) => byId("log").querySelector(`[data-version="${version}"]`);

export function tellStory({ log: html, afresh, events }) {
  if (events.length) announce(events.map((event) => event.text).join(" "));
  const log = byId("log");
  if (html === undefined || !log) return;
  const beats = parse(html);
  if (afresh) log.replaceChildren();
  else for (const beat of beats.children) beat.classList.add("new");
  log.prepend(beats);
  for (const { kind, facts } of events) {
    if (kind === "undone" || kind === "redone") {
      beatOf(facts.moved)?.classList.toggle("undone", kind === "undone");
    }
  }
  for (const beat of log.querySelectorAll("[data-revealed]")) {
    beatOf(beat.dataset.revealed)?.classList.toggle("revealed", !beat.matches(".undone"));
  }
  if (byId("earlier")) byId("earlier").hidden = !live.earlier;
  if (afresh || events.length) showLatest(log.firstElementChild);
}

function showLatest(beat) {
  const latest = byId("latest");
  if (!latest) return;
  const brief = [...(beat?.cloneNode(true).querySelectorAll(".entry") ?? [])].map((entry) => {
    const parts = entry.querySelectorAll(".card, .chip, .line, .dice, .sum > b");
    return make("span", {}, ...[...parts].flatMap((part) => [part, " "]));
  });
  latest.replaceChildren(...brief);
}

on("click", "#latest", () => {
  const entries = byId("log").firstElementChild.cloneNode(true).querySelectorAll(".entry");
  byId("recent").querySelector(".log").replaceChildren(...entries);
  for (const sums of byId("recent").querySelectorAll("details")) sums.open = true;
  showModal(byId("recent"));
});
on("click", "#earlier", () => setUi({ pages: Number(live.ui.pages ?? 1) + 1 }));
