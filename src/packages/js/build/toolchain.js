/** Finds a Rust that compiles to WebAssembly, and fetches one if there is none. */

import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

export const TARGET = "wasm32-unknown-unknown";
const CONDA_RUST = "1.94.0";

/**
 * The environment in which `cargo` has the target.
 * @param {string} home Where a Rust from conda-forge is kept.
 * @returns {NodeJS.ProcessEnv}
 */
export function wasmEnvironment(home) {
  const own = process.env;
  const folders = [join(home, "bin"), join(home, "Library", "bin"), own.PATH];
  const conda = { ...own, PATH: folders.join(delimiter) };
  if (hasTarget(own)) return own;
  if (hasTarget(conda)) return conda;

  spawnSync("rustup", ["target", "add", TARGET]);
  if (hasTarget(own)) return own;

  const packages = [`rust=${CONDA_RUST}`, `rust-std-${TARGET}=${CONDA_RUST}`];
  const create = ["create", "--quiet", "--yes", "--prefix", home, "--channel", "conda-forge"];
  for (const installer of ["micromamba", "mamba", "conda"]) {
    spawnSync(installer, [...create, ...packages], { stdio: ["ignore", 2, 2] });
    if (hasTarget(conda)) return conda;
  }
  throw new Error(`Rust's ${TARGET} target is needed: install rustup, micromamba or conda.`);
}

/**
 * @param {NodeJS.ProcessEnv} env
 * @returns {boolean}
 */
function hasTarget(env) {
  const query = ["--print", "target-libdir", "--target", TARGET];
  const { status, stdout } = spawnSync("rustc", query, { env, encoding: "utf8" });
  return status === 0 && existsSync(stdout.trim());
}
