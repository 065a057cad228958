// Lists of words, and values by name, which are typed or picked straight into their rows.

import { make } from "../js/dom.js";
import { control, growing, inserts, inWords, isPicked, suggest, thingsOf } from "./controls.js";
import { box, button, spaced } from "./elements.js";
import { contents } from "./forms.js";
import { following, mentionsIn } from "./links.js";
import { fresh, same } from "./slots.js";
import { unfolded, watch } from "./view.js";

/** A menu or a box for one word of that kind. Either way, a blank one stands for none. */
function wordInput(kind, shape, field, word, placeholder) {
  if (!isPicked(kind)) {
    const input = make(shape.kind === "text" ? "textarea" : "input", { value: inWords(shape, word), placeholder, autocomplete: "off" });
    if (shape.most) input.maxLength = shape.most;
    return shape.kind === "text" ? growing(input, 2) : suggest(input, kind, shape);
  }
  const known = [...Object.entries(field.options ?? {}), ...thingsOf(kind)];
  const found = known.find(([each]) => same(each, word));
  const options = [["", word ? "None" : placeholder || "Choose…"], ...known, ...(word && !found ? [[word, spaced(word)]] : [])];
  const menu = make("select", {}, ...options.map(([value, label]) => new Option(label, value)));
  return Object.assign(menu, { value: found?.[0] ?? word ?? "" });
}

/** Rows, with a way to add a blank one. They are drawn afresh if they are changed from elsewhere. */
function rowsOf(slot, className, rowFor, endsBlank = true) {
  const rows = box("div", className);
  const blank = () => slot.isFull || rows.appendChild(rowFor(null, rows.children.length + 1));
  let [shown, isOwnChange] = [{}, false];
  watch(rows, () => {
    const now = JSON.stringify(slot.value);
    const isStale = shown !== now && !isOwnChange && !rows.contains(document.activeElement);
    [shown, isOwnChange] = [now, false];
    if (!isStale) return;
    rows.replaceChildren(...slot.entries.map((each, at) => rowFor(each, at + 1)));
    if (endsBlank || !slot.isFilled) blank();
  });
  rows.addEventListener("input", () => (isOwnChange = true), true);
  return [rows, blank];
}

export function words(slot) {
  const { field, shape } = slot;
  const isProse = shape.of.kind === "text";
  const [rows, blank] = rowsOf(slot, isProse ? "stack" : "words", (each, number) => {
    const input = wordInput(field.names, shape.of, field, each?.value, number > 1 ? "Another…" : (field.empty ?? ""));
    input.setAttribute("aria-label", `${field.label} ${number}`);
    // What is not retyped stays as it was written.
    input.word = each?.value ?? "";
    input.oninput = () => {
      input.word = input.value;
      slot.setList([...rows.children].map(({ word }) => word).filter((word) => String(word).trim()));
      if (!isProse && rows.lastChild.value) blank();
    };
    return input;
  }, !isProse);
  if (!isProse) return rows;
  let last;
  rows.addEventListener("focusin", ({ target }) => (last = target));
  const tools = inserts(field, () => (last?.isConnected ? last : rows.firstChild)) ?? box("div", "inserts");
  tools.append(button("Another wording", "plus", () => blank().focus?.(), "quiet"));
  return box("div", "wordings", rows, tools);
}

/** Two entries cannot share a key, so such a spelling is pointed out and not saved. */
function keyInput(map, own, accept) {
  const input = wordInput(map.field.keys, map.shape.keys, map.field, own(), isPicked(map.field.keys) ? "" : "Type a name…");
  input.addEventListener("input", () => {
    const word = input.value.trim();
    const isTaken = Object.keys(map.long).some((each) => each !== own() && same(each, word));
    input.parentNode.dataset.taken = isTaken ? "That one is here already, so this is not saved." : "";
    if (!isTaken) accept(word);
  });
  return input;
}

/** The words by which other cards know an entry of a map. */
export function keyField(slot, follow = () => {}) {
  const input = keyInput(slot.parent, () => slot.step, (key) => {
    if (!key) return;
    const wasOpen = unfolded.delete(slot.key);
    slot.rekey(key);
    if (wasOpen) unfolded.add(slot.key);
    follow(key);
  });
  return box("label", "", "Known to other cards as", input);
}

/** Where the rest of a sheet names one of its own traits or skills. */
const followersOf = (map, entry) =>
  [...mentionsIn(map.parent)].filter(({ kind, word, slot }) => kind === map.field.keys && same(word, entry.step) && slot.parent.key !== map.key);

/** A name and its value on each row, as a sheet's traits are. Clearing the name takes the row out. */
export function pairs(slot) {
  const { field, shape } = slot;
  const [rows, blank] = rowsOf(slot, "pairs", (entry, number) => {
    let [held, follow] = [fresh(shape.of, field), null];
    const valueInput = () => {
      const input = ["list", "map"].includes(shape.of.kind) ? contents(entry) : control(entry);
      if (input.matches("input, select")) input.setAttribute("aria-label", `${field.label}: value ${number}`);
      return input;
    };
    const name = keyInput(slot, () => entry?.step, (key) => {
      if (entry && field.defines) follow ??= following(() => followersOf(slot, entry));
      if (entry && key) entry.rekey(key);
      else if (entry) {
        held = entry.value;
        entry.set(undefined);
        entry = null;
        row.lastChild.remove();
      } else if (key) {
        entry = slot.add(held, key);
        row.append(valueInput());
      }
      follow?.(key);
      if (entry && row === rows.lastChild) blank();
    });
    name.setAttribute("aria-label", `${field.label}: name ${number}`);
    const row = box("div", `pair as-${shape.of.kind}`, name, entry && valueInput());
    return row;
  });
  return rows;
}
