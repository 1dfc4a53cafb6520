// Turns keys and clicks into requests. The server decides what comes of them.
import { Mesh, MeshBasicMaterial, RingGeometry } from "three";
import type { Request } from "./connection.js";
import type { Crowd } from "./crowd.js";
import { pressNextRules, pressPlace, showPointer } from "./hud.js";

const DIRECTIONS: Partial<Record<string, [number, number]>> = {
  KeyW: [0, -1],
  KeyA: [-1, 0],
  KeyS: [0, 1],
  KeyD: [1, 0],
  ArrowUp: [0, -1],
  ArrowLeft: [-1, 0],
  ArrowDown: [0, 1],
  ArrowRight: [1, 0],
};
const ACTIONS: Partial<Record<string, Request>> = {
  KeyF: { type: "strike" },
  KeyE: { type: "shoot" },
  KeyR: { type: "restart" },
};
/** A held key repeats no faster than this, whatever the keyboard does. */
const REPEAT_MS = 150;
const CLICK_PIXELS = 5;

type Send = (request: Request) => void;

/** The keys point as the camera does, to the nearest of the eight neighbours. */
function walkRequest(held: Set<string>, heading: number): Request {
  const sum = (axis: number): number =>
    [...held].reduce((total, key) => total + (DIRECTIONS[key]?.[axis] ?? 0), 0);
  if (sum(0) === 0 && sum(1) === 0) return { type: "stand" };
  const eighth = Math.PI / 4;
  const angle = Math.round((Math.atan2(sum(1), sum(0)) - heading) / eighth) * eighth;
  return {
    type: "walk",
    by: [Math.round(Math.cos(angle)), Math.round(Math.sin(angle))],
    jump: held.has("Space"),
  };
}

export function listenToKeys(crowd: Crowd, send: Send): void {
  const held = new Set<string>();
  let lastWalk = JSON.stringify(walkRequest(held, 0));
  let lastPress = 0;
  const walk = (): void => {
    const request = walkRequest(held, crowd.stage.heading);
    if (JSON.stringify(request) !== lastWalk) send(request);
    lastWalk = JSON.stringify(request);
  };
  addEventListener("keydown", (key) => {
    if (!crowd.me || key.ctrlKey || key.metaKey || key.altKey) return;
    if (key.code in DIRECTIONS || key.code === "Space") key.preventDefault();
    if (key.repeat && key.timeStamp - lastPress < REPEAT_MS) return;
    lastPress = key.timeStamp;
    held.add(key.code);
    walk();
    const action = ACTIONS[key.code];
    if (action) send(action);
    if (key.repeat) return;
    if (key.code === "KeyT") pressNextRules();
    if (/^Digit[1-9]$/.test(key.code)) pressPlace(Number(key.code.at(-1)) - 1);
  });
  addEventListener("keyup", (key) => {
    held.delete(key.code);
    walk();
  });
  addEventListener("blur", () => {
    held.clear();
    walk();
  });
}

export function listenToPointer(canvas: HTMLCanvasElement, crowd: Crowd, send: Send): void {
  const { stage } = crowd;
  const square = new RingGeometry(0.55, 0.7, 4, 1, Math.PI / 4)
    .rotateX(-Math.PI / 2)
    .translate(0, 0.03, 0);
  const marker = new Mesh(square, new MeshBasicMaterial());
  marker.visible = false;
  stage.scene.add(marker);

  canvas.addEventListener("pointermove", (pointer) => {
    const target = crowd.pick(stage.rayThrough(pointer).ray);
    const floor = target?.floor ?? stage.floorUnder(pointer);
    canvas.style.cursor = target ? "crosshair" : "";
    marker.visible = floor !== undefined;
    marker.material.color.set(target ? 0xff5040 : 0xffffff);
    if (floor) marker.position.copy(stage.terrain.position(floor));
    showPointer(floor);
  });

  let pressed = { x: 0, y: 0 };
  canvas.addEventListener("pointerdown", ({ x, y }) => (pressed = { x, y }));
  canvas.addEventListener("click", (pointer) => {
    const { me } = crowd;
    if (!me || Math.hypot(pointer.x - pressed.x, pointer.y - pressed.y) > CLICK_PIXELS) return;
    const target = crowd.pick(stage.rayThrough(pointer).ray);
    const floor = stage.floorUnder(pointer);
    if (target) {
      const cells = Math.hypot(target.floor.x - me.floor.x, target.floor.y - me.floor.y);
      send({
        type: cells < 2 + Math.floor(target.width / 2) * Math.SQRT2 ? "strike" : "shoot",
        target: target.actor.id,
      });
    } else if (floor) send({ type: "go", to: [floor.x, floor.y, floor.z] });
  });
}
