// The home page: start, resume, rename, import, repair or delete a table. Without the host key, join one.

import "./controls.js";
import { call } from "./api.js";
import { byId, make, on } from "./dom.js";
import { device, hostKey } from "./keys.js";
import { showModal, tell } from "./notices.js";

const SHOWN_AT_FIRST = { tables: 3, endings: 6 };

function row(table) {
  const item = byId("saved-table").content.firstElementChild.cloneNode(true);
  const [resume, rename, remove] = item.querySelectorAll("button");
  const [name, chip, scene, hint] = item.querySelectorAll("p > :not(br)");
  const played = new Date(table.played).toLocaleDateString(undefined, { dateStyle: "medium" });
  const unsaid = [table.game_title, table.adventure].filter((each) => !table.name.includes(each));
  const line = (...facts) => facts.filter(Boolean).join(" · ");
  name.textContent = table.name;
  chip.textContent = table.terminal ? "In the terminal" : "No GM";
  chip.hidden = !table.directed;
  scene.textContent = line(`${table.ended ? "The End" : `Scene ${table.scene}`}${table.title && `: ${table.title}`}`, table.characters.join(", "));
  hint.textContent = line(`Last played ${played}`, ...unsaid, ...(table.terminal ? [] : [table.players.join(", "), table.code]));
  if (table.terminal) {
    resume.querySelector("span").textContent = "Move it here";
    resume.ariaLabel = `Move it here: ${table.name}`;
    Object.assign(resume.dataset, { asks: "moving", route: `POST /api/terminal-games/${table.code}`, value: "" });
    rename.hidden = remove.hidden = true;
    return item;
  }
  resume.dataset.call = `POST /api/tables/${table.code}/resume`;
  resume.ariaLabel = `Resume ${table.code}: ${table.name}`;
  Object.assign(rename.dataset, { route: `POST /api/tables/${table.code}/name`, value: table.name });
  rename.ariaLabel = `Rename ${table.code}: ${table.name}`;
  deletes(remove, table.code, table.name);
  return item;
}

/** For each adventure, the endings that any table has reached. The rest are only counted. */
function endingRows(tables) {
  const byAdventure = new Map();
  for (const { adventure, title, of } of tables.flatMap((table) => table.endings)) {
    if (!byAdventure.has(adventure)) byAdventure.set(adventure, { titles: new Set(), of });
    byAdventure.get(adventure).titles.add(title);
  }
  return [...byAdventure].map(([adventure, { titles, of }]) => {
    const unfound = Array.from({ length: Math.max(0, of - titles.size) }, () => make("span", { className: "chip unfound", ariaHidden: "true" }, "?"));
    const found = [...titles].map((title) => make("span", { className: "chip warn" }, title));
    const count = make("span", { className: "hint" }, `${found.length} of ${found.length + unfound.length}`);
    return make("li", {}, make("p", {}, make("b", {}, adventure), " ", count), make("p", { className: "chips" }, ...found, ...unfound));
  });
}

/** The first few, and a button for the rest. Whatever had the focus in a row keeps it. */
function fill(id, rows) {
  const list = byId(id);
  const [more, focus] = [list.nextElementSibling, document.activeElement.dataset.route];
  // A button is not worth it for one more row.
  const showsAll = "all" in list.dataset || rows.length <= SHOWN_AT_FIRST[id] + 1;
  list.replaceChildren(...(showsAll ? rows : rows.slice(0, SHOWN_AT_FIRST[id])));
  list.parentElement.hidden = !rows.length;
  [...list.querySelectorAll("[data-route]")].find((each) => each.dataset.route === focus)?.focus();
  more.hidden = list.children.length === rows.length;
  more.textContent = `Show all ${rows.length}`;
  more.onclick = () => {
    list.dataset.all = "";
    fill(id, rows);
    Object.assign(rows[SHOWN_AT_FIRST[id]], { tabIndex: -1 }).focus();
  };
}

function damagedRow(code, trouble) {
  const item = byId("damaged-table").content.cloneNode(true);
  const [repair, remove] = item.querySelectorAll("button");
  // The rest of it says to come here.
  item.querySelector("p").textContent = `${trouble.split(". ")[0]}.`;
  repair.dataset.call = `POST /api/tables/${code}/repair`;
  repair.ariaLabel = `Repair ${code}`;
  deletes(remove, code, "damaged");
  return item;
}

function deletes(button, code, name) {
  button.dataset.call = `DELETE /api/tables/${code}`;
  button.dataset.confirm = `Delete table ${code} (${name})? Undo cannot bring it back.`;
  button.ariaLabel = `Delete ${code}`;
}

async function tablesAndTerminalGames() {
  const result = await call("GET", "/api/tables");
  return [result, result.ok ? await call("GET", "/api/terminal-games") : {}];
}

async function show() {
  const [result = {}, terminal = {}] = hostKey() ? await tablesAndTerminalGames() : [];
  byId("host").hidden = !result.ok;
  byId("guest").hidden = Boolean(result.ok);
  if (result.status === 401) device.set("host", null);
  if (result.error ?? terminal.error) tell((result.error ?? terminal.error).message);
  const damaged = (result.damaged_codes ?? []).map((code, at) => damagedRow(code, result.damaged[at]));
  byId("damaged-tables").replaceChildren(...damaged);
  byId("damaged").hidden = !damaged.length;
  const games = (terminal.tables ?? []).map((table) => ({ ...table, terminal: true }));
  const tables = [...(result.tables ?? []), ...games].sort((a, b) => new Date(b.played) - new Date(a.played));
  fill("tables", tables.map(row));
  fill("endings", endingRows(tables));
}

on("click", "[data-asks]", ({ dataset: { asks, route, value } }) => {
  const form = byId(asks).querySelector("form");
  form.dataset.call = route;
  form.querySelector("input").value = value;
  showModal(byId(asks));
  form.querySelector("input").select();
});

document.addEventListener("spookshow:answered", ({ detail: { result } }) => {
  byId("naming").close();
  if (result.message) tell(result.message);
  show();
});
addEventListener("hashchange", show);
addEventListener("pageshow", (event) => event.persisted && show());
show();
