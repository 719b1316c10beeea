import type { ComponentType, VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import text from "#text/page/common";
import { Button } from "./controls.tsx";

/** Long enough for the first screen to be drawn. */
const PRELOAD_AFTER_MS = 400;

export type Load<T> = () => Promise<{ default: T }>;

/** Undefined while the code loads, and null if it can't. */
export function useLoaded<T>(load: Load<T> | undefined): T | null | undefined {
  const [loaded, setLoaded] = useState<{ load: Load<T>; value: T | null }>();
  useLayoutEffect(() => {
    load?.().then(
      (module) => setLoaded({ load, value: module.default }),
      () => setLoaded({ load, value: null }),
    );
  }, [load]);
  return loaded && loaded.load === load ? loaded.value : undefined;
}

export function NotLoaded(): VNode {
  return (
    <p class="note bad" role="alert">
      <span>{text.notLoaded()}</span>
      <Button look="link" onClick={() => location.reload()}>
        {text.reload()}
      </Button>
    </p>
  );
}

/** A failure is reported when the code is needed. */
export function preload(load: () => Promise<unknown>): void {
  setTimeout(() => load().catch(() => {}), PRELOAD_AFTER_MS);
}

/** A component whose code is fetched when it is first shown, or earlier by its `preload`. */
export function lazy<Props extends object>(
  load: Load<ComponentType<Props>>,
): ComponentType<Props> & { preload(): void } {
  let early: ComponentType<Props> | undefined;
  function Lazy(props: Props): VNode | null {
    const loaded = useLoaded(load);
    const Loaded = early ?? loaded;
    if (Loaded === null) return <NotLoaded />;
    return Loaded ? <Loaded {...props} /> : null;
  }
  Lazy.preload = (): void => preload(async () => (early = (await load()).default));
  return Lazy;
}
