// Fills a page that needs a seat, and works its buttons.

import { download, request } from "/static/js/api.js";
import { code, seatToken } from "/static/js/keys.js";
import { showPictures } from "/static/pictures/showing.js";

const main = document.querySelector("[data-fetch]");

function trouble(message) {
  const note = Object.assign(document.createElement("p"), { className: "notice", textContent: message });
  document.getElementById("notice").replaceChildren(note);
}

async function fill() {
  try {
    const response = await request("GET", main.dataset.fetch + location.search);
    // The server has escaped all that people typed.
    if (response.ok) main.innerHTML = await response.text();
    else if (response.status === 401) trouble(main.dataset.locked ?? "Join this table on this device first.");
    else trouble((await response.json()).error.message);
  } catch {
    trouble("The table is out of reach. Check your connection, then reload.");
  }
  main.removeAttribute("aria-busy");
}

document.addEventListener("click", async ({ target }) => {
  if (target.closest("[data-print]")) print();
  const path = target.closest("[data-save]")?.dataset.save;
  const saved = path && (await download(path));
  if (saved && !saved.ok) trouble(saved.error.message);
});

if (main) {
  // A booklet belongs to no table, and fetches its own.
  if (code) showPictures(`/api/tables/${code}/pictures`, seatToken);
  fill();
}
