import { Box3, Group, Mesh, Vector3 } from "three";
import type { BufferGeometry, Material } from "three";
import type { Column, Columns } from "./columns.js";
import { CHUNK, Mesher } from "./mesher.js";
import type { Square } from "./mesher.js";
import { addPanels, panelsIn } from "./panels.js";

/** A square of the map, and the four squares that show it in twice the detail. */
export class Chunk {
  readonly object = new Group();
  readonly bounds: Box3;
  triangles = 0;
  state: "unbuilt" | "stale" | "fresh" = "unbuilt";
  #geometries: BufferGeometry[] = [];
  #quarters: Chunk[] | undefined;

  constructor(
    private readonly columns: Columns,
    readonly square: Square,
  ) {
    const { x, y, stride } = square;
    const { width, height, cellSize } = columns.map;
    this.bounds = new Box3(
      new Vector3(x, columns.base / cellSize, y),
      new Vector3(
        Math.min(x + CHUNK * stride, width),
        columns.summit / cellSize,
        Math.min(y + CHUNK * stride, height),
      ),
    );
  }

  get quarters(): Chunk[] {
    const { x, y, stride } = this.square;
    const half = (CHUNK * stride) / 2;
    return (this.#quarters ??= [y, y + half]
      .flatMap((top) => [x, x + half].map((left) => ({ x: left, y: top, stride: stride / 2 })))
      .filter((square) => square.x < this.bounds.max.x && square.y < this.bounds.max.z)
      .map((square) => new Chunk(this.columns, square)));
  }

  build(materials: Record<keyof Column, Material>): void {
    this.#free();
    const mesher = new Mesher(this.columns, this.square);
    const panels = panelsIn(this.columns, this.square);
    for (const layer of ["opaque", "seeThrough"] as const) {
      const quads = mesher.faces(layer);
      addPanels(
        quads,
        panels.filter((run) => run.layer === layer),
        this.columns.map.cellSize,
      );
      if (quads.triangles === 0) continue;
      const mesh = new Mesh(quads.geometry(), materials[layer]);
      mesh.castShadow = mesh.receiveShadow = layer === "opaque";
      this.object.add(mesh);
      this.#geometries.push(mesh.geometry);
      this.triangles += quads.triangles;
    }
    this.state = "fresh";
  }

  /** Marks whatever shows a part of `region` for building again. */
  invalidate(region: Box3): void {
    if (!region.intersectsBox(this.bounds)) return;
    if (this.state === "fresh") this.state = "stale";
    for (const quarter of this.#quarters ?? []) quarter.invalidate(region);
  }

  forgetDetail(): void {
    for (const quarter of this.#quarters ?? []) quarter.dispose();
    this.#quarters = undefined;
  }

  dispose(): void {
    this.forgetDetail();
    this.#free();
  }

  #free(): void {
    for (const geometry of this.#geometries) geometry.dispose();
    this.#geometries = [];
    this.object.clear();
    this.triangles = 0;
  }
}
