import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { language } from "#grammar";
import text from "#text/page/laughs";
import { Button } from "../../ui/controls.tsx";
import "./translatable.css";

type Languages = { sourceLanguage: string; targetLanguage: string };
type OnDevice<Options, Tool> = {
  availability(options?: Options): Promise<string>;
  create(options?: Options): Promise<Tool>;
};
type Guess = { detectedLanguage: string; confidence: number };

// The browser's own, which send the text nowhere.
declare const LanguageDetector: OnDevice<never, { detect(text: string): Promise<Guess[]> }>;
declare const Translator: OnDevice<Languages, { translate(text: string): Promise<string> }>;

const SURE_ENOUGH = 0.7;

/** Null unless the text is in another language, which this browser can translate. */
async function languagesFor(typed: string): Promise<Languages | null> {
  if ((await LanguageDetector.availability()) !== "available") return null;
  const [guess] = await (await LanguageDetector.create()).detect(typed);
  if (!guess || guess.confidence < SURE_ENOUGH || guess.detectedLanguage === language) return null;
  const languages = { sourceLanguage: guess.detectedLanguage, targetLanguage: language };
  return (await Translator.availability(languages)) === "unavailable" ? null : languages;
}

/** The offer of a translation, and then the translation. */
export default function Translatable({ typed }: { typed: string }): VNode | null {
  const [languages, setLanguages] = useState<Languages | null>(null);
  const [translation, setTranslation] = useState("");
  useEffect(() => void languagesFor(typed).then(setLanguages, () => {}), []);
  if (!languages) return null;
  function translate(languages: Languages): void {
    setTranslation(text.translating());
    void Translator.create(languages)
      .then((translator) => translator.translate(typed))
      .then(setTranslation, () => setTranslation(text.notTranslated()));
  }
  return (
    <span class="translation" aria-live="polite">
      {translation || (
        <Button look="link" onClick={() => translate(languages)}>
          {text.translate()}
        </Button>
      )}
    </span>
  );
}
