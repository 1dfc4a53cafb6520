import { BufferAttribute, BufferGeometry } from "three";
import type { Color, Vector3Tuple } from "three";

const FOOT_SHADE = 0.6;
const CORNERS_OF_TRIANGLES = [0, 1, 2, 0, 2, 3];

function grown<Numbers extends Float32Array | Int8Array | Uint8Array>(
  old: Numbers,
  larger: Numbers,
): Numbers {
  larger.set(old);
  return larger;
}

/** Gathers rectangles into one geometry. */
export class Quads {
  #used = 0;
  #positions = new Float32Array(0);
  #normals = new Int8Array(0);
  #colors = new Uint8Array(0);

  /** Twelve numbers, anticlockwise. With `shadeFoot` the first two corners are darker. */
  add(corners: number[], normal: Vector3Tuple, { r, g, b }: Color, shadeFoot = false): void {
    if (this.#used === this.#positions.length) this.#grow(4 * this.#used || 12 * 1024);
    for (let corner = 0; corner < 4; corner++, this.#used += 3) {
      const at = this.#used;
      for (let axis = 0; axis < 3; axis++) {
        this.#positions[at + axis] = corners[3 * corner + axis];
        this.#normals[at + axis] = 127 * normal[axis];
      }
      const scale = 255 * (shadeFoot && corner < 2 ? FOOT_SHADE : 1);
      this.#colors[at] = scale * r;
      this.#colors[at + 1] = scale * g;
      this.#colors[at + 2] = scale * b;
    }
  }

  /** The six faces of a block, between two opposite corners. */
  addBlock(from: Vector3Tuple, to: Vector3Tuple, color: Color): void {
    const [low, high] = [Math.min, Math.max].map((end) => from.map((at, i) => end(at, to[i])));
    for (const axis of [0, 1, 2])
      for (const sign of [-1, 1]) {
        const [u, v] =
          sign > 0 ? [(axis + 1) % 3, (axis + 2) % 3] : [(axis + 2) % 3, (axis + 1) % 3];
        const first = low.with(axis, (sign > 0 ? high : low)[axis]);
        const second = first.with(u, high[u]);
        const normal: Vector3Tuple = [0, 0, 0];
        normal[axis] = sign;
        this.add(
          [...first, ...second, ...second.with(v, high[v]), ...first.with(v, high[v])],
          normal,
          color,
        );
      }
  }

  #grow(length: number): void {
    this.#positions = grown(this.#positions, new Float32Array(length));
    this.#normals = grown(this.#normals, new Int8Array(length));
    this.#colors = grown(this.#colors, new Uint8Array(length));
  }

  get triangles(): number {
    return this.#used / 6;
  }

  geometry(): BufferGeometry {
    const indices = new Uint32Array(3 * this.triangles);
    for (let at = 0; at < indices.length; at++)
      indices[at] = 4 * Math.floor(at / 6) + CORNERS_OF_TRIANGLES[at % 6];
    return new BufferGeometry()
      .setIndex(new BufferAttribute(indices, 1))
      .setAttribute("position", new BufferAttribute(this.#positions.slice(0, this.#used), 3))
      .setAttribute("normal", new BufferAttribute(this.#normals.slice(0, this.#used), 3, true))
      .setAttribute("color", new BufferAttribute(this.#colors.slice(0, this.#used), 3, true));
  }
}
