import type { LogEntry } from "../../../shared/api/answers.ts";
import { laughsIn } from "../../../shared/api/laughs.ts";
import { colourOf } from "../../../shared/base/colours.ts";
import { at } from "../../../shared/base/lists.ts";
import type { Seat } from "../../../shared/base/seats.ts";
import type { Scene } from "../../../shared/games/contract.ts";
import { cardName, type Message, say, type Text } from "../../../shared/text/message.ts";
import { asPlayed } from "../../table/reader.ts";
import { type GameRecord, gameOf } from "../../table/record.ts";
import { faceOf } from "../../table/seats.ts";
import type { Delivery } from "../channel.ts";
import { localTime, newsLines, noticeOf } from "../compose.ts";
import { type Contact, contactOf } from "../state.ts";
import type { Topic } from "../topic.ts";
import { topicsFor } from "../topics.ts";
import type { MailContent } from "./layout.ts";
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

function laughsFor(seat: Seat, news: LogEntry[]): Message[] {
  return laughsIn(news)
    .filter(({ of }) => of === seat)
    .map(({ by, card = "" }) =>
      say("notices.laughed", {
        names: by.map(({ name }) => name),
        card: cardName(card),
        hasCard: !!card,
      }),
    );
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
  const { cards, inWords: scene, remarks, table, repeats } = sceneOf(record);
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
  const laughs = laughsFor(seat, notice.news);
  const latest = speeches.at(-1);
  const { label = say("mail.noticeButton"), screen } = notice.job ?? {};
  return {
    language: reader.language,
    subject: notice.subject,
    thread: `${record.id}.${seat}`,
    // Worded here, since only the game knows which cards are its own words.
    content: reader.withText<MailContent>({
      preview: latest
        ? say("mail.quoted", { who: latest.who, said: latest.said })
        : (laughs[0] ?? news.at(-1)),
      heading: notice.headline,
      subheading: notice.game,
      cards: cards.map((one) => ({
        ...one,
        name: besidePlayed(one.name, (card) => card === one.card),
      })),
      scene: scene && besidePlayed(scene, (card) => cards.some((one) => one.card === card)),
      speeches,
      laughs,
      paragraphs: [],
      buttons: [{ label, link: notice.link, screen }],
      afterwards: [...notice.asks, ...headsUps],
      lists: [
        { title: say("mail.news"), lines: news },
        { title: say("mail.table"), lines: table },
      ],
      footnote: say("mail.noticeFootnote"),
      sentAt: say("notices.sentAt", { time: localTime(now, contact.timeZone, reader) }),
    }),
  };
}
