import type { Refusal } from '../rules/game';

export type OptionValues = Record<string, string | number | boolean>;
type OptionGroup = 'length' | 'cards' | 'scoring' | 'order' | 'turn';

interface SwitchText {
  label: string;
  hint: string;
}

interface ValuesText<Value extends PropertyKey = string> {
  label: string;
  values: Record<Value, string>;
}

/** Words for every option of a game, and for every value of each. */
export type OptionsText<Options> = {
  [Key in keyof Options]: [Options[Key]] extends [PropertyKey] ? ValuesText<Options[Key] & PropertyKey> : SwitchText;
};

/** What a player reads and chooses from before a game starts. */
export interface RuleBook<Options = OptionValues> {
  /** A few words under the game's name, and how its presets differ. */
  about(): { blurb: string; presetsNote: string };
  text(): Record<keyof Options, SwitchText | ValuesText>;
  groups: Partial<Record<OptionGroup, (keyof Options)[]>>;
  /** The option that sets how long a game lasts. It is chosen beside a preset, and does not make it "custom". */
  length: { option: keyof Options; short: string; full: string };
  seconds(options: Options, seats: number): number;
  /** The rules' own check, reached without downloading the rest of them. */
  conflicts(options: Options, seats: number): Refusal[];
  /** A conflict in words, and the option that ends it: by this `change`, or turned off. Null for one that a room adds. */
  explain?(conflict: Refusal): { text: string; option: keyof Options; change?: { to: number; label: string } } | null;
  /** Whether the option has any effect beside the others. Left out, all have. */
  matters?(option: keyof Options, options: Options): boolean;
  /** Where the size of the table overrides the option's own words. */
  limits?(option: keyof Options, options: Options, seats?: number): string[];
}
