// Small helpers for SVG. Text only ever goes in as text nodes, never as markup.

export function svg(tag, attributes = {}, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined) node.setAttribute(name, value);
  }
  node.append(...children.filter(Boolean));
  return node;
}

export const shape = (className, d, attributes = {}) =>
  d ? svg("path", { class: className, d, ...attributes }) : null;

export function fill(parent, ...children) {
  parent.replaceChildren(...children.flat().filter(Boolean));
}

/** A group drawn in hundredths of a square, because browsers round very small fonts. */
export const fine = (className, x, y, ...children) =>
  svg("g", { class: className, transform: `translate(${x} ${y}) scale(.01)` }, ...children);

/** Make a group hold just these paths, touching none that it has already. */
export function keepPaths(group, className, paths) {
  const missing = new Set(paths);
  for (const node of [...group.children]) if (!missing.delete(node.getAttribute("d"))) node.remove();
  group.append(...[...missing].map((d) => shape(className, d)));
}

export const segmentsPath = (segments) =>
  segments.map(([x1, y1, x2, y2]) => `M${x1} ${y1}L${x2} ${y2}`).join("");

/**
 * The squares for which `inside(x, y)` holds, as two paths: their area and their outline.
 * One path for thousands of squares is what keeps a large map quick.
 */
export function region(width, height, inside) {
  const has = (x, y) => x >= 0 && y >= 0 && x < width && y < height && Boolean(inside(x, y));
  let area = "";
  let outline = "";
  for (let y = 0; y <= height; y++) {
    for (const [x, n] of runs(width, (x) => has(x, y))) area += `M${x} ${y}h${n}v1h${-n}z`;
    for (const [x, n] of runs(width, (x) => has(x, y) !== has(x, y - 1))) {
      outline += `M${x} ${y}h${n}`;
    }
  }
  for (let x = 0; x <= width; x++) {
    for (const [y, n] of runs(height, (y) => has(x, y) !== has(x - 1, y))) {
      outline += `M${x} ${y}v${n}`;
    }
  }
  return { area, outline };
}

function* runs(length, holds) {
  let start = -1;
  for (let at = 0; at <= length; at++) {
    const on = at < length && holds(at);
    if (on && start < 0) start = at;
    if (!on && start >= 0) {
      yield [start, at - start];
      start = -1;
    }
  }
}

export function distanceToSegment({ x, y }, [x1, y1, x2, y2]) {
  const [dx, dy] = [x2 - x1, y2 - y1];
  const along = ((x - x1) * dx + (y - y1) * dy) / (dx * dx + dy * dy || 1);
  const t = Math.min(1, Math.max(0, along));
  return Math.hypot(x - x1 - t * dx, y - y1 - t * dy);
}
