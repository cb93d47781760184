import { useEffect, useRef } from 'preact/hooks';
import { seatsUpTo, sum } from '../../rules/lists';
import { openRound, type Pad } from '../../scorepad/pad';
import { type Cell, dealOf, faultsOf, namesIn, rulesOf, tricksLeft } from '../../scorepad/tally';
import { kitText } from '../../text/first-screen';
import { padRoundText } from '../../text/scorepad';
import { Button } from '../kit/button';
import { Note } from '../kit/note';
import { digitOf, useFocusOn, useShortcuts } from '../table/keys';
import { act } from './store';
import './keys.css';

const MOST_KEYS_IN_ROW = 6;

/** The keypad and the button that scores take turns, and a keyboard's focus must not fall out between them. */
function useKeptFocus() {
  const root = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (document.activeElement === document.body) root.current?.focus();
  }, []);
  return root;
}

/** Asks for one number. The bids' sum, and then the tricks that are left, stand beside the question. */
export function Keys({ pad, cell, onKey }: { pad: Pad; cell: Cell; onKey(tricks: number): void }) {
  const text = padRoundText();
  const { at, round } = openRound(pad);
  const deal = dealOf(pad, at);
  const keys = seatsUpTo(deal.cards + 1);
  const left = tricksLeft(round, deal);
  const isPlayed = round.won.some((tricks) => tricks !== null);
  const bids = sum(round.bids.map((bid) => bid ?? 0));
  const question = text.ask[cell.field](namesIn(pad, at)(cell.seat));
  const columns = Math.ceil(keys.length / Math.ceil(keys.length / MOST_KEYS_IN_ROW));
  const [fault] = faultsOf(pad);
  useShortcuts((code) => {
    const tricks = Number(digitOf(code));
    if (keys.includes(tricks)) onKey(tricks);
    return keys.includes(tricks);
  });
  return (
    <div ref={useKeptFocus()} class="pad-ask" tabIndex={-1}>
      {fault && <Note>{fault}</Note>}
      <p class="apart" role="status">
        <b class="player-text one-line">{question}</b>{' '}
        <span class="muted">{isPlayed ? left >= 0 && text.left(left) : text.bidsSum(bids, deal.cards)}</span>
      </p>
      <fieldset
        class="pad-keys"
        aria-label={question}
        data-field={cell.field}
        data-repeatable
        style={{ '--columns': columns }}
      >
        {keys.map((tricks) => (
          <Button
            key={tricks}
            variant={tricks === round[cell.field][cell.seat] ? 'primary' : 'plain'}
            onClick={() => onKey(tricks)}
          >
            {tricks}
          </Button>
        ))}
      </fieldset>
    </div>
  );
}

/** With every number in: why the round cannot be scored, or the button that does it. */
export function Verdict({ pad }: { pad: Pad }) {
  const text = padRoundText();
  const { at, round } = openRound(pad);
  const deal = dealOf(pad, at);
  const left = tricksLeft(round, deal);
  const [fault] = faultsOf(pad);
  const root = useKeptFocus();
  useFocusOn(root, '.button-primary', !fault);
  const mayLackMonster = left === 1 && deal.mostVoided === 0 && !pad.correction;
  const voidRest = left > 0 && round.voided + left <= deal.mostVoided && (
    <Button onClick={() => act({ type: 'void', tricks: round.voided + left })}>{text.voidIt(left)}</Button>
  );
  return (
    <div ref={root} class="pad-ask" tabIndex={-1}>
      {fault && <Note action={voidRest}>{fault}</Note>}
      {(fault ? !voidRest : pad.correction) && (
        <p class="muted">
          {text.howToMend} {mayLackMonster && rulesOf(pad).words().cannotVoid}
        </p>
      )}
      <div class="pad-finish">
        {pad.correction && <Button onClick={() => act({ type: 'dropCorrection' })}>{kitText().cancel}</Button>}
        {!fault && (
          <Button variant="primary" large onClick={() => act({ type: 'score' })}>
            {pad.correction ? text.save : text.score(at + 1)}
          </Button>
        )}
      </div>
    </div>
  );
}
