// A page may be older than the site: it was open during a deploy, or came from the device. It then
// loads again, which drafts and unsent moves outlive.

/** Tells whether this page is the site's own, or null if the site can't be asked. */
export async function reloadIfReplaced(): Promise<boolean | null> {
  const latest = await fetch("/index.html", { cache: "no-cache" }).catch(() => null);
  if (!latest?.ok) return null;
  if ((await latest.text()).includes(import.meta.env.BASE_URL)) return true;
  try {
    for (const name of await caches.keys()) await caches.delete(name);
  } catch {
    // Plain HTTP has none, and a browser may block them.
  }
  location.reload();
  return false;
}
