import type { VNode } from "preact";
import type { View } from "../../shared/protocol.ts";
import { gameKey, recall, useRemembered } from "../device.ts";
import type { Tab } from "../menu/menu.tsx";
import { Button } from "../ui/button.tsx";
import { isSeated, needsYou } from "./screen.ts";

type Offer = { name: string; text: string; action: string; tab: Tab };

function offersOf(view: View, hasMoved: boolean): Offer[] {
  const { yours, seats, status } = view;
  const people = seats.filter(({ role }) => role !== "bot").length + view.openSeats;
  if (!yours || status === "over" || !isSeated(view)) return [];
  const offers: (Offer | false)[] = [
    yours.notices === "failing" && {
      name: `failing${view.logLength}`,
      text: "A notification didn’t reach you.",
      action: "Fix it",
      tab: "alerts",
    },
    // Offered on arrival, and once more after the first move.
    yours.notices === "off" &&
      people > 1 && {
        name: hasMoved ? "alertsAgain" : "alerts",
        text: "🔔 Get told when it’s your turn?",
        action: "Set it up",
        tab: "alerts",
      },
    yours.notices === "off" &&
      !!recall(gameKey(view.id, "onlyCopy")) && {
        name: "copy",
        text: "This page is your seat, so keep its link.",
        action: "Copy it",
        tab: "game",
      },
    yours.handedOut &&
      !needsYou(view) && {
        name: "link",
        text: "Whoever sent your link can open it too.",
        action: "Replace it",
        tab: "game",
      },
  ];
  return offers.filter((offer) => !!offer);
}

/** One suggestion at a time, until it is taken up or put away. */
export function Offers({ view, open }: { view: View; open(tab: Tab): void }): VNode | null {
  const [answered, setAnswered] = useRemembered<string[]>(gameKey(view.id, view.you, "offers"));
  const [hasMoved] = useRemembered(gameKey(view.id, view.you, "moved"));
  const offer = offersOf(view, !!hasMoved).find(({ name }) => !answered?.includes(name));
  if (!offer) return null;
  const putAway = (): void => setAnswered([...(answered ?? []).slice(-9), offer.name]);
  return (
    <p class="note offer">
      <span>{offer.text}</span>
      <Button look="link" onClick={() => open(offer.tab)}>
        {offer.action}
      </Button>
      <button type="button" class="icon" aria-label="No thanks" onClick={putAway}>
        ✕
      </button>
    </p>
  );
}
