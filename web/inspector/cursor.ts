// The cell that the keys point at.
import type { Cell, Point } from "ledge";
import { Mesh, MeshBasicMaterial, RingGeometry } from "three";
import type { Terrain } from "../terrain/index.js";
import type { Level } from "./level.js";

export class Cursor {
  readonly object = new Mesh(
    new RingGeometry(0.52, 0.75, 4, 1, Math.PI / 4).rotateX(-Math.PI / 2),
    new MeshBasicMaterial({ depthTest: false, transparent: true }),
  );
  #at: Point | undefined;

  constructor(
    private readonly level: Level,
    private readonly terrain: Terrain,
  ) {
    this.at = undefined;
  }

  /** Nothing while the pointer is in use. */
  get at(): Point | undefined {
    return this.#at;
  }

  set at(point: Point | undefined) {
    this.#at = point;
    this.object.visible = point !== undefined;
    if (point) this.object.position.copy(this.terrain.position(point));
  }

  /** The heights of a cell's floors that are not cut away, from the lowest. */
  floorsOf({ x, y }: Cell): number[] {
    const tops = this.level.solids(x, y).map(({ top }) => top);
    return tops.filter((top) => Number.isFinite(top) && top <= this.terrain.cut);
  }

  /** To the floor of a neighbouring cell that is nearest in height, so it keeps to its storey. */
  beside(from: Point, dx: number, dy: number): Point {
    const x = Math.min(Math.max(from.x + dx, 0), this.level.width - 1);
    const y = Math.min(Math.max(from.y + dy, 0), this.level.height - 1);
    const floors = this.floorsOf({ x, y }).sort(
      (a, b) => Math.abs(a - from.z) - Math.abs(b - from.z),
    );
    return { x, y, z: floors.at(0) ?? from.z };
  }

  storey(from: Point, up: boolean): Point {
    const floors = this.floorsOf(from);
    const z = up ? floors.find((top) => top > from.z) : floors.findLast((top) => top < from.z);
    return { ...from, z: z ?? from.z };
  }

  dispose(): void {
    this.object.removeFromParent();
    this.object.geometry.dispose();
    this.object.material.dispose();
  }
}
