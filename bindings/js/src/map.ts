import { readBody } from "./body.js";
import * as check from "./check.js";
import { borrow, c, call, callAlone, statusName, succeed } from "./core.js";
import { BYTES } from "./declarations.js";
import { stopped } from "./flags.js";
import { Handle, Resource, create } from "./handle.js";
import { Questions } from "./questions.js";
import * as read from "./read.js";
import { checkAttackSearch, checkPath, checkSearch, searchArguments } from "./search.js";
import type { AttackSearchOptions, PathOptions, SearchOptions } from "./search.js";
import type {
  Answer,
  Area,
  Body,
  Box,
  Door,
  Floors,
  Info,
  MapOptions,
  Outcome,
  PlacedBox,
  PlacedLink,
  Placement,
  Point,
  Reach,
  Route,
  Solid,
  Stopped,
  WorldPosition,
} from "./types.js";
import * as write from "./write.js";

const MAX_SOLIDS = 127;
const checkOptions = check.keysOf<MapOptions>("options", "lean");

function seedBits(seed: number | bigint): bigint {
  if (typeof seed !== "number" && typeof seed !== "bigint")
    throw check.wrongType("seed", "a number or a bigint", seed);
  const bits = BigInt(seed);
  if (BigInt.asUintN(64, bits) !== bits) throw new RangeError("seed must be from 0 to 2^64 - 1");
  return bits;
}

/** A baked map, which never changes, or an instance of one, with doors and boxes of its own. */
export class LedgeMap extends Questions {
  readonly width = c.ledge_map_width(Handle.address(this, "LedgeMap"));
  readonly height = c.ledge_map_height(Handle.address(this, "LedgeMap"));
  /** How many units wide a cell is. */
  readonly cellSize = c.ledge_map_cell_size(Handle.address(this, "LedgeMap"));

  /** @internal */
  static make(options: MapOptions, make: (settings: number, out: number) => number): LedgeMap {
    return call(() => {
      checkOptions(options);
      const fault = write.struct(0, 0, -1, -1, -1, -1);
      const settings = write.struct(BYTES.mapOptions, check.flag(options.lean, "lean"), fault);
      const address = create(
        (out) => make(settings, out),
        () => read.fault(fault),
      );
      return new LedgeMap(new Resource("LedgeMap", address, c.ledge_map_close));
    });
  }

  /** Opens the bytes of a .ledge file, checking all of them, so an untrusted one is safe. */
  static open(file: ArrayBuffer | ArrayBufferView, options: MapOptions = {}): LedgeMap {
    return LedgeMap.make(options, (settings, out) => {
      const { address, count } = write.file(file);
      return c.ledge_map_open_memory(address, count, settings, out);
    });
  }

  /** Copies heights[y * width + x], among which may be `Ground.wall` and `Ground.void`. */
  static fromHeights(
    heights: Int16Array | readonly number[],
    width: number,
    height: number,
    cellSize: number,
  ): LedgeMap {
    return LedgeMap.make({}, (_, out) => {
      const { address, count } = write.heights(heights);
      if (count !== check.integer(width, "width", 1) * check.integer(height, "height", 1))
        throw new RangeError(`${width} × ${height} cells do not match ${count} heights`);
      return c.ledge_map_from_heights(
        address,
        width,
        height,
        check.integer(cellSize, "cellSize"),
        out,
      );
    });
  }

