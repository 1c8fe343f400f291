import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Problem, Report } from "../../core/protocol";
import { ProgramEditor } from "../editor/ProgramEditor";
import { Field } from "../parts/Field";
import { PythonState } from "../parts/PythonState";
import { beingRead } from "../state/bring";
import { useCell, useKept } from "../state/cell";
import { codeOf, HINT_ONLY } from "../state/entries";
import { ownerOf } from "../state/problems";
import { isSame, useStored } from "../state/storage";
import { say } from "../state/words";
import type { Answers } from "./IsItAllowed";
import { NeedsCommand } from "./NeedsCommand";
import { Outcome } from "./Outcome";
import { useCheck } from "./useCheck";
import { useStepping } from "./useStepping";

export interface BenchProps {
  /** The problem's key. */
  id: string;
  title: string;
  /** The user's own input, if only that is to be run. */
  input: string | undefined;
  onInput: (input: string | undefined) => void;
  /** A notice over the editor. */
  above: ComponentChildren;
}

/** One of the problem's own programs. */
export interface OtherProgram {
  owner: string;
  label: string;
  placeholder: string;
}

interface Props extends BenchProps {
  problem: Problem | null;
  /** What the user must still give before a check can start. */
  missing?: string;
  /** What to offer in the box for an input. */
  sample?: string;
  /** The column that states the problem. */
  aside: ComponentChildren;
  others?: OtherProgram[];
  canExplain?: boolean;
  answers?: Answers;
}

function markOf(report: Report | undefined) {
  if (!report?.line) return null;
  const lineIs = report.verdict === "UNSURE" ? "in-doubt" : "at-fault";
  return { line: report.line, lineIs } as const;
}

/** A program, the button that checks it, and the result. */
export function Workbench(props: Props) {
  const { id, problem, input, onInput, others = [], answers } = props;
  const owner = ownerOf(id);
  const [program] = useStored(codeOf(owner));
  const [hint, setHint] = useStored(HINT_ONLY);
  const [putAside, setPutAside] = useKept(`input:${id}`, "");
  const [wasEarly, setEarly] = useState(false);
  const [answerCount, setAnswerCount] = useState(0);
  const isReading = useCell(beingRead) > 0;
  const { check, lastHint, start, stop } = useCheck(owner);
  const stepping = useStepping(problem, program);
  const button = useRef<HTMLButtonElement>(null);

  const question = problem && { problem, program, hint, fix: false, input: input ?? null };
  const isStale = !!check && !isSame({ ...check.question, fix: false }, question);
  const missing = program.text.trim()
    ? props.missing
    : say(
        "Paste your program or open its file first.",
        "먼저 코드를 붙여 넣거나 파일을 열어 주세요.",
      );

  function submit() {
    setEarly(!!missing);
    if (!missing && !isReading && question) start(question);
  }
  // An answer changes the problem, and the hunt goes on once that has come round.
  useEffect(() => void (answerCount > 0 && submit()), [answerCount]);
  const thenCheck = (answer: (text: string) => void) => (text: string) => {
    answer(text);
    setAnswerCount(answerCount + 1);
  };
  // It lives in the address, which any link replaces.
  useEffect(() => void (input !== undefined && setPutAside(input)), [input]);
  const toggleInput = () => onInput(input === undefined ? putAside : undefined);

  const isRefusedHere = !isStale && check?.refusal?.kind === "cannot-tell";
  const ifForeign = !isRefusedHere && (
    <NeedsCommand problem={props.missing ? null : problem} program={program} isEarly />
  );
  return (
    <div class={stepping.panel ? "columns stepping" : "columns"}>
      <div class="stack aside">{props.aside}</div>
      <div class={others.length > 0 ? "stack several" : "stack"}>
        {props.above}
        <div class="program-and-steps">
          <ProgramEditor
            place={{ key: id, owner }}
            label={say("Your program", "내 코드")}
            placeholder={say(
              "Paste your Python or JavaScript program here.",
              "Python이나 JavaScript 코드를 여기에 붙여 넣으세요.",
            )}
            mark={stepping.panel ? stepping.mark : markOf(isStale ? undefined : check?.report)}
            onSubmit={submit}
            ifForeign={ifForeign}
          />
          {stepping.panel}
        </div>
        {others.map(({ owner, ...words }) => (
          <ProgramEditor
            key={owner}
            place={{ key: id, owner }}
            {...words}
            onSubmit={submit}
            ifForeign={ifForeign}
          />
        ))}
        {input !== undefined && (
          <Field
            label={say("Your input", "직접 넣을 입력")}
            help={say("Only this input is run.", "이 입력만 실행합니다.")}
            placeholder={props.sample}
            value={input}
            onChange={onInput}
            onSubmit={submit}
          />
        )}
        <div class="controls">
          <button ref={button} class="primary" disabled={isReading} onClick={submit}>
            {say("Check", "검사")}
          </button>
          <label class="choice">
            <input type="checkbox" checked={hint} onChange={() => setHint(!hint)} />
            {say("Hint only", "힌트만 보기")}
          </label>
          <label class="choice">
            <input type="checkbox" checked={input !== undefined} onChange={toggleInput} />
            {say("Try my own input", "입력 직접 넣기")}
          </label>
          <PythonState />
        </div>
        {wasEarly && missing && (
          <p class="error" role="alert">
            {missing}
          </p>
        )}
        <Outcome
          title={props.title}
          check={check}
          isStale={isStale}
          lastHint={hint && isSame(lastHint?.question.program, program) ? lastHint : null}
          explainedAt={props.canExplain ? id : null}
          answers={
            answers && {
              ...answers,
              onLegal: thenCheck(answers.onLegal),
              onRule: thenCheck(answers.onRule),
            }
          }
          onFix={hint ? null : () => check && start({ ...check.question, fix: true }, check.report)}
          onStep={hint ? null : stepping.open}
          onStop={() => {
            stop();
            button.current?.focus({ preventScroll: true });
          }}
        />
      </div>
    </div>
  );
}
