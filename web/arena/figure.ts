// One character on the screen. The server moves it from cell to cell, and this fills in between.
import type { Point } from "ledge";
import { Box3, Group, MathUtils, Vector3 } from "three";
import { CSS2DObject } from "three/addons/renderers/CSS2DRenderer.js";
import type { Actor } from "./connection.js";
import { addSilhouette, buildModel } from "./models.js";
import type { Model } from "./models.js";
import type { Stage } from "./stage.js";

const STEP_SECONDS = { player: 0.17, wolf: 0.22, archer: 0.27, ogre: 0.37 };
const CLIMB_SECONDS = 0.8;
const SWING_SECONDS = 0.25;
/** A move of more cells than this is a return home, and is not walked. */
const LONGEST_MOVE = 5;

export class Figure {
  readonly object = new Group();
  readonly #model: Model;
  readonly #name = document.createElement("bdi");
  readonly #bar = document.createElement("div");
  readonly #tag: CSS2DObject;
  readonly #from = new Vector3();
  readonly #to = new Vector3();
  #moved = 1;
  #moveSeconds = 1;
  #climbing = false;
  #swung = 1;
  #facing = 0;
  #strides = 0;

  constructor(
    readonly stage: Stage,
    public actor: Actor,
    isOwn: boolean,
  ) {
    this.#model = buildModel(actor.kind, actor.id);
    if (isOwn) addSilhouette(this.#model);
    const tag = document.createElement("div");
    tag.className = actor.kind === "player" ? "tag" : "tag monster";
    this.#bar.className = "bar";
    tag.append(this.#name, this.#bar);
    this.#tag = new CSS2DObject(tag);
    this.#tag.center.set(0.5, 1);
    this.#tag.position.y = this.#model.height + 0.25;
    this.#model.object.rotation.order = "YXZ";
    stage.scene.add(this.object.add(this.#model.object, this.#tag));
    this.#to.copy(this.#spot());
    this.object.position.copy(this.#to);
  }

  get floor(): Point {
    return this.actor.at;
  }

  /** In cells. */
  get width(): number {
    return this.#model.width;
  }

  get chest(): Vector3 {
    return this.object.position.clone().add(new Vector3(0, 0.7 * this.#model.height, 0));
  }

  get bounds(): Box3 {
    const { height } = this.#model;
    const centre = this.object.position.clone().add(new Vector3(0, height / 2, 0));
    return new Box3().setFromCenterAndSize(
      centre,
      new Vector3(this.width + 0.1, height, this.width + 0.1),
    );
  }

  /** A little off the cell's centre, so that several in one cell can be told apart. */
  #spot(): Vector3 {
    const offset = new Vector3().setFromCylindricalCoords(0.16, 2.4 * this.actor.id, 0);
    return this.stage.terrain.position(this.floor).add(offset);
  }

  update(actor: Actor, name: string): void {
    const { x, y, z } = this.actor.at;
    this.actor = actor;
    if (this.#name.textContent !== name) this.#name.textContent = name;
    this.#bar.style.setProperty("--health", `${actor.health}%`);
    this.#tag.visible =
      actor.state !== "dead" && (name !== "" || actor.state === "hunting" || actor.health < 100);
    if (actor.at.x === x && actor.at.y === y && actor.at.z === z) return;

    const cells = Math.hypot(actor.at.x - x, actor.at.y - y);
    this.#to.copy(this.#spot());
    this.#from.copy(cells > LONGEST_MOVE ? this.#to : this.object.position);
    const fall = Math.max(0, this.#from.y - this.#to.y - 1);
    this.#moveSeconds =
      STEP_SECONDS[actor.kind] * MathUtils.clamp(cells, 1, 1.4) + 0.12 * Math.sqrt(fall);
    this.#moved = 0;
    this.#climbing = false;
    if (cells > 0 && cells < 2) this.#facing = Math.atan2(actor.at.x - x, actor.at.y - y);
  }

  /** The move just begun is by a link. */
  climb(): void {
    this.#climbing = true;
    this.#moveSeconds = CLIMB_SECONDS;
  }

  swingAt(target: Vector3): void {
    const { x, z } = this.object.position;
    this.#facing = Math.atan2(target.x - x, target.z - z);
    this.#swung = 0;
  }

  animate(seconds: number): void {
    const moved = (this.#moved = Math.min(1, this.#moved + seconds / this.#moveSeconds));
    this.#swung = Math.min(1, this.#swung + seconds / SWING_SECONDS);
    const { position } = this.object;
    const rise = this.#to.y - this.#from.y;
    position.lerpVectors(this.#from, this.#to, moved);
    if (this.#climbing) {
      // It keeps to the lower cell, where the ladder is, for as long as it can.
      const { y } = position;
      position
        .lerpVectors(this.#from, this.#to, rise > 0 ? moved ** 8 : 1 - (1 - moved) ** 8)
        .setY(y);
    }
    // A jump arcs over the edge, and a fall clears it first.
    else if (Math.abs(rise) > 1)
      position.y += Math.abs(rise) * moved * (1 - moved) * (rise > 0 ? 2 : 1);

    const { object, legs, weapon } = this.#model;
    const ease = 1 - Math.exp(-16 * seconds);
    const turn =
      MathUtils.euclideanModulo(this.#facing - object.rotation.y + Math.PI, 2 * Math.PI) - Math.PI;
    object.rotation.y += turn * ease;
    const dead = this.actor.state === "dead";
    object.rotation.z = MathUtils.lerp(object.rotation.z, dead ? Math.PI / 2 : 0, ease);
    object.position.y = 0.18 * object.rotation.z;
    this.#strides += 16 * seconds;
    legs.forEach((leg, i) => {
      const swing = moved < 1 ? 0.8 * Math.sin(this.#strides + i * Math.PI) : 0;
      leg.rotation.x = MathUtils.lerp(leg.rotation.x, swing, ease);
    });
    weapon.rotation.x = -1.3 * Math.sin(Math.PI * this.#swung);
  }

  remove(): void {
    this.#tag.removeFromParent();
    this.object.removeFromParent();
  }
}
