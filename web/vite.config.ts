import { defineConfig } from "vite";

export default defineConfig({
  // Every address is relative, so the page works under any path.
  base: "./",
  worker: { format: "es" },
});
