import './slider.css';

interface SliderProps {
  label: string;
  /** From 0 to 1. */
  value: number;
  onChange(value: number): void;
}

export function Slider({ label, value, onChange }: SliderProps) {
  const percent = Math.round(value * 100);
  return (
    <label class="slider">
      <b>{label}</b>
      <input
        type="range"
        min={0}
        max={100}
        step={5}
        value={percent}
        style={{ '--filled': `${percent}%` }}
        onInput={(event) => onChange(event.currentTarget.valueAsNumber / 100)}
      />
    </label>
  );
}
