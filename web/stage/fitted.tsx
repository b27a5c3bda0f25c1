/** Words that shrink or wrap to fit, and are never cut. */

import { widthOf } from "../ui/faces.tsx";
import { Icon, Typed } from "../ui/icon.tsx";
import "./fitted.css";

/** Small type is set a little wider than it measures. A word longer than this may be broken. */
const SLACK = 1.06;
const LONGEST_WORD_EMS = 9;
const ICON_EMS = 1.6;

export interface Remark {
  icon?: string;
  words: string;
  /** In place of the words, where there is room for only one line. */
  brief?: string;
}

export function Fitted({ icon, words }: Remark) {
  const ems = Math.max(1, widthOf(words) * SLACK) + (icon ? ICON_EMS : 0);
  const longest = Math.max(1, ...words.split(" ").map((word) => widthOf(word) * SLACK));
  const twoLines = Math.max(ems / 1.7, longest < LONGEST_WORD_EMS ? longest : 0);

  return (
    <bdi class="fitted" style={{ "--ems": ems, "--ems-wrapped": twoLines }}>
      {icon && <Icon of={icon} />}
      <Typed text={words} />
    </bdi>
  );
}
