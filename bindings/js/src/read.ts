// C's structs and statuses into JavaScript's values.
import { DEFAULT, NO_LIMIT } from "./check.js";
import { borrow, bytesAt, c, statusName, succeed, textAt, words } from "./core.js";
import { BYTES } from "./declarations.js";
import { fromFlags } from "./flags.js";
import type * as types from "./types.js";
import { WORLD_ONE, struct } from "./write.js";

export function word(address: number, index = 0): number {
  return words()[(address >>> 2) + index];
}

export function int64(address: number, index = 0): number {
  return word(address, index + 1) * 2 ** 32 + (word(address, index) >>> 0);
}

function fields(address: number, count: number): Int32Array {
  return words().subarray(address >>> 2, (address >>> 2) + count);
}

function unlimited(value: number): number {
  if (value === DEFAULT) return -Infinity;
  return value === NO_LIMIT ? Infinity : value;
}

export function point(address: number): types.Point {
  const memory = words();
  const index = address >>> 2;
  return { x: memory[index], y: memory[index + 1], z: memory[index + 2] };
}

function array<T>(address: number, count: number, bytes: number, item: (at: number) => T): T[] {
  const items: T[] = [];
  for (let i = 0; i < count; i++) items.push(item(address + bytes * i));
  return items;
}

export function points(address: number, count: number): types.Point[] {
  return array(address, count, 12, point);
}

export function indices(address: number, count: number): number[] {
  return Array.from(fields(address, count));
}

function solid(address: number): types.Solid {
  return {
    bottom: unlimited(word(address)),
    top: unlimited(word(address, 1)),
    surface: word(address, 2),
  };
}

export function solids(address: number, count: number): types.Solid[] {
  return array(address, count, 12, solid);
}

export function answer(status: number): types.Answer {
  return { ok: status === 0, status: statusName(status) } as types.Answer;
}

/** `yes` reads the outputs, which mean nothing after a refusal. */
export function answerWith<T extends object>(status: number, yes: () => T): types.Answer<T> {
  const result = answer(status);
  return result.ok ? Object.assign(result, yes()) : result;
}

export function place(status: number, address: number): types.Answer<{ at: types.Point }> {
  return status === 0
    ? { ok: true, status: statusName(status) as "ok", at: point(address) }
    : { ok: false, status: statusName(status) as types.Refusal };
}

export function shot(status: number, hit: number): types.Shot {
  const name = statusName(status);
  if (name === "no_sight") return { ok: false, status: name, hit: point(hit) };
  return { ok: status === 0, status: name } as types.Shot;
}

const landingNames: (string | undefined)[] = [];

export function move(status: number, address: number): types.Outcome<types.Move> {
  const name = statusName(status);
  const landing = word(address, 5);
  return {
    ok: status === 0,
    status: name,
    at: point(address),
    surface: word(address, 3),
    fall: word(address, 4),
    landing: (landingNames[landing] ??= textAt(c.ledge_landing_name(landing))),
    measure: word(address, 6),
  } as types.Outcome<types.Move>;
}

export function progress(status: number, address: number): types.Outcome<types.Progress> {
  return Object.assign(move(status, address), { taken: word(address, 7) });
}

const moveNames: (string | undefined)[] = [];

function moveKind(kind: number): types.MoveKind {
  return (moveNames[kind] ??= textAt(c.ledge_move_name(kind))) as types.MoveKind;
}

export function route(status: number, address: number, search: number): types.Outcome<types.Route> {
  return Object.assign(answer(status), {
    steps: points(word(address), word(address, 1)),
    moves: Array.from(bytesAt(c.ledge_route_moves(search), word(address, 1)), moveKind),
    cost: int64(address, 2),
  });
}

export function floors(status: number, address: number): types.Floors {
  return Object.assign(answer(status), { floors: points(word(address), word(address, 1)) });
}

function box(address: number): types.PlacedBox {
  const [x, y, w, h, bottom, top, surface, flags] = fields(address, 8);
  return { x, y, w, h, bottom, top, surface, ...fromFlags(flags) };
}

export function door(address: number): types.Door {
  return { name: textAt(word(address)), box: box(address + 4), open: word(address, 9) !== 0 };
}

export function link(address: number): types.PlacedLink {
  const [kind, cost, flags] = fields(address + 24, 3);
  return { from: point(address), to: point(address + 12), kind, cost, bothWays: flags !== 0 };
}

function edge(address: number): types.Edge {
  return { end: point(address), kind: moveKind(word(address, 3)), cost: int64(address, 4) };
}

/** A call of C that fills a buffer, or says how large that must be. */
type Fill = (buffer: number, capacity: number, count: number) => number;

function filled(fill: Fill, itemBytes: number): { status: number; address: number; count: number } {
  const out = struct(0);
  fill(0, 0, out);
  const count = word(out) >>> 0;
  const address = borrow(itemBytes * count);
  return { status: fill(address, count, out), address, count };
}

export function file(fill: Fill): Uint8Array {
  const { status, address, count } = filled(fill, 1);
  succeed(status);
  return bytesAt(address, count).slice();
}

export function boxes(fill: Fill): types.PlacedBox[] {
  const { status, address, count } = filled(fill, BYTES.box);
  return answer(status).ok ? array(address, count, BYTES.box, box) : [];
}

export function edges(fill: Fill): types.Outcome<{ edges: types.Edge[] }> {
  const { status, address, count } = filled(fill, BYTES.edge);
  return Object.assign(answer(status), { edges: array(address, count, BYTES.edge, edge) });
}

export function info(address: number): types.Info {
  const [, width, height, cellSize, min, max] = fields(address, 6);
  return {
    ...{ width, height, cellSize, min, max },
    floors: int64(address, 6),
    layered: int64(address, 8),
    hash: new DataView(c.memory.buffer).getBigUint64(address + 40, true),
    bytes: int64(address, 12),
    doors: word(address, 14),
    links: word(address, 16),
    version: word(address, 17),
    thin: int64(address, 18),
  };
}

export function worldPosition(address: number): types.WorldPosition {
  const axis = (index: number): number => int64(address, 2 * index) / WORLD_ONE;
  return [axis(0), axis(1), axis(2)];
}

export function placement(address: number): types.Placement {
  return {
    origin: worldPosition(address),
    cellWidth: int64(address, 6) / WORLD_ONE,
    axes: [word(address, 8), word(address, 9), word(address, 10)],
  };
}

/** Where and why a map could not be opened or built, if the core has said. */
export function fault(address: number): string | undefined {
  if (word(address) === 0) return undefined;
  const [offset, x, y] = [int64(address, 2), word(address, 4), word(address, 5)];
  const inFile = offset < 0 ? "" : ` at byte ${offset}`;
  return textAt(word(address)) + inFile + (x < 0 ? "" : ` in cell ${x},${y}`);
}
