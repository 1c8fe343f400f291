// Generated from `src/browser/` by `SNAPSHOTS=overwrite cargo test --lib typescript`.

export type About = { id: string, aliases: Array<string>, 
/**
 * From a problem file, it may be any text.
 */
url: string | null, title: Both<string>, 
/**
 * Each line is a paragraph.
 */
rules: Both<string>, limits: Both<string>, 
/**
 * What the judge gives the page's languages, if that is not `limits`.
 */
allowances: Both<string> | null, 
/**
 * In words, line by line. What a case holds is indented.
 */
layout: Both<Array<string>>, 
/**
 * In words.
 */
constraints: Both<Array<string>>, samples: Array<Sample>, 
/**
 * The programs that a problem file names. It can be explained only if there are none.
 */
programs: Array<NamedProgram>, };

export type Answer = { "catalog": Array<About> } | { "identify": Identified } | { "understand": Understanding } | { "recognise": Recognised } | { "explain": Explanation };

/**
 * How a program did on one legal input.
 */
export type Attempt = { verdict: Verdict, verdictWords: Both<string>, expected: string, output: string, 
/**
 * The end of its error output.
 */
errors: string, };

export type AttemptTask = { id: string, program: Program, 
/**
 * An illegal one is refused as `bad-input`.
 */
input: string, };

/**
 * Where a rule comes from.
 */
export type Basis = "read" | "guessed" | "implied" | "yours";

export type Both<T> = { en: T, ko: T, };

export type CheckTask = { problem: Problem, program: Program, hint: boolean, fix: boolean, 
/**
 * The only input to run.
 */
input: string | null, };

/**
 * What the user allows in an answer, besides what the statement does.
 */
export type Comparing = { 
/**
 * The error in numbers, as it was typed. Empty for none.
 */
tolerance: string, anyOrder: boolean, anyInnerOrder: boolean, ignoreCase: boolean, };

/**
 * What the user has said of the input, after seeing what was understood.
 */
export type Corrections = { reading: Reading | null, 
/**
 * The inputs that they have called legal.
 */
confirmed: Array<string>, };

export type CostTask = { problem: Problem, program: Program, 
/**
 * One that it is slow on. Without it, the problem's heaviest are tried.
 */
input: string | null, };

export type Described = { 
/**
 * As HTML, Markdown or text. Empty for none.
 */
statement: string, 
/**
 * Besides the statement's own.
 */
samples: Array<GivenSample>, reference: Program | null, 
/**
 * The program to be checked. With no reference, it shows whether samples are a function's.
 */
program: Program | null, comparing: Comparing, };

export type Done = { "exclude": Array<RuleInWords> } | { "handover": Handover } | { "check": Report } | { "attempt": Attempt } | { "steps": Run } | { "cost": Plot } | { "tests": Array<NamedFile> };

/**
 * Where several apply, the first counts. Scripts rely on their names.
 */
export type Doubt = "guessed-input" | "unread-statement" | "no-reference" | "few-cases" | "reference" | "many-answers" | "empty-line" | "no-answer" | "wide-answer" | "close-to-limit" | "undefined-behaviour" | "sandbox";

export type Ending = { "kind": "exited", code: number, } | { "kind": "out-of-time" } | { "kind": "out-of-memory" } | { "kind": "too-much-output" } | { "kind": "cannot-tell", obstacle: Obstacle, detail: string, };

export type Execution = { ending: Ending, milliseconds: number, 
/**
 * Only its start, unless the program exited.
 */
output: string, outputBytes: number, errors: string, 
/**
 * The rounds of its loops, and its calls.
 */
steps: number, 
/**
 * The tracer's.
 */
record: string, };

export type Explanation = { 
/**
 * Of each instance of the input, on one short line.
 */
answers: Array<string>, 
/**
 * The instance that the rest is of, from 0.
 */
instance: number, story: Both<Array<Part>>, 
/**
 * A whole SVG file, 800 wide, on its own white paper.
 */
picture: Both<string>, 
/**
 * Empty where the answer is not found by a search.
 */
levels: Array<ShownLevel>, 
/**
 * Whether the search went on past the last of `levels`.
 */
hasMoreLevels: boolean, 
/**
 * How to read the values of `levels`, where they are more than numbers.
 */
legend: Both<string> | null, };

/**
 * The line at fault, in three parts.
 */
export type Fault = { of: FaultyText, line: number, before: string, fault: string, after: string, };

export type FaultyText = "file" | "layout" | "rules" | "input";

export type GivenSample = { input: string, 
/**
 * Empty if it is not known.
 */
output: string, };

