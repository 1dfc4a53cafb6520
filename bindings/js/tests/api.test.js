// The calls that the shared questions leave out, on maps small enough to check by hand.
import assert from "node:assert/strict";
import test from "node:test";
import { Builder, Field, Ground, LedgeMap, Search, Surface, Tables } from "ledge";

const at = (x, y = 0, z = 0) => ({ x, y, z });
const row = (...heights) => LedgeMap.fromHeights(heights, heights.length, 1, 4);
const flat = (side) => LedgeMap.fromHeights(new Int16Array(side * side), side, side, 4);

test("a built map keeps its solids, doors and placement through a file", () => {
  const placement = { origin: [-10.5, 2, 5000.25], cellWidth: 0.5, axes: [1, -3, 2] };
  const box = { x: 1, y: 0, w: 1, h: 1, bottom: 9, top: 12, surface: 3, seeThrough: true };
  const built = new Builder(4, 1, 4)
    .setGround(0, 0, [-2, 0, Ground.wall, Ground.void])
    .setSurface(0, 0, Surface.water)
    .addDoor("\ufefftür", box)
    .setPlacement(placement)
    .build();
  const map = LedgeMap.open(built.save().buffer, { lean: true });
  assert.equal(map.info().hash, built.info().hash);
  assert.deepEqual([map.width, map.height, map.cellSize], [4, 1, 4]);
  assert.deepEqual(map.solids(0, 0), [{ bottom: -Infinity, top: -2, surface: 2 }]);
  assert.deepEqual([map.solids(1, 0).length, map.solids(1, 0, "sight").length], [2, 1]);
  assert.equal(map.solids(2, 0)[0].top, Infinity);
  assert.deepEqual([map.solids(3, 0), map.solids(4, 0)], [[], []]);
  assert.deepEqual(map.floor({ x: 0, y: 0 }).at, at(0, 0, -2));
  assert.deepEqual(map.placement(), placement);
  assert.deepEqual(map.pointToWorld(at(1, 0, 8)).world, [-9.75, 3, 5000]);
  assert.deepEqual(map.worldToPoint([-9.75, 3, 5000]).at, at(1, 0, 8));

  const instance = map.fork();
  map.close();
  instance.openDoor("\ufefftür");
  assert.deepEqual(instance.doors(), [{ name: "\ufefftür", box, open: true }]);
  instance.shutDoor("\ufefftür");
  assert.equal(instance.floor(at(1, 0, 50)).at.z, 12);
});

test("bodies have defaults, and Infinity is no limit", () => {
  assert.deepEqual(row(0).resolveBody({ avoid: [15, 2], drop: Infinity, safeFall: 3 }), {
    ...{ height: 8, eye: 6, step: 4, jump: 0, drop: Infinity, safeFall: 3, fatalFall: Infinity },
    ...{ avoid: [2, 15], openSides: 2, jumpCost: 140, width: 1, directions: 8, diagonalCost: 99 },
    ...{ hurtCost: 700, links: [0], costs: {} },
  });
  const { links, costs } = row(0).resolveBody({ links: [31, 1], costs: { 15: 250 } });
  assert.deepEqual([links, costs], [[1, 31], { 15: 250 }]);
  assert.throws(() => row(0).resolveBody({ costs: new Map([[2, 300]]) }), TypeError);
  assert.throws(() => row(0).resolveBody({ costs: { water: 300 } }), RangeError);
});

test("standing", () => {
  const map = row(0, Ground.wall, Ground.wall, 2);
  assert.equal(map.fits(at(0)).ok, true);
  assert.equal(map.fits(at(0), {}, { x: 0, y: 0, bottom: 4, top: 5 }).status, "no_headroom");
  assert.deepEqual(map.nearestFit(at(2), 3).at, at(3, 0, 2));
  assert.deepEqual(map.nearestFit(at(2), 0), { ok: false, status: "no_room" });
});

test("fighting", () => {
  const map = row(0, 0, 7, 0, 0).fork();
  const targets = [at(1), at(4), at(2, 0, 7)];
  const reach = { range: 40 };
  assert.deepEqual(map.attackMany(at(0), targets, reach).hits, [0, 2]);
  assert.deepEqual(map.attackMany(at(0), targets, reach, { eyes: [6, 30, 6] }).hits, [0, 1, 2]);
  assert.deepEqual(map.attackMany(at(9), targets, reach), {
    ok: false,
    status: "outside",
    hits: [],
  });
  assert.deepEqual(
    [...map.sightMany(Int32Array.of(0, 0, 1, 0, 0, 1), targets.slice(0, 2))],
    [1, 0],
  );
  assert.deepEqual([map.sight(at(0, 0, 7), at(4, 0, 7)), map.sight(at(0), at(4))], [true, false]);
  assert.deepEqual([map.lob(at(0), at(4), 2).ok, map.lob(at(0), at(4), 20).ok], [false, true]);
  assert.equal(map.cover(at(0, 0, 7), at(4)).hidden, 7);
  map.addBox("crate", { x: 1, y: 0, bottom: 0, top: 4 });
  assert.equal(map.attackBox(at(0), "crate", reach).hit.x, 1);
});

