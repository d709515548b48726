// Creatures and objects. Heroes are round and monsters have eight sides, so colour is never the
// only sign of a side.

import { fine, shape, svg } from "./svg.js";
import { signed } from "./terrain.js";

const BADGES_A_SQUARE = 3;

export const sideOf = (token) => Math.max(1, token.size ?? 1);

export const covers = (token, x, y) =>
  x >= token.x && y >= token.y && x < token.x + sideOf(token) && y < token.y + sideOf(token);

/** "Bog Troll" is BT, "Goblin 2" is G2 and "Mira" is Mi. */
export function initials(name) {
  const words = name.trim().split(/\s+/).map((word) => [...word]);
  const [first, last] = [words[0], words.at(-1)];
  if (words.length === 1) return first.slice(0, 2).join("");
  return first[0] + (/^\d{1,3}$/.test(last.join("")) ? last.join("") : last[0]);
}

export function tokenWords(token) {
  const exact = token.max_health ? `Health ${token.health} of ${token.max_health}` : token.band;
  return [
    token.name,
    token.down ? "down" : exact,
    token.z && `at height ${token.z}`,
    ...(token.conditions ?? []),
    token.hidden && "hidden",
  ]
    .filter(Boolean)
    .join(", ");
}

function outline(token, radius, className) {
  if (token.side === "heroes") return svg("circle", { class: className, r: radius });
  const corners = Array.from({ length: 8 }, (_, n) => {
    const angle = ((n + 0.5) * Math.PI) / 4;
    return [Math.cos(angle), Math.sin(angle)].map((v) => (v * radius * 1.07).toFixed(1));
  });
  return shape(className, `M${corners.join("L")}z`);
}

function portrait(url, radius) {
  const box = { x: -radius, y: -radius, width: 2 * radius, height: 2 * radius };
  return svg("image", { class: "portrait", href: url, ...box });
}

function badge(className, x, y, text) {
  const width = Math.max(26, 11 * [...text].length + 10);
  return svg(
    "g",
    { class: `badge-on-token ${className}`, transform: `translate(${x} ${y})` },
    svg("rect", { x: -width / 2, y: -12, width, height: 24, rx: 12 }),
    svg("text", {}, text),
  );
}

/** Exact Health carries its number. A band is only as long as the view says. */
function healthBar(token, radius) {
  const share = token.max_health ? token.health / token.max_health : token.health;
  if (token.down || typeof share !== "number") return null;
  const box = { x: -radius * 0.85, y: radius - 12, height: 17, rx: 5 };
  const width = radius * 1.7;
  return svg(
    "g",
    { class: `health ${share > 0.5 ? "high" : share > 0.25 ? "middling" : "low"}` },
    svg("rect", { class: "lost", ...box, width }),
    svg("rect", { class: "left", ...box, width: width * Math.min(1, share) }),
    svg("rect", { class: "frame", ...box, width }),
    token.max_health && svg("text", { y: radius - 3 }, String(token.health)),
  );
}

/** Along the top edge, clear of the letters. The height, if any, has the right-hand corner. */
function conditionBadges(token, radius) {
  const conditions = token.conditions ?? [];
  const most = BADGES_A_SQUARE * sideOf(token) - (token.z ? 1 : 0);
  const shown = conditions.slice(0, most).map((name) => [...name].slice(0, 2).join(""));
  if (conditions.length > most) shown[most - 1] = "…";
  return shown.map((text, n) => badge("condition", 10 - radius + 33 * n, 4 - radius, text));
}

/** What goes inside a token's group, centred on (0, 0). */
export function tokenParts(token, pictureUrl) {
  const radius = 50 * sideOf(token) - 7;
  const number = token.picture && /\s(\d{1,3})$/.exec(token.name)?.[1];
  const cross = radius * 0.55;
  return [
    svg("title", {}, tokenWords(token)),
    outline(token, radius + 7, "halo"),
    outline(token, radius, "token-shadow"),
    outline(token, radius, "body"),
    token.picture
      ? portrait(pictureUrl, radius - 5)
      : svg("text", { class: "initials", y: -3, "font-size": radius * 0.82 }, initials(token.name)),
    outline(token, radius - 4, "rim"),
    token.down && shape("cross", `M${-cross} ${-cross}L${cross} ${cross}M${cross} ${-cross}L${-cross} ${cross}`),
    healthBar(token, radius),
    ...conditionBadges(token, radius),
    token.z && badge("height", radius - 10, 4 - radius, signed(token.z)),
    number && badge("number", radius - 6, radius - 28, number),
  ];
}

export function tokenClasses(token, selected) {
  const flags = ["active", "down", "spent"].filter((flag) => token[flag]);
  if (token.hidden) flags.push("unseen");
  if (selected) flags.push("selected");
  return ["token", token.side === "heroes" ? "hero" : "monster", ...flags].join(" ");
}

/** A rider, a creature wedged in with another and one of Size 0 are drawn smaller. */
export function tokenTransform(token) {
  const half = sideOf(token) / 2;
  const scale = token.riding || token.wedged || token.size === 0 ? 0.0072 : 0.01;
  return `translate(${token.x + half}px, ${token.y + half}px) scale(${scale})`;
}

export function thing(it, pictureUrl) {
  const group = fine(
    "thing",
    it.x + 0.5,
    it.y + 0.5,
    svg("title", {}, it.name),
    svg("rect", { x: -24, y: -24, width: 48, height: 48, rx: 7, transform: "rotate(45)" }),
    it.picture ? portrait(pictureUrl, 24) : svg("text", {}, initials(it.name)),
  );
  group.dataset.thing = it.id;
  return group;
}

/** Where a creature would end up. */
export function ghost(token) {
  const half = sideOf(token) / 2;
  const radius = 100 * half - 9;
  const text = token.name ? initials(token.name) : "";
  const label = svg("text", { "font-size": radius * 0.75 }, text);
  return fine("ghost", token.x + half, token.y + half, outline(token, radius, "body"), label);
}
