// The document being edited. A change makes a new one, so that any earlier one can come back.

import { emit } from "../js/dom.js";
import { tell } from "../js/notices.js";

const MOST_STEPS = 200;
const PAUSE_BETWEEN_STEPS = 1500;

/** `kit` has the game's forms, and `review` is what the server said of the last save. */
export const draft = { id: location.pathname.split("/")[2], document: {}, kit: null, review: null };
export const shelfPath = (rest = "") => `/api/shelf/${draft.id}${rest}`;

const [past, future] = [[], []];
let last = {};
let inOneStep = false;

/** Typing on in one field is one step to undo, and so is all that one event changes. */
export function change(document) {
  const field = window.document.activeElement;
  const typesOn = field === last.field && field.matches("input, textarea") && Date.now() - last.at < PAUSE_BETWEEN_STEPS;
  if (!inOneStep && !typesOn) past.push({ document: draft.document, hash: location.hash });
  past.splice(0, past.length - MOST_STEPS);
  future.length = 0;
  last = { field, at: Date.now() };
  draft.document = document;
  if (inOneStep) return;
  inOneStep = true;
  queueMicrotask(() => {
    inOneStep = false;
    emit("changed");
  });
}

function travel(from, to) {
  if (!from.length) return;
  const { document, hash } = from.pop();
  to.push({ document: draft.document, hash });
  [draft.document, last] = [document, {}];
  history.replaceState(null, "", hash || location.pathname);
  emit("replaced");
  emit("changed");
}

export const undo = () => travel(past, future);
export const redo = () => travel(future, past);

/** Say what has just been taken out, with the way back. It waits, since a change ends the last notice. */
export const tellGone = (message) => queueMicrotask(() => tell(message, { "Put it back": undo }));

export const steps = () => ({ undo: past.length, redo: future.length });

/** Take up a document that came from elsewhere. Undoing past it would overwrite it unseen. */
export function replace(document) {
  past.length = future.length = 0;
  [draft.document, last] = [document, {}];
  emit("replaced");
}

// An object puts keys that are numbers first, and the order of scenes matters. A space stops that.
export const safeKey = (key) => (/^\d+$/.test(key) ? ` ${key}` : key);
export const read = (json) => JSON.parse(json.replace(/([{,]\s*)"(\d+)"(?=\s*:)/g, '$1" $2"'));
export const written = (value) => JSON.stringify(value).replace(/([{,])" (\d+)":/g, '$1"$2":');
