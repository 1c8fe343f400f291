import { defineConfig } from "vite";
import { licences } from "./plugins/licences.ts";
import { offline } from "./plugins/offline.ts";

export default defineConfig({
  // Every address is relative, so the page works under any path.
  base: "./",
  plugins: [licences(), offline()],
  worker: { format: "es" },
});
