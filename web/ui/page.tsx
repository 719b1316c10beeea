import type { ComponentChildren, VNode } from "preact";
import { useEffect } from "preact/hooks";

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = title ? `${title} · Pickle Post` : "Pickle Post";
  }, [title]);
}

export function Header({ children }: { children?: ComponentChildren }): VNode {
  return (
    <header class="top">
      <a href="/" class="brand">
        <img src="/icon.svg" alt="" width="26" height="26" />
        Pickle Post
      </a>
      {children}
    </header>
  );
}

type Props = { title: string; kind?: string; children: ComponentChildren };

export function Page({ title, kind = "", children }: Props): VNode {
  useTitle(title);
  return (
    <div class={`page ${kind}`}>
      <Header />
      <main>{children}</main>
    </div>
  );
}
