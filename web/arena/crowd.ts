// Keeps the figures on the stage in step with the server's snapshots.
import type { Ray } from "three";
import type { GameEvent, Snapshot } from "./connection.js";
import { Effects } from "./effects.js";
import { Figure } from "./figure.js";
import { log } from "./hud.js";
import type { Stage } from "./stage.js";

const STRANGERS = { player: "Someone", wolf: "A wolf", archer: "An archer", ogre: "An ogre" };

export class Crowd {
  readonly names = new Map<number, string>();
  myId = -1;
  readonly #figures = new Map<number, Figure>();
  readonly #effects: Effects;

  constructor(readonly stage: Stage) {
    this.#effects = new Effects(stage.scene);
  }

  get me(): Figure | undefined {
    return this.#figures.get(this.myId);
  }

  update({ actors, events }: Pick<Snapshot, "actors" | "events">): void {
    const present = new Set(actors.map((actor) => actor.id));
    for (const [id, figure] of this.#figures) {
      if (present.has(id)) continue;
      figure.remove();
      this.#figures.delete(id);
    }
    for (const actor of actors) {
      const figure =
        this.#figures.get(actor.id) ?? new Figure(this.stage, actor, actor.id === this.myId);
      this.#figures.set(actor.id, figure);
      figure.update(actor, this.names.get(actor.id) ?? "");
    }
    const fallen = new Set(events.filter(({ type }) => type === "fell").map(({ whom }) => whom));
    for (const event of events) this.#show(event, fallen.has(event.whom));
  }

  #show({ type, damage, at, ...ids }: GameEvent, fell: boolean): void {
    const [who, whom] = [this.#figures.get(ids.who), this.#figures.get(ids.whom)];
    if (!who || !whom) return;
    if (type === "struck" || type === "shot" || type === "blocked") who.swingAt(whom.chest);
    if (type === "struck" || type === "shot") this.#effects.remark(`−${damage}`, whom.chest);
    if (type === "shot") this.#effects.arrow(who.chest, whom.chest, false);
    if (type === "blocked") {
      const stop = this.stage.terrain.position({ ...at, z: at.z ?? 0 });
      this.#effects.arrow(who.chest, at.z === undefined ? stop.setY(who.chest.y) : stop, true);
    }
    if (type === "fell")
      this.#effects.remark(`fall −${damage}`, this.stage.terrain.position(whom.floor));
    if (type === "climbed") who.climb();
    if (type === "gave up") this.#effects.remark("gives up", who.chest);
    if (type === "died") log(this.#obituary(who, whom, fell));
  }

  #obituary(killer: Figure, victim: Figure, fell: boolean): string[] {
    const name = ({ actor }: Figure): string => this.names.get(actor.id) ?? STRANGERS[actor.kind];
    if (killer === victim) return [name(victim), fell ? " died of a fall." : " started again."];
    const prey = this.names.get(victim.actor.id) ?? name(victim).toLowerCase();
    return fell
      ? [name(killer), " knocked ", prey, " off a ledge."]
      : [name(killer), " killed ", prey, "."];
  }

  /** The nearest living character on a ray, other than the player's own. */
  pick(ray: Ray): Figure | undefined {
    const range = (figure: Figure): number => figure.chest.distanceTo(ray.origin);
    return [...this.#figures.values()]
      .filter((figure) => figure !== this.me && figure.actor.state !== "dead")
      .filter((figure) => ray.intersectsBox(figure.bounds))
      .sort((a, b) => range(a) - range(b))
      .at(0);
  }

  animate(seconds: number): void {
    for (const figure of this.#figures.values()) figure.animate(seconds);
    this.#effects.animate();
  }
}
