import type { Cell, Point } from "ledge";
import { Box3, Vector3 } from "three";
import type { Ray } from "three";
import { SMOKE } from "./columns.js";
import type { Columns } from "./columns.js";

/** A point inside a solid, or else in the cell before a thin box, with the cell `across` it. */
export type Struck = Point & { across?: Cell };

function hasPanel(columns: Columns, a: Cell, b: Cell, z: number): boolean {
  return [
    [a, b],
    [b, a],
  ].some(([own, other]) =>
    columns
      .panelsAt(own.x, own.y)
      .some(
        ({ side, bottom, top, look }) =>
          look !== SMOKE &&
          own.x + side[0] === other.x &&
          own.y + side[1] === other.y &&
          bottom <= z &&
          z < top,
      ),
  );
}

/** Walks the cells under a ray, which takes no time on any map, unlike a test of triangles. */
export function pickCell(
  columns: Columns,
  ray: Ray,
  isHidden: (at: Vector3) => boolean,
): Struck | undefined {
  const { width, height, cellSize } = columns.map;
  const bounds = new Box3(
    new Vector3(0, columns.base / cellSize, 0),
    new Vector3(width, columns.summit / cellSize, height),
  );
  const start = bounds.containsPoint(ray.origin)
    ? ray.origin
    : ray.intersectBox(bounds, new Vector3());
  if (!start) return undefined;

  const { direction } = ray;
  const heightAt = (distance: number): number => (start.y + distance * direction.y) * cellSize;
  const shows = (distance: number): boolean =>
    !isHidden(start.clone().addScaledVector(direction, distance));
  const exit = (cell: number, from: number, speed: number): number =>
    speed === 0 ? Infinity : (cell + (speed > 0 ? 1 : 0) - from) / speed;
  let x = Math.min(Math.max(Math.floor(start.x), 0), width - 1);
  let y = Math.min(Math.max(Math.floor(start.z), 0), height - 1);
  for (let entered = 0; x >= 0 && y >= 0 && x < width && y < height;) {
    const [exitX, exitY] = [exit(x, start.x, direction.x), exit(y, start.z, direction.z)];
    const left = Math.min(exitX, exitY);
    const [a, b] = [heightAt(entered), heightAt(left)];
    const { opaque, seeThrough } = columns.at(x, y);
    const met = [...opaque, ...seeThrough]
      .filter(
        ({ bottom, top, look }) =>
          look !== SMOKE && bottom <= Math.max(a, b) && top >= Math.min(a, b),
      )
      .sort((one, other) => (one.top - other.top) * direction.y);
    const first = met.find(({ top }) =>
      shows(a > top ? (top / cellSize - start.y) / direction.y : entered),
    );
    if (first) return { x, y, z: Math.max(first.bottom, first.top - 1) };
    if (b < columns.base || left === Infinity) break;
    const across =
      exitX < exitY ? { x: x + Math.sign(direction.x), y } : { x, y: y + Math.sign(direction.z) };
    if (hasPanel(columns, { x, y }, across, b) && shows(left))
      return { x, y, z: Math.floor(b), across };
    ({ x, y } = across);
    entered = left;
  }
  return undefined;
}
