// "My adventures" on the home page.

import { call } from "../js/api.js";
import { byId, on } from "../js/dom.js";
import { hostKey } from "../js/keys.js";
import { announce, showModal, tell } from "../js/notices.js";
import { factsOf, titleOf } from "./entries.js";

const SHOWN_AT_FIRST = 5;
const games = JSON.parse(byId("shelf").dataset.games);
const [list, bin, more] = ["shelf-entries", "shelf-bin", "shelf-more"].map(byId);
let showsAll = false;
let looks = 0;

/** The words of `data-for` that fit it. */
function statesOf({ type, status, deleted, damaged }) {
  if (damaged || deleted) return [damaged ? "damaged" : "deleted"];
  return ["kept", status !== "draft" && "runs", ...(type === "pack" ? [] : ["adventure", status])];
}

/** Point the controls in `root` at that entry, and hide those that are not for it. */
function aim(root, entry) {
  const states = statesOf(entry);
  for (const each of root.querySelectorAll("[data-for]")) {
    each.hidden = !each.dataset.for.split(" ").some((state) => states.includes(state));
  }
  for (const each of root.querySelectorAll("[data-route]")) {
    each.dataset.call = each.dataset.route.replace(" ", ` /api/shelf/${entry.id}`);
  }
  root.querySelector(".name").textContent = titleOf(entry);
  root.querySelector(".hint").textContent = factsOf(entry, games[entry.game]);
}

function row(entry) {
  const drawn = JSON.stringify(entry);
  // One that has not changed keeps its place, and so its focus.
  const old = [...byId("shelf").querySelectorAll("li")].find((each) => each.drawn === drawn);
  if (old) return old;
  const item = byId("shelf-entry").content.firstElementChild.cloneNode(true);
  aim(Object.assign(item, { drawn }), entry);
  item.querySelector("a").href = `/workshop/${entry.id}`;
  item.querySelector("[data-more]").onclick = () => openMore(entry);
  for (const each of item.querySelectorAll("a, button")) {
    each.setAttribute("aria-label", `${each.textContent.trim()}: ${titleOf(entry)}`);
  }
  return item;
}

function fill(place, entries) {
  const rows = entries.map(row);
  for (const each of [...place.children]) if (!rows.includes(each)) each.remove();
  rows.forEach((each, at) => place.children[at] === each || place.insertBefore(each, place.children[at] ?? null));
}

function openMore(entry) {
  aim(more, entry);
  more.querySelector("a").href = `/shelf/${entry.id}/booklet`;
  more.querySelector("[data-download]").dataset.download = `/api/shelf/${entry.id}/file`;
  more.querySelector("[data-copy]").dataset.body = JSON.stringify({ of: entry.id });
  const host = byId("host-name");
  more.querySelector("[data-hosted]").dataset.body = JSON.stringify({ host: host.value.trim() || host.placeholder });
  showModal(more);
}

async function show() {
  if (!hostKey()) return;
  const mine = ++looks;
  const [kept, binned] = await Promise.all(["", "?deleted=true"].map((query) => call("GET", `/api/shelf${query}`)));
  if (mine !== looks || !kept.ok || !binned.ok) return;
  fill(list, showsAll ? kept.entries : kept.entries.slice(0, SHOWN_AT_FIRST));
  fill(bin.querySelector("ul"), binned.entries);
  byId("shelf-empty").hidden = kept.entries.length > 0;
  byId("shelf-all").hidden = list.children.length === kept.entries.length;
  byId("shelf-all").textContent = `Show all ${kept.entries.length}`;
  bin.hidden = !binned.entries.length;
  bin.querySelector("summary").textContent = `The bin (${binned.entries.length})`;
}

on("click", "#shelf-new", () => showModal(byId("shelf-start")));
on("click", "#shelf-all", async () => {
  showsAll = true;
  await show();
  list.children[SHOWN_AT_FIRST]?.querySelector(":is(a, button):not([hidden])").focus();
});
on("click", "[data-dealt]", (button) => {
  byId("shelf-start").close();
  const form = document.querySelector(`#features [data-game="${button.dataset.dealt}"] .surprise`);
  form.closest("details").open = true;
  form.querySelector("select").focus({ preventScroll: true });
  form.scrollIntoView({ block: "center" });
});

document.addEventListener("spookshow:answered", async ({ detail: { control, result } }) => {
  if (!control.dataset.call?.includes(" /api/shelf")) return;
  control.closest("dialog")?.close();
  if (control.dataset.then === "edit") return location.assign(`/workshop/${result.id}`);
  await show();
  if (control.id === "shelf-file") {
    const faults = result.problems.length ? ", as a draft. Edit it to see what it needs" : "";
    const { length } = result.missing_pictures;
    const lacks = length ? ` The file lacks ${length} of its pictures, which its .spookshow file would have.` : "";
    tell(`“${titleOf(result)}” is in My adventures${faults}.${lacks}`);
  } else if (control.dataset.route === "DELETE ") announce("It is in the bin, where it can be restored.");
  if (document.activeElement === document.body) byId("shelf-new").focus({ preventScroll: true });
});
document.addEventListener("spookshow:dealt", show);
document.addEventListener("visibilitychange", () => document.hidden || show());
addEventListener("hashchange", show);
addEventListener("pageshow", (event) => event.persisted && show());
show().then(() => location.hash === "#shelf" && byId("shelf").scrollIntoView());
