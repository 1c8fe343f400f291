import { ask } from "../../core";
import type { About, MarkedRule } from "../../core/protocol";
import { Notice } from "../parts/Notice";
import { DescribedCard, FileCard, isSolvable } from "../problem/OwnCard";
import { type OwnProblem, useOwn } from "../problem/useOwn";
import { ownerOf, ownersIn, referenceOf } from "../state/problems";
import { pick, say } from "../state/words";
import { type BenchProps, type OtherProgram, Workbench } from "./Workbench";

const RULE_ADDED = { en: "A rule was added.", ko: "제한을 추가했습니다." };

const reference = (key: string): OtherProgram => ({
  owner: referenceOf(key),
  label: say("Reference program", "기준 코드"),
  placeholder: say(
    "If you have a brute force or an accepted program, paste it here. It may be slow. Without one, only crashes, hangs and the samples are checked.",
    "완전 탐색 코드나 정답 코드가 있다면 붙여 넣으세요. 느려도 괜찮습니다. 없으면 런타임 에러, 무한 루프, 예제만 검사합니다.",
  ),
});

const named = (owner: string, label: string): OtherProgram => ({
  owner,
  label,
  placeholder: say(
    "The problem file names this program. Open it or paste it here.",
    "문제 파일에 적힌 프로그램입니다. 파일을 열거나 붙여 넣으세요.",
  ),
});

/** What the user must still give. */
function missing({ own, problem, understanding, refusal }: OwnProblem): string | undefined {
  if (problem.kind === "file") {
    if (!understanding && !refusal)
      return say("The file is still being read.", "문제 파일을 읽는 중입니다.");
    const absent = Object.entries(problem.programs).find(([, it]) => !it.text.trim())?.[0];
    return (
      absent && say(`The problem needs ${absent}.`, `이 문제에는 ${absent} 파일이 필요합니다.`)
    );
  }
  const texts = [
    own.statement,
    own.corrections.reading?.layout ?? "",
    ...own.samples.map((it) => it.input),
  ];
  if (!texts.join("").trim()) {
    return say(
      "Give a sample input, or write the input's layout under “The notation”.",
      "예제 입력을 넣거나 “표기법으로 적기”에 입력 형식을 적어 주세요.",
    );
  }
}

/** The workbench of a problem that is not built in. */
export function OwnBench({ catalog, ...bench }: BenchProps & { catalog: About[] }) {
  const { id } = bench;
  const problem = useOwn(id);
  const { own, understanding, reading, update, correct } = problem;

  if (id.startsWith("file/") && !own.file) {
    const words = say(
      "Its code is kept here, but not its problem file. Open that file again to check it.",
      "코드는 남아 있지만 문제 파일이 없습니다. 검사하려면 문제 파일을 다시 열어 주세요.",
    );
    const others = ownersIn(id).filter((owner) => owner !== ownerOf(id));
    return (
      <Workbench
        {...bench}
        problem={null}
        missing={words}
        aside={<Notice tone="plain">{words}</Notice>}
        others={others.map((owner) => named(owner, owner.slice(id.length + 1)))}
      />
    );
  }
  const rulesWith = (text: string): MarkedRule[] => [
    ...reading.rules.filter((rule) => rule.text !== text),
    { text, basis: "yours" },
  ];
  const ofTheFile = (understanding?.about.programs ?? []).map(({ role, path }) =>
    named(`${id}/${path}`, `${path} (${pick(role)})`),
  );
  return (
    <Workbench
      {...bench}
      problem={problem.problem}
      missing={missing(problem)}
      sample={understanding?.about.samples[0]?.input}
      aside={
        own.file ? (
          <FileCard problem={problem} id={id} />
        ) : (
          <DescribedCard problem={problem} catalog={catalog} />
        )
      }
      others={own.file ? ofTheFile : [reference(id)]}
      canExplain={isSolvable(problem)}
      answers={{
        onLegal: (input) =>
          update({
            corrections: { ...own.corrections, confirmed: [...own.corrections.confirmed, input] },
          }),
        onRule: (text) => correct({ rules: rulesWith(text) }, RULE_ADDED),
        async faultOf(text) {
          const corrections = {
            ...own.corrections,
            reading: { ...reading, rules: rulesWith(text) },
          };
          const result = await ask("understand", { problem: { ...problem.problem, corrections } });
          return "ok" in result ? result.ok.fault : result.refused;
        },
      }}
    />
  );
}
