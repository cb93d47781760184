import { MAX_SEATS, MIN_SEATS } from '../../rules/game';
import { seatsUpTo } from '../../rules/lists';
import { cardsDealt } from '../../rules/skull-king/deck';
import { type Conflict, conflicts, type Options } from '../../rules/skull-king/options';
import { SCHEDULES } from '../../rules/skull-king/schedules';
import type { RuleBook } from '../rule-book';
import { boxText, optionText } from './text';

/** Rough times at an unhurried table. */
const SECONDS = { bidAndScore: 25, card: 3, sweep: 2 };

const SOLVED_BY: Record<Conflict['reason'], keyof Options> = {
  ghostNeedsTwo: 'ghost',
  ghostWithoutLoot: 'loot',
  allOrNothingNeedsEvenStakes: 'allOrNothing',
  expansionNeedsFourteen: 'topNumber',
};

/** The cards that each player gets, round by round. */
export function dealsOf(options: Options, seats: number): number[] {
  return SCHEDULES[options.schedule].map((_, index) => cardsDealt(options, seats, index + 1));
}

/** A sentence for each size of table that gets fewer cards than the schedule names. Without `seats`, any is meant. */
export function dealLimits(options: Options, seats?: number): string[] {
  const tables = seats ? [seats] : options.ghost ? [MIN_SEATS] : seatsUpTo(MAX_SEATS + 1).slice(MIN_SEATS);
  return tables.flatMap((players) => {
    const most = Math.max(...dealsOf(options, players));
    return most < Math.max(...SCHEDULES[options.schedule]) ? [boxText().atMost(players, most)] : [];
  });
}

export const ruleBook: RuleBook<Options> = {
  about: boxText,
  text: optionText,
  groups: {
    cards: ['loot', 'kraken', 'whale', 'powers', 'expansion', 'ghost', 'topNumber'],
    scoring: ['scoring', 'allOrNothing', 'zeroMade', 'zeroFailed', 'bonuses'],
    length: ['schedule'],
    order: ['firstLead', 'suitSetBy', 'krakenLead', 'tie'],
  },
  length: { option: 'schedule', short: '1-5', full: '1-10' },
  seconds({ schedule, ghost }, seats) {
    const trick = (seats + Number(ghost)) * SECONDS.card + SECONDS.sweep;
    return [...SCHEDULES[schedule]].reduce((sum, size) => sum + SECONDS.bidAndScore + size * trick, 0);
  },
  conflicts,
  explain({ reason }: Conflict) {
    if (!(reason in SOLVED_BY)) return null;
    const change = reason === 'expansionNeedsFourteen' ? { to: 14, label: boxText().addFourteens } : undefined;
    return { text: boxText().conflicts[reason], option: SOLVED_BY[reason], change };
  },
  matters(option, { scoring, kraken, ghost, allOrNothing }) {
    if (option === 'zeroMade' || option === 'zeroFailed') return scoring === 'classic';
    if (option === 'allOrNothing') return scoring === 'evenStakes' || allOrNothing;
    if (option === 'krakenLead') return kraken;
    return option !== 'firstLead' || !ghost;
  },
  limits: (option, options, seats) => (option === 'schedule' ? dealLimits(options, seats) : []),
};
