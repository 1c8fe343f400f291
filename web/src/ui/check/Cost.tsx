import { useState } from "preact/hooks";
import { lazy } from "../parts/lazy";
import { say } from "../state/words";
import type { Check } from "./useCheck";

const CostPlot = lazy(
  () => import("../run/CostPlot"),
  (it) => it.CostPlot,
);

/** A slow program gets the plot of its cost at once. After a pass it is on offer, since speed was not judged. */
export function Cost({ check }: { check: Check }) {
  const [isWanted, setWanted] = useState(false);
  const { report, refusal, question } = check;
  if (isWanted || report?.verdict === "TLE" || refusal?.slowInput != null) {
    const { problem, program } = question;
    const input = refusal?.slowInput ?? report?.input ?? null;
    return <CostPlot question={{ problem, program, input }} />;
  }
  const hasPassed =
    report?.verdict === "AC" || (report?.doubt === "no-reference" && report.input === null);
  if (!hasPassed || question.input !== null) return null;
  return (
    <div class="row">
      <button class="small" onClick={() => setWanted(true)}>
        {say("Is it fast enough?", "시간 안에 끝날까요?")}
      </button>
    </div>
  );
}
