// Works the inspector's page as a user does.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { folder, launch, ledge, root, watchedPage } from "../browser.js";

const browser = await launch();
after(() => browser.close());

export const VALLEY = join(root, "examples/levels/valley.json");
export const VILLAGE = join(root, "examples/levels/village.json");
export const bytesOf = (name) => readFileSync(join(folder, name));

/** Bakes a file, or a scene given as an object. */
export function bake(source, map, ...options) {
  if (typeof source !== "string") writeFileSync(join(folder, "scene.json"), JSON.stringify(source));
  ledge(["bake", typeof source === "string" ? source : "scene.json", "-o", map, ...options]);
  return map;
}

export function pageOf(map) {
  ledge(["inspect", map, "-o", "page.html", "--force"]);
  return pathToFileURL(join(folder, "page.html")).href;
}

export const visit = (t, url) => watchedPage(t, browser, url);

export class User {
  constructor(page, map) {
    Object.assign(this, { page, map });
  }

  static async open(t, map, url = pageOf(map)) {
    const user = new User(await visit(t, url), map);
    await user.page.waitForSelector("#answer-path");
    await user.settle();
    return user;
  }

  settle() {
    return this.page.waitForSelector("#stage[aria-busy=false]");
  }

  async text(selector) {
    await this.settle();
    return this.page.textContent(selector);
  }

  async press(name, within = "body") {
    await this.page.locator(within).getByRole("button", { name, exact: true }).click();
    await this.settle();
  }

  async slide(name, value, within = "#character-a") {
    await this.page.locator(within).getByLabel(name, { exact: true }).fill(String(value));
    await this.settle();
  }

  async type(label, text, within = "body") {
    const input = this.page.locator(within).getByLabel(label, { exact: true });
    await input.fill(text);
    await input.press("Enter");
    await this.settle();
    return input.evaluate((element) => element.validationMessage);
  }

  async place(a, b) {
    assert.equal(await this.type("Place of A", a), "");
    assert.equal(await this.type("Place of B", b), "");
  }

  placeOf(who) {
    return this.page.getByLabel(`Place of ${who}`).inputValue();
  }

  async copy(button, within) {
    await this.press(button, within);
    await this.page.getByText(/^Copied/).waitFor();
    await this.press("Dismiss");
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  async state() {
    return JSON.parse(decodeURIComponent(new URL(await this.copy("Copy link")).hash.slice(1)));
  }

  /** Where a cell is on the screen, in the top view. */
  async pixelOf(x, y) {
    const { target, zoom } = (await this.state()).view;
    const box = await this.page.locator("canvas").boundingBox();
    const scale = (zoom * box.height) / 2;
    return [
      box.x + box.width / 2 + (x + 0.5 - target[0]) * scale,
      box.y + box.height / 2 + (y + 0.5 - target[2]) * scale,
    ];
  }

  async click(x, y) {
    await this.page.mouse.click(...(await this.pixelOf(x, y)));
    await this.settle();
  }

  async hover(x, y) {
    await this.page.mouse.move(...(await this.pixelOf(x, y)));
    return this.text("#hover");
  }

  /** Copies an answer's request, and checks its status against what `ledge query` replies. */
  async answer(op) {
    const card = `#answer-${op}`;
    const lines = await this.copy("Copy request", card);
    const parse = (text) => text.trimEnd().split("\n").map(JSON.parse);
    const replies = parse(ledge(["query", this.map], lines));
    const reply = replies.pop();
    for (const change of replies) assert.equal(change.status, "ok");
    assert.equal(await this.text(`${card} .status`), reply.status, lines);
    return { request: parse(lines).pop(), reply, text: await this.text(`${card} p`) };
  }

  async drop(name, bytes) {
    const dataTransfer = await this.page.evaluateHandle(
      ([name, bytes]) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([bytes], name));
        return transfer;
      },
      [name, new Uint8Array(bytes)],
    );
    await this.page.dispatchEvent("#stage", "drop", { dataTransfer });
    await this.page.locator("#name, #message.error:visible").getByText(name).waitFor();
  }

  async triangles() {
    return Number((await this.text("#triangles")).replace(/\D/g, ""));
  }

  /** How many pixels of the picture pass a test of their red, green and blue. */
  async pixels(matches) {
    await this.settle();
    const png = await this.page.locator("canvas").screenshot();
    const rgba = await this.page.evaluate(async (bytes) => {
      const image = await createImageBitmap(new Blob([bytes]));
      const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
      pen.drawImage(image, 0, 0);
      return new Uint8Array(pen.getImageData(0, 0, image.width, image.height).data);
    }, new Uint8Array(png));
    let count = 0;
    for (let i = 0; i < rgba.length; i += 4) if (matches(...rgba.subarray(i, i + 3))) count++;
    return count;
  }
}
