// The story so far, its latest beat above the dock, and one announcement of each new event.

import { byId, on, parse } from "./dom.js";
import { live, setUi } from "./live.js";
import { announce } from "./notices.js";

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
  latest.replaceChildren(...(beat?.cloneNode(true).querySelectorAll(".entry") ?? []));
  latest.scrollTop = 0;
}

on("click", "#earlier", () => setUi({ pages: Number(live.ui.pages ?? 1) + 1 }));
