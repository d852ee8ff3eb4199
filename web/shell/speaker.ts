// Plays the game's effects. The audio device sleeps while there is nothing to hear.

const IDLE_MS = 4000;

export class Speaker {
  private context?: AudioContext;
  private timer = 0;

  constructor() {
    // Phones let sound start only as a finger leaves the screen.
    addEventListener("pointerup", () => this.wake());
  }

  play(samples: Float32Array<ArrayBuffer>, rate: number): void {
    if (!navigator.userActivation?.hasBeenActive) return;
    this.context ??= new AudioContext();
    const buffer = new AudioBuffer({ length: samples.length, sampleRate: rate });
    buffer.copyToChannel(samples, 0);
    const source = new AudioBufferSourceNode(this.context, { buffer });
    source.connect(this.context.destination);
    source.start();
    this.wake();
  }

  private wake(): void {
    const context = this.context;
    if (!context) return;
    if (context.state !== "running") void context.resume();
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => void context.suspend(), IDLE_MS);
  }
}
