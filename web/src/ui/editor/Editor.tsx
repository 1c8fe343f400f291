import { useLayoutEffect, useRef } from "preact/hooks";
import { Waiting } from "../parts/Notice";
import { useLazy } from "../state/useLazy";
import type { createEditor, Settings } from "./codemirror";

const loadCodeMirror = () => import("./codemirror");

interface Props extends Settings {
  onEdit?: (text: string) => void;
  /** On Ctrl+Enter. */
  onSubmit?: () => void;
}

function Mounted({ create, ...props }: Props & { create: typeof createEditor }) {
  const parent = useRef<HTMLDivElement>(null);
  const editor = useRef<ReturnType<typeof createEditor>>(null);
  const latest = useRef(props);
  latest.current = props;

  useLayoutEffect(() => {
    editor.current = create(parent.current!, props, {
      onEdit: (text) => latest.current.onEdit?.(text),
      onSubmit: () => latest.current.onSubmit?.(),
    });
    return editor.current.destroy;
  }, []);
  useLayoutEffect(
    () => editor.current?.show(props),
    [
      props.text,
      props.label,
      props.placeholder,
      props.language,
      props.line,
      props.lineIs,
      props.isReadOnly,
    ],
  );
  return <div ref={parent} />;
}

/** If CodeMirror cannot be downloaded, a plain box does its job. */
export function Editor(props: Props) {
  const module = useLazy(loadCodeMirror);
  return (
    <div class={props.isReadOnly ? "editor whole" : "editor"}>
      {module === "loading" ? (
        <Waiting />
      ) : module === "failed" ? (
        <textarea
          aria-label={props.label}
          placeholder={props.placeholder}
          readOnly={props.isReadOnly}
          spellcheck={false}
          value={props.text}
          onInput={(event) => props.onEdit?.(event.currentTarget.value)}
        />
      ) : (
        <Mounted create={module.createEditor} {...props} />
      )}
    </div>
  );
}
