// An editable list of effects. Each builder returns its node, and a `read` that gives its JSON.

import { element } from "/static/dom.js";
import { onPart } from "/static/table.js";
import { KINDS } from "./effect-kinds.js";

const BY_ID = Object.assign({}, ...Object.values(KINDS));
const CUBES = { own: "Their colour", yellow: "Yellow", black: "Black", white: "White", blue: "Blue", orange: "Orange" };
let vocabulary = {};

/** Tokens and tracks are invented in play, so lists that are already on the page learn of them. */
onPart("vocabulary", (names) => {
  vocabulary = names;
  for (const menu of document.querySelectorAll("select[data-list]")) {
    const known = new Set([...menu.options].map(({ value }) => value));
    const fresh = Object.entries(names[menu.dataset.list]).filter(([id]) => !known.has(id));
    menu.append(...fresh.map(option));
  }
});

const option = ([value, label]) => element("option", { value }, label);
const labelOf = (path) => path.split(".").at(-1).replaceAll("_", " ");

function select(label, options, list, value) {
  const entries = Object.entries({ ...options, ...vocabulary[list] });
  const menu = element("select", { "aria-label": label, "data-list": list ?? false }, ...entries.map(option));
  if (entries.some(([id]) => id === String(value))) menu.value = value;
  return menu;
}

const numberField = (label, value, min) =>
  element("input", { type: "number", "aria-label": label, value, min, required: true });

const BLANKS = {
  number({ path, min }, value) {
    const node = numberField(labelOf(path), value, min);
    return { node, read: () => Number(node.value) };
  },
  text({ path }, value) {
    const node = element("input", { "aria-label": labelOf(path), value, required: true, autocomplete: "off" });
    return { node, read: () => node.value };
  },
  tick({ label }, value) {
    const box = element("input", { type: "checkbox", checked: Boolean(value) });
    return { node: element("label", {}, box, label), read: () => box.checked };
  },
  choice({ path, options, list, numeric }, value) {
    const node = select(labelOf(path), options, list, value);
    return { node, read: () => (numeric ? Number(node.value) : node.value || undefined) };
  },
  tokens(_, value = { rp: 5 }) {
    const [[token, count]] = Object.entries(value);
    const [amount, which] = [numberField("amount", count, 1), select("token", {}, "tokens", token)];
    const node = element("span", { class: "blanks" }, amount, which);
    return { node, read: () => ({ [which.value]: Number(amount.value) }) };
  },
  cubes(_, value = { own: 2 }) {
    const fields = Object.entries(CUBES).map(([id, name]) => [id, name, numberField(name, value[id] ?? 0, 0)]);
    const node = element("span", { class: "blanks mix" }, ...fields.map(([, name, it]) => element("label", {}, name, it)));
    const counts = () => fields.map(([id, , field]) => [id, Number(field.value)]);
    return { node, read: () => Object.fromEntries(counts().filter(([, count]) => count)) };
  },
  effects: (_, value) => effectList(value),
};

function put(into, path, value) {
  const keys = path.split(".");
  const last = keys.pop();
  keys.reduce((outer, key) => (outer[key] ??= {}), into)[last] = value;
}

function effectRow(effect) {
  const id = effect.do === "modifier" ? effect.rule.change : effect.do;
  const { label, sentence, modifier } = BY_ID[id];
  const blanks = sentence.map((piece) => {
    if (typeof piece === "string") return { node: element("span", {}, piece) };
    const given = piece.path.split(".").reduce((outer, key) => outer?.[key], effect);
    return { path: piece.path, ...BLANKS[piece.kind](piece, given ?? piece.value) };
  });
  const remove = element("button", { type: "button", class: "quiet remove", "aria-label": `Remove: ${label}` }, "✕");
  const words = element("div", { class: "blanks" }, element("b", {}, label), ...blanks.map(({ node }) => node));
  const read = () => {
    const made = modifier ? { do: "modifier", rule: { change: id } } : { do: id };
    for (const blank of blanks) if (blank.read) put(made, blank.path, blank.read());
    if (id === "new_card") made.rule.card.id = made.rule.card.name.toLowerCase();
    return made;
  };
  return { node: element("div", { class: "effect" }, words, remove), read, remove };
}

/** A new effect of one kind, with its usual values. */
export const blank = (id) => (BY_ID[id].modifier ? { do: "modifier", rule: { change: id } } : { do: id });

export function effectList(effects = []) {
  const rows = new Set();
  const groups = Object.entries(KINDS).map(([label, kinds]) =>
    element("optgroup", { label }, ...Object.entries(kinds).map(([id, kind]) => option([id, kind.label]))),
  );
  const more = element("select", { class: "more", "aria-label": "Add an effect" }, option(["", "+ Add an effect"]), ...groups);
  const node = element("div", { class: "effects" }, more);
  const add = (effect) => {
    const row = effectRow(effect);
    row.remove.addEventListener("click", () => {
      rows.delete(row);
      row.node.remove();
      node.dispatchEvent(new Event("change", { bubbles: true }));
    });
    rows.add(row);
    more.before(row.node);
  };
  more.addEventListener("change", () => {
    if (more.value) add(blank(more.value));
    more.value = "";
  });
  effects.forEach(add);
  return { node, read: () => [...rows].map((row) => row.read()) };
}
