// A large grid takes tens of milliseconds to draw anew, so several in one frame would stall the page.

import { useEffect, useState } from "preact/hooks";

let isFrameTaken = false;

function takeFrame(): boolean {
  if (isFrameTaken) return false;
  isFrameTaken = true;
  requestAnimationFrame(() => (isFrameTaken = false));
  return true;
}

/** Whether a part may be drawn yet. Of the large parts that appear together, one is in each frame. */
export function useTurn(isLarge: boolean): boolean {
  const [hasTurn, setTurn] = useState(() => !isLarge || takeFrame());
  useEffect(() => {
    if (hasTurn) return;
    let waiting = requestAnimationFrame(function ask() {
      if (takeFrame()) setTurn(true);
      else waiting = requestAnimationFrame(ask);
    });
    return () => cancelAnimationFrame(waiting);
  }, []);
  return hasTurn;
}
