import type { About } from "../core/protocol";
import type { Route } from "./state/route";

/** What every screen is given. */
export interface ScreenProps {
  catalog: About[];
  route: Route;
}
