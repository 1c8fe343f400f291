// The walls around programs: a hidden frame that starts their workers.
//
// The frame has an origin of its own, so its workers see none of the page's storage. They inherit
// its policy, which names no source on the network. And a worker has no document to navigate.

import { call, within } from "./messages";

const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob:; worker-src blob:";
const ANSWER_MILLISECONDS = 3000;
const PING_MILLISECONDS = 1000;
const LOAD_MILLISECONDS = 30_000;

// It listens to the page alone, and never to a worker.
const SCRIPT = `
const workers = new Map();
function obey({ data: { message: { start, end }, replyTo } }) {
  if (start) {
    const worker = new Worker(URL.createObjectURL(start.script));
    worker.postMessage(null, [start.port]);
    workers.set(start.id, worker);
  }
  workers.get(end)?.terminate();
  workers.delete(end);
  replyTo.postMessage(true);
}
onmessage = ({ source, ports }) => {
  if (source === parent) ports[0].onmessage = obey;
};`;

export class Frame {
  readonly #element = document.createElement("iframe");
  readonly #port: MessagePort;
  #isAlive = true;

  constructor() {
    const { port1, port2 } = new MessageChannel();
    this.#port = port1;
    const element = this.#element;
    element.hidden = true;
    element.style.display = "none";
    element.title = "fewest";
    element.setAttribute("sandbox", "allow-scripts");
    element.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>${SCRIPT}</script>`;
    element.addEventListener("load", () => element.contentWindow?.postMessage(null, "*", [port2]), {
      once: true,
    });
    // Beside the body, whose children belong to the screens.
    document.documentElement.append(element);
  }

  /** A worker that exhausts the browser's memory takes the whole frame with it. */
  get isAlive(): boolean {
    return this.#isAlive;
  }

  /** The worker's first message brings it `port`. */
  start(id: number, script: Blob, port: MessagePort): Promise<boolean> {
    return this.#expect(
      LOAD_MILLISECONDS,
      call(this.#port, { start: { id, script, port } }, [port]),
    );
  }

  end(id: number): Promise<boolean> {
    return this.#expect(ANSWER_MILLISECONDS, call(this.#port, { end: id }));
  }

  /** Waits for a worker's answer for as long as the frame lives, up to a limit. */
  async outlast<T>(milliseconds: number, answer: Promise<T>): Promise<T | undefined> {
    for (let waited = 0; waited < milliseconds; waited += PING_MILLISECONDS) {
      const value = await within(PING_MILLISECONDS, answer);
      if (value !== undefined) return value;
      if (!(await this.#expect(ANSWER_MILLISECONDS, call(this.#port, {})))) break;
    }
    return undefined;
  }

  async #expect(milliseconds: number, answer: Promise<boolean>): Promise<boolean> {
    if (!this.#isAlive) return false;
    // When a computer wakes from sleep, the first timer may ring before the answer is read.
    if (!((await within(milliseconds, answer)) ?? (await within(PING_MILLISECONDS, answer)))) {
      this.#isAlive = false;
      this.#element.remove();
    }
    return this.#isAlive;
  }
}
