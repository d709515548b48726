// What a tab remembers across a reload. It is kept by seat, so two seats never mix.

const prefix = `${location.pathname} `;
const kept = new Map();

export function recall(name, otherwise) {
  if (kept.has(name)) return kept.get(name);
  try {
    return JSON.parse(sessionStorage.getItem(prefix + name)) ?? otherwise;
  } catch {
    return otherwise;
  }
}

export function remember(name, value) {
  kept.set(name, value);
  try {
    sessionStorage.setItem(prefix + name, JSON.stringify(value));
  } catch {
    // Storage is full or forbidden, so it lasts only as long as the page.
  }
}
