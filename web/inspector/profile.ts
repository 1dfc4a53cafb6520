// The side view: the ground along the line of sight.
import type { Cell, LedgeMap, Solid } from "ledge";
import { stopsOf } from "../terrain/index.js";
import type { Answers } from "./ask.js";
import { COLORS } from "./colors.js";
import { svg } from "./dom.js";
import type { Question } from "./state.js";

const [WIDTH, HEIGHT, LEFT, RIGHT] = [284, 150, 44, 14];

interface Crossing extends Cell {
  /** How far along the line, from 0 to 1, it enters and leaves the cell. */
  enter: number;
  leave: number;
}

/** The end cells are given whole, so that each character has ground to stand on. */
function crossings(from: Cell, to: Cell): Crossing[] {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const edges = [dx, dy].flatMap((cells) =>
    Array.from({ length: Math.abs(cells) }, (_, i) => (i + 0.5) / Math.abs(cells)),
  );
  const stops = [0, ...new Set(edges), 1].sort((a, b) => a - b);
  return stops.slice(1).map((leave, i) => {
    const middle = (stops[i] + leave) / 2;
    const cell = { x: Math.round(from.x + dx * middle), y: Math.round(from.y + dy * middle) };
    return { ...cell, enter: i === 0 ? -1 : stops[i], leave: leave === 1 ? 2 : leave };
  });
}

export function drawProfile(
  map: LedgeMap,
  { a, b }: Question,
  { eyes, hit }: Answers["sight"],
): SVGElement {
  const cells = crossings(a.at, b.at);
  const floors = cells.flatMap(({ x, y }) => map.solids(x, y).map(({ top }) => top));
  const heights = [...floors.filter(Number.isFinite), a.at.z, b.at.z, eyes[0].z, eyes[1].z];
  const low = heights.reduce((least, z) => Math.min(least, z));
  const high = heights.reduce((most, z) => Math.max(most, z), low + 1);
  const clamp = (value: number, most: number): number => Math.min(Math.max(value, 0), most);
  const toX = (along: number): number => clamp(LEFT + along * (WIDTH - LEFT - RIGHT), WIDTH);
  const toY = (z: number): number =>
    clamp(HEIGHT - 20 - ((z - low) / (high - low)) * (HEIGHT - 42), HEIGHT);

  const shape = (list: Crossing[], solids: (cell: Cell) => Solid[], fill: string): SVGElement => {
    const outlines = list.flatMap((cell) =>
      solids(cell).map(
        ({ bottom, top }) =>
          `M${toX(cell.enter)} ${toY(top)}H${toX(cell.leave)}V${toY(bottom)}H${toX(cell.enter)}z`,
      ),
    );
    return svg("path", { d: outlines.join(""), fill });
  };
  const opaque = ({ x, y }: Cell): Solid[] => map.solids(x, y, "sight");
  const blocking = cells.filter(({ x, y }) => x === hit?.x && y === hit.y);
  const figures = (
    [
      ["a", a],
      ["b", b],
    ] as const
  ).flatMap(([who, { at }], end) => {
    const [x, eye] = [toX(end), toY(eyes[end].z)];
    return [
      svg("path", { d: `M${x} ${toY(at.z)}V${eye}`, stroke: COLORS[who], "stroke-width": 4 }),
      svg("circle", { cx: x, cy: eye, r: 4, fill: COLORS[who] }),
      svg("text", { x, y: eye - 8, "text-anchor": "middle" }, who.toUpperCase()),
    ];
  });
  // Thin boxes stand where the line passes from one cell to the next.
  const panels = cells.slice(1).flatMap((cell, i) =>
    [
      [cells[i], cell],
      [cell, cells[i]],
    ].flatMap(([own, other]) =>
      map
        .thinBoxes(own.x, own.y)
        .filter(({ side }) => side?.[0] === other.x - own.x && side[1] === other.y - own.y)
        .map((box) =>
          svg("path", {
            d: `M${toX(cell.enter)} ${toY(box.bottom)}V${toY(box.top)}`,
            stroke: stopsOf(box).includes("sight") ? "#d9dee3" : "#7fd8ff80",
            "stroke-width": 3,
          }),
        ),
    ),
  );
  const scale = [low, high].flatMap((z) => [
    svg("path", { d: `M0 ${toY(z)}H${WIDTH}`, stroke: "#fff3", "stroke-dasharray": "2 3" }),
    svg("text", { x: 4, y: toY(z) + 11 }, String(z)),
  ]);
  return svg(
    "svg",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": "The ground from A to B" },
    shape(cells, ({ x, y }) => map.solids(x, y), "#b07d4880"),
    shape(cells, opaque, "#66854f"),
    shape(blocking, opaque, COLORS.blocked),
    ...panels,
    ...scale,
    svg("path", {
      d: `M${toX(0)} ${toY(eyes[0].z)}L${toX(1)} ${toY(eyes[1].z)}`,
      stroke: hit ? COLORS.blocked : COLORS.clear,
      "stroke-width": 1.5,
    }),
    ...figures,
  );
}
