// Example programs for a first visit.

import { codeOf, NO_PROGRAM } from "../state/entries";
import { store, stored } from "../state/storage";
import { say } from "../state/words";

/** Stores each text as its owner's code. It asks first if that would replace the user's work. */
export function putExample(texts: Record<string, string>, replacesOtherWork = false): boolean {
  const examples = Object.entries(texts);
  const replacesCode = examples.some(([owner, example]) => {
    const { text } = stored(codeOf(owner));
    return text.trim() !== "" && text !== example;
  });
  const question = say(
    "Replace what you have written with the example?",
    "작성한 내용을 예시로 바꿀까요?",
  );
  if ((replacesCode || replacesOtherWork) && !confirm(question)) return false;
  for (const [owner, text] of examples) store(codeOf(owner), { ...NO_PROGRAM, text });
  return true;
}

/** `problem` names the example's problem, where that is not the one on screen. */
export function ExampleButton({ onClick, problem }: { onClick: () => void; problem?: string }) {
  return (
    <button class="small" onClick={onClick}>
      {say("Try an example", "예시 코드 넣기")}
      {problem && ` (${problem})`}
    </button>
  );
}
