// A seeded flat town, built twice: as a Ledge scene, and in rsmod-pathfinder's collision map.
import rsmod from "@2004scape/rsmod-pathfinder";

/** @typedef {{ x: number, y: number }} Cell */

const ORIGIN = 3200; // rsmod searches 64 cells around the start, so it must be far from 0
const ZONE = 8;
const TOP = 100;
const { NORMAL } = rsmod.CollisionType;
const { WALL_STRAIGHT, WALL_SQUARE_CORNER } = rsmod.LocShape;

// By rsmod's angle: west, north, east and south, with north toward +y.
// prettier-ignore
const [EDGES, POSTS] = [
  [[-1, 0], [0, 1], [1, 0], [0, -1]],
  [[-1, 1], [1, 1], [1, -1], [-1, -1]],
];

/**
 * Gives a function that returns whole numbers from 0 to its argument less one.
 * @param {number} seed
 */
export function seeded(seed) {
  let state = seed;
  /** @param {number} count */
  return (count) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * count);
  };
}

/**
 * Replaces rsmod's map with a new town, and returns the same town as a scene.
 * @param {(count: number) => number} roll
 * @param {number} side
 * @param {number} clutter how many walls, posts and rocks there are to a hundred cells
 */
export function buildTown(roll, side, clutter) {
  for (let y = ORIGIN; y < ORIGIN + side; y += ZONE) {
    for (let x = ORIGIN; x < ORIGIN + side; x += ZONE) {
      rsmod.deallocateIfPresent(x, y, 0);
      rsmod.allocateIfAbsent(x, y, 0);
    }
  }
  /** @type {(number | string)[][]} */
  const ground = Array.from({ length: side }, () => Array(side).fill(0));
  /** @type {object[]} */
  const boxes = [];
  /** @type {(x: number, y: number) => void} */
  const block = (x, y) => {
    ground[y][x] = "#";
    rsmod.changeLoc(ORIGIN + x, ORIGIN + y, 0, 1, 1, false, false, true);
  };
  /** @type {(x: number, y: number, angle: number, shape: number) => void} */
  const wall = (x, y, angle, shape) => {
    const toward = (shape === WALL_STRAIGHT ? EDGES : POSTS)[angle];
    boxes.push({ x, y, bottom: 0, top: TOP, side: toward });
    rsmod.changeWall(ORIGIN + x, ORIGIN + y, 0, angle, shape, false, false, true);
  };

  for (let i = 0; i < side; i++) {
    for (const edge of [0, side - 1]) {
      block(i, edge);
      block(edge, i);
    }
  }
  for (let left = (side * side * clutter) / 100; left > 0; left--) {
    const [x, y, angle, kind] = [1 + roll(side - 2), 1 + roll(side - 2), roll(4), roll(4)];
    if (kind === 0) block(x, y);
    else if (kind === 1) wall(x, y, angle, WALL_SQUARE_CORNER);
    else {
      for (let along = roll(6); along >= 0; along--) {
        const [wallX, wallY] = angle % 2 ? [x + along, y] : [x, y + along];
        if (Math.max(wallX, wallY) < side - 1) wall(wallX, wallY, angle, WALL_STRAIGHT);
      }
    }
  }
  return { cell_size: 4, ground, boxes };
}

/**
 * rsmod names a wide body by its lowest corner, and Ledge by its middle.
 * @param {number} width
 */
const cornerOffset = (width) => ORIGIN - Math.floor((width - 1) / 2);

/** @type {(from: Cell, dx: number, dy: number, width: number) => boolean} */
export const canStep = (from, dx, dy, width) => {
  const offset = cornerOffset(width);
  return rsmod.canTravel(0, from.x + offset, from.y + offset, dx, dy, width, 0, NORMAL);
};

/**
 * How many steps rsmod's route has, or -1 if there is none. The two cells must differ.
 * @type {(from: Cell, to: Cell, width: number) => number}
 */
export const routeLength = (from, to, width) => {
  const offset = cornerOffset(width);
  let [x, y, length] = [from.x + offset, from.y + offset, 0];
  const [toX, toY] = [to.x + offset, to.y + offset];
  const turns = rsmod.findPath(0, x, y, toX, toY, width, 1, 1, 0, -1, false, 0, 255, NORMAL);
  for (const turn of turns) {
    const [nextX, nextY] = [(turn >> 14) & 0x3fff, turn & 0x3fff];
    length += Math.max(Math.abs(nextX - x), Math.abs(nextY - y));
    [x, y] = [nextX, nextY];
  }
  return x === toX && y === toY ? length : -1;
};
