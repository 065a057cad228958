// Makes what is on the page match new HTML, and keeps focus, typing and opened details as they are.

import { parse } from "./dom.js";

// Set by the user or by a script, so never by the server once the element is there.
const OWN_ATTRIBUTES = new Set(["open", "aria-disabled", "aria-busy", "style"]);

export function morph(region, html) {
  const focused = document.activeElement;
  const inside = region.contains(focused);
  morphChildren(region, parse(html));
  if (inside && document.activeElement !== focused) {
    (focused.isConnected ? focused : region).focus({ preventScroll: true });
  }
}

function identity(node) {
  if (!(node instanceof Element)) return node.nodeName;
  const { key, command, open, ui } = node.dataset;
  const name = node.getAttribute("name");
  const known = node.id || key || command || open || ui || name || node.classList[0];
  return `${node.nodeName} ${known ?? ""}`;
}

function morphChildren(parent, wanted) {
  const spare = new Map();
  for (const child of parent.childNodes) {
    if (child.matches?.("[data-added], #notices")) continue;
    const name = identity(child);
    spare.has(name) ? spare.get(name).push(child) : spare.set(name, [child]);
  }
  const pairs = [...wanted.childNodes].map((child) => [spare.get(identity(child))?.shift(), child]);
  for (const unused of [...spare.values()].flat()) unused.remove();

  // What a script has added comes first, and stays.
  let next = parent.firstChild?.matches?.("[data-added]") ? parent.childNodes[1] : parent.firstChild;
  next ??= null;
  for (const [kept, child] of pairs) {
    // Moving an element would blur it, so text makes way instead.
    while (kept instanceof Element && next && !(next instanceof Element)) {
      const text = next;
      next = next.nextSibling;
      text.remove();
    }
    if (kept && kept === next) next = next.nextSibling;
    else parent.insertBefore(kept ?? child, next);
    if (kept) morphNode(kept, child);
  }
}

function morphNode(node, wanted) {
  if (node.isEqualNode(wanted)) return;
  if (!(node instanceof Element)) {
    node.nodeValue = wanted.nodeValue;
    return;
  }
  // A field's attributes are only its defaults: the browser keeps what was typed or picked.
  // An uploaded picture is fetched by a script, and stays for as long as it is the one that is wanted.
  const fetched = node.dataset.picture && node.dataset.picture === wanted.dataset.picture;
  for (const name of new Set([...node.getAttributeNames(), ...wanted.getAttributeNames()])) {
    const value = wanted.getAttribute(name);
    if (OWN_ATTRIBUTES.has(name) || (fetched && name === "src") || value === node.getAttribute(name)) continue;
    value === null ? node.removeAttribute(name) : node.setAttribute(name, value);
  }
  if (!node.hasAttribute("data-own")) morphChildren(node, wanted);
}
