// The drills, in the order of their files' names. `tests/drills.rs` checks each file and its keys.

import { parse } from "smol-toml";
import type { Both } from "../../core/protocol";

export const LEVELS = {
  easy: { en: "Easy", ko: "쉬움" },
  medium: { en: "Medium", ko: "보통" },
  hard: { en: "Hard", ko: "어려움" },
};

export interface Drill {
  id: string;
  problem: string;
  level: keyof typeof LEVELS;
  language: "python" | "javascript";
  mistake?: string;
  line: number;
  counterexample: string;
  program: string;
  title: Both<string>;
  explanation: Both<string>;
  habit: Both<string>;
  hints: Both<string>[];
}

const FILES = import.meta.glob<string>("../../../../drills/*.toml", {
  query: "?raw",
  import: "default",
  eager: true,
});

export const DRILLS = Object.keys(FILES)
  .sort()
  .map((name) => parse(FILES[name]!) as unknown as Drill);
