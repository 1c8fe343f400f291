import { useState } from "preact/hooks";
import type { ShownLevel as Level } from "../../core/protocol";
import { say } from "../state/words";

const LEVELS_IN_VIEW = 6;

function LevelRow({ level: { cost, count, values }, widest }: { level: Level; widest: number }) {
  const rest = (count - values.length).toLocaleString();
  return (
    <li>
      <span class="cost">{say(`Cost ${cost}`, `비용 ${cost}`)}</span>
      <span class="values">
        {values.map(({ label, isOnRoute }) =>
          isOnRoute ? <mark>{label}</mark> : <span>{label}</span>,
        )}
        {count > values.length && <small>{say(`and ${rest} more`, `외 ${rest}개`)}</small>}
      </span>
      <span class="share" style={{ width: `${(100 * count) / widest}%` }} />
    </li>
  );
}

/** Walks through a search, one cost at a time. */
export function Stepper({ levels, hasMore }: { levels: Level[]; hasMore: boolean }) {
  const [wanted, setWanted] = useState(0);
  const last = levels.length - 1;
  const step = Math.min(wanted, last);
  const { cost, count } = levels[step]!;
  const widest = Math.max(1, ...levels.map((level) => level.count));
  const button = (label: string, to: number) => {
    const isPossible = 0 <= to && to <= last;
    return (
      <button class="small" aria-disabled={!isPossible} onClick={() => isPossible && setWanted(to)}>
        {label}
      </button>
    );
  };
  return (
    <div class="card stack stepper">
      <h2>{say("Step through the search", "탐색 과정 한 단계씩 보기")}</h2>
      <div class="row">
        {button(say("Back", "이전"), step - 1)}
        <input
          type="range"
          aria-label={say("Level", "단계")}
          min={0}
          max={last}
          value={step}
          onInput={(event) => setWanted(event.currentTarget.valueAsNumber)}
        />
        {button(say("Next", "다음"), step + 1)}
      </div>
      <p class="help" role="status">
        {say(
          `Level ${step} of ${last}: ${count.toLocaleString()} first reached at cost ${cost}. Those on the best route are marked.`,
          `${last}단계 중 ${step}단계: 비용 ${cost}에서 처음 도달하는 상태는 ${count.toLocaleString()}개입니다. 최단 경로 위의 상태는 강조했습니다.`,
        )}
        {step === last &&
          hasMore &&
          say(" The search goes on past here.", " 탐색은 이 뒤로도 이어집니다.")}
      </p>
      <ol>
        {levels.slice(Math.max(0, step + 1 - LEVELS_IN_VIEW), step + 1).map((level) => (
          <LevelRow key={level.cost} level={level} widest={widest} />
        ))}
      </ol>
    </div>
  );
}
