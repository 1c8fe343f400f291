import type { GivenSample } from "../../core/protocol";
import { Field } from "../parts/Field";
import { Labelled } from "../parts/Text";
import { say } from "../state/words";
import type { OwnProblem } from "./useOwn";

const NO_SAMPLE: GivenSample = { input: "", output: "" };
const MOST_SHOWN = 20;
const REMOVED = { en: "A sample was removed.", ko: "예제를 지웠습니다." };

const inputLabel = (number: number) => say(`Sample input ${number}`, `예제 입력 ${number}`);
const outputLabel = (number: number) => say(`Sample output ${number}`, `예제 출력 ${number}`);

/** The statement's samples, and boxes for the user's own. */
export function Samples({ problem: { own, understanding, update } }: { problem: OwnProblem }) {
  const ownCount = own.samples.filter(({ input }) => input.trim()).length;
  const all = own.statement ? (understanding?.about.samples ?? []) : [];
  const stated = all.slice(0, Math.max(all.length - ownCount, 0));
  const samples = own.samples.length + stated.length === 0 ? [NO_SAMPLE] : own.samples;
  const edit = (place: number, parts: Partial<GivenSample>) =>
    update({ samples: samples.with(place, { ...NO_SAMPLE, ...samples[place], ...parts }) });
  return (
    <div class="stack">
      {!own.statement && (
        <p class="help">
          {say(
            "The input's layout is guessed from these. Two of different sizes are best. For a function, put each argument on a line, as JSON.",
            "예제를 보고 입력 형식을 추측합니다. 크기가 다른 예제가 둘 이상이면 좋습니다. 함수라면 인자를 한 줄에 하나씩 JSON으로 적어 주세요.",
          )}
        </p>
      )}
      {stated.slice(0, MOST_SHOWN).map(({ input, output }, place) => (
        <div class="pair">
          <Labelled label={inputLabel(place + 1)} text={input} />
          <Labelled label={outputLabel(place + 1)} text={output} />
        </div>
      ))}
      {samples.map(({ input, output }, place) => (
        <div key={place}>
          <div class="pair">
            <Field
              label={inputLabel(stated.length + place + 1)}
              value={input}
              onChange={(input) => edit(place, { input })}
            />
            <Field
              label={outputLabel(stated.length + place + 1)}
              placeholder={say("if you have it", "없으면 비워 두세요")}
              value={output}
              onChange={(output) => edit(place, { output })}
            />
          </div>
          {own.samples.length > 0 && (
            <button
              class="link"
              onClick={() => update({ samples: samples.toSpliced(place, 1) }, REMOVED)}
            >
              {say(
                `Remove sample ${stated.length + place + 1}`,
                `예제 ${stated.length + place + 1} 삭제`,
              )}
            </button>
          )}
        </div>
      ))}
      <div class="row">
        <button class="small" onClick={() => update({ samples: [...samples, NO_SAMPLE] })}>
          {say("Add a sample", "예제 추가")}
        </button>
      </div>
    </div>
  );
}
