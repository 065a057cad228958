// The home page: start, resume, import or delete a table. Without the host key, join one.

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
  remove.dataset.call = `DELETE /api/tables/${table.code}`;
  remove.dataset.confirm = `Delete table ${table.code} (${name}) for good? Undo cannot bring it back.`;
  resume.ariaLabel = `Resume ${table.code}`;
  remove.ariaLabel = `Delete ${table.code}`;
  return item;
}

async function show() {
  const result = hostKey() ? await call("GET", "/api/tables") : {};
  byId("host").hidden = !result.ok;
  byId("guest").hidden = Boolean(result.ok);
  if (result.status === 401) device.set("host", null);
  if (result.error) tell(result.error.message);
  if (result.damaged?.length) tell(result.damaged.join("\n"));
  byId("tables").replaceChildren(...(result.tables ?? []).map(row));
  byId("saved").hidden = !result.tables?.length;
}

document.addEventListener("spookshow:answered", show);
addEventListener("hashchange", show);
addEventListener("pageshow", (event) => event.persisted && show());
show();
