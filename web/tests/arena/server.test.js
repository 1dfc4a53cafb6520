import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { describe, test } from "node:test";
import { promisify } from "node:util";
import {
  Client,
  PLACES,
  bake,
  build,
  query,
  startServer,
  unless,
  until,
  village,
} from "./support.js";

const [POLICY, TOO_LARGE, NOT_TEXT] = [1008, 1009, 1003];

async function get(server, path, options = {}) {
  const [reply] = await once(
    request(server.url, { path, agent: false, ...options }).end(),
    "response",
  );
  return { status: reply.statusCode, body: await buffer(reply) };
}

/** A rude client is dropped with this code, and a polite one plays on. */
async function assertDropped(server, polite, code, misbehave) {
  const rude = await Client.join(server, "Rude");
  misbehave(rude.socket);
  assert.equal((await until(() => rude.closed))[0], code, String(misbehave));
  await until(() => polite.actors.length === 1);
  await polite.playsOn();
}

describe("the server", { concurrency: 2 }, () => {
  test("drops a client that stops reading, and one that never joins", async (t) => {
    const server = await startServer(t);
    const polite = await Client.join(server, "Polite");
    const silent = await Client.open(server);
    const slow = await Client.join(server, "Slow");
    await until(() => polite.actors.length === 2);
    slow.socket.pause();
    await until(() => polite.actors.length === 1 && silent.closed);
    await polite.playsOn();
    slow.socket.terminate();
  });

  test("drops one that reads nothing but still sends pongs", async (t) => {
    const server = await startServer(t, ["--monsters=450", "--start=22,23"]);
    const polite = await Client.join(server, "Polite");
    const slow = await Client.join(server, "Slow");
    slow.socket.pause();
    const pongs = setInterval(() => slow.socket.pong(), 500);
    t.after(() => clearInterval(pongs));
    await until(() => server.log.includes("it reads too slowly"));
    await until(() => !polite.actors.some(({ id }) => id === slow.id));
    await polite.playsOn();
    slow.socket.terminate();
  });

  test("serves its page and its map on loopback, and nothing else", async (t) => {
    const server = await startServer(t);
    assert.equal(server.url.hostname, "127.0.0.1");
    const port = Number(server.url.port).toString(16).toUpperCase().padStart(4, "0");
    assert.match(readFileSync("/proc/net/tcp", "utf8"), new RegExp(` 0100007F:${port} 0+:0000 0A`));
    assert.deepEqual((await get(server, "/")).body, readFileSync(join(build, "arena.html")));
    assert.deepEqual((await get(server, "/map.ledge")).body, readFileSync(village));
    for (const path of ["/arena", "/../CMakeCache.txt", "/%2e%2e/arena.html"])
      assert.ok([403, 404].includes((await get(server, path)).status), path);
    assert.equal((await get(server, "/", { method: "POST" })).status, 405);
  });

  test("refuses other sites' pages", async (t) => {
    const server = await startServer(t, ["--origin=https://game.example"]);
    const rebound = `other.example:${server.url.port}`;
    const strangers = [
      { origin: "http://other.example" },
      { origin: "null" },
      { origin: "http://127.0.0.1:1" },
      { origin: `${server.url.origin}.other.example` },
      { origin: `http://${"a".repeat(400)}` },
      { origin: `http://${rebound}`, host: rebound },
    ];
    for (const headers of strangers) {
      await assert.rejects(Client.open(server, { headers }), /403/);
      assert.equal((await get(server, "/map.ledge", { headers })).status, 403);
    }
    await Client.join(server, "Own", { origin: server.url.origin });
    await Client.join(server, "Named", {
      origin: "https://game.example",
      headers: { host: "game.example" },
    });
  });

  test("lets several players meet, fight and leave", async (t) => {
    const server = await startServer(t, ["--start=15,10"]);
    const names = ["Ann", '<b>"Bö" %s 🐺', "Cy"];
    const players = [];
    for (const name of names) players.push(await Client.join(server, name));
    const [ann, bo, cy] = players;
    for (const player of players) {
      const heard = [
        await player.next("name"),
        await player.next("name"),
        await player.next("name"),
      ];
      assert.deepEqual(
        heard.sort((a, b) => a.id - b.id).map(({ name }) => name),
        names,
      );
    }
    await bo.go([16, 10, 94]);
    ann.send({ type: "strike", target: bo.id });
    const fallen = await until(() => cy.actors.find(({ health }) => health === 0));
    assert.deepEqual([fallen.id, fallen.at], [bo.id, query({ op: "floor", at: [17, 10] }).at]);
    bo.socket.close();
    await until(() => ann.actors.length === 2 && cy.actors.length === 2);
  });

  test("switches the rules for everyone", async (t) => {
    const server = await startServer(t, ["--start=17,10"]);
    const [ann, bo] = [await Client.join(server, "Ann"), await Client.join(server, "Bo")];
    ann.send({ type: "walk", by: [-1, 0] });
    assert.equal(
      (await ann.next("refused")).status,
      query({ op: "step", from: [17, 10], by: [-1, 0] }).status,
    );
    ann.send({ type: "stand" });
    await ann.playsOn();
    bo.send({ type: "switch", rules: "2d" });
    await until(() => ann.rules === "2d");
    await ann.go([16, 10, 0]);
    bo.send({ type: "switch", rules: "veto" });
    await until(() => ann.rules === "veto");
    bo.send({ type: "switch", rules: "ledge" });
    await until(() => ann.rules === "ledge");
    assert.deepEqual(ann.me.at, query({ op: "floor", at: [16, 10] }).at);
  });

  test("keeps locked rules", async (t) => {
    const server = await startServer(t, ["--lock"]);
    const polite = await Client.join(server, "Polite");
    await assertDropped(server, polite, POLICY, (socket) =>
      socket.send('{"type":"switch","rules":"2d"}'),
    );
    assert.equal(polite.rules, "ledge");
  });

  test("drops a client that talks nonsense", async (t) => {
    const server = await startServer(t);
    const polite = await Client.join(server, "Polite");
    const nonsense = [
      ...["", "{", "[]", "[".repeat(250), '{"type":7}', '{"type":"fly"}', '{"type":"stand"} 1'],
      ...['{"type":"stand","type":"stand"}', '{"type":"stand","health":999}'],
      ...["[2,0]", "[0,0]", "[1]", "[1,0,0]", "[0.5,1]", "[4294967297,0]"].map(
        (by) => `{"type":"walk","by":${by}}`,
      ),
      ...["[-1,0,0]", "[1,1]", "[1,1,99999999999999999999]"].map(
        (to) => `{"type":"go","to":${to}}`,
      ),
      ...[
        '{"type":"shoot","target":-2}',
        '{"type":"switch","rules":"4d"}',
        '{"type":"travel","place":-1}',
        '{"type":"join","name":"Again"}',
      ],
    ];
    for (const text of nonsense)
      await assertDropped(server, polite, POLICY, (socket) => socket.send(text));
    await assertDropped(server, polite, NOT_TEXT, (socket) => socket.send(Buffer.from("{}")));
  });

  test("drops a client with a bad name, or none", async (t) => {
    const server = await startServer(t);
    const joins = ["", "x".repeat(21), "two\nlines", "nul\0", 7].map((name) => ({
      type: "join",
      name,
    }));
    for (const message of [...joins, { type: "stand" }]) {
      const client = await Client.open(server);
      client.send(message);
      assert.equal((await until(() => client.closed))[0], POLICY);
    }
    const longest = await Client.join(server, "🐺".repeat(20));
    assert.equal((await longest.next("name")).name, "🐺".repeat(20));
  });

  test("limits the size of a message, however it is cut up", async (t) => {
    const server = await startServer(t);
    const polite = await Client.join(server, "Polite");
    const padded = (size) => '{"type":"stand"}'.padEnd(size);
    polite.socket.send(padded(200), { fin: false });
    polite.socket.send(" ".repeat(56));
    await assertDropped(server, polite, TOO_LARGE, (socket) => socket.send(padded(257)));
    await assertDropped(server, polite, TOO_LARGE, (socket) => {
      for (let i = 0; i < 3; i++) socket.send(" ".repeat(100), { fin: false });
    });
    const huge = await Client.join(server, "Huge");
    huge.socket.send(padded(8 << 20));
    await until(() => huge.closed);
    await polite.playsOn();
  });

  test("limits the rate of messages, pieces, pongs and pings", async (t) => {
    const server = await startServer(t);
    const polite = await Client.join(server, "Polite");
    const floods = [
      [(socket) => socket.send('{"type":"stand"}'), /too many messages/],
      [(socket) => socket.send("", { fin: false }), /too many messages/],
      [(socket) => socket.pong("x"), /too many messages/],
      [(socket) => socket.pong(), /too many (bytes|messages)/],
      [(socket) => socket.ping("x".repeat(100)), /too many bytes/],
    ];
    for (const [flood, reason] of floods) {
      server.log = "";
      const rude = await Client.join(server, "Rude");
      await until(() => {
        for (let i = 0; i < 1000; i++) flood(rude.socket);
        return server.log;
      });
      assert.match(server.log, reason);
      await until(() => rude.closed && polite.actors.length === 1);
      await polite.playsOn();
    }
  });

  test("refuses orders that name what is not there, and keeps the client", async (t) => {
    const client = await Client.join(await startServer(t), "Ann");
    client.send({ type: "go", to: [32768, 32768, -32000] });
    assert.equal((await client.next("refused")).status, "nearest");
    client.send({ type: "travel", place: 0 });
    assert.equal((await client.next("refused")).status, "outside");
    client.send({ type: "shoot", target: 2147483647 });
    assert.equal((await client.next("refused")).status, "out_of_reach");
  });

  test("seats 256 players and turns the next away", async (t) => {
    const server = await startServer(t);
    const clients = await Promise.all(Array.from({ length: 257 }, () => Client.open(server)));
    for (const client of clients) {
      client.socket.removeAllListeners("message");
      client.send({ type: "join", name: "Crowd" });
    }
    await until(() => clients.some(({ closed }) => closed));
    assert.deepEqual(clients.map(({ closed }) => closed).filter(Boolean), [
      [POLICY, "the arena is full"],
    ]);
    for (const client of clients) client.socket.terminate();
  });

  test("starts on the cliff over a wolf, where nothing harms a newcomer", async (t) => {
    const ann = await Client.join(await startServer(t, [PLACES]), "Ann");
    ann.send({ type: "strike" });
    const { status, target } = await ann.next("refused");
    assert.deepEqual([status, target], ["out_of_reach", { kind: "wolf", rise: -73 }]);
    await until(() => ann.me.health < 100 || ann.snapshots > 100);
    assert.deepEqual([ann.me.at, ann.me.health], [[16, 10, 94], 100]);
    const { places } = JSON.parse(readFileSync("examples/arena/places.json"));
    for (const [place, { at }] of places.entries()) {
      ann.send({ type: "travel", place });
      const floor = String(query({ op: "floor", at }).at);
      await until(() => String(ann.me.at) === floor);
    }
  });

  test("asks the map of heights for the veto", async (t) => {
    const [map, heights] = [0, 99].map((z) => bake(t, { ground: [[0, z]] }));
    const ann = await Client.join(
      await startServer(t, ["--start=0,0", `--heights=${heights}`], map),
      "Ann",
    );
    ann.send({ type: "switch", rules: "veto" });
    await until(() => ann.rules === "veto");
    ann.send({ type: "walk", by: [1, 0] });
    assert.equal((await ann.next("refused")).status, "too_high");
  });

  test("finds a start on another map", async (t) => {
    const map = bake(t, {
      ground: [
        [7, 7, "#", null, "#"],
        [7, 7, "#", "#", "#"],
      ],
    });
    const client = await Client.join(await startServer(t, ["--monsters=3"], map), "Ann");
    assert.deepEqual(
      client.actors.map(({ kind }) => kind),
      [0, 1, 1, 2],
    );
    assert.equal(client.me.at[2], 7);
  });

  test("says why it cannot start", async (t) => {
    const { url } = await startServer(t);
    const places = (text) => {
      const file = `${bake(t, { ground: [[0]] })}.json`;
      writeFileSync(file, text);
      return [`--places=${file}`, village];
    };
    const cases = [
      [places('{"places":\n[}'), /json: line 2/],
      [places('{"place":[]}'), /two lists/],
      [places('\uFEFF{"places":[{"name":"A","at":[1]}]}'), /place 1: it takes a name/],
      [places('{"places":[{"name":"A","at":[99,99]}]}'), /place 1: a player does not fit/],
      [places('{"monsters":[{"kind":"elf","at":[1,1]}]}'), /monster 1: its kind is/],
      [[`--heights=${bake(t, { ground: [[0]] })}`, village], /differs from the map in size/],
      [["--start=1,1", "--start=2,2", village], /--start is given twice/],
      [[], /give one baked map/],
      [["missing.ledge"], /missing.ledge: No such file/],
      [["examples/levels/valley.json"], /run ledge bake/],
      [[bake(t, { ground: [["#", null]] })], /no floor for a player/],
      [["--start=1;2", village], /--start takes X,Y/],
      [["--start=99,99", village], /does not fit at 99,99/],
      [["--monsters=-1", village], /--monsters is from 0/],
      [["--page=missing.html", village], /no such page/],
      [["--listen=everywhere", village], /IPv4 address/],
      [[`--port=${url.port}`, village], /cannot listen on 127.0.0.1/],
    ];
    for (const [options, message] of cases) {
      const run = promisify(execFile)(
        join(build, "arena"),
        [...unless(options, /^--port/, "--port=0"), ...options],
        {
          timeout: 30_000,
        },
      );
      await assert.rejects(run, { code: 1, stderr: message });
    }
  });
});
