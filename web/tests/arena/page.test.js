import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { launch, watchedPage } from "../browser.js";
import { Client, PLACES, bake, query, startServer, until } from "./support.js";

const VIEWPORT = { width: 720, height: 480 };
/** A player and its weapons on the built-in level, as docs/arena.md gives them. */
const body = { height: 16, step: 8, jump: 14, safe_fall: 24, fatal_fall: 64 };
const SWORD = { shape: "square", range: 8, up: 16, down: 16 };
const BOW = { shape: "cylinder", range: 112, up: 112, down: 128 };

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

const shows = (page, id, text) => page.locator(id).getByText(text, { exact: true }).waitFor();
const standsAt = (page, at) => shows(page, "#position", at.join(", "));
const floorAt = (x, y) => query({ op: "floor", at: [x, y] }).at;

async function play(t, server, name = "Ann") {
  const page = await watchedPage(t, browser, server.url.href, VIEWPORT);
  await page.fill("#name", name);
  await page.click("#join");
  await page.locator(".tag", { hasText: name }).waitFor();
  return page;
}

/** The pixel on a player's chest, once it and the camera have come to rest. */
async function pixelOf(page, name) {
  let before;
  return until(async () => {
    await page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => setTimeout(done, 200))),
    );
    const { x, y, width, height } = await page.locator(".tag", { hasText: name }).boundingBox();
    const now = [Math.round(x + width / 2), Math.round(y + height + 20)];
    const still = String(now) === String(before);
    before = now;
    return still && now;
  });
}

async function switchTo(page, rules) {
  await page.click(`#rules-${rules}`);
  await page.locator(`#rules-${rules}[aria-pressed=true]`).waitFor();
}

test("a click walks to the floor that ledge query finds, and the keys follow the camera", async (t) => {
  const page = await play(t, await startServer(t, ["--start=22,23"]));
  await standsAt(page, floorAt(22, 23));
  const [left, top] = await pixelOf(page, "Ann");
  await page.mouse.move(left + 170, top + 5);
  const pointed = (await page.textContent("#pointer")).split(", ").map(Number);
  assert.deepEqual(pointed, query({ op: "floor", at: pointed }).at);
  assert.ok(pointed[2] > query({ op: "floor", at: [...pointed.slice(0, 2), 0] }).at[2], "bridge");
  await page.mouse.click(left + 170, top + 5);
  await standsAt(page, pointed);

  // A drag of a quarter of the height turns the camera to face west, and is no click.
  await page.mouse.move(300, 330);
  await page.mouse.down();
  await page.mouse.move(300 - VIEWPORT.height / 4, 330);
  await page.mouse.up();
  await page.keyboard.down("w");
  const [x, y] = await until(async () => {
    const at = (await page.textContent("#position")).split(", ").map(Number);
    return String(at) !== String(pointed) && at;
  });
  assert.deepEqual([Math.sign(x - pointed[0]), y], [-1, pointed[1]]);
});

test("a table takes a jump", async (t) => {
  const map = bake(t, { cell_size: 8, ground: [[0, 12]] });
  const move = { from: [0, 0, 0], by: [1, 0], body };
  const page = await play(t, await startServer(t, ["--start=0,0"], map));
  assert.equal(query({ op: "step", ...move }, map).status, "too_high");
  await page.keyboard.press("d");
  await page.locator("#notice", { hasText: "Too high" }).waitFor();
  await page.keyboard.press("Space+d");
  await standsAt(page, query({ op: "step", jump: true, ...move }, map).at);
});

test("the cliff fight comes and goes, and a fall kills", async (t) => {
  const server = await startServer(t, ["--start=16,10"]);
  const bo = await Client.join(server, "Bo");
  const page = await play(t, server);
  const [top, foot] = [floorAt(16, 10), floorAt(17, 10)];
  assert.equal(query({ op: "step", from: top, by: [1, 0], body }).landing, "fatal");
  await page.keyboard.press("d");
  await shows(page, "#log", "Ann died of a fall.");
  await standsAt(page, top);

  await switchTo(page, "2d");
  await shows(page, "#position", "16, 10, no z");
  await bo.go(foot);
  await switchTo(page, "ledge");
  assert.equal(
    query({ op: "attack", from: top, to: foot, body, reach: SWORD }).status,
    "out_of_reach",
  );
  await page.keyboard.press("f");
  await shows(page, "#notice", "Out of reach. The player is 73 units (9.1 cells) below you.");
  assert.deepEqual([bo.me.at, bo.me.health], [foot, 100]);

  await page.keyboard.press("t");
  await until(() => bo.rules === "2d");
  await page.keyboard.press("f");
  await until(() => bo.me.health < 100);
});

