/** Dialogs, which open over the screen and over each other. */

import { signal } from "@preact/signals";
import { type ComponentChild, type ComponentChildren, createContext, type VNode } from "preact";
import { useContext, useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../words/words.ts";
import { Button, pictured, RoundButton } from "./controls.tsx";
import { Overlay } from "./overlay.tsx";
import "./dialog.css";

/** Those that `openDialog` has opened, the topmost last. */
const opened = signal<{ key: number; content: VNode }[]>([]);
let count = 0;

/** The ids of all that are showing, however they came to be. */
export const showing = signal<string[]>([]);

const Close = createContext(() => {});

/** `content` draws a `Dialog`. Like a screen, it follows whatever state it reads. */
export function openDialog(content: VNode) {
  opened.value = [...opened.value, { key: count++, content }];
}

export function closeDialogs() {
  opened.value = [];
}

/** Closes the dialog that the component is in, or draws. */
export function useClose() {
  return useContext(Close);
}

export function Dialogs() {
  const close = (key: number) => {
    opened.value = opened.value.filter((each) => each.key !== key);
  };

  return (
    <>
      {opened.value.map(({ key, content }) => (
        <Close key={key} value={() => close(key)}>
          {content}
        </Close>
      ))}
      {!showing.value.length && <Overlay />}
    </>
  );
}

interface DialogProps {
  title: string;
  icon?: ComponentChild;
  children: ComponentChildren;
  /** What ✕ and Escape do instead of closing it. A screen that draws a dialog itself needs this. */
  onClose?: () => void;
  wide?: boolean;
}

export function Dialog({ title, icon, children, onClose, wide }: DialogProps) {
  const [id, usualClose] = [useId(), useClose()];
  const element = useRef<HTMLDialogElement>(null);
  const close = onClose ?? usualClose;

  useLayoutEffect(() => {
    const dialog = element.current as HTMLDialogElement;

    // With the focus on ✕, Enter would throw a form away.
    dialog.showModal();
    if (!dialog.querySelector("[autofocus]")) dialog.querySelector("form")?.focus();
    showing.value = [...showing.value, id];

    return () => {
      showing.value = showing.value.filter((each) => each !== id);
      dialog.close();
    };
  }, [id]);

  // The state closes a dialog, never the browser. A held Escape has done its work already.
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key !== "Escape") return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) close();
  };

  // Android's Back cannot be prevented twice in a row. A dialog that the state took away is shut
  // too, and that is nobody's press.
  const onShut = () => {
    if (!showing.value.includes(id)) return;
    close();
    element.current?.showModal();
  };

  return (
    <dialog
      ref={element}
      class={wide ? "wide" : undefined}
      aria-labelledby={id}
      onKeyDown={onKeyDown}
      onClose={onShut}
    >
      <div class="heading">
        {pictured(icon)}
        <h2 id={id}>{title}</h2>
        <RoundButton icon={<Cross />} words={t("Close")} onClick={close} />
      </div>
      <Close value={close}>
        <div class="stack">{children}</div>
      </Close>
      {showing.value.at(-1) === id && <Overlay />}
    </dialog>
  );
}

/** A dialog's last row, which stays in sight. With no words of its own, it ends in "Ready". */
export function Foot({ children, done = true }: { children?: ComponentChildren; done?: boolean }) {
  const close = useClose();

  return (
    <div class="row foot">
      {children}
      {done && (
        <Button look="primary" onClick={close}>
          {t("Ready")}
        </Button>
      )}
    </div>
  );
}

interface QuestionProps {
  title: string;
  warning: string;
  yes: string;
  act: () => void;
}

/** For what cannot be undone. */
export function Question({ title, warning, yes, act }: QuestionProps) {
  const close = useClose();
  const agree = () => {
    close();
    act();
  };

  return (
    <Dialog title={title}>
      <p>{warning}</p>
      <div class="row">
        <Button look="primary" autofocus onClick={close}>
          {t("Go back")}
        </Button>
        <Button onClick={agree}>{yes}</Button>
      </div>
    </Dialog>
  );
}

export function Cross() {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d="M7 7l10 10M17 7 7 17" />
    </svg>
  );
}
