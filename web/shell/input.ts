// Keys, the mouse and fingers.

import type { Game } from "./game";

/** Browsers that can tell what is printed on each key have this. */
interface KeyboardLayout {
  keyboard?: { getLayoutMap(): Promise<Map<string, string>> };
}

/** Some wheels count in lines. */
const LINE_POINTS = 16;

export function listenForInput(game: Game, canvas: HTMLCanvasElement): void {
  listenForKeys(game);
  listenForPointers(game, canvas);
}

function listenForKeys(game: Game): void {
  addEventListener("keydown", (event) => {
    const isShortcut = event.ctrlKey || event.altKey || event.metaKey;
    // Shift-Tab always leaves the board, and a button keeps the keys that work buttons.
    const isOnButton = event.target instanceof HTMLButtonElement;
    const isLeaving = event.key === "Tab" && event.shiftKey;
    if (isShortcut || isLeaving || (isOnButton && ["Tab", "Enter", " "].includes(event.key)))
      return;
    game.page.label_key(event.code, event.key);
    if (game.change((page) => page.press(event.code, event.key, event.repeat))) {
      event.preventDefault();
    }
  });
  (navigator as KeyboardLayout).keyboard
    ?.getLayoutMap()
    .then((layout) => {
      for (const [code, label] of layout) game.page.label_key(code, label);
      game.wake();
    })
    .catch(() => undefined);
}

function listenForPointers(game: Game, canvas: HTMLCanvasElement): void {
  const place = (event: MouseEvent): [number, number] => [
    event.offsetX * game.density,
    event.offsetY * game.density,
  ];
  const isMouse = (event: PointerEvent): boolean => event.pointerType === "mouse";

  canvas.addEventListener("pointerdown", (event) => {
    if (!isMouse(event)) {
      game.change((page) => page.finger_down(event.pointerId, ...place(event)));
    } else if (event.button === 0) {
      canvas.setPointerCapture(event.pointerId);
      game.change((page) => page.mouse_pressed(...place(event)));
    }
  });
  canvas.addEventListener("pointermove", (event) => {
    if (!isMouse(event)) {
      game.change((page) => page.finger_moved(event.pointerId, ...place(event)));
    } else if (game.page.mouse_moved(...place(event))) {
      canvas.style.cursor = game.change((page) => page.is_on_target()) ? "pointer" : "";
    }
  });
  for (const name of ["pointerup", "pointercancel"] as const) {
    canvas.addEventListener(name, (event) => {
      game.page.mouse_released();
      game.change((page) => page.finger_up(event.pointerId, name === "pointercancel"));
    });
  }
  canvas.addEventListener("wheel", (event) => {
    const points =
      event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : LINE_POINTS);
    game.change((page) => page.scrolled(points * game.density));
  });
  // Safari zooms on a double tap, and Android opens a menu on a long press.
  for (const name of ["touchend", "contextmenu"]) {
    canvas.addEventListener(name, (event) => event.preventDefault());
  }
}