test("lines and routes", () => {
  const map = row(9, 9, 0, 0, 0);
  const body = { drop: 2, safeFall: 4 };
  const walked = map.walkLine(at(0, 0, 9), at(4), { body });
  assert.deepEqual(
    [walked.status, walked.at, walked.taken, walked.measure],
    ["too_deep", at(1, 0, 9), 1, 9],
  );
  const pushed = map.pushLine(at(0, 0, 9), { x: 4, y: 0 }, { body });
  assert.deepEqual([pushed.at, pushed.fall, pushed.landing], [at(2), 9, "hurt"]);
  const claimed = map.checkRoute(at(0, 0, 9), [{ x: 1, y: 0 }, at(2), at(4)]);
  assert.deepEqual([claimed.status, claimed.taken], ["not_a_move", 2]);
  assert.deepEqual(map.waypoints(at(2), [at(3), at(4)]).waypoints, [at(4)]);
});

test("searches take tables, scratch and filters", () => {
  const map = flat(40);
  const [tables, search] = [new Tables(map), new Search()];
  assert.equal(map.path(at(0), at(9), { tables, search }).cost, 9 * 70);
  assert.ok(tables.bytes > 0 && search.bytes > 0);
  assert.equal(map.path(at(0), at(9), { filter: ({ x }) => x !== 5 }).status, "unreachable");
  assert.equal(map.walkLine(at(0), at(9), { filter: ({ x }) => x !== 5 }).taken, 4);
  assert.throws(() => map.flood(at(0), Infinity, { search: new Search(2000) }), {
    status: "scratch_full",
  });
  assert.deepEqual(map.randomFloor(at(0), 900, 7), map.randomFloor(at(0), 900, 7n));
  assert.deepEqual(map.randomFloor(at(3), 0, 2n ** 64n - 1n).at, at(3));
});

test("a field leads toward its target and away", () => {
  const field = new Field();
  assert.equal(field.build(row(0, 0, 0, 0, 0), at(0), 210).ok, true);
  assert.deepEqual(field.toward(at(2)), { ok: true, status: "ok", at: at(1), cost: 140 });
  assert.deepEqual(field.away(at(2)).at, at(3));
  assert.equal(field.toward(at(4)).status, "unreachable");
});

test("answers survive the growth of memory", () => {
  const map = flat(600);
  assert.equal(map.flood(at(0), Infinity).floors.length, 600 * 600);
  assert.equal(map.view(at(300, 300, 6), 1024).floors.length, 600 * 600);
});

test("a route takes a ladder, one move at a time", () => {
  const ladder = { from: { x: 1, y: 0 }, to: at(2, 0, 30), kind: 1 };
  const map = new Builder(3, 1, 4).setGround(0, 0, [0, 0, 30]).addLink(ladder).build();
  assert.deepEqual(map.links(), [{ ...ladder, from: at(1), cost: 70, bothWays: false }]);
  const body = { links: [1] };
  const route = map.path(at(0), ladder.to, { body });
  assert.deepEqual(route.moves, ["step", "link"]);
  assert.deepEqual(map.moveTo(...route.steps, { body }).at, ladder.to);
  assert.deepEqual(map.path(at(0), ladder.to, { nearest: true }).steps, [at(1)]);
});

test("a box that a map gives can be added again, and only a fence is see-through", () => {
  const box = { x: 0, y: 0, w: 1, h: 1, bottom: 0, top: 9, surface: 0, seeThrough: false };
  const glass = { ...box, stops: ["bodies", "shots"], side: [1, -1], oneWay: false };
  const map = flat(2).fork();
  map.addBox("glass", { ...glass, y: 1 });
  assert.deepEqual(map.thinBoxes(0, 1), [{ ...glass, y: 1 }]);
  assert.throws(() => map.addBox("both", { ...glass, seeThrough: true }), RangeError);
});

test("saved tables serve only their own map, and scratch gives its memory back", () => {
  const [map, search] = [flat(40), new Search()];
  const saved = new Tables(map).save();
  assert.throws(() => new Tables(flat(41), {}, saved), { status: "stale_tables" });
  assert.throws(() => new Tables(map, {}, saved.subarray(1)), { status: "damaged_tables" });
  assert.equal(map.bodiesShareTables({}, { eye: 1 }), true);
  assert.equal(map.bodiesShareTables({}, { step: 1 }), false);
  map.flood(at(0), Infinity, { search });
  const [work, bytes] = [search.work, search.bytes];
  search.trim();
  assert.ok(work > 0 && search.bytes < bytes);
});
