import { CopyLink } from "../parts/CopyButton";
import { Intro } from "../parts/Intro";
import { useProblem } from "../parts/useProblem";
import type { ScreenProps } from "../screen";
import { amend } from "../state/route";
import { say } from "../state/words";
import { Explainer } from "./Explainer";
import { Keypad } from "./Keypad";

export function SolveScreen(props: ScreenProps) {
  const { about, search } = useProblem(props);
  const input = props.route.input ?? about?.samples[0]?.input.trimEnd() ?? "";
  const here = { screen: "solve", id: about?.id, input } as const;
  const setInput = (input: string) => amend({ ...here, input });
  return (
    <>
      <Intro
        title={say("Solve and explain", "정답과 풀이 보기")}
        lead={say(
          "Type an input. The answer, the reason and the picture follow as you type.",
          "입력을 고치는 대로 정답과 풀이, 그림이 바로 바뀝니다.",
        )}
      >
        {about && <CopyLink to={here} />}
      </Intro>
      {about ? (
        <Explainer
          about={about}
          problem={{ kind: "built-in", id: about.id }}
          input={input}
          onInput={setInput}
          above={search}
        >
          {about.id === "boj-1107" && <Keypad input={input} onInput={setInput} />}
        </Explainer>
      ) : (
        <div class="stack">{search}</div>
      )}
    </>
  );
}
