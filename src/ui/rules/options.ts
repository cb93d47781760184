import { gameOf, partOf } from '../../games';
import type { OptionValues } from '../../games/rule-book';
import {
  COMMON_PRESETS,
  type CommonPreset,
  type GameId,
  type Preset,
  type Presets,
  presetList,
} from '../../rules/game';
import { ruleSetText } from '../../text/first-screen';
import type { RuleSet } from './schema';

export function presetsOf(game: GameId): [Preset, OptionValues][] {
  return presetList(gameOf(game).options.presets as Presets<OptionValues>);
}

/** About how long a game takes, to the nearest five minutes once it passes ten. */
export function minutesOf(game: GameId, options: OptionValues, seats: number): number {
  const minutes = partOf(game, 'ruleBook').seconds(options, seats) / 60;
  return minutes > 10 ? Math.round(minutes / 5) * 5 : Math.max(1, Math.round(minutes));
}

/** How an option is set, in plain words. */
export function wordsFor(game: GameId, option: string, options: OptionValues): string {
  const text = partOf(game, 'ruleBook').text()[option];
  if ('values' in text) return text.values[String(options[option])];
  return options[option] ? `${ruleSetText().on}. ${text.hint}` : ruleSetText().off;
}

/** The options in which two sets differ, their length aside. */
function differences(game: GameId, one: OptionValues, other: OptionValues): string[] {
  return Object.keys(one).filter((key) => key !== partOf(game, 'ruleBook').length.option && one[key] !== other[key]);
}

function nearest<Name>(game: GameId, options: OptionValues, presets: [Name, OptionValues][]) {
  return presets
    .map(([preset, values]) => ({ preset, changed: differences(game, options, values) }))
    .reduce((best, next) => (next.changed.length < best.changed.length ? next : best));
}

/** The preset that these options are closest to, and where they leave it. */
export function nearestPreset(game: GameId, options: OptionValues): { preset: Preset; changed: string[] } {
  return nearest(game, options, presetsOf(game));
}

/** The closest of the presets that lessons are written for. */
export function nearestCommonPreset(game: GameId, options: OptionValues): CommonPreset {
  const { presets } = gameOf(game).options;
  const common = COMMON_PRESETS.map((name): [CommonPreset, OptionValues] => [name, presets[name] as OptionValues]);
  return nearest(game, options, common).preset;
}

/** The options on which a game's presets disagree. Each has its values in words, with the presets that share one. */
export function presetDifferences(game: GameId): { option: string; values: { words: string; presets: Preset[] }[] }[] {
  const presets = presetsOf(game);
  const compared = Object.keys(presets[0][1]).map((option) => {
    const said = presets.map(([, options]) => wordsFor(game, option, options));
    const sharing = (words: string) => presets.flatMap(([preset], index) => (said[index] === words ? [preset] : []));
    return { option, values: [...new Set(said)].map((words) => ({ words, presets: sharing(words) })) };
  });
  return compared.filter(({ values }) => values.length > 1);
}

export const MOST_SETS = 6;

/** What stands in the way of keeping a set. Only `used` can be overruled. */
export function obstacleTo(
  game: GameId,
  { name, options }: RuleSet,
  sets: RuleSet[],
): 'preset' | 'used' | 'full' | null {
  const namesake = sets.find((set) => set.name === name);
  if (namesake) return Object.keys(options).some((key) => options[key] !== namesake.options[key]) ? 'used' : null;
  const presetNames = presetsOf(game).map(([preset]) => ruleSetText().presets[preset].toLowerCase());
  if (presetNames.includes(name.toLowerCase())) return 'preset';
  return sets.length >= MOST_SETS ? 'full' : null;
}

/** A set that replaces another keeps its place. */
export function withSet(sets: RuleSet[], kept: RuleSet): RuleSet[] {
  const at = sets.findIndex(({ name }) => name === kept.name);
  return at < 0 ? [...sets, kept] : sets.map((set, index) => (index === at ? kept : set));
}

/** Which of the offered sets to show as chosen. Several may have the rules in force, and then the last tap decides. */
export function chosenAmong(
  offered: RuleSet[],
  game: GameId,
  options: OptionValues,
  tapped: string | null,
): RuleSet | null {
  const { option } = partOf(game, 'ruleBook').length;
  const matches = offered.filter((set) => differences(game, set.options, options).length === 0);
  const exact = matches.find((set) => set.options[option] === options[option]);
  return matches.find(({ name }) => name === tapped) ?? exact ?? matches[0] ?? null;
}