test("a hill stops the arrow of a click, but not in 2D", async (t) => {
  const server = await startServer(t, ["--start=45,36"]);
  const bo = await Client.join(server, "Bo");
  const [from, to] = [floorAt(45, 36), floorAt(57, 36)];
  await bo.go(to);
  const page = await play(t, server);
  assert.equal(query({ op: "attack", from, to, body, reach: BOW }).status, "no_sight");
  const pixel = await pixelOf(page, "Bo");
  await page.mouse.click(...pixel);
  await shows(page, "#notice", "Something is in the way.");
  assert.equal(bo.me.health, 100);
  await switchTo(page, "2d");
  await page.mouse.click(...pixel);
  await until(() => bo.me.health < 100);
});

test("a wolf gives up on a perch, and climbs it in 2D", async (t) => {
  const map = bake(t, { cell_size: 8, ground: [[24, 0, 0, 0, 0, 0]] });
  const server = await startServer(t, ["--start=0,0", "--monsters=1"], map);
  const page = await play(t, server);
  await shows(page, "#labels", "gives up");
  assert.equal(await page.getAttribute("#health", "value"), "100");
  await switchTo(page, "2d");
  await page.waitForFunction(() => document.getElementById("health").value < 100);
});

test("the page lists the places, and the glass of the house stops an arrow", async (t) => {
  const page = await play(t, await startServer(t, [PLACES]));
  await page.locator("#place-note", { hasText: "A wolf is in the next cell" }).waitFor();
  await page.getByRole("button", { name: "House" }).click();
  await standsAt(page, floorAt(38, 6));
  await page.keyboard.press("e");
  await page.locator("#notice", { hasText: "Something is in the way." }).waitFor();
  await page.keyboard.press("6");
  await standsAt(page, floorAt(18, 27));
});

test("a roof opens over the player, and the hills beyond stay whole", async (t) => {
  const ground = Array.from({ length: 24 }, () =>
    Array.from({ length: 30 }, (_, x) => (x > 24 ? 60 : 0)),
  );
  const boxes = [{ x: 0, y: 0, w: 20, h: 24, bottom: 24, top: 26 }];
  const page = await play(
    t,
    await startServer(t, ["--start=14,12,0"], bake(t, { cell_size: 8, ground, boxes })),
  );
  const [left, top] = await pixelOf(page, "Ann");
  const heightAt = async (x, y) => {
    await page.mouse.move(x, y);
    return (await page.textContent("#pointer")).split(", ")[2];
  };
  assert.equal(await heightAt(left + 25, top + 20), "0");
  assert.equal(await heightAt(left - 230, top + 100), "26");
  assert.equal(await heightAt(left + 320, top - 60), "60");
});

test("a server that hangs is reported, and one that restarts on another map is followed", async (t) => {
  const server = await startServer(t, ["--start=22,23"]);
  const page = await play(t, server);
  server.signal("SIGSTOP");
  await page.locator("#silence").waitFor();
  server.signal("SIGCONT");
  await page.locator("#silence").waitFor({ state: "hidden" });

  await server.stop();
  await page.locator("#door-note", { hasText: "Disconnected" }).waitFor();
  const map = bake(t, { cell_size: 8, ground: Array(9).fill(Array(9).fill(300)) });
  await startServer(t, [`--port=${server.url.port}`, "--start=4,4"], map);
  await page.click("#join");
  await standsAt(page, [4, 4, 300]);
  const [left, top] = await pixelOf(page, "Ann");
  await page.mouse.move(left + 30, top + 20);
  assert.match(await page.textContent("#pointer"), /, 300$/);
});

test("names stay text, locked rules stay, and a server that stops is reported", async (t) => {
  const server = await startServer(t, ["--lock", "--start=22,23"]);
  const name = "<img src=x>&amp;";
  const other = await Client.join(server, name);
  const page = await play(t, server, "<b>Ann</b>");
  other.send({ type: "restart" });
  await shows(page, "#log", `${name} started again.`);
  await shows(page, "#labels", name);
  assert.equal(await page.locator("img, b").count(), 0);
  assert.ok(await page.isDisabled("#rules-2d"));
  await shows(page, "#rules", "This server has locked its rules.");
  assert.equal(await page.isVisible("#switch-key"), false);
  server.stop();
  await page.locator("#door-note", { hasText: "Disconnected" }).waitFor();
  assert.equal(await page.locator(".tag").count(), 0);
});
