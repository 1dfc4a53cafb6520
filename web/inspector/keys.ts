// What the keys do while the map has the focus.
import type { Stage } from "./stage.js";

export const TOOLS = ["Place A", "Place B", "Door"] as const;
export type Tool = (typeof TOOLS)[number];

export interface KeyActions {
  move: (dx: number, dy: number) => void;
  storey: (up: boolean) => void;
  /** Without a tool, the one that is chosen. */
  use: (tool?: Tool) => void;
  camera: (top: boolean) => void;
}

const ARROWS: Partial<Record<string, [number, number]>> = {
  arrowleft: [-1, 0],
  arrowright: [1, 0],
  arrowup: [0, -1],
  arrowdown: [0, 1],
};
const TOOL_KEYS: Partial<Record<string, Tool>> = { a: "Place A", b: "Place B", d: "Door" };
const ZOOMS: Partial<Record<string, number>> = { "+": 1.25, "=": 1.25, "-": 0.8 };
const TURN = Math.PI / 12;

/** False if the key means nothing. */
export function obeyKey(event: KeyboardEvent, stage: Stage, actions: KeyActions): boolean {
  const key = event.key.toLowerCase();
  const [arrow, tool, zoom] = [ARROWS[key], TOOL_KEYS[key], ZOOMS[key]];
  if (arrow && event.shiftKey) stage.steer(arrow[0] * TURN, arrow[1] * TURN, 1);
  else if (arrow) {
    // The arrows point as the camera does, to the nearest of the four neighbours.
    const quarter = Math.PI / 2;
    const angle = Math.round((Math.atan2(arrow[1], arrow[0]) - stage.heading) / quarter) * quarter;
    actions.move(Math.round(Math.cos(angle)), Math.round(Math.sin(angle)));
  } else if (zoom) stage.steer(0, 0, zoom);
  else if (tool || key === "enter") actions.use(tool);
  else if (key === "pageup" || key === "pagedown") actions.storey(key === "pageup");
  else if (key === "t") actions.camera(!stage.view.top);
  else if (key === "home") actions.camera(stage.view.top);
  else return false;
  return true;
}
