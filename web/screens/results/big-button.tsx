/** The one big button after a game. */

import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { settings } from "../../state/store.ts";
import { Button } from "../../ui/controls.tsx";
import { PlayMark } from "../../ui/icon.tsx";
import { t } from "../../words/words.ts";

/** A last, late press of Snap must not land on it. */
export const DEAF_MS = 1200;

interface Props {
  icon?: string;
  /** None, until it is known what comes next. */
  onClick?: () => void;
  children?: ComponentChildren;
}

export function BigButton({ icon, onClick, children }: Props) {
  const button = useRef<HTMLButtonElement>(null);

  // A switch cannot move the focus.
  useEffect(() => {
    const focus = () => settings.value.oneSwitch && button.current?.focus({ preventScroll: true });
    const timer = setTimeout(focus, DEAF_MS);
    return () => clearTimeout(timer);
  }, []);

  return (
    <Button
      ref={button}
      look="primary huge"
      icon={icon ?? <PlayMark />}
      aria-busy={!onClick}
      onClick={onClick}
    >
      {children ?? t("Wait…")}
    </Button>
  );
}