export type Handover = { command: string, files: Array<NamedFile>, };

export type HandoverTask = { problem: Problem, program: Program, };

export type Identified = { "kind": "program" } | { "kind": "problem-file" } | { "kind": "statement", title: string | null, 
/**
 * The HTML is the form to keep, and not the plain text.
 */
isHtml: boolean, };

/**
 * One run of a program.
 */
export type Job = { source: Source, input: string, 
/**
 * A relative path at which the program also finds its input.
 */
inputFile: string | null, arguments: Array<string>, 
/**
 * The names and the contents of further files in its working folder.
 */
files: Array<[string, string]>, 
/**
 * A verdict may rest on it, so nothing that an earlier run changed may be seen.
 */
isCold: boolean, 
/**
 * Every few milliseconds, it writes to its error output a line `fewest-sample`, and then a line
 * `NAME:LINE` for each call that is going on, innermost first.
 */
isSampled: boolean, recorder: Recorder | null, 
/**
 * It is stopped after this long. Waiting for a worker, or for one to start, does not count.
 */
milliseconds: number, 
/**
 * If it has taken fewer steps by then, it gets more time, as long as it is on its way to them.
 */
leastSteps: number, memoryBytes: number, outputBytes: number, 
/**
 * Only this much of each end of a longer error output is kept.
 */
errorBytes: number, };

export type MarkedRule = { text: string, basis: Basis, };

export type NamedFile = { name: string, text: string, };

export type NamedProgram = { role: Both<string>, path: string, };

export type Obstacle = "recursion" | "word-size" | "missing" | "died" | "not-loaded";

/**
 * A counterexample of another kind.
 */
export type Other = { verdict: Verdict, input: string, expected: string | null, output: string, };

/**
 * A page as a browser shows it, which wraps text by itself.
 */
export type Part = { "kind": "heading", "text": string } | { "kind": "paragraph", "text": string } | { "kind": "lines", "text": string };

export type Plot = { 
/**
 * What the size is called.
 */
name: string, 
/**
 * In order of size. Only the last may have been stopped. If it is alone, its size means nothing.
 */
points: Array<Point>, 
/**
 * The growth that they fit, on to the greatest size.
 */
forecast: Array<Point>, 
/**
 * The judge's time limit, in steps.
 */
limit: number, summary: Both<string>, };

export type Point = { size: number, steps: number, wasStopped: boolean, };

export type Problem = { "kind": "built-in", id: string, } | { "kind": "file", fileName: string, text: string, 
/**
 * By their paths in `About.programs`.
 */
programs: { [key in string]: Program }, corrections: Corrections, } | { "kind": "described", described: Described, corrections: Corrections, };

export type Program = { 
/**
 * Of the file that it came from, or none if it was pasted.
 */
fileName: string | null, text: string, 
/**
 * The user's choice, or none to have it recognised.
 */
language: "python" | "javascript" | null, };

export type Progress = { "kind": "stage", words: Both<string>, } | { "kind": "passed", count: number, of: number, } | { "kind": "report", report: Report, };

/**
 * What is answered without running any program.
 */
export type Question = { "catalog": Record<symbol, never> } | { "identify": { fileName: string, text: string, html: string | null, } } | { "understand": { problem: Problem, } } | { "recognise": { program: Program, } } | { "explain": { problem: Problem, input: string, 
/**
 * Which of the input's instances, from 0.
 */
instance: number, } };

/**
 * How often it fails on ordinary inputs.
 */
export type Rate = { failed: number, tried: number, };

export type Reading = { 
/**
 * The layout is a function's arguments.
 */
isCall: boolean, 
/**
 * Empty if it is not known.
 */
layout: string, isLayoutGuessed: boolean, 
/**
 * Each is a line of the notation.
 */
rules: Array<MarkedRule>, 
/**
 * The sentences about the input that were not understood.
 */
unread: Array<string>, };

export type Recognised = { name: string, title: string, 
/**
 * The program's own, or else one such as `main.cpp`.
 */
fileName: string, runsHere: boolean, };

/**
 * A tracer writes the record that `src/check/trace/record.rs` reads. Under a counter, the work of
 * built-in functions on long lists counts as steps too.
 */
export type Recorder = "tracer" | "counter";

/**
 * Why there is no result. It is never a verdict on the program.
 */
export type Refusal = { kind: RefusalKind, message: Both<string>, place: Fault | null, 
/**
 * What the compiler said of one of the problem's own programs.
 */
errors: string | null, 
/**
 * The input on which the program did not end in time, if that is why there is no verdict.
 */
slowInput: string | null, };

