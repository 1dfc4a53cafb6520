// Turns one square of the map into faces, leaving out hidden ones and merging those alike.
import { Vector3 } from "three";
import { CUT, subtract } from "./columns.js";
import type { Column, Columns, Piece } from "./columns.js";
import { sideColor, topColor } from "./palette.js";
import { Quads } from "./quads.js";

/** Samples along a chunk's side. */
export const CHUNK = 64;

/** A chunk starts at a cell, and has one sample for every `stride` cells each way. */
export interface Square {
  x: number;
  y: number;
  stride: number;
}

/** A top or an underside. A top is lit by the slope around it, so hills show from above. */
interface Cap {
  piece: Piece;
  z: number;
  up: boolean;
  slopeX: number;
  slopeY: number;
}

/** A seam only closes a chunk's edge. It is drawn like a top, since its rim shows through. */
type Side = Piece & { seam?: boolean };

const SLOPE_STEPS = 16;

export class Mesher {
  readonly #across: number;
  readonly #down: number;
  /** With a rim of one sample, for slopes. */
  readonly #samples: Column[] = [];

  constructor(
    private readonly columns: Columns,
    private readonly square: Square,
  ) {
    const { x, y, stride } = square;
    this.#across = Math.min(CHUNK, Math.ceil((columns.map.width - x) / stride));
    this.#down = Math.min(CHUNK, Math.ceil((columns.map.height - y) / stride));
    for (let j = -1; j <= this.#down; j++)
      for (let i = -1; i <= this.#across; i++)
        this.#samples.push(columns.sample(x + i * stride, y + j * stride, stride));
  }

  faces(layer: keyof Column): Quads {
    const quads = new Quads();
    if (this.#samples.every((column) => column[layer].length === 0)) return quads;
    this.#addCaps(quads, layer);
    for (const toward of [-1, 1]) {
      for (let j = 0; j < this.#down; j++) this.#addSides(quads, layer, j, 0, toward);
      for (let i = 0; i < this.#across; i++) this.#addSides(quads, layer, i, toward, 0);
    }
    return quads;
  }

  #sample(i: number, j: number): Column {
    return this.#samples[(j + 1) * (this.#across + 2) + i + 1];
  }

  #has(i: number, j: number): boolean {
    return i >= 0 && j >= 0 && i < this.#across && j < this.#down;
  }

  #edgeX(i: number): number {
    return Math.min(this.square.x + i * this.square.stride, this.columns.map.width);
  }

  #edgeY(j: number): number {
    return Math.min(this.square.y + j * this.square.stride, this.columns.map.height);
  }

  #level(piece: Piece): number {
    const { min, max } = this.columns;
    return min === max ? 0.25 : (piece.top - min) / (max - min);
  }

