import { render } from "preact";
import { keepForOffline } from "./offline/register";
import { App } from "./ui/App";
import { startPython } from "./ui/state/python";
import "./ui/styles/index.css";

/** The large downloads wait for the first screen, so that they never hold it up. */
function loadTheRest() {
  void startPython();
  keepForOffline();
}

render(<App onDrawn={loadTheRest} />, document.getElementById("page")!);