  get #map(): number {
    return Handle.address(this, "LedgeMap");
  }

  /** The bytes of the baked map's file, without what an instance has changed. */
  save(): Uint8Array {
    return call(() => read.file((...buffer) => c.ledge_map_save_memory(this.#map, ...buffer)));
  }

  /** Describes the map as it stands. This visits every cell. */
  info(): Info {
    return call(() => {
      const out = write.struct(BYTES.info, ...new Array<number>(BYTES.info / 4 - 1).fill(0));
      succeed(c.ledge_map_info(this.#map, out));
      return read.info(out);
    });
  }

  /** A cell's solids from the bottom up. A void has none, nor has a cell off the map. */
  solids(x: number, y: number, stops: Stopped = "bodies"): Solid[] {
    return call(() => {
      const kind = stopped(stops);
      const out = borrow(12 * MAX_SOLIDS);
      const count = borrow(4);
      const status = c.ledge_solids(
        this.#map,
        check.integer(x, "x"),
        check.integer(y, "y"),
        kind,
        out,
        count,
      );
      return statusName(status) === "ok" ? read.solids(out, read.word(count)) : [];
    });
  }

  /** The thin boxes that belong to a cell, each cut to that one cell. */
  thinBoxes(x: number, y: number): PlacedBox[] {
    const cell = [check.integer(x, "x"), check.integer(y, "y")];
    return call(() => read.boxes((...buffer) => c.ledge_thin_boxes(this.#map, ...cell, ...buffer)));
  }

  /** The links that are baked into the map, with their defaults filled in. */
  links(): PlacedLink[] {
    return call(() => {
      const out = borrow(BYTES.link);
      const links: PlacedLink[] = [];
      while (c.ledge_map_link(this.#map, links.length, out) === 0) links.push(read.link(out));
      return links;
    });
  }

  /** Whether tables made for one of two bodies serve the other too. */
  bodiesShareTables(a: Body, b: Body): boolean {
    return call(() => c.ledge_bodies_share_tables(this.#map, write.body(a), write.body(b)) !== 0);
  }

  /** The body with this map's defaults filled in. */
  resolveBody(body?: Body): Required<Body> {
    return call(() => {
      const out = write.body({});
      succeed(c.ledge_body_resolve(this.#map, write.body(body), out));
      return readBody(out);
    });
  }

  placement(): Placement {
    return call(() => {
      const out = borrow(48);
      c.ledge_map_placement(this.#map, out);
      return read.placement(out);
    });
  }

  /** The cell that holds a position in the editor's world. */
  worldToPoint(world: WorldPosition): Answer<{ at: Point }> {
    return call(() => {
      const out = borrow(12);
      return read.place(c.ledge_world_to_point(this.#map, write.worldPosition(world), out), out);
    });
  }

  /** The world position of the centre of a cell, at height z. */
  pointToWorld(point: Point): Answer<{ world: WorldPosition }> {
    return call(() => {
      const out = borrow(24);
      const status = c.ledge_point_to_world(this.#map, write.point(point, "point"), out);
      return read.answerWith(status, () => ({ world: read.worldPosition(out) }));
    });
  }

  /** Makes an instance, which shares all the terrain and may outlive this map. */
  fork(): LedgeMap {
    return LedgeMap.make({}, (_, out) => c.ledge_map_fork(this.#map, out));
  }

  #change(change: typeof c.ledge_add_box, name: string, ...boxes: Box[]): void {
    callAlone(() => {
      const status = change(this.#map, write.name(name), ...boxes.map(write.box));
      succeed(status, JSON.stringify(name));
    });
  }

  /** Only an instance can change: `fork` the map first. */
  addBox(name: string, box: Box): void {
    this.#change(c.ledge_add_box, name, box);
  }

  /** Removes an added box, or opens a shut door. */
  removeBox(name: string): void {
    this.#change(c.ledge_remove_box, name);
  }

  openDoor(name: string): void {
    this.#change(c.ledge_open_door, name);
  }

  shutDoor(name: string): void {
    this.#change(c.ledge_shut_door, name);
  }

  /** Gives cells a height, `Ground.wall` or `Ground.void`, in place of all that was baked there. */
  setCells(area: Area, ground: number, surface = 0): void {
    const paint = [check.integer(ground, "ground"), check.integer(surface, "surface")];
    callAlone(() => {
      succeed(c.ledge_set_cells(this.#map, ...write.area(area), ...paint));
    });
  }

  restoreCells(area: Area): void {
    callAlone(() => {
      succeed(c.ledge_restore_cells(this.#map, ...write.area(area)));
    });
  }

  /** The doors that are baked into the map. */
  doors(): Door[] {
    return call(() => {
      const out = borrow(40);
      const doors: Door[] = [];
      while (c.ledge_map_door(this.#map, doors.length, out) === 0) doors.push(read.door(out));
      return doors;
    });
  }

  /** Every search takes the map, scratch, the start, its own question, settings and an output. */
  #search<T>(
    search: typeof c.ledge_path,
    from: Point,
    question: () => (number | bigint)[],
    options: SearchOptions,
    result: (status: number, out: number, scratch: number) => T,
  ): T {
    return callAlone(() => {
      const [scratch, settings] = searchArguments(options);
      const out = write.struct(0, 0, 0, 0);
      const start = write.point(from, "from");
      return result(search(this.#map, scratch, start, ...question(), settings, out), out, scratch);
    });
  }

  /** A cheapest chain of moves to the floor of `to`, with no fatal fall in it. */
  path(from: Point, to: Point, options: PathOptions = {}): Outcome<Route> {
    checkPath(options);
    const question = (): number[] => [write.point(to, "to"), write.body(options.body)];
    return this.#search(c.ledge_path, from, question, options, read.route);
  }

  /** The same, to any floor from which an attack on `to` is allowed. */
  pathToAttack(
    from: Point,
    to: Point,
    reach: Reach,
    options: AttackSearchOptions = {},
  ): Outcome<Route> {
    checkAttackSearch(options);
    const question = (): number[] => [
      write.point(to, "to"),
      write.body(options.body),
      write.reach(reach),
      check.optionalLength(options.targetEye, "targetEye"),
    ];
    return this.#search(c.ledge_path_to_attack, from, question, options, read.route);
  }

  /** Every floor that costs at most `limit` to get to. A straight step costs 70. */
  flood(from: Point, limit: number, options: SearchOptions = {}): Floors {
    checkSearch(options);
    const question = (): number[] => [write.body(options.body), check.limit(limit, "limit")];
    return this.#search(c.ledge_flood, from, question, options, read.floors);
  }

  /** One floor of that flood, the same for a seed on every machine. */
  randomFloor(
    from: Point,
    limit: number,
    seed: number | bigint,
    options: SearchOptions = {},
  ): Answer<{ at: Point }> {
    checkSearch(options);
    const question = (): (number | bigint)[] => [
      write.body(options.body),
      check.limit(limit, "limit"),
      seedBits(seed),
    ];
    return this.#search(c.ledge_random_floor, from, question, options, read.place);
  }

  /** The floors that a body can get to, and from which it cannot get back. */
  traps(from: Point, options: SearchOptions = {}): Floors {
    checkSearch(options);
    return this.#search(
      c.ledge_traps,
      from,
      () => [write.body(options.body)],
      options,
      read.floors,
    );
  }

  /** The floors that the player, `options.body`, can get to, and the monster cannot attack. */
  perches(from: Point, monster: Body, reach: Reach, options: SearchOptions = {}): Floors {
    checkSearch(options);
    const question = (): number[] => [
      write.body(options.body),
      write.body(monster),
      write.reach(reach),
    ];
    return this.#search(c.ledge_perches, from, question, options, read.floors);
  }
}
