import { Lines } from "../parts/Text";
import { say } from "../state/words";
import type { OwnProblem } from "./useOwn";

const labels = () => ({
  anyOrder: say("Any order", "순서 무관"),
  anyInnerOrder: say("Any order within a line or an inner list", "줄 안, 안쪽 배열의 순서 무관"),
  ignoreCase: say("Any letter case", "대소문자 무관"),
  tolerance: say("Error allowed in numbers", "허용 오차"),
});

/** A problem file has a key for each control. */
export function ComparingInAFile() {
  const { anyOrder, anyInnerOrder, ignoreCase, tolerance } = labels();
  const lines = [
    `any_order = true  # ${anyOrder}`,
    `any_inner_order = true  # ${anyInnerOrder}`,
    `ignore_case = true  # ${ignoreCase}`,
    `tolerance = 1e-6  # ${tolerance}`,
  ];
  return (
    <div class="stack">
      <p class="help">
        {say(
          "The problem file says how answers are compared. Give it format = 3, add the line that you need under that, and open it again.",
          "답을 비교하는 방법은 문제 파일에 적습니다. format을 3으로 하고 그 바로 아래에 필요한 줄을 넣은 뒤, 파일을 다시 열어 주세요.",
        )}
      </p>
      <Lines text={lines.join("\n")} />
    </div>
  );
}

/** `src/browser/advice.rs` names these controls in a report's advice. */
export function Comparing({ problem: { own, update } }: { problem: OwnProblem }) {
  const { comparing } = own;
  const choice = (name: "anyOrder" | "anyInnerOrder" | "ignoreCase") => (
    <label class="choice">
      <input
        type="checkbox"
        checked={comparing[name]}
        onChange={() => update({ comparing: { ...comparing, [name]: !comparing[name] } })}
      />
      {labels()[name]}
    </label>
  );
  return (
    <div class="stack">
      <div class="controls">
        {choice("anyOrder")}
        {choice("anyInnerOrder")}
        {choice("ignoreCase")}
      </div>
      <label class="field">
        {labels().tolerance}
        <input
          type="text"
          placeholder="1e-6"
          value={comparing.tolerance}
          onInput={(event) =>
            update({ comparing: { ...comparing, tolerance: event.currentTarget.value } })
          }
        />
      </label>
    </div>
  );
}
