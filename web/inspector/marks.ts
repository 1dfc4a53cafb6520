// What is drawn over the terrain: characters, reach, sight, the path, doors and the overlay.
import type { Box, Point, Reach } from "ledge";
import * as three from "three";
import { LineMaterial } from "three/addons/lines/LineMaterial.js";
import { LineSegments2 } from "three/addons/lines/LineSegments2.js";
import { LineSegmentsGeometry } from "three/addons/lines/LineSegmentsGeometry.js";
import { CSS2DObject } from "three/addons/renderers/CSS2DRenderer.js";
import type { Terrain } from "../terrain/index.js";
import type { Answers } from "./ask.js";
import { COLORS } from "./colors.js";
import { element } from "./dom.js";
import type { Level } from "./level.js";
import { legLabel } from "./route.js";
import type { Leg } from "./route.js";
import type { Character, Question } from "./state.js";
import { solidAt } from "./words.js";

const MOST_LABELS = 24;
const up = (cells: number): three.Vector3 => new three.Vector3(0, cells, 0);

/** Turns a chain of points into the pairs that make its segments. */
const chain = (points: three.Vector3[]): three.Vector3[] =>
  points.slice(1).flatMap((point, i) => [points[i], point]);

function reachGeometry({
  shape = "sphere",
  range,
  up = range,
  down = range,
}: Reach): three.BufferGeometry {
  if (shape === "sphere") return new three.SphereGeometry(range, 48, 24);
  const solid =
    shape === "square"
      ? new three.BoxGeometry(2 * range, up + down, 2 * range)
      : new three.CylinderGeometry(range, range, up + down, 48);
  return solid.translate(0, (up - down) / 2, 0);
}

export class Marks {
  readonly object = new three.Group();
  /** Kept for good, since three.js would compile a shader anew for each fresh material. */
  readonly #materials = new Map<string, three.Material>();
  #geometries: three.BufferGeometry[] = [];

  constructor(
    private readonly level: Level,
    private readonly terrain: Terrain,
  ) {}

  draw(question: Question, { attack, sight, path, overlay }: Answers): void {
    this.#clear();
    this.#character("a", question.a);
    this.#character("b", question.b);
    this.#reach(question.a);
    this.#sight(sight);
    if (attack.hit && !sight.hit) this.#label("shot stops", this.terrain.position(attack.hit));
    this.#path(path.legs);
    if (path.border) this.#label("stopped here", this.terrain.position(path.border).add(up(0.3)));
    const doors = this.level.shutDoors(question).flatMap(({ box }) => this.#edges(box));
    this.#lines(doors, COLORS.door, 1.5);
    if (overlay) this.#tiles(overlay.floors, COLORS.overlay[question.overlay]);
  }

  dispose(): void {
    this.#clear();
    this.object.removeFromParent();
    for (const material of this.#materials.values()) material.dispose();
  }

  #clear(): void {
    this.object.clear();
    for (const geometry of this.#geometries) geometry.dispose();
    this.#geometries = [];
  }

  #material<Kind extends three.Material>(key: string, make: () => Kind): Kind {
    if (!this.#materials.has(key)) this.#materials.set(key, make());
    return this.#materials.get(key) as Kind;
  }

  #tint(color: string, opacity: number): three.Material {
    const look = { color, opacity, transparent: true, depthWrite: false };
    const inFront = { polygonOffset: true, polygonOffsetFactor: -1, polygonOffsetUnits: -4 };
    return this.#material(
      `tint ${color} ${opacity}`,
      () => new three.MeshBasicMaterial({ ...look, ...inFront }),
    );
  }

