import { ask } from "../../core";
import type { Problem, Refusal } from "../../core/protocol";

/** Long enough for the browser to have begun saving. */
const ADDRESS_LIFE_MS = 60_000;

const NOT_ZIPPED: Refusal = {
  kind: "unfinished",
  message: {
    en: "The tests could not be packed. Check your connection and try again.",
    ko: "테스트를 압축하지 못했습니다. 인터넷 연결을 확인하고 다시 시도해 주세요.",
  },
  place: null,
  command: null,
};

/** Saves a problem's tests as a zip file, or says why not. */
export async function downloadTests(
  problem: Problem,
  signal: AbortSignal,
): Promise<Refusal | null> {
  try {
    const result = await ask("tests", { problem }, { signal });
    if ("refused" in result) return result.refused;
    const { zipped } = await import("./zip");
    const link = document.createElement("a");
    link.href = URL.createObjectURL(await zipped(result.ok));
    link.download = problem.kind === "built-in" ? `${problem.id}-tests.zip` : "tests.zip";
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), ADDRESS_LIFE_MS);
    return null;
  } catch {
    return NOT_ZIPPED;
  }
}
