// The app's files on the device. There is a cache for each language, named after its folder.

/** Few, so that a move made meanwhile doesn't queue behind them. */
const AT_ONCE = 4;

/** The page is kept under an address of its release, so that /index.html is always the site's own. */
function pageOf(releaseFolder: string): string {
  return `${releaseFolder}page`;
}

const listOf = (folder: string): string => `${folder}files.json`;

export async function isCached(folder: string): Promise<boolean> {
  return !!(await caches.match(listOf(folder)));
}

/** The page goes in first, which already spares a visit its round trip. The list marks the end. */
export async function fillCache(folder: string): Promise<void> {
  const page = await fetch("/index.html", { cache: "no-cache" });
  // A deploy may have come meanwhile.
  if (!(await page.clone().text()).includes(folder)) return;
  const cache = await caches.open(folder);
  await cache.put(pageOf(folder.replace(/\w+\/$/, "")), page);
  const list = await fetch(listOf(folder));
  const files: string[] = await list.clone().json();
  while (files.length > 0) await cache.addAll(files.splice(0, AT_ONCE));
  await cache.put(listOf(folder), list);
}

/** Undefined for what isn't kept, and where the browser blocks its caches. */
export function fromCache(request: Request, releaseFolder: string): Promise<Response | undefined> {
  const isPage = request.mode === "navigate" && !new URL(request.url).pathname.includes(".");
  return caches
    .match(isPage ? pageOf(releaseFolder) : request, { ignoreVary: true })
    .catch(() => undefined);
}

export async function removeOtherReleases(releaseFolder: string): Promise<void> {
  for (const name of await caches.keys())
    if (!name.startsWith(releaseFolder)) await caches.delete(name);
}
