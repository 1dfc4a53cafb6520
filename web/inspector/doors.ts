// Baked doors open and shut. Added ones come and go.
import type { Box, Cell, Point } from "ledge";
import type { Struck } from "../terrain/index.js";
import { byId, element } from "./dom.js";
import type { Level } from "./level.js";
import type { Question } from "./state.js";
import * as words from "./words.js";

const DOOR_CELLS_HIGH = 3;

type Doors = Pick<Question, "opened" | "added">;

function holds({ x, y, w = 1, h = 1, bottom, top, side }: Box, point: Struck): boolean {
  const covers = (cell: Cell): boolean =>
    cell.x >= x && cell.x < x + w && cell.y >= y && cell.y < y + h;
  if (point.z < bottom || point.z >= top) return false;
  const { across } = point;
  if (!side || !across) return !side && !across && covers(point);
  return [
    [point, across],
    [across, point],
  ].some(
    ([own, other]) => covers(own) && own.x + side[0] === other.x && own.y + side[1] === other.y,
  );
}

/** The shut door that was clicked. */
export function doorAt(level: Level, question: Question, inside: Struck): string | undefined {
  return level.shutDoors(question).find(({ box }) => holds(box, inside))?.name;
}

/** The door, open or shut, that has a part in a cell and is nearest to that height. */
export function doorNear(
  level: Level,
  { added }: Doors,
  at: Point,
  within: number,
): string | undefined {
  const gap = ({ bottom, top }: Box): number => Math.max(bottom - at.z, at.z - top, 0);
  return [...added, ...level.doors]
    .filter(
      ({ box }) =>
        gap(box) <= within && holds({ ...box, side: undefined }, { ...at, z: box.bottom }),
    )
    .sort((a, b) => gap(a.box) - gap(b.box))
    .at(0)?.name;
}

/** Removes an added door, or opens or shuts a baked one. */
export function toggleDoor({ opened, added }: Doors, name: string): Doors {
  const rest = added.filter((door) => door.name !== name);
  if (rest.length < added.length) return { opened, added: rest };
  return {
    opened: opened.includes(name) ? opened.filter((other) => other !== name) : [...opened, name],
    added,
  };
}

export function addDoor(level: Level, question: Doors, floor: Point): Doors {
  const taken = new Set([...level.doors, ...question.added].map(({ name }) => name));
  let number = 1;
  while (taken.has(`door ${number}`)) number++;
  const { x, y, z } = floor;
  const box = { x, y, bottom: z, top: z + DOOR_CELLS_HIGH * level.cellSize, surface: 3 };
  return { opened: question.opened, added: [...question.added, { name: `door ${number}`, box }] };
}

export function showDoors(level: Level, doors: Doors, change: (doors: Doors) => void): void {
  const row = ({ name, box }: Doors["added"][number], action: string): HTMLElement =>
    element(
      "li",
      {},
      element("bdi", {}, name),
      element("span", { className: "quiet" }, words.cell(box)),
      element(
        "button",
        {
          className: "small",
          onclick: () => {
            change(toggleDoor(doors, name));
          },
        },
        action,
      ),
    );
  const rows = [
    ...doors.added.map((door) => row(door, "Remove")),
    ...level.doors.map((door) => row(door, doors.opened.includes(door.name) ? "Shut" : "Open")),
  ];
  const hint = element("li", { className: "quiet" }, "Choose Door, and click a cell to add one.");
  const list = byId("doors");
  const buttons = (): Element[] => [...list.querySelectorAll("button")];
  const focused = buttons().findIndex((button) => button === document.activeElement);
  list.replaceChildren(...rows, hint);
  if (focused >= 0)
    ((buttons().at(focused) ?? buttons().at(-1)) as HTMLElement | undefined)?.focus();
}
