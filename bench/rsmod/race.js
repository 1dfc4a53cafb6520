// Races rsmod-pathfinder. Both run as WebAssembly in one process. Usage: node race.js BUILD
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildTown, canStep, routeLength, seeded } from "./town.js";

/** @type {typeof import("ledge")} */
const { LedgeMap, Tables } = await import(
  new URL("../../bindings/js/dist/index.js", import.meta.url).href
);

const [SIDE, CLUTTER, PAIRS, ROUNDS] = [128, 8, 1000, 7];
const roll = seeded(1);
const [ledge, scene, baked] = ["ledge", "rsmod.json", "rsmod.ledge"].map((name) =>
  join(process.argv[2], name),
);
writeFileSync(scene, JSON.stringify(buildTown(roll, SIDE, CLUTTER)));
execFileSync(ledge, ["bake", scene, "-o", baked]);
const map = LedgeMap.open(readFileSync(baked));
const body = { diagonalCost: 70 };
const tables = new Tables(map, body);

/** @typedef {{ x: number, y: number, z: number }} Point */
/** @typedef {(from: Point, to: Point) => number} Runner */

/**
 * Pairs of open cells, at most `range` apart along each axis.
 * @param {number} range
 * @param {(from: Point, to: Point) => boolean} wanted
 */
function pairsWithin(range, wanted) {
  const pairs = [];
  while (pairs.length < PAIRS) {
    const from = { x: roll(SIDE), y: roll(SIDE), z: 0 };
    const [dx, dy] = [roll(2 * range + 1) - range, roll(2 * range + 1) - range];
    const to = { x: from.x + dx, y: from.y + dy, z: 0 };
    if ((dx || dy) && map.fits(from).ok && map.fits(to).ok && wanted(from, to))
      pairs.push({ from, to });
  }
  return pairs;
}

/**
 * Each runner counts with its best round, and all must give the same sum of answers.
 * @param {string} row
 * @param {{ from: Point, to: Point }[]} pairs
 * @param {Record<string, Runner>} runners
 */
function race(row, pairs, runners) {
  /** @type {Record<string, number>} */
  const best = {};
  const sums = new Set();
  for (let round = 0; round < ROUNDS; round++) {
    for (const [column, run] of Object.entries(runners)) {
      let sum = 0;
      const start = process.cpuUsage();
      for (const { from, to } of pairs) sum += run(from, to);
      const { user, system } = process.cpuUsage(start);
      best[column] = Math.min(best[column] ?? Infinity, user + system);
      sums.add(sum);
    }
  }
  assert.equal(sums.size, 1, `the answers differ for ${row}`);
  for (const [column, time] of Object.entries(best)) {
    const value = time / pairs.length;
    console.log(JSON.stringify({ table: "rsmod", row, column, value, unit: "µs" }));
  }
}

const neighbours = pairsWithin(1, () => true);
race(
  "a step",
  Array(100).fill(neighbours).flat(), // enough for the clock
  {
    rsmod: (from, to) => Number(canStep(from, to.x - from.x, to.y - from.y, 1)),
    Ledge: (from, to) => Number(map.step(from, to.x - from.x, to.y - from.y).ok),
  },
);
for (const range of [14, 40]) {
  // rsmod looks 64 cells around the start, which a route of no more steps cannot leave.
  const pairs = pairsWithin(range, (from, to) => {
    const route = map.path(from, to, { body });
    return route.ok && route.steps.length < 64;
  });
  race(`a path within ${range} cells`, pairs, {
    rsmod: (from, to) => routeLength(from, to, 1),
    Ledge: (from, to) => map.path(from, to, { body }).steps.length,
    "Ledge with tables": (from, to) => map.path(from, to, { body, tables }).steps.length,
  });
}
