// Foes and people, shown and picked by their faces.

import { byId, make } from "../js/dom.js";
import { showModal } from "../js/notices.js";
import { draft } from "./draft.js";
import { aOrAn, box, button } from "./elements.js";
import { addCard, nounOf, ownThings, titleOf, wordsFor } from "./links.js";
import { fresh, root, same } from "./slots.js";
import { redraw, visit, watch } from "./view.js";

/** An uploaded picture or one of the game's drawings, as `use` is "face" or "backdrop". */
export function image(name, use, className, fallback = "") {
  const drawing = Object.entries(draft.kit.drawings[use] ?? {}).find(([each]) => same(each, name))?.[1];
  const made = make("img", { className, alt: "", loading: "lazy" });
  if (/^picture_/.test(name)) made.dataset.picture = name;
  else if (drawing || fallback) made.src = drawing || fallback;
  return made;
}

/** The face of someone who is written out here, on a card or in a scene. */
export function ownFace({ long, field }) {
  const role = Object.values(draft.kit.things).find((each) => each.role && each.sections.includes(field.name))?.role ?? "pc";
  const { word } = draft.kit.things.foe ?? {};
  const isKind = word !== "name" && draft.kit.things.foe?.sections.includes(field.name);
  const query = new URLSearchParams({ role, kind: long.kind ?? (isKind ? long.name : null) ?? "", name: long.name ?? "" });
  return image(long.face, "face", "face", `/workshop/${draft.review.game}/face?${query}`);
}

/** The face of an entry of `foes` or `npcs`. */
export function faceOf(entry) {
  const { long, shape, field } = entry;
  const word = long[shape.short];
  if (long.face || !word) return ownFace(entry);
  const own = ownThings(field.names).find((card) => wordsFor(card).some((each) => same(each, word)));
  const listed = draft.kit.listed[field.names].find((each) => same(each.word, word) || same(each.name, word));
  return own ? ownFace(own) : listed ? image("", "face", "face", listed.face) : ownFace(entry);
}

export function faceFor(entry) {
  const frame = box("span", "portrait");
  let shown;
  return watch(frame, () => {
    const now = [entry.long[entry.shape.short], entry.long.face].join();
    if (now !== shown) frame.replaceChildren(faceOf(entry));
    shown = now;
  });
}

/** Open the dialog of things to pick from. */
export function offer(title, ...children) {
  byId("picker-title").textContent = title;
  byId("picker").querySelector(".stack").replaceChildren(...children.filter(Boolean));
  showModal(byId("picker"));
  byId("picker").scrollTop = 0;
}

export const picking = (act) => () => (byId("picker").close(), act());

export function pickFace(list) {
  const kind = list.field.names;
  const { figures, sections } = draft.kit.things[kind];
  // One who is there already is counted once more.
  const add = (word) => {
    const count = list.entries.find((each) => same(each.long[each.shape.short], word) && !each.long.name)?.at("count");
    if (count && kind === "foe") count.set(Number(count.value ?? 1) + 1);
    return count && kind === "foe" ? count.parent : list.add(word);
  };
  const tile = (word, name, face, facts) => {
    const numbers = Object.entries(figures).filter(([key]) => (facts[key] ?? null) !== null).map(([key, label]) => `${label} ${facts[key]}`);
    const made = button("", "", picking(() => redraw(add(word))), "member");
    made.replaceChildren(face, box("span", "", box("span", "name", name), box("small", "", numbers.join(" · ")), box("small", "", facts.blurb)));
    return made;
  };
  const own = ownThings(kind).filter((card) => card.long.name && card.long.role !== "pc");
  const listed = draft.kit.listed[kind].filter(({ name }) => !own.some((card) => same(card.long.name, name)));
  const tiles = [
    ...own.map((card) => tile(card.long.name, titleOf(card), ownFace(card), card.long)),
    ...listed.map((each) => tile(each.word, each.name, image("", "face", "face", each.face), { ...each.figures, blurb: each.blurb })),
  ];
  const section = root().at(sections[0]);
  const create = () => {
    const [stem, taken] = [`New ${nounOf(section)}`, section.entries.map((each) => each.long.name)];
    const name = [stem, ...taken.map((_, at) => `${stem} ${at + 2}`)].find((each) => !taken.includes(each));
    const card = addCard(section, { name, ...fresh(section.shape.of) });
    visit([...card.path, "name"], list.add(name).path);
  };
  const search = make("input", { type: "search", placeholder: "Search", ariaLabel: "Search" });
  search.oninput = () => tiles.forEach((each) => (each.hidden = !each.textContent.toLowerCase().includes(search.value.trim().toLowerCase())));
  const maker = button(`Make ${aOrAn(`new ${nounOf(section)}`)}`, "plus", picking(create), "primary");
  maker.disabled = section.isFull;
  offer(`Add ${aOrAn(nounOf(list))}`, box("div", "row", maker, tiles.length > 12 && search), box("div", "grid line-up", tiles));
}
