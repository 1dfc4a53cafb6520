// The controls of one character: its place, body and reach.
import type { Body, LedgeMap, Point } from "ledge";
import { snakeCase } from "./ask.js";
import { element } from "./dom.js";
import type { Level } from "./level.js";
import type { Character } from "./state.js";
import type { Scale, Widgets } from "./widgets.js";
import * as words from "./words.js";

const SURFACES = Array.from({ length: 16 }, (_, number) => words.surface(number));

function parsePlace(map: LedgeMap, text: string): Point {
  const match = /^\s*\[?(-?\d{1,9})[\s,]+(-?\d{1,9})(?:[\s,]+(-?\d{1,9}))?\]?\s*$/.exec(text);
  if (!match) throw new Error("Write x,y or x,y,z in whole numbers.");
  const [x, y] = [Number(match[1]), Number(match[2])];
  const floor = map.floor({ x, y });
  if (floor.status === "outside")
    throw new Error(`The cells run from 0,0 to ${map.width - 1},${map.height - 1}.`);
  if (match.at(3) !== undefined) return { x, y, z: Number(match[3]) };
  if (!floor.ok) throw new Error(`${words.column(map, { x, y })}.`);
  return floor.at;
}

function parseSurfaces(text: string): number[] {
  return (text.match(/[^\s,]+/g) ?? []).map((word) => {
    const number = /^\d+$/.test(word) ? Number(word) : SURFACES.indexOf(word);
    if (!(number in SURFACES)) throw new Error("A surface is plain, water, or from 0 to 15.");
    return number;
  });
}

export function characterControls(
  widgets: Widgets,
  level: Level,
  who: "a" | "b",
  current: () => Character,
): HTMLElement {
  const { cellSize } = level;
  const name = who.toUpperCase();
  const { min, max } = level.info();
  const fall = {
    min: 0,
    max: Math.min(Math.max(max - min, 8 * cellSize), 32 * cellSize),
    endless: "no limit",
  };
  const cells = (most: number): Scale => ({ min: 0, max: most * cellSize });

  const body = (key: Exclude<keyof Body, "avoid" | "links" | "costs">, scale: Scale): HTMLElement =>
    widgets.slider(snakeCase(key), scale, {
      get: () => level.map.resolveBody(current().body)[key],
      set: (value) => (current().body[key] = value === Infinity ? undefined : value),
    });
  const reach = (key: "range" | "up" | "down"): HTMLElement =>
    widgets.slider(key, cells(64), {
      get: () => current().reach[key] ?? current().reach.range,
      set: (value) => (current().reach[key] = value),
    });
  const hasEnds = (): boolean => (current().reach.shape ?? "sphere") !== "sphere";
  const shape = widgets.choice("shape", ["sphere", "cylinder", "square"], {
    get: () => current().reach.shape ?? "sphere",
    set: (chosen) => {
      const { range, up, down } = current().reach;
      current().reach = chosen === "sphere" ? { range } : { shape: chosen, range, up, down };
    },
  });
  const place = widgets.text(`Place of ${name}`, "x,y or x,y,z", {
    get: () => words.place(current().at),
    set: (text) => (current().at = parsePlace(level.map, text)),
  });
  const avoid = widgets.text("avoid", "such as: water 3", {
    get: () =>
      (current().body.avoid ?? [])
        .map((number) => SURFACES[number].replace("surface ", ""))
        .join(" "),
    set: (text) => (current().body.avoid = parseSurfaces(text)),
  });

  return element(
    "div",
    { id: `character-${who}`, className: "character" },
    element("div", { className: "row" }, element("span", { className: `tag ${who}` }, name), place),
    element(
      "details",
      { open: who === "a" },
      element("summary", {}, "Body and reach"),
      body("height", { ...cells(8), min: 1 }),
      body("eye", cells(8)),
      body("step", cells(8)),
      body("jump", cells(8)),
      body("drop", fall),
      body("safeFall", fall),
      body("fatalFall", { ...fall, min: 1 }),
      body("openSides", { min: 0, max: 2 }),
      body("jumpCost", { min: 0, max: 1000 }),
      element("label", { className: "field" }, element("span", {}, "avoid"), avoid),
      shape,
      reach("range"),
      widgets.showIf(reach("up"), hasEnds),
      widgets.showIf(reach("down"), hasEnds),
    ),
  );
}
