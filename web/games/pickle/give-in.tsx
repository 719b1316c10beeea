import type { VNode } from "preact";
import text from "#text/page/pickle-later";
import { cardLabel } from "../../client/nouns.ts";
import { ConfirmButton } from "../../ui/confirm-button.tsx";
import type { OpenCard, Props } from "./types.ts";

export function GiveIn({ open, send }: Pick<Props, "send"> & { open: OpenCard }): VNode {
  return (
    <ConfirmButton
      look="against"
      label={text.giveIn()}
      yes={text.yesGiveIn()}
      warning={text.giveInWarning({ card: cardLabel(open.card) })}
      onConfirm={() => send({ type: "concede", play: open.play }, text.giveIn())}
    />
  );
}
