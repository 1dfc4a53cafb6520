import type { Body, Refusal } from "./declarations.js";

export type { Body, Refusal };

/** x and y count cells from 0. z is in units, of which a cell is `cellSize` wide. */
export interface Point {
  readonly x: number;
  readonly y: number;
  readonly z: number;
}

/** A cell, with or without a height. */
export interface Cell {
  readonly x: number;
  readonly y: number;
  readonly z?: number | undefined;
}

/** Points as objects, or packed as x, y, z, x, y, z…, which is quicker. */
export type Points = readonly Point[] | Int32Array;

/** The surfaces that have a name. The others, up to 15, are the game's own. */
export const Surface = { plain: 0, noWalk: 1, water: 2 } as const;

/** In place of a ground height. */
export const Ground = { wall: 32767, void: -32768 } as const;

/** How far an attack carries, in units. */
export interface Reach {
  range: number;
  /** Default: a sphere. A square counts a diagonal as one cell, and is the shape for melee. */
  shape?: "sphere" | "cylinder" | "square";
  /** Default: `range`. Not for a sphere. */
  up?: number;
  down?: number;
}

export type Stopped = "bodies" | "sight" | "shots";

/** Solid for bottom <= z < top, over the w by h cells from (x, y). */
export interface Box {
  x: number;
  y: number;
  w?: number;
  h?: number;
  bottom: number;
  top: number;
  surface?: number;
  /** A fence or a grating: it stops bodies, and nothing else. */
  seeThrough?: boolean;
  /** Any other mix, such as bodies and shots for glass. Default: all three. */
  stops?: readonly Stopped[];
  /** Makes it thin: it stands between each of its cells and that cell's neighbour [dx, dy]. */
  side?: readonly [number, number];
  /** A thin box that stops only bodies that leave its own cell. */
  oneWay?: boolean;
}

/** A box that a map gives. It has `stops` only where `seeThrough` cannot say what it stops. */
export type PlacedBox = Box & Required<Omit<Box, "stops" | "side" | "oneWay">>;

/** The w by h cells from (x, y). */
export interface Area {
  x: number;
  y: number;
  w?: number;
  h?: number;
}

/** Stairs, a ladder or a portal. An end without a z is its cell's lowest floor. */
export interface Link {
  from: Cell;
  to: Cell;
  /** From 0 to 31. Default: 0. */
  kind?: number;
  /** Default: as over open ground. */
  cost?: number;
  bothWays?: boolean;
}

export type PlacedLink = Required<Link> & { from: Point; to: Point };

export interface Door {
  name: string;
  box: PlacedBox;
  open: boolean;
}

/** The ground's `bottom` is -Infinity, and a wall's `top` is Infinity. */
export interface Solid {
  bottom: number;
  top: number;
  surface: number;
}

export interface Info {
  width: number;
  height: number;
  cellSize: number;
  /** The lowest and the highest floor. */
  min: number;
  max: number;
  floors: number;
  /** How many baked cells have air under a solid, or a box that passes something. */
  layered: number;
  /** Of the baked content: a client and a server can compare theirs. */
  hash: bigint;
  bytes: number;
  doors: number;
  links: number;
  /** Of the file format that it is saved in. */
  version: number;
  /** How many thin boxes stand, counted by the cell. */
  thin: number;
}

/** A position in the editor's world, in the editor's units, exact to a millionth. */
export type WorldPosition = readonly [number, number, number];

export interface Placement {
  /** The outer corner of cell (0, 0), at z = 0. */
  origin: WorldPosition;
  cellWidth: number;
  /** The world axis, 1 to 3, of the map's x, y and z; negative if reversed. */
  axes: readonly [number, number, number];
}

/** A refusal is an answer, never an exception. */
export type Answer<Yes = unknown, No = unknown> =
  ({ ok: true; status: "ok" } & Yes) | ({ ok: false; status: Refusal } & No);

/** With `no_sight`, `hit` is where the line meets a solid. */
export type Shot = Answer<{ hit?: undefined }, { hit?: Point | undefined }>;

/** Where a move leaves a body. After a refusal, that is where it stood. */
export interface Move {
  at: Point;
  surface: number;
  fall: number;
  landing: "safe" | "hurt" | "fatal";
  /** The number behind a refusal, such as the rise that is too high. */
  measure: number;
}

export interface Progress extends Move {
  /** How many steps it took, which is also the index of the one refused. */
  taken: number;
}

export type MoveKind = "step" | "jump" | "link";

/** One of the moves that paths are made of. */
export interface Edge {
  end: Point;
  kind: MoveKind;
  cost: number;
}

export interface Route {
  /** The floor after each move. With `budget` or `nearest`, they lead toward the goal. */
  steps: Point[];
  /** How each of the steps is got to. */
  moves: MoveKind[];
  cost: number;
}

/** An answer that has the same fields whether it is yes or no. */
export type Outcome<Fields> = Answer<Fields, Fields>;

/** Ordered by y, x and z, and empty after a refusal. */
export type Floors = Outcome<{ floors: Point[] }>;

/** Refuses more floors, such as occupied ones. It may ask questions, but not search or change. */
export type Filter = (floor: Point) => boolean;

export interface MapOptions {
  /** Half the memory, for slower sight. */
  lean?: boolean;
}

export interface AttackOptions {
  body?: Body;
  /** The target's own eye height. Default: the attacker's. */
  targetEye?: number;
  /** The target's own width. Default: 1. */
  targetWidth?: number;
}

export interface MoveOptions {
  body?: Body;
  filter?: Filter;
}
