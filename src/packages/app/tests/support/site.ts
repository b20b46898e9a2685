import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

import { preview } from "vite";

export interface Site {
  url: string;
  close: () => Promise<void>;
}

/** Serves the built app from a sub-path, of which the build knew nothing. */
export async function serve(): Promise<Site> {
  const root = join(import.meta.dirname, "../..");
  if (!existsSync(join(root, "dist"))) throw new Error("Run `npm run build` first.");
  const server = await preview({
    root,
    configFile: false,
    appType: "mpa",
    base: "/some/sub/path/",
    preview: { host: "127.0.0.1", port: 0 },
  });
  return { url: server.resolvedUrls?.local[0] ?? "", close: () => server.close() };
}

/** The first of these programs on the PATH. */
export function findProgram(...names: string[]): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const found = names.flatMap((name) => folders.map((it) => join(it, name))).find(existsSync);
  if (!found) throw new Error(`None of ${names.join(", ")} is on the PATH.`);
  return found;
}

export const findChromium = (): string =>
  process.env.CHROMIUM ?? findProgram("chromium", "chromium-browser", "google-chrome");
