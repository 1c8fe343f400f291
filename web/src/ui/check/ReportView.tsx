import type { ComponentChildren } from "preact";
import type { Report } from "../../core/protocol";
import { CopyButton } from "../parts/CopyButton";
import { Picture } from "../parts/Picture";
import { Blocks, clipped, Labelled } from "../parts/Text";
import { pick, say } from "../state/words";
import type { Question } from "./useCheck";

/** An unsure report opens with a heading and the input. Its question comes next. */
const INPUT_BLOCKS = 2;

function sliced({ en, ko }: Report["blocks"], start: number, end?: number): Report["blocks"] {
  return { en: en.slice(start, end), ko: ko.slice(start, end) };
}

/** One input that passes says nothing of the program, so it is not called accepted. */
const isAMiss = ({ verdict }: Report, { input }: Question) => verdict === "AC" && input !== null;

export function headline(report: Report, question: Question): string {
  return isAMiss(report, question)
    ? say("Not a counterexample", "반례가 아닙니다")
    : pick(report.headline);
}

/** What a counterexample takes on the user's word. */
function takenOnTrust({ input, verdict }: Report, question: Question): string | null {
  if (question.problem.kind === "built-in" || input === null) return null;
  const { confirmed, reading } = question.problem.corrections;
  if (confirmed.includes(input)) {
    return say(
      "You said that this input is allowed.",
      "이 입력이 문제의 조건에 맞는다고 답했습니다.",
    );
  }
  if (!reading || verdict === "UNSURE") return null;
  return say(
    "This rests on the rules as you corrected or confirmed them. If the statement does not allow this input, a rule is missing, and the program may be right.",
    "직접 고치거나 확정한 제한에 따른 판정입니다. 문제의 조건에 맞지 않는 입력이라면 빠진 제한이 있는 것이고, 코드는 맞을 수도 있습니다.",
  );
}

/** LeetCode's test box takes all the arguments at once, and Programmers has a box for each. */
function CopyArguments({ input }: { input: string }) {
  const values = input.trimEnd().split("\n");
  return (
    <>
      <CopyButton label={say("Copy the arguments", "인자 복사")} text={() => values.join("\n")} />
      {values.length > 1 &&
        values.map((value, place) => (
          <CopyButton
            label={say(`Copy argument ${place + 1}`, `${place + 1}번째 인자만 복사`)}
            text={() => value}
          />
        ))}
    </>
  );
}

interface Props {
  report: Report;
  question: Question;
  isStale: boolean;
  /** The question that would settle it. */
  asking: ComponentChildren;
  /** Buttons. */
  children: ComponentChildren;
}

export function ReportView({ report, question, isStale, asking, children }: Props) {
  const { verdict, input, picture, line } = report;
  const isMiss = isAMiss(report, question);
  const trusted = takenOnTrust(report, question);
  const tone =
    isStale || isMiss || verdict === "UNSURE" ? "unsure" : verdict === "AC" ? "good" : "bad";
  return (
    <div class={`card report stack ${tone}`} data-verdict={verdict}>
      <div class="headline">
        {!isMiss && <span class="badge">{verdict}</span>}
        <h2>{headline(report, question)}</h2>
        {line !== null && <span class="tag">{say(`Line ${line}`, `${line}번째 줄`)}</span>}
      </div>
      {input === null && question.input !== null && (
        <Labelled label={say("Your input", "직접 넣은 입력")} text={question.input} />
      )}
      {asking && <Blocks blocks={sliced(report.blocks, 0, INPUT_BLOCKS)} />}
      {asking}
      <Blocks blocks={sliced(report.blocks, asking ? INPUT_BLOCKS : 0)} />
      {report.asksIfLegal && question.hint && input === null && (
        <p>
          {say(
            "To see the input and say whether it is allowed, untick “Hint only”, and check again.",
            "입력을 보고 조건에 맞는지 답하려면 “힌트만 보기”를 끄고 다시 검사해 보세요.",
          )}
        </p>
      )}
      {trusted && <p class="help">{trusted}</p>}
      {report.doubt === "no-reference" && question.problem.kind === "described" && (
        <p>
          {say(
            "A brute force, however slow, would show a wrong answer on a small input. Paste one under “Reference program”, and check again.",
            "아무리 느려도 완전 탐색 코드가 있으면 작은 입력에서 틀린 답을 찾을 수 있습니다. “기준 코드”에 붙여 넣고 다시 검사해 보세요.",
          )}
        </p>
      )}
      {report.notes.map((note) => (
        <p class="help sentence">{clipped(pick(note))}</p>
      ))}
      <div class="row">
        {children}
        {input !== null &&
          (report.isCall ? (
            <CopyArguments input={input} />
          ) : (
            <CopyButton label={say("Copy the input", "입력 복사")} text={() => input} />
          ))}
      </div>
      {picture && (
        <Picture
          picture={picture}
          alt={say("A picture of the right answer to this input", "이 입력의 정답을 나타낸 그림")}
        />
      )}
    </div>
  );
}
