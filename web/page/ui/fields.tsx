// Form controls, each with its label.

import type { VNode } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";

import { afterPress } from "./press";
import { type OnText, useTyping } from "./typing";

interface Props<T> {
  label: string;
  value: T;
  onChange: (value: T) => void;
}

type Options = [value: string, text: string][];

export function Select(props: Props<string> & { options: Options; bare?: boolean }): VNode {
  const id = useId();
  return (
    <div class="field">
      <label for={id} class={props.bare ? "unseen" : undefined}>
        {props.label}
      </label>
      <select id={id} value={props.value} onChange={(e) => props.onChange(e.currentTarget.value)}>
        {props.options.map(([value, text]) => (
          <option value={value}>{text}</option>
        ))}
      </select>
    </div>
  );
}

export function Checkbox({ label, value, onChange }: Props<boolean>): VNode {
  return (
    <label class="checkbox">
      <input type="checkbox" checked={value} onChange={(e) => onChange(e.currentTarget.checked)} />
      {label}
    </label>
  );
}

/** A whole number, which is brought within its bounds once it has been typed. */
export function NumberField(props: Props<number> & { min: number; max: number }): VNode {
  const { label, value, min, max, onChange } = props;
  const field = useRef<HTMLInputElement>(null);
  // A `value` attribute would be set at every render, over a number that is still being typed.
  useLayoutEffect(() => {
    if (field.current) field.current.valueAsNumber = value;
  }, [value]);
  const settle = (input: HTMLInputElement): void => {
    const typed = Number.isNaN(input.valueAsNumber) ? value : Math.round(input.valueAsNumber);
    const settled = Math.min(max, Math.max(min, typed));
    input.valueAsNumber = settled;
    if (settled !== value) afterPress(() => onChange(settled));
  };
  return (
    <label class="field">
      <span>{label}</span>
      <input
        type="number"
        autocomplete="off"
        min={min}
        max={max}
        ref={field}
        onChange={(event) => settle(event.currentTarget)}
      />
    </label>
  );
}

interface TextProps {
  label: string;
  value: string;
  example?: string;
  onChange: OnText;
}

export function TextField(props: TextProps & { offers?: string[] }): VNode {
  const list = useId();
  const [key, typing] = useTyping(props.value, props.onChange);
  return (
    <label class="field wide">
      <span>{props.label}</span>
      <input
        key={key}
        {...typing}
        type="text"
        list={list}
        value={props.value}
        placeholder={props.example}
      />
      <datalist id={list}>
        {props.offers?.map((offer) => (
          <option value={offer} />
        ))}
      </datalist>
    </label>
  );
}

export function TextArea(props: TextProps & { rows: number }): VNode {
  const id = useId();
  const [key, typing] = useTyping(props.value, props.onChange);
  return (
    <div class="field wide">
      <label for={id}>{props.label}</label>
      <textarea
        key={key}
        {...typing}
        id={id}
        rows={props.rows}
        value={props.value}
        placeholder={props.example}
      />
    </div>
  );
}

interface FileProps {
  label: string;
  primary?: boolean;
  /** Whether several files may be chosen at once. */
  multiple?: boolean;
  onFile: (file: File, ...others: File[]) => void;
}

export function FileButton({ label, primary, multiple, onFile }: FileProps): VNode {
  const picker = useRef<HTMLInputElement>(null);
  const take = (input: HTMLInputElement): void => {
    const [file, ...others] = input.files ?? [];
    if (file) onFile(file, ...others);
    // So that the same file can be chosen again once it has been corrected.
    input.value = "";
  };
  return (
    <>
      <button class={primary ? "primary" : undefined} onClick={() => picker.current?.click()}>
        {label}
      </button>
      <input
        type="file"
        hidden
        multiple={multiple}
        ref={picker}
        onChange={(event) => take(event.currentTarget)}
      />
    </>
  );
}
