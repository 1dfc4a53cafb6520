// Makes one self-contained page from a folder's index.html, style.css and main.ts.
// Usage: node web/bundle.js FOLDER PAGE.html [PACKAGES]
//
// The two files take the place of the comments <!-- style.css --> and <!-- main.ts -->.
// C files in the folder are compiled in with the core, and may use tools/cutoff.
// PACKAGES is the folder that holds node_modules, and is web/ unless it is given.
import { readdirSync } from "node:fs";
import { readFile, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { compileCore, root } from "../bindings/js/build/compile.js";

const [folder, output, packages = join(root, "web")] = process.argv.slice(2);
/** @type {typeof import("esbuild")} */
const esbuild = createRequire(resolve(packages, "package.json"))("esbuild");

/** @param {string} place */
const cFiles = (place) =>
  readdirSync(place)
    .filter((name) => name.endsWith(".c"))
    .map((name) => resolve(place, name))
    .sort();
const own = cFiles(folder);
const more = own.length > 0 ? [...own, "-Itools", ...cFiles(join(root, "tools/cutoff"))] : [];

/** @type {import("esbuild").Plugin} */
const core = {
  name: "core",
  setup(build) {
    build.onResolve({ filter: /^\.\/wasm\.js$/ }, () => ({ path: "wasm", namespace: "core" }));
    build.onLoad({ filter: /^/, namespace: "core" }, async () => ({
      contents: await compileCore(more),
    }));
  },
};

/** @param {string} file */
async function bundle(file) {
  const { outputFiles } = await esbuild.build({
    entryPoints: [resolve(folder, file)],
    tsconfig: join(root, "web/tsconfig.json"),
    nodePaths: [resolve(packages, "node_modules")],
    plugins: [core],
    bundle: true,
    minify: true,
    format: "esm",
    target: "es2022",
    write: false,
  });
  return outputFiles[0].text;
}

const [html, style, script] = await Promise.all([
  readFile(join(folder, "index.html"), "utf8"),
  bundle("style.css"),
  bundle("main.ts"),
]);
await writeFile(
  output,
  html
    .replace("<!-- style.css -->", () => `<style>${style}</style>`)
    .replace("<!-- main.ts -->", () => `<script type="module">${script}</script>`),
);
