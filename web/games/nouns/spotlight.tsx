import type { VNode } from "preact";
import { LAUGH } from "../../../shared/api/answers.ts";
import type { Seat } from "../../../shared/base/seats.ts";
import { useSession } from "../../game-page/session.ts";
import { Avatar } from "../../ui/avatar.tsx";
import { JokeScene, type ShownJoke } from "./joke.tsx";
import "./spotlight.css";

/** A joke, above the faces of those who laughed. */
export default function Spotlight({
  joke,
  laughers,
}: {
  joke: ShownJoke;
  laughers: Seat[];
}): VNode {
  const { seats } = useSession().view;
  return (
    <JokeScene joke={joke} look="spotlight">
      {laughers.length > 0 && (
        <p class="cluster laughers">
          <i aria-hidden="true">{LAUGH}</i>
          {laughers.map((seat) => (
            <Avatar key={seat} seats={seats} seat={seat} />
          ))}
        </p>
      )}
    </JokeScene>
  );
}