export type RefusalKind = "bad-input" | "cannot-tell" | "unfinished";

export type Report = { 
/**
 * The verdict in words, and after how many cases.
 */
headline: Both<string>, 
/**
 * The counterexample, the mistake with its id, the line: all that the terminal would say.
 */
blocks: Both<Array<Part>>, notes: Array<Both<string>>, picture: Both<string> | null, 
/**
 * Whether a check with `fix` has more to show or to try.
 */
offersFix: boolean, 
/**
 * The one thing in doubt is whether the input is legal.
 */
asksIfLegal: boolean, 
/**
 * The input is a function's arguments.
 */
isCall: boolean, problem: string | null, program: string, verdict: Verdict | null, doubt: Doubt | null, seed: string, passed: number | null, input: string | null, expected: string | null, output: string | null, errors: string | null, mistake: string | null, stopped: Stopped | null, 
/**
 * Whether a further run of the counterexample came out otherwise.
 */
varies: boolean, line: number | null, evidence: string | null, fix: string | null, ordinary: Rate | null, others: Array<Other>, growth: number | "exponential" | null, nearest_pass: string | null, trace?: Array<TraceStep>, 
/**
 * The shape as flags, if it was guessed.
 */
guess?: string, 
/**
 * The sentences of a statement that were not understood.
 */
unread?: Array<string>, };

export type Result<T> = { "ok": T } | { "refused": Refusal };

export type RuleInWords = { text: string, words: Both<string>, };

export type Run = { 
/**
 * Never empty.
 */
steps: Array<Step>, 
/**
 * What went wrong at the last step. It is empty if nothing did.
 */
ending: Both<Array<Part>>, };

export type Sample = { input: string, 
/**
 * Empty where only the reference knows it.
 */
output: string, };

/**
 * What a search first reaches at one cost.
 */
export type ShownLevel = { cost: string, count: number, 
/**
 * A few of them, those on the best route first.
 */
values: Array<ShownValue>, };

export type ShownValue = { label: string, isOnRoute: boolean, };

export type Source = { language: "python" | "javascript", 
/**
 * Its traces name it, as `File "NAME", line 3` or `NAME:3:1`.
 */
fileName: string, text: string, 
/**
 * Python that defines `call`, which takes the compiled program and calls its function.
 */
driver: string | null, };

/**
 * As in `src/check/trace/steps.rs`.
 */
export type Step = { line: number, depth: number, variables: Array<Variable>, printed: string, } & ({ "kind": "line" } | { "kind": "rest" } | { "kind": "call", name: string, } | { "kind": "return", value: string | null, } | { "kind": "gap", calls: Array<string>, });

export type StepsTask = { problem: Problem, program: Program, input: string, };

/**
 * Why the hunt ended.
 */
export type Stopped = "failure" | "cases" | "budget" | "exhausted";

/**
 * What may run programs, or is needed only beside a check.
 */
export type Task = { "exclude": { problem: Problem, input: string, } } | { "handover": HandoverTask } | { "check": CheckTask } | { "attempt": AttemptTask } | { "steps": StepsTask } | { "cost": CostTask } | { "tests": { problem: Problem, } };

export type TraceStep = { line: number, values: { [key in string]: string }, depth: number, printed?: string, 
/**
 * The function that begins here. The `values` are its arguments.
 */
call?: string, returned?: string, 
/**
 * It stands for steps that were not recorded.
 */
gap?: boolean, };

export type Understanding = { about: About, 
/**
 * The statement without its markup.
 */
statement: string, 
/**
 * The problem's own, before any correction. There is none where a solver or a generator has its place.
 */
reading: Reading | null, 
/**
 * How outputs are compared, where that is not word for word.
 */
answers: Both<Array<string>>, 
/**
 * The guesses in the corrected reading that a sample has since broken. They no longer count.
 */
refuted: Array<string>, 
/**
 * Of the corrected reading, if there is one and it has no `fault`.
 */
words: Words | null, fault: Refusal | null, };

export type Variable = { name: string, 
/**
 * JSON, as in a tracer's record. The page is handed one text far sooner than its many parts.
 */
value: string, isGlobal: boolean, 
/**
 * If not, it has only come into view.
 */
isChanged: boolean, };

export type Verdict = "AC" | "WA" | "TLE" | "MLE" | "OLE" | "RE" | "CE" | "UNSURE";

export type Words = { layout: Both<Array<string>>, rules: Array<RuleInWords>, 
/**
 * The bounds that the rules leave open, and that making inputs needs.
 */
assumed: Array<RuleInWords>, examples: Array<string>, };
