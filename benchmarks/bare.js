/** The least that a page could do: it swaps one picture at each flip, and answers roll calls. */

const PICTURES = [..."🍎⚽⭐🚗🌳🎈🏠🍌🌈🎂⛵🌻🐘"];

/** Seats eight at a new table, where cards flip as fast as they may. */
globalThis.openTable = async (token, deals) => {
  const { code } = await (await fetch("v1/tables", { method: "POST" })).json();
  const socket = new WebSocket(`ws://${location.host}/v1/tables/${code}/socket`);
  const send = (type, keys) => socket.send(JSON.stringify({ type, ...keys }));
  const picture = document.querySelector("p");

  await new Promise((onopen, onerror) => Object.assign(socket, { onopen, onerror }));
  send("hello", { token });
  for (let seat = 0; seat < 8; seat++) send("sit", { auto_flip: true });
  send("configure", { pace_ms: 300 });
  if (deals) send("host", { do: "deal" });
  send("ping");

  return new Promise((resolve, reject) => {
    socket.addEventListener("close", () => reject(new Error("The table hung up")));
    socket.addEventListener("message", ({ data }) => {
      const { type, event, flipped, face_up, roll } = JSON.parse(data);

      if (event === "flip") {
        const [card] = face_up[flipped[0]];
        picture.textContent = PICTURES["A23456789TJQK".indexOf(card[0])];
        picture.dataset.card = card;
      }

      if (roll) setTimeout(() => send("answer", { roll: roll.number }), roll.ms);
      if (type === "pong") resolve(code);
    });
  });
};
