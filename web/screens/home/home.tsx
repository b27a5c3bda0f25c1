import type { ComponentChild } from "preact";
export function Home(_: { footnote?: ComponentChild }) {
  return null;
}
