// The home page: start, resume, import, repair or delete a table. Without the host key, join one.

import "./controls.js";
import { call } from "./api.js";
import { byId } from "./dom.js";
import { device, hostKey } from "./keys.js";
import { tell } from "./notices.js";

function row(table) {
  const item = byId("saved-table").content.cloneNode(true);
  const [resume, remove] = item.querySelectorAll("button");
  const name = [table.game_title, table.title].filter(Boolean).join(": ");
  const started = new Date(table.started).toLocaleDateString(undefined, { dateStyle: "medium" });
  const facts = [table.code, `scene ${table.scene}`, table.players.join(", "), started];
  item.querySelector("b").textContent = name;
  item.querySelector(".hint").textContent = facts.filter(Boolean).join(" · ");
  resume.dataset.call = `POST /api/tables/${table.code}/resume`;
  resume.ariaLabel = `Resume ${table.code}`;
  deletes(remove, table.code, name);
  return item;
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

async function show() {
  const result = hostKey() ? await call("GET", "/api/tables") : {};
  byId("host").hidden = !result.ok;
  byId("guest").hidden = Boolean(result.ok);
  if (result.status === 401) device.set("host", null);
  if (result.error) tell(result.error.message);
  const damaged = (result.damaged_codes ?? []).map((code, at) => damagedRow(code, result.damaged[at]));
  byId("damaged-tables").replaceChildren(...damaged);
  byId("damaged").hidden = !damaged.length;
  byId("tables").replaceChildren(...(result.tables ?? []).map(row));
  byId("saved").hidden = !result.tables?.length;
}

document.addEventListener("spookshow:answered", ({ detail: { result } }) => {
  if (result.message) tell(result.message);
  show();
});
addEventListener("hashchange", show);
addEventListener("pageshow", (event) => event.persisted && show());
show();
