/** Runs in the page. It lists what a screen that nobody can scroll would cut off on every page. */
export function cutOff() {
  const faults = [];
  const parts = ".show :is(h1, p, li, q, bdi, .box, .face, .felt)";
  for (const part of document.querySelectorAll(parts)) {
    const pages = part.closest(".fitted > div");
    const holder = pages ?? part.parentElement.closest(".felt");
    const room = holder?.getBoundingClientRect() ?? { top: 0, bottom: innerHeight };
    const { top, bottom, right } = part.getBoundingClientRect();
    const isSplit = part.matches("li") && part.getClientRects().length > 1;
    const isTooWide = pages ? part.scrollWidth > pages.clientWidth : right > innerWidth;
    if (top < room.top - 1 || bottom > room.bottom + 1 || isSplit || isTooWide)
      faults.push(part.outerHTML.slice(0, 200));
  }
  return faults;
}
