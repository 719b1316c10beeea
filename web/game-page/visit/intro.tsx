import type { VNode } from "preact";
import text from "#text/page/table";
import { TITLES } from "../../../shared/games/titles.ts";
import { Button } from "../../ui/controls.tsx";
import { useLoaded } from "../../ui/lazy.tsx";
import { fewNamesOf, holdingUp, needsYou } from "../people/people.ts";
import { Screen } from "../screen.tsx";
import { useSession } from "../session.ts";
import "./visit.css";

export function IntroScene(): VNode | null {
  const intro = useLoaded(useSession().code.intro);
  if (!intro) return null;
  return (
    <>
      <div class="felt scene">
        <intro.Picture />
      </div>
      <ol class="points">
        {intro.points.map((point) => (
          <li key={point}>{point}</li>
        ))}
      </ol>
    </>
  );
}

/** For a newcomer who has nothing to do yet. */
export default function IntroScreen({ done }: { done(): void }): VNode {
  const { view } = useSession();
  const [names, isYours] = [fewNamesOf(view, holdingUp(view)), needsYou(view)];
  return (
    <Screen
      name="intro"
      title={text.introTitle({ title: TITLES[view.game] })}
      hint={(names || isYours) && text.introHint({ names, isYours })}
      untimed
      foot={<Button onClick={done}>{text.gotIt()}</Button>}
    >
      <IntroScene />
    </Screen>
  );
}
