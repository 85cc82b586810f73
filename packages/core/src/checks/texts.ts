import { HybridError, quote } from '../errors.ts';

/** `what` starts the message. */
export function checkText(what: string, text: unknown): asserts text is string {
  if (typeof text !== 'string')
    throw new HybridError('INVALID_DOCUMENT', `${what} is ${quote(text)}.`, 'Pass a string.');
}

export function checkTexts(texts: unknown): asserts texts is string[] {
  if (!Array.isArray(texts)) {
    throw new HybridError('INVALID_DOCUMENT', `The texts are ${quote(texts)}.`, 'Pass an array, also for just one.');
  }
  for (let i = 0; i < texts.length; i++) checkText(`Text ${i}`, texts[i]);
}
