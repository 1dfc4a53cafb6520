// Answers in words and numbers. Every verdict is the core's: these only describe it.
import { Surface } from "ledge";
import type { Body, Box, Cell, LedgeMap, Move, PlacedLink, Point, Reach, Shot, Solid } from "ledge";
import { stopsOf } from "../terrain/index.js";

export const cell = ({ x, y }: Cell): string => `${x},${y}`;
export const place = (point: Point): string => `${cell(point)},${point.z}`;
export const count = (n: number, thing: string): string =>
  `${n.toLocaleString("en")} ${thing}${n === 1 ? "" : "s"}`;

/** Rounded up, so that what is just out of range does not read as equal to it. */
const distance = (units: number): number => Math.ceil(units * 10 - 1e-9) / 10;

export function surface(number: number): string {
  const names = { [Surface.plain]: "plain", [Surface.noWalk]: "no_walk", [Surface.water]: "water" };
  return (names as Partial<Record<number, string>>)[number] ?? `surface ${number}`;
}

const list = new Intl.ListFormat("en-GB");

function thinBox(box: Box): string {
  const { x, y, bottom, top, side = [0, 0], oneWay } = box;
  const what = oneWay ? "bodies that leave" : list.format(stopsOf(box));
  return `a thin box toward ${cell({ x: x + side[0], y: y + side[1] })} from ${bottom} to ${top} (stops ${what})`;
}

function link({ from, to, kind, cost, bothWays }: PlacedLink, at: Cell): string {
  const starts = cell(from) === cell(at);
  const way = starts || bothWays ? "to" : "from";
  return `a link ${way} ${place(starts ? to : from)} (kind ${kind}, cost ${cost}${bothWays ? ", both ways" : ""})`;
}

/** All that is in a cell. */
export function column(map: LedgeMap, at: Cell, links: PlacedLink[] = []): string {
  const solids = map.solids(at.x, at.y);
  const floors = solids.map((solid) => {
    if (solid.top === Infinity) return "a wall";
    const underside = solid.bottom === -Infinity ? "" : `, solid from ${solid.bottom}`;
    return `floor ${solid.top} (${surface(solid.surface)}${underside})`;
  });
  const spans = (some: Solid[]): string =>
    some
      .map(({ bottom, top }) => `${bottom === -Infinity ? "up" : bottom} to ${top}`)
      .join(" and ");
  const others = (["sight", "shots"] as const).flatMap((what) => {
    const stopped = spans(map.solids(at.x, at.y, what));
    return stopped === spans(solids) ? [] : [`stops ${what} ${stopped || "nowhere"}`];
  });
  return [
    `Cell ${cell(at)}: ${floors.join(", ") || "a void"}`,
    ...others,
    ...map.thinBoxes(at.x, at.y).map(thinBox),
    ...links
      .filter(({ from, to }) => [cell(from), cell(to)].includes(cell(at)))
      .map((each) => link(each, at)),
  ].join("; ");
}

export function attack(shot: Shot, ray: Shot): string {
  if (shot.ok)
    return ray.ok ? "A can hit B." : "A can hit B, though there is no sight from eye to eye.";
  if (!shot.hit)
    return `A cannot hit B, who is ${shot.status === "outside" ? "partly off the map" : "out of reach"}.`;
  return `B is in reach, but the shot is stopped at ${place(shot.hit)}${ray.ok ? ", though A sees B" : ""}.`;
}

/** The fall of a character that starts in mid-air, if it has one. */
export function landing({ fall, landing }: Move): string {
  const harm = { safe: "", hurt: ", which hurts", fatal: ", which kills" }[landing];
  return fall > 0 ? `A first falls ${fall}${harm}. ` : "";
}

export function reach(
  cellSize: number,
  from: Point,
  to: Point,
  { shape = "sphere", range, up = range, down = range }: Reach,
): string {
  const [dx, dy, dz] = [
    Math.abs(to.x - from.x) * cellSize,
    Math.abs(to.y - from.y) * cellSize,
    to.z - from.z,
  ];
  const across = distance(shape === "square" ? Math.max(dx, dy) : Math.hypot(dx, dy));
  const apart = `${across} across and ${Math.abs(dz)} ${dz < 0 ? "down" : "up"}`;
  if (shape === "sphere")
    return `B is ${distance(Math.hypot(dx, dy, dz))} units away: ${apart}. A's range is ${range}.`;
  return `B is ${apart}. A's ${shape} reaches ${range} across, ${up} up and ${down} down.`;
}

/** What blocks sight at the point that a ray struck. Nothing if it struck a thin box. */
export function solidAt(map: LedgeMap, { x, y, z }: Point): Solid | undefined {
  return map.solids(x, y, "sight").find(({ bottom, top }) => bottom <= z && z <= top);
}

export function sight(map: LedgeMap, from: Point, to: Point, { hit }: Shot): string {
  const line = `the line from A's eye, at ${from.z}, to B's, at ${to.z}`;
  if (!hit) return `Nothing meets ${line}.`;
  const solid = solidAt(map, hit);
  const blocks = `Cell ${cell(hit)} blocks ${line}`;
  if (!solid) return `${blocks}: a thin box on its border meets the line at ${hit.z}.`;
  if (solid.top === Infinity) return `${blocks}: it is a wall.`;
  const span = solid.bottom === -Infinity ? "up" : `from ${solid.bottom}`;
  return `${blocks}: it is solid ${span} to ${solid.top}, and the line meets it at ${hit.z}.`;
}

/** Why a character cannot stand where it is, if it cannot. */
export function footing(
  map: LedgeMap,
  who: string,
  { at, body }: { at: Point; body: Body },
): string | undefined {
  const { status, measure } = map.land(at, body);
  if (status === "ok") return undefined;
  if (status === "buried") return `${who} is buried ${measure} deep in a solid.`;
  if ((body.width ?? 1) > 1)
    return `A body ${body.width} cells wide has no floor where ${who} is: ${status}.`;
  return `${who} has no floor. ${column(map, at)}.`;
}
