// "My adventures" in a table's dialog. The shelf is the host key's, which only its own device has.

import { call } from "../js/api.js";
import { once } from "../js/controls.js";
import { make } from "../js/dom.js";
import { code, hostKey } from "../js/keys.js";
import { tell } from "../js/notices.js";
import { authorized } from "../pictures/showing.js";
import { factsOf, titleOf } from "./entries.js";

const ELSEWHERE = "They are on the device that has opened the link that Spookshow printed at its start.";
const NONE = "None is ready for this table. Write or finish one under My adventures, on the home page.";
const asHost = (method, path) => call(method, `/api/shelf${path}`, undefined, authorized(hostKey()));

async function use(entry, place) {
  const result = await asHost("POST", `/${entry.id}/tables/${code}`);
  if (!result.ok) return tell(result.error.message);
  place.closest("dialog")?.close();
  if (entry.type === "pack") tell(`“${titleOf(entry)}” has been added to this table.`);
}

function button(entry, place) {
  const words = make("span", {}, make("span", { className: "name" }, titleOf(entry)), make("small", {}, factsOf(entry)));
  const made = make("button", { type: "button", className: "member" }, words);
  made.onclick = (event) => {
    const { aside } = place.dataset;
    const abandons = aside && entry.type !== "pack" && aside !== entry.title;
    made.dataset.confirm = abandons ? `Start ${titleOf(entry)}, and abandon ${aside}?` : "";
    once(made, event, () => use(entry, place));
  };
  return made;
}

export async function fill(place) {
  const { entries = [], error } = hostKey() ? await asHost("GET", "") : { error: { message: ELSEWHERE } };
  const { game, types, states } = place.dataset;
  const fits = (each) => each.game === game && types.includes(each.type) && states.includes(each.status);
  const buttons = entries.filter(fits).map((entry) => button(entry, place));
  place.replaceChildren(...(buttons.length ? buttons : [make("p", { className: "hint" }, error?.message ?? NONE)]));
}
