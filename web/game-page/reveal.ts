import type { RefObject } from "preact";
import { useEffect, useRef } from "preact/hooks";

/** On a phone the dock can cover the table. This scrolls it clear when `wanted` turns true. */
export function useRevealed(wanted: boolean): RefObject<HTMLDivElement | null> {
  const table = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const dock = document.querySelector(".dock")?.getBoundingClientRect();
    const box = table.current?.getBoundingClientRect();
    if (!wanted || !dock || !box || dock.left > box.left) return;
    scrollBy(0, Math.min(box.top, Math.max(0, box.bottom - dock.top)));
  }, [wanted]);
  return table;
}
