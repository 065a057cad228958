// The join page. A device that has a seat here already, or a link that moves one, goes straight in.
// Anyone else takes a new seat, or knocks and waits.

import { call } from "./api.js";
import { once } from "./controls.js";
import { byId, on } from "./dom.js";
import { code, device, enter, fromFragment, tab } from "./keys.js";
import { sayOffline, tell } from "./notices.js";

const ASK_EVERY = 1000;
const KNOCK = `${code}:knock`;
const NOT_LET_IN = "You were not let in. Have a word with whoever runs the table, then knock again.";
let asking;

async function goIn() {
  const pass = fromFragment("pass");
  const token = device.get(`${code}:player`);
  if (pass) {
    const result = await call("POST", "claim", { pass });
    result.ok ? enter(result, "replace") : tell(result.error.message);
  } else if (token) {
    const result = await call("GET", "seats", undefined, { Authorization: `Bearer ${token}` });
    if (result.ok) enter({ code, token }, "replace");
  }
}

async function sitDown(name) {
  if ("knocks" in byId("joining").dataset) return knock(name);
  const result = await call("POST", "seats", { name });
  if (result.ok) return enter(result);
  if (!result.error.knock) return tell(result.error.message);
  // A namesake must not be sent after someone else's seat unasked.
  if (result.error.code === "name_taken") return tell(result.error.message, { "That is me: knock": () => knock(name) });
  return knock(name);
}

async function knock(name) {
  const result = await call("POST", "knocks", { name });
  result.ok ? wait({ name, pass: result.pass }) : tell(result.error.message);
}

/** Wait on that knock, through a reload too; with none, go back to the form. */
function wait(knocked) {
  clearTimeout(asking);
  sayOffline("");
  tab.set(KNOCK, knocked && JSON.stringify(knocked));
  byId("joining").hidden = Boolean(knocked);
  byId("knocked").hidden = !knocked;
  if (!knocked) return byId("joining").elements.name.focus();
  byId("knocker").textContent = knocked.name;
  byId("ticket").textContent = knocked.pass.split("-")[0];
  byId("knocked-title").focus();
  ask(knocked.pass);
}

async function ask(pass) {
  const result = await call("POST", "claim", { pass });
  if (result.ok) return tab.set(KNOCK, null), enter(result, "replace");
  if (!tab.get(KNOCK)?.includes(pass)) return;
  if ([401, 404].includes(result.status)) return wait(null), tell(NOT_LET_IN);
  sayOffline(result.error.waiting ? "" : result.error.message);
  asking = setTimeout(ask, ASK_EVERY, pass);
}

on("submit", "#joining", (form, event) => {
  event.preventDefault();
  once(event.submitter ?? form, event, () => sitDown(form.elements.name.value));
});
on("click", "[data-name]", (button, event) => once(button, event, () => knock(button.dataset.name)));
on("click", "#other-name", () => wait(null));
addEventListener("hashchange", goIn);
if (tab.get(KNOCK)) wait(JSON.parse(tab.get(KNOCK)));
goIn();
