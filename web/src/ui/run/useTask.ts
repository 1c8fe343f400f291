import { useEffect, useState } from "preact/hooks";
import { ask } from "../../core";
import type { Progress, Questions, Result } from "../../core/protocol";

interface State<Value> {
  result?: Result<Value>;
  progress?: Progress;
}

/** Has the core do a task, and abandons it when the question changes or nothing shows it any more. */
export function useTask<Name extends "steps" | "cost">(
  name: Name,
  question: Questions[Name][0],
): State<Questions[Name][1]> {
  const wanted = JSON.stringify(question);
  const [state, setState] = useState<State<Questions[Name][1]> & { of: string }>();
  useEffect(() => {
    const asking = new AbortController();
    const onProgress = (progress: Progress) => setState({ of: wanted, progress });
    ask(name, question, { signal: asking.signal, onProgress }).then(
      // Reading a long run and drawing it each take a while, so the page gets a turn between them.
      (result) => setTimeout(() => asking.signal.aborted || setState({ of: wanted, result })),
      () => {},
    );
    return () => asking.abort();
  }, [name, wanted]);
  return state?.of === wanted ? state : {};
}
