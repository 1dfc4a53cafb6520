// What there is to say of a path.
import type { Body, LedgeMap, Point, Route } from "ledge";
import * as words from "./words.js";

export interface Leg {
  from: Point;
  to: Point;
  /** The core's kind of move, but a step is called a drop if it falls far, or hurts. */
  kind: "step" | "jump" | "link" | "drop";
  fall: number;
  hurts: boolean;
}

export function legsOf(map: LedgeMap, start: Point, { steps, moves }: Route, body: Body): Leg[] {
  const { step } = map.resolveBody(body);
  return steps.map((to, index) => {
    const from = steps[index - 1] ?? start;
    const { fall, landing } = map.moveTo(from, to, { body });
    const hurts = landing !== "safe";
    return { from, to, fall, hurts, kind: hurts || fall > step ? "drop" : moves[index] };
  });
}

export function legLabel({ from, to, kind, fall }: Leg): string {
  if (kind === "link") return kind;
  return `${kind} ${kind === "drop" ? fall : Math.abs(to.z - from.z)}`;
}

export function describeRoute(legs: Leg[], cost: number): string {
  const of = (kind: Leg["kind"]): string =>
    words.count(legs.filter((leg) => leg.kind === kind).length, kind);
  const hurting = legs.filter(({ hurts }) => hurts).length;
  const harm = hurting
    ? ` ${words.count(hurting, "fall")} ${hurting === 1 ? "hurts" : "hurt"}.`
    : "";
  const notes = legs
    .filter((leg) => leg.kind !== "step")
    .map((leg) => `${legLabel(leg)} to ${words.place(leg.to)}${leg.hurts ? ", which hurts" : ""}`);
  const summary = `${words.count(legs.length, "move")}, with ${of("jump")}, ${of("drop")} and ${of("link")}, at a cost of ${cost}.${harm}`;
  return [summary, ...notes].join("\n");
}
