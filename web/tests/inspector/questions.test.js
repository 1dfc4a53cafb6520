// Each answer on the page is held against `ledge query`.
import assert from "node:assert/strict";
import test from "node:test";
import { ledge } from "../browser.js";
import { User, VALLEY, VILLAGE, bake } from "./support.js";

const valley = bake(VALLEY, "valley.ledge");
const has = (text, part) => assert.ok(text.includes(part), `"${text}" lacks "${part}"`);

test("clicks place two characters, and a hill blocks their sight", async (t) => {
  const user = await User.open(t, valley);
  const isRed = (r, g, b) => r > 200 && g < 100 && b < 110;
  await user.press("Top");
  assert.equal(await user.pixels(isRed), 0);
  await user.click(42, 36);
  await user.press("Place B");
  await user.click(60, 36);
  assert.match(await user.placeOf("A"), /^42,36,/);
  assert.match(await user.placeOf("B"), /^60,36,/);

  const { request, reply, text } = await user.answer("sight");
  assert.deepEqual([request.from[0], request.to[0], reply.status], [42, 60, "no_sight"]);
  has(text, `Cell ${reply.at} blocks`);
  has(text, `meets it at ${reply.z}.`);
  assert.ok((await user.pixels(isRed)) > 50);
  assert.match(await user.page.getAttribute('svg path[fill="#ff3d4a"]', "d"), /^M\d/);

  assert.equal((await user.answer("attack")).reply.status, "out_of_reach");
  has((await user.answer("reach")).text, "144 across");
  await user.slide("range", 200);
  assert.equal((await user.answer("reach")).reply.status, "ok");
  assert.equal((await user.answer("attack")).reply.status, "no_sight");
});

test("each shape of reach, and each slider of a body, reaches the request", async (t) => {
  const user = await User.open(t, valley);
  const body = { height: 20, eye: 15, step: 6, jump: 14, drop: 40, safe_fall: 9, fatal_fall: 50 };
  Object.assign(body, { open_sides: 1, jump_cost: 33, diagonal_cost: 120, hurt_cost: 5, width: 2 });
  await user.page.locator("#character-a").getByText("Corners and costs").click();
  for (const [name, value] of Object.entries(body)) await user.slide(name, value);
  await user.type("avoid", "water 5", "#character-a");
  await user.type("links", "1, 3", "#character-a");
  await user.type("costs", "water: 300 4=150", "#character-a");
  await user.press("4 directions", "#character-a");
  Object.assign(body, { avoid: [2, 5], links: [1, 3], costs: { 2: 300, 4: 150 }, directions: 4 });
  assert.deepEqual((await user.answer("path")).request.body, body);
  await user.slide("width", 1);

  await user.place("22,38", "23,38");
  await user.press("square", "#character-a");
  await user.slide("up", 1);
  const { request, reply } = await user.answer("reach");
  assert.deepEqual(request.reach, { shape: "square", range: 64, up: 1 });
  assert.equal(reply.status, "out_of_reach");
  await user.press("sphere", "#character-a");
  assert.equal((await user.answer("reach")).reply.status, "ok");
});

test("a path shows its jumps and drops, and a dead end says why", async (t) => {
  const user = await User.open(t, valley);
  await user.place("22,23", "52,18");
  const refused = await user.answer("path");
  assert.equal(refused.reply.status, "unreachable");
  has(refused.text, "the rise is 12");

  await user.slide("jump", 14);
  const { reply, text } = await user.answer("path");
  has(text, `${reply.steps.length} moves`);
  has(text, `at a cost of ${reply.cost}.`);
  const onTable = reply.steps.find((step, i) => i > 0 && step[2] - reply.steps[i - 1][2] === 12);
  has(text, `jump 12 to ${onTable}`);
  has(await user.text("#labels"), "jump 12");

  await user.press("Swap A and B");
  await user.slide("safe_fall", 5);
  assert.match((await user.answer("path")).text, /drop 12 to \S+, which hurts/);
});

test("the reason for unreachable is the command's own", async (t) => {
  const user = await User.open(t, valley);
  await user.slide("height", 26);
  const reasons = [
    ["19,14", "31,23,4", /ceiling/],
    ["4,43", "22,23", /would mend it/],
  ];
  for (const [from, to, cause] of reasons) {
    await user.place(from, to);
    const [, why] = /^There is no way: (.*)\.$/.exec((await user.answer("path")).text);
    assert.match(why, cause);
    assert.throws(
      () => ledge(["path", valley, from, to, "--body", "height=26"]),
      ({ stdout }) => stdout.includes(why),
    );
  }
});

test("a path lists every fall that hurts, however late or small", async (t) => {
  const ground = [[...Array.from({ length: 9 }, (_, x) => 400 - 10 * x), 280, 275]];
  const user = await User.open(t, bake({ cell_size: 8, ground }, "stairs.ledge"));
  await user.place("0,0", "10,0");
  await user.slide("safe_fall", 20);
  assert.match((await user.answer("path")).text, /1 fall hurts[^]*drop 40 to 9,0,280, which hurts/);
  await user.slide("safe_fall", 4);
  assert.match(
    (await user.answer("path")).text,
    /10 falls hurt[^]*drop 5 to 10,0,275, which hurts/,
  );
});

test("a request copied straight after typing a place has that place", async (t) => {
  const user = await User.open(t, valley);
  await user.page.getByLabel("Place of A").fill("3,3");
  assert.deepEqual((await user.answer("path")).request.from, [3, 3, 101]);
  await user.page.getByLabel("Place of A").fill("3,");
  await user.press("Copy request", "#answer-path");
  assert.match(await user.text("#message-text"), /^Nothing was copied\. Place of A/);
});

