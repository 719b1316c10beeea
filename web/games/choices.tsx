import type { VNode } from "preact";
import text from "#text/page/choices";
import type { ChoicesProps } from "./listing.ts";
import "./choices.css";

type ChoiceProps<T> = {
  legend: string;
  value: T;
  answers: [value: T, name: string, detail?: string][];
  pick(value: T): void;
};

export function Choice<T extends string>({ legend, value, answers, pick }: ChoiceProps<T>): VNode {
  return (
    <fieldset class="choice">
      <legend>{legend}</legend>
      <div>
        {answers.map(([answer, name, detail]) => (
          <label key={answer} class={answer === value ? "chosen-answer" : ""}>
            <input
              type="radio"
              name={legend}
              checked={answer === value}
              onChange={() => pick(answer)}
            />
            <b>{name}</b>
            {detail && <span>{detail}</span>}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

/** One value of one of a game's options. */
export type Variant = {
  option: string;
  value: boolean | number | string;
  name: string;
  means: string;
};

type VariantsProps = Pick<ChoicesProps, "chosen" | "choose"> & {
  variants: Variant[];
  /** Shown beside the heading. */
  advice?: string | false;
};

export function Variants({ variants, chosen, choose, advice }: VariantsProps): VNode {
  const count = variants.filter(({ option }) => chosen[option]).length;
  return (
    <details class="more">
      <summary>
        <b>{text.variants()}</b>{" "}
        <span class="small">{(count === 0 && advice) || text.chosen({ count })}</span>
      </summary>
      {variants.map(({ option, name, means }) => (
        <label key={option} class="tick">
          <input
            type="checkbox"
            checked={!!chosen[option]}
            onChange={() => choose({ [option]: !chosen[option] })}
          />
          <span>
            <b>{name}</b> <span class="small">{means}</span>
          </span>
        </label>
      ))}
    </details>
  );
}
