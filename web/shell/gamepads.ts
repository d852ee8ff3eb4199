// Gamepads send no events, so they are read on each frame, but only while one is connected.

import type { Game } from "./game";

const UP = 12;
const DOWN = 13;
const LEFT = 14;
const RIGHT = 15;
const DEAD_ZONE = 0.6;

/** The buttons that are down. The left stick counts as the arrow that it is nearest to. */
function heldButtons(pad: Gamepad): number[] {
  const held = [...pad.buttons.keys()].filter((button) => pad.buttons[button]?.pressed);
  const [x = 0, y = 0] = pad.axes;
  if (Math.abs(x) > Math.max(DEAD_ZONE, Math.abs(y))) held.push(x < 0 ? LEFT : RIGHT);
  if (Math.abs(y) > Math.max(DEAD_ZONE, Math.abs(x))) held.push(y < 0 ? UP : DOWN);
  return held;
}

export function listenForGamepads(game: Game): void {
  let heldBefore: number[][] = [];
  let isPolling = false;

  function poll(): void {
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    const held = pads.map(heldButtons);
    for (const [seat, buttons] of held.entries()) {
      for (const button of buttons) {
        if (!heldBefore[seat]?.includes(button)) game.change((page) => page.gamepad(seat, button));
      }
    }
    heldBefore = held;
    isPolling = pads.length > 0;
    if (isPolling) requestAnimationFrame(poll);
  }

  addEventListener("gamepadconnected", () => {
    if (!isPolling) poll();
  });
}
