import type { VNode } from "preact";
import text from "#text/page/after-move";
import type { View } from "../../../shared/api/answers.ts";
import { gamesPlayedHere } from "../../client/games-here.ts";
import { Answers, Button } from "../../ui/controls.tsx";
import { lazy, useLoaded } from "../../ui/lazy.tsx";
import { fewNamesOf } from "../people/people.ts";
import { Screen } from "../screen.tsx";
import { useSession } from "../session.ts";
import { ShareIt } from "../share/share-it.tsx";
import { Suggestion } from "./suggestion.tsx";
import "./visit.css";

const NextGame = lazy(() => import("../my-games.tsx"));

type Props = { moved: View; done(): void };

/** Who is next, and one tap to tell them. `moved` is the view that answered the move. */
export default function AfterMove({ moved, done }: Props): VNode {
  const { view, code } = useSession();
  const scenes = useLoaded(code.scenes);
  const { hint, picture } = scenes?.afterMove?.(moved) ?? {};
  const shareable = scenes?.toTell?.(moved) ?? { lines: moved.news.map((event) => event.text) };
  return (
    <Screen
      name="after"
      title={text.afterTitle({ names: fewNamesOf(view, view.waitingOn) })}
      hint={hint || text.afterHint()}
      foot={
        <>
          <Suggestion />
          <Answers>
            {scenes !== undefined && (
              <ShareIt look="gold" {...shareable}>
                {text.tellTheGroup()}
              </ShareIt>
            )}
          </Answers>
          <div class="links">
            <Button look="link" onClick={done}>
              {text.seeTable()}
            </Button>
            {gamesPlayedHere().length > 1 && <NextGame view={view} />}
          </div>
        </>
      }
    >
      {picture}
    </Screen>
  );
}
