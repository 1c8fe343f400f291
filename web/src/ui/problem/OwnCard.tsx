import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { About } from "../../core/protocol";
import { Notice, Reason, Waiting } from "../parts/Notice";
import { ProblemCard } from "../parts/ProblemCard";
import { search } from "../parts/search";
import { clipped } from "../parts/Text";
import { linkTo } from "../state/route";
import { pick, say } from "../state/words";
import { Comparing, ComparingInAFile } from "./Comparing";
import { Notation } from "./Notation";
import { Samples } from "./Samples";
import { Understood } from "./Understood";
import type { OwnProblem } from "./useOwn";

/** It opens when it `isNeeded`, and closes only when the user closes it. */
function Folded(props: { title: string; isNeeded?: boolean; children: ComponentChildren }) {
  const [isOpen, setOpen] = useState(!!props.isNeeded);
  useEffect(() => void (props.isNeeded && setOpen(true)), [props.isNeeded]);
  return (
    <details open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{props.title}</summary>
      {props.children}
    </details>
  );
}

function BuiltInTwin({ title, catalog }: { title: string; catalog: About[] }) {
  const { problems, isSure } = search(catalog, title);
  const [twin] = problems;
  if (!isSure || !twin) return null;
  return (
    <p class="notice plain">
      <a href={linkTo({ screen: "check", id: twin.id })}>
        {say(
          `If this is ${twin.id}, open the built-in problem: it needs no reference.`,
          `${twin.id} 문제라면 내장 문제로 여세요. 기준 코드 없이 검사할 수 있습니다.`,
        )}
      </a>
    </p>
  );
}

/** A problem that is known by its statement, its samples or its description. */
export function DescribedCard({ problem, catalog }: { problem: OwnProblem; catalog: About[] }) {
  const { own, understanding, refusal, reading, update } = problem;
  const answers = understanding ? pick(understanding.answers) : [];
  const hasSamples = !!understanding?.about.samples.length;
  const lacksLayout = hasSamples && !reading.layout.trim();
  const isDescribed = !own.statement && !!own.corrections.reading && own.samples.length === 0;
  return (
    <section class="card stack understood" aria-label={say("What was understood", "이해한 내용")}>
      {own.statement ? (
        <div>
          <p class="label">{say("What was understood of the statement", "본문에서 이해한 내용")}</p>
          <h2>{clipped(own.title) || say("Untitled problem", "이름 없는 문제")}</h2>
          {understanding && <p class="help">{pick(understanding.about.limits)}</p>}
        </div>
      ) : (
        <>
          <h2>{say("What is known of the problem", "문제에 대해 아는 것")}</h2>
          <label class="field">
            {say("The problem's name", "문제 이름")}
            <input
              type="text"
              placeholder={say("Untitled problem", "이름 없는 문제")}
              value={own.title}
              onInput={(event) => update({ title: event.currentTarget.value })}
            />
          </label>
        </>
      )}
      <BuiltInTwin title={own.title} catalog={catalog} />
      {!own.statement && (
        <Folded title={say("Samples", "예제")} isNeeded={!isDescribed}>
          <Samples problem={problem} />
        </Folded>
      )}
      {own.statement && !understanding && !refusal && <Waiting />}
      <div role="status">
        {refusal && (
          <Notice tone="warning">
            <Reason refusal={refusal} />
          </Notice>
        )}
        {lacksLayout && (
          <p class="notice warning">
            {say(
              "The input's layout was not understood, so only the samples can be run. You can give it under “The notation”.",
              "입력 형식을 읽지 못해서 예제만 실행할 수 있습니다. “표기법으로 적기”에 직접 적을 수 있습니다.",
            )}
          </p>
        )}
      </div>
      <Understood problem={problem} />
      {answers.length > 0 && (
        <div class="part">
          <h3>{say("Answers", "답")}</h3>
          <p>{answers.join(" ")}</p>
        </div>
      )}
      {own.statement && (
        <>
          <Folded title={say("The statement", "문제 본문")}>
            <p class="statement" tabIndex={0}>
              {understanding?.statement ?? (own.statement.startsWith("<") ? "" : own.statement)}
            </p>
          </Folded>
          <Folded
            title={say("Samples", "예제")}
            isNeeded={!!refusal || (!!understanding && !hasSamples)}
          >
            <Samples problem={problem} />
          </Folded>
        </>
      )}
      <Folded title={say("The notation", "표기법으로 적기")} isNeeded={lacksLayout || isDescribed}>
        <Notation problem={problem} />
      </Folded>
      <Folded title={say("Comparing answers", "답 비교 방법")} isNeeded={!!own.comparing.tolerance}>
        <Comparing problem={problem} />
      </Folded>
    </section>
  );
}

/** A problem file. Its rules are offered for correction only where it says that they are in doubt. */
export function FileCard({ problem, id }: { problem: OwnProblem; id: string }) {
  const { own, understanding, refusal, reading } = problem;
  if (refusal) {
    return (
      <div role="alert">
        <Notice
          tone="warning"
          title={say("This file could not be opened", "문제 파일을 열지 못했습니다")}
        >
          <p class="file-name">{own.file?.fileName}</p>
          <Reason refusal={refusal} />
          <Folded title={say("Its text", "파일 내용")}>
            <p class="statement" tabIndex={0}>
              {own.file?.text}
            </p>
          </Folded>
        </Notice>
      </div>
    );
  }
  if (!understanding) return <Waiting />;
  const isInDoubt =
    reading.isLayoutGuessed ||
    reading.unread.length > 0 ||
    reading.rules.some(({ basis }) => basis !== "read");
  return (
    <>
      <ProblemCard about={understanding.about} />
      <div class="row">
        <span class="file-name">{own.file?.fileName}</span>
        {isSolvable(problem) && (
          <a class="button small" href={linkTo({ screen: "solve", id })}>
            {say("Solve and explain", "정답과 풀이")}
          </a>
        )}
      </div>
      {!isSolvable(problem) && (
        <Folded title={say("Comparing answers", "답 비교 방법")}>
          <ComparingInAFile />
        </Folded>
      )}
      {(isInDoubt || own.corrections.reading) && (
        <section class="card stack understood">
          <h2>{say("The rules that are used", "검사에 쓰는 제한")}</h2>
          <Understood problem={problem} />
        </section>
      )}
    </>
  );
}

/** Whether its answers come from a solver of ours, which can explain them. */
export function isSolvable({ own, understanding }: OwnProblem): boolean {
  return (
    !!own.file &&
    !!understanding &&
    !understanding.reading &&
    understanding.about.programs.length === 0
  );
}
