// Looking at maps, changing them, and bad input.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { folder } from "../browser.js";
import { User, VALLEY, bake, bytesOf, pageOf, visit } from "./support.js";

const valley = bake(VALLEY, "valley.ledge");

test("hovering names a cell's floors, and a cut opens the storey below", async (t) => {
  const user = await User.open(t, valley);
  await user.press("Top");
  assert.match(await user.hover(31, 23), /^Cell 31,23: floor 4 \(water\), floor 32 \(surface 3/);
  await user.click(31, 23);
  assert.equal(await user.placeOf("A"), "31,23,32");
  await user.slide("Cut above", 22, "#toolbar");
  await user.click(31, 23);
  assert.equal(await user.placeOf("A"), "31,23,4");
});

test("a click on a cut face stays below the cut, and what the page says keeps up", async (t) => {
  const boxes = [{ x: 1, y: 0, bottom: 20, top: 40 }];
  const user = await User.open(
    t,
    bake({ cell_size: 8, ground: [[0, 0, 50, 0]], boxes }, "cut.ledge"),
  );
  await user.press("Top");
  await user.slide("Cut above", 30, "#toolbar");
  await user.click(1, 0);
  assert.equal(await user.placeOf("A"), "1,0,0");
  await user.click(2, 0);
  assert.match(await user.text("#message-text"), /no floor below the cut/);
  assert.equal(await user.placeOf("A"), "1,0,0");

  await user.press("Door");
  assert.equal(await user.page.isVisible("#message"), false);
  await user.click(3, 0);
  assert.match(await user.text("#hover"), /^Cell 3,0: floor 24/);
  await user.page.mouse.move(5, 5);
  assert.match(await user.text("#hover"), /^Click to place/);

  user.map = bake({ cell_size: 8, ground: [[900, 900, 950, 900]] }, "high.ledge");
  await user.drop(user.map, bytesOf(user.map));
  assert.equal((await user.state()).view.cut, null);
  assert.ok((await user.pixels((r, g, b) => g > b + 30)) > 1000);
});

test("a link to a map that was opened by hand names it, and waits for it", async (t) => {
  const user = await User.open(t, valley);
  const other = bake({ ground: [[0, 0, 0, 0, 0]] }, "other.ledge");
  await user.drop(other, bytesOf(other));
  await user.place("4,0", "1,0");
  await user.page.waitForURL((url) => /"x":4,.*"x":1,/.test(decodeURIComponent(url.hash)));
  for (let again = 0; again < 2; again++) {
    await user.page.reload();
    await user.page.getByText(/for another map: other\.ledge, with the hash \w{16}/).waitFor();
  }
  await user.drop(other, bytesOf(other));
  assert.deepEqual([await user.placeOf("A"), await user.placeOf("B")], ["4,0,0", "1,0,0"]);
});

test("the keys work the cells, the doors and the camera", async (t) => {
  const user = await User.open(t, valley);
  const press = async (...keys) => {
    for (const key of keys) await user.page.keyboard.press(key);
    await user.settle();
  };
  await press("Tab", "Enter");
  assert.ok(await user.page.isVisible("#keys"));
  await user.place("30,23,32", "45,18");
  await user.page.focus("canvas");
  await press("ArrowRight", "b", "PageDown", "a");
  assert.deepEqual([await user.placeOf("A"), await user.placeOf("B")], ["31,23,4", "31,23,32"]);
  assert.match(await user.text("#hover"), /^At height 4\. Cell 31,23/);

  await press(...Array(15).fill("ArrowRight"), ...Array(5).fill("ArrowUp"), "d");
  const before = await user.state();
  assert.deepEqual(before.question.opened, ["gate"]);
  await user.page.focus("canvas");
  await press("d", "Shift+ArrowLeft", "+", "t");
  const { question, view } = await user.state();
  assert.deepEqual([question.opened, view.top], [[], true]);
  assert.ok(view.offset[0] < 0.5 * before.view.offset[0] && view.zoom > before.view.zoom);
});

test("narrow walls show in the view of a whole large map", async (t) => {
  const line = Array.from({ length: 400 }, (_, index) => index);
  const ground = line.map(() => line.map((x) => (x % 40 === 21 ? "#" : 0)));
  const user = await User.open(t, bake({ cell_size: 8, ground }, "walls.ledge"));
  await user.press("Top");
  const isWall = (r, g, b) => Math.abs(r - g) < 12 && b - g < 18 && b >= g && r > 70;
  assert.ok((await user.pixels(isWall)) > 3000);
});

test("a dropped map replaces the open one, and a new bake keeps the question", async (t) => {
  const user = await User.open(t, valley);
  user.map = bake({ cell_size: 4, ground: [[0, 0, 30, 0, 0]] }, "rock.ledge");
  await user.drop(user.map, bytesOf(user.map));
  assert.match(await user.text("#facts"), /^5 × 1 cells of 4 units/);
  await user.place("0,0", "4,0");
  assert.deepEqual((await user.answer("sight")).reply.at, [2, 0]);

  user.map = bake({ cell_size: 4, ground: [[1, 0, 0, 0, 2]] }, "flat.ledge");
  await user.page.setInputFiles("#file", join(folder, user.map));
  await user.page.getByRole("heading", { name: user.map }).waitFor();
  assert.deepEqual([await user.placeOf("A"), await user.placeOf("B")], ["0,0,1", "4,0,2"]);
  assert.equal((await user.answer("sight")).reply.status, "ok");
});

test("maps with one cell, no floor or extreme heights are answered", async (t) => {
  const user = await User.open(t, valley);
  const grounds = [[[3]], [["#", "#"]], [[null], [null]], [[-32000, "#", 32000, null]]];
  for (const [index, ground] of grounds.entries()) {
    user.map = bake({ cell_size: 1, ground }, `odd-${index}.ledge`);
    await user.drop(user.map, bytesOf(user.map));
    await user.press("traps");
    assert.equal(await user.page.isVisible("#message"), false, await user.text("#message"));
    for (const op of ["attack", "sight", "path", "traps"]) await user.answer(op);
  }
});

test("a damaged file gets a message, and the open map stays", async (t) => {
  const user = await User.open(t, valley);
  const whole = bytesOf(valley);
  const files = {
    "empty.ledge": [],
    "short.ledge": whole.subarray(0, 1000),
    "flipped.ledge": whole.map((byte, index) => (index === 2000 ? byte ^ 1 : byte)),
    "text.ledge": Buffer.from("not a map ".repeat(100)),
  };
  for (const [name, bytes] of Object.entries(files)) {
    await user.drop(name, bytes);
    assert.match(await user.text("#message-text"), /cannot be shown: (damaged|not a) map: \w/);
  }
  assert.equal(await user.text("#name"), valley);
  assert.equal((await user.answer("path")).reply.status, "ok");
});

test("a damaged page gets a message", async (t) => {
  const url = pageOf(valley);
  const whole = String(bytesOf("page.html"));
  for (const damage of ["AAAA", "!"]) {
    writeFileSync(new URL(url), whole.replace(/id="map"[^>]*>.{40}/, `$&${damage}`));
    const page = await visit(t, url);
    await page.getByText("valley.ledge cannot be shown: this page is damaged").waitFor();
  }
});

test("a bad link or a bad place is explained, and changes nothing", async (t) => {
  const user = await User.open(t, valley);
  const good = await user.state();
  const changed = (part) => JSON.stringify({ ...good, question: { ...good.question, ...part } });
  const links = [
    [JSON.stringify(good).slice(0, 99), "cut short"],
    ["null", "cut short"],
    [JSON.stringify({ map: good.map }), "cut short"],
    [JSON.stringify({ ...good, view: { ...good.view, zoom: 0 } }), "the view"],
    [changed({ a: { ...good.question.a, at: { x: 99, y: 0, z: 0 } } }), "a place"],
    [changed({ b: { ...good.question.b, body: { step: -1 } } }), "body.step"],
    [changed({ path: { limit: -1 } }), "limit"],
    [changed({ opened: ["cellar"] }), "cellar"],
  ];
  for (const [link, cause] of links) {
    await user.page.evaluate((hash) => (location.hash = hash), encodeURIComponent(link));
    await user.page.locator("#message.error:visible").waitFor();
    assert.match(await user.text("#message-text"), RegExp(`^The link cannot be used: .*${cause}`));
    await user.press("Dismiss");
  }
  assert.match(await user.type("Place of A", "64,0"), /from 0,0 to 63,47/);
  assert.match(await user.type("Place of A", "1.5,2"), /whole numbers/);
  assert.match(await user.type("avoid", "lava", "#character-a"), /A surface is/);
  assert.deepEqual(await user.state(), good);
});

test("the names of files and doors stay text", async (t) => {
  const door = `</script><b id=markup>"門'&amp;`;
  const doors = [{ name: door, x: 1, y: 0, bottom: 0, top: 20 }];
  const map = bake({ ground: [[0, 0, 0]], doors }, `"><img id=markup src=x> $& <!-- é.ledge`);
  const user = await User.open(t, map);
  assert.equal(await user.text("#name"), map);
  assert.equal(await user.text("#doors bdi"), door);
  await user.place("0,0", "2,0");
  await user.press("Open");
  assert.equal((await user.answer("path")).reply.status, "ok");
  await user.drop("<i id=markup>.ledge", []);
  assert.equal(await user.page.locator("#markup").count(), 0);
});

test("1024 × 1024 hills take few triangles, and gain detail up close", async (t) => {
  const hill = (x, y) => Math.round(90 * Math.sin(x / 37) + 70 * Math.cos(y / 23 + x / 91));
  const line = Array.from({ length: 1024 }, (_, index) => index);
  const ground = line.map((y) => line.map((x) => hill(x, y)));
  const user = await User.open(t, bake({ cell_size: 8, ground }, "hills.ledge"));
  const far = await user.triangles();
  assert.ok(far > 10_000 && far < 200_000, `${far} triangles`);

  const state = await user.state();
  Object.assign(state.view, { target: [512, hill(512, 512) / 8, 512], offset: [5, 50, 20] });
  await user.page.evaluate((hash) => (location.hash = hash), JSON.stringify(state));
  await user.page.getByText(`${far.toLocaleString("en")} triangles`).waitFor({ state: "hidden" });
  const near = await user.triangles();
  assert.ok(near > far && near < 1024 * 1024, `${near} triangles`);

  await user.place("3,5", "1020,1000");
  const { reply, text } = await user.answer("path");
  assert.ok(text.includes(`at a cost of ${reply.cost}.`), text);
});
