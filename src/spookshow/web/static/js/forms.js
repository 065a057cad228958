// Forms as JSON, and the small helps inside them.
//
// name="a.b" nests, "a[]" gathers a list, and "*" merges its JSON value. A name may also be a JSON
// list of steps, where "" gathers. The step "$" is the text of the field whose id is in
// data-named-by. Empty and disabled fields are left out, unless they have data-always.

import { byId, on } from "./dom.js";

export const json = (text) => JSON.parse(text || "{}");

export function valuesOf(form) {
  const values = Object.create(null);
  for (const field of form.elements) {
    if (!field.name || field.matches(":disabled, button, fieldset, [type=file]")) continue;
    const value = valueOf(field);
    if (value === undefined) continue;
    if (field.name === "*") Object.assign(values, typeof value === "string" ? json(value) : value);
    else put(values, stepsOf(field), value);
  }
  return values;
}

function isAsDrawn(field) {
  if (field.options) return field.selectedOptions[0]?.defaultSelected;
  return field.type === "checkbox" ? field.checked === field.defaultChecked : field.value === field.defaultValue;
}

function valueOf(field) {
  const { type, value, checked, dataset } = field;
  if ("changed" in dataset && isAsDrawn(field)) return undefined;
  if (type === "checkbox" && !field.hasAttribute("value")) {
    return checked || (field.defaultChecked || "always" in dataset ? false : undefined);
  }
  if ((type === "checkbox" || type === "radio") && !checked) return undefined;
  if (!value.trim()) return "always" in dataset ? "" : undefined;
  if ("json" in dataset) return JSON.parse(value);
  if ("list" in dataset) return value.split(",").map((each) => each.trim()).filter(Boolean);
  return type === "number" || type === "range" ? Number(value) : value;
}

function stepsOf({ name, dataset }) {
  if (name.startsWith("[")) return JSON.parse(name);
  const steps = name.replace(/\[\]$/, ".").split(".");
  return steps.map((step) => (step === "$" ? byId(dataset.namedBy).value.trim() || null : step));
}

function put(into, steps, value) {
  if (steps.includes(null)) return;
  const [step, ...rest] = steps;
  if (rest.length) put((into[step] ??= rest[0] === "" ? [] : Object.create(null)), rest, value);
  else if (step === "") into.push(value);
  else into[step] = value;
}

/** `b` laid over `a`, object by object. */
export function merged(a, b) {
  const nested = (value) => value && typeof value === "object" && !Array.isArray(value);
  const laid = Object.entries(b).map(([key, value]) => [
    key,
    nested(value) && nested(a[key]) ? merged(a[key], value) : value,
  ]);
  return { ...a, ...Object.fromEntries(laid) };
}

export function arrange(root = document) {
  // <fieldset data-when="check=cool|run"> counts only while that field has one of those values.
  for (const part of root.querySelectorAll("fieldset[data-when]")) {
    const [name, wanted] = part.dataset.when.split("=");
    const value = part.form.elements[name]?.value;
    part.hidden = part.disabled = !wanted.split("|").includes(value);
  }
  // <fieldset data-points="7"> shows in its <output> how many its numbers leave to spend.
  for (const part of root.querySelectorAll("[data-points]")) {
    const numbers = [...part.querySelectorAll("[type=number]")];
    const left = numbers.reduce((rest, field) => rest - field.value, Number(part.dataset.points));
    const said = left ? `${Math.abs(left)} ${left > 0 ? "left to spend" : "too many"}` : "All spent";
    const output = part.querySelector("output");
    if (output.textContent !== said) output.textContent = said;
  }
  // JSON would keep only the last of two numbers with one name.
  const seen = new Set();
  for (const field of root.querySelectorAll("[type=number][data-named-by]")) {
    const [path, name] = [JSON.stringify(stepsOf(field)), byId(field.dataset.namedBy)];
    name.setCustomValidity(name.value.trim() && seen.has(path) ? `“${name.value.trim()}” is there twice.` : "");
    seen.add(path);
  }
}

const changed = (field) => field.dispatchEvent(new Event("input", { bubbles: true }));

on("input", "form", (form) => arrange(form));
// The browser cannot point at a wrong field that is folded away.
document.addEventListener("invalid", ({ target }) => target.closest("details")?.toggleAttribute("open", true), true);
// In a long form, Enter goes to the next field.
on("keydown", "form[data-long] input", (field, event) => {
  if (event.key !== "Enter" || event.isComposing) return;
  event.preventDefault();
  const stops = [...field.form.querySelectorAll("input, select, button:not([type=button])")];
  stops.slice(stops.indexOf(field) + 1).find((each) => each.offsetParent && !each.closest("details:not([open])"))?.focus();
});
// The browser's own limit would cut a joined emoji in half.
on("beforeinput", "[maxlength]", (field, event) => {
  const room = field.maxLength - field.value.length + field.selectionEnd - field.selectionStart;
  if (!event.cancelable || !(event.data?.length > room)) return;
  event.preventDefault();
  const cut = Intl.Segmenter ? new Intl.Segmenter().segment(event.data).containing(room)?.index : 0;
  if (cut) document.execCommand("insertText", false, event.data.slice(0, cut));
});
on("click", "[data-step]", (button) => {
  const field = button.parentNode.querySelector("input");
  field.stepUp(Number(button.dataset.step));
  changed(field);
});
on("click", "[data-fill]", (button) => {
  for (const [name, value] of Object.entries(json(button.dataset.fill))) {
    const field = button.form.querySelector(`[name="${CSS.escape(name)}"]`);
    field.value = value;
    changed(field);
  }
});
