import { useEffect, useId, useRef, useState } from "preact/hooks";
import type { Problem, Refusal } from "../../core/protocol";
import { Reason } from "../parts/Notice";
import { clipped } from "../parts/Text";
import { NotationHelp } from "../problem/NotationHelp";
import { useAnswer } from "../state/useAnswer";
import { pick, say } from "../state/words";

const MOST_QUOTED = 6;

/** What follows from each answer. */
export interface Answers {
  onLegal: (input: string) => void;
  onRule: (rule: string) => void;
  /** Why that rule cannot be added, if it cannot. */
  faultOf: (rule: string) => Promise<Refusal | null>;
}

interface Props extends Answers {
  problem: Problem;
  input: string;
  /** The sentences of the statement that were not understood. */
  unread: string[];
}

function WhichRule({ problem, input, onRule, faultOf }: Props) {
  const { result } = useAnswer("exclude", { problem, input });
  const [text, setText] = useState("");
  const [fault, setFault] = useState<Refusal | null>(null);
  const heading = useRef<HTMLParagraphElement>(null);
  useEffect(() => heading.current?.focus(), []);
  const offered = result && "ok" in result ? result.ok : [];
  async function addTheWritten() {
    const found = await faultOf(text);
    if (found) setFault(found);
    else onRule(text);
  }
  return (
    <>
      <p ref={heading} tabIndex={-1}>
        {result && offered.length === 0
          ? say(
              "No usual rule excludes it. Write the one that it breaks:",
              "흔한 제한 중에는 이 입력이 어기는 것이 없습니다. 어긴 조건을 직접 적어 주세요.",
            )
          : say(
              "Which rule does it break? Every sample obeys these. Choose one that the statement has, and the hunt goes on.",
              "어떤 조건을 어겼나요? 모든 예제가 지키는 조건들입니다. 문제에 있는 것을 고르면 다시 찾습니다.",
            )}
      </p>
      {result && "refused" in result && <Reason refusal={result.refused} />}
      <div class="row offered">
        {offered.map(({ text, words }) => (
          <button class="small" onClick={() => onRule(text)}>
            {pick(words)}
          </button>
        ))}
      </div>
      <form class="command" onSubmit={(event) => (event.preventDefault(), void addTheWritten())}>
        <input
          type="text"
          class="code"
          required
          aria-label={say("Another rule", "다른 제한")}
          placeholder={say("Another rule, as 2 <= N", "직접 적기 (예: 2 <= N)")}
          spellcheck={false}
          autocapitalize="off"
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <button class="small">{say("Add it", "추가")}</button>
      </form>
      <div role="alert">{fault && <Reason refusal={fault} />}</div>
      <NotationHelp isCall={null} />
    </>
  );
}

/** The one question that settles a failure on an input which may be illegal. */
export function IsItAllowed(props: Props) {
  const id = useId();
  const [isDenied, setDenied] = useState(false);
  return (
    <div class="notice warning question" role="group" aria-labelledby={id}>
      <h3 id={id}>{say("Is this input allowed?", "문제의 조건에 맞는 입력인가요?")}</h3>
      <p>
        {props.unread.length > 0
          ? say(
              "Your program fails on it. Read it against the statement, and above all against what was not understood:",
              "이 입력에서 내 코드가 실패합니다. 문제 본문, 특히 이해하지 못한 아래 문장과 비교해 보세요.",
            )
          : say(
              "Your program fails on it, but it was made by rules that are in part guessed. Read it against the statement.",
              "이 입력에서 내 코드가 실패하지만, 일부는 추측한 제한으로 만든 입력입니다. 문제 본문과 비교해 보세요.",
            )}
      </p>
      {props.unread.slice(0, MOST_QUOTED).map((sentence) => (
        <q>{clipped(sentence)}</q>
      ))}
      <div class="row">
        <button onClick={() => props.onLegal(props.input)}>{say("Yes", "예")}</button>
        <button aria-expanded={isDenied} onClick={() => setDenied(true)}>
          {say("No", "아니요")}
        </button>
      </div>
      {isDenied && <WhichRule {...props} />}
    </div>
  );
}
