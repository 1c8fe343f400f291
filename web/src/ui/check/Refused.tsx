import { useEffect, useRef, useState } from "preact/hooks";
import type { Problem, Refusal } from "../../core/protocol";
import { CopyButton } from "../parts/CopyButton";
import { Notice, Reason } from "../parts/Notice";
import { Lines } from "../parts/Text";
import { say } from "../state/words";
import { downloadTests } from "./download";

export function refusalTitle({ kind }: Refusal): string {
  return {
    "bad-input": say("This cannot be checked as it is", "이대로는 검사할 수 없습니다"),
    "cannot-tell": say("Cannot tell here", "여기서는 판정할 수 없습니다"),
    unfinished: say("The check did not finish", "검사를 끝내지 못했습니다"),
  }[kind];
}

function DownloadTests({ problem }: { problem: Problem }) {
  const [isBusy, setBusy] = useState(false);
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const leaving = useRef(new AbortController());
  useEffect(() => () => leaving.current.abort(), []);

  async function download() {
    if (isBusy) return;
    setBusy(true);
    setRefusal(await downloadTests(problem, leaving.current.signal));
    setBusy(false);
  }
  return (
    <>
      <button class="small" aria-disabled={isBusy} onClick={() => void download()}>
        {isBusy
          ? say("Making the tests…", "테스트 만드는 중…")
          : say("Download the tests", "테스트 내려받기")}
      </button>
      {refusal && (
        <div class="error" role="alert">
          <Reason refusal={refusal} />
        </div>
      )}
    </>
  );
}

/** A check with no verdict. It has none of a verdict's colours, so it is not taken for one. */
export function Refused({ refusal, problem }: { refusal: Refusal; problem: Problem }) {
  const { kind, command } = refusal;
  return (
    <Notice tone={kind === "cannot-tell" ? "plain" : "warning"} title={refusalTitle(refusal)}>
      <Reason refusal={refusal} />
      {kind === "cannot-tell" && (
        <>
          <p>
            {say(
              "This is not a verdict on your program. Check it with the fewest command on your computer, or download the tests and run them yourself.",
              "코드가 틀렸다는 뜻은 아닙니다. 내 컴퓨터에서 fewest 명령으로 검사하거나, 테스트를 내려받아 직접 돌려 보세요.",
            )}
          </p>
          {command && <Lines text={command} />}
          <div class="row">
            {command && (
              <CopyButton label={say("Copy the command", "명령 복사")} text={() => command} />
            )}
            <DownloadTests problem={problem} />
          </div>
        </>
      )}
    </Notice>
  );
}
