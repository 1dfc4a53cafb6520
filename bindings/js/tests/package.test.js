// Runs in a project of its own, into which ../test has installed the packed tarball.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { pathToFileURL } from "node:url";
import { answerAll } from "./answer.js";

const { LEDGE_ROOT: root, LEDGE_QUESTIONS: questions } = process.env;
const run = (program, words, options) =>
  execFileSync(program, words, { encoding: "utf8", maxBuffer: 2 ** 28, ...options });
const example = readFileSync("node_modules/ledge/README.md", "utf8").match(/```js\n([^]*?)```/)[1];

function runExample(cwd) {
  const promised = [...example.matchAll(/^console\.log.*\/\/ (.*)$/gm)].map((line) => line[1]);
  const printed = run("node", ["--input-type=module"], { input: example, cwd });
  assert.deepEqual(printed.trimEnd().split("\n"), promised);
}

test("the README's example prints what it says", () => runExample("."));

test("so it does when the package is installed from a git URL", () => runExample("../from-git"));

test("the types accept the example and refuse mistakes", () => {
  const mistakes = `
    // @ts-expect-error a point needs its z
    map.sight({ x: 0, y: 0 }, wolf);
    // @ts-expect-error a refusal has no floor
    map.floor(wolf).at;`;
  writeFileSync("example.mts", example + mistakes);
  const tsc = join(root, "bindings/js/node_modules/.bin/tsc");
  run(tsc, ["--strict", "--noEmit", "--module", "nodenext", "example.mts"], { stdio: "inherit" });
});

function compare(replies) {
  writeFileSync("replies.jsonl", replies);
  run(join(root, "bindings/questions/compare.py"), [questions, "replies.jsonl"], {
    stdio: "inherit",
  });
}

const mapFile = readFileSync(join(questions, "map.ledge"));
const questionLines = readFileSync(join(questions, "questions.jsonl"), "utf8");

test("in Node, the shared questions get the answers that C gives", () => {
  compare(answerAll(mapFile, questionLines));
});

test("so they do in Chromium, with no bundler", async (t) => {
  const { launch, watchedPage } = await import(join(root, "web/tests/browser.js"));
  const imports = { ledge: "./node_modules/ledge/dist/index.js" };
  writeFileSync("page.html", `<script type="importmap">${JSON.stringify({ imports })}</script>`);
  const browser = await launch("--allow-file-access-from-files");
  try {
    const page = await watchedPage(t, browser, pathToFileURL("page.html").href);
    const replies = await page.evaluate(
      async ([bytes, lines]) => (await import("./answer.js")).answerAll(bytes, lines),
      [new Uint8Array(mapFile), questionLines],
    );
    compare(replies);
  } finally {
    t.after(() => browser.close());
  }
});

test("every function of the header is bound, but those for files and for narrow bodies alone", () => {
  const names = (text) => new Set(text.match(/\bledge_\w+/g));
  const header = readFileSync(join(root, "include/ledge.h"), "utf8");
  const bound = names(run("sh", ["-c", "cat node_modules/ledge/dist/*.js"]));
  const unbound = header.match(/ledge_\w+(?=\()/g).filter((name) => !bound.has(name));
  const forFiles = ["map_open", "map_open_with", "map_save", "tables_open", "tables_save"];
  // The package calls ledge_floor_for and the _wide forms, which answer these too.
  const narrow = ["floor", "lowest_floor", "surface", "attack", "attack_many"];
  assert.deepEqual(unbound.sort(), [...forFiles, ...narrow].map((name) => `ledge_${name}`).sort());
});

test("the package has the core's version", async () => {
  const { version } = await import("ledge");
  assert.equal(version, JSON.parse(readFileSync("node_modules/ledge/package.json")).version);
});
