// Brings what an older release stored up to date, as it loads. A step describes two past formats,
// so it is never edited once released, and leans on no type or constant that may change.

import { digestOf } from "../platform/secrets.ts";
import { FORMAT } from "../table/record.ts";
import { valueIn } from "./rows.ts";

// biome-ignore lint/suspicious/noExplicitAny: no type of today's describes an older record.
type Older = any;
type Step = (record: Older, storage: DurableObjectStorage) => void;

/** For each kind of record, the step that leads to each format from the one before. */
const STEPS = {
  game: { 2: gameToFormat2, 3: gameToFormat3 },
  inbox: { 2: inboxToFormat2, 3: inboxToFormat3 },
  pushKeys: { 2: () => {}, 3: pushKeysToFormat3 },
  mailCount: { 2: mailCountToFormat2, 3: mailCountToFormat3 },
} satisfies Record<string, Record<2 | typeof FORMAT, Step>>;

export type RecordKind = keyof typeof STEPS;

/** The first release made no backups. */
export const OLDEST_BACKUP_FORMAT = 2;

/**
 * Upgrades a record and its tables in one transaction, which ends with `save`. A record in the
 * current format, or a newer one, is returned as it is.
 */
export function upgraded<Current extends { format: number }>(
  kind: RecordKind,
  record: Current,
  storage: DurableObjectStorage,
  save?: (record: Current) => void,
): Current {
  // In the first release only games named their format.
  const from = record.format ?? 1;
  if (from >= FORMAT) return record;
  const current = { ...structuredClone(record), format: FORMAT };
  storage.transactionSync(() => {
    for (const [format, step] of Object.entries(STEPS[kind])) {
      if (Number(format) > from) step(current, storage);
    }
    save?.(current);
  });
  return current;
}

function gameToFormat2(game: Older, { sql }: DurableObjectStorage): void {
  sql.exec("CREATE TABLE lists (id INTEGER PRIMARY KEY, json TEXT NOT NULL)");
  const events = "FROM log, json_each(log.json)";
  const chats = sql.exec(
    `SELECT value ->> 'n' AS n ${events} WHERE value ->> 'type' = 'chat' ORDER BY 1 DESC LIMIT 10`,
  );
  game.latestChats = [...chats].map(({ n }) => n).reverse();
  const [first] = sql.exec(`SELECT value ->> 'at' AS at ${events} ORDER BY log.n LIMIT 1`);
  game.createdAt = first?.at ?? game.activeAt;
  game.savedAt = game.activeAt;
  game.warnedAt = null;
  if (game.game === "mean" && game.state) game.state.lastPlay = null;
  if (game.game === "pickle" && game.state?.open) {
    const [play] = sql.exec(
      `SELECT value ->> 'at' AS at ${events} WHERE value ->> 'type' = 'play' ORDER BY log.n DESC LIMIT 1`,
    );
    // The log is in real time. Taking off every pause may make it early, but never late.
    const playedAt = Math.min(Number(play?.at) - game.stoppedFor, game.state.open.since);
    Object.assign(game.state.open, { playedAt, withdrawn: [] });
  }
  for (const seat of game.seats) {
    Object.assign(seat, { changes: 0, remarks: 0, oldNextSecrets: [] });
    contactToFormat2(seat.contact);
  }
  if (game.webhook) game.webhook.toldAt = null;
}

function contactToFormat2(contact: Older): void {
  Object.assign(contact, { tokens: [], unsubscribed: null });
  if (contact.push) contact.push.toldAt = null;
  if (!contact.email) return;
  const { token, tokenEnds, ...email } = contact.email;
  contact.tokens = [{ token, ends: tokenEnds, addressDigest: digestOf(email.address) }];
  const hasUnsubscribed = email.failure?.startsWith("This address has unsubscribed");
  contact.email = hasUnsubscribed ? null : { ...email, toldAt: null };
  if (hasUnsubscribed) contact.unsubscribed = email.address;
}

function inboxToFormat2(inbox: Older): void {
  inbox.stopTokens = Object.fromEntries(
    inbox.consents.map(({ address, stopToken }: Older) => [digestOf(address), stopToken]),
  );
  for (const consent of inbox.consents) delete consent.stopToken;
  Object.assign(inbox, { listsToSend: [], unusedSince: null });
}

function mailCountToFormat2(count: Older): void {
  count.sent = { notices: count.confirmed, confirmations: count.unconfirmed };
  count.reported = [];
  delete count.confirmed;
  delete count.unconfirmed;
}

function gameToFormat3(game: Older, { sql }: DurableObjectStorage): void {
  noticesToFormat3(game);
  fill(game, {
    firstGameId: game.id,
    isClosed: false,
    writer: null,
    earlierGames: 0,
    isReplayCurrent: false,
  });
  for (const seat of game.seats) {
    fill(seat, { earlierWins: 0, colour: null, playsIn: "en", mayFetchLink: seat.couriers });
    delete seat.couriers;
  }
  for (const ballot of game.ballots) ballot.isAboutNewcomer ??= false;
  if (game.game === "pickle" && game.state?.round) game.state.round.sittingOut ??= [];
  for (const player of (game.game === "party" && game.state?.players) || []) {
    // Only the latest run of idle steps was counted, so any before it get the benefit of the doubt.
    player.stepsActed = Math.max(0, game.state.step - (player.joinedIn ?? 1) - player.idleSteps);
    Object.assign(player, { laughs: [], isStillPicking: false });
  }
  for (const entry of (game.game === "party" && game.state?.results?.entries) || [])
    entry.laughs = [];
  Object.assign(game, { limitsFrom: { at: game.savedAt, version: 0 }, latestInAlbum: null });
  game.endedAt = game.ended || game.state?.winners ? game.savedAt : null;
  logToFormat3(game, sql);
  peopleToFormat3(game);
  if (game.next) nextToFormat3(game, sql);
}

