import { loadPython } from "../../core";
import { Cell } from "./cell";

export const python = new Cell<"loading" | "ready" | "failed">("loading");

export async function startPython() {
  python.set("loading");
  python.set((await loadPython()) ? "ready" : "failed");
}
