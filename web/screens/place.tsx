/** The scene behind every screen: the home of the character who is being played, or the garden. */

import { computed } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { screen } from "../state/navigation.ts";
import { settings } from "../state/store.ts";
import { arrangement } from "../state/table.ts";
import { Scene, sceneOf } from "../ui/scenes/scene.tsx";
import "./place.css";

const scene = computed(() => {
  if (settings.value.plainTable) return "plain";

  const opponent = arrangement.value.players.find(({ bot, stood_in }) => bot && !stood_in);
  return sceneOf(opponent?.animal ?? "");
});

export function Place() {
  const name = scene.value;

  // Its colours are the whole page's, dialogs and all.
  useLayoutEffect(() => {
    document.documentElement.dataset.scene = name;
  }, [name]);

  return (
    <div class="backdrop" data-shaded={screen.value === "results" || undefined}>
      {name !== "plain" && <Scene name={name} />}
    </div>
  );
}
