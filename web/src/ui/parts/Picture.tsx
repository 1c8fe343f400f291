import { useMemo } from "preact/hooks";
import type { Both } from "../../core/protocol";
import { pick } from "../state/words";

/** In an `img`, an SVG file can neither run a script nor load anything. */
export function Picture({ picture, alt }: { picture: Both<string>; alt: string }) {
  const svg = pick(picture);
  const address = useMemo(() => `data:image/svg+xml,${encodeURIComponent(svg)}`, [svg]);
  return (
    <div class="picture" tabIndex={0}>
      <img src={address} alt={alt} />
    </div>
  );
}
