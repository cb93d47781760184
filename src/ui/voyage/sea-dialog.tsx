import { useState } from 'preact/hooks';
import { gameName } from '../../games';
import { seaTag } from '../../matches/stars';
import { type ChartedSea, tableAt } from '../../matches/voyage';
import { captainText } from '../../text';
import { peopleText } from '../../text/first-screen';
import { matchText } from '../../text/matches';
import { voyageText } from '../../text/voyage';
import { Avatar } from '../kit/avatar';
import { Button } from '../kit/button';
import { Confirm } from '../kit/confirm';
import { Dialog } from '../kit/dialog';
import { MatchDetails } from '../matches/match-details';
import { book, tries } from '../matches/store';
import { Goals } from './goals';

export const isUnderWay = ({ id }: ChartedSea): boolean =>
  tries.value.some(({ tag, isOver }) => tag === seaTag(id) && !isOver);

export function SeaDialog({ sea, onSail, onClose }: { sea: ChartedSea; onSail(): void; onClose(): void }) {
  const text = voyageText();
  const [isAsking, setAsking] = useState(false);
  const { name, twist } = sea.words();
  function beginAgain(): void {
    book.giveUp(seaTag(sea.id));
    onSail();
  }
  const footer = (
    <>
      {isUnderWay(sea) && <Button onClick={() => setAsking(true)}>{text.newDeal}</Button>}
      <Button variant="primary" onClick={onSail}>
        {isUnderWay(sea) ? matchText().goOn : text.setSail}
      </Button>
    </>
  );
  return (
    <>
      <Dialog title={name} class="sea-dialog" footer={footer} onClose={onClose} stacked>
        <div>
          <p class="muted">{`${text.sea(sea.number)} · ${gameName(sea.game)}`}</p>
          <p>{twist}</p>
        </div>
        <Goals sea={sea} />
        <ul class="sea-rivals">
          {sea.rivals.map(([captain, level]) => (
            <li key={captain}>
              <Avatar id={`bot-${captain}`} size={40} />
              <b>{captainText().names[captain]}</b>
              <span class="muted">{peopleText().levels[level]}</span>
            </li>
          ))}
        </ul>
        <MatchDetails match={tableAt(sea)} />
      </Dialog>
      {isAsking && (
        <Confirm
          title={text.giveUpTitle}
          body={text.giveUpBody}
          action={text.newDeal}
          onConfirm={beginAgain}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
