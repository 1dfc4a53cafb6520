import type { Box, Point } from "ledge";
import { Box3, Frustum, Group, MathUtils, Matrix4, OrthographicCamera, Vector3 } from "three";
import type { Camera, Ray } from "three";
import { Chunk } from "./chunk.js";
import { Columns } from "./columns.js";
import type { TerrainSource } from "./columns.js";
import { opaqueMaterial, seeThroughMaterial } from "./materials.js";
import { CHUNK } from "./mesher.js";
import { Links } from "./links.js";
import { Peephole } from "./peephole.js";
import { pickCell } from "./pick.js";
import type { Struck } from "./pick.js";

/** A map with no more cells than this is always drawn in full. */
const FULL_DETAIL_CELLS = 256 * 256;
/** A chunk gives way to its quarters when one of its samples looks this much of the view high. */
const COARSEST_SAMPLE = 1 / 100;
/** It does so sooner if it has few triangles or the map has few cells, so narrow walls stay narrow. */
const CHEAP = { triangles: 2 * CHUNK * CHUNK, cells: 512 * 512, coarsestSample: 1 / 250 };
/** Building gets as long as the rest of a frame took, within these bounds. */
const BUILD_MS = { least: 12, most: 500 };

/**
 * A map as three.js meshes. One three.js unit is one cell: the map's x is X, its y is Z, and
 * height is Y. Add `object` to a scene, and call `update` before drawing each frame.
 */
export class Terrain {
  readonly object = new Group();
  /** How many triangles `object` holds. */
  triangles = 0;
  /** Whether all of `object` is up to date and in the detail that the camera calls for. */
  complete = false;
  /** Whether no part is ever drawn in less detail for being far away. */
  readonly small: boolean;
  readonly peephole = new Peephole();
  readonly #chunks = new Group();
  readonly #links: Links;
  readonly #columns: Columns;
  readonly #root: Chunk;
  #updatedAt = Infinity;
  readonly #materials = { opaque: opaqueMaterial(), seeThrough: seeThroughMaterial() };

  constructor(readonly map: TerrainSource) {
    this.#columns = new Columns(map);
    this.small = map.width * map.height <= FULL_DETAIL_CELLS;
    let stride = 1;
    while (CHUNK * stride < Math.max(map.width, map.height)) stride *= 2;
    this.#root = new Chunk(this.#columns, { x: 0, y: 0, stride });
    this.#links = new Links(map);
    this.object.add(this.#chunks, this.#links.object);
  }

  /** Lets `peephole` cut the terrain, which makes it slower to draw. */
  usePeephole(): void {
    for (const material of Object.values(this.#materials)) this.peephole.cut(material);
  }

  /** Of all that is drawn, in three.js units. */
  get bounds(): Box3 {
    return this.#root.bounds.clone();
  }

  /** The height above which nothing is drawn or picked, or Infinity. */
  get cut(): number {
    return this.#columns.cut;
  }

  set cut(z: number) {
    if (z === this.#columns.cut) return;
    this.#columns.cut = z;
    this.#links.draw(z);
    this.refresh();
  }

  /** Redraws the cells of a box or door that has come or gone, or else the whole map. */
  refresh(cells?: Pick<Box, "x" | "y" | "w" | "h">): void {
    const { x, y, w = 1, h = 1 } = cells ?? { x: 0, y: 0, w: this.map.width, h: this.map.height };
    this.#root.invalidate(
      new Box3(new Vector3(x, -Infinity, y), new Vector3(x + w, Infinity, y + h)),
    );
  }

  /** Builds what the camera needs, a little each frame on a large map. True if anything changed. */
  update(camera: Camera): boolean {
    const start = performance.now();
    const elsewhere = this.complete ? 0 : start - this.#updatedAt;
    const deadline = start + MathUtils.clamp(elsewhere, BUILD_MS.least, BUILD_MS.most);
    const inView = new Frustum().setFromProjectionMatrix(
      new Matrix4().multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse),
    );
    let built = 0;
    this.complete = true;
    const prepare = (chunk: Chunk): boolean => {
      if (chunk.state === "fresh") return true;
      if (built === 0 || performance.now() < deadline) {
        chunk.build(this.#materials);
        built++;
      } else this.complete = false;
      return chunk.state !== "unbuilt";
    };
    // The chunks that cover this one's square, or nothing if they are not ready.
    const cover = (chunk: Chunk): Chunk[] | undefined => {
      const size = this.#sampleSize(chunk, camera);
      if (chunk.state === "unbuilt" && !prepare(chunk)) return undefined;
      const cheap =
        chunk.triangles < CHEAP.triangles || this.map.width * this.map.height <= CHEAP.cells;
      const coarsest = cheap ? CHEAP.coarsestSample : COARSEST_SAMPLE;
      if (size < coarsest / 2) chunk.forgetDetail();
      const hidden = !this.small && !inView.intersectsBox(chunk.bounds);
      if (hidden || size < coarsest || chunk.square.stride === 1)
        return prepare(chunk) ? [chunk] : undefined;
      const parts = chunk.quarters.map(cover);
      return parts.every((part) => part !== undefined) ? parts.flat() : [chunk];
    };
    const shown = cover(this.#root) ?? [];
    const { children } = this.#chunks;
    const same =
      shown.length === children.length && shown.every((chunk, i) => chunk.object === children[i]);
    if (!same) this.#chunks.clear().add(...shown.map((chunk) => chunk.object));
    this.triangles = shown.reduce((sum, chunk) => sum + chunk.triangles, 0);
    this.#updatedAt = performance.now();
    return built > 0 || !same;
  }

  /** How high a chunk's nearest sample looks, as a share of the view. */
  #sampleSize(chunk: Chunk, camera: Camera): number {
    if (this.small) return Infinity;
    const nearest = chunk.bounds.clampPoint(camera.position, new Vector3());
    const scale = camera.projectionMatrix.elements[5] / 2;
    if (!(camera instanceof OrthographicCamera))
      return (chunk.square.stride * scale) / nearest.distanceTo(camera.position);
    const { x, y } = nearest.project(camera);
    return (chunk.square.stride * scale) / Math.max(1, Math.abs(x), Math.abs(y));
  }

  /** A point inside the first solid that a ray meets. `map.floor` of it is that solid's top. */
  pick(ray: Ray, throughPeephole = true): Struck | undefined {
    return pickCell(this.#columns, ray, (at) => throughPeephole && this.peephole.holds(at));
  }

  /** Where the centre of a cell, at height z, is in the scene. Fractions are welcome. */
  position({ x, y, z }: Point): Vector3 {
    return new Vector3(x + 0.5, z / this.map.cellSize, y + 0.5);
  }

  dispose(): void {
    this.object.removeFromParent();
    this.#root.dispose();
    this.#links.dispose();
    this.#materials.opaque.dispose();
    this.#materials.seeThrough.dispose();
  }
}
