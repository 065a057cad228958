export const byId = (id) => document.getElementById(id);

/** An element. Children that are strings stay text. */
export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export function parse(html) {
  return make("template", { innerHTML: html }).content;
}

/** Handle an event on anything that matches, now or later. */
export function on(type, selector, handle) {
  document.addEventListener(type, (event) => {
    const element = event.target.closest?.(selector);
    if (element) handle(element, event);
  });
}

export function emit(name, detail, from = document) {
  from.dispatchEvent(new CustomEvent(`spookshow:${name}`, { detail, bubbles: true }));
}
