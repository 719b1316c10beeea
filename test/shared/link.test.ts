import { expect, test } from "vitest";
import { readLink } from "../../shared/api/link.ts";

const [id, secret] = ["abcdef123456", "0123456789abcdefghijklmnop"];
const link = `https://pickle.example/g/${id}#${secret}`;

test.each([
  ["as it was made", link],
  ["with a full stop", `${link}.`],
  ["in brackets", `(${link})`],
  ["upper-cased", link.toUpperCase()],
  ["with # escaped", link.replace("#", "%23")],
  ["with # escaped twice", link.replace("#", "%2523")],
  ["with a tracking query", link.replace("#", "?fbclid=AB_12#")],
  ["with a slash", link.replace("#", "/#")],
  ["inside a message", `Here you go:\n${link}see you`],
])("a link is read %s", (_, text) => {
  expect(readLink(text)).toEqual({ id, secret });
});

test("a link that was cut short keeps its id, and other text is no link", () => {
  expect(readLink(link.split("#")[0])).toEqual({ id, secret: "" });
  expect(readLink("https://pickle.example/rules")).toBeNull();
});
