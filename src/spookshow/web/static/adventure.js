// On the home page, the host's name goes with whichever feature they pick.

const name = document.getElementById("host-name");
const host = () => name.value.trim() || name.placeholder;

document.addEventListener("spookshow:command", (event) => {
  if (event.target.matches?.(".feature")) event.detail.host = host();
});

name?.addEventListener("input", () => {
  const path = `/api/adventures/tables?${new URLSearchParams({ host: host() })}`;
  document.getElementById("own-feature").dataset.call = `POST ${path}`;
});

// An upload is all that its dialog was opened for.
document.addEventListener("spookshow:answered", ({ detail: { control } }) => {
  if (control.dataset.call === "POST upload") control.closest("dialog")?.close();
});

function noteScroll() {
  const bottom = document.getElementById("tale")?.getBoundingClientRect().bottom;
  document.documentElement.toggleAttribute("data-tale-above", bottom < innerHeight / 4);
}

document.addEventListener("scroll", noteScroll, { capture: true, passive: true });
document.addEventListener("spookshow:frame", noteScroll);
