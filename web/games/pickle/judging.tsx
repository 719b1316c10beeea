import type { VNode } from "preact";
import { KEYS } from "../../client/keys.ts";
import { useRemembered } from "../../client/storage.ts";
import { nameOf } from "../../game-page/screen.ts";
import { Button } from "../../ui/button.tsx";
import { quoted } from "../../ui/english.ts";
import { Said } from "./cards.tsx";
import { RemarkField } from "./remark.tsx";
import type { OpenCard, PickleView, Props } from "./types.ts";

type JudgingProps = Props & { open: OpenCard };

/** What the player may do about the open card. */
export function Judging(props: JudgingProps): VNode {
  const { view, open } = props;
  const isJudge = view.legal.includes("vote");
  const isFresh = open.phase === "unchallenged";
  const hasAgreed = view.you !== null && open.thumbs[view.you];
  return (
    <section class={`stack tight ${isFresh ? "last-card" : ""}`} aria-label="The last card">
      {isFresh && (
        <p>
          <span class="small">{nameOf(view, open.seat)} played</span> <Said cards={open.judged} />
          {open.claim && <q dir="auto">{open.claim}</q>}
        </p>
      )}
      {(!isFresh || open.thumbs.includes(true)) && <Thumbs view={view} open={open} />}
      <Argument {...props} />
      {isJudge && <Verdicts {...props} />}
      {isFresh && view.table.turn === view.you && !hasAgreed && isJudge && (
        <p class="small fine">Making your move accepts it.</p>
      )}
    </section>
  );
}

function Thumbs({ view, open }: Omit<JudgingProps, "send">): VNode {
  return (
    <ul class="thumbs" aria-label="Thumbs">
      {open.thumbs.map(
        (thumb, seat) =>
          open.judges.includes(seat) && (
            <li key={seat}>
              <span
                key={`${thumb}`}
                role="img"
                aria-label={thumb ? "Fits" : thumb === null ? "Undecided" : "No way"}
              >
                {thumb ? "👍" : thumb === null ? "…" : "👎"}
              </span>{" "}
              {nameOf(view, seat)}
            </li>
          ),
      )}
    </ul>
  );
}

function Verdicts({ view, open, send }: JudgingProps): VNode {
  const { play, phase } = open;
  const thumb = open.thumbs[view.you ?? -1];
  const isChallenger = open.challenges.some(({ seat }) => seat === view.you) && !thumb;
  const vote = (fits: boolean) => () => send({ type: "vote", play, fits });
  if (phase === "defence" && isChallenger) {
    return (
      <Button look="link" onClick={vote(true)}>
        On second thoughts, it fits
      </Button>
    );
  }
  return (
    <div class="buttons">
      {phase === "vote" ? (
        <Button look="against" aria-pressed={thumb === false} onClick={vote(false)}>
          👎 No way
        </Button>
      ) : (
        view.legal.includes("challenge") && (
          <Button look="against" onClick={() => send({ type: "challenge", play })}>
            {phase === "defence" ? "Challenge too" : "Challenge"}
          </Button>
        )
      )}
      <Button aria-pressed={thumb === true} onClick={vote(true)}>
        👍 Fits
      </Button>
    </div>
  );
}

/** Which argument the player may still make about the open card. */
function argumentDue({ you, table: { open } }: PickleView): "defence" | "reason" | null {
  if (open?.phase !== "defence") return null;
  if (open.seat === you) return "defence";
  return open.challenges.some(({ seat, reason }) => seat === you && !reason) ? "reason" : null;
}

function Argument({ view, open, send }: JudgingProps): VNode {
  const key = KEYS.argument(view);
  const [typed, setTyped] = useRemembered(key);
  const { play } = open;
  const text = typed?.play === play ? typed.text : "";
  const due = argumentDue(view);
  const short = due === "defence" && view.options.oneSentence;
  const label =
    due === "reason"
      ? "Why doesn’t it fit? (optional)"
      : `Your defence${short ? ", in one sentence" : ""}`;
  const submit = (): void =>
    send(
      due === "reason" ? { type: "challenge", play, reason: text } : { type: "defend", play, text },
      key,
    );
  return (
    <>
      {due && (
        <RemarkField
          label={label}
          text={text}
          short={short}
          onInput={(text) => setTyped({ play, text })}
        />
      )}
      {(due || view.legal.includes("concede")) && (
        <div class="buttons">
          {view.legal.includes("concede") && (
            <Button look="against" onClick={() => send({ type: "concede", play }, key)}>
              Give in
            </Button>
          )}
          {due && (
            <Button off={!text.trim()} onClick={submit}>
              {due === "reason" ? "Add my reason" : "Defend it"}
            </Button>
          )}
        </div>
      )}
    </>
  );
}

/** Keeps an argument on screen when the game has moved on without it. */
export function Unsent({ view }: { view: PickleView }): VNode | null {
  const [typed, setTyped] = useRemembered(KEYS.argument(view));
  const { open } = view.table;
  const said = open && [open.defence, ...open.challenges.map(({ reason }) => reason)];
  const isAlive =
    typed?.play === open?.play && (argumentDue(view) || said?.includes(`${typed?.text.trim()}`));
  if (!typed?.text.trim() || isAlive) return null;
  return (
    <p class="note hint">
      <span>The game moved on while you were writing: {quoted(typed.text)}</span>
      <Button look="link" onClick={() => setTyped(null)}>
        OK
      </Button>
    </p>
  );
}
