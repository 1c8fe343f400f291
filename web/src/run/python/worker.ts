// A worker that runs Python.

import { serve } from "../serve";
import { boot } from "./boot";
import { PythonEngine } from "./engine";

// Emscripten throws for each system call that fails, and recording the stack would be most of that.
Object.assign(Error, { stackTraceLimit: 0 });

serve(async (supplies, onRestart) => {
  const { interpreter, snapshot } = await boot(supplies);
  return { engine: new PythonEngine(interpreter, onRestart), supplies: { ...supplies, snapshot } };
});
