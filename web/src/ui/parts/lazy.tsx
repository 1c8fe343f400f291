import type { JSX } from "preact";
import { useLazy } from "../state/useLazy";
import { NotLoaded, Waiting } from "./Notice";

/** A component that is downloaded when it is first shown. */
export function lazy<Module extends object, Props extends object>(
  load: () => Promise<Module>,
  componentOf: (module: Module) => (props: Props) => JSX.Element,
) {
  return function Lazy(props: Props) {
    const module = useLazy(load);
    if (module === "failed") return <NotLoaded />;
    if (module === "loading") return <Waiting />;
    const Component = componentOf(module);
    return <Component {...props} />;
  };
}
