import { useEffect } from "preact/hooks";
import { Cell, useCell } from "./cell";

const modules = new Map<unknown, Cell<unknown>>();

/** A part of the page that is downloaded when it is first shown. `load` must be a constant. */
export function useLazy<T extends object>(load: () => Promise<T>): T | "loading" | "failed" {
  if (!modules.has(load)) modules.set(load, new Cell<unknown>("loading"));
  const cell = modules.get(load) as Cell<T | "loading" | "failed">;
  useEffect(() => {
    if (typeof cell.value === "string") load().then(cell.set, () => cell.set("failed"));
  }, [cell]);
  return useCell(cell);
}
