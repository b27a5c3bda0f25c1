/** The page's own buttons, choices and switches, over native inputs that a keyboard can work. */

import type { ButtonHTMLAttributes, ComponentChild, ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { Icon } from "./icon.tsx";
import "./controls.css";
import "./options.css";

type Plain = Omit<ButtonHTMLAttributes<HTMLButtonElement>, "icon">;

/** An `icon` that is text is an emoji. */
interface ButtonProps extends Plain {
  icon?: ComponentChild;
  look?: "plain" | "primary" | "primary huge" | "quiet" | "tool";
}

export function Button({ icon, look = "plain", children, ...rest }: ButtonProps) {
  return (
    <button type="button" class={`button ${look}`} {...rest}>
      {pictured(icon)}
      {children}
    </button>
  );
}

/** Its words are for a screen reader, and for a pointer that rests on it. */
export function RoundButton({ icon, words, ...rest }: ButtonProps & { words: string }) {
  return (
    <button type="button" class="round" aria-label={words} title={words} {...rest}>
      {pictured(icon)}
    </button>
  );
}

/** Enter submits it from any of its fields, and from the form itself. */
export function Form({ act, children }: { act: () => void; children: ComponentChildren }) {
  const submit = (event: Event) => {
    event.preventDefault();
    act();
  };

  const onKeyDown = (event: KeyboardEvent) => {
    const hasOwnEnter = (event.target as Element).matches("button, textarea, summary");
    if (event.key !== "Enter" || event.isComposing || hasOwnEnter) return;

    // The Enter that opened its dialog may still be held.
    if (event.repeat) event.preventDefault();
    else submit(event);
  };

  return (
    <form class="stack" tabIndex={-1} onSubmit={submit} onKeyDown={onKeyDown}>
      {children}
    </form>
  );
}

export interface Option<Value> {
  value: Value;
  icon?: ComponentChild;
  label: ComponentChild;
  disabled?: boolean;
}

interface ChoiceProps<Value> {
  title: string;
  options: Option<Value>[];
  value: Value;
  choose: (value: Value) => void;
  hint?: string;
  look?: string;
  disabled?: boolean;
}

/** A row of options, of which one is chosen. */
export function Choice<Value>(props: ChoiceProps<Value>) {
  const { title, options, value, choose, hint, look = "pills", disabled } = props;
  const name = useId();
  const lookOf = (option: Option<Value>) =>
    option.value === value ? "chosen" : disabled || option.disabled ? "barred" : "";

  return (
    <fieldset disabled={disabled}>
      <legend>{title}</legend>
      <div class={`options ${look}`}>
        {options.map((option) => (
          <label key={option.value} class={`option ${lookOf(option)}`}>
            <input
              type="radio"
              name={name}
              checked={option.value === value}
              disabled={option.disabled}
              onChange={() => choose(option.value)}
            />
            {pictured(option.icon)}
            {option.label}
          </label>
        ))}
      </div>
      {hint && <p class="hint">{hint}</p>}
    </fieldset>
  );
}

interface ToggleProps {
  icon?: ComponentChild;
  title: string;
  hint?: string;
  checked: boolean;
  choose: (checked: boolean) => void;
  disabled?: boolean;
}

export function Toggle({ icon, title, hint, choose, ...state }: ToggleProps) {
  return (
    <label class="toggle">
      {pictured(icon)}
      <span class="words">
        <b>{title}</b>
        <span class="hint">{hint}</span>
      </span>
      <input
        type="checkbox"
        role="switch"
        aria-checked={state.checked}
        onChange={(event) => choose(event.currentTarget.checked)}
        {...state}
      />
    </label>
  );
}

interface FoldedProps {
  title: string;
  children: ComponentChildren;
  /** At first. */
  open?: boolean;
}

/** What few people need, folded away. */
export function Folded({ title, children, open }: FoldedProps) {
  return (
    <details class="folded" open={open}>
      <summary>
        {title}
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
          <path d="M6 9l6 6 6-6" />
        </svg>
      </summary>
      <div class="stack">{children}</div>
    </details>
  );
}

export function pictured(icon: ComponentChild) {
  return typeof icon === "string" ? <Icon of={icon} /> : icon;
}
