import { Intro } from "../parts/Intro";
import type { ScreenProps } from "../screen";
import { say } from "../state/words";
import { ProblemFile } from "./ProblemFile";
import { Stress } from "./Stress";

export function AnyScreen({ route }: ScreenProps) {
  const isFile = route.screen === "file";
  return (
    <>
      <Intro
        title={say("Check any problem", "어떤 문제든 검사하기")}
        lead={
          isFile
            ? say(
                "Open a problem that you or your teacher wrote as a TOML file.",
                "직접 만들었거나 선생님께 받은 TOML 문제 파일을 열어 보세요.",
              )
            : say(
                "Give a brute force or an accepted solution, and get a small input on which yours differs.",
                "완전 탐색 코드나 정답 코드를 함께 넣으면, 내 코드와 답이 달라지는 작은 입력을 찾아 줍니다.",
              )
        }
      >
        <nav class="segments" aria-label={say("How the problem is given", "문제를 정하는 방법")}>
          <a href="#any" aria-current={isFile ? undefined : "page"}>
            {say("Two programs", "두 코드 비교")}
          </a>
          <a href="#file" aria-current={isFile ? "page" : undefined}>
            {say("Problem file", "문제 파일")}
          </a>
        </nav>
      </Intro>
      {isFile ? <ProblemFile route={route} /> : <Stress route={route} />}
    </>
  );
}
