import { useMemo } from 'preact/hooks';
import { encode } from 'uqr';
import './qr-code.css';

/** Longer text makes a code too fine to scan at this size, and at about twice this none can be made. */
const MAX_LENGTH = 1200;

export function QrCode({ value, label }: { value: string; label: string }) {
  const code = useMemo(() => (value.length <= MAX_LENGTH ? encode(value, { border: 2 }) : null), [value]);
  if (!code) return null;
  const { data, size } = code;
  const path = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join('');
  return (
    <svg class="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label} shape-rendering="crispEdges">
      <path d={path} />
    </svg>
  );
}
