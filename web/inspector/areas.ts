// Takes the user to what an overlay found, one patch of floors at a time.
import type { Point } from "ledge";
import { element } from "./dom.js";
import * as words from "./words.js";

export interface Area {
  floors: number;
  first: Point;
}

/** Groups floors, which are ordered by y and x, by the cells that touch. The largest come first. */
export function findAreas(floors: readonly Point[]): Area[] {
  const parents = Int32Array.from(floors, (_, index) => index);
  const root = (index: number): number => {
    while (parents[index] !== index) index = parents[index] = parents[parents[index]];
    return index;
  };
  const join = (a: number, b: number): void => {
    const roots = [root(a), root(b)];
    parents[Math.max(...roots)] = Math.min(...roots);
  };
  let above = 0;
  floors.forEach(({ x, y }, index) => {
    if (index > 0 && floors[index - 1].y === y && floors[index - 1].x >= x - 1)
      join(index, index - 1);
    while (floors[above].y < y - 1 || (floors[above].y === y - 1 && floors[above].x < x - 1))
      above++;
    for (let other = above; floors[other].y < y && floors[other].x <= x + 1; other++)
      join(index, other);
  });
  const areas = new Map<number, Area>();
  floors.forEach((first, index) => {
    const area = areas.get(root(index));
    if (area) area.floors++;
    else areas.set(index, { floors: 1, first });
  });
  return [...areas.values()].sort((a, b) => b.floors - a.floors);
}

export class AreaTour {
  readonly element: HTMLElement;
  readonly #caption = element("output", { id: "area", className: "quiet" });
  #floors: readonly Point[] = [];
  #areas: Area[] | undefined;
  #index = -1;

  constructor(private readonly visit: (floor: Point) => void) {
    const button = (text: string, by: number): HTMLElement =>
      element(
        "button",
        {
          className: "small",
          onclick: () => {
            this.#move(by);
          },
        },
        text,
      );
    const buttons = element(
      "div",
      { className: "row" },
      button("Go to next area", 1),
      button("Previous", -1),
    );
    this.element = element("div", { hidden: true }, buttons, this.#caption);
  }

  set floors(floors: readonly Point[]) {
    if (floors === this.#floors) return;
    [this.#floors, this.#areas, this.#index] = [floors, undefined, -1];
    this.element.hidden = floors.length === 0;
    this.#caption.value = "";
  }

  #move(by: number): void {
    const areas = (this.#areas ??= findAreas(this.#floors));
    this.#index = (Math.max(this.#index, by < 0 ? 0 : -1) + by + areas.length) % areas.length;
    const { floors, first } = areas[this.#index];
    this.#caption.value = `Area ${this.#index + 1} of ${areas.length}: ${words.count(floors, "floor")}, from ${words.place(first)}`;
    this.visit(first);
  }
}
