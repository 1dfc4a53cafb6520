// All that a link keeps: the question and the view.
import type { Body, Box, LedgeMap, Point, Reach } from "ledge";
import type { Vector3Tuple } from "three";

export const OVERLAYS = ["none", "view", "flood", "traps", "perches"] as const;

export const MAX_RADIUS = 128;

export interface Character {
  at: Point;
  /** A limit that is left out is no limit. */
  body: Body;
  reach: Reach;
}

export interface Question {
  a: Character;
  b: Character;
  path: { limit?: number; nearest?: boolean };
  overlay: (typeof OVERLAYS)[number];
  /** In cells: the radius of the view, and how many straight steps the flood may cost. */
  radius: number;
  /** The baked doors that are open. */
  opened: string[];
  added: { name: string; box: Box }[];
}

export interface View {
  top: boolean;
  /** null is no cut. */
  cut: number | null;
  target: Vector3Tuple;
  /** From the target to the orbiting camera. */
  offset: Vector3Tuple;
  /** Of the top view: 1 is two cells from top to bottom. */
  zoom: number;
}

export interface State {
  /** The map's hash. */
  map: string;
  /** Its file, so that a link can say which map it needs. */
  name: string;
  question: Question;
  view: View;
}

/** Two characters either side of the middle, so that the page opens with something to see. */
export function firstQuestion(map: LedgeMap, lowest: number): Question {
  const apart = Math.min(Math.floor(map.width / 6), 20);
  const character = (dx: number): Character => {
    const middle = { x: (map.width >> 1) + dx, y: map.height >> 1 };
    const floor = map.floor(middle);
    const wanted = floor.ok ? floor.at : { ...middle, z: lowest };
    const fit = map.nearestFit(wanted, 1024);
    return { at: fit.ok ? fit.at : wanted, body: {}, reach: { range: 8 * map.cellSize } };
  };
  return {
    a: character(-apart),
    b: character(apart),
    path: {},
    overlay: "none",
    radius: 16,
    opened: [],
    added: [],
  };
}

export function toLink(state: State): string {
  const short = (_: string, value: unknown): unknown =>
    typeof value === "number" && !Number.isInteger(value) ? Number(value.toPrecision(6)) : value;
  // Brackets are escaped too, since chat programs end a link at one.
  return `#${encodeURIComponent(JSON.stringify(state, short)).replace(/[()]/g, (c) => `%${c.charCodeAt(0).toString(16)}`)}`;
}

function isView({ top, cut, target, offset, zoom }: Record<keyof View, unknown>): boolean {
  const isNumber = (value: unknown): value is number =>
    typeof value === "number" && Math.abs(value) < 1e7;
  const isVector = (value: unknown): boolean =>
    Array.isArray(value) && value.length === 3 && value.every(isNumber);
  return (
    typeof top === "boolean" &&
    (cut === null || isNumber(cut)) &&
    isVector(target) &&
    isVector(offset) &&
    isNumber(zoom) &&
    zoom > 0
  );
}

/** Reading every part makes sure that it is there. */
export function parseLink(link: string): State {
  try {
    const { map, name, question, view } = JSON.parse(decodeURIComponent(link.slice(1))) as State;
    const [a, b] = [question.a, question.b].map(({ at, body, reach }) => ({ at, body, reach }));
    const [opened, added] = [[...question.opened], [...question.added]];
    const { limit, nearest } = { ...question.path };
    return {
      map,
      name,
      question: { ...question, a, b, path: { limit, nearest }, opened, added },
      view: { ...view },
    };
  } catch {
    throw new Error("it is damaged or cut short");
  }
}

/** Throws unless a link's state makes sense on the map. Doors are checked when they are put in place. */
export function checkState(state: State, map: LedgeMap): void {
  const { a, b, overlay, radius } = state.question;
  for (const { at, body, reach } of [a, b]) {
    if (typeof body !== "object") invalid("a body");
    // The binding throws on a wrong point, body or reach.
    if (map.attack(at, at, reach, { body }).status === "outside") invalid("a place");
  }
  map.path(a.at, a.at, state.question.path);
  if (!OVERLAYS.includes(overlay) || !Number.isInteger(radius) || radius < 0 || radius > MAX_RADIUS)
    invalid("the overlay");
  if (!isView(state.view)) invalid("the view");
}

function invalid(part: string): never {
  throw new Error(`${part} in it makes no sense`);
}
