import type { LogEntry } from "../../../shared/api/answers.ts";
import { laughsIn } from "../../../shared/api/laughs.ts";
import type { Reader } from "../../../shared/api/reader.ts";
import { colourOf } from "../../../shared/base/colours.ts";
import { at } from "../../../shared/base/lists.ts";
import type { Seat } from "../../../shared/base/seats.ts";
import type { Scene } from "../../../shared/games/contract.ts";
import { type Placed, sentenceOf } from "../../../shared/nouns/sentence.ts";
import { type Message, say, type Text } from "../../../shared/text/message.ts";
import { asPlayed } from "../../table/reader.ts";
import { type GameRecord, gameOf, rankingOf } from "../../table/record.ts";
import { faceOf } from "../../table/seats.ts";
import type { Delivery } from "../channel.ts";
import { localTime, type Notice, newsLines, noticeOf } from "../compose.ts";
import { type Contact, contactOf } from "../state.ts";
import type { Topic } from "../topic.ts";
import { topicsFor } from "../topics.ts";
import type { MailContent, PlayPicture } from "./layout.ts";
import type { Mail } from "./mails.ts";

function isMailedAtAll({ isAboutDeletion }: Topic, record: GameRecord): boolean {
  return !!isAboutDeletion || !gameOf(record).mail.isTooFast?.(record.pace);
}

/** A mere heads-up is not worth the interruption. It is added to the next mail instead. */
export function isWorthAMail(topic: Topic, { everyCard }: Contact, record: GameRecord): boolean {
  return isMailedAtAll(topic, record) && (topic.blocks || !!topic.urgent || everyCard);
}

function sceneOf(record: GameRecord): Scene {
  if (record.lobby) return { cards: [], remarks: [], table: [] };
  const game = gameOf(record);
  return game.mail.scene(
    game.view(record.state, null),
    record.seats.map(({ name }) => name),
  );
}

/** Each of this seat's jokes that has got a laugh since the last mail, and from whom. */
function laughsFor({ seats }: GameRecord, { seat, news, toldAt }: Notice): Message[] {
  return laughsIn(news)
    .filter(({ of, latest }) => of === seat && latest.at >= toldAt)
    .map(({ by, latest: { joke } }) => {
      const names = by.map((other) => at(seats, other).name);
      if (!joke) return say("notices.laughed", { names });
      const saying = joke.claim ? say("rows.saying", { remark: joke.claim }) : ".";
      return say("notices.laughedAtJoke", {
        names,
        count: by.length,
        sentence: sentenceOf(joke.cards),
        saying,
      });
    });
}

function pictureOf(pair: Placed[], { nounOf }: Reader): PlayPicture {
  const [inner = [], outer = []] = pair.map(({ card }) => nounOf(card).pictures);
  return { inner, outer, sentence: say("mail.sentence", { sentence: sentenceOf(pair) }) };
}

/** More are a tap away. */
const MOST_PLACES = 8;

function resultOf(record: GameRecord, you: Seat): Text[] {
  const { places = [], reason } = rankingOf(record) ?? {};
  const lines = places
    .filter(({ seat }, index) => index < MOST_PLACES || seat === you)
    .map(({ seat, place, score }) => {
      const player = at(record.seats, seat);
      return say("mail.place", {
        place: place ?? 0,
        who: `${faceOf(player)} ${player.name}`,
        score,
      });
    });
  return [...lines, ...(reason ? [reason] : [])];
}

export function noticeMail(delivery: Delivery): Omit<Mail, "to"> {
  const { record, now } = delivery;
  const notice = noticeOf(delivery);
  const { seat, reader } = notice;
  const contact = contactOf(record, seat);
  const headsUps = topicsFor(record, seat, now)
    .filter(
      (topic) =>
        !topic.minor && isMailedAtAll(topic, record) && !isWorthAMail(topic, contact, record),
    )
    .map(({ why, ask }) => say("notices.headsUp", { why, ask }));
  const { cards, pair, inWords: scene, remarks, galleries = [], table, repeats } = sceneOf(record);
  const played = asPlayed(record, reader) ?? [];
  const besidePlayed = (shown: Text, isOf: (card: string) => boolean): Text => {
    const words = played.filter(({ card }) => isOf(card)).map(({ word }) => word);
    return words.length > 0
      ? say("mail.asPlayed", { card: shown, words: words.join(", ") })
      : shown;
  };
  const speeches = remarks.map((remark) => ({
    ...remark,
    who: at(record.seats, remark.seat).name,
    face: faceOf(at(record.seats, remark.seat)),
    colour: colourOf(record.seats, remark.seat),
  }));
  const isShown = (event: LogEntry): boolean =>
    event.source === "game" ? !!repeats?.(event) : event.type === "react";
  const news = newsLines(
    notice,
    notice.news.filter((event) => !isShown(event)),
  );
  const laughs = laughsFor(record, notice);
  const result = resultOf(record, seat);
  const shownGalleries = galleries
    .filter(({ plays }) => plays.length > 0)
    .map(({ title, plays }) => ({
      title,
      plays: plays.map(({ pair, said, seat }) => {
        const player = record.seats[seat ?? -1];
        return {
          ...pictureOf(pair, reader),
          said,
          who: player && `${faceOf(player)} ${player.name}`,
        };
      }),
    }));
  const picture = pair && pictureOf(pair, reader);
  const isShownCard = (card: string): boolean => cards.some((one) => one.card === card);
  const latest = speeches.at(-1);
  const quoted = latest && say("mail.quoted", { who: latest.who, said: latest.said });
  const firstJoke = shownGalleries[0]?.plays.find(({ said }) => said)?.said;
  const { label = say("mail.noticeButton"), screen } = notice.job ?? {};
  return {
    language: reader.language,
    subject: notice.subject,
    thread: `${record.id}.${seat}`,
    // Worded here, since only the game knows which cards are its own words.
    content: reader.withText<MailContent>({
      // An inbox shows it before the mail is opened, so it never tells who won.
      preview:
        result.length > 0 ? notice.asks[0] : (quoted ?? firstJoke ?? laughs[0] ?? news.at(-1)),
      heading: notice.headline,
      subheading: notice.game,
      cards: cards.map((one) => ({
        ...one,
        name: besidePlayed(one.name, (card) => card === one.card),
      })),
      scene: scene && besidePlayed(scene, isShownCard),
      picture: picture && { ...picture, sentence: besidePlayed(picture.sentence, isShownCard) },
      speeches,
      galleries: shownGalleries,
      result,
      laughs,
      paragraphs: [],
      buttons: [{ label, link: notice.link, screen }],
      afterwards: [...notice.asks, ...headsUps],
      lists: [
        { title: say("mail.news"), lines: news },
        { title: say("mail.table"), lines: result.length > 0 ? [] : table },
      ],
      footnote: say("mail.noticeFootnote"),
      sentAt: say("notices.sentAt", { time: localTime(now, contact.timeZone, reader) }),
    }),
  };
}
