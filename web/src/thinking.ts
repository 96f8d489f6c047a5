// The piškvorky engine thinks in a worker, which runs this same script.

import { start, type Host, type Instance } from "./module";

/** In a worker there is no document. */
export const isWorker = typeof document === "undefined";
const script = isWorker ? "" : (document.currentScript?.textContent ?? "");

export function serve(): void {
  let instance: Promise<Instance> | undefined;
  onmessage = async ({ data: [module, request] }: MessageEvent<[WebAssembly.Module, string]>) => {
    try {
      instance ??= start(module, {});
      postMessage((await instance).think(request));
    } catch (error) {
      reportError(error);
    }
  };
}

export function thinking(
  module: WebAssembly.Module,
  fail: (cause: string) => void,
): Pick<Host, "ask" | "answer" | "dismiss"> {
  const url = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  const asked = new Map<number, { worker: Worker; answer?: Uint8Array }>();
  const idle: Worker[] = [];
  let tickets = 0;
  return {
    ask(request) {
      const task: { worker: Worker; answer?: Uint8Array } = {
        worker: idle.pop() ?? new Worker(url),
      };
      task.worker.onmessage = ({ data }: MessageEvent<Uint8Array>) => (task.answer = data);
      task.worker.onerror = (error) => fail(error.message);
      task.worker.postMessage([module, request]);
      asked.set(++tickets, task);
      return tickets;
    },
    answer: (ticket) => asked.get(ticket)?.answer,
    dismiss(ticket) {
      const task = asked.get(ticket);
      asked.delete(ticket);
      if (task?.answer) idle.push(task.worker);
      else task?.worker.terminate();
    },
  };
}
