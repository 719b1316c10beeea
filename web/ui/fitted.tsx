import type { ComponentChildren, VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import text from "#text/page/big-screen";
import { SECOND } from "../../shared/base/time.ts";
import "./fitted.css";

/** In rems, largest first. */
const SIZES = [1.8, 1.5, 1.25, 1.05, 0.9, 0.75, 0.6];
/** It can still be read across a room. Text is smaller only if one item is taller than a page. */
const SMALLEST_FOR_PAGES = 0.75;
const PAGE_MS = 8 * SECOND;

type Props = {
  columns?: number;
  /** The time in which every page must have had its turn. */
  within?: number;
  /** Otherwise a short list is in the middle. */
  isFromTop?: boolean;
  children: ComponentChildren;
};

/**
 * For a television, which can't scroll. A list is drawn as large as fits, and what is left over
 * goes on further pages, which take turns. The browser breaks them, as it would columns.
 */
export function Fitted({ columns = 1, within, isFromTop, children }: Props): VNode {
  const box = useRef<HTMLDivElement>(null);
  const [pages, setPages] = useState(1);
  const [turned, setTurned] = useState(0);
  useLayoutEffect(() => {
    const list = box.current as HTMLDivElement;
    const count = (): number => Math.ceil((list.scrollWidth - 1) / list.clientWidth);
    function measure(): void {
      for (const size of SIZES) {
        list.style.fontSize = `${size}rem`;
        const isWhole = [...list.querySelectorAll("li")].every(
          (item) => item.getClientRects().length === 1,
        );
        if (count() <= 1 || (size <= SMALLEST_FOR_PAGES && isWhole)) break;
      }
      setPages(Math.max(1, count()));
      const spare = list.clientHeight - (list.firstElementChild as HTMLElement).offsetHeight;
      const down = count() > 1 || isFromTop ? 0 : Math.max(0, spare / 2);
      list.style.transform = `translate(${-100 * (turned % count())}%, ${down}px)`;
    }
    measure();
    addEventListener("resize", measure);
    return () => removeEventListener("resize", measure);
  });
  useEffect(() => {
    const timer = setTimeout(setTurned, within ? within / pages : PAGE_MS, turned + 1);
    return () => clearTimeout(timer);
  }, [turned, pages]);
  return (
    <div class="fitted">
      <div ref={box} style={{ columnCount: columns }}>
        {children}
      </div>
      {pages > 1 && <p>{text.page({ page: (turned % pages) + 1, pages })}</p>}
    </div>
  );
}
