// The document's cards, and what names what: so that renaming and deleting leave nothing dangling.

import { draft } from "./draft.js";
import { capital, spaced } from "./elements.js";
import { fresh, isEmpty, keyword, root, same } from "./slots.js";

// The sections whose entries are known by ids that only the editor sees.
const STORY = ["scenes", "endings"];
// The end of an id that the editor made. Two packs at one table must not share one.
const MADE_UP = /_0[a-z0-9]{6}$/;

// A form at the top, such as a town, is opened out into its own sections and cards.
const opened = () => root().children.flatMap((each) => (each.shape.kind === "form" ? each.children : [each]));
export const parts = () => opened().filter((each) => each.isSection || each.shape.kind === "form");
export const posterFields = () => root().children.filter((each) => !each.isSection && each.shape.kind !== "form");
export const nounOf = ({ field }) => field.one ?? field.label.toLowerCase().replace(/s$/, "");
export const isInStory = (card) => card.path.length === 2 && STORY.includes(card.field.name);
export const storyCards = () => STORY.flatMap((name) => root().at(name)?.entries ?? []);
export const addressOf = (path) => `#${path.map((step) => encodeURIComponent(String(step).trim())).join("/") || "poster"}`;

/** The card that a path is on, or else the poster. */
export function cardAt(path) {
  const part = parts().find((each) => each.path.every((step, at) => same(step, path[at])));
  if (!part?.isSection) return part ?? root();
  return part.entries.find((each) => String(each.step).trim() === String(path[part.path.length]).trim()) ?? root();
}

export function titleOf(slot) {
  const { long, parent } = slot;
  if (!parent) return "The poster";
  if (!slot.isEntry) return slot.field.label;
  const words = [...["title", "name", "label"].map((name) => long[slot.keyFor(name)]), long.scene?.title].find((each) => !isEmpty(each) && String(each).trim());
  if (words) return String(words);
  if (long.text && slot.path.length > 2) return String([long.text].flat()[0]).replace(/^(.{60}).+/su, "$1…");
  if (parent.shape.kind === "map" && !isInStory(slot) && !MADE_UP.test(slot.step)) return capital(spaced(slot.step));
  return `${capital(nounOf(slot))} ${slot.position + 1}`;
}

/** Each word within a slot that names something: its `kind`, and how to read and rewrite it. */
export function* mentionsIn(top) {
  for (const slot of top.within()) {
    const { names, keys } = slot.field;
    if (keys && slot.isEntry && slot.parent.shape.kind === "map") yield { kind: keys, slot, word: slot.step, isKey: true, set: (word) => slot.rekey(word) };
    const isBare = slot.shape.kind === "form" && slot.standsAlone;
    if (names && (slot.shape.kind === "line" || isBare) && slot.isFilled) yield { kind: names, slot, word: slot.value, set: (word) => slot.set(word) };
  }
}

let known = {};

export function mentions(...kinds) {
  if (known.document !== draft.document) known = { document: draft.document, all: [...mentionsIn(root())] };
  return known.all.filter(({ kind }) => kinds.includes(kind));
}

/** The document's own things of a kind, each as its card. */
export const ownThings = (kind) => (draft.kit.things[kind]?.sections ?? []).flatMap((name) => sectionAt(name)?.entries ?? []);
const sectionAt = (name) => name.split(".").reduce((slot, step) => slot?.at(step), root());
export const kindsOf = ({ parent }) => Object.keys(draft.kit.things).filter((kind) => draft.kit.things[kind].sections.includes(parent.path.join(".")));

export function wordsFor(card) {
  if (card.parent.shape.kind === "map") return [card.step];
  return [card.long.name, ...kindsOf(card).map((kind) => card.long[draft.kit.things[kind].word])].filter(Boolean);
}

/** Wherever a card is named. A name that another card has too may mean either, and is left out. */
export function mentionsOf(card) {
  if (!card.isCard) return [];
  const kinds = isInStory(card) ? ["scene", "ending"] : kindsOf(card);
  const others = kinds.flatMap(ownThings).filter((each) => each.key !== card.key).flatMap(wordsFor);
  const words = wordsFor(card).filter((word) => !others.some((other) => same(word, other)));
  const isOwnName = ({ slot }) => slot.parent.key === card.key && slot.field.name === "name";
  return mentions(...kinds).filter((each) => words.some((word) => same(word, each.word)) && !isOwnName(each));
}

export function leadsTo(card) {
  const links = [...mentionsIn(card)].filter(({ kind }) => kind === "scene");
  return [...new Set(links.map(({ word }) => keyword(word)))];
}

/** A function to tell each new spelling of a name. Those that `find` finds now will follow it. */
export function following(find) {
  const found = find();
  return (word) => word.trim() && found.forEach((each) => each.set(word.trim()));
}

export function newKey(map) {
  const stem = keyword(nounOf(map));
  if (map.isSection && !STORY.includes(map.field.name)) return `${stem}_0${Math.random().toString(36).padEnd(8, "0").slice(2, 8)}`;
  const used = [...map.entries, ...storyCards()].map(({ step }) => step).concat(mentions("scene", "ending").map(({ word }) => word));
  let number = map.entries.length + 1;
  while (used.some((word) => same(word, `${stem}_${number}`))) number += 1;
  return `${stem}_${number}`;
}

export const addCard = (section, value = fresh(section.shape.of)) => section.add(value, section.shape.kind === "map" && newKey(section));

/** What led to a scene now leads where it alone led. Whoever is deleted leaves their scenes. */
export function deleteCard(card) {
  const onward = isInStory(card) ? leadsTo(card).filter((word) => !same(word, card.step)) : [];
  const isListed = (kind, word) => draft.kit.listed[kind]?.some((each) => same(each.word, word) || same(each.name, word));
  // From the last, so that taking one out of a list does not move those still to come.
  for (const { slot, kind, word } of mentionsOf(card).reverse()) {
    if (kind === "scene") slot.set(onward.length === 1 && !same(onward[0], slot.path[1]) ? onward[0] : undefined);
    else if (kind === "item" || kind === "who" || isListed(kind, word)) continue;
    else (slot.parent.isEntry && (slot.field.required || slot.field.name === slot.parent.shape.short) && !slot.parent.isCard ? slot.parent : slot).set(undefined);
  }
  card.set(undefined);
}

/** A scene after the last. If that one goes on to an ending, the new one comes between them. */
export function addNextScene() {
  const [scenes, endings] = STORY.map((name) => root().at(name));
  const way = scenes.entries.at(-1)?.at("go");
  const ending = endings.entries.find((each) => way?.isFilled && same(each.step, way.value));
  const scene = addCard(scenes, ending && { go: way.value });
  if (ending) way.set(scene.step);
  return scene;
}

export const unlinkedScenes = () => (root().at("scenes")?.entries ?? []).filter((each) => !leadsTo(each).length);

/** Each scene that leads nowhere leads to the next, and the last to an ending. */
export function linkInOrder() {
  const [scenes, endings] = STORY.map((name) => root().at(name));
  const ending = () => endings.entries.find((each) => !same(each.step, draft.document.wipeout)) ?? addCard(endings, { title: "The End" });
  for (const scene of unlinkedScenes()) scene.at("go").set((scenes.entries[scene.position + 1] ?? ending()).step.trim());
}
