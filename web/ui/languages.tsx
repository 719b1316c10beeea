import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { language } from "#grammar";
import text from "#text/page/controls";
import type { Link } from "../../shared/api/link.ts";
import { LANGUAGES, type Language } from "../../shared/text/languages.ts";
import { canLoad, choose } from "../client/language.ts";
import { Button, ErrorNote } from "./controls.tsx";
import "./languages.css";

/** Every language under its own name, so that it can be found from any other. */
export function Languages({ seat }: { seat?: Link }): VNode {
  const [hasFailed, setHasFailed] = useState(false);
  async function pick(code: Language): Promise<void> {
    if (await canLoad(code)) await choose(code, seat);
    else setHasFailed(true);
  }
  return (
    <fieldset class="links languages" aria-label={text.language()} translate={false}>
      {(Object.keys(LANGUAGES) as Language[]).map((code) => (
        <Button
          key={code}
          look="link"
          lang={code}
          aria-pressed={code === language}
          onClick={() => pick(code)}
        >
          {LANGUAGES[code]}
        </Button>
      ))}
      <ErrorNote text={hasFailed && text.languageNeedsNetwork()} />
    </fieldset>
  );
}
