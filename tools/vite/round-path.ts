/** For each command, the axis of each argument; `-` marks an arc's radii, angle and flags. */
const AXES: Record<string, string> = {
  m: 'xy',
  l: 'xy',
  h: 'x',
  v: 'y',
  c: 'xyxyxy',
  s: 'xyxy',
  q: 'xyxy',
  t: 'xy',
  a: '-----xy',
  z: '',
};

interface Segment {
  command: string;
  values: number[];
}

/** Follows the pen, which relative commands are measured from. */
class Pen {
  private at = [0, 0];
  private start = [0, 0];

  origins(command: string): number[] {
    return [...AXES[command]].map((axis) => this.at['xy'.indexOf(axis)] ?? 0);
  }

  draw({ command, values }: Segment): void {
    this.at = this.at.map((old, axis) => values[AXES[command].lastIndexOf('xy'[axis])] ?? old);
    if (command === 'm') this.start = this.at;
    if (command === 'z') this.at = this.start;
  }
}

function absoluteSegments(path: string): Segment[] {
  const pen = new Pen();
  const segments: Segment[] = [];
  for (const [, letter, list] of path.matchAll(/([a-z])([^a-z]*)/gi)) {
    const numbers = (list.match(/-?(\d*\.\d+|\d+)/g) ?? []).map(Number);
    let command = letter.toLowerCase();
    const relative = command === letter;
    do {
      const values = pen.origins(command).map((origin) => Number(numbers.shift()) + (relative ? origin : 0));
      segments.push({ command, values });
      pen.draw({ command, values });
      if (command === 'm') command = 'l';
    } while (numbers.length > 0 && command !== 'z');
  }
  return segments;
}

/**
 * Rounds SVG path data to whole units, which more than halves it. Points are rounded where they lie, so errors do not
 * add up along a relative path. The ends of arcs stay exact: moving them slightly can move the arc a long way.
 */
export function roundPath(path: string): string {
  const pen = new Pen();
  const rounded = absoluteSegments(path).map(({ command, values: exact }, index, all) => {
    const values = command === 'a' || all[index + 1]?.command === 'a' ? exact : exact.map(Math.round);
    const steps = pen.origins(command).map((origin, at) => Number((values[at] - origin).toFixed(2)));
    pen.draw({ command, values });
    return command + steps.join(' ');
  });
  return rounded.join('').replaceAll(' -', '-');
}
