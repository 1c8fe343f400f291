import { useState } from "preact/hooks";
import { readText } from "../../core";
import type { Refusal } from "../../core/protocol";
import { Cell } from "../state/cell";
import { pick } from "../state/words";

/** A check waits for these, or it would run the code that is about to be replaced. */
export const filesBeingRead = new Cell(0);

interface Props {
  label: string;
  accept?: string;
  onOpen: (file: { fileName: string; text: string }) => void;
}

export function FileButton({ label, accept, onOpen }: Props) {
  const [refusal, setRefusal] = useState<Refusal | null>(null);

  async function open(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (!file) return;
    filesBeingRead.set(filesBeingRead.value + 1);
    const result = await readText(file);
    // Otherwise the same file, once corrected, could not be opened again.
    input.value = "";
    setRefusal("refused" in result ? result.refused : null);
    if ("ok" in result) {
      onOpen({ fileName: file.name, text: result.ok.replace(/\r\n?/g, "\n") });
    }
    filesBeingRead.set(filesBeingRead.value - 1);
  }
  return (
    <>
      <label class="button small file">
        {label}
        <input type="file" accept={accept} onChange={(event) => void open(event.currentTarget)} />
      </label>
      {refusal && (
        <p class="error" role="alert">
          {pick(refusal.message)}
        </p>
      )}
    </>
  );
}
