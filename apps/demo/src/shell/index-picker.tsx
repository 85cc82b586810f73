import type { Navigation } from '../state/use-place.ts';

export function IndexPicker({ names, name, navigation }: { names: string[]; name: string; navigation: Navigation }) {
  return (
    <select
      class="input"
      aria-label="Index"
      value={name}
      onChange={({ currentTarget }) => navigation.go({ index: currentTarget.value, page: 1, only: [] })}
    >
      {names.map((each) => (
        <option key={each}>{each}</option>
      ))}
    </select>
  );
}
