import { useEffect, useReducer } from "preact/hooks";
import type { Slide } from "./contract.ts";

/**
 * The slide that is due, until all have had their time. It goes by the server's clock, so that
 * phones keep in step with a television, however late each one heard.
 */
export function useSlide<One extends Slide>(
  slides: One[],
  startedAt: number | undefined,
  skew: number,
): One | undefined {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  let left = (startedAt ?? -Infinity) - Date.now() - skew;
  const slide = slides.find(({ ms }) => {
    left += ms;
    return left > 0;
  });
  useEffect(() => {
    const timer = slide && setTimeout(redraw, left);
    return () => clearTimeout(timer);
  });
  return slide;
}
