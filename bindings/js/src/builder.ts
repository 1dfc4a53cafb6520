import * as check from "./check.js";
import { c, call, callAlone, succeed } from "./core.js";
import { MAX_SURFACE } from "./fields.js";
import { Handle, Resource, create } from "./handle.js";
import { LedgeMap } from "./map.js";
import type { Box, Link, MapOptions, Placement } from "./types.js";
import * as write from "./write.js";

/** Makes a map with boxes, surfaces, doors and links. Every cell starts as a void. */
export class Builder extends Handle {
  constructor(width: number, height: number, cellSize: number) {
    const size = [
      check.integer(width, "width"),
      check.integer(height, "height"),
      check.integer(cellSize, "cellSize"),
    ];
    const address = call(() => create((out) => c.ledge_builder_create(...size, out)));
    super(new Resource("Builder", address, c.ledge_builder_destroy));
  }

  #change(change: (builder: number) => number): this {
    callAlone(() => {
      succeed(change(Handle.address(this, "Builder")));
    });
    return this;
  }

  /** Sets the ground of one row, from (x, y) on, to heights, `Ground.wall` or `Ground.void`. */
  setGround(x: number, y: number, heights: Int16Array | readonly number[]): this {
    return this.#change((builder) => {
      const { address, count } = write.heights(heights);
      return c.ledge_builder_set_ground(
        builder,
        check.integer(x, "x"),
        check.integer(y, "y"),
        address,
        count,
      );
    });
  }

  setSurface(x: number, y: number, surface: number): this {
    const paint = check.integer(surface, "surface", 0, MAX_SURFACE);
    return this.#change((builder) =>
      c.ledge_builder_set_surface(builder, check.integer(x, "x"), check.integer(y, "y"), paint),
    );
  }

  addBox(box: Box): this {
    return this.#change((builder) => c.ledge_builder_add_box(builder, write.box(box)));
  }

  /** Adds a box that each instance can open by name. */
  addDoor(name: string, box: Box): this {
    return this.#change((builder) =>
      c.ledge_builder_add_door(builder, write.name(name), write.box(box)),
    );
  }

  addLink(link: Link): this {
    return this.#change((builder) => c.ledge_builder_add_link(builder, write.link(link)));
  }

  setPlacement(placement: Placement): this {
    return this.#change((builder) =>
      c.ledge_builder_set_placement(builder, write.placement(placement)),
    );
  }

  build(options: MapOptions = {}): LedgeMap {
    return LedgeMap.make(options, (settings, out) =>
      c.ledge_builder_build(Handle.address(this, "Builder"), settings, out),
    );
  }
}
