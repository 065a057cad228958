// A field that holds a picture: dropped, pasted, uploaded, or picked from the game's drawings.

import { byId, make } from "../js/dom.js";
import { hostKey } from "../js/keys.js";
import { announce, tell } from "../js/notices.js";
import { sendPicture, takePictures } from "../pictures/picking.js";
import { showPictures } from "../pictures/showing.js";
import { draft } from "./draft.js";
import { box, button, capital, icon, spaced } from "./elements.js";
import { image, offer, ownFace, picking } from "./faces.js";
import { nounOf } from "./links.js";
import { root } from "./slots.js";
import { redraw, watch, withRole } from "./view.js";

const PICTURES = "/api/shelf/pictures";
const MOVED = "What that picture was for has moved or gone. Please add it again.";

/** What is behind a scene or the poster. */
export const backdropOf = (card) => image(card.long.backdrop ?? draft.document.backdrop, "backdrop", "thumb", draft.kit.backdrop);

function preview(slot) {
  const use = slot.shape.picture;
  if (use === "face") return ownFace(slot.parent);
  if (use === "backdrop") return backdropOf(slot.parent);
  return slot.isFilled ? image(slot.value, use, "thumb uncropped") : box("span", "thumb blank", icon("scene"));
}

/** The game's drawings for this use, after the pictures that the document has for it already. */
function choices(slot) {
  const use = slot.shape.picture;
  const used = [...root().within()].filter((each) => each.shape.picture === use).map((each) => each.value);
  const own = [...new Set(used.filter((each) => /^picture_/.test(each)))];
  return [...own.map((each, at) => [each, `Your picture ${at + 1}`]), ...Object.keys(draft.kit.drawings[use] ?? {}).map((each) => [each, capital(spaced(each))])];
}

function choose(slot) {
  const use = slot.shape.picture;
  const tiles = choices(slot).map(([name, label]) => {
    const tile = button(label, "", picking(() => (slot.set(name), redraw(slot, "choose"))), "tile");
    tile.prepend(image(name, use, use === "face" ? "face" : "thumb"));
    tile.ariaPressed = String(name === slot.value);
    return tile;
  });
  offer(`Choose the ${slot.field.label.toLowerCase()}`, box("div", `grid drawings of-${use}`, tiles));
}

export function picture(slot) {
  const file = make("input", { type: "file", className: "unseen", accept: "image/*,.heic,.heif" });
  const frame = box("span", "frame");
  const zone = box(
    "div",
    "picture-zone",
    frame,
    choices(slot).length > 0 && withRole(button("Choose", "eye", () => choose(slot)), "choose"),
    box("label", "button", icon("upload"), "Upload", file),
    slot.isFilled && !slot.field.required && withRole(button("Remove the picture", "close", () => (slot.set(undefined), redraw(slot)), "quiet bare"), "remove"),
    box("small", "hint", "or drop or paste one here"),
  );
  Object.assign(zone, { pictureSlot: slot, tabIndex: -1 }).dataset.takesPicture = "";
  let shown = {};
  return watch(zone, () => {
    const now = [slot.value, slot.shape.picture === "face" && slot.parent.long.kind].join();
    if (now !== shown) frame.replaceChildren(preview(slot));
    shown = now;
  });
}

/** A test of whether a form is still where it is now. An entry of a list is known only by its place. */
function staysPut(form) {
  const beside = () => (Array.isArray(form.parent?.long) ? form.parent.long.length : null);
  const before = beside();
  return () => !form.parent || (form.isFilled && beside() === before);
}

async function upload(file, zone) {
  const slot = zone.pictureSlot;
  const isInPlace = staysPut(slot.parent);
  zone.ariaBusy = "true";
  zone.lastChild.textContent = "Uploading…";
  try {
    const { picture } = await sendPicture(PICTURES, hostKey(), file);
    if (!isInPlace()) return tell(MOVED);
    slot.set(picture);
    announce("The picture is in.");
  } catch (error) {
    tell(error.message);
  } finally {
    // Only the field is drawn again, since someone may be typing elsewhere by now.
    const hadFocus = zone.contains(document.activeElement);
    const again = zone.isConnected && picture(slot);
    if (again) zone.replaceWith(again);
    if (hadFocus) again.querySelector("input").focus();
  }
}

/** Each use that a card has for a picture, as `[words, give it one]`. */
function usesOn(card) {
  return card.children.flatMap((slot) => {
    if (slot.shape.picture) return [[slot.field.label, (picture) => slot.set(picture)]];
    const field = draft.kit.forms[slot.shape.of?.form]?.find(({ shape, required }) => shape.picture && required);
    return field && !slot.isFull ? [[capital(nounOf(slot)), (picture) => slot.add({ [field.name]: picture })]] : [];
  });
}

/** A picture that lands anywhere else on a card is asked about. */
function askAbout(file, card) {
  const put = async (words, give) => {
    const isInPlace = staysPut(card);
    tell("Uploading…");
    try {
      const { picture } = await sendPicture(PICTURES, hostKey(), file);
      if (!isInPlace()) return tell(MOVED);
      give(picture);
      redraw();
      queueMicrotask(() => tell(`The ${words.toLowerCase()} is in.`));
    } catch (error) {
      tell(error.message);
    }
  };
  const buttons = usesOn(card).map(([words, give]) => button(words, "picture", picking(() => put(words, give)), "big"));
  buttons.length ? offer("What is this picture for?", box("div", "grid", buttons)) : tell("This card has no place for a picture.");
}

showPictures(PICTURES, hostKey);
byId("card").dataset.takesPicture = "";
takePictures(byId("card"), (file, zone) => (zone.pictureSlot ? upload(file, zone) : askAbout(file, zone.firstChild.place)));
