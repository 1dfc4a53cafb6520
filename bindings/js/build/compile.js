// Compiles the core to WebAssembly. It needs clang, lld and wasi-libc; WASM_CC names another
// compiler, such as the clang of a wasi-sdk.
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../../..", import.meta.url));

/** JavaScript reads and writes the files itself. */
const needFiles = [
  "ledge_map_open",
  "ledge_map_open_with",
  "ledge_map_save",
  "ledge_tables_open",
  "ledge_tables_save",
];

function publicFunctions() {
  const header = readFileSync(join(root, "include/ledge.h"), "utf8");
  const names = header.match(/(?<=^LEDGE_API [^(]*)\bledge_\w+(?=\()/gm) ?? [];
  return names.filter((name) => !needFiles.includes(name));
}

function sources() {
  const files = readdirSync(join(root, "src"), { recursive: true, encoding: "utf8" });
  return files.filter((file) => file.endsWith(".c")).map((file) => join("src", file));
}

/**
 * @param {string[]} more further C files, and options for them
 * @returns {Promise<string>} the module `wasm.js`, which holds the compiled core as text.
 */
export async function compileCore(more = []) {
  const folder = await mkdtemp(join(tmpdir(), "ledge-wasm-"));
  const output = join(folder, "ledge.wasm");
  const exported = ["malloc", "free", ...publicFunctions()];
  const options = [
    ...["--target=wasm32-wasi", "-std=c11", "-O2", "-flto", "-mbulk-memory", "-msign-ext"],
    ...["-Iinclude", "-Isrc", "-mexec-model=reactor", "-Wl,--strip-all"],
    "-Wl,--stack-first,-z,stack-size=1048576",
    ...exported.map((name) => `-Wl,--export-if-defined=${name}`),
    ...[...sources().sort(), "bindings/js/build/glue.c", ...more, "-o", output],
  ];
  try {
    execFileSync(process.env.WASM_CC ?? "clang", options, { cwd: root, stdio: "inherit" });
    return `export default "${await readFile(output, "base64")}";\n`;
  } catch {
    throw new Error(
      "The core did not compile to WebAssembly. `scripts/need wasm` installs the tools.",
    );
  } finally {
    await rm(folder, { recursive: true });
  }
}
