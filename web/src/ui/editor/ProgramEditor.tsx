import type { ComponentChildren } from "preact";
import type { Program } from "../../core/protocol";
import { FileButton } from "../parts/FileButton";
import type { Place } from "../state/bring";
import { codeOf } from "../state/entries";
import { useStored } from "../state/storage";
import { useAnswer } from "../state/useAnswer";
import { say } from "../state/words";
import { edited } from "./edited";
import type { Settings } from "./codemirror";
import { Editor } from "./Editor";

/** The line at fault, or the one that a run is at. */
export interface Mark {
  line: number;
  lineIs: Settings["lineIs"];
}

interface Props {
  /** Whose stored code this is, and of which problem. */
  place: Required<Place>;
  label: string;
  placeholder: string;
  mark?: Mark | null;
  onSubmit: () => void;
  /** It is shown under a program that cannot run here. */
  ifForeign: ComponentChildren;
}

/** A stored program: its text, its file and its language. */
export function ProgramEditor({ place, label, placeholder, mark, onSubmit, ifForeign }: Props) {
  const { owner } = place;
  const [program, setProgram] = useStored(codeOf(owner));
  const question = program.text.trim() ? { program: { ...program, language: null } } : null;
  const { result } = useAnswer("recognise", question);
  const recognised = result && "ok" in result ? result.ok : null;
  const choose = (name: string) =>
    setProgram({ ...program, language: (name || null) as Program["language"] });

  return (
    <section class={program.text ? "program" : "program blank"} aria-label={label}>
      <div class="bar">
        <h2>{label}</h2>
        <FileButton label={say("Open a file", "파일 열기")} place={place} />
      </div>
      <Editor
        key={owner}
        text={program.text}
        label={label}
        placeholder={placeholder}
        language={program.language ?? recognised?.name ?? null}
        line={mark?.line ?? null}
        lineIs={mark?.lineIs}
        isReadOnly={false}
        onEdit={(text) => setProgram(edited(program, text))}
        onSubmit={onSubmit}
      />
      <div class="bar under">
        <select
          aria-label={say("Language", "프로그래밍 언어")}
          value={program.language ?? ""}
          onChange={(event) => choose(event.currentTarget.value)}
        >
          <option value="">
            {recognised
              ? say(`${recognised.title} (recognised)`, `${recognised.title} (자동 인식)`)
              : say("Recognise the language", "언어 자동 인식")}
          </option>
          <option value="python">Python</option>
          <option value="javascript">JavaScript</option>
        </select>
        <span class="file-name">{program.fileName}</span>
        <span class="keys">
          {say("Esc, then Tab, leaves the editor", "Esc 다음 Tab으로 편집기 나가기")}
        </span>
      </div>
      {recognised && !recognised.runsHere && !program.language && ifForeign}
    </section>
  );
}
