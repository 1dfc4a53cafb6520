// The controls of one character: its place, body and reach.
import type { Body, LedgeMap, Point } from "ledge";
import { snakeCase } from "./ask.js";
import { element } from "./dom.js";
import type { Level } from "./level.js";
import type { Character } from "./state.js";
import type { Binding, Scale, Widgets } from "./widgets.js";
import * as words from "./words.js";

const SURFACES = Array.from({ length: 16 }, (_, number) => words.surface(number));

function parsePlace(map: LedgeMap, text: string, body: Body): Point {
  const match = /^\s*\[?(-?\d{1,9})[\s,]+(-?\d{1,9})(?:[\s,]+(-?\d{1,9}))?\]?\s*$/.exec(text);
  if (!match) throw new Error("Write x,y or x,y,z in whole numbers.");
  const [x, y] = [Number(match[1]), Number(match[2])];
  const floor = map.floor({ x, y });
  if (floor.status === "outside")
    throw new Error(`The cells run from 0,0 to ${map.width - 1},${map.height - 1}.`);
  if (match.at(3) !== undefined) return { x, y, z: Number(match[3]) };
  if (!floor.ok) throw new Error(`${words.column(map, { x, y })}.`);
  const wide = map.floor({ x, y }, body);
  return wide.ok ? wide.at : floor.at;
}

const items = (text: string): string[] => text.match(/[^\s,]+/g) ?? [];
const surfaceName = (number: number): string => SURFACES[number].replace("surface ", "");

function parseSurface(word: string): number {
  const number = /^\d+$/.test(word) ? Number(word) : SURFACES.indexOf(word);
  if (!(number in SURFACES)) throw new Error("A surface is plain, water, or from 0 to 15.");
  return number;
}

function parseKind(word: string): number {
  if (!/^\d+$/.test(word) || Number(word) > 31) throw new Error("A kind of link is from 0 to 31.");
  return Number(word);
}

function parseCosts(text: string): Record<number, number> {
  const pairs = items(text.replace(/\s*[:=]\s*/g, ":")).map((item): [number, number] => {
    const [surface, percent] = item.split(":");
    if (!/^[^:]+:\d+$/.test(item) || Number(percent) < 100 || Number(percent) > 10_000)
      throw new Error("Write surface:percentage, with a percentage from 100 to 10000.");
    return [parseSurface(surface), Number(percent)];
  });
  return Object.fromEntries(pairs);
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

  const body = (
    key: Exclude<keyof Body, "avoid" | "links" | "costs" | "directions">,
    scale: Scale,
  ): HTMLElement =>
    widgets.slider(snakeCase(key), scale, {
      get: () => level.map.resolveBody(current().body)[key],
      set: (value) => {
        const character = current();
        character.body[key] = value === Infinity ? undefined : value;
        // A wide body rests on the highest thing beneath it.
        const floor = key === "width" && level.map.floor(character.at, character.body);
        if (floor && floor.ok) character.at = floor.at;
      },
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
    set: (text) => (current().at = parsePlace(level.map, text, current().body)),
  });
  const field = (label: string, example: string, binding: Binding<string>): HTMLElement =>
    element(
      "label",
      { className: "field" },
      element("span", {}, label),
      widgets.text(label, example, binding),
    );
  const avoid = field("avoid", "such as: water 3", {
    get: () => (current().body.avoid ?? []).map(surfaceName).join(" "),
    set: (text) => (current().body.avoid = items(text).map(parseSurface)),
  });
  const links = field("links", "kinds, such as: 0 1", {
    get: () => level.map.resolveBody(current().body).links.join(" "),
    set: (text) => (current().body.links = items(text).map(parseKind)),
  });
  const costs = field("costs", "such as: water:300", {
    get: () =>
      Object.entries(current().body.costs ?? {})
        .map(([surface, percent]) => `${surfaceName(Number(surface))}:${percent}`)
        .join(" "),
    set: (text) => (current().body.costs = parseCosts(text)),
  });
  const directions = widgets.choice("directions", ["8 directions", "4 directions"], {
    get: () => (current().body.directions === 4 ? "4 directions" : "8 directions"),
    set: (chosen) => (current().body.directions = chosen === "4 directions" ? 4 : undefined),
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
      body("width", { min: 1, max: 16 }),
      body("eye", cells(8)),
      body("step", cells(8)),
      body("jump", cells(8)),
      body("drop", fall),
      body("safeFall", fall),
      body("fatalFall", { ...fall, min: 1 }),
      avoid,
      links,
      shape,
      reach("range"),
      widgets.showIf(reach("up"), hasEnds),
      widgets.showIf(reach("down"), hasEnds),
      element(
        "details",
        {},
        element("summary", {}, "Corners and costs"),
        directions,
        body("openSides", { min: 0, max: 2 }),
        body("diagonalCost", { min: 70, max: 1000 }),
        body("jumpCost", { min: 0, max: 1000 }),
        body("hurtCost", { min: 0, max: 5000 }),
        costs,
      ),
    ),
  );
}
