// The entry of a worker process.
import { HybridError, messageOf } from '@hybrid/core';
import { loadModel } from '../model/load.ts';
import type { AnyRequest, Failure, Operations, Reply, Setup } from './protocol.ts';

let model: Operations | undefined;
let previous = Promise.resolve();

async function perform(message: Setup | AnyRequest): Promise<unknown> {
  if (Array.isArray(message)) {
    const [operation, ...inputs] = message;
    return Reflect.apply(model![operation], model, inputs);
  }
  model = await loadModel(message);
  return undefined;
}

function describe(error: unknown): Failure {
  if (error instanceof HybridError) return { code: error.code, problem: error.problem, remedy: error.remedy };
  const remedy = "Check that the model's files are whole and belong together.";
  return model
    ? { code: 'MODEL_FAILED', problem: `The model failed: ${messageOf(error)}.`, remedy }
    : { code: 'MODEL_UNAVAILABLE', problem: `The model could not be loaded: ${messageOf(error)}.`, remedy };
}

function reply(message: Reply): void {
  process.send!(message, (parentIsGone: Error | null) => parentIsGone && process.exit());
}

process.on('message', (message: Setup | AnyRequest) => {
  previous = previous
    .then(() => perform(message))
    .then(
      (value) => reply({ value }),
      (error) => reply({ failure: describe(error) }),
    );
});

// The channel closes however the parent ends, SIGKILL included.
process.on('disconnect', () => process.exit());

// A terminal sends Ctrl-C to the whole process group. The parent decides what it means, and may want to finish first.
process.on('SIGINT', () => {});