test("glass, smoke, thin walls, ladders and wide bodies are shown and asked about", async (t) => {
  const user = await User.open(t, bake(VILLAGE, "village.ledge"));
  await user.place("38,6", "38,11");
  assert.equal((await user.answer("sight")).reply.status, "ok");
  has((await user.answer("attack")).text, "though A sees B");
  await user.place("37,6", "37,11");
  has((await user.answer("sight")).text, "a thin box on its border");
  await user.place("40,16", "44,16");
  assert.equal((await user.answer("sight")).reply.status, "no_sight");
  assert.equal((await user.answer("attack")).reply.status, "ok");
  await user.press("Top");
  has(await user.hover(38, 8), "toward 38,9 from 27 to 41 (stops bodies and shots)");
  has(await user.hover(41, 16), "stops sight up to 46");
  has(await user.hover(41, 7), "a link to 40,7,47 (kind 1, cost 280, both ways)");

  await user.place("43,12", "38,6,47");
  assert.equal((await user.answer("path")).reply.status, "unreachable");
  await user.press("nearest");
  const near = await user.answer("path");
  has(near.text, `no nearer to B than ${near.reply.steps.at(-1)}`);
  await user.type("links", "0 1", "#character-a");
  const { reply, text } = await user.answer("path");
  assert.ok(reply.moves.includes("link"));
  has(text, "link to 40,7,47");
  await user.press("refuse");
  await user.slide("limit", reply.cost - 1, "#path-controls");
  assert.equal((await user.answer("path")).reply.status, "too_far");

  await user.slide("range", 8);
  await user.place("39,12", "42,12");
  await user.press("square", "#character-a");
  await user.page.locator("#character-b").getByText("Body and reach").click();
  await user.slide("width", 3);
  assert.equal((await user.answer("attack")).reply.status, "out_of_reach");
  await user.slide("width", 3, "#character-b");
  assert.equal((await user.answer("attack")).reply.status, "ok");
});

test("an overlay leads to each area that it found", async (t) => {
  const ground = [
    [0, -40, 0, 0, 0, 0],
    [0, 0, 0, -40, 0, 0],
    [0, 0, 0, 0, -40, -40],
  ];
  const user = await User.open(t, bake({ cell_size: 8, ground }, "pits.ledge"));
  await user.place("0,0", "0,2");
  await user.press("traps");
  await user.press("Go to next area");
  assert.equal(await user.text("#area"), "Area 1 of 2: 3 floors, from 3,1,-40");
  await user.press("Go to next area");
  assert.equal(await user.text("#area"), "Area 2 of 2: 1 floor, from 1,0,-40");
  assert.deepEqual((await user.state()).view.target, [1.5, -5, 0.5]);
});

test("every overlay is drawn, and has the floors that the command counts", async (t) => {
  const user = await User.open(t, valley);
  await user.slide("jump", 14);
  await user.page.locator("#character-b").getByText("Body and reach").click();
  await user.press("square", "#character-b");
  await user.slide("range", 8, "#character-b");
  await user.slide("up", 16, "#character-b");
  const tints = {
    view: (r, g, b) => r > 180 && g > 195 && b < 120,
    flood: (r, g, b) => r < 110 && g > 175 && b > 160,
    traps: (r, g, b) => r > 150 && g < 100 && b < 100,
    perches: (r, g, b) => r > 150 && g < 130 && b > 170,
  };
  await user.press("Top");
  for (const [op, tint] of Object.entries(tints)) {
    await user.press("none");
    const before = await user.pixels(tint);
    await user.press(op);
    const { reply, text } = await user.answer(op);
    assert.ok(reply.count > 0, op);
    assert.equal(parseInt(text.replace(",", "")), reply.count, op);
    assert.ok((await user.pixels(tint)) > before + 30, op);
  }
});

test("doors open, shut, come and go", async (t) => {
  const user = await User.open(t, valley);
  const sight = async () => (await user.answer("sight")).reply;
  await user.place("44,18", "49,18");
  const { cost } = (await user.answer("path")).reply;
  assert.deepEqual((await sight()).at, [46, 18]);
  await user.press("Open");
  assert.equal((await sight()).status, "ok");
  assert.ok((await user.answer("path")).reply.cost < cost);

  await user.press("Top");
  await user.press("Door");
  const triangles = await user.triangles();
  await user.click(48, 18);
  assert.deepEqual((await sight()).at, [48, 18]);
  assert.ok((await user.triangles()) > triangles);
  await user.click(48, 18);
  assert.equal((await sight()).status, "ok");
  await user.click(47, 18);
  await user.press("Remove");
  assert.equal(await user.triangles(), triangles);
  await user.press("Shut");
  assert.deepEqual((await sight()).at, [46, 18]);
});

test("a link keeps the view and the question", async (t) => {
  const user = await User.open(t, valley);
  await user.place("44,18", "31,23,4");
  await user.slide("jump", 14);
  await user.slide("Cut above", 60, "#toolbar");
  await user.press("Open");
  await user.press("flood");
  const { view } = await user.state();
  await user.page.mouse.move(600, 400);
  await user.page.mouse.down();
  await user.page.mouse.move(700, 430);
  await user.page.mouse.up();
  const state = await user.state();
  assert.notDeepEqual(state.view.offset, view.offset);
  assert.match(await user.placeOf("A"), /^44,18,/); // a drag is no click

  const friend = await User.open(t, valley, await user.copy("Copy link"));
  assert.deepEqual(await friend.state(), state);
  assert.equal(await friend.text("#answers"), await user.text("#answers"));
});
