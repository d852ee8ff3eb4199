// What would freeze the page: the pilots' thinking, and making a GIF.

import { gif, initSync, Thinker } from "smart-snake-web";

export type Job =
  | { kind: "start"; program: WebAssembly.Module }
  | { kind: "think"; request: string }
  | { kind: "gif"; replay: string; theme: string; lang: string };

/** After thinking this long, the worker sends its replies and looks for newer requests. */
const SLICE_MS = 8;

export function serve(): void {
  let thinker: Thinker | undefined;
  // A message to itself waits behind the page's, and has none of a timer's delay.
  const later = new MessageChannel();

  function think(): void {
    const replies: string[] = [];
    const until = performance.now() + SLICE_MS;
    for (let reply = thinker?.reply(); reply !== undefined; reply = thinker?.reply()) {
      replies.push(reply);
      if (performance.now() > until) {
        later.port2.postMessage(null);
        break;
      }
    }
    if (replies.length > 0) postMessage(replies);
  }

  later.port1.onmessage = think;
  self.onmessage = ({ data: job }: MessageEvent<Job>) => {
    if (job.kind === "start") {
      initSync({ module: job.program });
      thinker = new Thinker();
    } else if (job.kind === "think") {
      thinker?.request(job.request);
      later.port2.postMessage(null);
    } else {
      postMessage(gif(job.replay, job.theme, job.lang));
    }
  };
}
