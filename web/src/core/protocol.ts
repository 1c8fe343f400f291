// What the page asks of the Rust core, and what comes back. `src/browser/` is the other side.

export type Lang = "en" | "ko";
/** Every result is worded in both languages, so a switch needs no second run. */
export type Both<T> = Record<Lang, T>;

/** A part of what the terminal would show. It is all plain text. */
export type Block =
  | { kind: "heading" | "paragraph"; text: string }
  /** Lines whose columns line up. A Korean letter takes two columns. */
  | { kind: "lines"; text: string };

export interface About {
  id: string;
  aliases: string[];
  /** From a problem file, it may be any text. */
  url: string | null;
  title: Both<string>;
  /** Each line is a paragraph. */
  rules: Both<string>;
  limits: Both<string>;
  /** The names of the input's values, line by line. */
  layout: string[];
  constraints: string[];
  /** An output is empty where only the reference knows it. */
  samples: { input: string; output: string }[];
  /** The programs that a problem file names. It can be explained only if there are none. */
  programs: { role: Both<string>; path: string }[];
}

export interface Program {
  /** Of the file that it came from, or null if it was pasted. */
  fileName: string | null;
  text: string;
  /** The user's choice, or null to have it recognised. */
  language: "python" | "javascript" | null;
}

export interface Language {
  /** As `--runtime` takes it. */
  name: string;
  /** As people write it. */
  title: string;
  /** The program's own, or else one such as `main.cpp`. */
  fileName: string;
  runsHere: boolean;
}

export type Problem =
  | { kind: "built-in"; id: string }
  /** `programs` has one for each of `About.programs`, in that order. */
  | { kind: "file"; fileName: string; text: string; programs: Program[] }
  /** As `fewest stress`: with `samples`, the shape is guessed, and else it is `input` and `rules`. */
  | {
      kind: "stress";
      reference: Program;
      samples: string[];
      input: string;
      rules: string;
      /** The error that is allowed in numbers, as it was typed. Empty for none. */
      tolerance: string;
    };

export interface Explanation {
  /** On one short line. */
  answer: string;
  story: Both<Block[]>;
  /** A whole SVG file, 800 wide, on its own white paper. */
  picture: Both<string>;
  /** Empty where the answer is not found by a search. */
  levels: Level[];
  /** Whether the search went on past the last of `levels`. */
  hasMoreLevels: boolean;
  /** How many instances the input holds. The rest is of the first. */
  instances: number;
}

/** What a search first reaches at one cost. */
export interface Level {
  cost: string;
  count: number;
  /** A few of them, those on the best route first. */
  values: { label: string; isOnRoute: boolean }[];
}

export type Verdict = "AC" | "WA" | "TLE" | "MLE" | "OLE" | "RE" | "CE";

export interface Report {
  verdict: Verdict;
  /** The verdict in words, and after how many cases. */
  headline: Both<string>;
  /** The counterexample, the mistake with its id, the line: all that the terminal would say. */
  blocks: Both<Block[]>;
  notes: Both<string>[];
  /** The counterexample, whole. It and the next two are null in hint mode. */
  input: string | null;
  picture: Both<string> | null;
  mistake: string | null;
  /** From 1. In hint mode, only a syntax error's. */
  line: number | null;
  /** Whether a check with `fix` has more to show or to try. */
  offersFix: boolean;
  /** The shape that was guessed from samples, for the user to correct. */
  guess: { input: string; rules: string } | null;
}

/** How a program did on one legal input. */
export interface Attempt {
  verdict: Verdict;
  verdictWords: Both<string>;
  expected: string;
  output: string;
  /** The telling end of its error output. */
  errors: string;
  /** How the input compares with the drill's smallest counterexample. */
  nearness: "smallest" | "near" | "far";
}

export type Progress =
  | { kind: "stage"; words: Both<string> }
  /** `of` is a guide: a check may end sooner, or go a little past it. */
  | { kind: "passed"; count: number; of: number }
  /** The verdict is certain, and the rest is still being worked out. */
  | { kind: "report"; report: Report };

/** Why there is no result. None of these is a verdict on the program. */
export interface Refusal {
  kind:
    /** Something that the user gave is wrong. */
    | "bad-input"
    /** The browser cannot run the program as the judge would, or the program is in another language. */
    | "cannot-tell"
    | "unfinished";
  message: Both<string>;
  /** The line at fault, in three parts. */
  place: { line: number; before: string; fault: string; after: string } | null;
  /** What to type at a terminal instead. */
  command: string | null;
}

export type Result<T> = { ok: T } | { refused: Refusal };

/** Each question, and its answer. */
export interface Questions {
  catalog: [Record<string, never>, About[]];
  /** A problem file. */
  open: [{ fileName: string; text: string }, About];
  recognise: [{ program: Program }, Language];
  explain: [{ problem: Problem; input: string }, Explanation];
  /** With an `input`, only that is run. */
  check: [
    { problem: Problem; program: Program; hint: boolean; fix: boolean; input: string | null },
    Report,
  ];
  /** An illegal input is refused as `bad-input`. */
  attempt: [{ id: string; program: Program; input: string; smallest: string }, Attempt];
  /** The files that `fewest tests` would write. */
  tests: [{ problem: Problem }, { name: string; text: string }[]];
}
