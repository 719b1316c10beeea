import type { VNode } from "preact";
import { Page } from "../ui/page.tsx";

export default function Privacy(): VNode {
  return (
    <Page title="Privacy">
      <h1>What we keep</h1>
      <p>
        There are no accounts, cookies, adverts or trackers, and no page loads anything from another
        site.
      </p>
      <h2>A game</h2>
      <p>
        The names that you chose, the cards, the log and the chat are kept until 180 days after
        anyone last acted, then deleted. Anyone with the group link can read and download all of it
        but the hands.
      </p>
      <h2>Ways to reach you</h2>
      <p>
        An email address, push subscription or webhook is kept with its game, along with your time
        zone and quiet hours. Other players never see it. “Erase my addresses”, under Alerts in the
        game’s menu, removes it, and so does replacing your link. Leaving removes all but the
        group’s webhook, which any player can turn off.
      </p>
      <p>
        A confirmed email address also has a record of its consent and its games. That goes when you
        unsubscribe, when you erase it from its last game, or about 200 days after its last mail.
        Until then a code that stands for the address is kept, so that an old mail’s unsubscribe
        link still works. Notices pass through this site’s mail provider, your browser’s push
        service, or your group’s chat service.
      </p>
      <h2>Your browser</h2>
      <p>
        It remembers your links, your drafts and an address that you have confirmed. “Forget this
        game” removes a game from it. The server counts requests by network address for a minute, to
        limit abuse.
      </p>
    </Page>
  );
}
