// One open map: ties the controls, the answers and the picture to one state.
import type { Point } from "ledge";
import type { Camera, Ray } from "three";
import { Daylight, Terrain } from "../terrain/index.js";
import type { Struck } from "../terrain/index.js";
import { AreaTour } from "./areas.js";
import { Asker, requestLines } from "./ask.js";
import type { Answers } from "./ask.js";
import { Cards } from "./cards.js";
import type { Topic } from "./cards.js";
import { characterControls } from "./characters.js";
import { Cursor } from "./cursor.js";
import { byId, copy, dismiss, reason, tell } from "./dom.js";
import { addDoor, doorAt, doorNear, showDoors, toggleDoor } from "./doors.js";
import { TOOLS, obeyKey } from "./keys.js";
import type { Tool } from "./keys.js";
import type { Level } from "./level.js";
import { Marks } from "./marks.js";
import type { Stage, StageListener } from "./stage.js";
import { MAX_RADIUS, OVERLAYS, checkState, firstQuestion, toLink } from "./state.js";
import type { Character, Question, State } from "./state.js";
import { Widgets } from "./widgets.js";
import * as words from "./words.js";

/** Browsers limit how often the address may change. */
const LINK_DELAY_MS = 300;
const VISIT_FROM_CELLS = 45;
const HINT = "Click to place. Drag to orbit, right-drag to pan, scroll to zoom.";

