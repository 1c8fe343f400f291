import { useCell } from "../state/cell";
import { python, startPython } from "../state/python";
import { say } from "../state/words";

export function PythonState() {
  const state = useCell(python);
  const words = {
    loading: say("Loading Python…", "Python 불러오는 중…"),
    ready: say("Python is ready", "Python 준비 완료"),
    failed: say("Python did not load", "Python을 불러오지 못했습니다"),
  };
  return (
    <span class={`python ${state}`}>
      <span class={state === "loading" ? "spinner" : "dot"} />
      <span role="status">{words[state]}</span>
      {state === "failed" && (
        <button class="small" onClick={() => void startPython()}>
          {say("Try again", "다시 시도")}
        </button>
      )}
    </span>
  );
}
