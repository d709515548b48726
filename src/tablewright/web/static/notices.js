// Telling the person what went wrong, and whether the page can be trusted to be current.

import { element } from "./dom.js";

const notices = document.getElementById("notices");
const connection = document.getElementById("connection");
const troubles = new Map();

export const clearNotice = () => notices.replaceChildren();

export function notify(message, rule = "") {
  const link = rule ? [" ", element("a", { href: `rules#${rule}`, target: "_blank" }, rule)] : [];
  const close = element("button", { class: "quiet", "aria-label": "Dismiss", onclick: clearNotice }, "✕");
  const notice = element("div", { class: "notice" }, element("span", {}, message, ...link), close);
  notices.replaceChildren(notice);
  setTimeout(() => notice.remove(), 12000);
}

/** Show a lasting trouble by name, or with no content clear it. */
export function trouble(name, ...content) {
  if (content.length) troubles.set(name, content);
  else troubles.delete(name);
  connection.replaceChildren(...[...troubles.values()].flatMap((parts) => [...parts, " "]));
  connection.hidden = !troubles.size;
}
