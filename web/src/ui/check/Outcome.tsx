import { useEffect, useRef } from "preact/hooks";
import type { Problem, Program } from "../../core/protocol";
import { Blocks, Labelled } from "../parts/Text";
import { useCell } from "../state/cell";
import { python } from "../state/python";
import { linkTo } from "../state/route";
import { pick, say } from "../state/words";
import { Cost } from "./Cost";
import { type Answers, IsItAllowed } from "./IsItAllowed";
import { Refused, refusalTitle } from "./Refused";
import { headline, ReportView } from "./ReportView";
import type { Check } from "./useCheck";

interface Props {
  /** The problem's. */
  title: string;
  check: Check | null;
  /** Whether the program, the problem or the input has been changed since. */
  isStale: boolean;
  lastHint: Check | null;
  /** The key of the problem, if its answers can be explained. */
  explainedAt: string | null;
  answers?: Answers;
  onFix: (() => void) | null;
  onStep: ((input: string) => void) | null;
  onStop: () => void;
}

function Running({
  check: { stage, passed, report },
  onStop,
}: {
  check: Check;
  onStop: () => void;
}) {
  const isLoading = useCell(python) === "loading";
  const starting = isLoading
    ? say("Starting. The first check takes longer…", "준비 중입니다. 첫 검사는 조금 더 걸립니다…")
    : say("Checking…", "검사 중…");
  const share = passed && !report ? { value: Math.min(passed.count / passed.of, 1) } : {};
  return (
    <div class="running">
      <p class="sentence">
        {stage ? pick(stage) : starting}
        {passed && <span>{say(`${passed.count} passed`, `${passed.count}개 통과`)}</span>}
      </p>
      <progress key={"value" in share} aria-label={say("Progress", "진행 상황")} {...share} />
      <button onClick={onStop}>{say("Stop", "중지")}</button>
    </div>
  );
}

function stoppedWords({ report }: Check): string {
  return report
    ? say("Stopped. This is what had been found.", "중지했습니다. 그때까지 찾은 결과입니다.")
    : say("Stopped, with no verdict.", "중지했습니다. 판정은 나오지 않았습니다.");
}

/** One line for a screen reader, which would drown in the count of cases. */
function announcement(check: Check): string {
  if (check.state === "stopped") return stoppedWords(check);
  if (check.refusal) return refusalTitle(check.refusal);
  return check.report ? headline(check.report, check.question) : say("Checking…", "검사 중…");
}

function nameOf({ fileName, text }: Program): string {
  const lines = text.trimEnd().split("\n").length;
  return `${fileName ?? say("pasted code", "붙여 넣은 코드")} (${say(lines === 1 ? "1 line" : `${lines} lines`, `${lines}줄`)})`;
}

function referenceIn(problem: Problem): Program | null {
  return problem.kind === "described" ? problem.described.reference : null;
}

/** What a result is the result of. Once that has been changed, it is here in full. */
function Subject({ title, check, isStale }: Pick<Props, "title" | "isStale"> & { check: Check }) {
  const { problem, program, input } = check.question;
  const reference = referenceIn(problem);
  const parts = [
    title,
    nameOf(program),
    reference && say(`against ${nameOf(reference)}`, `기준: ${nameOf(reference)}`),
    input !== null && say("your own input", "직접 넣은 입력"),
  ];
  const summary = `${say("Checked", "검사한 것")}: ${parts.filter(Boolean).join(" · ")}`;
  if (!isStale) return <p class="help">{summary}</p>;
  return (
    <div class="notice warning">
      <strong>
        {say(
          "Out of date: this result is from before your last change. Check again.",
          "고치기 전의 결과입니다. 다시 검사해 보세요.",
        )}
      </strong>
      <details>
        <summary>{summary}</summary>
        <div class="stack">
          <Labelled label={say("The program", "검사한 코드")} text={program.text} />
          {reference && (
            <Labelled label={say("The reference", "기준 코드")} text={reference.text} />
          )}
          {input !== null && <Labelled label={say("The input", "입력")} text={input} />}
        </div>
      </details>
    </div>
  );
}

/** A check's progress, and then its report or the reason that it has none. */
export function Outcome(props: Props) {
  const { check, isStale, lastHint, explainedAt, answers, onFix, onStep, onStop } = props;
  const section = useRef<HTMLElement>(null);
  const wasRunning = useRef(false);
  const isRunning = check?.state === "running";

  useEffect(() => {
    if (isRunning || wasRunning.current) {
      // The result is under the editor, where a small screen would hide it.
      if (!isStale) section.current?.scrollIntoView({ block: "nearest" });
      // The button that had the focus, such as Stop or Yes, may have gone.
      if (document.activeElement === document.body) section.current?.focus({ preventScroll: true });
    }
    wasRunning.current = isRunning;
  }, [isRunning, !check?.report]);

  const { report, refusal, question } = check ?? {};
  const input = report?.input ?? refusal?.slowInput ?? (report && question?.input) ?? null;
  const canGoOn = !isRunning && !isStale;
  const stepButton = onStep && input !== null && !isStale && report?.verdict !== "CE" && (
    <button class="small" onClick={() => onStep(input)}>
      {say("Step through the run", "한 줄씩 실행해 보기")}
    </button>
  );
  return (
    <section
      ref={section}
      class="outcome"
      tabIndex={-1}
      aria-label={say("Result", "결과")}
      data-state={check?.state}
    >
      <p class="unseen" role="status">
        {check && announcement(check)}
      </p>
      {isRunning && <Running check={check} onStop={onStop} />}
      {check?.state === "stopped" && <p class="notice plain">{stoppedWords(check)}</p>}
      {check && (report ?? refusal) && (
        <Subject title={props.title} check={check} isStale={isStale} />
      )}
      {refusal && question && (
        <Refused refusal={refusal} question={question}>
          {stepButton}
        </Refused>
      )}
      {report && question && (
        <ReportView
          report={report}
          question={question}
          isStale={isStale}
          asking={
            report.asksIfLegal &&
            report.input !== null &&
            answers &&
            canGoOn && (
              <IsItAllowed
                problem={question.problem}
                input={report.input}
                unread={report.unread ?? []}
                {...answers}
              />
            )
          }
        >
          {stepButton}
          {report.offersFix && onFix && canGoOn && (
            <button class="small" onClick={onFix}>
              {say("Look for a fix", "고치는 방법 찾기")}
            </button>
          )}
          {explainedAt && input !== null && (
            <a class="button small" href={linkTo({ screen: "solve", id: explainedAt, input })}>
              {say("Why is that the answer?", "정답 풀이 보기")}
            </a>
          )}
        </ReportView>
      )}
      {check && canGoOn && <Cost check={check} />}
      {lastHint?.report && (
        <div class="card stack hint">
          <h2>{say("The hint", "힌트")}</h2>
          <Blocks blocks={lastHint.report.blocks} />
        </div>
      )}
    </section>
  );
}
