import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { at, range } from "../../../shared/base/lists.ts";
import { canWin, type Seat } from "../../../shared/base/seats.ts";
import type { Pickle } from "../../../shared/games/pickle/view.ts";
import { useRevealed } from "../../game-page/reveal.ts";
import { needsYou, roleOf, type Screen, type TableProps } from "../../game-page/screen.ts";
import { counted } from "../../ui/english.ts";
import { Hint } from "../../ui/hint.tsx";
import { Argument, standard } from "./argument.tsx";
import { useDraft } from "./draft.ts";
import { Hand } from "./hand.tsx";
import { Highlight, Story, shows } from "./highlights.tsx";
import { Judging, Unsent } from "./judging.tsx";
import { Nest, Rows } from "./rows.tsx";
import { goal, status } from "./status.ts";
import type { PickleView } from "./types.ts";
import "./pickle.css";

function Score({ view, seat }: { view: PickleView; seat: Seat }): VNode {
  const won = at(view.table.won, seat);
  return (
    <span class="pips" role="img" aria-label={`${counted(won, "row")} won`}>
      {range(view.options.rowsToWin ?? Math.max(won, 1)).map((pip) => (
        <i key={pip} class={pip < won ? "won" : ""} />
      ))}
    </span>
  );
}

function Hints({ view, inTrial }: { view: PickleView; inTrial: boolean }): VNode | null {
  if (view.you === null) return null;
  if (inTrial) {
    return (
      <Hint key="challenge" name="challenge">
        A challenged card gets one defence, then the others vote. If it loses, it’s out and that
        turn is gone.
      </Hint>
    );
  }
  if (view.table.round && canWin(roleOf(view))) {
    return (
      <Hint key="round" name="round">
        Four cards start a fight for the row. Everyone gets one go at putting something bigger
        around it, and whoever leads at the end takes it.
      </Hint>
    );
  }
  return needsYou(view) ? (
    <Hint key="turn" name="turn">
      Tap a card, then a <b>+</b>. Left goes inside the row, right goes around it. Puns count, if
      your friends agree.
    </Hint>
  ) : null;
}

function Table({ view, link, news, send, openChat, children }: TableProps<Pickle>): VNode {
  const { open, round } = view.table;
  const draft = useDraft(view);
  // A challenge takes over the screen, unless the player is in the middle of something.
  const [atHand, setAtHand] = useState(false);
  const trial = open && open.phase !== "unchallenged" ? open : null;
  const hasHand = canWin(roleOf(view));
  const showsTable = !trial || atHand;
  const rows = useRevealed(!!draft.card);

  if (view.status === "over") {
    return (
      <>
        <div class="stage">
          <Story view={view} link={link} />
        </div>
        <div class="dock">{children}</div>
      </>
    );
  }

  const sendAndLookUp: typeof send = (move, draftKey) => {
    setAtHand(false);
    send(move, draftKey);
  };
  const busyAtHand = (): void => setAtHand(true);
  return (
    <>
      <div class="stage">
        {!trial && <Highlight view={view} news={news} />}
        <Hints view={view} inTrial={!!trial} />
        {trial && <Argument view={view} open={trial} openChat={openChat} />}
        {showsTable && (
          <div ref={rows} onFocusIn={busyAtHand}>
            {round ? <Nest view={view} draft={draft} /> : <Rows view={view} draft={draft} />}
          </div>
        )}
        {open && !trial && <p class="small centre">{standard(view)}</p>}
      </div>
      <div class="dock">
        {children}
        <Unsent view={view} />
        {open && <Judging view={view} open={open} send={sendAndLookUp} />}
        {trial && (
          <button type="button" class="link" onClick={() => setAtHand(!atHand)}>
            {atHand ? "Hide" : "See"} the table{hasHand && " and your hand"}
          </button>
        )}
        {showsTable && hasHand && (
          <div class="stack tight" onFocusIn={busyAtHand}>
            <Hand view={view} draft={draft} send={sendAndLookUp} />
          </div>
        )}
      </div>
    </>
  );
}

const clocks = {
  turn: "Turn ends",
  challenge: "Time to challenge ends",
  defence: "Time to defend ends",
  vote: "Vote closes",
};

export default {
  goal,
  status,
  clocks,
  shows,
  Score,
  Table,
} satisfies Screen<Pickle>;
