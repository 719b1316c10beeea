import type { ComponentChildren, VNode } from "preact";
import { Sentence } from "./cards.tsx";
import { PlayPicture, type ShownJoke } from "./joke.tsx";
import { Said } from "./said.tsx";
import "./joke-line.css";

/** A longer claim goes under the picture and the buttons, and not between them. */
const LONGEST_BESIDE = 48;

type Props = {
  joke: ShownJoke;
  look?: string;
  note?: ComponentChildren;
  children?: ComponentChildren;
};

/** One joke in a list, with a `note` under it and buttons after it. */
export function JokeLine({ joke, look = "", note, children }: Props): VNode {
  return (
    <li
      class={`joke-line ${look} ${joke.claim.length > LONGEST_BESIDE ? "wide" : joke.claim ? "" : "no-claim"}`}
    >
      <PlayPicture joke={joke} isSmall />
      <div>
        <Sentence cards={joke.cards} />
        {joke.claim && <Said text={joke.claim} />}
        {note}
      </div>
      {children}
    </li>
  );
}

const FEW = 4;

/** The class of a list of this many. */
export function listOf(count: number): string {
  return count <= FEW ? "jokes few" : "jokes";
}
