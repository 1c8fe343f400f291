import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Problem, Report } from "../../core/protocol";
import { ProgramEditor } from "../editor/ProgramEditor";
import { Field } from "../parts/Field";
import { filesBeingRead } from "../parts/FileButton";
import { PythonState } from "../parts/PythonState";
import { useCell, useKept } from "../state/cell";
import { codeOf } from "../state/entries";
import { useStored } from "../state/storage";
import { say } from "../state/words";
import { Outcome } from "./Outcome";
import { useCheck } from "./useCheck";

interface Props {
  /** Whose stored code is checked. */
  owner: string;
  problem: Problem;
  /** What the user must still give before a check can start. */
  missing?: string;
  /** The user's own input, if only that is to be run. */
  input: string | undefined;
  onInput: (input: string | undefined) => void;
  /** What to offer in the box for it. */
  sample?: string;
  /** The column that states the problem. */
  aside: ComponentChildren;
  /** The problem's own programs. */
  children?: ComponentChildren;
  /** Buttons above the editor. */
  tools?: ComponentChildren;
  /** Buttons under a report. */
  actions?: (report: Report) => ComponentChildren;
}

const isSame = (a: object, b: object) => JSON.stringify(a) === JSON.stringify(b);

/** A program, the button that checks it, and the result. */
export function Workbench(props: Props) {
  const { owner, problem, input, onInput } = props;
  const [program] = useStored(codeOf(owner));
  const [hint, setHint] = useKept("hint", false);
  const [wasEarly, setEarly] = useState(false);
  const isReading = useCell(filesBeingRead) > 0;
  const { check, start, stop } = useCheck(owner);
  const button = useRef<HTMLButtonElement>(null);

  const isRunning = check?.state === "running";
  const isStale =
    !!check && !isSame([check.question.program, check.question.problem], [program, problem]);
  const missing = program.text.trim()
    ? props.missing
    : say(
        "Paste your program or open its file first.",
        "먼저 코드를 붙여 넣거나 파일을 열어 주세요.",
      );

  function submit() {
    setEarly(!!missing);
    if (missing || isRunning) return;
    start({ problem, program, hint, fix: false, input: input ?? null });
  }

  return (
    <>
      <div class="columns">
        <div class="stack">{props.aside}</div>
        <div class={props.children ? "stack several" : "stack"}>
          {props.children}
          <ProgramEditor
            owner={owner}
            label={say("Your program", "내 코드")}
            placeholder={say(
              "Paste your Python or JavaScript program here.",
              "Python이나 JavaScript 코드를 여기에 붙여 넣으세요.",
            )}
            line={isStale ? null : check?.report?.line}
            onSubmit={submit}
          >
            {props.tools}
          </ProgramEditor>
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
            <button
              ref={button}
              class="primary"
              disabled={isReading}
              aria-disabled={isRunning}
              onClick={submit}
            >
              {say("Check", "검사")}
            </button>
            <label class="choice">
              <input type="checkbox" checked={hint} onChange={() => setHint(!hint)} />
              {say("Hint only", "힌트만 보기")}
            </label>
            <label class="choice">
              <input
                type="checkbox"
                checked={input !== undefined}
                onChange={() => onInput(input === undefined ? "" : undefined)}
              />
              {say("Try my own input", "입력 직접 넣기")}
            </label>
            <PythonState />
          </div>
          {wasEarly && missing && (
            <p class="error" role="alert">
              {missing}
            </p>
          )}
        </div>
      </div>
      <Outcome
        key={owner}
        check={check}
        isStale={isStale}
        actions={props.actions}
        onFix={() => check && start({ ...check.question, fix: true }, check.report)}
        onStop={() => {
          stop();
          button.current?.focus({ preventScroll: true });
        }}
      />
    </>
  );
}
