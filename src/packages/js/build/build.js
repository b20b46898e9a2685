/**
 * Builds the package into `dist`: the engine, its glue and types, then the TypeScript.
 * With `--no-fast`, which halves the time, Node gets the browsers' module.
 */

import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { shrink } from "./shrink.js";
import { TARGET, wasmEnvironment } from "./toolchain.js";
import { typesOf } from "./types.js";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
const root = join(process.cwd(), "../../..");
const work = join(root, "target", "js");
const generated = "src/generated";
const env = { ...wasmEnvironment(join(work, "conda")), CARGO_TARGET_DIR: work };

/**
 * @param {string} program
 * @param {string[]} args
 * @returns {void}
 */
function run(program, args) {
  // Standard output is left to `npm pack`, which prints the tarball's name there.
  execFileSync(program, args, { env, stdio: ["ignore", 2, 2] });
}

/**
 * Compiles the engine, and writes its glue, which is the same for every profile.
 * @param {string} profile
 * @returns {Buffer}
 */
function compile(profile) {
  run("cargo", ["build", "--locked", "--profile", profile, "--target", TARGET]);
  const module = join(work, TARGET, profile, "eureka_js.wasm");
  const unoptimised = ["--config", "profile.dev.opt-level=0"];
  run("cargo", ["run", "--locked", ...unoptimised, "--example", "bind", module, generated]);
  return readFileSync(join(generated, "engine_bg.wasm"));
}

// A browser has to download its module. Node reads its own from the disk, so that one is for speed.
const small = shrink(compile("small"));
const fast = process.argv.includes("--no-fast") ? small : compile("release");
const schema = readFileSync(join(generated, "schema.json"), "utf8");
writeFileSync(join(generated, "types.ts"), await typesOf(schema));

rmSync("dist", { recursive: true, force: true });
run(process.execPath, ["node_modules/typescript/bin/tsc", "--project", "src"]);
for (const file of ["engine.js", "engine.d.ts"]) {
  cpSync(join(generated, file), join("dist/generated", file));
}
writeFileSync("dist/generated/engine_bg.wasm", small);
writeFileSync("dist/node/engine.wasm", fast);
for (const file of ["LICENSE-MIT", "LICENSE-APACHE"]) cpSync(join(root, file), file);
cpSync(join(root, "docs/javascript.md"), "README.md");
