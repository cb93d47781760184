export type Ask = Record<string, unknown>;

/** Its message is the answer to a malformed ask. */
export class BadAsk extends Error {}

const MOST_QUOTED = 40;

export function quoted(value: unknown): string {
  if (typeof value === 'object' && value !== null) return Array.isArray(value) ? 'a list' : 'an object';
  const text = typeof value === 'string' ? JSON.stringify(value) : String(value);
  return text.length > MOST_QUOTED ? `${text.slice(0, MOST_QUOTED)}…` : text;
}

function wrong(ask: Ask, field: string, expected: string): BadAsk {
  const found = field in ask ? `not ${quoted(ask[field])}` : 'but is missing';
  return new BadAsk(`"${field}" must be ${expected}, ${found}`);
}

/** A misspelt field would otherwise change the answer in silence. */
export function allowOnly(ask: Ask, fields: readonly string[]): void {
  const stray = Object.keys(ask).find((field) => !fields.includes(field));
  if (stray !== undefined)
    throw new BadAsk(`unknown field ${quoted(stray)}: this ask takes ${fields.map(quoted).join(', ')}`);
}

export function readChoice<Choice extends string>(ask: Ask, field: string, choices: readonly Choice[]): Choice {
  const choice = choices.find((candidate) => candidate === ask[field]);
  if (choice === undefined) throw wrong(ask, field, `one of ${choices.map(quoted).join(', ')}`);
  return choice;
}

/** The options that `rules` names, and the ask without that field. */
export function readPreset<Options>(ask: Ask, presets: Record<string, Options>): [Options, Ask] {
  const { rules: _rules, ...question } = ask;
  return [presets[readChoice(ask, 'rules', Object.keys(presets))], question];
}

/** False when it is left out. */
export function readSwitch(ask: Ask, field: string): boolean {
  const value = field in ask && ask[field];
  if (typeof value === 'boolean') return value;
  throw wrong(ask, field, 'true or false');
}

export function readInteger(ask: Ask, field: string, least: number, most: number): number {
  const value = ask[field];
  if (typeof value === 'number' && Number.isInteger(value) && value >= least && value <= most) return value;
  throw wrong(ask, field, `a whole number from ${least} to ${most}`);
}

export function readCardList(ask: Ask, field: string, least: number, most: number): unknown[] {
  const value = ask[field];
  if (!Array.isArray(value)) throw wrong(ask, field, 'a list of cards');
  if (value.length >= least && value.length <= most) return value;
  throw new BadAsk(`"${field}" must have ${least} to ${most} cards, not ${value.length}`);
}
