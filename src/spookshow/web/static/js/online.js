// The "Play online" dialog.

import { authorised, call } from "./api.js";
import { once } from "./controls.js";
import { byId, on } from "./dom.js";
import { sending } from "./drafts.js";
import { hostKey } from "./keys.js";
import { announce, tell } from "./notices.js";

const NOT_THE_HOST = "Only whoever started Spookshow can do that, in the browser where they opened the link that it printed.";

// The tunnel is the whole server's, so a table's token will not do.
on("click", "[data-share]", (button, event) =>
  once(button, event, async () => {
    if (!hostKey()) return tell(NOT_THE_HOST);
    const result = await call(button.dataset.share, "/api/share", undefined, authorised(hostKey()));
    if (!result.ok) tell(result.status === 401 ? NOT_THE_HOST : result.error.message);
  }),
);

// Once it is accepted, the draft goes: the webhook is a secret.
on("submit", "#webhook", (form, event) => {
  event.preventDefault();
  once(event.submitter ?? form, event, async () => {
    const sent = sending(form);
    const result = await call("POST", "relay", { url: form.elements.url.value });
    result.ok ? sent() : tell(result.error.message);
  });
});

// Plain HTTP has no clipboard, and there the link is left selected.
on("click", "#copy-link", async (button) => {
  byId("shared-link").select();
  if (!navigator.clipboard) return;
  await navigator.clipboard.writeText(byId("shared-link").value);
  button.lastChild.textContent = "Copied";
  announce("Copied.");
});
