// Refusals, the offline banner, what screen readers hear, and modal dialogs.

import { byId, make, on } from "./dom.js";

const notices = byId("notices");
const [notice, offline, announcer] = ["notice", "offline", "announcer"].map(byId);
const TIME_TO_READ = 15_000;
const opened = [];
let fading;

// All outside a modal dialog is inert, so notices live in the topmost one.
export function placeNotices() {
  const home = opened.findLast((dialog) => dialog.open) ?? document.body;
  if (notices.parentNode !== home) home.append(notices);
}

export const isOnTop = (dialog) => opened.findLast((each) => each.open) === dialog;

export function showModal(dialog) {
  if (dialog.open) return;
  hush();
  if (opened.includes(dialog)) opened.splice(opened.indexOf(dialog), 1);
  opened.push(dialog);
  dialog.returnValue = "";
  dialog.showModal();
  placeNotices();
}

/** Show a sentence, with buttons as `{label: action}`. */
export function tell(message, actions = {}) {
  const buttons = Object.entries({ ...actions, Dismiss() {} }).map(([label, act]) =>
    make("button", { type: "button", onclick: () => (hush(), act()) }, label),
  );
  notice.replaceChildren(make("div", { className: "notice" }, make("p", {}, message), ...buttons));
  clearTimeout(fading);
  // The home page's notices are about what is stored, and stay true.
  if (byId("dock")) fading = setTimeout(hush, TIME_TO_READ);
}

export function hush() {
  notice.replaceChildren();
}

export function sayOffline(message) {
  offline.hidden = !message;
  if (offline.textContent !== message) offline.textContent = message;
}

export function announce(text) {
  const line = make("p", {}, text);
  announcer.append(line);
  setTimeout(() => line.remove(), 10_000);
}

export function confirmed(question, yes) {
  const dialog = byId("confirm");
  dialog.querySelector("p").textContent = question;
  dialog.querySelector("[value=yes]").textContent = yes;
  showModal(dialog);
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"), { once: true });
  });
}

// What has been wiped must not linger where screen readers look, either.
document.addEventListener("spookshow:frame", ({ detail }) => detail.afresh && announcer.replaceChildren());
document.addEventListener("close", placeNotices, true);
on("click", "[data-close]", (button) => button.closest("dialog").close());
// Only a press on the backdrop has the dialog itself as its target.
on("mousedown", "dialog:not([data-holds])", (dialog, event) => event.target === dialog && dialog.close());
