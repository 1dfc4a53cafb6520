// Answers the shared questions, in Node or in a browser.
import { Field, Ground, LedgeError, LedgeMap, Tables } from "ledge";

// generated: keys
const POINTS = ["from", "at", "to"];
const POINT_LISTS = ["steps", "targets", "monsters", "blocked"];
// end of keys

const point = ([x, y, z]) => ({ x, y, z });
const camelCase = (key) => key.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
const snakeCase = (key) => key.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);

function convert(value, rename, leaf = () => undefined) {
  const converted = leaf(value);
  if (converted !== undefined) return converted;
  if (Array.isArray(value)) return value.map((item) => convert(item, rename, leaf));
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [rename(key), convert(item, rename, leaf)]),
  );
}

function replyValue(value) {
  if (typeof value === "bigint") return value.toString(16).padStart(16, "0");
  return Object.keys(value ?? {}).join() === "x,y,z" ? Object.values(value) : undefined;
}

const shot = ({ status, hit }) => ({ status, at: hit && [hit.x, hit.y], z: hit?.z });
const counted = (answer) => ({ ...answer, count: answer.floors.length });

function path(map, { from, to, reach, waypoints, brief, ...options }) {
  if (brief) options.tables = new Tables(map, options.body, new Tables(map, options.body).save());
  const route = reach ? map.pathToAttack(from, to, reach, options) : map.path(from, to, options);
  if (!waypoints) return route;
  const { body, filter } = options;
  return {
    ...map.waypoints(map.floor(from, body).at ?? from, route.steps, { body, filter }),
    ...route,
  };
}

function field(map, { to, limit, monsters, ...options }) {
  const built = new Field();
  const { status } = built.build(map, to, limit, options);
  if (status !== "ok" && status !== "budget") return { status };
  const moves = monsters.map((monster) => {
    const floor = map.floor(monster, options.body);
    const toward = floor.ok ? built.toward(floor.at) : floor;
    if (!toward.ok) return { status: toward.status };
    return { status: "ok", cost: toward.cost, toward: toward.at, away: built.away(floor.at).at };
  });
  return { status, moves };
}

const opsOn = (map) => ({
  info: () => ({ ...map.info(), doors: map.doors(), links: map.links() }),
  solids: ({ at, stops }) =>
    map.floor(at).status === "outside"
      ? map.floor(at)
      : { solids: map.solids(at.x, at.y, stops), thin: map.thinBoxes(at.x, at.y) },
  to_world: ({ at }) => map.pointToWorld(at),
  from_world: ({ world }) => map.worldToPoint(world),
  add_box: ({ name, box }) => map.addBox(name, box),
  remove_box: ({ name }) => map.removeBox(name),
  open_door: ({ name }) => map.openDoor(name),
  shut_door: ({ name }) => map.shutDoor(name),
  set_cells: ({ ground, surface, ...area }) =>
    map.setCells(area, ground === "#" ? Ground.wall : (ground ?? Ground.void), surface),
  restore_cells: (area) => map.restoreCells(area),
  reach: ({ from, to, reach }) => ({
    status: map.inReach(from, to, reach) ? "ok" : "out_of_reach",
  }),
  sight: ({ from, to, stepped }) => {
    if (stepped) return shot(map.sightStepped(from, to));
    return map.sight(from, to) ? {} : shot(map.ray(from, to));
  },
  lob: ({ from, to, apex }) => shot(map.lob(from, to, apex)),
  attack: ({ from, to, reach, ...options }) => shot(map.attack(from, to, reach, options)),
  attack_box: ({ from, name, reach, body }) => {
    const answer = map.attackBox(from, name, reach, body);
    return { ...shot(answer), struck: answer.hit };
  },
  attack_many: ({ from, targets, reach, ...options }) =>
    map.attackMany(from, targets, reach, options),
  view: ({ from, radius, targetEye }) => counted(map.view(from, radius, targetEye)),
  cover: ({ from, to, body }) => ({ ...map.cover(from, to, body), ...map.resolveBody(body) }),
  floor: ({ at, body }) => ({ ...map.surface(at, body), ...map.floor(at, body) }),
  land: ({ at, body }) => map.land(at, body),
  move_to: ({ from, to, ...options }) => map.moveTo(from, to, options),
  moves: ({ from, body }) => map.moves(from, body),
  fits: ({ at, body, box }) => map.fits(at, body, box),
  nearest_fit: ({ at, radius, body }) => map.nearestFit(at, radius, body),
  step: ({ from, by, body, jump }) => map[jump ? "jump" : "step"](from, ...by, body),
  walk_line: ({ from, to, ...options }) => map.walkLine(from, to, options),
  push_line: ({ from, to, ...options }) => map.pushLine(from, to, options),
  check_route: ({ from, steps, ...options }) => map.checkRoute(from, steps, options),
  path: (request) => path(map, request),
  flood: ({ from, limit, ...options }) => counted(map.flood(from, limit, options)),
  random_floor: ({ from, limit, seed, ...options }) => map.randomFloor(from, limit, seed, options),
  field: (request) => field(map, request),
  traps: ({ from, ...options }) => counted(map.traps(from, options)),
  perches: ({ from, player, monster = {}, reach, budget }) =>
    counted(map.perches(from, monster, reach, { body: player, budget })),
});

function answer(ops, line) {
  const question = convert(JSON.parse(line), camelCase);
  for (const key of POINTS) if (key in question) question[key] = point(question[key]);
  for (const key of POINT_LISTS) if (key in question) question[key] = question[key].map(point);
  const { op, blocked, ...request } = question;
  if (blocked)
    request.filter = ({ x, y, z }) => !blocked.some((b) => b.x === x && b.y === y && b.z === z);
  try {
    return convert({ status: "ok", ...ops[op](request) }, snakeCase, replyValue);
  } catch (error) {
    if (error instanceof LedgeError || error instanceof RangeError)
      return { status: "bad_request" };
    throw error;
  }
}

/** Takes the bytes of map.ledge and the text of questions.jsonl, and gives a reply a line. */
export function answerAll(bytes, questions) {
  const ops = opsOn(LedgeMap.open(bytes).fork());
  const lines = questions.trimEnd().split("\n");
  return lines.map((line) => `${JSON.stringify(answer(ops, line))}\n`).join("");
}
