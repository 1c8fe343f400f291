// A text is written in both languages where it is used. `App` redraws everything on a switch.

import type { Both } from "../../core/protocol";
import { LANGUAGE } from "./entries";
import { stored } from "./storage";

export function pick<T>(both: Both<T>): T {
  return both[stored(LANGUAGE)];
}

export function say(en: string, ko: string): string {
  return pick({ en, ko });
}
