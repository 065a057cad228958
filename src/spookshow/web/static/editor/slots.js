// A slot is one place in the document. It reads short forms as long ones, and rewrites only what is set.

import { change, draft, safeKey } from "./draft.js";

/** Ids, flags and keys match whatever their case and spacing, as they do in files. */
export const keyword = (word) => String(word ?? "").normalize("NFKC").trim().toLowerCase().replace(/[\s-]+/g, "_");
export const same = (one, other) => keyword(one) === keyword(other);
const bare = (word) => keyword(word).replaceAll("_", "");

export const isRecord = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
export const isEmpty = (value) => value === undefined || value === null || value === "" || (typeof value === "object" && !Object.keys(value).length);
export const optionFor = (shape, value) => shape.options.find((each) => bare(each.value) === bare(value));

function withKey(record, key, value) {
  const { [key]: _, ...rest } = record;
  return value === undefined ? rest : { ...record, [key]: value };
}

class Slot {
  /** `field` is the form's field that it is, or is an entry of. `step` is its key or index. */
  constructor(parent, step, shape, field) {
    Object.assign(this, { parent, step, shape, field });
  }

  get path() {
    return this.parent ? [...this.parent.path, this.step] : [];
  }

  get key() {
    return JSON.stringify(this.path);
  }

  get isEntry() {
    return this.shape !== this.field.shape;
  }

  /** A list or map of forms, at the top or in a form at the top. Each of its entries is a card. */
  get isSection() {
    return this.shape.of?.kind === "form" && this.path.length <= 2 && this.parent.shape.kind === "form";
  }

  get isCard() {
    return Boolean(this.parent?.isSection);
  }

  get value() {
    if (!this.parent) return draft.document;
    const holder = this.parent.long;
    return Object.hasOwn(holder, this.step) ? holder[this.step] : undefined;
  }

  /** A list, map or form as an array or an object, however it is written. */
  get long() {
    const { value, shape } = this;
    if (shape.kind === "list") return Array.isArray(value) ? value : value === undefined || value === null || value === "" ? [] : [value];
    if (isRecord(value)) return value;
    return shape.short && !isEmpty(value) && shape.kind === "form" ? { [shape.short]: value } : {};
  }

  get isFilled() {
    return this.mayBeBlank ? this.value !== undefined && this.value !== null : !isEmpty(this.value);
  }

  /** Whether it is there even with nothing in it, as a new roll or a new entry is. */
  get mayBeBlank() {
    return this.isEntry || (this.shape.kind === "form" && Boolean(this.shape.optional));
  }

  /** With `undefined`, it is taken out. */
  set(value) {
    if (!this.parent) return change(value);
    const [holder, next] = [this.parent.long, isEmpty(value) && !this.mayBeBlank ? undefined : value];
    if (Array.isArray(holder)) {
      const list = holder.flatMap((each, at) => (at !== this.step ? [each] : next === undefined ? [] : [next]));
      return this.parent.setList(list);
    }
    const record = withKey(holder, this.step, next);
    const { short } = this.parent.shape;
    const staysShort = typeof this.parent.value === "string" && Object.keys(record).join() === short && typeof record[short] === "string";
    this.parent.set(staysShort ? record[short] : record);
  }

  setList(list) {
    const isLone = this.shape.lone || (this.isFilled && !Array.isArray(this.value));
    this.set(isLone && list.length === 1 && !isEmpty(list[0]) ? list[0] : list);
  }

  /** An effect's fields depend on what it does. */
  get fields() {
    const { kind, form, short } = this.shape;
    return draft.kit.forms[kind === "one_of" ? optionFor(this.shape, this.long[this.keyFor(short)])?.form : form] ?? [];
  }

  keyFor(name) {
    const { long } = this;
    return Object.hasOwn(long, name) ? name : (Object.keys(long).find((key) => bare(key) === bare(name)) ?? name);
  }

  child(field) {
    return new Slot(this, this.keyFor(field.name), field.shape, field);
  }

  /** The field of that name, if its form has one. */
  at(name) {
    const field = this.fields.find((each) => each.name === name);
    return field && this.child(field);
  }

  get children() {
    return this.fields.map((field) => this.child(field));
  }

  /** What it holds that its form has no field for. */
  get strays() {
    const known = new Set([...this.children.map((each) => each.step), this.shape.short]);
    const shape = { kind: "unknown" };
    return Object.keys(this.long).filter((key) => !known.has(key)).map((key) => new Slot(this, key, shape, { label: key, shape }));
  }

  /** Whether it is bare text that no field of its form could hold. */
  get standsAlone() {
    return this.shape.kind === "form" && typeof this.value === "string" && Boolean(this.shape.short) && !this.at(this.shape.short);
  }

  entry(step) {
    return new Slot(this, step, this.shape.of, this.field);
  }

  get entries() {
    const { long } = this;
    return (Array.isArray(long) ? [...long.keys()] : Object.keys(long)).map((step) => this.entry(step));
  }

  get isFull() {
    return Object.keys(this.long).length >= (this.shape.most ?? Infinity);
  }

  /** A new last entry. A map needs its `key`. */
  add(value, key) {
    const { long } = this;
    if (Array.isArray(long)) this.setList([...long, value]);
    else this.set({ ...long, [safeKey(key)]: value });
    return this.entry(Array.isArray(long) ? long.length : safeKey(key));
  }

  /** Move an entry to that position, and answer with its slot there. */
  move(to) {
    const { long } = this.parent;
    const pairs = Object.entries(long);
    pairs.splice(to, 0, ...pairs.splice(this.position, 1));
    this.parent.set(Array.isArray(long) ? pairs.map(([, value]) => value) : Object.fromEntries(pairs));
    return Array.isArray(long) ? this.parent.entry(to) : this;
  }

  get position() {
    return Object.keys(this.parent.long).indexOf(String(this.step));
  }

  rekey(key) {
    const pairs = Object.entries(this.parent.long).map(([name, value]) => [name === this.step ? safeKey(key) : name, value]);
    this.step = safeKey(key);
    this.parent.set(Object.fromEntries(pairs));
  }

  /** Itself, and every slot within it that holds something. */
  *within() {
    yield this;
    const { kind } = this.shape;
    const inner = kind === "list" || kind === "map" ? this.entries : kind === "form" || kind === "one_of" ? this.children : [];
    for (const each of inner) if (each.isFilled) yield* each.within();
  }
}

export function root() {
  const shape = { kind: "form", form: same(draft.document.type, "pack") ? "Pack" : "Adventure" };
  return new Slot(null, null, shape, { shape });
}

/** What a new value starts as: only what it must have, or is sure to want. */
export function fresh(shape, field = {}) {
  if (shape.kind === "one_of") return { ...freshAs(shape, shape.options[0]), ...(field.start && { who: field.start }) };
  if (shape.kind === "choice") return field.start ?? shape.options[0].value;
  if (shape.kind === "number") return field.start ?? Math.max(shape.least ?? 0, 0);
  if (shape.kind === "list") return [];
  if (shape.kind === "map") return {};
  return shape.kind === "form" ? freshForm(shape.form) : (field.start ?? "");
}

export const freshAs = (shape, option) => ({ ...freshForm(option.form), [shape.short]: option.value });

function freshForm(form) {
  const wanted = draft.kit.forms[form].filter((each) => each.required || (each.shown === "always" && each.start !== undefined));
  const pairs = wanted.map((each) => [each.name, each.shape.lone ? each.start : fresh(each.shape, each)]);
  return Object.fromEntries(pairs.filter(([, value]) => !isEmpty(value)));
}
