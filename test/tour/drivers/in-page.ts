// These run in the page, so each must stand alone.

/** Where a tap would land on the first match, or else why none would yet. */
export async function aim(selector, pattern, flags) {
  const nameOf = (element) => element.getAttribute("aria-label") ?? element.textContent.trim();
  const target = [...document.querySelectorAll(selector)].find(
    (element) =>
      element.getClientRects().length > 0 && new RegExp(pattern, flags).test(nameOf(element)),
  );
  if (!target) return { problem: "is not there" };
  if (target.matches(':disabled, [aria-disabled="true"]')) return { problem: "is disabled" };
  const middle = () => {
    const { x, y, width, height } = target.getBoundingClientRect();
    return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
  };
  const before = middle();
  for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
  const { x, y } = middle();
  if (x !== before.x || y !== before.y) return { problem: "is moving" };
  const hit = document.elementFromPoint(x, y);
  if (target.contains(hit)) return { x, y };
  target.scrollIntoView({ block: "center", inline: "nearest", behavior: "instant" });
  return { problem: hit ? `is under ${hit.cloneNode().outerHTML}` : "is out of view" };
}

export function textsOf(selector) {
  const all = [...document.querySelectorAll(selector)];
  const shown = all.filter((element) => element.getClientRects().length > 0);
  // biome-ignore lint/performance/useDomNodeTextContent: hidden text must not count
  return shown.map((element) => element.innerText).join("\n");
}

export function overflowOf(selector) {
  const boxes = [...document.querySelectorAll(selector)];
  return Math.max(...boxes.map((box) => box.scrollWidth - box.clientWidth));
}
