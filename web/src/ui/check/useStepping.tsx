import { useRef, useState } from "preact/hooks";
import type { Problem, Program, StepsTask } from "../../core/protocol";
import { lazy } from "../parts/lazy";
import { isSame } from "../state/storage";

const Steps = lazy(
  () => import("../run/RunSteps"),
  (it) => it.RunSteps,
);

/** The panel that steps through a run, and the line that it is at. An edit closes it, since lines move. */
export function useStepping(problem: Problem | null, program: Program) {
  const [question, setQuestion] = useState<StepsTask | null>(null);
  const [line, setLine] = useState<number | null>(null);
  const opener = useRef<Element | null>(null);
  if (question && !isSame([question.problem, question.program], [problem, program]))
    setQuestion(null);

  function open(input: string) {
    opener.current = document.activeElement;
    setLine(null);
    setQuestion(problem && { problem, program, input });
    requestAnimationFrame(() => document.querySelector(".program-and-steps")?.scrollIntoView());
  }
  function close() {
    setQuestion(null);
    requestAnimationFrame(() => opener.current instanceof HTMLElement && opener.current.focus());
  }
  return {
    open,
    mark: line === null ? null : ({ line, lineIs: "at-step" } as const),
    panel: question && (
      <Steps key={question.input} question={question} onLine={setLine} onClose={close} />
    ),
  };
}
