import { useMemo } from "preact/hooks";
import { say } from "../state/words";
import type { Shown } from "./moment";
import { useTurn } from "./useTurn";
import { type List, type Value, listOf, parsed, rowsOf, textOf } from "./values";

const MOST_VARIABLES = 60;
const MOST_CELL_LETTERS = 40;
/** The JSON of about 50 cells. */
const LARGE_VALUE = 200;

/** `old` is undefined if the step left it alone, and null if it is new. */
function cell(value: Value, old: Value | null | undefined) {
  const whole = textOf(value);
  const text = whole.length > MOST_CELL_LETTERS ? `${whole.slice(0, MOST_CELL_LETTERS)}…` : whole;
  const isChanged = old === null || (old !== undefined && textOf(old) !== whole);
  return isChanged ? <mark>{text}</mark> : text;
}

/** What an item was, where `old` is what its list was. */
const oldItem = (old: List | null | undefined, at: number) => old && (old.items[at] ?? null);

function Start({ of }: { of: string }) {
  return <small>{say(`Only the start of ${of}`, `${of} 중 앞부분만 표시`)}</small>;
}

interface GridProps {
  name: string;
  rows: List[];
  height: number;
  old: List[] | null | undefined;
}

function Grid({ name, rows, height, old }: GridProps) {
  const [shownWidth, width] = [
    Math.max(...rows.map((row) => row.items.length)),
    Math.max(...rows.map((row) => row.length)),
  ];
  return (
    <>
      <div class="grid" tabIndex={0} role="group" aria-label={name}>
        <table>
          <tr>
            <td />
            {Array.from({ length: shownWidth }, (_, column) => (
              <th scope="col">{column}</th>
            ))}
          </tr>
          {rows.map(({ items }, row) => (
            <tr>
              <th scope="row">{row}</th>
              {items.map((item, column) => (
                <td class="cell">{cell(item, oldItem(old && (old[row] ?? null), column))}</td>
              ))}
            </tr>
          ))}
        </table>
      </div>
      {(rows.length < height || shownWidth < width) && <Start of={`${height} × ${width}`} />}
    </>
  );
}

function Items({ list: { items, length }, old }: { list: List; old: List | null | undefined }) {
  return (
    <>
      <ol class="items">
        {items.map((item, at) => (
          <li>
            <span aria-hidden="true">{at}</span>
            <span class="cell">{cell(item, oldItem(old, at))}</span>
          </li>
        ))}
      </ol>
      {items.length < length && <Start of={say(`${length} items`, `${length}개`)} />}
    </>
  );
}

function drawn({ name, value: json, old: oldJson }: Shown) {
  const [value, old] = [parsed(json), typeof oldJson === "string" ? parsed(oldJson) : undefined];
  const [list, rows] = [listOf(value), rowsOf(value)];
  // A new variable's cells are coloured together, which is far quicker than a mark in each.
  const orNew = <T,>(it: T | undefined) => (old === undefined ? undefined : (it ?? null));
  if (list && rows) {
    return <Grid name={name} rows={rows} height={list.length} old={orNew(rowsOf(old))} />;
  }
  if (list?.length) return <Items list={list} old={orNew(listOf(old))} />;
  if (oldJson === undefined) return textOf(value);
  return (
    <>
      <mark>{textOf(value)}</mark>
      {typeof old === "string" && old !== value && old.length <= MOST_CELL_LETTERS && (
        <small class="was">{say(`was ${old}`, `이전 값: ${old}`)}</small>
      )}
    </>
  );
}

function Variable({ shown }: { shown: Shown }) {
  const { name, value, old } = shown;
  const changed = say("changed", "바뀜");
  const hasTurn = useTurn(value.length > LARGE_VALUE);
  // Most of them are as they were at the last step, and Preact skips what it has drawn already.
  const content = useMemo(
    () => (
      <dd class={old === null ? "new" : ""} aria-busy={!hasTurn}>
        {hasTurn && drawn(shown)}
      </dd>
    ),
    [value, old, changed, hasTurn],
  );
  return (
    <div class={old === undefined ? "" : "changed"}>
      <dt>
        {name}
        {old !== undefined && <span class="unseen"> ({changed})</span>}
      </dt>
      {content}
    </div>
  );
}

export function Variables({ title, variables }: { title: string; variables: Shown[] }) {
  if (variables.length === 0) return null;
  const shown = variables.filter((it, at) => at < MOST_VARIABLES || it.old !== undefined);
  const rest = variables.length - shown.length;
  return (
    <div>
      <span class="label">{title}</span>
      <dl class="variables">
        {shown.map((it) => (
          <Variable key={it.name} shown={it} />
        ))}
      </dl>
      {rest > 0 && <p class="help">{say(`and ${rest} more`, `외 ${rest}개`)}</p>}
    </div>
  );
}
