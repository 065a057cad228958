// What someone has typed or picked, kept through redraws, closed dialogs and reloads.
//
// A form always shows the server's HTML with its draft laid over it. A pick that is no longer on
// offer is never swapped for another: the form says so, and sends nothing until that is settled.
//
// data-draft names a form's draft, where its command will not do. data-scope keeps the fields inside
// it apart from their namesakes. data-sticky outlasts sending, and data-keep makes a whole form do so.
// data-ui-key tells the server of a pick; a change of one with data-leads frees the other defaults.

import { byId, emit, make, on } from "./dom.js";
import { code, tab } from "./keys.js";
import { live, setUi } from "./live.js";

const FORMS = "form:is([data-command], [data-call], [data-draft])";
const MOST_KEPT = 40;

// By form and then by control: a text, or the picks as `{value: label}`.
const drafts = new Map(JSON.parse(tab.get(`${code}:drafts`) ?? "[]"));
// The defaults that an open dialog first showed, which count as picked.
const pins = new Map();

function nameOf(form) {
  const place = form.closest("#dialog > [data-drawn]")?.dataset.drawn ?? "";
  return `${live.shown} ${form.dataset.draft ?? `${place} ${form.dataset.command ?? form.dataset.call}`}`;
}

const scopeOf = (element) => element.closest("[data-scope]")?.dataset.scope ?? "";
const keyOf = (field) => JSON.stringify([scopeOf(field), field.name || field.className, placeOf(field)]);
// Ticks of one name are one control, but two lists of one name are two.
const placeOf = (field) => (field.options ? [...field.form.querySelectorAll("select")].filter((each) => each.name === field.name).indexOf(field) : 0);
const isPicked = (field) => field.matches("select, [type=radio], [type=checkbox]");
const optionsOf = (fields) => [...(fields[0].options ?? fields)];

function controlsOf(form) {
  const controls = new Map();
  for (const field of form.querySelectorAll("input:not([type=file]), select, textarea")) {
    controls.set(keyOf(field), [...(controls.get(keyOf(field)) ?? []), field]);
  }
  return controls;
}

function labelOf(option) {
  return option.label ?? option.closest("label").querySelector("span").firstChild.textContent.trim();
}

function stateOf(fields) {
  if (!isPicked(fields[0])) return fields[0].value;
  const picked = optionsOf(fields).filter((each) => each.checked || each.selected);
  return Object.fromEntries(picked.map((each) => [each.value, labelOf(each)]));
}

function show(fields, state) {
  const [field] = fields;
  if (!isPicked(field)) {
    if (field.value !== (state ?? field.defaultValue)) field.value = state ?? field.defaultValue;
  } else if (field.options) {
    const usual = Math.max(0, optionsOf(fields).findIndex((each) => each.defaultSelected));
    const at = state ? optionsOf(fields).findIndex((each) => Object.hasOwn(state, each.value)) : usual;
    if (field.selectedIndex !== at) field.selectedIndex = at;
  } else {
    for (const each of fields) each.checked = state ? Object.hasOwn(state, each.value) : each.defaultChecked;
  }
}

function keep(name, draft) {
  drafts.delete(name);
  if (Object.keys(draft).length) drafts.set(name, draft);
  if (drafts.size > MOST_KEPT) drafts.delete(drafts.keys().next().value);
  tab.set(`${code}:drafts`, JSON.stringify([...drafts]));
}

const statesOf = (form) => ({ ...pins.get(nameOf(form)), ...drafts.get(nameOf(form)) });

/** The picks that this form no longer offers, as `[key, value, label]`. */
function withdrawn(form, controls = controlsOf(form)) {
  const scopes = ["", ...[...form.querySelectorAll("[data-scope]")].map(scopeOf)];
  return Object.entries(statesOf(form)).flatMap(([key, state]) => {
    const fields = controls.get(key) ?? [];
    const counts = scopes.includes(JSON.parse(key)[0]) && !fields[0]?.matches(":disabled");
    if (typeof state === "string" || !counts) return [];
    const offered = optionsOf(fields.length ? fields : [{}]).map((each) => each.value);
    return Object.entries(state).flatMap((pick) => (offered.includes(pick[0]) ? [] : [[key, ...pick]]));
  });
}

