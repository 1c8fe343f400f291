import { useRef } from "preact/hooks";
import type { MarkedRule } from "../../core/protocol";
import { Notice, Reason } from "../parts/Notice";
import { clipped, Lines } from "../parts/Text";
import { pick, say } from "../state/words";
import { Mark, Rules } from "./Rules";
import type { OwnProblem } from "./useOwn";

const DISMISSED = { en: "A sentence was set aside.", ko: "문장을 목록에서 뺐습니다." };
const CONFIRMED = { en: "The guesses are now your rules.", ko: "추측을 모두 확정했습니다." };
const RESET = { en: "Your corrections were removed.", ko: "고친 내용을 모두 지웠습니다." };

function Unread({ problem: { reading, correct } }: { problem: OwnProblem }) {
  const { unread } = reading;
  if (unread.length === 0) return null;
  return (
    <div class="part">
      <h3>{say("Not understood", "이해하지 못한 문장")}</h3>
      <p class="help">
        {say(
          "If one of these restricts the input, add a rule that says so. Then set it aside, as you can any that does not.",
          "입력을 제한하는 내용이 있다면 위에 제한으로 추가한 뒤 목록에서 빼 주세요. 입력과 상관없는 문장은 바로 빼면 됩니다.",
        )}
      </p>
      <ul class="marked">
        {unread.map((sentence, place) => (
          <li>
            <q>{clipped(sentence)}</q>
            <button
              class="link"
              onClick={() => correct({ unread: unread.toSpliced(place, 1) }, DISMISSED)}
            >
              {say("Set it aside", "목록에서 빼기")}
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}

function Confirmed({ problem: { own, update } }: { problem: OwnProblem }) {
  const { confirmed } = own.corrections;
  if (confirmed.length === 0) return null;
  const withdraw = (place: number) =>
    update({ corrections: { ...own.corrections, confirmed: confirmed.toSpliced(place, 1) } });
  return (
    <div class="part">
      <h3>{say("Inputs that you said are allowed", "제한에 맞는다고 답한 입력")}</h3>
      {confirmed.map((input, place) => (
        <div class="command">
          <Lines text={input} />
          <button class="small" onClick={() => withdraw(place)}>
            {say("Take it back", "취소")}
          </button>
        </div>
      ))}
    </div>
  );
}

/** The input's layout and rules in words, what is still in doubt, and inputs that they allow. */
export function Understood({ problem }: { problem: OwnProblem }) {
  const { own, understanding, reading, correct, update } = problem;
  // While a rule is half typed, the others keep their words.
  const words = useRef(understanding?.words);
  words.current = understanding?.fault ? words.current : understanding?.words;
  const assumed = understanding?.words?.assumed ?? [];
  const hasDoubts =
    reading.isLayoutGuessed ||
    assumed.length > 0 ||
    reading.rules.some(({ basis }) => basis === "guessed");
  const isAsRead =
    reading.layout === understanding?.reading?.layout && !understanding.reading.isLayoutGuessed;

  function confirmAll() {
    const confirmed = (rule: MarkedRule): MarkedRule =>
      rule.basis === "guessed" ? { ...rule, basis: "yours" } : rule;
    const added = assumed.map(({ text }): MarkedRule => ({ text, basis: "yours" }));
    correct(
      { isLayoutGuessed: false, rules: [...reading.rules.map(confirmed), ...added] },
      CONFIRMED,
    );
  }
  return (
    <>
      {reading.layout.trim() && (
        <>
          <div class="part">
            <h3>
              {reading.isCall ? say("Arguments", "인자") : say("Input", "입력")}{" "}
              <Mark basis={reading.isLayoutGuessed ? "guessed" : isAsRead ? "read" : "yours"} />
            </h3>
            <ul class="layout">
              {(words.current ? pick(words.current.layout) : [reading.layout]).map((line) => (
                <li>{line}</li>
              ))}
            </ul>
          </div>
          <div class="part">
            <h3>{say("Rules", "제한")}</h3>
            <Rules problem={problem} words={words.current?.rules ?? []} />
          </div>
        </>
      )}
      <div role="status">
        {understanding?.fault && (
          <Notice tone="warning">
            <Reason refusal={understanding.fault} />
          </Notice>
        )}
      </div>
      <Unread problem={problem} />
      {understanding?.words && (
        <div class="part">
          <h3>{say("Inputs like these are tried", "이런 입력을 만들어 봅니다")}</h3>
          <div class="examples">
            {understanding.words.examples.map((example) => (
              <Lines text={example} />
            ))}
          </div>
        </div>
      )}
      <Confirmed problem={problem} />
      <div class="row">
        {hasDoubts && reading.layout.trim() && (
          <button class="small" onClick={confirmAll}>
            {say("Confirm every guess", "추측이 모두 맞음")}
          </button>
        )}
        {own.corrections.reading && (
          <button
            class="small"
            onClick={() => update({ corrections: { ...own.corrections, reading: null } }, RESET)}
          >
            {say("Remove my corrections", "고친 내용 지우기")}
          </button>
        )}
      </div>
    </>
  );
}
