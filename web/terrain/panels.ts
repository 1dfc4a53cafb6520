// Thin boxes: walls, windows and fences on the borders of cells, and posts on their corners.
import type { Columns, Panel } from "./columns.js";
import { CHUNK } from "./mesher.js";
import type { Square } from "./mesher.js";
import { ONE_WAY, topColor } from "./palette.js";
import type { Quads } from "./quads.js";

/** In cells. A panel lies just inside its own cell, so that two on one border both show. */
const THICKNESS = 0.14;
/** Keeps a panel's faces out of the planes of the solids that it touches. */
const GAP = 0.004;

/** A coarser chunk shows only the panels of the cells that it samples. */
const WHOLE_UP_TO_STRIDE = 4;

/** Like panels in a row, over `w` by `h` cells. */
export type Run = Panel & { x: number; y: number; w: number; h: number };

export function panelsIn(columns: Columns, square: Square): Run[] {
  const { x: left, y: top } = square;
  const stride = square.stride <= WHOLE_UP_TO_STRIDE ? 1 : square.stride;
  const [right, bottom] = [
    Math.min(left + CHUNK * square.stride, columns.map.width),
    Math.min(top + CHUNK * square.stride, columns.map.height),
  ];
  const runs: Run[] = [];
  /** By what a panel must be, and where, to make the run longer. */
  const awaited = new Map<string, Run>();
  for (let y = top; y < bottom; y += stride)
    for (let x = left; x < right; x += stride)
      for (const panel of columns.panelsAt(x, y)) {
        const [dx, dy] = panel.side;
        const kind = JSON.stringify(panel);
        let run = awaited.get(`${x},${y}${kind}`);
        if (!run) runs.push((run = { ...panel, x, y, w: 1, h: 1 }));
        if (dy === 0) {
          run.h = Math.min(y + stride, bottom) - run.y;
          awaited.set(`${x},${y + stride}${kind}`, run);
        } else if (dx === 0) {
          run.w = Math.min(x + stride, right) - run.x;
          awaited.set(`${x + stride},${y}${kind}`, run);
        }
      }
  return runs;
}

function extent(start: number, cells: number, side: number, thickness: number): number[] {
  if (side === 0) return [start, start + cells];
  const edge = start + (side + 1) / 2;
  return [edge - side * GAP, edge - side * thickness];
}

export function addPanels(quads: Quads, runs: Run[], cellSize: number): void {
  for (const run of runs) {
    const [dx, dy] = run.side;
    const thickness = dx && dy ? 2 * THICKNESS : THICKNESS;
    const [x0, x1] = extent(run.x, run.w, dx, thickness);
    const [y0, y1] = extent(run.y, run.h, dy, thickness);
    const color = run.oneWay ? ONE_WAY : topColor(run, 0);
    quads.addBlock([x0, run.bottom / cellSize, y0], [x1, run.top / cellSize - GAP, y1], color);
  }
}
