import type { GameId, Refusal } from '../../rules/game';
import type { Conflict } from '../../rules/skull-king/options';
import { ruleSetText } from '../../text/rule-sets';
import { Button } from '../kit/button';
import { Note } from '../kit/note';
import { type Options, RULE_BOOKS } from './rule-book';

const SOLVED_WITHOUT: Record<Conflict['reason'], string> = {
  ghostNeedsTwo: 'ghost',
  ghostWithoutLoot: 'loot',
  allOrNothingNeedsEvenStakes: 'allOrNothing',
};

interface ConflictsProps {
  game: GameId;
  options: Options;
  conflicts: Refusal[];
  onChange?(options: Options): void;
}

/** Says which options cannot go together, and offers to turn one off. */
export function Conflicts({ game, options, conflicts, onChange }: ConflictsProps) {
  const text = ruleSetText();
  return conflicts
    .filter((conflict): conflict is Conflict => conflict.reason in SOLVED_WITHOUT)
    .map(({ reason }) => {
      const option = SOLVED_WITHOUT[reason];
      const solve = onChange && (
        <Button onClick={() => onChange({ ...options, [option]: false })}>
          {text.turnOff(RULE_BOOKS[game].text()[option].label)}
        </Button>
      );
      return (
        <Note key={reason} action={solve}>
          {text.conflicts[reason]}
        </Note>
      );
    });
}
