// Code may be pasted before its problem is chosen. It then comes along, or the screen says where it is.

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { About } from "../../core/protocol";
import { search } from "../parts/search";
import { CODE_REPLACED } from "../state/bring";
import { codeOf } from "../state/entries";
import { DRAFT, noteOpened, ownerOf, titleOf } from "../state/problems";
import { go } from "../state/route";
import { forget, isSaved, store, stored, useStored } from "../state/storage";
import { replace } from "../state/undo";
import { say } from "../state/words";

let lastInThisTab: string | undefined;

const programOf = (key: string) => codeOf(ownerOf(key));

/** A file such as `1107.py` says which problem it is for. */
function useProblemInName(key: string, catalog: About[]) {
  const [{ fileName }] = useStored(programOf(DRAFT));
  const seen = useRef(fileName);
  useEffect(() => {
    if (fileName === seen.current) return;
    seen.current = fileName;
    const { problems, isSure } = search(catalog, fileName ?? "");
    if (key === DRAFT && isSure) go({ screen: "check", id: problems[0]?.id });
  }, [fileName]);
}

/** It gives the notice, if one is due. */
export function useCodeComingAlong(key: string, catalog: About[]) {
  const [previous, setPrevious] = useState(key);
  const [program] = useStored(programOf(key));
  useProblemInName(key, catalog);
  useLayoutEffect(() => {
    const from = lastInThisTab ?? key;
    lastInThisTab = key;
    const draft = stored(programOf(DRAFT));
    if (from === DRAFT && key !== DRAFT && draft.text.trim() && !program.text.trim()) {
      store(programOf(key), draft);
      if (isSaved(programOf(key))) forget(programOf(DRAFT).name);
    }
    setPrevious(from);
    noteOpened(key);
  }, [key]);

  const left = stored(programOf(previous));
  const isMissed = previous === DRAFT ? left.text !== program.text : !program.text.trim();
  if (previous === key || !left.text.trim() || !isMissed) return null;
  const title = titleOf(previous, catalog);
  return (
    <div class="notice plain">
      <p>
        {say(
          `The code that you had open is kept under “${title}”.`,
          `보고 있던 코드는 “${title}”에 그대로 있습니다.`,
        )}
      </p>
      <button class="small" onClick={() => replace(CODE_REPLACED, programOf(key), left)}>
        {say("Use it here", "그 코드 가져오기")}
      </button>
    </div>
  );
}
