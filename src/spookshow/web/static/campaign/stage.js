// "Previously…" on the stage, until something happens.

import { byId } from "../js/dom.js";
import { fitAll } from "../stage/fit.js";
import { fillAll } from "./fetching.js";

document.addEventListener("spookshow:frame", ({ detail: frame }) => {
  const told = byId("stage-previously");
  if (told) told.hidden ||= frame.events.length > 0;
  fillAll(frame);
});
document.addEventListener("spookshow:fetched", fitAll);
