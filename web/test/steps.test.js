// A run's steps in the page, against the command's `--trace`.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { ROOT, fewest } from "./command.js";
import { builtIn, described, openCore, pasted } from "./core-page/harness.js";

const TRACES = join(ROOT, "tests/traces");
const LANGUAGES = { py: "python", js: "javascript" };
// Each program is its own reference, so that its trace goes on to its end.
const CALL = { isCall: true, input: "A[]", rules: "1<=len(A)<=9;0<=A<=9" };
const PAIR = { isCall: false, input: "A B", rules: "1<=A<=99;1<=B<=99" };

/** Where the two may rightly differ, these leave out what does. */
const ALLOWANCES = {
  // Node's debugger hides from a method the variables that it does not name. Probes see them.
  "classes.js": (steps) =>
    steps
      .filter((it) => it.depth > 0 || !("counter" in it.values))
      .map((it) => ({ ...it, values: { ...it.values, counter: null } })),
  // Some versions of Python come back to a loop on one line once more, to leave it.
  "one_liners.py": (steps) => steps.filter((it) => it.printed || Object.keys(it.values).length > 0),
  // A real thread races with the line that started it.
  "threads.py": (steps) => steps.filter((it) => it.depth > 0 && it.call !== "main"),
};

let core;
before(async () => (core = await openCore()));
after(() => core.close());

function textOf(value) {
  if (typeof value === "string") return value;
  return `[${(value.items ? [...value.items, "..."] : value).map(textOf).join(", ")}]`;
}

/** As the command's JSON has it. */
function asJson({ kind, line, depth, variables, printed, name, value }) {
  const changed = variables.filter((it) => it.isChanged);
  return {
    line,
    depth,
    values: Object.fromEntries(changed.map((it) => [it.name, textOf(JSON.parse(it.value))])),
    ...(printed && { printed }),
    ...(kind === "call" && { call: name }),
    ...(kind === "return" && value !== null && { returned: textOf(JSON.parse(value)) }),
    ...(kind === "gap" && { gap: true }),
  };
}

const stepsOf = (program, problem, input = "5 17") =>
  core.answer("steps", { problem, program, input });

for (const name of readdirSync(TRACES).filter((it) => /\.(py|js)$/.test(it))) {
  test(`${name} takes the steps that the command shows`, async () => {
    const path = join(TRACES, name);
    const program = pasted(readFileSync(path, "utf8"), LANGUAGES[name.slice(-2)]);
    const [shape, input] = name.startsWith("function") ? [CALL, "[3, 1, 2]"] : [PAIR, "5 17"];
    const flags = [shape.isCall ? "--call" : "--input", shape.input, "--where", shape.rules];
    const command = ["stress", ...flags, "--against", path, path, "--trace", "--json"];
    const { trace } = JSON.parse(fewest(...command, "--case", input));
    const shown = (await stepsOf(program, described(shape, program), input)).steps.map(asJson);
    const compared = ALLOWANCES[name] ?? ((steps) => steps);
    assert.deepEqual(compared(shown), compared(trace));
  });
}

/** The names and values in sight after each step. */
async function moments(text, language) {
  const program = pasted(text, language);
  const { steps } = await stepsOf(program, described(PAIR, program));
  const all = await core.page.evaluate(
    (steps) => steps.map((_, at) => window.momentAt(steps, at)),
    steps,
  );
  const named = (it) => [it.name, textOf(JSON.parse(it.value))];
  return all.map(({ locals, globals, calls, printedBefore }, at) => ({
    values: Object.fromEntries([...globals, ...locals].map(named)),
    calls: calls.map((it) => it.name),
    printed: steps[at].printed,
    printedBefore,
  }));
}

