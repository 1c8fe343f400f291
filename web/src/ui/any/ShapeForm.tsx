import { Field } from "../parts/Field";
import type { Shape } from "../state/entries";
import { pick, say } from "../state/words";
import { CALL_RECIPES, RECIPES } from "./recipes";

const MOST_SAMPLES = 6;

interface Props {
  shape: Shape;
  onChange: (shape: Shape) => void;
}

function Samples({ shape, onChange }: Props) {
  const { samples } = shape;
  return (
    <>
      <p class="help">
        {say(
          "Paste the statement's sample inputs, and their shape is guessed. Two of different sizes are best.",
          "문제의 예제 입력을 붙여 넣으면 형식을 추측합니다. 크기가 다른 예제가 둘 이상이면 좋습니다.",
        )}{" "}
        {say(
          "For a function, put each argument on a line, as JSON.",
          "함수라면 인자를 한 줄에 하나씩 JSON으로 적습니다.",
        )}
      </p>
      {samples.map((sample, place) => (
        <Field
          label={say(`Sample input ${place + 1}`, `예제 입력 ${place + 1}`)}
          value={sample}
          onChange={(text) => onChange({ ...shape, samples: samples.with(place, text) })}
        />
      ))}
      {samples.length < MOST_SAMPLES && (
        <div class="row">
          <button class="small" onClick={() => onChange({ ...shape, samples: [...samples, ""] })}>
            {say("Add a sample", "예제 추가")}
          </button>
        </div>
      )}
    </>
  );
}

const lines = () => ({
  label: say("Layout", "입력 형식"),
  help: say(
    "As in the statement. A semicolon ends a line.",
    "문제에 나온 순서대로 적고, 줄은 세미콜론(;)으로 나눕니다.",
  ),
  input: "N; A[N]",
  rules: "1 <= N <= 100000\n-1000 <= A <= 1000",
  recipes: RECIPES,
});

const call = () => ({
  label: say("Arguments", "인자"),
  help: say(
    "In the function's order, with commas between. A[] is a list.",
    "함수의 인자 순서대로 쉼표로 나눠 적습니다. 배열은 A[] 꼴로 씁니다.",
  ),
  input: "n, lost[]",
  rules: "2 <= n <= 30\n1 <= len(lost) <= n\n1 <= lost <= n",
  recipes: CALL_RECIPES,
});

function Description({ shape, onChange }: Props) {
  const notation = shape.from === "call" ? call() : lines();
  const follow = ({ input, rules }: (typeof RECIPES)[number]) =>
    onChange({ ...shape, input, rules: rules.replaceAll("; ", "\n") });
  return (
    <>
      <Field
        label={notation.label}
        help={notation.help}
        rows={2}
        placeholder={notation.input}
        value={shape.input}
        onChange={(input) => onChange({ ...shape, input })}
      />
      <Field
        label={say("Constraints", "제한")}
        help={say("One on each line.", "한 줄에 하나씩 적습니다.")}
        rows={4}
        placeholder={notation.rules}
        value={shape.rules}
        onChange={(rules) => onChange({ ...shape, rules })}
      />
      <details>
        <summary>{say("Start from a common shape", "자주 나오는 형식에서 고르기")}</summary>
        <div class="row">
          {notation.recipes.map((recipe) => (
            <button class="small" onClick={() => follow(recipe)}>
              {pick(recipe)}
            </button>
          ))}
        </div>
      </details>
    </>
  );
}

export function ShapeForm({ shape, onChange }: Props) {
  const choice = (from: Shape["from"], label: string) => (
    <label class="choice">
      <input
        type="radio"
        name="shape"
        checked={shape.from === from}
        onChange={() => onChange({ ...shape, from })}
      />
      {label}
    </label>
  );
  return (
    <section class="card stack shape">
      <fieldset>
        <legend>
          <h2>{say("What does the input look like?", "입력은 어떤 모양인가요?")}</h2>
        </legend>
        <div class="controls">
          {choice("samples", say("Guess from samples", "예제로 추측하기"))}
          {choice("description", say("Describe it", "직접 적기"))}
          {choice("call", say("A function's arguments", "함수의 인자 적기"))}
        </div>
      </fieldset>
      {shape.from === "samples" ? (
        <Samples shape={shape} onChange={onChange} />
      ) : (
        <Description shape={shape} onChange={onChange} />
      )}
      <label class="field">
        {say("Error allowed in numbers (optional)", "허용 오차 (선택)")}
        <input
          type="text"
          placeholder="1e-6"
          value={shape.tolerance}
          onInput={(event) => onChange({ ...shape, tolerance: event.currentTarget.value })}
        />
      </label>
    </section>
  );
}
