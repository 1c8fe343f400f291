// A worker that runs JavaScript.

import { javascriptEngine } from "./javascript";
import { serve } from "./serve";

serve((supplies) => Promise.resolve({ engine: javascriptEngine(), supplies }));
