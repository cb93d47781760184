const SLACK = 0.01;

export const overlap = (a, b) =>
  Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x) > SLACK &&
  Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y) > SLACK;
export const inside = (a, b) =>
  a.x >= b.x - SLACK &&
  a.y >= b.y - SLACK &&
  a.x + a.width <= b.x + b.width + SLACK &&
  a.y + a.height <= b.y + b.height + SLACK;

/** The names of the parts that leave the area, and of the pairs that cover each other. */
export function faultsOf(parts, area) {
  return parts.flatMap(([name, part], index) => [
    ...(inside(part, area) ? [] : [`${name} is off the screen`]),
    ...parts.slice(index + 1).flatMap(([otherName, other]) => (overlap(part, other) ? `${name} and ${otherName}` : [])),
  ]);
}
