import { MIN_SEATS } from '../../../rules/game';
import { cardsDealt, roundSize, scheduledRounds } from '../../../rules/skull-king/deck';
import type { Options } from '../../../rules/skull-king/options';
import { tiedLeaders } from '../../../rules/skull-king/round';
import type { Deal, Scorepad, Setting } from '../../../scorepad/contract';
import { scorepadWords } from '../../../text/scorepad';
import { skullKingTable } from '../text';
import { padDeckText, padWords } from '../text/scorepad';
import { faults, mostVoided } from './faults';
import { contests, score } from './scores';
import { tiles } from './tiles';
import { trick } from './trick';

/** A latecomer to a game of two takes the ghost's place, for good. */
function seated(setting: Setting<Options>): Setting<Options> {
  return setting.seats + setting.away.length === MIN_SEATS
    ? setting
    : { ...setting, options: { ...setting.options, ghost: false } };
}

function deal(setting: Setting<Options>): Deal {
  const { options, seats, round } = setting;
  const cards = cardsDealt(options, seats, round);
  return {
    cards,
    size: roundSize(options, round),
    rounds: scheduledRounds(options),
    ghost: options.ghost ? { name: skullKingTable().ghost, avatar: 'ghost' } : null,
    mostVoided: Math.min(cards, mostVoided(setting)),
    firstLead: options.ghost ? 'rotates' : options.firstLead,
  };
}

const scorepad: Scorepad<Options> = {
  deal: (setting) => deal(seated(setting)),
  tiles: (setting, seat, nameOf) => tiles(seated(setting), seat, nameOf),
  faults: (setting, round, nameOf) => faults(seated(setting), round, nameOf),
  score: (setting, round, totals) => score(seated(setting), round, totals),
  contests: (rounds) => contests(rounds.map((each) => ({ ...each, setting: seated(each.setting) }))),
  isDecided: ({ options, round }, totals) =>
    round >= scheduledRounds(options) && tiedLeaders({ options, round, totals }).length === 0,
  words: () => ({ ...skullKingTable().sheet, voided: padDeckText().voided, cannotVoid: padDeckText().cannotVoid }),
  trick,
};

/** Its words are asked for here and not in the definition, which would put their addresses on the first screen. */
export async function load(): Promise<Scorepad<Options>> {
  await Promise.all([scorepadWords.load(), padWords.load()]);
  return scorepad;
}
