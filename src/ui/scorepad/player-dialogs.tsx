import { useId, useState } from 'preact/hooks';
import { AVATARS } from '../../art/avatars';
import { MAX_NAME_LENGTH } from '../../room/limits';
import { tidyName } from '../../room/names';
import { MIN_SEATS } from '../../rules/game';
import { seatsUpTo } from '../../rules/lists';
import { type Pad, seatsIn } from '../../scorepad/pad';
import { dealOf, joiningRound, rulesOf, seatingOf } from '../../scorepad/tally';
import { padPlayersText, padRoundText, padSetupText } from '../../text/scorepad';
import { Button } from '../kit/button';
import { Choice } from '../kit/choice';
import { Dialog } from '../kit/dialog';
import { Field } from '../kit/field';
import { Note } from '../kit/note';
import { Toggle } from '../kit/toggle';
import { KnownNames } from './setup-screen';
import { act } from './store';

/** What one more player changes, said before they are added. */
function termsOf(pad: Pad): string[] {
  const text = padPlayersText();
  const { away } = pad.next;
  const [from, seats] = [joiningRound(pad), pad.players.length + 1 - away.length];
  const { rounds, ghost } = dealOf(pad, from);
  const coming = seatsUpTo(rounds).slice(from);
  const deals = coming.map((at) => rulesOf(pad).deal({ options: pad.options, seats, away, round: at + 1 }));
  const capped = deals.find(({ cards, size }) => cards < size);
  return [
    from === 0 ? text.joinsAtStart : text.joins(from + 1),
    from >= rounds && from > pad.rounds.length && text.onlyTieBreak,
    ghost && text.replacesGhost,
    capped && text.caps(seats, capped.cards),
  ].filter((line) => typeof line === 'string');
}

export function LatecomerDialog({ pad, onClose }: { pad: Pad; onClose(): void }) {
  const text = padPlayersText();
  const { players, clockwise } = pad;
  const form = useId();
  const [name, setName] = useState('');
  const [after, setAfter] = useState(clockwise[clockwise.length - 1]);
  function add(event: Event): void {
    event.preventDefault();
    if (!tidyName(name)) return;
    act({ type: 'join', name, avatar: AVATARS[players.length], after });
    onClose();
  }
  const footer = (
    <Button variant="primary" type="submit" form={form} disabled={!tidyName(name)}>
      {text.add}
    </Button>
  );
  return (
    <Dialog title={text.latecomer} footer={footer} onClose={onClose} stacked>
      <p>{termsOf(pad).join(' ')}</p>
      <form id={form} onSubmit={add}>
        <Field label={text.name} value={name} maxLength={MAX_NAME_LENGTH} autocapitalize="words" onChange={setName} />
      </form>
      <KnownNames seated={players.map((player) => player.name)} onPick={setName} />
      <Choice
        label={text.sitsAfter}
        layout="list"
        options={clockwise.map((value) => ({ value, label: <span class="player-text">{players[value].name}</span> }))}
        value={after}
        onChange={setAfter}
      />
    </Dialog>
  );
}

/** Nothing changes before "Done", so that one step of the undo takes it all back. */
export function SitOutDialog({ pad, onClose }: { pad: Pad; onClose(): void }) {
  const text = padPlayersText();
  const at = pad.rounds.length;
  const [away, setAway] = useState(pad.next.away);
  const isTooFew = seatsIn(pad, at) - away.length < MIN_SEATS;
  function save(): void {
    act({ type: 'sitOut', away });
    onClose();
  }
  const footer = (
    <>
      {isTooFew && <Note>{text.tooFew(MIN_SEATS)}</Note>}
      <Button variant="primary" disabled={isTooFew} onClick={save}>
        {padRoundText().done}
      </Button>
    </>
  );
  return (
    <Dialog title={text.sitOut} footer={footer} onClose={onClose} stacked>
      <p>{text.sitOutBody(at + 1)}</p>
      <div class="player-text">
        {seatingOf(pad, at).map((seat) => (
          <Toggle
            key={seat}
            label={pad.players[seat].name}
            checked={!away.includes(seat)}
            onChange={(plays) => setAway(plays ? away.filter((other) => other !== seat) : [...away, seat])}
          />
        ))}
      </div>
    </Dialog>
  );
}

export function RenameDialog({ pad, onClose }: { pad: Pad; onClose(): void }) {
  const form = useId();
  const [typed, setTyped] = useState<Record<number, string>>({});
  function save(event: Event): void {
    event.preventDefault();
    act({ type: 'rename', names: pad.players.map(({ name }, seat) => typed[seat] ?? name) });
    onClose();
  }
  const footer = (
    <Button variant="primary" type="submit" form={form}>
      {padRoundText().done}
    </Button>
  );
  return (
    <Dialog title={padPlayersText().rename} footer={footer} onClose={onClose}>
      <form id={form} class="stack" onSubmit={save}>
        {pad.clockwise.map((seat, place) => (
          <Field
            key={seat}
            label={padSetupText().name(place + 1)}
            hideLabel
            value={typed[seat] ?? pad.players[seat].name}
            maxLength={MAX_NAME_LENGTH}
            autocapitalize="words"
            onChange={(name) => setTyped({ ...typed, [seat]: name })}
          />
        ))}
      </form>
    </Dialog>
  );
}
