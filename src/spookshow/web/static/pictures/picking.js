// Takes a picture that is dropped, pasted or picked, and sends it to the server.

import { on } from "../js/dom.js";
import { authorized } from "./showing.js";

const ZONE = "[data-takes-picture]";
const UNREACHABLE = "The picture did not get through. Check your connection, then try again.";
const TOO_LARGE = "That is too large for the proxy in front of Spookshow. Raise the proxy’s limit on uploads.";

const hasFiles = (event) => event.dataTransfer?.types.includes("Files");

/** Call `take(file, zone, {alone})` for the file that a data-takes-picture in `root` is given.
 * One that is data-takes-picture="many" takes each in turn, until `take` answers false. */
export function takePictures(root, take) {
  const within = (zone) => (zone && root.contains(zone) ? zone : null);
  const unmark = () => root.querySelectorAll(".dropping").forEach((zone) => zone.classList.remove("dropping"));
  // A zone that is alone in a dialog takes whatever lands anywhere on it.
  function zoneAt(target) {
    const dialog = target.closest?.("dialog[open]") ?? document.querySelector("dialog[open]");
    const zones = dialog?.querySelectorAll(ZONE) ?? [];
    const nearest = target.closest?.(ZONE);
    if (!dialog) return within(nearest);
    return within(dialog.contains(nearest) ? nearest : zones.length === 1 && zones[0]);
  }
  async function takeAll(files, zone) {
    const taken = zone.dataset.takesPicture === "many" ? files : files.slice(0, 1);
    for (const file of taken) if ((await take(file, zone, { alone: taken.length === 1 })) === false) return;
  }

  document.addEventListener("dragover", (event) => {
    if (!hasFiles(event)) return;
    // Left to itself, a browser would leave the page for a file that just missed.
    event.preventDefault();
    unmark();
    zoneAt(event.target)?.classList.add("dropping");
  });
  document.addEventListener("dragleave", (event) => event.relatedTarget || unmark());
  document.addEventListener("drop", (event) => {
    if (!hasFiles(event) || event.target.matches("input[type=file]")) return unmark();
    event.preventDefault();
    unmark();
    const zone = zoneAt(event.target);
    if (zone) takeAll([...event.dataTransfer.files], zone);
  });
  document.addEventListener("paste", (event) => {
    const [zone, { files, types }] = [zoneAt(event.target), event.clipboardData];
    // Word processors put a picture of the words beside the words.
    const isTyping = event.target.matches("textarea, input:not([type=file])") && types.includes("text/plain");
    if (!zone || !files.length || isTyping) return;
    event.preventDefault();
    takeAll([...files], zone);
  });
  on("change", `${ZONE} input[type=file]:not([data-call])`, (field) => {
    const [zone, files] = [within(field.closest(ZONE)), [...field.files]];
    if (!zone || zone === document.body) return;
    field.value = "";
    takeAll(files, zone);
  });
}

/** Answers `{picture, width, height}`, or throws an Error whose message is for the user. */
export async function sendPicture(url, token, file) {
  const response = await fetch(url, { method: "POST", headers: authorized(token), body: file }).catch(() => null);
  const answer = await response?.json().catch(() => null);
  if (response?.ok && answer) return answer;
  throw new Error(answer?.error?.message ?? (response?.status === 413 ? TOO_LARGE : UNREACHABLE));
}
