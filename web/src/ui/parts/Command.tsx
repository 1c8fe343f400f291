// The command, for what a browser cannot run.

import { say } from "../state/words";
import { CopyButton } from "./CopyButton";
import { Lines } from "./Text";

/** `web/build` puts the source beside the page. Named `.tar.gz`, some servers would have it unzipped on its way. */
const SOURCE = "fewest.crate";
const INSTALL = `mkdir fewest
tar xzf ${SOURCE} -C fewest --strip-components 1
cargo install --locked --path fewest`;

export function CommandLines({ text }: { text: string }) {
  return (
    <div class="command">
      <Lines text={text} />
      <CopyButton label={say("Copy", "복사")} text={() => text} />
    </div>
  );
}

export function Installing() {
  return (
    <details>
      <summary>{say("How to install the command", "fewest 명령 설치 방법")}</summary>
      <ol class="steps">
        <li>
          <a href="https://rustup.rs" target="_blank" rel="noreferrer">
            {say("Install Rust.", "Rust를 설치합니다.")}
          </a>
        </li>
        <li>
          <a href={`./${SOURCE}`} download>
            {say("Download fewest's source.", "fewest의 소스를 내려받습니다.")}
          </a>
        </li>
        <li>
          {say(
            "In a terminal, in the folder that it is in, run these. They take a few minutes.",
            "내려받은 폴더에서 터미널을 열고 아래 명령을 실행합니다. 몇 분 걸립니다.",
          )}
          <CommandLines text={INSTALL} />
        </li>
      </ol>
    </details>
  );
}
