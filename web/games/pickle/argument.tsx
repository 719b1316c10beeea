import type { VNode } from "preact";
import type { Phase } from "../../../shared/games/pickle/state.ts";
import { nameOf } from "../../game-page/screen.ts";
import { Button } from "../../ui/button.tsx";
import { Chain, Said } from "./cards.tsx";
import type { OpenCard, PickleView } from "./types.ts";

/** The standard that judges are to apply. */
export function standard({ options }: PickleView): string {
  return [
    options.story
      ? "The whole row has to work, and no word may switch its meaning."
      : "Only these two cards matter, and a word may change its meaning.",
    options.physical && "Only real, physical fits count.",
    `No extra nouns. “On” ${options.allowOn ? "counts too" : "doesn’t count"}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

function Speech({ who, text, against }: { who: string; text: string; against?: boolean }): VNode {
  return (
    <li class={against ? "against" : ""}>
      <b class="small">{who}</b>
      {text && <p dir="auto">{text}</p>}
    </li>
  );
}

type Props = { view: PickleView; open: OpenCard; openChat(): void };

/** A challenged card, and the argument about it. */
export function Argument({ view, open, openChat }: Props): VNode {
  const remarks = (phase: Phase): VNode[] =>
    view.talk
      .filter(({ during }) => during === `${phase}:${open.play}`)
      .map(({ n, seat, said }) => (
        <Speech
          key={`said${n}`}
          who={`${nameOf(view, seat)} said`}
          text={said}
          against={seat !== open.seat && open.challenges.some((one) => one.seat === seat)}
        />
      ));
  const player = nameOf(view, open.seat);
  return (
    <section class="trial stack" aria-label="The challenge">
      <Chain cards={open.judged} fresh={open.card} />
      <ol class="talk">
        <li>
          <b class="small">{player} played</b>
          <p>
            <Said cards={open.judged} />
          </p>
          {open.claim && <p dir="auto">{open.claim}</p>}
        </li>
        {open.challenges.map(({ seat, reason }) => (
          <Speech key={seat} who={`${nameOf(view, seat)} challenged`} text={reason} against />
        ))}
        {remarks("defence")}
        {open.phase === "vote" && (
          <Speech
            who={`${player} ${open.defence ? "defended it" : "gave no defence"}`}
            text={open.defence}
          />
        )}
        {remarks("vote")}
      </ol>
      {view.you !== null && (
        <Button look="link" onClick={openChat}>
          💬 Have your say
        </Button>
      )}
      <p class="small centre">{standard(view)} A tie keeps the card.</p>
    </section>
  );
}
