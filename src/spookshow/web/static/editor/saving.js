// Saves each change to the shelf. Until the server has it, this device keeps a copy.

import { call, request } from "../js/api.js";
import { byId, emit, make } from "../js/dom.js";
import { tell } from "../js/notices.js";
import { draft, read, replace, shelfPath, written } from "./draft.js";
import { box, button, icon } from "./elements.js";

const AFTER_A_CHANGE = 300;
const BETWEEN_TRIES = 1500;
const PATIENCE = 20_000;
const COPIES = `spookshow:unsaved:${draft.id}:`;
// Each page has its own, so that two tabs never write over each other here either.
const OWN_COPY = COPIES + Math.random().toString(36).slice(2);

let revision, savedText, timer, saving, stopped, isKeptHere;
// Saves whose answer never came. If the shelf turns out to hold one, it is no one else's change.
let unanswered = [];

const isSaved = () => !unanswered.length && written(draft.document) === savedText;
const fingerprint = (text) => [...text].reduce((sum, each) => (Math.imul(sum, 31) + each.codePointAt(0)) | 0, text.length);

/** As `call`, for what holds a document: its order is kept both ways. */
export async function exchange(method, path, body) {
  try {
    const asked = request(method, path, body && new Blob([written(body)]));
    const response = await Promise.race([asked, new Promise((_, fail) => setTimeout(fail, PATIENCE))]);
    return { ...read(await response.text()), ok: response.ok, http: response.status };
  } catch {
    return { ok: false, error: { code: "unreachable", message: "The server is out of reach." } };
  }
}

function say(words, picture, tone = "") {
  const line = byId("saved");
  if (line.textContent === words) return;
  line.className = tone;
  line.replaceChildren(icon(picture), words);
}

/** What stops it from being saved, with buttons as `{label: action}`. */
export function warn(message, actions = {}) {
  if (byId("trouble").querySelector("p")?.textContent === message) return;
  const buttons = Object.entries(actions).map(([label, act]) => button(label, "", act));
  byId("trouble").replaceChildren(...(message ? [box("div", "notice", make("p", {}, message), buttons)] : []));
}

function keepHere() {
  try {
    if (isSaved()) localStorage.removeItem(OWN_COPY);
    else localStorage.setItem(OWN_COPY, JSON.stringify({ revision, unanswered, at: Date.now(), document: draft.document }));
    isKeptHere = true;
  } catch {
    isKeptHere = false;
  }
}

/** The newest copy that a closed or reloaded page left unsaved. */
function takeLeftCopy() {
  try {
    const copies = Object.keys(localStorage).filter((key) => key.startsWith(COPIES));
    const [newest] = copies.map((key) => ({ key, ...JSON.parse(localStorage[key]) })).sort((a, b) => b.at - a.at);
    if (newest) localStorage.removeItem(newest.key);
    return newest;
  } catch {}
}

function settle(answer, text) {
  [revision, savedText, unanswered, stopped, draft.review] = [answer.revision, text, [], false, answer];
  keepHere();
  warn("");
  if (isSaved()) say("Saved", "tick", "good");
  emit("reviewed");
}

export function adopt(answer) {
  replace(answer.document);
  settle(answer, written(answer.document));
}

/** Start from what the shelf has, or from a later copy on this device. */
export function begin(answer) {
  const left = takeLeftCopy();
  adopt(answer);
  if (!left || written(left.document) === savedText) return;
  replace(left.document);
  if (left.revision !== revision) [revision, unanswered, savedText] = [left.revision, left.unanswered, null];
  changed();
}

function changed() {
  keepHere();
  if (stopped) return;
  if (!byId("saved").matches(".bad")) say("Saving…", "clock");
  clearTimeout(timer);
  timer = setTimeout(save, AFTER_A_CHANGE);
}

/** Resolves to whether the shelf now has everything. */
export async function save() {
  clearTimeout(timer);
  saving ??= sendAll().finally(() => (saving = null));
  await saving;
  return isSaved();
}

async function sendAll() {
  while (!stopped && !isSaved()) {
    const { document } = draft;
    const [text, before] = [written(document), unanswered];
    unanswered = [...new Set([...before, fingerprint(text)])];
    keepHere();
    let answer = await exchange("PUT", shelfPath(), { document, revision });
    if (answer.ok) {
      settle(answer, text);
      continue;
    }
    if (answer.error.revision !== undefined && (answer = await exchange("GET", shelfPath())).ok) {
      const theirs = written(answer.document);
      if (theirs === savedText || unanswered.includes(fingerprint(theirs))) settle(answer, theirs);
      else clash(answer);
      continue;
    }
    return failed(answer);
  }
  if (!stopped) say("Saved", "tick", "good");
}

function failed({ error, http }) {
  say("Not saved yet", "offline", "bad");
  const kept = isKeptHere ? "Your changes are kept on this device" : "Keep this page open";
  if (error.deleted) {
    const restore = async () => (await call("POST", shelfPath("/restore")), save());
    return warn(`This was deleted from the shelf. ${kept}.`, { "Restore it": restore });
  }
  // Trying again cannot mend what is too large, but the next change may.
  if (http < 500 && http !== 429 && error.code !== "not_saved") return warn(`${error.message} ${kept}.`);
  warn(`${error.message} ${kept}: carry on, and it will be saved as soon as it can be.`);
  clearTimeout(timer);
  timer = setTimeout(save, BETWEEN_TRIES);
}

function clash(theirs) {
  stopped = true;
  say("Not saved yet", "warning", "bad");
  const useTheirs = async () => {
    const latest = await exchange("GET", shelfPath());
    latest.ok ? adopt(latest) : tell(latest.error.message);
  };
  warn("");
  warn("This has been changed in another tab or on another device, so your latest changes here are not saved. Which do you want?", {
    "Keep mine": () => {
      settle(theirs, written(theirs.document));
      save();
    },
    "Use the other": useTheirs,
    "Keep both": async () => {
      const title = `Copy of ${draft.document.title ?? ""}`.trim();
      const copy = await exchange("POST", "/api/shelf", { document: { ...draft.document, title } });
      if (!copy.ok) return tell(copy.error.message);
      adopt(theirs);
      location.assign(`/workshop/${copy.id}${location.hash}`);
    },
  });
}

export async function bringBack(version) {
  if (!(await save())) return { error: { message: "What you have now is not saved yet, so nothing was brought back." } };
  const answer = await exchange("POST", shelfPath(`/versions/${version}/restore`), { revision });
  if (answer.ok) adopt(answer);
  return answer;
}

/** A tab that is come back to catches up, so that it seldom has anything to clash with. */
async function catchUp() {
  if (!savedText || !isSaved()) return;
  const latest = await exchange("GET", shelfPath());
  if (!latest.ok || latest.revision <= revision || !isSaved() || saving) return;
  adopt(latest);
  tell("This was changed in another tab or on another device. You now have the latest.");
}

document.addEventListener("spookshow:changed", changed);
document.addEventListener("visibilitychange", () => (document.hidden ? savedText && save() : catchUp()));
addEventListener("beforeunload", (event) => savedText && !isKeptHere && !isSaved() && event.preventDefault());
