import type { ComponentType, VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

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
      <span>This part didn’t load. Check your connection.</span>
      <button type="button" class="link" onClick={() => location.reload()}>
        Reload
      </button>
    </p>
  );
}

export function lazy<Props extends object>(load: Load<ComponentType<Props>>): ComponentType<Props> {
  return (props) => {
    const Loaded = useLoaded(load);
    if (Loaded === null) return <NotLoaded />;
    return Loaded ? <Loaded {...props} /> : null;
  };
}
