// Puts the question to the core, and pairs each answer with the request that repeats it.
import type { Floors, PathOptions, Point, SearchOptions } from "ledge";
import type { Level } from "./level.js";
import { describeDeadEnd } from "./dead-end.js";
import { describeRoute, legsOf } from "./route.js";
import type { Leg } from "./route.js";
import type { Question } from "./state.js";
import * as words from "./words.js";

export interface Card {
  /** For `ledge query`, but with JavaScript's points and names. */
  request: { op: string } & Record<string, unknown>;
  status: string;
  text: string;
}

export interface Answers {
  reach: Card;
  sight: Card & { eyes: [Point, Point]; hit?: Point };
  attack: Card & { hit?: Point };
  path: Card & { legs: Leg[]; border?: Point };
  overlay?: Card & { floors: Point[] };
}

const STRAIGHT_COST = 70;
/** On a map with more floors than this, searches have a budget, so that the page never hangs. */
const MANY_FLOORS = 2_000_000;
const INT32_MAX = 2 ** 31 - 1;

export class Asker {
  /** The last answer of each op, since searches can be slow and most changes leave them alone. */
  readonly #remembered = new Map<string, { lines: string; card: Card }>();
  readonly #budget: Pick<SearchOptions, "budget">;

  constructor(private readonly level: Level) {
    this.#budget = level.info().floors > MANY_FLOORS ? { budget: MANY_FLOORS } : {};
  }

  ask(question: Question): Answers {
    const { map } = this.level;
    const { a, b } = question;
    const pair = { from: a.at, to: b.at };
    const [ownEye, targetEye] = [a, b].map(({ body }) => map.resolveBody(body).eye);
    const raise = ({ x, y, z }: Point, eye: number): Point => ({
      x,
      y,
      z: Math.min(z + eye, INT32_MAX),
    });
    const [from, to] = [raise(a.at, ownEye), raise(b.at, targetEye)];
    const ray = map.ray(from, to);
    const targetWidth = b.body.width;
    const shot = map.attack(a.at, b.at, a.reach, { body: a.body, targetEye, targetWidth });
    const wide = (a.body.width ?? 1) > 1 || (targetWidth ?? 1) > 1;
    const search = { body: a.body, ...question.path, ...this.#budget };
    return {
      reach: {
        request: { op: "reach", ...pair, reach: a.reach },
        status: map.inReach(a.at, b.at, a.reach) ? "ok" : "out_of_reach",
        text:
          words.reach(map.cellSize, a.at, b.at, a.reach) +
          (wide ? " An attack is measured between the bodies' nearest cells." : ""),
      },
      sight: {
        request: { op: "sight", from, to },
        status: ray.status,
        text: words.sight(map, from, to, ray),
        eyes: [from, to],
        hit: ray.hit,
      },
      attack: {
        request: { op: "attack", ...pair, reach: a.reach, body: a.body, targetEye, targetWidth },
        status: shot.status,
        text: words.attack(shot, ray),
        hit: shot.hit,
      },
      path: this.#remember(question, { op: "path", ...pair, ...search }, () =>
        this.#path(question, search),
      ),
      overlay: this.#overlay(question, from, targetEye),
    };
  }

  #remember<Rest extends Omit<Card, "request">>(
    question: Question,
    request: Card["request"],
    answer: () => Rest,
  ): Card & Rest {
    const lines = requestLines(question, request);
    const last = this.#remembered.get(request.op);
    const card = last?.lines === lines ? (last.card as Card & Rest) : { request, ...answer() };
    this.#remembered.set(request.op, { lines, card });
    return card;
  }

  #path({ a, b }: Question, options: PathOptions): Omit<Answers["path"], "request"> {
    const { map } = this.level;
    const route = map.path(a.at, b.at, options);
    const { status } = route;
    const start = map.land(a.at, a.body);
    const legs = legsOf(map, start.at, route, a.body);
    const moves = words.landing(start) + describeRoute(legs, route.cost);
    switch (status) {
      case "ok":
        return { status, legs, text: moves };
      case "nearest":
        return {
          status,
          legs,
          text: `A gets no nearer to B than ${words.place(route.steps.at(-1) ?? start.at)}. ${moves}`,
        };
      case "budget":
        return { status, legs, text: `${this.#gaveUp()} So far: ${moves}` };
      case "too_far":
        return { status, legs, text: `There is no way that costs ${options.limit} or less.` };
      case "unreachable":
        // Finding the reason can take a flood of the whole map.
        if (this.#budget.budget)
          return {
            status,
            legs,
            text: "There is no way. On a map this large, ask ledge path why.",
          };
        return { status, legs, ...describeDeadEnd(map, a.at, b.at, a.body) };
      default:
        return {
          status,
          legs,
          text:
            words.footing(map, "A", a) ?? words.footing(map, "B", { ...b, body: a.body }) ?? status,
        };
    }
  }

  #gaveUp(): string {
    return `The search stopped after about ${words.count(MANY_FLOORS, "floor")}.`;
  }

  #overlay(question: Question, eye: Point, targetEye: number): Answers["overlay"] {
    const { map } = this.level;
    const { a, b, overlay: op, radius } = question;
    const options = { body: a.body, ...this.#budget };
    const limit = radius * STRAIGHT_COST;
    const card = (request: object, meaning: string, find: () => Floors): Answers["overlay"] =>
      this.#remember(question, { op, ...request }, () => {
        const { ok, status, floors } = find();
        const found = `${words.count(floors.length, "floor")} ${meaning}.`;
        return {
          status,
          floors,
          text: ok ? found : (words.footing(map, "A", a) ?? this.#gaveUp()),
        };
      });
    switch (op) {
      case "none":
        return undefined;
      case "view":
        return card(
          { from: eye, radius, targetEye },
          `within ${words.count(radius, "cell")} on which A would see B`,
          () => map.view(eye, radius, targetEye),
        );
      case "flood":
        return card(
          { from: a.at, limit, ...options },
          `that A can get to at a cost of ${limit}, or ${words.count(radius, "straight step")}`,
          () => map.flood(a.at, limit, options),
        );
      case "traps":
        return card({ from: a.at, ...options }, "that A can get to, and not back from", () =>
          map.traps(a.at, options),
        );
      case "perches":
        return card(
          { from: a.at, player: a.body, monster: b.body, reach: b.reach, ...this.#budget },
          "that A can get to, and that B, starting beside A, cannot attack",
          () => map.perches(a.at, b.body, b.reach, options),
        );
    }
  }
}

export function snakeCase(name: string): string {
  return name.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);
}

function inRequestForm(key: string, value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  if (key === "costs") return value;
  if (key === "from" || key === "to") {
    const { x, y, z } = value as Point;
    return [x, y, z];
  }
  return Object.fromEntries(Object.entries(value).map(([name, field]) => [snakeCase(name), field]));
}

/** The input for `ledge query`: the changes to the doors, and then the request. */
export function requestLines({ opened, added }: Question, request: Card["request"]): string {
  const requests = [
    ...opened.map((name) => ({ op: "open_door", name })),
    ...added.map(({ name, box }) => ({ op: "add_box", name, box })),
    request,
  ];
  return requests.map((each) => `${JSON.stringify(each, inRequestForm)}\n`).join("");
}
