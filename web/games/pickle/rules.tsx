import type { VNode } from "preact";
import { SECOND } from "../../../shared/base/time.ts";
import type { Pickle } from "../../../shared/games/pickle/view.ts";
import type { Rulebook } from "../../game-page/screen.ts";
import { counted } from "../../ui/english.ts";
import { span } from "../../ui/time.ts";
import type { PickleView } from "./types.ts";
import { VARIANTS } from "./variants.ts";

function Rules(): VNode {
  return (
    <>
      <p>
        Every card is a noun, and the game is to fit them inside each other: a Seed in Jam in a
        Fridge. Win rows by being the one who goes biggest.
      </p>
      <h2>Your turn</h2>
      <p>
        Four rows lie on the table, smallest card first. Add a card to either end of one: something
        that goes inside its smallest card, or something that holds its largest. Then you draw a new
        card.
      </p>
      <p>
        Nothing fits? Swap up to three cards instead, or skip. You can also choose your move before
        your turn. It stays secret, and comes back to you if its row changes.
      </p>
      <h2>What fits</h2>
      <p>
        Whatever your friends will accept. Only the card that yours touches matters, and a word may
        mean something new each time: a Note in a Song, then a Number in that Note. You may say “my”
        or “some”, but you may not bring in another noun. “On” is not “in”.
      </p>
      <h2>Thumbs and challenges</h2>
      <p>
        A card stays once half of the other players give it a thumbs up, or when the time to
        challenge is over. If you are next, making your move is your thumbs up.
      </p>
      <p>
        Until then, anyone can challenge it. Its player defends it once, or gives in, and everyone
        else votes. A tie keeps the card. If it loses, it’s out, and so is that turn.
      </p>
      <h2>Pickle Rounds</h2>
      <p>
        The fourth card in a row starts a Pickle Round. Going round the table, and ending with
        whoever started it, each player has one go to put something larger around that row, or pass.
        These cards can be challenged too, and nobody draws until the round is over.
      </p>
      <p>
        Whoever played the largest card takes the row. If that card was dealt, the row goes to the
        player who started the round. A new row begins, and play goes on from the player after them.
      </p>
      <h2>Winning</h2>
      <p>
        A full game takes five rows with two players, four rows with three or four, and three rows
        with five or six. A quick game takes two. A five-round game ends after the fifth Pickle
        Round, and the most rows wins. So does a game in which the cards run out.
      </p>
      <h2>Running out of time</h2>
      <p>
        Miss your turn’s deadline and you are skipped. In a vote, a silent challenger counts as
        against, and other silent players don’t count. If everyone misses a turn, the game sleeps
        until someone comes back.
      </p>
      <h2>Bots</h2>
      <p>
        A bot plays only what it is sure of, and you judge its cards like anyone’s. Bots judge yours
        only when you are alone with them, and any defence wins them over.
      </p>
      <h2>Variants</h2>
      {VARIANTS.map(({ name, means }) => (
        <p key={name}>
          <b>{name}.</b> {means}
        </p>
      ))}
    </>
  );
}

function inForce({ options, pace, table }: PickleView): string[] {
  // A lobby has no table.
  const wordCount = table?.wordCount ?? 0;
  const words = `${counted(wordCount, "word")} of your own`;
  const deck = options.onlyOurWords ? `The deck is ${words}.` : `The deck includes ${words}.`;
  const variants = VARIANTS.filter(({ option, value }) => options[option] === value);
  return [
    `A challenge, a defence and a vote may each take up to ${span(pace.voteSeconds * SECOND)}.`,
    ...(wordCount ? [deck] : []),
    ...(variants.length
      ? variants.map(({ name, means }) => `${name}: ${means}`)
      : ["No variants."]),
  ];
}

export default { Rules, inForce } satisfies Rulebook<Pickle>;
