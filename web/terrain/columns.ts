// What is drawn for each cell: its solids, with ends that a picture can have.
import type { Box, LedgeMap, Solid } from "ledge";

export type TerrainSource = Pick<
  LedgeMap,
  "width" | "height" | "cellSize" | "info" | "solids" | "thinBoxes" | "links"
>;

/** Looks besides the surfaces 0 to 15. */
export const WALL = 16;
export const CUT = 17;
export const GLASS = 18;
export const SMOKE = 19;
export const PANEL = 20;

export interface Piece {
  bottom: number;
  top: number;
  /** A surface, or one of the looks above. */
  look: number;
  /** False for what hangs in the air. */
  grounded: boolean;
}

export interface Column {
  opaque: Piece[];
  seeThrough: Piece[];
}

/** A thin box, on the border between its cell and the neighbour at `side`. */
export interface Panel extends Piece {
  side: readonly [number, number];
  layer: keyof Column;
  oneWay: boolean;
}

/** Along each diagonal of a sample. */
const MOST_PROBES = 8;

export const EMPTY: Column = { opaque: [], seeThrough: [] };

export function stopsOf({ stops, seeThrough, oneWay }: Box): readonly string[] {
  if (seeThrough || oneWay) return ["bodies"];
  return stops ?? ["bodies", "sight", "shots"];
}

/** The parts of a piece that none of the others, which are in order, overlaps. */
export function subtract(piece: Piece, others: readonly Piece[]): Piece[] {
  const parts: Piece[] = [];
  let bottom = piece.bottom;
  for (const other of others) {
    if (other.bottom >= piece.top) break;
    if (other.bottom > bottom) parts.push({ ...piece, bottom, top: other.bottom });
    bottom = Math.max(bottom, other.top);
  }
  if (bottom < piece.top) parts.push({ ...piece, bottom });
  return parts;
}

export class Columns {
  /** The lowest and the highest floor. */
  readonly min: number;
  readonly max: number;
  /** Where the ground is drawn from, and a height that nothing drawn passes. */
  readonly base: number;
  readonly summit: number;
  /** Nothing above this height is drawn. */
  cut = Infinity;
  /** Only maps of format 2 have thin boxes, glass or smoke, so others are not asked. */
  readonly #rich: boolean;

  constructor(readonly map: TerrainSource) {
    const { min, max, version } = map.info();
    [this.min, this.max, this.#rich] = [min, max, version > 1];
    this.base = this.min - 2 * map.cellSize;
    // Thin walls are no floors, and may stand well above the highest one.
    this.summit = this.max + (this.#rich ? 8 : 2) * map.cellSize;
  }

  at(x: number, y: number): Column {
    const solids = this.map.solids(x, y);
    if (solids.length === 0 && !this.#rich) return EMPTY;
    const pieces = (list: Solid[]): Piece[] =>
      list
        .map((solid) => this.#piece(solid, solids, x, y))
        .filter((piece) => piece.bottom < piece.top);
    const less = (list: Piece[], others: Piece[]): Piece[] =>
      list.flatMap((piece) => subtract(piece, others));
    const [bodies, sight] = [pieces(solids), pieces(this.map.solids(x, y, "sight"))];
    const clear = less(bodies, sight);
    if (!this.#rich) return { opaque: sight, seeThrough: clear };

    const as = (look: number) => (piece: Piece) => ({ ...piece, look, grounded: false });
    const smoke = less(sight, bodies).map(as(SMOKE));
    const glass = less(pieces(this.map.solids(x, y, "shots")), sight).map(as(GLASS));
    const opaque = less(sight, smoke).map((piece) => ({
      ...piece,
      look: piece.look || (solids.find(({ top }) => top === piece.top)?.surface ?? 0),
      grounded: piece.bottom === this.base,
    }));
    const seeThrough = [...less(clear, glass), ...glass, ...smoke];
    return { opaque, seeThrough: seeThrough.sort((a, b) => a.bottom - b.bottom) };
  }

  /**
   * The cell that stands for a square of them: the most solid one on its two diagonals. A wall that
   * crosses the square meets one of those, however narrow it is.
   */
  sample(left: number, top: number, side: number): Column {
    const { width, height } = this.map;
    if (side === 1 || left < 0 || top < 0) return this.at(left, top);
    let best = { x: left, y: top, bulk: -1 };
    for (let along = 0; along < side; along += Math.ceil(side / MOST_PROBES))
      for (const x of [left + along, left + side - 1 - along]) {
        const y = top + along;
        if (x >= width || y >= height) continue;
        const bulk = this.map
          .solids(x, y)
          .reduce(
            (sum, solid) =>
              sum + Math.min(solid.top, this.summit) - Math.max(solid.bottom, this.base),
            0,
          );
        if (bulk > best.bulk) best = { x, y, bulk };
      }
    return this.at(best.x, best.y);
  }

  /** A cell's thin boxes. Those that run on above and below the level are drawn as walls are. */
  panelsAt(x: number, y: number): Panel[] {
    if (!this.#rich) return [];
    return this.map.thinBoxes(x, y).flatMap((box): Panel[] => {
      const { side, oneWay = false } = box;
      const stops = stopsOf(box);
      const bottom = Math.max(box.bottom, this.base);
      const top = Math.min(box.top > this.summit ? this.#wallTop(x, y) : box.top, this.cut);
      if (!side || bottom >= top) return [];
      const [bodies, sight] = [stops.includes("bodies"), stops.includes("sight")];
      let look = PANEL;
      if (sight && !bodies) look = SMOKE;
      if (!sight && stops.includes("shots")) look = GLASS;
      const layer = bodies && sight ? "opaque" : "seeThrough";
      return [{ bottom, top, look, grounded: false, side, layer, oneWay }];
    });
  }

  #piece(solid: Solid, floors: Solid[], x: number, y: number): Piece {
    const isWall = solid.top === Infinity;
    const top = isWall ? this.#wallTop(x, y) : solid.top;
    const look = isWall ? WALL : (floors.find((floor) => floor.top === top)?.surface ?? 0);
    const grounded = solid.bottom === -Infinity;
    return {
      bottom: grounded ? this.base : solid.bottom,
      top: Math.min(top, this.cut),
      look: top > this.cut ? CUT : look,
      grounded,
    };
  }

  /** A wall has no top. Drawn two cells above the nearest floors, it does not hide the hills. */
  #wallTop(x: number, y: number): number {
    for (let away = 1; away <= 64 && this.min < this.max; away *= 2) {
      const tops = [-away, away]
        .flatMap((by) => [...this.map.solids(x + by, y), ...this.map.solids(x, y + by)])
        .map((solid) => solid.top)
        .filter(Number.isFinite);
      if (tops.length > 0) return Math.max(...tops) + 2 * this.map.cellSize;
    }
    return this.max + 2 * this.map.cellSize;
  }
}