  #mesh(geometry: three.BufferGeometry, material: three.Material, at = up(0)): void {
    const mesh = new three.Mesh(geometry, material);
    mesh.position.copy(at);
    this.#geometries.push(geometry);
    this.object.add(mesh);
  }

  /** Lines show faintly through whatever hides them. */
  #lines(pairs: three.Vector3[], color: string, linewidth: number): void {
    if (pairs.length === 0) return;
    const geometry = new LineSegmentsGeometry().setPositions(pairs.flatMap((end) => end.toArray()));
    this.#geometries.push(geometry);
    for (const depthTest of [false, true]) {
      const look = {
        color,
        linewidth,
        depthTest,
        transparent: true,
        opacity: depthTest ? 1 : 0.25,
      };
      this.object.add(
        new LineSegments2(
          geometry,
          this.#material(JSON.stringify(look), () => new LineMaterial(look)),
        ),
      );
    }
  }

  #label(text: string, at: three.Vector3, who = ""): void {
    const label = new CSS2DObject(element("span", { className: `tag ${who}` }, text));
    label.position.copy(at);
    if (who) label.center.set(0.5, 1.3);
    else label.center.set(-0.2, 0.3); // aside, so that it hides no character
    this.object.add(label);
  }

  #character(who: "a" | "b", { at, body }: Character): void {
    const { height, width } = this.level.map.resolveBody(body);
    const tall = height / this.level.cellSize;
    const radius = Math.min(0.42, tall / 2);
    const feet = this.terrain.position(at);
    const material = this.#material(
      who,
      () =>
        new three.MeshLambertMaterial({
          color: COLORS[who],
          emissive: COLORS[who],
          emissiveIntensity: 0.3,
        }),
    );
    this.#mesh(
      new three.CapsuleGeometry(radius, tall - 2 * radius, 6, 16),
      material,
      up(tall / 2).add(feet),
    );
    if (width > 1) {
      const back = Math.floor((width - 1) / 2);
      const footprint = {
        x: at.x - back,
        y: at.y - back,
        w: width,
        h: width,
        bottom: at.z,
        top: at.z + height,
      };
      const middle = up(tall / 2)
        .add(feet)
        .add(new three.Vector3(1, 0, 1).multiplyScalar((width - 1) / 2 - back));
      this.#mesh(new three.BoxGeometry(width, tall, width), this.#tint(COLORS[who], 0.35), middle);
      this.#lines(this.#edges(footprint), COLORS[who], 2);
    }
    this.#label(who.toUpperCase(), up(tall).add(feet), who);
  }

  #reach({ at, reach }: Character): void {
    const scale = 1 / this.level.cellSize;
    const feet = this.terrain.position(at);
    this.#mesh(reachGeometry(reach).scale(scale, scale, scale), this.#tint(COLORS.a, 0.16), feet);
    const sides = reach.shape === "square" ? 4 : 64;
    const radius = reach.range * scale * (sides === 4 ? Math.SQRT2 : 1);
    const rim = Array.from({ length: sides + 1 }, (_, i) =>
      new three.Vector3()
        .setFromCylindricalCoords(radius, (2 * Math.PI * (i + 0.5)) / sides, 0.05)
        .add(feet),
    );
    this.#lines(chain(rim), COLORS.a, 1.5);
  }

  #sight({ eyes, hit }: Answers["sight"]): void {
    const [from, to] = eyes.map((eye) => this.terrain.position(eye));
    if (!hit) {
      this.#lines([from, to], COLORS.clear, 3);
      return;
    }
    const stop = new three.Line3(from, to).closestPointToPoint(
      this.terrain.position(hit),
      true,
      up(0),
    );
    this.#lines([from, stop], COLORS.clear, 3);
    this.#lines([stop, to], COLORS.blocked, 2);
    const { cellSize } = this.level;
    const solid = solidAt(this.level.map, hit);
    if (!solid) return;
    const bottom = Math.max(solid.bottom, hit.z - cellSize);
    const top = solid.top < Infinity ? solid.top : hit.z + cellSize;
    const tall = (top - bottom) / cellSize;
    const middle = this.terrain.position({ ...hit, z: (top + bottom) / 2 });
    this.#mesh(
      new three.BoxGeometry(1.04, tall + 0.04, 1.04),
      this.#tint(COLORS.blocked, 0.7),
      middle,
    );
    this.#lines(this.#edges({ ...hit, bottom, top }), COLORS.blocked, 2);
  }

  /** Each leg passes over the edge between its two floors, and a jump or a drop arcs over it. */
  #legPoints({ from, to, kind }: Leg): three.Vector3[] {
    const [start, end] = [from, to].map((floor) => this.terrain.position(floor).add(up(0.15)));
    const crest = start.clone().lerp(end, 0.5).setY(Math.max(start.y, end.y));
    if (kind === "step") return [start, crest, end];
    const over = (point: three.Vector3): three.Vector3 => point.clone().setY(crest.y + 0.9);
    return new three.CubicBezierCurve3(start, over(start), over(end), end).getPoints(12);
  }

  #path(legs: Leg[]): void {
    for (const kind of ["step", "jump", "drop", "link"] as const) {
      const pairs = legs
        .filter((leg) => leg.kind === kind)
        .flatMap((leg) => chain(this.#legPoints(leg)));
      this.#lines(pairs, COLORS[kind], 3);
    }
    const notable = legs
      .filter(({ kind }) => kind !== "step")
      .sort((a, b) => Number(b.hurts) - Number(a.hurts));
    for (const leg of notable.slice(0, MOST_LABELS))
      this.#label(legLabel(leg) + (leg.hurts ? ", hurts" : ""), this.#legPoints(leg)[6]);
  }

  #edges({ x, y, w = 1, h = 1, bottom, top, side = [0, 0] }: Box): three.Vector3[] {
    // A thin door is outlined from its first border to its last.
    if (side[0]) [x, w] = [x + (side[0] + 1) / 2, w - 1];
    if (side[1]) [y, h] = [y + (side[1] + 1) / 2, h - 1];
    const ring = (z: number): three.Vector3[] =>
      [
        [x, y],
        [x + w, y],
        [x + w, y + h],
        [x, y + h],
        [x, y],
      ].map(([i, j]) => new three.Vector3(i, z / this.level.cellSize, j));
    const [low, high] = [ring(bottom), ring(top)];
    return [
      ...chain(low),
      ...chain(high),
      ...low.slice(1).flatMap((corner, i) => [corner, high[i + 1]]),
    ];
  }

  /** One rectangle for each run of level floors along a row. */
  #tiles(all: Point[], color: string): void {
    const floors = all.filter(({ z }) => z <= this.terrain.cut);
    const corners = new Float32Array(18 * floors.length);
    let used = 0;
    for (let first = 0, next = 1; first < floors.length; first = next++) {
      const { x, y, z } = floors[first];
      const continues = (floor?: Point): boolean =>
        floor?.y === y && floor.z === z && floor.x === x + next - first;
      while (continues(floors.at(next))) next++;
      const [end, level] = [x + next - first, z / this.level.cellSize];
      corners.set([x, level, y, x, level, y + 1, end, level, y + 1], used);
      corners.set([x, level, y, end, level, y + 1, end, level, y], used + 9);
      used += 18;
    }
    const geometry = new three.BufferGeometry().setAttribute(
      "position",
      new three.BufferAttribute(corners.subarray(0, used), 3),
    );
    this.#mesh(geometry, this.#tint(color, 0.55));
  }
}
