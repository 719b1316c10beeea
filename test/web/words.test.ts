import { expect, test } from "vitest";
import { cardsToDeal, PLAYERS } from "../../shared/games/pickle/numbers.ts";
import { decode } from "../../web/games/nouns/words/decode.ts";
import { PACKS } from "../../web/games/nouns/words/packs.ts";
import { readWords } from "../../web/games/nouns/words/read.ts";

const WORDS = ["Café", "Mum’s Car", "Sock"];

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
  ["repeats", "Cafe\u0301\nCAFÉ\nMum’s Car\nSock\nsock"],
])("a list with %s", (_, list) => {
  expect(readWords(list).words).toEqual(WORDS);
});

test.each([
  ['"Paris, Texas"\n12" Pizza\n"A ""Plan"""', ["Paris, Texas", '12" Pizza', 'A "Plan"']],
  ["1984\n7 Dwarfs\n2.5 Children\n-40", ["1984", "7 Dwarfs", "2.5 Children", "-40"]],
  ["Cat, Word, Dog", ["Cat", "Word", "Dog"]],
  ["Cat\nWord\nDog", ["Cat", "Word", "Dog"]],
  ["猫、犬，__proto__\n<b>🥒</b>", ["猫", "犬", "__proto__", "<b>🥒</b>"]],
])("%j keeps what only looks like layout", (list, words) => {
  expect(readWords(list)).toEqual({ words, dropped: [] });
});

test("all that is dropped has its reason", () => {
  const long = "x".repeat(41);
  expect(readWords(`Word,Meaning\nCat,pet\ncat,\n${long},\nBe\u0007ll,`).dropped).toEqual([
    { text: "Word", why: "heading" },
    { text: "Meaning", why: "heading" },
    { text: "pet", why: "column" },
    { text: "cat", why: "repeat" },
    { text: long, why: "long" },
    { text: "Be\u0007ll", why: "unreadable" },
  ]);
});

const TEXT = WORDS.join("\r\n");
test.each([
  ["UTF-8 with a mark", Buffer.from(`\ufeff${TEXT}`)],
  ["UTF-16", Buffer.from(`\ufeff${TEXT}`, "utf16le")],
  ["UTF-16 without a mark", Buffer.from(TEXT, "utf16le")],
  ["big-endian UTF-16", Buffer.from(`\ufeff${TEXT}`, "utf16le").swap16()],
  ["Windows-1252", Buffer.from("Caf\xe9\r\nMum\x92s Car\r\nSock\x1a", "latin1")],
])("a file in %s", (_, bytes) => {
  expect(decode(bytes)).toBe(TEXT);
});

test("a workbook is not taken for text", () => {
  expect(decode(Buffer.from("PK\x03\x04[Content_Types].xml"))).toBeNull();
});

test.each(Object.entries(PACKS))("the pack %s is enough for a full table", (_, pack) => {
  const { words, dropped } = readWords(pack);
  expect(dropped).toEqual([]);
  expect(words.length).toBeGreaterThan(cardsToDeal(PLAYERS.max, 5) + 20);
});
