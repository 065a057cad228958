// The keypad for real dice: one roll at a time, one tap a die.

import { byId, make } from "./dom.js";
import { live } from "./live.js";
import { showModal, tell } from "./notices.js";

const MOST_KEYS = 20;

/**
 * The faces that were rolled; none if the app is to roll; null if the user backed out.
 * Whenever the table changes, `whyGone` is asked whether that roll is still to be made.
 */
export function askFaces({ roll, count, sides, who, purpose, target }, whyGone) {
  const dialog = byId("keypad");
  const find = (selector) => dialog.querySelector(selector);
  const field = find("input");
  const keyed = sides <= MOST_KEYS;
  const faces = [];

  function show() {
    const slots = Array.from({ length: Math.min(count, faces.length + 12) }, (_, at) => faces[at]);
    find(".faces").replaceChildren(...slots.map((face) => make("b", {}, String(face ?? "?"))));
    find("[value=back]").disabled = !faces.length;
  }

  function add(face) {
    faces.push(face);
    show();
    if (faces.length === count) dialog.close("rolled");
  }

  const dice = count === 1 ? `a d${sides}` : `${count}d${sides}`;
  const named = live.terms[purpose] ?? purpose;
  const part = roll === "roll" || roll === named?.toLowerCase() ? "" : roll.replaceAll("_", " ");
  find("h2").textContent = who ? `Roll ${dice} for ${who}` : `Roll ${dice}`;
  find(".purpose").textContent = [named, target && `against ${target}`].filter(Boolean).join(" ") +
    (part && (named || target ? `: the ${part} roll` : `The ${part} roll`));
  const keys = Array.from({ length: keyed ? sides : 0 }, (_, at) =>
    make("button", { type: "button", onclick: () => add(at + 1) }, String(at + 1)),
  );
  find(".keys").replaceChildren(...keys);
  find(".keys").dataset.sides = sides;
  find(".typed").hidden = find("[value=next]").hidden = keyed;
  Object.assign(field, { max: sides, value: "", required: !keyed });
  find("form").onsubmit = (event) => {
    event.preventDefault();
    add(Number(field.value));
    field.value = "";
  };
  find("[value=back]").onclick = () => (faces.pop(), show());
  find("[value=auto]").onclick = () => dialog.close("auto");
  dialog.onkeydown = ({ key }) => sides <= 10 && keys[(key === "0" ? 10 : key) - 1]?.click();
  show();
  showModal(dialog);
  (keys[0] ?? field).focus();

  const watching = new AbortController();
  let version = live.version;
  async function check() {
    if (version === live.version) return;
    version = live.version;
    const why = await whyGone();
    if (why && !watching.signal.aborted) dialog.close(), tell(why);
  }
  document.addEventListener("spookshow:frame", check, { signal: watching.signal });

  return new Promise((resolve) => {
    const answer = () => (watching.abort(), resolve({ rolled: faces, auto: [] }[dialog.returnValue] ?? null));
    dialog.addEventListener("close", answer, { once: true });
  });
}
