// The booklet's pictures, and its title, which a browser names a PDF after.

import { byId } from "../js/dom.js";
import { hostKey } from "../js/keys.js";
import { showPictures } from "../pictures/showing.js";

showPictures("/api/shelf/pictures", hostKey);
new MutationObserver(() => {
  document.title = document.querySelector(".booklet")?.dataset.title ?? document.title;
}).observe(byId("booklet"), { childList: true });
