import { describe, expect, test } from "vitest";
import { readerOf } from "../../shared/api/reader.ts";
import { DECK } from "../../shared/nouns/deck.ts";
import { nounIn } from "../../shared/nouns/lexicon.ts";
import { MODIFIERS } from "../../shared/nouns/sentence.ts";
import { CATALOGUES } from "../../shared/text/compiled/catalogues.ts";
import { listIn, NOUN_ROLES } from "../../shared/text/grammar.ts";
import { oneSentenceProblem } from "../../shared/text/one-sentence.ts";
import { phraseOf } from "../../shared/text/wording.ts";

/** Zorp and Blip are a table's own words. */
const AWKWARD = {
  es: [
    ["a Bat in my Suitcase", "un murciélago en mi maleta"],
    ["a Fairy in the Classroom", "un hada en el aula"],
    ["the Water in our Classroom", "el agua en nuestra aula"],
    ["some Fairy in some Water", "algún hada en un poco de agua"],
    ["Sand in Water", "arena en el agua"],
    ["my Twins in some Noodles", "mis gemelas en algunos fideos"],
    ["a Hand on our Map", "una mano sobre nuestro mapa"],
    ["Cairo in Havana", "El Cairo en La Habana"],
    ["my Cairo in India", "mi Cairo en la India"],
    ["the Paris in the Andes", "París en los Andes"],
    ["a Cat in Danger on Danger", "un gato en peligro sobre el peligro"],
    ["a Zorp in my Suitcase in the Blip", "Zorp en mi maleta en Blip"],
  ],
  fr: [
    ["a Bat in the Suitcase", "une chauve-souris dans la valise"],
    ["my Havana in Cairo", "ma Havane au Caire"],
    ["Cairo in Havana", "Le Caire à La Havane"],
    ["the Owl in my Hammock", "le hibou dans mon hamac"],
    ["the Oyster in your Hospital", "l’huître dans ton hôpital"],
    ["my Bee in your School", "mon abeille dans ton école"],
    ["some Water in some Snow", "un peu d’eau dans un peu de neige"],
    ["Oil in Jam", "de l’huile dans de la confiture"],
    ["Paris in Italy in Brazil", "Paris en Italie au Brésil"],
    ["a Cat in my Italy", "un chat dans mon Italie"],
    ["some Twins in the Olympics", "quelques jumeaux aux Jeux olympiques"],
    ["the Egg on Egypt", "l’œuf sur l’Égypte"],
    ["a Zorp in my Suitcase in the Blip", "Zorp dans ma valise dans Blip"],
  ],
  de: [
    ["a Bat in a Suitcase", "eine Fledermaus in einem Koffer"],
    ["a Mouse in the Suitcase", "eine Maus im Koffer"],
    ["a Flea on my Bear", "ein Floh auf meinem Bären"],
    ["a Key in your Heart", "ein Schlüssel in deinem Herzen"],
    ["the Black Hole in our Black Hole", "das Schwarze Loch in unserem Schwarzen Loch"],
    ["a Grandmother in a Bad Mood", "eine Oma in schlechter Laune"],
    ["some Twins in some Twins", "ein paar Zwillinge in ein paar Zwillingen"],
    ["some Snow in the Andes", "etwas Schnee in den Anden"],
    ["a Clown in my Party", "ein Clown auf meiner Party"],
    ["a Penguin in Antarctica", "ein Pinguin in der Antarktis"],
    ["a Zorp in my Suitcase in the Blip", "Zorp in meinem Koffer in Blip"],
  ],
  pt: [
    ["a Bat in the Suitcase", "um morcego na mala"],
    ["Sugar in Coffee", "açúcar no café"],
    ["some Sand on some Rice", "um pouco de areia em cima de um pouco de arroz"],
    ["my Twins in the Andes", "os meus gêmeos nos Andes"],
    ["our Olympics on your Map", "as nossas Olimpíadas em cima do seu mapa"],
    ["Cairo in Paris", "o Cairo em Paris"],
    ["the Paris in Brazil", "Paris no Brasil"],
    ["a Cat in Danger in my Danger", "um gato em perigo no meu perigo"],
    ["a Map in a Holiday", "um mapa nas férias"],
    ["a Zorp in my Suitcase in the Blip", "Zorp na minha mala em Blip"],
  ],
};

function phrase(english) {
  const found = english.matchAll(/(?:(an?|the|some|my|y?our) )?([A-Z].*?)(?: (in|on) |$)/g);
  return {
    nouns: [...found].map(([, modifier = "", card, preposition]) => ({
      card,
      modifier,
      preposition,
    })),
  };
}

describe.each(Object.keys(AWKWARD))("%s", (language) => {
  const { inWords, grammar } = readerOf(language);

  test.each(AWKWARD[language])("%s", (english, words) => {
    expect(inWords(phrase(english))).toBe(words);
  });

  test("every card has a gender, and words for each modifier and role", () => {
    const nouns = DECK.map(({ card }) => nounIn(language, card));
    expect(nouns.filter(({ tags }) => !tags.some((tag) => /^[mfn]$/.test(tag)))).toEqual([]);
    const all = nouns.flatMap((noun) =>
      MODIFIERS.flatMap((modifier) =>
        NOUN_ROLES.map((role) => grammar.inflect(noun, modifier, role)),
      ),
    );
    expect(all.filter(({ before, word }) => /undefined| {2}|^ /.test(before + word))).toEqual([]);
  });

  test("a bot's claim is one sentence", () => {
    const values = { inner: phrase("a Bat"), outer: phrase("Twins") };
    const claims = Object.keys(CATALOGUES[language].parts.claims).map((name) =>
      inWords({ say: `claims.${name}`, values }),
    );
    expect(claims.filter(oneSentenceProblem)).toEqual([]);
  });
});

test.each([
  ["es", "of", "the Castle", "del castillo"],
  ["fr", "of", "a Bat", "d’une chauve-souris"],
  ["fr", "to", "the Castle", "au château"],
  ["de", "object", "a Bear", "einen Bären"],
  ["de", "into", "the House", "ins Haus"],
  ["pt", "to", "the Suitcase", "à mala"],
])("%s has the role “%s” for %s", (language, role, english, words) => {
  const nounOf = (card) => nounIn(language, card);
  expect(phraseOf(CATALOGUES[language].grammar, nounOf, phrase(english)).as(role)).toBe(words);
});

test("a second picture shows only where the word has the second meaning", () => {
  const pictures = (language, card) => nounIn(language, card).pictures.join("");
  expect([pictures("en", "Bat"), pictures("de", "Bat"), pictures("de", "Mouse")]).toEqual([
    "🦇🏏",
    "🦇",
    "🐭🖱️",
  ]);
});

test("a question agrees with a plural noun, and a list is the language's own", () => {
  const question = {
    say: "pickle.question",
    values: { inner: phrase("Twins"), outer: phrase("a Box"), preposition: "on" },
  };
  expect(readerOf("en").inWords(question)).toBe("do Twins fit on a Box?");
  expect(
    readerOf("es").inWords({ say: "notices.overTo", values: { names: ["Ana", "Inés"] } }),
  ).toContain("Ana e Inés");
});

test("a Spanish list has “e” before an i, with or without its accent", () => {
  const list = (...names) => listIn(CATALOGUES.es.grammar, names);
  expect([list("José", "Íñigo"), list("Ana", "Inés"), list("Íñigo", "Ana")]).toEqual([
    "José e Íñigo",
    "Ana e Inés",
    "Íñigo y Ana",
  ]);
});
