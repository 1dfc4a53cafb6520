// The merged faces against their plain twin: one square for each side of each unit cube.
import assert from "node:assert/strict";
import { join } from "node:path";
import test from "node:test";
import { buildSync } from "esbuild";
import { PerspectiveCamera, Triangle, Vector3 } from "three";
import { folder, root } from "../browser.js";

const outfile = join(folder, "terrain.mjs");
const entryPoints = [join(root, "web/terrain/index.ts")];
buildSync({ entryPoints, outfile, bundle: true, format: "esm" });
const { Terrain } = await import(outfile);

const [WIDTH, HEIGHT, BASE, SUMMIT] = [60, 50, -2, 9];

function solids(x, y) {
  if (x < 0 || y < 0 || x >= WIDTH || y >= HEIGHT || (x * 7 + y * 3) % 41 === 0) return [];
  const ground = { bottom: -Infinity, top: ((x >> 3) + (y >> 2)) % 4, surface: (x >> 4) % 2 };
  return x % 13 < 5 && y % 9 < 4 ? [ground, { bottom: 6, top: 8, surface: 0 }] : [ground];
}

function plainFaces(cut) {
  const isSolid = (x, z, y) =>
    z >= BASE && z < cut && solids(x, y).some((s) => s.bottom <= z && z < s.top);
  const faces = [];
  for (let i = 0; i < WIDTH * HEIGHT; i++)
    for (let z = BASE; z < SUMMIT; z++) {
      const cube = [i % WIDTH, z, Math.floor(i / WIDTH)];
      if (!isSolid(...cube)) continue;
      for (const axis of [0, 1, 2])
        for (const by of [-1, 1]) {
          const beside = cube.with(axis, cube[axis] + by);
          if (!isSolid(...beside)) faces.push(`${cube} to ${beside}`);
        }
    }
  return faces;
}

function drawnFaces({ attributes: { position } }) {
  const faces = [];
  for (let first = 0; first < position.count; first += 4) {
    const [a, b, c] = [0, 1, 2].map((i) => new Vector3().fromBufferAttribute(position, first + i));
    const out = new Triangle(a, b, c).getNormal(new Vector3());
    const [low, high] = [a.clone().min(c), a.clone().max(c)];
    low.sub(out.clone().clampScalar(0, 1));
    high.sub(out.clone().clampScalar(-1, 0));
    for (let x = low.x; x < high.x; x++)
      for (let z = low.y; z < high.y; z++)
        for (let y = low.z; y < high.z; y++)
          faces.push(`${[x, z, y]} to ${[x + out.x, z + out.y, y + out.z]}`);
  }
  return faces;
}

for (const cut of [Infinity, 7, 2])
  test(`merged faces cover just the open sides, once each, with the cut at ${cut}`, () => {
    const info = () => ({ min: 0, max: 8, version: 1 });
    const terrain = new Terrain({
      width: WIDTH,
      height: HEIGHT,
      cellSize: 1,
      info,
      solids,
      links: () => [],
    });
    terrain.cut = cut;
    while (!terrain.complete) terrain.update(new PerspectiveCamera());
    const drawn = [];
    terrain.object.traverse(({ geometry }) => geometry && drawn.push(...drawnFaces(geometry)));
    assert.deepEqual(drawn.sort(), plainFaces(cut).sort());
    assert.ok(terrain.triangles < drawn.length);
  });
