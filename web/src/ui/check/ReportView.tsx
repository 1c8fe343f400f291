import type { ComponentChildren } from "preact";
import type { Report } from "../../core/protocol";
import { CopyButton } from "../parts/CopyButton";
import { Picture } from "../parts/Picture";
import { Blocks, clipped } from "../parts/Text";
import { pick, say } from "../state/words";

function tone(verdict: Report["verdict"]): string {
  if (verdict === "UNSURE") return "unsure";
  return verdict === "AC" ? "good" : "bad";
}

export function ReportView({ report, children }: { report: Report; children: ComponentChildren }) {
  const { verdict, input, picture, line } = report;
  return (
    <div class={`card report ${tone(verdict)}`} data-verdict={verdict}>
      <div class="headline">
        <span class="badge">{verdict}</span>
        <h2>{pick(report.headline)}</h2>

        {line !== null && <span class="tag">{say(`Line ${line}`, `${line}번째 줄`)}</span>}
      </div>
      <div class={picture ? "beside" : undefined}>
        <div class="stack">
          <Blocks blocks={report.blocks} />
          {report.notes.map((note) => (
            <p class="help sentence">{clipped(pick(note))}</p>
          ))}
          <div class="row">
            {children}
            {input !== null && (
              <CopyButton label={say("Copy the input", "입력 복사")} text={() => input} />
            )}
          </div>
        </div>
        {picture && (
          <Picture
            picture={picture}
            alt={say("A picture of the right answer to this input", "이 입력의 정답을 나타낸 그림")}
          />
        )}
      </div>
    </div>
  );
}
