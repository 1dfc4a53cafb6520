// The server's messages: see docs/arena.md.
import type { Point } from "ledge";

export const KINDS = ["player", "wolf", "archer", "ogre"] as const;
/** By their numbers in a snapshot. */
const RULES = ["2d", "ledge", "veto"] as const;
const STATES = ["absent", "dead", "idle", "hunting", "going home"] as const;
const EVENTS = ["struck", "shot", "blocked", "fell", "died", "gave up", "climbed"] as const;
const RECORD_BYTES = 14;
const NO_Z = -32768;
/** A snapshot is due 20 times a second. */
const SILENT_SECONDS = { warn: 2, hangUp: 10 };

export type Kind = (typeof KINDS)[number];
export type Rules = (typeof RULES)[number];

/** Where a wall stops an arrow under the 2D rules, there is no z. */
export interface Place {
  x: number;
  y: number;
  z?: number;
}
export interface Actor {
  id: number;
  kind: Kind;
  state: (typeof STATES)[number];
  health: number;
  at: Point;
}
export interface GameEvent {
  type: (typeof EVENTS)[number];
  who: number;
  whom: number;
  damage: number;
  at: Place;
}
export interface Snapshot {
  type: "snapshot";
  rules: Rules;
  actors: Actor[];
  events: GameEvent[];
}
export interface Refusal {
  type: "refused";
  order: string;
  status: string;
  /** Of an attack: whom it missed, and how many units higher they stand. */
  target?: { kind: Kind; rise: number };
}
export interface Welcome {
  type: "welcome";
  id: number;
  locked: boolean;
  /** The hash of the server's map, in hexadecimal. */
  map: string;
  places: { name: string; note: string }[];
}

export type News =
  | Snapshot
  | Refusal
  | Welcome
  | { type: "silence" }
  | { type: "name"; id: number; name: string }
  | { type: "closed"; reason: string };

export type Request =
  | { type: "join"; name: string }
  | { type: "switch"; rules: Rules }
  | { type: "walk"; by: [number, number]; jump: boolean }
  | { type: "go"; to: [number, number, number] }
  | { type: "strike" | "shoot"; target?: number }
  | { type: "travel"; place: number }
  | { type: "stand" | "restart" };

export function readSnapshot(bytes: ArrayBuffer): Snapshot {
  const view = new DataView(bytes);
  const [header, ...records] = Array.from(
    { length: bytes.byteLength / RECORD_BYTES },
    (_, index) => {
      const field = (i: number): number => view.getInt16(index * RECORD_BYTES + 2 * i, true);
      const at = { x: field(4), y: field(5), z: field(6) };
      return [field(0), field(1), field(2), field(3), at] as const;
    },
  );
  const [, rules, actorCount] = header;
  return {
    type: "snapshot",
    rules: RULES[rules],
    actors: records.slice(0, actorCount).map(([id, kind, state, health, at]) => ({
      id,
      kind: KINDS[kind],
      state: STATES[state],
      health,
      at,
    })),
    events: records.slice(actorCount).map(([type, who, whom, damage, at]) => ({
      type: EVENTS[type],
      who,
      whom,
      damage,
      at: at.z === NO_Z ? { x: at.x, y: at.y } : at,
    })),
  };
}

export interface Connection {
  send: (request: Request) => void;
  /** Nothing more is heard after this. */
  close: () => void;
}

export function connect(name: string, hear: (news: News) => void): Connection {
  const socket = new WebSocket(location.origin.replace(/^http/, "ws"), "arena");
  const send = (request: Request): void => {
    if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(request));
  };
  const close = (): void => {
    clearInterval(watchdog);
    socket.onmessage = socket.onclose = null;
    socket.close();
  };
  const end = (reason: string): void => {
    close();
    hear({ type: "closed", reason: reason || "the server does not answer" });
  };
  // Counted, and not read from a clock, so that a page that was busy does not blame the server.
  let silentSeconds = 0;
  const watchdog = setInterval(() => {
    if (++silentSeconds > SILENT_SECONDS.hangUp) end("");
    else if (silentSeconds > SILENT_SECONDS.warn) hear({ type: "silence" });
  }, 1000);

  socket.binaryType = "arraybuffer";
  socket.onopen = () => {
    send({ type: "join", name });
  };
  socket.onmessage = ({ data }: MessageEvent<string | ArrayBuffer>) => {
    silentSeconds = 0;
    hear(typeof data === "string" ? (JSON.parse(data) as News) : readSnapshot(data));
  };
  socket.onclose = ({ reason }) => {
    end(reason);
  };
  return { send, close };
}