function peopleToFormat3(game: Older): void {
  game.seatRequests = [];
  game.isPausedByFounder = game.paused;
  game.oldSecrets = game.oldSecrets.map((secret: string) => ({ secret, why: "unknown" }));
  const faces = new Set<number>();
  for (const [seat, occupant] of game.seats.entries()) {
    // By colour, so that a player has the same face in each game of a series.
    let face = occupant.colour ?? seat;
    while (faces.has(face)) face++;
    faces.add(face);
    const isLatecomer = game.game === "party" && !!game.state?.players[seat].joinedIn;
    const wasDealtIn = seat < game.dealtSeats && occupant.before.length === 0 && !isLatecomer;
    Object.assign(occupant, {
      face,
      pin: null,
      isFounder: !!game.lobby || wasDealtIn,
      playedBefore: game.earlierGames > 0 ? [game.game] : [],
      idleSince: null,
      broughtBy: null,
      ownNews: [],
      chatReadTo: 0,
      hasSeenResult: false,
    });
  }
}

/** A rematch was always of the same game, for the same table. */
function nextToFormat3(game: Older, sql: SqlStorage): void {
  const [event] = sql.exec(
    "SELECT value ->> 'seat' AS seat FROM log, json_each(log.json) WHERE value ->> 'type' = 'rematch'",
  );
  const bots = game.seats.filter(({ role }: Older) => role === "bot").length;
  const same = { game: game.game, options: null, pace: game.pace, openSeats: 0, bots };
  Object.assign(game.next, { startedBy: event?.seat ?? 0, ...same });
}

function fill(record: Older, defaults: object): void {
  for (const [field, value] of Object.entries(defaults)) record[field] ??= value;
}

function noticesToFormat3(game: Older): void {
  game.notices = {};
  for (const seat of game.seats) {
    const {
      email,
      push,
      tokens,
      unsubscribed,
      language = "en",
      nudge,
      known,
      ...rest
    } = seat.contact;
    const off = {
      origin: "",
      pending: null,
      failure: null,
      toldAt: null,
      address: null,
      pass: null,
    };
    const hasEmail = email || unsubscribed || tokens.length > 0;
    for (const device of push?.devices ?? []) device.siteKey ??= null;
    game.notices[seat.secret] = {
      ...rest,
      destinations: {
        ...(hasEmail && {
          email: { ...off, ...email, network: null, tokens, unsubscribed, linkAskedAt: 0 },
        }),
        ...(push && { push }),
      },
      known: known.map(({ key, blocks, awaitsMail }: Older) => ({
        key,
        blocks,
        notYetOn: awaitsMail ? ["email"] : [],
      })),
      questionsSent: {},
    };
    Object.assign(seat, { language, isLanguageChosen: false, nudge });
    delete seat.contact;
  }
  const { seat, ...rest } = game.webhook ?? {};
  const webhook = { language: "en", ...rest, setUpBy: game.seats[seat]?.secret ?? null };
  const nothing = {
    timeZone: "UTC",
    quietHours: null,
    everyCard: false,
    known: [],
    questionsSent: {},
    testedAt: 0,
  };
  game.notices[game.groupSecret] = { ...nothing, destinations: game.webhook ? { webhook } : {} };
  delete game.webhook;
  for (const { destinations } of Object.values<Older>(game.notices)) {
    for (const { pending } of Object.values<Older>(destinations))
      if (pending) pending.queuedAt = pending.dueAt;
  }
}

const FORMAT_1_TABLE_EVENTS =
  `join leave away back tookOver sleep wake pause resume relinked applied
  ballot ballotEnded ended chat react nudge rematch webhookOn webhookOff`.split(/\s+/);

/** Events of format 1 name no source, and its reactions neither the player nor the card. */
function logToFormat3(game: Older, sql: SqlStorage): void {
  const rows = sql.exec(`SELECT n, json FROM log WHERE json NOT LIKE '%"source":%' ORDER BY n`);
  const earlier = new Map<number, Older>();
  for (const row of rows.toArray()) {
    const events = valueIn<Older[]>(row);
    for (const event of events) {
      event.source = FORMAT_1_TABLE_EVENTS.includes(event.type) ? "table" : "game";
      const play = event.type === "react" && earlier.get(event.to);
      if (play)
        Object.assign(event, { of: play.seat }, game.game === "pickle" && { card: play.card });
      earlier.set(event.n, event);
    }
    sql.exec("UPDATE log SET json = ? WHERE n = ?", JSON.stringify(events), row.n);
  }
}

function inboxToFormat3(inbox: Older): void {
  fill(inbox, { sentBy: {}, stoppedAt: {} });
  for (const consent of inbox.consents) consent.givenAt ??= 0;
  for (const list of inbox.listsToSend) {
    fill(list, { queuedAt: list.dueAt, language: "en" });
    delete list.origin;
  }
}

function pushKeysToFormat3(keys: Older, { kv }: DurableObjectStorage): void {
  const { publicKey, privateKey } = keys;
  keys.pairs = [{ publicKey, privateKey }, ...(kv.get<Older[]>("laterPushKeys") ?? [])];
  kv.delete("laterPushKeys");
  delete keys.publicKey;
  delete keys.privateKey;
}

function mailCountToFormat3(count: Older): void {
  Object.assign(count, { sentBy: {}, unanswered: {} });
}
