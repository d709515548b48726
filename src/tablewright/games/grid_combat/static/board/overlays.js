// What a screen lays over the map: lit squares, a path with its cost, and arrows.

import { fine, region, shape, svg } from "./svg.js";

/** Squares may be given as `[x, y, ...]` or as `{x, y}`. */
const squareOf = (it) => (Array.isArray(it) ? { x: it[0], y: it[1], size: it[3] } : it);

export function litSquares(squares) {
  const places = squares.map(squareOf);
  if (!places.length) return [];
  const lit = new Set(places.map(({ x, y }) => y * 1000 + x));
  const extent = (axis) => places.reduce((most, place) => Math.max(most, place[axis] + 1), 0);
  const { area, outline } = region(extent("x"), extent("y"), (x, y) => lit.has(y * 1000 + x));
  const labels = places
    .filter((place) => place.label !== undefined)
    .map(({ x, y, label }) => fine("square-label", x, y, svg("text", { x: 90, y: 90 }, `${label}`)));
  return [shape("area", area), shape("outline", outline), ...labels];
}

/** A line through the centres of the spaces, with an arrowhead and perhaps a label at its end. */
export function route(spaces, label = "", size = undefined) {
  const points = spaces.map(squareOf).map((place) => {
    const half = Math.max(1, size ?? place.size ?? 1) / 2;
    return [place.x + half, place.y + half];
  });
  if (!points.length) return [];
  const [x, y] = points.at(-1);
  const from = points.findLast(([px, py]) => px !== x || py !== y);
  const start = squareOf(spaces[0]);
  const d = `M${leaving(points, Math.max(1, size ?? start.size ?? 1) * 0.42).join("L")}`;
  const angle = from && (Math.atan2(y - from[1], x - from[0]) * 180) / Math.PI;
  const head = { transform: `translate(${x} ${y}) rotate(${angle})` };
  return [
    shape("route-halo", d),
    shape("route", d),
    from && shape("route-head", "M.16 0L-.2 .2L-.2 -.2z", head),
    label && tag(x, y - 0.62, label),
  ];
}

/** The same line, but starting at the rim of the token and not across its face. */
function leaving(points, radius) {
  const [x, y] = points[0];
  const gap = ([px, py]) => Math.hypot(px - x, py - y);
  const outside = points.findIndex((point) => gap(point) > radius);
  if (outside < 0) return points;
  const [nx, ny] = points[outside];
  const share = radius / gap(points[outside]);
  return [[x + (nx - x) * share, y + (ny - y) * share], ...points.slice(outside)];
}

function tag(x, y, text) {
  const width = 17 * [...text].length + 28;
  return fine(
    "tag-on-map",
    x,
    y,
    svg("rect", { x: -width / 2, y: -22, width, height: 44, rx: 22 }),
    svg("text", {}, text),
  );
}
