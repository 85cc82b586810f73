import { useId } from 'preact/hooks';

interface Props<T extends string> {
  label: string;
  /** Each value's name. */
  names: Record<T, string>;
  value: T;
  onChange(value: NoInfer<T>): void;
}

export function Segmented<T extends string>({ label, names, value, onChange }: Props<T>) {
  const group = useId();
  return (
    <div class="segmented" role="radiogroup" aria-label={label}>
      {(Object.keys(names) as T[]).map((each) => (
        <label key={each}>
          <input type="radio" name={group} checked={each === value} onChange={() => onChange(each)} />
          {names[each]}
        </label>
      ))}
    </div>
  );
}
