import type { Layout, Plan } from "./model";

const timeLimit = 30_000;

/** Lays graphs out in a worker. A new plan ends the work on the last one, which then gives nothing. */
export class Layouter {
  #worker: Worker | undefined;
  #abandon: (() => void) | undefined;

  cancel(): void {
    this.#abandon?.();
  }

  arrange(plan: Plan): Promise<Layout | undefined> {
    this.cancel();
    const worker = this.#worker ?? new Worker(new URL(LAYOUT_WORKER_PATH, document.baseURI), { type: "module" });
    return new Promise((resolve, reject) => {
      const end = (keep: boolean, settle: () => void) => {
        clearTimeout(timer);
        if (!keep) worker.terminate();
        this.#worker = keep ? worker : undefined;
        this.#abandon = undefined;
        settle();
      };
      const fail = (why: string) => end(false, () => reject(new Error(why)));
      const timer = setTimeout(() => fail("this stack has too many dependencies to lay out in time"), timeLimit);
      this.#abandon = () => end(false, () => resolve(undefined));
      worker.onmessage = ({ data }) => end(true, () => resolve(data));
      worker.onerror = (event) => {
        event.preventDefault();
        fail("the graph could not be laid out");
      };
      worker.postMessage(plan);
    });
  }
}
