// State that outlives a screen.

import { useLayoutEffect, useReducer } from "preact/hooks";

/** A value that tells its readers when it changes. */
export class Cell<T> {
  readonly readers = new Set<() => void>();

  constructor(public value: T) {}

  set = (value: T) => {
    this.value = value;
    this.readers.forEach((reader) => reader());
  };
}

/** Redraws the component whenever one of the cells changes. */
export function useChanges(cells: Pick<Cell<unknown>, "readers">[]) {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  useLayoutEffect(() => {
    const reader = () => redraw();
    cells.forEach((cell) => cell.readers.add(reader));
    return () => cells.forEach((cell) => cell.readers.delete(reader));
  });
}

export function useCell<T>(cell: Cell<T>): T {
  useChanges([cell]);
  return cell.value;
}

const kept = new Map<string, Cell<unknown>>();

/** As `useState`, but the value is still there when the user comes back from another screen. */
export function useKept<T>(name: string, initial: T): [T, (value: T) => void] {
  if (!kept.has(name)) kept.set(name, new Cell<unknown>(initial));
  const cell = kept.get(name) as Cell<T>;
  return [useCell(cell), cell.set];
}
