// The flags of a box, both ways.
import * as check from "./check.js";
import type { Box, Stopped } from "./types.js";

const STOPPED: readonly Stopped[] = ["bodies", "sight", "shots"];
const SEE_THROUGH = 1;
const ONE_WAY = 256;
const passing = (index: number): number => 2 << index;
const PASSES_RAYS = passing(1) | passing(2);
const PASSES_ALL = passing(0) | PASSES_RAYS;

/** As a LEDGE_STOPS_ value. */
export function stopped(given: Stopped): number {
  const index = STOPPED.indexOf(given);
  if (index < 0) throw new TypeError('stops must be "bodies", "sight" or "shots"');
  return index;
}

function stopsFlags({ stops, seeThrough }: Box): number {
  const flag = check.flag(seeThrough, "box.seeThrough");
  if (stops === undefined) return flag;
  let passes = PASSES_ALL;
  for (const what of check.list(stops, "box.stops")) passes &= ~passing(stopped(what));
  if (passes === PASSES_RAYS) return SEE_THROUGH;
  if (flag) throw new RangeError("box.seeThrough and box.stops disagree");
  return passes;
}

function sideFlags(side: Box["side"]): number {
  if (side === undefined) return 0;
  const [dx, dy] = check.list(side, "box.side").map((d) => check.integer(d, "box.side", -1, 1));
  if (!(dx || dy) || (side as readonly number[]).length !== 2)
    throw new RangeError("box.side must be [dx, dy], not both 0");
  return ((dx & 3) << 4) | ((dy & 3) << 6);
}

export function toFlags(box: Box): number {
  return stopsFlags(box) | sideFlags(box.side) | (check.flag(box.oneWay, "box.oneWay") * ONE_WAY);
}

export function fromFlags(flags: number): Partial<Box> & { seeThrough: boolean } {
  const passes = (flags & PASSES_ALL) | (flags & SEE_THROUGH ? PASSES_RAYS : 0);
  const seeThrough = passes === PASSES_RAYS;
  const side = [(flags << 26) >> 30, (flags << 24) >> 30] as const;
  return {
    seeThrough,
    ...(passes && !seeThrough ? { stops: STOPPED.filter((_, i) => !(passes & passing(i))) } : {}),
    ...(side[0] || side[1] ? { side, oneWay: (flags & ONE_WAY) !== 0 } : {}),
  };
}
