// Runs the program's long work in slices. app/web/Slices.cpp has the other side.

/** @type {(() => void)[]} */
const waiting = [];
const channel = new MessageChannel();
channel.port1.onmessage = () => waiting.shift()?.();

/**
 * After the browser has had its turn. A timer would wait 4 ms, and far longer in a hidden tab.
 * @param {() => void} then
 */
function soon(then) {
  waiting.push(then);
  channel.port2.postMessage(null);
}

export class Work {
  suspends = Boolean(WebAssembly.Suspending);
  /** Gives the next piece of work its first slice. */
  start = () => {};

  /** @param {() => void} crashed */
  constructor(crashed) {
    this.crashed = crashed;
  }

  startSoon() {
    soon(() => this.start());
  }

  /**
   * Emscripten's `instantiateWasm`.
   * @param {WebAssembly.Module} compiled
   */
  instantiator(compiled) {
    /** @param {WebAssembly.Imports} imports @param {(instance: WebAssembly.Instance) => void} done */
    return (imports, done) => {
      if (WebAssembly.Suspending)
        imports.env.zstepSuspend = new WebAssembly.Suspending(() => new Promise(soon));
      WebAssembly.instantiate(compiled, imports).then(instance => {
        const work = /** @type {() => void} */ (instance.exports.zstepWork);
        const run = this.suspends ? WebAssembly.promising(work) : async () => work();
        this.start = () => void run().catch(error => {
          this.crashed();
          console.error(error);
        });
        done(instance);
      }, this.crashed);
      return {};
    };
  }
}
