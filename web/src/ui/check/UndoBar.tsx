import { useState } from "preact/hooks";
import { undo, useLatestReplacement } from "../state/undo";
import { pick, say } from "../state/words";

/** Once it is closed, it waits at the foot of the screen. */
export function UndoBar({ current }: { current: string }) {
  const latest = useLatestReplacement(current);
  const [dismissed, setDismissed] = useState(latest);
  return (
    <div role="status" class={latest === dismissed ? "undo-bar" : "undo-bar in-view"}>
      {latest && (
        <div class="row">
          <span>{pick(latest.words)}</span>
          <button class="small" onClick={() => undo(latest, current)}>
            {say("Undo", "되돌리기")}
          </button>
          {latest !== dismissed && (
            <button class="small" onClick={() => setDismissed(latest)}>
              {say("Close", "닫기")}
            </button>
          )}
        </div>
      )}
    </div>
  );
}
