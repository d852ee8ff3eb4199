// Links, pasted codes, and files that are chosen or dropped.

import { element } from "./element";
import type { Game } from "./game";

export function listenForFiles(game: Game): void {
  function openLink(): void {
    if (game.change((page) => page.open_code(location.hash))) {
      // A reload then goes on with the game, and does not start the challenge again.
      history.replaceState(null, "", location.pathname + location.search);
    }
  }

  function openFile(file: File | undefined): void {
    if (!file || !game.change((page) => page.accepts_file(file.name, file.size))) return;
    // Unlike `File.text`, it follows a byte-order mark.
    const reader = new FileReader();
    reader.onload = () => game.change((page) => page.open_file(file.name, String(reader.result)));
    reader.onerror = () => game.change((page) => page.tell("file-unreadable"));
    reader.readAsText(file);
  }

  if (location.hash) openLink();
  addEventListener("hashchange", openLink);
  addEventListener("paste", (event) => {
    game.change((page) => page.open_code(event.clipboardData?.getData("text") ?? ""));
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    openFile(event.dataTransfer?.files[0]);
  });
  const input = element<HTMLInputElement>("input");
  input.addEventListener("change", () => {
    openFile(input.files?.[0]);
    input.value = "";
  });
}
