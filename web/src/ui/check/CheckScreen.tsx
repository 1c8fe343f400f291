import { useEffect, useState } from "preact/hooks";
import type { About } from "../../core/protocol";
import { CopyLink } from "../parts/CopyButton";
import { Intro } from "../parts/Intro";
import { NotBuiltIn } from "../parts/NotBuiltIn";
import { ProblemCard } from "../parts/ProblemCard";
import { isNamed } from "../parts/search";
import { WayIn } from "../problem/WayIn";
import { Welcome } from "../problem/Welcome";
import type { ScreenProps } from "../screen";
import { LAST_PROBLEM } from "../state/entries";
import { DRAFT, isOwn, lastFile, lastOpened, titleOf } from "../state/problems";
import { amend } from "../state/route";
import { store } from "../state/storage";
import { useTitle } from "../state/title";
import { say } from "../state/words";
import { useCodeComingAlong } from "./coming-along";
import { OwnBench } from "./OwnBench";
import { UndoBar } from "./UndoBar";
import { Workbench } from "./Workbench";

/** The key of the problem that a link names, if there is one. */
function keyOf(name: string, catalog: About[]): string | undefined {
  if (name === "file") return lastFile() ?? DRAFT;
  return name === DRAFT || isOwn(name) ? name : catalog.find((it) => isNamed(it, name))?.id;
}

export function CheckScreen({ catalog, route }: ScreenProps) {
  // It is read once, so that what is chosen in another tab changes nothing in this one.
  const [last] = useState(lastOpened);
  const name = route.id ?? last;
  const known = keyOf(name, catalog);
  const key = known ?? DRAFT;
  const about = catalog.find(({ id }) => id === key);
  const title = titleOf(key, catalog);
  useTitle(
    key === DRAFT ? undefined : title,
    say("Find your counterexample", "내 코드의 반례 찾기"),
  );
  useEffect(() => about && store(LAST_PROBLEM, about.id), [about]);

  const here = { screen: "check", id: known ?? name, input: route.input } as const;
  const bench = {
    id: key,
    title,
    input: here.input,
    onInput: (input?: string) => amend({ ...here, input }),
    above: useCodeComingAlong(key, catalog),
  };
  return (
    <>
      <Intro
        title={say("Find the input that breaks your program", "내 코드의 반례를 찾아보세요")}
        lead={say(
          "It passes the samples, and the judge says “wrong”? Get a small counterexample, and the reason.",
          "예제는 다 맞는데 “틀렸습니다”가 뜨나요? 작은 반례와 틀린 이유를 찾아 줍니다.",
        )}
      >
        {about && <CopyLink to={here} />}
      </Intro>
      <WayIn catalog={catalog} current={key} />
      {isOwn(key) ? (
        <OwnBench key={key} catalog={catalog} {...bench} />
      ) : about ? (
        <Workbench
          key={key}
          {...bench}
          problem={{ kind: "built-in", id: key }}
          sample={about.samples[0]?.input}
          aside={<ProblemCard about={about} />}
          canExplain
        />
      ) : (
        <Workbench
          key={key}
          {...bench}
          problem={null}
          missing={say(
            "Say which problem it is for first: paste its statement at the top, or type its number.",
            "먼저 맨 위 칸에 문제 본문을 붙여 넣거나 문제 번호를 입력해 주세요.",
          )}
          aside={
            known ? (
              <Welcome catalog={catalog} />
            ) : (
              <NotBuiltIn name={name} catalog={catalog} canPaste />
            )
          }
        />
      )}
      <UndoBar key={`undo:${key}`} current={key} />
    </>
  );
}