// Each prints what it holds, so the program itself is the judge of what is shown.
const SELF_REPORTS = {
  python: `
def down(n):
    own = n * 2
    if n:
        down(n - 1)
    if n % 299 == 0:
        print(f"n={n} own={own}")
def outer(step):
    total = 0
    def add():
        nonlocal total
        print(f"step={step} total={total}")
        total += step
    add()
    add()
    print(f"total={total}")
outer(3)
outer(4)
n = 7
down(600)
print(f"n={n} own=undefined total=undefined step=undefined")
`,
  javascript: `
function* halves(n) {
  while (n) { yield n; n >>= 1 }
}
const twice = (x) =>
  x * 2
outer: for (let i = 0; i < 3; i++)
  for (const half of halves(4)) {
    if (half === 2) continue outer
    else if (i === 9) break
    const own = twice(half + i)
    console.log(\`i=\${i} half=\${half} own=\${own}\`)
  }
function down(n) {
  var own = n * 2
  if (n) down(n - 1)
  if (n % 299 === 0) console.log(\`n=\${n} own=\${own}\`)
}
let n = 7
down(600)
switch (n) { case 7: n++; default: n++ }
;[n] = [n + 1]
async function main() {
  let got = await Promise.resolve(n)
  try { null.x } catch ({ name }) { got++ } finally { got++ }
  console.log(\`got=\${got} n=\${n}\`)
}
main()
`,
};

for (const [language, text] of Object.entries(SELF_REPORTS)) {
  test(`what is shown of ${language} at each step is what the program says it holds`, async () => {
    let [compared, output] = [0, ""];
    for (const { values, printed, printedBefore } of await moments(text, language)) {
      assert.equal(printedBefore, output);
      output += printed;
      // What a gap printed belongs to steps that are not shown.
      if (/^n=(0|299|598) /.test(printed)) continue;
      for (const [, name, value] of printed.matchAll(/(\w+)=(\w+)/g)) {
        assert.equal(String(values[name]), value, `${name} at ${printed}`);
        compared++;
      }
    }
    assert.ok(compared >= 11, output);
  });
}

test("a run ends at the wrong value, at the crash, or where it was stopped", async () => {
  for (const [text, language, line, words] of [
    ["a = 1\nprint(a)\nb = 2", "python", 2, /printed 1, where the expected output has 4/],
    ["a = []\nb = a[0]\nc = 2", "python", 2, /crashed there, at line 2/],
    ["let a = null\nlet b = a.b\nlet c = 2", "javascript", 2, /crashed there, at line 2/],
    ["let a = 0\nwhile (true) a++", "javascript", 2, /had not ended/],
  ]) {
    const { steps, ending } = await stepsOf(pasted(text, language), builtIn("1697"));
    assert.equal(steps.at(-1).line, line, text);
    assert.match(ending.en[0].text, words);
  }
});

test("a run that comes out otherwise when it is recorded is not shown", async () => {
  const program = pasted("console.log(Math.random())", "javascript");
  const { refused } = await core.ask("steps", { problem: builtIn("1697"), program, input: "5 17" });
  assert.match(refused.message.en, /random numbers/);
});

test("the probes change nothing that a program does, however it is written", async () => {
  const all = readFileSync(join(import.meta.dirname, "programs/javascript/like-node.txt"), "utf8");
  const programs = all
    .split(/^=== /m)
    .slice(1)
    .map((part) => part.split(/\n(.*)/s, 2));
  const changed = [];
  for (const [fileName, text] of programs) {
    const job = { source: { language: "javascript", fileName, text }, input: "3 4\nlast" };
    const [plain, traced] = [await core.run(job), await core.run({ ...job, recorder: "tracer" })];
    // A traced recursion is not moved to the heap.
    if (traced.ending.obstacle === "recursion") continue;
    const [was, is] = [plain, traced].map(({ ending, output }) => JSON.stringify([ending, output]));
    if (was !== is) changed.push(`${fileName}: ${is} ${traced.errors}`);
  }
  assert.ok(programs.length > 20);
  assert.deepEqual(changed, []);
});

test("each of Python's workers can trace, and not only the one that started first", async () => {
  const question = {
    problem: builtIn("1697"),
    program: pasted("print(4)", "python"),
    input: "5 17",
  };
  const replies = await core.page.evaluate(
    (it) => Promise.all([1, 2, 3].map(() => window.ask("steps", it))),
    question,
  );
  assert.deepEqual(
    replies.map(({ ok, refused }) => ok?.steps.at(-1).line ?? refused.message.en),
    [1, 1, 1],
  );
});
