import type { VNode } from "preact";
import text from "#text/page/privacy";
import { Page } from "../ui/page.tsx";

export default function Privacy(): VNode {
  return (
    <Page title={text.title()}>
      <h1>{text.whatWeKeep()}</h1>
      <p>{text.thereAreNo()}</p>
      <h2>{text.aGame()}</h2>
      <p>{text.theNamesThat()}</p>
      <h2>{text.waysToReachYou()}</h2>
      <p>{text.anEmailAddress()}</p>
      <p>{text.mailShare()}</p>
      <p>{text.waysBack()}</p>
      <p>{text.aConfirmedEmail()}</p>
      <p>{text.backups()}</p>
      <h2>{text.yourBrowser()}</h2>
      <p>{text.itRemembersYour()}</p>
    </Page>
  );
}
