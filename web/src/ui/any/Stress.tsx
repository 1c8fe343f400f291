import firstSample from "../../../../examples/stress/1.in?raw";
import secondSample from "../../../../examples/stress/2.in?raw";
import brute from "../../../../examples/stress/brute.py?raw";
import mine from "../../../../examples/stress/mine.py?raw";
import type { Problem, Program, Report } from "../../core/protocol";
import { ExampleButton, putExample } from "../check/Example";
import { Workbench } from "../check/Workbench";
import { ProgramEditor } from "../editor/ProgramEditor";
import { codeOf, SHAPE, type Shape } from "../state/entries";
import { amend, type Route } from "../state/route";
import { useStored } from "../state/storage";
import { say } from "../state/words";
import { ShapeForm } from "./ShapeForm";

const MINE = "any/mine";
const REFERENCE = "any/reference";
const EXAMPLE_SAMPLES = [firstSample, secondSample];

const written = (shape: Shape) => shape.samples.filter((sample) => sample.trim());

function problemOf(shape: Shape, reference: Program): Problem {
  const { from, input, rules, tolerance } = shape;
  const inputs =
    from === "samples"
      ? { samples: written(shape), input: "", rules: "" }
      : { samples: [], input, rules };
  return { kind: "stress", reference, tolerance, isCall: from === "call", ...inputs };
}

function missing(shape: Shape, reference: Program): string | undefined {
  if (!reference.text.trim()) {
    return say("Give a reference program to compare with.", "비교할 기준 코드를 넣어 주세요.");
  }
  if (shape.from === "samples" && written(shape).length === 0) {
    return say("Give at least one sample input.", "예제 입력을 하나 이상 넣어 주세요.");
  }
  if (shape.from === "description" && !shape.input.trim()) {
    return say("Describe the input's layout.", "입력 형식을 적어 주세요.");
  }
  if (shape.from === "call" && !shape.input.trim()) {
    return say("Name the function's arguments.", "함수의 인자를 적어 주세요.");
  }
}

/** Two programs and the shape of their input, as `fewest stress` takes them. */
export function Stress({ route }: { route: Route }) {
  const [shape, setShape] = useStored(SHAPE);
  const [reference] = useStored(codeOf(REFERENCE));

  function showExample() {
    const hasOwnSamples = written(shape).some((sample) => !EXAMPLE_SAMPLES.includes(sample));
    if (putExample({ [MINE]: mine, [REFERENCE]: brute }, hasOwnSamples)) {
      setShape({ ...shape, from: "samples", samples: EXAMPLE_SAMPLES });
    }
  }
  function correct({ isCall, input, rules }: NonNullable<Report["guessedShape"]>) {
    setShape({ ...shape, input, rules, from: isCall ? "call" : "description" });
    // The boxes are drawn only after this handler returns.
    requestAnimationFrame(() => document.querySelector<HTMLElement>(".shape textarea")?.focus());
  }
  return (
    <Workbench
      owner={MINE}
      problem={problemOf(shape, reference)}
      missing={missing(shape, reference)}
      input={route.input}
      onInput={(input) => amend({ ...route, input })}
      aside={<ShapeForm shape={shape} onChange={setShape} />}
      actions={({ guessedShape: guess }) =>
        guess && (
          <button class="small" onClick={() => correct(guess)}>
            {say("Correct the guessed shape", "추측한 입력 형식 고치기")}
          </button>
        )
      }
    >
      <ProgramEditor
        owner={REFERENCE}
        label={say("Reference program", "기준 코드")}
        placeholder={say(
          "Paste a program that you trust. It may be slow.",
          "믿을 수 있는 코드를 붙여 넣으세요. 느려도 괜찮습니다.",
        )}
      >
        <ExampleButton onClick={showExample} />
      </ProgramEditor>
    </Workbench>
  );
}
