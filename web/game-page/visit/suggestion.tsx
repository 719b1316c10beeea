import type { VNode } from "preact";
import text from "#text/page/after-move";
import type { View } from "../../../shared/api/answers.ts";
import { KEYS } from "../../client/keys.ts";
import { recall, useRemembered } from "../../client/storage.ts";
import { Button } from "../../ui/controls.tsx";
import { ShareButton } from "../../ui/share-button.tsx";
import { hasCompany, isSeated } from "../people/people.ts";
import { linkToPassOn } from "../people/sharing.ts";
import { type Tab, useSession } from "../session.ts";

/** One with no `tab` copies the player's link. */
type Idea = { name: string; why: string; action: string; tab?: Tab };

function ideasFor(view: View): Idea[] {
  const { yours, status } = view;
  if (!yours || status === "over" || !isSeated(view)) return [];
  const lacksAlerts = yours.notices === "off";
  const lacksPin = yours.pin !== "on";
  const ideas: (Idea | false)[] = [
    yours.notices === "failing" && {
      name: `failing${view.logLength}`,
      why: text.failing(),
      action: text.fixIt(),
      tab: "alerts",
    },
    (lacksAlerts || lacksPin) &&
      (hasCompany(view) || view.openSeats > 0) && {
        // Offered once before the first move, and once more after it.
        name: yours.hasMoved ? "alertsAgain" : "alerts",
        why: text.stayInTouch({ lacksAlerts, lacksPin }),
        action: text.setItUp(),
        tab: "alerts",
      },
    lacksAlerts &&
      lacksPin &&
      !!recall(KEYS.onlyCopy(view.id)) && {
        name: "copy",
        why: text.keepLink(),
        action: text.copyIt(),
      },
    yours.handedOut &&
      yours.hasMoved && {
        name: "link",
        why: text.handedOut(),
        action: text.replaceIt(),
        tab: "game",
      },
  ];
  return ideas.filter((idea) => !!idea);
}

/** One suggestion at a time, until it is taken up or put away. */
export function Suggestion(): VNode | null {
  const { link, view, open, isOwn } = useSession();
  const [putAway, setPutAway] = useRemembered(KEYS.suggestionsPutAway(view));
  const idea = ideasFor(view).find(({ name }) => !putAway?.includes(name));
  if (!idea || !isOwn) return null;
  const { tab } = idea;
  const dismiss = (): void => setPutAway([...(putAway ?? []).slice(-9), idea.name]);
  return (
    <div class="note suggestion">
      <span>{idea.why}</span>
      {tab ? (
        <Button look="link" onClick={() => open(tab)}>
          {idea.action}
        </Button>
      ) : (
        <ShareButton look="link" copyOnly hasOwnNote message={linkToPassOn(view, link.secret)}>
          {idea.action}
        </ShareButton>
      )}
      <Button look="icon" aria-label={text.noThanks()} onClick={dismiss}>
        ✕
      </Button>
    </div>
  );
}
