// Building elements. Strings always become text, never markup.

export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) made.addEventListener(name.slice(2), value);
    else if (value !== false) made.setAttribute(name, value === true ? "" : value);
  }
  made.append(...children);
  return made;
}

/** Markup from our own server, as nodes that are not yet in the page. */
export function parse(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content;
}

/** Handle an event on any element that matches, now or later. */
export function on(type, selector, handle) {
  document.addEventListener(type, (event) => {
    const target = event.target.closest?.(selector);
    if (target) handle(target, event);
  });
}

/** Hide whatever a search box with `data-filter="selector"` does not match. */
export function applyFilters() {
  for (const box of document.querySelectorAll("[data-filter]")) {
    const words = box.value.toLowerCase().split(/\s+/);
    for (const item of document.querySelectorAll(box.dataset.filter)) {
      const text = item.textContent.toLowerCase();
      item.hidden = !words.every((word) => text.includes(word));
    }
  }
}

on("input", "[data-filter]", applyFilters);
