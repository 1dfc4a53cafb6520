// Links. One that climbs to a neighbouring cell is drawn as a ladder, and any other as an arc.
import type { PlacedLink, Point } from "ledge";
import * as three from "three";
import type { TerrainSource } from "./columns.js";
import { LADDER, PORTAL } from "./palette.js";
import { Quads } from "./quads.js";

const MOST_RUNGS = 24;
const ARC_SEGMENTS = 12;

function addLadder(quads: Quads, foot: three.Vector3, head: three.Vector3): void {
  const lean = head.clone().sub(foot).setY(0).multiplyScalar(0.42);
  const base = foot.clone().add(lean);
  const across = lean.x === 0 ? new three.Vector3(0.3, 0, 0) : new three.Vector3(0, 0, 0.3);
  const bar = (from: three.Vector3, to: three.Vector3): void => {
    const [low, high] = [
      from.clone().min(to).subScalar(0.045),
      from.clone().max(to).addScalar(0.045),
    ];
    quads.addBlock(low.toArray(), high.toArray(), LADDER);
  };
  const rails = [base.clone().sub(across), base.clone().add(across)];
  for (const rail of rails) bar(rail, rail.clone().setY(head.y + 0.6));
  const rungs = Math.min(Math.ceil(2.5 * (head.y - foot.y)), MOST_RUNGS);
  for (let rung = 1; rung <= rungs; rung++) {
    const y = three.MathUtils.lerp(foot.y, head.y, rung / rungs);
    bar(rails[0].clone().setY(y), rails[1].clone().setY(y));
  }
}

function addPad(quads: Quads, { x, y, z }: three.Vector3, half: number): void {
  const corners = [
    [-half, -half],
    [-half, half],
    [half, half],
    [half, -half],
  ];
  quads.add(
    corners.flatMap(([dx, dz]) => [x + dx, y + 0.04, z + dz]),
    [0, 1, 0],
    PORTAL,
  );
}

function arc(from: three.Vector3, to: three.Vector3): three.Vector3[] {
  const crest = from.clone().lerp(to, 0.5);
  crest.y = Math.max(from.y, to.y) + Math.min(1 + from.distanceTo(to) / 4, 12);
  const points = new three.QuadraticBezierCurve3(from, crest, to).getPoints(ARC_SEGMENTS);
  return points.slice(1).flatMap((point, i) => [points[i], point]);
}

export class Links {
  readonly object = new three.Group();
  readonly #links: PlacedLink[];
  readonly #solids = new three.Mesh(
    new three.BufferGeometry(),
    new three.MeshLambertMaterial({ vertexColors: true }),
  );
  readonly #arcs = new three.LineSegments(
    new three.BufferGeometry(),
    new three.LineBasicMaterial({ color: PORTAL }),
  );

  constructor(private readonly map: TerrainSource) {
    this.#links = map.links();
    if (this.#links.length > 0) this.object.add(this.#solids, this.#arcs);
    this.draw(Infinity);
  }

  /** Leaves out those that lie wholly above the cut. */
  draw(cut: number): void {
    const quads = new Quads();
    const arcs: three.Vector3[] = [];
    const place = ({ x, y, z }: Point): three.Vector3 =>
      new three.Vector3(x + 0.5, z / this.map.cellSize, y + 0.5);
    for (const { from, to, bothWays } of this.#links) {
      if (Math.min(from.z, to.z) > cut) continue;
      const [start, end] = [place(from), place(to)];
      const cells = Math.abs(from.x - to.x) + Math.abs(from.y - to.y);
      if (cells <= 1 && Math.abs(start.y - end.y) > 1) {
        if (start.y < end.y) addLadder(quads, start, end);
        else addLadder(quads, end, start);
        continue;
      }
      addPad(quads, start, 0.4);
      addPad(quads, end, bothWays ? 0.4 : 0.15);
      arcs.push(...arc(start, end));
    }
    this.#free();
    this.#solids.geometry = quads.geometry();
    this.#arcs.geometry = new three.BufferGeometry().setFromPoints(arcs);
  }

  #free(): void {
    for (const part of [this.#solids, this.#arcs]) part.geometry.dispose();
  }

  dispose(): void {
    this.#free();
    for (const part of [this.#solids, this.#arcs]) part.material.dispose();
  }
}
