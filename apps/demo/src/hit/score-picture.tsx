import './score-picture.css';
import type { ScorePart } from '@hybrid/search';
import { figure } from '../format.ts';
import { inputsOf, stepsOf } from './score-parts.ts';

/** A waterfall: each bar starts where the one above it ended, and the last is their sum. */
export function ScorePicture({ explanation: { value, parts = [] } }: { explanation: ScorePart }) {
  const steps = stepsOf(parts);
  const ends = [0, value, ...steps.map(({ to }) => to)];
  const [low, high] = [Math.min(...ends), Math.max(...ends)];
  const share = (length: number): string => `${(100 * length) / (high - low || 1)}%`;
  const bar = (from: number, to: number) => (
    <span class="track">
      <span style={{ marginLeft: share(Math.min(from, to) - low), width: share(Math.abs(to - from)) }} />
    </span>
  );
  return (
    <ol class="score-picture">
      {steps.map(({ part, name, tone, depth, from, to }, i) => (
        <li key={i} data-tone={tone} class={depth > 0 ? 'inner' : undefined}>
          <span>{name}</span>
          {bar(from, to)}
          <span>{figure(part.value, value)}</span>
          {part.inputs && <small>{inputsOf(part)}</small>}
        </li>
      ))}
      <li class="total">
        <span>Score</span>
        {bar(0, value)}
        <span>{figure(value, value)}</span>
      </li>
    </ol>
  );
}

/** The same parts in one small bar, where `best` fills the width. */
export function ScoreBar({ explanation, best }: { explanation: ScorePart | undefined; best: number }) {
  const gains = stepsOf(explanation?.parts ?? []).filter(({ depth, part }) => depth === 0 && part.value > 0);
  return (
    <span class="score-bar" aria-hidden="true">
      {gains.map(({ part, tone }, i) => (
        <span key={i} data-tone={tone} style={{ width: `${(100 * part.value) / best}%` }} />
      ))}
    </span>
  );
}
