/** Drawing something that Python has to be asked for. */

import { useEffect, useState } from "preact/hooks";
import { backend } from "../net/backend.ts";
import type { Calls } from "../net/types.ts";

/** It is asked again when `given` changes, and an answer to an earlier question is dropped. */
export function useAnswer<Name extends keyof Calls>(name: Name, given: Calls[Name]["given"]) {
  const question = JSON.stringify(given);
  const [heard, hear] = useState<{ answer?: Calls[Name]["answer"]; error?: string }>({});

  useEffect(() => {
    let isWanted = true;

    backend.call(name, JSON.parse(question)).then(
      (answer) => isWanted && hear({ answer }),
      (error) => isWanted && hear({ error: error.message }),
    );
    return () => {
      isWanted = false;
    };
  }, [name, question]);

  return heard;
}
