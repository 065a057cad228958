// "Surprise me": orders a feature, shows its poster, and then starts it or saves it.

import { call } from "./js/api.js";
import { once, onUse } from "./js/controls.js";
import { emit, make, on, parse } from "./js/dom.js";
import { enter } from "./js/keys.js";
import { tell } from "./js/notices.js";

const made = new WeakMap();
const fileOf = (form) => new Blob([made.get(form).file], { type: "text/yaml" });

onUse("order", async (form, order) => {
  const status = form.querySelector("[role=status]");
  status.textContent = "Dealing the cards, and rehearsing the fights…";
  // Sent as a file is, with no time limit: a slow computer may take a while over this.
  const result = await call("POST", form.dataset.path, new Blob([JSON.stringify(order)]));
  status.textContent = "";
  if (!result.ok) return tell(result.error.message);
  made.set(form, result);
  const edit = form.querySelector("[data-edit]");
  if (edit) Object.assign(edit, { href: `/workshop/${result.entry}`, hidden: !result.entry });
  emit("dealt");
  form.querySelector(".dealt").replaceChildren(parse(result.html));
  // Whoever has gone on to something else in the meantime is left there.
  if (!form.contains(document.activeElement) && document.activeElement !== document.body) return;
  form.querySelector("[data-start]").focus({ preventScroll: true });
  form.querySelector(".made").scrollIntoView({ block: "start" });
});

on("click", ".surprise [data-start]", (button, event) =>
  once(button, event, async () => {
    const query = {};
    if ("hosted" in button.dataset) emit("command", query, button.closest(".feature"));
    const path = button.dataset.start + (query.host ? `?${new URLSearchParams(query)}` : "");
    const result = await call("POST", path, fileOf(button.form));
    if (!result.ok) return tell(result.error.message);
    if (result.token) return enter(result);
    button.closest("dialog")?.close();
  }),
);

on("click", ".surprise [data-keep]", ({ form }) => {
  const link = make("a", { download: made.get(form).file_name, href: URL.createObjectURL(fileOf(form)) });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
});
