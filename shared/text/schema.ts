import * as v from "valibot";
import { isBlank, nameFault, textFault, tidy } from "./player-text.ts";
import { type Refusal, refuse } from "./refusal.ts";

/** A check whose message comes from the function that finds the fault. */
export function checkWith<T>(fault: (value: T) => string | null): v.RawCheckAction<T> {
  return v.rawCheck(({ dataset, addIssue }) => {
    const message = dataset.typed && fault(dataset.value);
    if (message) addIssue({ message });
  });
}

export function whole(min: number, max?: number): v.GenericSchema<number> {
  const message = `must be a whole number from ${min}${max === undefined ? " up" : ` to ${max}`}`;
  const top = max ?? Number.MAX_SAFE_INTEGER;
  return v.pipe(
    v.number(message),
    v.check((value) => Number.isInteger(value) && value >= min && value <= top, message),
  );
}

export const Name = v.pipe(v.string(), v.transform(tidy), checkWith(nameFault));

/** A claim, reason or defence. One with nothing visible in it becomes "". */
export const Remark = v.pipe(
  v.string(),
  v.transform(tidy),
  checkWith<string>(textFault),
  v.transform((text) => (isBlank(text) ? "" : text)),
);

const KINDS: Record<string, string> = {
  string: "text",
  boolean: "true or false",
  number: "a number",
  Array: "a list",
  Object: "an object",
};

// Valibot's own messages repeat the value received, which may be huge or private.
function explain(issue: v.BaseIssue<unknown>): string {
  if (issue.expected === "never") return "is not a known field";
  if (issue.received === "undefined") return "is missing";
  const expected = issue.expected ?? "valid";
  return `must be ${KINDS[expected] ?? expected.replace(/[()]/g, "").replaceAll(" | ", " or ")}`;
}

/** Valibot takes a list for an object, so `[]` would pass wherever every field is optional. */
export function notAList<T>(schema: v.GenericSchema<unknown, T>): v.GenericSchema<unknown, T> {
  return v.lazy((input) => (Array.isArray(input) ? v.never("must be an object") : schema));
}

/** Checks an object from outside. A refusal names the field, starting from `root`. */
export function parse<T>(
  schema: v.GenericSchema<unknown, T>,
  input: unknown,
  root?: string,
): T | Refusal {
  const result = v.safeParse(notAList(schema), input, { abortEarly: true, message: explain });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const field = [root, v.getDotPath(issue)?.slice(0, 80)].filter(Boolean).join(".");
  return refuse("malformed", `${field || "The body"} ${issue.message}.`);
}