/** Why this form cannot be sent as it stands, if it cannot. */
export function whyStuck(form) {
  const labels = withdrawn(form).map(([, , label]) => `“${label}”`);
  return labels.length ? `${labels.join(", ")} ${labels[1] ? "are" : "is"} no longer a choice.` : "";
}

// Ticks can simply go. One pick out of several must be made again.
function letGo(form) {
  const draft = { ...drafts.get(nameOf(form)) };
  for (const [key, value] of withdrawn(form)) {
    draft[key] = { ...(draft[key] ?? statesOf(form)[key]) };
    delete draft[key][value];
  }
  keep(nameOf(form), draft);
  restore();
}

function warn(form, controls) {
  const [said, shown] = [whyStuck(form), form.querySelector(".withdrawn")];
  if (said === (shown?.dataset.said ?? "")) return;
  shown?.remove();
  if (!said) return;
  const lost = withdrawn(form, controls).map(([key]) => controls.get(key)?.[0]);
  const mustPick = lost.some((field) => field && field.type !== "checkbox");
  const notice = make("p", { className: "strip withdrawn" }, make("span", {}, said, mustPick ? " Pick again." : ""));
  if (!mustPick) notice.append(make("button", { type: "button", onclick: () => letGo(form) }, "Go on without"));
  notice.setAttribute("role", "alert");
  Object.assign(notice.dataset, { said, added: "" });
  form.prepend(notice);
}

// Whether the server knows of every pick that it draws by.
function tellPicks(forms) {
  const picks = {};
  for (const form of forms) {
    for (const field of form.querySelectorAll("[data-ui-key]")) {
      picks[`form_${field.dataset.uiKey}`] = Object.keys(statesOf(form)[keyOf(field)] ?? {})[0] ?? "";
    }
  }
  const known = Object.entries(picks).every(([key, value]) => value === (live.ui[key] ?? ""));
  if (!known) setUi(picks);
  return known;
}

function pin(form) {
  const [name, states] = [nameOf(form), statesOf(form)];
  for (const [key, fields] of controlsOf(form)) {
    if (key in states || !isPicked(fields[0]) || fields[0].matches("[data-changed], [data-sticky]")) continue;
    pins.set(name, { ...pins.get(name), [key]: stateOf(fields) });
  }
}

/** Lay each draft over its form. */
export function restore() {
  for (const form of document.querySelectorAll(FORMS)) {
    const [controls, states] = [controlsOf(form), statesOf(form)];
    for (const [key, fields] of controls) show(fields, states[key]);
    warn(form, controls);
  }
  if (live.current && tellPicks(inDialog())) inDialog().forEach(pin);
  tellPicks(inDialog());
  const afresh = byId("dialog")?.querySelector("[data-afresh]");
  if (afresh) afresh.hidden = !inDialog().some((form) => unsent(form).length);
  emit("restored");
}

// An inert dialog is making way for another.
const inDialog = () => [...document.querySelectorAll(`#dialog > :not([inert]) ${FORMS}`)];

function unsent(form) {
  const controls = controlsOf(form);
  const keys = Object.keys(drafts.get(nameOf(form)) ?? {});
  return keys.filter((key) => !controls.get(key)?.[0].matches("[data-sticky]"));
}

function keepOnly(name, stays) {
  keep(name, Object.fromEntries(Object.entries(drafts.get(name) ?? {}).filter(stays)));
  pins.delete(name);
}

/** Call this as a form is sent, and what it gives once that is accepted. Later typing is kept. */
export function sending(form) {
  const [name, keys] = [nameOf(form), form.matches("[data-keep]") ? [] : unsent(form)];
  const sent = drafts.get(name);
  return () => {
    if (!form.matches("[data-keep]")) keepOnly(name, ([key, state]) => !keys.includes(key) || state !== sent[key]);
    restore();
  };
}

export const unpin = () => pins.clear();

on("input", FORMS, (form, { target }) => {
  const [name, controls, key] = [nameOf(form), controlsOf(form), keyOf(target)];
  if (!controls.has(key)) return;
  keep(name, { ...drafts.get(name), [key]: stateOf(controls.get(key)) });
  if (target.matches("[data-leads]")) pins.delete(name);
  restore();
});
on("click", "[data-afresh]", () => {
  for (const form of inDialog()) {
    const keys = unsent(form);
    keepOnly(nameOf(form), ([key]) => !keys.includes(key));
  }
  restore();
});
