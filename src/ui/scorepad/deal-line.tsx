import pencilIcon from 'icons:lucide/pencil';
import { useState } from 'preact/hooks';
import { openRound, type Pad } from '../../scorepad/pad';
import { dealerOf, dealOf, leaderOf, playingIn } from '../../scorepad/tally';
import { padRoundText } from '../../text/scorepad';
import { Avatar } from '../kit/avatar';
import { Button } from '../kit/button';
import { Dialog } from '../kit/dialog';
import { Icon } from '../kit/icon';
import { CardImage } from '../table/card-image';
import { act } from './store';

function whoLeads(pad: Pad, at: number): string {
  const text = padRoundText();
  const [dealer, leader] = [dealerOf(pad, at), leaderOf(pad, at)];
  if (dealer !== null && leader !== null) return text.dealsAndLeads(pad.players[dealer].name, pad.players[leader].name);
  // If the last trick was void, it had no winner.
  return pad.rounds[at - 1]?.voided === 0 ? text.lastWinnerLeads : text.lastTrickDecides;
}

/** How many cards, who deals and who leads. A tap names another leader, for a table that drew its own. */
export function DealLine({ pad }: { pad: Pad }) {
  const text = padRoundText();
  const [choosing, setChoosing] = useState(false);
  const { at } = openRound(pad);
  const { cards, size } = dealOf(pad, at);
  return (
    <>
      <button type="button" class="pad-deal" onClick={() => setChoosing(true)}>
        <span class="pad-deal-cards" aria-hidden="true">
          <CardImage game={pad.game} face={null} width={30} />
          <CardImage game={pad.game} face={null} width={30} />
          <b>{cards}</b>
        </span>
        <span>
          <b>{cards < size ? text.capped(cards, playingIn(pad, at).length) : text.cards(cards)}</b>{' '}
          <span class="player-text">{whoLeads(pad, at)}</span>
        </span>
        <Icon svg={pencilIcon} />
      </button>
      {choosing && (
        <Dialog title={text.whoLeads} onClose={() => setChoosing(false)} stacked>
          <p>{text.whoLeadsHint}</p>
          <div class="pad-people">
            {playingIn(pad, at).map((seat) => (
              <Button
                key={seat}
                variant={seat === leaderOf(pad, at) ? 'primary' : 'plain'}
                onClick={() => {
                  act({ type: 'lead', seat });
                  setChoosing(false);
                }}
              >
                <Avatar id={pad.players[seat].avatar} size={32} />
                <span class="player-text one-line">{pad.players[seat].name}</span>
              </Button>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}
