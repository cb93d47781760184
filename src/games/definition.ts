import type { GenericSchema } from 'valibot';
import type { GameArt } from '../art/game-art';
import type { Storyboard } from '../art/moments/storyboard';
import type { Bots } from '../bots/contract';
import type { OnDemand } from '../lib/on-demand';
import type { Game, GameId, Presets, Tagged } from '../rules/game';
import type { BotLevel } from '../rules/player';
import type { Scorepad } from '../scorepad/contract';
import type { CaptainsPart } from '../tables/captains';
import type { Presenter } from '../tables/presenter';
import type { Recap } from '../tables/recap';
import type { Language } from '../text/catalogue';
import type { Course, Tip } from '../tutorial/lesson';
import type { Reference } from '../tutorial/reference';
import type { OptionValues, RuleBook } from './rule-book';
import type { Sea } from './sea';

/** How a game is shown while it is played, and afterwards. */
interface GameTable<State = unknown, Move extends Tagged = Tagged, View = unknown, Event extends Tagged = Tagged> {
  presenter: Presenter<View, Move, Event>;
  recap: Recap<State, View, Move, Event>;
  /** By name, the moments that only this game's cues ask for. */
  storyboards?: Record<string, Storyboard>;
  /** The most urgent first. */
  tips?: Tip<View>[];
  /** Without it the captains say nothing, and nothing is said of their styles. */
  captains?: CaptainsPart<View, Event>;
}

/**
 * All that shared code knows of one game. The plain fields come with the first screen. Each other part is downloaded,
 * with its words, when it is first needed.
 */
export interface GameDefinition<
  Options = unknown,
  State = unknown,
  Move extends Tagged = Tagged,
  View = unknown,
  Event extends Tagged = Tagged,
> {
  id: GameId;
  name: Record<Language, string>;
  /** What a stored setup is read with. */
  options: { schema: GenericSchema<unknown, Options>; presets: Presets<Options> };
  /** Its presenter follows the player's assists, so the settings offer them. */
  hasAssists?: true;
  /**
   * The daily deal: about five minutes, with the player in seat 0 and every round dealt alike whatever was played.
   * Changing it changes every past day too.
   */
  daily?: { options: Options; bots: BotLevel[] };
  /** Under some options, the same seed deals later rounds differently after different play. */
  dealsFollowPlay?: true;
  ruleBook: OnDemand<RuleBook<unknown extends Options ? OptionValues : Options>>;
  art: OnDemand<GameArt>;
  rules: OnDemand<Game<Options, State, Move, View, Event>>;
  table: OnDemand<GameTable<State, Move, View, Event>>;
  bots: OnDemand<Bots<View, Move, Event>>;
  course?: OnDemand<Course>;
  reference?: OnDemand<{ describe(options: Options, seats?: number): Reference }>;
  scorepad?: OnDemand<Scorepad<Options>>;
  seas?: OnDemand<Sea<Options, View, Event>[]>;
}

export type PartName = 'ruleBook' | 'art' | 'rules' | 'table' | 'bots' | 'course' | 'reference' | 'scorepad' | 'seas';
