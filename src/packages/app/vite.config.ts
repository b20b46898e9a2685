import { defineConfig } from "vite";

export default defineConfig({
  // Relative addresses let the built folder stand under any path.
  base: "./",
  worker: { format: "es" },
  server: { fs: { allow: ["../../.."] } },
});
