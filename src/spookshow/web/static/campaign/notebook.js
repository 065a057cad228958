// The notebook's search and its note form, and a character who comes from a file.

import "../js/table.js";
import { call } from "../js/api.js";
import { once } from "../js/controls.js";
import { open } from "../js/dialogs.js";
import { byId, on } from "../js/dom.js";
import { sending } from "../js/drafts.js";
import { live } from "../js/live.js";
import { tell } from "../js/notices.js";
import { fill, fillAll } from "./fetching.js";

const PAUSE_IN_TYPING = 300;
let limit, typing;

function look() {
  const form = byId("looking");
  if (!form) return (limit = undefined);
  const [search, kind] = [form.elements.search.value.trim(), form.elements.kind.value];
  const query = new URLSearchParams({ format: "html", search, kind, ...(limit && { limit }) });
  // A search of a long story is not made again for every move.
  fill(byId("found"), `notebook?${query}`, search ? "" : live.version);
}

function showConflict() {
  const form = byId("note");
  const begun = form?.elements.begun;
  form?.classList.toggle("overtaken", Boolean(begun) && begun.value !== form.dataset.revision);
}

document.addEventListener("spookshow:frame", ({ detail: frame }) => {
  fillAll(frame);
  if (!typing) look();
});
document.addEventListener("spookshow:restored", showConflict);

on("input", "#looking", (_, { target }) => {
  limit = undefined;
  clearTimeout(typing);
  typing = setTimeout(() => ((typing = undefined), look()), target.type === "search" ? PAUSE_IN_TYPING : 0);
});
on("submit", "#looking", (_, event) => event.preventDefault());
on("click", "[data-longer]", (button) => ((limit = button.dataset.longer), look()));

on("input", "#note", ({ elements: { begun } }, { target }) => {
  if (begun && target !== begun) begun.dispatchEvent(new Event("input", { bubbles: true }));
});
on("submit", "#note", (form, event) => {
  event.preventDefault();
  once(event.submitter ?? form, event, async () => {
    const { title, text, kind, shared } = form.elements;
    const { note, revision } = form.dataset;
    const body = { title: title.value, text: text.value, kind: kind.value, shared: shared?.checked };
    const sent = sending(form);
    const result = await (note ? call("PUT", `notebook/${note}`, { ...body, revision: Number(revision) }) : call("POST", "notebook", body));
    if (!result.ok) return tell(result.error.message);
    sent();
    if (form.isConnected) open("campaign/notebook");
  });
});

document.addEventListener("spookshow:answered", ({ detail: { control, result } }) => {
  if (!control.dataset.call?.startsWith("POST guests")) return;
  // Whoever runs the table goes straight on to the sheet.
  if (result.id && byId("steps")) return open("campaign/guest", result.id);
  byId("dialog").close();
  scrollTo(0, 0);
});
