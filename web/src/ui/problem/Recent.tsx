import { useState } from "preact/hooks";
import type { About } from "../../core/protocol";
import { useChanges } from "../state/cell";
import { DRAFT, remove, storedProblems, titleOf } from "../state/problems";
import { go, linkTo } from "../state/route";
import { lastChanged } from "../state/storage";
import { say } from "../state/words";

const USUALLY_SHOWN = 4;

/** The problems that have anything stored. None is dropped unless the user deletes it. */
export function Recent({ catalog, current }: { catalog: About[]; current: string }) {
  useChanges([lastChanged]);
  const [showsAll, setShowsAll] = useState(false);
  const keys = storedProblems().filter((key) => key !== DRAFT || current !== DRAFT);
  if (keys.length === 0) return null;

  function askToRemove(key: string, title: string) {
    const question = say(
      `Delete “${title}” and its code from this browser? This cannot be undone.`,
      `“${title}” 문제와 그 코드를 이 브라우저에서 지울까요? 되돌릴 수 없습니다.`,
    );
    if (!confirm(question)) return;
    remove(key);
    if (key === current) go({ screen: "check", id: DRAFT });
  }
  return (
    <nav class="recent" aria-label={say("Recent problems", "최근 문제")}>
      <span class="label">{say("Recent", "최근")}</span>
      <ul>
        {keys.slice(0, showsAll ? undefined : USUALLY_SHOWN).map((key) => {
          const title = titleOf(key, catalog);
          return (
            <li key={key}>
              <a
                href={linkTo({ screen: "check", id: key })}
                aria-current={key === current || undefined}
              >
                {title}
              </a>
              <button
                aria-label={say(`Delete ${title}`, `${title} 지우기`)}
                onClick={() => askToRemove(key, title)}
              >
                ×
              </button>
            </li>
          );
        })}
      </ul>
      {keys.length > USUALLY_SHOWN && (
        <button class="small quiet" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
          {showsAll
            ? say("Fewer", "접기")
            : say(`All ${keys.length}`, `${keys.length}개 모두 보기`)}
        </button>
      )}
    </nav>
  );
}
