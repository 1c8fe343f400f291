import { say } from "../state/words";

const KEYS = [..."1234567890"];

/** The remote of BOJ 1107, whose input is a channel, a count, and that many broken keys. */
export function Keypad({ input, onInput }: { input: string; onInput: (input: string) => void }) {
  const [channel, , ...listed] = input.trim().split(/\s+/);

  function toggle(pressed: string) {
    const broken = KEYS.filter((key) => listed.includes(key) !== (key === pressed)).sort();
    onInput([channel || "100", broken.length, broken.join(" ")].join("\n").trimEnd());
  }
  return (
    <fieldset class="keypad">
      <legend>
        {say("Click a key to break it or mend it", "버튼을 눌러 고장 내거나 고쳐 보세요")}
      </legend>
      <div>
        {KEYS.map((key) => (
          <button
            aria-label={say(`Key ${key} is broken`, `${key}번 버튼 고장`)}
            aria-pressed={listed.includes(key)}
            onClick={() => toggle(key)}
          >
            {key}
          </button>
        ))}
      </div>
    </fieldset>
  );
}
