export function NameField(_: {
  label: string;
  value: string;
  placeholder?: string;
  choose: (name: string) => void;
}) {
  return null;
}
