// The join page. A device that has a seat here already, or a link that moves one, goes straight in.
// Anyone else takes a new seat, or knocks and waits.

import { authorised, call } from "./api.js";
import { once } from "./controls.js";
import { byId, on } from "./dom.js";
import { code, device, enter, fromFragment } from "./keys.js";
import { hush, sayOffline, tell } from "./notices.js";

const ASK_EVERY = 1000;
const TIME_FOR_ANOTHER_TAB = 200;
const [KNOCK, PLAYER] = [`${code}:knock`, `${code}:player`];
const NOT_LET_IN = "You were not let in. Have a word with whoever runs the table, then knock again.";
let asking, waiting;

/** Whether this device is on its way to a seat. */
async function goIn() {
  const pass = fromFragment("pass");
  const token = device.get(PLAYER);
  if (!(pass || token)) return false;
  const result = await (pass ? call("POST", "claim", { pass }) : call("GET", "seats", undefined, authorised(token)));
  if (result.ok) enter(pass ? result : { code, token }, "replace");
  else if (pass) tell(result.error.message);
  return result.ok;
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

/** Wait on that knock; with none, go back to the form. */
function wait(knocked) {
  clearTimeout(asking);
  sayOffline("");
  waiting = knocked;
  // A second scan of the QR code opens a new tab, which must not knock against the first.
  device.set(KNOCK, knocked && JSON.stringify(knocked));
  byId("joining").hidden = Boolean(knocked);
  byId("knocked").hidden = !knocked;
  if (!knocked) return byId("joining").elements.name.focus();
  hush();
  byId("knocker").textContent = knocked.name;
  byId("ticket").textContent = knocked.pass.split("-")[0];
  byId("knocked-title").focus();
  ask(knocked);
}

async function ask(knocked) {
  const result = await call("POST", "claim", { pass: knocked.pass });
  if (result.ok) return letIn(result);
  if (waiting !== knocked) return;
  if ([401, 404].includes(result.status)) {
    // Another tab may have claimed it.
    await new Promise((resolve) => setTimeout(resolve, TIME_FOR_ANOTHER_TAB));
    if ((await goIn()) || waiting !== knocked) return;
    return wait(null), tell(NOT_LET_IN);
  }
  sayOffline(result.error.waiting ? "" : result.error.message);
  asking = setTimeout(ask, ASK_EVERY, knocked);
}

function letIn(keys) {
  device.set(KNOCK, null);
  device.set(PLAYER, keys.token);
  enter(keys, "replace");
}

/** Carry on with a knock from before this page was opened. One that is over is no news. */
async function resume(knocked) {
  const result = await call("POST", "claim", { pass: knocked.pass });
  if (result.ok) letIn(result);
  else if (!waiting) result.status === 401 ? device.set(KNOCK, null) : wait(knocked);
}

on("submit", "#joining", (form, event) => {
  event.preventDefault();
  once(event.submitter ?? form, event, () => sitDown(form.elements.name.value));
});
on("click", "[data-name]", (button, event) => once(button, event, () => knock(button.dataset.name)));
on("click", "#other-name", () => {
  call("POST", "withdraw", { pass: waiting.pass });
  wait(null);
});
addEventListener("hashchange", goIn);
if (!(await goIn()) && device.get(KNOCK)) resume(JSON.parse(device.get(KNOCK)));
