import type { ComponentChildren, VNode } from "preact";
import { useEffect } from "preact/hooks";

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = title ? `${title} · Pickle Post` : "Pickle Post";
  }, [title]);
}

export function Brand(): VNode {
  return (
    <a href="/" class="brand" translate={false}>
      <img loading="lazy" src="/icon.svg" alt="" width="26" height="26" />
      Pickle Post
    </a>
  );
}

type Props = { title: string; kind?: string; children: ComponentChildren };

export function Page({ title, kind = "", children }: Props): VNode {
  useTitle(title);
  return (
    <div class={`page ${kind}`}>
      <header class="top">
        <Brand />
      </header>
      <main>{children}</main>
    </div>
  );
}

/** Without a page load, so that what is only in memory survives where storage is blocked. */
export function goTo(path: string): void {
  history.pushState(null, "", path);
  dispatchEvent(new PopStateEvent("popstate"));
  scrollTo(0, 0);
}
