// Starts the real server on a free loopback port, and plays on it.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import assert from "node:assert/strict";
import WebSocket from "ws";

export const build = resolve(process.env.LEDGE_BUILD ?? "build/release");
export const village = join(build, "examples/arena/village.ledge");

export const PLACES = "--places=examples/arena/places.json";

export function bake(test, scene) {
  const folder = mkdtempSync(join(tmpdir(), "arena-"));
  test.after(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "scene.json"), JSON.stringify(scene));
  execFileSync(join(build, "ledge"), ["bake", "scene.json", "-o", "map.ledge"], { cwd: folder });
  return join(folder, "map.ledge");
}

export function query(request, map = village) {
  const input = JSON.stringify(request) + "\n";
  return JSON.parse(execFileSync(join(build, "ledge"), ["query", map], { input }));
}

/** Waits for `look` to give something, and gives it. */
export async function until(look) {
  for (const end = Date.now() + 30_000; Date.now() < end; await sleep(10)) {
    const found = await look();
    if (found) return found;
  }
  assert.fail(`never came: ${look}`);
}

/** The server refuses an option that is given twice. */
export const unless = (options, given, usual) =>
  options.some((option) => given.test(option)) ? [] : [usual];

/** At the end of the test the server must still be running, and must stop cleanly. */
export async function startServer(test, options = [], map = village) {
  const page = join(build, "arena.html");
  const child = spawn(join(build, "arena"), [
    ...unless(options, /^--port/, "--port=0"),
    ...unless(options, /^--(monsters|places)/, "--monsters=0"),
    "--page",
    page,
    ...options,
    map,
  ]);
  const exited = once(child, "exit");
  const server = {
    log: "",
    stop: () => child.kill() && exited,
    signal: (name) => process.kill(child.pid, name),
  };
  child.stderr.on("data", (text) => (server.log += text));
  test.after(async () => {
    if (!child.killed) for (const signal of ["SIGCONT", "SIGTERM"]) child.kill(signal);
    assert.deepEqual(await exited, [0, null], server.log);
  });
  const [line] = await Promise.race([once(createInterface(child.stdout), "line"), exited]);
  assert.equal(typeof line, "string", server.log);
  server.url = new URL(line.split(" ").at(-1));
  return server;
}

/** Reads the wire as docs/arena.md describes it, and not through the page's code. */
export class Client {
  messages = [];
  actors = [];
  snapshots = 0;

  constructor(server, options) {
    this.socket = new WebSocket(`ws://${server.url.host}/`, "arena", options);
    this.socket.on("error", (error) => (this.error = error));
    this.socket.on("close", (code, reason) => (this.closed = [code, String(reason)]));
    this.socket.on("message", (data, binary) => {
      if (binary) this.#readSnapshot(data);
      else this.messages.push(JSON.parse(data));
    });
  }

  static async open(server, options) {
    const client = new Client(server, options);
    await once(client.socket, "open");
    return client;
  }

  static async join(server, name, options) {
    const client = await Client.open(server, options);
    client.send({ type: "join", name });
    client.id = (await client.next("welcome")).id;
    await until(() => client.me);
    return client;
  }

  #readSnapshot(data) {
    const record = (i) =>
      Array.from({ length: 7 }, (_, field) => data.readInt16LE(14 * i + 2 * field));
    const [, rules, actors, events] = record(0);
    assert.equal(data.length, 14 * (1 + actors + events));
    this.snapshots++;
    this.rules = ["2d", "ledge", "veto"][rules];
    this.actors = Array.from({ length: actors }, (_, i) => {
      const [id, kind, state, health, ...at] = record(1 + i);
      return { id, kind, state, health, at };
    });
  }

  get me() {
    return this.actors.find(({ id }) => id === this.id);
  }

  send(message) {
    this.socket.send(JSON.stringify(message));
  }

  async next(type) {
    const found = await until(() => this.messages.find((message) => message.type === type));
    this.messages.splice(this.messages.indexOf(found), 1);
    return found;
  }

  async go(to) {
    this.send({ type: "go", to });
    await until(() => this.me.at[0] === to[0] && this.me.at[1] === to[1]);
  }

  async playsOn() {
    const seen = this.snapshots;
    await until(() => this.closed || this.snapshots > seen + 1);
    assert.equal(this.closed, undefined);
  }
}
