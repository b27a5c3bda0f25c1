/** Drawing something only once a moment has passed. */

import { useEffect, useMemo, useState } from "preact/hooks";

/** A wait that is any shorter needs no word. */
export const PATIENCE_MS = 1500;

/** Whether `fact` has stayed as it is for that long. */
export function useLasted(fact: unknown, ms: number) {
  const spell = useMemo(() => ({ fact }), [fact]);
  const [lasted, setLasted] = useState<typeof spell>();

  useEffect(() => {
    const timer = setTimeout(() => setLasted(spell), ms);
    return () => clearTimeout(timer);
  }, [spell, ms]);

  return lasted === spell;
}
