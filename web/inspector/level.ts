import { LedgeMap } from "ledge";
import type { Box, Door, Info, PlacedLink } from "ledge";
import type { TerrainSource } from "../terrain/index.js";
import type { Question } from "./state.js";

/** An open map, with the doors of a question in place. */
export class Level implements TerrainSource {
  /** The instance that answers. A change of doors replaces it. */
  map: LedgeMap;
  readonly width: number;
  readonly height: number;
  readonly cellSize: number;
  readonly hash: string;
  readonly doors: Door[];
  readonly #baked: LedgeMap;
  readonly #info: Info;
  readonly #links: PlacedLink[];
  #changes = new Map<string, Box>();

  constructor(
    readonly name: string,
    bytes: ArrayBuffer,
  ) {
    this.#baked = LedgeMap.open(bytes, { lean: true });
    this.map = this.#baked.fork();
    this.#info = this.#baked.info();
    ({ width: this.width, height: this.height, cellSize: this.cellSize } = this.#info);
    this.hash = this.#info.hash.toString(16).padStart(16, "0");
    this.doors = this.#baked.doors();
    this.#links = this.#baked.links();
  }

  /** Of the map as baked. */
  info(): Info {
    return this.#info;
  }

  isShapedLike({ width, height, cellSize }: Level): boolean {
    return width === this.width && height === this.height && cellSize === this.cellSize;
  }

  solids: LedgeMap["solids"] = (x, y, stops) => this.map.solids(x, y, stops);

  thinBoxes: LedgeMap["thinBoxes"] = (x, y) => this.map.thinBoxes(x, y);

  links(): PlacedLink[] {
    return this.#links;
  }

  /** Gives the boxes that came or went. If it throws, nothing has changed. */
  setDoors({ opened, added }: Question): Box[] {
    const instance = this.#baked.fork();
    try {
      for (const name of opened) instance.openDoor(name);
      for (const { name, box } of added) instance.addBox(name, box);
    } catch (error) {
      instance.close();
      throw error;
    }
    this.map.close();
    this.map = instance;

    const before = this.#changes;
    const changed = [...this.doors.filter(({ name }) => opened.includes(name)), ...added];
    const after = new Map(changed.map((door) => [JSON.stringify(door), door.box]));
    this.#changes = after;
    return [...before, ...after]
      .filter(([key]) => before.has(key) !== after.has(key))
      .map(([, box]) => box);
  }

  /** The shut doors, baked and added. */
  shutDoors({ opened, added }: Question): Question["added"] {
    return [...this.doors.filter(({ name }) => !opened.includes(name)), ...added];
  }

  close(): void {
    this.map.close();
    this.#baked.close();
  }
}
