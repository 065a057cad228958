// Draws the exact odds that the server worked out: for a button's chart, and live inside a form.

import { call } from "./api.js";
import { bodyOf } from "./controls.js";
import { byId, make, on } from "./dom.js";
import { whyStuck } from "./drafts.js";
import { json } from "./forms.js";
import { live } from "./live.js";
import { showModal } from "./notices.js";

const MOST_ROWS = 11;
const MOST_COLUMNS = 60;
const PAUSE_IN_TYPING = 200;
const TYPED = "input:not([type=checkbox], [type=radio]), textarea";

function chanceOf(fraction) {
  const [above, below = "1"] = fraction.split("/");
  return Number((BigInt(above) << 60n) / BigInt(below)) / 2 ** 60 || Number.MIN_VALUE;
}

function percent(chance, certain) {
  if (chance > 0 && chance < 0.01) return "<1%";
  if (chance > 0.99 && !certain) return ">99%";
  return chance.toLocaleString("en", { style: "percent", roundingMode: "halfEven" });
}

function bar(share, side) {
  const element = make("i");
  element.style[side] = `${share * 100}%`;
  return element;
}

function table(rows, most) {
  const lines = rows.map(({ outcome, fraction, chance, wanted }) =>
    make(
      "tr",
      { className: wanted ? "hoped" : "" },
      make("th", { scope: "row" }, (live.terms[outcome] ?? outcome) + (wanted ? " ✓" : "")),
      make("td", { className: "length" }, bar(chance / most, "width")),
      make("td", {}, percent(chance, rows.length === 1)),
      make("td", { className: "exact" }, fraction.length > 13 ? "" : fraction),
    ),
  );
  return [make("table", { className: "chart" }, make("tbody", {}, ...lines))];
}

function histogram(rows) {
  const size = Math.ceil(rows.length / MOST_COLUMNS);
  const columns = [];
  rows.forEach(({ chance }, at) => {
    const column = Math.floor(at / size);
    columns[column] = (columns[column] ?? 0) + chance;
  });
  const tallest = Math.max(...columns);
  const mean = rows.reduce((sum, { outcome, chance }) => sum + outcome * chance, 0);
  const range = `From ${rows[0].outcome} to ${rows.at(-1).outcome}, ${+mean.toFixed(2)} on average.`;
  const bars = columns.map((chance) => bar(chance / tallest, "height"));
  return [make("div", { className: "histogram" }, ...bars), make("p", { className: "hint" }, range)];
}

export function chart({ odds, hoped = [], hope = "" }, compact = false) {
  const rows = Object.entries(odds).map(([outcome, fraction]) => {
    return { outcome, fraction, chance: chanceOf(fraction), wanted: hoped.includes(outcome) };
  });
  const totals = rows.every(({ outcome }) => /^-?\d+$/.test(outcome));
  if (totals) rows.sort((a, b) => a.outcome - b.outcome);
  if (totals && (compact || rows.length > MOST_ROWS)) return histogram(rows);
  const drawn = table(rows, Math.max(...rows.map((row) => row.chance)));
  if (!hoped.length) return drawn;
  const chance = rows.reduce((sum, row) => sum + (row.wanted ? row.chance : 0), 0);
  const figure = make("b", {}, percent(chance, rows.every((row) => row.wanted)));
  return [make("p", { className: "headline" }, figure, ` ${hope}`), ...drawn];
}

let charted;

// An open chart follows its button, and says so when that has gone.
export function drawChart() {
  if (!charted) return;
  const shown = json(charted.dataset.chart);
  const gone = make("p", { className: "hint" }, "That is no longer on offer.");
  byId("chart-title").textContent = shown.title;
  byId("chart").querySelector(".preview").replaceChildren(...(charted.isConnected ? chart(shown) : [gone]));
}

on("click", "[data-chart]", (button) => {
  charted = button;
  drawChart();
  showModal(byId("chart"));
});

const asking = new WeakMap();

function showBonus(form, bonus) {
  const said = bonus === undefined ? "" : `${bonus < 0 ? "−" : "+"} ${Math.abs(bonus)}`;
  form.querySelector("[data-bonus]")?.replaceChildren(said);
}

// While the answer is on its way the box keeps its size, but shows nothing that may be out of date.
function preview(box) {
  const form = box.closest("form");
  const ready = [...form.elements].every((field) => !field.willValidate || field.validity.valid);
  const command = ready && live.shown === live.role && !whyStuck(form) && bodyOf(form, "command");
  const undrawn = !live.current && form.querySelector("[data-ui-key]");
  const [before, question] = [asking.get(box), JSON.stringify([live.version, !undrawn, command])];
  if (before === question) return;
  asking.set(box, question);
  showBonus(form);
  box.setAttribute("aria-busy", Boolean(command));
  if (!command) return box.replaceChildren();
  if (undrawn) return;
  const typing = form.contains(document.activeElement) && document.activeElement.matches(TYPED);
  const how = box.matches(".foretold") ? { preview: true } : { odds: true };
  setTimeout(async () => {
    if (asking.get(box) !== question) return;
    const result = await call("POST", "commands", { ...command, ...how });
    if (asking.get(box) !== question) return;
    if (!result.status) asking.delete(box);
    showBonus(form, result.bonus ?? result.error?.bonus);
    box.replaceChildren(...drawn(box, result));
    box.setAttribute("aria-busy", false);
  }, typing ? PAUSE_IN_TYPING : 0);
}

function drawn(box, { ok, error, odds, events }) {
  const hint = (text) => make("p", { className: "hint" }, text);
  if (!ok) return [hint(error.message)];
  if (!odds) return events.filter((event) => event.secret).map((event) => hint(event.line));
  return chart({ ...json(box.dataset.preview), odds }, !box.closest("dialog"));
}

export function previewAll() {
  for (const box of document.querySelectorAll("form [data-preview]")) {
    if (box.closest("form").offsetParent) preview(box);
  }
}

document.addEventListener("toggle", previewAll, true);
addEventListener("resize", previewAll);
