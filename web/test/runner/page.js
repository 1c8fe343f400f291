// A page with nothing but the runner on it.

import { runnerOver } from "../../src/run/client";
import { connect, loadPython } from "../../src/run/index";

async function reconnect() {
  window.connection?.close();
  window.connection = await connect();
  window.runner = await runnerOver(window.connection.port);
}

Object.assign(window, { loadPython, reconnect });
