// What people call the columns of a word list, in the languages that the game is played in and a
// few more.

function matcher(names: string): (cell: string) => boolean {
  const pattern = new RegExp(`^[*\\s]*(?:${names.trim().replace(/\s*,\s*/g, "|")})[:*\\s]*$`, "iu");
  return (cell) => cell.length < 40 && pattern.test(cell.normalize("NFC"));
}

export const namesAColumnOfWords = matcher(`(?:my |our )?(?:words?, nouns?, terms?, items?, cards,
  vocab(?:ulary)?, word ?list), wort, wörter, vokabeln?, begriffe?, mots?, palabras?, parol[ae],
  palavras?, woord(?:en)?, слов[оа], 単語, 单词`);

/** These hold what is known about a word, and never the word. */
export const namesAColumnOfDetails =
  matcher(`#, no\\.?, nr\\.?, n[°º], number, id, guid, index, rank,
  tags?, deck, note ?type, notes?, comments?, category, catégorie, categor[ií]a, kategorie, topic,
  theme, type, level, lesson, unit, week, date, count, amount, quantity, frequency, score, pos,
  part of speech, gender, article, pronunciation, reading, ipa, audio, image, url, examples?`);

const namesAnotherColumn =
  matcher(`name, nom, nombre, nome, front, back, expression, question, answer,
  meaning, definition, description, translation, sens, traduction, bedeutung, übersetzung,
  significado, traducción, tradução, english, french, german, spanish, portuguese, italian, dutch,
  russian, japanese, chinese, anglais, français, allemand, espagnol, englisch, deutsch, französisch,
  spanisch, inglés, inglês, español, português, francés, francês, alemán, alemão`);

export function namesAColumn(cell: string): boolean {
  return namesAColumnOfWords(cell) || namesAColumnOfDetails(cell) || namesAnotherColumn(cell);
}
