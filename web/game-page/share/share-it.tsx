import type { ComponentProps, VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import text from "#text/page/laughs";
import { TITLES } from "../../../shared/games/titles.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { ShareButton } from "../../ui/share-button.tsx";
import type { Shareable } from "../contract.ts";
import { hasCompany } from "../people/people.ts";
import { groupMessage } from "../people/sharing.ts";
import { useSession } from "../session.ts";
import { Poster } from "./poster.ts";
import "./share-it.css";

/** A chat app's browser may ignore a download without a word, so the picture itself is shown. */
function Picture({ file, close }: { file: File; close(): void }): VNode {
  const address = useMemo(() => URL.createObjectURL(file), [file]);
  useEffect(() => () => URL.revokeObjectURL(address), [address]);
  return (
    <Dialog title={text.wordsCopied()} onClose={close}>
      <img class="poster" src={address} alt={text.yourPicture()} />
      <a class="button" href={address} download={file.name}>
        {text.download()}
      </a>
      <p class="small centre">{text.otherWays()}</p>
    </Dialog>
  );
}

type Props = Omit<ComponentProps<typeof ShareButton>, "message"> &
  Pick<Shareable, "lines"> &
  Partial<Shareable>;

/** Sends a picture and its words to a chat, with who is next and the link. */
export function ShareIt({ lines, draw, children, ...button }: Props): VNode {
  const { view } = useSession();
  const [shown, show] = useState<File | null>(null);
  const site = new URL(view.publicUrl ?? location.origin);
  // Nobody would want the link to a game with bots, but they might want one of their own.
  const message = hasCompany(view) ? groupMessage(view, lines) : [...lines, site.href].join("\n");
  function paint(): File | null {
    if (!draw) return null;
    const poster = new Poster(view);
    draw(poster);
    return poster.finish(TITLES[view.game], site.host);
  }
  return (
    <>
      <ShareButton
        look="plain"
        {...button}
        message={message}
        paint={paint}
        onSent={(how) => how === "copied" && show(paint())}
      >
        {children ?? text.shareIt()}
      </ShareButton>
      {shown && <Picture file={shown} close={() => show(null)} />}
    </>
  );
}
