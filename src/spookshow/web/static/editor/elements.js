// Small pieces that the editor's scripts build with.

import { make } from "../js/dom.js";

export function drawn(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

export const icon = (name) =>
  drawn("svg", { class: "icon", width: 20, height: 20, "aria-hidden": true }, drawn("use", { href: `/static/art/icons.svg#${name}` }));

/** An element with a class. Children that are false, null or empty are left out. */
export const box = (tag, className, ...children) => make(tag, { className }, ...children.flat().filter(Boolean));

/** The second half of a double click would land on whatever has taken the first one's place. */
export function button(words, picture, act, className = "") {
  const made = box("button", className, picture && icon(picture), make("span", {}, words));
  if (className.includes("bare")) made.title = words;
  return Object.assign(made, { type: "button", onclick: (event) => event.detail > 1 || act(made) });
}

export const link = (href, className, ...children) => Object.assign(box("a", className, ...children), { href });

export const spaced = (word) => String(word).replaceAll("_", " ").trim();
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
export const aOrAn = (noun) => `${/^[aeiou]/.test(noun) ? "an" : "a"} ${noun}`;
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** Put these in a region, unless it shows the same already. The focus stays on what it was on. */
export function refill(region, children) {
  const old = [...region.children];
  const kept = children.map((child, at) => (old[at]?.isEqualNode(child) ? old[at] : child));
  const focused = region.contains(document.activeElement) && document.activeElement;
  kept.forEach((child, at) => child === old[at] || (old[at] ? old[at].replaceWith(child) : region.append(child)));
  old.slice(kept.length).forEach((each) => each.remove());
  if (!focused || focused.isConnected) return;
  const alike = (each) => (focused.href ? each.href === focused.href : each.textContent === focused.textContent);
  [...region.querySelectorAll(focused.tagName)].find(alike)?.focus({ preventScroll: true });
}
