/** The ways in which files come to the page: picked, dropped or pasted. */

import type { ComponentProps } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Button } from "../../ui/controls.tsx";

type Take = (files: File[]) => void;

/** Of the dialogs that are open, the last takes them. */
const takers: { current: Take }[] = [];

/** A browser gives no type to a kind of photo that it does not know. */
export function isPicture({ type, name }: File) {
  return type.startsWith("image/") || /\.hei[cf]$/i.test(name);
}

/** Snap's own files need one with no `accept`, since an iPhone bars an ending that it does not know. */
export function FilePicker(props: ComponentProps<typeof Button> & { take: Take; accept?: string }) {
  const { take, accept, ...button } = props;
  const picker = useRef<HTMLInputElement>(null);

  const pick = (input: HTMLInputElement) => {
    if (input.files?.length) take([...input.files]);
    input.value = "";
  };

  return (
    <>
      <Button {...button} onClick={() => picker.current?.click()} />
      <input
        ref={picker}
        type="file"
        accept={accept}
        multiple
        hidden
        onChange={(event) => pick(event.currentTarget)}
      />
    </>
  );
}

export function useFilesBrought(take: Take) {
  const taker = useRef(take);
  taker.current = take;

  useEffect(() => {
    const stop = new AbortController();
    const bring = (event: Event, data: DataTransfer | null) => {
      if (takers.at(-1) !== taker || !data?.types.includes("Files")) return;

      // Cells from a spreadsheet are pasted with a picture of themselves.
      const isTyping = (event.target as Element).matches?.("input, textarea");
      if (event.type === "paste" && isTyping && data.types.includes("text/plain")) return;

      event.preventDefault();
      if (event.type !== "dragover" && data.files.length) taker.current([...data.files]);
    };

    takers.push(taker);
    addEventListener("dragover", (event) => bring(event, event.dataTransfer), stop);
    addEventListener("drop", (event) => bring(event, event.dataTransfer), stop);
    addEventListener("paste", (event) => bring(event, event.clipboardData), stop);

    return () => {
      takers.splice(takers.indexOf(taker), 1);
      stop.abort();
    };
  }, []);
}
