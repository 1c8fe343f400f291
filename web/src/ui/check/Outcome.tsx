import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Report } from "../../core/protocol";
import { useCell } from "../state/cell";
import { python } from "../state/python";
import { pick, say } from "../state/words";
import { Refused, refusalTitle } from "./Refused";
import { ReportView } from "./ReportView";
import type { Check } from "./useCheck";

interface Props {
  check: Check | null;
  /** Whether the program or the problem has been edited since. */
  isStale: boolean;
  actions?: (report: Report) => ComponentChildren;
  onFix: () => void;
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
  return check.report ? pick(check.report.headline) : say("Checking…", "검사 중…");
}

/** A check's progress, and then its report or the reason that it has none. */
export function Outcome({ check, isStale, actions, onFix, onStop }: Props) {
  const section = useRef<HTMLElement>(null);
  const wasRunning = useRef(false);
  const isRunning = check?.state === "running";

  // The result is under the editor, where a small screen would hide it.
  useEffect(() => {
    if ((isRunning || wasRunning.current) && !isStale) {
      section.current?.scrollIntoView({ block: "nearest" });
    }
    wasRunning.current = isRunning;
  }, [isRunning, !check?.report]);

  function fix() {
    section.current?.focus({ preventScroll: true });
    onFix();
  }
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
      {isStale && (check?.report ?? check?.refusal) && (
        <p class="notice plain">
          {say(
            "This result is from before your last change. Check again.",
            "고치기 전의 결과입니다. 다시 검사해 보세요.",
          )}
        </p>
      )}
      {check?.refusal && <Refused refusal={check.refusal} problem={check.question.problem} />}
      {check?.report && (
        <ReportView report={check.report}>
          {check.report.offersFix && !isRunning && !isStale && (
            <button class="small" onClick={fix}>
              {say("Look for a fix", "고치는 방법 찾기")}
            </button>
          )}
          {actions?.(check.report)}
        </ReportView>
      )}
    </section>
  );
}
