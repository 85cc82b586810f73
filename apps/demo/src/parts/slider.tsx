interface Props {
  label: string;
  value: number;
  max: number;
  step: number;
  onChange(value: number): void;
}

export function Slider({ label, value, max, step, onChange }: Props) {
  return (
    <label class="field slider">
      <span>
        {label} <b aria-hidden="true">{step < 1 ? value.toFixed(2) : value}</b>
      </span>
      <input
        type="range"
        min={0}
        max={max}
        step={step}
        value={value}
        onInput={({ currentTarget }) => onChange(currentTarget.valueAsNumber)}
      />
    </label>
  );
}
