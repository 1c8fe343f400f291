// Text from the core, from users and from programs. It is never markup, and never too long to draw.

import type { Both, Part } from "../../core/protocol";
import { pick, say } from "../state/words";

const MOST_LETTERS = 6000;
const MOST_BLOCKS = 80;
const HANGUL = /([가-힣]+)/;

export function clipped(text: string): string {
  if (text.length <= MOST_LETTERS) return text;
  const rest = (text.length - MOST_LETTERS).toLocaleString();
  return `${text.slice(0, MOST_LETTERS)}… ${say(`(${rest} more characters)`, `(${rest}자 생략)`)}`;
}

/** Few monospace fonts give a Korean letter exactly two columns, so its width is set here. */
function inColumns(text: string) {
  return text.split(HANGUL).map((run, place) =>
    place % 2 === 0 ? (
      run
    ) : (
      <span class="wide" style={{ width: `${2 * run.length}ch` }}>
        {run}
      </span>
    ),
  );
}

/** It can take the focus, so that a keyboard can scroll it. */
export function Lines({ text }: { text: string }) {
  return (
    <pre class="lines" tabIndex={0}>
      {inColumns(clipped(text.trimEnd()))}
    </pre>
  );
}

export function Labelled({ label, text }: { label: string; text: string }) {
  return (
    <div class="labelled">
      <span class="label">{label}</span>
      <Lines text={text} />
    </div>
  );
}

export function Blocks({ blocks }: { blocks: Both<Part[]> }) {
  const all = pick(blocks);
  return (
    <div class="blocks">
      {all.slice(0, MOST_BLOCKS).map(({ kind, text }) => {
        if (kind === "lines") return <Lines text={text} />;
        return kind === "heading" ? <h3>{clipped(text)}</h3> : <p>{clipped(text)}</p>;
      })}
      {all.length > MOST_BLOCKS && <p>{say("The rest is left out.", "나머지는 생략했습니다.")}</p>}
    </div>
  );
}
