// Why there is no path.
import type { LedgeMap, Point, SearchOptions } from "ledge";
import * as words from "./words.js";

/** Finds how near A can get to B, and what refuses the next move from there. */
export function describeDeadEnd(
  map: LedgeMap,
  from: Point,
  to: Point,
  options: SearchOptions,
): { text: string; nearest?: Point } {
  const { floors } = map.flood(from, Infinity, options);
  if (floors.length === 0) return { text: "There is no way." };
  const across = ({ x, y }: Point): number => (x - to.x) ** 2 + (y - to.y) ** 2;
  const nearest = floors.reduce((best, floor) =>
    (across(floor) - across(best) || Math.abs(floor.z - to.z) - Math.abs(best.z - to.z)) < 0
      ? floor
      : best,
  );
  const opening = `A can get to ${words.count(floors.length, "floor")}, of which the nearest to B is ${words.place(nearest)}`;
  if (across(nearest) === 0) {
    const gap = to.z - nearest.z;
    return {
      nearest,
      text: `${opening}: ${Math.abs(gap)} ${gap > 0 ? "below" : "above"} B, on another storey.`,
    };
  }
  const body = map.resolveBody(options.body);
  const [dx, dy] = [Math.sign(to.x - nearest.x), Math.sign(to.y - nearest.y)];
  const move = map.jump(nearest, dx, dy, {
    ...body,
    drop: Math.min(body.drop, body.fatalFall - 1),
  });
  const next = words.cell({ x: nearest.x + dx, y: nearest.y + dy });
  return { nearest, text: `${opening}. From there to ${next}, ${words.refusedMove(move, body)}.` };
}
