// The shared screen: it listens to the table, and hands each new event to the show.

import { send } from "../js/commands.js";
import { byId, on, parse } from "../js/dom.js";
import { start } from "../js/live.js";
import { announce } from "../js/notices.js";
import { fitAll } from "./fit.js";
import { clear, perform, recall } from "./show.js";
import { switchSound } from "./sound.js";

// What was shown before one of these must not linger, nor come back with a reload.
const CUTS = ["paused", "resumed", "undone"];

document.addEventListener("spookshow:frame", ({ detail: { log, afresh, events, paused } }) => {
  if (events.length) announce(events.map((event) => event.text).join(" "));
  const all = [...parse(log ?? "").children];
  const cut = all.findLastIndex((moment) => CUTS.includes(moment.dataset.kind));
  const moments = all.slice(Math.max(cut, 0));
  if (paused || afresh || cut >= 0) clear();
  if (!paused) (afresh ? recall : perform)(moments);
  fitAll();
});

on("click", "#x-card", () => send({ do: "x_card" }));
on("click", "#sound", (button) => button.setAttribute("aria-pressed", switchSound()));
on("click", "#fullscreen", () =>
  document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen(),
);
byId("fullscreen").hidden = !document.fullscreenEnabled;
addEventListener("resize", fitAll);

start();
