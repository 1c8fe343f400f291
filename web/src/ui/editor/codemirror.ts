// CodeMirror, behind the few calls that the page needs. It is downloaded when first shown.

import {
  defaultKeymap,
  history,
  historyKeymap,
  indentLess,
  indentMore,
} from "@codemirror/commands";
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { Compartment, EditorState, type Extension } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { tags } from "@lezer/highlight";

export interface Settings {
  text: string;
  label: string;
  placeholder: string;
  language: string | null;
  /** The line to mark, from 1. */
  line: number | null;
  /** It is at fault, it failed on an input that may be illegal, or a run is at it. */
  lineIs?: "at-fault" | "in-doubt" | "at-step";
  isReadOnly: boolean;
}

const GRAMMARS: Record<string, Extension> = {
  python: pythonLanguage,
  javascript: javascriptLanguage,
};

const COLOURS = HighlightStyle.define([
  { tag: tags.keyword, color: "var(--code-keyword)" },
  { tag: [tags.number, tags.bool, tags.null], color: "var(--code-number)" },
  { tag: [tags.string, tags.regexp], color: "var(--code-string)" },
  { tag: tags.function(tags.variableName), color: "var(--code-call)" },
  { tag: tags.comment, color: "var(--muted)" },
]);

/** Tab indents only after a click or an edit, and until Escape. Else it moves on, and is no trap. */
function tabKey(): Extension {
  let isEditing = false;
  const becomes = (value: boolean) => () => void (isEditing = value);
  return [
    EditorView.domEventObservers({ mousedown: becomes(true), blur: becomes(false) }),
    EditorView.updateListener.of(({ transactions }) => {
      isEditing ||= transactions.some((it) => it.isUserEvent("input") || it.isUserEvent("delete"));
    }),
    keymap.of([
      { key: "Escape", run: () => (isEditing = false) },
      {
        key: "Tab",
        run: (view) => isEditing && indentMore(view),
        shift: (view) => isEditing && indentLess(view),
      },
    ]),
  ];
}

function marked({ line, lineIs = "at-fault" }: Settings): Extension {
  const mark = Decoration.line({ class: lineIs });
  return EditorView.decorations.compute(["doc"], ({ doc }) =>
    line === null || line < 1 || line > doc.lines
      ? Decoration.none
      : Decoration.set(mark.range(doc.line(line).from)),
  );
}

function configured(settings: Settings): Extension {
  return [
    GRAMMARS[settings.language ?? ""] ?? [],
    marked(settings),
    placeholder(settings.placeholder),
    EditorState.readOnly.of(settings.isReadOnly),
    EditorView.contentAttributes.of({ "aria-label": settings.label, tabindex: "0" }),
  ];
}

interface Listeners {
  onEdit: (text: string) => void;
  onSubmit: () => void;
}

export function createEditor(parent: HTMLElement, first: Settings, listeners: Listeners) {
  const changing = new Compartment();
  let shown = first;
  let isShowing = false;
  const submit = () => {
    listeners.onSubmit();
    return true;
  };
  const view = new EditorView({
    parent,
    doc: first.text,
    extensions: [
      changing.of(configured(first)),
      lineNumbers(),
      history(),
      bracketMatching(),
      indentOnInput(),
      indentUnit.of("    "),
      syntaxHighlighting(COLOURS),
      tabKey(),
      keymap.of([{ key: "Mod-Enter", run: submit }, ...defaultKeymap, ...historyKeymap]),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged && !isShowing) listeners.onEdit(state.doc.toString());
      }),
    ],
  });

  /** Scrolls the editor alone, since the page may be showing the result. */
  function reveal(line: number) {
    const { doc } = view.state;
    if (line < 1 || line > doc.lines) return;
    const { top, height } = view.lineBlockAt(doc.line(line).from);
    const { scrollTop, clientHeight } = view.scrollDOM;
    const isInView = top >= scrollTop && top + 2 * height <= scrollTop + clientHeight;
    if (!isInView) view.scrollDOM.scrollTop = top - clientHeight / 2;
  }

  function show(settings: Settings) {
    const { doc } = view.state;
    const isNewText = settings.text !== doc.toString();
    isShowing = true;
    if (isNewText) view.dispatch({ changes: { from: 0, to: doc.length, insert: settings.text } });
    isShowing = false;
    const names = ["label", "placeholder", "language", "line", "lineIs", "isReadOnly"] as const;
    if (names.some((name) => settings[name] !== shown[name])) {
      view.dispatch({ effects: changing.reconfigure(configured(settings)) });
    }
    // Asking where a line is lays the page out, which the next frame does anyway.
    const { line } = settings;
    if (line !== null && line !== shown.line) requestAnimationFrame(() => reveal(line));
    shown = settings;
  }

  return { show, destroy: () => view.destroy() };
}
