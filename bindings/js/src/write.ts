// JavaScript's values into C's structs. Each function gives an address in borrowed memory.
import { writeBody } from "./body.js";
import * as check from "./check.js";
import { borrow, bytesAt, words } from "./core.js";
import { BYTES } from "./declarations.js";
import { MAX_SURFACE } from "./fields.js";
import { toFlags } from "./flags.js";
import type {
  Area,
  Body,
  Box,
  Cell,
  Link,
  Placement,
  Points,
  Reach,
  WorldPosition,
} from "./types.js";

export const WORLD_ONE = 1e6;
const SHAPES = ["sphere", "cylinder", "square"];

export function struct(...fields: number[]): number {
  const address = borrow(4 * fields.length);
  const memory = words();
  for (let i = 0; i < fields.length; i++) memory[(address >>> 2) + i] = fields[i];
  return address;
}

/** `z` stands in for one that is left out; without it, the point must have its own. */
export function point(given: Cell, name: string, z?: number): number {
  const address = borrow(12);
  pointInto(address >>> 2, given, name, z);
  return address;
}

function pointInto(index: number, given: Cell, name: string, missingZ?: number): void {
  check.object(given, name);
  const { x, y, z = missingZ } = given;
  // Names are joined only on the way to an error, since this is every question's hot path.
  if (!isInteger(x) || !isInteger(y) || !isInteger(z))
    for (const [axis, value] of Object.entries({ x, y, z }))
      check.integer(value, `${name}.${axis}`);
  const memory = words();
  memory[index] = x;
  memory[index + 1] = y;
  memory[index + 2] = z ?? 0;
}

function isInteger(value: unknown): boolean {
  return typeof value === "number" && (value | 0) === value;
}

export function bytes(given: ArrayBufferView): number {
  const address = borrow(given.byteLength);
  const source = new Uint8Array(given.buffer, given.byteOffset, given.byteLength);
  bytesAt(address, source.length).set(source);
  return address;
}

export interface List {
  address: number;
  count: number;
}

export function points(given: Points | readonly Cell[], name: string, z?: number): List {
  if (given instanceof Int32Array) {
    if (given.length % 3 !== 0) throw new RangeError(`${name} must hold three numbers a point`);
    return { address: bytes(given), count: given.length / 3 };
  }
  const count = check.list(given, name).length;
  const address = borrow(12 * count);
  for (let i = 0; i < count; i++) pointInto((address >>> 2) + 3 * i, given[i], name, z);
  return { address, count };
}

export function heights(given: Int16Array | readonly number[]): List {
  const packed =
    given instanceof Int16Array
      ? given
      : Int16Array.from(check.list(given, "heights"), (height) =>
          check.integer(height, "a height", -32768, 32767),
        );
  return { address: bytes(packed), count: packed.length };
}

export function eyes(given: Int32Array | readonly number[], count: number): Int32Array {
  if (!(given instanceof Int32Array)) check.list(given, "eyes");
  const packed = Int32Array.from(given, (eye) => check.integer(eye, "an eye", 0));
  if (packed.length !== count) throw new RangeError("eyes must hold one number a target");
  return packed;
}

export function name(given: string): number {
  if (typeof given !== "string") throw check.wrongType("name", "a string", given);
  // C would cut the name short at a NUL, and UTF-8 would make all lone surrogates alike.
  if (/[\0\p{Surrogate}]/u.test(given))
    throw new RangeError("name must be well-formed text without a NUL");
  return bytes(new TextEncoder().encode(`${given}\0`));
}

export function body(given: Body | undefined): number {
  if (given === undefined) return 0;
  const address = borrow(BYTES.body);
  words()[address >>> 2] = BYTES.body;
  writeBody(address, given);
  return address;
}

const checkReach = check.keysOf<Reach>("reach", "range", "shape", "up", "down");

export function reach(given: Reach): number {
  checkReach(given);
  const { shape: shapeName = "sphere" } = given;
  const shape = SHAPES.indexOf(shapeName);
  if (shape < 0) throw new TypeError(`reach.shape must be one of ${SHAPES.join(", ")}`);
  return struct(
    shape,
    check.limit(given.range, "reach.range"),
    check.optionalLength(given.up, "reach.up"),
    check.optionalLength(given.down, "reach.down"),
  );
}

const checkBox = check.keysOf<Box>(
  "box",
  "x",
  "y",
  "w",
  "h",
  "bottom",
  "top",
  "surface",
  "seeThrough",
  "stops",
  "side",
  "oneWay",
);

export function box(given: Box): number {
  checkBox(given);
  const { w = 1, h = 1, surface = 0 } = given;
  return struct(
    check.integer(given.x, "box.x"),
    check.integer(given.y, "box.y"),
    check.integer(w, "box.w"),
    check.integer(h, "box.h"),
    check.integer(given.bottom, "box.bottom"),
    check.integer(given.top, "box.top"),
    check.integer(surface, "box.surface", 0, MAX_SURFACE),
    toFlags(given),
  );
}

/** The four arguments that C takes for it. */
export function area(given: Area): number[] {
  check.object(given, "area");
  const { x, y, w = 1, h = 1 } = given;
  return Object.entries({ x, y, w, h }).map(([key, value]) => check.integer(value, `area.${key}`));
}

const checkLink = check.keysOf<Link>("link", "from", "to", "kind", "cost", "bothWays");

export function link(given: Link): number {
  checkLink(given);
  const { kind = 0 } = given;
  const address = struct(
    ...[0, 0, 0, 0, 0, 0],
    check.integer(kind, "link.kind"),
    check.optionalLength(given.cost, "link.cost"),
    check.flag(given.bothWays, "link.bothWays"),
  );
  pointInto(address >>> 2, given.from, "link.from", check.DEFAULT);
  pointInto((address >>> 2) + 3, given.to, "link.to", check.DEFAULT);
  return address;
}

/** For the calls in which a z of DEFAULT asks for the lowest floor, as only a missing z may. */
export function cell(given: Cell, name: string): number {
  const address = point(given, name, check.DEFAULT);
  if (given.z === check.DEFAULT) words()[(address >>> 2) + 2]++;
  return address;
}

export function file(given: ArrayBuffer | ArrayBufferView): List {
  const view = given instanceof ArrayBuffer ? new Uint8Array(given) : given;
  if (!ArrayBuffer.isView(view)) throw check.wrongType("file", "a file's bytes", given);
  return { address: bytes(view), count: view.byteLength };
}

function three<T>(given: readonly T[], what: string): readonly T[] {
  if (check.list(given, what).length !== 3) throw new RangeError(`${what} must hold three numbers`);
  return [given[0], given[1], given[2]];
}

/** As the two words of an int64_t that counts millionths. */
function worldWords(length: unknown): number[] {
  if (typeof length !== "number") throw check.wrongType("a world length", "a number", length);
  const millionths = Math.round(length * WORLD_ONE);
  if (!(Math.abs(millionths) < 2 ** 63)) throw new RangeError(`${length} is no world length`);
  return [millionths | 0, Math.floor(millionths / 2 ** 32)];
}

export function worldPosition(given: WorldPosition): number {
  return struct(...three(given, "a world position").flatMap(worldWords));
}

const checkPlacement = check.keysOf<Placement>("placement", "origin", "cellWidth", "axes");

export function placement(given: Placement): number {
  checkPlacement(given);
  return struct(
    ...[...three(given.origin, "placement.origin"), given.cellWidth].flatMap(worldWords),
    ...three(given.axes, "placement.axes").map((axis) => check.integer(axis, "an axis", -3, 3)),
    0,
  );
}
