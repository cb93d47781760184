import { type Face, facesOf, isNamedPirate, type Kind, kindOf, suitOf } from '../../../rules/skull-king/cards';
import { leadSuit, playable, suitToFollow } from '../../../rules/skull-king/follow';
import { judgeTrick } from '../../../rules/skull-king/trick';
import type { Outcome, Played, View } from '../../../rules/skull-king/types';
import { linesOf, type Tip } from '../../../tutorial/lesson';
import { skullKingTips } from '../text';
import { cardName } from '../text/card-name';

type Id = Exclude<keyof ReturnType<typeof skullKingTips>, 'noSuit'>;

const line = linesOf<Id>(skullKingTips);

function onPlay(id: Id, when?: Tip<View>['when'], look?: string[]): Tip<View> {
  return { id, words: line(id), asked: 'play', when, look };
}

const holds = ({ hand }: View, kind: Kind): boolean => hand.some((card) => kindOf(card) === kind);
const onTable = ({ trick }: View, ...kinds: Kind[]): boolean => trick.some(({ card }) => kinds.includes(kindOf(card)));
const meets = (view: View, ...kinds: Kind[]): boolean =>
  onTable(view, ...kinds) || kinds.some((kind) => holds(view, kind));

/** While no monster lies in the trick, the cards rank as usual. */
const isCalm = (view: View): boolean => !onTable(view, 'kraken', 'whale');

/** How the trick would end if it stopped here, or after these cards of the player's. */
function outcome({ trick, seat, options, handSizes }: View, ...cards: Face[]): Outcome {
  const own = cards.map((card): Played => ({ seat: seat ?? 0, card }));
  return judgeTrick([...trick, ...own], options, handSizes.length);
}

function cannotFollow({ hand, trick, options }: View): boolean {
  const lead = leadSuit(trick, options);
  return lead !== 'open' && lead !== 'none' && !suitToFollow(hand, trick, options);
}

const blacksOf = ({ hand }: View): Face[] => hand.filter((card) => suitOf(card) === 'black').flatMap(facesOf);

function canTrump(view: View): boolean {
  return cannotFollow(view) && isCalm(view) && blacksOf(view).some((card) => outcome(view, card).winner === view.seat);
}

function hasOnlyOffSuits(view: View): boolean {
  return cannotFollow(view) && isCalm(view) && holds(view, 'number') && blacksOf(view).length === 0;
}

function leadSuitIsWinning(view: View): boolean {
  if (view.trick.length === 0) return false;
  const { why } = outcome(view);
  const lead = leadSuit(view.trick, view.options);
  return lead === 'black' ? why === 'black' : why === 'suit';
}

const canAlly = (view: View): boolean => holds(view, 'loot') && outcome(view, 'loot').allies.includes(view.seat ?? 0);

function noSuitWords({ trick, options }: View): string {
  const decider = trick.find((_, index) => leadSuit(trick.slice(0, index + 1), options) === 'none');
  return skullKingTips().noSuit(decider ? cardName(decider.card) : '');
}

/** The most urgent first. Each speaks of the trick as it stands, and waits for one of which it is true. */
export const TIPS: Tip<View>[] = [
  { id: 'bid', words: line('bid'), asked: 'bid' },
  { id: 'risk', words: line('risk'), asked: 'risk' },
  onPlay('play'),
  onPlay('follow', (view) => playable(view).length < view.hand.length, ['centre']),
  onPlay('monsters', (view) => meets(view, 'kraken') && meets(view, 'whale')),
  onPlay('kraken', (view) => meets(view, 'kraken') && !meets(view, 'whale')),
  onPlay('whale', (view) => meets(view, 'whale') && !meets(view, 'kraken')),
  onPlay('tigress', (view) => holds(view, 'tigress'), ['hand:tigress']),
  onPlay('made', ({ won, bids, seat }) => seat !== null && won[seat] > 0 && won[seat] === bids[seat]),
  onPlay('black', canTrump, ['centre']),
  onPlay('offSuit', hasOnlyOffSuits, ['centre']),
  onPlay('leadSuit', leadSuitIsWinning, ['centre']),
  onPlay('circle', (view) => isCalm(view) && meets(view, 'pirate', 'mermaid', 'king')),
  {
    id: 'noSuit',
    words: noSuitWords,
    asked: 'play',
    when: ({ trick, options }) => leadSuit(trick, options) === 'none',
    look: ['centre'],
  },
  onPlay('escape', (view) => holds(view, 'escape'), ['hand:escape']),
  onPlay('loot', canAlly, ['hand:loot']),
  // After the last trick most powers do nothing.
  onPlay('power', ({ options, hand }) => options.powers && hand.length > 1 && hand.some(isNamedPirate)),
  onPlay('ghost', ({ options }) => options.ghost, ['seat:2']),
];
