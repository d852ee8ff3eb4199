// The one script, which runs on the page and in its workers.

import { startPage } from "./page";
import { serve } from "./worker";

if (typeof document === "undefined") {
  serve();
} else {
  startPage().catch((error: unknown) => {
    document.getElementById("advice")?.removeAttribute("hidden");
    throw error;
  });
}
