import type { ScorePart } from '@hybrid/search';

/** A part of a score, laid on the scale from where the one before it ended. */
export interface Step {
  part: ScorePart;
  name: string;
  tone: string;
  depth: number;
  from: number;
  to: number;
}

const KNOWN = new Map([
  ['bm25', { name: 'Keywords', tone: 'bm25' }],
  ['vector', { name: 'Meaning', tone: 'vector' }],
  ['rerank', { name: 'Reranker', tone: 'other' }],
]);

/** Every part and each of its own, in order. A part that the page has no name for goes by its label. */
export function stepsOf(parts: readonly ScorePart[], parent?: Step): Step[] {
  let at = parent?.from ?? 0;
  return parts.flatMap((part) => {
    const { label, value } = part;
    const look = parent
      ? { name: label, tone: parent.tone }
      : (KNOWN.get(label) ?? { name: label.replace(/^./, (first) => first.toUpperCase()), tone: 'other' });
    const step = { part, ...look, depth: parent ? parent.depth + 1 : 0, from: at, to: at + value };
    at = step.to;
    return [step, ...stepsOf(part.parts ?? [], step)];
  });
}

/** `averageLength: 85.043` reads "average length 85.04". */
export function inputsOf({ inputs = {} }: ScorePart): string {
  const spaced = (name: string): string => name.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
  return Object.entries(inputs)
    .map(([name, value]) => `${spaced(name)}\u00a0${+value.toFixed(2)}`)
    .join(', ');
}
