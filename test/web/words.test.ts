import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { cardsToDeal, PLAYERS } from "../../shared/games/pickle/numbers.ts";
import { PACK_NAMES, packWords } from "../../shared/nouns/packs.ts";
import { readWords } from "../../web/games/nouns/words/reading/read.ts";

const WORDS = ["Café", "Mum’s Car", "Sock"];
const wordsIn = (text, wishes) => readWords({ text, ...wishes }).words;

test.each([
  ["lines", "Café\r\n\r\n  Mum’s   Car \rSock\n"],
  ["commas", "Café, Mum’s Car,Sock,"],
  ["semicolons and tabs", "Café;Mum’s Car\tSock"],
  ["bullets", "• Café\n- Mum’s Car\n * [x] Sock"],
  ["bullets from a word processor", "\uf0b7\tCafé\n•\tMum’s Car\n–\tSock"],
  ["numbering", "1. Café\n2) Mum’s Car\n3 - Sock"],
  ["a column of numbers", "1,Café\n2,Mum’s Car\n3,Sock"],
  ["quotes", '"Café", ‘Mum’s Car’, “Sock”'],
  ["a header", "\ufeffWord\nCafé\nMum’s Car\nSock"],
  ["headings", "# Ours\nSmall things:\nCafé\n---\nMum’s Car\nSock"],
  ["a fence", "```text\nCafé\nMum’s Car\nSock\n```"],
  [
    "a table under a title",
    'Week 3;;\n;;\nNo;Word;Meaning\n1;Café;x\n2;Mum’s Car;"a;\nb"\n3;Sock;',
  ],
  ["a Markdown table", "| Word | Note |\n|---|---|\n| Café | x |\n| Mum’s Car | |\n| Sock | y |"],
  ["pasted cells", "Café\tcoffee, or a shop\nMum’s Car\t\nSock\tfor a foot\n"],
  ["a hint for Excel", "sep=;\nCafé;1\nMum’s Car;2\nSock;3"],
  ["a header that differs from its cells", "Thing,Owners\nCafé,1\nMum’s Car,2\nSock,0"],
  ["groups above the header", "Item,Details,\nWord,Meaning,No\nCafé,a,1\nMum’s Car,b,2\nSock,c,3"],
  ["a header on each page", "Word,Note\nCafé,a\nWord,Note\nMum’s Car,b\nSock,c"],
  ["ids before the words", "a7$Kq\tCafé\nZp#3w\tMum’s Car\nm9@Tt\tSock"],
  ["Anki’s own columns", "#deck column:1\nHome\tCafé\nRoad\tMum’s Car\nFeet\tSock"],
  ["markup", "<b>Caf&eacute;</b>[sound:a.mp3]\tx\n{{c1::Mum’s&nbsp;Car}}\ty\n**Sock**\tz"],
  ["a total in a list", "Café\nMum’s Car\nSock\n\nTotal: 3 words"],
  ["a total and a note", "No,Word\n1,Café\n2,Mum’s Car\n3,Sock\nSumme,3\n,By Ann"],
  ["numbering and one more", "1. Café\n2. Mum’s Car\nSock"],
  ["repeats", "Cafe\u0301\nCAFÉ\nMum’s Car\nSock\nsock"],
])("a list with %s", (_, list) => {
  expect(wordsIn(list)).toEqual(WORDS);
});

test.each([
  ['"Paris, Texas"\n12" Pizza\n"A ""Plan"""', ["Paris, Texas", '12" Pizza', 'A "Plan"']],
  ["1984\n7 Dwarfs\n2.5 Children\n-40", ["1984", "7 Dwarfs", "2.5 Children", "-40"]],
  ["Cat, Dog\nFish, Bird", ["Cat", "Dog", "Fish", "Bird"]],
  ['Cat, "Paris, Texas"\nDog, “Rome, Italy”', ["Cat", "Paris, Texas", "Dog", "Rome, Italy"]],
  ["French, English\nGerman, Spanish", ["French", "English", "German", "Spanish"]],
  ["1. FC Köln\n1. FC Nürnberg", ["1. FC Köln", "1. FC Nürnberg"]],
  ["1. 1. FC Köln\n2. Ball", ["1. FC Köln", "Ball"]],
  ["#hashtag\n#1 Fan\nTotal", ["#hashtag", "#1 Fan", "Total"]],
  ["Cat\nTotal Eclipse", ["Cat", "Total Eclipse"]],
  ["Cat, Word, Dog", ["Cat", "Word", "Dog"]],
  ["Cat\nWord\nDog", ["Cat", "Word", "Dog"]],
  ["猫、犬，__proto__\n<b>🥒</b>", ["猫", "犬", "__proto__", "<b>🥒</b>"]],
])("%j keeps what only looks like layout", (list, words) => {
  expect(readWords({ text: list })).toMatchObject({ words, dropped: [] });
});

