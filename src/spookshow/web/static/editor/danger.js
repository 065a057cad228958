// How deadly a scene's fight is, by rehearsal, and the button that makes it fair.

import { call } from "../js/api.js";
import { make } from "../js/dom.js";
import { device } from "../js/keys.js";
import { announce } from "../js/notices.js";
import { draft, shelfPath } from "./draft.js";
import { box, button } from "./elements.js";
import { isInStory, parts } from "./links.js";
import { save } from "./saving.js";
import { redraw, watch, withRole } from "./view.js";

const AFTER_A_CHANGE = 500;
const TONES = { Easy: "good", Fair: "good", Tough: "warn" };
// By all that a rehearsal reads.
const reports = new Map();

const partySize = () => Number(device.get("party") ?? draft.kit.party.usual);

function keyOf(foes) {
  const homebrew = parts().filter((each) => each.isSection && !isInStory(each.entry(0))).map((each) => each.value);
  return JSON.stringify([partySize(), foes.value, homebrew]);
}

async function rehearse(foes, fit) {
  if (!(await save())) return { error: { message: "It will be rehearsed once it is saved." } };
  const asked = { scene: foes.parent.step.trim(), players: partySize(), fit };
  // As a file, it may take as long as it needs.
  return call("POST", shelfPath("/fights"), new Blob([JSON.stringify(asked)]));
}

export function danger(foes) {
  const sizes = Array.from({ length: draft.kit.party.most }, (_, at) => new Option(at + 1));
  const size = make("select", {}, ...sizes);
  const verdict = box("p", "verdict");
  const fair = withRole(button("Make it fair", "odds", fit), "fair");
  const panel = box("section", "peril", verdict, box("div", "row", box("label", "party-size", "For a party of", size), fair));
  panel.ariaLabel = "How deadly it is";
  let asked, timer;

  function show({ label, summary, changes, error }, waiting = false) {
    panel.ariaBusy = String(waiting);
    const chip = label && box("b", `chip ${TONES[label] ?? "bad"}`, label);
    const notes = [changes, label && foes.parent.at("reinforcements").isFilled && "Reinforcements are not counted."];
    verdict.replaceChildren(...[chip, summary ?? error.message, ...notes.map((each) => each && box("small", "", each))].filter(Boolean));
  }

  function update() {
    panel.hidden = !foes.isFilled;
    const key = foes.isFilled && keyOf(foes);
    if (!key || key === asked) return;
    asked = key;
    clearTimeout(timer);
    if (reports.has(key)) return show(reports.get(key));
    show({ summary: "Rehearsing the fight…" }, true);
    timer = setTimeout(async () => {
      if (!panel.isConnected) return;
      const report = await rehearse(foes);
      if (!panel.isConnected || key !== keyOf(foes)) return;
      if (report.ok) reports.set(key, report);
      // What could not be rehearsed is tried again after the next save.
      else document.addEventListener("spookshow:reviewed", () => panel.isConnected && ((asked = null), update()), { once: true });
      show(report);
    }, AFTER_A_CHANGE);
  }

  async function fit() {
    if (fair.ariaDisabled) return;
    const key = keyOf(foes);
    clearTimeout(timer);
    fair.ariaDisabled = "true";
    show({ summary: "Trying it with more foes and fewer…" }, true);
    const report = await rehearse(foes, "fair");
    fair.ariaDisabled = null;
    if (!panel.isConnected || key !== keyOf(foes)) return;
    if (!report.ok) return show(report);
    foes.set(report.foes);
    reports.set(keyOf(foes), report);
    announce(`${report.changes} ${report.summary}`);
    redraw();
  }

  size.value = partySize();
  size.onchange = () => (device.set("party", size.value), update());
  return watch(panel, update);
}
