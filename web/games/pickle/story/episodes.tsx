import type { VNode } from "preact";
import { isolated } from "../../../../shared/text/message.ts";
import { nameOf } from "../../../game-page/screen.ts";
import type { PickleView } from "../types.ts";
import type { Episode } from "./rows-won.ts";

function Words({ text }: { text: string }): VNode | null {
  return text ? <q dir="auto">{text}</q> : null;
}

function verdictOf(view: PickleView, { verdict, said }: Episode): string | null {
  if (!verdict || (verdict.type === "stands" && said.length === 0)) return null;
  const result = `${isolated(verdict.card)} ${verdict.type === "stands" ? "stayed" : "was out"}`;
  if (verdict.how === "left") return `${result}, because a player left.`;
  return verdict.how === "vote"
    ? `${result}, ${verdict.up} for and ${verdict.down} against.`
    : `${nameOf(view, verdict.seat)} gave in, so ${result}.`;
}

/** Each card that was played, with all that was said about it. */
export function Episodes({ view, episodes }: { view: PickleView; episodes: Episode[] }): VNode {
  return (
    <ol class="episodes">
      {episodes.map((episode) => {
        const { play, said } = episode;
        const verdict = verdictOf(view, episode);
        // A reason may follow its challenge, but reads better as part of it.
        const reasonOf = (seat: number): string =>
          said
            .flatMap((line) => ("reason" in line && line.seat === seat ? line.reason : []))
            .join("");
        return (
          <li key={play.play}>
            <p>
              <b>{nameOf(view, play.seat)}</b> put {play.sentence}.
              <Words text={play.claim} />
            </p>
            {said
              .filter(({ type }) => type !== "reason")
              .map((line) => (
                <p key={line.seat} class={`said ${line.type}`}>
                  <b>{nameOf(view, line.seat)}</b>{" "}
                  {line.type === "defend" ? "defended it." : "challenged."}
                  <Words text={line.type === "defend" ? line.defence : reasonOf(line.seat)} />
                </p>
              ))}
            {verdict && <p class={`outcome ${episode.verdict?.type}`}>{verdict}</p>}
          </li>
        );
      })}
    </ol>
  );
}
