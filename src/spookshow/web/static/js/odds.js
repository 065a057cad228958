// Draws the exact odds that the server worked out: for a button's chart, and live inside a form.

import { call } from "./api.js";
import { bodyOf } from "./controls.js";
import { byId, make, on } from "./dom.js";
import { json } from "./forms.js";
import { live } from "./live.js";
import { showModal } from "./notices.js";

const MOST_ROWS = 11;
const MOST_COLUMNS = 60;
const PAUSE_IN_TYPING = 200;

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

on("click", "[data-chart]", (button) => {
  const shown = json(button.dataset.chart);
  byId("chart-title").textContent = shown.title;
  byId("chart").querySelector(".preview").replaceChildren(...chart(shown));
  showModal(byId("chart"));
});

const asking = new WeakMap();

function showBonus(form, bonus) {
  const said = bonus === undefined ? "" : `${bonus < 0 ? "−" : "+"} ${Math.abs(bonus)}`;
  form.querySelector("[data-bonus]")?.replaceChildren(said);
}

function preview(box) {
  const form = box.closest("form");
  const ready = [...form.elements].every((field) => !field.willValidate || field.validity.valid);
  const command = ready && live.shown === live.role && bodyOf(form, "command");
  const question = JSON.stringify([live.version, command]);
  if (asking.get(box) === question) return;
  asking.set(box, question);
  if (!command) return box.replaceChildren(), showBonus(form);
  setTimeout(async () => {
    if (asking.get(box) !== question) return;
    const result = await call("POST", "commands", { ...command, odds: true });
    if (asking.get(box) !== question) return;
    showBonus(form, result.bonus ?? result.error?.bonus);
    const shown = { ...json(box.dataset.preview), odds: result.odds };
    const excuse = () => make("p", { className: "hint" }, result.error.message);
    box.replaceChildren(...(result.ok ? chart(shown, !box.closest("dialog")) : [excuse()]));
  }, PAUSE_IN_TYPING);
}

export function previewAll(root = document) {
  for (const box of root.querySelectorAll("form [data-preview]")) {
    if (box.closest("form").offsetParent) preview(box);
  }
}

on("input", "form", (form) => previewAll(form));
document.addEventListener("toggle", () => previewAll(), true);
