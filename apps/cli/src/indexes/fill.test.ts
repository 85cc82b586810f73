import { expect, it, onTestFinished, vi } from 'vitest';
import { syncOptionsOf } from './fill.ts';

it('shows that it is at work between the last byte of a file and its end', () => {
  vi.useFakeTimers();
  const write = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  onTestFinished(() => {
    vi.useRealTimers();
    write.mockRestore();
  });
  const { onProgress } = syncOptionsOf({});
  const read = { source: 'big.csv', bytes: { done: 1e9, total: 1e9 }, documents: 5e6 };
  onProgress({ ...read, files: { done: 0, total: 1 } });
  vi.advanceTimersByTime(20_000);
  expect(write.mock.lastCall[0]).toContain('Indexing big.csv, 20 s so far');
  onProgress({ ...read, files: { done: 1, total: 1 } });
  expect(vi.getTimerCount()).toBe(0);
});