  /** How much the ground rises toward a neighbour, in sample widths; 0 at a cliff. */
  #rise(piece: Piece, i: number, j: number): number {
    const neighbour = this.#sample(i, j).opaque.at(0);
    if (!piece.grounded || neighbour?.look !== piece.look) return 0;
    const rise = (neighbour.top - piece.top) / (this.columns.map.cellSize * this.square.stride);
    return Math.abs(rise) > 1 ? 0 : rise;
  }

  #capsAt(layer: keyof Column, i: number, j: number): Cap[] {
    const caps: Cap[] = [];
    for (const piece of this.#sample(i, j)[layer]) {
      const slope = (dx: number, dy: number): number =>
        Math.round(
          (SLOPE_STEPS / 2) *
            (this.#rise(piece, i + dx, j + dy) - this.#rise(piece, i - dx, j - dy)),
        );
      caps.push({ piece, z: piece.top, up: true, slopeX: slope(1, 0), slopeY: slope(0, 1) });
      // The ground has an underside too, which a peephole shows from within.
      const underside = piece.grounded ? { ...piece, look: CUT } : piece;
      caps.push({ piece: underside, z: piece.bottom, up: false, slopeX: 0, slopeY: 0 });
    }
    return caps;
  }

  /** Grows each cap into the widest, then the deepest, rectangle of its like. */
  #addCaps(quads: Quads, layer: keyof Column): void {
    const rows = Array.from({ length: this.#down }, (_, j) =>
      Array.from({ length: this.#across }, (_, i) => this.#capsAt(layer, i, j)),
    );
    const take = (cap: Cap, row: Cap[][] | undefined, from: number, to: number): boolean => {
      const cells = row?.slice(from, to) ?? [];
      const found = cells.map((caps) => caps.findIndex((other) => alike(cap, other)));
      if (found.length === 0 || found.includes(-1)) return false;
      cells.forEach((caps, index) => caps.splice(found[index], 1));
      return true;
    };
    rows.forEach((row, j) => {
      row.forEach((caps, i) => {
        for (const cap of caps) {
          let [right, below] = [i + 1, j + 1];
          while (take(cap, row, right, right + 1)) right++;
          while (take(cap, rows.at(below), i, right)) below++;
          this.#addCap(
            quads,
            cap,
            [this.#edgeX(i), this.#edgeX(right)],
            [this.#edgeY(j), this.#edgeY(below)],
          );
        }
      });
    });
  }

  #addCap(quads: Quads, cap: Cap, [x0, x1]: number[], edges: number[]): void {
    const [y0, y1] = cap.up ? edges : edges.reverse();
    const z = cap.z / this.columns.map.cellSize;
    const normal = new Vector3(-cap.slopeX, cap.up ? SLOPE_STEPS : -1, -cap.slopeY).normalize();
    const color = topColor(cap.piece, this.#level(cap.piece));
    quads.add([x0, z, y0, x0, z, y1, x1, z, y1, x1, z, y0], normal.toArray(), color);
  }

  /** A chunk's own edge is always closed, so that no gap opens beside a chunk of another stride. */
  #sidesAt(layer: keyof Column, i: number, j: number, dx: number, dy: number): Side[] {
    const sides: Side[] = [];
    for (const piece of this.#sample(i, j)[layer]) {
      const open = subtract(piece, this.#sample(i + dx, j + dy)[layer]);
      for (const part of open) sides.push(part);
      if (layer === "opaque" && !this.#has(i + dx, j + dy))
        for (const part of subtract(piece, open)) sides.push({ ...part, seam: true });
    }
    return sides;
  }

  /** The sides that face (dx, dy) along one row or column. */
  #addSides(quads: Quads, layer: keyof Column, line: number, dx: number, dy: number): void {
    const length = dx === 0 ? this.#across : this.#down;
    const exposed: Side[][] = [];
    for (let along = 0; along < length; along++)
      exposed.push(this.#sidesAt(layer, dx === 0 ? along : line, dx === 0 ? line : along, dx, dy));
    exposed.forEach((parts, start) => {
      for (const part of parts) {
        let end = start + 1;
        for (; end < length; end++) {
          const index = exposed[end].findIndex((other) => sameSide(part, other));
          if (index < 0) break;
          exposed[end].splice(index, 1);
        }
        const edge = line + Math.max(dx + dy, 0);
        const [a, b] = dy - dx > 0 ? [start, end] : [end, start];
        this.#addSide(quads, part, dx === 0 ? [a, edge, b, edge] : [edge, a, edge, b], dx, dy);
      }
    });
  }

  #addSide(quads: Quads, part: Side, [i0, j0, i1, j1]: number[], dx: number, dy: number): void {
    const [x0, y0, x1, y1] = [this.#edgeX(i0), this.#edgeY(j0), this.#edgeX(i1), this.#edgeY(j1)];
    const { cellSize } = this.columns.map;
    const [low, high] = [part.bottom / cellSize, part.top / cellSize];
    const corners = [x0, low, y0, x1, low, y1, x1, high, y1, x0, high, y0];
    if (part.seam) {
      quads.add(corners, [0, 1, 0], topColor(part, this.#level(part)));
      return;
    }
    const samplesHigh = (high - low) / this.square.stride;
    const color = sideColor(part, this.#level(part), samplesHigh);
    const isStep = part.grounded && samplesHigh <= 1;
    // A step is lit almost as the slope that it stands for, or a hill would be a glare of stripes.
    const normal = new Vector3(dx, isStep ? 1.2 : 0, dy).normalize().toArray();
    quads.add(corners, normal, color, !isStep);
  }
}

function alike(a: Cap, b: Cap): boolean {
  return (
    a.z === b.z &&
    a.up === b.up &&
    a.piece.look === b.piece.look &&
    a.slopeX === b.slopeX &&
    a.slopeY === b.slopeY
  );
}

function sameSide(a: Side, b: Side): boolean {
  return a.bottom === b.bottom && a.top === b.top && a.look === b.look && a.seam === b.seam;
}
