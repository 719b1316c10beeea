import { useLayoutEffect, useRef } from "preact/hooks";

/** While its component is shown, the browser's Back goes one step back, and doesn't leave the game. */
export function useBackButton(goBack: () => void): void {
  const latest = useRef(goBack);
  latest.current = goBack;
  // A plain effect runs after the step is drawn, and would miss a Back that comes in between.
  useLayoutEffect(() => {
    // An entry that an earlier step left is used again, so that they don't pile up.
    if (!history.state?.isStep) history.pushState({ isStep: true }, "");
    const address = location.href;
    const listener = (): void => void (location.href === address && latest.current());
    addEventListener("popstate", listener);
    return () => removeEventListener("popstate", listener);
  }, []);
}
