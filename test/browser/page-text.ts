import { readerOf } from "../../shared/api/reader.ts";
import { cardName } from "../../shared/text/message.ts";

/** What a page in this language says: `text.pickle.fits()`, and `card("Bat")`. */
export async function pageText(language) {
  const parts = import.meta.glob("../../shared/text/compiled/*/page/*.js");
  const own = Object.entries(parts).filter(([path]) => path.includes(`/${language}/`));
  const loaded = await Promise.all(
    own.map(async ([path, load]) => [/([\w-]+)\.js$/.exec(path)[1], (await load()).default]),
  );
  const { inWords } = readerOf(language);
  return { text: Object.fromEntries(loaded), card: (name) => inWords(cardName(name)) };
}
