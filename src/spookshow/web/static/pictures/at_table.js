// Pictures on the GM's screen and a player's.

import { open } from "../js/dialogs.js";
import { code, seatToken } from "../js/keys.js";
import { caughtUp, live } from "../js/live.js";
import { hush, tell } from "../js/notices.js";
import "./dragging.js";
import "./on_screen.js";
import { sendPicture, takePictures } from "./picking.js";
import "./zooming.js";

const opened = () => `${live.ui.dialog} ${live.ui.about}`;

// The GM may drop or paste a picture anywhere.
document.addEventListener("spookshow:frame", () => {
  if (live.shown === "gm") document.body.dataset.takesPicture = "many";
  else delete document.body.dataset.takesPicture;
});

takePictures(document, async (file, zone, { alone }) => {
  if (live.shown !== live.role) return tell("You are only looking. Go back to your screen to act.");
  const [who, before] = [zone.dataset.portraitOf, opened()];
  const path = who ? `portraits?who=${encodeURIComponent(who)}` : "pictures";
  tell(`Sending ${file.name}…`);
  try {
    const { picture } = await sendPicture(`/api/tables/${code}/${path}`, seatToken(), file);
    hush();
    await caughtUp(0);
    if (who) return;
    // A slow upload must not spring a dialog on a GM who has gone on to something else.
    const use = () => (alone ? open("pictures/gm_picture", picture) : open("pictures/gm_pictures"));
    const isBusy = before !== opened() || document.activeElement.matches("textarea:not(:placeholder-shown)");
    isBusy ? tell(`${file.name} has arrived.`, { "Use it": use }) : use();
  } catch (error) {
    tell(`${file.name}: ${error.message}`);
    return false;
  }
});
