// What is around every screen.

import { Notice } from "./parts/Notice";
import { OfflineState } from "./parts/OfflineState";
import { useCell, useChanges } from "./state/cell";
import { LANGUAGE, LAST_PROBLEM } from "./state/entries";
import { lastOpened } from "./state/problems";
import { linkTo, type Route } from "./state/route";
import { lastChanged, type Trouble, unsaved, useStored } from "./state/storage";
import { say } from "./state/words";

export function Header({ screen }: Pick<Route, "screen">) {
  const [lang, setLang] = useStored(LANGUAGE);
  const [problem] = useStored(LAST_PROBLEM);
  const other = lang === "en" ? "ko" : "en";
  useChanges([lastChanged]);
  const tab = (to: Route["screen"], name: string, id?: string) => (
    <a href={linkTo({ screen: to, id })} aria-current={to === screen ? "page" : undefined}>
      {name}
    </a>
  );
  return (
    <header class="top">
      <span class="brand">
        <img src="./icon.svg" alt="" width={28} height={28} />
        fewest
      </span>
      <nav aria-label={say("Screens", "화면")}>
        {tab("check", say("Check", "검사"), lastOpened())}
        {tab("solve", say("Solve", "풀이"), problem)}
        {tab("drills", say("Drills", "반례 연습"))}
      </nav>
      <button class="quiet" lang={other} onClick={() => setLang(other)}>
        {say("한국어", "English")}
      </button>
    </header>
  );
}

export function Footer() {
  return (
    <footer>
      <p>
        {say(
          "Your code never leaves this browser. fewest is not affiliated with any online judge.",
          "코드는 이 브라우저 밖으로 나가지 않습니다. fewest는 어떤 온라인 저지와도 관련이 없습니다.",
        )}
      </p>
      <OfflineState />
      <a href="./licences.txt">{say("Licences", "라이선스")}</a>
    </footer>
  );
}

function describe(trouble: Trouble): string {
  return {
    full: say("This browser's storage is full.", "브라우저의 저장 공간이 가득 찼습니다."),
    blocked: say("This browser's storage is blocked.", "브라우저의 저장소가 차단되어 있습니다."),
    newer: say(
      "A newer version of fewest saved work here, and that is left as it is.",
      "더 새로운 버전의 fewest가 저장한 내용이 있어 덮어쓰지 않았습니다.",
    ),
  }[trouble];
}

export function StorageWarning() {
  const [trouble] = useCell(unsaved).values();
  return (
    <div role="status" class="storage-warning">
      {trouble && (
        <Notice
          tone="warning"
          title={say("Your work is not being saved", "저장되지 않고 있습니다")}
        >
          <p>
            {describe(trouble)}{" "}
            {say(
              "What is on screen stays until you close or reload the page, so copy your code first.",
              "화면의 내용은 페이지를 닫거나 새로 고칠 때까지만 남으니, 그 전에 코드를 복사해 두세요.",
            )}
          </p>
        </Notice>
      )}
    </div>
  );
}
