import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { ask } from "../core";
import type { About, Result } from "../core/protocol";
import { CheckScreen } from "./check/CheckScreen";
import { Footer, Header, StorageWarning } from "./Frame";
import { lazy } from "./parts/lazy";
import { NotLoaded, Waiting } from "./parts/Notice";
import { FileExplainer } from "./problem/FileExplainer";
import type { ScreenProps } from "./screen";
import { SolveScreen } from "./solve/SolveScreen";
import { useCell } from "./state/cell";
import { LANGUAGE } from "./state/entries";
import { migrate } from "./state/migration";
import { isOwn } from "./state/problems";
import { route } from "./state/route";
import { useStored } from "./state/storage";

const Drills = lazy(
  () => import("./drills/DrillsScreen"),
  (it) => it.DrillsScreen,
);

function Solve(props: ScreenProps) {
  const { id = "" } = props.route;
  return id === "file" || isOwn(id) ? <FileExplainer {...props} /> : <SolveScreen {...props} />;
}

const SCREENS = { check: CheckScreen, solve: Solve, drills: Drills };

export function App({ onDrawn }: { onDrawn: () => void }) {
  const [lang] = useStored(LANGUAGE);
  const here = useCell(route);
  const [catalog, setCatalog] = useState<Result<About[]> | null>(null);
  const main = useRef<HTMLElement>(null);

  useEffect(() => {
    void Promise.all([ask("catalog", {}), migrate()]).then(([catalog]) => setCatalog(catalog));
  }, []);
  useEffect(() => {
    if (catalog && "ok" in catalog) onDrawn();
  }, [catalog]);

  useLayoutEffect(() => {
    document.documentElement.lang = lang;
  }, [lang]);

  // A link that was followed may have left with its screen, and taken the focus with it.
  useLayoutEffect(() => {
    if (!catalog || document.activeElement !== document.body) return;
    main.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [here.screen, here.screen === "drills" && here.id]);

  const Screen = SCREENS[here.screen];
  return (
    <>
      <Header screen={here.screen} />
      <main ref={main} tabIndex={-1}>
        <StorageWarning />
        {!catalog ? (
          <Waiting />
        ) : "ok" in catalog ? (
          <Screen catalog={catalog.ok} route={here} />
        ) : (
          <NotLoaded />
        )}
      </main>
      <Footer />
    </>
  );
}
