// The questions that need no search. include/ledge.h has the full contract of each.
import * as check from "./check.js";
import { borrow, bytesAt, c, call, statusName, useFilter, words } from "./core.js";
import { Handle } from "./handle.js";
import * as read from "./read.js";
import type {
  Answer,
  AttackOptions,
  Body,
  Box,
  Cell,
  Edge,
  Floors,
  Move,
  MoveOptions,
  Outcome,
  Point,
  Points,
  Progress,
  Reach,
  Shot,
} from "./types.js";
import * as write from "./write.js";

export interface AttackManyOptions extends AttackOptions {
  /** The eye height of each target, in place of `targetEye`. */
  eyes?: Int32Array | readonly number[];
}

const SHORT_BUFFER = 74;
const checkAttack = check.keysOf<AttackOptions>("options", "body", "targetEye", "targetWidth");
const checkAttackMany = check.keysOf<AttackManyOptions>(
  "options",
  "body",
  "targetEye",
  "targetWidth",
  "eyes",
);
const checkMove = check.keysOf<MoveOptions>("options", "body", "filter");

function targetWidth({ targetWidth: width = 1 }: AttackOptions): number {
  return check.integer(width, "targetWidth");
}

/** A `ledge_targets` has one stride for feet and eyes, so the two are interleaved. */
function targetsWithEyes({ address, count }: write.List, eyes: Int32Array): number {
  const mixed = borrow(16 * count);
  const memory = words();
  for (let i = 0; i < count; i++) {
    const [from, to] = [(address >>> 2) + 3 * i, (mixed >>> 2) + 4 * i];
    memory.copyWithin(to, from, from + 3)[to + 3] = eyes[i];
  }
  return write.struct(mixed, mixed + 12, 16, count);
}

