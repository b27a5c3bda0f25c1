/** The buttons of the first screen and the lobby, which need no reading. */

import type { ButtonHTMLAttributes, ComponentChild } from "preact";
import { pictured } from "./controls.tsx";
import "./pictures.css";

interface Props extends ButtonHTMLAttributes<HTMLButtonElement> {
  picture: ComponentChild;
}

/** Its picture is sized to the room that it has. */
export function BigPicture({ picture, children, class: look, ...rest }: Props) {
  return (
    <button type="button" class={`big-picture ${look}`} {...rest}>
      <span class="frame">{picture}</span>
      <span class="words">{children}</span>
    </button>
  );
}

export function SmallPicture({ picture, children, ...rest }: Props) {
  return (
    <button type="button" class="small-picture" {...rest}>
      {pictured(picture)}
      <span class="words">{children}</span>
    </button>
  );
}
