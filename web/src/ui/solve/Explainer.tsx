import type { ComponentChildren } from "preact";
import type { About, Explanation, Problem } from "../../core/protocol";
import { Field } from "../parts/Field";
import { Notice, Reason, Waiting } from "../parts/Notice";
import { Picture } from "../parts/Picture";
import { ProblemCard } from "../parts/ProblemCard";
import { Blocks } from "../parts/Text";
import { useAnswer } from "../state/useAnswer";
import { say } from "../state/words";
import { Stepper } from "./Stepper";

const MOST_SAMPLES = 8;

interface Props {
  about: About;
  problem: Problem;
  input: string;
  onInput: (input: string) => void;
  /** What chooses the problem. */
  above: ComponentChildren;

  /** Another way to change the input. */
  children?: ComponentChildren;
}

function Explained({ explanation }: { explanation: Explanation }) {
  const { answer, instances, levels } = explanation;
  return (
    <>
      <div class="card stack">
        <h2 class="answer">
          <span>{say("Answer", "정답")}</span> <strong>{answer}</strong>
        </h2>
        {instances > 1 && (
          <p class="help">
            {say(
              `The input has ${instances} cases. This is the first.`,
              `테스트 케이스 ${instances}개 중 첫 번째의 풀이입니다.`,
            )}
          </p>
        )}
        <Picture
          picture={explanation.picture}
          alt={say(
            `A picture of why the answer is ${answer}`,
            `정답(${answer})의 풀이를 나타낸 그림`,
          )}
        />
      </div>
      {levels.length > 0 && <Stepper levels={levels} hasMore={explanation.hasMoreLevels} />}
      <div class="card">
        <Blocks blocks={explanation.story} />
      </div>
    </>
  );
}

function Answer({ problem, input }: Pick<Props, "problem" | "input">) {
  const { result, isStale } = useAnswer("explain", input.trim() ? { problem, input } : null);
  const solving = say("Solving…", "푸는 중…");
  const isRefused = !!result && "refused" in result;
  return (
    <section
      class="stack explanation"
      aria-label={say("Explanation", "풀이")}
      aria-busy={isStale && !!result}
    >
      <div role="status" class={isRefused ? undefined : "unseen"}>
        {result &&
          ("ok" in result ? (
            say(`The answer is ${result.ok.answer}`, `정답: ${result.ok.answer}`)
          ) : (
            <Notice
              tone="warning"
              title={say("This input cannot be solved", "이 입력은 풀 수 없습니다")}
            >
              <Reason refusal={result.refused} />
            </Notice>
          ))}
      </div>
      {!input.trim() && (
        <p class="empty">
          {say("Type an input, or choose a sample.", "입력을 적거나 예제를 골라 보세요.")}
        </p>
      )}
      {input.trim() && !result && <Waiting words={solving} />}
      {result && "ok" in result && <Explained explanation={result.ok} />}
      {result && isStale && <span class="tag solving">{solving}</span>}
    </section>
  );
}

/** An input, and beside it the answer with its reasons. */
export function Explainer({ about, problem, input, onInput, above, children }: Props) {
  return (
    <div class="columns explainer">
      <div class="stack">
        {above}
        <div class="card stack">
          <Field
            label={say(`Input for ${about.title.en}`, `${about.title.ko} 입력`)}
            rows={4}
            placeholder={about.layout.join("\n")}
            value={input}
            onChange={onInput}
          />
          {children}
          <div class="row">
            {about.samples.slice(0, MOST_SAMPLES).map((sample, place) => (
              <button class="small" onClick={() => onInput(sample.input.trimEnd())}>
                {say(`Sample ${place + 1}`, `예제 ${place + 1}`)}
              </button>
            ))}
          </div>
        </div>
      </div>
      <Answer key={about.id} problem={problem} input={input} />
      <ProblemCard about={about} />
    </div>
  );
}
