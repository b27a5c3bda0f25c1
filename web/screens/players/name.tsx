/** A field for a player's name, which takes no more letters than a table does. */

import { catalogue } from "../../net/backend.ts";

interface Props {
  label: string;
  value: string;
  placeholder?: string;
  choose: (name: string) => void;
}

export function NameField({ label, choose, ...shown }: Props) {
  const onInput = ({ currentTarget: field }: { currentTarget: HTMLInputElement }) => {
    // Firefox before 125 cannot count letters. There, the table refuses a name that is too long.
    const letters = "Segmenter" in Intl ? [...new Intl.Segmenter().segment(field.value)] : [];
    const oneTooMany = letters[catalogue.longest_name];

    if (oneTooMany) field.value = field.value.slice(0, oneTooMany.index);
    choose(field.value);
  };

  return (
    <label class="field">
      {label}
      <input dir="auto" autocomplete="off" maxLength={200} onInput={onInput} {...shown} />
    </label>
  );
}
