// A page with nothing but the runner on it.

import { runnerOver } from "../../src/run/client";
import { connect, loadPython } from "../../src/run/index";

function reconnect() {
  window.connection?.close();
  window.connection = connect();
  window.runner = runnerOver(window.connection.port);
}

Object.assign(window, { loadPython, reconnect });
