import type { ComponentChildren, VNode } from "preact";
import type { ChoicesProps } from "./listing.ts";

type ChoiceProps<T> = {
  legend: string;
  value: T;
  answers: [value: T, name: string, detail: string][];
  pick(value: T): void;
};

export function Choice<T extends string>({ legend, value, answers, pick }: ChoiceProps<T>): VNode {
  return (
    <fieldset class="choice">
      <legend>{legend}</legend>
      <div>
        {answers.map(([answer, name, detail]) => (
          <label key={answer}>
            <input
              type="radio"
              name={legend}
              checked={answer === value}
              onChange={() => pick(answer)}
            />
            <b>{name}</b>
            <span class="small">{detail}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

type VariantsProps = Pick<ChoicesProps, "chosen" | "choose"> & {
  variants: { option: string; name: string; means: string }[];
  /** Advice, shown beside the heading. */
  children?: ComponentChildren;
};

export function Variants({ variants, chosen, choose, children }: VariantsProps): VNode {
  const count = variants.filter(({ option }) => chosen[option]).length;
  return (
    <details class="more">
      <summary>
        <b>Variants</b>{" "}
        <span class="small">{children || (count ? `${count} chosen` : "optional")}</span>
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
