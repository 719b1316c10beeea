import type { VNode } from "preact";
import type { View } from "../../shared/api/answers.ts";
import { KEYS } from "../client/keys.ts";
import { recall, useRemembered } from "../client/storage.ts";
import { Button } from "../ui/button.tsx";
import type { Tab } from "./menu/menu.tsx";
import { isSeated, needsYou } from "./screen.ts";

type Suggestion = { name: string; text: string; action: string; tab: Tab };

function suggestionsFor(view: View, hasMoved: boolean): Suggestion[] {
  const { yours, seats, status } = view;
  const people = seats.filter(({ role }) => role !== "bot").length + view.openSeats;
  if (!yours || status === "over" || !isSeated(view)) return [];
  const suggestions: (Suggestion | false)[] = [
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
      !!recall(KEYS.onlyCopy(view.id)) && {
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
  return suggestions.filter((suggestion) => !!suggestion);
}

/** One suggestion at a time, until it is taken up or put away. */
export function Suggestions({ view, open }: { view: View; open(tab: Tab): void }): VNode | null {
  const [answered, setAnswered] = useRemembered(KEYS.suggestionsPutAway(view));
  const [hasMoved] = useRemembered(KEYS.moved(view));
  const suggestion = suggestionsFor(view, !!hasMoved).find(({ name }) => !answered?.includes(name));
  if (!suggestion) return null;
  const putAway = (): void => setAnswered([...(answered ?? []).slice(-9), suggestion.name]);
  return (
    <p class="note offer">
      <span>{suggestion.text}</span>
      <Button look="link" onClick={() => open(suggestion.tab)}>
        {suggestion.action}
      </Button>
      <button type="button" class="icon" aria-label="No thanks" onClick={putAway}>
        ✕
      </button>
    </p>
  );
}
