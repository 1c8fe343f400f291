// A worker that runs Python.

import { serve } from "../serve";
import { boot } from "./boot";
import { PythonEngine } from "./engine";

serve(async (supplies, onRestart) => {
  const { interpreter, snapshot } = await boot(supplies);
  return { engine: new PythonEngine(interpreter, onRestart), supplies: { ...supplies, snapshot } };
});
