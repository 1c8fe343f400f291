import type { ComponentChildren } from "preact";
import example from "../../../../examples/frog.toml?raw";
import type { About, Problem } from "../../core/protocol";
import { Workbench } from "../check/Workbench";
import { ProgramEditor } from "../editor/ProgramEditor";
import { FileButton } from "../parts/FileButton";
import { Notice, Reason, Waiting } from "../parts/Notice";
import { ProblemCard } from "../parts/ProblemCard";
import { Explainer } from "../solve/Explainer";
import { codeOf, NO_PROGRAM, PROBLEM_FILE } from "../state/entries";
import { amend, linkTo, type Route } from "../state/route";
import { useAllStored, useStored } from "../state/storage";
import { useAnswer } from "../state/useAnswer";
import { pick, say } from "../state/words";

interface Props {
  file: { fileName: string; text: string };
  about: About;
  route: Route;
  /** What opens another file. */
  chooser: ComponentChildren;
}

function Opened({ file, about, route, chooser }: Props) {
  const owner = `file/${about.id}`;
  const named = about.programs.map((it) => ({ ...it, owner: `${owner}/${it.path}` }));
  const stored = useAllStored(named.map((it) => codeOf(it.owner)));
  const programs = Object.fromEntries(
    named.map(({ path }, place) => [path, stored[place] ?? NO_PROGRAM]),
  );
  const problem: Problem = { kind: "file", ...file, programs };
  const absent = named.find(({ path }) => !programs[path]?.text.trim())?.path;
  const canExplain = named.length === 0;
  const isExplaining = canExplain && route.id === "solve";
  const onInput = (input?: string) => amend({ ...route, input });
  const sample = about.samples[0]?.input.trimEnd();

  const above = (
    <>
      {chooser}
      {canExplain && (
        <nav class="segments" aria-label={say("What to do with it", "이 문제로 할 일")}>
          <a href="#file" aria-current={isExplaining ? undefined : "page"}>
            {say("Check a program", "코드 검사")}
          </a>
          <a href="#file/solve" aria-current={isExplaining ? "page" : undefined}>
            {say("Solve and explain", "정답과 풀이")}
          </a>
        </nav>
      )}
    </>
  );
  if (isExplaining) {
    const input = route.input ?? sample ?? "";
    return (
      <Explainer about={about} problem={problem} input={input} onInput={onInput} above={above} />
    );
  }
  return (
    <Workbench
      owner={owner}
      problem={problem}
      missing={
        absent && say(`The problem needs ${absent}.`, `이 문제에는 ${absent} 파일이 필요합니다.`)
      }
      input={route.input}
      onInput={onInput}
      sample={sample}
      aside={
        <>
          {above}
          <ProblemCard about={about} />
        </>
      }
      actions={({ input }) =>
        canExplain &&
        input !== null && (
          <a class="button small" href={linkTo({ screen: "file", id: "solve", input })}>
            {say("Why is that the answer?", "정답 풀이 보기")}
          </a>
        )
      }
    >
      {!canExplain &&
        named.map(({ owner, role, path }) => (
          <ProgramEditor
            owner={owner}
            label={`${path} (${pick(role)})`}
            placeholder={say(
              "The problem file names this program. Open it or paste it here.",
              "문제 파일에 적힌 프로그램입니다. 파일을 열거나 붙여 넣으세요.",
            )}
          />
        ))}
    </Workbench>
  );
}

/** Opens a problem file. The programs that it names run only in a check. */
export function ProblemFile({ route }: { route: Route }) {
  const [file, setFile] = useStored(PROBLEM_FILE);
  const { result, isStale } = useAnswer("open", file);
  const chooser = (
    <div class="row">
      <FileButton
        label={say("Open a problem file", "문제 파일 열기")}
        accept=".toml"
        onOpen={setFile}
      />
      {file ? (
        <span class="file-name">{file.fileName}</span>
      ) : (
        <button class="small" onClick={() => setFile({ fileName: "frog.toml", text: example })}>
          {say("Try an example", "예시 파일 열기")}
        </button>
      )}
    </div>
  );

  if (!file) {
    return (
      <div class="empty stack">
        <p>
          {say(
            "A problem file states the input and the moves, or names a reference program. Nothing in it runs until you press Check.",
            "문제 파일에는 입력 형식과 이동 규칙, 또는 기준 프로그램이 적혀 있습니다. 검사 버튼을 누르기 전에는 어떤 코드도 실행하지 않습니다.",
          )}
        </p>
        {chooser}
      </div>
    );
  }
  if (!result || isStale) return <Waiting />;
  if ("ok" in result)
    return <Opened file={file} about={result.ok} route={route} chooser={chooser} />;
  return (
    <div class="stack">
      {chooser}
      <div role="alert">
        <Notice
          tone="warning"
          title={say("This file could not be opened", "문제 파일을 열지 못했습니다")}
        >
          <Reason refusal={result.refused} />
        </Notice>
      </div>
    </div>
  );
}
