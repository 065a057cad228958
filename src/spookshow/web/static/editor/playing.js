// The ways out of the editor, each once all is saved: to a table, to paper, to a file, and to the past.

import { call, download } from "../js/api.js";
import { byId } from "../js/dom.js";
import { enter } from "../js/keys.js";
import { showModal, tell } from "../js/notices.js";
import { draft, shelfPath } from "./draft.js";
import { box, button, counted } from "./elements.js";
import { bringBack, save } from "./saving.js";
import { root } from "./slots.js";

let busy = false;

/** One at a time, so that a second tap opens no second table. */
async function onceSaved(act) {
  if (busy) return;
  busy = true;
  const answer = (await save()) ? await act() : { error: { message: "That must wait until your changes are saved." } };
  busy = false;
  if (!answer.ok) tell(answer.error.message);
  else if (answer.token) enter(answer);
}

export const playFrom = (card) => onceSaved(() => call("POST", shelfPath("/tryouts"), { scene: card.step.trim() }));

function showUses() {
  const { status } = draft.review;
  const why = status === "draft" ? "Mend its problems first." : "";
  const reasons = { run: why, direct: why || (status === "gm" ? "Finish the checklist first." : "") };
  for (const [id, reason] of Object.entries(reasons)) {
    Object.assign(byId(id), { hidden: !root().at("scenes"), disabled: Boolean(reason) });
    byId(id).querySelector("small").textContent = reason;
  }
}

async function showVersions() {
  await save();
  const asked = [shelfPath("/versions"), `/workshop/${draft.id}/changes`].map((path) => call("GET", path));
  const [{ ok, versions, error }, { changes }] = await Promise.all(asked);
  if (!ok) return tell(error.message);
  const rows = versions.map(({ revision, saved, title, scenes }) => {
    const when = new Date(saved).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "medium" });
    const facts = [title || "Untitled", root().at("scenes") && counted(scenes, "scene")].filter(Boolean).join(" · ");
    const news = changes?.[revision] || when;
    const restore = async () => {
      const answer = await bringBack(revision);
      byId("versions").close();
      tell(answer.ok ? `The version of ${when} is back.` : answer.error.message);
    };
    const act = revision === draft.review.revision ? box("span", "chip good", "This one") : button("Bring back", "rewind", restore);
    if (act.matches("button")) act.ariaLabel = `Bring back ${when}: ${facts}. ${news}`;
    return box("li", "row", box("p", "grow", box("b", "", news), box("br", ""), box("span", "hint", news === when ? facts : `${when} · ${facts}`)), act);
  });
  byId("versions").querySelector("ul").replaceChildren(...rows);
  showModal(byId("versions"));
}

document.addEventListener("spookshow:reviewed", showUses);
byId("use").onclick = () => (save(), showModal(byId("using")));
byId("history").onclick = showVersions;
byId("run").onclick = () => onceSaved(() => call("POST", shelfPath("/tables"), {}));
byId("direct").onclick = () => onceSaved(() => call("POST", shelfPath("/tables"), { host: "Host" }));
byId("file").onclick = () => onceSaved(() => download(shelfPath("/file")));
byId("booklet").href = `/shelf/${draft.id}/booklet`;
byId("leave").onclick = async (event) => {
  if (!draft.review) return;
  event.preventDefault();
  await save();
  location.assign(byId("leave").href);
};