export class Inspector implements StageListener {
  readonly #terrain: Terrain;
  readonly #daylight: Daylight;
  readonly #marks: Marks;
  readonly #asker: Asker;
  readonly #cursor: Cursor;
  readonly #tour = new AreaTour((floor) => {
    this.#visit(floor);
  });
  readonly #cards = new Cards((topic) => {
    this.#copyRequest(topic);
  }, this.#tour.element);
  readonly #widgets = new Widgets(() => {
    this.#changed();
  });
  #question: Question;
  #tool: Tool = "Place A";
  #answered = false;
  #answers: Answers | undefined;
  #linkTimer = 0;

  constructor(
    private readonly stage: Stage,
    readonly level: Level,
  ) {
    this.#terrain = new Terrain(level);
    this.#daylight = new Daylight(this.#terrain);
    this.#marks = new Marks(level, this.#terrain);
    this.#asker = new Asker(level);
    this.#cursor = new Cursor(level, this.#terrain);
    this.#question = firstQuestion(level.map, level.info().min);
    stage.scene.add(this.#terrain.object, this.#daylight, this.#marks.object, this.#cursor.object);
    stage.show({ top: false, ...stage.overview(this.#terrain.bounds) }, this.#terrain.bounds);
    stage.listener = this;
    this.#describeMap();
    this.#addControls();
    this.#setQuestion(this.#question);
  }

  dispose(): void {
    clearTimeout(this.#linkTimer);
    this.stage.listener = undefined;
    for (const part of [this.#cursor, this.#marks, this.#daylight, this.#terrain]) part.dispose();
    this.level.close();
  }

  get state(): State {
    const { cut } = this.#terrain;
    const view = { ...this.stage.view, cut: cut === Infinity ? null : cut };
    return { map: this.level.hash, name: this.level.name, question: this.#question, view };
  }

  /** The page's address, with the question and the view as they are now. */
  get link(): string {
    return new URL(toLink(this.state), location.href).href;
  }

  /** Throws if the state, from a link made for this map, makes no sense. */
  follow(state: State): void {
    checkState(state, this.level.map);
    this.#restore(state);
  }

  /** Leaves the page's address alone until something changes. */
  keepAddress(): void {
    clearTimeout(this.#linkTimer);
  }

  /** Goes on from where one was in an earlier bake of this level, with the doors as baked. */
  resume({ question, view }: State): void {
    const [a, b] = [question.a, question.b].map((character): Character => {
      const floor = this.level.map.floor(character.at, character.body);
      return floor.ok ? { ...character, at: floor.at } : character;
    });
    // On a map with other heights, the old cut and camera could show nothing.
    const { bounds } = this.#terrain;
    const { min, max } = this.level.info();
    const cut =
      view.cut !== null && view.cut < max && view.cut >= Math.max(min, Math.min(a.at.z, b.at.z))
        ? view.cut
        : null;
    const inSight = view.target[1] >= bounds.min.y && view.target[1] <= bounds.max.y;
    this.#restore({
      question: { ...question, a, b, opened: [], added: [] },
      view: { ...view, ...(inSight ? {} : this.stage.overview(bounds)), cut },
    });
  }

  #restore({ question, view }: Pick<State, "question" | "view">): void {
    this.#setQuestion(question);
    this.#terrain.cut = view.cut ?? Infinity;
    this.stage.show(view, this.#terrain.bounds);
    this.#changed();
  }

  swap(): void {
    const { a, b } = this.#question;
    this.#setQuestion({ ...this.#question, a: b, b: a });
  }

  prepare(camera: Camera): boolean {
    if (!this.#answered) this.#answer();
    if (this.#terrain.update(camera)) this.stage.terrainChanged();
    byId("triangles").textContent = words.count(this.#terrain.triangles, "triangle");
    this.#describeCell();
    return !this.#terrain.complete;
  }

  moved(): void {
    clearTimeout(this.#linkTimer);
    this.#linkTimer = window.setTimeout(() => {
      history.replaceState(null, "", this.link);
    }, LINK_DELAY_MS);
  }

  hovered(): void {
    if (this.#cursor.at && this.stage.pointerRay) {
      this.#cursor.at = undefined;
      this.stage.redraw();
    }
    this.#describeCell();
  }

  #describeCell(): void {
    const ray = this.stage.pointerRay;
    const cell = this.#cursor.at ?? (ray && this.#terrain.pick(ray));
    const cursor = this.#cursor.at ? `At height ${this.#cursor.at.z}. ` : "";
    const text = cell ? cursor + words.column(this.level.map, cell, this.level.links()) : HINT;
    if (byId("hover").textContent !== text) byId("hover").textContent = text;
  }

  clicked(ray: Ray): void {
    const inside = this.#terrain.pick(ray);
    if (!inside) return;
    const door = this.#tool === "Door" ? doorAt(this.level, this.#question, inside) : undefined;
    this.#use(this.#tool, inside, door);
  }

  pressed(key: KeyboardEvent): boolean {
    const [cursor, { stage, level }] = [this.#cursor, this];
    const at = cursor.at ?? this.#question.a.at;
    const point = (to: Point): void => {
      cursor.at = to;
      stage.lookAt(this.#terrain.position(to));
    };
    const use = (tool: Tool): void => {
      point(at);
      const door =
        tool === "Door" ? doorNear(level, this.#question, at, level.cellSize) : undefined;
      this.#use(tool, at, door);
    };
    return obeyKey(key, stage, {
      move: (dx, dy) => {
        point(cursor.beside(at, dx, dy));
      },
      storey: (up) => {
        point(cursor.storey(at, up));
      },
      use: (tool) => {
        use(tool ?? this.#tool);
      },
      camera: (top) => {
        this.#chooseCamera(top);
        this.#changed();
      },
    });
  }

  #use(tool: Tool, inside: Struck, door: string | undefined): void {
    if (door !== undefined) {
      this.#setDoors(toggleDoor(this.#question, door));
      return;
    }
    // The top of a solid that is cut through does not show, so the floor beneath it is meant.
    const top = this.level.map.floor(inside);
    const z =
      top.ok && top.at.z > this.#terrain.cut
        ? this.#cursor.floorsOf(inside).at(-1)
        : top.ok
          ? top.at.z
          : undefined;
    if (z === undefined) {
      const why = top.ok ? "It has no floor below the cut." : "Nothing can stand there.";
      tell(`${words.column(this.level.map, inside)}. ${why}`);
      return;
    }
    const floor = { x: inside.x, y: inside.y, z };
    if (tool === "Door") {
      this.#setDoors(addDoor(this.level, this.#question, floor));
      return;
    }
    const character = this.#question[tool === "Place A" ? "a" : "b"];
    const rest = this.level.map.floor(floor, character.body);
    character.at = rest.ok ? rest.at : floor;
    this.#changed();
  }

  /** Shows a floor from near by, with the cut just low enough to take off any roof over it. */
  #visit(floor: Point): void {
    const roof = this.level.solids(floor.x, floor.y).find(({ bottom }) => bottom > floor.z);
    if (roof) this.#terrain.cut = roof.bottom;
    else if (this.#terrain.cut < floor.z) this.#terrain.cut = Infinity;
    this.#cursor.at = floor;
    this.stage.lookAt(this.#terrain.position(floor), VISIT_FROM_CELLS);
    this.#changed();
  }

  /** Choosing the same camera again brings the whole map back into view. */
  #chooseCamera(top: boolean): void {
    const [{ stage }, { bounds }] = [this, this.#terrain];
    const view = top === stage.view.top ? stage.overview(bounds) : stage.view;
    stage.show({ ...view, top }, bounds);
  }

  #copyRequest(topic: Topic): void {
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
    const mistyped = document.querySelector<HTMLInputElement>("input:invalid");
    if (mistyped) {
      tell(`Nothing was copied. ${mistyped.ariaLabel}: ${mistyped.validationMessage}`, "error");
      return;
    }
    if (!this.#answered) this.#answer();
    const card = this.#answers?.[topic];
    if (card) void copy(requestLines(this.#question, card.request), "the input for ledge query");
  }

  #setDoors(doors: Pick<Question, "opened" | "added">): void {
    try {
      this.#setQuestion({ ...this.#question, ...doors });
    } catch (error) {
      tell(`The door cannot change: ${reason(error)}.`, "error");
    }
  }

  #setQuestion(question: Question): void {
    for (const box of this.level.setDoors(question)) this.#terrain.refresh(box);
    this.#question = question;
    showDoors(this.level, question, (doors) => {
      this.#setDoors(doors);
    });
    this.#changed();
  }

  /** The answers wait for the next frame, so a dragged slider asks once a frame at most. */
  #changed(): void {
    this.#answered = false;
    dismiss();
    this.#widgets.refresh();
    this.stage.redraw();
    this.moved();
  }

  #answer(): void {
    this.#answered = true;
    try {
      const answers = (this.#answers = this.#asker.ask(this.#question));
      this.#cards.show(this.level.map, this.#question, answers);
      this.#tour.floors = answers.overlay?.floors ?? [];
      this.#marks.draw(this.#question, answers);
    } catch (error) {
      this.#answers = undefined;
      this.#cards.clear();
      tell(`The question cannot be answered: ${reason(error)}.`, "error");
    }
  }

  #describeMap(): void {
    const { name, width, height, cellSize, hash } = this.level;
    const { min, max, thin, links } = this.level.info();
    const more =
      thin || links
        ? `${thin.toLocaleString("en")} thin ${thin === 1 ? "box" : "boxes"} and ${words.count(links, "link")}\n`
        : "";
    document.title = `${name} · Ledge inspector`;
    byId("name").textContent = name;
    byId("facts").textContent =
      `${width} × ${height} cells of ${words.count(cellSize, "unit")}\nFloors from ${min} to ${max}\n${more}Hash ${hash}`;
  }

  #addControls(): void {
    const [widgets, terrain, { stage, level }] = [this.#widgets, this.#terrain, this];
    const { min, max } = level.info();
    byId("characters").replaceChildren(
      ...(["a", "b"] as const).map((who) =>
        characterControls(widgets, level, who, () => this.#question[who]),
      ),
    );
    byId("path-controls").replaceChildren(
      widgets.slider(
        "limit",
        { min: 0, max: 10_000, endless: "no limit" },
        {
          get: () => this.#question.path.limit ?? Infinity,
          set: (limit) => (this.#question.path.limit = limit === Infinity ? undefined : limit),
        },
      ),
      widgets.choice("With no way", ["refuse", "nearest"], {
        get: () => (this.#question.path.nearest ? "nearest" : "refuse"),
        set: (chosen) => (this.#question.path.nearest = chosen === "nearest" || undefined),
      }),
    );
    const radius = widgets.slider(
      "cells",
      { min: 0, max: MAX_RADIUS },
      { get: () => this.#question.radius, set: (cells) => (this.#question.radius = cells) },
    );
    byId("overlay-controls").replaceChildren(
      widgets.choice("Overlay", OVERLAYS, {
        get: () => this.#question.overlay,
        set: (overlay) => (this.#question.overlay = overlay),
      }),
      widgets.showIf(radius, () => ["view", "flood"].includes(this.#question.overlay)),
    );
    byId("toolbar").replaceChildren(
      widgets.choice("Click to", TOOLS, {
        get: () => this.#tool,
        set: (tool) => (this.#tool = tool),
      }),
      widgets.choice("Camera", ["Orbit", "Top"], {
        get: () => (stage.view.top ? "Top" : "Orbit"),
        set: (camera) => {
          this.#chooseCamera(camera === "Top");
        },
      }),
      widgets.slider(
        "Cut above",
        { min, max, endless: "none" },
        { get: () => terrain.cut, set: (z) => (terrain.cut = z) },
      ),
    );
  }
}
