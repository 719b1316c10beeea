import { readFileSync } from "node:fs";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import writeWorkbook from "write-excel-file/node";
import { range } from "../../shared/base/lists.ts";
import { nameFriends, phone, sees, tap } from "./harness.ts";
import { inspect } from "./looks.ts";

const sample = (name) => readFileSync(new URL(`../web/word-lists/${name}`, import.meta.url));

async function ownWords(options) {
  const page = await phone("/", options);
  await nameFriends(page, "Bob");
  await page.getByText("Your own words").click();
  const chips = page.getByRole("list", { name: "Your words" }).getByRole("listitem");
  return {
    page,
    open: (name, bytes) =>
      page
        .getByLabel("Open a file")
        .setInputFiles({ name, mimeType: "", buffer: Buffer.from(bytes) }),
    expectWords: (words) => expect.poll(() => chips.allTextContents()).toEqual(words),
  };
}

const workbook = (sheets) =>
  writeWorkbook(Object.entries(sheets).map(([sheet, data]) => ({ sheet, data }))).toBuffer();

async function workbookWith(alter) {
  const parts = unzipSync(await workbook({ Words: [["Cat"]] }));
  const path = "xl/worksheets/sheet1.xml";
  return zipSync({ ...parts, [path]: strToU8(alter(strFromU8(parts[path]))) });
}

test("a file with a byte order mark just opens, and one in another encoding asks", async () => {
  const { page, open, expectWords } = await ownWords();
  await open("a.txt", "\ufeffCafé\r\nSock\x1a");
  await expectWords(["Café", "Sock"]);
  await open("b.txt", Buffer.from("\ufeff猫\r\n犬", "utf16le").swap16());
  await expectWords(["猫", "犬"]);

  await open("c.txt", sample("windows-1251.txt"));
  await sees(page, "“c.txt” was saved in another encoding");
  await expectWords(["猫", "犬"]);
  await page.getByLabel(/^Cyrillic\s*чайник · сарай · маяк/).check();
  await expectWords(["чайник", "сарай", "маяк"]);
  await inspect(page, "words-encoding");

  await open("d.txt", Buffer.from("Cat\r\nDog", "utf16le"));
  await page.getByLabel(/^Unicode from Windows/).check();
  await expectWords(["Cat", "Dog"]);
});

test("a table offers its columns, and pasted cells are a table too", async () => {
  const { page, open, expectWords } = await ownWords();
  await open("cards.csv", sample("flashcards.csv"));
  await expectWords(["傘", "鞄", "箱"]);
  await page.getByLabel(/^meaning/).check();
  await expectWords(["umbrella", "bag, satchel", "box"]);
  await inspect(page, "words-columns");
  await page.getByLabel(/^The first row is a header/).uncheck();
  await expectWords(["meaning", "umbrella", "bag, satchel", "box"]);

  for (const cells of ["Paris, Texas\tUS\r\nOslo\tNO\r\n", "Paris, Texas\r\nOslo\r\n"]) {
    await page.evaluate((cells) => {
      const item = { "text/plain": cells, "text/html": "<table><tr><td>…</td></tr></table>" };
      return navigator.clipboard.write([new ClipboardItem(item)]);
    }, cells);
    await page.locator("#words").fill("");
    await page.locator("#words").press("ControlOrMeta+v");
    await expectWords(["Paris, Texas", "Oslo"]);
  }
});

test("a workbook opens with a reader fetched only then, and offers its sheets", async () => {
  const fetched = [];
  const before = (page) => page.on("request", (request) => fetched.push(request.url()));
  const { page, open, expectWords } = await ownWords({ before });
  await page.locator("#words").fill("Cat");
  expect(fetched.join()).not.toContain("workbook");
  const many = range(9000).map((n) => [n, `Word ${n}`, `A note of some length on word ${n}`]);
  const places = [["Paris, Texas"], ['"Big" Ben'], [1984], ["Two\nLines"]];
  await open("lists.xlsx", await workbook({ Empty: [], Places: places, Many: many }));
  await expectWords(["Paris, Texas", '"Big" Ben', "1984", "Two Lines"]);
  expect(fetched.join()).toContain("workbook");

  await page.getByLabel(/^Many/).check();
  await page.getByLabel(/^Column 2/).check();
  await sees(page, "That is 9,000 words, and a game takes 2,000");
  await tap(page, "Keep a random 2,000");
  await sees(page, "2000 words understood");
  await sees(page, /Cut at random: .* and 6997 more/);
  await tap(page, "Deal the cards");
  await page.waitForURL(/share/);
});

test("a file that can’t be a list is refused with the cause, and the list stays", async () => {
  const { page, open, expectWords } = await ownWords();
  await page.locator("#words").fill("Sock");
  const padded = (xml) => xml.replace("<sheetData>", `<sheetData>${" ".repeat(21e6)}`);
  const farAway = (xml) => xml.replace('r="A1"', 'r="XFD99999"').replace('r="1"', 'r="99999"');
  for (const [name, bytes, cause] of [
    ["long.txt", "Cat\n".repeat(250_001), "is over 1 MB"],
    ["heavy.xlsx", `PK\x03\x04${" ".repeat(5e6)}`, "is over 5 MB"],
    ["swollen.xlsx", await workbookWith(padded), "unpacks to over 20 MB"],
    ["sparse.xlsx", await workbookWith(farAway), "unpacks to over 20 MB, or spreads over"],
    ["torn.xlsx", (await workbook({ Words: [["Cat"]] })).subarray(0, 900), "is damaged"],
    ["letter.pdf", "%PDF-1.7", "is not a text file"],
    ["empty.txt", "\r\n", "has no words in it"],
  ]) {
    await open(name, bytes);
    await sees(page, `“${name}” ${cause}`);
  }
  await expectWords(["Sock"]);
});
