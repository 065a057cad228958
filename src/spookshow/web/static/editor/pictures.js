// A field that holds a picture: dropped, pasted, uploaded, or picked from the game's drawings.

import { byId, make } from "../js/dom.js";
import { hostKey } from "../js/keys.js";
import { announce, tell } from "../js/notices.js";
import { sendPicture, takePictures } from "../pictures/picking.js";
import { showPictures } from "../pictures/showing.js";
import { draft } from "./draft.js";
import { box, button, capital, icon, spaced } from "./elements.js";
import { image, offer, ownFace, picking } from "./faces.js";
import { root } from "./slots.js";
import { redraw, watch, withRole } from "./view.js";

const PICTURES = "/api/shelf/pictures";

/** What is behind a scene or the poster. */
export const backdropOf = (card) => image(card.long.backdrop ?? draft.document.backdrop, "backdrop", "thumb", draft.kit.backdrop);

function preview(slot) {
  const use = slot.shape.picture;
  if (use === "face") return ownFace(slot.parent);
  if (use === "backdrop") return backdropOf(slot.parent);
  return slot.isFilled ? image(slot.value, use, "thumb whole") : box("span", "thumb blank", icon("scene"));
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

async function upload(file, zone) {
  const slot = zone.pictureSlot;
  const place = () => slot.parent.isFilled || !slot.parent.parent ? String(slot.parent.parent?.entries.length) : null;
  const before = place();
  zone.ariaBusy = "true";
  zone.lastChild.textContent = "Uploading…";
  try {
    const { picture } = await sendPicture(PICTURES, hostKey(), file);
    if (place() !== before) return tell("What that picture was for has moved or gone. Please add it again.");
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

showPictures(PICTURES, hostKey);
takePictures(byId("card"), upload);
