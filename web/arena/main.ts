// The arena's client: it draws what the server says, and decides nothing.
import { LedgeMap } from "ledge";
import { connect } from "./connection.js";
import type { Connection, News, Request, Welcome } from "./connection.js";
import { listenToKeys, listenToPointer } from "./controls.js";
import { Crowd } from "./crowd.js";
import * as hud from "./hud.js";
import { Stage } from "./stage.js";

const PATIENCE_MS = 10_000;

const reason = (error: unknown): string => (error instanceof Error ? error.message : String(error));
const hashOf = (map: LedgeMap): string => map.info().hash.toString(16).padStart(16, "0");

async function fetchMap(): Promise<LedgeMap> {
  // Only the reply's start is timed: a large map may take long to come.
  const patience = new AbortController();
  const timer = setTimeout(() => {
    patience.abort(new Error("the server does not answer"));
  }, PATIENCE_MS);
  const reply = await fetch("map.ledge", { signal: patience.signal }).finally(() => {
    clearTimeout(timer);
  });
  if (!reply.ok) throw new Error(`the server has no map (${reply.status})`);
  return LedgeMap.open(await reply.arrayBuffer());
}

/** One player's visits to the server, which may have restarted on another map between them. */
class Visitor {
  #connection: Connection | undefined;

  constructor(private readonly crowd: Crowd) {}

  readonly send = (request: Request): void => this.#connection?.send(request);

  join(): void {
    hud.showDoor("Joining…", false);
    this.#connection = connect(hud.element("name", HTMLInputElement).value, (news) => {
      this.#hear(news);
    });
  }

  #hear(news: News): void {
    const { crowd } = this;
    hud.showSilence(news.type === "silence");
    switch (news.type) {
      case "welcome":
        this.#enter(news);
        break;
      case "name":
        crowd.names.set(news.id, news.name);
        break;
      case "refused":
        hud.showRefusal(news, crowd.stage.map.cellSize);
        break;
      case "snapshot":
        crowd.update(news);
        hud.showRules(news.rules);
        if (crowd.me) hud.showPlayer(crowd.me.actor, news.rules);
        break;
      case "closed":
        crowd.update({ actors: [], events: [] });
        crowd.names.clear();
        hud.showDoor(`Disconnected: ${news.reason}.`);
    }
  }

  #enter(welcome: Welcome): void {
    if (welcome.map !== hashOf(this.crowd.stage.map)) {
      void this.#changeMap(welcome.map);
      return;
    }
    this.crowd.myId = welcome.id;
    hud.showWelcome(welcome, (place) => {
      this.send({ type: "travel", place });
    });
  }

  async #changeMap(hash: string): Promise<void> {
    this.#connection?.close();
    hud.showDoor("Loading the server's new map…", false);
    try {
      this.crowd.stage.replaceMap(await fetchMap());
      if (hashOf(this.crowd.stage.map) === hash) this.join();
      else hud.showDoor("The map's file has changed since the server started. Restart the server.");
    } catch (error) {
      hud.showDoor(`The new map cannot be shown: ${reason(error)}.`);
    }
  }
}

function animate(crowd: Crowd): void {
  let before = performance.now();
  const frame = (): void => {
    const seconds = (performance.now() - before) / 1000;
    before += seconds * 1000;
    crowd.animate(seconds);
    if (crowd.me) {
      crowd.stage.follow(crowd.me.object.position, seconds);
      crowd.stage.keepInSight(crowd.me.object.position, seconds);
    }
    crowd.stage.draw();
    requestAnimationFrame(frame);
  };
  frame();
}

function start(map: LedgeMap): void {
  const canvas = hud.element("view", HTMLCanvasElement);
  const crowd = new Crowd(new Stage(map, canvas, hud.element("labels", HTMLElement)));
  const visitor = new Visitor(crowd);

  listenToKeys(crowd, visitor.send);
  listenToPointer(canvas, crowd, visitor.send);
  for (const rules of hud.ALL_RULES)
    hud.rulesButton(rules).onclick = () => {
      visitor.send({ type: "switch", rules });
      hud.rulesButton(rules).blur(); // or Space, which jumps, would press it again
    };
  hud.element("door", HTMLFormElement).onsubmit = (submitted) => {
    submitted.preventDefault();
    visitor.join();
  };
  animate(crowd);
  hud.showDoor("A 2D server that has learnt about height. Mind the wolves, and the edges.");
}

try {
  start(await fetchMap());
} catch (error) {
  hud.showDoor(`The arena cannot start: ${reason(error)}`, false);
}
