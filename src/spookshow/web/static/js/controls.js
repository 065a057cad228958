// Buttons and forms that call the API: one tap acts once.
//
// data-call="POST lock" sends the form's values over data-body. data-then says what follows:
// "enter" goes to the table that was answered. Anything else hears "spookshow:answered".

import { call, download } from "./api.js";
import { emit, on } from "./dom.js";
import { json, merged, valuesOf } from "./forms.js";
import { enter } from "./keys.js";
import { confirmed, hush, tell } from "./notices.js";

const DOUBLE_TAP = 300;

/** Run `act` for a control, unless it is still busy with its last tap. */
export async function once(control, event, act) {
  if (control.matches("[data-repeats]")) return hush(), act();
  // The second half of a double click may land on whatever has just taken the first one's place.
  if (control.getAttribute("aria-disabled") || event.detail > 1) return;
  const question = control.dataset.confirm;
  const yes = control.querySelector("span")?.firstChild ?? control;
  if (question && !(await confirmed(question, yes.textContent.trim()))) return;
  control.setAttribute("aria-disabled", "true");
  const cooled = new Promise((resolve) => setTimeout(resolve, DOUBLE_TAP));
  hush();
  try {
    await act();
  } finally {
    await cooled;
    control.removeAttribute("aria-disabled");
  }
}

/** Handle a tap on a lone button, or a form's submission, where either has that data attribute. */
export function onUse(name, handle) {
  on("click", `button[data-${name}]`, (button, event) => {
    if (button.form && button.type === "submit") return;
    const body = json(button.dataset[name === "call" ? "body" : name]);
    once(button, event, () => handle(button, body));
  });
  on("submit", `form[data-${name}]`, (form, event) => {
    event.preventDefault();
    const button = event.submitter ?? form;
    once(button, event, () => handle(form, bodyOf(form, name === "call" ? "body" : name, button), button));
  });
}

export function bodyOf(form, name, button = form) {
  const own = merged(json(form.dataset[name]), valuesOf(form));
  const body = button === form ? own : merged(own, json(button.dataset[name]));
  emit("command", body, form);
  return body;
}

async function use(control, body) {
  const stuck = control.querySelector(".withdrawn")?.dataset.said;
  if (stuck) return tell(`${stuck} Nothing was sent.`);
  const [method, path] = control.dataset.call.split(" ");
  const result = await call(method, path, method === "POST" ? body : undefined);
  if (!result.ok) return tell(result.error.message);
  if (control.dataset.then === "enter") return enter(result);
  emit("answered", { control, result });
}

onUse("call", use);
on("change", "input[type=file][data-call]", async (field) => {
  hush();
  if (field.files.length) await use(field, field.files[0]);
  field.value = "";
});
on("click", "[data-download]", (button, event) =>
  once(button, event, async () => {
    const result = await download(button.dataset.download);
    if (!result.ok) tell(result.error.message);
  }),
);