export abstract class Questions extends Handle {
  get #map(): number {
    return Handle.address(this, "LedgeMap");
  }

  /** What a point lands on, or is sunk in. Without a z, the cell's lowest floor. */
  floor(cell: Cell, body?: Body): Answer<{ at: Point }> {
    return call(() => {
      const at = write.cell(cell, "cell");
      return read.place(c.ledge_floor_for(this.#map, at, write.body(body), 0), at);
    });
  }

  /** The surface of the floor of a point. */
  surface(point: Cell, body?: Body): Answer<{ surface: number }> {
    return call(() => {
      const out = borrow(4);
      const status = c.ledge_floor_for(
        this.#map,
        write.cell(point, "point"),
        write.body(body),
        out,
      );
      return read.answerWith(status, () => ({ surface: read.word(out) }));
    });
  }

  /** Whether a body there is clear of all solids, and of `extra`, such as a closing gate. */
  fits(feet: Point, body?: Body, extra?: Box): Answer {
    return call(() => {
      const box = extra === undefined ? 0 : write.box(extra);
      return read.answer(c.ledge_fits(this.#map, write.point(feet, "feet"), write.body(body), box));
    });
  }

  /** The nearest floor within `radius` cells where the body fits. */
  nearestFit(point: Point, radius: number, body?: Body): Answer<{ at: Point }> {
    return call(() => {
      const out = borrow(12);
      const question = [
        write.point(point, "point"),
        write.body(body),
        check.limit(radius, "radius"),
      ];
      return read.place(c.ledge_nearest_fit(this.#map, ...question, out), out);
    });
  }

  inReach(from: Point, to: Point, reach: Reach): boolean {
    return call(() => {
      const [a, b] = [write.point(from, "from"), write.point(to, "to")];
      return statusName(c.ledge_in_reach(this.#map, a, b, write.reach(reach))) === "ok";
    });
  }

  /** True if no solid meets the line between two points. The same both ways. */
  sight(eye: Point, target: Point): boolean {
    return call(
      () => c.ledge_sight(this.#map, write.point(eye, "eye"), write.point(target, "target")) !== 0,
    );
  }

  /** `sight` for each pair, as 1 or 0, in less time a pair. */
  sightMany(eyes: Points, targets: Points): Uint8Array {
    return call(() => {
      const [from, to] = [write.points(eyes, "eyes"), write.points(targets, "targets")];
      if (from.count !== to.count) throw new RangeError("eyes and targets must be as many");
      const clear = borrow(to.count);
      c.ledge_sight_many(this.#map, from.address, to.address, to.count, clear);
      return bytesAt(clear, to.count).slice();
    });
  }

  #shoot(shoot: typeof c.ledge_ray, from: Point, to: Point, ...rest: number[]): Shot {
    return call(() => {
      const hit = borrow(12);
      return read.shot(
        shoot(this.#map, write.point(from, "from"), write.point(to, "to"), ...rest, hit),
        hit,
      );
    });
  }

  /** `sight` with its reason. */
  ray(from: Point, to: Point): Shot {
    return this.#shoot(c.ledge_ray, from, to);
  }

  /** The classic fixed-point walk, for agreeing with a client that mirrors it. */
  sightStepped(from: Point, to: Point): Shot {
    return this.#shoot(c.ledge_sight_stepped, from, to);
  }

  /** A shot on the parabola that passes `apex` units above the middle of the straight line. */
  lob(from: Point, to: Point, apex: number): Shot {
    return this.#shoot(c.ledge_lob, from, to, check.limit(apex, "apex"));
  }

  /** In reach from feet to feet, and with a line for the shot. */
  attack(from: Point, to: Point, reach: Reach, options: AttackOptions = {}): Shot {
    return call(() => {
      checkAttack(options);
      const hit = borrow(12);
      const status = c.ledge_attack_wide(
        this.#map,
        write.point(from, "from"),
        write.point(to, "to"),
        write.body(options.body),
        write.reach(reach),
        check.optionalLength(options.targetEye, "targetEye"),
        targetWidth(options),
        hit,
      );
      return read.shot(status, hit);
    });
  }

  /** An attack on an added box or a shut door. `hit` is the point struck, or what hides it. */
  attackBox(
    from: Point,
    name: string,
    reach: Reach,
    body?: Body,
  ): Answer<{ hit: Point }, { hit?: Point | undefined }> {
    return call(() => {
      const hit = borrow(12);
      const question = [
        write.point(from, "from"),
        write.name(name),
        write.body(body),
        write.reach(reach),
      ];
      const shot = read.shot(c.ledge_attack_box(this.#map, ...question, hit), hit);
      return shot.ok ? { ...shot, hit: read.point(hit) } : shot;
    });
  }

  /** The indices of the targets that `attack` would allow: for an area spell, or for aggro. */
  attackMany(
    from: Point,
    targets: Points,
    reach: Reach,
    options: AttackManyOptions = {},
  ): Outcome<{ hits: number[] }> {
    return call(() => {
      checkAttackMany(options);
      const feet = write.points(targets, "targets");
      const [hits, count] = [borrow(4 * feet.count), write.struct(0)];
      const status = c.ledge_attack_many_wide(
        this.#map,
        write.point(from, "from"),
        options.eyes === undefined
          ? write.struct(feet.address, 0, 0, feet.count)
          : targetsWithEyes(feet, write.eyes(options.eyes, feet.count)),
        write.body(options.body),
        write.reach(reach),
        check.optionalLength(options.targetEye, "targetEye"),
        targetWidth(options),
        hits,
        count,
      );
      return Object.assign(read.answer(status), { hits: read.indices(hits, read.word(count)) });
    });
  }

  /** Every floor within `radius` cells that has sight from `eye` to `targetEye` above it. */
  view(eye: Point, radius: number, targetEye?: number): Floors {
    return call(() => {
      const cells = check.limit(radius, "radius");
      const above = check.optionalLength(targetEye, "targetEye");
      const look = (capacity: number): Floors => {
        const [floors, count] = [borrow(12 * capacity), write.struct(0)];
        const status = c.ledge_view(
          this.#map,
          write.point(eye, "eye"),
          cells,
          above,
          floors,
          capacity,
          count,
        );
        if (status === SHORT_BUFFER) return look(read.word(count));
        return Object.assign(read.answer(status), {
          floors: read.points(floors, read.word(count)),
        });
      };
      return look(Math.min((2 * cells + 1) ** 2, 2 ** 18));
    });
  }

  /** How many units of the height of a body at `feet` are hidden from `eye`. */
  cover(eye: Point, feet: Point, body?: Body): Answer<{ hidden: number }> {
    return call(() => {
      const out = borrow(4);
      const question = [write.point(eye, "eye"), write.point(feet, "feet"), write.body(body)];
      return read.answerWith(c.ledge_cover(this.#map, ...question, out), () => ({
        hidden: read.word(out),
      }));
    });
  }

  #move(
    move: typeof c.ledge_step,
    from: Point,
    dx: number,
    dy: number,
    body?: Body,
  ): Outcome<Move> {
    return call(() => {
      const out = borrow(28);
      const status = move(
        this.#map,
        write.point(from, "from"),
        check.integer(dx, "dx", -1, 1),
        check.integer(dy, "dy", -1, 1),
        write.body(body),
        out,
      );
      return read.move(status, out);
    });
  }

  /** Steps to the neighbour (dx, dy). A fatal fall is no refusal: look at the landing. */
  step(from: Point, dx: number, dy: number, body?: Body): Outcome<Move> {
    return this.#move(c.ledge_step, from, dx, dy, body);
  }

  /** Takes the highest jump in that direction that is allowed, or else the step. */
  jump(from: Point, dx: number, dy: number, body?: Body): Outcome<Move> {
    return this.#move(c.ledge_jump, from, dx, dy, body);
  }

  /** Lets a body fall from where it is to its floor, as when a hatch has opened under it. */
  land(at: Point, body?: Body): Outcome<Move> {
    return call(() => {
      const out = borrow(28);
      return read.move(c.ledge_land(this.#map, write.point(at, "at"), write.body(body), out), out);
    });
  }

  /** Takes a route's next move, whether that is a step, a jump or a link. */
  moveTo(from: Point, to: Cell, options: MoveOptions = {}): Outcome<Move> {
    return call(() => {
      checkMove(options);
      const out = borrow(28);
      const question = [write.point(from, "from"), write.cell(to, "to"), write.body(options.body)];
      const status = c.ledge_move_to(this.#map, ...question, useFilter(options.filter), out);
      return read.move(status, out);
    });
  }

  /** Every move that a search would try from a floor. */
  moves(from: Point, body?: Body): Outcome<{ edges: Edge[] }> {
    return call(() => {
      const question = [write.point(from, "from"), write.body(body)];
      return read.edges((...buffer) => c.ledge_moves(this.#map, ...question, ...buffer));
    });
  }

  #travel(
    travel: typeof c.ledge_walk_line,
    from: Point,
    way: () => number[],
    options: MoveOptions,
  ): Outcome<Progress> {
    return call(() => {
      checkMove(options);
      const out = borrow(32);
      const question = [write.point(from, "from"), ...way(), write.body(options.body)];
      return read.progress(travel(this.#map, ...question, useFilter(options.filter), out), out);
    });
  }

  /** Steps along the straight line toward a cell, as far as it can: a charge or a blink. */
  walkLine(from: Point, toward: Cell, options: MoveOptions = {}): Outcome<Progress> {
    return this.#travel(c.ledge_walk_line, from, () => columnAndRow(toward), options);
  }

  /** The same line against the body's will: a knock-back. */
  pushLine(from: Point, toward: Cell, options: MoveOptions = {}): Outcome<Progress> {
    return this.#travel(c.ledge_push_line, from, () => columnAndRow(toward), options);
  }

  /** Checks a route that a client claims. A step without a z takes the step, or else the jump. */
  checkRoute(
    from: Point,
    steps: Points | readonly Cell[],
    options: MoveOptions = {},
  ): Outcome<Progress> {
    const way = (): number[] => {
      const { address, count } = write.points(steps, "steps", check.DEFAULT);
      return [address, count];
    };
    return this.#travel(c.ledge_check_route, from, way, options);
  }

  /** Thins a route to few waypoints, joined by straight walks, jumps and links. */
  waypoints(
    from: Point,
    steps: Points | readonly Cell[],
    options: MoveOptions = {},
  ): Answer<{ waypoints: Point[] }> {
    return call(() => {
      checkMove(options);
      const { address, count } = write.points(steps, "steps", check.DEFAULT);
      const kept = borrow(4);
      const question = [write.point(from, "from"), address, count, write.body(options.body)];
      const status = c.ledge_waypoints(
        this.#map,
        ...question,
        useFilter(options.filter),
        address,
        kept,
      );
      return read.answerWith(status, () => ({ waypoints: read.points(address, read.word(kept)) }));
    });
  }
}

function columnAndRow(cell: Cell): number[] {
  check.object(cell, "toward");
  return [check.integer(cell.x, "toward.x"), check.integer(cell.y, "toward.y")];
}
