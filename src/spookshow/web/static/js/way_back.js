// Above the code form: a way back to each table where this device lately had a seat.

import { call } from "./api.js";
import { byId, make } from "./dom.js";
import { enter, forgetVisit, visits } from "./keys.js";

async function ticket({ code, role, token }) {
  const ask = (path) => call("GET", `/api/tables/${code}${path}`, undefined, { Authorization: `Bearer ${token}` });
  const seated = await ask("/seats");
  if ([401, 403, 404].includes(seated.status)) forgetVisit(code, role);
  const table = seated.ok && (await ask(""));
  if (!table.ok) return [];
  const onclick = () => enter({ code, token });
  return make(
    "section",
    { className: "ticket" },
    make("p", { className: "eyebrow" }, `${role === "gm" ? "You are the GM" : "Your seat is kept"} · Table ${code}`),
    make("button", { className: "primary big", onclick }, `Back to ${table.game_title}`),
  );
}

async function show() {
  const tickets = (await Promise.all(visits().map(ticket))).flat();
  byId("way-back").replaceChildren(...tickets);
  byId("way-back").hidden = !tickets.length;
}

addEventListener("pageshow", (event) => event.persisted && show());
show();
