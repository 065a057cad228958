import { hush, tell } from "./js/notices.js";

// On the home page, the host's name goes with whichever feature they pick.

const name = document.getElementById("host-name");
const host = () => name.value.trim() || name.placeholder;

document.addEventListener("spookshow:command", (event) => {
  if (event.target.matches?.(".feature, .feature > [data-call]")) event.detail.host = host();
});

name?.addEventListener("input", () => {
  const path = `/api/adventures/tables?${new URLSearchParams({ host: host() })}`;
  document.getElementById("own-feature").dataset.call = `POST ${path}`;
});

// An upload is all that its dialog was opened for.
document.addEventListener("spookshow:answered", ({ detail: { control, result } }) => {
  if (control.dataset.call === "POST upload") control.closest("dialog")?.close();
  if (control.dataset.call === "POST shelf") tell(result.message), fillShelf();
});

// A throwaway table was opened from a card of the editor, which the browser remembers.
document.addEventListener("click", (event) => {
  if (!event.target.closest("#tryout a") || !document.referrer.includes("/workshop/") || history.length < 2) return;
  event.preventDefault();
  history.back();
});

// The shelf's script is fetched only when its dialog is opened.
let shelf;
function fillShelf() {
  shelf = document.querySelector(".my-adventures");
  if (shelf) import("./shelf/at_table.js").then(({ fill }) => shelf && fill(shelf));
}
document.addEventListener("spookshow:frame", () => document.querySelector(".my-adventures") === shelf || fillShelf());

function noteScroll() {
  const bottomOf = (id) => document.getElementById(id)?.getBoundingClientRect().bottom;
  document.documentElement.toggleAttribute("data-tale-above", bottomOf("tale") < bottomOf("top"));
}

const BUSY = "dialog[open], textarea:focus, input:focus:not([type=checkbox], [type=radio])";
let scene;
let unread = false;

// A new scene is read from its start, and the last one's refusals are no longer news.
function noteScene() {
  const now = document.getElementById("tale")?.dataset.scene;
  if (scene && now && now !== scene) {
    hush();
    unread = true;
  }
  scene = now;
  showScene();
}

function showScene() {
  if (!unread || document.querySelector(BUSY)) return;
  unread = false;
  scrollTo({ top: 0, behavior: "instant" });
}

document.addEventListener("scroll", noteScroll, { capture: true, passive: true });
document.addEventListener("close", showScene, true);
document.addEventListener("spookshow:frame", noteScene);
document.addEventListener("spookshow:frame", noteScroll);