test("all that is dropped has its reason", () => {
  const long = "x".repeat(41);
  expect(
    readWords({
      text: `# Pets\nWord,Meaning\nCat,pet\ncat,\n${long},\nBe\u0007ll,\n<br>,\nTotal,4`,
    }).dropped,
  ).toEqual([
    { text: "# Pets", why: "comment" },
    { text: "Word", why: "heading" },
    { text: "Meaning", why: "heading" },
    { text: "pet", why: "column" },
    { text: "cat", why: "repeat" },
    { text: long, why: "long" },
    { text: "Be\u0007ll", why: "unreadable" },
    { text: "<br>", why: "markup" },
    { text: "Total", why: "total" },
    { text: "4", why: "total" },
  ]);
});

test("all that is changed has its reason", () => {
  const text = "1. Cat\n2. “Dog”\n3. Big  <i>Fish</i>\n• Bird";
  expect(readWords({ text, isFile: true }).changed.map(({ to, why }) => `${to}: ${why}`)).toEqual([
    "Cat: number",
    "Dog: number",
    "Dog: quotes",
    "Big Fish: markup",
    "Big Fish: spaces",
    "Big Fish: number",
    "Bird: bullet",
  ]);
  expect(readWords({ text: "Cat\nParis, Texas\nDog" }).changed).toEqual([
    { text: "Paris, Texas", to: "Paris · Texas", why: "split" },
  ]);
});

const sample = (name) => readFileSync(new URL(`word-lists/${name}`, import.meta.url), "utf8");

test.each([
  ["semicolons.csv", ["maison", "école", "forêt", "cœur", "château"]],
  ["flashcards.csv", ["傘", "鞄", "箱"]],
  ["anki-export.txt", ["lantern", "barrel", "kettle"]],
  ["two-languages.csv", ["baleine", "tiroir", "nuage", "phare"]],
  ["total-row.csv", ["Teapot", "Canoe"]],
  ["look-alikes.txt", ["Maße", "Masse", "sınır", "sinir", "1. FC Köln", "Teekanne"]],
])("%s", (name, words) => {
  expect(wordsIn(sample(name), { isFile: true })).toEqual(words);
});

test.each([
  ["a,b\nc,d", { column: 1 }, ["b", "d"]],
  ["a,b\nc,d", { column: "all" }, ["a", "b", "c", "d"]],
  ["Cat,Dog\nfish,bird", { column: "all" }, ["Cat", "Dog", "fish", "bird"]],
  ["1,a,b\n2,c,d", { column: "all" }, ["a", "b", "c", "d"]],
  ["French,English\nphare,lighthouse", { column: "all" }, ["phare", "lighthouse"]],
  ["a,b\nc,d", { hasHeader: true }, ["c"]],
  ["Things\nCat", { hasHeader: true }, ["Cat"]],
  ["Word\nCat", { hasHeader: false }, ["Word", "Cat"]],
  ["1. Cat\n1. Dog", { isNumbered: true }, ["Cat", "Dog"]],
  ["1. FC Köln\n2. Liga", { isNumbered: false }, ["1. FC Köln", "2. Liga"]],
])("%j with the wish %j", (text, wishes, words) => {
  expect(wordsIn(text, wishes)).toEqual(words);
});

test("a quote that is never closed swallows no rows", () => {
  expect(wordsIn('"Weird Al\tsinger\nCat\tpet\nDog\tpet')).toEqual(['"Weird Al', "Cat", "Dog"]);
});

test.each(PACK_NAMES)("the pack %s is enough for a full table", (pack) => {
  const words = packWords([pack]);
  expect(wordsIn(words.join("\n"))).toEqual(words);
  expect(words.length).toBeGreaterThan(cardsToDeal(PLAYERS.max, 5) + 20);
});
